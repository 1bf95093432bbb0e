//! Pieces' letters, kinds of cell, and random fields.

use std::collections::{BTreeMap, BTreeSet};

use minoforge_engine::{Action, Move, Setup};
use minoforge_fixtures::{extending, load, played};
use minoforge_rules::Point;
use minoforge_session::Observation;

fn after(rules: &str, board: &str, queue: &str, inputs: &str) -> Observation {
    let setup = Setup { board: Some(board.parse().unwrap()), queue: queue.into(), ..Setup::default() };
    played(load(rules).unwrap(), setup, inputs).observe()
}

/// The letters of the first pieces that these rules deal.
fn dealt(rules: &str, count: usize) -> Vec<String> {
    let mut game = load(&format!("grid.height = 250\n{rules}")).unwrap().start(&Setup::default()).unwrap();
    let next = |index: usize| {
        let letters = game.letters().spelled(game.rules().piece(game.piece().unwrap().piece));
        game.drop_from_above(0, index as i32 % 2 * 4).unwrap();
        letters
    };
    (0..count).map(next).collect()
}

#[test]
fn each_cell_keeps_its_letter_however_its_states_are_made() {
    let turned = |piece: &str| {
        ["", "cw", "cw*2", "ccw"].map(|turns| {
            after(&format!("grid.width = 4\n{piece}"), "", "Q", &format!("{turns} left*2 place"))
                .board
                .join("/")
        })
    };
    let expected = ["r.../gby.", "gr../b.../y...", "ybg./..r.", ".y../.b../rg.."];
    assert_eq!(turned("pieces.Q.shape = 'r../gby'"), expected);
    assert_eq!(turned("pieces.Q.states = ['r../gby', 'gr/b./y.', 'ybg/..r', '.y/.b/rg']"), expected);
    // Dealt letters follow the cells of drawn states too.
    let drawn = "grid.width = 4\npalette.letters = 'rgby'\npieces.Q.states = ['#../###', '##/#./#.', '###/..#', '.#/.#/##']";
    assert_eq!(after(drawn, "", "Q:rgby", "cw*2 place").board, ["ybg.", "..r."]);
    assert_eq!(
        after("grid = { width = 5, piece_scale = 2 }\npieces.Q.shape = 'rg'", "", "Q", "cw left*3 place")
            .board,
        ["rr...", "rr...", "gg...", "gg..."]
    );
}

#[test]
fn a_bag_is_even_and_one_digit_is_one_colour() {
    let letters = dealt("palette = { letters = 'rgb', bag = 30 }\npieces.P.shape = '##'", 30);
    for bag in letters.chunks(15).map(|bag| bag.concat()) {
        assert_eq!(['r', 'g', 'b'].map(|letter| bag.matches(letter).count()), [10; 3], "{bag}");
    }
    let letters: BTreeSet<_> =
        dealt("palette.letters = 'rg'\npieces.P.shape = '12y1'", 60).into_iter().collect();
    assert_eq!(Vec::from_iter(letters), ["ggyg", "gryg", "rgyr", "rryr"]);
}

#[test]
fn a_palette_does_not_change_which_pieces_come_and_hold_keeps_letters() {
    let names =
        |more| extending("guideline", more).start(&Setup::default()).unwrap().queue().collect::<Vec<_>>();
    assert_eq!(names(""), names("palette.letters = 'rgb'"));
    let held = after("extends = 'guideline'\npalette.letters = 'rgb'", "", "I:rgbr O:ggbb T:rrrb", "cw hold");
    assert_eq!((held.hold.unwrap(), &*held.queue[0]), ("I:rgbr".to_owned(), "T:rrrb"));
    let back =
        after("extends = 'guideline'\npalette.letters = 'rgb'", "", "I:rgbr O:ggbb T", "hold place hold");
    assert_eq!(back.piece.unwrap().letters, "rgbr");
}

#[test]
fn walls_make_a_shaped_well_whose_rows_clear_between_them() {
    let rules = "grid.width = 6\ncells.W.is = ['fixed', 'unclearable']";
    let end = after(rules, "#...../W....W/WW.#WW", "I", "drop:0,1");
    assert_eq!((end.lines, end.board), (1, ["#.....", "W....W", "WW.#WW"].map(str::to_owned).to_vec()));
    let end = after(rules, "W....W/WWWWWW", "I", "drop:0,1");
    assert_eq!(
        (end.lines, end.events.contains(&"perfect".to_owned())),
        (1, true),
        "a row of walls is no clear"
    );
    assert_eq!(after("grid.width = 5\ncells.X.is = 'unmatchable'", "X....", "I", "drop:0,1").lines, 0);
}

