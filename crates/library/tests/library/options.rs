//! Editing options, and how new values are laid out in the text.

use minoforge_library::{Document, Launch, Library};

fn document(text: &str) -> Document {
    Document::unsaved(&Launch::of("mine"), text.to_owned(), &Library::default()).expect("a document")
}

#[test]
fn the_picks_name_only_what_the_text_offers() {
    let mut document = document("");
    let pick = |option: &str, choice: &str| [(option.to_owned(), choice.to_owned())];
    document.add_option("a", ["off", "on"]);
    document.set(&["options", "a", "choices", "on", "grid", "width"], 8);
    assert_eq!(document.options(), pick("a", "on"));
    document.rename_option("a", "b");
    document.rename_choice("b", "on", "slim");
    assert_eq!((document.options(), document.rulebook.rules.grid.width), (&pick("b", "slim")[..], 8));
    document.undo();
    assert_eq!(document.options(), []);
    document.pick("b", "on");
    document.remove_choice("b", "on");
    assert_eq!((document.options(), document.rulebook.rules.grid.width), (&[][..], 10));
}

#[test]
fn a_choice_keeps_its_place_when_it_loses_its_last_setting() {
    let mut document = document("[options.a.choices.x]\ngrid.width = 8\n\n[options.a.choices.y]\n");
    document.reset(&["options", "a", "choices", "x", "grid", "width"]);
    assert_eq!(document.text(), "[options.a.choices.x]\n\n[options.a.choices.y]\n");
}

#[test]
fn a_file_of_dotted_keys_gains_dotted_keys() {
    let mut document = document("pieces.T.weight = 2\n");
    document.set(&["pieces", "S", "weight"], 3);
    document.set(&["pieces", "S", "kicks"], "none");
    assert_eq!(document.text(), "pieces.T.weight = 2\npieces.S.weight = 3\npieces.S.kicks = \"none\"\n");
}
