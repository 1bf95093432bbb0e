//! The exact text that common edits leave.

use minoforge_rules::edit::{self, Batch};

fn set(text: &str, path: &str, value: &str) -> String {
    let path: Vec<_> = path.split('.').collect();
    edit::set(text, &path, &value.parse().expect("a value")).expect("an edit")
}

#[test]
fn a_commented_list_grows_and_shrinks() {
    let text = "lines = [ # pay\n  100, # single\n  # The usual.\n  300, # double\n  500, # triple\n]\n";
    assert_eq!(set(text, "lines", "[100, 300, 500, 800]"), text.replace("triple\n", "triple\n  800,\n"));
    assert_eq!(set(text, "lines", "[100, 300]"), text.replace("500, ", ""));
    assert_eq!(set(text, "lines", "[300, 500]"), text.replace("100, # single\n", "# single\n\n"));
    assert_eq!(
        set(text, "lines", "[300, 500, 100]"),
        text.replace("500", "1").replace("300", "500").replace("100", "300").replace("1,", "100,")
    );
}

#[test]
fn a_changed_item_keeps_the_comment_of_the_one_it_is_like() {
    let text = "events = [\n  \"clear 1\", # the row\n  \"level 2\" # the rise\n]\n";
    assert_eq!(
        set(text, "events", "['level 3']"),
        "events = [\n  # the row\n\n  \"level 3\" # the rise\n]\n"
    );
    assert_eq!(
        set(text, "events", "['level 2', 'clear 1']"),
        "events = [\n  \"level 2\", # the rise\n  \"clear 1\" # the row\n]\n"
    );
}

#[test]
fn lists_and_braces_on_one_line_stay_on_it() {
    assert_eq!(set("a = [1, 2] # c", "a", "[0, 1, 2, 3]"), "a = [0, 1, 2, 3] # c");
    assert_eq!(set("a = [ 1, 2 ]", "a", "[2]"), "a = [ 2 ]");
    assert_eq!(set("a = { x = 0x10 } # c", "a.y", "2"), "a = { x = 0x10, y = 2 } # c");
    assert_eq!(set("a = {}", "a.y", "2"), "a = { y = 2 }");
    assert_eq!(set("a = { x = 1, y = 2 }", "a", "{ y = 2 }"), "a = { y = 2 }");
}

#[test]
fn commented_braces_gain_a_key() {
    let text = "hud = {\n  A = 1, # first\n  B = 2 # second\n}\n";
    assert_eq!(set(text, "hud.C", "3"), "hud = {\n  A = 1, # first\n  B = 2, # second\n  C = 3\n}\n");
}

#[test]
fn repeated_tables_are_resized_in_place() {
    let kick = |x: i32| format!("[[kicks.srs.0-1]]\nx = {x}");
    let text = format!("{} # stay\n\n# Wall.\n{}\n\n[grid]\nwidth = 8\n", kick(0), kick(1));
    let longer = text.replace("[grid]", &format!("{}\n\n[grid]", kick(2)));
    assert_eq!(set(&text, "kicks.srs.0-1", "[{ x = 0 }, { x = 1 }, { x = 2 }]"), longer);
    assert_eq!(set(&longer, "kicks.srs.0-1", "[{ x = 0 }, { x = 1 }]"), text);
    assert_eq!(
        set(&text, "kicks.srs.0-1", "[{ x = 0 }, { x = 1 }, [2, 0]]"),
        "[kicks.srs]\n0-1 = [\n  # stay\n  { x = 0 },\n  # Wall.\n  { x = 1 },\n  [2, 0],\n]\n\n[grid]\nwidth = 8\n"
    );
}

#[test]
fn a_first_key_goes_under_the_directive_and_the_opening_comment() {
    assert_eq!(set("#:schema s.json\n[grid]\n", "a", "1"), "#:schema s.json\n\na = 1\n\n[grid]\n");
    let text = "#:schema s.json\n# My game.\n\n# The field.\n[grid]\n";
    assert_eq!(set(text, "a", "1"), text.replace("# The", "a = 1\n\n# The"));
    assert_eq!(set("\u{feff}#:schema s.json\r\n", "a", "1"), "\u{feff}#:schema s.json\r\n\r\na = 1\r\n");
}

#[test]
fn a_batch_refuses_what_would_spoil_the_text() {
    let mut batch = Batch::new("a = [1]\nb = 2\n").expect("a batch");
    assert!(batch.set(&["a", "1"], &1.into()).is_err());
    assert!(batch.set_text(&["b"], "'''it'''s'''").is_err());
    assert!(batch.set_text(&["c"], "1").is_err());
    batch.set(&["a", "0"], &5.into()).expect("an edit");
    assert!(batch.set(&["a"], &1.into()).is_err());
    assert_eq!(batch.finish(), "a = [5]\nb = 2\n");
}

#[test]
fn a_batch_changes_thousands_of_values() {
    let tests =
        |events: &str| format!("[[test]]\nexpect = {{ events = [{events}] }} # why\n\n").repeat(10_000);
    let mut batch = Batch::new(&tests("'a'")).expect("a batch");
    for index in 0..10_000 {
        batch
            .set(&["test", &index.to_string(), "expect", "events"], &vec!["a", "b"].into())
            .expect("an edit");
    }
    assert!(batch.finish() == tests("'a', \"b\""));
}

#[test]
fn a_new_step_goes_in_its_place() {
    assert_eq!(set("a = { 1 = 5, 15 = 7 }", "a", "{ 1 = 5, 9 = 6, 15 = 7 }"), "a = { 1 = 5, 9 = 6, 15 = 7 }");
    assert_eq!(set("[a]\n1 = 5\n15 = 7\n", "a", "{ 1 = 5, 9 = 6, 15 = 7 }"), "[a]\n1 = 5\n9 = 6\n15 = 7\n");
}

#[test]
fn a_key_is_renamed_wherever_it_is_written() {
    let text = "a.old.x = 1 # one\na.old.y = { old = 2 }\n\n[a.old.z] # deep\nold = 3\n";
    assert_eq!(edit::rename(text, &["a", "old"], "a b").unwrap(), text.replace("a.old", "a.\"a b\""));
    assert_eq!(edit::rename("a = { x = 1, y = 2 }", &["a", "x"], "z").unwrap(), "a = { z = 1, y = 2 }");
    assert_eq!(edit::rename("[a]\nx = 1\n\n[b]\ny = 2\n", &["b"], "a").unwrap(), "[a]\nx = 1\ny = 2\n");
    assert!(edit::rename("x = 1\ny = 2\n", &["x"], "y").is_err());
    assert!(edit::rename("[[a]]\nx.z = 1\ny = 2\n", &["a", "0", "x"], "y").is_err());
}

#[test]
fn a_new_table_gets_a_heading_and_its_values_dotted_keys() {
    let (text, empty) = ("[a]\nb.c = {}\nd = 1\n\n[e]\n", toml::Table::new());
    let opened = edit::set_section(text, &["a", "b", "f"], &empty).unwrap();
    assert_eq!(opened, text.replace("[e]", "[a.b.f]\n\n[e]"));
    let filled = edit::set_dotted(&opened, &["a", "b", "f", "g", "h"], &2.into()).unwrap();
    assert_eq!(filled, text.replace("[e]", "[a.b.f]\ng.h = 2\n\n[e]"));
    let inside = edit::set_dotted(text, &["a", "b", "c", "g", "h"], &2.into()).unwrap();
    assert_eq!(inside, text.replace("{}", "{ g.h = 2 }"));
    assert_eq!(edit::set_section("a = {}", &["a", "b"], &empty).unwrap(), "a = { b = {} }");
}
