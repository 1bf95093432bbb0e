//! Why one attack was what it was.

use minoforge_engine::{Attack, Game, Spin};
use minoforge_rules::settings::Rounding;
use minoforge_rules::{Fact, Number};

use super::effects::{clear_name, counts_matches};
use super::explanation::{Before, fact_of, facts_read, term_of_mod};
use super::{Link, Term};
use crate::language::{decimal, say, t};

/// How it was worked out, as steps that are read from left to right.
pub(super) fn terms(attack: &Attack, game: &Game) -> Vec<Term> {
    let cause = attack.is_windfall.then(|| (t("Set off by falling garbage:").to_owned(), None));
    let changes = attack.changes.iter().map(|&(plugin, by)| term_of_mod(game, plugin, by));
    cause.into_iter().chain(rules_terms(attack, game)).chain(changes).collect()
}

fn figure(number: Number) -> String {
    decimal(number.to_f64())
}

/// A small share as "1/70", and anything else in decimals.
fn factor(number: Number) -> String {
    match number.terms() {
        (1, parts @ 3..) => format!("1/{parts}"),
        _ => figure(number),
    }
}

/// What the formulas read.
pub(super) fn facts(attack: &Attack, game: &Game) -> String {
    let (rules, clear, table) = (game.rules(), &attack.clear, &game.rules().attack);
    let base = match attack.terms.base_setting {
        "spin" => &table.spin,
        "mini" => &table.mini,
        _ => &table.lines,
    };
    let curves = [
        base.as_ref(),
        (clear.back_to_back > 0).then_some(&table.back_to_back),
        (clear.combo > 0).then_some(&table.combo),
        clear.perfect.then_some(&table.perfect_clear),
        (attack.terms.adjusted != attack.terms.sum()).then_some(&table.adjust),
        (attack.terms.multiplier != Number::ONE).then_some(&table.multiplier),
        (attack.terms.bonus != 0).then_some(&table.bonus),
    ];
    let before = Before { pieces: attack.pieces, lines: attack.lines };
    let facts = facts_read(&curves, |fact| match fact {
        Fact::Sum => Some(attack.terms.sum()),
        Fact::Time => Some(attack.frame.into()),
        Fact::AfterPerfect => Some(attack.after_perfect.into()),
        _ => fact_of(fact, clear, rules, before),
    });
    // The clear's name has told that much.
    if facts == format!("{} = {}", Fact::Lines.name(), clear.lines) { String::new() } else { facts }
}

/// The ruleset's part of it.
fn rules_terms(attack: &Attack, game: &Game) -> Vec<Term> {
    let (rules, clear, terms) = (game.rules(), &attack.clear, &attack.terms);
    let setting = |text: String, key: &str| (text, Some(Link::Setting(format!("attack.{key}"))));
    let name = match (clear.lines, clear.spin) {
        (0, Spin::None) => say!("term-locked", piece = &rules.piece(clear.piece.piece).name),
        _ if clear.chain > 0 && counts_matches(rules) => say!("chain", count = clear.chain + 1),
        _ => clear_name(clear, rules),
    };
    let mut all = vec![setting(format!("{name}: {}", figure(terms.base)), terms.base_setting)];
    for (amount, name, key) in
        [(terms.back_to_back, t("back-to-back"), "back_to_back"), (terms.combo, t("combo"), "combo")]
    {
        all.extend((amount != Number::ZERO).then(|| setting(format!("+ {name} {}", figure(amount)), key)));
    }
    if terms.adjusted != attack.terms.sum() {
        all.push(setting(say!("term-adjusted", amount = figure(terms.adjusted)), "adjust"));
    }
    if terms.perfect_clear != Number::ZERO {
        all.push(setting(
            format!("+ {} {}", t("perfect clear"), figure(terms.perfect_clear)),
            "perfect_clear",
        ));
    }
    let exact = terms.exact() - terms.bonus.into();
    if terms.multiplier != Number::ONE {
        let text = say!("term-multiplied", factor = factor(terms.multiplier), amount = figure(exact));
        all.push(setting(text, "multiplier"));
    }
    let carries = rules.attack.rounding == Rounding::Carry && exact != Number::ZERO;
    if carries && attack.carried != Number::ZERO {
        all.push(setting(say!("term-carried", amount = figure(attack.carried)), "rounding"));
    }
    let exact = if carries { exact + attack.carried } else { exact };
    let amount = attack.rounded.into_iter().map(i64::from).sum::<i64>() - terms.bonus;
    if exact != amount.into() {
        let text = if carries {
            say!("term-rounded-carrying", amount, rest = figure(exact - exact.floor().into()))
        } else {
            say!("term-rounded", amount)
        };
        all.push(setting(text, "rounding"));
    }
    all.extend((terms.bonus != 0).then(|| setting(format!("+ {} {}", t("bonus"), terms.bonus), "bonus")));
    all
}
