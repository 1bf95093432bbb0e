//! The API through which code bends the rules.

use std::any::Any;
use std::time::Duration;

use minoforge_rules::settings::Collapse;
use minoforge_rules::{Color, Fault, Kick, Number, PieceId, Turn};

use crate::{Buttons, Clear, DropKind, KickTrial, Loss, Outcome, Placement, Position, Rows, Spin, Wait};

/// A plugin's failure, or a formula's. It stops the game where it is, and is never a game result.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct PluginError(pub Box<Fault>);

impl From<Fault> for PluginError {
    fn from(fault: Fault) -> Self {
        Self(Box::new(fault))
    }
}

/// A decision. `Ok(None)` keeps the answer so far.
pub type Answer<T> = Result<Option<T>, PluginError>;
/// The end of a call that decides nothing.
pub type Done = Result<(), PluginError>;

/// A turn about to be tried.
#[derive(Clone, Copy, Debug)]
pub struct TurnAttempt {
    /// The button.
    pub turn: Turn,
    /// The piece now.
    pub from: Placement,
    /// Where the turn puts it before any kick.
    pub plain: Placement,
}

/// A cell about to join the board: x, y and letter.
pub type PlacedCell = (i32, i32, char);

/// What happens to the field once rows are chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Falling {
    /// The engine empties the rows, and cells fall this way.
    By(Collapse),
    /// The plugin has changed the cells itself.
    Manual,
}

/// Points about to be paid for a drop.
#[derive(Clone, Copy, Debug)]
pub struct DropScore {
    /// The sort of drop.
    pub kind: DropKind,
    /// The rows that it covered.
    pub rows: i32,
}

/// One of the times that a plugin can decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delay {
    /// From the lock, or the end of the clear, to the next piece. Asked at each lock.
    Entry,
    /// The pause for a clear. Asked at each clear.
    Clear,
    /// How long a landed piece rests. Asked as each piece enters.
    Lock,
    /// From a press to the first repeat. Asked as each piece enters.
    Das,
    /// Between repeats. Asked as each piece enters.
    Arr,
}

impl Delay {
    /// What mods call it.
    pub fn name(self) -> &'static str {
        ["entry", "clear", "lock", "das", "arr"][self as usize]
    }
}

/// What one of a plugin's hooks has cost so far. It is measured beside the game, and never affects it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HookCost {
    /// The hook.
    pub hook: Hook,
    /// How often it has been called.
    pub calls: u64,
    /// The time of all those calls.
    pub time: Duration,
    /// The time of the slowest.
    pub longest: Duration,
    /// The most steps of its budget that one call has used.
    pub most_steps: u64,
}

/// A set of hooks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hooks(u32);

impl Hooks {
    /// Whether the hook is in the set.
    #[inline]
    pub fn has(self, hook: Hook) -> bool {
        self.0 >> hook as u32 & 1 == 1
    }

    /// Whether the set is empty.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl FromIterator<Hook> for Hooks {
    fn from_iter<T: IntoIterator<Item = Hook>>(hooks: T) -> Self {
        Self(hooks.into_iter().fold(0, |bits, hook| bits | 1 << hook as u32))
    }
}

