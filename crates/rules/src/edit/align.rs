//! Telling which item of a changed list is which, so that each keeps its comments.

use std::collections::{BTreeSet, HashMap};

use toml::Value;

/// How many items are tried when looking for the one that an item has become.
const NEARBY: usize = 16;
/// The likeness, from 0 to 1, below which two texts are not one item.
const ALIKE: f64 = 0.3;

/// For each new item, the old one that it is or stands in for.
pub(super) fn align(old: &[Value], new: &[Value]) -> Vec<Option<usize>> {
    // In a list of numbers, such as the pay for 1, 2, 3 and 4 lines, it is the position that has the meaning.
    if old.len() == new.len() && old.iter().all(is_number) {
        return (0..old.len()).map(Some).collect();
    }
    let head = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    let ends = old[head..].iter().rev().zip(new[head..].iter().rev());
    let tail = ends.take_while(|(old, new)| old == new).count();
    let middle = align_middle(&old[head..old.len() - tail], &new[head..new.len() - tail]);
    let middle = middle.into_iter().map(|index| Some(head + index?));
    (0..head).map(Some).chain(middle).chain((old.len() - tail..old.len()).map(Some)).collect()
}

fn align_middle(old: &[Value], new: &[Value]) -> Vec<Option<usize>> {
    let mut equals: HashMap<String, BTreeSet<usize>> = HashMap::new();
    for (index, item) in old.iter().enumerate() {
        equals.entry(fingerprint(item)).or_default().insert(index);
    }
    let (mut is_free, mut latest) = (vec![true; old.len()], 0);
    let equal = |item| {
        let candidates = equals.get_mut(&fingerprint(item))?;
        latest = *candidates.range(latest..).next().or(candidates.first())?;
        is_free[latest] = false;
        candidates.take(&latest)
    };
    let mut aligned: Vec<_> = new.iter().map(equal).collect();

    // What is left between two equal items has been changed, added or removed.
    let mut start = 0;
    while start < new.len() {
        let end = start + aligned[start..].iter().take_while(|index| index.is_none()).count();
        let from = start.checked_sub(1).and_then(|before| aligned[before]).map_or(0, |index| index + 1);
        let to = from + is_free[from..].iter().take_while(|&&free| free).count();
        let (olds, news) = (&old[from..to], &new[start..end]);
        if olds.len() >= news.len() {
            for (new_index, old_index) in pair_up(news, olds) {
                aligned[start + new_index] = Some(from + old_index);
            }
        } else {
            for (old_index, new_index) in pair_up(olds, news) {
                aligned[start + new_index] = Some(from + old_index);
            }
        }
        start = end + 1;
    }
    aligned
}

/// Pairs each of the few with the likest of the many, keeping both in order.
fn pair_up(few: &[Value], many: &[Value]) -> Vec<(usize, usize)> {
    let (mut pairs, mut next) = (Vec::new(), 0);
    for (index, item) in few.iter().enumerate() {
        let candidates = (next..=many.len() - (few.len() - index)).take(NEARBY);
        let likest = candidates
            .map(|other| (other, likeness(item, &many[other])))
            .reduce(|best, other| if other.1 > best.1 { other } else { best });
        if let Some((other, _)) = likest.filter(|likest| likest.1 >= ALIKE || few.len() == many.len()) {
            pairs.push((index, other));
            next = other + 1;
        }
    }
    pairs
}

fn likeness(one: &Value, other: &Value) -> f64 {
    match (one, other) {
        (Value::String(one), Value::String(other)) => strsim::sorensen_dice(one, other),
        _ if is_number(one) && is_number(other) => 1.0,
        _ => ALIKE + strsim::sorensen_dice(&fingerprint(one), &fingerprint(other)),
    }
}

fn is_number(value: &Value) -> bool {
    value.is_integer() || value.is_float()
}

/// The same for equal values, whatever the order of their keys.
fn fingerprint(value: &Value) -> String {
    match value {
        Value::Array(items) => format!("[{}]", items.iter().map(fingerprint).collect::<Vec<_>>().join(",")),
        Value::Table(table) => {
            let mut pairs: Vec<_> =
                table.iter().map(|(key, value)| format!("{key:?}={}", fingerprint(value))).collect();
            pairs.sort();
            format!("{{{}}}", pairs.join(","))
        }
        plain => super::spell(plain),
    }
}
