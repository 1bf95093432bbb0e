//! What a tap the other way does to the DAS charge, as the player chooses.

use minoforge_engine::Button::{Left, Right};
use minoforge_engine::{Buttons, Handling, Input, Setup};
use minoforge_fixtures::extending;
use minoforge_session::{Entry, Replay, Session};

/// Charges Left, holds Right too for three frames, and then holds Left alone.
fn tap_right(rules: &str, keep_das: Option<bool>) -> Session {
    let rules = format!("grid.width = 40\nshift.das = '10f'\nshift.arr = '1f'\n{rules}");
    let mut session = Session::new(extending("guideline", &rules), Setup::default()).unwrap();
    session.apply(Entry::Handling(Handling { keep_das, ..Handling::default() })).unwrap();
    hold(&mut session, Left, 12);
    hold(&mut session, Left | Right, 3);
    session
}

fn hold(session: &mut Session, held: impl Into<Buttons> + Copy, frames: usize) {
    for _ in 0..frames {
        let input = Input { held: held.into(), ..Input::default() }.after(session.game().buttons());
        session.apply(Entry::Frame(input)).unwrap();
    }
}

/// On which frame of holding Left alone the piece moves.
fn wait(session: &mut Session) -> usize {
    let column = |session: &Session| session.game().piece().unwrap().x;
    let before = column(session);
    let moves = |_: &usize| {
        hold(session, Left, 1);
        column(session) < before
    };
    (1..30).find(moves).unwrap()
}

fn waits(rules: &str) -> [usize; 3] {
    [None, Some(true), Some(false)].map(|keep| wait(&mut tap_right(rules, keep)))
}

#[test]
fn the_charge_is_shared_kept_or_lost() {
    assert_eq!(waits(""), [8, 1, 10]);
}

#[test]
fn a_ruleset_can_refuse_the_choice() {
    assert_eq!(waits("shift.player_handling = false"), [8; 3]);
}

#[test]
fn the_choice_holds_whichever_way_wins() {
    assert_eq!(waits("shift.both = 'neither'"), [10, 1, 10]);
    assert_eq!(waits("shift.both = 'right'"), [8, 1, 10]);
    // The piece never changed direction.
    assert_eq!(waits("shift.both = 'older'"), [1; 3]);
}

#[test]
fn the_tap_itself_moves_one_column() {
    let column = |keep| tap_right("", keep).game().piece().unwrap().x;
    assert_eq!([Some(true), Some(false)].map(column), [column(None); 2]);
}

#[test]
fn a_kept_charge_outlasts_two_taps_but_not_its_own_release() {
    let mut session = tap_right("", Some(true));
    session.apply(Entry::Frame(Input { held: Left | Right, pressed: Right.into() })).unwrap();
    assert_eq!(wait(&mut session), 1);

    let mut session = tap_right("", Some(true));
    hold(&mut session, Right, 1);
    hold(&mut session, Left, 1);
    assert_eq!(wait(&mut session), 10);
}

#[test]
fn a_replay_has_the_choice() {
    let mut session = tap_right("", Some(true));
    hold(&mut session, Left, 4);
    let replay = Replay::from_bytes(&Replay::of(&session).to_bytes().unwrap()).unwrap();
    assert_eq!(replay.verify().unwrap().game().state(), session.game().state());
}
