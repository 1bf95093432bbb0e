//! Carrying a game over to other rules: edited ones, or those that a plugin has changed. That never clears, scores,
//! wipes or ends a game.

use std::sync::Arc;

use minoforge_rules::{Change, Faults, PieceId, Ruleset};

use super::{Active, Phase, Position};
use crate::{Board, Cell, Clear, Dealt, Letters, Placement};

/// The rules on either side of the settings that plugins have changed.
#[derive(Clone, Debug)]
pub(crate) struct Changed {
    own: Arc<Ruleset>,
    /// They come into force before the next piece enters, or else at the end of the step.
    next: Option<Arc<Ruleset>>,
}

impl Position {
    /// Gives a setting another value, or with `None` the ruleset's own again. It takes effect before the next piece
    /// enters, or else at the end of this frame or action; but never within a chain. Returns whether that is any change.
    ///
    /// # Errors
    ///
    /// If the setting cannot change in play, or the rules would be faulty. Nothing is changed then.
    pub fn set_setting(&mut self, key: &str, value: Option<toml::Value>) -> Result<bool, Faults> {
        Change::check_key(key)?;
        let mut changes = self.state.changes.clone();
        let place = changes.partition_point(|change| change.key() < key);
        let end = place + usize::from(changes.get(place).is_some_and(|change| change.key() == key));
        changes.splice(place..end, value.map(|value| Change::new(key, value)).transpose()?);
        let differs = changes != self.state.changes;
        if differs {
            self.prepare(self.own_rules().clone(), changes)?;
        }
        Ok(differs)
    }

    /// A setting's value as it is written, with any change that is yet to take effect; `None` if it is not given.
    pub fn setting(&self, key: &str) -> Option<toml::Value> {
        self.changed.as_ref().and_then(|changed| changed.next.as_ref()).unwrap_or(&self.rules).written(key)
    }

    /// The settings that plugins have changed, in the order of their keys.
    pub fn changed_settings(&self) -> &[Change] {
        &self.state.changes
    }

    /// The rules without the settings that plugins have changed.
    pub fn own_rules(&self) -> &Arc<Ruleset> {
        self.changed.as_ref().map_or(&self.rules, |changed| &changed.own)
    }

    fn prepare(&mut self, own: Arc<Ruleset>, changes: Vec<Change>) -> Result<(), Faults> {
        let next = if changes.is_empty() { own.clone() } else { own.shared_changed(&changes)? };
        (self.changed, self.state.changes) = (Some(Changed { own, next: Some(next) }.into()), changes);
        Ok(())
    }

    /// Brings in the settings that plugins have changed. Returns whether there were any. A chain ends under the rules
    /// that it began with, whether or not it takes time.
    #[inline]
    pub(crate) fn apply_settings(&mut self) -> bool {
        let due = self.changed.as_mut().filter(|_| self.state.chain.is_none());
        let Some(rules) = due.and_then(|changed| changed.next.take()) else { return false };
        self.carry_over(rules);
        self.set_level(self.state.level);
        true
    }

    /// Plays on under edited rules. With `keeps_settings`, those that plugins have changed stay changed.
    pub(crate) fn change_rules(&mut self, own: Arc<Ruleset>, keeps_settings: bool) {
        let changes = if keeps_settings { self.state.changes.clone() } else { Vec::new() };
        if let Err(faults) = self.prepare(own, changes) {
            self.fault = faults.0.into_iter().next().map(Box::new);
            return;
        }
        let Some(rules) = self.changed.as_mut().and_then(|changed| changed.next.take()) else { return };
        let old = self.carry_over(rules.clone());
        (self.output.last_clear, self.state.asked_gravity) = (Clear::default(), None);
        self.output.steps.clear();
        self.output.last_attack = None;
        self.output.vanishing.clear();

        // A game that has not left its first level follows an edit of the starting level.
        let follows = self.state.level == self.state.start_level && old.start_level() != rules.start_level();
        if follows {
            self.state.start_level = rules.start_level();
        }
        self.set_level(if follows { self.state.start_level } else { self.state.level });
        self.state.announced_level = self.state.level;
        let passed = |limit: Option<i64>, progress| limit.is_some_and(|limit| progress >= limit);
        self.state.progress_waits =
            passed(self.speeds.threshold, self.progress()) || passed(self.speeds.time_goal, self.state.frame);
    }

