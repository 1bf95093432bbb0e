//! Everything about a game but its plugins.

mod facts;
mod new_rules;
mod write;

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use minoforge_rules::{Color, Fault, Number, PieceId, Ruleset, Turn};

use crate::speeds::Speeds;
use crate::{Board, Buttons, Clear, Dealer, Event, Handling, Outcome, Placement, Random};

/// A game at one moment. Plugins read and write it; bots clone and search it.
#[derive(Clone, Debug)]
pub struct Position {
    pub(crate) rules: Arc<Ruleset>,
    pub(crate) speeds: Speeds,
    /// The plugins' latest answer for gravity.
    pub(crate) asked_gravity: Option<Number>,
    /// Their answers for the lock delay, DAS and ARR, which stand until they are asked again.
    pub(crate) asked_delays: Option<[i32; 3]>,
    /// The first formula that failed. The game is then of no more use.
    pub(crate) fault: Option<Box<Fault>>,
    pub(crate) handling: Handling,
    pub(crate) board: Board,
    pub(crate) phase: Phase,
    pub(crate) dealer: Dealer,
    pub(crate) queue: VecDeque<PieceId>,
    pub(crate) hold: Option<PieceId>,
    pub(crate) hold_used: bool,
    pub(crate) buttons: Buttons,
    pub(crate) das: Das,
    pub(crate) garbage: GarbageSupply,
    pub(crate) seed: u64,
    pub(crate) frame: i64,
    /// The last frame on which the first piece hangs.
    pub(crate) hangs_until: i64,
    pub(crate) score: i64,
    pub(crate) lines: i64,
    pub(crate) pieces: i64,
    pub(crate) level: i32,
    pub(crate) start_level: i32,
    /// The level that plugins and the field last heard of.
    pub(crate) announced_level: i32,
    /// Set by an edit: levels and goals that it put behind the player wait for the next lock.
    pub(crate) progress_waits: bool,
    pub(crate) streaks: Streaks,
    pub(crate) lives_lost: i32,
    pub(crate) next_group: u32,
    pub(crate) last_clear: Clear,
    pub(crate) events: Vec<Event>,
    hud: Vec<(String, String)>,
    marks: BTreeMap<(i32, i32), Color>,
    grade: Option<String>,
}

#[derive(Clone, Copy, Debug)]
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
    strum::IntoStaticStr,
    strum::VariantArray,
    strum::Display,
    strum::EnumString,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Wait {
    /// The pause for a clear.
    Clear,
    /// The entry delay.
    Entry,
}

impl Wait {
    /// What mods call it.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// The piece in play.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Active {
    pub at: Placement,
    /// The row where it would land, kept so that falling needs no collision test.
    pub landing: i32,
    pub entered_pivot: (i32, i32),
    pub entered_frame: i64,
    /// The part of a row that gravity has gathered.
    pub fall: u64,
    pub rested: i32,
    pub resets: i32,
    pub lowest: i32,
    pub upward_kicks: i32,
    /// The button and kick test, if its last movement was a turn.
    pub last_turn: Option<(Turn, u8)>,
    pub soft: Option<SoftRun>,
    pub soft_needs_press: bool,
    pub soft_frames: i32,
    pub longest_drop: i32,
}

