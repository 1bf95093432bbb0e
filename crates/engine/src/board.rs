//! The locked cells: bits for collisions, and what each cell is.

use std::hash::{Hash, Hasher};

use minoforge_rules::settings::Grid;
use minoforge_rules::{Picture, PieceId, Point, Ruleset, Shape};

use crate::columns::{self, row_bit};
use crate::field::bits;
use crate::{Placement, Rows};

/// A locked cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Cell {
    /// Its letter in boards.
    pub letter: char,
    /// The kind of piece that it came from; for a cell that was drawn, the one that has its letter.
    pub piece: Option<PieceId>,
    /// Which piece of the game that was, from 1; 0 if it came from none.
    pub number: u32,
    /// A character that a plugin has given it.
    pub glyph: Option<char>,
    /// The frame on which it locked.
    pub frame: u32,
    /// Shared by the cells that came from one piece and still hang together; 0 for those that came from none.
    pub group: u32,
}

impl Cell {
    /// A cell that belongs to no piece.
    pub const GREY: Self =
        Self { letter: Picture::GREY, piece: None, number: 0, glyph: None, frame: 0, group: 0 };

    /// The cell that this letter stands for.
    pub fn lettered(letter: char, rules: &Ruleset) -> Self {
        Self { letter, piece: rules.piece_lettered(letter), ..Self::GREY }
    }

    /// The kind of piece whose colour it has. Several may share a letter, so the one that it came from goes first.
    pub fn colored_as(&self, rules: &Ruleset) -> Option<PieceId> {
        let own = self.piece?;
        if rules.piece(own).letter == self.letter { Some(own) } else { rules.piece_lettered(self.letter) }
    }
}

/// The field. Walls and floor are solid; the sky is open unless the grid has a ceiling.
#[derive(Debug)]
pub struct Board {
    width: i32,
    /// The first row that no piece may reach.
    ceiling: i32,
    /// Every row from here up is empty, and the one below is not.
    top: i32,
    full_row: u128,
    bits: Vec<u128>,
    /// The lowest 64 rows again, one word a column, with row 0 in the highest bit.
    columns: Vec<u64>,
    /// Row by row, at least up to `top`, with room for all rows. Meaningful only where the bit is set.
    cells: Vec<Cell>,
    /// The [`Cell::group`] that is given out next.
    pub(crate) next_group: u32,
}

/// Only the stack's cells are copied.
impl Clone for Board {
    fn clone(&self) -> Self {
        let mut cells = Vec::with_capacity(self.cells.capacity());
        cells.extend_from_slice(&self.cells[..(self.top * self.width) as usize]);
        Self { bits: self.bits.clone(), columns: self.columns.clone(), cells, ..*self }
    }
}

/// Empty places keep whatever was last there, which must not count.
impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        (self.width, self.ceiling, self.next_group, &self.bits)
            == (other.width, other.ceiling, other.next_group, &other.bits)
            && self.cells().eq(other.cells())
    }
}

impl Eq for Board {}

impl Hash for Board {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.stack().hash(hasher);
    }
}

impl Board {
    /// An empty field.
    pub fn new(grid: &Grid) -> Self {
        Self {
            width: grid.width,
            ceiling: if grid.ceiling { grid.rows() } else { i32::MAX },
            top: 0,
            full_row: u128::MAX >> (128 - grid.width),
            bits: vec![0; grid.rows() as usize],
            columns: vec![0; grid.width as usize],
            cells: Vec::with_capacity((grid.rows() * grid.width) as usize),
            next_group: 1,
        }
    }

    /// A field holding as much of the picture as fits.
    pub fn drawn(picture: &Picture, rules: &Ruleset) -> Self {
        let mut board = Self::new(&rules.grid);
        for (x, y, letter) in picture.cells() {
            board.set(x, y, Some(Cell::lettered(letter, rules)));
        }
        board
    }