macro_rules! hooks {
    ($($(#[doc = $doc:literal])+ $hook:ident: fn $method:ident($($argument:ident: $type:ty),*) -> $result:ty;)*) => {
        /// Names one method of [`Plugin`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Hook { $(#[doc = concat!("[`Plugin::", stringify!($method), "`]")] $hook,)* }

        impl Hook {
            /// Every hook.
            pub const ALL: &[Self] = &[$(Self::$hook,)*];

            /// The method's name, which is also the Lua function's.
            pub fn name(self) -> &'static str {
                match self { $(Self::$hook => stringify!($method),)* }
            }
        }

        /// Code that decides or watches parts of a game. `examples/native_plugin.rs` is a whole one.
        ///
        /// Plugins are called in order, each seeing the last one's answer. To keep replays true, a plugin
        /// must depend on nothing but its arguments and a [`crate::Random`] made from the game's seed.
        #[expect(unused_variables, reason = "the defaults do nothing")]
        pub trait Plugin {
            /// What logs and errors call it.
            fn name(&self) -> &str;

            /// The methods to call. The others cost nothing.
            fn hooks(&self) -> Hooks;

            /// Letters that it puts on the board beyond the pieces' own, with their colours.
            fn letters(&self) -> &[(char, Color)] {
                &[]
            }

            /// What each of its hooks has cost, if it keeps count.
            fn costs(&self) -> Vec<HookCost> {
                Vec::new()
            }

            /// What a new version of it should carry on with.
            fn save(&self) -> Option<Box<dyn Any>> {
                None
            }

            /// Takes over from an earlier version, in place of [`Self::on_start`].
            fn resume(&mut self, saved: &dyn Any) -> Done {
                Ok(())
            }

            $(
                $(#[doc = $doc])+
                fn $method(&mut self, game: &mut Position, $($argument: $type),*) -> $result {
                    Ok(Default::default())
                }
            )*
        }
    };
}

hooks! {
    /// Decides which piece enters the queue. Not asked about those in the setup's queue.
    Deal: fn on_deal(piece: PieceId) -> Answer<PieceId>;
    /// Decides what enters the field and where, from hold too. A place outside the field is an error.
    Spawn: fn on_spawn(piece: Placement) -> Answer<Placement>;
    /// Decides whether a sideways move to a free place happens.
    TryMove: fn on_try_move(to: Placement, allowed: bool) -> Answer<bool>;
    /// Decides which kicks a turn tries. An empty list refuses it.
    TryTurn: fn on_try_turn(attempt: TurnAttempt, kicks: &[Kick]) -> Answer<Vec<Kick>>;
    /// Decides which buttons are held on this frame.
    Buttons: fn on_buttons(held: Buttons) -> Answer<Buttons>;
    /// Decides whether this frame is skipped: it is counted, and nothing else happens.
    Skip: fn on_skip(skip: bool) -> Answer<bool>;
    /// Decides, as a delay begins and on each of its frames, whether it goes on.
    Wait: fn on_wait(wait: Wait, goes_on: bool) -> Answer<bool>;
    /// Decides whether the locking piece was a spin.
    Spin: fn on_spin(piece: Placement, spin: Spin) -> Answer<Spin>;
    /// Decides which cells the locking piece leaves.
    Place: fn on_place(piece: Placement, cells: &[PlacedCell]) -> Answer<Vec<PlacedCell>>;
    /// Decides which rows clear, after each lock and each fall of a chain.
    Rows: fn on_rows(rows: Rows) -> Answer<Rows>;
    /// Decides how cleared rows collapse.
    Collapse: fn on_collapse(rows: Rows, how: Falling) -> Answer<Falling>;
    /// Decides a lock's points, [`Clear::points`] being the answer so far. Asked at every lock.
    Score: fn on_score(clear: &Clear) -> Answer<i64>;
    /// Decides a drop's points.
    DropScore: fn on_drop_score(drop: DropScore, points: i64) -> Answer<i64>;
    /// Decides the level, after each lock and whenever else the ruleset would change it.
    Level: fn on_level(level: i32) -> Answer<i32>;
    /// Decides the frames that a row of falling takes. Asked on each frame with a piece in play.
    Gravity: fn on_gravity(frames: Number) -> Answer<Number>;
    /// Decides a delay, in frames.
    Delay: fn on_delay(delay: Delay, frames: i32) -> Answer<i32>;
    /// Decides whether a top-out loses the game.
    Lose: fn on_lose(reason: Loss, lost: bool) -> Answer<bool>;
    /// Decides whether the game is won, after each lock and when time runs out.
    Win: fn on_win(won: bool) -> Answer<bool>;
    /// Called before the first piece is dealt, or when the plugin joins a game.
    Start: fn on_start() -> Done;
    /// Called at the end of each frame that is not skipped.
    Frame: fn on_frame() -> Done;
    /// Called when the piece has moved sideways or down.
    Move: fn on_move(piece: Placement, dx: i32, dy: i32) -> Done;
    /// Called when the piece has turned.
    Turn: fn on_turn(turn: Turn, kick: KickTrial) -> Done;
    /// Called when a piece has been put aside, before the next one enters.
    Hold: fn on_hold(piece: PieceId) -> Done;
    /// Called after each lock, once it has been scored.
    Lock: fn on_lock(clear: &Clear) -> Done;
    /// Called after [`Self::on_lock`] when lines were cleared.
    Clear: fn on_clear(clear: &Clear) -> Done;
    /// Called when the level has changed.
    LevelChange: fn on_level_change(level: i32, previous: i32) -> Done;
    /// Called once, when the game has ended.
    End: fn on_end(outcome: Outcome) -> Done;
}
