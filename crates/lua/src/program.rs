//! A mod, compiled once and ready to start in any number of games.

use std::collections::BTreeMap;
use std::sync::Arc;

use minoforge_engine::{PluginError, Random};
use minoforge_rules::{Edition, Fault, FaultKind, Origin, Source, limits};

use crate::compiler::Bytecode;
use crate::instance::Tenant;
use crate::{LuaMod, Manifest, guard};

/// The most files that one mod can have.
const FILES: usize = 64;

/// A mod and every file that it requires. Clones share the bytecode.
#[derive(Clone, Debug)]
pub struct Program {
    pub(crate) code: Arc<Code>,
    manifest: Arc<Manifest>,
}

#[derive(Debug, Default)]
pub(crate) struct Code {
    /// The mod's own file first.
    pub files: Vec<File>,
    /// Why each file that the source names could not be had. Told only if the `require` runs.
    pub missing: BTreeMap<String, String>,
    pub edition: Edition,
    /// Whether it is a replay's copy, which nobody can mend.
    pub is_stored: bool,
}

#[derive(Debug)]
pub(crate) struct File {
    /// Its path from the mod's folder, which is all of the path that the mod ever sees.
    pub name: String,
    pub source: Arc<Source>,
    pub bytecode: Bytecode,
}

impl Program {
    /// Compiles a mod that requires nothing.
    ///
    /// # Errors
    ///
    /// If it does not compile, is past a limit, or its top level fails.
    pub fn alone(source: Arc<Source>) -> Result<Self, Fault> {
        let name = source.name.clone();
        Self::new(&name, source, &|file| Err(Self::missing(file)))
    }

    /// What to say of a required file that is not there. Mods can catch it, so it is the same everywhere.
    pub fn missing(file: &str) -> Fault {
        Fault::new(format!("there is no {file} in the mod's own folder"), "")
    }

    /// Compiles the mod whose file is called `name`, and runs its top level once to learn what it declares.
    /// `read` gives the other files of its folder, by a relative path that has no `..`.
    ///
    /// # Errors
    ///
    /// If it does not compile, is past a limit, or its top level fails.
    pub fn new(
        name: &str,
        source: Arc<Source>,
        read: &dyn Fn(&str) -> Result<Arc<Source>, Fault>,
    ) -> Result<Self, Fault> {
        Self::compile(Code::default(), name, source, read).map_err(|fault| fault.of_kind(FaultKind::Mod))
    }

    /// Like [`Self::new`], for a mod that must compute as it did in a replay's release.
    ///
    /// # Errors
    ///
    /// If it does not compile, is past a limit, or its top level fails.
    pub fn of_edition(
        edition: Edition,
        name: &str,
        source: Arc<Source>,
        read: &dyn Fn(&str) -> Result<Arc<Source>, Fault>,
    ) -> Result<Self, Fault> {
        let code = Code { edition, is_stored: true, ..Code::default() };
        Self::compile(code, name, source, read).map_err(|fault| fault.of_kind(FaultKind::Mod))
    }

    fn compile(
        mut code: Code,
        name: &str,
        source: Arc<Source>,
        read: &dyn Fn(&str) -> Result<Arc<Source>, Fault>,
    ) -> Result<Self, Fault> {
        code.files.push(File::compile(name, source, 0)?);
        let mut scanned = 0;
        while let Some(source) = code.files.get(scanned).map(|file| file.source.clone()) {
            scanned += 1;
            for name in guard::required(&source.text).into_iter().filter_map(file_name) {
                if code.files.iter().any(|file| file.name == name) || code.missing.contains_key(&name) {
                    continue;
                }
                if code.files.len() + code.missing.len() >= FILES {
                    let message = format!("this mod is past the limit of {FILES} files");
                    return Err(Fault::new(message, "merge some").at(&Origin::of_line(&source, 1)));
                }
                match read(&name) {
                    Ok(source) => code.files.push(File::compile(&name, source, code.files.len())?),
                    Err(fault) => _ = code.missing.insert(name, fault.message),
                }
            }
        }
        let code = Arc::new(code);
        let manifest =
            Tenant::new(&code, Random::new(0, &format!("mod {name}")))?.with(Manifest::read)?.into();
        Ok(Self { code, manifest })
    }

    /// What the mod declares.
    pub fn manifest(&self) -> &Manifest {
        &self.manifest
    }

    /// Its files, its own first: each one's path from the mod's folder, and its text.
    pub fn files(&self) -> impl Iterator<Item = (&str, &Arc<Source>)> {
        self.code.files.iter().map(|file| (file.name.as_str(), &file.source))
    }

    /// Starts the mod afresh. `name` and `seed` choose its random stream; `params` override its defaults.
    ///
    /// # Errors
    ///
    /// If its top level fails under this seed.
    pub fn start(&self, name: &str, seed: u64, params: &toml::Table) -> Result<LuaMod, PluginError> {
        Ok(LuaMod::new(self, name, seed, params)?)
    }
}

impl PartialEq for Program {
    fn eq(&self, other: &Self) -> bool {
        let texts = |script: &'_ Self| {
            script.files().map(|(name, source)| (name.to_owned(), source.text.clone())).collect::<Vec<_>>()
        };
        Arc::ptr_eq(&self.code, &other.code) || texts(self) == texts(other)
    }
}

impl File {
    fn compile(name: &str, source: Arc<Source>, index: usize) -> Result<Self, Fault> {
        let first_line = || Origin::of_line(&source, 1);
        if source.text.len() as u64 > limits::MOD_BYTES {
            let message = format!("this file is past the limit of {} KiB", limits::MOD_BYTES >> 10);
            return Err(Fault::new(message, "split it, and `require` the parts").at(&first_line()));
        }
        // Luau would stop reading at a NUL, where the guard would not.
        if source.text.contains(['\0', '\x1b']) {
            return Err(Fault::new(
                "this is not Lua source text",
                "mods cannot be bytecode; remove any terminal colour codes, and save it as UTF-8",
            )
            .at(&first_line()));
        }
        let compile = |text: &str| Bytecode::of(text).map_err(|error| syntax_fault(&source, &error));
        compile(&source.text)?;
        let bytecode = compile(&guard::rewrite(&source, index)?)?;
        Ok(Self { name: name.to_owned(), source, bytecode })
    }
}

fn syntax_fault(source: &Arc<Source>, text: &str) -> Fault {
    let (line, message) = text.split_once(": ").unwrap_or(("1", text));
    let last_line = source.text.trim_end().lines().count();
    let origin = Origin::of_line(source, line.trim_matches(':').parse().unwrap_or(1).min(last_line));
    let fix = guard::dialect_fix(origin.text()).unwrap_or("mend the syntax on or just before this line");
    Fault::new(message, fix).at(&origin)
}

/// The file that `require(name)` means; `None` if that would be outside the mod's folder.
pub(crate) fn file_name(name: &str) -> Option<String> {
    let name = name.strip_prefix("./").unwrap_or(name);
    let parts: Vec<_> = name.strip_suffix(".lua").unwrap_or(name).split(['/', '.']).collect();
    let plain =
        |part: &&str| !part.is_empty() && !part.contains(['\\', ':']) && !part.contains(char::is_control);
    parts.iter().all(plain).then(|| parts.join("/") + ".lua")
}
