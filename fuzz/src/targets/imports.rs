//! Texts from other programs and other people: fumens, NullpoMino's rules, player models and translations.

use minoforge_bot::Person;
use minoforge_library::{Library, import};
use minoforge_rules::{Draft, Picture, Source};

use super::language;
use crate::checks::{accepted, labelled};

pub fn run(input: &[u8]) {
    let (label, text) = labelled(input);
    let source = Source::new("input", String::from_utf8_lossy(text));
    let library = Library::default();
    let check = |ruleset: &str| {
        let draft = Draft::new(&Source::new("imported", ruleset), &library, &Default::default());
        draft.check().unwrap_or_else(|faults| panic!("what was imported is at fault: {faults}"));
    };
    match label {
        b"fumen" => {
            accepted(source.text.parse::<Picture>());
            if let Some(ruleset) = accepted(import::fumen(&source.text)) {
                check(&ruleset);
            }
        }
        b"nullpomino" => {
            if let Some(imported) = accepted(import::nullpomino(&source, &library)) {
                check(&imported.text);
            }
        }
        b"model" => _ = accepted(Person::parse("model", &source)),
        b"language" => language::read(&source),
        _ => {}
    }
}
