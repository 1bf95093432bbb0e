//! Whole drops on a field alone, as a search needs them.

use std::ops::Range;

use minoforge_rules::settings::{ClearBy, Collapse};
use minoforge_rules::{Fault, PieceId, Point, limits};
use rustc_hash::FxHashMap;

use super::matches::Collector;
use super::packing::{PlaneWord, Planes, SOUTH};
use super::{Code, FILLED, FIXED, Field, HOLDS, Ink, Packing, Survey, Tables};
use crate::{Board, Clear, Dealt, Placement, Position, Tally};

/// Locks pieces on a [`Field`], runs their chains and prices them, as a game without plugins does. Each lock is
/// priced as if it were the position's next, with no spin, combo or drop points.
///
/// ```
/// use minoforge_engine::{ByColumn, Dealt, Game, Resolver, Setup};
/// use minoforge_rules::Ruleset;
///
/// let rules = Ruleset::from_toml("grid = { width = 5, height = 12 }\npalette.letters = 'rg'\nclear.by = 'groups'\npieces.P.shape = '##'")?;
/// let game = Game::new(rules.into(), &Setup::default(), Vec::new())?;
/// let mut resolver = Resolver::<ByColumn>::new(&game).expect("5 x 16 fits");
/// let (mut field, red) = (resolver.field(game.board()), resolver.ready(&Dealt::parse("P:rr", game.rules())?));
/// assert_eq!(resolver.drop(&mut field, &red, 0, 0)?.lines, 0);
/// assert_eq!((resolver.drop(&mut field, &red, 0, 2)?.points, field.count()), (100, 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Resolver<K: Packing> {
    game: Position,
    pub(super) tables: Tables<K>,
    /// One cell of each colour that pieces can have.
    pub(super) colors: Vec<Ink<K::Word>>,
    how: Collapse,
    collapses_at_lock: bool,
    /// Formulas take far longer than a step does, and few different steps come up.
    prices: FxHashMap<Step, i64>,
    /// The sizes of the matches in the step at hand.
    sizes: Vec<u32>,
}

/// All that a step's price depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Step {
    /// The sizes of its matches, 16 bits each.
    sizes: u64,
    /// Its cells, colours, goals, earlier goals, place in the chain and perfection, likewise.
    counts: u128,
}

/// A piece with its letters, made ready for a [`Resolver`].
#[derive(Clone, Debug)]
pub struct Ready<K: Packing> {
    piece: PieceId,
    states: Vec<ReadyState<K>>,
}

#[derive(Clone, Debug)]
struct ReadyState<K: Packing> {
    /// Bottom row first.
    cells: Vec<(Point, Ink<K::Word>)>,
    /// The greatest leftmost column that it can have.
    last_x: i32,
    /// If each of its cells falls by itself at the lock: a row that is low enough, when it is empty, for all to fit
    /// above it.
    heaps_below: Option<(usize, K::Word)>,
}

impl<K: Packing> Ready<K> {
    /// The kind of piece.
    pub fn piece(&self) -> PieceId {
        self.piece
    }
}

/// The matches of one step.
struct Gathered<'a, K: Packing> {
    places: K::Plane,
    sizes: &'a mut Vec<u32>,
}

impl<K: Packing> Collector<K> for Gathered<'_, K> {
    #[inline(always)]
    fn collect(&mut self, places: &K::Plane, words: Range<usize>, size: u32) {
        for index in words {
            self.places.as_mut()[index] = self.places.as_ref()[index] | places.as_ref()[index];
        }
        self.sizes.push(size);
    }
}

/// What came of a lock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Resolved {
    /// Rows or matches, in all its steps.
    pub lines: u32,
    /// Steps that cleared something.
    pub steps: u32,
    /// Cells that were matched and cleared.
    pub cells: u32,
    /// Goal cells that were cleared.
    pub goals: u32,
    /// Points.
    pub points: i64,
}

impl<K: Packing> Resolver<K> {
    /// A resolver for this game's rules and level; `None` if its grid does not fit the packing.
    pub fn new(game: &Position) -> Option<Self> {
        let grid = &game.rules().grid;
        Some(Self {
            tables: Tables::new(game.rules(), K::new(grid.width, grid.rows())?),
            colors: super::sparks::colors(game.rules()).into_iter().map(Ink::from).collect(),
            game: game.clone(),
            how: grid.collapse,
            collapses_at_lock: grid.falls_at_lock(),
            prices: FxHashMap::default(),
            sizes: Vec::new(),
        })
    }

