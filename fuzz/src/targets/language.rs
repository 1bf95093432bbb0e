//! The window's language files, and its reading of faults by their patterns.

#![allow(dead_code, unfulfilled_lint_expectations)]

#[path = "../../../crates/app/src/language/catalog.rs"]
mod catalog;
#[path = "../../../crates/app/src/language/entry.rs"]
mod entry;
#[path = "../../../crates/app/src/language/faults.rs"]
mod faults;

use std::cell::Cell;
use std::sync::{Arc, LazyLock};

use fluent_bundle::FluentArgs;
use minoforge_rules::{Faults, Source};

use self::catalog::Catalog;
use crate::checks::accepted;

pub fn read(source: &Arc<Source>) {
    let catalog = Catalog::new(&"ru".parse().unwrap(), std::slice::from_ref(source));
    accepted(Faults(catalog.faults.clone()).or(()));
    for (id, entry) in &catalog.entries {
        entry.pieces();
        catalog.format(id, &entry.read.iter().map(|name| (name.as_str(), 22)).collect());
        if let Some(text) = catalog.format(id, &entry.read.iter().map(|name| (name.as_str(), "方")).collect())
        {
            faults::Reading::of(&text);
        }
    }
}

// The rest is what those files ask of the window.

#[derive(Clone, Copy)]
struct Voice {
    spoken: Option<&'static Catalog>,
}

thread_local! {
    static VOICE: Cell<Voice> = const { Cell::new(Voice { spoken: None }) };
}

fn english() -> &'static Catalog {
    static ENGLISH: LazyLock<Catalog> = LazyLock::new(|| {
        let text = include_str!("../../../crates/app/assets/languages/en.faults.ftl");
        Catalog::new(&"en".parse().unwrap(), &[Source::new("en", text)])
    });
    &ENGLISH
}

fn message(id: &str, _: &FluentArgs<'_>) -> String {
    id.to_owned()
}

fn grouped(number: i64) -> String {
    number.to_string()
}

pub fn t(english: &str) -> &str {
    english
}
