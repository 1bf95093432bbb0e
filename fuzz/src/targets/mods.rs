//! All that we read in a mod's text: its tokens, its declarations, what its hooks use, and what it hands to `game`.

use minoforge_engine::Setup;
use minoforge_lua::lexer;
use minoforge_session::Rulebook;

use super::code_editor;
use crate::checks::{GUIDELINE, accepted, play_a_little};

pub fn run(input: &[u8]) {
    let text = &*String::from_utf8_lossy(input);
    let mut end = 0;
    for (_, span) in lexer::tokens(text) {
        assert!(!span.is_empty() && text[end..span.start].trim_ascii().is_empty(), "{span:?} after {end}");
        end = span.end;
    }
    assert!(text[end..].trim_ascii().is_empty(), "the tokens stop at {end}");
    code_editor::edit(text);

    let Some(rulebook) = accepted(Rulebook::clone(&GUIDELINE).with_lua("m.lua", text)) else { return };
    let program = &rulebook.mods.last().unwrap().program;
    program.first_arguments("hud");
    program.may_call("clear");
    program.may_set("score");
    rulebook.can_be_won();
    let board = "..########/..########".parse().ok();
    play_a_little(&rulebook.into(), Setup { board, start: "O:0:0,0".parse().ok(), ..Setup::default() });
}
