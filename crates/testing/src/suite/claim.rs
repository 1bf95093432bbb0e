//! One entry of `events`, and whether any game could make it come out either way.

use std::ops::RangeInclusive;

use minoforge_engine::{DropKind, EFFECTS, Loss, Spin};
use minoforge_library::Rulebook;
use minoforge_rules::{Fault, Node, Origin, Turn, limits, suggest};

use super::file::wrong;
use crate::events::{begins, first_words};

const KINDS: [&str; 21] = [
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

/// That an event which begins with these words happens, or that none does.
#[derive(Clone, Debug)]
pub(super) struct Claim {
    pub happens: bool,
    pub pattern: String,
    origin: Origin,
}

/// What can stand at one place after an event's first word.
enum Slot {
    OneOf(Vec<&'static str>),
    Number(RangeInclusive<i64>),
    /// A number of either sign up to this size, and never 0.
    Signed(i64),
    /// Judged by [`Claim::check_names`], once the rules are known.
    Piece,
}

/// The places after this first word; `None` where any text can follow.
///
/// The bounds are the engine's and not the ruleset's: `no level 16` is how a test says that levels stop at 15.
fn slots(kind: &str) -> Option<Vec<Slot>> {
    let rows = i64::from(limits::HEIGHT + limits::HIDDEN_ROWS);
    let losses = [Loss::BlockOut, Loss::LockOut, Loss::Garbage, Loss::Plugin];
    Some(match kind {
        "message" | "print" => return None,
        "spawn" | "hold" => vec![Slot::Piece],
        "shift" => vec![Slot::Signed(i64::from(limits::WIDTH) - 1)],
        "turn" => vec![Slot::OneOf(Turn::ALL.map(Turn::name).into())],
        "kick" => vec![Slot::Number(1..=limits::KICKS as i64)],
        "drop" => vec![
            Slot::OneOf([DropKind::Soft, DropKind::Hard].map(DropKind::name).into()),
            Slot::Number(0..=rows + limits::PIECE_BOX as i64),
        ],
        "spin" => vec![Slot::OneOf([Spin::Mini, Spin::Full].map(Spin::name).into())],
        "combo" | "back-to-back" => vec![Slot::Number(1..=u32::MAX.into())],
        "points" => vec![Slot::Signed(limits::SCORE)],
        "clear" => vec![Slot::Number(1..=rows)],
        "level" => vec![Slot::Number(0..=limits::LEVEL.into())],
        "effect" => vec![Slot::OneOf(EFFECTS.into())],
        "lost" => vec![Slot::OneOf(losses.map(Loss::name).into())],
        _ => Vec::new(),
    })
}

impl Slot {
    /// How to mend a word that cannot stand here.
    fn fix(&self, word: &str) -> Option<String> {
        let number = word.parse::<i64>().ok();
        let unless =
            |suits: &dyn Fn(i64) -> bool, wanted: String| match number.filter(|&number| suits(number)) {
                Some(number) if number.to_string() == word => None,
                Some(number) => Some(format!("did you mean `{number}`?")),
                None => Some(format!("write a whole number {wanted}")),
            };
        match self {
            Self::OneOf(words) => (!words.contains(&word)).then(|| suggest(word, words)),
            Self::Number(range) => unless(
                &|number| range.contains(&number),
                format!("from {} to {}", range.start(), range.end()),
            ),
            Self::Signed(most) => unless(
                &|number| number != 0 && (-most..=*most).contains(&number),
                format!("from -{most} to {most}, other than 0"),
            ),
            Self::Piece => None,
        }
    }
}

impl Claim {
    /// Reads the entries of `events`.
    pub fn all(events: &Node) -> Result<Vec<Self>, Fault> {
        events.items().iter().map(Self::read).collect()
    }

    fn read(node: &Node) -> Result<Self, Fault> {
        let text = node.text().ok_or_else(|| wrong(node, "text in quotes"))?;
        let mut words: Vec<_> = text.split_whitespace().collect();
        let happens = words.first() != Some(&"no");
        if !happens {
            words.remove(0);
        }
        let claim = Self { happens, pattern: words.join(" "), origin: node.origin.clone() };
        let kind = claim.kind();
        if !KINDS.contains(&kind) {
            return Err(claim.refuse(suggest(kind, KINDS.into_iter().chain(happens.then_some("no")))));
        }
        let Some(slots) = slots(kind) else { return Ok(claim) };
        if let Some(fix) = slots.iter().zip(&words[1..]).find_map(|(slot, word)| slot.fix(word)) {
            return Err(claim.refuse(fix));
        }
        if words.len() > 1 + slots.len() {
            let fix =
                format!("did you mean `{}`? Give each event its own quotes", words[..=slots.len()].join(" "));
            return Err(claim.refuse(fix));
        }
        Ok(claim)
    }

    /// Refuses a piece or a mod that these rules do not have.
    pub fn check_names(&self, rulebook: &Rulebook) -> Result<(), Fault> {
        let Some((kind, rest)) = self.pattern.split_once(' ') else { return Ok(()) };
        match kind {
            "spawn" | "hold" if rulebook.rules.piece_named(rest).is_none() => {
                Err(self.refuse(suggest(rest, rulebook.rules.pieces().iter().map(|piece| &piece.name))))
            }
            "print" => {
                let files: Vec<_> = rulebook.mods.iter().map(|one| format!("{}.lua", one.name())).collect();
                let labels: Vec<_> = files.iter().map(|file| format!("{file}:")).collect();
                // A second mod of the same name prints as `NAME.lua (2):`.
                let numbered = files.iter().any(|file| rest.starts_with(&format!("{file} (")));
                if numbered || labels.iter().any(|label| begins(rest, label) || begins(label, rest)) {
                    return Ok(());
                }
                let nearest = suggest(&first_words(rest, 1), &labels);
                Err(self.refuse(format!(
                    "the word after `print` is the file of one of the test's mods; {nearest}"
                )))
            }
            _ => Ok(()),
        }
    }

    fn refuse(&self, fix: String) -> Fault {
        Fault::new(format!("there is no event `{}`", self.pattern), fix).at(&self.origin)
    }

    /// The event's first word.
    pub fn kind(&self) -> &str {
        self.pattern.split(' ').next().unwrap_or_default()
    }

    /// Whether what follows the first word is a mod's own text.
    pub fn is_free_text(&self) -> bool {
        slots(self.kind()).is_none()
    }
}
