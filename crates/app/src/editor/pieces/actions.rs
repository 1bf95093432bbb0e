//! Adding, copying, mirroring, renaming and removing pieces.

use eframe::egui::Ui;
use minoforge_library::change;
use minoforge_rules::{Color, Node, Picture, Ruleset};
use toml::Value;

use super::drawing::Drawing;
use crate::editor::Document;
use crate::language::{say, t};
use crate::theme::{self, named};

/// The bright colour that is least like any piece's.
fn unused_color(rules: &Ruleset) -> Color {
    const SHADES: [u8; 3] = [80, 160, 235];
    let candidates = (0..27).map(|index| [index % 3, index / 3 % 3, index / 9].map(|shade| SHADES[shade]));
    let distance = |a: [u8; 3], b: [u8; 3]| {
        a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>()
    };
    let nearest = |&color: &[u8; 3]| rules.pieces().iter().map(|piece| distance(color, piece.color.0)).min();
    candidates.filter(|color| color.contains(&SHADES[2])).max_by_key(nearest).map_or(Color::GREY, Color)
}

pub(super) fn actions(ui: &mut Ui, document: &mut Document, name: &mut String) {
    let Some(piece) = document.value(&["pieces", name]).cloned() else { return };
    let taken = |name: &str| document.value(&["pieces", name]).is_some();
    let fresh = ('A'..='Z')
        .chain('a'..='z')
        .map(String::from)
        .chain((1..).map(|number| format!("P{number}")))
        .find(|name| !taken(name))
        .unwrap_or_default();
    let copy = |to: &str| {
        piece
            .entries()
            .map(|(key, value)| change(&["pieces", to, key], Some(value.to_toml())))
            .collect::<Vec<_>>()
    };
    let id = eframe::egui::Id::unique(("rename", &*name));
    let mut typed = ui.data(|data| data.get_temp::<String>(id)).unwrap_or_else(|| name.clone());

    let add = ui.button(t("Add a piece")).clicked();
    let (copied, mirrored, removed) =
        (ui.button(t("Copy")).clicked(), ui.button(t("Mirror")).clicked(), ui.button(t("Remove")).clicked());
    ui.label(t("Name"));
    let field =
        named(ui.add(eframe::egui::TextEdit::singleline(&mut typed).desired_width(60.0)), "piece name");
    if field.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, typed.clone()));
    } else {
        ui.data_mut(|data| data.remove::<String>(id));
    }
    let renamed =
        Some(typed.trim().to_owned()).filter(|new| field.lost_focus() && !new.is_empty() && !taken(new));
    if taken(typed.trim()) && typed.trim() != name {
        theme::note(ui, say!("piece-exists", name = typed.trim()));
    }

    if add || copied {
        let mut changes =
            if add { vec![change(&["pieces", &fresh, "shape"], Some("#".into()))] } else { copy(&fresh) };
        let color = unused_color(&document.rulebook.rules).to_string();
        changes.push(change(&["pieces", &fresh, "color"], Some(color.into())));
        document.edit("new piece", changes.into_iter().filter(|change| change.0[2] != "letter").collect());
        *name = fresh;
    } else if mirrored {
        let mut drawing = Drawing::of(&piece);
        let (width, height) = drawing.size();
        for picture in &mut drawing.pictures {
            *picture = Picture::draw(width, height, |x, y| picture.letter(width - 1 - x, y));
        }
        drawing.pictures[1..].reverse();
        Drawing { pivot: drawing.pivot.map(|(x, y)| (2 * (width - 1) - x, y)), ..drawing }
            .write(document, name);
    } else if removed || renamed.is_some() {
        // Whatever turned into it now turns into its new name, or into what it turned into.
        let successor = renamed
            .clone()
            .map(Value::from)
            .or(piece.get("turns_into").map(Node::to_toml))
            .unwrap_or(false.into());
        let all = document.value(&["pieces"]).into_iter().flat_map(Node::entries);
        let pointing = all.filter(|(other, piece)| {
            *other != name && piece.get("turns_into").and_then(Node::text) == Some(name)
        });
        let changes = pointing
            .map(|(other, _)| change(&["pieces", other, "turns_into"], Some(successor.clone())))
            .chain(renamed.iter().flat_map(|new| copy(new)))
            .collect();
        document.edit(&minoforge_rules::dotted(&["pieces", name]), changes);
        document.remove(&["pieces", name]);
        *name = renamed.unwrap_or_default();
    }
}
