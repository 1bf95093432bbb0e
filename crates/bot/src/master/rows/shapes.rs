//! One piece's shapes as the search lays them on boards, and where gravity lets it take them.

use std::ops::Range;

use fearless_simd::Simd;
use minoforge_engine::{Pace, Placement};
use minoforge_reach::MoveTable;
use minoforge_reach::lanes::Column;
use minoforge_rules::{Point, Ruleset};

use super::ROWS;

/// One shape, in each column.
pub(super) struct Form {
    pub spots: Range<usize>,
    pub cells: Vec<(usize, u32)>,
    /// By column, the rows of its cells.
    pub columns: Vec<Vec<u32>>,
    pub height: u32,
    /// Where it is once the piece has entered and been turned, and the turns that takes.
    entry: Point,
    turns: i32,
    step: usize,
}

impl Form {
    pub fn all(rules: &Ruleset, table: &MoveTable) -> Vec<Self> {
        let mut end = 0;
        let form = |spots: &[Placement]| {
            let (at, start) = (spots[0], std::mem::replace(&mut end, 0));
            end = start + spots.len();
            let (piece, entry) = (rules.piece(at.piece), Placement::spawn_in(rules, at.piece, at.state));
            let clockwise =
                (i32::from(at.state) - i32::from(piece.spawn_state)).rem_euclid(piece.states.len() as i32);
            let cells = || at.shape(rules).cells();
            let column = |x| cells().filter(|cell| cell.x == x).map(|cell| cell.y as u32).collect();
            Self {
                columns: (0..at.shape(rules).width()).map(column).collect(),
                spots: start..end,
                cells: cells().map(|Point { x, y }| (x as usize, y as u32)).collect(),
                height: at.shape(rules).height() as u32,
                entry: Point::new(entry.x.clamp(0, spots.len() as i32 - 1), entry.y),
                turns: clockwise.min(piece.states.len() as i32 - clockwise),
                step: rules.shift.step as usize,
            }
        };
        table.spots().chunk_by(|_, next| next.x > 0).map(form).collect()
    }

    /// The frames that it takes to bring it to this column.
    #[inline]
    pub fn frames_to(&self, x: usize, pace: &Pace) -> i32 {
        pace.frames_for(self.turns + 1, (x as i32 - self.entry.x).abs() / self.step as i32)
    }

    /// The field's row to which it has fallen by then.
    #[inline]
    pub fn row_at(&self, x: usize, pace: &Pace) -> i32 {
        self.entry.y - pace.rows_in(self.frames_to(x, pace))
    }

    /// The lowest row to which it can have fallen on its way to a wall.
    pub fn lowest_row(&self, pace: &Pace) -> i32 {
        self.row_at(0, pace).min(self.row_at(self.spots.len() - 1, pace))
    }

    /// Finds where it rests if it is turned as it enters, shifted while it falls, and dropped. With no `pace`, it comes
    /// straight down from the sky. The boards begin at the field's row `base`.
    #[inline(always)]
    pub fn steer<S: Simd>(
        &self,
        simd: S,
        columns: &[S::u32s],
        (pace, base): (Option<&Pace>, i32),
        rests: &mut [S::u32s],
    ) {
        let (none, entry) = (u32::all(simd, 0), self.entry.x as usize);
        let row = |x| pace.map_or(ROWS, |pace| self.row_at(x, pace) - base).clamp(0, ROWS - 1);
        for way in [-1, 1] {
            let first = pace.map_or(ROWS, |_| self.entry.y - base).clamp(0, ROWS - 1);
            let (mut x, mut piece) = (entry, u32::all(simd, 1 << (ROWS - 1 - first)));
            while x < self.spots.len() {
                let mut blocked = none;
                for &(dx, dy) in &self.cells {
                    blocked |= columns[x + dx] << dy;
                }
                piece &= !blocked;
                let fall = piece | ((!blocked + piece) ^ !blocked) & !blocked;
                rests[self.spots.start + x] = fall & !(fall >> 1);
                x = x.wrapping_add_signed(way * self.step as isize);
                if x < self.spots.len() {
                    let due = 1 << (ROWS - 1 - row(x));
                    let so_far = fall & u32::all(simd, 2 * due - 1);
                    piece = so_far & !(so_far >> 1);
                    // One that has landed sooner has locked, unless it may slide.
                    if pace.is_some_and(|pace| !pace.slides()) {
                        piece &= u32::all(simd, due);
                    }
                }
            }
        }
    }

    /// The rows that would be full across its own columns, if it were [laid](Self::lay).
    #[inline(always)]
    pub fn fills<S: Simd>(&self, simd: S, columns: &[S::u32s], x: usize, row: S::u32s) -> S::u32s {
        let mut full = u32::all(simd, u64::MAX);
        for (own, &column) in self.columns.iter().zip(&columns[x..]) {
            let mut column = column;
            for &dy in own {
                column |= row >> dy;
            }
            full &= column;
        }
        full
    }

    /// Puts it on each lane's board at that lane's `row`, which may be none.
    #[inline(always)]
    pub fn lay<S: Simd>(&self, columns: &mut [S::u32s], x: usize, row: S::u32s) {
        for &(dx, dy) in &self.cells {
            columns[x + dx] |= row >> dy;
        }
    }
}
