//! What falls once rows are cleared.

use std::ops::Range;

use minoforge_rules::settings::Collapse;
use minoforge_rules::{Point, Ruleset};

use crate::{Board, Cell, Placement, Rows};

/// Cells that have been lifted off the board, and which of them fall together.
struct Lifted {
    cells: Vec<(i32, i32, Cell)>,
    groups: Vec<Range<usize>>,
}

impl Board {
    /// What a lock does to the board in a game without plugins: the piece joins it, and rows clear until no more
    /// fill. Returns how many did. For searches that need no score, queue or delays.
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
        let (cell, how) = (self.cell_of(at.piece, rules, 0), rules.grid.collapse);
        for Point { x, y } in at.cells(rules) {
            self.set(x, y, Some(cell));
        }
        let mut lines = 0;
        while let Some(rows) =
            Some(self.full_rows()).filter(|rows| !rows.is_empty() && (lines == 0 || how.chains()))
        {
            lines += rows.len();
            self.collapse(rows, how);
        }
        lines
    }

    /// Clears the rows and lets the rest fall.
    pub(crate) fn collapse(&mut self, rows: Rows, how: Collapse) {
        if how == Collapse::Naive {
            return self.remove_rows(rows);
        }
        self.empty_rows(rows);
        if how != Collapse::Nothing {
            let lifted = self.lift_groups(how);
            self.drop_groups(lifted);
        }
    }

    fn lift_groups(&mut self, how: Collapse) -> Lifted {
        let count = self.count() as usize;
        let (mut cells, mut groups) = (Vec::with_capacity(count), Vec::with_capacity(count));
        for y in 0..self.stack().len() as i32 {
            while let Some(x) =
                self.stack().get(y as usize).filter(|&&row| row != 0).map(|row| row.trailing_zeros() as i32)
            {
                let (first, seed) = (cells.len(), self.cell(x, y).unwrap_or(Cell::GREY));
                let joins = |cell: &Cell| {
                    cell.letter == seed.letter && (how == Collapse::Sticky || cell.group == seed.group)
                };
                let group = self.next_group;
                self.set(x, y, None);
                cells.push((x, y, Cell { group, ..seed }));
                let mut searched = first;
                while let Some(&(x, y, _)) = cells.get(searched) {
                    searched += 1;
                    for Point { x, y } in Point::SIDES.map(|way| Point { x, y } + way) {
                        if let Some(cell) = self.cell(x, y).filter(joins) {
                            self.set(x, y, None);
                            cells.push((x, y, Cell { group, ..cell }));
                        }
                    }
                }
                self.next_group = group.wrapping_add(1);
                groups.push(first..cells.len());
            }
        }
        Lifted { cells, groups }
    }

    /// All groups fall together until each lands, so interlocked ones cannot hold each other up.
    fn drop_groups(&mut self, Lifted { cells, groups: mut falling }: Lifted) {
        let mut fallen = 0;
        while !falling.is_empty() {
            let before = falling.len();
            falling.retain(|group| {
                let group = &cells[group.clone()];
                let landed = group.iter().any(|&(x, y, _)| self.blocked(x, y - fallen - 1));
                for &(x, y, cell) in if landed { group } else { &[] } {
                    self.set(x, y - fallen, Some(cell));
                }
                !landed
            });
            fallen += i32::from(falling.len() == before);
        }
    }
}
