//! A pad in a running game.

use minoforge_app::PadButton::{DPadLeft, DPadUp, East, Start, West};
use minoforge_app::{PadAxis, PadEvent};
use minoforge_session::Seat;

use super::usual_pad;
use crate::Window;

#[test]
fn the_usual_buttons_play() {
    let mut window = Window::with_pad("guideline", "");
    let column = window.piece_column();
    window.push(&[DPadLeft]);
    assert_eq!(window.piece_column(), column - 1);
    window.push(&[East]);
    assert_eq!(window.game().piece().unwrap().state, 1);
    window.push(&[West, DPadUp]);
    assert!(window.game().hold().is_some() && window.game().pieces() == 1);
}

#[test]
fn a_stick_that_trembles_presses_once() {
    let mut window = Window::with_pad("guideline", r#""handling": {"das_ms": 2000},"#);
    let column = window.piece_column();
    window.stick(-0.45, 0.0);
    assert_eq!(window.piece_column(), column);
    for x in [-0.55, -0.42, -0.6, -0.4, -0.9] {
        window.stick(x, 0.1);
    }
    assert_eq!(window.piece_column(), column - 1);
    // A flick that is over within a frame still counts.
    window.pad_events(0, [0.0, -1.0, 0.0].map(|x| PadEvent::Axis(PadAxis::LeftStickX, x)));
    assert_eq!(window.piece_column(), column - 2);
}

/// The pieces dropped by a diagonal, a roll over the top, and a thumb that rocks on the D-pad.
fn slips(window: &mut Window) -> i64 {
    let (diagonal, roll) =
        ([(0.7, 0.85), (0.0, 0.0)], [(-1.0, 0.0), (-0.7, 0.7), (0.0, 1.0), (0.9, 0.3), (0.0, 0.0)]);
    for (x, y) in diagonal.into_iter().chain(roll) {
        window.stick(x, y);
    }
    window.pad_events(0, [PadEvent::Button(DPadLeft, true)]);
    window.push(&[DPadUp]);
    window.pad_events(0, [PadEvent::Button(DPadLeft, false)]);
    window.game().pieces()
}

#[test]
fn only_a_straight_push_makes_a_hard_drop() {
    let mut window = Window::with_pad("guideline", "");
    assert_eq!(slips(&mut window), 0);
    for (x, y) in [(0.1, 0.6), (0.15, 0.95), (0.1, 0.7), (0.0, 1.0)] {
        window.stick(x, y);
    }
    assert_eq!(window.game().pieces(), 1);
}

#[test]
fn that_guard_can_be_switched_off() {
    let mut window = Window::with_pad("guideline", "");
    window.clicks(&["Game", "Settings", "gamepad tab", "A diagonal never makes a hard drop", "Done"]);
    assert_eq!(slips(&mut window), 3);
}

#[test]
fn unplugging_lets_go_and_pauses_unless_the_pad_lay_idle() {
    let mut window = Window::with_pad("guideline", "");
    window.plug(1, usual_pad("Idle"));
    window.pad_events(1, [PadEvent::Disconnected]);
    assert!(window.is_running());
    window.stick(-1.0, 0.0);
    let column = window.piece_column();
    window.pad_events(0, [PadEvent::Disconnected]);
    assert!(!window.is_running());
    window.click("Resume");
    window.frames(30);
    assert!(window.is_running() && window.piece_column() == column);
}

#[test]
fn a_direction_held_through_a_pause_counts() {
    let mut window = Window::with_pad("guideline", "");
    window.push(&[Start]);
    window.stick(-1.0, 0.0);
    window.push(&[Start]);
    window.frames(40);
    assert_eq!(window.piece_column(), 0);
}

#[test]
fn two_pads_play_a_match_and_a_spare_takes_the_empty_side() {
    let mut window =
        Window::with_pad("duel", r#""lineup": {"entrants": [{"kind": "pad"}, {"kind": "pad"}]},"#);
    window.plug(1, usual_pad("Other"));
    let pieces =
        |window: &Window| Seat::BOTH.map(|seat| window.harness.state().round().unwrap().game(seat).pieces());
    window.push_on(1, Start);
    window.until(|window| window.harness.state().round().unwrap().tick() > 0);
    for pad in [1, 0, 1] {
        window.push_on(pad, DPadUp);
    }
    assert_eq!(pieces(&window), [2, 1]);

    window.pad_events(1, [PadEvent::Disconnected]);
    assert!(!window.is_running());
    window.plug(7, usual_pad("Spare"));
    window.push_on(7, Start);
    window.frames(20);
    window.push_on(7, DPadUp);
    assert_eq!(pieces(&window), [3, 1]);
}
