//! What a live edit does to a game in progress.

use minoforge_engine::{Action, Setup};
use minoforge_fixtures::{extending, played};
use minoforge_session::{Entry, Observation, Session};

fn game(board: &str, inputs: &str) -> Session {
    let setup = Setup {
        board: Some(board.parse().unwrap()),
        queue: "T I O S Z L J T".into(),
        score: 500,
        ..Setup::default()
    };
    played(extending("guideline", ""), setup, inputs).session
}

fn edited(session: &mut Session, text: &str) -> Observation {
    session.apply(Entry::Rules(extending("guideline", text))).unwrap();
    Observation::of(session.game())
}

#[test]
fn narrowing_crops_the_stack_and_its_full_rows_wait_for_a_lock() {
    let mut session = game("######...#", "right*9");
    let state = edited(&mut session, "grid.width = 6");
    assert_eq!(
        (state.board, state.score, state.piece.unwrap().cells[0]),
        (vec!["######".to_owned()], 500, (3, 19).into())
    );
    session.apply(Entry::Act(Action::Place)).unwrap();
    assert_eq!(session.game().lines(), 1);
}

#[test]
fn narrowing_and_widening_with_no_play_between_loses_nothing() {
    let mut session = game("#.#.#.#.##", "right*9");
    let before = Observation::of(session.game());
    for text in ["grid.width = 7", "grid = { width = 4, height = 4 }"] {
        edited(&mut session, text);
    }
    assert_eq!(edited(&mut session, ""), before);
}

#[test]
fn lowering_the_grid_under_the_stack_ends_nothing() {
    let mut session = game(&["#########."; 12].join("/"), "");
    let state = edited(&mut session, "grid = { height = 8, hidden = 2 }");
    assert_eq!((state.board.len(), &*state.status), (10, "playing"));
}

#[test]
fn a_reshaped_piece_moves_to_the_nearest_room() {
    let state = edited(&mut game("", "right*9 sink"), "pieces.T.shape = '#####'");
    assert_eq!(state.piece.unwrap().cells, [(5, 0), (6, 0), (7, 0), (8, 0), (9, 0)].map(Into::into));
}

#[test]
fn a_deleted_piece_leaves_play_hold_and_the_queue_and_its_cells_turn_grey() {
    let mut session = game("T.........", "hold");
    let state = edited(&mut session, "pieces = { T = false, I = false }");
    assert_eq!(
        (state.hold, state.piece.unwrap().name, &state.queue[..4]),
        (None, "O".to_owned(), &["S", "Z", "L", "J"].map(String::from)[..])
    );
    assert_eq!(state.board, ["#........."]);
}

#[test]
fn thresholds_and_goals_behind_the_player_wait_for_the_next_lock() {
    let mut session = game("", "wait:120");
    edited(&mut session, "levels = { by = 'score', every = 200 }\ngoal.time = '1s'");
    session.apply(Entry::Frame(Default::default())).unwrap();
    assert_eq!((session.game().level(), session.game().status()), (1, "playing"));
    session.apply(Entry::Act(Action::Place)).unwrap();
    assert_eq!((session.game().level(), session.game().status()), (3, "won"));
}
