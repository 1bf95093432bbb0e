//! Which cells a step moved or took away, and which of them the player may see.

use std::collections::VecDeque;

use minoforge_engine::{Board, Cell, Event, Letters, Placement, Position};
use minoforge_rules::{PieceId, Point};

use super::counts_matches;

pub(super) type Cells = Vec<(Point, Cell)>;

/// The game as it was before the latest step. The engine keeps no cleared rows, so that a frame need not allocate.
#[derive(Default)]
pub(super) struct Witness {
    frame: i64,
    board: Option<Board>,
    piece: Option<(PieceId, Letters)>,
}

impl Witness {
    pub fn remember(&mut self, game: &Position) {
        let is_redrawn = |event: &Event| matches!(event, Event::Locked { .. } | Event::Redrawn { .. });
        let is_current = self.board(game).is_some_and(|board| {
            (board.width(), board.stack()) == (game.board().width(), game.board().stack())
        });
        if !is_current || game.events().iter().any(is_redrawn) {
            self.board = Some(game.board().clone());
        }
        self.piece = game.piece().map(|at| (at.piece, game.letters().clone()));
        self.frame = game.frame();
    }

    /// None, if the game has since jumped to another moment.
    fn board(&self, game: &Position) -> Option<&Board> {
        self.board.as_ref().filter(|_| (0..=1).contains(&(game.frame() - self.frame)))
    }

    /// The piece that has just locked, or else the one in play.
    pub fn landed(&self, game: &Position) -> Cells {
        if !has_locked(game) {
            return game.piece().map(|at| cells_of(at, game.letters(), game)).unwrap_or_default();
        }
        let scored = game.events().contains(&Event::Scored).then(|| game.last_clear());
        let Some(at) = game.output().steps.first().or(scored).map(|clear| clear.piece) else {
            // Its cells are still falling, and nothing has cleared.
            let own = game.board().cells().filter(|cell| i64::from(cell.2.number) == game.pieces() + 1);
            return own.map(|(x, y, cell)| (Point { x, y }, cell)).collect();
        };
        match &self.piece {
            _ if game.piece().is_none() => cells_of(at, game.letters(), game),
            Some((piece, letters)) if *piece == at.piece => cells_of(at, letters, game),
            _ => cells_of(at, &Letters::sample(game.rules(), at.piece), game),
        }
    }

    /// The cells that have just cleared, where they were last seen.
    pub fn cleared(&self, game: &Position) -> Cells {
        let output = game.output();
        if !output.vanishing.is_empty() {
            return output.vanishing.clone();
        }
        let mut before = self.board(game).map_or_else(|| Board::new(&game.rules().grid), Board::clone);
        if has_locked(game) {
            for (at, cell) in self.landed(game) {
                before.set(at.x, at.y, Some(cell));
            }
        }
        if counts_matches(game.rules()) || !output.steps.is_empty() {
            return missing(&before, game.board());
        }
        // A mod may name rows, and keep their cells.
        if game.events().iter().any(|event| matches!(event, Event::Cleared { cells: 0, .. })) {
            return Cells::new();
        }
        let rows = before.cells().filter(|cell| game.last_clear().rows.contains(cell.1));
        rows.map(|(x, y, cell)| (Point { x, y }, cell)).collect()
    }
}

fn has_locked(game: &Position) -> bool {
    game.events().iter().any(|event| matches!(event, Event::Locked { .. }))
}

fn cells_of(at: Placement, letters: &Letters, game: &Position) -> Cells {
    let cells = at.lettered(game.rules(), letters).map(|placed| {
        let mut cell = Cell::GREY;
        (cell.letter, cell.piece, cell.frame) = (placed.letter, Some(at.piece), game.frame() as u32);
        (placed.place(), cell)
    });
    cells.collect()
}

/// The cells that are gone from each column. The others have kept to theirs, however far they fell.
fn missing(before: &Board, after: &Board) -> Cells {
    let column = |board: &Board, x: i32| -> VecDeque<_> {
        (0..board.stack().len() as i32).filter_map(|y| Some((Point { x, y }, board.cell(x, y)?))).collect()
    };
    let mut gone = Cells::new();
    for x in 0..before.width().min(after.width()) {
        let mut kept = column(after, x);
        for (at, cell) in column(before, x) {
            let is_it = |(_, other): &(Point, Cell)| (other.letter, other.frame) == (cell.letter, cell.frame);
            match kept.iter().position(is_it) {
                Some(index) => _ = kept.remove(index),
                None => gone.push((at, cell)),
            }
        }
    }
    gone
}

/// What `look.visible_for` leaves in view. No effect may show more.
#[derive(Clone, Copy)]
pub(super) struct Sight {
    /// The frames for which a locked cell shows in full.
    frames: f64,
    frame: u32,
    rate: f64,
}

impl Sight {
    pub fn of(game: &Position) -> Self {
        let rules = game.rules();
        // The field itself reports a curve that has no value.
        let frames = rules.look.visible_for.as_ref().map_or(f64::INFINITY, |curve| {
            rules.at_level(curve, game.level(), game.start_level()).map_or(0.0, |frames| frames.to_f64())
        });
        Self { frames, frame: game.frame() as u32, rate: rules.timing.tick_rate.to_f64() }
    }

    /// Whether a piece that locks now stays in view for this many seconds.
    pub fn lasts(self, seconds: f64) -> bool {
        self.frames >= seconds * self.rate
    }

    /// Those of the cells that are in view.
    pub fn keep(self, mut cells: Cells) -> Cells {
        cells.retain(|(_, cell)| f64::from(self.frame.wrapping_sub(cell.frame)) < self.frames);
        cells
    }
}
