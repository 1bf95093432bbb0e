//! Every setting under its heading, in the order that designers reach for them.

use std::sync::LazyLock;

use eframe::egui::{CollapsingHeader, RichText, Ui};
use minoforge_rules::schema::{self, Field, Kind};

use super::parts;
use crate::editor::clearing;
use crate::editor::form::Form;
use crate::language::t;
use crate::theme::{self, named};

/// How many groups come before the parts.
const FIRST: usize = 5;

/// Each group's heading and the top-level keys in it. Any other key goes in the last.
fn groups() -> [(&'static str, &'static [&'static str]); 12] {
    [
        (t("The field"), &["grid"]),
        (t("Speed and locking"), &["timing", "lock"]),
        (t("Scoring"), &["scoring", "spins"]),
        (t("Levels"), &["levels"]),
        (t("Goal and losing"), &["goal", "top_out"]),
        (t("Which pieces come"), &["queue", "randomizer", "spawn"]),
        (t("Moving and turning"), &["rotation", "shift", "drop"]),
        (t("Garbage rows"), &["garbage"]),
        (t("Colours and kinds of cell"), &["cells", "palette", "fill", "clear"]),
        (t("Attack and versus"), &["attack", "incoming", "versus"]),
        (t("Name and look"), &["name", "description", "group", "look"]),
        (t("How the file is put together"), &[]),
    ]
}

/// A top-level key's group, and its place in that.
pub(super) fn place(key: &str) -> (usize, usize) {
    let groups = groups();
    let found =
        |(index, group): (usize, &(_, &[&str]))| Some((index, group.1.iter().position(|own| *own == key)?));
    groups.iter().enumerate().find_map(found).unwrap_or((groups.len() - 1, 0))
}

fn folding(ui: &mut Ui, heading: &str, id: &str, is_open: bool, body: impl FnOnce(&mut Ui)) {
    let header = CollapsingHeader::new(RichText::new(heading).size(16.0)).id_salt(id).default_open(is_open);
    named(header.show(ui, body).header_response, heading);
}

pub(super) fn show(ui: &mut Ui, form: &mut Form<'_>) {
    for (index, (heading, keys)) in groups().into_iter().enumerate() {
        if index == FIRST {
            folding(ui, t("Ready-made parts"), "parts", true, |ui| {
                parts::show(ui, form.document, &parts::sorts())
            });
        }
        folding(ui, heading, &keys.concat(), index == 0, |ui| group(ui, form, index));
    }
}

fn group(ui: &mut Ui, form: &mut Form<'_>, index: usize) {
    let rules = form.document.rulebook.rules.clone();
    static PLACED: LazyLock<Vec<((usize, usize), &Field)>> = LazyLock::new(|| {
        let mut all: Vec<_> = schema::root().fields().iter().map(|field| (place(field.key), field)).collect();
        all.sort_by_key(|placed| placed.0);
        all
    });
    for (position, &(_, field)) in PLACED.iter().filter(|placed| placed.0.0 == index).enumerate() {
        let Kind::Section(inner) = &field.kind else {
            form.row(ui, &[field.key], field);
            continue;
        };
        if position > 0 {
            theme::section(ui, t(field.label));
        }
        let rest = inner.iter().filter(|leaf| !clearing::shows(&rules, [field.key, leaf.key]));
        form.fields(ui, &[field.key], &rest.collect::<Vec<_>>());
        if field.key == "grid" {
            theme::section(ui, t("What clears"));
            clearing::show(ui, form);
        }
    }
}
