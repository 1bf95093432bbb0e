//! A board's matches and collapses, each worked out in a field that is built for the purpose.

use std::ops::Range;

use minoforge_rules::settings::{CellTrait, Collapse};
use minoforge_rules::{Edition, Point, Ruleset};

use super::by_row::Words;
use super::matches::Collector;
use super::packing::{EAST, NORTH, PlaneWord, Planes, bits};
use super::{
    ByRow, Code, FILLED, FIXED, Field, HOLDS_EAST, HOLDS_NORTH, PLANES, Packing, Tables, code, each,
};
use crate::{Board, Cell, Letters, Match, Placement, Rows, Tally};

/// Lists each match's places.
struct Lister(ByRow, Vec<Match>);

impl Collector<ByRow> for Lister {
    fn collect(&mut self, places: &Vec<u128>, words: Range<usize>, size: u32) {
        // Squares overlap, so a large field can have millions of places to list.
        let mut list = Vec::with_capacity(size as usize);
        for index in words {
            for bit in bits(places[index]) {
                list.push(self.0.point(index, bit));
            }
        }
        self.1.push(list);
    }
}

impl<K: Packing> Field<K> {
    /// Only the `wanted` planes are filled in. `how` says which cells hold on to each other.
    #[inline(always)]
    pub(super) fn of(board: &Board, rules: &Ruleset, packing: &K, wanted: Code, how: Collapse) -> Self {
        let kinds = rules.cell_kinds();
        let planes = std::array::from_fn(|_| packing.blank());
        let mut field = Self { planes, used: 1 << FILLED, settled: board.stack().is_empty() };
        for (y, &row) in (0..).zip(board.stack()) {
            field.add_row(packing, FILLED, y, row);
        }
        let lettered = kinds.all().iter().fold(0, |all, kind| all | code(kind)) & wanted & !(1 << FILLED);
        if lettered != 0 {
            field.add_letters(board, rules, packing, lettered);
        }
        match how {
            Collapse::Sticky => field.add_links(board, packing, |cell, other| {
                let classes = || kinds.get(cell.letter).zip(kinds.get(other.letter));
                cell.letter == other.letter || classes().is_some_and(|(a, b)| a.class == b.class)
            }),
            // Of cells that came from no piece, colours are loose, and the rest hang together by their letters.
            Collapse::Cascade => field.add_links(board, packing, |cell, other| {
                (cell.group == other.group)
                    & (cell.group != 0 || (cell.letter == other.letter && !kinds.of(cell.letter).declared))
            }),
            _ => {}
        }
        field
    }

    #[inline(always)]
    fn add_row(&mut self, packing: &K, plane: usize, y: i32, columns: u128) {
        let (index, places) = packing.in_row(y, columns);
        self.add(plane, index, places);
        self.used |= Code::from(columns != 0) << plane;
    }

    fn add_letters(&mut self, board: &Board, rules: &Ruleset, packing: &K, planes: Code) {
        let kinds = rules.cell_kinds();
        let codes: Vec<Code> = kinds.all().iter().map(|kind| code(kind) & planes).collect();
        for (y, &row) in (0..).zip(board.stack()) {
            let (cells, mut rows) = (board.row_cells(y), [0; PLANES]);
            for x in bits(row) {
                for plane in each(codes[kinds.index(cells[x as usize].letter)]) {
                    rows[plane] |= 1 << x;
                }
            }
            for plane in each(planes) {
                self.add_row(packing, plane, y, rows[plane]);
            }
        }
    }

    #[inline(always)]
    fn add_links(&mut self, board: &Board, packing: &K, holds: impl Fn(&Cell, &Cell) -> bool) {
        let stack = board.stack();
        for (y, &row) in (0..).zip(stack) {
            let cells = board.row_cells(y);
            let east = those(row & row >> 1, |x| holds(&cells[x], &cells[x + 1]));
            self.add_row(packing, HOLDS_EAST, y, east);
            if let Some(above) = stack.get(y as usize + 1) {
                let others = board.row_cells(y + 1);
                self.add_row(packing, HOLDS_NORTH, y, those(row & above, |x| holds(&cells[x], &others[x])));
            }
        }
    }
}

/// Those of a row's columns that pass a test.
#[inline(always)]
fn those(columns: u128, test: impl Fn(usize) -> bool) -> u128 {
    let mut passed = [0_u64; 2];
    for (half, passed) in passed.iter_mut().enumerate() {
        for bit in bits(u128::from((columns >> (64 * half)) as u64)) {
            *passed |= u64::from(test(64 * half + bit as usize)) << (bit & 63);
        }
    }
    u128::from(passed[0]) | u128::from(passed[1]) << 64
}

