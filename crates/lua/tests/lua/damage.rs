//! Damaged texts are accepted or refused, and never panic.

use minoforge_fixtures::survives;
use minoforge_library::builtin;
use minoforge_rules::Source;

#[test]
fn mods() {
    let texts: Vec<_> = builtin::mods()
        .iter()
        .map(|name| builtin::script(&format!("{name}.lua")).unwrap().text.clone())
        .collect();
    survives(&texts, 400, |text| {
        minoforge_lua::lexer::tokens(text);
        minoforge_lua::Program::alone(Source::new("m.lua", text)).map_err(|fault| fault.to_string()).is_ok()
    });
}
