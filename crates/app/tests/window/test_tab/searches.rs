//! Having tests written, and finding the rules that none covers.

use eframe::egui::Event;
use minoforge_library::{Launch, Library};
use minoforge_testing::search;
use minoforge_testing::suite::Suite;

use super::FILE;
use crate::Window;
use crate::testing::test;

const FIND: &str = "Find the rules that no test covers";
const BREAKS: &str = "on_clear = function() error('no clears') end";

/// A line pays 10, and a game is over at once, which makes a search quick.
const BRIEF: &str = "grid = { width = 4, height = 4 }
pieces.I.shape = '####'
scoring.lines = [10]
goal = { lines = 1, time = '2f' }
";

/// It sees that a line clears, and not what it pays.
const LINES_ONLY: &str = "[[test]]\ninputs = 'place'\nexpect.lines = 1\n";

impl Window {
    fn brief_with(tests: &str) -> Self {
        Self::with_rules_and_tests(BRIEF, tests)
    }
}

#[test]
fn with_no_tests_it_offers_to_write_those_that_the_command_would() {
    let mut window = Window::editing(BRIEF);
    window.click("Tests tab");
    window.until_tests_say("no tests yet");
    assert!(!window.shows("0 passed"));
    window.click("Write tests for me");
    assert!(window.shows("Writing tests… 0%") && !window.path(FILE).exists());
    window.until_tests_say(" passed, 0 failed");
    let suite = search::generate(&Launch::of("mine"), &Library::at(window.home.path())).unwrap();
    assert_eq!(window.read(FILE), suite.file("mine.toml"));
    assert!(window.shows(&format!("{} passed, 0 failed", suite.tests.len())));
    assert!(window.shows(&format!("Wrote {} tests to mine.test.toml", suite.tests.len())));
}

#[test]
fn a_suite_can_be_stopped_and_overwrites_nothing() {
    let mut window = Window::brief_with(&test("mine", 10));
    window.write("rulesets/mine-generated.test.toml", &window.read(FILE));
    let text = window.read(FILE);
    window.clicks(&["Generate a suite", "stop writing tests"]);
    window.machine.finish_jobs();
    assert!(!window.shows("Writing tests") && !window.path("rulesets/mine-generated-2.test.toml").exists());
    window.click("Generate a suite");
    window.until_tests_say("to mine-generated-2.test.toml");
    assert!(window.read(FILE) == text && window.read("rulesets/mine-generated.test.toml") == text);
}

#[test]
fn a_mod_that_fails_in_a_search_is_reported() {
    let mut window = Window::with_mod(BRIEF, BREAKS);
    window.click("Tests tab");
    window.until_tests_say("no tests yet");
    window.click("Write tests for me");
    window.until_tests_say("No tests were written");
    assert!(window.shows("no clears") && !window.path(FILE).exists());
    window.click("dismiss the failure");
    window.write(FILE, "ruleset = 'mine.toml'\n[[test]]\nexpect.score = 0\n");
    window.until_noticed(|window| window.shows("1 passed, 0 failed"));
    window.clicks(&["Untested rules", FIND]);
    window.until_tests_say("to reproduce");
    window.click("Rules tab");
    window.until_tests_say("could not be found");
}

#[test]
fn the_untested_rules_are_those_that_the_command_finds() {
    let mut window = Window::brief_with(LINES_ONLY);
    window.clicks(&["Untested rules", FIND]);
    window.until_tests_say("The tests notice");
    let library = Library::at(window.home.path());
    let report = search::mutate(&Suite::find(&[window.path(FILE)], &library), &library).unwrap();
    assert!(window.shows(&format!(
        "notice {} of the {} ",
        report.caught,
        report.caught + report.missed.len()
    )));
    assert!(window.shows(&format!("{} other changes", report.harmless.len())));
    assert!(report.missed.iter().all(|missed| window.has_widget(&format!("go to {}", missed.setting()))));
    window.press("go to scoring.lines");
    window.until(|window| window.has_widget("untested scoring.lines"));
}

#[test]
fn a_mods_parameter_is_marked_in_the_mods_tab_until_the_mod_ignores_it() {
    let fields =
        "params = { bonus = { default = 5 } }, on_clear = function(game) game.score += game.params.bonus end";
    let mut window = Window::with_mod(BRIEF, fields);
    window.write(FILE, &format!("ruleset = 'mine.toml'\n{LINES_ONLY}"));
    window.click("Tests tab");
    window.until_noticed(|window| window.shows("1 passed, 0 failed"));
    window.clicks(&["Untested rules", FIND]);
    window.until_tests_say("The tests notice");
    window.press("go to params.mod.bonus");
    window.until(|window| window.has_widget("untested params.mod.bonus"));
    window.write("rulesets/mod.lua", "return { params = { bonus = { default = 5 } } }");
    window.until_noticed(|window| !window.has_widget("untested params.mod.bonus"));
    window.click("Tests tab");
    window.until_tests_say("The tests notice");
    assert!(!window.has_widget("go to params.mod.bonus"));
}

#[test]
fn a_mark_beside_a_setting_is_never_stale() {
    let is_marked = |window: &Window| window.has_widget("untested scoring.lines");
    let mut window = Window::brief_with(LINES_ONLY);
    window.clicks(&["Untested rules", FIND, "Rules tab"]);
    window.type_in("search settings", "scoring.lines");
    let place = window.rect("scoring.lines");
    window.until(is_marked);
    assert_eq!(window.rect("scoring.lines"), place);

    // An edit takes the marks away at once, and they are found again unasked.
    window.type_in("scoring.lines", "11");
    assert!(!is_marked(&window) && window.shows("Finding the rules"));
    window.until(is_marked);

    // Reading the same files again costs a run of the tests, and no search.
    window.frame([Event::WindowFocused(true)]);
    window.frames(20);
    window.machine.finish_jobs();
    window.frames(2);
    assert!(is_marked(&window));

    window.write(FILE, &format!("ruleset = 'mine.toml'\n{}", test("pays", 11)));
    window.until_noticed(|window| window.shows("do not fully cover") && !is_marked(window));
    window.type_in("scoring.lines", "12");
    window.until_tests_say("not known until they pass");
}

#[test]
fn the_search_for_gaps_can_be_stopped_and_waits_for_sound_rules() {
    let mut window = Window::brief_with(LINES_ONLY);
    window.until_tests_say("1 passed, 0 failed");
    window.clicks(&["Untested rules", FIND]);
    assert!(window.shows("no test covers… 0%"));
    window.click("stop finding gaps");
    window.machine.finish_jobs();
    window.frames(2);
    assert!(!window.shows("The tests notice"));
    window.click(FIND);
    window.until_tests_say("The tests notice");
    window.retype_rules(&BRIEF.replace("lines", "linez"));
    assert!(!window.shows("The tests notice") && window.shows("not known until they pass"));
}