    /// A field of grey cells, with these [`Self::columns`].
    pub fn of_columns(columns: &[u64], grid: &Grid) -> Self {
        let mut board = Self::new(grid);
        for (x, &column) in (0..).zip(columns) {
            for y in columns::rows_in(column) {
                board.set(x, y, Some(Cell::GREY));
            }
        }
        board
    }

    /// Columns.
    #[inline]
    pub fn width(&self) -> i32 {
        self.width
    }

    /// Rows that can hold cells, hidden ones included.
    #[inline]
    pub fn height(&self) -> i32 {
        self.bits.len() as i32
    }

    /// The rows up to the highest cell, bottom first; bit 0 is the leftmost column.
    #[inline]
    pub fn stack(&self) -> &[u128] {
        &self.bits[..self.top as usize]
    }

    /// The lowest 64 rows, one word a column, with row 0 in the highest bit.
    #[inline]
    pub fn columns(&self) -> &[u64] {
        &self.columns
    }

    /// The same for the 64 rows from `base` up.
    pub fn columns_from(&self, base: i32) -> Vec<u64> {
        let rows = self.stack().get(base as usize..).unwrap_or_default();
        let column =
            |x| (0..64).zip(rows).fold(0, |column, (y, row)| column | ((row >> x) as u64 & 1) << (63 - y));
        (0..self.width).map(column).collect()
    }

    /// How many cells there are.
    pub fn count(&self) -> i32 {
        self.stack().iter().map(|row| row.count_ones() as i32).sum()
    }

    /// Whether this is a place that can hold a cell.
    #[inline]
    pub fn contains(&self, x: i32, y: i32) -> bool {
        (0..self.width).contains(&x) && (0..self.height()).contains(&y)
    }

    /// The cell at a place.
    #[inline]
    pub fn cell(&self, x: i32, y: i32) -> Option<Cell> {
        self.has(x, y).then(|| self.cells[(y * self.width + x) as usize])
    }

    /// Whether a cell is there.
    #[inline]
    pub fn has(&self, x: i32, y: i32) -> bool {
        self.contains(x, y) && self.bits[y as usize] >> x & 1 == 1
    }

    /// One of the stack's rows of cells, which mean something only where it is filled.
    #[inline]
    pub(crate) fn row_cells(&self, y: i32) -> &[Cell] {
        &self.cells[(y * self.width) as usize..][..self.width as usize]
    }

    /// Every cell with its place, bottom row first.
    pub fn cells(&self) -> impl Iterator<Item = (i32, i32, Cell)> {
        (0..self.top).flat_map(move |y| (0..self.width).filter_map(move |x| Some((x, y, self.cell(x, y)?))))
    }

    /// Whether a cell, a wall, the floor or the ceiling is there.
    #[inline]
    pub fn blocked(&self, x: i32, y: i32) -> bool {
        !(0..self.width).contains(&x) || !(0..self.ceiling).contains(&y) || self.has(x, y)
    }

    /// Fills or empties a place. One outside the field is ignored.
    #[inline]
    pub fn set(&mut self, x: i32, y: i32, cell: Option<Cell>) {
        if !self.contains(x, y) {
            return;
        }
        if let Some(cell) = cell {
            self.bits[y as usize] |= 1 << x;
            self.columns[x as usize] |= row_bit(y);
            self.raise_top(y + 1);
            self.cells[(y * self.width + x) as usize] = cell;
        } else {
            self.bits[y as usize] &= !(1 << x);
            self.columns[x as usize] &= !row_bit(y);
            self.lower_top();
        }
    }

