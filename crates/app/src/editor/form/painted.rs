//! Settings that are edited as coloured cells: letters, boards, and places on the field.

use std::str::FromStr;

use eframe::egui::{CollapsingHeader, RichText, Ui};
use minoforge_rules::{Color, Node, Picture, dotted};
use toml::Value;

use super::Form;
use crate::draw::{Face, PaintGrid};
use crate::editor::swatches;
use crate::language::t;
use crate::theme::{self, named};

/// Characters that the window's fonts have.
const GLYPHS: [char; 14] = ['★', '●', '■', '♥', '♦', '♣', '♠', '☣', '☠', '⚡', '☀', '×', '!', '?'];

fn letters_in(node: &Node) -> Vec<char> {
    let all = node.items().iter().filter_map(Node::text).flat_map(str::chars);
    all.filter(|&letter| !letter.is_whitespace() && letter != ',').collect()
}

fn places_in(node: &Node) -> Vec<(i32, i32)> {
    let whole = |node: &Node, index: &str| Some(node.get(index)?.number()?.floor() as i32);
    let place = |node: &Node| whole(node, "0").zip(whole(node, "1"));
    // One place may stand alone.
    place(node).into_iter().chain(node.items().iter().filter_map(place)).collect()
}

fn paint_it<R>(ui: &mut Ui, name: &str, heading: &str, body: impl FnOnce(&mut Ui) -> Option<R>) -> Option<R> {
    let shown = CollapsingHeader::new(RichText::new(heading).small()).id_salt(name).show(ui, body);
    named(shown.header_response, &format!("unfold {name}"));
    shown.body_returned?
}

impl Form<'_> {
    /// The letters that a setting has. A click takes one away.
    pub(super) fn letters(&mut self, ui: &mut Ui, path: &[&str]) {
        let (rulebook, key) = (self.document.rulebook.clone(), dotted(path));
        let palette = self.palette(&rulebook);
        let mut letters = self.document.value(path).map(letters_in).unwrap_or_default();
        if letters.is_empty() {
            theme::note(ui, t("None yet"));
            return;
        }
        let (name, face) = (format!("remove {key}"), |letter| swatches::captioned(palette, letter));
        let row = ui.scope(|ui| swatches::row(ui, (&name, ""), palette.rules, &letters, None, &face));
        if row.response.contains_pointer() {
            row.response.show_tooltip_text(t("Click one to take it away"));
        }
        if let Some(index) = row.inner {
            letters.remove(index);
            self.document.set_in_force(path, String::from_iter(letters).into());
        }
    }

    /// The letters that can be added to it.
    pub(super) fn more_letters(&mut self, ui: &mut Ui, path: &[&str], node: &Node) {
        let (rulebook, name) = (self.document.rulebook.clone(), format!("add {}", dotted(path)));
        let palette = self.palette(&rulebook);
        let offered = [swatches::colors(palette.rules), vec![Picture::GREY]].concat();
        let face = |letter| swatches::captioned(palette, letter);
        if let Some(index) = swatches::row(ui, (&name, t("Add")), palette.rules, &offered, None, &face) {
            let letters: String = letters_in(node).into_iter().chain([offered[index]]).collect();
            self.document.set_in_force(path, letters.into());
        }
    }

    /// The letters that a kind of cell can be `like`: those that are like no other.
    pub(super) fn likenesses(&self, own: &str) -> Vec<char> {
        let rulebook = &self.document.rulebook;
        let mut all = swatches::of_boards(rulebook).split_off(1);
        all.extend(
            swatches::colors(&rulebook.rules)
                .into_iter()
                .filter(|letter| !all.contains(letter))
                .collect::<Vec<_>>(),
        );
        let is_like = |key: &str| rulebook.rules.cells.get(key).is_some_and(|cell| cell.like.is_some());
        all.retain(|letter| letter.to_string() != own && !is_like(&letter.to_string()));
        all
    }

    /// The choices for a kind of cell's `glyph`, each on its colour, or for its `like`.
    pub(super) fn letter(&mut self, ui: &mut Ui, path: &[&str], node: &Node) {
        let (rulebook, key) = (self.document.rulebook.clone(), dotted(path));
        let (palette, chosen) = (self.palette(&rulebook), node.text().and_then(|text| text.chars().next()));
        let [.., own, setting] = *path else { return };
        let ink = swatches::face(palette, own.chars().next().unwrap_or(Picture::GREY)).ink;
        let mut offered = if setting == "glyph" { GLYPHS.to_vec() } else { self.likenesses(own) };
        offered.extend(chosen.filter(|chosen| !offered.contains(chosen)));
        let face = |letter| match setting {
            "glyph" => {
                let mut ink = ink;
                ink.glyph = Some(letter);
                Face { ink, caption: None }
            }
            _ => swatches::captioned(palette, letter),
        };
        if let Some(index) = swatches::row(ui, (&key, ""), palette.rules, &offered, chosen, &face) {
            self.document.set(path, offered[index].to_string());
        }
    }

    pub(super) fn board(&self, ui: &mut Ui, name: &str, node: &Node) -> Option<Value> {
        let (rulebook, picture) = (&self.document.rulebook, &Picture::from_str(node.text()?).ok()?);
        let (palette, rules) = (self.palette(rulebook), &*rulebook.rules);
        let size = (rules.grid.width, rules.grid.height.min(24).max(picture.height()));
        let painted = paint_it(ui, name, t("Paint it"), |ui| {
            let letter =
                swatches::brushes(ui, "board brush", rules, &swatches::of_boards(rulebook), &|letter| {
                    swatches::captioned(palette, letter)
                });
            // A kind that is like another has its colour, so only its letter tells them apart.
            let is_like =
                |letter: char| rules.cells.get(&letter.to_string()).is_some_and(|cell| cell.like.is_some());
            let face = &|letter| {
                if is_like(letter) {
                    swatches::captioned(palette, letter)
                } else {
                    swatches::face(palette, letter)
                }
            };
            PaintGrid { rules, picture, size, letter, face }.show(ui, &format!("paint {name}")).2
        });
        Some(painted?.trimmed().to_string().into())
    }

    pub(super) fn places(&mut self, ui: &mut Ui, path: &[&str], node: &Node) {
        let (rules, key, places) = (&*self.document.rulebook.rules.clone(), dotted(path), places_in(node));
        let top = places.iter().map(|place| place.1 + 1).fold(rules.grid.height, i32::max);
        let size = (rules.grid.width, top.min(rules.grid.rows()));
        let (letter, face) = ('×', &|letter| Face { ink: Color::USUAL[0].1.into(), caption: Some(letter) });
        let picture =
            &Picture::draw(
                size.0,
                size.1,
                |x, y| {
                    if places.contains(&(x, y)) { letter } else { Picture::EMPTY }
                },
            );
        let painted = paint_it(ui, &key, t("Click them on the field"), |ui| {
            PaintGrid { rules, picture, size, letter, face }.show(ui, &format!("paint {key}")).2
        });
        if let Some(picture) = painted {
            self.document.set(path, picture.cells().map(|(x, y, _)| vec![x, y]).collect::<Vec<_>>());
        }
    }
}
