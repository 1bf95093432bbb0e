//! The time between a player's inputs, and how far a piece falls meanwhile.

use minoforge_rules::settings::{self, LockReset, LockWhen};

use super::{Step, Time};
use crate::speeds::{ROW, Speeds, rate};
use crate::{Action, Placement, Position};

/// How many times as fast as usual a player can go, for the few inputs that a landed piece needs.
const HASTE: i32 = 6;
/// The inputs that a player would have time for in one lock delay: where each restarts it, and where none does.
const INPUTS_IN_DELAY: (i32, i32) = (2, 8);

/// How fast a player can press buttons. A number converts into a bot's fingers: that many frames between inputs, and
/// fewer when a landed piece would lock first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingers {
    /// Frames between inputs.
    pub between: i32,
    /// The fewest, for a landed piece that would lock first.
    pub fastest: i32,
    /// Whether a direction is held down where DAS is quicker than tapping.
    pub uses_das: bool,
}

impl From<i32> for Fingers {
    fn from(between: i32) -> Self {
        Self { between, fastest: between / HASTE, uses_das: true }
    }
}

/// How time passes between a player's inputs.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    /// Frames between inputs.
    between: i32,
    /// The same once the piece has landed, when its lock delay will not wait.
    hurried: i32,
    /// DAS and ARR, if a run of shifts is made by holding the button.
    repeat: Option<(i32, i32)>,
    gravity: u64,
    /// How much of a row gravity has saved up by the first input.
    fall: u64,
    /// With none, a landed piece locks when it is next due to fall.
    delay: Option<LockDelay>,
}

#[derive(Clone, Copy, Debug)]
struct LockDelay {
    frames: i32,
    /// Whether each move starts it afresh.
    resets: bool,
}

impl Pace {
    /// The pace of these fingers under this game's gravity, DAS and lock delay. A number stands for one input every
    /// so many frames.
    pub fn new(game: &Position, fingers: impl Into<Fingers>) -> Self {
        let Fingers { between, fastest, uses_das } = fingers.into();
        let Speeds { das, arr, lock_delay, order, .. } = game.speeds;
        let (gravity, lock) = (rate(game.frames_per_row()), &game.rules.lock);
        let delay = (lock.when == LockWhen::Delay)
            .then_some(LockDelay { frames: lock_delay.max(1), resets: lock.reset != LockReset::Step });
        let hurried = delay.map_or(between, |delay| {
            let needed = delay.frames / if delay.resets { INPUTS_IN_DELAY.0 } else { INPUTS_IN_DELAY.1 };
            needed.max(fastest).max(1).min(between)
        });
        let early = if order[0] == settings::Step::Fall { gravity } else { 0 };
        let fall = (game.active().map_or(0, |active| active.fall) + early).min(ROW - 1);
        let usual = if game.lands_at_once() { hurried } else { between };
        let repeat = (uses_das && arr > 0 && arr < usual && das / 2 <= usual).then_some((das, arr));
        Self { between, hurried, repeat, gravity, fall, delay }
    }

    /// Frames between inputs once the piece has landed. They are fewer than usual where its lock delay is too short
    /// for those.
    pub fn hurried(&self) -> i32 {
        self.hurried
    }

    /// Whether a run of shifts is quicker with the button held.
    pub fn repeats(&self) -> bool {
        self.repeat.is_some()
    }

    /// The frames from the first input to the last, for a piece in the air that makes these turns and then these shifts.
    pub fn frames_for(&self, turns: i32, shifts: i32) -> i32 {
        match self.repeat.filter(|_| shifts > 1) {
            Some((das, arr)) => turns * self.between + das + (shifts - 2) * arr,
            None => (turns + shifts - 1).max(0) * self.between,
        }
    }

    /// The whole rows that gravity takes a piece down in this many frames.
    pub fn rows_in(&self, frames: i32) -> i32 {
        (frames as u128 * u128::from(self.gravity) / u128::from(ROW)).min(1 << 20) as i32
    }

    /// Whether a piece that has landed can still be moved.
    pub fn slides(&self) -> bool {
        self.delay.is_some_and(|delay| delay.frames > self.hurried)
    }

    /// Whether it can be moved again and again, since each move restarts its lock delay.
    pub fn roams(&self) -> bool {
        self.slides() && self.delay.is_some_and(|delay| delay.resets)
    }

    /// Where the piece has fallen to when this input is made, and when that is; `None` if it has locked.
    pub(super) fn until(
        self,
        step: &Step,
        landing: Placement,
        action: Action,
        run: i32,
    ) -> Option<(Placement, Time)> {
        let (rate, row, room) = (u128::from(self.gravity), u128::from(ROW), step.at.y - landing.y);
        let saved = (u128::from(self.fall) + step.time.frame as u128 * rate) % row;
        let rows_due = |frames: i32| (saved + frames as u128 * rate) / row;
        let falling = match (room, rate) {
            (0, _) => 0,
            (_, 0) => i32::MAX,
            _ => (room as u128 * row - saved).div_ceil(rate).min(i32::MAX as u128) as i32,
        };
        let wait = match (
            step.action,
            self.repeat.filter(|_| matches!(action, Action::Left | Action::Right)),
            run,
        ) {
            (None, ..) => 0,
            (_, Some((das, _)), 2) => das,
            (_, Some((_, arr)), 3..) => arr,
            _ => falling.clamp(self.hurried, self.between),
        };
        let rows = rows_due(wait).min(room as u128) as i32;
        let (rested, locks) = self.delay.map_or((0, rows_due(wait) > rows_due(falling)), |delay| {
            let restarts = rows > 0 || step.action.is_some_and(|last| delay.resets || last == Action::Sink);
            // The frame of the landing counts too.
            let resting = (wait - falling + i32::from(room > 0)).max(0);
            let rested = if restarts { resting } else { step.time.rested.saturating_add(resting) };
            (rested, wait > 0 && rested >= delay.frames)
        });
        let time = Time { frame: step.time.frame.saturating_add(wait), rested };
        (!locks).then_some((step.at.moved(0, -rows), time))
    }
}

impl Position {
    /// Whether the piece is on the stack before a player could steer it, and can be moved there.
    pub fn lands_at_once(&self) -> bool {
        self.rules.lock.when == LockWhen::Delay && self.frames_per_row() <= 1.into()
    }
}
