//! Each tab of the editor, and its effect on the running game.

use eframe::egui::{Event, Key, Modifiers, vec2};
use egui_kittest::kittest::Queryable;
use minoforge_rules::schema::{self, Kind};
use minoforge_rules::{Turn, dotted};

use crate::{BARS, GUIDELINE, Window, key_event};

impl Window {
    /// The offsets tried when this piece turns clockwise from state 0, or else anticlockwise.
    fn kicks(&self, piece: &str, turn: Turn) -> Vec<(i32, i32)> {
        let state = self.rules().state(self.rules().piece_named(piece).unwrap(), 0);
        state.turn(turn).unwrap().kicks.iter().map(|kick| kick.by.into()).collect()
    }

    fn shape(&self, piece: &str) -> String {
        let text = self.text().split(&format!("[pieces.{piece}]")).nth(1).unwrap();
        let table: toml::Table = text.split("\n[").next().unwrap().parse().unwrap();
        table["shape"].as_str().unwrap().split_whitespace().collect::<Vec<_>>().join("/")
    }
}

#[test]
fn every_setting_is_found_by_search_and_has_a_widget() {
    let mut window = Window::editing("");
    let paths = schema::root().fields().iter().flat_map(|field| match &field.kind {
        Kind::Section(inner) => inner.iter().map(|leaf| dotted(&[field.key, leaf.key])).collect(),
        _ => vec![field.key.to_owned()],
    });
    for key in paths {
        window.type_in("search settings", &key);
        let labels = [
            key.clone(),
            format!("{key} on"),
            format!("{key}.x"),
            format!("{key}.0"),
            format!("add {key} r"),
        ];
        let found = labels.iter().any(|label| window.harness.query_all_by_label(label).next().is_some());
        assert!(found, "{key} has no widget");
    }
    window.click("Pieces tab");
    window.press("Rarely changed");
    for field in schema::root().at(&["pieces", "*"]).unwrap().fields() {
        let painted = ["shape", "states"].contains(&field.key) && window.shows("piece canvas");
        assert!(painted || window.shows(&format!("pieces.I.{}", field.key)), "{} has no widget", field.key);
    }
}

#[test]
fn an_override_is_live_and_can_be_reset_undone_and_redone() {
    let mut window = Window::editing(GUIDELINE);
    window.tap(Key::Space);
    let score = window.game().score();
    window.type_in("grid.width", "12");
    assert_eq!((window.rules().grid.width, window.game().score(), window.game().pieces()), (12, score, 1));
    window.click("reset grid.width");
    assert_eq!((window.rules().grid.width, window.text().trim()), (10, GUIDELINE.trim()));
    window.chord(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.rules().grid.width, 12);
    window.click("Redo");
    assert_eq!(window.rules().grid.width, 10);
    window.type_in("search settings", "scoring.lines");
    assert!(window.shows("(From parts/scoring/guideline"));
}

#[test]
fn one_drag_down_and_back_up_loses_no_cells() {
    let mut window = Window::editing("[grid]\nboard = \"#.#.#.#.##\"\n");
    window.frames(10);
    let (board, slider) = (window.board(), window.rect("grid.width slider"));
    window.drag(&[slider.center(), slider.left_center() + vec2(8.0, 0.0), slider.center()]);
    assert!(window.rules().grid.width > 10);
    assert!(window.board().contains(&board), "{}", window.board());
}

#[test]
fn a_part_is_picked_from_a_list() {
    let mut window = Window::editing(BARS);
    assert_eq!(window.pay(), 10);
    window.click("scoring part");
    window.click("Doubling");
    assert_eq!(window.pay(), 100);
}

#[test]
fn a_piece_is_added_painted_mirrored_copied_renamed_and_removed() {
    let mut window = Window::editing(GUIDELINE);
    window.click("Pieces tab");
    window.click("Add a piece");
    let stroke = [(4, 3), (6, 3), (6, 4)].map(|cell| window.cell("piece canvas", (7, 7), cell));
    window.drag(&stroke);
    assert_eq!(window.shape("A"), "...#/####");
    window.click("Mirror");
    assert_eq!(window.shape("A"), "#.../####");
    window.type_in("pieces.A.weight", "3");
    window.click("Copy");
    window.type_in("piece name", "hook");
    assert_eq!(window.shape("hook"), "#.../####");
    assert_eq!(window.text().matches("weight = 3").count(), 2);
    window.click("Each state is drawn");
    assert!(window.text().contains("states"));
    assert_eq!(window.rules().piece(window.rules().piece_named("hook").unwrap()).states.len(), 4);
    window.click("piece T");
    window.click("Remove");
    assert_eq!((window.rules().piece_named("T"), window.rules().pieces().len()), (None, 8));
}

