//! Arranging a puzzle's pieces.

use eframe::egui::{Align2, Button, FontId, Response, Sense, StrokeKind, Ui, vec2};
use minoforge_engine::{Dealt, Letters};
use minoforge_library::{Document, change, previews_for};
use minoforge_rules::{Node, Slot, limits};

use super::board;
use crate::draw::{Palette, dealt_in};
use crate::editor::swatches;
use crate::language::{say, t};
use crate::services::Services;
use crate::theme::{self, named};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    Coming(usize),
    Held,
}

/// The pieces as they are written.
#[derive(Clone, PartialEq)]
struct Pieces {
    coming: Vec<String>,
    held: Option<String>,
    can_hold: bool,
}

impl Pieces {
    fn of(document: &Document) -> Self {
        let words = |key| {
            document.texts_at(&["queue", key]).join(" ").split_whitespace().map(str::to_owned).collect()
        };
        let (coming, mut held): (Vec<_>, Vec<_>) = (words("pieces"), words("held"));
        Self {
            coming,
            held: held.pop(),
            can_hold: !document.value(&["queue", "hold"]).is_none_or(Node::is_false),
        }
    }

    fn at(&mut self, place: Place) -> Option<&mut String> {
        match place {
            Place::Coming(index) => self.coming.get_mut(index),
            Place::Held => self.held.as_mut(),
        }
    }

    fn take(&mut self, place: Place) -> Option<String> {
        match place {
            Place::Coming(index) => (index < self.coming.len()).then(|| self.coming.remove(index)),
            Place::Held => self.held.take(),
        }
    }

    /// A piece that is pushed out of hold takes the other's place.
    fn shift(&mut self, from: Place, to: Place) {
        let Some(piece) = self.take(from) else { return };
        match (from, to) {
            (_, Place::Coming(index)) => self.coming.insert(index.min(self.coming.len()), piece),
            (Place::Coming(index), Place::Held) => {
                _ = self.coming.splice(index..index, self.held.replace(piece))
            }
            (Place::Held, Place::Held) => self.held = Some(piece),
        }
    }

    fn write(&self, old: &Self, document: &mut Document) {
        let (mut changes, previews) = (Vec::new(), document.rulebook.rules.queue.previews);
        let mut set = |key, value| changes.push(change(&["queue", key], value));
        if self.coming != old.coming {
            set("pieces", Some(self.coming.join(" ").into()));
        }
        // Unless the designer has chosen to hide some.
        if (previews_for(old.coming.len())..previews_for(self.coming.len())).contains(&previews) {
            set("previews", Some(previews_for(self.coming.len()).into()));
        }
        if self.can_hold != old.can_hold {
            set("hold", Some(self.can_hold.into()));
        }
        if self.held != old.held {
            set("held", self.held.clone().map(Into::into));
        }
        document.edit_stage("queue", changes);
        if self.held.is_none() && Self::of(document).held.is_some() {
            document.edit_stage("queue", vec![change(&["queue", "held"], Some(false.into()))]);
        }
    }
}

/// A piece, or the room for one.
fn tile(ui: &mut Ui, palette: Palette<'_>, written: Option<&str>, selected: bool, sense: Sense) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(46.0, 38.0), sense);
    let fill = if response.contains_pointer() { theme::LINE } else { theme::CARD };
    let stroke = if selected { (2.0, theme::ACCENT) } else { (1.0, theme::LINE) };
    ui.painter().rect(rect, 5.0, fill, stroke, StrokeKind::Inside);
    match written.map(|written| (written, Dealt::parse(written, palette.rules))) {
        Some((_, Ok(dealt))) => dealt_in(ui.painter(), palette, &dealt, rect.shrink(4.0), 12.0, 1.0),
        Some((unknown, Err(_))) => {
            let font = FontId::proportional(13.0);
            ui.painter_at(rect).text(rect.center(), Align2::CENTER_CENTER, unknown, font, theme::BAD);
        }
        None => {}
    }
    response
}

pub(super) fn show(ui: &mut Ui, document: &mut Document, selected: &mut Option<Place>, services: &Services) {
    let (rulebook, old) = (document.rulebook.clone(), Pieces::of(document));
    let (palette, mut pieces) = (Palette::of(&rulebook, services), old.clone());
    selected.take_if(|place| pieces.at(*place).is_none());

    theme::section(ui, t("Pieces"));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
        theme::note(ui, t("Add"));
        for piece in palette.rules.piece_ids() {
            let written =
                Dealt { piece, letters: Letters::sample(palette.rules, piece) }.written(palette.rules);
            let name = &palette.rules.piece(piece).name;
            let button =
                named(tile(ui, palette, Some(&written), false, Sense::click()), &format!("queue {name}"));
            if button.on_hover_text(name).clicked() && pieces.coming.len() < limits::QUEUE {
                *selected = Some(Place::Coming(pieces.coming.len()));
                pieces.coming.push(written);
            }
        }
    });
    theme::card().fill(theme::BACKDROP).inner_margin(6).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal_wrapped(|ui| line_up(ui, palette, &old, &mut pieces, selected));
    });
    ui.horizontal_wrapped(|ui| buttons(ui, &mut pieces, selected));
    if let Some(written) = selected.and_then(|place| pieces.at(place)) {
        colors(ui, palette, &board::letters(&rulebook), written);
    }
    if pieces != old {
        pieces.write(&old, document);
    }
}

