//! Stages are edited in the user's own text, and a new one plays as a puzzle in any game.

use minoforge_engine::{Action, Loss, Outcome, Setup};
use minoforge_library::{Document, Launch, Library, builtin};

use crate::document::document;

const PACK: &str = "extends = 'guideline'

# The first.
[stages.a] # easy
queue.pieces = 'T'

[stages.a.goal]
lines = 1

# --- Harder ---

# The second.
[stages.b]
queue.pieces = 'I'

[lock]
resets = 3
";

fn names(document: &Document) -> String {
    assert_eq!(document.faults.to_string(), "");
    document.stages().names().join(",")
}

fn puzzle(name: &str, text: &str) -> Vec<(String, toml::Table)> {
    vec![(name.to_owned(), text.parse().unwrap())]
}

#[test]
fn a_stage_moves_with_its_comments_and_comes_back_to_the_same_text() {
    let (mut document, _home) = document(PACK);
    document.swap_stage(1);
    assert_eq!((names(&document).as_str(), document.stage()), ("b,a", Some("a")));
    assert!(document.text().contains("# --- Harder ---\n\n# The first.\n[stages.a] # easy\n"));
    document.swap_stage(0);
    assert_eq!(document.text(), PACK);

    document.rename_stage("the start");
    assert_eq!(document.text(), PACK.replace("stages.a", "stages.\"the start\""));
    document.undo();
    document.duplicate_stage();
    assert_eq!((names(&document).as_str(), document.stage()), ("a,a 2,b", Some("a 2")));
    assert_eq!(document.rulebook.rules.goal.lines, Some(1));
    document.delete_stage();
    assert_eq!((document.text(), document.stage()), (PACK, Some("b")));
    document.undo();
    assert_eq!(document.stage(), Some("a 2"), "what an undo brings back is shown");
}

#[test]
fn stages_in_braces_or_dotted_keys_get_headings_and_keep_their_order() {
    for text in [
        "stages.a.queue.pieces = 'T'\n[stages.b]\nqueue.pieces = 'I'",
        "stages = { a = { queue.pieces = 'T' }, b = { queue.pieces = 'I' } }",
        "[stages]\na = { queue.pieces = 'T' }\nb.queue.pieces = 'I'",
    ] {
        let (mut document, _home) = document(text);
        document.rename_stage("c");
        assert_eq!(names(&document), "c,b", "{text}");
        assert!(document.text().contains("[stages.c]\nqueue.pieces = \"T\"\n"));
    }
}

#[test]
fn inherited_stages_are_changed_removed_and_taken_over() {
    let (_, home) = document(&format!("{PACK}[stages.c]\nmods = 'tally.lua'\n"));
    std::fs::create_dir(home.path().join("in")).unwrap();
    let path = home.path().join("in/child.toml");
    std::fs::write(&path, "extends = '../mine.toml'\n").unwrap();
    let mut document =
        Document::open(&Launch::of(path.to_str().unwrap()), &Library::at(home.path())).unwrap();
    document.set(&["goal", "lines"], 2);
    assert_eq!(document.text(), "extends = '../mine.toml'\n\n[stages.a]\ngoal.lines = 2\n");
    document.choose_stage("b");
    document.delete_stage();
    assert_eq!(names(&document), "a,c");
    document.swap_stage(0);
    assert_eq!((names(&document).as_str(), document.rulebook.mods.len()), ("c,a", 1));
    document.choose_stage("a");
    let rules = &document.rulebook.rules;
    assert_eq!((rules.goal.lines, rules.queue.pieces.clone()), (Some(2), Some(vec!["T".to_owned()])));
}

