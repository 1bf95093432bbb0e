//! What a translator works from: every text with its English, and what their files lack.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use minoforge_library::Library;
use minoforge_rules::{Fault, Faults, Origin};
use unic_langid::LanguageIdentifier;

use super::catalog::{NAME, SEPARATOR, id_of};
use super::entry::{Entry, commented, spelled};
use super::files::{self, BUILT_IN, FOLDER, english};
use super::used::Used;
use super::{faults, names};

const HEADER: &str = "\
### Minoforge's words. Translate what follows each `=`, and leave the ids as they are.
### An entry that is left as it is does nothing. Start the window again to see your changes.
### The syntax is Fluent's: https://projectfluent.org
";

const FAULTS: &str = "Faults. An argument is always text here, so it cannot choose a plural";

/// A text to translate.
pub(super) struct Original {
    pub id: String,
    pub comment: String,
    pub entry: String,
}

impl Original {
    fn plain(id: String, english: &str) -> Self {
        Self { comment: commented(english), entry: spelled(&id, english), id }
    }

    fn of(entry: &Entry) -> Self {
        let (text, names) = (entry.origin.text(), entry.read.iter().map(|name| format!("${name}")));
        let arguments = names.collect::<Vec<_>>().join(", ");
        let mut comment = entry.comment.clone() + &commented(value_of(text));
        if !arguments.is_empty() {
            comment += &format!("# Arguments: {arguments}\n");
        }
        Self { id: entry.id.clone(), comment, entry: format!("{text}\n") }
    }
}

fn value_of(entry: &str) -> &str {
    entry.split_once('=').map_or(entry, |(_, value)| value.trim_start())
}

/// Texts of one sort.
pub(super) struct Topic {
    pub heading: &'static str,
    /// Whether a built-in language has them in `rulesets/translations`.
    #[cfg_attr(not(test), expect(dead_code, reason = "the test says where a text belongs"))]
    pub is_of_rulesets: bool,
    pub texts: Vec<Original>,
}

/// Every text, those that players meet first.
pub(super) fn topics() -> Result<Vec<Topic>, Faults> {
    let (used, names) = (Used::find()?, names::in_english());
    // No rule tells which of a mod's strings go on the screen, but a built-in language has translated those.
    let shown =
        used.in_mods.iter().filter(|text| BUILT_IN.iter().any(|known| known.translate(text).is_some()));
    let built_ins: BTreeSet<_> = used.built_ins.iter().chain(shown).collect();
    let plain = |text: &String| Original::plain(id_of(text), text);
    let messages = |is_wanted: &dyn Fn(&str) -> bool| {
        english().entries.values().filter(|entry| is_wanted(&entry.id)).map(Original::of).collect()
    };
    let is_general = |id: &str| [NAME, SEPARATOR].contains(&id);
    let is_fault = |id: &str| id.starts_with(faults::PREFIX);
    let (in_code, declared): (Vec<_>, Vec<_>) = used.window.iter().partition(|text| Used::is_in_code(text));
    let topic = |heading, is_of_rulesets, texts| Topic { heading, is_of_rulesets, texts };
    Ok(vec![
        topic("The language", false, messages(&is_general)),
        topic("The window", false, in_code.into_iter().map(plain).collect()),
        topic(
            "The window's messages with arguments",
            false,
            messages(&|id| !is_general(id) && !is_fault(id) && !names.contains_key(id)),
        ),
        topic(
            "The built-in games and mods",
            true,
            built_ins.into_iter().filter(|text| !used.window.contains(*text)).map(plain).collect(),
        ),
        topic(
            "The names of parts and mods",
            true,
            names.iter().map(|(id, name)| Original::plain(id.clone(), name)).collect(),
        ),
        topic("Settings, buttons and the mod API", false, declared.into_iter().map(plain).collect()),
        topic(FAULTS, false, messages(&is_fault)),
    ])
}

/// One language of the window, as its translator sees it.
pub struct Translation {
    tag: LanguageIdentifier,
    /// Its files in the data folder.
    pub files: Vec<PathBuf>,
    /// Where a new one belongs.
    pub usual_file: PathBuf,
    topics: Vec<Topic>,
}

