//! `replace` with one mod or one stage, and the name that a mod goes by.

use minoforge_library::{Document, Launch, Library};

use crate::names::library;

const TIP: &str = "return { params = { points = { default = 1 } } }";

fn mods(library: &Library, name: &str) -> Vec<String> {
    library.load(&Launch::of(name)).unwrap().mods.iter().map(|one| one.name()).collect()
}

#[test]
fn a_mod_is_dropped_however_it_is_written() {
    let (home, library) = library(&[("tip.lua", TIP), ("base.toml", "mods = ['./tip.lua', 'zen']")]);
    for (written, left) in [
        ("tip", &["zen"][..]),
        ("tip.LUA", &["zen"]),
        ("./tip.lua", &["zen"]),
        ("/home/me/games/tip.lua", &["zen"]),
        (r"C:\games\tip", &["zen"]),
        ("builtin:zen", &["tip"]),
        ("tip.v2", &["tip", "zen"]),
        ("*", &[]),
    ] {
        let text = format!("extends = 'base'\nreplace = ['mods.{written}']");
        std::fs::write(home.path().join("mine.toml"), text).unwrap();
        assert_eq!(mods(&library, "mine"), left, "{written}");
    }
}

#[test]
fn a_pack_has_the_name_of_a_dropped_mod_and_not_its_folder() {
    let mine = "extends = 'base'\nreplace = ['mods./home/me/tip.lua', 'mods.zen']\n";
    let (_home, library) = library(&[("tip.lua", TIP), ("base.toml", "mods = ['tip']"), ("mine.toml", mine)]);
    let pack = library.pack("mine").unwrap().pack;
    let text = str::from_utf8(pack.file("mine.toml").unwrap()).unwrap();
    assert!(text.ends_with("replace = [\"mods.tip\", 'mods.zen']\n"), "{text}");
}

#[test]
fn a_replaced_stage_starts_afresh_in_its_place_or_is_gone() {
    let (_home, library) = library(&[
        ("base.toml", "[stages]\na.grid.width = 6\nb.grid.width = 7\nc.grid.width = 8"),
        ("some.toml", "extends = 'base'\nreplace = ['stages.a', 'stages.b']\nstages.a.grid.height = 9"),
        ("none.toml", "extends = 'base'\nreplace = ['stages.*']"),
    ]);
    let draft = library.draft(&Launch::of("some")).unwrap();
    assert_eq!(draft.stages.iter().map(|stage| &stage.name).collect::<Vec<_>>(), ["a", "c"]);
    let rules = draft.check().unwrap();
    assert_eq!((rules.grid.width, rules.grid.height), (10, 9));
    assert!(library.draft(&Launch::of("none")).unwrap().stages.is_empty());
}

#[test]
fn a_mod_keeps_its_parameters_when_another_is_added() {
    for listing in ["mods = ['builtin:zen']", "options.calm.choices.yes.mods = ['zen']"] {
        let (_home, library) = library(&[("mine.toml", &format!("{listing}\nparams.zen.seconds = 3\n"))]);
        let mut document = Document::open(&Launch::of("mine"), &library).unwrap();
        document.set_mods([document.mod_names(), vec!["mirror".to_owned()]].concat());
        assert_eq!(document.rulebook.mods.len(), 2);
        assert!(document.text().contains("params.zen.seconds = 3"), "{listing}");
    }
}

#[test]
fn a_mod_with_a_dot_in_its_name_keeps_its_parameters_too() {
    for (file, params) in [("tip.v2.lua", "params.'tip.v2'.points = 3"), ("tip.v2", "params.tip.points = 3")]
    {
        let (_home, library) =
            library(&[(file, TIP), ("mine.toml", &format!("mods = ['tip.v2']\n{params}\n"))]);
        let mut document = Document::open(&Launch::of("mine"), &library).unwrap();
        document.set_mods([document.mod_names(), vec!["mirror".to_owned()]].concat());
        assert!(document.rulebook.mods.len() == 2 && document.text().contains(params), "{file}");
    }
}

#[test]
fn a_setting_of_a_stage_is_replaced_only_from_within_it() {
    let (_home, library) = library(&[
        ("base.toml", "stages.a.grid.width = 6"),
        ("outside.toml", "extends = 'base'\nreplace = ['stages.a.grid']"),
        ("within.toml", "extends = 'base'\nstages.a.replace = ['grid']"),
    ]);
    let faults = library.load(&Launch::of("outside")).unwrap_err().to_string();
    assert!(
        faults.contains("outside.toml:2") && faults.contains("`replace = [\"grid\"]` in the stage"),
        "{faults}"
    );
    assert_eq!(library.load(&Launch::of("within")).unwrap().rules.grid.width, 10);
}

#[test]
fn a_mod_that_is_listed_and_missing_can_be_started() {
    let (_home, library) = library(&[("mine.toml", "")]);
    let mut document = Document::open(&Launch::of("mine"), &library).unwrap();
    document.set_mods(vec!["zen".to_owned(), "tip.lua".to_owned()]);
    assert!(document.mod_path("zen", None).is_err());
    document.start_mod(&document.mod_path("tip", None).unwrap(), TIP);
    assert_eq!((document.mod_names().len(), document.rulebook.mods[1].name()), (2, "tip".to_owned()));
}
