//! What the rules under test can show, so that a test cannot rule out what was never possible.
//!
//! A name must be one that the rules have. A number may be one past what they allow, since that is how a test states
//! a limit. The fixed words of events, as in `no hold`, guard a setting and always stand. Any doubt lets a claim stand.

use std::ops::RangeInclusive;
use std::sync::Arc;

use minoforge_engine::{Hook, Position};
use minoforge_rules::{Ruleset, Turn, suggest};
use minoforge_session::{Mod, Rulebook};

use crate::events::{begins, first_words};

/// One game's rules, and what its setup adds to them.
#[derive(Clone, Debug)]
pub(crate) struct Scope {
    rules: Arc<Ruleset>,
    mods: Vec<Mod>,
    first_level: i32,
    full_rows: i32,
}

impl Scope {
    /// `start` is the game before any input.
    pub fn new(rulebook: &Rulebook, start: &Position) -> Self {
        Self {
            rules: rulebook.rules.clone(),
            mods: rulebook.mods.clone(),
            first_level: start.level(),
            full_rows: start.board().full_rows().len() as i32,
        }
    }

    /// How to mend a label, under the key `hud` or `results`, that no mod can show.
    pub fn label_fix(&self, key: &str, label: &str) -> Option<String> {
        let methods: &[_] = if key == "hud" { &["hud", "bar", "timer", "table"] } else { &["result"] };
        let labels = methods.iter().map(|method| self.texts(method)).collect::<Option<Vec<_>>>()?.concat();
        let labels = Some(labels).filter(|labels| !labels.contains(&label) && !is_cut(label))?;
        Some(if labels.is_empty() {
            format!("to expect that no label is shown, write `{key} = []`")
        } else {
            format!("{} (a list in place of the table names every label shown)", suggest(label, labels))
        })
    }

    /// How to mend an event's first words, if they name a piece or a mod that is not there.
    pub fn name_fix(&self, pattern: &str) -> Option<String> {
        match pattern.split_once(' ')? {
            ("spawn" | "hold" | "replace", name) if self.rules.piece_named(name).is_none() => {
                Some(suggest(name, self.rules.pieces().iter().map(|piece| &piece.name)))
            }
            ("print", rest) => {
                let files: Vec<_> = self.mods.iter().map(|one| format!("{}.lua", one.name())).collect();
                let labels: Vec<_> = files.iter().map(|file| format!("{file}:")).collect();
                // A second mod of the same name prints as `NAME.lua (2):`.
                let known = files.iter().any(|file| rest.starts_with(&format!("{file} (")))
                    || labels.iter().any(|label| begins(rest, label) || begins(label, rest));
                (!known).then(|| {
                    let nearest = suggest(&first_words(rest, 1), &labels);
                    format!("the word after `print` is the file of one of the test's mods; {nearest}")
                })
            }
            _ => None,
        }
    }

    /// How to mend `no PATTERN`, if it rules out what these rules are nowhere near.
    pub fn absence_fix(&self, pattern: &str) -> Option<String> {
        self.name_fix(pattern).or_else(|| self.message_fix(pattern)).or_else(|| self.number_fix(pattern))
    }

    fn message_fix(&self, pattern: &str) -> Option<String> {
        let words = pattern.strip_prefix("message ").filter(|words| !is_cut(words))?;
        let texts = self.texts("message").filter(|texts| !texts.iter().any(|text| begins(text, words)))?;
        let openings = texts.iter().map(|text| first_words(text, words.split(' ').count()));
        Some(if texts.is_empty() {
            "no mod of this test has a message; did you mean `no message`?".to_owned()
        } else {
            format!("no mod of this test says that; {}", suggest(words, openings))
        })
    }

    fn number_fix(&self, pattern: &str) -> Option<String> {
        let (kind, number) = pattern.split_once(' ')?;
        let (number, range) = (number.parse::<i64>().ok()?, self.range(kind)?);
        let (low, high) = (i64::from(*range.start()), i64::from(*range.end()));
        let nearest = number.clamp(low - 1, high + 1);
        (nearest != number).then(|| {
            format!("under these rules it runs from {low} to {high}; to state that limit, write `no {kind} {nearest}`")
        })
    }

    /// Bounds on the number of this kind of event, where the rules give any.
    fn range(&self, kind: &str) -> Option<RangeInclusive<i32>> {
        let rules = &*self.rules;
        let hooked = |hook| self.mods.iter().any(|one| one.program.manifest().hooks.contains(hook));
        match kind {
            "kick" if !hooked(Hook::TryTurn) && !self.may_set(&["rotation", "grid"]) => {
                let states = rules.pieces().iter().flat_map(|piece| &piece.states);
                let turns = states.flat_map(|state| Turn::ALL.map(|turn| state.turn(turn))).flatten();
                Some(1..=turns.map(|turn| turn.kicks.len() as i32).max().unwrap_or(1))
            }
            "shift" if !self.may_set(&["grid"]) => Some(1 - rules.grid.width..=rules.grid.width - 1),
            // A mod may set the level, or fill rows, from any hook.
            "level" if self.mods.is_empty() => {
                Some(rules.levels.first.min(self.first_level)..=rules.last_level().max(self.first_level))
            }
            // A field can hold more matches than rows.
            "clear"
                if rules.clears_whole_rows() && !hooked(Hook::Match) && !self.may_set(&["clear", "grid"]) =>
            {
                let only_pieces_fill = self.mods.is_empty()
                    && !rules.grid.collapse.chains()
                    && rules.levels.boards.is_empty()
                    && rules.top_out.lives == 1;
                Some(
                    1..=if only_pieces_fill {
                        rules.most_lines() + self.full_rows
                    } else {
                        rules.grid.rows()
                    },
                )
            }
            _ => None,
        }
    }

    /// Whether a mod may change a setting in one of these sections, with `game:set`.
    fn may_set(&self, sections: &[&str]) -> bool {
        let is_within = |key: &&str| sections.iter().any(|section| key.contains(section));
        self.texts("set").is_none_or(|keys| keys.iter().any(is_within))
    }

    /// Every text that the mods can give to this method of `game`, unless one of them works its own out.
    fn texts(&self, method: &str) -> Option<Vec<&str>> {
        let each = self.mods.iter().map(|one| one.program.first_arguments(method));
        let mut all = each.collect::<Option<Vec<_>>>()?.concat();
        all.sort_unstable();
        all.dedup();
        Some(all)
    }
}

/// Whether the text may be a longer one that was cut short.
fn is_cut(text: &str) -> bool {
    text.ends_with('…')
}
