//! The table's columns: where each is, and what it says of a replay.

use eframe::egui::{Color32, Rangef};
use minoforge_library::{Ending, Summary};
use minoforge_session::Player;

use super::row::{Outcome, Row, of_each, opponents, pace, player_name};
use crate::language::{clock, grouped, t};
use crate::theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Date,
    Game,
    Result,
    Score,
    Lines,
    Time,
    Pace,
    Player,
}

/// One line of a cell, in runs of a colour.
pub type Line = Vec<(String, Color32)>;

/// What a cell says, and in small type under that.
#[derive(Default)]
pub struct Cell {
    pub main: Line,
    pub under: Line,
}

impl Column {
    const ALL: [Self; 8] = [
        Self::Date,
        Self::Game,
        Self::Result,
        Self::Score,
        Self::Lines,
        Self::Time,
        Self::Pace,
        Self::Player,
    ];
    /// The columns that a narrow window leaves out, in the order in which they go.
    const SPARED: [Self; 3] = [Self::Pace, Self::Lines, Self::Time];

    pub fn heading(self) -> &'static str {
        match self {
            Self::Date => t("Date"),
            Self::Game => t("Game"),
            Self::Result => t("Result"),
            Self::Score => t("Score"),
            Self::Lines => t("Lines"),
            Self::Time => t("Time"),
            Self::Pace => t("Pieces a second"),
            Self::Player => t("Player"),
        }
    }

    pub fn is_number(self) -> bool {
        matches!(self, Self::Score | Self::Lines | Self::Time | Self::Pace)
    }

    /// Its least width, and its share of any more.
    fn width(self) -> (f32, f32) {
        match self {
            Self::Date => (88.0, 1.0),
            Self::Game => (84.0, 6.0),
            Self::Result => (86.0, 0.5),
            Self::Score => (84.0, 1.0),
            Self::Lines => (76.0, 1.0),
            Self::Time => (76.0, 1.0),
            Self::Pace => (130.0, 1.0),
            Self::Player => (76.0, 7.0),
        }
    }

    /// Those that fit across `room`, each with its part of it.
    pub fn lay_out(room: Rangef) -> Vec<(Self, Rangef)> {
        let least = |columns: &[Self]| columns.iter().map(|column| column.width().0).sum::<f32>();
        let mut columns = Self::ALL.to_vec();
        for spared in Self::SPARED {
            if least(&columns) > room.span() {
                columns.retain(|&column| column != spared);
            }
        }
        let shares: f32 = columns.iter().map(|column| column.width().1).sum();
        let (share, mut left) = ((room.span() - least(&columns)) / shares, room.min);
        let place = |column: Self| {
            let (from, (least, shares)) = (left, column.width());
            left += least + shares * share;
            (column, Rangef::new(from, left))
        };
        columns.into_iter().map(place).collect()
    }

    pub fn cell(self, row: &Row) -> Cell {
        let line = |text: &str, color| vec![(text.to_owned(), color)];
        let plain = |text: &str, color| Cell { main: line(text, color), under: Vec::new() };
        let summary = match (self, row.summary()) {
            (Self::Date, _) => {
                let date = row.date();
                let (day, time) = date.split_once(' ').unwrap_or_default();
                return Cell { main: line(day, theme::TEXT), under: line(time, theme::DIM) };
            }
            (_, Some(summary)) => summary,
            (Self::Game, None) => {
                let Some(why) = row.damage() else { return plain("…", theme::DIM) };
                let main = [
                    line(Outcome::Damaged.name(), theme::BAD),
                    line("  ", theme::DIM),
                    line(&row.name(), theme::TEXT),
                ];
                return Cell {
                    main: main.concat(),
                    under: line(&crate::language::fault_text(why), theme::DIM),
                };
            }
            (_, None) => return Cell::default(),
        };
        match self {
            Self::Date | Self::Game => {
                let star = if row.is_best { line("★ ", theme::ACCENT) } else { Vec::new() };
                Cell {
                    main: [star, line(&crate::picker::game_title(&summary.title), theme::TEXT)].concat(),
                    under: Vec::new(),
                }
            }
            Self::Result => {
                let color = match summary.ending {
                    Ending::Won => theme::GOOD,
                    Ending::Lost | Ending::Finished => theme::TEXT,
                    Ending::Unfinished => theme::DIM,
                };
                plain(Outcome::Ended(summary.ending).name(), color)
            }
            Self::Score => Cell {
                main: line(&of_each(summary, |side| grouped(side.score)), theme::ACCENT),
                under: if summary.sides.len() > 1 { line(t("Rounds"), theme::DIM) } else { Vec::new() },
            },
            Self::Lines => Cell {
                main: line(&of_each(summary, |side| grouped(side.lines)), theme::TEXT),
                under: if summary.counts_matches { line(t("Matches"), theme::DIM) } else { Vec::new() },
            },
            Self::Time | Self::Pace if summary.seconds <= 0.0 => plain("–", theme::DIM),
            Self::Time => plain(&clock(summary.seconds), theme::TEXT),
            Self::Pace => plain(
                &of_each(summary, |side| format!("{:.2}", pace(summary, side).unwrap_or(0.0))),
                theme::TEXT,
            ),
            Self::Player => match opponents(summary) {
                Some(names) => Cell { main: line(&names, theme::TEXT), under: players(summary) },
                None => Cell { main: players(summary), under: Vec::new() },
            },
        }
    }
}

/// A bot has a mark as well as a colour.
fn players(summary: &Summary) -> Line {
    let mut line = Line::new();
    for side in &summary.sides {
        if !line.is_empty() {
            line.push((" – ".to_owned(), theme::DIM));
        }
        let name = player_name(side.player);
        line.push(match side.player {
            Player::Bot => (format!("⚙ {name}"), theme::COOL),
            Player::Person => (name.to_owned(), theme::TEXT),
            Player::Script | Player::Unknown => (name.to_owned(), theme::DIM),
        });
    }
    line
}
