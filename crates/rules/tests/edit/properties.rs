//! What holds for any change to any document.

use std::collections::BTreeMap;

use minoforge_rules::edit::{self, Batch};
use minoforge_rules::{Faults, Node, Source};
use proptest::prelude::*;
use proptest::sample::Index;
use toml::{Table, Value};

use crate::documents::{Document, Path, document, joined, key, value};

fn children(value: &Value) -> Vec<(String, &Value)> {
    match value {
        Value::Table(table) => table.iter().map(|(key, value)| (key.clone(), value)).collect(),
        Value::Array(items) => {
            items.iter().enumerate().map(|(index, item)| (index.to_string(), item)).collect()
        }
        _ => Vec::new(),
    }
}

/// The path of every value, this one's first.
fn paths(value: &Value, path: &[String]) -> Vec<Path> {
    let inner = children(value).into_iter().flat_map(|(key, child)| paths(child, &joined(path, key)));
    [path.to_vec()].into_iter().chain(inner).collect()
}

fn at<'a>(value: &'a mut Value, path: &[String]) -> &'a mut Value {
    path.iter().fold(value, |value, key| match value {
        Value::Array(items) => &mut items[key.parse::<usize>().expect("an index")],
        Value::Table(table) => table.entry(key).or_insert(Table::new().into()),
        _ => panic!("{key} is not in {value}"),
    })
}

fn parsed(text: &str) -> Value {
    text.parse::<Table>().unwrap_or_else(|error| panic!("{error}\n{text}")).into()
}

/// Where each value's entry starts and ends, in lines.
fn entry_lines(text: &str) -> BTreeMap<Path, (usize, usize)> {
    let root = Node::parse(&Source::new("", text), &mut Faults::default());
    let line = |at: usize| text[..at].matches('\n').count();
    let lines = |path: Path| {
        let span = &root.at(&path).expect("a value").origin.span;
        (path, (line(span.start), line(span.end)))
    };
    paths(&parsed(text), &[]).into_iter().map(lines).collect()
}

/// The new text holds `wanted` and every comment once. `moved` gives the new path of each value that is still
/// there, whose comments must still be on the line above it or its last line.
fn check(
    old: &Document,
    new: &str,
    wanted: &Value,
    moved: impl Fn(&Path) -> Option<Path>,
) -> Result<(), TestCaseError> {
    prop_assert_eq!(&parsed(new), wanted, "\n{}\nbecame\n{}", old.text, new);
    prop_assert_eq!(old.text.starts_with("#:schema"), new.starts_with("#:schema"));
    let (before, after) = (entry_lines(&old.text), entry_lines(new));
    let line_of = |text: &str, comment: &str| text.lines().position(|line| line.ends_with(comment));
    for (comment, owner) in &old.comments {
        prop_assert_eq!(new.matches(comment).count(), 1, "{} in\n{}\nwhich was\n{}", comment, new, old.text);
        let (was, is) =
            (line_of(&old.text, comment).expect("a line"), line_of(new, comment).expect("a line"));
        let stands_alone =
            |text: &str, line| text.lines().nth(line).is_some_and(|line: &str| line.trim() == comment);
        let kept = owner.as_ref().and_then(|owner| Some((before[owner], *after.get(&moved(owner)?)?)));
        let is_in_place = match kept {
            Some(((start, _), (now, _))) if was < start => is + 1 == now && stands_alone(new, is),
            Some((_, (_, end))) => is == end,
            None => !stands_alone(&old.text, was) || stands_alone(new, is),
        };
        prop_assert!(is_in_place, "{} has moved in\n{}\nwhich was\n{}", comment, new, old.text);
    }
    Ok(())
}

fn outside(changed: &[String]) -> impl Fn(&Path) -> Option<Path> {
    move |path| (!path.starts_with(changed)).then(|| path.clone())
}

/// A list of `[[tables]]` that gains something else is written again as a whole.
fn reach(root: &mut Value, path: &[String]) -> Path {
    let list = path.split_last().map(|(_, list)| list);
    let is_tables = |value: &Value| value.as_array().is_some_and(|items| items.iter().all(Value::is_table));
    list.filter(|list| is_tables(at(root, list))).unwrap_or(path).to_vec()
}

