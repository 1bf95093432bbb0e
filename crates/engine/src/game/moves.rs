//! Single moves of the piece in play, and what they do to its lock delay.

use std::borrow::Cow;

use minoforge_rules::settings::{Lock, LockReset};
use minoforge_rules::{Kick, Turn};

use super::Game;
use crate::position::{Active, Phase, Turned};
use crate::{Event, Hook, KickTrial, KickVerdict, Leeway, Placement, TurnAttempt};

impl Game {
    /// One shift. Returns whether the piece moved.
    #[inline]
    pub(super) fn shift(&mut self, direction: i32) -> bool {
        let moved = self.slide(direction);
        if moved && let Phase::Falling(active) = &mut self.now.state.phase {
            active.spend_reset(&self.now.rules.lock);
        }
        moved
    }

    /// A shift that costs no reset.
    #[inline]
    pub(super) fn slide(&mut self, direction: i32) -> bool {
        let dx = direction * self.rules.shift.step;
        let Some(to) = self.piece().and_then(|from| from.shifted(&self.rules, &self.state.board, direction))
        else {
            return false;
        };
        if !self.ask(Hook::TryMove, true, |plugin, now, &allowed| plugin.on_try_move(now, to, allowed)) {
            return false;
        }
        let Phase::Falling(active) = &mut self.now.state.phase else { return false };
        (active.at, active.last_turn, active.second_press_until) = (to, None, 0);
        self.now.find_landing();
        match self.now.output.events.last_mut() {
            Some(Event::Shifted(columns)) => *columns += dx,
            _ => self.now.output.events.push(Event::Shifted(dx)),
        }
        self.tell(Hook::Move, |plugin, now| plugin.on_move(now, to, dx, 0));
        true
    }

    /// Moves down by at most `rows`. Returns how far.
    #[inline]
    pub(super) fn descend(&mut self, rows: i32) -> i32 {
        let Phase::Falling(active) = &mut self.now.state.phase else { return 0 };
        let rows = rows.min(active.at.y - active.landing);
        if rows > 0 {
            active.at.y -= rows;
            active.last_turn = None;
            if active.reach_new_low() || self.now.rules.lock.reset != LockReset::Move {
                active.rested = 0;
            }
            let at = active.at;
            self.tell(Hook::Move, |plugin, now| plugin.on_move(now, at, 0, -rows));
        }
        rows
    }

    /// One turn. Returns whether it happened.
    pub(super) fn turn(&mut self, turn: Turn) -> bool {
        if turn == Turn::Flip {
            return self.rules.rotation.half_turns && self.try_turn(turn);
        }
        if self.try_turn(turn) {
            return true;
        }
        let (state, Some(window)) = (&mut self.now.state, self.now.speeds.second_press) else { return false };
        let Phase::Falling(active) = &mut state.phase else { return false };
        let until = std::mem::replace(&mut active.second_press_until, state.frame + i64::from(window) + 1);
        state.frame < until && self.try_turn(Turn::Flip)
    }

    #[inline]
    fn try_turn(&mut self, turn: Turn) -> bool {
        let Some(kick) = self.piece().and_then(|from| self.find_kick(from, turn, self.may_rise())) else {
            return false;
        };
        let Phase::Falling(active) = &mut self.now.state.phase else { return false };
        active.at = kick.to;
        (active.last_turn, active.second_press_until) = (Some(Turned::By(turn, kick.index as u8)), 0);
        active.upward_kicks = active.upward_kicks.saturating_add((kick.by.y > 0).into());
        active.spend_reset(&self.now.rules.lock);
        if active.reach_new_low() && self.now.rules.lock.reset == LockReset::Move {
            active.rested = 0;
        }
        self.now.find_landing();
        self.now.output.events.push(Event::Turned { turn, kick: kick.index });
        self.tell(Hook::Turn, |plugin, now| plugin.on_turn(now, turn, kick));
        true
    }

    #[inline]
    pub(super) fn find_kick(&mut self, from: Placement, turn: Turn, may_rise: bool) -> Option<KickTrial> {
        let leeway = Leeway { may_rise, held: self.state.buttons };
        if !self.plugins.has(Hook::TryTurn) {
            return from.kicked(&self.rules, &self.state.board, turn, leeway);
        }
        let rules = self.rules.clone();
        let (plain, kicks) = from.turned(&rules, turn)?;
        let attempt = TurnAttempt { turn, from, plain };
        let kicks = self.ask(Hook::TryTurn, Cow::<[Kick]>::from(kicks), |plugin, now, kicks| {
            Ok(plugin.on_try_turn(now, attempt, kicks)?.map(Cow::from))
        });
        from.trials(&rules, &self.state.board, (plain, &kicks), leeway)
            .find(|trial| trial.verdict == KickVerdict::Free)
    }
}

impl Active {
    #[inline]
    fn spend_reset(&mut self, lock: &Lock) {
        match lock.reset {
            LockReset::Unlimited => self.rested = 0,
            LockReset::Move if self.resets < lock.resets => (self.rested, self.resets) = (0, self.resets + 1),
            LockReset::Move | LockReset::Step => {}
        }
    }

    #[inline]
    fn reach_new_low(&mut self) -> bool {
        let lower = self.at.y < self.lowest;
        if lower {
            (self.lowest, self.resets) = (self.at.y, 0);
        }
        lower
    }
}
