//! The real program, run in temporary folders.

#![expect(clippy::unwrap_used, reason = "a test fails by panicking")]

mod arithmetic;
mod bad_input;
mod balance;
mod check;
mod commands;
mod docs;
mod fumens;
mod language_server;
#[cfg(feature = "window")]
mod languages;
mod limits;
mod matching;
mod mod_keys;
mod modes;
#[cfg(unix)]
mod outside_bots;
mod outside_cases;
mod packs;
mod process;
#[cfg(feature = "window")]
mod real_window;
#[cfg(feature = "window")]
mod render;
mod replays;
mod scripts;
mod searches;
mod setups;
mod simulate;
mod solve;
mod staged_searches;
mod suites;
mod typed_files;
mod versus;

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// An empty working folder, with its own data folder.
struct Desk(TempDir);

/// What a command did.
#[derive(Debug)]
struct Ran {
    status: i32,
    out: String,
    err: String,
}

fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The program under test. `MINOFORGE_PROGRAM` names another, such as a script that runs it in an emulator.
fn program() -> String {
    std::env::var("MINOFORGE_PROGRAM").unwrap_or_else(|_| env!("CARGO_BIN_EXE_minoforge").to_owned())
}

/// A text whose paths are written as this system prints them.
fn native(text: &str) -> String {
    text.replace('/', std::path::MAIN_SEPARATOR_STR)
}

impl Desk {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn with(files: &[(&str, &str)]) -> Self {
        let desk = Self::new();
        for (name, text) in files {
            desk.write(name, text);
        }
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn command(&self) -> Command {
        let mut command = Command::new(program());
        command.current_dir(self.0.path()).env("MINOFORGE_HOME", self.path("home"));
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    fn args(&self, arguments: &[&str]) -> Ran {
        let output = self.command().args(arguments).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { status: output.status.code().unwrap_or(-1), out: text(output.stdout), err: text(output.stderr) }
    }

    /// Runs a line as a shell would split it.
    fn run(&self, line: &str) -> Ran {
        self.args(&shlex::split(line).unwrap().iter().map(String::as_str).collect::<Vec<_>>())
    }

    /// The last state of a successful `run`.
    fn state(&self, arguments: &str) -> Value {
        self.run(&format!("run --json {arguments}")).states().pop().unwrap()
    }
}

impl Ran {
    #[track_caller]
    fn states(&self) -> Vec<Value> {
        self.says(0, &[]).out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Asserts the status, and that each of these is printed.
    #[track_caller]
    fn says(&self, status: i32, parts: &[&str]) -> &Self {
        let all = format!("{}{}", self.out, self.err);
        assert_eq!(self.status, status, "{all}");
        for part in parts {
            assert!(all.contains(part), "no `{part}` in:\n{all}");
        }
        self
    }
}
