//! What the lab can say, before it is put into any language.

use serde::Serialize;

use super::Measure;
use crate::Contender;

/// What an experiment shows of one variant.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// How it compares with the baseline; nothing for the baseline itself.
    pub call: Option<Call>,
    /// The reasons, the weightiest first. There is at least one, and the first completes the call's sentence.
    pub statements: Vec<Statement>,
}

/// A verdict in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Call {
    /// Harder for some, and easier for none.
    Harder,
    /// The reverse.
    Easier,
    /// Harder for some, and easier for others.
    Mixed,
    /// Only what play earns has changed.
    Scoring,
    /// Something has clearly changed, but nothing that says how hard the game is.
    Different,
    /// Whatever has changed is within the noise.
    Noise,
    /// Too few games are in.
    Early,
    /// The bots cannot judge it.
    Unjudged,
    /// The rules say the same.
    Same,
}

/// Whom a statement is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Who {
    /// Some of the panel, by name, spoken of as the people that they stand for.
    Players(Vec<String>),
    /// One bot, which stands for nobody.
    Bot(String),
    /// The whole panel, taken together.
    Everyone,
}

impl Who {
    pub(super) fn of(panel: &[Contender], players: impl IntoIterator<Item = usize>) -> Self {
        match &players.into_iter().map(|player| &panel[player]).collect::<Vec<_>>()[..] {
            [bot] if !matches!(bot, Contender::Person(_)) => Self::Bot(bot.name()),
            some => Self::Players(some.iter().map(|one| one.name()).collect()),
        }
    }
}

/// One sentence of a verdict.
#[derive(Clone, Debug, PartialEq)]
pub enum Statement {
    /// A change that luck does not explain.
    Change(Change),
    /// One that it still may.
    Leaning(Change),
    /// No game has been played on both sides yet.
    Waiting,
    /// No player shows a change.
    Noise {
        /// The games that each played on each side.
        games: usize,
        /// About how great a change could go unseen, as a share; nothing if there is no telling.
        margin: Option<f64>,
    },
    /// These show none, though others do.
    Steady(Who),
    /// The rules say the same.
    SameRules,
    /// Only what play earns has changed, but no player earns clearly more or less.
    SamePay,
    /// With only this many games a side, no change could have been told from luck.
    TooFew(usize),
    /// More than that may have changed, but every game went as before.
    SameMoves,
    /// A change in pace or points is put down to how fast the game runs.
    ByPace,
    /// The changes that follow come only from playing for other rewards.
    ByChoice,
    /// How a player does under one set of rules.
    Fares(Who, Fare),
    /// Something that the bots cannot judge.
    Doubt(Doubt),
}

/// How a measure's mean differs from the baseline's.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    /// For whom.
    pub who: Who,
    /// What.
    pub measure: Measure,
    /// The mean under the baseline, and under the variant.
    pub means: [f64; 2],
    /// The change as a share of the first, such as -0.41; nothing unless the first is above 0 and the second not below.
    /// For [`Who::Everyone`] it is the mean of the players' own.
    pub share: Option<f64>,
    /// Whether the longer games were cut short, so that the true change is greater.
    pub is_understated: bool,
    /// Where most games are lost now, if that has moved.
    pub losses: Option<Levels>,
}

/// The narrowest run of levels on which more than half of all games are lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Levels {
    /// The first.
    pub from: i32,
    /// The last.
    pub to: i32,
}

/// How a player does. Amounts are medians, and shares are from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fare {
    /// It loses most games, and wins none.
    Lasts {
        /// The pieces that it lasts.
        pieces: f64,
        /// The same in time, if there were frames.
        seconds: Option<f64>,
        /// Where it loses.
        losses: Option<Levels>,
    },
    /// It reaches the limit in most, and wins none.
    Outlasts {
        /// The limit of pieces.
        limit: i64,
        /// In how many.
        share: f64,
    },
    /// It reaches a goal.
    Finishes {
        /// In how many.
        share: f64,
        /// The pieces that it takes.
        pieces: f64,
        /// The same in time, if there were frames.
        seconds: Option<f64>,
    },
    /// It plays a timed game.
    Scores {
        /// In how many it lasts to the end.
        share: f64,
        /// Its points.
        points: f64,
    },
}

/// A limit to what the games can tell.
#[derive(Clone, Debug, PartialEq)]
pub enum Doubt {
    /// These settings change only what a person sees or may choose.
    Unseen(Vec<String>),
    /// These act only in a match.
    Opposed(Vec<String>),
    /// The stack fades from view, and bots see it all the same.
    HiddenStack,
    /// This mod has buttons of its own, which no bot presses.
    OwnButtons(String),
    /// This mod changes what the buttons do, which muddles a bot in other ways than a person.
    Controls(String),
    /// This mod draws on the field.
    Marks(String),
    /// This bot makes its plans without the mods.
    Unplanned(Who),
    /// The rules differ, yet this many pairs of games went alike, move for move.
    Identical(usize),
    /// The two sides ask different things, so only survival is compared.
    OtherGoal,
    /// They last for different lengths, so their points are not compared.
    OtherLength,
    /// These hardly ever lose, within this many pieces.
    SeldomLoses(Who, i64),
    /// So many games reached this limit of pieces.
    Limit(usize, i64),
    /// In so many games of so many, no piece would lock.
    Stalls(usize, usize),
    /// So many games of so many were forfeited, the first for this reason.
    Forfeits(usize, usize, String),
    /// Every seed gave the same game.
    OneGame,
}