    /// Fills a piece's places, as far as they are in the grid. Returns how many were empty.
    #[inline(always)]
    pub(crate) fn stamp(&mut self, at: Placement, rules: &Ruleset, cell: &Cell) -> i32 {
        let (mut added, (width, height), mut top) = (0, (self.width, self.height()), self.top);
        self.make_room((at.y + at.shape(rules).height()).min(height));
        for Point { x, y } in
            at.cells(rules).filter(|at| (0..width).contains(&at.x) && (0..height).contains(&at.y))
        {
            let (row, place) = (&mut self.bits[y as usize], 1 << (x & 127));
            added += i32::from(*row & place == 0);
            *row |= place;
            self.columns[x as usize] |= row_bit(y);
            self.cells[(y * width + x) as usize] = *cell;
            top = top.max(y + 1);
        }
        self.top = top;
        added
    }

    #[inline]
    fn raise_top(&mut self, top: i32) {
        self.top = self.top.max(top);
        self.make_room(top);
    }

    /// Lengthens `cells` to hold this many rows, and a few more while it is at it.
    #[inline(always)]
    fn make_room(&mut self, rows: i32) {
        if (self.cells.len() as i32) < rows * self.width {
            self.cells.resize(((rows + 3).min(self.height()) * self.width) as usize, Cell::GREY);
        }
    }

    /// Whether the shape, with its lower left corner there, is within the walls, floor and ceiling.
    #[inline]
    pub fn encloses(&self, shape: &Shape, x: i32, y: i32) -> bool {
        x >= 0 && y >= 0 && x <= self.width - shape.width() && y <= self.ceiling - shape.height()
    }

    /// Whether it is also clear of the stack.
    #[inline]
    pub fn fits(&self, shape: &Shape, x: i32, y: i32) -> bool {
        self.encloses(shape, x, y) && !self.overlaps(shape, x, y)
    }

    #[inline]
    fn overlaps(&self, shape: &Shape, x: i32, y: i32) -> bool {
        let stack = self.stack().get(y as usize..).unwrap_or_default();
        stack.iter().zip(shape.rows()).any(|(row, mask)| (row >> (x & 127)) as u16 & mask != 0)
    }

    /// The row where an enclosed shape stops if it falls from there.
    #[inline]
    pub fn landing(&self, shape: &Shape, x: i32, y: i32) -> i32 {
        if self.top <= 64 {
            let columns = self.columns.get(x as usize..).unwrap_or_default().iter().zip(shape.bottoms());
            let on_top = columns.fold(0, |y, (column, &bottom)| {
                y.max(64 - column.trailing_zeros() as i32 - i32::from(bottom))
            });
            if on_top <= y {
                return on_top;
            }
        }
        let mut y = y.min(self.top);
        while y > 0 && !self.overlaps(shape, x, y - 1) {
            y -= 1;
        }
        y
    }

    #[inline]
    pub(crate) fn may_have_full_row(&self) -> bool {
        self.top > 64 || self.columns.iter().fold(u64::MAX, |full, column| full & column) != 0
    }

    /// The rows with no gap.
    #[inline]
    pub fn full_rows(&self) -> Rows {
        if !self.may_have_full_row() {
            return Rows::default();
        }
        (0..).zip(self.stack()).filter(|(_, row)| **row == self.full_row).map(|(y, _)| y).collect()
    }

    /// Whether the row has a grey cell.
    pub fn has_garbage(&self, y: i32) -> bool {
        (0..self.width).any(|x| self.cell(x, y).is_some_and(|cell| cell.letter == Picture::GREY))
    }

    /// The cells as letters, up to the highest.
    pub fn picture(&self) -> Picture {
        Picture::draw(self.width, self.top, |x, y| self.cell(x, y).map_or(Picture::EMPTY, |cell| cell.letter))
    }

    /// What each cell of a piece that locks now becomes.
    #[inline]
    pub(crate) fn cell_of(&mut self, piece: PieceId, rules: &Ruleset, number: i64, frame: i64) -> Cell {
        let (letter, number, frame) = (rules.piece(piece).letter, number as u32, frame as u32);
        Cell { letter, piece: Some(piece), number, glyph: None, frame, group: self.new_group() }
    }

