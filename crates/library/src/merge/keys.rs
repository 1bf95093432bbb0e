//! Merging TOML by key. The values decide what the result says, and a merge of lines how it is written.

use minoforge_rules::{dotted, edit};
use toml::{Table, Value};

use super::{Clash, ClashPlace, Clashes, Merged, Versions, Whose, changed, comments, lines};

/// Each new key that is written under its heading costs a parse. Any more go in braces.
const KEYS_UNDER_HEADINGS: usize = 200;

/// None if a text is not TOML, or a new order of its keys would be lost.
pub(super) fn merge(versions: Versions<'_>, picks: &[Whose]) -> Option<Merged> {
    let parse = |text: &str| text.parse::<Table>().ok();
    let (was, mine, theirs) = (parse(versions.was)?, parse(versions.mine)?, parse(versions.theirs)?);
    let mut clashes = Clashes { met: Vec::new(), picks };
    let wanted = tables([&was, &mine, &theirs], &[], &mut clashes);
    let is_right = |text: &String| {
        parse(text).is_some_and(|made| {
            made == wanted && [&mine, &theirs].iter().all(|side| keeps_order(&was, side, &made))
        })
    };

    let as_written = lines::merge(versions, &[]);
    let text = if as_written.clashes.is_empty() && is_right(&as_written.text) {
        as_written.text
    } else {
        // Once all three say the same, they differ only in comments and layout.
        let [was, mine, theirs] =
            [versions.was, versions.mine, versions.theirs].map(|text| saying(text, &wanted));
        let (was, mine, theirs) = (was?, mine?, theirs?);
        let agreed = Versions { was: &was, mine: &mine, theirs: &theirs };
        let all_theirs = vec![Whose::Theirs; lines::merge(agreed, &[]).clashes.len()];
        let text = [lines::merge(agreed, &all_theirs).text, theirs, mine].into_iter().find(is_right)?;
        comments::restore(text, versions)
    };
    Some(Merged { text, clashes: clashes.met })
}

fn tables([was, mine, theirs]: [&Table; 3], path: &[&str], clashes: &mut Clashes<'_>) -> Table {
    let keys = theirs.keys().chain(mine.keys().filter(|key| !theirs.contains_key(*key)));
    let merged = |key: &String| {
        let path = [path, &[key.as_str()]].concat();
        Some((key.clone(), values([was, mine, theirs].map(|table| table.get(key)), &path, clashes)?))
    };
    keys.filter_map(merged).collect()
}

fn values(versions: [Option<&Value>; 3], path: &[&str], clashes: &mut Clashes<'_>) -> Option<Value> {
    let [was, mine, theirs] = versions;
    if let Some(value) = changed(was, mine, theirs) {
        return value.cloned();
    }
    // A section is gone when its last key is. Deeper down, it is a whole piece or stage that has been removed.
    let (empty, is_section) = (Table::new(), path.len() == 1);
    let [old, own, other] = versions.map(|value| value.map_or(Some(&empty), Value::as_table));
    if let (Some(own), Some(other)) = (own, other)
        && (is_section || (mine.is_some() && theirs.is_some()))
    {
        let table = tables([old.unwrap_or(&empty), own, other], path, clashes);
        return (!is_section || !table.is_empty()).then(|| table.into());
    }
    let [old, own, other] = versions.map(|value| value.map(edit::spell).unwrap_or_default());
    let clash = Clash { place: ClashPlace::Key(dotted(path)), was: old, mine: own, theirs: other };
    clashes.settle(clash, mine, theirs).cloned()
}

/// The text, changed as little as it takes to say this.
fn saying(text: &str, wanted: &Table) -> Option<String> {
    let (mut text, mut new) = (text.to_owned(), Vec::new());
    new_keys(&text.parse().ok()?, wanted, &[], &mut new);
    for (path, value) in new.into_iter().take(KEYS_UNDER_HEADINGS) {
        text = edit::set(&text, &path, value).ok()?;
    }
    edit::set(&text, &[""; 0], &wanted.clone().into()).ok()
}

fn new_keys<'a>(old: &Table, new: &'a Table, path: &[&'a str], found: &mut Vec<(Vec<&'a str>, &'a Value)>) {
    for (key, value) in new {
        let path = [path, &[key.as_str()]].concat();
        match (old.get(key), value) {
            (Some(Value::Table(old)), Value::Table(inner)) => new_keys(old, inner, &path, found),
            (None, Value::Table(inner)) if !inner.is_empty() => new_keys(&Table::new(), inner, &path, found),
            (None, _) => found.push((path, value)),
            (Some(_), _) => {}
        }
    }
}

/// Whether keys that one side has put in a new order are in that order. It matters for stages, pieces and choices.
fn keeps_order(was: &Table, side: &Table, made: &Table) -> bool {
    let is_in_all = |key: &&String| [was, side, made].iter().all(|table| table.contains_key(*key));
    let [old, own, new] = [was, side, made].map(|table| table.keys().filter(is_in_all).collect::<Vec<_>>());
    (own == old || own == new)
        && old.into_iter().all(|key| match [was, side, made].map(|table| table[key].as_table()) {
            [Some(was), Some(side), Some(made)] => keeps_order(was, side, made),
            _ => true,
        })
}