impl Board {
    /// What a lock does to the board in a game without plugins: the piece joins it, with the letters that it is drawn
    /// with, and cells clear until no more do. Returns how many rows or matches did. For searches that need no score,
    /// queue or delays; under colours, a [`crate::Resolver`] is much faster.
    ///
    /// ```
    /// use minoforge_engine::{Board, Placement};
    /// use minoforge_rules::{PieceId, Ruleset};
    ///
    /// let rules = Ruleset::from_toml("grid.width = 4\npieces.I.shape = '####'")?;
    /// let mut board = Board::new(&rules.grid);
    /// assert_eq!(board.lock(Placement { piece: PieceId(0), state: 0, x: 0, y: 0 }, &rules), 1);
    /// # Ok::<(), minoforge_rules::Faults>(())
    /// ```
    pub fn lock(&mut self, at: Placement, rules: &Ruleset) -> u32 {
        let own = self.cell_of(at.piece, rules, 0, 0);
        if rules.has_letters() {
            for cell in at.lettered(rules, &Letters::DRAWN) {
                self.set(cell.x, cell.y, Some(Cell { letter: cell.letter, ..own }));
            }
        } else {
            self.stamp(at, rules, &own);
        }
        if rules.grid.collapse_at_lock {
            self.collapse(rules, rules.grid.collapse, &[]);
        }
        self.resolve(rules)
    }

    /// Clears and collapses until nothing more clears. Returns how many rows or matches did.
    pub(crate) fn resolve(&mut self, rules: &Ruleset) -> u32 {
        let (how, mut lines) = (rules.grid.collapse, 0);
        while rules.clears_whole_rows() {
            let rows = self.full_rows();
            if rows.is_empty() {
                return lines;
            }
            lines += rows.len();
            self.clear_rows(rows, how);
            self.collapse(rules, how, &[]);
        }
        loop {
            let matches = self.matches(rules);
            if matches.is_empty() {
                return lines;
            }
            lines += matches.len() as u32;
            let (tally, gaps) = self.toll(rules, &matches);
            self.empty_places(&gaps);
            if tally.goals > 0 && !self.has_any(rules, CellTrait::Goal) {
                return lines;
            }
            self.collapse(rules, how, &gaps);
        }
    }

    /// The rows or matches that the rules would clear now, each with its places, bottom row first.
    pub fn matches(&self, rules: &Ruleset) -> Vec<Match> {
        let tables = Tables::new(rules, ByRow::of(self.width(), self.stack().len() as i32));
        let mut found = Lister(tables.packing, Vec::new());
        Field::of(self, rules, &tables.packing, Code::MAX, Collapse::Nothing).matches(&tables, &mut found);
        found.1
    }

    /// What these matches would clear, and the places that they would leave. Places outside the field are ignored.
    pub(crate) fn toll(&self, rules: &Ruleset, matches: &[Match]) -> (Tally, Vec<Point>) {
        let tables = Tables::<ByRow>::new(rules, ByRow::of(self.width(), self.height()));
        let matched = self.plane(&tables.packing, matches.iter().flatten());
        let (tally, gaps) = Field::of(self, rules, &tables.packing, Code::MAX, Collapse::Nothing)
            .take(&tables, &matched, false);
        (tally, tables.packing.places(&gaps, 0..gaps.len()).collect())
    }

