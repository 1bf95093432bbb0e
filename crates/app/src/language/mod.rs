//! The window's words, in the user's language.
//!
//! A text without arguments is written in English where it is used or declared, and [`t`] translates it.
//! One with arguments is a message of `assets/languages/en.ftl`, which [`say!`] fills in.

mod catalog;
mod entry;
mod faults;
mod files;
mod names;
#[cfg(test)]
mod tests;
mod translation;
mod used;

use std::cell::Cell;
use std::cmp::Reverse;

use fluent_bundle::FluentArgs;
use minoforge_library::Library;
use minoforge_rules::Faults;
use serde::{Deserialize, Serialize};

use self::catalog::{Catalog, SEPARATOR};
pub use self::faults::fault_text;
use self::files::{BUILT_IN, ENGLISH, english};
pub use self::names::{mod_label, name_of_mod, part_name};
pub use self::translation::{Lacks, Translation};

thread_local! {
    static VOICE: Cell<Voice> = const { Cell::new(Voice { own: &[], spoken: None }) };
}

/// The languages that a thread knows, and the one that it speaks.
#[derive(Clone, Copy)]
pub struct Voice {
    /// From the data folder.
    own: &'static [Catalog],
    /// Nothing for the built-in English.
    spoken: Option<&'static Catalog>,
}

impl Voice {
    pub fn of_this_thread() -> Self {
        VOICE.get()
    }

    /// Makes this thread speak as another does.
    pub fn adopt(self) {
        VOICE.set(self);
    }
}

/// The user's choice of a language.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub enum Language {
    #[default]
    System,
    /// Such as `zh-CN`. One that has no file is kept, and the system's is spoken.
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
        let own = known().map(|catalog| (Self::Tag(catalog.tag.clone()), catalog.name()));
        [(Self::System, t("System"))].into_iter().chain(own)
    }

    pub fn speak(&self) {
        let chosen = if let Self::Tag(tag) = self { nearest(tag) } else { None };
        let spoken = chosen.or_else(|| nearest(&sys_locale::get_locale()?));
        VOICE.set(Voice { spoken: spoken.filter(|&spoken| !std::ptr::eq(spoken, english())), ..VOICE.get() });
    }
}

/// Reads the data folder's languages, to be spoken until the program ends. Returns what is wrong with any language.
pub fn load(library: &Library) -> Faults {
    let (own, mut faults) = files::own(library);
    faults.0.extend(BUILT_IN.iter().chain(&own).flat_map(|catalog| catalog.faults.clone()));
    VOICE.set(Voice { own: own.leak(), spoken: None });
    faults
}

/// The built-in languages with the user's changes, and then the user's own.
fn known() -> impl Iterator<Item = &'static Catalog> {
    let own = VOICE.get().own;
    let changed =
        move |built_in: &'static Catalog| own.iter().find(|own| own.tag == built_in.tag).unwrap_or(built_in);
    BUILT_IN.iter().map(changed).chain(own.iter().filter(|own| own.under.is_none()))
}

/// The locale's own words, or else those of its language that have most in common with it.
fn nearest(locale: &str) -> Option<&'static Catalog> {
    let wanted: Vec<_> = locale.split(['-', '_']).collect();
    let kin = known().filter(|catalog| catalog.tag.split('-').next() == wanted.first().copied());
    kin.min_by_key(|catalog| {
        let shared = catalog.tag.split('-').filter(|part| wanted.contains(part)).count();
        (Reverse(shared), catalog.tag.split('-').count())
    })
}

/// The text in the window's language. Users' own text has no translation, and stays as it is.
pub fn t(english: &str) -> &str {
    VOICE.get().spoken.and_then(|spoken| spoken.translate(english)).unwrap_or(english)
}

/// A message without arguments, if the window's language has it.
fn spoken_plain(id: &str) -> Option<&'static str> {
    VOICE.get().spoken?.plain(id)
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
    VOICE
        .get()
        .spoken
        .and_then(|spoken| spoken.format(id, arguments))
        .or_else(|| english().format(id, arguments))
        .unwrap_or_else(|| id.to_owned())
}

/// A setting's key as a heading: `soft_speed` is "Soft speed".
pub fn title(key: &str) -> String {
    if ["das", "arr"].contains(&key) {
        return key.to_uppercase();
    }
    t(&capitalised(key)).to_owned()
}

fn capitalised(key: &str) -> String {
    with_capital(&key.replace(['_', '-'], " "))
}

/// The text with its first letter in upper case.
pub fn with_capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A number with its thousands set apart.
pub fn grouped(number: i64) -> String {
    let digits = number.unsigned_abs().to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    format!("{}{}", if number < 0 { "-" } else { "" }, groups.join(spoken_plain(SEPARATOR).unwrap_or(",")))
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