#[test]
fn an_edit_goes_to_the_stage_only_if_the_stage_would_hide_it() {
    let text = "[stages.a]\nextends = 'parts/puzzle'\nreplace = 'garbage'\n[stages.b]\nqueue.previews = 3\n";
    let (mut document, _home) = document(text);
    let paths = [["timing", "gravity"], ["garbage", "rows"], ["grid", "width"]];
    document.set(&paths[0], "2s");
    document.set(&paths[1], 2);
    document.set(&paths[2], 8);
    assert_eq!(paths.map(|path| document.stage_decides(&path)), [true, true, false]);
    assert_eq!((document.rulebook.rules.garbage.rows, document.rulebook.rules.grid.width), (2, 8));
    document.choose_stage("b");
    assert_eq!((document.rulebook.rules.garbage.rows, document.rulebook.rules.grid.width), (0, 8));
    document.reset(&["queue", "previews"]);
    assert_eq!((names(&document).as_str(), document.rulebook.rules.queue.previews), ("a,b", 1));
}

#[test]
fn a_stages_own_mod_stays_its_own_and_switching_it_off_is_not_silent() {
    let (mut document, _home) = document("[stages.a]\nmods = 'tally.lua'\n[stages.b]\n");
    document.set_mods(vec!["tally.lua".to_owned(), "mirror".to_owned()]);
    assert!(document.text().starts_with("mods = [\"mirror\"]\n") && document.take_troubles().is_empty());
    document.set_mods(Vec::new());
    assert_eq!(document.take_troubles()[0].message, Document::STAGE_OVERRULES);
}

#[test]
fn a_file_that_was_one_puzzle_keeps_it_and_lends_it_nothing() {
    let (mut document, _home) =
        document("queue = { pieces = 'T', hold = true, held = 'I' }\ngoal.lines = 3\n");
    document.add_puzzles(puzzle("Stage 1", "goal.perfect_clear = true"), false, "Stage 1").unwrap();
    assert_eq!(names(&document), "Stage 1,Stage 2");
    assert_eq!((document.rulebook.rules.goal.lines, &document.rulebook.rules.queue.held), (None, &None));
    document.choose_stage("Stage 1");
    assert_eq!(document.rulebook.rules.goal.lines, Some(3));
}

#[test]
fn a_new_stage_of_any_built_in_game_is_its_board_and_its_pieces() {
    let home = tempfile::TempDir::new().unwrap();
    for name in builtin::games() {
        let mut document = Document::open(&Launch::of(&name), &Library::at(home.path())).unwrap();
        document.add_puzzles(puzzle("new", "grid.board = '#'\ngoal.lines = 9"), false, "").unwrap();
        assert_eq!(document.faults.to_string(), "", "{name}");
        let mut game = document.rulebook.start(&Setup::default()).unwrap();
        for _ in 0..300 {
            game.step(Default::default()).unwrap();
        }
        assert_eq!((game.board().count(), game.pieces_left()), (1, Some(1)), "{name}");
        game.act(Action::Place).unwrap();
        assert_eq!(game.outcome(), Some(Outcome::Lost(Loss::OutOfPieces)), "{name}");
    }
}

#[test]
fn a_new_stage_keeps_what_the_chosen_options_did() {
    let text = "[options.size.choices]\nusual = {}\nodd = { grid.width = 7, pieces.S = false, mods = 'tally.lua' }\n";
    let (mut document, _home) = document(text);
    document.set_options(vec![("size".to_owned(), "odd".to_owned())]);
    document.add_puzzles(puzzle("new", ""), false, "").unwrap();
    let rules = &document.rulebook.rules;
    assert_eq!((rules.grid.width, rules.pieces().len(), document.rulebook.mods.len()), (7, 6, 1));
    assert_eq!(document.library().draft(&document.launch()).unwrap().option_faults.to_string(), "");
}

#[test]
fn a_new_stage_shows_all_its_pieces_and_can_play_the_held_one() {
    let (mut document, _home) = document("");
    document.add_puzzles(puzzle("new", "queue = { pieces = 'T I O S', held = 'Z' }"), false, "").unwrap();
    let game = document.rulebook.start(&Setup::default()).unwrap();
    assert_eq!((game.previews().count(), game.pieces_left()), (3, Some(5)));
}
