//! Finding the tests and replays of one game, for its bundle.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use minoforge_rules::{Fault, Faults, Node, Source, edit, limits};
use minoforge_session::{Recording, Replay};

use super::bundle::Bundle;
use super::{fault, title_of};
use crate::Named;
use crate::files::{self, FileKind};
use crate::links::{self, Role};
use crate::modes::spelt;
use crate::replays::places;
use crate::test_files::{Place, TestFiles};

impl Bundle<'_> {
    /// Adds every test of the game, and what each needs.
    pub fn add_tests(&mut self) -> Result<(), Fault> {
        let Some(ruleset) = self.game.path.clone() else { return Ok(()) };
        let mut seen = std::collections::HashSet::new();
        for path in self.candidates(&ruleset).into_iter().filter(|path| seen.insert(files::canonical(path))) {
            match FileKind::of(&path) {
                Some(FileKind::Test | FileKind::Ruleset) => self.add_test_file(&path, &ruleset)?,
                Some(FileKind::Replay) => self.add_replay(&path)?,
                _ => {}
            }
        }
        self.follow_rulesets()
    }

    /// The files near the ruleset that `minoforge test` would read.
    fn candidates(&mut self, ruleset: &Path) -> Vec<PathBuf> {
        let (found, folder) = (TestFiles::near(ruleset), files::folder_of(ruleset));
        let unreadable = found.unreadable.iter().map(|(path, cause)| format!("{}: {cause}", path.display()));
        let troubles = found.faults.iter().map(|fault| fault.message.clone()).chain(unreadable);
        self.notes.extend(troubles.map(|why| format!("not searched for tests: {why}")));
        // A replay beside a `tests` folder is only a recording.
        let has_folder = folder.join("tests").is_dir();
        let is_recording = |path: &Path| {
            has_folder && files::folder_of(path) == folder && FileKind::of(path) == Some(FileKind::Replay)
        };
        let tests =
            found.files.into_iter().filter(|(path, place)| *place != Place::Hidden && !is_recording(path));
        tests.map(|file| file.0).collect()
    }

    fn leave_out(&mut self, path: &Path, why: &str) {
        self.notes.push(format!("{} is left out: {why}", path.display()));
    }

    fn add_test_file(&mut self, path: &Path, ruleset: &Path) -> Result<(), Fault> {
        let mut faults = Faults::default();
        let read = self.library.read(path, path, limits::RULESET_BYTES).map_err(|fault| faults.push(fault));
        let file = read.ok().map(|source| Node::parse(&source, &mut faults));
        if let Some(fault) = faults.0.first() {
            if FileKind::of(path) == Some(FileKind::Test) {
                self.leave_out(path, &fault.message);
            }
            return Ok(());
        }
        let Some(source) = file.map(|file| self.own_part(&file)).transpose()?.flatten() else {
            return Ok(());
        };
        let (name, ending) = (title_of(&source.name), FileKind::Test.ending());
        // The window adds tests to the file that is named after the ruleset.
        let place = if path == ruleset.with_extension(&ending[1..]) {
            self.claim("", &self.layout.name, ending)
        } else {
            self.claim(&self.layout.tests, &name, ending)
        };
        let text = self.relinked(&source, &place, links::of_tests)?;
        self.put(place, text.into_bytes())
    }

    /// A file that tests this game, without its tests of the author's other games.
    fn own_part(&mut self, file: &Node) -> Result<Option<Arc<Source>>, Fault> {
        let (source, library) = (&file.origin.source, self.library);
        let named_in =
            |scope: &Node| links::ruleset_of(scope).map(|link| library.named_by(source, &link.name).ok());
        let usual = named_in(file).flatten();
        let rulesets: Vec<_> = links::tests_in(file)
            .iter()
            .map(|test| named_in(test).unwrap_or_else(|| usual.clone()))
            .collect();
        if !rulesets.iter().flatten().any(|ruleset| self.is_own(ruleset)) {
            return Ok(None);
        }
        let is_foreign =
            |ruleset: &Option<Named>| ruleset.as_ref().is_some_and(|ruleset| !self.has(&ruleset.game));
        let tests = links::tests_in(file);
        // A game that has been moved is still another game, unless its absence is what is tested.
        let is_lost =
            |index: usize| rulesets[index].is_none() && tests[index].at(&["expect", "error"]).is_none();
        let foreign: Vec<_> =
            (0..tests.len()).rev().filter(|&index| is_foreign(&rulesets[index]) || is_lost(index)).collect();
        let mut text = source.text.clone();
        for &index in &foreign {
            if tests[index].origin.text().starts_with('{') {
                text = edit::remove(&text, &["test", &index.to_string()])?;
            } else {
                text.replace_range(with_its_comments(&tests[index]), "");
            }
        }
        if is_foreign(&usual) {
            text = edit::remove(&text, &["ruleset"])?;
        }
        if !foreign.is_empty() {
            self.notes.push(format!("{}: its tests of other games are left out", source.name));
        }
        Ok(Some(Source { text, ..Source::clone(source) }.into()))
    }

    fn add_replay(&mut self, path: &Path) -> Result<(), Fault> {
        let mut recording =
            match files::read_bytes(path, Replay::BYTES).and_then(|bytes| Recording::from_bytes(&bytes)) {
                Ok(recording) => recording,
                Err(fault) => {
                    self.leave_out(path, &fault.message);
                    return Ok(());
                }
            };
        let namer =
            Source { name: path.display().to_string(), path: Some(path.to_owned()), text: String::new() };
        let mut games = recording.games_mut();
        let own_ruleset = |game: &&mut Replay| {
            let found =
                places(&game.provenance.ruleset).find_map(|name| self.library.named_by(&namer, &name).ok());
            found.filter(|ruleset| self.is_own(ruleset))
        };
        let Some(rulesets) = games.iter().map(own_ruleset).collect::<Option<Vec<_>>>() else { return Ok(()) };
        let place = self.claim(&self.layout.tests, &title_of(&namer.name), FileKind::Replay.ending());
        for (game, ruleset) in games.iter_mut().zip(&rulesets) {
            self.relink_replay(game, ruleset, &namer, &place)?;
        }
        if let Recording::Match(contest) = &mut recording {
            contest.forget_reasons();
        }
        let bytes = recording.to_bytes().map_err(|error| fault(format!("{}: {error}", namer.name), ""))?;
        self.put(place, bytes)
    }

    fn relink_replay(
        &mut self,
        replay: &mut Replay,
        ruleset: &Named,
        namer: &Source,
        place: &str,
    ) -> Result<(), Fault> {
        let up = "../".repeat(place.matches('/').count());
        let file = format!("{up}{}{}", self.layout.name, FileKind::Ruleset.ending());
        replay.provenance.ruleset = spelt(&file, self.mode_after(ruleset).as_ref());
        for settings in &mut replay.provenance.set {
            let source = Source { text: settings.to_string(), ..namer.clone() };
            let text = self.relinked(&source.into(), place, links::of_ruleset)?;
            *settings = text.parse().map_err(|error| fault(format!("{}: {error}", namer.name), ""))?;
        }
        replay.move_added_mods(|added| {
            let library = self.library;
            let found =
                places(added.from.unwrap_or(added.file)).find(|name| library.mod_source(namer, name).is_ok());
            let name = found.or(added.from.map(str::to_owned));
            name.map(|name| self.follow(Role::Mod, &name, namer, place)).transpose()
        })
    }
}

/// A test's whole lines, with the comments just above its heading.
fn with_its_comments(test: &Node) -> Range<usize> {
    let (text, Range { start, end }) = (&test.origin.source.text, test.extent());
    let start = text[..start].rfind('\n').map_or(0, |before| before + 1);
    let comments =
        text[..start].split_inclusive('\n').rev().take_while(|line| line.trim_start().starts_with('#'));
    start - comments.map(str::len).sum::<usize>()
        ..text[end..].find('\n').map_or(text.len(), |rest| end + rest + 1)
}
