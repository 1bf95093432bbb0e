//! What a board is worth, one board a lane. Values are unsigned, and wrap; each sum starts from [`ZERO`].

use fearless_simd::Simd;
use fearless_simd::prelude::*;
use minoforge_engine::{Placement, Position};
use minoforge_reach::lanes::Column;
use minoforge_rules::settings::CellTrait;

use super::ROWS;
use super::plan::{COMBO_SHIFT, Ledger};
use super::shaft::Shaft;
use super::taste::{Taste, UNIT};

/// The value that stands for nothing.
pub(super) const ZERO: u32 = 1 << 30;
/// In units, the square of the rows by which the stack is within a few of losing. No tuning may talk this down.
const BRINK: f32 = -1.0;
/// In units, what a row of the stack costs besides, to a player who has no greed at all.
const CAUTION: f32 = -1.0;
/// What is added to [`Taste::heap`] on a field that is many pieces wide, where no plan is long enough to see that a heap
/// clears nothing.
const HEAP: f32 = -0.05;
/// Steps and covers past this many rows count as this many.
const STEEPEST: u64 = 6;

/// The weights, as they apply to one game at one moment.
pub(super) struct Judge {
    /// In the order that [`Self::shape`] and [`Self::danger`] count things.
    shape: [u32; 17],
    danger: [u32; 4],
    /// By column, what it is worth as the well.
    wells: Vec<u32>,
    /// By column, whether pieces enter there, and whether it is topped by a wall.
    entries: Vec<bool>,
    walls: Vec<bool>,
    best_lines: u64,
    most_lines: u64,
    summit: usize,
    /// The rows past which the stack is high, the entry's columns are, and either is at the brink.
    lines: [i32; 4],
    heap: u32,
    shaft: Option<Shaft>,
}

impl Judge {
    /// `comfort` is the height up to which gravity leaves time to steer.
    pub fn new(
        game: &Position,
        ledger: &Ledger<'_>,
        shaft: Option<Shaft>,
        comfort: i32,
        slopes: bool,
    ) -> Self {
        let (rules, taste, width): (_, &Taste, _) = (game.rules(), &ledger.taste, game.board().width());
        let scaled = |worth: f32| (UNIT * worth) as i32 as u32;
        let saving = ledger.greed * ledger.tariff.premium * f32::from(ledger.tariff.best_lines > 1);
        let entering = || rules.piece_ids().flat_map(|piece| Placement::spawn(rules, piece).cells(rules));
        let limit = rules.grid.height - rules.top_out.margin;
        let entry = entering().map(|cell| cell.y).min().unwrap_or(limit).min(limit);
        let well = |x: i32| {
            let from_wall = x.min(width - 1 - x) as usize;
            scaled(
                saving
                    * [taste.well_at_wall, taste.well_second, taste.well_third]
                        .get(from_wall)
                        .unwrap_or(&0.0),
            )
        };
        let is_wall = |x| {
            let top = (0..game.board().stack().len() as i32).rev().find_map(|y| game.board().cell(x, y));
            top.is_some_and(|cell| rules.cell_kinds().of(cell.letter).is(CellTrait::Unclearable))
        };
        let mut entries = vec![false; width as usize];
        for cell in entering().filter(|cell| (0..width).contains(&cell.x)) {
            entries[cell.x as usize] = true;
        }
        let stack = taste.stack + CAUTION * (1.0 - ledger.greed);
        let brink = (limit / 5).max(2);
        Self {
            shape: [
                taste.hole,
                taste.open_hole,
                taste.hole_run,
                taste.holed_row,
                taste.cover,
                taste.top_cover,
                taste.transition,
                taste.bump,
                taste.bump_squared,
                taste.flat,
                taste.pit,
                taste.deep_pit,
                if slopes { taste.climb } else { 0.0 },
                taste.parity,
                saving * taste.well_row,
                saving * taste.well_ready,
                ledger.greed * taste.perfectible * ledger.tariff.perfect,
            ]
            .map(scaled),
            danger: [stack / width as f32, taste.top, taste.high, taste.high_entry].map(scaled),
            wells: (0..width).map(well).collect(),
            entries,
            walls: (0..width).map(is_wall).collect(),
            best_lines: ledger.tariff.best_lines.into(),
            most_lines: rules.most_lines() as u64,
            summit: Placement::spawn(rules, Default::default()).centre(rules) as usize,
            lines: [limit.min(comfort) / 2, entry.min(comfort) / 2, limit - brink, entry - brink],
            heap: scaled(taste.heap + HEAP * (1.0 - 3.0 * rules.most_lines() as f32 / width as f32).max(0.0)),
            shaft,
        }
    }

    /// What depends on the [stance](super::plan::Plan::stance) too.
    #[inline(always)]
    pub fn prospects<S: Simd>(&self, simd: S, columns: &[S::u32s], stance: S::u32s) -> S::u32s {
        let danger = self.danger(simd, columns, stance & u32::all(simd, (1 << COMBO_SHIFT) - 1));
        match &self.shaft {
            Some(shaft) => danger + shaft.worth(simd, columns, stance >> COMBO_SHIFT),
            None => danger,
        }
    }

