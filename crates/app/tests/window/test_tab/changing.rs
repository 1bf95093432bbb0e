//! Accepting, editing, renaming and deleting a test change only its words, and can be undone.

use eframe::egui::{Event, Key, Modifiers};

use super::FILE;
use crate::testing::test;
use crate::{BARS, Window};

const UNDO: &str = "undo the change to the tests";

/// Both fail, since a line pays 10.
const TWO: &str = "
# The first.
[[test]]
name   = \"one\"  # its name
inputs = 'place'
[test.expect]
score = 1 # points

# The second.
[[test]]
name = \"two\"
inputs = 'place'
expect = { lines = 1,   score = 2 }
";

impl Window {
    fn with_two_failures() -> (Self, String) {
        let mut window = Self::with_tests(TWO);
        window.until_tests_say("0 passed, 2 failed");
        let text = window.read(FILE);
        (window, text)
    }

    fn retype_test(&mut self, text: &str) {
        self.click("test text");
        self.chord(Modifiers::COMMAND, Key::A);
        self.frame([Event::Text(text.to_owned())]);
        self.frames(2);
    }
}

#[test]
fn accepting_rewrites_that_test_alone_and_can_be_undone() {
    let (mut window, text) = Window::with_two_failures();
    window.click("accept two");
    window.until_tests_say("1 passed, 1 failed");
    assert_eq!(window.read(FILE), text.replace("score = 2", "score = 10"));
    assert!(!window.shows("but the rules are not"));
    window.click(UNDO);
    window.until_tests_say("0 passed, 2 failed");
    assert_eq!(window.read(FILE), text);
    window.click("Accept all 2");
    window.until_tests_say("2 passed, 0 failed");
    assert_eq!(window.read(FILE), text.replace("score = 1", "score = 10").replace("score = 2", "score = 10"));
}

#[test]
fn accepting_under_unsaved_rules_says_so_and_offers_to_save_them() {
    let mut window = Window::with_tests(&test("a line", 10));
    window.retype_rules(&BARS.replace("[10]", "[25]"));
    window.until_tests_say("actual score: 25");
    window.click("accept a line");
    window.until_tests_say("1 passed, 0 failed");
    assert!(window.read(FILE).contains("score = 25") && window.shows("but the rules are not"));
    assert_eq!(window.read("rulesets/mine.toml"), BARS);
    window.click("Save the ruleset");
    assert!(window.read("rulesets/mine.toml").contains("[25]") && !window.shows("but the rules are not"));
}

#[test]
fn nothing_is_accepted_that_the_user_has_not_seen_or_while_the_rules_have_a_fault() {
    let (mut window, text) = Window::with_two_failures();
    window.retype_rules(&BARS.replace("lines", "linez"));
    window.click("accept one");
    assert!(!window.shows("Saving the test") && window.read(FILE) == text);
    // The list still says 10 when the button is pressed.
    window.retype_rules(&BARS.replace("[10]", "[25]"));
    window.click("accept one");
    window.until_tests_say("has changed since you saw it");
    assert_eq!(window.read(FILE), text);
}

#[test]
fn what_only_its_author_can_mend_is_not_accepted() {
    let mut window = Window::with_tests("[[test]]\nname = 'label'\nexpect.hud.Bombs = 1");
    window.until_tests_say("Accepting cannot mend");
    assert!(!window.has_widget("accept label") && window.has_widget("edit label"));
}

#[test]
fn a_change_by_another_program_is_kept() {
    let (mut window, text) = Window::with_two_failures();
    let theirs = format!("# Theirs.\n{text}");
    window.write(FILE, &theirs);
    window.click("accept two");
    window.until_tests_say("1 passed, 1 failed");
    assert_eq!(window.read(FILE), theirs.replace("score = 2", "score = 10"));
    window.write(FILE, &text);
    window.click(UNDO);
    assert!(window.shows("cannot be undone") && window.read(FILE) == text);
}

#[test]
fn renaming_changes_the_name_alone_and_escape_changes_nothing() {
    let (mut window, text) = Window::with_two_failures();
    window.click("rename one");
    window.frame([Event::Text("x".into())]);
    window.tap(Key::Escape);
    assert!(window.has_widget("rename one") && !window.shows("Saving the test"));
    window.clicks(&["open one", "rename one"]);
    window.type_in("new test name", "单消");
    window.until(|window| window.has_widget("open 单消"));
    assert_eq!(window.read(FILE), text.replace("\"one\"", "\"单消\""));
    assert!(window.shows("单消, frame"));
}

