//! Everything about a game but its plugins.

mod facts;
mod new_rules;
mod state;
mod write;

use std::collections::BTreeMap;
use std::sync::Arc;

use minoforge_rules::{Color, Fault, Number, PieceId, Point, Ruleset};

pub(crate) use self::state::{Active, Phase, SoftRun, Streaks};
pub use self::state::{State, Wait};
use crate::speeds::Speeds;
use crate::{Board, Buttons, Clear, Event, Outcome, Placement, Spin};

/// A game at one moment: its rules, its [`State`] and its [`Output`]. Plugins read and write it; bots clone and
/// search it.
#[derive(Clone, Debug)]
pub struct Position {
    pub(crate) rules: Arc<Ruleset>,
    /// Follows from the rules and the state.
    pub(crate) speeds: Speeds,
    pub(crate) state: State,
    pub(crate) output: Output,
    /// The first formula that failed. The game is then of no more use.
    pub(crate) fault: Option<Box<Fault>>,
    /// The type whose default method has just run, in place of a hook that it lacks.
    pub(crate) defaulted: Option<(&'static str, crate::Hook)>,
}

/// What a game has to show, which has no say in how it goes on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Output {
    /// What happened in the latest step, action or edit.
    pub events: Vec<Event>,
    /// The latest lock.
    pub last_clear: Clear,
    /// Labels and values that plugins show beside the field.
    pub hud: Vec<(String, String)>,
    /// Places that plugins have marked.
    pub marks: BTreeMap<Point, Color>,
}

impl Position {
    /// An empty field with no piece dealt.
    pub fn empty(rules: Arc<Ruleset>, seed: u64) -> Self {
        let (state, output) =
            (State::new(&rules, seed), Output { events: Vec::with_capacity(16), ..Output::default() });
        let mut empty =
            Self { rules, speeds: Speeds::default(), state, output, fault: None, defaulted: None };
        empty.find_speeds();
        empty
    }

    /// What decides how the game goes on.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// What the game has to show.
    pub fn output(&self) -> &Output {
        &self.output
    }

    /// The rules in force.
    #[inline]
    pub fn rules(&self) -> &Arc<Ruleset> {
        &self.rules
    }

    /// The locked cells.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.state.board
    }

    #[inline]
    pub(crate) fn active(&self) -> Option<&Active> {
        if let Phase::Falling(active) = &self.state.phase { Some(active) } else { None }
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

    /// The spin that the rules would see if it were dropped and locked now.
    pub fn spin(&self) -> Spin {
        let resting = self.active().filter(|active| active.at.y == active.landing);
        let turned = resting.and_then(|active| Some((active.at, active.last_turn?)));
        turned.map_or(Spin::None, |(at, (turn, kick))| {
            at.spin(&self.rules, &self.state.board, turn, kick.into())
        })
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
        if let Phase::Waiting { wait, left, .. } = self.state.phase { Some((wait, left)) } else { None }
    }

    /// How the game ended, if it has.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        if let Phase::Over(outcome) = self.state.phase { Some(outcome) } else { None }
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
        self.state.queue.iter().copied()
    }

    /// The piece in hold.
    pub fn hold(&self) -> Option<PieceId> {
        self.state.hold
    }

    /// Whether the piece in play can be put aside.
    pub fn can_hold(&self) -> bool {
        self.rules.queue.hold && !self.state.hold_used
    }

    /// The buttons held on the latest frame.
    pub fn buttons(&self) -> Buttons {
        self.state.buttons
    }

    /// The seed.
    pub fn seed(&self) -> u64 {
        self.state.seed
    }

    /// Frames played.
    pub fn frame(&self) -> i64 {
        self.state.frame
    }

    /// Points.
    pub fn score(&self) -> i64 {
        self.state.score
    }

    /// Lines cleared.
    pub fn lines(&self) -> i64 {
        self.state.lines
    }

    /// Pieces locked.
    pub fn pieces(&self) -> i64 {
        self.state.pieces
    }

    /// The level.
    pub fn level(&self) -> i32 {
        self.state.level
    }

    /// The level that the game began on.
    pub fn start_level(&self) -> i32 {
        self.state.start_level
    }

    /// The frames that a row of falling takes: the plugins' latest answer, or else the ruleset's at this level.
    pub fn frames_per_row(&self) -> Number {
        self.state.asked_gravity.unwrap_or(self.speeds.frames_per_row)
    }

    /// The grade that a plugin has given, or else the one that the score has earned.
    pub fn grade(&self) -> Option<&str> {
        let earned = self
            .rules
            .levels
            .grades
            .iter()
            .filter(|grade| *grade.1 <= self.state.score)
            .max_by_key(|grade| grade.1);
        self.state.grade.as_deref().or(earned.map(|grade| grade.0.as_str()))
    }

    /// Rows of garbage on the field or still to come.
    pub fn garbage_left(&self) -> i32 {
        self.garbage_rows()
            + self.rules.garbage.total.map_or(0, |total| (total - self.state.garbage.dealt).max(0))
    }

    pub(crate) fn garbage_rows(&self) -> i32 {
        (0..self.state.board.stack().len() as i32).filter(|&y| self.state.board.has_garbage(y)).count() as i32
    }

    /// The latest lock.
    pub fn last_clear(&self) -> &Clear {
        &self.output.last_clear
    }

    /// What happened in the latest step, action or edit.
    pub fn events(&self) -> &[Event] {
        &self.output.events
    }

    /// Labels and values that plugins show beside the field.
    pub fn hud(&self) -> &[(String, String)] {
        &self.output.hud
    }

    /// Places that plugins have marked.
    pub fn marks(&self) -> &BTreeMap<Point, Color> {
        &self.output.marks
    }
}
