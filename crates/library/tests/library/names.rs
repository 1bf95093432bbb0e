//! What a bare name means when a user's file has it too.

use minoforge_library::{Launch, Library};
use tempfile::TempDir;

pub fn library(files: &[(&str, &str)]) -> (TempDir, Library) {
    let home = TempDir::new().unwrap();
    for (name, text) in files {
        std::fs::write(home.path().join(name), text).unwrap();
    }
    let library = Library::at(home.path());
    (home, library)
}

fn width(library: &Library, name: &str) -> i32 {
    library.load(&Launch::of(name)).unwrap().rules.grid.width
}

#[test]
fn a_later_built_in_does_not_replace_a_users_file() {
    let (home, library) =
        library(&[("columns.toml", "grid.width = 13"), ("mine.toml", "extends = 'columns'")]);
    assert_eq!(["columns", "mine", "builtin:columns"].map(|name| width(&library, name)), [13, 13, 6]);
    let listed = library.catalog().into_iter().filter(|listing| listing.id.ends_with("columns"));
    let widths: Vec<_> =
        listed.map(|listing| (listing.loaded.unwrap().rules.grid.width, listing.id)).collect();
    assert_eq!(widths, [(6, "builtin:columns".to_owned()), (13, "columns".to_owned())]);
    let recorded = library.name_from(&Launch::of("builtin:columns"), &home.path().join("a.replay"));
    assert_eq!(recorded.unwrap(), "builtin:columns");
}

#[test]
fn nor_a_users_mod() {
    let (_home, library) =
        library(&[("o-spin.lua", "return { description = 'Mine.' }"), ("mine.toml", "mods = ['o-spin']")]);
    let description =
        |name| library.load(&Launch::of(name)).unwrap().mods[0].program.manifest().description.clone();
    assert_eq!(description("mine"), "Mine.");
    assert_ne!(description("parts/rotation/trs"), "Mine.", "a built-in means built-ins");
}

#[test]
fn a_name_of_the_first_release_still_means_the_built_in() {
    let (_home, library) = library(&[("nes.toml", "grid.width = 13"), ("mine.toml", "extends = 'nes'")]);
    assert_eq!(["nes", "mine", "nes.toml"].map(|name| width(&library, name)), [10, 10, 13]);
}

#[test]
fn a_file_can_extend_or_test_the_built_in_of_its_own_name() {
    let files =
        [("columns.toml", "extends = 'columns'\ngrid.height = 9"), ("dr-mario.toml", "ruleset = 'dr-mario'")];
    let (_home, library) = library(&files);
    let grid = &library.load(&Launch::of("columns")).unwrap().rules.grid.clone();
    assert_eq!((grid.width, grid.height, width(&library, "dr-mario")), (6, 9, 8));
}

#[test]
fn no_game_is_saved_under_the_name_of_a_windows_device() {
    for (name, file) in [("Aux", "aux-1.toml"), ("COM1!", "com1-1.toml"), ("Con artist", "con-artist.toml")] {
        let naming = minoforge_library::Naming { name: name.into(), description: String::new() };
        assert!(naming.file_in(".".as_ref()).ends_with(file), "{name}");
    }
}
