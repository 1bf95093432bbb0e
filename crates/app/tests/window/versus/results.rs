//! The end of a match.

use minoforge_session::{Player, Replay, Seat};

use super::DROP;
use crate::Window;

#[test]
fn a_match_ends_with_each_sides_clears_and_its_replay() {
    let mut window = Window::two_people("versus.rounds = 2");
    for round in 0..2 {
        window.tap(DROP[0]);
        window.lose(Seat::Right);
        if round == 0 {
            window.next_round();
        }
    }
    window.until(|window| window.shows("Keys a piece"));
    assert!(window.shows("Single: 2 – 0") && window.shows("Keys a piece: 1.00 – 2.00"));
    window.click("Watch the replay");
    window.until(|window| window.shows("Round 1"));
    window.click("‹ Back");
    assert!(window.shows("Player 1 wins") && window.shows("Single: 2 – 0"));

    window.click("Watch the replay");
    window.until(|window| window.shows("Round 1"));
    window.click("Take over here");
    assert!(window.shows("Play on (Enter)"));
}

#[test]
fn a_match_taken_over_from_its_results_is_still_between_people() {
    let mut window = Window::two_people("versus.rounds = 1");
    window.lose(Seat::Right);
    window.until(|window| window.shows("Keys a piece"));
    std::fs::remove_file(window.replay()).unwrap();
    window.click("Watch the replay");
    window.until(|window| window.shows("Round 1"));
    window.click("Take over here");
    window.start();
    window.lose(Seat::Left);
    let players = window.recorded().replay.rounds()[0].sides.each_ref().map(Replay::player);
    assert_eq!(players, [Player::Person; 2]);
}
