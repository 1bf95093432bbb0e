//! The plain search: one position at a time, by the game's own moves.

use minoforge_rules::settings::{self, LockReset, LockWhen, SpinRule};
use minoforge_rules::{Ruleset, Turn};
use rustc_hash::FxHashSet;

use crate::speeds::{ROW, Speeds, rate};
use crate::{Action, Board, Buttons, Leeway, Move, Placement, Position, Spin};

/// Room for the positions of a piece on a usual field.
const USUAL_STEPS: usize = 200;
/// How many times as fast as usual a player can go, for the few inputs that a landed piece needs.
const HASTE: i32 = 6;
/// The inputs that a player would have time for in one lock delay: where each restarts it, and where none does.
const INPUTS_IN_DELAY: (i32, i32) = (2, 8);

/// How fast a player can press buttons. A count of frames makes those of a bot, which can hurry.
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

/// Every position found, and the way to each.
pub struct Walk {
    steps: Vec<Step>,
    landings: Vec<(Placement, usize)>,
    moves: Vec<(Move, usize)>,
}

#[derive(Clone, Copy)]
struct Step {
    at: Placement,
    rises_left: Option<i32>,
    /// The spin that locking here would be.
    spin: Spin,
    /// Whether a turn has just been refused, so that a second press would make a half turn.
    primed: bool,
    parent: usize,
    action: Option<Action>,
    /// How many times in a row the action has been made.
    run: i32,
    time: Time,
}

/// When an input is made, in frames.
#[derive(Clone, Copy, Default)]
struct Time {
    /// Since the first.
    frame: i32,
    /// How much of the lock delay has run.
    rested: i32,
}

/// Searches from `start`, fewest moves first. With no `pace`, time stands still and every move is free.
pub fn walk(
    rules: &Ruleset,
    board: &Board,
    start: Placement,
    rises_left: Option<i32>,
    pace: Option<Pace>,
) -> Walk {
    search(rules, board, Step::first(start, rises_left), pace, Buttons::empty())
}

impl Step {
    fn first(at: Placement, rises_left: Option<i32>) -> Self {
        let time = Time::default();
        Self { at, rises_left, spin: Spin::None, primed: false, parent: 0, action: None, run: 0, time }
    }
}

/// All that tells two positions apart, as one word, which is far quicker to hash. A column takes 8 bits, and a
/// count of kicks 10.
#[inline]
fn digest(at: Placement, rises_left: Option<i32>, spin: Option<Spin>, primed: bool) -> u64 {
    let parts = [
        (at.y as u64, 27),
        (at.x as u64, 8),
        (at.piece.index() as u64, 8),
        (at.state.into(), 8),
        (rises_left.unwrap_or(0) as u64, 10),
        (spin.map_or(3, |spin| spin as u64), 2),
        (primed.into(), 1),
    ];
    parts.into_iter().fold(0, |word, (part, bits)| word << bits | part & ((1 << bits) - 1))
}

