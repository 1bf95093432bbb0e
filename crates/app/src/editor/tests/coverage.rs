//! Which rules no test covers, as `minoforge test --mutate` finds them.

use std::sync::Arc;

use eframe::egui::{CollapsingHeader, Context, RichText, Ui};
use minoforge_library::Library;
use minoforge_rules::schema::{self, Kind};
use minoforge_rules::{Origin, dotted, edit, printable};
use minoforge_testing::search::{self, Mutant, MutationReport, SearchError};
use minoforge_testing::suite::Suite;

use super::comparison;
use super::running::Results;
use super::search::Search;
use crate::editor::form::names;
use crate::editor::{Jump, Tab};
use crate::language::{say, t};
use crate::play::Link;
use crate::theme::{self, named};

/// How many of one setting's changes are spelled out.
const SPELLED: usize = 4;

type Found = Result<Arc<Gaps>, SearchError>;

/// Once it is switched on, it is worked out again whenever the rules or the tests change.
#[derive(Default)]
pub(super) struct Coverage {
    is_on: bool,
    /// With the [`Results::digest`] that it is for.
    latest: Option<(u64, Work)>,
}

enum Work {
    Running(Search<Found>),
    Done(Found),
}

/// A report, with its misses gathered by setting.
pub(super) struct Gaps {
    report: MutationReport,
    pub settings: Vec<(String, Vec<Mutant>)>,
}

/// Whether the tests' results allow a search.
#[derive(Clone, Copy)]
pub(super) enum Ground<'a> {
    /// They are being run again.
    Unknown,
    /// There are none, or they or the rules have a fault.
    Unfit,
    Passing(&'a Results),
}

impl Coverage {
    pub fn follow(&mut self, ctx: &Context, ground: Ground<'_>, library: &Library) {
        match ground {
            // Often nothing has changed, as when the window gains the focus, so a search goes on meanwhile.
            Ground::Unknown => {}
            Ground::Passing(results) if self.is_on => {
                if self.latest.as_ref().is_none_or(|latest| latest.0 != results.digest) {
                    let cases = results.verdicts.iter().map(|verdict| verdict.case.clone()).collect();
                    let (suite, library) = (Suite { cases, ..Suite::default() }, library.clone());
                    let search = Search::start(ctx, move |progress| {
                        search::mutate_watched(&suite, &library, progress)
                            .map(|report| Gaps::of(report).into())
                    });
                    self.latest = Some((results.digest, Work::Running(search)));
                }
            }
            Ground::Passing(_) | Ground::Unfit => self.latest = None,
        }
        if let Some((_, work)) = &mut self.latest
            && let Work::Running(search) = work
            && let Some(found) = search.job.result_between_clicks(ctx)
        {
            *work = Work::Done(found.clone());
        }
    }

    /// Only what is about these very rules and tests.
    fn work(&self, ground: Ground<'_>) -> Option<&Work> {
        let (digest, work) = self.latest.as_ref()?;
        matches!(ground, Ground::Passing(results) if results.digest == *digest).then_some(work)
    }

    pub fn gaps(&self, ground: Ground<'_>) -> Option<&Arc<Gaps>> {
        if let Work::Done(found) = self.work(ground)? { found.as_ref().ok() } else { None }
    }

    /// What there is to say beside the settings, while it is switched on.
    pub fn status(&self, ground: Ground<'_>) -> Option<String> {
        self.is_on.then(|| match (ground, self.work(ground)) {
            (Ground::Unfit, _) => t("What the tests cover is not known until they pass.").to_owned(),
            (_, Some(Work::Done(Err(_)))) => {
                t("What the tests cover could not be found. See why.").to_owned()
            }
            (_, Some(Work::Done(Ok(gaps)))) => say!("settings-untested", count = gaps.settings.len()),
            _ => t("Finding the rules that no test covers…").to_owned(),
        })
    }

    pub fn show(&mut self, ui: &mut Ui, ground: Ground<'_>) -> Option<Jump> {
        if !self.is_on {
            theme::note(
                ui,
                t(
                    "Each value of the rules is changed a little, and the tests are run under it. A change that alters play and fails no test is a gap. Lua code is not changed.",
                ),
            );
            self.is_on = theme::primary(ui, t("Find the rules that no test covers")).clicked();
            return None;
        }
        let mut jump = None;
        let stops = if let Some(Work::Running(search)) = self.work(ground) {
            search.show(ui, "finding gaps", t("Finding the rules that no test covers…"))
        } else {
            let row = ui.horizontal(|ui| {
                let stops = named(ui.button(t("Switch off")), "stop finding gaps").clicked();
                theme::note(
                    ui,
                    t("This is worked out again after each edit, and marked beside the settings."),
                );
                stops
            });
            row.inner
        };
        match (ground, self.work(ground)) {
            (Ground::Unfit, _) => {
                ui.colored_label(theme::ACCENT, t("What the tests cover is not known until they pass."));
            }
            (_, Some(Work::Done(Ok(gaps)))) => jump = gaps.show(ui),
            (_, Some(Work::Done(Err(error)))) => comparison::words(ui, &error.to_string()),
            _ => {}
        }
        if stops {
            *self = Self::default();
        }
        jump
    }
}

