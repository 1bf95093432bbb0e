//! Whole drops on a field alone, as a search needs them.

use minoforge_rules::settings::Collapse;
use minoforge_rules::{Fault, Number, PieceId, Point, limits};
use rustc_hash::FxHashMap;

use super::packing::{EAST, NORTH, SOUTH, count};
use super::{FILLED, FIXED, Field, HOLDS, Plane, Planes, Tables, UNCLEARABLE};
use crate::position::Active;
use crate::{Board, Clear, Dealt, Placement, Position, Tally, Terms};

/// Locks pieces on a [`Field`], runs their chains and prices them, as a game without plugins does. Each lock is
/// priced as if it were the position's next, with no spin, combo or drop points.
///
/// ```
/// use minoforge_engine::{Dealt, Game, Resolver, Setup};
/// use minoforge_rules::Ruleset;
///
/// let rules = Ruleset::from_toml("grid.width = 5\npalette.letters = 'rg'\nclear.by = 'groups'\npieces.P.shape = '##'")?;
/// let game = Game::new(rules.into(), &Setup::default(), Vec::new())?;
/// let mut resolver = Resolver::<[u128; 1]>::new(&game).expect("120 places fit in a word");
/// let (mut field, red) = (resolver.field(game.board()), resolver.ready(&Dealt::parse("P:rr", game.rules())?));
/// assert_eq!(resolver.drop(&mut field, &red, 0, 0)?.lines, 0);
/// assert_eq!((resolver.drop(&mut field, &red, 0, 2)?.points, field.count()), (100, 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Resolver<P> {
    game: Position,
    tables: Tables<P>,
    how: Collapse,
    collapses_at_lock: bool,
    /// The places of the grid, hidden rows included.
    grid: P,
    /// By column, a word's places in it.
    columns: Vec<u128>,
    /// By size, for those that have been met.
    per_match: Vec<Option<Number>>,
    /// Formulas take far longer than a step does, and few different steps come up.
    prices: FxHashMap<(Tally, [u32; 2], bool), i64>,
}

/// A piece with its letters, made ready for a [`Resolver`].
#[derive(Clone, Debug)]
pub struct Ready {
    piece: PieceId,
    /// By state, its cells, bottom row first.
    states: Vec<Vec<(Point, Planes)>>,
}

