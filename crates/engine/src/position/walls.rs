//! Moving the stack up and down between walls: cells that are both fixed and unclearable, which stay where they are.

use minoforge_rules::settings::{CellTrait, Collapse};
use minoforge_rules::{CellKind, Point};

use super::Position;
use crate::{Cell, Rows};

fn is_wall(kind: &CellKind) -> bool {
    kind.is(CellTrait::Fixed) && kind.is(CellTrait::Unclearable)
}

impl Position {
    fn walls(&self) -> Vec<(i32, i32, Cell)> {
        let kinds = self.rules.cell_kinds();
        let cells = kinds.all().iter().any(is_wall).then(|| self.state.board.cells());
        cells.into_iter().flatten().filter(|(_, _, cell)| is_wall(kinds.of(cell.letter))).collect()
    }

    pub(super) fn has_wall(&self, x: i32, y: i32) -> bool {
        self.state.board.cell(x, y).is_some_and(|cell| is_wall(self.rules.cell_kinds().of(cell.letter)))
    }

    /// The lowest row that is not all wall.
    pub(super) fn floor(&self) -> i32 {
        let is_open = |&y: &i32| (0..self.state.board.width()).any(|x| !self.has_wall(x, y));
        (0..self.state.board.height()).find(is_open).unwrap_or(0)
    }

    /// Whether anything but a wall is in this row or above it.
    pub(crate) fn stack_reaches(&self, row: i32) -> bool {
        let board = &self.state.board;
        (row.max(0)..board.stack().len() as i32)
            .any(|y| (0..board.width()).any(|x| board.has(x, y) && !self.has_wall(x, y)))
    }

    /// Lifts the stack by a row with these cells. One that meets a wall is crushed. Returns whether any were pushed
    /// out of the field.
    pub(super) fn raise_stack(&mut self, row: impl IntoIterator<Item = Option<Cell>>) -> bool {
        let (walls, floor) = (self.walls(), self.floor());
        let board = &mut self.state.board;
        for &(x, y, _) in &walls {
            board.set(x, y, None);
        }
        let spills = board.raise();
        for (x, cell) in (0..).zip(row) {
            board.set(x, floor, cell);
        }
        for (x, y, wall) in walls {
            board.set(x, y, Some(wall));
        }
        spills
    }

    /// Takes rows out of the stack, and moves what is above them down.
    pub(super) fn lower_stack(&mut self, rows: Rows) {
        if self.walls().is_empty() {
            return self.state.board.remove_rows(rows);
        }
        let width = self.state.board.width();
        let places = rows.iter().flat_map(|y| (0..width).map(move |x| Point { x, y }));
        let gaps: Vec<_> = places.filter(|at| !self.has_wall(at.x, at.y)).collect();
        self.state.board.empty_places(&gaps);
        self.state.board.collapse(&self.rules, Collapse::Naive, &gaps);
    }
}
