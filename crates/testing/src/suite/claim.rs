//! One entry of `events`, and whether any game could make it come out either way.

use std::sync::LazyLock;

use minoforge_rules::{Fault, Node, Origin, suggest};
use minoforge_session::{Detail, Happening, HappeningKind};

use super::file::wrong;
use crate::scope::Scope;

/// Their bounds are the engine's. Those of the rules under test are [`Scope`]'s.
static KINDS: LazyLock<Vec<HappeningKind>> = LazyLock::new(Happening::kinds);

/// That an event which begins with these words happens, or that none does.
#[derive(Clone, Debug)]
pub(super) struct Claim {
    pub happens: bool,
    pub pattern: String,
    origin: Origin,
}

/// How to mend a word that cannot stand here.
fn fix(detail: &Detail, word: &str) -> Option<String> {
    let number = word.parse::<i64>().ok();
    let unless = |suits: &dyn Fn(i64) -> bool, wanted: String| match number.filter(|&number| suits(number)) {
        Some(number) if number.to_string() == word => None,
        Some(number) => Some(format!("did you mean `{number}`?")),
        None => Some(format!("write a whole number {wanted}")),
    };
    match detail {
        Detail::OneOf(words) => (!words.contains(&word)).then(|| suggest(word, words)),
        Detail::Number(range) => {
            unless(&|number| range.contains(&number), format!("from {} to {}", range.start(), range.end()))
        }
        Detail::Signed(most) => unless(
            &|number| number != 0 && (-most..=*most).contains(&number),
            format!("from -{most} to {most}, other than 0"),
        ),
        // A piece is judged by `check`, once the rules are known.
        Detail::Piece | Detail::Text => None,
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
        let Some(HappeningKind { details, .. }) = claim.declared() else {
            let known = KINDS.iter().map(|kind| kind.word).chain(happens.then_some("no"));
            return Err(claim.refuse(suggest(claim.kind(), known)));
        };
        if let Some(fix) = details.iter().zip(&words[1..]).find_map(|(detail, word)| fix(&detail.1, word)) {
            return Err(claim.refuse(fix));
        }
        if words.len() > 1 + details.len() && !claim.is_free_text() {
            let fix = format!(
                "did you mean `{}`? Give each event its own quotes",
                words[..=details.len()].join(" ")
            );
            return Err(claim.refuse(fix));
        }
        Ok(claim)
    }

    /// Refuses what is foreign to these rules. An event that should happen and cannot is left to fail by itself.
    pub fn check(&self, scope: &Scope) -> Result<(), Fault> {
        let fix = if self.happens { scope.name_fix(&self.pattern) } else { scope.absence_fix(&self.pattern) };
        fix.map_or(Ok(()), |fix| Err(self.refuse(fix)))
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
        self.declared().is_some_and(|kind| kind.details.iter().any(|detail| detail.1 == Detail::Text))
    }

    fn declared(&self) -> Option<&'static HappeningKind> {
        KINDS.iter().find(|kind| kind.word == self.kind())
    }
}
