//! The usual tests of `goal.clear`, as formulas and in words.

use minoforge_rules::Ruleset;

use super::counts_matches;
use crate::language::say;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClearTest {
    /// A lock that clears exactly this many lines, or matches.
    AtOnce(i64),
    /// A spin that clears this many lines.
    Spin(i64),
    /// A chain of at least this many steps.
    Chain(i64),
    /// At least this many clears in a row.
    Combo(i64),
    Other(String),
}

impl ClearTest {
    pub fn of(rules: &Ruleset) -> Option<Self> {
        let written = rules.goal.clear.as_ref().and(rules.written("goal.clear"))?;
        Some(Self::read(&written.as_str().map_or_else(|| written.to_string(), str::to_owned)))
    }

    pub fn read(formula: &str) -> Self {
        let bare: String = formula.split_whitespace().collect();
        let after = |start: &str| bare.strip_prefix(start)?.parse::<u16>().ok().map(i64::from);
        // Both facts count from 0, which a lock that clears nothing has too.
        let counted = |start: &str| after(start).filter(|&count| count > 0).map(|count| count + 1);
        (after("spinandn==").map(Self::Spin))
            .or(after("n==").map(Self::AtOnce))
            .or(counted("chain>=").map(Self::Chain))
            .or(counted("combo>=").map(Self::Combo))
            .unwrap_or_else(|| Self::Other(formula.to_owned()))
    }

    pub fn formula(&self) -> String {
        match self {
            Self::AtOnce(lines) => format!("n == {lines}"),
            Self::Spin(lines) => format!("spin and n == {lines}"),
            Self::Chain(steps) => format!("chain >= {}", steps - 1),
            Self::Combo(clears) => format!("combo >= {}", clears - 1),
            Self::Other(formula) => formula.clone(),
        }
    }

    pub fn sentence(&self, rules: &Ruleset) -> String {
        match *self {
            Self::AtOnce(matches) if counts_matches(rules) => say!("goal-matches-at-once", matches),
            Self::AtOnce(lines) => say!("goal-lines-at-once", lines),
            Self::Spin(lines) => say!("goal-spin", lines),
            Self::Chain(steps) => say!("goal-chain", steps),
            Self::Combo(clears) => say!("goal-combo", clears),
            Self::Other(ref test) => match test.trim().strip_suffix(" and b2b").map(Self::read) {
                None | Some(Self::Other(_)) => say!("goal-test", test = test.trim()),
                Some(usual) => say!("goal-back-to-back", goal = usual.sentence(rules)),
            },
        }
    }
}
