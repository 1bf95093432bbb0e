//! A document's edits follow the rules by which files merge.

use minoforge_library::{Document, Launch, Library, Recovery, builtin};
use tempfile::TempDir;

pub fn document(text: &str) -> (Document, TempDir) {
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

fn rotation_systems() -> Vec<String> {
    builtin::parts().into_iter().filter(|part| part.starts_with("parts/rotation/")).collect()
}

#[test]
fn an_inherited_part_is_named_rather_than_one_that_it_builds_on() {
    let systems = rotation_systems();
    for system in &systems {
        let (mut document, home) = document("");
        std::fs::write(home.path().join("parent.toml"), format!("extends = ['guideline', '{system}']"))
            .unwrap();
        document.set(&["extends"], "parent.toml");
        assert_eq!(document.part_among(&systems), Some(system));
    }
}

#[test]
fn a_rotation_system_takes_its_mod_away_with_it() {
    let starts = [
        "extends = 'parts/rotation/trs'\nmods = ['tally.lua']\n",
        "extends = 'parent.toml'\nmods = ['tally.lua']\n",
        "extends = 'parts/rotation/trs'\nreplace = ['mods']\nmods = ['tally.lua', 'o-spin']\n",
    ];
    for start in starts {
        let (mut document, home) = document("");
        std::fs::write(home.path().join("parent.toml"), "extends = 'parts/rotation/trs'").unwrap();
        let path = document.path().to_owned();
        document.set_text(&path, None, start.to_owned());
        for (part, own) in [("birs", Some("kick-bias")), ("srs", None)] {
            document.use_part(Some(&format!("parts/rotation/{part}")), &rotation_systems(), &["rotation"]);
            document.end_gesture();
            let mut names = document.mod_names();
            names.sort();
            assert_eq!(names, Vec::from_iter(own.into_iter().chain(["tally.lua"])), "{}", document.text());
            assert_eq!(document.faults.to_string(), "");
        }
        document.undo();
        document.undo();
        assert_eq!(document.text(), start);
    }
}

#[test]
fn a_choices_mod_stays_that_choices() {
    let (mut document, _home) = document("[options.pace.choices]\nwild.mods = ['tally.lua']\ncalm = {}\n");
    document.new_mod("other", "return {}", None);
    assert_eq!(document.mod_names(), ["other.lua", "tally.lua"]);
    assert!(document.take_troubles().is_empty());
    document.set_mods(vec!["other.lua".to_owned()]);
    assert_eq!(document.take_troubles()[0].message, Document::CHOICE_HAS_MOD);
    document.pick("pace", "calm");
    assert_eq!(document.mod_names(), ["other.lua"]);
}

#[test]
fn a_renamed_mod_keeps_its_option_and_leaves_its_file_to_another_game() {
    let (mut document, home) =
        document("mods = ['tally.lua']\noptions.n = { sets = 'params.tally.every', min = 1, max = 9 }\n");
    std::fs::write(home.path().join("other.toml"), "mods = ['tally.lua']").unwrap();
    let (old, new) = (document.mod_file("tally.lua").unwrap(), document.mod_path("count", None).unwrap());
    document.rename_mod(&old, &new);
    assert!(document.text().contains("params.count.every"), "{}", document.text());
    assert!(document.mod_path("tally", None).is_err());
    assert_eq!(document.mod_path("tally", Some(&new)), Ok(old));
}

#[test]
fn a_pack_that_is_opened_is_no_file_of_the_documents() {
    let (_, home) = document("grid.width = 7");
    let (library, pack) = (Library::at(home.path()), home.path().join("mine.minoforge"));
    library.pack("mine").unwrap().write(&pack).unwrap();
    let mut document = Document::open(&Launch::of(pack.to_str().unwrap()), &library).unwrap();
    document.set(&["grid", "height"], 9);
    document.undo();
    document.reload();
    document.redo();
    assert_eq!(document.rulebook.rules.grid.height, 9);
}
