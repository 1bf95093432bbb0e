//! Saying how two states differ.

use std::fmt;

use minoforge_rules::printable;
use serde::Serialize;
use serde_json::Value;

use crate::Observation;

/// One value that is not as expected.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Mismatch {
    /// The keys that lead to it, such as `piece`, `cells`.
    pub key: Vec<String>,
    /// What it should be.
    pub expected: Value,
    /// What it is.
    pub actual: Value,
}

impl Mismatch {
    /// Every top-level value in which the observations differ.
    pub fn between(expected: &Observation, actual: &Observation) -> Vec<Self> {
        let [expected, actual] = [expected, actual].map(|seen| serde_json::json!(seen));
        // Some keys are left out while they are empty.
        let keys: indexmap::IndexSet<_> = [&expected, &actual]
            .into_iter()
            .filter_map(Value::as_object)
            .flat_map(|all| all.keys())
            .collect();
        keys.into_iter()
            .filter(|&key| actual[key] != expected[key])
            .map(|key| Self {
                key: vec![key.clone()],
                expected: expected[key].clone(),
                actual: actual[key].clone(),
            })
            .collect()
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let key = printable(&self.key.join("."));
        let rows = |board: &Value| {
            serde_json::from_value::<Vec<String>>(board.clone()).ok().filter(|_| key.ends_with("board"))
        };
        match (rows(&self.expected), rows(&self.actual)) {
            (Some(expected), Some(actual)) => {
                write!(f, "{key}:\n{}", side_by_side(["expected", "actual"], [&expected, &actual]).trim_end())
            }
            _ => write!(
                f,
                "{key}: expected {}, got {}",
                printable(&self.expected.to_string()),
                printable(&self.actual.to_string())
            ),
        }
    }
}

/// Two boards, rows top first, with their floors level, and a third that marks where they differ.
pub fn side_by_side(titles: [&str; 2], boards: [&[String]; 2]) -> String {
    let width = boards.iter().copied().flatten().map(|row| row.chars().count()).max().unwrap_or(0);
    let column = titles.iter().map(|title| title.chars().count()).fold(width, usize::max);
    let mut text = format!("    {:column$}   {:column$}   differences\n", titles[0], titles[1]);
    for y in (0..boards[0].len().max(boards[1].len())).rev() {
        let [left, right] =
            boards.map(|board| format!("{:.<width$}", board.iter().rev().nth(y).map_or("", String::as_str)));
        let marks: String =
            left.chars().zip(right.chars()).map(|(a, b)| if a == b { '.' } else { '^' }).collect();
        text += &format!("{y:>3} {:column$}   {:column$}   {marks}\n", printable(&left), printable(&right));
    }
    text
}
