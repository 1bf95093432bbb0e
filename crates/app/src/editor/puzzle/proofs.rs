//! Whether each stage can be solved, found in the background and again after each edit.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use eframe::egui::{Color32, Context, RichText, Ui};
use minoforge_bot::solver::{Doubt, Finding, Objective, Puzzle, Solution, Watch};
use minoforge_engine::Setup;
use minoforge_library::{Document, Stages, record_key};
use minoforge_rules::Faults;
use minoforge_session::Rulebook;

use crate::job::Job;
use crate::language::{say, t};
use crate::play::{doubt_in_words, out_of_reach};
use crate::theme;

/// How long the stage in force is searched, and each of the others.
const PATIENCE: Duration = Duration::from_secs(20);
const PATIENCE_WITH_OTHERS: Duration = Duration::from_secs(3);
/// How many proofs are remembered, for undo and for stages that an edit does not reach.
const REMEMBERED: usize = 600;

#[derive(Clone)]
enum Verdict {
    Solved(Arc<Solution>),
    Unsolvable,
    /// With the time that was allowed.
    OutOfTime(Duration),
    Unknown(Doubt),
    Faulty(Faults),
}

#[derive(Clone)]
struct Proof {
    verdict: Verdict,
    objective_is_a_perfect_clear: bool,
    /// Whether another seed begins otherwise.
    is_by_chance: bool,
}

/// What the jobs and the window share.
#[derive(Default)]
struct Known {
    /// By the digest of the rules.
    proofs: BTreeMap<String, Proof>,
    /// By stage, with the document's revision.
    listed: BTreeMap<String, (u64, Proof)>,
}

#[derive(Clone, Default)]
struct Shared(Arc<Mutex<Known>>);

#[derive(Default)]
pub(super) struct Proofs {
    known: Shared,
    /// The revision that the jobs are for.
    revision: Option<u64>,
    current: Option<Current>,
    others: Option<Job<()>>,
}

enum Current {
    Known(Proof),
    Sought(Job<Proof>),
}

impl From<Verdict> for Proof {
    fn from(verdict: Verdict) -> Self {
        Self { verdict, objective_is_a_perfect_clear: false, is_by_chance: false }
    }
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Known> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// What is known of these rules, unless more time might tell more.
    fn recall(&self, rulebook: &Rulebook, patience: Duration) -> Option<Proof> {
        let key = record_key(rulebook);
        let known = self.lock().proofs.get(&key).cloned();
        known.filter(|proof| !matches!(proof.verdict, Verdict::OutOfTime(had) if had < patience))
    }

    fn prove(&self, rulebook: &Arc<Rulebook>, patience: Duration, stop: &AtomicBool) -> Proof {
        let objective = Objective::of(rulebook);
        let objective_is_a_perfect_clear = matches!(objective, Objective::PerfectClear { .. });
        let watch = Watch::new(stop, Some(patience));
        let verdict = match Puzzle::new(rulebook.clone(), Setup::default(), objective).solve(&watch) {
            Ok(Finding::Solved(solution)) => Verdict::Solved(solution.into()),
            Ok(Finding::Unsolvable) => Verdict::Unsolvable,
            Ok(Finding::Unknown(Doubt::OutOfTime)) => Verdict::OutOfTime(patience),
            Ok(Finding::Unknown(Doubt::Stopped)) => Verdict::OutOfTime(Duration::ZERO),
            Ok(Finding::Unknown(doubt)) => Verdict::Unknown(doubt),
            Err(fault) => Verdict::Faulty(fault.into()),
        };
        let proof =
            Proof { verdict, objective_is_a_perfect_clear, is_by_chance: Puzzle::begins_by_chance(rulebook) };
        // A fault names its line, which may move while the rules stay the same.
        if !stop.load(Ordering::Relaxed) && !matches!(proof.verdict, Verdict::Faulty(_)) {
            let (key, mut known) = (record_key(rulebook), self.lock());
            if known.proofs.len() >= REMEMBERED {
                known.proofs.clear();
            }
            known.proofs.insert(key, proof.clone());
        }
        proof
    }

    /// Lists first what is known already, and then searches the rest.
    fn prove_all(&self, stages: &Stages, but: Option<&str>, revision: u64, stop: &AtomicBool, ctx: &Context) {
        let goes_on = || !stop.load(Ordering::Relaxed);
        let list = |name: &String, proof: Proof| {
            if goes_on() {
                self.lock().listed.insert(name.clone(), (revision, proof));
                ctx.request_repaint();
            }
        };
        let mut unknown = Vec::new();
        for name in stages.names().iter().filter(|name| Some(name.as_str()) != but).take_while(|_| goes_on())
        {
            match stages.rulebook(name) {
                Err(faults) => list(name, Verdict::Faulty(faults).into()),
                Ok(rulebook) => match self.recall(&rulebook, PATIENCE_WITH_OTHERS) {
                    Some(proof) => list(name, proof),
                    None => {
                        self.lock().listed.remove(name);
                        unknown.push((name, rulebook));
                    }
                },
            }
        }
        for (name, rulebook) in unknown.into_iter().take_while(|_| goes_on()) {
            list(name, self.prove(&rulebook, PATIENCE_WITH_OTHERS, stop));
        }
    }
}

