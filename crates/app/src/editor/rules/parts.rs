//! The built-in parts that a game is made of.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use eframe::egui::{RichText, Ui};
use minoforge_library::builtin;

use crate::editor::{Document, widgets};
pub use crate::language::part_name;
use crate::language::t;
use crate::theme;

const NO_ATTACK: &str = "parts/attack/none";
const ATTACK_SECTIONS: &[&str] = &["attack", "incoming"];
const LOOK_KEYS: &[&str] = &[
    "look.cells",
    "look.palettes",
    "look.join",
    "look.faces",
    "look.tiles",
    "look.background",
    "look.grid",
    "look.frame",
    "look.frame_color",
    "look.backdrop",
    "look.backdrop_colors",
    "look.outline",
    "look.levels_a_palette",
    "look.grey",
    "look.own_colors",
];

/// The parts that make any game a versus game.
pub fn attack_parts() -> Vec<String> {
    builtin::parts()
        .into_iter()
        .filter(|part| part.starts_with("parts/attack/") && part != NO_ATTACK)
        .collect()
}

pub fn use_attack_part(document: &mut Document, part: &str) {
    let rivals = [attack_parts(), vec![NO_ATTACK.to_owned()]].concat();
    document.use_part(Some(part), &rivals, ATTACK_SECTIONS);
}

/// A sort of part: its heading, its folder, and the file's own settings that would hide it.
type Sort = (&'static str, &'static str, &'static [&'static str]);

pub(super) fn sorts() -> [Sort; 8] {
    [
        (t("Pieces"), "pieces", &["pieces"]),
        (t("Rotation system"), "rotation", &["rotation", "kicks", "pieces.*.kicks"]),
        (t("Randomizer"), "randomizer", &["randomizer"]),
        (t("Scoring curve"), "scoring", &["scoring"]),
        (t("Attack rules"), "attack", ATTACK_SECTIONS),
        (t("Mode"), "", &["goal"]),
        (t("Look"), "look", LOOK_KEYS),
        (
            t("Music"),
            "music",
            &[
                "look.lead",
                "look.tempo",
                "look.instrument",
                "look.steps_a_beat",
                "look.harmony",
                "look.bass",
                "look.drums",
            ],
        ),
    ]
}

/// What each folder offers: an empty name for none, and then its parts.
static BY_FOLDER: LazyLock<BTreeMap<String, Vec<String>>> = LazyLock::new(|| {
    let mut folders = BTreeMap::new();
    for part in builtin::parts() {
        let inside = part.trim_start_matches("parts/");
        let (folder, name) = inside.rsplit_once('/').unwrap_or(("", inside));
        if !["founding", "puzzle"].contains(&name) {
            folders.entry(folder.to_owned()).or_insert_with(|| vec![String::new()]).push(part.clone());
        }
    }
    folders
});

/// The sorts that a search in lower case asks for, by their heading or by the name of one of their parts.
pub(super) fn found(search: &str) -> Vec<Sort> {
    let answers = |&(heading, folder, _): &Sort| {
        heading.to_lowercase().contains(search)
            || BY_FOLDER[folder][1..].iter().any(|part| part_name(part).to_lowercase().starts_with(search))
    };
    sorts().into_iter().filter(answers).collect()
}

pub(super) fn show(ui: &mut Ui, document: &mut Document, sorts: &[Sort]) {
    let (extends, label) = (document.texts_at(&["extends"]), |part: &str| {
        if part.is_empty() { t("As inherited").to_owned() } else { part_name(part) }
    });
    for &(heading, folder, hides) in sorts {
        ui.horizontal(|ui| {
            let options = &BY_FOLDER[folder];
            let parts = &options[1..];
            let (current, own) =
                (document.part_among(parts), extends.iter().any(|name| parts.contains(name)));
            let changed =
                hides.iter().any(|key| document.own_value(&key.split('.').collect::<Vec<_>>()).is_some());
            let text = if own {
                RichText::new(format!("● {heading}")).color(theme::ACCENT)
            } else {
                heading.into()
            };
            let width = ui.label(text).rect.width();
            ui.add_space((128.0 - width).max(0.0));
            ui.spacing_mut().combo_width = 170.0;
            if let Some(part) = widgets::pick(
                ui,
                &format!("{folder} part"),
                &label(current.map_or("", String::as_str)),
                options,
                label,
            ) {
                document.use_part(Some(part.as_str()).filter(|part| !part.is_empty()), parts, hides);
            }
            if changed {
                theme::note(ui, t("with your changes"));
            }
        });
    }
}
