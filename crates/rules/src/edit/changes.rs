//! From changed values to a plan of the fewest changes in the text.

use std::collections::BTreeSet;

use toml::{Table, Value};

use super::align::align;
use super::outline::{Entry, Form, PlaceId};
use super::plan::{Fate, Plan, Section};
use super::spell;
use crate::dotted;

/// A value of the old text.
#[derive(Clone, Copy)]
pub(super) struct Old<'a> {
    pub place: PlaceId,
    pub value: &'a Value,
    /// The place that holds it; the root holds itself.
    pub parent: PlaceId,
}

impl Plan {
    pub(super) fn child<'a>(&self, old: Old<'a>, key: &str) -> Option<Old<'a>> {
        let (index, _, &place) = self.outline.places[old.place].children.get_full(key)?;
        Some(Old { place, value: old.value.get(key).or(old.value.get(index))?, parent: old.place })
    }

    pub(super) fn form(&self, place: PlaceId) -> &Form {
        &self.outline.places[place].form
    }

    pub(super) fn change(&mut self, old: Old<'_>, new: &Value) {
        match (old.value, new, self.form(old.place)) {
            _ if old.value == new => {}
            // Such a table is only there through its keys.
            (_, Value::Table(table), Form::Dotted { .. } | Form::Implied) if table.is_empty() => {
                self.replace(old, spell(new));
            }
            (Value::Table(was), Value::Table(table), _) => {
                for key in was.keys() {
                    match (self.child(old, key), table.get(key)) {
                        (Some(child), Some(new)) => self.change(child, new),
                        (Some(child), None) => self.dismiss(child.place, Fate::Removed),
                        (None, _) => {}
                    }
                }
                for (key, value) in table.iter().filter(|(key, _)| !was.contains_key(*key)) {
                    match self.step_before(old, table, key) {
                        Some(entry) => self.entry(entry).after.push(pair(&[key], &spell(value))),
                        None => self.add(old.place, &[key], &spell(value)),
                    }
                }
            }
            (Value::Array(was), Value::Array(items), form) => {
                let kept = |index: Option<usize>| Some((index?, self.child(old, &index?.to_string())?));
                let aligned: Vec<_> = align(was, items).into_iter().map(kept).zip(items).collect();
                let group = if let Form::Group(group) = form { Some(*group) } else { None };
                let kept: BTreeSet<_> =
                    aligned.iter().filter_map(|(kept, _)| Some(kept.as_ref()?.0)).collect();
                for index in (0..was.len()).filter(|index| !kept.contains(index)) {
                    self.dismiss(self.outline.places[old.place].children[index], Fate::Removed);
                }
                match group {
                    Some(group) => self.change_list(group, &aligned),
                    None if !items.is_empty() && items.iter().all(Value::is_table) => {
                        self.change_repeated(old, &aligned)
                    }
                    None => self.gather_repeated(old, &aligned),
                }
            }
            _ => self.replace(old, spell(new)),
        }
    }

    /// In a table of numbered steps, the entry that stays and that a new step should follow.
    fn step_before(&self, old: Old<'_>, new: &Table, key: &str) -> Option<Entry> {
        let (number, place) = (key.parse::<u32>().ok()?, &self.outline.places[old.place]);
        let kept = place.children.iter().filter(|(key, _)| new.contains_key(*key));
        let steps = kept.filter_map(|(key, &step)| Some((key.parse::<u32>().ok()?, step)));
        let before = &self.outline.places[steps.filter(|step| step.0 < number).max()?.1];
        let is_plain =
            matches!((&place.form, &before.form), (Form::Section { .. } | Form::Group(_), Form::Plain(_)));
        before.entries.first().copied().filter(|_| is_plain)
    }

    fn change_list(&mut self, group: usize, items: &[Aligned<'_>]) {
        let mut order = Vec::new();
        for &(kept, new) in items {
            match (kept, order.last()) {
                (Some((index, old)), _) => {
                    order.push(index);
                    self.change(old, new);
                }
                (None, Some(&index)) => self.entry(Entry::Member { group, index }).after.push(spell(new)),
                (None, None) => self.groups.entry(group).or_default().front.push(spell(new)),
            }
        }
        if !order.is_sorted() {
            self.groups.entry(group).or_default().order = Some(order);
        }
    }

    /// Changes a list of `[[tables]]` into another.
    fn change_repeated(&mut self, list: Old<'_>, items: &[Aligned<'_>]) {
        let heading = format!("[[{}]]", dotted(&self.outline.places[list.place].heading));
        let first = self.first_line(list.place);
        let (mut waiting, mut lines) = (Vec::new(), Vec::new());
        for &(kept, new) in items {
            let Some((_, old)) = kept else {
                let pairs =
                    new.as_table().into_iter().flatten().map(|(key, value)| pair(&[key], &spell(value)));
                waiting.push([heading.clone()].into_iter().chain(pairs).collect());
                continue;
            };
            self.change(old, new);
            let mut own: Vec<_> = self.outline.lines_of(old.place).collect();
            own.sort_by_key(|&line| self.lines[line].rank);
            self.lines[own[0]].sections_before.append(&mut waiting);
            lines.append(&mut own);
        }
        match lines.last() {
            Some(&last) => self.lines[last].sections_after.append(&mut waiting),
            None => self.lines[first].sections_before.append(&mut waiting),
        }
        if !lines.is_sorted_by_key(|&line| self.lines[line].rank) {
            for (order, line) in lines.into_iter().enumerate() {
                self.lines[line].rank = (first, order + 1);
            }
        }
    }

    /// Changes `[[tables]]` into a list in brackets, with each item's comments above it.
    fn gather_repeated(&mut self, list: Old<'_>, items: &[Aligned<'_>]) {
        let mut lines = vec!["[".to_owned()];
        for &(kept, new) in items {
            if let Some((_, old)) = kept {
                let comments =
                    self.outline.lines_of(old.place).flat_map(|line| self.comments(self.block(line)));
                lines.extend(comments.map(|comment| format!("  {comment}")));
                self.dismiss(old.place, Fate::Moved);
            }
            lines.push(format!("  {},", spell(new)));
        }
        lines.push("]".to_owned());
        self.add_again(list, &lines.join(if items.is_empty() { "" } else { self.newline }));
    }

    pub(super) fn replace(&mut self, old: Old<'_>, spelling: String) {
        let place = &self.outline.places[old.place];
        match &place.form {
            Form::Plain(span) => self.splice(span.clone(), spelling),
            Form::Group(group) => {
                let (span, entry) = (self.outline.groups[*group].span.clone(), place.entries[0]);
                let notes: Vec<_> = self.comments(span.clone()).map(str::to_owned).collect();
                if !notes.is_empty() {
                    self.entry(entry).notes = notes;
                }
                self.splice(span, spelling);
            }
            _ => {
                self.dismiss(old.place, Fate::Removed);
                self.add_again(old, &spelling);
            }
        }
    }

    pub(super) fn dismiss(&mut self, place: PlaceId, fate: Fate) {
        for entry in self.outline.places[place].entries.clone() {
            self.entry(entry).fate = fate;
        }
    }

    /// Writes a value that had headings or dotted keys under one key of its table.
    fn add_again(&mut self, old: Old<'_>, spelling: &str) {
        if let Some(key) = self.outline.places[old.place].heading.last().cloned() {
            self.add(old.parent, &[key], spelling);
        }
    }

    pub(super) fn add(&mut self, table: PlaceId, keys: &[impl AsRef<str>], spelling: &str) {
        let new = pair(keys, spelling);
        match self.form(table).clone() {
            Form::Section { last: Some(last) } => self.entry(last).after.push(new),
            Form::Section { last: None } => self.first_keys.push(new),
            Form::Dotted { keys, last } => self.entry(last).after.push(format!("{}.{new}", dotted(&keys))),
            Form::Group(group) => match self.outline.groups[group].members.len().checked_sub(1) {
                Some(index) => self.entry(Entry::Member { group, index }).after.push(new),
                None => self.groups.entry(group).or_default().front.push(new),
            },
            _ => {
                let heading = format!("[{}]", dotted(&self.outline.places[table].heading));
                let first = self.first_line(table);
                let sections = &mut self.lines[first].sections_before;
                match sections.iter_mut().find(|section| section[0] == heading) {
                    Some(section) => section.push(new),
                    None => sections.push(vec![heading, new]),
                }
            }
        }
    }

    /// Adds a heading after all that a table holds.
    pub(super) fn add_section(&mut self, table: PlaceId, section: Section) {
        let next = self.outline.lines_of(table).next_back().map_or(0, |last| last + 1);
        self.lines[next].sections_before.push(section);
    }

    fn first_line(&self, place: PlaceId) -> usize {
        self.outline.lines_of(place).next().unwrap_or(0)
    }
}

/// An item of a changed list: the old one that it was, if any, with its index; and its new value.
type Aligned<'a> = (Option<(usize, Old<'a>)>, &'a Value);

pub(super) fn pair(keys: &[impl AsRef<str>], spelling: &str) -> String {
    format!("{} = {spelling}", dotted(keys))
}
