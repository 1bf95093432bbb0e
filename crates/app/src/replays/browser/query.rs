//! Which replays are shown, and in what order.

use std::cmp::Reverse;

use super::columns::Column;
use super::row::{Cast, Outcome, Row, opponents, pace};

#[derive(Clone, Default, PartialEq)]
pub struct Query {
    pub filter: Filter,
    pub sort: Sort,
}

#[derive(Clone, Default, PartialEq)]
pub struct Filter {
    /// Each of its words must be found.
    pub text: String,
    pub game: Option<String>,
    pub outcome: Option<Outcome>,
    pub cast: Option<Cast>,
    pub only_best: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Sort {
    pub by: Column,
    pub is_rising: bool,
}

impl Default for Sort {
    fn default() -> Self {
        Self { by: Column::Date, is_rising: false }
    }
}

impl Sort {
    /// After a click on a heading: words start from A, times from the shortest, and the rest from the greatest.
    pub fn after(self, by: Column) -> Self {
        let at_first = matches!(by, Column::Game | Column::Player | Column::Time);
        Self { by, is_rising: if by == self.by { !self.is_rising } else { at_first } }
    }

    /// Nothing for a row whose cell is empty.
    fn key(self, row: &Row) -> Option<(i64, String)> {
        let summary = row.summary()?;
        let (side, millionths) = (summary.main_side()?, |number: f64| (number * 1e6) as i64);
        let number = match self.by {
            Column::Game => return Some((0, crate::picker::game_title(&summary.title).to_lowercase())),
            Column::Player => {
                return Some((Cast::of(summary) as i64, opponents(summary).unwrap_or_default()));
            }
            Column::Date => 0,
            Column::Result => summary.ending as i64,
            Column::Score => side.score,
            Column::Lines => side.lines,
            Column::Time => millionths(Some(summary.seconds).filter(|&seconds| seconds > 0.0)?),
            Column::Pace => millionths(pace(summary, side)?),
        };
        Some((number, String::new()))
    }
}

impl Query {
    /// Whether reading a file can move its row.
    pub fn needs_summaries(&self) -> bool {
        self.sort.by != Column::Date || self.filter != Filter::default()
    }

    /// The places of the rows to show. They are given newest first, and equals stay so.
    /// Those with nothing to sort by come last, either way.
    pub fn arrange(&self, rows: &[Row]) -> Vec<usize> {
        let Self { filter: Filter { text, game, outcome, cast, only_best }, sort } = self;
        let text = text.to_lowercase();
        let fits = |row: &Row| {
            (row.is_best || !only_best)
                && game
                    .as_ref()
                    .is_none_or(|game| row.summary().is_some_and(|summary| summary.title == *game))
                && (outcome.is_none() || row.outcome() == *outcome)
                && (cast.is_none() || row.summary().map(Cast::of) == *cast)
                && text.split_whitespace().all(|word| row.words().contains(word))
        };
        let mut shown: Vec<_> = (0..rows.len()).filter(|&at| fits(&rows[at])).collect();
        match (sort.by, sort.is_rising) {
            (Column::Date, false) => {}
            (Column::Date, true) => shown.reverse(),
            (_, false) => shown.sort_by_cached_key(|&at| Reverse(sort.key(&rows[at]))),
            (_, true) => shown.sort_by_cached_key(|&at| {
                let key = sort.key(&rows[at]);
                (key.is_none(), key)
            }),
        }
        shown
    }
}