impl Ready {
    /// The kind of piece.
    pub fn piece(&self) -> PieceId {
        self.piece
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

impl<P: Plane> Resolver<P> {
    /// A resolver for this game's rules and level; `None` if its grid does not fit in `P`.
    pub fn new(game: &Position) -> Option<Self> {
        let grid = &game.rules().grid;
        let tables = Tables::<P>::new(game.rules(), grid.rows());
        let packing = tables.packing;
        (packing.words <= P::WORDS).then(|| Self {
            game: game.clone(),
            tables,
            how: grid.collapse,
            collapses_at_lock: grid.collapse_at_lock && grid.collapse.chains(),
            grid: packing.plane(|index| packing.below(grid.rows(), index)),
            columns: (0..grid.width).map(|x| packing.column << x).collect(),
            per_match: vec![None; (grid.width * grid.rows()) as usize + 1],
            prices: FxHashMap::default(),
        })
    }

    /// The field of a board that has the grid of its rules.
    pub fn field(&self, board: &Board) -> Field<P> {
        let joins = if self.how == Collapse::Cascade { self.how } else { Collapse::Nothing };
        Field::of(board, self.game.rules(), &self.tables, Planes::MAX, joins)
    }

    /// Makes a piece ready to be dropped.
    pub fn ready(&self, dealt: &Dealt) -> Ready {
        let rules = self.game.rules();
        let cells = |state| {
            let cells = Placement { piece: dealt.piece, state: state as u8, x: 0, y: 0 }
                .lettered(rules, &dealt.letters);
            cells
                .map(|cell| (cell.place(), self.tables.codes[rules.cell_kinds().index(cell.letter)]))
                .collect()
        };
        Ready { piece: dealt.piece, states: (0..rules.piece(dealt.piece).states.len()).map(cells).collect() }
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
        field: &mut Field<P>,
        piece: &Ready,
        state: u8,
        x: i32,
    ) -> Result<Resolved, Box<Fault>> {
        let cells = &piece.states[usize::from(state)];
        let is_heap =
            self.how == Collapse::Cells && self.collapses_at_lock && field.settled && !field.uses(FIXED);
        if is_heap && self.heap(field, cells, x) {
            return self.resolve(field);
        }
        let y = cells.iter().map(|(cell, _)| self.height(field, x + cell.x) - cell.y).max().unwrap_or(0);
        self.lock(field, piece, Placement { piece: piece.piece, state, x, y })
    }

    /// Where every cell lies on the one below, each new one just goes on top of its column. False, and nothing is
    /// done, if the stack is so high that the piece might lock partly outside the grid, or has a fixed cell.
    #[inline(always)]
    fn heap(&self, field: &mut Field<P>, cells: &[(Point, Planes)], x: i32) -> bool {
        let (packing, mut columns, mut codes) = (&self.tables.packing, 0, 0);
        for (cell, code) in cells {
            (columns, codes) = (columns | self.columns[(x + cell.x) as usize], codes | code);
        }
        let height = cells.last().map_or(0, |(cell, _)| cell.y + 1);
        let (index, start) = packing.locate((self.game.rules().grid.rows() - height).max(0));
        if field.word(FILLED, index) & columns & packing.row << (start & 127) != 0 || codes >> FIXED & 1 == 1
        {
            return false;
        }
        for &(cell, code) in cells {
            for index in 0..packing.length::<P>() {
                let borne = packing.next_to(SOUTH, index, &field.planes[FILLED])
                    | if index == 0 { packing.row } else { 0 };
                let place = borne & !field.word(FILLED, index) & self.columns[(x + cell.x) as usize];
                if P::WORDS == 1 || place != 0 {
                    field.put(index, place & self.grid.as_ref()[index], code);
                    break;
                }
            }
        }
        true
    }

    /// Locks the piece at a place that is free.
    ///
    /// # Errors
    ///
    /// As for [`Self::drop`].
    #[inline(always)]
    pub fn lock(
        &mut self,
        field: &mut Field<P>,
        piece: &Ready,
        at: Placement,
    ) -> Result<Resolved, Box<Fault>> {
        let (packing, rows) = (&self.tables.packing, self.game.rules().grid.rows());
        let mut whole = P::blank(packing.words);
        for &(cell, code) in
            piece.states[usize::from(at.state)].iter().filter(|(cell, _)| at.y + cell.y < rows)
        {
            let (index, start) = packing.locate(at.y + cell.y);
            let place = 1 << ((start + (at.x + cell.x) as u32) & 127);
            field.put(index, place, code);
            whole.as_mut()[index] |= place;
        }
        for (way, plane) in if self.how == Collapse::Cascade { &HOLDS[..] } else { &[] } {
            for index in 0..packing.length::<P>() {
                field.planes[*plane].as_mut()[index] |=
                    whole.as_ref()[index] & packing.next_to(*way, index, &whole);
            }
            field.used |= 1 << plane;
        }
        field.settled = false;
        if self.collapses_at_lock {
            self.fall(field);
        }
        self.resolve(field)
    }

    #[inline(always)]
    fn fall(&self, field: &mut Field<P>) {
        for (way, plane) in if self.how == Collapse::Sticky { &HOLDS[..] } else { &[] } {
            field.planes[*plane] = field.alike(&self.tables, &field.planes[FILLED], *way);
            field.used |= 1 << plane;
        }
        field.fall(&self.tables.packing, u32::MAX);
    }

    #[inline(always)]
    fn resolve(&mut self, field: &mut Field<P>) -> Result<Resolved, Box<Fault>> {
        let mut all = Resolved::default();
        loop {
            let (mut matched, mut lines, mut worth) =
                (P::blank(self.tables.packing.words), 0, Ok(Number::ZERO));
            field.matches(
                &self.tables,
                #[inline(always)]
                |places, words| {
                    let size = count(&places.as_ref()[words.clone()]);
                    for index in words {
                        matched.as_mut()[index] |= places.as_ref()[index];
                    }
                    lines += 1;
                    let known = &mut self.per_match[size as usize];
                    match (&mut worth, known.map_or_else(|| Tally::worth(self.game.rules(), size), Ok)) {
                        (Ok(sum), Ok(value)) => (*sum, *known) = (*sum + value, Some(value)),
                        (_, failed) => worth = worth.clone().and(failed),
                    }
                },
            );
            if lines == 0 {
                return Ok(all);
            }
            let (tally, gaps) = field.take(&self.tables, &matched);
            let tally = Tally { matched: worth?, earlier_goals: all.goals, ..tally };
            all = Resolved {
                points: all
                    .points
                    .saturating_add(self.price(tally, lines, all.steps, field.is_clear())?)
                    .min(limits::SCORE),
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
    fn price(&mut self, tally: Tally, lines: u32, chain: u32, perfect: bool) -> Result<i64, Box<Fault>> {
        let key = (tally, [lines, chain], perfect);
        if let Some(&points) = self.prices.get(&key) {
            return Ok(points);
        }
        let step = Clear { lines, chain, perfect, tally, level: self.game.level(), ..Clear::default() };
        let active = Active { entered_frame: self.game.frame(), ..Active::default() };
        let points = Terms::of(self.game.rules(), &|fact| self.game.fact(fact, &active, &step))?.total();
        self.prices.insert(key, points);
        Ok(points)
    }

    /// One more than a column's highest filled row.
    #[inline(always)]
    pub fn height(&self, field: &Field<P>, x: i32) -> i32 {
        let (packing, column) = (&self.tables.packing, self.columns[x as usize]);
        let words = field.planes[FILLED].as_ref().iter().map(|word| word & column).enumerate();
        words.rev().find(|(_, word)| *word != 0).map_or(0, |(index, word)| {
            (index as u32 * packing.rows_in_word + word.ilog2() / packing.width + 1) as i32
        })
    }

    /// Whether a cell is at a place of the grid.
    #[inline(always)]
    pub fn has(&self, field: &Field<P>, at: Point) -> bool {
        self.row(field, at.y) >> at.x & 1 == 1
    }

    /// The filled places of one of the grid's rows; bit 0 is the leftmost column.
    #[inline(always)]
    pub fn row(&self, field: &Field<P>, y: i32) -> u128 {
        self.tables.packing.row_of(field.planes[FILLED].as_ref(), y)
    }

    /// Counts the things that a bot judges a field by.
    #[inline(always)]
    pub fn survey(&self, field: &Field<P>) -> Survey {
        let (tables, packing) = (&self.tables, &self.tables.packing);
        let (open, filled) = (field.matchable(tables), &field.planes[FILLED]);
        let mut survey = Survey::default();
        let (east, north) = (field.alike(tables, &open, EAST), field.alike(tables, &open, NORTH));
        let diagonals = [Point::new(1, 1), Point::new(-1, 1)].map(|way| field.alike(tables, &open, way));
        // Down each column from the sky: the places under a cell, and those under a change of colour.
        let (mut covered, mut buried) = (P::blank(packing.words), P::blank(packing.words));
        packing.grow(&mut covered, 0..packing.length::<P>(), |covered, index| {
            packing.beside::<P>(NORTH, index, |word| covered.as_ref()[word] | filled.as_ref()[word])
        });
        let changes: P =
            packing.plane(|index| filled.as_ref()[index] & covered.as_ref()[index] & !north.as_ref()[index]);
        packing.grow(&mut buried, 0..packing.length::<P>(), |buried, index| {
            changes.as_ref()[index] | packing.next_to(NORTH, index, buried)
        });
        for index in 0..packing.length::<P>() {
            let ones = |word: u128| word.count_ones();
            let (east_of, north_of) =
                (packing.next_to(EAST, index, &east), packing.next_to(NORTH, index, &north));
            let (east, north) = (east.as_ref()[index], north.as_ref()[index]);
            survey.pairs[0] += ones(east);
            survey.pairs[1] += ones(north);
            survey.pairs[2] += ones(diagonals[0].as_ref()[index]) + ones(diagonals[1].as_ref()[index]);
            survey.triples += ones(east & east_of) + ones(north & north_of);
            survey.changes += ones(changes.as_ref()[index]);
            survey.holes += ones(covered.as_ref()[index] & !filled.as_ref()[index]);
            survey.buried_goals += ones(buried.as_ref()[index] & field.word(super::GOAL, index));
            survey.cells += ones(filled.as_ref()[index] & !field.word(UNCLEARABLE, index));
        }
        survey
    }
}

/// Counts over a field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Survey {
    /// Cells that could be cleared.
    pub cells: u32,
    /// Pairs of neighbours that match: side by side, one on the other, and diagonal.
    pub pairs: [u32; 3],
    /// Lines of three that match, across or upright.
    pub triples: u32,
    /// Cells that have a cell somewhere above them, and no match directly above.
    pub changes: u32,
    /// Empty places with a cell somewhere above.
    pub holes: u32,
    /// Goal cells that are at or under such a change.
    pub buried_goals: u32,
}
