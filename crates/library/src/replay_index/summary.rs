//! What a list tells of a replay, read from its recorded end without playing it.

use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use minoforge_engine::{Board, Cell};
use minoforge_rules::settings::ClearBy;
use minoforge_rules::{Faults, Picture};
use minoforge_session::{LastRules, MatchReplay, Player, Recording, Replay, RoundReplay, Rulebook, Seat};
use serde::{Deserialize, Serialize};

use crate::files;

/// How many compiled rulebooks a reader keeps.
const RULEBOOKS: usize = 48;

/// A game or a match in a few numbers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// The name of its ruleset.
    pub title: String,
    /// How it came out.
    pub ending: Ending,
    /// The game's time; of a match, that of all its rounds.
    pub seconds: f64,
    /// Whether what clears is matches rather than lines.
    pub counts_matches: bool,
    /// One for a game; the left and the right for a match.
    pub sides: Vec<SideSummary>,
}

/// What one player did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SideSummary {
    /// Who that was.
    pub player: Player,
    /// What a match called them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Points; in a match, rounds won.
    pub score: i64,
    /// Lines or matches cleared.
    pub lines: i64,
    /// Pieces locked.
    pub pieces: i64,
}

/// How a recording came out. A match is won or lost only if just one side was a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    /// It was left before its end.
    Unfinished,
    /// It was lost.
    Lost,
    /// Any other match that was played to its end.
    Finished,
    /// It was won.
    Won,
}

/// A field as a game left it, with the rules to draw it by.
#[derive(Clone, Debug)]
pub struct FinalField {
    /// The rules after the last edit.
    pub rulebook: Arc<Rulebook>,
    /// The locked cells.
    pub board: Board,
    /// The level at the end, which may choose the colours.
    pub level: i32,
}

/// All that is known of a replay without playing it.
#[derive(Clone, Debug)]
pub struct Glance {
    /// Its numbers.
    pub summary: Arc<Summary>,
    /// One for each side; of a match, from the last round in which a piece locked.
    pub fields: Vec<FinalField>,
}

/// Reads replays, and compiles the rules that several share only once.
#[derive(Debug, Default)]
pub struct ReplayReader {
    /// The latest used is last.
    rulebooks: Mutex<Vec<(LastRules, Arc<Rulebook>)>>,
}

impl Summary {
    /// The side that stands for it: the only person's, or else the first.
    pub fn main_side(&self) -> Option<&SideSummary> {
        lone_person(&self.sides).or(self.sides.first())
    }
}

fn lone_person(sides: &[SideSummary]) -> Option<&SideSummary> {
    let mut people = sides.iter().filter(|side| side.player == Player::Person);
    people.next().filter(|_| people.next().is_none())
}

impl ReplayReader {
    /// Reads one.
    ///
    /// # Errors
    ///
    /// Why the file cannot be read, or is no replay that this release can play.
    pub fn read(&self, path: &Path) -> Result<Glance, String> {
        let recording =
            files::read_bytes(path, Replay::BYTES).and_then(|bytes| Recording::from_bytes(&bytes));
        let glance = match recording.map_err(|fault| fault.message)? {
            Recording::Game(replay) => self.game(&replay),
            Recording::Match(replay) => self.contest(&replay),
        };
        glance
            .map_err(|faults| faults.0.into_iter().map(|fault| fault.message).collect::<Vec<_>>().join("; "))
    }

    fn game(&self, replay: &Replay) -> Result<Glance, Faults> {
        let (field, end) = (self.field(replay)?, &replay.end);
        let ending = match end.status.as_str() {
            "won" => Ending::Won,
            "lost" => Ending::Lost,
            _ => Ending::Unfinished,
        };
        let side = SideSummary {
            player: replay.player(),
            name: None,
            score: end.score,
            lines: end.lines,
            pieces: end.pieces,
        };
        Ok(Glance::new(replay.title().to_owned(), ending, end.frame, vec![side], vec![field]))
    }

    fn contest(&self, replay: &MatchReplay) -> Result<Glance, Faults> {
        let (rounds, wins) = (replay.rounds(), replay.wins());
        let has_locked = |round: &&RoundReplay| round.sides.iter().any(|side| side.end.pieces > 0);
        let last = rounds.iter().rfind(has_locked).unwrap_or(&rounds[0]);
        let fields = last.sides.iter().map(|side| self.field(side)).collect::<Result<_, _>>()?;
        let sides = Seat::BOTH.map(|seat| {
            let games = || rounds.iter().map(|round| &round.sides[seat.index()]);
            SideSummary {
                player: games().map(Replay::player).max().unwrap_or(Player::Unknown),
                name: Some(replay.players[seat.index()].clone()),
                score: wins[seat.index()].into(),
                lines: total(games().map(|game| game.end.lines)),
                pieces: total(games().map(|game| game.end.pieces)),
            }
        });
        let ending = match (replay.first_to, lone_person(&sides)) {
            (Some(needed), _) if wins.iter().all(|&won| won < needed) => Ending::Unfinished,
            (Some(needed), Some(person)) if person.score >= needed.into() => Ending::Won,
            (Some(_), Some(_)) => Ending::Lost,
            _ => Ending::Finished,
        };
        let frames = total(rounds.iter().map(|round| round.sides[0].end.frame));
        Ok(Glance::new(replay.title(), ending, frames, sides.into(), fields))
    }

    fn field(&self, replay: &Replay) -> Result<FinalField, Faults> {
        let rulebook = self.rulebook(replay.last_rules()?)?;
        let mut board = Board::new(&rulebook.rules.grid);
        for (y, row) in (0..).zip(replay.end.board.iter().rev()) {
            for (x, letter) in (0..).zip(row.chars()).filter(|cell| cell.1 != Picture::EMPTY) {
                board.set(x, y, Some(Cell::lettered(letter, &rulebook.rules)));
            }
        }
        Ok(FinalField { rulebook, board, level: replay.end.level })
    }

    fn rulebook(&self, rules: LastRules) -> Result<Arc<Rulebook>, Faults> {
        let known = || self.rulebooks.lock().unwrap_or_else(PoisonError::into_inner);
        {
            let mut known = known();
            if let Some(place) = known.iter().rposition(|entry| entry.0 == rules) {
                let rulebook = known[place].1.clone();
                known[place..].rotate_left(1);
                return Ok(rulebook);
            }
        }
        // Not under the lock, so that a slow mod holds up no other thread.
        let rulebook = rules.rulebook()?;
        let mut known = known();
        if known.len() >= RULEBOOKS {
            known.remove(0);
        }
        known.push((rules, rulebook.clone()));
        Ok(rulebook)
    }
}

/// The numbers are a file's, and so may be any.
fn total(numbers: impl Iterator<Item = i64>) -> i64 {
    numbers.fold(0, i64::saturating_add)
}

impl Glance {
    fn new(
        title: String,
        ending: Ending,
        frames: i64,
        sides: Vec<SideSummary>,
        fields: Vec<FinalField>,
    ) -> Self {
        let rules = &fields[0].rulebook.rules;
        let seconds = frames.max(0) as f64 / rules.timing.tick_rate.to_f64();
        let counts_matches = rules.clear.by != ClearBy::Rows;
        Self { summary: Summary { title, ending, seconds, counts_matches, sides }.into(), fields }
    }
}