/// An unbroken soft drop.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct SoftRun {
    pub wait: i32,
    pub fall: u64,
    pub rows: i32,
    pub steps: i32,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Das {
    /// -1, 0 or 1.
    pub direction: i32,
    pub charge: i32,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Streaks {
    pub clears: u32,
    pub lines: u32,
    pub difficult: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct GarbageSupply {
    pub random: Random,
    pub hole: Option<i32>,
    pub dealt: i32,
    /// Frames since a row last rose by itself.
    pub timer: i32,
    pub spilled: bool,
}

impl Position {
    /// An empty field with no piece dealt.
    pub fn empty(rules: Arc<Ruleset>, seed: u64) -> Self {
        let level = rules.start_level();
        let mut empty = Self {
            speeds: Speeds::default(),
            asked_gravity: None,
            asked_delays: None,
            fault: None,
            handling: Handling::default(),
            board: Board::new(&rules.grid),
            phase: Phase::Waiting { wait: Wait::Entry, left: 0, entry: 0 },
            dealer: Dealer::new(&rules, seed),
            queue: VecDeque::with_capacity(rules.queue.previews as usize + 1),
            hold: None,
            hold_used: false,
            buttons: Buttons::default(),
            das: Das::default(),
            garbage: GarbageSupply {
                random: Random::new(seed, "garbage"),
                hole: None,
                dealt: 0,
                timer: 0,
                spilled: false,
            },
            seed,
            frame: 0,
            hangs_until: 0,
            score: 0,
            lines: 0,
            pieces: 0,
            level,
            start_level: level,
            announced_level: level,
            progress_waits: false,
            streaks: Streaks::default(),
            lives_lost: 0,
            next_group: 1,
            last_clear: Clear::default(),
            events: Vec::with_capacity(16),
            hud: Vec::new(),
            marks: BTreeMap::new(),
            grade: None,
            rules,
        };
        empty.find_speeds();
        empty
    }

    /// The rules in force.
    #[inline]
    pub fn rules(&self) -> &Arc<Ruleset> {
        &self.rules
    }

    /// The locked cells.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    #[inline]
    pub(crate) fn active(&self) -> Option<&Active> {
        if let Phase::Falling(active) = &self.phase { Some(active) } else { None }
    }

    /// The piece in play.
    #[inline]
    pub fn piece(&self) -> Option<Placement> {
        self.active().map(|active| active.at)
    }

    /// Where it would land.
    pub fn ghost(&self) -> Option<Placement> {
        self.active().map(|active| Placement { y: active.landing, ..active.at })
    }

    /// Whether it may still kick upward.
    pub fn may_rise(&self) -> bool {
        self.rises_left().is_none_or(|left| left > 0)
    }

    /// The frames for which it has rested, and the frames that it may.
    pub fn lock_timer(&self) -> (i32, i32) {
        (self.active().map_or(0, |active| active.rested), self.speeds.lock_delay)
    }

    /// How many more upward kicks it may use, if they are counted.
    pub fn rises_left(&self) -> Option<i32> {
        self.rules
            .rotation
            .upward_kicks
            .map(|limit| limit - self.active().map_or(0, |active| active.upward_kicks))
    }

    /// The delay in progress, and the frames left of it.
    pub fn waiting(&self) -> Option<(Wait, i32)> {
        if let Phase::Waiting { wait, left, .. } = self.phase { Some((wait, left)) } else { None }
    }

    /// How the game ended, if it has.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        if let Phase::Over(outcome) = self.phase { Some(outcome) } else { None }
    }

    /// `playing`, `won` or `lost`.
    pub fn status(&self) -> &'static str {
        match self.outcome() {
            None => "playing",
            Some(Outcome::Won) => "won",
            Some(Outcome::Lost(_)) => "lost",
        }
    }

    /// The coming pieces that the player can see.
    pub fn previews(&self) -> impl Iterator<Item = PieceId> {
        self.queue().take(self.rules.queue.previews as usize)
    }

    /// Every piece dealt and not yet played.
    pub fn queue(&self) -> impl Iterator<Item = PieceId> {
        self.queue.iter().copied()
    }

    /// The piece in hold.
    pub fn hold(&self) -> Option<PieceId> {
        self.hold
    }

    /// Whether the piece in play can be put aside.
    pub fn can_hold(&self) -> bool {
        self.rules.queue.hold && !self.hold_used
    }

    /// The buttons held on the latest frame.
    pub fn buttons(&self) -> Buttons {
        self.buttons
    }

    /// The seed.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Frames played.
    pub fn frame(&self) -> i64 {
        self.frame
    }

    /// Points.
    pub fn score(&self) -> i64 {
        self.score
    }

    /// Lines cleared.
    pub fn lines(&self) -> i64 {
        self.lines
    }

    /// Pieces locked.
    pub fn pieces(&self) -> i64 {
        self.pieces
    }

    /// The level.
    pub fn level(&self) -> i32 {
        self.level
    }

    /// The level that the game began on.
    pub fn start_level(&self) -> i32 {
        self.start_level
    }

    /// The frames that a row of falling takes: the plugins' latest answer, or else the ruleset's at this level.
    pub fn frames_per_row(&self) -> Number {
        self.asked_gravity.unwrap_or(self.speeds.frames_per_row)
    }

    /// The grade that a plugin has given, or else the one that the score has earned.
    pub fn grade(&self) -> Option<&str> {
        let earned = self
            .rules
            .levels
            .grades
            .iter()
            .filter(|grade| *grade.1 <= self.score)
            .max_by_key(|grade| grade.1);
        self.grade.as_deref().or(earned.map(|grade| grade.0.as_str()))
    }

    /// Rows of garbage on the field or still to come.
    pub fn garbage_left(&self) -> i32 {
        self.garbage_rows() + self.rules.garbage.total.map_or(0, |total| (total - self.garbage.dealt).max(0))
    }

    pub(crate) fn garbage_rows(&self) -> i32 {
        (0..self.board.stack().len() as i32).filter(|&y| self.board.has_garbage(y)).count() as i32
    }

    /// The latest lock.
    pub fn last_clear(&self) -> &Clear {
        &self.last_clear
    }

    /// What happened in the latest step, action or edit.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Labels and values that plugins show beside the field.
    pub fn hud(&self) -> &[(String, String)] {
        &self.hud
    }

    /// Places that plugins have marked.
    pub fn marks(&self) -> &BTreeMap<(i32, i32), Color> {
        &self.marks
    }
}
