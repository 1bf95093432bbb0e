//! The window's words, in the user's language.
//!
//! A text without arguments is written in English where it is used or declared, and [`t`] translates it.
//! One with arguments is a message of `assets/languages/en.ftl`, which [`say!`] fills in.

mod catalog;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod used;

use std::cell::Cell;
use std::sync::LazyLock;

use fluent_bundle::FluentArgs;
use include_dir::{Dir, File, include_dir};
use minoforge_library::builtin;
use minoforge_rules::Faults;
use serde::{Deserialize, Serialize};

use self::catalog::Catalog;

const ENGLISH: &str = "en";

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/languages");

static CATALOGS: LazyLock<Vec<Catalog>> = LazyLock::new(|| {
    let mut tags: Vec<_> = FILES.files().filter_map(tag_of).collect();
    tags.sort_by_key(|&tag| (tag != ENGLISH, tag));
    tags.dedup();
    tags.into_iter().map(|tag| Catalog::new(tag, &files_of(tag))).collect()
});

thread_local! {
    static SPOKEN: Cell<&'static Catalog> = Cell::new(english());
}

/// The user's choice of a language.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub enum Language {
    #[default]
    System,
    /// Such as `zh-CN`. One that this build lacks is kept, and the system's is spoken.
    Tag(String),
}

impl From<String> for Language {
    fn from(stored: String) -> Self {
        match stored.as_str() {
            "system" => Self::System,
            // The first release's words.
            "english" => Self::Tag(ENGLISH.to_owned()),
            "chinese" => Self::Tag("zh-CN".to_owned()),
            _ => Self::Tag(stored),
        }
    }
}

impl From<Language> for String {
    fn from(language: Language) -> Self {
        match language {
            Language::System => "system".to_owned(),
            Language::Tag(tag) => tag,
        }
    }
}

impl Language {
    /// Each choice, and its name.
    pub fn offered() -> impl Iterator<Item = (Self, &'static str)> {
        let own = CATALOGS.iter().map(|catalog| (Self::Tag(catalog.tag.clone()), catalog.name()));
        [(Self::System, t("System"))].into_iter().chain(own)
    }

    pub fn speak(&self) {
        let chosen = if let Self::Tag(tag) = self { nearest(tag) } else { None };
        SPOKEN.set(chosen.or_else(|| nearest(&sys_locale::get_locale()?)).unwrap_or_else(english));
    }
}

fn english() -> &'static Catalog {
    &CATALOGS[0]
}

/// A language's files are `TAG.ftl` and `TAG.TOPIC.ftl`.
fn tag_of(file: &'static File<'_>) -> Option<&'static str> {
    file.path().to_str()?.strip_suffix(".ftl")?.split('.').next()
}

/// The window's own words, and those of the built-in rulesets and mods.
fn files_of(tag: &str) -> Vec<&'static str> {
    let own = FILES.files().filter(|file| tag_of(file) == Some(tag));
    // Fluent cannot parse the stand-in, so the file is reported.
    let own = own.map(|file| file.contents_utf8().unwrap_or("(a file that is not UTF-8)"));
    own.chain([builtin::translations(tag)]).collect()
}

/// The locale's own words, or else those of its language in another region.
fn nearest(locale: &str) -> Option<&'static Catalog> {
    let is_kin = |catalog: &&Catalog| catalog.tag.split('-').next() == locale.split(['-', '_']).next();
    CATALOGS.iter().filter(is_kin).min_by_key(|catalog| catalog.tag != locale)
}

/// What is wrong with the languages' files.
pub fn faults() -> Faults {
    Faults(CATALOGS.iter().flat_map(|catalog| catalog.faults.clone()).collect())
}

/// The text in the window's language. Users' own text has no translation, and stays as it is.
pub fn t(english: &str) -> &str {
    let spoken = SPOKEN.get();
    if spoken.tag == ENGLISH { english } else { spoken.translate(english).unwrap_or(english) }
}

/// A message with its arguments, named as in `format!`: `say!("tests-summary", passed, failed = 0)`.
/// Give a count as a number, so that the message can choose its plural.
macro_rules! say {
    ($id:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::language::message($id, &[$((stringify!($name), $crate::language::say!(@value $name $($value)?))),+].into_iter().collect())
    };
    (@value $name:ident) => { fluent_bundle::FluentValue::from($name) };
    (@value $name:ident $value:expr) => { fluent_bundle::FluentValue::from($value) };
}
pub(crate) use say;

/// What [`say!`] calls. A message that a language lacks is said in English.
pub fn message(id: &str, arguments: &FluentArgs<'_>) -> String {
    SPOKEN
        .get()
        .format(id, arguments)
        .or_else(|| english().format(id, arguments))
        .unwrap_or_else(|| id.to_owned())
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

/// The same, with up to three decimals.
pub fn decimal(number: f64) -> String {
    let text = format!("{:.3}", number.abs());
    let (whole, part) = text.split_at(text.len() - 4);
    let sign = if number <= -0.0005 { "-" } else { "" };
    let whole = whole.parse().map_or_else(|_| whole.to_owned(), grouped);
    format!("{sign}{whole}{}", part.trim_end_matches('0').trim_end_matches('.'))
}

/// Seconds as `1:23.45`.
pub fn clock(seconds: f64) -> String {
    let hundredths = (seconds * 100.0).round() as i64;
    format!("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100)
}
