//! Games with mods, loaded from a temporary folder.

use std::path::PathBuf;

use minoforge_engine::Setup;
use minoforge_fixtures::try_playing;
use minoforge_library::{Launch, Library, builtin};
use minoforge_rules::Faults;
use minoforge_session::{Happening, Observation, Report};
use tempfile::TempDir;

/// A game that is yet to be played.
pub struct Trial {
    folder: TempDir,
    launch: Launch,
    setup: Setup,
}

/// A game that no mod stopped.
#[derive(Debug)]
pub struct Played {
    /// The state at each `show`.
    pub shown: Vec<Observation>,
    pub end: Observation,
    /// What the mods printed, each line after its mod's name.
    pub printed: Vec<String>,
}

/// How a game went. Faults are in the words that a user reads.
#[must_use]
pub struct Verdict(Result<Played, String>);

/// `guideline`, with `m.lua`: a table `mod`, and from line 2 these hooks.
pub fn modded(hooks: &str) -> Trial {
    Trial::of("guideline").with_mod("m.lua", &format!("local mod = {{}}\n{hooks}\nreturn mod"))
}

impl Trial {
    pub fn of(ruleset: &str) -> Self {
        Self { folder: TempDir::new().unwrap(), launch: Launch::of(ruleset), setup: Setup::default() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn with_file(self, name: &str, text: &str) -> Self {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), text).unwrap();
        self
    }

    pub fn with_mod(self, name: &str, text: &str) -> Self {
        let path = self.path(name);
        self.with_file(name, text).with_mod_named(path.to_str().unwrap())
    }

    pub fn with_mod_named(mut self, name: &str) -> Self {
        self.launch.add_mods(&[name.to_owned()]);
        self
    }

    pub fn set(mut self, key: &str, value: &str) -> Self {
        self.launch.set(key, value).unwrap();
        self
    }

    pub fn starting(self, setup: Setup) -> Self {
        Self { setup, ..self }
    }

    pub fn play(&self, inputs: &str) -> Verdict {
        // The folder's random name could hold any short word that a test looks for.
        let folder = self.folder.path().file_name().unwrap().to_str().unwrap();
        Verdict(self.try_playing(inputs).map_err(|faults| faults.to_string().replace(folder, "")))
    }

    fn try_playing(&self, inputs: &str) -> Result<Played, Faults> {
        let rulebook = Library::default().load(&self.launch)?;
        let (mut shown, mut printed) = (Vec::new(), Vec::new());
        let run = try_playing(rulebook, self.setup.clone(), inputs, &mut |report| match report {
            Report::Show(state) => shown.push(*state),
            Report::Event(Happening::Print(line)) => printed.push(line.clone()),
            Report::Event(_) => {}
        })?;
        Ok(Played { shown, end: run.observe(), printed })
    }
}

impl Verdict {
    #[track_caller]
    pub fn passes(self) -> Played {
        match self.0 {
            Ok(played) => played,
            Err(faults) => panic!("{faults}"),
        }
    }

    /// Asserts that it failed with each of these words, and gives them all.
    #[track_caller]
    pub fn fails(self, parts: &[&str]) -> String {
        let faults = self.0.expect_err(&format!("no failure with {parts:?}"));
        for part in parts {
            assert!(faults.contains(part), "no `{part}` in:\n{faults}");
        }
        faults
    }
}

pub fn queue(names: &str) -> Setup {
    Setup { queue: names.into(), ..Setup::default() }
}

pub fn board(rows: &str, names: &str) -> Setup {
    Setup { board: Some(rows.parse().unwrap()), ..queue(names) }
}

/// The fields that the annotations give a class, sorted.
pub fn annotated(class: &str) -> Vec<String> {
    let annotations = builtin::annotations();
    let lines = annotations.lines().skip_while(|line| *line != format!("---@class {class}")).skip(1);
    let lines = lines.filter(|line| !line.starts_with("--- "));
    let names = lines.map_while(|line| line.strip_prefix("---@field ")?.split([' ', '?']).next());
    let mut names: Vec<_> = names.filter(|name| *name != "[string]").map(str::to_owned).collect();
    names.sort_unstable();
    assert!(!names.is_empty(), "no class `{class}`");
    names
}