    fn plane<'a>(&self, packing: &ByRow, places: impl IntoIterator<Item = &'a Point>) -> Vec<u128> {
        let mut rows = vec![0_u128; self.height() as usize];
        for at in places.into_iter().filter(|at| self.contains(at.x, at.y)) {
            rows[at.y as usize] |= 1 << at.x;
        }
        let mut plane = packing.blank();
        for (y, row) in (0..).zip(rows).filter(|row| row.1 != 0) {
            let (index, places) = packing.in_row(y, row);
            plane[index] |= places;
        }
        plane
    }

    /// Takes whole rows away. Under the naive collapse, that moves the others down too.
    #[inline]
    pub(crate) fn clear_rows(&mut self, rows: Rows, how: Collapse) {
        if how == Collapse::Naive { self.remove_rows(rows) } else { self.empty_rows(rows) }
    }

    /// Lets cells fall all the way. The naive collapse closes the `gaps` that a clear has left, and no others.
    #[inline]
    pub(crate) fn collapse(&mut self, rules: &Ruleset, how: Collapse, gaps: &[Point]) {
        if how.chains() {
            self.fall(rules, how, Descent::Whole);
        } else if how == Collapse::Naive && !gaps.is_empty() {
            let packing: ByRow = ByRow::of(self.width(), self.height());
            let mut field = Field::of(self, rules, &packing, 1 << FILLED | 1 << FIXED, how);
            // A mod may have filled a gap since.
            let open = gaps.iter().filter(|gap| !self.has(gap.x, gap.y));
            field.close(&packing, self.plane(&packing, open));
            self.sink_into(|y| packing.row_of(&field.planes[FILLED], y));
        }
    }

    /// Lets the cells that nothing holds fall. Returns whether any did.
    pub(crate) fn fall(&mut self, rules: &Ruleset, how: Collapse, descent: Descent) -> bool {
        let (width, rows) = (self.width(), self.stack().len() as i32);
        // Most stacks fit in a word or two, and then their planes need no heap.
        if let Some(packing) = ByRow::<[u128; 1]>::new(width, rows) {
            self.fall_in(rules, packing, how, descent)
        } else if let Some(packing) = ByRow::<[u128; 2]>::new(width, rows) {
            self.fall_in(rules, packing, how, descent)
        } else {
            self.fall_in::<Vec<u128>>(rules, ByRow::of(width, rows), how, descent)
        }
    }

    fn fall_in<W: Words>(
        &mut self,
        rules: &Ruleset,
        packing: ByRow<W>,
        how: Collapse,
        descent: Descent,
    ) -> bool {
        let packing = &packing;
        // What falls as one is settled as the fall begins, and is a group from then on.
        let joins =
            if descent == Descent::NextRow && how == Collapse::Sticky { Collapse::Cascade } else { how };
        let mut field = Field::of(self, rules, packing, 1 << FILLED | 1 << FIXED, joins);
        let mut resting = packing.blank();
        if descent != Descent::NextRow && how != Collapse::Cells {
            // Pieces that rest keep their numbers until they fall. The first release renumbered those too.
            let seeds = if how == Collapse::Sticky || rules.edition() == Edition::First {
                field.planes[FILLED].clone()
            } else {
                self.in_need_of_groups(packing, &field.heads(packing), &field.loose(packing, &mut resting))
            };
            let links = [(EAST, &field.planes[HOLDS_EAST]), (NORTH, &field.planes[HOLDS_NORTH])];
            packing.components(seeds, links, |places, words| self.regroup(packing.places(places, words)));
        }
        let moved = field.fall(packing, resting, if descent == Descent::Whole { u32::MAX } else { 1 });
        if moved {
            self.sink_into(|y| packing.row_of(field.planes[FILLED].as_ref(), y));
        }
        moved
    }

    /// Those `heads` that have no group yet, or are `loose` and may share theirs with another: the parts of a piece
    /// that has been cut must not join again where they land. Naming one too many does no harm.
    #[inline(always)]
    fn in_need_of_groups<K: Packing>(&self, packing: &K, heads: &K::Plane, loose: &K::Plane) -> K::Plane {
        let (mut needy, mut met) = (packing.blank(), 0_u64);
        for is_loose in [false, true] {
            for index in 0..packing.length() {
                let places = heads.as_ref()[index] & (loose.as_ref()[index] ^ PlaneWord::all_if(!is_loose));
                for bit in bits(places.bits()) {
                    let Point { x, y } = packing.point(index, bit);
                    let group = self.row_cells(y)[x as usize].group;
                    if group == 0 || (is_loose && met >> (group % 64) & 1 == 1) {
                        needy.as_mut()[index] = needy.as_ref()[index] | PlaneWord::of(1 << bit);
                    }
                    met |= 1 << (group % 64);
                }
            }
        }
        needy
    }

    /// Whether any cell has this trait.
    pub(crate) fn has_any(&self, rules: &Ruleset, quality: CellTrait) -> bool {
        self.cells().any(|(_, _, cell)| rules.cell_kinds().of(cell.letter).is(quality))
    }

    /// Whether no cell that could be cleared is left.
    #[inline]
    pub(crate) fn is_clear(&self, rules: &Ruleset) -> bool {
        let stays =
            |(_, _, cell): (i32, i32, Cell)| rules.cell_kinds().of(cell.letter).is(CellTrait::Unclearable);
        self.stack().is_empty() || (!rules.clears_whole_rows() && self.cells().all(stays))
    }
}

/// How much of a fall to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Descent {
    Whole,
    FirstRow,
    NextRow,
}
