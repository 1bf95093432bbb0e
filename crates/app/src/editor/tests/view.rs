//! How the tab is laid out.

use eframe::egui::{
    Align, Button, DragValue, Id, Label, Layout, Panel, RichText, ScrollArea, TextEdit, Ui, UiBuilder,
};

use minoforge_testing::suite::Skipped;

use super::editing::{Editing, Ending};
use super::generating::Generating;
use super::list::Pick;
use super::orders::Order;
use super::running::file_of;
use super::{TestFile, TestsTab, ground, marks};
use crate::editor::practice::Practice;
use crate::editor::{Asks, Document, Jump, Tab};
use crate::job::Job;
use crate::language::{say, t};
use crate::play::{Excerpt, InPlay};
use crate::services::Services;
use crate::theme::{self, named};

impl TestsTab {
    pub(in crate::editor) fn show(
        &mut self,
        ui: &mut Ui,
        document: &Document,
        (play, practice): (InPlay<'_>, &Practice),
        services: &mut Services,
        asks: &mut Asks,
    ) -> Option<Jump> {
        if !document.has_file() {
            theme::note(ui, t("Tests are kept beside a ruleset's file, so save the ruleset first."));
            asks.save |= ui.button(t("Save the ruleset")).clicked();
            return None;
        }
        self.foot(ui, document, services, asks);
        // With an id of its own, so that the widgets keep theirs when the foot comes and goes.
        let ui = &mut ui.new_child(UiBuilder::new().scope_id(Id::unique("tests tab")));
        if let Some(editing) = &mut self.editing {
            let area = ScrollArea::vertical().id_salt("editing a test").auto_shrink(false);
            match area.show(ui, |ui| editing.show(ui, &self.results, services)).inner {
                Some(Ending::Save(order)) if self.orders.is_empty() => self.orders.push_back(*order),
                Some(Ending::Cancel) => self.editing = None,
                _ => {}
            }
            return None;
        }
        let name = TextEdit::singleline(&mut self.name).hint_text(t("A new test's name"));
        named(ui.add(name.desired_width(f32::INFINITY)), "test name");
        ui.add_enabled_ui(self.saving.is_none(), |ui| {
            ui.horizontal_wrapped(|ui| self.save_buttons(ui, document, play, practice));
        });
        ui.separator();
        let has_none = self.has_run && self.results.is_empty();
        if !has_none {
            ui.horizontal(|ui| self.switches(ui, document));
        }
        let area = ScrollArea::vertical().id_salt(("tests", self.shows_coverage)).auto_shrink(false);
        let shown = area.show(ui, |ui| {
            if has_none {
                self.offer(ui, document);
            } else if self.shows_coverage {
                return self.coverage.show(ui, ground(&self.results, self.is_up_to_date(document), document));
            }
            self.tests(ui, document, !has_none, services, asks);
            None
        });
        shown.inner
    }

    /// Has the rows of settings marked. In the Rules tab it explains the marks, at the foot, where it moves no widget.
    pub(in crate::editor) fn mark_settings(
        &mut self,
        ui: &mut Ui,
        document: &Document,
        tab: Tab,
    ) -> Option<Jump> {
        let ground = ground(&self.results, self.is_up_to_date(document), document);
        marks::publish(ui.ctx(), self.coverage.gaps(ground).cloned());
        let status = self.coverage.status(ground).filter(|_| tab == Tab::Rules)?;
        let legend = |ui: &mut Ui| {
            marks::sample(ui);
            ui.link(status).clicked()
        };
        let is_clicked =
            foot_panel("untested settings").show(ui, |ui| ui.horizontal_wrapped(legend).inner).inner;
        self.shows_coverage |= is_clicked;
        is_clicked.then_some(Jump::Tab(Tab::Tests))
    }

    fn save_buttons(&mut self, ui: &mut Ui, document: &Document, play: InPlay<'_>, practice: &Practice) {
        let mut pieces = self.more_pieces + 1;
        let can_cut = play.game().pieces() > 0 && !play.is_going_back;
        if ui.add_enabled(can_cut, Button::new(t("Save the last pieces as a test"))).clicked() {
            let (file, name, excerpt) =
                (TestFile::of(document), self.take_name(), Excerpt::last_pieces(play, pieces));
            self.saving = Some(Job::start(ui.ctx(), move |_| {
                let (scenario, board) = excerpt.scenario()?;
                Ok(file.append(&name, &scenario, &["score", "lines", "board"])?.board == board)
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

    fn switches(&mut self, ui: &mut Ui, document: &Document) {
        ui.selectable_value(&mut self.shows_coverage, false, t("Results"));
        ui.selectable_value(&mut self.shows_coverage, true, t("Untested rules"));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if (ui.add_enabled(self.can_generate(document), Button::new(t("Generate a suite"))))
                .on_hover_text(t("Writes a new file of short games that record what these rules do"))
                .clicked()
            {
                self.generating = Generating::start(ui.ctx(), document);
            }
        });
    }

    fn can_generate(&self, document: &Document) -> bool {
        !self.generating.is_running() && document.faults.0.is_empty()
    }

    fn offer(&mut self, ui: &mut Ui, document: &Document) {
        theme::card().show(ui, |ui| {
            ui.take_available_width();
            ui.label(RichText::new(t("This game has no tests yet")).size(16.0));
            ui.label(t("A test is a short game and how it should end. Tests run after each edit, and tell you what else it changed."));
            let button = ui.add_enabled_ui(self.can_generate(document), |ui| theme::primary(ui, t("Write tests for me")));
            if button.inner.clicked() {
                self.generating = Generating::start(ui.ctx(), document);
            }
            theme::note(ui, t("They record what the rules do now. To write your own, play a few pieces and save them above."));
        });
    }

    fn tests(
        &mut self,
        ui: &mut Ui,
        document: &Document,
        has_any: bool,
        services: &mut Services,
        asks: &mut Asks,
    ) {
        let can_accept = document.faults.0.is_empty();
        if has_any {
            ui.horizontal(|ui| self.summary(ui, can_accept));
        }
        if !self.results.faults.0.is_empty() {
            theme::note(ui, t("Tests near this ruleset could not be run:"));
            theme::faults(ui, &self.results.faults);
        }
        for Skipped { path, reason } in &self.results.skipped {
            let skipped = Skipped { path: path.clone(), reason: t(reason).to_owned() };
            theme::note(ui, say!("test-skipped", file = skipped.to_string()));
        }
        match self.list.show(ui, &self.results, can_accept, services) {
            Some(Pick::Open(verdict)) => {
                if let Some(viewer) = services.attempt(verdict.viewer()) {
                    (asks.viewer, self.opened) = (Some(viewer), Some(verdict.case.clone()));
                }
            }
            Some(Pick::Edit(case)) => self.editing = Some(Editing::of(case)),
            Some(Pick::Order(order)) => self.orders.push_back(*order),
            None => {}
        }
    }

    fn summary(&mut self, ui: &mut Ui, can_accept: bool) {
        let (passed, failed) = (self.results.passing(), self.results.failing());
        let (color, words) = match (self.is_saving(), &self.job) {
            (true, _) => (theme::ACCENT, t("Saving the test…").to_owned()),
            (false, Some(_)) => (theme::ACCENT, t("Running the tests…").to_owned()),
            (false, None) => {
                (if failed > 0 { theme::BAD } else { theme::GOOD }, say!("tests-summary", passed, failed))
            }
        };
        ui.colored_label(color, words);
        let acceptable: Vec<_> =
            self.results.verdicts.iter().filter(|verdict| verdict.can_be_accepted()).collect();
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let count = acceptable.len();
            if count > 1 && ui.add_enabled(can_accept, Button::new(say!("accept-all", count))).clicked() {
                let by_file = acceptable.chunk_by(|a, b| file_of(&a.case) == file_of(&b.case));
                self.orders.extend(
                    by_file.map(|of_file| Order::Accept(of_file.iter().map(|one| one.as_seen()).collect())),
                );
            }
        });
    }

    /// What is being done and what was done last, in view however far the list is scrolled.
    fn foot(&mut self, ui: &mut Ui, document: &Document, services: &mut Services, asks: &mut Asks) {
        if self.receipts.is_empty() && matches!(self.generating, Generating::Idle) {
            return;
        }
        foot_panel("test receipts").show(ui, |ui| {
            if matches!(self.generating, Generating::Idle) {
                self.receipt(ui, document, services, asks);
            } else {
                ScrollArea::vertical()
                    .max_height(200.0)
                    .auto_shrink([false, true])
                    .show(ui, |ui| self.generating.show(ui));
            }
        });
    }

    fn receipt(&mut self, ui: &mut Ui, document: &Document, services: &mut Services, asks: &mut Asks) {
        let Some(receipt) = self.receipts.last() else { return };
        let mut is_over = false;
        let row = |ui: &mut Ui| {
            is_over = named(ui.button("×"), "dismiss the receipt").clicked();
            if let Some(back) = &receipt.back
                && named(ui.button(t("Undo")), "undo the change to the tests").clicked()
            {
                (is_over, self.revision) = (services.attempt(back.take()).is_some(), None);
            }
            ui.with_layout(Layout::top_down(Align::Min), |ui| ui.add(Label::new(&receipt.words).wrap()));
        };
        ui.horizontal_top(|ui| ui.with_layout(Layout::right_to_left(Align::Min), row));
        if receipt.records_the_rules && document.is_dirty() {
            let warning = t(
                "The tests are saved, but the rules are not. If you discard your edits, these tests may fail.",
            );
            ui.add(Label::new(RichText::new(warning).small().color(theme::ACCENT)).wrap());
            asks.save |= ui.button(t("Save the ruleset")).clicked();
        }
        if is_over {
            self.receipts.pop();
        }
    }
}

fn foot_panel(name: &'static str) -> Panel {
    Panel::bottom(name).resizable(false).frame(theme::card()).show_separator_line(false)
}
