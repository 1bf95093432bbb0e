//! Everything that decides how a game goes on, under given rules and plugins.

use std::collections::VecDeque;

use minoforge_rules::settings::Collapse;
use minoforge_rules::{Change, Number, Point, Ruleset, Turn};

use crate::field::Descent;
use crate::letters::Painter;
use crate::versus::Exchange;
use crate::{
    Board, Buttons, Clear, Dealer, Dealt, Handling, Letters, Outcome, Placement, Random, Spin, Tint,
};

/// A game's simulation state, apart from its rules, its plugins and its [`crate::Output`].
///
/// Under the same rules and plugins, equal states play on alike. So it serves as a key, to notice that two ways of
/// playing have met.
///
/// ```
/// use minoforge_engine::{Action, Game, Setup};
/// use minoforge_rules::Ruleset;
///
/// let rules = std::sync::Arc::new(Ruleset::from_toml("")?);
/// let after = |actions: [Action; 3]| -> Result<_, Box<dyn std::error::Error>> {
///     let mut game = Game::new(rules.clone(), &Setup::default(), Vec::new())?;
///     actions.into_iter().try_for_each(|action| game.act(action))?;
///     Ok(game.state().clone())
/// };
/// assert_eq!(after([Action::Left, Action::Down, Action::Place])?, after([Action::Down, Action::Left, Action::Place])?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub(crate) board: Board,
    pub(crate) phase: Phase,
    pub(crate) dealer: Dealer,
    pub(crate) painter: Painter,
    /// Those of the piece in play.
    pub(crate) letters: Letters,
    /// The lock whose chain is waiting.
    pub(crate) chain: Option<Box<Chain>>,
    /// The settings that plugins have changed.
    pub(crate) changes: Vec<Change>,
    pub(crate) queue: VecDeque<Dealt>,
    pub(crate) hold: Option<Dealt>,
    pub(crate) hold_used: bool,
    pub(crate) handling: Handling,
    pub(crate) buttons: Buttons,
    pub(crate) das: Das,
    pub(crate) garbage: GarbageSupply,
    pub(crate) exchange: Exchange,
    pub(crate) seed: u64,
    pub(crate) frame: i64,
    /// The last frame on which the first piece hangs.
    pub(crate) hangs_until: i64,
    pub(crate) score: i64,
    pub(crate) lines: i64,
    pub(crate) cells: i64,
    pub(crate) pieces: i64,
    pub(crate) level: i32,
    pub(crate) start_level: i32,
    /// The level that plugins and the field last heard of.
    pub(crate) announced_level: i32,
    /// Set by an edit: levels and goals that it put behind the player wait for the next lock.
    pub(crate) progress_waits: bool,
    pub(crate) streaks: Streaks,
    pub(crate) lives_lost: i32,
    /// The plugins' latest answer for gravity.
    pub(crate) asked_gravity: Option<Number>,
    /// Their answers for the lock delay, DAS and ARR, which stand until they are asked again.
    pub(crate) asked_delays: Option<[i32; 3]>,
    /// The grade that a plugin has given. Plugins read it back, so it is not mere output.
    pub(crate) grade: Option<String>,
}

impl State {
    /// An empty field with no piece dealt.
    pub(super) fn new(rules: &Ruleset, seed: u64) -> Self {
        let level = rules.start_level();
        Self {
            board: Board::new(&rules.grid),
            phase: Phase::Waiting { wait: Wait::Entry, left: 0, entry: 0 },
            dealer: Dealer::new(rules, seed),
            painter: Painter::new(seed),
            letters: Letters::DRAWN,
            chain: None,
            changes: Vec::new(),
            queue: VecDeque::with_capacity(rules.queue.previews as usize + 1),
            hold: None,
            hold_used: false,
            handling: Handling::default(),
            buttons: Buttons::default(),
            das: Das::default(),
            garbage: GarbageSupply {
                random: Random::new(seed, "garbage"),
                hole: None,
                dealt: 0,
                timer: 0,
                spilled: false,
            },
            exchange: Exchange::new(seed),
            seed,
            frame: 0,
            hangs_until: 0,
            score: 0,
            lines: 0,
            cells: 0,
            pieces: 0,
            level,
            start_level: level,
            announced_level: level,
            progress_waits: false,
            streaks: Streaks::default(),
            lives_lost: 0,
            asked_gravity: None,
            asked_delays: None,
            grade: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Phase {
    Falling(Active),
    /// `entry` is the delay that follows a clear's.
    Waiting {
        wait: Wait,
        left: i32,
        entry: i32,
    },
    Over(Outcome),
}

/// A stretch with no piece in play.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    strum::IntoStaticStr,
    strum::VariantArray,
    strum::Display,
    strum::EnumString,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Wait {
    /// The pause for a clear.
    Clear,
    /// The entry delay.
    Entry,
    /// Cells are vanishing or falling.
    Chain,
}

impl Wait {
    /// What mods call it.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// The piece in play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Active {
    pub at: Placement,
    /// The row where it would land, kept so that falling needs no collision test.
    pub landing: i32,
    pub entered_pivot: Point,
    pub entered_frame: i64,
    /// The part of a row that gravity has gathered.
    pub fall: u64,
    pub rested: i32,
    pub resets: i32,
    pub lowest: i32,
    pub upward_kicks: i32,
    /// `None` unless its last movement was a turn.
    pub last_turn: Option<Turned>,
    /// Before this frame, a turn that is refused makes a half turn.
    pub second_press_until: i64,
    pub soft: Option<SoftRun>,
    pub soft_needs_press: bool,
    pub soft_frames: i32,
    pub longest_drop: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Turned {
    /// A button, and the kick test that won.
    By(Turn, u8),
    /// A plugin put the piece there, as this spin.
    As(Spin),
}

/// A lock, from the piece joining the board until nothing more clears.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Chain {
    pub active: Active,
    /// All that it has cleared so far.
    pub clear: Clear,
    pub stage: Stage,
    pub is_difficult: bool,
    /// Whether its first step, and its falls, take time.
    pub is_seen: bool,
    /// The points that the score already shows.
    pub advance: i64,
    /// The colours of what it has cleared, where attack is coloured.
    pub tint: Tint,
    /// Whether garbage from above set it off, after the lock's own chain.
    pub is_of_garbage: bool,
}

impl Chain {
    #[inline]
    pub fn new(active: Active, spin: Spin, level: i32, stage: Stage) -> Self {
        Self {
            active,
            clear: Clear { piece: active.at, spin, level, ..Clear::default() },
            stage,
            is_difficult: false,
            is_seen: true,
            advance: 0,
            tint: Tint::default(),
            is_of_garbage: false,
        }
    }
}

/// What a chain does next.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Stage {
    /// Looks for cells to clear.
    Seek,
    /// Makes the naive collapse into these places.
    Close(Vec<Point>),
    Fall(Collapse, Descent),
    Over,
}

/// An unbroken soft drop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct SoftRun {
    pub wait: i32,
    pub fall: u64,
    pub rows: i32,
    pub steps: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Das {
    /// -1, 0 or 1.
    pub direction: i32,
    pub charge: i32,
    /// The direction that was held when the other was pressed, or 0. Only for [`Handling::keep_das`].
    pub interrupted: i32,
    /// The charge that it had then.
    pub interrupted_charge: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Streaks {
    pub clears: u32,
    pub lines: u32,
    pub difficult: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct GarbageSupply {
    pub random: Random,
    pub hole: Option<i32>,
    pub dealt: i32,
    /// Frames since a row last rose by itself.
    pub timer: i32,
    pub spilled: bool,
}
