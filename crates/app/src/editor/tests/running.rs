//! Finding and running one ruleset's tests.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use minoforge_library::Library;

use minoforge_rules::Faults;
use minoforge_session::{Journal, Rulebook, Run, Word};
use minoforge_testing::suite::{Case, Check, Comparison, Failure, Rewrite, Skipped, Suite};

use super::orders::is_read_only;
use crate::replays::{Remark, Viewer};

#[derive(Clone, Default)]
pub(super) struct Results {
    pub verdicts: Vec<Verdict>,
    /// What kept tests from running, which may be this ruleset's.
    pub faults: Faults,
    pub skipped: Vec<Skipped>,
    /// Equal for runs of the same tests under the same rules, written in the same places.
    pub digest: u64,
}

#[derive(Clone)]
pub(super) struct Verdict {
    pub case: Case,
    /// The rules that it was judged under.
    pub rulebook: Result<Arc<Rulebook>, Faults>,
    /// Its game, if the script alone does not tell that.
    played: Option<Journal>,
    pub outcome: Result<(), Failure>,
    /// The failure, as far as it can be drawn.
    pub comparisons: Vec<Comparison>,
    pub is_read_only: bool,
    /// What it does not cover.
    pub notes: Vec<String>,
}

/// Its file, as it was found: a link is not followed.
pub(super) fn file_of(case: &Case) -> &Path {
    Path::new(&case.origin.source.name)
}

pub(super) fn is_replay(case: &Case) -> bool {
    matches!(case.check, Check::Replay(_))
}

pub(super) fn run(ruleset: &Path, library: &Library, stop: &AtomicBool) -> Results {
    let mut suite = Suite::find_near(ruleset, library);
    suite.cases.retain(|case| match library.source(&case.launch) {
        Ok(source) => source.path.as_deref() == Some(ruleset),
        // One that expects this is no test of ours.
        Err(_) if matches!(case.check, Check::Error(_)) => false,
        Err(fault) => {
            suite.faults.push(fault);
            false
        }
    });
    let rulebooks = suite.rulebooks(library);
    let judged = suite.cases.into_iter().zip(rulebooks).take_while(|_| !stop.load(Ordering::Relaxed));
    let judge = |(case, rulebook): (Case, Result<Arc<Rulebook>, Faults>)| {
        let outcome = case.judge(rulebook.clone());
        Verdict {
            comparisons: match (&outcome, &rulebook) {
                (Err(failure), Ok(rulebook)) => failure.comparisons(rulebook.rules.grid.width),
                _ => Vec::new(),
            },
            outcome,
            is_read_only: is_read_only(file_of(&case)),
            played: rulebook.as_ref().ok().and_then(|rulebook| played(&case, rulebook)),
            notes: match (&case.check, &rulebook) {
                (Check::Replay(replay), Ok(today)) => replay.own_copies(today),
                _ => Vec::new(),
            },
            case,
            rulebook,
        }
    };
    let verdicts: Vec<_> = judged.map(judge).collect();
    Results { digest: digest(&verdicts, library), verdicts, faults: suite.faults, skipped: suite.skipped }
}

/// Of every text that the verdicts come from.
fn digest(verdicts: &[Verdict], library: &Library) -> u64 {
    let (mut hasher, mut files, mut rulebooks) = (DefaultHasher::new(), HashSet::new(), HashSet::new());
    for Verdict { case, rulebook, .. } in verdicts {
        if files.insert(file_of(case)) {
            let recording = is_replay(case).then(|| std::fs::read(file_of(case)).ok());
            (file_of(case), &case.origin.source.text, recording).hash(&mut hasher);
        }
        case.inputs_file.as_ref().map(|_| case.script.to_string()).hash(&mut hasher);
        if let Ok(rulebook) = rulebook
            && rulebooks.insert(Arc::as_ptr(rulebook))
        {
            let parents = library.draft(&case.launch).into_iter().flat_map(|draft| draft.parents);
            let mods = rulebook.mods.iter().flat_map(|one| one.program.files()).map(|file| file.1.clone());
            for source in library.source(&case.launch).into_iter().chain(parents).chain(mods) {
                (&source.name, &source.text).hash(&mut hasher);
            }
        }
    }
    hasher.finish()
}

impl Results {
    /// The verdict on a test of an earlier run, unless it is gone.
    pub fn find(&self, case: &Case) -> Option<&Verdict> {
        let namesakes = (self.verdicts.iter())
            .filter(|verdict| verdict.case.name == case.name && file_of(&verdict.case) == file_of(case));
        namesakes
            .min_by_key(|now| (now.case.text() != case.text(), now.case.offset().abs_diff(case.offset())))
    }

    pub fn passing(&self) -> usize {
        self.verdicts.iter().filter(|verdict| verdict.outcome.is_ok()).count()
    }

    pub fn failing(&self) -> usize {
        self.verdicts.len() - self.passing() + self.faults.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.verdicts.is_empty() && self.faults.0.is_empty()
    }
}

/// A `drop:` may first bring in the next piece, which only playing the script shows.
fn played(case: &Case, rulebook: &Arc<Rulebook>) -> Option<Journal> {
    case.script.words.iter().find(|word| matches!(word.0, Word::Drop(_)))?;
    let mut run = Run::new(rulebook.clone(), case.setup.clone()).ok()?;
    // The verdict tells of a failure, and the viewer shows the game up to it.
    let _ = run.play(&case.script, &mut |_| {});
    Some(run.session.journal().clone())
}

impl Verdict {
    /// What accepting it would write.
    pub fn rewrites(&self) -> impl Iterator<Item = &Rewrite> {
        let misses = if let Err(Failure::Mismatches(misses)) = &self.outcome { &misses[..] } else { &[] };
        misses.iter().filter_map(|miss| miss.blessed.as_ref())
    }

    pub fn can_be_accepted(&self) -> bool {
        !self.is_read_only && self.rewrites().next().is_some()
    }

    /// Empty if it passes.
    pub fn failure_words(&self) -> String {
        self.outcome.as_ref().err().map(Failure::to_string).unwrap_or_default()
    }

    /// What the user agrees to by accepting it.
    pub fn as_seen(&self) -> (Case, String) {
        (self.case.clone(), self.failure_words())
    }

    /// The game that was judged, to step through.
    pub fn viewer(&self) -> Result<Viewer, Faults> {
        let (case, rulebook) = (&self.case, self.rulebook.clone()?);
        let journal = if let Check::Replay(replay) = &case.check {
            replay.journal_under(&rulebook)?
        } else {
            let buttons = rulebook.own_buttons()?;
            case.script.check(&buttons)?;
            self.played.clone().unwrap_or_else(|| {
                let mut journal = Journal::new(rulebook, case.setup.clone());
                for entry in case.script.entries(&buttons).flatten() {
                    journal.push(entry);
                }
                journal
            })
        };
        let remark = self
            .outcome
            .as_ref()
            .map_or_else(|failure| Remark::Wrong(failure.to_string()), |()| Remark::Sound);
        Ok(Viewer::new(case.name.clone(), remark, journal)?)
    }
}
