//! The Tests tab, and tests in the viewer.

use eframe::egui::Key;
use minoforge_library::Launch;

use crate::{BARS, Window};

pub fn test(name: &str, score: i64) -> String {
    format!("[[test]]\nname = '{name}'\ninputs = 'place'\nexpect.score = {score}\n")
}

impl Window {
    pub fn with_tests(tests: &str) -> Self {
        Self::with_rules_and_tests(BARS, tests)
    }

    pub fn with_rules_and_tests(rules: &str, tests: &str) -> Self {
        let window = Self::editing(rules);
        window.write("rulesets/mine.test.toml", &format!("ruleset = 'mine.toml'\n{tests}"));
        let mut window = window.reopen("mine");
        window.tap(Key::F2);
        window.click("Tests tab");
        window
    }
}

#[test]
fn a_test_in_the_viewer_follows_the_rules() {
    let mut window = Window::with_tests(&test("a line", 999));
    window.until(|window| window.shows("0 passed, 1 failed"));
    window.clicks(&["open a line", "Piece ››"]);
    assert_eq!(window.game().score(), 10);
    window.click("Curves tab");
    window.type_in("scoring.lines", "27");
    window.until(|window| window.game().score() == 27 && window.shows("got 27"));
    window.type_in("scoring.lines", "999");
    window.until(|window| window.game().score() == 999);
    assert!(!window.shows("got "));
}

#[test]
fn every_test_can_be_listed() {
    let tests: String = (0..103).map(|number| test(&format!("t{number}"), 10)).collect();
    let mut window = Window::with_tests(&tests);
    window.until(|window| window.shows("103 passed, 0 failed"));
    assert!(window.shows("and 3 more") && !window.shows("open t102"));
    window.press("…and 3 more.");
    assert!(window.shows("open t102"));
}

#[test]
fn a_faulty_file_in_the_tests_folder_is_a_failure() {
    let mut window = Window::with_tests(&test("a line", 10));
    window.until(|window| window.shows("1 passed, 0 failed"));
    window.write(
        "tests/more.toml",
        &format!("ruleset = '../rulesets/mine.toml'\n{}", test("b", 1).replace("inputs", "inputz")),
    );
    window.until_noticed(|window| window.shows("1 passed, 1 failed"));
    assert!(window.shows("inputz"));
}

#[test]
fn tests_deep_in_the_tests_folder_are_followed() {
    let file = |score| format!("ruleset = '../../../rulesets/mine.toml'\n{}", test("deep", score));
    let window = Window::editing(BARS);
    window.write("tests/a/b/old.toml", &file(10));
    let mut window = window.reopen("mine");
    window.tap(Key::F2);
    window.click("Tests tab");
    window.until(|window| window.shows("open deep"));
    window.write("tests/a/b/old.toml", &file(11));
    window.until_noticed(|window| window.shows("0 passed, 1 failed"));
    window.write("tests/c/d/new.toml", &file(10));
    window.until_noticed(|window| window.shows("1 passed, 1 failed"));
    std::fs::rename(window.path("tests/a/b"), window.path("gone")).unwrap();
    window.until_noticed(|window| window.shows("1 passed, 0 failed"));
}

#[test]
fn a_misnamed_test_file_is_named_and_a_folder_without_tests_is_no_failure() {
    let mut window = Window::with_tests(&test("a line", 10));
    window.write("rulesets/a.test.toml.txt", "");
    window.write("tests/b.test.toml.txt", "");
    window.until_noticed(|window| window.shows("a.test.toml.txt") && window.shows("b.test.toml.txt"));
    window.until(|window| window.shows("1 passed, 0 failed"));
}

#[test]
fn a_replay_that_is_a_test_is_shown_with_its_edits() {
    let mut window = Window::editing(BARS);
    window.tap(Key::Space);
    window.click("Curves tab");
    window.type_in("scoring.lines", "500");
    window.tap(Key::Space);
    window.clicks(&["‹ Rulesets", "Discard"]);
    std::fs::rename(window.replay(), window.path("rulesets/old.replay")).unwrap();
    let mut window = window.reopen("mine");
    window.tap(Key::F2);
    window.click("Tests tab");
    window.until(|window| window.shows("1 passed, 0 failed"));
    window.clicks(&["open old.replay plays as recorded", "Piece ››", "Piece ››"]);
    assert_eq!(window.game().score(), 510);
}

#[test]
fn a_saved_test_has_the_mods_and_settings_of_the_launch() {
    let window = Window::editing(BARS);
    window.write("mods/twice.lua", "return { on_score = function(_, clear) return clear.points * 2 end }");
    let mut launch = Launch::of("mine");
    launch.set("scoring.lines", "[21]").unwrap();
    launch.add_mods(&["twice.lua".to_owned()]);
    let mut window = window.relaunch(launch);
    assert_eq!(window.pay(), 42);
    window.tap(Key::F2);
    window.clicks(&["Tests tab", "Save the last pieces as a test"]);
    window.until(|window| window.shows("1 passed, 0 failed"));
    assert!(window.read("rulesets/mine.test.toml").contains("expect.score = 42"));
}

