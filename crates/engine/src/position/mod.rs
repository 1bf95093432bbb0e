//! Everything about a game but its plugins.

mod facts;
mod new_rules;
mod output;
mod state;
mod walls;
mod write;

use std::collections::BTreeMap;
use std::sync::Arc;

use minoforge_rules::settings::CellTrait;
use minoforge_rules::{Fault, Number, PieceId, Point, Ruleset};

pub use self::output::{Gauge, Mark, Output, Rank};
pub(crate) use self::state::{Active, Chain, Phase, SoftRun, Stage, Streaks, Turned};
pub use self::state::{State, Wait};
use crate::speeds::Speeds;
use crate::{Board, Button, Buttons, Clear, Dealt, Event, Letters, Outcome, OwnButton, Placement, Spin};

/// A game at one moment: its rules, its [`State`] and its [`Output`]. Plugins read and write it; bots clone and
/// search it.
#[derive(Clone, Debug)]
pub struct Position {
    pub(crate) rules: Arc<Ruleset>,
    /// The ruleset's own rules, once a plugin has changed a setting.
    pub(crate) changed: Option<Box<new_rules::Changed>>,
    /// The buttons that plugins declare, in the order of [`Button::OWN`].
    pub(crate) own_buttons: Option<Arc<[OwnButton]>>,
    /// Follows from the rules and the state.
    pub(crate) speeds: Speeds,
    pub(crate) state: State,
    pub(crate) output: Output,
    /// The first formula that failed. The game is then of no more use.
    pub(crate) fault: Option<Box<Fault>>,
    /// The type whose default method has just run, in place of a hook that it lacks.
    pub(crate) defaulted: Option<(&'static str, crate::Hook)>,
}

impl Position {
    /// An empty field with no piece dealt.
    pub fn empty(rules: Arc<Ruleset>, seed: u64) -> Self {
        let (state, output) =
            (State::new(&rules, seed), Output { events: Vec::with_capacity(16), ..Output::default() });
        let mut empty = Self {
            rules,
            changed: None,
            own_buttons: None,
            speeds: Speeds::default(),
            state,
            output,
            fault: None,
            defaulted: None,
        };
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

    /// The rules in force, with any settings that plugins have changed.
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

    /// Its letters.
    #[inline]
    pub fn letters(&self) -> &Letters {
        &self.state.letters
    }

    /// Where it would land.
    pub fn ghost(&self) -> Option<Placement> {
        self.active().map(|active| Placement { y: active.landing, ..active.at })
    }

    /// The spin that the rules would see if it were dropped and locked now.
    pub fn spin(&self) -> Spin {
        let resting = self.active().filter(|active| active.at.y == active.landing);
        match resting.and_then(|active| Some((active.at, active.last_turn?))) {
            None => Spin::None,
            Some((at, Turned::By(turn, kick))) => at.spin(&self.rules, &self.state.board, turn, kick.into()),
            Some((_, Turned::As(spin))) => spin,
        }
    }

    /// Whether a turn that is refused now would be a second press, and so make a half turn.
    pub fn awaits_second_press(&self) -> bool {
        self.active().is_some_and(|active| self.state.frame < active.second_press_until)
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

    /// Whether a lock's chain is going on, so that the lock has yet to be scored and counted.
    pub fn is_scoring(&self) -> bool {
        self.state.chain.as_ref().is_some_and(|chain| !chain.is_of_garbage)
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
        self.coming().map(|dealt| dealt.piece)
    }

    /// The same, with their letters.
    pub fn coming(&self) -> impl Iterator<Item = &Dealt> {
        self.state.queue.iter()
    }

    /// How many of each piece are left in the randomizer's bag, if the next to be dealt comes from one. With none
    /// left, it comes from a new bag.
    pub fn bag(&self) -> Option<&[u32]> {
        self.state.dealer.bag(&self.rules)
    }

    /// The piece in hold.
    pub fn hold(&self) -> Option<PieceId> {
        self.held().map(|dealt| dealt.piece)
    }

    /// The same, with its letters.
    pub fn held(&self) -> Option<&Dealt> {
        self.state.hold.as_ref()
    }

    /// Whether the piece in play can be put aside.
    pub fn can_hold(&self) -> bool {
        let has_other =
            || !self.rules.is_finite() || self.state.hold.is_some() || !self.state.queue.is_empty();
        self.rules.queue.hold && !self.state.hold_used && has_other()
    }

    /// Where the queue runs out, the pieces that can still be played: in play, coming and in hold.
    pub fn pieces_left(&self) -> Option<usize> {
        let held = self.rules.queue.hold && self.state.hold.is_some();
        let left = usize::from(self.active().is_some()) + self.state.queue.len() + usize::from(held);
        self.rules.is_finite().then_some(left)
    }

    /// The buttons held on the latest frame.
    pub fn buttons(&self) -> Buttons {
        self.state.buttons
    }

    /// The buttons that plugins declare, in the order of [`Button::OWN`].
    pub fn own_buttons(&self) -> &[OwnButton] {
        self.own_buttons.as_deref().unwrap_or_default()
    }

    /// What one of [`Button::OWN`] stands for in this game.
    pub fn own_button(&self, button: Button) -> Option<&OwnButton> {
        self.own_buttons().get(button.own_index()?)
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

    /// Lines, or matches, cleared.
    pub fn lines(&self) -> i64 {
        self.state.lines
    }

    /// The cells that were in them.
    pub fn cells_cleared(&self) -> i64 {
        self.state.cells
    }

    /// Goal cells on the field.
    pub fn goals_left(&self) -> i32 {
        let is_goal = |letter| self.rules.cell_kinds().of(letter).is(CellTrait::Goal);
        self.state.board.cells().filter(|(_, _, cell)| is_goal(cell.letter)).count() as i32
    }

    /// Pieces locked.
    pub fn pieces(&self) -> i64 {
        self.state.pieces
    }

    /// How many locks in a row have cleared: the `combo` of a clear that comes next.
    pub fn clears_in_a_row(&self) -> u32 {
        self.state.streaks.clears
    }

    /// How many clears in a row have been difficult: the `b2b` of a difficult one that comes next.
    pub fn difficult_in_a_row(&self) -> u32 {
        self.state.streaks.difficult
    }

    /// The level.
    pub fn level(&self) -> i32 {
        self.state.level
    }

    /// The level that gravity, delays and handling go by.
    pub fn speed_level(&self) -> i32 {
        self.speeds.level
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

    /// The latest lock that has been scored.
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
    pub fn marks(&self) -> &BTreeMap<Point, Mark> {
        &self.output.marks
    }
}
