//! A document's edits follow the rules by which files merge.

use minoforge_library::{Document, Launch, Library, Recovery};
use tempfile::TempDir;

fn document(text: &str) -> (Document, TempDir) {
    let home = TempDir::new().unwrap();
    let tally = "return { params = { every = { default = 1 }, thresholds = { default = 2 } } }";
    std::fs::write(home.path().join("tally.lua"), tally).unwrap();
    let path = home.path().join("mine.toml");
    std::fs::write(&path, text).unwrap();
    let document = Document::open(&Launch::of(path.to_str().unwrap()), &Library::at(home.path())).unwrap();
    assert_eq!(document.faults.to_string(), "");
    (document, home)
}

#[test]
fn a_setting_takes_the_place_of_its_rival() {
    let (mut document, _home) = document("levels.every = 5\npieces.A = { shape = '##', spawn_state = 1 }\n");
    document.set(&["levels", "thresholds"], vec![3, 9]);
    document.set(&["pieces", "A", "states"], vec!["##", "#/#"]);
    assert_eq!(document.faults.to_string(), "");
    let kept = |key| document.text().contains(key);
    assert_eq!(["every", "shape", "spawn_state"].map(kept), [false, false, true]);
}

#[test]
fn a_mods_parameters_have_no_rivals_whatever_they_are_called() {
    let (mut document, _home) = document("mods = 'tally.lua'\nparams.tally.thresholds = 7\n");
    document.set(&["params", "tally", "every"], 3);
    assert_eq!(document.rulebook.mods[0].params.to_string(), "thresholds = 7\nevery = 3\n");
}

#[test]
fn unsaved_work_is_offered_once_its_document_is_gone() {
    let (mut document, home) = document("# mine\n");
    let library = Library::at(home.path());
    let abandoned = || Recovery::abandoned(&library, &mut |fault| panic!("{fault}"));
    document.set(&["grid", "width"], 12);
    document.write_recovery().unwrap();
    let text = document.text().to_owned();
    assert!(abandoned().is_empty());
    drop(document);
    assert_eq!(Document::recover(abandoned().pop().unwrap(), &library).unwrap().text(), text);
}
