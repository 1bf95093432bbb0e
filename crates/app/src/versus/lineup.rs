//! Who plays a match, under which rules and for how long. It is kept in the settings.

use std::path::Path;

use minoforge_bot::{Contender, Master, Person};
use minoforge_rules::Fault;
use minoforge_session::{Player, Seat};
use serde::{Deserialize, Serialize};

use crate::language::t;

/// What `master` may think for each piece. Two of them must fit in one drawn frame.
const NODES: u32 = Master::NODES / 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Lineup {
    pub entrants: [Entrant; 2],
    /// The ruleset that the rest was chosen for.
    pub ruleset: String,
    pub right_rules: RightRules,
    /// The rounds that win, if not the ruleset's.
    pub first_to: Option<u32>,
}

/// One side's player. It keeps the choices for the other kinds too, so that trying one loses nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Entrant {
    pub kind: Kind,
    pub strength: Strength,
    /// The file of a player model, which plays in place of the bot of that strength.
    pub model: String,
    /// What starts the outside program. Only the user's typing ever sets it.
    pub command: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    #[default]
    Keyboard,
    Pad,
    Bot,
    Program,
}

/// A step on the scale of bots, and on that of an outside program's speed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Strength {
    Beginner,
    #[default]
    Easy,
    Medium,
    Hard,
    Expert,
    Fastest,
}

/// What the right side plays by.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RightRules {
    #[default]
    Same,
    /// The same ruleset with these options.
    Options(Vec<(String, String)>),
    /// Another ruleset, with its options.
    Other(String, Vec<(String, String)>),
}

impl Default for Lineup {
    fn default() -> Self {
        let entrants = [Kind::Keyboard, Kind::Bot].map(|kind| Entrant { kind, ..Entrant::default() });
        Self { entrants, ruleset: String::new(), right_rules: RightRules::Same, first_to: None }
    }
}

impl Strength {
    pub const ALL: [Self; 6] =
        [Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Fastest];

    pub fn name(self) -> &'static str {
        match self {
            Self::Beginner => t("Beginner bot"),
            Self::Easy => t("Casual bot"),
            Self::Medium => t("Skilled bot"),
            Self::Hard => t("Expert bot"),
            Self::Expert => t("Master bot"),
            Self::Fastest => t("Fastest bot"),
        }
    }

    /// In seconds an input.
    pub fn pace(self) -> f64 {
        match self {
            Self::Beginner => 0.8,
            Self::Easy => 0.5,
            Self::Medium => 0.33,
            Self::Hard => 0.18,
            Self::Expert => 0.09,
            Self::Fastest => 0.02,
        }
    }

    /// The player models come first.
    pub fn contender(self) -> Contender {
        Contender::people().into_iter().nth(self as usize).unwrap_or(Contender::Master(NODES))
    }
}

impl Entrant {
    pub fn is_person(&self) -> bool {
        matches!(self.kind, Kind::Keyboard | Kind::Pad)
    }

    pub fn player(&self) -> Player {
        if self.is_person() { Player::Person } else { Player::Bot }
    }

    pub fn model(&self) -> Option<&Path> {
        Some(self.model.trim()).filter(|path| !path.is_empty()).map(Path::new)
    }

    /// Nothing for a person.
    pub fn contender(&self) -> Option<Result<Contender, Fault>> {
        let command = self.command.trim();
        match self.kind {
            Kind::Keyboard | Kind::Pad => None,
            Kind::Bot => Some(match self.model() {
                Some(path) => Person::load(path).map(|person| Contender::Person(person.into())),
                None => Ok(self.strength.contender()),
            }),
            Kind::Program if command.is_empty() => {
                Some(Err(Fault::new(t("Type the command that starts the program."), "")))
            }
            Kind::Program => Some(format!("tbp:{}", command.strip_prefix("tbp:").unwrap_or(command)).parse()),
        }
    }
}

impl Lineup {
    /// Each name or path that it has for a ruleset.
    pub fn rulesets_mut(&mut self) -> impl Iterator<Item = &mut String> {
        let other = if let RightRules::Other(name, _) = &mut self.right_rules { Some(name) } else { None };
        other.into_iter().chain([&mut self.ruleset])
    }

    /// The same players. A handicap or a length that was chosen for another ruleset is dropped.
    pub fn for_ruleset(&self, ruleset: String) -> Self {
        if ruleset == self.ruleset {
            self.clone()
        } else {
            Self { entrants: self.entrants.clone(), ruleset, ..Self::default() }
        }
    }

    pub fn entrant(&self, seat: Seat) -> &Entrant {
        &self.entrants[seat.index()]
    }

    /// The seat of the only person.
    pub fn lone_person(&self) -> Option<Seat> {
        Seat::BOTH
            .into_iter()
            .find(|&seat| self.entrant(seat).is_person() && !self.entrant(seat.other()).is_person())
    }

    pub fn shares_keyboard(&self) -> bool {
        self.seats_of(Kind::Keyboard).count() == 2
    }

    fn seats_of(&self, kind: Kind) -> impl Iterator<Item = Seat> {
        Seat::BOTH.into_iter().filter(move |&seat| self.entrant(seat).kind == kind)
    }

    /// Whom one player's keys steer.
    pub fn seat_of_keys(&self) -> Option<Seat> {
        self.lone_person().or(self.seats_of(Kind::Keyboard).next().filter(|_| !self.shares_keyboard()))
    }

    /// Whom a pad steers, by how many others were pressed before it.
    pub fn seat_of_pad(&self, place: usize) -> Option<Seat> {
        let place = if self.seats_of(Kind::Pad).count() == 2 { place } else { 0 };
        self.lone_person().or(self.seats_of(Kind::Pad).nth(place))
    }

    pub fn names(&self) -> [String; 2] {
        Seat::BOTH.map(|seat| match (self.entrant(seat).kind, seat) {
            (Kind::Bot, _) => match self.entrant(seat).model().and_then(Path::file_stem) {
                Some(name) => name.to_string_lossy().into_owned(),
                None => self.entrant(seat).strength.name().to_owned(),
            },
            (Kind::Program, _) => match self.entrant(seat).contender() {
                Some(Ok(contender)) => contender.name(),
                _ => t("Program").to_owned(),
            },
            _ if self.lone_person().is_some() => t("You").to_owned(),
            (_, Seat::Left) => t("Player 1").to_owned(),
            (_, Seat::Right) => t("Player 2").to_owned(),
        })
    }
}

#[cfg(test)]
mod tests {
    use Kind::{Bot, Keyboard, Pad};
    use Seat::{Left, Right};

    use super::*;

    #[test]
    fn each_device_steers_its_own_side() {
        // The usual keys, the first pad and the second.
        for (kinds, seats) in [
            ([Bot, Keyboard], [Some(Right); 3]),
            ([Pad, Bot], [Some(Left); 3]),
            ([Pad, Keyboard], [Some(Right), Some(Left), Some(Left)]),
            ([Keyboard, Pad], [Some(Left), Some(Right), Some(Right)]),
            ([Pad, Pad], [None, Some(Left), Some(Right)]),
            ([Keyboard, Keyboard], [None; 3]),
            ([Bot, Bot], [None; 3]),
        ] {
            let lineup = Lineup {
                entrants: kinds.map(|kind| Entrant { kind, ..Entrant::default() }),
                ..Lineup::default()
            };
            assert_eq!(
                [lineup.seat_of_keys(), lineup.seat_of_pad(0), lineup.seat_of_pad(1)],
                seats,
                "{kinds:?}"
            );
        }
    }
}