    /// Pieces are matched by name. Cells outside the new grid are dropped; the rest stay where they are. Returns the
    /// old rules.
    fn carry_over(&mut self, rules: Arc<Ruleset>) -> Arc<Ruleset> {
        let old = std::mem::replace(&mut self.rules, rules.clone());
        let renamed: Vec<_> = old.pieces().iter().map(|piece| rules.piece_named(&piece.name)).collect();
        let find = |id: PieceId| renamed[id.index()];

        let before = std::mem::replace(&mut self.state.board, Board::new(&rules.grid));
        self.state.board.next_group = before.next_group;
        for (x, y, cell) in before.cells() {
            let letter = match cell.colored_as(&old).map(find) {
                Some(Some(piece)) => rules.piece(piece).letter,
                Some(None) => Cell::GREY.letter,
                None => cell.letter,
            };
            self.state.board.set(x, y, Some(Cell { letter, piece: cell.piece.and_then(find), ..cell }));
        }
        let mut marks = std::mem::take(&mut self.output.marks);
        marks.retain(|at, _| self.can_mark(at.x, at.y));
        self.output.marks = marks;

        let same_pieces = renamed.iter().copied().eq(rules.piece_ids().map(Some));
        if !same_pieces || old.dealing() != rules.dealing() || old.randomizer != rules.randomizer {
            self.state.dealer.change_rules(&rules);
        }
        // Pieces that have been dealt take on a new palette at once, so that an edit of it can be seen.
        let repaints = old.palette.letters != rules.palette.letters;
        if old.palette != rules.palette {
            self.state.painter.empty_bag();
        }
        let painter = &mut self.state.painter;
        let mut carry = |Dealt { piece: before, letters }: Dealt| {
            let piece = find(before)?;
            let keeps = !repaints && old.piece(before).slots == rules.piece(piece).slots;
            Some(
                painter.paint(&rules, Dealt { piece, letters: if keeps { letters } else { Letters::DRAWN } }),
            )
        };
        let in_play = if let Phase::Falling(active) = self.state.phase { Some(active) } else { None };
        let kept = in_play
            .and_then(|active| carry(Dealt { piece: active.at.piece, letters: self.state.letters.clone() }));
        self.state.queue = self.state.queue.drain(..).filter_map(&mut carry).collect();
        self.state.hold = self.state.hold.take().and_then(carry);
        if let Some(names) = rules.queue.pieces.as_ref().filter(|_| old.queue.pieces != rules.queue.pieces) {
            self.state.queue = Dealt::all_of(names, &rules).map(|new| painter.paint(&rules, new)).collect();
        }

        let moved = |at: Placement| match find(at.piece) {
            Some(piece) => Placement {
                piece,
                state: (usize::from(at.state) % rules.piece(piece).states.len()) as u8,
                ..at
            },
            None => Placement { piece: PieceId(0), state: 0, ..at },
        };
        if let Some(chain) = &mut self.state.chain {
            (chain.active.at, chain.clear.piece) = (moved(chain.active.at), moved(chain.clear.piece));
        }
        let told = self.output.events.iter_mut().filter_map(|event| match event {
            crate::Event::WorkedOutAttack(attack) => Some(attack),
            _ => None,
        });
        let attacks = told.chain(&mut self.output.last_attack).map(|attack| &mut Arc::make_mut(attack).clear);
        for clear in self.output.steps.iter_mut().chain([&mut self.output.last_clear]).chain(attacks) {
            clear.piece = moved(clear.piece);
        }

        if let Some(active) = in_play {
            let wanted;
            (wanted, self.state.letters) = match kept {
                Some(dealt) => (moved(active.at), dealt.letters),
                None => {
                    let next = self.state.queue.pop_front().unwrap_or_else(|| {
                        self.state.painter.paint(&rules, self.state.dealer.deal(&rules).into())
                    });
                    (Placement::spawn(&rules, next.piece), next.letters)
                }
            };
            let at = self.nearest_room(wanted);
            let unmoved = at.cells(&rules).eq(active.at.cells(&old));
            let disturbed = Active { lowest: at.y, rested: 0, resets: 0, last_turn: None, ..active };
            self.state.phase = Phase::Falling(Active { at, ..if unmoved { active } else { disturbed } });
        }

        self.redrawn(self.state.board.count() - before.count());
        old
    }

    /// The free place nearest to `wanted`. With none, the piece overlaps the stack at its spawn place.
    fn nearest_room(&self, wanted: Placement) -> Placement {
        let (rules, board) = (&*self.rules, &self.state.board);
        let spawn = Placement::spawn(rules, wanted.piece);
        if wanted.y <= spawn.y + 2 && wanted.fits(rules, board) {
            return wanted;
        }
        let places =
            (0..=spawn.y).rev().flat_map(|y| (0..board.width()).map(move |x| Placement { x, y, ..wanted }));
        let distance = |place: &Placement| (place.x - wanted.x).abs() + (place.y - wanted.y).abs();
        places.filter(|place| place.fits(rules, board)).min_by_key(distance).unwrap_or(spawn)
    }
}
