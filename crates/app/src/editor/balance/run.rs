//! Playing the planned games in the background, and keeping them for as long as they may serve again.

use std::sync::{Arc, mpsc};
use std::time::Duration;

use eframe::egui::Context;
use minoforge_bot::lab::{Experiment, Played, Results, Verdict};
use minoforge_library::Launch;
use minoforge_rules::{Fault, Faults, Source};
use minoforge_session::Rulebook;

use super::choices::{Against, Plan};
use crate::editor::Document;
use crate::job::{Job, is_between_clicks};
use crate::language::{Language, say, t};
use crate::theme;

/// How often the figures change while games come in.
const REFRESH: Duration = Duration::from_millis(250);
/// How many earlier experiments are kept for their games.
const KEPT: usize = 8;
/// The most values of a sweep.
const MOST_VALUES: usize = 12;

#[derive(Default)]
pub(super) struct Lab {
    /// What is being played: the plan, and the document's revision unless it has a fault. The variants are named in the
    /// language that was then chosen.
    started: Option<(Plan, Option<u64>, Language)>,
    /// The rules of the plan, the baseline first.
    variants: Vec<Variant>,
    run: Option<Run>,
    /// The latest first.
    earlier: Vec<Results>,
}

struct Variant {
    name: String,
    /// What is said if it cannot be played.
    complaint: String,
    rulebook: Result<Arc<Rulebook>, Faults>,
    /// Whether the others are only there to be compared with it.
    is_needed: bool,
}

/// An experiment on those variants that can be played.
pub(super) struct Run {
    pub results: Results,
    /// Of each variant.
    pub names: Vec<String>,
    pub verdicts: Vec<Verdict>,
    /// The setting whose values the variants are, if they are that.
    pub swept: Option<String>,
    /// The job that plays the games, until it has ended. A failure names its variant.
    job: Option<Job<Result<(), (usize, Fault)>>>,
    games: mpsc::Receiver<Played>,
    refreshed: f64,
}

impl Lab {
    pub fn run(&self) -> Option<&Run> {
        self.run.as_ref()
    }

    /// The rules that could not be played, and why.
    pub fn troubles(&self) -> impl Iterator<Item = (&str, &Faults)> {
        self.variants
            .iter()
            .filter_map(|variant| Some((&*variant.complaint, variant.rulebook.as_ref().err()?)))
    }

    /// Starts again if the plan or the rules have changed, and takes in the games that have ended. Both move widgets, so
    /// they wait for a click or a drag to end.
    pub fn follow(&mut self, ctx: &Context, plan: &Plan, document: &Document, language: &Language) {
        if !is_between_clicks(ctx) {
            return;
        }
        let revision = document.faults.0.is_empty().then_some(document.revision);
        if self
            .started
            .as_ref()
            .is_none_or(|started| (&started.0, started.1, &started.2) != (plan, revision, language))
        {
            (self.started, self.variants) =
                (Some((plan.clone(), revision, language.clone())), variants(&plan.against, document));
            self.start(ctx, plan);
        }
        if let Some((failed, fault)) = self.run.as_mut().and_then(|run| run.refresh(ctx)) {
            if let Some(variant) =
                self.variants.iter_mut().filter(|variant| variant.rulebook.is_ok()).nth(failed)
            {
                variant.rulebook = Err(fault.into());
            }
            self.start(ctx, plan);
        }
    }

