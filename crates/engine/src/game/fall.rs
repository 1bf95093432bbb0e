//! Gravity, drops and the lock delay.

use minoforge_rules::Number;
use minoforge_rules::settings::{HardDrop, LockReset, LockWhen, SoftDrop, SoftGravity, SoftWithShift};

use super::Game;
use crate::buttons::sideways;
use crate::position::{Phase, SoftRun};
use crate::speeds::{INSTANT_ROWS, ROW, rate};
use crate::{Button, DropKind, DropScore, Event, Hook, Input, Position};

impl Game {
    /// The frame's downward step. Returns whether it locks the piece.
    #[inline]
    pub(super) fn fall(&mut self, input: Input) -> bool {
        if (input.pressed.contains(Button::Hard) || input.pressed.contains(Button::Soft))
            && self.press_drop(input)
        {
            return true;
        }
        let gravity = self.gravity();
        let soft_steps = self.now.soft_steps(input);
        let now = &mut self.now;
        let Phase::Falling(active) = &mut now.state.phase else { return false };
        if now.state.frame <= now.state.hangs_until {
            // The timer runs on, but never saves up more than the one row.
            active.fall = (active.fall + gravity).min(ROW.saturating_sub(gravity));
            return false;
        }
        let mode = now.rules.drop.soft_gravity;
        if active.soft.is_none() || mode != SoftGravity::Pauses {
            active.fall += gravity;
        }
        let gravity_steps = (active.fall / ROW) as i32;
        active.fall = if soft_steps > 0 && mode == SoftGravity::Restarts { 0 } else { active.fall % ROW };
        let steps = if mode == SoftGravity::Adds {
            gravity_steps + soft_steps
        } else {
            gravity_steps.max(soft_steps)
        };
        if steps == 0 {
            return false;
        }
        let rows = self.descend(steps);
        if soft_steps > 0 && rows > 0 {
            self.count_soft_rows(rows.min(soft_steps));
        }
        rows == 0 && self.rules.lock.when == LockWhen::Blocked
    }

    /// Between the columns of an instant shift, a fall that is instant too takes the piece into any gap.
    pub(super) fn fall_on_the_way(&mut self, input: Input) {
        let (rules, speeds) = (&self.rules, &self.speeds);
        let Some(active) = self.active().filter(|_| rules.shift.instant_falls) else { return };
        let instant = rules.grid.height.min(INSTANT_ROWS) as u64 * ROW;
        let soft_is_due = match active.soft {
            Some(run) if !input.pressed.contains(Button::Soft) => run.wait == 0,
            _ => speeds.soft_delay == 0 && (input.pressed.contains(Button::Soft) || !active.soft_needs_press),
        };
        let soft_drops = soft_is_due
            && input.held.contains(Button::Soft)
            && (rules.drop.soft, rules.drop.soft_with_shift) == (SoftDrop::Steps, SoftWithShift::Both);
        if soft_drops && speeds.soft >= instant {
            let rows = self.descend(i32::MAX);
            if rows > 0 {
                self.count_soft_rows(rows);
            }
        } else if self.state.frame > self.state.hangs_until && rate(self.frames_per_row()) >= instant {
            self.descend(i32::MAX);
        }
    }

    /// Acts on a newly pressed drop button. Returns whether it locks the piece.
    #[inline(never)]
    fn press_drop(&mut self, input: Input) -> bool {
        let (hard, soft) = (self.rules.drop.hard, self.rules.drop.soft);
        if input.pressed.contains(Button::Hard) && hard != HardDrop::Off {
            self.now.state.hangs_until = 0;
            self.plunge(DropKind::Hard, self.speeds.hard_points);
            if hard == HardDrop::Lock {
                return true;
            }
        }
        if input.pressed.contains(Button::Soft) && soft != SoftDrop::Off {
            self.now.state.hangs_until = 0;
            if soft == SoftDrop::Sonic {
                self.plunge(DropKind::Soft, self.speeds.soft_points);
            }
        }
        false
    }