fn search(rules: &Ruleset, board: &Board, start: Step, pace: Option<Pace>, held: Buttons) -> Walk {
    let presses_twice = pace.is_none() && rules.rotation.second_press.is_some();
    let highest = start.at.y.max(board.stack().len() as i32) + Walk::HEADROOM;
    let descent = if pace.is_some() { Action::Sink } else { Action::Down };
    let mut walk = Walk { steps: vec![start], landings: Vec::new(), moves: Vec::new() };
    let set = || FxHashSet::with_capacity_and_hasher(USUAL_STEPS, Default::default());
    let (mut seen, mut landed) = (set(), set());
    seen.insert(digest(start.at, start.rises_left, Some(start.spin), start.primed));
    let mut index = 0;
    while let Some(&step) = walk.steps.get(index) {
        let landing = step.at.landed(rules, board);
        if landed.insert(digest(landing, None, Some(step.spin), false)) {
            walk.moves.push((Move::to(landing).with_spin(step.spin), index));
            if landed.insert(digest(landing, None, None, false)) {
                walk.landings.push((landing, index));
            }
        }
        for action in [Action::Cw, Action::Ccw, Action::Flip, Action::Left, Action::Right, descent] {
            let run = if step.action == Some(action) { step.run + 1 } else { 1 };
            let Some((from, time)) =
                pace.map_or(Some((step.at, step.time)), |pace| pace.until(&step, landing, action, run))
            else {
                continue;
            };
            let turn = |turn| {
                let kick = from.kicked(
                    rules,
                    board,
                    turn,
                    Leeway { may_rise: step.rises_left.is_none_or(|left| left > 0), held },
                )?;
                let may_spin = rules.piece(kick.to.piece).spin != SpinRule::Never;
                let rests = may_spin && !kick.to.moved(0, -1).fits(rules, board);
                let spin = if rests { kick.to.spin(rules, board, turn, kick.index) } else { Spin::None };
                Some((kick.to, i32::from(kick.by.y > 0), spin))
            };
            let mut primed = step.primed && action == Action::Down;
            let mut quarter = |way| match turn(way) {
                None if presses_twice && step.primed => turn(Turn::Flip),
                None if presses_twice => {
                    primed = true;
                    Some((from, 0, step.spin))
                }
                turned => turned,
            };
            let moved = match action {
                Action::Cw => quarter(Turn::Cw),
                Action::Ccw => quarter(Turn::Ccw),
                Action::Flip => rules.rotation.half_turns.then(|| turn(Turn::Flip)).flatten(),
                Action::Left => from.shifted(rules, board, -1).map(|to| (to, 0, Spin::None)),
                Action::Right => from.shifted(rules, board, 1).map(|to| (to, 0, Spin::None)),
                Action::Down => (from.y > landing.y).then(|| (from.moved(0, -1), 0, Spin::None)),
                _ => Some((landing, 0, Spin::None)),
            };
            let Some((at, rises, spin)) = moved.filter(|moved| moved.0.y <= highest) else { continue };
            let rises_left = step.rises_left.map(|left| left - rises);
            // In a paced search, a column of free fall is worth following only from its highest row.
            let key = if pace.is_some() && at.y > board.stack().len() as i32 + 1 && action != Action::Sink {
                Placement { y: i32::MAX, ..at }
            } else {
                at
            };
            if seen.insert(digest(key, rises_left, Some(spin), primed)) {
                walk.steps.push(Step {
                    at,
                    rises_left,
                    spin,
                    primed,
                    parent: index,
                    action: Some(action),
                    run,
                    time,
                });
            }
        }
        index += 1;
    }
    walk
}

impl Pace {
    /// These fingers, or one input every so many frames, under this game's gravity, DAS and lock delay.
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
    fn until(self, step: &Step, landing: Placement, action: Action, run: i32) -> Option<(Placement, Time)> {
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

impl Walk {
    /// How far above its start or the stack a piece is followed, since some kicks can climb for ever.
    pub const HEADROOM: i32 = 64;

    /// The [`walk`] of the piece in play, if there is one. It does not see plugins.
    pub fn of(game: &Position, pace: Option<Pace>) -> Option<Self> {
        let start = Step { spin: game.spin(), ..Step::first(game.piece()?, game.rises_left()) };
        let (start, held) = match pace {
            Some(_) => {
                (Step { time: Time { frame: 0, rested: game.lock_timer().0 }, ..start }, Buttons::empty())
            }
            None => (Step { primed: game.awaits_second_press(), ..start }, game.buttons()),
        };
        Some(search(game.rules(), game.board(), start, pace, held))
    }

    /// Each resting place with each spin that it can have, and the step from which the piece drops straight to it.
    pub fn moves(&self) -> impl Iterator<Item = (Move, usize)> {
        self.moves.iter().copied()
    }

    /// Each resting place, and the step from which the piece drops straight to it.
    pub fn landings(&self) -> impl Iterator<Item = (Placement, usize)> {
        self.landings.iter().copied()
    }

    /// The moves that lead to a step, each with where it leaves the piece.
    pub fn path(&self, step: usize) -> Vec<(Action, Placement)> {
        let steps = std::iter::successors(Some(&self.steps[step]), |step| Some(&self.steps[step.parent]));
        let mut path: Vec<_> = steps.map_while(|step| Some((step.action?, step.at))).collect();
        path.reverse();
        path
    }
}