impl Gaps {
    fn of(report: MutationReport) -> Self {
        let mut settings: Vec<(String, Vec<Mutant>)> = Vec::new();
        for mutant in &report.missed {
            let key = mutant.setting();
            match settings.iter_mut().find(|known| known.0 == key) {
                Some((_, changes)) => changes.push(mutant.clone()),
                None => settings.push((key, vec![mutant.clone()])),
            }
        }
        Self { report, settings }
    }

    fn show(&self, ui: &mut Ui) -> Option<Jump> {
        let MutationReport { caught, missed, harmless, untried } = &self.report;
        match (*caught, caught + missed.len()) {
            (_, 0) => ui.label(t("No change that alters play was found, so there is nothing to notice.")),
            (caught, all) => {
                let color = if caught == all { theme::GOOD } else { theme::ACCENT };
                ui.colored_label(color, say!("tests-notice", caught, all))
            }
        };
        let mut jump = None;
        if !missed.is_empty() {
            theme::section(ui, t("No test notices these changes"));
        }
        for (key, changes) in &self.settings {
            if named(ui.link(label(&changes[0])), &format!("go to {key}"))
                .on_hover_text(printable(key))
                .clicked()
            {
                jump = Some(way_to(&changes[0].path));
            }
            ui.indent(key, |ui| spell_out(ui, &changes.iter().collect::<Vec<_>>()));
        }
        ui.add_space(6.0);
        let harmless = harmless.iter().map(|one| format!("{}: {}", label(one), change(one)));
        folded(ui, "harmless", say!("changes-without-effect", count = harmless.len()), harmless);
        let untried =
            untried.iter().map(|one| format!("{}  ({})", printable(&one.reason), place(&one.origin)));
        folded(ui, "untried", say!("values-not-tried", count = untried.len()), untried);
        jump
    }
}

fn folded(ui: &mut Ui, name: &str, heading: String, lines: impl ExactSizeIterator<Item = String>) {
    if lines.len() > 0 {
        CollapsingHeader::new(RichText::new(heading).color(theme::DIM)).id_salt(name).show(ui, |ui| {
            theme::note(ui, lines.collect::<Vec<_>>().join("\n"));
        });
    }
}

/// The first few, and the rest to those who point at their number.
pub(super) fn spell_out(ui: &mut Ui, changes: &[&Mutant]) {
    let (first, rest) = changes.split_at(changes.len().min(SPELLED));
    for one in first {
        theme::note(ui, change(one));
    }
    if !rest.is_empty() {
        theme::note(ui, say!("and-more", count = rest.len())).on_hover_ui(|ui| {
            theme::note(ui, rest.iter().map(|one| change(one)).collect::<Vec<_>>().join("\n"));
        });
    }
}

fn label(mutant: &Mutant) -> String {
    printable(&names::full_label(&mutant.setting_path().iter().map(String::as_str).collect::<Vec<_>>()))
}

fn change(mutant: &Mutant) -> String {
    let [from, to] = [&mutant.from, &mutant.to].map(|value| printable(&edit::spell(value)));
    format!("{from} → {to}  ({})", place(&mutant.origin))
}

fn place(origin: &Origin) -> String {
    format!("{}:{}", theme::file_name(&origin.source.name), origin.line())
}

/// Where the value at this path is edited.
fn way_to(path: &[String]) -> Jump {
    match path[0].as_str() {
        "pieces" if path.get(2).is_some_and(|key| key == "kicks") => Jump::Tab(Tab::Kicks),
        "pieces" => Jump::Tab(Tab::Pieces),
        "kicks" => Jump::Tab(Tab::Kicks),
        "params" => Jump::Tab(Tab::Mods),
        key => {
            let depth = if matches!(schema::root().get(key), Some(Kind::Section(_))) { 2 } else { 1 };
            Jump::Link(Link::Setting(dotted(&path[..depth.min(path.len())])))
        }
    }
}