    /// The field of a board that has the grid of its rules.
    pub fn field(&self, board: &Board) -> Field<K> {
        let joins = if self.how == Collapse::Cascade { self.how } else { Collapse::Nothing };
        Field::of(board, self.game.rules(), &self.tables.packing, Code::MAX, joins)
    }

    /// Makes a piece ready to be dropped.
    pub fn ready(&self, dealt: &Dealt) -> Ready<K> {
        let rules = self.game.rules();
        let state = |state| {
            let at = Placement { piece: dealt.piece, state: state as u8, x: 0, y: 0 };
            let ink = |letter| Ink::from(self.tables.codes[rules.cell_kinds().index(letter)]);
            let cells: Vec<_> =
                at.lettered(rules, &dealt.letters).map(|cell| (cell.place(), ink(cell.letter))).collect();
            let (shape, is_loose) =
                (at.shape(rules), cells.iter().all(|(_, ink)| ink.code >> FIXED & 1 == 0));
            let row = rules.grid.rows() - shape.height();
            let heaps = self.how == Collapse::Cells && self.collapses_at_lock && is_loose && row >= 0;
            ReadyState {
                cells,
                last_x: rules.grid.width - shape.width(),
                heaps_below: heaps.then(|| self.tables.packing.row(row)),
            }
        };
        Ready { piece: dealt.piece, states: (0..rules.piece(dealt.piece).states.len()).map(state).collect() }
    }

    /// Drops the piece from above the field, in this state and with this leftmost column.
    ///
    /// # Errors
    ///
    /// The fault of a formula that has no value for one of its steps.
    ///
    /// # Panics
    ///
    /// If it has no such state, or would be outside the walls.
    #[inline(always)]
    pub fn drop(
        &mut self,
        field: &mut Field<K>,
        piece: &Ready<K>,
        state: u8,
        x: i32,
    ) -> Result<Resolved, Box<Fault>> {
        self.land(field, piece, state, x);
        self.resolve(field)
    }

    /// The first half of [`Self::drop`]: the piece joins the field, and comes apart if the rules say so.
    ///
    /// # Panics
    ///
    /// As [`Self::drop`] does.
    #[inline(always)]
    pub fn land(&self, field: &mut Field<K>, piece: &Ready<K>, state: u8, x: i32) {
        let ReadyState { cells, last_x, heaps_below } = &piece.states[usize::from(state)];
        assert!((0..=*last_x).contains(&x), "the piece is outside the walls");
        let has_room = |(index, row)| !(field.word(FILLED, index) & row).any();
        if field.settled && !field.uses(FIXED) && heaps_below.is_some_and(has_room) {
            self.heap(field, cells, x);
        } else {
            let y = cells.iter().map(|(cell, _)| self.height(field, x + cell.x) - cell.y).max().unwrap_or(0);
            self.join(field, cells, Point { x, y });
        }
    }

    /// Locks the piece at a place that is free.
    ///
    /// # Errors
    ///
    /// As for [`Self::drop`].
    #[inline]
    pub fn lock(
        &mut self,
        field: &mut Field<K>,
        piece: &Ready<K>,
        at: Placement,
    ) -> Result<Resolved, Box<Fault>> {
        self.place(field, piece, at);
        self.resolve(field)
    }

    /// The first half of [`Self::lock`]: the piece joins the field, and comes apart if the rules say so.
    #[inline]
    pub fn place(&self, field: &mut Field<K>, piece: &Ready<K>, at: Placement) {
        self.join(field, &piece.states[usize::from(at.state)].cells, at.corner());
    }

    /// Where every cell lies on the one below, each new one just goes on top of its column.
    #[inline(always)]
    fn heap(&self, field: &mut Field<K>, cells: &[(Point, Ink<K::Word>)], x: i32) {
        let packing = &self.tables.packing;
        for (cell, ink) in cells {
            for index in 0..packing.length() {
                let borne = packing.next_to(SOUTH, index, &field.planes[FILLED]) | packing.floor(index);
                let place = borne & !field.word(FILLED, index) & packing.column(x + cell.x);
                if K::IS_ONE_WORD || place.any() {
                    field.put(index, place, ink);
                    break;
                }
            }
        }
    }

    #[inline(always)]
    fn join(&self, field: &mut Field<K>, cells: &[(Point, Ink<K::Word>)], corner: Point) {
        let (packing, rows) = (&self.tables.packing, self.game.rules().grid.rows());
        let mut whole = packing.blank();
        for (cell, ink) in cells.iter().filter(|(cell, _)| corner.y + cell.y < rows) {
            let (index, place) = packing.place(corner + *cell);
            field.put(index, place, ink);
            whole.as_mut()[index] = whole.as_ref()[index] | place;
        }
        if self.how == Collapse::Cascade {
            for (way, plane) in HOLDS {
                for index in 0..packing.length() {
                    field.add(plane, index, whole.as_ref()[index] & packing.next_to(way, index, &whole));
                }
                field.used |= 1 << plane;
            }
        }
        field.settled = false;
        if self.collapses_at_lock {
            self.fall(field);
        }
    }

