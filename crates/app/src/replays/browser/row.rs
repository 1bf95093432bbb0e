//! One replay, in the table's words.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::OnceLock;

use jiff::civil::DateTime;
use minoforge_library::{Ending, ListedReplay, SideSummary, Summary};
use minoforge_session::Player;

use crate::language::{grouped, say, t};

#[derive(Clone)]
pub struct Row {
    pub file: ListedReplay,
    /// The time in its name, which outlasts copying; or else when it was written.
    pub when: DateTime,
    pub is_best: bool,
    /// What a search looks in, in lower case.
    words: OnceLock<String>,
}

/// What the result column says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Ended(Ending),
    Damaged,
}

/// Who played, taking all sides together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cast {
    People,
    AgainstABot,
    Bots,
    Script,
    Unknown,
}

impl Outcome {
    pub const ALL: [Self; 5] = [
        Self::Ended(Ending::Won),
        Self::Ended(Ending::Lost),
        Self::Ended(Ending::Finished),
        Self::Ended(Ending::Unfinished),
        Self::Damaged,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Ended(Ending::Won) => t("Won"),
            Self::Ended(Ending::Lost) => t("Lost"),
            Self::Ended(Ending::Finished) => t("Finished"),
            Self::Ended(Ending::Unfinished) => t("Unfinished"),
            Self::Damaged => t("Damaged"),
        }
    }
}

impl Cast {
    pub const ALL: [Self; 5] = [Self::People, Self::AgainstABot, Self::Bots, Self::Script, Self::Unknown];

    pub fn of(summary: &Summary) -> Self {
        let players = || summary.sides.iter().map(|side| side.player);
        match (players().min(), players().max()) {
            (_, Some(Player::Person)) => Self::People,
            (Some(Player::Bot), _) => Self::Bots,
            (_, Some(Player::Bot)) => Self::AgainstABot,
            (_, Some(Player::Script)) => Self::Script,
            _ => Self::Unknown,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::People => t("People only"),
            Self::AgainstABot => t("Against a bot"),
            Self::Bots => t("Bots only"),
            Self::Script => t("Input script"),
            Self::Unknown => t("Not recorded"),
        }
    }
}

pub fn player_name(player: Player) -> &'static str {
    match player {
        Player::Person => t("A person"),
        Player::Script => t("Input script"),
        Player::Unknown => t("Unknown"),
        Player::Bot => t("Bot"),
    }
}

/// What a match called its players.
pub fn opponents(summary: &Summary) -> Option<String> {
    let [left, right] = &summary.sides[..] else { return None };
    Some(say!("against", left = t(left.name.as_ref()?), right = t(right.name.as_ref()?)))
}

/// A game of actions alone takes no time, and so has no pace.
pub fn pace(summary: &Summary, side: &SideSummary) -> Option<f64> {
    (summary.seconds > 0.0).then(|| side.pieces as f64 / summary.seconds)
}

/// A value of each side, as in `2 – 1`.
pub fn of_each(summary: &Summary, value: impl Fn(&SideSummary) -> String) -> String {
    summary.sides.iter().map(value).collect::<Vec<_>>().join(" – ")
}

impl Row {
    pub fn new(file: ListedReplay, best: &BTreeSet<String>) -> Self {
        const STAMP: &str = "2000-01-01_00-00-00-000";
        let name = file.path.file_name().unwrap_or_default().to_string_lossy();
        let named =
            name.get(..STAMP.len()).and_then(|time| DateTime::strptime("%Y-%m-%d_%H-%M-%S-%f", time).ok());
        let written = || Some(jiff::ZonedDateTime::try_from(file.stamp.written()).ok()?.datetime());
        let (when, is_best) = (named.or_else(written).unwrap_or_default(), best.contains(&*name));
        Self { file, when, is_best, words: OnceLock::new() }
    }

    /// Takes up what has been read of the same file. Returns whether that is news.
    pub fn learn(&mut self, file: ListedReplay) -> bool {
        let is_news = self.file.stamp == file.stamp && self.file.summary != file.summary;
        if is_news {
            (self.file, self.words) = (file, OnceLock::new());
        }
        is_news
    }

    pub fn name(&self) -> Cow<'_, str> {
        self.file.path.file_name().unwrap_or_default().to_string_lossy()
    }

    pub fn summary(&self) -> Option<&Summary> {
        self.file.summary.as_ref()?.as_deref().ok()
    }

    pub fn damage(&self) -> Option<&str> {
        self.file.summary.as_ref()?.as_ref().err().map(String::as_str)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let read = self.file.summary.as_ref()?;
        Some(read.as_ref().map_or(Outcome::Damaged, |summary| Outcome::Ended(summary.ending)))
    }

    pub fn date(&self) -> String {
        self.when.strftime("%Y-%m-%d %H:%M").to_string()
    }

    /// Enough to know it by, away from the table.
    pub fn caption(&self) -> String {
        let told = self.summary().map_or_else(
            || self.name().into_owned(),
            |summary| {
                format!(
                    "{}  ·  {}",
                    crate::picker::game_title(&summary.title),
                    of_each(summary, |side| grouped(side.score))
                )
            },
        );
        format!("{}  ·  {told}", self.date())
    }

    pub fn words(&self) -> &str {
        self.words.get_or_init(|| {
            let mut words =
                format!("{} {} {}", self.date(), self.name(), self.outcome().map_or("", Outcome::name));
            if let Some(summary) = self.summary() {
                let players = of_each(summary, |side| player_name(side.player).to_owned());
                let (title, names) = (&summary.title, opponents(summary).unwrap_or_default());
                words += &format!(" {title} {} {players} {names}", crate::picker::game_title(title));
            }
            words.to_lowercase()
        })
    }
}