#[test]
fn editing_replaces_the_tests_own_lines_and_refuses_a_fault() {
    let (mut window, text) = Window::with_two_failures();
    window.click("edit one");
    assert!(window.has_widget("expected score: 1"));
    for (wrong, why) in [("[[test]]\nexpect.scoer = 1", "did you mean score?"), ("# Gone.", "is not a test")]
    {
        window.retype_test(wrong);
        window.click("Save the test");
        window.until_tests_say(why);
        window.machine.finish_jobs();
        window.frames(3);
        assert_eq!(window.read(FILE), text);
    }
    let new = "[[test]]\nname = 'twice' # mine\ninputs = 'place*2'\nexpect.score = 20";
    window.retype_test(new);
    window.click("Save the test");
    window.until_tests_say("1 passed, 1 failed");
    let old = &text[text.find("[[test]]").unwrap()..text.find("\n\n# The second").unwrap()];
    assert_eq!(window.read(FILE), text.replace(old, new));
}

#[test]
fn a_test_that_changes_on_disk_while_it_is_edited_is_replaced_only_on_request() {
    let (mut window, text) = Window::with_two_failures();
    window.click("edit two");
    window.retype_test(&test("two", 10));
    window.write(FILE, &text.replace("score = 2", "score = 3").replace("first", "1st"));
    window.until_noticed(|window| window.shows("Another program has changed this test"));
    assert!(!window.has_widget("Save the test"));
    window.click("Replace it with mine");
    window.until_tests_say("1 passed, 1 failed");
    assert!(window.read(FILE).ends_with(&test("two", 10)) && window.read(FILE).contains("# The 1st."));
}

#[test]
fn tests_in_braces_are_changed_one_at_a_time_too() {
    let [a, b] = ["a", "b"].map(|name| format!("{{ name = '{name}', expect.score = 1 }}"));
    let mut window = Window::with_tests(&format!("test = [{a}, {b}] # both\n"));
    window.until_tests_say("0 passed, 2 failed");
    window.click("edit b");
    window.retype_test("{ expect.lines = 0 }");
    window.click("Save the test");
    window.until_tests_say("1 passed, 1 failed");
    window.click("delete a");
    window.until_tests_say("1 passed, 0 failed");
    assert_eq!(window.read(FILE), "ruleset = 'mine.toml'\ntest = [{ expect.lines = 0 }] # both\n");
}

#[test]
fn deleting_keeps_the_comments_and_both_deletes_can_be_undone() {
    let (mut window, text) = Window::with_two_failures();
    window.click("delete one");
    window.until_tests_say("0 passed, 1 failed");
    let left = window.read(FILE);
    assert!(left.ends_with(&text[text.find("# The second").unwrap()..]), "{left}");
    assert!(["# The first.", "# its name", "# points"].iter().all(|comment| left.contains(comment)));
    window.click("delete two");
    window.until_tests_say("no tests yet");
    assert_eq!(window.read("deleted/tests/mine.test.toml"), left);
    window.clicks(&[UNDO, UNDO]);
    window.until_tests_say("0 passed, 2 failed");
    assert_eq!(window.read(FILE), text);
}

#[test]
fn a_deleted_test_comes_back_though_its_file_has_changed_since() {
    let (mut window, _) = Window::with_two_failures();
    window.click("delete one");
    window.until_tests_say("0 passed, 1 failed");
    window.write(FILE, &(window.read(FILE) + &test("three", 10)));
    window.click(UNDO);
    window.until_tests_say("1 passed, 2 failed");
}

#[test]
fn a_replay_is_renamed_and_deleted_as_a_file_and_never_over_another() {
    let mut window = Window::with_replay_as_test();
    let bytes = std::fs::read(window.path("rulesets/old.replay")).unwrap();
    std::fs::write(window.path("rulesets/taken.replay"), &bytes).unwrap();
    for (name, says) in [("taken", "already exists"), ("../out", "hold a slash")] {
        window.click("rename old.replay plays as recorded");
        window.type_in("new test name", name);
        window.until_tests_say(says);
        window.click("Dismiss");
    }
    window.click("rename old.replay plays as recorded");
    window.type_in("new test name", "new");
    window.until_tests_say("open new.replay");
    window.click("delete new.replay plays as recorded");
    window.until_tests_say("1 passed, 0 failed");
    assert!(!window.path("rulesets/new.replay").exists());
    window.clicks(&[UNDO, UNDO]);
    assert_eq!(std::fs::read(window.path("rulesets/old.replay")).unwrap(), bytes);
}

#[test]
fn a_read_only_file_is_left_alone() {
    let (mut window, text) = Window::with_two_failures();
    let mut permissions = window.path(FILE).metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(window.path(FILE), permissions).unwrap();
    // The window has not heard of it yet.
    window.click("delete one");
    window.until(|window| window.shows("it is read-only") && window.has_widget("Read-only"));
    assert_eq!(window.read(FILE), text);
    assert!(
        ["accept", "edit", "rename", "delete"].iter().all(|verb| !window.has_widget(&format!("{verb} one")))
    );
}
