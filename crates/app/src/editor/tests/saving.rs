//! Adding a test to the file beside the ruleset.

use std::path::{Path, PathBuf};

use minoforge_library::files::{self, FileKind};
use minoforge_library::{Launch, Library};
use minoforge_rules::{Faults, Node, Parents, Picture, Source, edit, limits};
use minoforge_session::{Run, Scenario};
use minoforge_testing::suite::{launch_lines, test_text};

use crate::editor::Document;

/// What a job needs to write a test of the rules as they are played.
pub struct TestFile {
    ruleset: PathBuf,
    launch: Launch,
    library: Library,
}

pub struct SavedTest {
    pub file: PathBuf,
    /// The board that it ends on.
    pub board: Picture,
}

impl TestFile {
    pub fn of(document: &Document) -> Self {
        Self {
            ruleset: document.path().to_owned(),
            launch: document.launch(),
            library: document.library().clone(),
        }
    }

    fn path(&self) -> PathBuf {
        self.ruleset.with_extension(FileKind::Test.ending().trim_start_matches('.'))
    }

    /// The first of `NAME.test.toml`, `NAME-2.test.toml` and so on that can take another test, with its text so far.
    fn first_plain(&self) -> Result<(PathBuf, String), Faults> {
        let stem = self.ruleset.file_stem().unwrap_or_default().to_string_lossy();
        let (mut path, mut number) = (self.path(), 1);
        loop {
            let text =
                if path.exists() { files::read_text(&path, limits::RULESET_BYTES)? } else { String::new() };
            if text.parse::<toml::Table>().is_ok_and(|file| file.is_empty()) {
                let name = edit::spell(&files::relative(&self.ruleset, &path).into());
                return Ok((
                    path,
                    format!("{}\nruleset = {name}\n", text.trim_end()).trim_start().to_owned(),
                ));
            } else if self.is_plain(&path, &text) {
                return Ok((path, text));
            }
            number += 1;
            path.set_file_name(format!("{stem}-{number}{}", FileKind::Test.ending()));
        }
    }

    /// Whether a `[[test]]` can follow this text, and would inherit this game from it and nothing else.
    fn is_plain(&self, path: &Path, text: &str) -> bool {
        let (name, text) = (path.display().to_string(), format!("{text}\n[[test]]\n"));
        let (source, mut faults) =
            (Source { name, path: Some(path.to_owned()), text }.into(), Faults::default());
        let file = Node::parse(&source, &mut faults);
        let tested = file.get("ruleset").and_then(|name| self.library.find(&source, name.text()?).ok());
        faults.0.is_empty()
            && file.entries().count() == 2
            && tested.is_some_and(|tested| tested.path.as_ref() == Some(&self.ruleset))
    }

    /// Plays the scenario and writes down these keys of its end.
    pub fn append(&self, name: &str, scenario: &Scenario, keys: &[&str]) -> Result<SavedTest, Faults> {
        let rulebook = self.library.load(&self.launch)?;
        let mut run =
            Run::new(rulebook.clone(), scenario.setup.clone()).map_err(|error| error.into_fault())?;
        run.play(&scenario.script, &mut |_| {}).map_err(|error| *error.0)?;
        let test = test_text(name, &self.launch.overrides.options, scenario, &run.observe(), keys);
        // The file is read only now, since another program may have changed it while a slow mod played.
        let (file, old) = self.first_plain()?;
        let text = format!("{}\n\n{test}{}", old.trim_end(), launch_lines(&self.launch, &rulebook, &file));
        files::write_text(&file, &text).map_err(|error| files::unwritable(&file, &error))?;
        Ok(SavedTest { file, board: run.session.game().board().picture() })
    }
}
