//! Matches are recorded, watched and taken over.

use eframe::egui::Key;
use minoforge_session::Seat::{Left, Right};
use minoforge_session::Verdict;

use super::DROP;
use crate::Window;

/// The right side has lost a round. In the next, the left has dropped two bars and then the right one.
fn played() -> Window {
    let mut window = Window::two_people("");
    window.lose(Right);
    window.next_round();
    for key in [DROP[0], DROP[0], DROP[1]] {
        window.tap(key);
    }
    window
}

/// Paused at the start.
fn watching(mut window: Window) -> Window {
    eframe::App::on_exit(window.harness.state_mut(), None);
    let path = window.replay();
    let mut window = window.reopen(path.to_str().unwrap());
    window.until(|window| window.harness.state().round().is_some());
    window.tap(Key::Space);
    window.tap(Key::PageUp);
    window
}

#[test]
fn a_match_that_is_quit_is_recorded_with_its_edits_and_listed() {
    let mut window = played();
    window.type_in("search settings", "attack.lines");
    window.type_in("attack.lines", "9");
    window.tap(DROP[1]);
    eframe::App::on_exit(window.harness.state_mut(), None);
    let replay = window.recorded().replay;
    assert_eq!(
        replay.rounds().iter().map(|round| round.verdict).collect::<Vec<_>>(),
        [Some(Verdict::Win(Left)), None]
    );
    assert_eq!(replay.rounds()[1].verify().unwrap().game(Right).attack(), 2 + 9);
    let mut window = window.reopen("");
    window.click("Replays");
    window.until(|window| window.shows("Player 1 against Player 2"));
    assert!(window.shows("1 – 0") && window.shows("Unfinished"));
    window.click("Watch");
    window.until(|window| window.shows("Round 2") && window.side(Right).attack() == 11);
}

#[test]
fn it_is_stepped_by_frame_by_piece_and_by_round() {
    let mut window = watching(played());
    assert!(window.round().tick() == 0 && window.shows("0 – 0"));
    window.tap(Key::PageDown);
    assert!(window.round().tick() == 0 && window.shows("1 – 0") && window.shows("Round 2"));
    window.tap(Key::ArrowLeft);
    assert_eq!(window.round().verdict(), Some(Verdict::Win(Left)));
    window.tap(Key::ArrowRight);
    let pieces_after = |window: &mut Window, key| {
        window.tap(key);
        [Left, Right].map(|seat| window.side(seat).pieces())
    };
    assert_eq!(pieces_after(&mut window, Key::ArrowDown), [1, 0]);
    assert_eq!(pieces_after(&mut window, Key::ArrowLeft), [0, 0]);
    window.click("right side");
    assert_eq!(pieces_after(&mut window, Key::ArrowDown), [2, 1]);
    assert_eq!(pieces_after(&mut window, Key::ArrowUp), [0, 0]);
}

#[test]
fn either_side_is_taken_over_and_the_whole_match_is_recorded_again() {
    let mut window = watching(played());
    let first = window.replay();
    for key in [Key::PageDown, Key::ArrowDown] {
        window.tap(key);
    }
    window.clicks(&["right side", "Take over here", "left bot", "left strength 1"]);
    assert!(window.shows("1 – 0") && window.side(Right).incoming() == 2);
    window.start();
    window.tap(Key::Space);
    assert_eq!((window.side(Right).attack(), window.side(Right).sent()), (2, 0));
    std::fs::remove_file(first).unwrap();
    window.click("‹ Rulesets");
    let replay = window.recorded().replay;
    assert_eq!((replay.wins(), replay.rounds()[1].verify().unwrap().game(Right).pieces()), ([1, 0], 1));
    replay.rounds()[0].verify().unwrap();
}

#[test]
fn a_puzzle_is_made_from_the_chosen_side() {
    let mut window = Window::two_people("");
    window.tap(super::TURN[1]);
    window.tap(DROP[1]);
    let board = window.side(Right).board().picture().to_string();
    let mut window = watching(window);
    window.clicks(&["right side", "Piece ››", "Make a puzzle from here"]);
    assert!(!board.is_empty() && window.board() == board && window.shows("puzzle board"));
}

#[test]
fn a_picture_and_a_gif_are_saved_across_rounds() {
    let mut window = watching(played());
    window.clicks(&["Picture or GIF…", "360"]);
    let (width, first) = window.picture_in("pictures");
    window.clicks(&["Round ›", "End here"]);
    assert!(width == 640 && window.picture_in("pictures").1 != first);
    window.clicks(&["‹ Step", "Start here"]);
    // From one round's end to the next one's start.
    assert_eq!(window.saved_gif(), (360, 150));
}
