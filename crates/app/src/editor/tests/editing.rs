//! One test's text, being edited.

use eframe::egui::{Button, FontId, Id, ScrollArea, TextBuffer, TextEdit, Ui};
use minoforge_rules::Faults;
use minoforge_testing::suite::Case;

use super::list;
use super::orders::{Order, shown};
use super::running::{Results, file_of};
use crate::editor::highlight;
use crate::language::{say, t};
use crate::services::Services;
use crate::theme::{self, named};

pub(super) struct Editing {
    /// The test as it was when this began.
    case: Case,
    text: String,
    /// What the text would add to the file's faults.
    faults: Faults,
}

pub(super) enum Ending {
    Save(Box<Order>),
    Cancel,
}

impl Editing {
    pub fn of(case: &Case) -> Self {
        Self { text: case.text().to_owned(), case: case.clone(), faults: Faults::default() }
    }

    pub fn show(&mut self, ui: &mut Ui, results: &Results, services: &Services) -> Option<Ending> {
        let (name, file) = (&self.case.name, shown(file_of(&self.case)));
        theme::section(ui, &say!("test-in-file", name, file));
        self.text_box(ui);
        let now = results.find(&self.case);
        let has_changed = now.is_some_and(|now| now.case.text() != self.case.text());
        let mut ending = None;
        ui.horizontal(|ui| {
            let can_save = now.is_some() && self.faults.0.is_empty();
            let words = if has_changed { t("Replace it with mine") } else { t("Save the test") };
            if ui.add_enabled_ui(can_save, |ui| theme::primary(ui, words)).inner.clicked() {
                ending =
                    now.map(|now| Ending::Save(Order::Rewrite(now.case.clone(), self.text.clone()).into()));
            }
            if ui.add(Button::new(t("Cancel"))).clicked() {
                ending = Some(Ending::Cancel);
            }
        });
        theme::faults(ui, &self.faults);
        match now {
            None => {
                ui.colored_label(
                    theme::BAD,
                    t("This test is no longer in its file. Copy your text if you need it."),
                );
                theme::faults(ui, &results.faults);
            }
            Some(now) if has_changed => {
                ui.colored_label(theme::ACCENT, t("Another program has changed this test. It now reads:"));
                ui.label(highlight::layout(now.case.text(), false, &[]));
            }
            Some(now) => list::failure(ui, now, services),
        }
        ending
    }

    fn text_box(&mut self, ui: &mut Ui) {
        let offset = self.case.offset();
        let spans: Vec<_> = (self.faults.0.iter().filter_map(|fault| fault.origin.as_ref()))
            .map(|origin| origin.span.start.saturating_sub(offset)..origin.span.end.saturating_sub(offset))
            .collect();
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, width| {
            let mut job = highlight::layout(text.as_str(), false, &spans);
            job.wrap.max_width = width;
            ui.fonts_mut(|fonts| fonts.layout_job(job))
        };
        let edit = TextEdit::multiline(&mut self.text)
            .id(Id::unique("test text"))
            .font(FontId::monospace(13.0))
            .desired_width(f32::INFINITY)
            .desired_rows(6)
            .layouter(&mut layouter);
        let area = ScrollArea::vertical().id_salt("test text").max_height(320.0);
        if area.show(ui, |ui| named(ui.add(edit), "test text")).inner.changed() {
            self.faults = self.case.rewritten(&self.text).err().unwrap_or_default();
        }
    }
}