/// How far a translation has come.
pub struct Lacks {
    /// How many texts there are.
    pub all: usize,
    /// How many the window can say in the language.
    pub translated: usize,
    /// How many its files have no entry for.
    pub missing: usize,
    /// Those entries, ready to be added.
    pub to_add: String,
    /// The entries that are as the template had them.
    pub still_english: Vec<Origin>,
    /// The entries that the window does not ask for, with their ids.
    pub unused: Vec<(String, Origin)>,
    /// What is wrong with its files.
    pub faults: Faults,
}

impl Translation {
    /// The language with this tag, which need have no file yet.
    ///
    /// # Errors
    ///
    /// If that is no language's tag.
    pub fn of(tag: &str, library: &Library) -> Result<Self, Faults> {
        let tag = files::tag(tag)?;
        let own = files::listed(library).filter(|(_, own)| own.as_ref() == Ok(&tag));
        let (files, usual_file) =
            (own.map(|own| own.0).collect(), library.folder(FOLDER).join(format!("{tag}.ftl")));
        Ok(Self { tag, files, usual_file, topics: topics()? })
    }

    /// A file that has every text, in English.
    pub fn template(&self) -> String {
        HEADER.to_owned() + &self.written(|_| true)
    }

    fn written(&self, is_wanted: impl Fn(&Original) -> bool) -> String {
        let (mut file, built_in) =
            (String::new(), files::built_in(&self.tag).filter(|known| known.tag != english().tag));
        for topic in &self.topics {
            for (place, text) in topic.texts.iter().filter(|text| is_wanted(text)).enumerate() {
                if place == 0 {
                    file += &format!("\n## {}\n", topic.heading);
                }
                let now = built_in.and_then(|known| known.entries.get(&text.id));
                let now = now.map(|entry| commented(&format!("Built in: {}", value_of(entry.origin.text()))));
                file += &format!("\n{}{}{}", text.comment, now.unwrap_or_default(), text.entry);
            }
        }
        file
    }

    /// Holds its files against the window's texts.
    ///
    /// # Errors
    ///
    /// If a file cannot be read at all.
    pub fn lacks(&self) -> Result<Lacks, Fault> {
        let sources = self.files.iter().map(|path| files::read(path)).collect::<Result<Vec<_>, _>>()?;
        let catalog = files::users(&self.tag, &sources);
        let entries = sources.iter().flat_map(Entry::all_in).flatten();
        let written: BTreeMap<_, _> = entries.map(|entry| (entry.id.clone(), entry)).collect();
        // An entry that cannot be read is there all the same, and adding it again would not mend it.
        let lines = sources.iter().flat_map(|source| source.text.lines());
        let begun: BTreeSet<_> = lines.filter_map(|line| Some(line.split_once('=')?.0.trim_end())).collect();

        let texts: Vec<_> = self.topics.iter().flat_map(|topic| &topic.texts).collect();
        let is_said = |text: &Original| {
            let given = english().entries.get(&text.id).into_iter().flat_map(|original| &original.read);
            self.tag.to_string() == english().tag
                || catalog.format(&text.id, &given.map(|name| (name.as_str(), 1)).collect()).is_some()
        };
        let is_missing = |text: &Original| !is_said(text) && !begun.contains(text.id.as_str());
        let untranslated =
            texts.iter().filter(|text| !is_said(text)).filter_map(|text| written.get(&text.id));
        let still_english = untranslated.filter(|entry| files::is_still_english(entry));
        let ids: BTreeSet<_> = texts.iter().map(|text| &text.id).collect();
        let unused = written.values().filter(|entry| !ids.contains(&entry.id) && entry.value().is_some());
        Ok(Lacks {
            all: texts.len(),
            translated: texts.iter().filter(|text| is_said(text)).count(),
            missing: texts.iter().filter(|text| is_missing(text)).count(),
            to_add: self.written(is_missing),
            still_english: still_english.map(|entry| entry.origin.clone()).collect(),
            unused: unused.map(|entry| (entry.id.clone(), entry.origin.clone())).collect(),
            faults: Faults(catalog.faults.clone()),
        })
    }
}