/// Changes a value a little or wholly, at any depth, as the numbers say.
fn disturb(value: &mut Value, steps: &[(Index, u8, String, Value)]) {
    for (index, how, key, new) in steps {
        let path = index.get(&paths(value, &[])).clone();
        match (at(value, &path), how % 5) {
            (Value::Array(items), 0) => items.insert(index.index(items.len() + 1), new.clone()),
            (Value::Array(items), 1) if !items.is_empty() => _ = items.remove(index.index(items.len())),
            (Value::Array(items), 2) => items.reverse(),
            (Value::Array(items), 3) => items.insert(index.index(items.len() + 1), Table::new().into()),
            (Value::Table(table), 0 | 1) => _ = table.insert(key.clone(), new.clone()),
            (Value::Table(table), 2 | 3) => _ = table.remove(key),
            (_, _) if path.is_empty() => {}
            (old, _) => *old = new.clone(),
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn setting_what_is_there_changes_no_byte(old in document(), index: Index) {
        let path = index.get(&paths(&old.root, &[])).clone();
        prop_assert_eq!(edit::set(&old.text, &path, at(&mut old.root.clone(), &path))?, old.text);
    }

    #[test]
    fn setting_a_plain_value_changes_only_its_text(old in document(), index: Index) {
        let (path, mut root) = (index.get(&paths(&old.root, &[])).clone(), old.root.clone());
        if !matches!(at(&mut root, &path), Value::Table(_) | Value::Array(_)) {
            let new = edit::set(&old.text, &path, &987.into())?;
            prop_assert_eq!(new.replace("987", &edit::spell(at(&mut root, &path))), old.text);
        }
    }

    #[test]
    fn any_value_can_become_any_other(old in document(), index: Index, new in value()) {
        let (path, mut wanted) = (index.get(&paths(&old.root, &[])).clone(), old.root.clone());
        let new = if path.is_empty() { Table::from_iter([("a".to_owned(), new)]).into() } else { new };
        let changed = reach(&mut wanted, &path);
        *at(&mut wanted, &path) = new.clone();
        check(&old, &edit::set(&old.text, &path, &new)?, &wanted, outside(&changed))?;
    }

    #[test]
    fn many_changes_can_be_made_at_once(
        old in document(),
        steps in prop::collection::vec((any::<Index>(), any::<u8>(), key(), value()), 1..8),
    ) {
        let mut wanted = old.root.clone();
        disturb(&mut wanted, &steps);
        check(&old, &edit::set(&old.text, &[""; 0], &wanted)?, &wanted, |_| None)?;
    }

    #[test]
    fn a_key_can_be_added_to_any_table(old in document(), index: Index, keys in prop::collection::vec(key(), 0..3), new in value()) {
        let mut wanted = old.root.clone();
        let mut tables = paths(&old.root, &[]);
        tables.retain(|path| at(&mut wanted, path).is_table());
        let path = [joined(index.get::<Path>(&tables), "new"), keys].concat();
        *at(&mut wanted, &path) = new.clone();
        check(&old, &edit::set(&old.text, &path, &new)?, &wanted, outside(&path))?;
    }

    #[test]
    fn comments_follow_their_items(old in document(), index: Index, place: Index, how in 0..3) {
        let mut wanted = old.root.clone();
        let mut lists = paths(&old.root, &[]);
        // Of two equal items, none can say which one went; and a number's comment belongs to its position.
        let is_distinct = |items: &Vec<Value>| items.iter().all(|item| items.iter().filter(|other| *other == item).count() == 1);
        let has_identity = |items: &Vec<Value>| is_distinct(items) && items.iter().any(|item| !item.is_integer() && !item.is_float());
        lists.retain(|path| at(&mut wanted, path).as_array().is_some_and(has_identity));
        if lists.is_empty() {
            return Ok(());
        }
        let list = index.get(&lists);
        let items = at(&mut wanted, list).as_array_mut().expect("a list");
        let mut order: Vec<_> = (0..items.len()).map(Some).collect();
        match how {
            0 => order.insert(place.index(items.len() + 1), None),
            1 => _ = order.remove(place.index(items.len())),
            _ => order.rotate_left(place.index(items.len())),
        }
        let added = Value::Table(Table::from_iter([("new".to_owned(), 1.into())]));
        *items = order.iter().map(|was| was.map_or(&added, |was| &items[was]).clone()).collect();
        let new = edit::set(&old.text, list, at(&mut wanted, list))?;
        check(&old, &new, &wanted, |path| match path.strip_prefix(&list[..]) {
            Some([was, rest @ ..]) => {
                let now = order.iter().position(|&index| index == was.parse().ok())?;
                Some([&joined(list, now), rest].concat())
            }
            _ => Some(path.clone()),
        })?;
    }

    #[test]
    fn any_key_can_be_removed(old in document(), index: Index) {
        let (mut path, mut wanted) = (index.get(&paths(&old.root, &[])).clone(), old.root.clone());
        let new = edit::remove(&old.text, &path)?;
        let mut changed = vec!["nothing".to_owned()];
        while let Some(key) = path.pop() {
            let in_table = path.split_last().is_some_and(|(_, outer)| at(&mut wanted, outer).is_table());
            match at(&mut wanted, &path) {
                Value::Table(table) if table.len() == 1 && in_table => continue,
                Value::Table(table) => (_, changed) = (table.remove(&key), joined(&path, key)),
                list => (_, changed) = (list.as_array_mut().expect("a list").remove(key.parse()?), path),
            }
            break;
        }
        check(&old, &new, &wanted, outside(&changed))?;
    }

    #[test]
    fn a_batch_makes_every_change_that_it_accepts(old in document(), changes in prop::collection::vec((any::<Index>(), value()), 1..6)) {
        let (all, mut wanted) = (paths(&old.root, &[]), old.root.clone());
        let (mut batch, mut changed) = (Batch::new(&old.text)?, Vec::<Path>::new());
        for (index, new) in changes {
            let path = index.get(&all);
            let reach = reach(&mut old.root.clone(), path);
            if batch.set(path, &new).is_ok() {
                *at(&mut wanted, path) = new;
                changed.push(reach);
            } else {
                prop_assert!(path.is_empty() || changed.iter().any(|other| other.starts_with(&reach) || reach.starts_with(other)));
            }
        }
        check(&old, &batch.finish(), &wanted, |path| changed.iter().all(|other| !path.starts_with(other)).then(|| path.clone()))?;
    }
}