    fn plunge(&mut self, kind: DropKind, points_per_row: Number) {
        let rows = self.descend(i32::MAX);
        let Phase::Falling(active) = &mut self.now.state.phase else { return };
        active.longest_drop = active.longest_drop.max(rows);
        self.now.output.events.push(Event::Dropped(kind, rows));
        self.pay_drop(kind, rows, (points_per_row * rows.into()).floor());
    }

    fn count_soft_rows(&mut self, rows: i32) {
        if let Phase::Falling(active) = &mut self.now.state.phase
            && let Some(run) = &mut active.soft
        {
            run.rows += rows;
        }
        self.now.output.events.push(Event::Dropped(DropKind::Soft, rows));
        self.pay_drop(DropKind::Soft, rows, (self.speeds.soft_points * rows.into()).floor());
    }

    #[inline]
    pub(super) fn pay_drop(&mut self, kind: DropKind, rows: i32, points: i64) {
        let drop = DropScore { kind, rows };
        let points =
            self.ask(Hook::DropScore, points, |plugin, now, &points| plugin.on_drop_score(now, drop, points));
        self.now.set_score(self.state.score.saturating_add(points));
    }

    #[inline]
    pub(super) fn gravity(&mut self) -> u64 {
        if self.plugins.has(Hook::Gravity) { self.ask_gravity() } else { self.speeds.gravity }
    }

    #[inline(never)]
    fn ask_gravity(&mut self) -> u64 {
        let frames = self.speeds.frames_per_row;
        let frames = self.ask(Hook::Gravity, frames, |plugin, now, &frames| plugin.on_gravity(now, frames));
        self.now.state.asked_gravity = self.plugins.has(Hook::Gravity).then_some(frames);
        rate(frames)
    }

    /// A frame of the lock delay. Returns whether it locks the piece.
    #[inline]
    pub(super) fn rest(&mut self) -> bool {
        let now = &mut self.now;
        let Phase::Falling(active) = &mut now.state.phase else { return false };
        let lock = &now.rules.lock;
        if active.at.y > active.landing || lock.when != LockWhen::Delay {
            return false;
        }
        active.fall = 0;
        active.rested += 1;
        let spent = lock.spent_locks && lock.reset == LockReset::Move && active.resets >= lock.resets.max(1);
        active.rested >= now.speeds.lock_delay
            || spent
            || (active.soft.is_some() && now.rules.drop.soft_locks)
    }
}

impl Position {
    /// Runs the soft drop's own timer. Returns the steps due on this frame.
    #[inline]
    fn soft_steps(&mut self, input: Input) -> i32 {
        let Phase::Falling(active) = &mut self.state.phase else { return 0 };
        if !input.held.contains(Button::Soft) {
            active.soft = None;
            return 0;
        }
        let (drop, speeds) = (&self.rules.drop, &self.speeds);
        let conflict = sideways(input.held) && drop.soft_with_shift != SoftWithShift::Both;
        if input.pressed.contains(Button::Soft) {
            (active.soft, active.soft_needs_press) = (None, false);
        }
        active.soft_needs_press |= conflict && drop.soft_with_shift == SoftWithShift::Neither;
        if conflict || active.soft_needs_press || drop.soft != SoftDrop::Steps {
            active.soft = None;
            return 0;
        }
        active.soft_frames = active.soft_frames.saturating_add(1);
        let run = active.soft.get_or_insert(SoftRun { wait: speeds.soft_delay, ..SoftRun::default() });
        if run.wait > 0 {
            run.wait -= 1;
            return 0;
        }
        if run.steps == 0 {
            (run.fall, run.wait) = (speeds.soft.max(ROW), speeds.soft_pause);
        } else {
            run.fall += speeds.soft;
        }
        let steps = (run.fall / ROW) as i32;
        run.fall %= ROW;
        run.steps = run.steps.saturating_add(steps.min(active.at.y - active.landing + 1));
        steps
    }
}
