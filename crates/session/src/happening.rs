//! Events in the words that `run` prints and tests expect, declared once.
//!
//! The table yields [`Happening`], its words, and the [`HappeningKind`]s from which tests are checked and the manual's
//! page is made. A new event is a case of the engine's `Event`, and an entry here.

use std::fmt::Write;
use std::ops::RangeInclusive;

use minoforge_engine::{Clear, DropKind, EFFECTS, Event, Loss, Outcome, Position, Spin, Tint};
use minoforge_rules::{PieceId, Ruleset, Turn, limits};
use serde::Serialize;

/// One sort of [`Happening`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct HappeningKind {
    /// Its first word.
    pub word: &'static str,
    /// What it means.
    pub help: &'static str,
    /// What follows the first word: a name, and what can stand there.
    pub details: Vec<(&'static str, Detail)>,
}

/// What can stand at one place after an event's first word, under any rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Detail {
    /// One of these words.
    OneOf(Vec<&'static str>),
    /// A whole number.
    Number(RangeInclusive<i64>),
    /// A whole number of either sign up to this size, and never 0.
    Signed(i64),
    /// A piece's name.
    Piece,
    /// Any words.
    Text,
}

const ROWS: i64 = (limits::HEIGHT + limits::HIDDEN_ROWS) as i64;
const PACKET: i64 = limits::PACKET as i64;

fn one_of<T: Into<&'static str>>(words: impl IntoIterator<Item = T>) -> Detail {
    Detail::OneOf(words.into_iter().map(Into::into).collect())
}

