//! A failure as what was expected beside what happened, for drawing.

use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexSet;
use minoforge_rules::{Picture, Point, limits};
use minoforge_session::{Mismatch, Observation, ReplayError};
use serde_json::Value;

use super::{Failure, Miss};

/// A place outside these is given as a value, since no picture would have room for it.
const DRAWN_ROWS: i32 = limits::HEIGHT + limits::HIDDEN_ROWS;

/// What differs at one moment of a test.
#[derive(Clone, Debug)]
pub struct Comparison {
    /// Which moment.
    pub when: When,
    /// The expected scene and the actual one, if the board, the piece's cells or the marks differ.
    pub scenes: Option<[Scene; 2]>,
    /// All that the scenes do not show.
    pub values: Vec<Mismatch>,
}

/// A moment at which a test looks at its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum When {
    /// At this `show`, counting from 0.
    Show(usize),
    /// After the last input.
    End,
    /// On the first frame of a replay that differs.
    Frame(i64),
}

/// A board, with the piece and the marks if it is those that differ.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scene {
    /// In cells.
    pub width: i32,
    /// The letters of the locked cells.
    pub board: BTreeMap<Point, char>,
    /// The letters of the piece in play.
    pub piece: BTreeMap<Point, char>,
    /// The places that mods have marked.
    pub marks: BTreeSet<Point>,
}

impl Failure {
    /// One for each moment that differs, and none for a failure that is only words. `width` is the grid's.
    pub fn comparisons(&self, width: i32) -> Vec<Comparison> {
        match self {
            Self::Mismatches(misses) => (misses.chunk_by(|a, b| a.when == b.when))
                .map(|misses| {
                    let Miss { when, seen, .. } = &misses[0];
                    let own_key = if *when == When::End { 0 } else { 2 };
                    let bare = misses.iter().map(|miss| Mismatch {
                        key: miss.mismatch.key[own_key..].to_vec(),
                        ..miss.mismatch.clone()
                    });
                    Comparison::new(*when, bare, seen, [width; 2])
                })
                .collect(),
            Self::Replay(ReplayError::Differs { states, widths }) => {
                let [recorded, today] = &**states;
                let mismatches = Mismatch::between(recorded, today).into_iter();
                vec![Comparison::new(When::Frame(recorded.frame), mismatches, today, *widths)]
            }
            Self::Replay(_) | Self::Other(_) => Vec::new(),
        }
    }
}

impl Comparison {
    fn new(
        when: When,
        mismatches: impl Iterator<Item = Mismatch>,
        seen: &Observation,
        widths: [i32; 2],
    ) -> Self {
        let mut values: Vec<_> = mismatches.flat_map(by_entry).collect();
        let boards = read::<Vec<String>>(&values, &["board"]);
        let mut scenes = [0, 1].map(|side| {
            Scene::of_rows(boards.as_ref().map_or(&seen.board, |boards| &boards[side]), widths[side])
        });
        let fit = |places: &[Vec<Point>; 2]| {
            let inside = |at: &Point| (0..limits::WIDTH).contains(&at.x) && (0..DRAWN_ROWS).contains(&at.y);
            places.iter().flatten().all(inside)
        };
        let cells = read(&values, &["piece", "cells"]).filter(fit);
        let marks = read(&values, &["marks"]).filter(fit);
        let letters = read::<String>(&values, &["piece", "letters"]);
        let seen_letters = seen.piece.as_ref().map_or("", |piece| &piece.letters);
        for (side, scene) in scenes.iter_mut().enumerate() {
            let letters = letters.as_ref().map_or(seen_letters, |letters| &letters[side]);
            let letters = letters.chars().chain(std::iter::repeat(Picture::GREY));
            scene.piece = cells.iter().flat_map(|cells| cells[side].iter().copied()).zip(letters).collect();
            scene.marks = marks.iter().flat_map(|marks| marks[side].iter().copied()).collect();
        }
        let drawn: [(&[&str], _); 3] = [
            (&["board"], boards.is_some()),
            (&["piece", "cells"], cells.is_some()),
            (&["marks"], marks.is_some()),
        ];
        // Scenes that look alike, as when a cell is listed twice, would explain nothing.
        let scenes = (scenes[0] != scenes[1]).then_some(scenes);
        if scenes.is_some() {
            values.retain(|value| !drawn.iter().any(|(key, is_drawn)| *is_drawn && value.key == *key));
        }
        Self { when, scenes, values }
    }
}

/// Both values under this key, if they differ. One that is null reads as empty.
fn read<T: serde::de::DeserializeOwned + Default>(values: &[Mismatch], key: &[&str]) -> Option<[T; 2]> {
    let Mismatch { expected, actual, .. } = values.iter().find(|value| value.key == key)?;
    let read =
        |value: &Value| Some(serde_json::from_value::<Option<T>>(value.clone()).ok()?.unwrap_or_default());
    Some([read(expected)?, read(actual)?])
}

/// Tables, such as two pieces or a piece and none, as the entries in which they differ.
fn by_entry(whole: Mismatch) -> Vec<Mismatch> {
    let sides = [&whole.expected, &whole.actual];
    let keys: IndexSet<_> =
        sides.into_iter().filter_map(Value::as_object).flat_map(|all| all.keys()).collect();
    let entries: Vec<_> = (keys.into_iter().filter(|&key| sides[0][key] != sides[1][key]))
        .map(|key| Mismatch {
            key: whole.key.iter().chain([key]).cloned().collect(),
            expected: sides[0][key].clone(),
            actual: sides[1][key].clone(),
        })
        .collect();
    if entries.is_empty() { vec![whole] } else { entries }
}

impl Scene {
    /// With no rows, it is as wide as the grid.
    fn of_rows(rows: &[String], grid_width: i32) -> Self {
        let cells = (0..)
            .zip(rows.iter().rev())
            .flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, letter)| (Point { x, y }, letter)));
        Self {
            width: rows.iter().map(|row| row.chars().count() as i32).max().unwrap_or(grid_width),
            board: cells.filter(|cell| cell.1 != Picture::EMPTY).collect(),
            ..Self::default()
        }
    }

    /// Every place that has something on it.
    pub fn places(&self) -> impl Iterator<Item = Point> {
        self.board.keys().chain(self.piece.keys()).chain(&self.marks).copied()
    }

    /// The places at which the two are not alike. Beside the stack, that includes columns which only one has.
    pub fn differing(&self, other: &Self) -> BTreeSet<Point> {
        let rows = self.board.keys().chain(other.board.keys()).map(|at| at.y + 1).max().unwrap_or(1);
        let columns = self.width.min(other.width)..self.width.max(other.width);
        let differs = |at: &Point| {
            self.board.get(at) != other.board.get(at)
                || self.piece.get(at) != other.piece.get(at)
                || self.marks.contains(at) != other.marks.contains(at)
        };
        let unshared = columns.flat_map(|x| (0..rows).map(move |y| Point { x, y }));
        self.places().chain(other.places()).filter(differs).chain(unshared).collect()
    }
}