    #[inline]
    pub(crate) fn new_group(&mut self) -> u32 {
        let group = self.next_group;
        self.next_group = group.wrapping_add(1).max(1);
        group
    }

    /// Makes the cells at these places a group of their own.
    pub(crate) fn regroup(&mut self, places: impl Iterator<Item = Point>) {
        let group = self.new_group();
        for Point { x, y } in places {
            self.cells[(y * self.width + x) as usize].group = group;
        }
    }

    /// Moves cells down their columns, keeping their order, so that each row is filled as `filled` says.
    pub(crate) fn sink_into(&mut self, filled: impl Fn(i32) -> u128) {
        let (width, top) = (self.width as usize, self.top as usize);
        for y in 0..self.top {
            for x in bits(filled(y) ^ self.bits[y as usize]) {
                self.columns[x as usize] ^= row_bit(y);
            }
        }
        // Rows from `y` up hold the cells that have yet to move.
        for y in 0..top {
            let row = filled(y as i32);
            let (mut missing, mut from) = (row & !self.bits[y], y);
            while missing != 0 {
                from += 1;
                let taken = missing & self.bits[from];
                self.bits[from] ^= taken;
                missing ^= taken;
                if taken == row {
                    self.cells.copy_within(from * width..(from + 1) * width, y * width);
                } else {
                    for x in bits(taken).map(|x| x as usize) {
                        self.cells[y * width + x] = self.cells[from * width + x];
                    }
                }
            }
            self.bits[y] = row;
        }
        self.lower_top();
    }

    /// About how much memory it takes.
    pub(crate) fn bytes(&self) -> usize {
        self.cells.capacity() * size_of::<Cell>() + size_of_val(&*self.bits) + size_of_val(&*self.columns)
    }

    pub(crate) fn wipe(&mut self) {
        self.bits.fill(0);
        self.columns.fill(0);
        self.top = 0;
    }

    pub(crate) fn empty_places(&mut self, places: &[Point]) {
        for &Point { x, y } in places {
            self.set(x, y, None);
        }
    }

    pub(crate) fn empty_rows(&mut self, rows: Rows) {
        for y in rows.iter().take_while(|&y| y < self.top) {
            self.bits[y as usize] = 0;
            for column in &mut self.columns {
                *column &= !row_bit(y);
            }
        }
        self.lower_top();
    }

    /// Takes the rows out, and moves those above them down.
    pub(crate) fn remove_rows(&mut self, rows: Rows) {
        let top = self.top;
        let mut to = rows.iter().next().unwrap_or(top).min(top);
        let mut from = to;
        for end in rows.iter().take_while(|&y| y < top).chain([top]) {
            if from < end {
                self.copy_rows(from..end, to);
                to += end - from;
            }
            from = end + 1;
        }
        self.bits[to as usize..self.top as usize].fill(0);
        if self.top > 64 {
            self.columns = self.columns_from(0);
        } else {
            columns::remove_rows(&mut self.columns, rows.iter().fold(0, |all, y| all | row_bit(y)));
        }
        self.lower_top();
    }

    /// Lifts everything by an empty row. Returns whether that pushed cells out of the field.
    pub(crate) fn raise(&mut self) -> bool {
        let spills = self.top == self.height();
        self.raise_top((self.top + 1).min(self.height()));
        self.copy_rows(0..self.top - 1, 1);
        self.bits[0] = 0;
        self.lower_top();
        self.columns = self.columns_from(0);
        spills
    }

    fn copy_rows(&mut self, rows: std::ops::Range<i32>, to: i32) {
        let (start, end, to, width) =
            (rows.start as usize, rows.end as usize, to as usize, self.width as usize);
        self.bits.copy_within(start..end, to);
        self.cells.copy_within(start * width..end * width, to * width);
    }

    fn lower_top(&mut self) {
        self.top = self.stack().iter().rposition(|&row| row != 0).map_or(0, |y| y as i32 + 1);
    }
}
