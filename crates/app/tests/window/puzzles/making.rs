//! The Puzzle tab.

use eframe::egui::{Event, Key, OutputCommand};
use egui_kittest::kittest::Queryable;
use minoforge_engine::Outcome;
use minoforge_library::ReplayFile;
use minoforge_rules::Picture;

use super::PACK;
use crate::{GUIDELINE, Window};

impl Window {
    /// What a click on this button copies.
    fn copy(&mut self, label: &str) -> String {
        self.harness.get_by_label(label).click_accesskit();
        self.frame([]);
        let copied = |command: &OutputCommand| {
            if let OutputCommand::CopyText(text) = command { Some(text.clone()) } else { None }
        };
        self.harness.output().platform_output.commands.iter().find_map(copied).unwrap()
    }
}

#[test]
fn a_pack_of_three_is_made_proved_saved_and_won_by_clicks_alone() {
    let mut window = Window::open("guideline");
    window.clicks(&["Edit rules", "Puzzle tab", "Add a stage", "Fill a row"]);
    window.click_cells(&[(3, 0)]);
    window.click("Erase");
    window.click_cells(&[(4, 0), (5, 0), (6, 0)]);
    window.await_text("Solvable in 1 piece");

    window.clicks(&["Add a stage", "remove the piece", "queue T", "goal Perfect clear", "Fill a row"]);
    window.click_cells(&[(4, 0), (4, 1)]);
    window.click("Erase");
    window.click_cells(&[(5, 0), (5, 1)]);
    window.await_text("Stage 2: No solution");
    window.click("queue O");
    window.await_text("Solvable in 1 piece");

    window.clicks(&["edit Stage 1", "Duplicate", "lower the stage", "Mark"]);
    window.click_cells(&[(0, 0)]);
    window.until(|window| (1..=3).all(|number| window.shows(&format!("Stage {number}: ✓ 1 piece"))));
    window.clicks(&["Save", "Save it"]);
    let saved = window.read("rulesets/my-guideline.toml");
    let second = "[stages.\"Stage 2\"]\nextends = [\"parts/puzzle\"]\ngrid.board = \"\"\"\n####..####\n####..####\n\"\"\"\n\
                  queue.pieces = \"T O\"\ngoal.perfect_clear = true\n\n[stages.\"Stage 3\"]\n";
    assert!(saved.contains(second), "{saved}");

    window.clicks(&["‹ Rulesets", "Play", "Start", "press hard", "Next stage", "press hold", "press hard"]);
    window.click("Next stage");
    assert!(window.shows("Goal cells left: 1"));
    window.click("press hard");
    window.await_text("Every stage is solved.");
    window.click("‹ Rulesets");
    assert!(window.shows("3 of 3 solved"));
}

#[test]
fn the_list_is_rearranged_with_its_comments_and_each_step_is_undone() {
    let mut window = Window::posing(PACK);
    window.clicks(&["edit b", "raise the stage"]);
    window.type_in("stage name", "Square");
    assert!(window.text().contains("\n\n# Mind the square.\n[stages.Square]\nqueue.pieces = \"O I\"\n"));
    window.clicks(&["Duplicate", "edit c", "Delete"]);
    assert_eq!(window.stage_names(), ["Square", "Square 2", "a"]);
    window.type_in("stage description", "Drop it.");
    assert_eq!(window.rules().description, "Drop it.");
    window.clicks(&["Undo"; 5]);
    assert_eq!(window.text(), PACK);
}

#[test]
fn a_stroke_is_one_step_of_undo_in_any_of_the_games_letters() {
    let mut window = Window::posing(PACK);
    window.click("puzzle brush O");
    let [from, through, to] = [0, 1, 2].map(|x| window.cell("puzzle board", (4, 20), (x, 0)));
    window.drag(&[from, through, to]);
    assert_eq!(window.board(), "OOO.");
    window.click("Clear the board");
    assert_eq!(window.board(), "");
    window.clicks(&["Undo", "Undo"]);
    assert_eq!(window.text(), PACK);
}

#[test]
fn the_queue_is_arranged_and_its_previews_grow_with_it() {
    let mut window = Window::posing("queue.pieces = 'T'\ngoal.lines = 1\n");
    window.clicks(&["queue I", "queue O", "queue S", "‹ Earlier"]);
    assert_eq!((window.pieces().as_str(), window.game().previews().count()), ("T I S O", 3));
    let [first, second, last] = ["piece 1", "piece 2", "piece 4"].map(|name| window.rect(name).center());
    window.drag(&[first, second, last]);
    assert_eq!(window.pieces(), "I S O T");
    window.clicks(&["allow hold", "piece 2", "Into hold", "piece 1", "remove the piece"]);
    assert_eq!((window.pieces().as_str(), window.game().hold()), ("O T", window.rules().piece_named("S")));
    window.click("allow hold");
    assert_eq!((window.pieces().as_str(), window.game().hold()), ("O T S", None));
    assert!(!window.text().contains("stages"), "a ruleset that is one puzzle stays so");
}

#[test]
fn a_matching_game_has_coloured_pieces_and_marks_that_match_their_colour() {
    let mut window = Window::posing("extends = 'puyo-tsu'\n");
    window.clicks(&["Add a stage", "puzzle brush b"]);
    window.click_cells(&[(0, 0), (0, 1)]);
    window.click("Mark");
    window.click_cells(&[(0, 0)]);
    assert!(window.text().contains("cells.B = { like = \"b\", is = [\"goal\"]"), "{}", window.text());
    window.await_text("No solution");
    window.clicks(&["piece 1", "colour 1 b", "colour 2 b"]);
    assert_eq!((window.pieces().as_str(), window.rules().goal.lines), ("P:bb", None));
    window.await_text("Solvable in 1 piece");
    window.click_cells(&[(0, 0)]);
    assert!(!window.text().contains("cells") && window.shows("No cell is marked yet"));
}

