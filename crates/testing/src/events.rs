//! Events in the words that `run` prints and tests expect.

use std::fmt;

use minoforge_engine::{DropKind, Event, Loss, Outcome, Position, Spin};
use minoforge_rules::{PieceId, Ruleset, Turn};

/// One event. It is kept raw, since most are never read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Happening {
    /// `spawn T`
    Spawn(PieceId),
    /// `shift -1`
    Shift(i32),
    /// `turn cw`
    Turn(Turn),
    /// `kick 1`
    Kick(usize),
    /// `blocked`
    Blocked,
    /// `drop hard 18`
    Drop(DropKind, i32),
    /// `hold T`
    Hold(PieceId),
    /// `lock`
    Lock,
    /// `spin full`
    Spin(Spin),
    /// `combo 1`
    Combo(u32),
    /// `back-to-back 1`
    BackToBack(u32),
    /// `perfect`
    Perfect,
    /// `points 800`
    Points(i64),
    /// `clear 1`
    Clear(u32),
    /// `level 2`
    Level(i32),
    /// `garbage`
    Garbage,
    /// `message TEXT`
    Message(String),
    /// `effect boom`
    Effect(String),
    /// `print MOD: TEXT`
    Print(String),
    /// `won`
    Won,
    /// `lost block-out`
    Lost(Loss),
}

impl Happening {
    /// Gives each event of the game's last step, in order.
    #[inline]
    pub(crate) fn each(game: &Position, mut note: impl FnMut(Self)) {
        for event in game.events() {
            match *event {
                Event::Spawned(piece) => note(Self::Spawn(piece)),
                Event::Shifted(columns) => note(Self::Shift(columns)),
                Event::Turned { turn, kick } => {
                    note(Self::Turn(turn));
                    note(Self::Kick(kick + 1));
                }
                Event::Blocked => note(Self::Blocked),
                Event::Dropped(kind, rows) => note(Self::Drop(kind, rows)),
                Event::Held(piece) => note(Self::Hold(piece)),
                Event::Locked { .. } => {
                    let clear = game.last_clear();
                    let facts = [
                        Some(Self::Lock),
                        (clear.spin != Spin::None).then_some(Self::Spin(clear.spin)),
                        (clear.combo > 0).then_some(Self::Combo(clear.combo)),
                        (clear.back_to_back > 0).then_some(Self::BackToBack(clear.back_to_back)),
                        clear.perfect.then_some(Self::Perfect),
                        (clear.points != 0).then_some(Self::Points(clear.points)),
                    ];
                    for fact in facts.into_iter().flatten() {
                        note(fact);
                    }
                }
                Event::Cleared { lines, .. } => note(Self::Clear(lines)),
                Event::Level(level) => note(Self::Level(level)),
                Event::Garbage { .. } => note(Self::Garbage),
                Event::Message(ref text) => note(Self::Message(text.clone())),
                Event::Effect(ref name) => note(Self::Effect(name.clone())),
                Event::Printed(ref line) => note(Self::Print(line.clone())),
                Event::Ended(Outcome::Won) => note(Self::Won),
                Event::Ended(Outcome::Lost(reason)) => note(Self::Lost(reason)),
                Event::Repriced { .. } | Event::Redrawn { .. } => {}
            }
        }
    }

    /// Its first word.
    pub(crate) fn kind(&self) -> &'static str {
        match self {
            Self::Spawn(_) => "spawn",
            Self::Shift(_) => "shift",
            Self::Turn(_) => "turn",
            Self::Kick(_) => "kick",
            Self::Blocked => "blocked",
            Self::Drop(..) => "drop",
            Self::Hold(_) => "hold",
            Self::Lock => "lock",
            Self::Spin(_) => "spin",
            Self::Combo(_) => "combo",
            Self::BackToBack(_) => "back-to-back",
            Self::Perfect => "perfect",
            Self::Points(_) => "points",
            Self::Clear(_) => "clear",
            Self::Level(_) => "level",
            Self::Garbage => "garbage",
            Self::Message(_) => "message",
            Self::Effect(_) => "effect",
            Self::Print(_) => "print",
            Self::Won => "won",
            Self::Lost(_) => "lost",
        }
    }

    /// All its words.
    pub(crate) fn words(&self, rules: &Ruleset) -> String {
        let with = |detail: &dyn fmt::Display| format!("{} {detail}", self.kind());
        match self {
            Self::Spawn(piece) | Self::Hold(piece) => with(&rules.piece(*piece).name),
            Self::Shift(number) | Self::Level(number) => with(number),
            Self::Turn(turn) => with(&turn.name()),
            Self::Kick(number) => with(number),
            Self::Drop(kind, rows) => with(&format_args!("{} {rows}", kind.name())),
            Self::Spin(spin) => with(&spin.name()),
            Self::Combo(count) | Self::BackToBack(count) | Self::Clear(count) => with(count),
            Self::Points(points) => with(points),
            Self::Message(text) | Self::Effect(text) | Self::Print(text) => with(text),
            Self::Lost(reason) => with(&reason.name()),
            Self::Blocked | Self::Lock | Self::Perfect | Self::Garbage | Self::Won => self.kind().to_owned(),
        }
    }
}

/// Whether an event's first words are `pattern`'s.
pub(crate) fn begins(event: &str, pattern: &str) -> bool {
    let mut words = event.split_whitespace();
    pattern.split_whitespace().all(|word| words.next() == Some(word))
}

/// An event's first `count` words.
pub(crate) fn first_words(event: &str, count: usize) -> String {
    event.split_whitespace().take(count).collect::<Vec<_>>().join(" ")
}
