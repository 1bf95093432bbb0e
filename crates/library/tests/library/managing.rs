//! Deleting a game, and bringing it back.

use minoforge_library::Library;

use crate::names::library;

const TESTS: &str = "ruleset = 'mine.toml'\n[[test]]\ninputs_file = 'moves.txt'\nexpect.pieces = 1\n";

#[test]
fn a_copys_scripts_go_and_come_back_with_it_unless_another_test_plays_them() {
    let (_author, author) = library(&[("mine.toml", ""), ("mine.test.toml", TESTS), ("moves.txt", "place")]);
    let (home, friend) = library(&[]);
    let copy = friend.adopt(&author.pack("mine").unwrap().pack).unwrap();
    let folder = copy.with_file_name("tests").join("mine");
    let delete = || friend.delete(&friend.family(&copy, &[]), "Mine").unwrap();

    let deleted = delete();
    assert!(!folder.exists());
    friend.restore(&deleted).unwrap();
    assert_eq!(std::fs::read_to_string(folder.join("moves.txt")).unwrap(), "place");

    let other = TESTS.replace("mine.toml", "nes").replace("moves.txt", "rulesets/tests/mine/moves.txt");
    std::fs::write(home.path().join("other.test.toml"), other).unwrap();
    delete();
    assert!(folder.join("moves.txt").exists() && !copy.exists());
}

#[test]
fn a_bin_that_cannot_be_read_is_not_taken_for_an_empty_one() {
    let (home, _) = library(&[("deleted", "not a folder")]);
    let mut told = Vec::new();
    Library::at(home.path()).deleted(&mut |fault| told.push(fault.message));
    assert!(matches!(&told[..], [message] if message.starts_with("cannot read the folder")), "{told:?}");
}