#[test]
fn kicks_are_dragged_reordered_and_mirrored_for_one_piece_only() {
    let mut window = Window::editing(GUIDELINE);
    let shared = window.kicks("J", Turn::Cw);
    window.clicks(&["Kicks tab", "piece T", "Give it its own kicks", "turn 0-1"]);
    let at = |window: &Window, (x, y)| window.cell("kick grid", (9, 9), (x + 4, y + 4));
    window.drag(&[(-1, 0), (-2, 0), (-3, 0)].map(|by| at(&window, by)));
    window.drag(&[at(&window, (2, 2))]);
    window.click("remove test 5");
    assert_eq!(window.kicks("T", Turn::Cw), [(0, 0), (-3, 0), (-1, 1), (0, -2), (2, 2)]);
    window.drag(&["test 5", "test 3", "test 2"].map(|label| window.rect(label).center()));
    assert_eq!(window.kicks("T", Turn::Cw), [(0, 0), (2, 2), (-3, 0), (-1, 1), (0, -2)]);
    window.click("mirror turn");
    window.click("0→3");
    assert_eq!(window.kicks("T", Turn::Ccw), [(0, 0), (-2, 2), (3, 0), (1, 1), (0, -2)]);
    assert_eq!(window.kicks("J", Turn::Cw), shared);
    window.click("copy piece");
    window.click("L");
    assert_eq!(window.kicks("L", Turn::Cw), window.kicks("T", Turn::Cw));
}

#[test]
fn the_practice_board_shows_the_blocking_cell_and_the_winner_and_becomes_a_test() {
    let mut window = Window::editing(GUIDELINE);
    window.clicks(&["Kicks tab", "piece T"]);
    // The T lies on columns 3 to 5 of row 5, and turning needs the cell under its middle.
    window.drag(&[window.cell("practice board", (10, 20), (4, 4))]);
    window.tap(Key::X);
    assert!(window.shows("1: blocked at 4, 4") && window.shows("2: wins"));
    window.clicks(&["Tests tab", "Save the practice board's turn"]);
    window.until(|window| window.shows("1 passed, 0 failed"));
}

#[test]
fn a_curve_is_typed_tabled_and_dragged() {
    let mut window = Window::editing(BARS);
    window.click("Curves tab");
    window.type_in("scoring.lines", "7 * n");
    assert_eq!(window.pay(), 7);
    window.type_in("scoring.lines", "1, 3, 5, 10");
    window.type_in("value at 1", "2");
    assert!(window.text().contains("lines = [2, 3, 5, 10]"), "{}", window.text());
    let plot = window.rect("plot");
    window.drag(&[0.8, 0.5, 0.2].map(|down| plot.lerp_inside(vec2(0.08, down))));
    // The plot reaches a quarter above its highest point, so four fifths of the way up is 10.
    assert_eq!(window.pay(), 10);
}

#[test]
fn faulty_text_keeps_the_last_good_rules_and_says_why() {
    let mut window = Window::editing(BARS);
    window.click("Source tab");
    window.type_in("source", &BARS.replace("[10]", "[25]"));
    assert_eq!(window.pay(), 25);
    window.type_in("source", &BARS.replace("lines", "linez"));
    assert!(window.shows("linez") && window.shows("The last good rules"));
    assert_eq!(window.pay(), 25);
}

#[test]
fn typing_holds_the_game_and_playing_takes_no_focus() {
    let mut window = Window::editing(GUIDELINE);
    for key in [Key::ArrowLeft, Key::ArrowUp, Key::Space] {
        window.tap(key);
    }
    assert_eq!(window.harness.ctx.memory(|memory| memory.focused()), None);
    window.click("search settings");
    let before = (window.game().frame(), window.game().piece());
    window.frame([key_event(Key::Space, true, Modifiers::NONE), Event::Text(" ".into())]);
    window.tap(Key::ArrowLeft);
    window.frames(90);
    assert_eq!((window.game().frame(), window.game().piece()), before);
}

#[test]
fn mods_are_switched_on_ordered_and_tuned_and_why_leads_to_the_setting() {
    let window = Window::editing(&format!("mods = [\"add.lua\", \"twice.lua\"]\n{BARS}"));
    let add = "return { params = { by = { default = 1 } },
        on_score = function(game, clear) print('adding') return clear.points + game.params.by end }";
    window.write("rulesets/add.lua", add);
    window
        .write("rulesets/twice.lua", "return { on_score = function(_, clear) return clear.points * 2 end }");
    let mut window = window.reopen("mine");
    window.tap(Key::F2);
    window.click("Mods tab");
    assert_eq!(window.pay(), 22);
    assert!(window.shows("adding"));
    window.click("raise twice");
    window.type_in("params.add.by", "5");
    assert_eq!(window.pay(), 25);
    window.click("mod twice");
    assert_eq!(window.pay(), 15);
    window.clicks(&["Switch a mod on", "bombs"]);
    assert!(window.text().contains("\"bombs\""));

    window.click("Why tab");
    assert!(window.shows("add.lua +5") && window.shows("= 15"));
    let term = window.harness.query_all_by_label_contains("Single").last().unwrap().rect();
    window.drag(&[term.center()]);
    assert!(window.shows("reset scoring.lines"));
}

#[test]
fn a_test_made_from_play_fails_after_an_edit_and_opens_on_the_board() {
    let mut window = Window::editing(BARS);
    window.tap(Key::Space);
    window.click("Tests tab");
    window.type_in("test name", "a line");
    window.click("Save the last pieces as a test");
    window.until(|window| window.shows("1 passed, 0 failed"));
    window.click("Curves tab");
    window.type_in("scoring.lines", "11");
    window.click("Tests tab");
    window.until(|window| window.shows("0 passed, 1 failed"));
    window.click("open a line");
    assert!(window.shows("Take over"));
}
