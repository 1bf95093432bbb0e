//! The window's words. English text is its own key into `assets/zh-CN.toml`.

use std::cell::Cell;
use std::collections::HashMap;
use std::fmt::Display;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[default]
    System,
    English,
    Chinese,
}

thread_local! {
    static CHINESE: Cell<bool> = const { Cell::new(false) };
}

static TRANSLATIONS: LazyLock<HashMap<String, String>> = LazyLock::new(|| {
    let tables = [include_str!("../assets/zh-CN.toml"), minoforge_library::builtin::translations("zh-CN")];
    tables.into_iter().flat_map(|table| toml::from_str::<HashMap<_, _>>(table).unwrap_or_default()).collect()
});

impl Language {
    pub fn speak(self) {
        let system = || sys_locale::get_locale().is_some_and(|locale| locale.starts_with("zh"));
        CHINESE.set(self == Self::Chinese || (self == Self::System && system()));
    }
}

/// The text in the window's language. Users' own text has no translation, and stays as it is.
pub fn t(english: &str) -> &str {
    if CHINESE.get() { TRANSLATIONS.get(english).map_or(english, String::as_str) } else { english }
}

/// The same, with each `{}` filled in turn.
pub fn tf(english: &str, values: &[&dyn Display]) -> String {
    filled(t(english), values)
}

/// One of two translated texts, by the count that fills its `{}`.
pub fn plural(count: impl Into<i64>, one: &str, many: &str) -> String {
    let count = count.into();
    filled(if count == 1 { one } else { many }, &[&grouped(count)])
}

fn filled(text: &str, values: &[&dyn Display]) -> String {
    let mut values = values.iter();
    let fill = |part: &str| {
        part.strip_suffix("{}").map_or(part.to_owned(), |before| {
            format!("{before}{}", values.next().unwrap_or(&(&"" as &dyn Display)))
        })
    };
    text.split_inclusive("{}").map(fill).collect()
}

/// A setting's key as a heading: `soft_speed` is "Soft speed".
pub fn title(key: &str) -> String {
    if ["das", "arr"].contains(&key) {
        return key.to_uppercase();
    }
    let spaced = key.replace(['_', '-'], " ");
    let mut letters = spaced.chars();
    t(&letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>()).to_owned()
}

/// A number with its thousands set apart.
pub fn grouped(number: i64) -> String {
    let digits = number.unsigned_abs().to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    format!("{}{}", if number < 0 { "-" } else { "" }, groups.join(","))
}

/// Seconds as `1:23.45`.
pub fn clock(seconds: f64) -> String {
    let hundredths = (seconds * 100.0).round() as i64;
    format!("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::path::Path;

    use minoforge_library::{Library, builtin};
    use minoforge_rules::schema::{self, Kind};

    use super::*;

    fn literals(folder: &Path, found: &mut BTreeSet<String>) {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                literals(&path, found);
                continue;
            }
            let code = std::fs::read_to_string(&path).unwrap();
            let code = code.split("#[cfg(test)]").next().unwrap();
            for (at, call) in code.match_indices("t(").chain(code.match_indices("tf(")) {
                let is_call = !code[..at].ends_with(|before: char| before.is_alphanumeric() || before == '_');
                found.extend(
                    code[at + call.len()..]
                        .trim_start()
                        .strip_prefix('"')
                        .filter(|_| is_call)
                        .map(|rest| rest.split('"').next().unwrap().to_owned()),
                );
            }
        }
    }

    fn described(kind: &Kind, found: &mut BTreeSet<String>) {
        match kind {
            Kind::Section(fields) => {
                for field in fields.iter() {
                    found.extend([field.explanation.clone(), title(field.key)]);
                    described(&field.kind, found);
                }
            }
            Kind::Choice(words) | Kind::Order(words) => {
                found.extend(words.iter().flat_map(|word| [title(word.name), word.explanation.to_owned()]))
            }
            Kind::Optional(inner) | Kind::List(inner) | Kind::Map(inner) => described(inner, found),
            _ => {}
        }
    }

    #[test]
    fn everything_has_a_translation() {
        let mut wanted = BTreeSet::new();
        literals(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut wanted);
        described(schema::root(), &mut wanted);
        described(&schema::kick_test(), &mut wanted);
        wanted.extend(minoforge_rules::Idle::REASONS.map(str::to_owned));
        wanted.extend(minoforge_engine::Button::ALL.map(|button| button.facts().label.to_owned()));
        wanted.extend(
            [minoforge_library::Document::OVERRULED, minoforge_library::Document::NEVER_SAVED]
                .map(str::to_owned),
        );
        let library = Library::default();
        for listing in library.catalog() {
            let rules = &listing.loaded.unwrap().rules;
            wanted.extend([&rules.name, &rules.description, &rules.group].map(String::clone));
            for option in library.draft(&minoforge_library::Launch::of(listing.id)).unwrap().options {
                wanted.extend([title(&option.name), option.description]);
                wanted.extend(option.values.samples().iter().map(|choice| title(choice)));
            }
        }
        for name in builtin::mods() {
            let script = library.compile(&builtin::script(&format!("{name}.lua")).unwrap()).unwrap();
            wanted.extend(
                script
                    .manifest()
                    .params
                    .iter()
                    .map(|param| param.help.clone())
                    .chain([script.manifest().description.clone()]),
            );
        }
        wanted.retain(|text| text.contains(char::is_lowercase) && text.len() > 1);
        let missing: Vec<_> =
            wanted.iter().filter(|text| !TRANSLATIONS.contains_key(*text)).map(String::as_str).collect();
        assert!(missing.is_empty(), "no translation of:\n{}", missing.join("\n"));
        assert!(
            wanted.iter().all(|text| text.matches("{}").count() == TRANSLATIONS[text].matches("{}").count())
        );
    }
}
