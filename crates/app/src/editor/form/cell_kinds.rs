//! The kinds of cell under `[cells]`: adding them, and a card for each.

use eframe::egui::collapsing_header::CollapsingState;
use eframe::egui::{Id, RichText, Ui};
use minoforge_rules::schema::Field;
use minoforge_rules::{Node, Picture, dotted};

use super::Form;
use crate::editor::swatches;
use crate::language::{say, t, title};
use crate::theme::{self, named};

fn card_of(ui: &Ui, key: &str) -> CollapsingState {
    CollapsingState::load_with_default_open(ui.ctx(), Id::unique(("kind of cell", key)), false)
}

impl Form<'_> {
    fn declare_cell(&mut self, ui: &Ui, letter: char) {
        let key = letter.to_string();
        self.document.set(&["cells", &key], toml::Table::new());
        let mut card = card_of(ui, &key);
        card.set_open(true);
        card.store(ui.ctx());
    }

    /// Adds a kind under a letter that nothing has yet.
    pub(super) fn new_cell_kind(&mut self, ui: &mut Ui) {
        let rulebook = self.document.rulebook.clone();
        let taken = swatches::of_boards(&rulebook);
        let is_free = |letter: &char| {
            rulebook.rules.cell_kinds().get(*letter).is_none()
                && !taken.contains(letter)
                && self.document.value(&["cells", &letter.to_string()]).is_none()
        };
        let free = ('A'..='Z').chain('a'..='z').find(is_free);
        if named(ui.button(t("Add a new kind")), "cells").clicked()
            && let Some(letter) = free
        {
            self.declare_cell(ui, letter);
        }
    }

    pub(super) fn cell_kinds(&mut self, ui: &mut Ui, fields: &[Field]) {
        let rulebook = self.document.rulebook.clone();
        let palette = self.palette(&rulebook);
        let face = |letter| swatches::captioned(palette, letter);
        let declared = self.document.value(&["cells"]).into_iter().flat_map(Node::entries);
        let keys: Vec<String> = declared.map(|entry| entry.0.clone()).collect();

        let mut offered = [vec![Picture::GREY], swatches::colors(palette.rules)].concat();
        offered.retain(|letter| !keys.contains(&letter.to_string()));
        let lead = ("add cells", t("Or change"));
        if let Some(index) = swatches::row(ui, lead, palette.rules, &offered, None, &face) {
            self.declare_cell(ui, offered[index]);
        }
        for key in &keys {
            let (path, mut removed, mut toggled) = (["cells", key.as_str()], false, false);
            theme::card().inner_margin(6).show(ui, |ui| {
                ui.set_width(ui.available_width());
                let mut header = card_of(ui, key).show_header(ui, |ui| {
                    let letter = key.chars().next().unwrap_or(Picture::GREY);
                    toggled =
                        swatches::swatch(ui, &dotted(&path), palette.rules, face(letter), false).clicked();
                    ui.monospace(key);
                    removed = named(ui.small_button("×"), &format!("remove {}", dotted(&path))).clicked();
                    ui.label(RichText::new(self.summary(key)).small().color(theme::DIM));
                });
                if toggled {
                    header.toggle();
                }
                header.body_unindented(|ui| self.fields(ui, &path, &fields.iter().collect::<Vec<_>>()));
            });
            if removed {
                self.document.remove(&path);
            }
        }
    }

    fn summary(&self, key: &str) -> String {
        let like = self.document.value(&["cells", key, "like"]).and_then(Node::text);
        let traits = self.document.texts_at(&["cells", key, "is"]);
        let words = like.map(|letter| say!("cell-like", letter)).into_iter();
        words.chain(traits.iter().map(|word| title(word))).collect::<Vec<_>>().join(" · ")
    }
}
