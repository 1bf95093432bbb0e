//! The table of a game's best results.

use std::cmp::Ordering;

use minoforge_engine::Position;
use minoforge_rules::Ruleset;
use serde::{Deserialize, Serialize};

use super::{Ranked, Record, counted_score, counted_time, is_void};
use crate::files::FileKind;

/// What a game is ranked by.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Measure {
    /// Its points.
    Score(i64),
    /// The frames that it took to win a race.
    Frames(i64),
    /// A mod's value.
    Rank(Ranked),
}

/// One line of the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Best {
    /// The result.
    pub result: Measure,
    /// The game that set it. A record from before there were tables has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<Played>,
}

/// Which game set a result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    /// The same however often the game is kept.
    pub id: String,
    /// When it was kept, in milliseconds since 1970 began in UTC.
    pub date: i64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    replay: Option<String>,
}

impl Played {
    /// `replay` is the name of a file in the replays folder.
    pub fn new(id: String, date: i64, replay: Option<String>) -> Self {
        Self { id, date, replay }
    }

    /// The name of its file in the replays folder. Records can be edited and shared, so what could lead elsewhere on
    /// any system is no name.
    pub fn replay(&self) -> Option<&str> {
        let is_plain = |name: &str| !name.contains(['/', '\\', ':', '\0']);
        self.replay.as_deref().filter(|name| is_plain(name) && FileKind::of(name) == Some(FileKind::Replay))
    }
}

/// Whether games under these rules are ranked by the time of a win, unless a mod ranks them.
pub fn is_race(rules: &Ruleset) -> bool {
    (rules.is_finite() && rules.has_goal())
        || rules.goal.garbage
        || (rules.goal.lines.is_some() && rules.last_level() == rules.start_level())
}

impl Measure {
    /// This game's, unless it has nothing to be ranked by: no points, a race that was not won, or an unfinished game
    /// in which the lowest wins.
    pub fn of(game: &Position) -> Option<Self> {
        if is_void(game) {
            return None;
        }
        Ranked::of(game).map(Self::Rank).or_else(|| {
            if is_race(game.rules()) {
                counted_time(game).map(Self::Frames)
            } else {
                counted_score(game).map(Self::Score)
            }
        })
    }

    /// Results of one table have the same.
    fn table(&self) -> (u8, &str) {
        match self {
            Self::Score(_) => (0, ""),
            Self::Frames(_) => (1, ""),
            Self::Rank(ranked) => (2, &ranked.label),
        }
    }

    /// Table by table, and in each the better first.
    fn order(&self, other: &Self) -> Ordering {
        let cost = |ranked: &Ranked| if ranked.lowest_wins { ranked.value } else { -ranked.value };
        self.table().cmp(&other.table()).then_with(|| match (self, other) {
            (Self::Score(own), Self::Score(other)) => other.cmp(own),
            (Self::Frames(own), Self::Frames(other)) => own.cmp(other),
            (Self::Rank(own), Self::Rank(other)) => cost(own).total_cmp(&cost(other)),
            _ => Ordering::Equal,
        })
    }
}

impl Best {
    /// Whether the game with this id set it.
    pub fn is_of(&self, id: &str) -> bool {
        self.game.as_ref().is_some_and(|game| game.id == id)
    }

    fn repeats(&self, other: &Self) -> bool {
        match &other.game {
            Some(game) => self.is_of(&game.id) && self.result.table() == other.result.table(),
            None => self == other,
        }
    }
}

impl Record {
    /// How many results a table holds.
    pub const PLACES: usize = 10;

    /// Counts a game as [`Self::count`] does, and gives it its place in the table. One that is there already keeps
    /// the better of its results.
    pub fn enter(&mut self, game: &Position, played: Played) -> bool {
        if let Some(result) = Measure::of(game) {
            let earlier: Vec<_> = self.bests().filter(|best| best.table() == result.table()).collect();
            self.list_bare(earlier);
            let new = Best { result, game: Some(played) };
            // The later replay holds more of the game.
            self.top.retain(|old| !old.repeats(&new) || old.result.order(&new.result).is_lt());
            self.top.push(new);
            self.tidy();
        }
        self.count(game)
    }

    /// The best results under these rules, the best first. Of equal ones, the earlier is the better.
    pub fn table(&self, rules: &Ruleset) -> Vec<Best> {
        let usual = if is_race(rules) { Measure::Frames(0) } else { Measure::Score(0) };
        let like = self.ranks.first().cloned().map_or(usual, Measure::Rank);
        let mut whole = self.clone();
        whole.list_bare(self.bests());
        whole.tidy();
        whole.top.retain(|best| best.result.table() == like.table());
        whole.top
    }

    /// The names of the files in the replays folder that its results lead to.
    pub fn replays(&self) -> impl Iterator<Item = &str> {
        self.top.iter().filter_map(|best| best.game.as_ref()?.replay())
    }

    /// Comes before the bests themselves are merged, which loses the lesser.
    pub(super) fn merge_tables(&mut self, other: &Self) {
        self.top.extend(other.top.iter().cloned());
        let bests: Vec<_> = self.bests().chain(other.bests()).collect();
        self.list_bare(bests);
        self.tidy();
    }

    fn bests(&self) -> impl Iterator<Item = Measure> {
        let usual = self.score.map(Measure::Score).into_iter().chain(self.frames.map(Measure::Frames));
        usual.chain(self.ranks.iter().cloned().map(Measure::Rank))
    }

    /// Lists those that no game in the table accounts for, since an earlier release kept them.
    fn list_bare(&mut self, results: impl IntoIterator<Item = Measure>) {
        for result in results {
            if self.top.iter().all(|best| best.result.order(&result).is_ne()) {
                self.top.push(Best { result, game: None });
            }
        }
    }

    fn tidy(&mut self) {
        let mut all = std::mem::take(&mut self.top);
        let age = |best: &Best| best.game.as_ref().map(|game| (game.date, game.id.clone()));
        all.sort_by(|one, other| one.result.order(&other.result).then_with(|| age(one).cmp(&age(other))));
        for best in all {
            let ahead = self.top.iter().filter(|kept| kept.result.table() == best.result.table()).count();
            if ahead < Self::PLACES && !self.top.iter().any(|kept| kept.repeats(&best)) {
                self.top.push(best);
            }
        }
    }
}