#[test]
fn a_checked_move_tells_the_colourings_apart() {
    let setup = Setup { queue: "P:rgb".into(), ..Setup::default() };
    let mut game = extending("columns", "").start(&setup).unwrap();
    let moves = minoforge_engine::Walk::of(&game, None).unwrap().moves().count();
    let at = minoforge_engine::Placement { state: 2, ..game.ghost().unwrap() };
    assert_eq!(game.play_by_actions(Move::to(at)).unwrap(), [Action::Ccw, Action::Place]);
    assert_eq!((moves, game.board().picture().to_string()), (18, "...g../...b../...r..".to_owned()));
}

#[test]
fn a_random_field_has_its_count_its_spacing_and_no_match() {
    for (level, rows) in [(0, 10), (14, 10), (15, 11), (17, 12), (20, 13)] {
        let boards = (0..40).map(|seed| {
            let game = extending("dr-mario", "")
                .start(&Setup { seed, level: Some(level), ..Setup::default() })
                .unwrap();
            let cells: BTreeMap<_, _> =
                game.board().cells().map(|(x, y, cell)| (Point { x, y }, cell.letter)).collect();
            assert_eq!((cells.len() as i32, game.goals_left()), (4 * level + 4, 4 * level + 4));
            for (&at, letter) in &cells {
                assert!(
                    at.y < rows && Point::SIDES.iter().all(|&way| cells.get(&(at + way * 2)) != Some(letter))
                );
            }
            game.board().picture().to_string()
        });
        assert_eq!(boards.collect::<BTreeSet<_>>().len(), 40);
    }
    for (game, more) in [
        ("puyo-tsu", "fill = { count = 36, rows = 8, letters = 'rgb' }"),
        ("guideline", "fill = { count = 45, rows = 5 }"),
    ] {
        for seed in 0..40 {
            let game = extending(game, more).start(&Setup { seed, ..Setup::default() }).unwrap();
            assert!(
                game.board().matches(game.rules()).is_empty() && [36, 45].contains(&game.board().count())
            );
            let floats = game.board().cells().any(|(x, y, _)| !game.board().blocked(x, y - 1));
            assert!(!floats || !game.rules().grid.collapse_at_lock);
        }
    }
}

#[test]
fn what_cannot_be_is_a_fault_that_says_why() {
    let cases = [
        ("pieces.Q.shape = 'XX'", "cannot contain `X`"),
        ("pieces.Q.states = ['rg', 'r/b']", "state 1 has `b`"),
        ("cells.ab = {}", "one character"),
        ("cells.R.like = 'q'", "no cell has the letter `q`"),
        ("cells = { A.like = 'B', B.like = 'r' }", "`B` is itself like `r`"),
        ("cells.R.is = ['goal', 'unclearable']", "never be cleared"),
        ("cells.R.is = 'fixd'", "did you mean `fixed`"),
        ("palette.letters = 'r.g'", "cannot show `.`"),
        ("clear = { by = 'squares', size = 9 }", "limit of 8"),
        ("clear = { by = 'lines', size = 30 }", "no match would fit"),
        ("top_out.cells = [10, 3]", "(10, 3) is outside"),
        ("fill = { count = 19, rows = 2 }", "19 cells do not fit in 2 rows"),
    ];
    for (text, expected) in cases {
        let faults = load(text).unwrap_err().to_string();
        assert!(faults.contains(expected), "{text}: {faults}");
    }
    let refusal = |more, queue: &str| {
        extending("puyo-tsu", more)
            .start(&Setup { queue: queue.into(), ..Setup::default() })
            .unwrap_err()
            .to_string()
    };
    assert!(refusal("", "P:rgb").contains("has 2 cells"));
    assert!(refusal("", "P:rq").contains("`q` in `P:rq`"));
    assert!(refusal("fill = { count = 30, rows = 5, letters = 'r' }", "").contains("no way was found"));
}
