//! The help's table of what clears send, and what becomes of garbage.

use eframe::egui::{Grid, RichText, ScrollArea, Ui};
use minoforge_engine::{Clear, Game};
use minoforge_rules::settings::{Approach, Lands, Leaves, Rounding};
use minoforge_rules::{Fact, Fault, Faults};

use super::help::paragraphs;
use super::mod_rules::{ModRules, Topic};
use super::points::{self, Sort};
use crate::language::{decimal, say, t};
use crate::theme;

/// The longest combo that is listed.
const COMBOS: u32 = 12;

pub(super) fn show(ui: &mut Ui, game: &Game, mods: ModRules<'_>) {
    let (rules, mut faults) = (game.rules(), Faults::default());
    theme::section(ui, t("Attack"));
    if rules.attacks() {
        let quote =
            |sort: Sort, column| Some(sort.whole_lock(game, column)?.and_then(|clear| attack(game, &clear)));
        points::table(ui, "attack", rules, quote, &mut faults);
        combos(ui, game, &mut faults);
        for note in notes(game) {
            theme::note(ui, note);
        }
    }
    for line in mods.on(Topic::Attack) {
        ui.label(line);
    }
    theme::faults(ui, &faults);
    paragraphs(ui, t("Incoming garbage"), incoming(game));
}

/// Fractions are shown where they count for something.
fn attack(game: &Game, clear: &Clear) -> Result<String, Box<Fault>> {
    let amount = game.quote_attack(clear)?.on_average(game.rules().attack.rounding);
    Ok(decimal((amount.to_f64() * 100.0).round() / 100.0))
}

/// What the smallest clear sends as a combo goes on, if that changes.
fn combos(ui: &mut Ui, game: &Game, faults: &mut Faults) {
    let Some(Some(Ok(plain))) =
        points::columns(game.rules()).first().map(|&column| Sort::Plain.whole_lock(game, column))
    else {
        return;
    };
    let at = |combo| {
        let mut clear = plain;
        clear.combo = combo;
        clear.points = game.quote(&clear)?.total();
        attack(game, &clear)
    };
    if (1..=COMBOS).all(|combo| at(combo) == at(0)) {
        return;
    }
    ScrollArea::horizontal().id_salt("combos").show(ui, |ui| {
        Grid::new("combos").spacing([6.0, 0.0]).min_col_width(14.0).min_row_height(20.0).show(ui, |ui| {
            ui.label(RichText::new(t("Combo")).color(theme::DIM));
            for combo in 1..=COMBOS {
                ui.label(RichText::new(combo.to_string()).color(theme::DIM));
            }
            ui.end_row();
            ui.label(RichText::new(t("Smallest clear")).color(theme::DIM));
            for combo in 1..=COMBOS {
                ui.label(points::told(Some(at(combo)), faults));
            }
            ui.end_row();
        });
    });
}

fn notes(game: &Game) -> Vec<&'static str> {
    let (rules, attack) = (game.rules(), &game.rules().attack);
    let changes =
        attack.multiplier.formulas().len() > 1 || attack.curves().any(|curve| curve.reads(Fact::Time));
    let has_bonus =
        attack.bonus.formulas().iter().any(|formula| Fact::ALL.iter().any(|&fact| formula.reads(fact)));
    let notes = [
        (rules.has_chains(), t("A chain attacks as a whole. Its row is for a chain of equal steps.")),
        (attack.rounding == Rounding::Carry, t("A fraction is added to the next attack.")),
        (attack.rounding == Rounding::Chance, t("A fraction is the chance of one more.")),
        (attack.leaves == Leaves::AfterCombo, t("Attack is saved up until a lock clears nothing.")),
        (changes, t("Attack changes with time. The table is for this moment.")),
        (has_bonus, t("Some clears get a bonus as well. The Why tab shows it.")),
    ];
    notes.into_iter().filter_map(|(holds, note)| holds.then_some(note)).collect()
}

fn incoming(game: &Game) -> Vec<String> {
    let incoming = &game.rules().incoming;
    let from = match incoming.from {
        Approach::Below => t("Garbage rises from below, in rows."),
        Approach::Above => t("Garbage falls from above, in cells."),
    };
    let lands = match incoming.lands {
        Lands::NoClear => t("It lands after a lock that clears nothing."),
        Lands::AnyLock => t("It lands after any lock."),
        Lands::Entry => t("It lands just before a piece enters."),
        Lands::AtOnce => t("It lands as soon as it is ready."),
    };
    let cancel = if incoming.cancel {
        t("Your attack cancels it first.")
    } else {
        t("Your attack does not cancel it.")
    };
    let meter = t("On the meter, red lands next, orange lands later, and yellow is still on its way.");
    let cap = game.garbage_cap().map(|count| say!("garbage-cap", count));
    [format!("{from} {lands} {cancel}")].into_iter().chain(cap).chain([meter.to_owned()]).collect()
}
