//! An edit of a TOML text changes what it should and nothing else. After a form feed, a second text may give the new
//! values.

#[allow(dead_code)]
#[path = "../../../crates/library/src/merge/mod.rs"]
mod merge;
#[allow(dead_code)]
#[path = "../../../crates/library/src/document/sections.rs"]
mod sections;

use fastrand::Rng;
use minoforge_rules::{Fault, edit};
use toml::{Table, Value};
use toml_parser::lexer::TokenKind;

use self::merge::{Versions, Whose};
use self::sections::Sections;
use crate::checks::{accepted, luck};

type Path = Vec<String>;

pub fn run(input: &[u8]) {
    let whole = String::from_utf8_lossy(input);
    let (text, other) = whole.split_once('\u{c}').unwrap_or((&whole, &whole));
    let mut luck = luck(&whole);
    let (Some(old), Some(donor)) = (parsed(text), parsed(other)) else {
        return merge(Versions { was: text, mine: other, theirs: &whole }, &mut luck);
    };
    let (places, gifts) = (all_in(&old), all_in(&donor));
    let (Some((path, _)), Some((to, value))) = (luck.choice(&places[1..]), luck.choice(&gifts[1..])) else {
        return;
    };

    let mine = set(text, &old, path, value, edit::set(text, path, value));
    set(text, &old, &[], &donor, edit::set(text, &[""; 0], &donor));
    let longer = [&path[..luck.usize(..=path.len())], &to[luck.usize(..to.len())..]].concat();
    let made = match value {
        Value::Table(table) if luck.bool() => edit::set_section(text, &longer, table),
        _ if luck.bool() => edit::set_dotted(text, &longer, value),
        _ => edit::set(text, &longer, value),
    };
    let theirs = set(text, &old, &longer, value, made);
    set(text, &old, path, value, edit::set_text(text, path, &edit::spell(value)));

    let less = edit::remove(text, path).unwrap();
    let new = checked(text, &less);
    assert!(all_in(&new).len() < places.len(), "{path:?} is still in:\n{less}");
    for moved in [edit::rename(text, path, &to[to.len() - 1]), edit::relocate(text, path, &longer)] {
        accepted(moved).inspect(|moved| _ = checked(text, moved));
    }

    let (mine, theirs) = (mine.as_deref().unwrap_or(other), theirs.as_deref().unwrap_or(&less));
    merge(Versions { was: text, mine, theirs }, &mut luck);
    stages(text, &old, &mut luck);
}

/// None if it is not TOML, or has a NaN and so cannot be compared.
fn parsed(text: &str) -> Option<Value> {
    let root = Value::from(text.parse::<Table>().ok()?);
    let has_nan = all_in(&root).iter().any(|(_, value)| value.as_float().is_some_and(f64::is_nan));
    (!has_nan).then_some(root)
}

/// Every value and its path, the root first.
fn all_in(root: &Value) -> Vec<(Path, &Value)> {
    let (mut all, mut next) = (vec![(Path::new(), root)], 0);
    while let Some((path, value)) = all.get(next).cloned() {
        let entries = value.as_table().into_iter().flatten().map(|(key, value)| (key.clone(), value));
        let items =
            value.as_array().into_iter().flatten().enumerate().map(|(at, item)| (at.to_string(), item));
        all.extend(entries.chain(items).map(|(key, value)| ([&path[..], &[key]].concat(), value)));
        next += 1;
    }
    all
}

/// What an edited text says. It must be TOML, and have every comment that it had.
#[track_caller]
fn checked(old: &str, new: &str) -> Value {
    let table: Table = match new.parse() {
        Ok(table) => table,
        Err(error) => panic!("{error}\nin:\n{new}"),
    };
    for token in toml_parser::Source::new(old).lex().filter(|token| token.kind() == TokenKind::Comment) {
        let comment = old[token.span().start()..token.span().end()].trim_end();
        assert!(new.contains(comment), "{comment:?} is lost from:\n{new}");
    }
    table.into()
}

/// Holds an edit against the same change to plain values.
#[track_caller]
fn set(
    text: &str,
    old: &Value,
    path: &[String],
    value: &Value,
    made: Result<String, Fault>,
) -> Option<String> {
    let (made, mut wanted) = (accepted(made)?, old.clone());
    let place = path.iter().fold(&mut wanted, |outer, key| match (outer, key.parse::<usize>()) {
        (Value::Array(items), Ok(index)) => &mut items[index],
        (outer, _) => {
            if !outer.is_table() {
                *outer = Table::new().into();
            }
            outer.as_table_mut().unwrap().entry(key).or_insert(Table::new().into())
        }
    });
    *place = value.clone();
    assert!(checked(text, &made) == wanted, "{path:?} is not set to {value} in:\n{made}");
    Some(made)
}

fn merge(versions: Versions<'_>, luck: &mut Rng) {
    let picks: Vec<_> = (0..luck.u8(..3)).flat_map(|_| luck.choice([Whose::Mine, Whose::Theirs])).collect();
    accepted(versions.merge(true, &picks));
    let alone = Versions { theirs: versions.was, ..versions }.merge(true, &[]).unwrap();
    assert!(alone.clashes.is_empty(), "one side's changes clash with none");
    assert!(parsed(&alone.text) == parsed(versions.mine), "one side's changes became:\n{}", alone.text);
}

/// Cutting a text into stages, and moving them, changes no value.
fn stages(text: &str, old: &Value, luck: &mut Rng) {
    let names: Vec<_> =
        old.get("stages").and_then(Value::as_table).into_iter().flat_map(Table::keys).collect();
    let (Some(one), Some(other)) = (luck.choice(&names), luck.choice(&names)) else { return };
    let Some(mut sections) = accepted(Sections::of(text)) else { return };
    sections.swap(one, other);
    sections.rename(one, "\u{c}");
    sections.rename("\u{c}", one);
    if let Some(made) = accepted(sections.finish()) {
        assert!(checked(text, &made) == *old, "the stages became:\n{made}");
    }
}