#[test]
fn a_saved_test_goes_back_to_the_start_of_a_streak_that_pays() {
    let mut window = Window::editing(&BARS.replace("[scoring]", "[scoring]\ncombo = '100 * combo'"));
    let paid = [(); 3].map(|()| window.pay());
    assert_eq!(paid, [10, 110, 210]);
    let test = window.save_the_last_pieces();
    assert!(test.contains("expect.score = 330"), "{test}");
}

#[test]
fn a_saved_test_keeps_the_letters_of_the_pieces_and_the_hold() {
    let mut window = Window::editing(&format!(
        "palette.letters = 'rgbypo'\nqueue.hold = true\n{}",
        BARS.replace("= 4", "= 5")
    ));
    window.tap(Key::C);
    window.tap(Key::Space);
    window.tap(Key::C);
    window.tap(Key::Space);
    window.clicks(&["Tests tab", "Save the last pieces as a test"]);
    window.until(|window| window.shows("1 passed, 0 failed"));
    let test = window.read("rulesets/mine.test.toml");
    assert!(
        test.contains("hold = \"I:") && test.contains(&format!("expect.board = \"{}\"", window.board())),
        "{test}"
    );
}

#[test]
fn the_viewer_brings_in_a_piece_for_a_drop_and_refuses_an_unknown_button() {
    let tests = [("drops", "+hard wait:1 -hard drop:0,0", 20), ("zap", "+zap wait:1", 0)].map(
        |(name, inputs, score)| {
            test(name, score).replace("'place'", &format!("'{inputs}'\nset.timing.entry_delay = '30f'"))
        },
    );
    let mut window = Window::with_tests(&tests.concat());
    window.until(|window| window.shows("1 passed, 1 failed"));
    window.click("open zap");
    assert!(window.shows("Dismiss") && !window.shows("Take over"));
    window.clicks(&["Dismiss", "open drops", "Piece ››", "Piece ››"]);
    assert_eq!(window.game().score(), 20);
}

#[test]
fn an_old_replay_says_when_it_plays_its_own_copy_of_a_mod() {
    let mut window = Window::editing("extends = 'guideline'");
    std::fs::write(window.path("rulesets/old.replay"), include_bytes!("../version-1/added-mod.replay"))
        .unwrap();
    window.click("Tests tab");
    window.until_noticed(|window| window.shows("1 passed, 0 failed"));
    assert!(window.shows("tip.lua was not found"));
}

#[test]
fn a_saved_test_keeps_out_of_a_file_that_would_change_it_or_break() {
    for other in ["test = [{ expect.score = 0 }]\n", "score = 5\n[[test]]\nexpect.score = 5\n"] {
        let mut window = Window::editing(BARS);
        let other = format!("ruleset = 'mine.toml'\n{other}");
        window.write("rulesets/mine.test.toml", &other);
        window.pay();
        window.clicks(&["Tests tab", "Save the last pieces as a test"]);
        window.until(|window| window.shows("2 passed, 0 failed"));
        assert_eq!(window.read("rulesets/mine.test.toml"), other);
    }
}

#[test]
fn a_drop_that_is_still_down_from_the_piece_before_is_no_press_in_a_saved_test() {
    let mut window = Window::with_mod(crate::GUIDELINE, "on_lock = function(game) game:push_garbage(1) end");
    for _ in 0..3 {
        for pressed in [true, false] {
            window.frame([crate::key_event(Key::Space, pressed, eframe::egui::Modifiers::NONE)]);
            window.frames(4);
        }
    }
    window.clicks(&["Tests tab", "Save the last pieces as a test"]);
    window.until(|window| window.shows("1 passed, 0 failed"));
    let test = window.read("rulesets/mine.test.toml");
    assert_eq!(test.matches("+hard").count(), 1, "{test}");
}

#[test]
fn a_saved_test_has_each_setting_of_the_launch_once() {
    let mut launch = minoforge_library::Launch::of("mine");
    for (key, value) in
        [("scoring.hard_drop", "3"), ("scoring.hard_drop", "5"), ("scoring", "{ soft_drop = 2 }")]
    {
        launch.set(key, value).unwrap();
    }
    let mut window = Window::editing(BARS).relaunch(launch);
    window.tap(Key::F2);
    window.pay();
    window.clicks(&["Tests tab", "Save the last pieces as a test"]);
    window.until(|window| window.shows("1 passed, 0 failed"));
    let test = window.read("rulesets/mine.test.toml");
    assert!(test.ends_with("set.scoring.hard_drop = 5\nset.scoring.soft_drop = 2\n"), "{test}");
}

#[test]
fn a_hidden_file_that_a_system_leaves_beside_a_test_is_no_failure() {
    let mut window = Window::editing(BARS);
    window.write("rulesets/mine.test.toml", "ruleset = 'mine.toml'\n[[test]]\nexpect.score = 0\n");
    window.write("rulesets/._mine.test.toml", "\0\u{5}\u{16}\u{7}");
    window.click("Tests tab");
    window.until_noticed(|window| window.shows("1 passed, 0 failed"));
    assert!(window.shows("._mine.test.toml: it is hidden"));
}