#[test]
fn each_goal_takes_the_place_of_the_last_and_of_an_inherited_one() {
    let mut window = Window::posing("goal.score = 5\n[stages.a]\nqueue.pieces = 'T'\n");
    for (clicks, written) in [
        (&["goal Lines", "harder goal"][..], "goal.lines = 2"),
        (&["goal Spin", "harder goal"], "goal.clear = \"spin and n == 3\""),
        (&["goal Chain", "harder goal", "harder goal", "harder goal"], "goal.clear = \"chain >= 4\""),
        (&["goal Combo", "easier goal"], "goal.clear = \"combo >= 1\""),
        (&["goal Perfect clear"], "goal.perfect_clear = true"),
    ] {
        window.clicks(clicks);
        let goals: Vec<_> =
            window.text().lines().skip(3).filter(|line| *line != "goal.score = false").collect();
        assert_eq!((goals, window.rules().goal.score), (vec![written], None));
    }
    window.click("goal Another test");
    window.type_in("goal test", "row == 0");
    window.await_text("Solvable in 1 piece");
    window.type_in("goal test", "rwo == 0");
    assert!(window.shows("a: Faulty") && !window.shows("Solvable"));
}

#[test]
fn an_edit_of_the_game_changes_the_verdict_of_every_stage() {
    let mut window = Window::posing(PACK);
    window.until(|window| {
        ["a: ✓ 1 piece", "b: ✓ 1 piece", "c: ✓ 2 pieces"].iter().all(|text| window.shows(text))
    });
    window.click("Rules tab");
    window.type_in("search settings", "queue.hold");
    window.clicks(&["queue.hold", "Puzzle tab"]);
    assert!(window.shows("Looking for a solution"));
    window.await_text("b: No solution");
}

#[test]
fn a_verdict_says_what_it_cannot_vouch_for() {
    let mut window = Window::posing("queue.pieces = 'T'\ngoal.clear = 'age == 777f'\n");
    window.await_text("Unknown, because");
    // At 20G the bar falls into the pit before it can cross to the far well.
    let board = "##......#./".repeat(5) + &["#########."; 4].join("/");
    let text =
        format!("queue.pieces = 'I'\ngoal.lines = 4\ntiming.gravity = '20G'\ngrid.board = '{board}'\n");
    let mut window = Window::posing(&text);
    window.await_text("No player could make these moves");
    let mut window = Window::posing("queue.pieces = 'T'\ngoal.pieces = 1\ngarbage.rows = 3\n");
    window.await_text("It begins differently each time");
}

#[test]
fn a_mods_error_is_the_verdict() {
    let mut window = Window::with_mod(PACK, "on_clear = function() error('no lines today') end");
    window.click("Puzzle tab");
    window.await_text("no lines today");
    assert!(window.shows("a: Faulty"));
}

#[test]
fn a_solution_is_stepped_through_copied_and_saved() {
    let mut window = Window::posing(PACK);
    window.click("edit b");
    window.await_text("Solvable in 1 piece");
    window.click("Step ›");
    assert!(window.shows("Piece 1 of 1, after a hold") && !window.shows("puzzle board"));
    window.tap(Key::ArrowRight);
    assert!(window.shows("Solved!"));
    window.click("Back to painting");
    assert!(window.shows("puzzle board"));

    assert_eq!(window.copy("Copy as a script"), "hold place");
    window.click("Save as a replay");
    let replay = ReplayFile::read(&window.replay()).unwrap().replay;
    assert_eq!(replay.verify().unwrap().game().outcome(), Some(Outcome::Won));
    window.clicks(&["Save as a test", "Tests tab"]);
    window.until_noticed(|window| window.shows("1 passed, 0 failed"));
    let test = window.read("rulesets/mine.test.toml");
    assert!(test.contains("stage = \"b\"") && test.contains("expect.status = \"won\""), "{test}");
}

#[test]
fn a_solutions_fumen_comes_back_as_stages() {
    let mut window = Window::posing(&format!(
        "{GUIDELINE}queue.pieces = 'I'\ngrid.board = '######....'\ngoal.lines = 1\n"
    ));
    window.await_text("Solvable in 1 piece");
    let fumen = window.copy("Copy as a fumen");
    assert_eq!(fumen.parse::<Picture>().unwrap().to_string(), "######IIII");
    window.clicks(&["Import a fumen", "Paste"]);
    window.frame([Event::Paste(fumen)]);
    window.click("Add its pages as stages");
    assert_eq!(window.stage_names(), ["Stage 1", "Page 1", "Page 2"]);
    window.type_in("fumen", "no such thing");
    window.click("Add its pages as stages");
    assert!(window.shows("Dismiss") && window.stage_names().len() == 3);
}

#[test]
fn an_edit_in_another_tab_reaches_the_stage_and_restarts_it() {
    let mut window = Window::editing(PACK);
    window.tap(Key::C);
    window.tap(Key::Space);
    assert_eq!(window.game().pieces(), 1);
    window.type_in("search settings", "goal.lines");
    assert!(window.shows("Of this stage alone"));
    window.type_in("goal.lines", "3");
    assert_eq!(window.text(), PACK.replace("goal.lines = 1", "goal.lines = 3"));
    assert_eq!(
        (window.game().pieces(), window.pieces().as_str(), window.rules().goal.lines),
        (0, "I O O", Some(3))
    );
}
