//! A game's latest attacks, and what became of each, as its events tell.

use std::collections::VecDeque;

use minoforge_engine::{AttackId, Event, Game};

use super::log::KEPT;
use super::{Term, attack_terms};
use crate::language::t;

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
    id: AttackId,
}

#[derive(Default)]
pub struct Attacks {
    /// Oldest first.
    pub all: VecDeque<ExplainedAttack>,
    round: usize,
}

impl Attacks {
    /// Goes on from this moment of this round, and forgets what came after it.
    pub(super) fn go_on_from(&mut self, game: &Game, round: usize) {
        self.round = round;
        self.all.retain_mut(|attack| {
            if attack.round < round {
                return true;
            }
            if game.saved_of(attack.id) > 0 {
                (attack.cancelled, attack.sent) = (0, 0);
            }
            attack.number <= game.pieces() && (attack.total == 0 || attack.id < game.next_attack_id())
        });
    }

    /// How much of one of them has yet to cancel or leave.
    pub fn saved(&self, attack: &ExplainedAttack, game: &Game) -> i64 {
        if attack.round == self.round && attack.total > 0 { game.saved_of(attack.id) } else { 0 }
    }

    pub(super) fn watch(&mut self, game: &Game) {
        for event in game.events() {
            match *event {
                Event::WorkedOutAttack(ref attack) => self.push(ExplainedAttack {
                    id: attack.id,
                    number: attack.pieces + i64::from(!attack.is_windfall),
                    terms: attack_terms::terms(attack, game),
                    facts: attack_terms::facts(attack, game),
                    total: attack.total(),
                    ..ExplainedAttack::default()
                }),
                Event::PluginAttacked { id, amount } => self.push(ExplainedAttack {
                    id,
                    number: game.pieces(),
                    terms: vec![(t("A mod's own attack").to_owned(), None)],
                    total: amount.into(),
                    ..ExplainedAttack::default()
                }),
                Event::Released { id, cancelled, sent } => {
                    let is_it = |attack: &&mut ExplainedAttack| {
                        (attack.round, attack.id) == (self.round, id) && attack.total > 0
                    };
                    if let Some(attack) = self.all.iter_mut().rfind(is_it) {
                        attack.cancelled += i64::from(cancelled);
                        attack.sent += i64::from(sent);
                    }
                }
                _ => {}
            }
        }
    }

    fn push(&mut self, attack: ExplainedAttack) {
        self.all.push_back(ExplainedAttack { round: self.round, ..attack });
        self.all.drain(..self.all.len().saturating_sub(KEPT));
    }
}
