//! What a record is kept under.

use std::sync::Arc;

use minoforge_library::{Launch, Library, Record, Records, adopt_records, files, record_key};
use minoforge_session::Rulebook;

fn load(rules: &str, code: &str) -> Arc<Rulebook> {
    let files = [("a.toml", rules), ("m.lua", code)];
    let unsaved = files.map(|(name, text)| (files::canonical(name.as_ref()), text.to_owned())).into();
    let library = Library { unsaved, ..Library::default() };
    library.load(&Launch::of("a.toml")).unwrap()
}

#[test]
fn only_what_changes_play_starts_new_records() {
    let rules = "extends = 'guideline'\nmods = ['m.lua']\n";
    let code =
        "return { description = 'One.', letters = { x = '#ff0000' },\non_score = function() return 1 end }";
    let key = |more: &str, code: &str| record_key(&load(&format!("{rules}{more}"), code));
    for more in [
        "pieces.T.color = '#123456'",
        "look = { background = '#fff', bevel = 0 }",
        "name = 'Mine'",
        "cells.r = { color = '#f00', glyph = '!' }",
    ] {
        assert_eq!(key(more, code), key("", code), "{more}");
    }
    for (old, new) in
        [("\n", " -- Pays one.\r\n\n"), ("One.", "Another."), ("#ff0000", "#00ff00"), (" = ", "=")]
    {
        assert_eq!(key("", &code.replace(old, new)), key("", code), "{new}");
    }
    for more in [
        "grid.width = 9",
        "look.ghost = false",
        "look.visible_for = '1s'",
        "shift.instant_falls = false",
        "cells.r.is = 'fixed'",
    ] {
        assert_ne!(key(more, code), key("", code), "{more}");
    }
    assert_ne!(key("", &code.replace("return 1", "return 2")), key("", code));
}

/// The keys are the first release's own.
#[test]
fn the_first_releases_records_are_adopted() {
    let released: Vec<(String, String)> =
        serde_json::from_str(include_str!("../version-1/record-keys.json")).unwrap();
    assert!(released.len() > 60);
    for (rules, key) in released {
        let rulebook = load(&rules, "-- A tip.\nreturn { on_score = function() return 1 end }");
        let mut records = Records::from([(
            key,
            Record {
                name: "Old".into(),
                score: Some(212),
                frames: Some(9),
                solved: true,
                ..Record::default()
            },
        )]);
        records.insert(
            record_key(&rulebook),
            Record { name: "New".into(), score: Some(5), frames: Some(7), ..Record::default() },
        );
        assert!(adopt_records(&rulebook, &mut records), "{rules}");
        assert_eq!(
            Record { top: Vec::new(), ..records[&record_key(&rulebook)].clone() },
            Record {
                name: "New".into(),
                score: Some(212),
                frames: Some(7),
                solved: true,
                ..Record::default()
            }
        );
        assert!(!adopt_records(&rulebook, &mut records));
    }
}
