//! A checked ruleset.

use std::ops::Deref;
use std::sync::Arc;

use crate::change::Variants;
use crate::settings::{CellTrait, ClearBy, Collapse, Goal, LevelsBy, Settings};
use crate::{
    CellKinds, Curve, Draft, Edition, Fact, Fault, Faults, Node, Number, Piece, PieceId, PieceState, limits,
};

/// Rules that have passed every check. It dereferences to its [`Settings`].
#[derive(Clone, Debug)]
pub struct Ruleset {
    pub(crate) settings: Settings,
    pub(crate) pieces: Vec<Piece>,
    cell_kinds: CellKinds,
    pub(crate) dealing: Dealing,
    pub(crate) edition: Edition,
    /// The merged settings as they were written, for [`Self::changed`].
    pub(crate) written: Arc<Node>,
    pub(crate) variants: Variants,
    clears_whole_rows: bool,
    has_letters: bool,
}

impl PartialEq for Ruleset {
    fn eq(&self, other: &Self) -> bool {
        (&self.settings, self.edition) == (&other.settings, other.edition)
            && self.settings.pieces.keys().eq(other.settings.pieces.keys())
            && self.dealing == other.dealing
    }
}

/// The randomizer's settings with piece names resolved. Lists of weights have one entry a piece.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Dealing {
    /// How likely each piece is, or how many a bag holds; not all zero.
    pub weights: Vec<u32>,
    /// Dealt before anything else.
    pub opening: Vec<PieceId>,
    /// What a `sequence` randomizer repeats.
    pub sequence: Vec<PieceId>,
    /// Never the first piece drawn.
    pub not_first: Vec<PieceId>,
    /// The pieces remembered at the start, oldest first.
    pub history: Vec<PieceId>,
    /// Other weights, for use after these pieces; longest key first.
    pub after: Vec<(Vec<PieceId>, Vec<u32>)>,
    /// Pieces that are rolled again after these pieces.
    pub avoid: Vec<(Vec<PieceId>, Vec<PieceId>)>,
}

impl Ruleset {
    pub(crate) fn new(
        draft: &Draft,
        settings: Settings,
        pieces: Vec<Piece>,
        cell_kinds: CellKinds,
        dealing: Dealing,
    ) -> Self {
        let counts_matches = settings.scoring.per_match.is_some()
            || (settings.attacks() && settings.attack.colored)
            || settings.reads_of_clear(Fact::Colors);
        let clears_whole_rows = settings.clear.by == ClearBy::Rows
            && settings.clear.hidden
            && !counts_matches
            && !CellTrait::ALL.iter().any(|&quality| cell_kinds.any(quality));
        let has_letters = !pieces.iter().all(Piece::is_plain);
        let (edition, written) = (draft.edition, draft.root.clone().into());
        Self {
            settings,
            pieces,
            cell_kinds,
            dealing,
            edition,
            written,
            variants: Variants::default(),
            clears_whole_rows,
            has_letters,
        }
    }

    /// Checks a ruleset that extends nothing.
    ///
    /// # Errors
    ///
    /// Every fault, in reading order.
    pub fn from_toml(text: &str) -> Result<Self, Faults> {
        Draft::alone(text).check()
    }

    /// The pieces, in the order of their ids.
    #[inline]
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// Every piece's id.
    pub fn piece_ids(&self) -> impl Iterator<Item = PieceId> + Clone + use<> {
        (0..self.pieces.len()).map(|index| PieceId(index as u8))
    }

    /// One piece.
    #[inline]
    pub fn piece(&self, id: PieceId) -> &Piece {
        &self.pieces[id.index()]
    }

    /// One state of one piece.
    #[inline]
    pub fn state(&self, id: PieceId, state: u8) -> &PieceState {
        &self.piece(id).states[usize::from(state)]
    }

    /// The piece with this name.
    pub fn piece_named(&self, name: &str) -> Option<PieceId> {
        self.piece_ids().find(|&id| self.piece(id).name == name)
    }