    fn start(&mut self, ctx: &Context, plan: &Plan) {
        if let Some(mut old) = self.run.take() {
            old.results.extend(old.games.try_iter());
            self.earlier.insert(0, old.results);
            self.earlier.truncate(KEPT);
        }
        let sound = |variant: &Variant| Some((variant.name.clone(), variant.rulebook.clone().ok()?));
        let (names, rulebooks): (Vec<_>, Vec<_>) = self.variants.iter().filter_map(sound).unzip();
        if names.is_empty()
            || self.variants.iter().any(|variant| variant.is_needed && variant.rulebook.is_err())
        {
            return;
        }
        let mut results = Results::new(Experiment {
            seeds: 0..plan.games,
            max_pieces: plan.max_pieces,
            keeps_journals: true,
            ..Experiment::new(rulebooks, plan.panel.clone())
        });
        for earlier in &self.earlier {
            results.adopt(earlier);
        }
        let (agenda, (sender, games)) = (results.agenda(), mpsc::channel());
        let job = (!results.is_complete()).then(|| {
            Job::start(ctx, move |stop| {
                // Nothing listens once the job is dropped.
                let played = agenda.run(stop, &|game| _ = sender.send(game));
                played.map_err(|mishap| (mishap.variant, mishap.error.into_fault()))
            })
        });
        let swept = if let Against::Sweep { key, .. } = &plan.against { Some(key.clone()) } else { None };
        let verdicts = verdicts(&results);
        self.run = Some(Run { results, names, verdicts, swept, job, games, refreshed: ctx.time() });
    }
}

impl Run {
    /// Returns the variant that has failed, if one has, and why.
    fn refresh(&mut self, ctx: &Context) -> Option<(usize, Fault)> {
        let outcome = self.job.as_ref()?.result().cloned();
        if outcome.is_none() {
            ctx.request_repaint_after(REFRESH);
        }
        if outcome.is_some() || ctx.time() - self.refreshed >= REFRESH.as_secs_f64() {
            self.results.extend(self.games.try_iter());
            (self.verdicts, self.refreshed) = (verdicts(&self.results), ctx.time());
        }
        let outcome = outcome?;
        self.job = None;
        outcome.err()
    }
}

fn verdicts(results: &Results) -> Vec<Verdict> {
    (0..results.experiment().variants.len()).map(|variant| results.verdict(variant)).collect()
}

fn variants(against: &Against, document: &Document) -> Vec<Variant> {
    let edited = Variant {
        name: t("Edited").to_owned(),
        complaint: t("Your rules could not be played:").to_owned(),
        rulebook: document.faults.clone().or(document.rulebook.clone()),
        is_needed: true,
    };
    let (library, path) = (document.library(), document.path());
    let (name, complaint, rulebook) = match against {
        _ if edited.rulebook.is_err() => return vec![edited],
        Against::Ruleset(name) if name.is_empty() => return vec![edited],
        Against::Sweep { key, values } => return sweep(key, values, document),
        Against::Saved => (t("Saved"), t("The saved rules could not be played:"), document.saved_rulebook()),
        Against::Parent => {
            let text = document.text().to_owned();
            let own = Source { name: path.display().to_string(), path: Some(path.to_owned()), text };
            (t("Parent"), t("The parent could not be played:"), library.load_parent(&own, document.options()))
        }
        Against::Ruleset(name) => (
            theme::file_name(name),
            t("The other ruleset could not be played:"),
            library.load_alike(name, document.options()),
        ),
    };
    vec![
        Variant { name: name.to_owned(), complaint: complaint.to_owned(), rulebook, is_needed: false },
        edited,
    ]
}

fn sweep(key: &str, values: &str, document: &Document) -> Vec<Variant> {
    let launch = Launch { ruleset: document.path().display().to_string(), ..document.launch() };
    let launches = launch.sweep(key, values).and_then(|launches| match launches.len() {
        0..=MOST_VALUES => Ok(launches),
        _ => Err(Fault::new(say!("balance-too-many", most = MOST_VALUES), "")),
    });
    let variant = |name: String, rulebook| Variant {
        complaint: say!("balance-unplayed", key, value = name.as_str()),
        name,
        rulebook,
        is_needed: false,
    };
    match launches {
        Ok(all) => {
            all.into_iter().map(|(value, launch)| variant(value, document.library().load(&launch))).collect()
        }
        Err(fault) => vec![variant(values.to_owned(), Err(fault.into()))],
    }
}
