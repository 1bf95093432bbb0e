//! The Tests tab: this ruleset's tests, run again after each edit, and new ones made from play.

mod running;
mod saving;

use eframe::egui::{Button, Context, DragValue, Label, RichText, TextEdit, Ui};
use minoforge_rules::{Fault, Faults};
use minoforge_testing::suite::Case;
pub use running::test_folders;
pub(super) use saving::TestFile;

use self::running::{Results, Verdict};
use super::practice::Practice;
use super::{Asks, Document};
use crate::job::Job;
use crate::language::{say, t};
use crate::play::{Excerpt, InPlay};
use crate::replays::{Remark, Viewer};
use crate::services::Services;
use crate::theme::{self, named};

/// How many tests are listed at a time.
const PAGE: usize = 100;

#[derive(Default)]
pub(super) struct TestsTab {
    /// The run in progress.
    job: Option<Job<Results>>,
    /// The revision that the latest run was started for.
    revision: Option<u64>,
    results: Results,
    /// The test that was last opened in the viewer.
    opened: Option<Case>,
    /// The test being saved. It tells whether the test ends as the player's game did.
    saving: Option<Job<Result<bool, Faults>>>,
    name: String,
    /// How many pieces beyond the last a saved test has.
    more_pieces: i64,
    /// How many pages beyond the first are listed.
    more_pages: usize,
}

impl TestsTab {
    /// Collects finished work, and runs the tests again if the rules have changed. The viewer follows the list.
    pub fn follow(
        &mut self,
        ctx: &Context,
        document: &Document,
        is_listed: bool,
        viewer: &mut Option<Viewer>,
        services: &mut Services,
    ) {
        if let Some(saved) = self.saving.as_ref().and_then(Job::result).cloned() {
            (self.saving, self.revision) = (None, None);
            if services.attempt(saved) == Some(false) {
                services.tell(Fault::new(
                    t("The test is saved, but it does not end on the board that your game did."),
                    t("A test starts from a bare position, without what mods, garbage and earlier rules had built up."),
                ));
            }
        }
        let finished = self
            .job
            .as_ref()
            .and_then(|job| if is_listed { job.result_between_clicks(ctx) } else { job.result() });
        if let Some(results) = finished.cloned() {
            (self.results, self.job) = (results, None);
            *viewer = viewer.take().and_then(|old| self.reopen(old));
        }
        if self.job.is_none()
            && document.has_file()
            && self.revision.replace(document.revision) != Some(document.revision)
        {
            let (path, library) = (document.path().to_owned(), document.library().clone());
            self.job = Some(Job::start(ctx, move |stop| running::run(&path, &library, stop)));
            if let Some(viewer) = viewer {
                viewer.remark = Remark::Retesting;
            }
        }
    }

    /// The same test as it was last judged, unless it is gone.
    fn reopen(&self, mut old: Viewer) -> Option<Viewer> {
        let opened = self.opened.as_ref()?;
        let namesakes = self.results.verdicts.iter().filter(|verdict| {
            verdict.case.name == opened.name && verdict.case.origin.source.path == opened.origin.source.path
        });
        let verdict = namesakes
            .min_by_key(|verdict| verdict.case.origin.span.start.abs_diff(opened.origin.span.start))?;
        Some(match verdict.viewer() {
            Ok(viewer) => viewer.in_place_of(&old),
            Err(faults) => {
                old.remark = Remark::Wrong(format!(
                    "{}\n{faults}",
                    t("The test cannot start, so this is its last game.")
                ));
                old
            }
        })
    }

    pub fn is_saving(&self) -> bool {
        self.saving.is_some()
    }

