//! A game's state as `run` prints it and tests expect it.

use std::fmt;

use indexmap::IndexMap;
use minoforge_engine::{Dealt, Position};
use minoforge_rules::{Point, limits, printable};
use serde::{Deserialize, Serialize};

/// A piece that has climbed by kicks above this row is not drawn.
const DRAWN_ROWS: usize = (limits::HEIGHT + limits::HIDDEN_ROWS) as usize + 2 * limits::PIECE_BOX;

/// What can be seen of a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Observation {
    /// Frames played.
    pub frame: i64,
    /// `playing`, `won` or `lost`.
    pub status: String,
    /// Points.
    pub score: i64,
    /// Lines cleared.
    pub lines: i64,
    /// The level.
    pub level: i32,
    /// The piece in hold, as in a queue: `T`, or `P:rg`.
    pub hold: Option<String>,
    /// The visible previews.
    pub queue: Vec<String>,
    /// Locked cells, from the highest row that has any.
    pub board: Vec<String>,
    /// The piece in play.
    pub piece: Option<ObservedPiece>,
    /// Pieces locked.
    pub pieces: i64,
    /// All the attack made, before any cancelling.
    pub attack: i64,
    /// All the attack that has left for the opponent.
    pub sent: i64,
    /// The opponent's garbage that is waiting or on its way.
    pub incoming: i64,
    /// The grade.
    pub grade: Option<String>,
    /// What mods show beside the field.
    pub hud: IndexMap<String, String>,
    /// The rows that mods add to the results.
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    pub results: IndexMap<String, String>,
    /// The value that a mod has records rank the game by.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rank: Option<String>,
    /// The settings that mods have changed, as in `look.fade = 5; look.ghost = false`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub settings: Option<String>,
    /// The places that mods have marked.
    pub marks: Vec<Point>,
    /// What happened since the last `show`.
    pub events: Vec<String>,
    /// How many earlier events there were, where they are too many to list.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub events_omitted: Option<std::num::NonZero<u64>>,
}

/// The piece in play.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ObservedPiece {
    /// Its name.
    pub name: String,
    /// Its state.
    pub state: u8,
    /// Its cells, sorted.
    pub cells: Vec<Point>,
    /// Their letters, in that order. Version 1 of replays has none.
    #[serde(default)]
    pub letters: String,
}

impl Observation {
    /// The state of a game, with no events.
    pub fn of(game: &Position) -> Self {
        let rules = game.rules();
        let name = |dealt: &Dealt| dealt.written(rules);
        let piece = game.piece().map(|at| {
            let mut cells: Vec<_> =
                at.lettered(rules, game.letters()).map(|cell| (cell.place(), cell.letter)).collect();
            cells.sort_unstable();
            let (cells, letters) = cells.into_iter().unzip();
            ObservedPiece { name: rules.piece(at.piece).name.clone(), state: at.state, cells, letters }
        });
        let settings: Vec<_> = game.changed_settings().iter().map(ToString::to_string).collect();
        Self {
            frame: game.frame(),
            status: game.status().to_owned(),
            score: game.score(),
            lines: game.lines(),
            level: game.level(),
            hold: game.held().map(name),
            queue: game.coming().take(game.previews().count()).map(name).collect(),
            board: game.board().picture().lines(),
            piece,
            pieces: game.pieces(),
            attack: game.attack(),
            sent: game.sent(),
            incoming: game.incoming(),
            grade: game.grade().map(str::to_owned),
            hud: game.hud().iter().cloned().collect(),
            results: game.output().results.iter().cloned().collect(),
            rank: game.output().rank.as_ref().map(|rank| rank.value.to_f64().to_string()),
            settings: (!settings.is_empty()).then(|| settings.join("; ")),
            marks: game.marks().keys().copied().collect(),
            events: Vec::new(),
            events_omitted: None,
        }
    }

    /// The board's rows, top first, with the piece in play drawn as `@`.
    pub fn field(&self, width: i32) -> Vec<String> {
        let cells = self.piece.as_ref().map_or(&[][..], |piece| &piece.cells);
        let height = cells
            .iter()
            .map(|cell| cell.y as usize + 1)
            .max()
            .unwrap_or(1)
            .min(DRAWN_ROWS)
            .max(self.board.len());
        let empty = ".".repeat(width as usize);
        let rows = std::iter::repeat_n(&empty, height - self.board.len()).chain(&self.board);
        let draw = |(y, row): (i32, &String)| {
            (0..)
                .zip(row.chars())
                .map(|(x, letter)| if cells.contains(&Point { x, y }) { '@' } else { letter })
                .collect()
        };
        (0..height as i32).rev().zip(rows).map(draw).collect()
    }

    /// The state for people to read.
    pub fn display(&self, width: i32) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            let Self { frame, status, score, lines, level, .. } = self;
            write!(f, "frame {frame}  {status}  score {score}  lines {lines}  level {level}")?;
            if let counts @ [attack, sent, incoming] = [self.attack, self.sent, self.incoming]
                && counts != [0; 3]
            {
                write!(f, "  attack {attack}  sent {sent}  incoming {incoming}")?;
            }
            writeln!(f)?;
            let piece = self.piece.as_ref().map(|ObservedPiece { name, state, letters, .. }| {
                // A piece that is all of its own letter says nothing by them.
                let is_plain = letters.chars().all(|letter| name.starts_with(letter));
                if is_plain { format!("{name}:{state}") } else { format!("{name}:{state} ({letters})") }
            });
            let queue = Some(self.queue.join(" ")).filter(|queue| !queue.is_empty());
            let own = [
                ("piece", piece),
                ("hold", self.hold.clone()),
                ("queue", queue),
                ("grade", self.grade.clone()),
                ("rank", self.rank.clone()),
                ("settings", self.settings.clone()),
            ];
            let own = own.into_iter().filter_map(|(label, value)| Some(format!("{label} {}", value?)));
            let parts: Vec<_> = own
                .chain(self.hud.iter().chain(&self.results).map(|(label, value)| format!("{label}: {value}")))
                .collect();
            writeln!(f, "{}", printable(&parts.join("  ")))?;
            self.field(width)
                .iter()
                .rev()
                .enumerate()
                .rev()
                .try_for_each(|(y, row)| writeln!(f, "{y:>3} {row}"))
        })
    }
}
