//! A board's matches and collapses, each worked out in a field that is built for the purpose.

use std::ops::Range;

use minoforge_rules::settings::{CellTrait, Collapse};
use minoforge_rules::{Edition, Point, Ruleset};

use super::by_row::Words;
use super::matches::Collector;
use super::packing::{EAST, NORTH, Planes, bits};
use super::{ByRow, Code, FILLED, FIXED, Field, HOLDS_EAST, HOLDS_NORTH, PLANES, Packing, Tables, each};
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
    pub(super) fn of(
        board: &Board,
        rules: &Ruleset,
        tables: &Tables<K>,
        wanted: Code,
        how: Collapse,
    ) -> Self {
        let (packing, kinds) = (&tables.packing, rules.cell_kinds());
        let planes = std::array::from_fn(|_| packing.blank());
        let mut field = Self { planes, used: 1 << FILLED, settled: board.stack().is_empty() };
        let holds = |cell: &Cell, other: &Cell| match how {
            Collapse::Sticky if cell.letter == other.letter => true,
            Collapse::Sticky => {
                kinds.get(cell.letter).zip(kinds.get(other.letter)).is_some_and(|(a, b)| a.class == b.class)
            }
            // Of cells that came from no piece, colours are loose, and the rest hang together by their letters.
            _ if cell.group == 0 => {
                other.group == 0 && cell.letter == other.letter && !kinds.of(cell.letter).declared
            }
            _ => cell.group == other.group,
        };
        let (stack, links) = (board.stack(), matches!(how, Collapse::Sticky | Collapse::Cascade));
        let lettered = tables.codes.iter().fold(0, |all, code| all | code) & wanted & !(1 << FILLED);
        for (y, &row) in (0..).zip(stack) {
            let (cells, mut rows) = (board.row_cells(y), [0; PLANES]);
            rows[FILLED] = row;
            for x in bits(if lettered == 0 { 0 } else { row }) {
                for plane in each(tables.codes[kinds.index(cells[x as usize].letter)] & lettered) {
                    rows[plane] |= 1 << x;
                }
            }
            if links {
                let held = |places, others: &[Cell]| {
                    bits(places).fold(0, |all, x| {
                        all | u128::from(holds(&cells[x as usize], &others[x as usize])) << x
                    })
                };
                rows[HOLDS_EAST] = held(row & row >> 1, &cells[1..]);
                rows[HOLDS_NORTH] =
                    stack.get(y as usize + 1).map_or(0, |above| held(row & above, board.row_cells(y + 1)));
            }
            for plane in
                each(1 << FILLED | lettered | if links { 1 << HOLDS_EAST | 1 << HOLDS_NORTH } else { 0 })
            {
                let (index, places) = packing.in_row(y, rows[plane]);
                field.add(plane, index, places);
                field.used |= Code::from(rows[plane] != 0) << plane;
            }
        }
        field
    }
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
        Field::of(self, rules, &tables, Code::MAX, Collapse::Nothing).matches(&tables, &mut found);
        found.1
    }

    /// What these matches would clear, and the places that they would leave. Places outside the field are ignored.
    pub(crate) fn toll(&self, rules: &Ruleset, matches: &[Match]) -> (Tally, Vec<Point>) {
        let tables = Tables::<ByRow>::new(rules, ByRow::of(self.width(), self.height()));
        let matched = self.plane(&tables.packing, matches.iter().flatten());
        let (tally, gaps) =
            Field::of(self, rules, &tables, Code::MAX, Collapse::Nothing).take(&tables, &matched, false);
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
            let tables = Tables::<ByRow>::new(rules, ByRow::of(self.width(), self.height()));
            let mut field = Field::of(self, rules, &tables, 1 << FILLED | 1 << FIXED, how);
            // A mod may have filled a gap since.
            let open = gaps.iter().filter(|gap| !self.has(gap.x, gap.y));
            field.close(&tables.packing, self.plane(&tables.packing, open));
            self.sink_into(|y| tables.packing.row_of(&field.planes[FILLED], y));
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
        let tables = Tables::new(rules, packing);
        let packing = &tables.packing;
        // What falls as one is settled as the fall begins, and is a group from then on.
        let joins =
            if descent == Descent::NextRow && how == Collapse::Sticky { Collapse::Cascade } else { how };
        let mut field = Field::of(self, rules, &tables, 1 << FILLED | 1 << FIXED, joins);
        let mut resting = packing.blank();
        if descent != Descent::NextRow && how != Collapse::Cells {
            // Pieces that rest keep their numbers until they fall. The first release renumbered those too.
            let mut seeds = if how == Collapse::Sticky || rules.edition() == Edition::First {
                field.planes[FILLED].clone()
            } else {
                field.loose(packing, &mut resting)
            };
            for (y, &row) in (0..).zip(self.stack()) {
                let (index, places) = packing.in_row(y, self.ungrouped(y, row));
                seeds.as_mut()[index] |= places;
            }
            let links = [(EAST, &field.planes[HOLDS_EAST]), (NORTH, &field.planes[HOLDS_NORTH])];
            packing.components(seeds, links, |places, words| self.regroup(packing.places(places, words)));
        }
        let moved = field.fall(packing, resting, if descent == Descent::Whole { u32::MAX } else { 1 });
        if moved {
            self.sink_into(|y| packing.row_of(field.planes[FILLED].as_ref(), y));
        }
        moved
    }

    /// Those of a row's filled places whose cells came from no piece, and have yet to be given a group.
    fn ungrouped(&self, y: i32, filled: u128) -> u128 {
        let cells = self.row_cells(y);
        let has_any = cells.iter().any(|cell| cell.group == 0);
        bits(if has_any { filled } else { 0 })
            .fold(0, |all, x| all | u128::from(cells[x as usize].group == 0) << x)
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