    /// The first piece with this letter.
    pub fn piece_lettered(&self, letter: char) -> Option<PieceId> {
        self.piece_ids().find(|&id| self.piece(id).letter == letter)
    }

    /// What each letter on the board stands for.
    #[inline]
    pub fn cell_kinds(&self) -> &CellKinds {
        &self.cell_kinds
    }

    /// Whether any piece has cells with letters other than its own, drawn or dealt.
    #[inline]
    pub fn has_letters(&self) -> bool {
        self.has_letters
    }

    /// Whether full rows are what clears, and their letters make no difference.
    #[inline]
    pub fn clears_whole_rows(&self) -> bool {
        self.clears_whole_rows
    }

    /// Whether what falls after a clear can clear again.
    pub fn has_chains(&self) -> bool {
        self.grid.collapse.chains() || (self.grid.collapse == Collapse::Naive && !self.clears_whole_rows)
    }

    /// Whether whole rows clear, and those above just move down. Which places are filled is then all that a search needs.
    #[inline]
    pub fn is_naive(&self) -> bool {
        self.clears_whole_rows && self.grid.collapse == Collapse::Naive
    }

    /// Whether it can be won without a mod.
    pub fn has_goal(&self) -> bool {
        self.goal != Goal::default() || self.cell_kinds.any(CellTrait::Goal)
    }

    /// The behaviour that it is played with.
    #[inline]
    pub fn edition(&self) -> Edition {
        self.edition
    }

    /// How pieces are dealt.
    pub fn dealing(&self) -> &Dealing {
        &self.dealing
    }

    /// The most lines that one piece can complete.
    pub fn most_lines(&self) -> i32 {
        self.pieces
            .iter()
            .flat_map(|piece| &piece.states)
            .map(|state| state.shape.height())
            .max()
            .unwrap_or(1)
    }
}

impl Deref for Ruleset {
    type Target = Settings;
    #[inline]
    fn deref(&self) -> &Settings {
        &self.settings
    }
}

impl Settings {
    /// The level that a game starts on.
    pub fn start_level(&self) -> i32 {
        self.levels.start.unwrap_or(self.levels.first)
    }

    /// The level past which play cannot rise.
    pub fn last_level(&self) -> i32 {
        let levels = &self.levels;
        let last = match (&levels.thresholds, &levels.every) {
            _ if levels.by == LevelsBy::Counter => limits::LEVEL,
            (Some(Curve::List(list)), _) => levels.first + list.len() as i32,
            (None, None) => levels.first,
            _ => limits::LEVEL,
        };
        last.min(levels.max.unwrap_or(limits::LEVEL)).max(self.start_level())
    }

    /// The level that speeds go by.
    ///
    /// # Errors
    ///
    /// As [`crate::Formula::amount`].
    #[inline]
    pub fn speed_level(
        &self,
        level: i32,
        start_level: i32,
        pieces: i64,
        frame: i64,
    ) -> Result<i32, Box<Fault>> {
        let Some(formula) = &self.levels.speed else { return Ok(level) };
        let facts = |fact| match fact {
            Fact::Pieces => pieces.into(),
            Fact::Time => frame.into(),
            _ => self.fact(fact, level, start_level),
        };
        Ok(formula.amount(&facts)?.floor().clamp(self.levels.first.into(), limits::LEVEL.into()) as i32)
    }

    /// The fewest cells in one row or match.
    pub fn least_cells(&self) -> i32 {
        match self.clear.by {
            ClearBy::Rows => self.grid.width,
            ClearBy::Squares => self.clear.size * self.clear.size,
            ClearBy::Groups | ClearBy::Lines | ClearBy::Diagonals => self.clear.size,
        }
    }

    /// How many cells a game that starts on this level is filled with, and in how many rows.
    ///
    /// # Errors
    ///
    /// As [`Curve::at`].
    pub fn fill_at(&self, level: i32) -> Result<(i32, i32), Box<Fault>> {
        let whole = |curve, most: i32| {
            self.at_level(curve, level, level).map(|value| value.floor().min(most.into()) as i32)
        };
        Ok((whole(&self.fill.count, i32::MAX)?, whole(&self.fill.rows, self.grid.height)?))
    }