/// An entry is `Case "word" (name: Type = what can stand there [=> how it is written], ...)`.
macro_rules! happenings {
    ($rules:ident; $(
        #[doc = $help:literal]
        $case:ident $word:literal $(($($name:ident: $type:ty = $detail:expr $(=> $written:expr)?),+))?;
    )*) => {
        /// One event. It is kept raw, since most are never read.
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Happening { $(#[doc = $help] $case $(($($type),+))?,)* }

        impl Happening {
            /// Every sort. Those of one lock come in this order, but that its facts come last if its chain takes time.
            pub fn kinds() -> Vec<HappeningKind> {
                vec![$(HappeningKind { word: $word, help: $help.trim(), details: vec![$($((stringify!($name), $detail)),+)?] },)*]
            }

            /// Its first word.
            pub fn kind(&self) -> &'static str {
                match self { $(Self::$case { .. } => $word,)* }
            }

            /// All its words.
            pub fn words(&self, $rules: &Ruleset) -> String {
                let mut words = self.kind().to_owned();
                match self {$(
                    Self::$case $(($($name),+))? => {$($(
                        $(let $name = $written;)?
                        write!(words, " {}", $name).expect("a string takes any text");
                    )+)?}
                )*}
                words
            }
        }
    };
}

happenings! {
    rules;
    /// A piece enters the field.
    Spawn "spawn" (piece: PieceId = Detail::Piece => &rules.piece(*piece).name);
    /// A mod puts this piece in place of the one in play.
    Replace "replace" (piece: PieceId = Detail::Piece => &rules.piece(*piece).name);
    /// The piece moves sideways; to the left is negative.
    Shift "shift" (columns: i32 = Detail::Signed(i64::from(limits::WIDTH) - 1));
    /// The piece turns.
    Turn "turn" (way: Turn = one_of(Turn::ALL.map(Turn::name)) => way.name());
    /// Follows each turn, with the kick test that won. The first is 1.
    Kick "kick" (test: usize = Detail::Number(1..=limits::KICKS as i64));
    /// A shift or a turn is refused.
    Blocked "blocked";
    /// The player drops the piece.
    Drop "drop" (
        how: DropKind = one_of([DropKind::Soft, DropKind::Hard]),
        rows: i32 = Detail::Number(0..=ROWS + limits::PIECE_BOX as i64)
    );
    /// This piece is put aside.
    Hold "hold" (piece: PieceId = Detail::Piece => &rules.piece(*piece).name);
    /// A piece locks.
    Lock "lock";
    /// The lock is a spin.
    Spin "spin" (sort: Spin = one_of([Spin::Mini, Spin::Full]));
    /// The lock clears, after so many clears in a row.
    Combo "combo" (count: u32 = Detail::Number(1..=u32::MAX.into()));
    /// The lock is a difficult clear, after so many in a row.
    BackToBack "back-to-back" (count: u32 = Detail::Number(1..=u32::MAX.into()));
    /// The lock empties the field.
    Perfect "perfect";
    /// The lock pays this, drop points aside; or what garbage clears as it falls does.
    Points "points" (points: i64 = Detail::Signed(limits::SCORE));
    /// Rows or matches clear: once for the lock, and once for each step of a chain.
    Clear "clear" (rows: u32 = Detail::Number(1..=ROWS * i64::from(limits::WIDTH)));
    /// That clear came of cells falling, after so many steps of its chain.
    Chain "chain" (steps: u32 = Detail::Number(1..=ROWS * (i64::from(limits::WIDTH) + 1)));
    /// The level changes to this.
    Level "level" (level: i32 = Detail::Number(0..=limits::LEVEL.into()));
    /// A row of garbage rises.
    Garbage "garbage";
    /// So many cells of an opponent's garbage fall from above.
    Shower "shower" (cells: i64 = Detail::Number(1..=PACKET * limits::PACKETS as i64));
    /// A packet of attack is made.
    Attack "attack" (amount: u32 = Detail::Number(1..=PACKET));
    /// A packet cancels so much incoming garbage.
    Cancel "cancel" (amount: u32 = Detail::Number(1..=PACKET));
    /// A packet leaves for the opponent.
    Send "send" (amount: u32 = Detail::Number(1..=PACKET));
    /// Follows a packet that is sent in colours, with their letters.
    Colors "colors" (letters: Tint = Detail::Text => letters.letters().collect::<String>());
    /// A packet arrives from the opponent.
    Incoming "incoming" (amount: u32 = Detail::Number(1..=PACKET));
    /// A mod tells the player something.
    Message "message" (text: String = Detail::Text);
    /// A mod asks for an effect.
    Effect "effect" (name: String = one_of(EFFECTS));
    /// A mod plays a note, by its MIDI number.
    Note "note" (pitch: u8 = Detail::Number(0..=127));
    /// A mod prints. The text begins with its file, as in `print bonus.lua: hello`.
    Print "print" (text: String = Detail::Text);
    /// The game is won.
    Won "won";
    /// The game is lost.
    Lost "lost" (reason: Loss = one_of(<Loss as strum::VariantArray>::VARIANTS));
}

impl Happening {
    /// Gives each event of the game's last step, in order.
    #[inline]
    pub fn each(game: &Position, mut note: impl FnMut(Self)) {
        let mut is_told = false;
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
                Event::Replaced(piece) => note(Self::Replace(piece)),
                Event::Locked { .. } => {
                    note(Self::Lock);
                    is_told = game.events().contains(&Event::Scored);
                    if is_told {
                        Self::of_lock(game.last_clear(), &mut note);
                    }
                }
                Event::Scored if !is_told => Self::of_lock(game.last_clear(), &mut note),
                Event::Cleared { lines, .. } => note(Self::Clear(lines)),
                Event::Chained(steps) => note(Self::Chain(steps)),
                Event::Note { pitch, .. } => note(Self::Note(pitch)),
                Event::Level(level) => note(Self::Level(level)),
                Event::Garbage { .. } => note(Self::Garbage),
                Event::Showered { amount, .. } => note(Self::Shower(amount)),
                Event::Windfall(points) if points != 0 => note(Self::Points(points)),
                Event::Attacked(amount) => note(Self::Attack(amount)),
                Event::Cancelled(amount) => note(Self::Cancel(amount)),
                Event::Sent(packet) => {
                    note(Self::Send(packet.amount));
                    if packet.tint != Tint::default() {
                        note(Self::Colors(packet.tint));
                    }
                }
                Event::Arrived(amount) => note(Self::Incoming(amount)),
                Event::Message(ref text) => note(Self::Message(text.clone())),
                Event::Effect(ref name) => note(Self::Effect(name.clone())),
                Event::Printed(ref line) => note(Self::Print(line.clone())),
                Event::Ended(Outcome::Won) => note(Self::Won),
                Event::Ended(Outcome::Lost(reason)) => note(Self::Lost(reason)),
                // The rest only explain others, for the window.
                _ => {}
            }
        }
    }

    fn of_lock(clear: &Clear, note: &mut impl FnMut(Self)) {
        let facts = [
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
}