    #[inline(always)]
    fn fall(&self, field: &mut Field<K>) {
        if self.how == Collapse::Sticky {
            for (way, plane) in HOLDS {
                field.planes[plane] = field.alike(&self.tables, &field.planes[FILLED], way);
                field.used |= 1 << plane;
            }
        }
        field.fall(&self.tables.packing, self.tables.packing.blank(), u32::MAX);
    }

    /// The second half: cells clear and fall until no more do.
    ///
    /// # Errors
    ///
    /// As for [`Self::drop`].
    #[inline(always)]
    pub fn resolve(&mut self, field: &mut Field<K>) -> Result<Resolved, Box<Fault>> {
        let mut all = Resolved::default();
        loop {
            let mut found = Gathered { places: self.tables.packing.blank(), sizes: &mut self.sizes };
            field.matches(&self.tables, &mut found);
            let (matched, lines) = (found.places, self.sizes.len() as u32);
            if lines == 0 {
                return Ok(all);
            }
            let (tally, gaps) =
                field.take(&self.tables, &matched, lines == 1 && self.tables.by != ClearBy::Rows);
            let points = self.price(Tally { earlier_goals: all.goals, ..tally }, all.steps, field.is_clear());
            self.sizes.clear();
            all = Resolved {
                points: all.points.saturating_add(points?).min(limits::SCORE),
                lines: all.lines + lines,
                steps: all.steps + 1,
                cells: all.cells + tally.cells,
                goals: all.goals + tally.goals,
            };
            match self.how {
                _ if tally.goals > 0 && field.goals() == 0 => return Ok(all),
                Collapse::Naive => field.close(&self.tables.packing, gaps),
                Collapse::Nothing => return Ok(all),
                _ => self.fall(field),
            }
        }
    }

    #[inline(always)]
    fn price(&mut self, tally: Tally, chain: u32, perfect: bool) -> Result<i64, Box<Fault>> {
        // No grid has 2^16 places. Steps of more than four matches are too rare to keep.
        let counts = [tally.cells, tally.colors, tally.goals, tally.earlier_goals, chain, perfect.into()];
        let step = (self.sizes.len() <= 4).then(|| Step {
            sizes: self.sizes.iter().fold(0, |all, &size| all << 16 | u64::from(size)),
            counts: counts.iter().fold(0, |all, &count| all << 16 | u128::from(count)),
        });
        if let Some(&points) = step.and_then(|step| self.prices.get(&step)) {
            return Ok(points);
        }
        let points = self.work_out(tally, chain, perfect)?;
        self.prices.extend(step.map(|step| (step, points)));
        Ok(points)
    }

    #[cold]
    fn work_out(&self, tally: Tally, chain: u32, perfect: bool) -> Result<i64, Box<Fault>> {
        let tally = Tally { matched: Tally::worth(self.game.rules(), self.sizes.iter().copied())?, ..tally };
        let step = Clear { lines: self.sizes.len() as u32, chain, perfect, tally, ..Clear::default() };
        Ok(self.game.quote(&step)?.total())
    }

    /// One more than a column's highest filled row.
    #[inline(always)]
    pub fn height(&self, field: &Field<K>, x: i32) -> i32 {
        let packing = &self.tables.packing;
        for index in (0..packing.length()).rev() {
            if let Some(bit) = (field.word(FILLED, index) & packing.column(x)).bits().checked_ilog2() {
                return packing.point(index, bit).y + 1;
            }
        }
        0
    }

    /// Whether a cell is at a place of the grid.
    #[inline(always)]
    pub fn has(&self, field: &Field<K>, at: Point) -> bool {
        let (index, place) = self.tables.packing.place(at);
        (field.word(FILLED, index) & place).any()
    }

    /// Whether a cell is anywhere in one of the grid's rows.
    #[inline(always)]
    pub fn reaches(&self, field: &Field<K>, y: i32) -> bool {
        let (index, row) = self.tables.packing.row(y);
        (field.word(FILLED, index) & row).any()
    }

    /// Counts the things that a bot judges a field by.
    #[inline(always)]
    pub fn survey(&self, field: &Field<K>) -> Survey {
        field.survey(&self.tables)
    }
}
