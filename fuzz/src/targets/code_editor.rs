//! What the window's code editor makes of a text that may be half written.

#![allow(dead_code)]

#[path = "../../../crates/app/src/editor/code/buffer.rs"]
mod buffer;
#[path = "../../../crates/app/src/editor/code/completion.rs"]
mod completion;
#[path = "../../../crates/app/src/editor/code/entry.rs"]
mod entry;
#[path = "../../../crates/app/src/editor/highlight.rs"]
mod highlight;
#[path = "../../../crates/app/src/editor/code/indent.rs"]
mod indent;
#[path = "../../../crates/app/src/editor/code/meaning.rs"]
mod meaning;
#[path = "../../../crates/app/src/editor/code/outline.rs"]
mod outline;
#[path = "../../../crates/app/src/editor/code/skeleton.rs"]
mod skeleton;

use minoforge_lua::api;

use self::buffer::Buffer;
use crate::checks::luck;

/// Types at some place, and leaves the selection within the text.
pub fn edit(text: &str) {
    for is_lua in [true, false] {
        assert_eq!(highlight::layout(text, is_lua, &[]).text, text);
    }
    let mut luck = luck(text);
    let [anchor, caret] = [(); 2].map(|()| text.floor_char_boundary(luck.usize(..=text.len())));
    let (pick, hook) = (luck.usize(..), luck.choice(&api().hooks).unwrap());
    let complete = |buffer: &mut Buffer| {
        let offers = completion::offers(buffer);
        if let Some(offer) = offers.get(pick % offers.len().max(1)).filter(|offer| !offer.is_typed(buffer)) {
            offer.accept(buffer);
        }
    };
    let edits: [&dyn Fn(&mut Buffer); 6] = [
        &complete,
        &|buffer| skeleton::insert(buffer, hook),
        &|buffer| indent::new_line(buffer, pick.is_multiple_of(2)),
        &indent::realign,
        &indent::deepen,
        &indent::flatten,
    ];
    meaning::subject(text, caret);
    for edit in edits {
        let mut buffer =
            Buffer { text: text.to_owned(), anchor: if luck.bool() { anchor } else { caret }, caret };
        edit(&mut buffer);
        assert!(buffer.text.get(buffer.selection()).is_some(), "the selection has left the text");
    }
}

/// What those files ask of the window's theme.
pub mod theme {
    use egui::Color32;

    pub const TEXT: Color32 = Color32::WHITE;
    pub use self::{TEXT as ACCENT, TEXT as BAD, TEXT as COOL, TEXT as DIM, TEXT as GOOD};

    pub fn note(_: &mut egui::Ui, _: &str) {}
}
