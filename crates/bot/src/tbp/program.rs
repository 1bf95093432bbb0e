//! The command that the user has typed after `tbp:`.

use std::fmt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::str::FromStr;

use minoforge_rules::Fault;

use super::excerpt;

/// An outside bot's command line. It is split as a shell would split it, and never run through one.
///
/// Make one only from what the user has typed: never from a ruleset, a mod or a replay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    typed: String,
    file: PathBuf,
    arguments: Vec<String>,
}

impl Program {
    /// Its file's name. No folder or argument is in it, and it cannot be taken for a command.
    pub fn name(&self) -> String {
        let file = self.file.file_name().unwrap_or_default();
        format!("{} (outside)", excerpt(&file.to_string_lossy()))
    }

    pub(super) fn file(&self) -> &Path {
        &self.file
    }

    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.file);
        command.args(&self.arguments);
        command
    }
}

/// On Windows a backslash parts folders, and escapes nothing.
fn split(typed: &str) -> Option<Vec<String>> {
    if !cfg!(windows) {
        return shlex::split(typed);
    }
    // No command can hold a NUL, so that stands in for it.
    let words = shlex::split(&typed.replace('\\', "\0"))?;
    Some(words.iter().map(|word| word.replace('\0', "\\")).collect())
}

impl FromStr for Program {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        let mut words = split(typed)
            .ok_or_else(|| {
                let fix = "close each quote, and put a word that has a backslash in single quotes";
                Fault::new("the command after `tbp:` ends inside a quote or after a backslash", fix)
            })?
            .into_iter();
        let file = words.next().filter(|file| !file.is_empty()).ok_or_else(|| {
            Fault::new("there is no command after `tbp:`", "name the bot's program, as in `tbp:./my-bot`")
        })?;
        // No shell expands a `~` that comes after `tbp:`.
        let in_home = file.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
        Ok(Self { typed: typed.to_owned(), file: in_home.unwrap_or(file.into()), arguments: words.collect() })
    }
}

/// As it was typed.
impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.typed)
    }
}

#[cfg(all(test, windows))]
mod tests {
    use super::*;

    #[test]
    fn a_path_keeps_its_backslashes() {
        let program: Program = r#"C:\bots\a.exe "D:\my books\" '\\host\b'"#.parse().unwrap();
        assert_eq!(program.file, Path::new(r"C:\bots\a.exe"));
        assert_eq!(program.arguments, [r"D:\my books\", r"\\host\b"]);
    }
}
