//! `import` of fumens.

use crate::Desk;

/// A T that goes upside down into `###...####/####.#####`.
const SLOT: &str = "v115@RhC8CeH8AeE8JeFLJ";

#[test]
fn a_string_a_link_and_a_file_give_the_same_pack_and_it_can_be_won() {
    let link = format!("https://example.org/fumen/?{}&lng=en", SLOT.replace('@', "%40"));
    let desk = Desk::with(&[("notes.txt", &format!("Try {SLOT} today.\n"))]);
    let pack = desk.args(&["import", SLOT]).says(0, &[]).out.clone();
    for source in [&link[..], "notes.txt"] {
        assert_eq!(desk.args(&["import", source]).says(0, &[]).out, pack);
    }
    desk.write("pack.toml", pack);
    desk.run("check pack.toml").says(0, &["pack.toml: ok"]);
    assert_eq!(desk.state("pack.toml --inputs 'cw cw place'")["status"], "won");
    assert_eq!(desk.state("pack.toml --inputs place")["status"], "lost");
}

#[test]
fn what_cannot_be_imported_is_named() {
    let desk = Desk::with(&[("empty.txt", "nothing")]);
    desk.args(&["import", &SLOT[..SLOT.len() - 1]]).says(1, &["damaged"]);
    desk.run("import https://example.org/short").says(1, &["holds no fumen string"]);
    desk.run("import empty.txt").says(1, &["not a NullpoMino rule", "fumen"]);
}
