//! What has been changed both here and by another program, side by side.

use eframe::egui::{Button, Label, RichText, TextWrapMode, Ui};
use minoforge_library::{Clash, ClashPlace, Conflict, Whose};

use crate::language::{say, t};
use crate::theme::{self, named};

pub(super) struct Difference {
    pub conflict: Conflict,
    /// One for each clash.
    pub picks: Vec<Whose>,
    /// Whether a save is waiting for the answer.
    pub is_saving: bool,
}

impl Difference {
    pub fn new(conflict: Conflict, is_saving: bool) -> Self {
        Self { picks: vec![Whose::Mine; conflict.clashes.len()], conflict, is_saving }
    }

    /// Answers 0 once `picks` are final, and 1 to cancel.
    pub fn show(&mut self, ui: &mut Ui) -> Option<usize> {
        let path = self.conflict.path.display().to_string();
        ui.label(say!("changes-conflict", path = theme::file_name(&path))).on_hover_text(&path);
        theme::note(
            ui,
            t("Choose a version of each of these. All other changes, yours and theirs, are kept."),
        );
        eframe::egui::ScrollArea::vertical()
            .max_height(ui.ctx().content_rect().height() - 260.0)
            .auto_shrink([false, true])
            .show(ui, |ui| {
                for (clash, pick) in self.conflict.clashes.iter().zip(&mut self.picks) {
                    versions(ui, clash, pick);
                }
            });
        let main = if self.is_saving { t("Merge and save") } else { t("Merge") };
        let whose = match theme::answers(ui, &[main, t("Keep all mine"), t("Take all theirs")], true)? {
            0 => return Some(0),
            1 => Whose::Mine,
            2 => Whose::Theirs,
            _ => return Some(1),
        };
        self.picks.fill(whose);
        Some(0)
    }
}

fn versions(ui: &mut Ui, clash: &Clash, pick: &mut Whose) {
    let place = match &clash.place {
        ClashPlace::Key(key) => key.clone(),
        ClashPlace::Line(line) => say!("clash-line", line = line.to_string()),
    };
    theme::section(ui, &place);
    let text = |version: &str| match version.trim_end() {
        "" => RichText::new(t("(nothing)")).italics(),
        version => RichText::new(version).monospace(),
    };
    ui.columns_const(|[was, mine, theirs]| {
        theme::note(was, t("Before"));
        was.add(Label::new(text(&clash.was).color(theme::DIM)).wrap());
        for (ui, whose, heading, version) in
            [(mine, Whose::Mine, t("Mine"), &clash.mine), (theirs, Whose::Theirs, t("Theirs"), &clash.theirs)]
        {
            theme::note(ui, heading);
            let button = Button::new(text(version)).selected(*pick == whose).wrap_mode(TextWrapMode::Wrap);
            if named(ui.add(button), &format!("{place}, {heading}: {}", version.trim())).clicked() {
                *pick = whose;
            }
        }
    });
}