    pub fn failing(&self) -> usize {
        self.results.verdicts.iter().filter(|verdict| verdict.outcome.is_err()).count()
            + self.results.faults.0.len()
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        document: &Document,
        (play, practice): (InPlay<'_>, &Practice),
        services: &mut Services,
        asks: &mut Asks,
    ) {
        if !document.has_file() {
            theme::note(ui, t("Tests are kept beside a ruleset's file, so save the ruleset first."));
            asks.save |= ui.button(t("Save the ruleset")).clicked();
            return;
        }
        let name = TextEdit::singleline(&mut self.name).hint_text(t("A new test's name"));
        named(ui.add(name.desired_width(f32::INFINITY)), "test name");
        ui.add_enabled_ui(self.saving.is_none(), |ui| {
            ui.horizontal_wrapped(|ui| self.save_buttons(ui, document, play, practice));
        });
        ui.separator();
        self.summary(ui);
        self.list(ui, services, asks);
    }

    fn save_buttons(&mut self, ui: &mut Ui, document: &Document, play: InPlay<'_>, practice: &Practice) {
        let mut pieces = self.more_pieces + 1;
        let can_cut = play.game().pieces() > 0 && !play.is_going_back;
        if ui.add_enabled(can_cut, Button::new(t("Save the last pieces as a test"))).clicked() {
            let (file, name, excerpt) =
                (TestFile::of(document), self.take_name(), Excerpt::last_pieces(play, pieces));
            self.saving = Some(Job::start(ui.ctx(), move |_| {
                let (scenario, board) = excerpt.scenario()?;
                Ok(file.append(&name, &scenario, &["score", "lines", "board"])? == board)
            }));
        }
        ui.add(DragValue::new(&mut pieces).range(1..=20).speed(0.1));
        self.more_pieces = pieces - 1;
        let turn = practice.scenario();
        if ui.add_enabled(turn.is_some(), Button::new(t("Save the practice board's turn"))).clicked()
            && let Some(scenario) = turn
        {
            let (file, name) = (TestFile::of(document), self.take_name());
            self.saving =
                Some(Job::start(ui.ctx(), move |_| file.append(&name, &scenario, &["piece"]).map(|_| true)));
        }
    }

    fn take_name(&mut self) -> String {
        Some(std::mem::take(&mut self.name))
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| say!("test-name", number = self.results.verdicts.len() + 1))
    }

    fn summary(&self, ui: &mut Ui) {
        let passed = self.results.verdicts.iter().filter(|verdict| verdict.outcome.is_ok()).count();
        let failed = self.failing();
        match (&self.saving, &self.job) {
            (Some(_), _) => ui.colored_label(theme::ACCENT, t("Saving the test…")),
            (None, Some(_)) => ui.colored_label(theme::ACCENT, t("Running the tests…")),
            (None, None) => ui.colored_label(
                if failed > 0 { theme::BAD } else { theme::GOOD },
                say!("tests-summary", passed, failed),
            ),
        };
        if !self.results.faults.0.is_empty() {
            theme::note(ui, t("Tests near this ruleset could not be run:"));
            theme::faults(ui, &self.results.faults);
        }
        for skipped in &self.results.skipped {
            theme::note(ui, say!("test-skipped", file = skipped.to_string()));
        }
    }

    fn list(&mut self, ui: &mut Ui, services: &mut Services, asks: &mut Asks) {
        let mut verdicts: Vec<&Verdict> = self.results.verdicts.iter().collect();
        verdicts.sort_by_key(|verdict| verdict.outcome.is_ok());
        let listed = (self.more_pages + 1) * PAGE;
        for verdict in verdicts.iter().take(listed) {
            let (mark, color) =
                if verdict.outcome.is_ok() { ("✓", theme::DIM) } else { ("×", theme::BAD) };
            let name = &verdict.case.name;
            let button = Button::new(RichText::new(format!("{mark} {name}")).color(color));
            if named(ui.add(button.frame_when_inactive(false).truncate()), &format!("open {name}"))
                .on_hover_text(t("Click to step through it on the board"))
                .clicked()
                && let Some(viewer) = services.attempt(verdict.viewer())
            {
                (asks.viewer, self.opened) = (Some(viewer), Some(verdict.case.clone()));
            }
            for note in &verdict.notes {
                theme::note(ui, note);
            }
            if let Err(failure) = &verdict.outcome {
                ui.add(Label::new(RichText::new(failure.to_string()).monospace().small()).wrap());
            }
        }
        if verdicts.len() > listed && ui.button(say!("and-more", count = verdicts.len() - listed)).clicked() {
            self.more_pages += 1;
        }
    }
}
