//! `minoforge new`

use std::path::{Path, PathBuf};

use minoforge_engine::Setup;
use minoforge_library::files::FileKind;
use minoforge_library::{Launch, Library, builtin, files};
use minoforge_rules::{edit, limits};
use minoforge_session::{Run, Scenario, Script};
use minoforge_testing::suite::test_text;

use super::language::language;
use crate::Out;
use crate::failure::{Failure, Outcome, remark};

const DEFAULT_RULESET: &str = "guideline";

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  minoforge new ruleset wide --from guideline\n  minoforge new mod bonus\n  minoforge new test wide\n  minoforge new language de"
)]
pub struct Arguments {
    /// What to start
    what: What,
    /// Its name, which its files are named after; or a language's tag
    name: PathBuf,
    /// The ruleset that it extends or is tested under
    #[arg(long, value_name = "RULESET")]
    from: Option<String>,
    /// For a language: write nothing, and print the entries that its files lack
    #[arg(long)]
    lacking: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum What {
    Ruleset,
    Mod,
    Test,
    Language,
}

/// What is started in the current folder.
#[derive(Clone, Copy, PartialEq)]
enum FileSort {
    Ruleset,
    Mod,
    Test,
}

pub fn new(arguments: &Arguments, library: &Library, out: Out<'_>) -> Outcome {
    match (arguments.what, arguments.lacking, &arguments.from) {
        (What::Language, lacking, None) => language(&arguments.name.to_string_lossy(), lacking, library, out),
        (What::Language, _, Some(_)) => Err(Failure::usage("error: a language takes no --from")),
        (_, true, _) => Err(Failure::usage("error: --lacking is only for a language")),
        (What::Ruleset, ..) => start(FileSort::Ruleset, arguments, library, out),
        (What::Mod, ..) => start(FileSort::Mod, arguments, library, out),
        (What::Test, ..) => start(FileSort::Test, arguments, library, out),
    }
}

fn start(what: FileSort, arguments: &Arguments, library: &Library, out: Out<'_>) -> Outcome {
    let typed = arguments
        .name
        .file_name()
        .ok_or_else(|| Failure::usage("error: NAME must end in a file's name"))?
        .to_string_lossy();
    let name = FileKind::bare(&typed);
    if name.is_empty() {
        return Err(Failure::usage("error: NAME must have more than a file's ending"));
    }
    let file = |ending: &str| arguments.name.with_file_name(format!("{name}{ending}"));
    let own_ruleset = Some(file(".toml")).filter(|path| path.is_file() && what != FileSort::Ruleset);
    let from = arguments.from.clone().or(own_ruleset.map(|path| path.to_string_lossy().into_owned()));
    let mut launch = Launch::of(from.as_deref().unwrap_or(DEFAULT_RULESET));
    let parent = quoted(&library.name_from(&launch, &file(""))?);

    let new_files = match what {
        FileSort::Ruleset => {
            let extends = if from.is_some() {
                let text = library.text_extending(&launch, &file(""))?;
                text.lines().skip_while(|line| !line.starts_with("extends")).collect::<Vec<_>>().join("\n")
            } else {
                format!("# extends = {parent}")
            };
            vec![(
                file(".toml"),
                format!(
                    "name = {}\n{extends}\n{}",
                    quoted(name),
                    include_str!("../../templates/ruleset.toml").replace("\r\n", "\n")
                ),
            )]
        }
        FileSort::Test => vec![(
            file(".test.toml"),
            format!("ruleset = {parent}\n\n{}", first_test(&launch, library, "the first piece locks")?),
        )],
        FileSort::Mod => {
            let template = builtin::mod_template();
            let lua = format!("{name}.lua");
            launch.add_mods(&[file(".lua").to_string_lossy().into_owned()]);
            let mut with_mod = library.clone();
            with_mod.unsaved.insert(files::canonical(&file(".lua")), template.to_owned());
            let test = first_test(&launch, &with_mod, "a lock near the floor pays the bonus")?;
            vec![
                (file(".lua"), template.to_owned()),
                (file(".test.toml"), format!("ruleset = {parent}\nmods = [{}]\n\n{test}", quoted(&lua))),
            ]
        }
    };
    if let Some((path, _)) = new_files.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        return Err(files::unwritable(path, &std::io::ErrorKind::AlreadyExists.into()).into());
    }
    for (path, text) in new_files {
        create(&path, &text, out)?;
    }
    if what == FileSort::Mod { set_up_editor(&arguments.name, out) } else { Ok(()) }
}

/// Writes what the Lua language server needs beside a mod, unless the folder has its own.
fn set_up_editor(beside: &Path, out: Out<'_>) -> Outcome {
    let [annotations, settings, commented_settings] =
        ["minoforge.d.lua", ".luarc.json", ".luarc.jsonc"].map(|name| beside.with_file_name(name));
    let current = builtin::annotations();
    if !annotations.exists() {
        create(&annotations, &current, out)?;
    } else if !files::read_text(&annotations, limits::MOD_BYTES).is_ok_and(|text| text == current) {
        let name = annotations.display();
        remark(format_args!(
            "note: {name} is not this release's; `minoforge schema --lua > {name}` renews it"
        ));
    }
    if settings.exists() || commented_settings.exists() {
        return Ok(());
    }
    create(&settings, &builtin::language_server_settings(), out)
}

pub fn create(path: &Path, text: &str, out: Out<'_>) -> Outcome {
    files::create(path, text.as_bytes()).map_err(|error| files::unwritable(path, &error))?;
    Ok(writeln!(out, "Wrote {}", path.display())?)
}

fn quoted(text: &str) -> String {
    edit::spell(&text.into())
}

/// A test that passes now, to be copied and changed.
fn first_test(launch: &Launch, library: &Library, name: &str) -> Result<String, Failure> {
    let rulebook = library.load(launch)?;
    let setup = Setup { queue: rulebook.rules.pieces()[0].name.as_str().into(), ..Setup::default() };
    let scenario = Scenario { setup, script: "left place".parse::<Script>()? };
    let mut run = Run::new(rulebook, scenario.setup.clone())?;
    run.play(&scenario.script, &mut |_| {})?;
    Ok(test_text(name, &[], &scenario, &run.observe(), &["score", "board"]))
}
