//! Why each lock paid what it did, and what mods have printed.

use std::collections::VecDeque;

use minoforge_engine::{Event, Game};
use minoforge_rules::{Fact, Number};

use super::effects::clear_name;
use crate::language::{t, tf};

const KEPT: usize = 200;

/// What a term leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// A dotted key.
    Setting(String),
    /// A mod's file name.
    Mod(String),
}

/// One lock, explained.
pub struct Explanation {
    /// Which piece of the game it was.
    pub number: i64,
    pub terms: Vec<(String, Option<Link>)>,
    pub points: i64,
}

#[derive(Default)]
pub struct Log {
    pub locks: VecDeque<Explanation>,
    pub console: VecDeque<String>,
    /// The score after the last lock.
    score: Option<i64>,
}

impl Log {
    pub(super) fn watch(&mut self, game: &Game) {
        let before = *self.score.get_or_insert(game.score());
        for event in game.events() {
            match event {
                Event::Printed(line) => self.console.push_back(line.clone()),
                Event::Locked { .. } => {
                    self.locks.push_back(explain(game, game.score() - before));
                    self.score = Some(game.score());
                }
                _ => {}
            }
        }
        self.console.drain(..self.console.len().saturating_sub(KEPT));
        self.locks.drain(..self.locks.len().saturating_sub(KEPT));
    }
}

/// `gained` is all that the score has risen by since the lock before.
fn explain(game: &Game, gained: i64) -> Explanation {
    let (clear, scoring) = (game.last_clear(), &game.rules().scoring);
    let terms = &clear.terms;
    let mut all = Vec::new();
    let mut add = |text: String, key: &str| all.push((text, Some(Link::Setting(format!("scoring.{key}")))));
    if clear.lines > 0 || terms.base != Number::ZERO {
        let bonuses =
            [(terms.combo, t("combo"), "combo"), (terms.perfect_clear, t("perfect clear"), "perfect_clear")];
        let bracketed =
            terms.multiplier != Number::ONE && bonuses.iter().any(|bonus| bonus.0 != Number::ZERO);
        add(
            format!("{}{} {}", if bracketed { "(" } else { "" }, clear_name(clear, game.rules()), terms.base),
            terms.base_setting,
        );
        if let Some(factor) = terms.back_to_back.filter(|&factor| factor != Number::ONE) {
            add(tf("× back-to-back {}", &[&factor]), "back_to_back");
        }
        bonuses
            .iter()
            .filter(|bonus| bonus.0 != Number::ZERO)
            .for_each(|(points, name, key)| add(format!("+ {name} {points}"), key));
        if terms.multiplier != Number::ONE {
            let is_level = scoring.multiplier.reads(Fact::Level) && terms.multiplier == clear.level.into();
            let name = if is_level { t("level") } else { t("multiplier") };
            add(format!("{}× {name} {}", if bracketed { ") " } else { "" }, terms.multiplier), "multiplier");
        }
        if terms.chain != 0 {
            add(tf("+ chain {}", &[&terms.chain]), "lines");
        }
    } else {
        all.push((tf("{} locked", &[&game.rules().piece(clear.piece.piece).name]), None));
    }
    for event in game.events() {
        if let Event::Repriced { plugin, by } = event {
            let name = game.plugins()[*plugin].name();
            all.push((format!("; {name} {by:+}"), Some(Link::Mod(name.to_owned()))));
        }
    }
    match (gained - clear.points, game.plugins().is_empty()) {
        (0, _) => {}
        (rest, true) => all.push((
            tf("; drops {}", &[&format!("{rest:+}")]),
            Some(Link::Setting("scoring._drop".to_owned())),
        )),
        (rest, false) => all.push((
            tf("; drops and mods {}", &[&format!("{rest:+}")]),
            Some(Link::Setting("scoring._drop".to_owned())),
        )),
    }
    Explanation { number: game.pieces(), terms: all, points: gained }
}
