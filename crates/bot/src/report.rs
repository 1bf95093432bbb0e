//! What is measured of one simulated game.

use std::hash::{Hash, Hasher};

use minoforge_engine::{Clear, Event, Gauge, Position, Spin};
use minoforge_rules::PieceId;
use rustc_hash::FxHasher;
use serde::Serialize;

use crate::{Forfeit, Obedience};

/// The frames a row beyond which gravity is as good as none.
const SLOWEST_FALL: f64 = 600.0;

/// How a simulated game ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    /// It was won.
    Won,
    /// It was lost.
    Lost,
    /// It reached the limit of pieces.
    #[default]
    Stopped,
    /// No piece would lock.
    Stalled,
    /// An outside bot could not go on.
    Forfeited,
}

/// One game, as one row of a table.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct GameReport {
    /// Its seed.
    pub seed: u64,
    /// How it ended.
    pub ending: Ending,
    /// Points.
    pub score: i64,
    /// Lines.
    pub lines: i64,
    /// Pieces locked.
    pub pieces: i64,
    /// Its length in the game's own time.
    pub duration: f64,
    /// The level reached.
    pub level: i32,
    /// Attack made, before any cancelling.
    pub attack: i64,
    /// Clears of one line.
    pub singles: u64,
    /// Clears of two.
    pub doubles: u64,
    /// Clears of three.
    pub triples: u64,
    /// Clears of four or more.
    pub quads: u64,
    /// Spins that cleared lines.
    pub spins: u64,
    /// Clears that emptied the field.
    pub perfect_clears: u64,
    /// The most pieces that were dealt in a row without one of some kind. Kinds that never came are left out.
    pub longest_drought: i64,
    /// The most steps in one chain, the first included.
    pub longest_chain: u32,
    /// The grade at the end.
    pub grade: Option<String>,
    /// Those of the values that mods show, beside the field or in the results, that are numbers at the end. A bar
    /// gives its value, and a timer its seconds.
    #[serde(skip)]
    pub hud: Vec<(String, f64)>,
    /// Why it was forfeited, if it was.
    #[serde(skip)]
    pub forfeit: Option<Forfeit>,
    /// For an outside bot, how much of what it asked for was done.
    #[serde(skip)]
    pub obedience: Option<Obedience>,
    /// A digest of how it went: when each piece locked, what had cleared, and the last board. Points play no part.
    #[serde(skip)]
    pub course: u64,
    /// The seconds that a row of falling took, on average over its pieces.
    #[serde(skip)]
    pub fall: f64,
}

type Measure = fn(&GameReport) -> f64;

impl GameReport {
    #[inline]
    fn count(&mut self, clear: &Clear) {
        self.singles += u64::from(clear.lines == 1);
        self.doubles += u64::from(clear.lines == 2);
        self.triples += u64::from(clear.lines == 3);
        self.quads += u64::from(clear.lines >= 4);
        self.spins += u64::from(clear.lines > 0 && clear.spin != Spin::None);
        self.perfect_clears += u64::from(clear.perfect);
        self.longest_chain = self.longest_chain.max(clear.chain + u32::from(clear.lines > 0));
    }

    /// Each measure's name, and how to read it from a game.
    pub const MEASURES: [(&str, Measure); 14] = [
        ("score", |game| game.score as f64),
        ("lines", |game| game.lines as f64),
        ("placed", |game| game.pieces as f64),
        ("duration", |game| game.duration),
        ("level", |game| game.level.into()),
        ("attack", |game| game.attack as f64),
        ("singles", |game| game.singles as f64),
        ("doubles", |game| game.doubles as f64),
        ("triples", |game| game.triples as f64),
        ("quads", |game| game.quads as f64),
        ("spins", |game| game.spins as f64),
        ("perfect_clears", |game| game.perfect_clears as f64),
        ("longest_drought", |game| game.longest_drought as f64),
        ("longest_chain", |game| game.longest_chain.into()),
    ];

    /// The number that mods showed under a label.
    pub fn shown(&self, label: &str) -> Option<f64> {
        self.hud.iter().find(|shown| shown.0 == label).map(|shown| shown.1)
    }
}