    /// The cost of its height, when it stands `lift` rows higher than it is drawn.
    #[inline(always)]
    fn danger<S: Simd>(&self, simd: S, columns: &[S::u32s], lift: S::u32s) -> S::u32s {
        let none = u32::all(simd, 0);
        let (mut cells, mut all, mut entry) = (none, none, none);
        for ((&column, &is_entry), &is_wall) in columns.iter().zip(&self.entries).zip(&self.walls) {
            cells += column.count_ones();
            all |= if is_wall { none } else { column };
            entry |= if is_entry { column } else { none };
        }
        let (top, entry) =
            ((all | (none - all)).count_ones() + lift, (entry | (none - entry)).count_ones() + lift);
        let mut past = [top, entry, top, entry];
        for (rows, &line) in past.iter_mut().zip(&self.lines) {
            *rows = rows.saturating_sub(u32::all(simd, line.max(0) as u64)).min(u32::all(simd, 40));
            *rows *= *rows;
        }
        let brink = (past[2] + past[3] + past[3]) * u32::all(simd, (UNIT * BRINK) as i32 as u64);
        brink + weigh(simd, [cells, top, past[0], past[1]], &self.danger)
    }

    /// The worth of its surface and its holes. `fills` is working space.
    #[inline(always)]
    pub fn shape<S: Simd>(&self, simd: S, columns: &[S::u32s], fills: &mut [S::u32s]) -> S::u32s {
        let (none, one, wall) = (u32::all(simd, 0), u32::all(simd, 1), u32::all(simd, u64::MAX));
        let width = columns.len() - self.shaft.as_ref().map_or(0, |shaft| shaft.width);
        let (steepest, columns) = (u32::all(simd, STEEPEST), &columns[..width]);
        let (mut lowest, mut highest, mut well, mut well_worth, mut holed_rows) =
            (wall, none, none, none, none);
        for (x, (&column, fill)) in columns.iter().zip(&mut *fills).enumerate() {
            *fill = column | (none - column);
            let is_lowest = fill.simd_le(lowest);
            well = is_lowest.select(u32::all(simd, x as u64), well);
            well_worth = is_lowest.select(u32::all(simd, self.wells[x].into()), well_worth);
            (lowest, highest) = (lowest & *fill, highest | *fill);
            holed_rows |= *fill & !column;
        }
        if self.shaft.is_some() {
            well = wall;
        }
        let top_holes = u32::highest(simd, holed_rows);
        let [mut holes, mut open_holes, mut runs, mut cover, mut top_cover, mut transitions] = [none; 6];
        let [mut bumps, mut squares, mut flats, mut pits, mut deep_pits, mut climbs, mut dark, mut cells] =
            [none; 8];
        let (mut left, mut left_fill, mut others, mut chequer) =
            (wall, wall, wall, u32::all(simd, 0x5555_5555));
        // The last height to the left that is not the well's; none before the first.
        let mut before = wall;
        for (x, (&column, &fill)) in columns.iter().zip(&*fills).enumerate() {
            let right_fill = if x + 1 < width { fills[x + 1] } else { wall };
            let (gaps, height, is_well) =
                (fill & !column, fill.count_ones(), well.simd_eq(u32::all(simd, x as u64)));
            holes += gaps.count_ones();
            open_holes += (gaps & !(left_fill & right_fill)).count_ones();
            runs += (gaps & !(gaps << 1)).count_ones();
            let above = (column & u32::highest(simd, gaps).saturating_sub(one)).count_ones().min(steepest);
            cover += above;
            top_cover += (gaps & top_holes).simd_ne(none).select(above, none);
            transitions += (left ^ column).count_ones();

            let is_step = !is_well & before.simd_ne(wall);
            let step = is_step.select((height.max(before) - height.min(before)).min(steepest), none);
            (bumps, squares) = (bumps + step, squares + step * step);
            flats += (!is_well & height.simd_eq(before)).select(one, none);
            before = is_well.select(before, height);
            let pit = is_well.select(none, (left_fill & right_fill & !fill).count_ones()).saturating_sub(one);
            (pits, deep_pits) = (pits + pit, deep_pits + pit.saturating_sub(one));
            climbs += (fill
                & !if x < self.summit {
                    right_fill
                } else if x > self.summit {
                    left_fill
                } else {
                    wall
                })
            .count_ones();
            (dark, cells, chequer) =
                (dark + (column & chequer).count_ones(), cells + column.count_ones(), !chequer);
            others &= is_well.select(wall, column);
            (left, left_fill) = (column, fill);
        }
        // Each empty row has two transitions, which are no fault of the board's.
        transitions += (!left).count_ones() - u32::all(simd, 2 * ROWS as u64);
        let (light, best) = (cells - dark, u32::all(simd, self.best_lines));
        let ready = (others & !lowest).count_ones().min(best);
        let is_low = highest.count_ones().simd_le(u32::all(simd, self.most_lines));
        let counts = [
            holes,
            open_holes,
            runs,
            holed_rows.count_ones(),
            cover,
            top_cover,
            transitions,
            bumps,
            squares,
            flats,
            pits,
            deep_pits,
            climbs,
            (dark.max(light) - dark.min(light)).min(steepest),
            ready,
            ready.simd_eq(best).select(one, none),
            (is_low & holes.simd_eq(open_holes)).select(one, none),
        ];
        let mut heaps = none;
        if self.heap != 0 {
            for fill in &fills[..width] {
                let rows = (*fill & !lowest).count_ones();
                heaps += rows * rows;
            }
        }
        weigh(simd, counts, &self.shape)
            + weigh(simd, [heaps], &[self.heap])
            + ready.simd_ne(none).select(well_worth, none)
    }
}

#[inline(always)]
fn weigh<S: Simd, const N: usize>(simd: S, counts: [S::u32s; N], weights: &[u32; N]) -> S::u32s {
    let mut sum = u32::all(simd, 0);
    for index in 0..N {
        sum += counts[index] * u32::all(simd, weights[index].into());
    }
    sum
}
