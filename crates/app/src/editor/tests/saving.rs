//! Adding a test to the file beside the ruleset.

use std::path::{Path, PathBuf};

use minoforge_library::files::{self, FileKind};
use minoforge_library::{Launch, Library};
use minoforge_rules::{Faults, Node, Parents, Picture, Source, edit, limits};
use minoforge_session::{Run, Scenario};
use minoforge_testing::suite::test_text;

use crate::editor::Document;

/// What a job needs to write a test of the rules as they are played.
pub struct TestFile {
    ruleset: PathBuf,
    launch: Launch,
    library: Library,
}

impl TestFile {
    pub fn of(document: &Document) -> Self {
        Self {
            ruleset: document.path().to_owned(),
            launch: document.launch(),
            library: document.library().clone(),
        }
    }

    pub fn path(&self) -> PathBuf {
        self.ruleset.with_extension(FileKind::Test.ending().trim_start_matches('.'))
    }

    /// The test's lines for the mods and settings that were added at launch.
    fn launch_lines(&self) -> Result<String, Faults> {
        let (mut lines, mut mods) = (String::new(), Vec::new());
        for layer in &self.launch.overrides.layers {
            let Some(names) = layer.get("mods") else {
                lines += &format!("set.{}\n", layer.origin.source.text);
                continue;
            };
            for name in names.items().iter().filter_map(Node::text) {
                let source = self.library.mod_source(&layer.origin.source, name)?;
                mods.push(
                    source.path.as_ref().map_or(name.to_owned(), |file| files::relative(file, &self.path())),
                );
            }
        }
        if !mods.is_empty() {
            lines += &format!("mods = {}\n", edit::spell(&mods.into()));
        }
        Ok(lines)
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

    /// Plays the scenario and writes down these keys of its end. Returns the board that it ended on.
    pub fn append(&self, name: &str, scenario: &Scenario, keys: &[&str]) -> Result<Picture, Faults> {
        let ((path, old), rulebook) = (self.first_plain()?, self.library.load(&self.launch)?);
        let mut run = Run::new(rulebook, scenario.setup.clone()).map_err(|error| error.into_fault())?;
        run.play(&scenario.script, &mut |_| {}).map_err(|error| *error.0)?;
        let test = test_text(name, &self.launch.overrides.options, scenario, &run.observe(), keys);
        let text = format!("{}\n\n{test}{}", old.trim_end(), self.launch_lines()?);
        files::write_text(&path, &text).map_err(|error| files::unwritable(&path, &error))?;
        Ok(run.session.game().board().picture())
    }
}
