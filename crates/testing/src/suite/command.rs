//! Command lines that play a game again.

use std::path::Path;

use minoforge_engine::Setup;
use minoforge_library::{Launch, Library, files};
use minoforge_rules::{Fault, Node, Source, dotted, edit};
use minoforge_session::Script;

use super::{Case, Check};

/// Some systems start no command that is longer.
const LONGEST: usize = 30_000;

/// The words of a command.
struct Line(Vec<String>);

impl Case {
    /// The command that plays this test's game again.
    pub fn command(&self, library: &Library) -> String {
        let file = &self.origin.source.name;
        let line = if let Check::Replay(_) = self.check {
            let mut line = Line::new("replay", file);
            line.flag("ruleset", &ruleset(&self.launch, library));
            line.overrides(&self.launch, library);
            line
        } else if let Some(inputs) = &self.inputs_file {
            let mut line = Line::run(&self.launch, &self.setup, &Script::default(), library);
            line.flag("inputs-file", &with_slashes(&inputs.to_string_lossy()));
            line
        } else {
            Line::run(&self.launch, &self.setup, &self.script, library)
        };
        Some(line.text()).filter(|text| text.len() <= LONGEST && !line.has_nul()).unwrap_or_else(|| {
            let mut line = Line::new("test", file);
            line.flag("filter", self.name.split('\0').next().unwrap_or_default());
            line.text()
        })
    }
}

/// The `run` command for this game.
pub(crate) fn run_command(launch: &Launch, setup: &Setup, script: &Script, library: &Library) -> String {
    Line::run(launch, setup, script, library).text()
}

impl Line {
    fn new(command: &str, file: &str) -> Self {
        let file = if file.starts_with('-') { format!("./{file}") } else { file.to_owned() };
        Self(vec!["minoforge".to_owned(), command.to_owned(), with_slashes(&file)])
    }

    fn run(launch: &Launch, setup: &Setup, script: &Script, library: &Library) -> Self {
        let mut line = Self::new("run", &ruleset(launch, library));
        line.overrides(launch, library);
        for (key, value) in super::write::arguments(setup, script) {
            match &value {
                toml::Value::String(text) => line.flag(key, text),
                toml::Value::Table(states) => {
                    for (name, state) in states {
                        line.flag(key, &format!("{}={}", dotted(&[name]), one_line(state)));
                    }
                }
                _ => line.flag(key, &value.to_string()),
            }
        }
        line
    }

    fn flag(&mut self, name: &str, value: &str) {
        // By itself, such a value would be taken for another flag.
        if value.starts_with('-') {
            self.0.push(format!("--{name}={value}"));
        } else {
            self.0.extend([format!("--{name}"), value.to_owned()]);
        }
    }

    fn overrides(&mut self, launch: &Launch, library: &Library) {
        for (key, node) in launch.overrides.layers.iter().flat_map(Node::entries) {
            let names: Option<Vec<_>> = node.items().iter().map(Node::text).collect();
            let Some(names) = names.filter(|_| key == "mods") else {
                self.flag("set", &format!("{}={}", dotted(&[key]), one_line(&node.to_toml())));
                continue;
            };
            for name in names {
                let namer = &node.origin.source;
                self.flag(
                    "mod",
                    &name_from_here(library.mod_source(namer, name).as_deref(), Some(namer), name, library),
                );
            }
        }
        for (name, value) in &launch.overrides.options {
            self.flag("option", &format!("{name}={value}"));
        }
    }

    fn has_nul(&self) -> bool {
        self.0.iter().any(|word| word.contains('\0'))
    }

    fn text(&self) -> String {
        self.0.iter().map(|word| quoted(word)).collect::<Vec<_>>().join(" ")
    }
}

fn ruleset(launch: &Launch, library: &Library) -> String {
    let namer = launch.named_at.as_ref().map(|origin| &*origin.source);
    name_from_here(library.source(launch).as_deref(), namer, &launch.ruleset, library)
}

/// What the current folder calls the ruleset or mod that `namer` calls `name`.
fn name_from_here(
    found: Result<&Source, &Fault>,
    namer: Option<&Source>,
    name: &str,
    library: &Library,
) -> String {
    with_slashes(&match found {
        Ok(built_in @ Source { path: None, .. }) => library.built_in_from_here(built_in),
        Ok(Source { path: Some(path), name, .. }) if files::canonical(Path::new(name)) == *path => {
            name.clone()
        }
        Ok(Source { path: Some(path), .. }) => path.display().to_string(),
        Err(_) => Path::new(namer.map_or("", |namer| &namer.name)).with_file_name(name).display().to_string(),
    })
}

/// Windows takes either slash, and its shells would not agree on how a backslash is quoted.
fn with_slashes(path: &str) -> String {
    path.replace(std::path::MAIN_SEPARATOR, "/")
}

/// A value as TOML with no line break or other control character in it.
fn one_line(value: &toml::Value) -> String {
    let list = |items: Vec<String>| items.join(", ");
    match value {
        toml::Value::String(text) if text.contains(char::is_control) => {
            let escaped = |letter: char| match letter {
                '"' | '\\' | '\n' | '\t' => letter.escape_default().to_string(),
                _ if letter.is_control() => format!("\\u{:04X}", u32::from(letter)),
                _ => letter.to_string(),
            };
            format!("\"{}\"", text.chars().map(escaped).collect::<String>())
        }
        toml::Value::Array(items) => format!("[{}]", list(items.iter().map(one_line).collect())),
        toml::Value::Table(table) => {
            let entries =
                table.iter().map(|(key, value)| format!("{} = {}", dotted(&[key]), one_line(value)));
            format!("{{ {} }}", list(entries.collect()))
        }
        _ => edit::spell(value),
    }
}

/// One word for a shell. Control characters are written as escapes, so that they stay text in a terminal.
fn quoted(word: &str) -> String {
    if let Some(plain) = shlex::try_quote(word).ok().filter(|_| !word.contains(char::is_control)) {
        return plain.into_owned();
    }
    format!("$'{}'", word.as_bytes().escape_ascii())
}