/// The pieces in order and then the held one, to click and to drag.
fn line_up(
    ui: &mut Ui,
    palette: Palette<'_>,
    old: &Pieces,
    pieces: &mut Pieces,
    selected: &mut Option<Place>,
) {
    ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
    ui.set_min_height(38.0);
    if old.coming.is_empty() {
        theme::note(ui, t("None yet"));
    }
    let coming = old.coming.iter().enumerate().map(|(index, piece)| (Place::Coming(index), Some(piece)));
    for (place, piece) in coming.chain(old.can_hold.then_some((Place::Held, old.held.as_ref()))) {
        let name = match place {
            Place::Coming(index) => format!("piece {}", index + 1),
            Place::Held => {
                ui.add_space(8.0);
                theme::note(ui, t("Hold"));
                "held piece".to_owned()
            }
        };
        let (written, is_selected) = (piece.map(String::as_str), *selected == Some(place));
        let response = named(tile(ui, palette, written, is_selected, Sense::click_and_drag()), &name);
        if piece.is_some() {
            response.dnd_set_drag_payload(place);
            if response.clicked() || response.drag_started() {
                *selected = Some(place);
            }
        }
        if let Some(from) = response.dnd_release_payload::<Place>() {
            pieces.shift(*from, place);
            *selected = Some(place);
        }
    }
}

fn buttons(ui: &mut Ui, pieces: &mut Pieces, selected: &mut Option<Place>) {
    let index = if let Some(Place::Coming(index)) = *selected { Some(index) } else { None };
    let is_held = *selected == Some(Place::Held);
    let moves = [
        (t("‹ Earlier"), index.and_then(|index| index.checked_sub(1)).map(Place::Coming)),
        (
            t("Later ›"),
            index.map(|index| index + 1).filter(|&next| next < pieces.coming.len()).map(Place::Coming),
        ),
        if is_held {
            (t("Out of hold"), Some(Place::Coming(pieces.coming.len())))
        } else {
            (t("Into hold"), index.filter(|_| pieces.can_hold).map(|_| Place::Held))
        },
    ];
    for (label, to) in moves {
        if ui.add_enabled(to.is_some(), Button::new(label)).clicked()
            && let Some((from, to)) = selected.zip(to)
        {
            pieces.shift(from, to);
            *selected = Some(to);
        }
    }
    // With none selected it takes the last, so that a queue is emptied by clicking on.
    let doomed = selected.or(pieces.coming.len().checked_sub(1).map(Place::Coming));
    if named(ui.add_enabled(doomed.is_some(), Button::new(t("Remove"))), "remove the piece").clicked()
        && let Some(place) = doomed
    {
        pieces.take(place);
    }
    if named(ui.checkbox(&mut pieces.can_hold, t("Allow hold")), "allow hold").changed() && !pieces.can_hold {
        pieces.coming.extend(pieces.held.take());
    }
}

/// A row of colours for each cell of the piece that is dealt one.
fn colors(ui: &mut Ui, palette: Palette<'_>, letters: &[char], written: &mut String) {
    let rules = palette.rules;
    let Some(dealt) = Dealt::parse(written, rules).ok().filter(|_| !rules.palette.letters.is_empty()) else {
        return;
    };
    let piece = rules.piece(dealt.piece);
    let had =
        if dealt.letters.are_drawn() { Letters::sample(rules, dealt.piece) } else { dealt.letters.clone() };
    let face = |letter| swatches::captioned(palette, letter);
    let slots = (0..piece.slots.len()).filter(|&slot| piece.slots[slot] == Slot::Dealt);
    for (number, slot) in slots.enumerate().map(|(index, slot)| (index + 1, slot)) {
        let (name, lead) = (format!("colour {number}"), say!("cell-number", number));
        let chosen = Some(dealt.letters.at(piece, slot as u8));
        if let Some(index) = swatches::row(ui, (&name, &lead), rules, letters, chosen, &face) {
            let letters = Letters::dealt(piece, |other| {
                if other == slot { letters[index] } else { had.at(piece, other as u8) }
            });
            *written = Dealt { piece: dealt.piece, letters }.written(rules);
        }
    }
}
