//! Rewriting expectations to match what happens now.

use minoforge_rules::{Fault, Node, edit};
use serde_json::Value;

use super::claim::Claim;
use super::tally::Tally;
use super::write::to_toml;
use crate::events::{begins, first_words};
use crate::scope::Scope;

/// What `--bless` writes in place of a failing expectation.
#[derive(Clone, Debug, PartialEq)]
pub struct Rewrite {
    /// The keys that lead to it in its file.
    pub(super) path: Vec<String>,
    pub(super) change: Change,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Change {
    Value(toml::Value),
    /// TOML text.
    Spelling(String),
}

/// A test file's text with these rewrites made, and nothing else changed.
///
/// # Errors
///
/// If the text is not TOML, or the path does not fit it.
pub fn bless<'a>(text: &str, rewrites: impl IntoIterator<Item = &'a Rewrite>) -> Result<String, Fault> {
    let mut batch = edit::Batch::new(text)?;
    for Rewrite { path, change } in rewrites {
        match change {
            Change::Value(value) => batch.set(path, value)?,
            Change::Spelling(spelling) => batch.set_text(path, spelling)?,
        }
    }
    Ok(batch.finish())
}

/// The actual value in the form that its author chose for the old one.
pub(super) fn value(key: &[String], old: &Node, actual: &Value) -> Option<Change> {
    let joined = |between: &str| {
        actual.as_array().into_iter().flatten().filter_map(Value::as_str).collect::<Vec<_>>().join(between)
    };
    let number = actual
        .as_str()
        .and_then(|text| text.parse::<serde_json::Number>().ok().filter(|read| read.to_string() == text));
    Some(Change::Value(match (key[0].as_str(), old.text(), number) {
        // The label may be misspelt, and `false` under a misspelt label could never fail again.
        ("hud" | "results", ..) if actual.is_null() => return None,
        ("board", Some(old), _) if old.contains('\n') && !joined("").contains('\'') => {
            return Some(Change::Spelling(format!("'''\n{}\n'''", joined("\n"))));
        }
        ("board", Some(_), _) => joined("/").into(),
        ("queue", Some(_), _) => joined(" ").into(),
        (_, _, Some(number)) if old.number().is_some() => to_toml(&number.into()),
        _ => to_toml(actual),
    }))
}

/// A list as long as the old one, in which each true entry stands and each false one says what happened instead.
pub(super) fn events(old: &Node, tally: &Tally<'_>, scope: &Scope) -> Option<Change> {
    let (claims, actual) = (tally.claims, tally.all()?);
    let mut places = in_order(claims, actual);
    let mut entries: Vec<String> = old.items().iter().filter_map(Node::text).map(str::to_owned).collect();
    let happened = |pattern: &str| actual.iter().any(|event| begins(event, pattern));
    // An event that is only out of order keeps its words, so those are placed before any is reworded.
    for (index, claim) in claims.iter().enumerate().filter(|(_, claim)| claim.happens) {
        places[index] = places[index].or_else(|| free_place(&places, index, actual, &claim.pattern));
    }
    for (index, claim) in claims.iter().enumerate() {
        if places[index].is_some() || (!claim.happens && !happened(&claim.pattern)) {
            continue;
        }
        places[index] =
            free_place(&places, index, actual, if claim.happens { claim.kind() } else { &claim.pattern });
        entries[index] = match places[index] {
            Some(place) if claim.happens && !claim.is_free_text() => {
                first_words(&actual[place], claim.pattern.split(' ').count())
            }
            Some(place) => actual[place].clone(),
            None if claim.happens && !happened(claim.kind()) => format!("no {}", claim.kind()),
            None if claim.happens
                && !happened(&claim.pattern)
                && scope.absence_fix(&claim.pattern).is_none() =>
            {
                format!("no {}", claim.pattern)
            }
            // It happened fewer times than it is listed, or never could, and no entry can say that.
            None => return None,
        };
    }
    let mut placed: Vec<_> =
        places.iter().zip(&entries).filter_map(|(place, entry)| Some(((*place)?, entry.clone()))).collect();
    placed.sort();
    for (index, (_, entry)) in (0..places.len()).filter(|&index| places[index].is_some()).zip(placed) {
        entries[index] = entry;
    }
    Some(Change::Value(if old.text().is_some() { entries.remove(0).into() } else { entries.into() }))
}

/// Where each claimed event happened, as far as they did so in order.
fn in_order(claims: &[Claim], actual: &[String]) -> Vec<Option<usize>> {
    let mut next = 0;
    let mut place = |claim: &Claim| {
        let place =
            (next..actual.len()).find(|&place| claim.happens && begins(&actual[place], &claim.pattern))?;
        next = place + 1;
        Some(place)
    };
    claims.iter().map(&mut place).collect()
}

/// A matching event that no entry has, after those of the entries before `index` if possible.
fn free_place(places: &[Option<usize>], index: usize, actual: &[String], pattern: &str) -> Option<usize> {
    let from = places[..index].iter().flatten().max().map_or(0, |place| place + 1);
    (from..actual.len())
        .chain(0..from)
        .find(|&place| begins(&actual[place], pattern) && !places.contains(&Some(place)))
}
