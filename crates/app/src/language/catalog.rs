//! One language's words, from its Fluent files.

use std::collections::HashMap;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;
use minoforge_rules::Fault;
use unic_langid::LanguageIdentifier;

use super::grouped;

pub struct Catalog {
    /// Such as `zh-CN`.
    pub tag: String,
    /// What could not be read. The rest is still spoken.
    pub faults: Vec<Fault>,
    bundle: FluentBundle<FluentResource>,
    /// The messages that take no arguments, by id, ready to be lent on every frame.
    plain: HashMap<String, String>,
}

impl Catalog {
    pub fn new(tag: &str, files: &[&str]) -> Self {
        let mut problems = Vec::new();
        let locale = tag.parse::<LanguageIdentifier>().map_err(|error| problems.push(error.to_string()));
        let mut bundle = FluentBundle::new_concurrent(vec![locale.unwrap_or_default()]);
        // egui would draw the isolation marks as boxes.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) if number.value.fract() == 0.0 => Some(grouped(number.value as i64)),
            _ => None,
        }));
        let mut ids = Vec::new();
        for &text in files {
            let resource = FluentResource::try_new(text.to_owned()).unwrap_or_else(|(rest, errors)| {
                for error in errors {
                    let entry = error.slice.clone().and_then(|span| text.get(span)).unwrap_or_default();
                    problems.push(format!("{error}, in `{}`", entry.trim()));
                }
                rest
            });
            for entry in resource.entries() {
                if let Entry::Message(message) = entry {
                    ids.push(message.id.name.to_owned());
                }
            }
            problems.extend(bundle.add_resource(resource).err().iter().flatten().map(ToString::to_string));
        }
        let fault =
            |problem| Fault::new(format!("cannot read {tag}.ftl: {problem}"), "mend it, and build again");
        let faults = problems.into_iter().map(fault).collect();
        let catalog = Self { tag: tag.to_owned(), faults, bundle, plain: HashMap::new() };
        let plain =
            ids.into_iter().filter_map(|id| Some((id.clone(), catalog.format(&id, &FluentArgs::new())?)));
        Self { plain: plain.collect(), ..catalog }
    }

    /// What the language calls itself.
    pub fn name(&self) -> &str {
        self.plain.get("language-name").unwrap_or(&self.tag)
    }

    pub fn translate(&self, english: &str) -> Option<&str> {
        self.plain.get(&id_of(english)).map(String::as_str)
    }

    /// Nothing if the message is missing, or needs what it is not given.
    pub fn format(&self, id: &str, arguments: &FluentArgs<'_>) -> Option<String> {
        let (pattern, mut errors) = (self.bundle.get_message(id)?.value()?, Vec::new());
        let text = self.bundle.format_pattern(pattern, Some(arguments), &mut errors);
        errors.is_empty().then(|| text.into_owned())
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