impl Proofs {
    pub fn rest(&mut self) {
        (self.revision, self.current, self.others) = (None, None, None);
    }

    /// Starts again if the rules have changed. Dropping a job stops it.
    pub fn follow(&mut self, ctx: &Context, document: &Document) {
        if !document.faults.0.is_empty() || !super::is_puzzle(document) {
            self.current = None;
            return;
        }
        let revision = document.revision;
        if self.revision.replace(revision) == Some(revision) {
            return;
        }
        self.seek(ctx, document, PATIENCE);
        let (known, stages, repainted) = (self.known.clone(), document.stages(), ctx.clone());
        let but = document.stage().map(str::to_owned);
        self.others = (stages.names().len() > 1).then(|| {
            Job::start(ctx, move |stop| known.prove_all(&stages, but.as_deref(), revision, stop, &repainted))
        });
        ctx.request_repaint();
    }

    fn seek(&mut self, ctx: &Context, document: &Document, patience: Duration) {
        let (known, rulebook) = (self.known.clone(), document.rulebook.clone());
        self.current = Some(match known.recall(&rulebook, patience) {
            Some(proof) => Current::Known(proof),
            None => Current::Sought(Job::start(ctx, move |stop| known.prove(&rulebook, patience, stop))),
        });
    }

    fn proof(&self) -> Option<&Proof> {
        match self.current.as_ref()? {
            Current::Known(proof) => Some(proof),
            Current::Sought(job) => job.result(),
        }
    }

    pub fn solution(&self) -> Option<Arc<Solution>> {
        if let Verdict::Solved(solution) = &self.proof()?.verdict { Some(solution.clone()) } else { None }
    }

    /// A stage's verdict in a word or two. One from before the last edit is dim until it has been looked at again.
    pub fn in_brief(&self, name: &str, document: &Document) -> (String, Color32) {
        let listed = if document.stage() != Some(name) {
            self.known.lock().listed.get(name).cloned()
        } else if document.faults.0.is_empty() {
            self.proof().cloned().zip(self.revision).map(|(proof, revision)| (revision, proof))
        } else {
            Some((document.revision, Verdict::Faulty(Faults::default()).into()))
        };
        let Some((revision, proof)) = listed else { return ("…".to_owned(), theme::DIM) };
        let (text, color) = match proof.verdict {
            Verdict::Solved(solution) => (say!("solved-with", pieces = solution.steps.len()), theme::GOOD),
            Verdict::Unsolvable => (t("No solution").to_owned(), theme::BAD),
            Verdict::OutOfTime(_) | Verdict::Unknown(_) => (t("Unknown").to_owned(), theme::COOL),
            Verdict::Faulty(_) => (t("Faulty").to_owned(), theme::BAD),
        };
        (text, if revision == document.revision { color } else { theme::DIM })
    }

    /// Shows the verdict on the stage in force, in full.
    pub fn verdict(&mut self, ui: &mut Ui, document: &Document) {
        let heading =
            |ui: &mut Ui, text: &str, color| _ = ui.label(RichText::new(text).size(19.0).color(color));
        if !document.faults.0.is_empty() {
            heading(ui, t("Faulty"), theme::BAD);
            return theme::faults(ui, &document.faults);
        }
        let Some(proof) = self.proof().cloned() else {
            return heading(ui, t("Looking for a solution…"), theme::DIM);
        };
        match &proof.verdict {
            Verdict::Solved(solution) => {
                let pieces = solution.steps.len();
                if solution.is_shortest {
                    heading(ui, &say!("solvable-in", pieces), theme::GOOD);
                } else {
                    heading(ui, t("Solvable"), theme::GOOD);
                    theme::note(ui, say!("solution-may-be-long", pieces));
                }
                if solution.outruns_gravity {
                    ui.colored_label(theme::BAD, out_of_reach());
                }
            }
            Verdict::Unsolvable => heading(ui, t("No solution"), theme::BAD),
            Verdict::Unknown(doubt) => _ = ui.colored_label(theme::COOL, doubt_in_words(doubt)),
            Verdict::OutOfTime(_) => {
                ui.colored_label(theme::COOL, doubt_in_words(&Doubt::OutOfTime));
                if ui.button(t("Search for as long as it takes")).clicked() {
                    self.seek(ui.ctx(), document, Duration::MAX);
                }
            }
            Verdict::Faulty(faults) => {
                heading(ui, t("The search ran into a fault"), theme::BAD);
                theme::faults(ui, faults);
            }
        }
        if proof.objective_is_a_perfect_clear {
            theme::note(ui, t("Nothing wins this game, so the search was for a perfect clear."));
        }
        if proof.is_by_chance {
            theme::note(
                ui,
                t("It begins differently each time, and this is the verdict on one of its deals."),
            );
        }
    }
}
