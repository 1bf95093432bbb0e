//! The dialog that takes a game from a pasted line.

use std::path::PathBuf;

use eframe::egui::{Context, Label, RichText, ScrollArea, TextEdit, TextStyle, Ui};
use minoforge_library::files::FileKind;
use minoforge_library::{Library, Pack};
use minoforge_rules::{Fault, Faults};

use crate::language::t;
use crate::theme::{self, named};

pub(super) struct Taking {
    text: String,
    /// What the text holds, unless it is blank.
    game: Option<Result<Pasted, Faults>>,
}

struct Pasted {
    pack: Pack,
    name: String,
    description: String,
}

impl Pasted {
    fn of(pack: Pack) -> Self {
        let name = pack.says("name").unwrap_or_else(|| FileKind::bare(pack.ruleset()).to_owned());
        Self { name, description: pack.says("description").unwrap_or_default(), pack }
    }
}

impl Taking {
    pub fn of(text: String) -> Self {
        let missing = || {
            Err(Fault::new(t("There is no game in this text."), t("A game's line begins with minoforge:1/")))
        };
        let read = || Pack::from_line(&text).unwrap_or_else(missing).map(Pasted::of).map_err(Faults::from);
        Self { game: (!text.trim().is_empty()).then(read), text }
    }

    /// Returns the new ruleset if the game has been copied, and whether the dialog has been closed.
    pub fn show(&mut self, ctx: &Context, library: &Library) -> (Option<PathBuf>, bool) {
        let ((take, cancel), dismissed) = theme::dialog(ctx, t("Paste a game"), 520.0, |ui| {
            theme::dialog_body(ui, |ui| self.body(ui));
            ui.add_space(8.0);
            ui.horizontal(|ui| {
                let take = ui.add_enabled_ui(matches!(self.game, Some(Ok(_))), |ui| {
                    theme::primary(ui, t("Copy to my games"))
                });
                (take.inner.clicked(), ui.button(t("Cancel")).clicked())
            })
            .inner
        });
        let Some(Ok(game)) = self.game.as_ref().filter(|_| take) else { return (None, cancel || dismissed) };
        (library.adopt(&game.pack).map_err(|faults| self.game = Some(Err(faults))).ok(), false)
    }

    fn body(&mut self, ui: &mut Ui) {
        let field = TextEdit::multiline(&mut self.text)
            .hint_text(t("Paste the line that your friend has sent."))
            .font(TextStyle::Small)
            .desired_rows(3)
            .desired_width(f32::INFINITY);
        let field = ScrollArea::vertical()
            .id_salt("line")
            .max_height(64.0)
            .show(ui, |ui| named(ui.add(field), "pasted line"))
            .inner;
        if ui.memory(|memory| memory.focused().is_none()) && !field.lost_focus() {
            field.request_focus();
        }
        if field.changed() {
            *self = Self::of(std::mem::take(&mut self.text));
        }
        match &self.game {
            None => {}
            Some(Err(faults)) => theme::faults(ui, faults),
            Some(Ok(game)) => {
                ui.add(Label::new(RichText::new(t(&game.name)).size(20.0).color(theme::ACCENT)).truncate());
                if !game.description.is_empty() {
                    ui.label(t(&game.description));
                }
                super::contents(ui, &game.pack, &[]);
            }
        }
    }
}
