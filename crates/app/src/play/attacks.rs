//! Why each attack was what it was, and what became of it.

use std::collections::VecDeque;

use minoforge_engine::{Attack, Clear, Event, Game, Spin};
use minoforge_rules::settings::Rounding;
use minoforge_rules::{Fact, Number};

use super::effects::{clear_name, counts_matches};
use super::explanation::{Before, fact_of, facts_read};
use super::log::KEPT;
use super::{Link, Term};
use crate::language::{decimal, say, t};

/// One attack, explained.
#[derive(Default)]
pub struct ExplainedAttack {
    /// The round of the match, from 0.
    pub round: usize,
    /// Which piece of the game made it, or had last locked.
    pub number: i64,
    pub terms: Vec<Term>,
    /// What the formulas read.
    pub facts: String,
    pub total: i64,
    pub cancelled: i64,
    pub sent: i64,
    /// Whether the rules have been edited since.
    pub is_outdated: bool,
    is_a_mods: bool,
    /// What is left of each of its packets that has yet to cancel or leave.
    saved: VecDeque<i64>,
}

/// A game's latest attacks, oldest first.
#[derive(Default)]
pub struct Attacks {
    pub all: VecDeque<ExplainedAttack>,
    round: usize,
    /// The frame and the clear of the last lock's attack.
    known: Option<(i64, Clear)>,
    /// Attack that was saved up before the first of them.
    saved_earlier: i64,
}

impl Attacks {
    /// Goes on from this moment of this round.
    pub(super) fn go_on_from(&mut self, game: &Game, round: usize) {
        self.all.retain(|attack| attack.round < round || attack.number <= game.pieces());
        for attack in &mut self.all {
            attack.saved.clear();
        }
        self.known = game.last_attack().map(|attack| (attack.frame, attack.clear));
        (self.round, self.saved_earlier) = (round, game.saved_attack());
    }

    pub(super) fn watch(&mut self, game: &Game) {
        let events = game.events();
        if events.is_empty() {
            return;
        }
        let latest = game
            .last_attack()
            .filter(|attack| self.known.replace((attack.frame, attack.clear)) != self.known);
        // A lock's packets come just before it is scored, and those of falling garbage just after it has paid.
        let end = events.iter().rposition(|event| matches!(event, Event::Scored | Event::Windfall(_)));
        let made = (0..events.len()).filter(|&index| matches!(events[index], Event::Attacked(_)));
        let count = latest.map_or(0, |attack| attack.packets.len());
        let is_windfall = end.is_some_and(|end| events[end] != Event::Scored);
        let own: Vec<_> = if is_windfall {
            made.filter(|&index| Some(index) > end).take(count).collect()
        } else {
            made.rev().filter(|&index| Some(index) < end).take(count).collect()
        };
        let of_locks: i64 =
            self.all.iter().filter(|attack| !attack.is_a_mods).map(ExplainedAttack::saved).sum();
        let mut leaving =
            self.saved_earlier + of_locks + latest.map_or(0, Attack::total) - game.saved_attack();
        let first = own.iter().copied().min().or(end);
        for (index, event) in events.iter().enumerate() {
            if let Some(attack) = latest.filter(|_| Some(index) == first) {
                self.push(ExplainedAttack::of(attack, game, is_windfall), game);
            }
            match *event {
                Event::Attacked(amount) if !own.contains(&index) => {
                    self.push(ExplainedAttack::of_a_mod(amount), game)
                }
                Event::Cancelled(amount) => self.settle(amount.into(), 0, &mut leaving),
                Event::Sent(packet) => self.settle(0, packet.amount.into(), &mut leaving),
                _ => {}
            }
        }
    }

    fn push(&mut self, attack: ExplainedAttack, game: &Game) {
        self.all.push_back(ExplainedAttack { round: self.round, number: game.pieces(), ..attack });
        self.all.drain(..self.all.len().saturating_sub(KEPT));
    }

    /// Packets cancel and leave in the order in which they were made: first this much of the locks', and then the mods'.
    fn settle(&mut self, cancelled: i64, sent: i64, of_locks: &mut i64) {
        let (amount, is_a_mods) = (cancelled + sent, *of_locks <= 0);
        let is_next =
            |attack: &&mut ExplainedAttack| attack.is_a_mods == is_a_mods && !attack.saved.is_empty();
        if self.saved_earlier > 0 && !is_a_mods {
            *of_locks -= amount.min(self.saved_earlier);
            self.saved_earlier = (self.saved_earlier - amount).max(0);
        } else if let Some(attack) = self.all.iter_mut().find(is_next) {
            (attack.cancelled, attack.sent) = (attack.cancelled + cancelled, attack.sent + sent);
            // A mod may let a packet cancel more than it holds.
            *of_locks -= amount.min(attack.saved[0]);
            attack.saved[0] -= amount;
            attack.saved.pop_front_if(|left| *left <= 0);
        }
    }
}

impl ExplainedAttack {
    /// How much of it has yet to cancel or leave.
    pub fn saved(&self) -> i64 {
        self.saved.iter().sum()
    }

    fn of_a_mod(amount: u32) -> Self {
        let (terms, total) = (vec![(t("A mod's own attack").to_owned(), None)], amount.into());
        Self { terms, total, is_a_mods: true, saved: [total].into(), ..Self::default() }
    }

    fn of(attack: &Attack, game: &Game, is_windfall: bool) -> Self {
        let mut terms = terms(attack, game);
        if is_windfall {
            terms.insert(0, (t("Set off by falling garbage:").to_owned(), None));
        }
        for &(plugin, by) in &attack.changes {
            let name = game.plugins()[plugin].name();
            terms.push((format!("; {name} {by:+}"), Some(Link::Mod(name.to_owned()))));
        }
        let saved = attack.packets.iter().copied().map(i64::from).collect();
        Self {
            terms,
            facts: facts(attack, game, is_windfall),
            total: attack.total(),
            saved,
            ..Self::default()
        }
    }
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

fn facts(attack: &Attack, game: &Game, is_windfall: bool) -> String {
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
    let before = Before {
        pieces: game.pieces() - i64::from(!is_windfall),
        lines: game.lines() - i64::from(clear.lines),
    };
    let facts = facts_read(&curves, |fact| match fact {
        Fact::Sum => Some(attack.terms.sum()),
        Fact::Time => Some(attack.frame.into()),
        Fact::AfterPerfect => Some(attack.after_perfect.into()),
        _ => fact_of(fact, clear, rules, before),
    });
    // The clear's name has told that much.
    if facts == format!("{} = {}", Fact::Lines.name(), clear.lines) { String::new() } else { facts }
}

/// The ruleset's part of it, as steps that are read from left to right.
fn terms(attack: &Attack, game: &Game) -> Vec<Term> {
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
