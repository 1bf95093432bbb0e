//! Why each lock paid what it did, and what mods have printed.

use std::collections::VecDeque;

use minoforge_engine::{Event, Game};
use minoforge_rules::{Fact, Number};

use super::effects::clear_name;
use crate::language::{say, t};

/// How many locks, and how many lines of the console, are kept.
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
    /// Whether the rules have been edited since.
    pub is_outdated: bool,
}

#[derive(Default)]
pub struct Log {
    pub locks: VecDeque<Explanation>,
    pub console: VecDeque<String>,
    /// How many lines have left the console.
    pub dropped_lines: usize,
    /// The score after the last lock.
    score: i64,
}

impl Log {
    pub(super) fn new(game: &Game) -> Self {
        let mut log = Self { score: game.score(), ..Self::default() };
        log.watch_console(game.events());
        log
    }

    pub(super) fn watch(&mut self, game: &Game) {
        self.watch_console(game.events());
        if game.events().iter().any(|event| matches!(event, Event::Locked { .. })) {
            self.locks.push_back(explain(game, game.score() - self.score));
            self.locks.drain(..self.locks.len().saturating_sub(KEPT));
            self.score = game.score();
        }
    }

    pub(super) fn watch_console(&mut self, events: &[Event]) {
        for event in events {
            if let Event::Printed(line) = event {
                self.console.push_back(line.clone());
            }
        }
        self.dropped_lines += self.console.drain(..self.console.len().saturating_sub(KEPT)).len();
    }

    /// Forgets the locks that have been undone.
    pub(super) fn go_back_to(&mut self, game: &Game) {
        self.locks.retain(|lock| lock.number <= game.pieces());
        self.score = game.score();
    }

    pub(super) fn note_edit(&mut self) {
        for lock in &mut self.locks {
            lock.is_outdated = true;
        }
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
        // The base pays for the piece's own rows, and the chain for the rest.
        let mut own = *clear;
        own.lines = clear.rows.len();
        let name = clear_name(&own, game.rules());
        add(format!("{}{name} {}", if bracketed { "(" } else { "" }, terms.base), terms.base_setting);
        if let Some(factor) = terms.back_to_back.filter(|&factor| factor != Number::ONE) {
            add(say!("term-back-to-back", factor = factor.to_string()), "back_to_back");
        }
        for (points, name, key) in bonuses.iter().filter(|bonus| bonus.0 != Number::ZERO) {
            add(format!("+ {name} {points}"), key);
        }
        if terms.multiplier != Number::ONE {
            let is_level = scoring.multiplier.reads(Fact::Level) && terms.multiplier == clear.level.into();
            let name = if is_level { t("level") } else { t("multiplier") };
            add(format!("{}× {name} {}", if bracketed { ") " } else { "" }, terms.multiplier), "multiplier");
        }
        if terms.chain != 0 {
            add(say!("term-chain", points = terms.chain), "lines");
        }
    } else {
        all.push((say!("term-locked", piece = &game.rules().piece(clear.piece.piece).name), None));
    }
    for event in game.events() {
        if let Event::Repriced { plugin, by } = event {
            let name = game.plugins()[*plugin].name();
            all.push((format!("; {name} {by:+}"), Some(Link::Mod(name.to_owned()))));
        }
    }
    let rest = format!("{:+}", gained - clear.points);
    let (text, key) = if scoring.max == Some(game.score()) {
        (say!("term-drops-and-limit", points = &rest), "max")
    } else if game.plugins().is_empty() {
        (say!("term-drops", points = &rest), "_drop")
    } else {
        (say!("term-drops-and-mods", points = &rest), "_drop")
    };
    if gained != clear.points {
        all.push((text, Some(Link::Setting(format!("scoring.{key}")))));
    }
    Explanation { number: game.pieces(), terms: all, points: gained, is_outdated: false }
}
