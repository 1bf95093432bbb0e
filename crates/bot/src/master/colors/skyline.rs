//! What a field's heights say: where the next piece can go, and how near the end is.

use std::ops::Range;

use minoforge_engine::Pace;
use minoforge_rules::Ruleset;
use minoforge_rules::settings::LockOut;

use super::taste::Taste;
use crate::fields::Ceiling;

/// The rows below the top from which a column is high, and those from which the whole field is crowded.
const HIGH: i32 = 4;
const CROWDED: i32 = 5;

pub(super) struct Skyline {
    pub ceiling: Ceiling,
    /// By column: the row to which a piece has fallen when it gets there, and how far that is, from 0 to 1.
    rows: Vec<i32>,
    distances: Vec<f32>,
    /// Whether a piece that has landed can go on, level or downhill.
    slides: bool,
    locks_out: bool,
}

impl Skyline {
    pub fn new(rules: &Ruleset, pace: Option<&Pace>) -> Self {
        let (ceiling, slides) = (Ceiling::of(rules), pace.is_some_and(Pace::slides));
        let away = |x: i32| (ceiling.entry.start - x).max(x + 1 - ceiling.entry.end).max(0);
        // A piece that cannot be turned once it has landed needs time for a turn too.
        let fallen =
            |pace: &Pace, x| pace.rows_in(pace.frames_for(i32::from(!slides), away(x) / rules.shift.step));
        let farthest = away(0).max(away(rules.grid.width - 1)).max(1);
        let mut distances: Vec<_> = (0..rules.grid.width).map(|x| away(x) as f32 / farthest as f32).collect();
        let mean = distances.iter().sum::<f32>() / distances.len() as f32;
        for distance in &mut distances {
            *distance -= mean;
        }
        let row = |x| (ceiling.entry_row - pace.map_or(0, |pace| fallen(pace, x))).max(0);
        let rows = (0..rules.grid.width).map(row).collect();
        Self { ceiling, rows, distances, slides, locks_out: rules.top_out.lock_out != LockOut::Never }
    }

    /// The columns that the next piece can get to.
    #[inline(always)]
    pub fn reach(&self, heights: &[i32]) -> Range<i32> {
        let entry = &self.ceiling.entry;
        let height = |x: i32| heights.get(x as usize).copied();
        let start = entry.clone().filter_map(height).max().unwrap_or(0);
        let last = |mut x: i32, way: i32| {
            let mut ground = start;
            // A turn can lift a piece that has landed by a row.
            while let Some(next) = height(x + way)
                && (next <= self.rows[(x + way) as usize]
                    || (self.slides && next <= (ground + 1).min(self.ceiling.entry_row)))
            {
                (x, ground) = (x + way, next);
            }
            x
        };
        last(entry.start, -1)..last(entry.end - 1, 1) + 1
    }

    #[inline(always)]
    pub fn is_lost(&self, heights: &[i32]) -> bool {
        let is_fatal = |(x, &height)| {
            self.ceiling.blocks_entry(x, height) || (self.locks_out && height > self.ceiling.limit)
        };
        (0..).zip(heights).any(is_fatal)
    }

    /// What these heights risk, if each is soon to be `lift` more.
    #[inline(always)]
    pub fn danger(&self, taste: &Taste, heights: &[i32], reach: &Range<i32>, lift: i32) -> f32 {
        let Ceiling { limit, entry, entry_row, .. } = &self.ceiling;
        let (mut high, mut high_entry, mut shut, mut room) = (0, 0, 0, 0);
        for (x, &height) in (0..).zip(heights) {
            let (height, is_open) = (height + lift, reach.contains(&x));
            high += (height + HIGH - limit).max(0).pow(2);
            high_entry +=
                i32::from(entry.contains(&x)) * (height + HIGH - entry_row.min(limit)).max(0).pow(2);
            shut += i32::from(!is_open) * (limit - height).max(0);
            room += (limit - height).max(0);
        }
        let crowd = (CROWDED as f32 - room as f32 / heights.len() as f32).max(0.0);
        taste.high * high as f32
            + taste.high_entry * high_entry as f32
            + taste.shut * shut as f32
            + taste.crowd * crowd * crowd
    }

    /// What the lie of the surface is worth.
    #[inline(always)]
    pub fn shape(&self, taste: &Taste, heights: &[i32]) -> f32 {
        let (mut bumps, mut squares, mut bowl, mut before) = (0, 0, 0.0, heights[0]);
        for (x, &height) in heights.iter().enumerate() {
            bumps += (height - before).abs();
            squares += (height - before).pow(2);
            bowl += height as f32 * self.distances[x];
            before = height;
        }
        taste.bump * bumps as f32 + taste.bump_squared * squares as f32 + taste.bowl * bowl
    }
}
