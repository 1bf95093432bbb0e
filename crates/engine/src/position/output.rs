//! What a game shows and never reads, and how plugins add to it.

use std::collections::BTreeMap;
use std::sync::Arc;

use minoforge_rules::{Color, Number, Point, limits};

use super::Position;
use crate::{Attack, Cell, Clear, Event};

/// What a game has to show, which has no say in how it goes on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Output {
    /// What happened in the latest step, action or edit.
    pub events: Vec<Event>,
    /// The latest lock that has been scored.
    pub last_clear: Clear,
    /// Each step of the latest chain so far. Whole rows that just move the others down make no chain.
    pub steps: Vec<Clear>,
    /// The latest attack.
    pub last_attack: Option<Arc<Attack>>,
    /// The cells that a chain has just cleared, for as long as it pauses for them.
    pub vanishing: Vec<(Point, Cell)>,
    /// The goal cells that have been cleared in this game.
    pub goals_cleared: u32,
    /// Labels and values that plugins show beside the field.
    pub hud: Vec<(String, String)>,
    /// How to draw those of them that are more than text, by label.
    pub gauges: BTreeMap<String, Gauge>,
    /// Places that plugins have marked.
    pub marks: BTreeMap<Point, Mark>,
    /// Labels and values that plugins add to the results.
    pub results: Vec<(String, String)>,
    /// What records rank this game by, in place of its score and time.
    pub rank: Option<Rank>,
}

/// A value beside the field that is drawn as more than text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Gauge {
    /// A bar.
    Bar {
        /// How full it is.
        value: Number,
        /// The value that fills it.
        full: Number,
        /// Its colour, if not the usual one.
        color: Option<Color>,
    },
    /// A time, in frames.
    Timer(i64),
    /// Rows of short texts.
    Table(Vec<Vec<String>>),
}

/// How a place is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    /// The colour.
    pub color: Color,
    /// Whether it covers the place, rather than outlining it.
    pub solid: bool,
}

impl From<Color> for Mark {
    fn from(color: Color) -> Self {
        Self { color, solid: false }
    }
}

/// The value by which records rank a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rank {
    /// Its name. A row of the results with this label says how it is shown.
    pub label: String,
    /// The value.
    pub value: Number,
    /// Whether a lower one is better.
    pub lowest_wins: bool,
}

fn set_row(rows: &mut Vec<(String, String)>, label: &str, value: Option<String>) {
    match (rows.iter().position(|row| row.0 == label), value) {
        (Some(index), Some(value)) => rows[index].1 = value,
        (Some(index), None) => _ = rows.remove(index),
        (None, value) => rows.extend(value.map(|value| (label.to_owned(), value))),
    }
}

impl Position {
    /// Shows a value under a label, or removes the label.
    pub fn set_hud(&mut self, label: &str, value: Option<String>) {
        self.output.gauges.remove(label);
        set_row(&mut self.output.hud, label, value);
    }

    /// Shows a gauge under a label. Among [`Self::hud`] it is text: `3/10`, `1:02.50`, or `a b; c d`.
    pub fn set_gauge(&mut self, label: &str, gauge: Gauge) {
        let text = match &gauge {
            Gauge::Bar { value, full, .. } => format!("{value}/{full}"),
            Gauge::Timer(frames) => self.clock(*frames),
            Gauge::Table(rows) => rows.iter().map(|row| row.join(" ")).collect::<Vec<_>>().join("; "),
        };
        set_row(&mut self.output.hud, label, Some(text));
        self.output.gauges.insert(label.to_owned(), gauge);
    }

    /// A number of frames as `1:02.50`.
    pub fn clock(&self, frames: i64) -> String {
        let time = (Number::from(frames.abs()) * 100.into())
            .checked_div(self.rules.timing.tick_rate)
            .unwrap_or_default();
        let (sign, hundredths) =
            (if frames < 0 { "-" } else { "" }, (time * 2.into() + Number::ONE).floor() / 2);
        format!("{sign}{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100)
    }

    /// Adds a row to the results, or removes it.
    pub fn set_result(&mut self, label: &str, value: Option<String>) {
        set_row(&mut self.output.results, label, value);
    }

    /// Says what records rank this game by.
    pub fn set_rank(&mut self, rank: Option<Rank>) {
        self.output.rank = rank;
    }

    /// Whether a place can be marked: it is in the field, or as far above it as a piece can stand.
    pub fn can_mark(&self, x: i32, y: i32) -> bool {
        let board = &self.state.board;
        (0..board.width()).contains(&x) && (0..board.height() + limits::PIECE_BOX as i32).contains(&y)
    }

    /// Outlines a place in a colour, or removes its mark.
    pub fn set_mark(&mut self, x: i32, y: i32, color: Option<Color>) {
        self.mark(Point { x, y }, color.map(Mark::from));
    }

    /// Marks a place, or removes its mark.
    pub fn mark(&mut self, at: Point, mark: Option<Mark>) {
        match mark.filter(|_| self.can_mark(at.x, at.y)) {
            Some(mark) => self.output.marks.insert(at, mark),
            None => self.output.marks.remove(&at),
        };
    }

    /// Removes every mark.
    pub fn clear_marks(&mut self) {
        self.output.marks.clear();
    }

    /// Shows the player a message.
    pub fn message(&mut self, text: String) {
        self.output.events.push(Event::Message(text));
    }

    /// Asks for a named effect.
    pub fn effect(&mut self, name: String) {
        self.output.events.push(Event::Effect(name));
    }

    /// Asks for a note, by its MIDI number, for this many frames.
    pub fn note(&mut self, pitch: u8, frames: i32) {
        self.output.events.push(Event::Note { pitch, frames });
    }

    /// Writes a line to the console.
    pub fn print(&mut self, line: String) {
        self.output.events.push(Event::Printed(line));
    }

    pub(crate) fn show_vanishing(&mut self, places: &[Point]) {
        self.output.vanishing.clear();
        self.output
            .vanishing
            .extend(places.iter().filter_map(|&at| Some((at, self.state.board.cell(at.x, at.y)?))));
    }

    /// Takes down what plugins have shown.
    pub(crate) fn clear_display(&mut self) {
        let Output { hud, gauges, marks, results, rank, .. } = &mut self.output;
        (*hud, *gauges, *marks, *results, *rank, self.state.grade) = Default::default();
    }
}
