//! Damaged texts are accepted or refused, and never panic.

use minoforge_engine::Setup;
use minoforge_fixtures::{load, survives};
use minoforge_library::{Library, builtin, import};
use minoforge_rules::{Source, edit};

#[test]
fn rulesets() {
    let texts: Vec<_> = builtin::games()
        .iter()
        .chain(&builtin::parts())
        .map(|name| builtin::ruleset(name).unwrap().text.clone())
        .collect();
    survives(&texts, 1500, |text| {
        let _ = edit::set(text, &["grid", "width"], &5.into())
            .and_then(|text| edit::remove(&text, &["timing", "gravity"]));
        load(text)
            .map(|rulebook| {
                rulebook.start(&Setup::default()).map(|mut game| game.act(minoforge_engine::Action::Place))
            })
            .map_err(|faults| faults.to_string())
            .is_ok()
    });
}

#[test]
fn nullpomino_rules() {
    let keys = [
        "style=0",
        "fieldWidth=10",
        "pieceOffsetX.0.1=1",
        "pieceSpawnY.2.0=1",
        "pieceColor.3=2",
        "softdropSpeed=0.5f",
        "minDAS=12",
        "ghost=true",
    ];
    survives(&[keys.map(|key| format!("0.ruleopt.{key}\n")).concat()], 1500, |text| {
        import::nullpomino(&Source::new("a.rul", text), &Library::default())
            .map_err(|fault| fault.to_string())
            .is_ok()
    });
}