    /// Every curve that can read the facts of a clear.
    pub fn clear_curves(&self) -> impl Iterator<Item = &Curve> {
        let scoring = &self.scoring;
        [&scoring.lines, &scoring.multiplier, &scoring.back_to_back, &scoring.combo, &scoring.perfect_clear]
            .into_iter()
            .chain([&scoring.push_down, &self.levels.per_clear])
            .chain(scoring.spin.iter().chain(&scoring.mini))
            .chain(self.attack.curves().filter(|_| self.attacks()))
    }

    /// Whether any of those, or the goal, reads this fact.
    pub fn reads_of_clear(&self, fact: Fact) -> bool {
        self.clear_curves().any(|curve| curve.reads(fact))
            || self.goal.clear.as_ref().is_some_and(|test| test.reads(fact))
    }

    /// Whether its pieces run out.
    #[inline]
    pub fn is_finite(&self) -> bool {
        self.queue.pieces.is_some()
    }

    /// Whether it has an attack table.
    #[inline]
    pub fn attacks(&self) -> bool {
        self.attack.lines.is_some()
    }

    /// The base attack of so many lines with nothing special about them; 1 if that cannot be told.
    pub(crate) fn plain_attack(&self, lines: i32, level: i32) -> Number {
        let facts = |fact| if fact == Fact::Lines { lines.into() } else { self.fact(fact, level, level) };
        let table = self
            .attack
            .lines
            .as_ref()
            .filter(|table| Fact::ALL.iter().all(|&fact| fact == Fact::Lines || !table.reads(fact)));
        table.and_then(|table| table.formula_at(lines, 1)?.value(&facts)).unwrap_or(Number::ONE)
    }

    /// The whole seconds that this many frames take: the place on a curve over time.
    pub fn seconds(&self, frames: i64) -> i32 {
        let (rate, per) = self.timing.tick_rate.terms();
        (i128::from(frames) * i128::from(per) / i128::from(rate.max(1))).min(i32::MAX.into()) as i32
    }

    /// A fact that follows from the level alone; any other is 0.
    pub fn fact(&self, fact: Fact, level: i32, start_level: i32) -> Number {
        match fact {
            Fact::Level | Fact::NewLevel => level.into(),
            Fact::StartLevel => start_level.into(),
            Fact::Width => self.grid.width.into(),
            Fact::Height => self.grid.height.into(),
            Fact::TickRate => self.timing.tick_rate,
            // A game stops at either curve's own line as it reaches a level where that has no value.
            Fact::Gravity => self.at_level(&self.timing.gravity, level, start_level).unwrap_or_default(),
            Fact::LockDelay => {
                self.at_level(&self.lock.delay, level, start_level).unwrap_or_default().ceil().into()
            }
            _ => Number::ZERO,
        }
    }

    /// The value of a curve over level.
    ///
    /// # Errors
    ///
    /// As [`Curve::at`].
    pub fn at_level(&self, curve: &Curve, level: i32, start_level: i32) -> Result<Number, Box<Fault>> {
        curve.at(level, self.levels.first, &|fact| self.fact(fact, level, start_level))
    }

    /// The lines, score, pieces or frames at which `level` ends; `None` if it never does.
    pub fn threshold(&self, level: i32, start_level: i32) -> Option<i64> {
        let levels = &self.levels;
        if levels.by == LevelsBy::Counter || level >= self.last_level() {
            return None;
        }
        let (formula, times) = match (&levels.thresholds, &levels.every) {
            (Some(curve), _) => (curve.formula_at(level, levels.first)?, 1),
            (None, every) => (every.as_ref()?, level - levels.first + 1),
        };
        let value = formula.value(&|fact| self.fact(fact, level, start_level))? * times.into();
        let in_seconds = levels.by == LevelsBy::Time && !formula.is_time();
        Some(if in_seconds { value * self.timing.tick_rate } else { value }.ceil())
    }
}