/// Follows a game's events, to report on it at the end.
pub(crate) struct Recorder {
    report: GameReport,
    dealt: i64,
    /// By piece, how many had been dealt when it last came; 0 if it has not.
    last_seen: Vec<i64>,
    in_play: bool,
    hold_is_full: bool,
    /// Whether the next piece to enter comes back from hold, and so was dealt before.
    returning: bool,
    course: FxHasher,
    /// The frames that a row of falling took, summed over the pieces.
    fall: f64,
}

impl Recorder {
    pub fn new(game: &Position) -> Self {
        let mut recorder = Self {
            report: GameReport { seed: game.seed(), ..GameReport::default() },
            dealt: 0,
            last_seen: vec![0; game.rules().pieces().len()],
            in_play: false,
            hold_is_full: game.hold().is_some(),
            returning: false,
            course: FxHasher::default(),
            fall: 0.0,
        };
        recorder.note(game);
        recorder
    }

    /// Takes in the last step. Returns whether a piece locked in it.
    #[inline]
    pub fn note(&mut self, game: &Position) -> bool {
        let mut locked = false;
        for event in game.events() {
            match *event {
                Event::Scored => {
                    (locked, self.in_play) = (true, false);
                    self.report.count(game.last_clear());
                    // Without frames a piece takes so little time that this would show, and the end tells enough.
                    if game.frame() > 0 {
                        (game.frame(), game.lines(), game.board().stack().last()).hash(&mut self.course);
                        self.fall += game.frames_per_row().to_f64().min(SLOWEST_FALL);
                    }
                }
                Event::Held(piece) => {
                    // A piece can go to hold as it is dealt, without entering.
                    if !self.in_play {
                        self.deal(piece);
                    }
                    self.returning = self.hold_is_full;
                }
                Event::Spawned(piece) => {
                    if !std::mem::take(&mut self.returning) {
                        self.deal(piece);
                    }
                    self.in_play = true;
                }
                _ => {}
            }
        }
        self.hold_is_full = game.hold().is_some();
        locked
    }

    #[inline]
    fn deal(&mut self, piece: PieceId) {
        let since = std::mem::replace(&mut self.last_seen[piece.index()], self.dealt + 1);
        self.report.longest_drought = self.report.longest_drought.max(self.dealt - since);
        self.dealt += 1;
    }

    pub fn finish(mut self, game: &Position, ending: Ending) -> GameReport {
        (game.frame(), game.pieces(), game.lines(), game.board().stack(), game.status())
            .hash(&mut self.course);
        let tick_rate = game.rules().timing.tick_rate.to_f64();
        let unbroken = self.last_seen.iter().filter(|&&seen| seen > 0).map(|seen| self.dealt - seen);
        GameReport {
            ending,
            score: game.score(),
            lines: game.lines(),
            pieces: game.pieces(),
            duration: game.frame() as f64 / tick_rate,
            level: game.level(),
            attack: game.attack(),
            longest_drought: unbroken.fold(self.report.longest_drought, i64::max),
            grade: game.grade().map(str::to_owned),
            hud: numbers_shown(game),
            course: self.course.finish(),
            fall: self.fall / tick_rate / game.pieces().max(1) as f64,
            ..self.report
        }
    }
}

fn numbers_shown(game: &Position) -> Vec<(String, f64)> {
    let output = game.output();
    let plain = |text: &str| text.parse().ok().filter(|number: &f64| number.is_finite());
    let number = |label: &String, text: &str| match output.gauges.get(label) {
        Some(Gauge::Bar { value, .. }) => Some(value.to_f64()),
        Some(Gauge::Timer(frames)) => Some(*frames as f64 / game.rules().timing.tick_rate.to_f64()),
        Some(_) => None,
        None => plain(text),
    };
    let hud = output.hud.iter().filter_map(|(label, text)| Some((label.clone(), number(label, text)?)));
    let results = output.results.iter().filter_map(|(label, text)| {
        let is_taken = output.hud.iter().any(|shown| shown.0 == *label);
        Some((if is_taken { format!("{label} (result)") } else { label.clone() }, plain(text)?))
    });
    hud.chain(results).collect()
}
