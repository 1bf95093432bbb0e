//! The help's account of what clears, what falls, and the kinds of cell.

use eframe::egui::{Label, Sense, Ui, vec2};
use minoforge_engine::Cell;
use minoforge_rules::settings::{CellTrait, ClearBy, Collapse};
use minoforge_rules::{CellKind, Picture, Ruleset};

use super::help::paragraphs;
use super::mod_rules::{ModRules, Topic};
use crate::draw::{Palette, Tiles};
use crate::language::{say, t};
use crate::theme;

/// The most cells that are shown beside one text.
const SWATCHES: usize = 9;

pub(super) fn show(ui: &mut Ui, palette: Palette<'_>, mods: ModRules<'_>) {
    let rules = palette.rules;
    let own = (!mods.replace_clearing()).then(|| what_clears(rules));
    paragraphs(ui, t("Clearing"), own.into_iter().chain(mods.on(Topic::Clearing)).chain([what_falls(rules)]));
    let kinds = kinds(rules, mods.cells());
    if !kinds.is_empty() {
        theme::section(ui, t("Kinds of cell"));
    }
    for (letters, text) in kinds {
        ui.horizontal_top(|ui| {
            for letter in letters.into_iter().take(SWATCHES) {
                let (rect, _) = ui.allocate_exact_size(vec2(22.0, 22.0), Sense::hover());
                let mut tiles = Tiles::new(ui.painter(), rules);
                tiles.cell(rect, palette.cell(Cell::lettered(letter, rules)), 1.0);
                tiles.paint(ui.painter());
            }
            ui.add(Label::new(text).wrap());
        });
    }
}

fn sentences(parts: impl IntoIterator<Item = Option<impl AsRef<str>>>) -> String {
    let mut text = String::new();
    for part in parts.into_iter().flatten() {
        // A full-width stop has its space built in.
        text += if text.ends_with('.') { " " } else { "" };
        text += part.as_ref();
    }
    text
}

fn what_clears(rules: &Ruleset) -> String {
    let size = rules.clear.size;
    let rule = match rules.clear.by {
        ClearBy::Rows => t("A full row clears.").to_owned(),
        ClearBy::Groups => say!("clear-by-groups", size),
        ClearBy::Lines => say!("clear-by-lines", size),
        ClearBy::Diagonals => say!("clear-by-diagonals", size),
        ClearBy::Squares => say!("clear-by-squares", size),
    };
    let spares_hidden = !rules.clear.hidden && rules.grid.hidden > 0;
    sentences([Some(&*rule), spares_hidden.then(|| t("Cells above the field take no part."))])
}

fn what_falls(rules: &Ruleset) -> String {
    let collapse = rules.grid.collapse;
    let falls = match collapse {
        Collapse::Naive => t("Everything above moves down by as much as has cleared."),
        Collapse::Sticky => t("Then touching cells of one colour fall together."),
        Collapse::Cascade => t("Then what is left of each piece falls by itself."),
        Collapse::Cells => t("Then each cell falls by itself."),
        Collapse::Nothing => t("Nothing falls."),
    };
    let at_lock = rules.grid.falls_at_lock();
    sentences([
        Some(falls),
        at_lock.then(|| t("They fall so whenever a piece locks, too.")),
        rules.has_chains().then(|| t("What falls may clear again, in a chain.")),
    ])
}

/// The dealt colours, and then the kinds that differ from them; those that behave alike are listed together.
fn kinds(rules: &Ruleset, of_mods: Vec<(char, String)>) -> Vec<(Vec<char>, String)> {
    let mut listed: Vec<(Vec<char>, String)> = Vec::new();
    let all = rules.cell_kinds().all();
    let dealt = all.iter().filter(|kind| rules.palette.letters.contains(&kind.letter));
    let dealt = dealt.map(|kind| (kind.letter, t("The colours that pieces are dealt.").to_owned()));
    let special = all.iter().filter(|kind| kind.letter != Picture::GREY || has_grey(rules));
    let mut special: Vec<_> = special.map(|kind| (kind.letter, traits(kind, rules))).collect();
    for (letter, text) in of_mods {
        match special.iter_mut().find(|entry| entry.0 == letter) {
            Some(entry) => entry.1 = sentences([Some(&entry.1), Some(&text)]),
            None => special.push((letter, text)),
        }
    }
    for (letter, text) in dealt.chain(special) {
        match listed.iter_mut().find(|entry| entry.1 == text) {
            Some(entry) => entry.0.push(letter),
            None if text.is_empty() => {}
            None => listed.push((vec![letter], text)),
        }
    }
    listed
}

/// Every ruleset has the kind, but few put any on the field.
fn has_grey(rules: &Ruleset) -> bool {
    let mut boards = rules.levels.boards.iter().chain([&rules.grid.board]);
    let scatters = rules.fill_at(rules.start_level()).is_ok_and(|(count, _)| count > 0);
    rules.garbage.rows > 0
        || rules.garbage.every.is_some()
        || (scatters && rules.fill.letters.contains(&Picture::GREY))
        || boards.any(|board| board.cells().any(|cell| cell.2 == Picture::GREY))
}

fn traits(kind: &CellKind, rules: &Ruleset) -> String {
    let is_like = rules.cells.get(&kind.letter.to_string()).is_some_and(|cell| cell.like.is_some());
    let traits = [
        (kind.is(CellTrait::Goal), t("A goal to clear.")),
        (is_like && rules.clear.by != ClearBy::Rows, t("Matches cells of its colour.")),
        (kind.is(CellTrait::Fixed), t("Never falls.")),
        (kind.is(CellTrait::Unclearable), t("Never clears.")),
        (kind.is(CellTrait::Unmatchable), t("Counts toward no clear.")),
        (kind.is(CellTrait::Fragile), t("Goes when a cell beside it clears.")),
    ];
    sentences(traits.map(|(holds, text)| holds.then_some(text)))
}
