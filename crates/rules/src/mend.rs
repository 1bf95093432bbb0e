//! Fixes that a program can make: from a fault to the text without it.

use std::ops::Range;

use crate::{Fault, Faults, Node, Origin, edit};

/// What would mend a fault, at the place where it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mend {
    /// A word is misspelt.
    Word {
        /// What was written.
        wrong: String,
        /// The nearest word that is known.
        right: String,
    },
    /// A key is misspelt, or is in the wrong table.
    Key {
        /// What was written.
        wrong: String,
        /// The nearest key that its table has.
        nearest: Option<String>,
        /// The sections that have this very key; `None` is the top level.
        homes: Vec<Option<&'static str>>,
        /// How many keys lead to it from the top of its ruleset, choice or stage.
        depth: usize,
    },
    /// The value should be one of these, as TOML.
    Value(Vec<String>),
    /// Its table needs this key too, with this word.
    Beside(&'static str, &'static str),
    /// The line's value lacks its quotes.
    Quotes,
}

/// What a repair does, for a button to say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// It writes these words.
    Write(String),
    /// It moves the key to this section, or to the top level.
    Move(Option<&'static str>),
}

/// One way to mend a fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repair {
    /// What it does.
    pub remedy: Remedy,
    /// The whole of the faulty text, mended.
    pub text: String,
}

impl Fault {
    /// The ways to mend the text that it is in, if any are known.
    ///
    /// ```
    /// let faults = minoforge_rules::Ruleset::from_toml("grid.widht = 12 # wide").unwrap_err();
    /// assert_eq!(faults.0[0].repairs()[0].text, "grid.width = 12 # wide");
    /// ```
    pub fn repairs(&self) -> Vec<Repair> {
        let (Some(mend), Some(origin)) = (self.mend.as_deref(), &self.origin) else { return Vec::new() };
        let text = &origin.source.text;
        let write = |words: &str, text| Repair { remedy: Remedy::Write(words.to_owned()), text };
        match mend {
            Mend::Word { wrong, right } => {
                respelt(origin, wrong, right).map(|text| write(right, text)).into_iter().collect()
            }
            Mend::Value(values) => {
                // A number option's value is said to be written at its `sets`, which must not become that value.
                let is_own = path_of(origin)
                    .and_then(|mut path| path.pop())
                    .is_none_or(|key| self.setting.contains(&key));
                let written = values.iter().filter(|_| is_own && !origin.text().is_empty());
                written.map(|value| write(value, spliced(text, origin.span.clone(), value))).collect()
            }
            Mend::Quotes => quoted(origin).map(|(value, text)| write(&value, text)).into_iter().collect(),
            Mend::Beside(key, word) => {
                let set = |path: Vec<String>| {
                    let path = [&path[..path.len() - 1], &[(*key).to_owned()]].concat();
                    edit::set(text, &path, &(*word).into()).ok()
                };
                let words = format!("{key} = \"{word}\"");
                path_of(origin).and_then(set).map(|text| write(&words, text)).into_iter().collect()
            }
            Mend::Key { wrong, nearest, homes, depth } => {
                let Some(path) =
                    path_of(origin).filter(|path| path.len() >= *depth && path.last() == Some(wrong))
                else {
                    // It is named in a text, as by an option's `sets`.
                    return nearest
                        .iter()
                        .filter_map(|key| Some(write(key, respelt(origin, wrong, key)?)))
                        .collect();
                };
                let renamed =
                    nearest.iter().filter_map(|key| Some(write(key, edit::rename(text, &path, key).ok()?)));
                let moved = homes.iter().filter_map(|&home| {
                    let mut to = path[..path.len() - depth].to_vec();
                    to.extend(home.map(str::to_owned).into_iter().chain(path.last().cloned()));
                    Some(Repair { remedy: Remedy::Move(home), text: edit::relocate(text, &path, &to).ok()? })
                });
                renamed.chain(moved).collect()
            }
        }
    }
}

fn spliced(text: &str, span: Range<usize>, new: &str) -> String {
    [&text[..span.start], new, &text[span.end..]].concat()
}

/// The text with the word replaced wherever the place has the whole of it, in any case.
fn respelt(origin: &Origin, wrong: &str, right: &str) -> Option<String> {
    let (written, wrong) = (origin.text().to_ascii_lowercase(), wrong.to_ascii_lowercase());
    // A digit may come before a name, as in `10n`.
    let joins = |letter: char| letter.is_alphabetic() || letter == '_';
    let is_whole = |&at: &usize| {
        !written[..at].ends_with(joins)
            && !written[at + wrong.len()..].starts_with(|letter: char| joins(letter) || letter.is_numeric())
    };
    let places = written.rmatch_indices(&wrong).map(|found| found.0).filter(is_whole);
    let mut text = origin.source.text.clone();
    for start in places.map(|at| origin.span.start + at) {
        text.replace_range(start..start + wrong.len(), right);
    }
    (!wrong.is_empty() && text != origin.source.text && text.parse::<toml::Table>().is_ok()).then_some(text)
}

/// The line's value in quotes and the text with that, if the line is TOML only so.
fn quoted(origin: &Origin) -> Option<(String, String)> {
    let line = Origin::of_line(&origin.source, origin.line());
    let (key, rest) = line.text().split_once('=')?;
    let value = rest.split(" #").next()?.trim();
    let spelling = edit::spell(&value.into());
    let is_toml = |line: &str| line.parse::<toml::Table>().is_ok();
    let is_bare = !value.is_empty() && !value.contains(['"', '\'', '[', ']', '{', '}', '“', '”', '‘', '’']);
    let start = line.span.start + key.len() + 1 + rest.find(value)?;
    let text = spliced(&origin.source.text, start..start + value.len(), &spelling);
    (is_bare && !is_toml(line.text()) && is_toml(&format!("{key}= 0"))).then_some((spelling, text))
}

/// The keys of the entry whose key or value is written at this place.
fn path_of(origin: &Origin) -> Option<Vec<String>> {
    fn within(table: &Node, span: &Range<usize>) -> Option<Vec<String>> {
        table.entries().find_map(|(key, node)| {
            let is_it = node.key_origin().span == *span || node.origin.span == *span;
            let rest = if is_it { Vec::new() } else { within(node, span)? };
            Some([vec![key.clone()], rest].concat())
        })
    }
    within(&Node::parse(&origin.source, &mut Faults::default()), &origin.span)
}
