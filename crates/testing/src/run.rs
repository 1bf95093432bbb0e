//! Playing a script, and keeping note of what happens.

use std::collections::VecDeque;
use std::sync::Arc;

use minoforge_engine::{Done, Event, Outcome, Position, Setup, Spin, StartError};
use minoforge_library::{Rulebook, Session};

use crate::{Script, Snapshot};

/// How many of the latest events a snapshot can list.
const NOTES: usize = 1000;

/// Something that a script prints.
pub enum Output<'a> {
    /// The state at a `show`.
    Show(Box<Snapshot>),
    /// A line of a mod's console.
    Print(&'a str),
}

/// A game played from a script.
pub struct Run {
    /// The game.
    pub session: Session,
    notes: VecDeque<Note>,
}

/// Kept raw, since most are dropped before anything reads them.
enum Note {
    Event(Event),
    Lock { spin: Spin, combo: u32, back_to_back: u32, perfect: bool, points: i64 },
}

impl Run {
    /// Starts a game.
    pub fn new(rulebook: Arc<Rulebook>, setup: Setup) -> Result<Self, StartError> {
        Ok(Self { session: Session::new(rulebook, setup)?, notes: VecDeque::new() })
    }

    /// Plays the script. After the game ends, only `show` has effect.
    pub fn play(&mut self, script: &Script, output: &mut dyn FnMut(Output<'_>)) -> Done {
        self.take_notes(output);
        let mut shows = script.shows();
        for entry in script.entries() {
            if self.session.game().outcome().is_some() {
                break;
            }
            if let Some(entry) = entry {
                let applied = self.session.apply(entry);
                self.take_notes(output);
                applied?;
            } else {
                shows -= 1;
                self.show(output);
            }
        }
        (0..shows).for_each(|_| self.show(output));
        Ok(())
    }

    fn show(&mut self, output: &mut dyn FnMut(Output<'_>)) {
        output(Output::Show(self.snapshot().into()));
        self.notes.clear();
    }

    #[inline]
    fn take_notes(&mut self, output: &mut dyn FnMut(Output<'_>)) {
        let game = self.session.game();
        for event in game.events() {
            if self.notes.len() == NOTES {
                self.notes.pop_front();
            }
            if let Event::Printed(line) = event {
                output(Output::Print(line));
            }
            let clear = game.last_clear();
            self.notes.push_back(match event {
                Event::Locked { .. } => Note::Lock {
                    spin: clear.spin,
                    combo: clear.combo,
                    back_to_back: clear.back_to_back,
                    perfect: clear.perfect,
                    points: clear.points,
                },
                _ => Note::Event(event.clone()),
            });
        }
    }

    /// The state now, with the events since the last `show`.
    pub fn snapshot(&self) -> Snapshot {
        let game = self.session.game();
        Snapshot {
            events: self.notes.iter().flat_map(|note| note.words(game)).collect(),
            ..Snapshot::of(game)
        }
    }
}

impl Note {
    fn words(&self, game: &Position) -> Vec<String> {
        let name = |&id| &game.rules().piece(id).name;
        let event = match *self {
            Self::Event(ref event) => event,
            Self::Lock { spin, combo, back_to_back, perfect, points } => {
                let facts = [
                    (true, "lock".to_owned()),
                    (spin != Spin::None, format!("spin {}", spin.name())),
                    (combo > 0, format!("combo {combo}")),
                    (back_to_back > 0, format!("back-to-back {back_to_back}")),
                    (perfect, "perfect".to_owned()),
                    (points != 0, format!("points {points}")),
                ];
                return facts.into_iter().filter(|fact| fact.0).map(|fact| fact.1).collect();
            }
        };
        vec![match event {
            Event::Spawned(piece) => format!("spawn {}", name(piece)),
            Event::Shifted(columns) => format!("shift {columns}"),
            Event::Turned { turn, kick } => {
                return vec![format!("turn {}", turn.name()), format!("kick {}", kick + 1)];
            }
            Event::Blocked => "blocked".to_owned(),
            Event::Dropped(kind, rows) => format!("drop {} {rows}", kind.name()),
            Event::Held(piece) => format!("hold {}", name(piece)),
            Event::Cleared { lines, .. } => format!("clear {lines}"),
            Event::Level(level) => format!("level {level}"),
            Event::Garbage { .. } => "garbage".to_owned(),
            Event::Message(text) => format!("message {text}"),
            Event::Effect(name) => format!("effect {name}"),
            Event::Printed(line) => format!("print {line}"),
            Event::Ended(Outcome::Won) => "won".to_owned(),
            Event::Ended(Outcome::Lost(reason)) => format!("lost {}", reason.name()),
            Event::Locked { .. } | Event::Repriced { .. } | Event::Redrawn { .. } => return Vec::new(),
        }]
    }
}

/// The first word of every event.
pub(crate) const EVENT_WORDS: [&str; 21] = [
    "spawn",
    "shift",
    "turn",
    "kick",
    "blocked",
    "drop",
    "hold",
    "lock",
    "spin",
    "combo",
    "back-to-back",
    "perfect",
    "points",
    "clear",
    "level",
    "garbage",
    "message",
    "effect",
    "print",
    "won",
    "lost",
];
