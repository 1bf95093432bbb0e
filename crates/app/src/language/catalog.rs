//! One language's words, from its Fluent files.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use minoforge_rules::{Fault, Source};
use unic_langid::LanguageIdentifier;

use super::entry::Entry;
use super::grouped;

pub const NAME: &str = "language-name";
pub const SEPARATOR: &str = "thousands-separator";

pub struct Catalog {
    /// Such as `zh-CN`.
    pub tag: String,
    /// What could not be read. The rest is still spoken.
    pub faults: Vec<Fault>,
    pub entries: BTreeMap<String, Entry>,
    /// The built-in words of the same language, which these are laid over.
    pub under: Option<&'static Self>,
    bundle: FluentBundle<Arc<FluentResource>>,
    /// The messages that take no arguments, by id, ready to be lent on every frame.
    plain: HashMap<String, String>,
}

impl Catalog {
    pub fn new(tag: &LanguageIdentifier, files: &[Arc<Source>]) -> Self {
        Self::of(tag, files.iter().flat_map(Entry::all_in))
    }

    pub fn of(tag: &LanguageIdentifier, written: impl Iterator<Item = Result<Entry, Fault>>) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.clone()]);
        // egui would draw the isolation marks as boxes.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) if number.value.fract() == 0.0 => Some(grouped(number.value as i64)),
            _ => None,
        }));
        let (mut entries, mut faults) = (BTreeMap::<String, Entry>::new(), Vec::new());
        for entry in written {
            match entry {
                Err(fault) => faults.push(fault),
                Ok(entry) if entries.contains_key(&entry.id) => faults.push(
                    Fault::new(format!("`{}` is given twice", entry.id), "keep only one of the two")
                        .at(&entry.origin),
                ),
                Ok(entry) => {
                    bundle.add_resource_overriding(entry.resource.clone());
                    entries.insert(entry.id.clone(), entry);
                }
            }
        }
        let plain = HashMap::new();
        let catalog = Self { tag: tag.to_string(), faults, entries, under: None, bundle, plain };
        let plain = catalog.entries.values().filter(|entry| entry.read.is_empty());
        let plain = plain
            .filter_map(|entry| Some((entry.id.clone(), catalog.format(&entry.id, &FluentArgs::new())?)));
        Self { plain: plain.collect(), ..catalog }
    }

    /// What the language calls itself.
    pub fn name(&self) -> &str {
        self.plain(NAME).unwrap_or(&self.tag)
    }

    /// A message that takes no arguments.
    pub fn plain(&self, id: &str) -> Option<&str> {
        self.plain.get(id).map(String::as_str).or_else(|| self.under?.plain(id))
    }

    pub fn translate(&self, english: &str) -> Option<&str> {
        self.plain(&id_of(english))
    }

    /// Nothing if the message is missing, or needs what it is not given.
    pub fn format(&self, id: &str, arguments: &FluentArgs<'_>) -> Option<String> {
        self.attempt(id, arguments).and_then(Result::ok).or_else(|| self.under?.format(id, arguments))
    }

    /// One of its own messages, or why that cannot be said.
    pub fn attempt(&self, id: &str, arguments: &FluentArgs<'_>) -> Option<Result<String, String>> {
        let (pattern, mut errors) = (self.bundle.get_message(id)?.value()?, Vec::new());
        let text = self.bundle.format_pattern(pattern, Some(arguments), &mut errors);
        Some(errors.first().map_or_else(|| Ok(text.into_owned()), |error| Err(error.to_string())))
    }
}

/// The id of an English text: its first words for the reader, and an FNV-1a hash of all of it.
/// So a reworded text loses its translation, and a user's text that is merely alike gets none.
pub fn id_of(english: &str) -> String {
    let words = english.split(|letter: char| !letter.is_ascii_alphabetic()).filter(|word| !word.is_empty());
    let start = words.take(4).collect::<Vec<_>>().join("-").to_ascii_lowercase();
    let hash = english
        .bytes()
        .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    format!("{}-{hash:08x}", if start.is_empty() { "text" } else { &start })
}

/// Whether an id has the form that [`id_of`] gives.
pub fn is_hashed(id: &str) -> bool {
    id.rsplit_once('-').is_some_and(|(_, hash)| hash.len() == 8 && u32::from_str_radix(hash, 16).is_ok())
}
