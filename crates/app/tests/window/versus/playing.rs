//! A match as it runs.

use std::time::Duration;

use eframe::egui::Key;
use minoforge_session::Seat::{Left, Right};
use minoforge_session::Verdict;

use super::{BARS, DROP, TURN};
use crate::Window;

#[test]
fn the_figures_are_each_games_own() {
    let mut window = Window::two_people("");
    for key in [DROP[0], DROP[0], DROP[0], DROP[1], Key::Escape] {
        window.tap(key);
    }
    let games = [Left, Right].map(|seat| window.side(seat));
    assert_eq!(games.map(|game| (game.attack(), game.sent(), game.incoming())), [(6, 6, 0), (2, 0, 4)]);
    assert_eq!(window.told("Attack: "), ["6", "2"]);
    assert_eq!(window.told("Sent: "), ["6", "0"]);
    assert_eq!(window.told("Incoming: "), ["0", "4, 4 next"]);
    let a_minute = games.map(|game| format!("{:.1}", game.attack() as f64 * 3600.0 / game.frame() as f64));
    assert_eq!(window.told("APM: "), a_minute);
    let frame = games[0].frame();
    window.frames(20);
    assert_eq!(window.side(Left).frame(), frame);
}

#[test]
fn the_meter_foretells_what_lands() {
    let mut window = Window::two_people("incoming = { travel = '1s', cap = 3 }");
    window.tap(DROP[0]);
    window.tap(DROP[0]);
    assert_eq!(window.told("Incoming: ")[1], "4, 4 in 0.9 s or more");
    window.frames(60);
    window.tap(DROP[0]);
    assert_eq!(window.told("Incoming: ")[1], "6, 3 next, 1 later, 2 in 1.0 s");
    window.tap(TURN[1]);
    window.tap(DROP[1]);
    assert_eq!(window.side(Right).garbage_landed(), 3);
}

#[test]
fn rounds_lead_to_results_and_a_rematch_but_to_no_record() {
    let mut window = Window::two_people("");
    window.tap(DROP[0]);
    // One player's slip does not end the other's match.
    window.tap(Key::R);
    window.lose(Right);
    assert!(window.shows("1 – 0") && window.shows("Winner"));
    window.next_round();
    assert!(window.shows("Round 2"));
    window.tap(DROP[0]);
    window.tap(DROP[0]);
    window.lose(Right);
    window.until(|window| window.shows("Player 1 wins"));
    assert!(window.shows("Rounds: 2 – 0") && window.shows("Attack: 6 – 0"));
    let replay = window.recorded().replay;
    let frames: i64 = replay.rounds().iter().map(|round| round.verify().unwrap().game(Left).frame()).sum();
    assert!(window.shows(&format!("Pieces a second: {:.2} – ", 3.0 * 60.0 / frames as f64)));
    window.click("Rematch");
    window.next_round();
    assert!(window.shows("0 – 0"));
    window.click("‹ Rulesets");
    assert!(window.path("replays").read_dir().unwrap().count() == 1 && !window.path("records.json").exists());
}

#[test]
fn two_equal_bots_do_not_mirror_each_other() {
    let mut window = Window::open("league");
    window.clicks(&["left bot", "left strength 6", "right strength 6"]);
    window.start();
    window.until(|window| window.side(Left).pieces() >= 5);
    assert_ne!(window.side(Left).board().stack(), window.side(Right).board().stack());
}

#[test]
fn nor_do_they_keep_in_step_where_they_come_to_the_same_stack() {
    let mut window = Window::editing(&BARS.replace("shape = \"####\"", "states = [\"####\"]"));
    window.clicks(&["left bot", "left strength 6", "right strength 6"]);
    window.start();
    window.until(|window| window.side(Left).pieces() >= 8);
    assert_eq!(window.side(Left).pieces(), window.side(Right).pieces());
    window.until(|window| window.side(Left).pieces().abs_diff(window.side(Right).pieces()) > 2);
}

#[test]
fn a_failing_mod_holds_the_match_until_it_is_mended() {
    let mut window = Window::with_mod(BARS, "on_clear = function() error('no clears') end").with_two_people();
    window.frame(DROP.map(|key| crate::key_event(key, true, Default::default())));
    window.frame(DROP.map(|key| crate::key_event(key, false, Default::default())));
    let tick = window.round().tick();
    window.frames(10);
    assert!(window.shows("on the left side") && window.shows("no clears") && window.round().tick() == tick);
    window.write("rulesets/mod.lua", "return {}");
    window.until_noticed(|window| window.round().tick() > tick);
    window.lose(Left);
    assert_eq!(window.round().verdict(), Some(Verdict::Win(Right)));
}

#[test]
fn a_slow_mod_slows_the_match_and_not_the_window() {
    let text = format!("{BARS}timing.tick_rate = 1000\n");
    let mut window = Window::with_mod(&text, "on_frame = function() end").with_two_people();
    window.machine.frame_cost.set(Duration::from_millis(2));
    let before = window.round().tick();
    window.frames(12);
    assert_eq!((window.round().tick() - before, window.shows("running slowly")), (12 * 13, true));
}

#[cfg(unix)]
#[test]
fn a_program_that_quits_forfeits_and_the_results_say_so() {
    let mut window = Window::open("duel");
    window.click("right program");
    window.type_in("right command", "sh -c 'exit 3'");
    window.type_in("rounds to win", "1");
    window.start();
    window.until_noticed(|window| window.round().verdict().is_some());
    assert_eq!(window.round().verdict(), Some(Verdict::Win(Left)));
    window.until(|window| window.shows("You won!"));
    assert!(window.shows("forfeited round 1"));
}
