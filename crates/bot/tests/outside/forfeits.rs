//! Bots that misbehave.

use std::path::Path;
use std::time::{Duration, Instant};

use minoforge_bot::{Contender, Manner};
use minoforge_engine::{Button, Game, Input};
use serde_json::json;
use tempfile::TempDir;

use crate::mock::{Mock, READY, quick, script, suggestion};
use crate::{set_up, start};

const HANG: Duration = Duration::from_secs(60);
const INFO: &str = r#"echo '{"type":"info"}'; read rules"#;

/// Why it forfeits. No frame passes.
fn forfeit(contender: &Contender, game: &Game, waits: bool) -> String {
    let (mut player, hung) =
        (contender.player(game, Manner { waits, ..quick() }).unwrap(), Instant::now() + HANG);
    loop {
        match player.input(game) {
            Ok(_) => assert!(!waits && Instant::now() < hung),
            Err(forfeit) => return forfeit.0,
        }
        std::thread::sleep(Duration::from_millis(1));
    }
}

/// Each script forfeits with its message, whether or not the game waits for it.
fn assert_forfeits(cases: &[(&str, &str)]) {
    std::thread::scope(|scope| {
        for (&(text, wanted), waits) in cases.iter().flat_map(|case| [(case, true), (case, false)]) {
            scope.spawn(move || {
                let why = forfeit(&script(text), &start("duel", ""), waits);
                assert!(why.starts_with("sh (outside) ") && why.contains(wanted), "{text}: {why}");
                assert!(why.len() < 1200 && !why.contains(char::is_control), "{why}");
            });
        }
    });
}

#[test]
fn a_bot_that_ends_forfeits_with_its_last_words() {
    let panic = "printf 'first\\nout of \\033[31mcheese\\nnote: run with RUST_BACKTRACE=1\\n\\n' >&2; exit 3";
    assert_forfeits(&[
        ("true", "quit in the middle of the game"),
        (panic, "crashed (exit status: 3), saying `out of \\u{1b}[31mcheese`"),
        (&format!("{READY}; read start; read suggest; kill -KILL $$"), "crashed (signal: 9"),
        (&format!("{READY}; sleep 100 & exit 1"), "crashed (exit status: 1)"),
        ("printf '%09000d' 0 >&2; exit 1", "000...`"),
        ("exec >&-; sleep 100", "closed its output"),
    ]);
}

#[test]
fn a_silent_bot_forfeits() {
    assert_forfeits(&[
        ("sleep 100", "was silent for 5 seconds: it sent no `info`"),
        (&format!("{INFO}; sleep 100"), "it sent no `ready`"),
        (&format!("{READY}; sleep 100"), "it sent no `suggestion`"),
        (&format!("{READY}; printf '{{\"type\":'; sleep 100"), "it sent no `suggestion`"),
        (
            &format!("{READY}; while sleep 1; do echo '{{\"type\":\"ready\"}}'; done"),
            "it sent no `suggestion`",
        ),
        ("kill -STOP 0", "it sent no `info`"),
    ]);
}

#[test]
fn a_bot_that_floods_forfeits() {
    assert_forfeits(&[
        ("cat /dev/zero", "flooded its output"),
        (
            &format!("{READY}; yes '{}'", json!({ "type": "chatter", "text": "la".repeat(100) })),
            "flooded its output",
        ),
        (&format!("{READY}; cat /dev/zero >&2"), "flooded its standard error"),
        ("yes >&2", "flooded its standard error"),
    ]);
}

#[test]
fn a_bot_that_talks_nonsense_forfeits() {
    assert_forfeits(&[
        ("echo 'Loading...'; sleep 100", "wrote a line that is not JSON: `Loading...`"),
        ("printf '\\377\\033\\n'", "not JSON: `\u{fffd}\\u{1b}`"),
        ("echo '{\"name\":1}'; sleep 100", "no message of the protocol"),
        (&format!("{READY}; echo '{{\"type\":\"suggestion\"}}'; sleep 100"), "no message of the protocol"),
        (
            &format!("{INFO}; echo '{}'", json!({ "type": "error", "reason": "unsupported_rules" })),
            "answered with the error \"unsupported_rules\"",
        ),
    ]);
}

#[test]
fn a_bot_that_stops_reading_forfeits() {
    let deaf = r#"exec <&-; sleep 1; echo '{"type":"info"}'; echo '{"type":"ready"}'; sleep 100"#;
    assert_forfeits(&[(deaf, "stopped reading its input")]);

    // This one's input stays open, and fills up with a new start after each pause.
    let mut game = start("duel", "");
    game.step(Input::tap(Button::Hard)).unwrap();
    let (mut player, hung) = (
        script(&format!("{READY}; sleep 100")).player(&game, Manner { waits: false, ..quick() }).unwrap(),
        Instant::now() + HANG,
    );
    while player.input(&game).is_ok() {
        assert!(Instant::now() < hung);
        player.rest();
    }
    assert!(player.input(&game).unwrap_err().0.ends_with("stopped reading its input"));
}

#[test]
fn a_bot_with_no_legal_move_forfeits() {
    let floating = suggestion("T", "north", 4, 9, "none");
    let cases = [
        (vec![floating.clone()], "an illegal move, which is in mid-air: {\"location\""),
        (
            vec![suggestion("T", "north", 4, 1, "none"), floating],
            "only illegal moves, of which the first is not on free",
        ),
        (vec![suggestion("T", "north", 9, 3, "none")], "is not on free cells"),
        (vec![suggestion("T", "north", -32768, 32767, "none")], "is not on free cells"),
        (vec![suggestion("T", "north", 1, 0, "none")], "cannot be reached"),
        (vec![suggestion("I", "north", 4, 3, "none")], "neither in play nor in hold"),
        (vec![suggestion("U", "north", 4, 3, "none")], "is not written as the protocol has it"),
        (vec![suggestion("T", "north", i32::MAX, 3, "none")], "is not written as the protocol has it"),
        (vec![], "suggested no move"),
    ];
    for (moves, wanted) in cases {
        let game = set_up("duel", "", "#########./...######./...######.", "T O I");
        let mock = Mock::saying(moves);
        let why = forfeit(&mock.contender, &game, true);
        assert!(why.contains(wanted), "{why}");
    }
}

/// Whether a process runs. One that has been killed may wait for ever to be reaped.
fn runs(id: &str) -> bool {
    if cfg!(target_os = "linux") {
        std::fs::read_to_string(format!("/proc/{id}/stat")).is_ok_and(|stat| !stat.contains(") Z "))
    } else {
        std::process::Command::new("kill").args(["-0", id]).output().unwrap().status.success()
    }
}

fn eventually(is_so: impl Fn() -> bool) {
    let hung = Instant::now() + HANG;
    while !is_so() {
        assert!(Instant::now() < hung);
        std::thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn a_bot_and_its_children_end_with_its_player_and_not_with_the_thread_that_made_it() {
    let ids = |file: &Path| std::fs::read_to_string(file).ok().filter(|ids| ids.ends_with('\n'));
    for (waits, panics) in [(true, false), (false, false), (true, true)] {
        let folder = TempDir::new().unwrap();
        let file = folder.path().join("ids");
        let stubborn =
            script(&format!("trap '' TERM HUP INT; sleep 300 & echo $$ $! > '{}'; wait", file.display()));
        let making =
            std::thread::spawn(move || stubborn.player(&start("duel", ""), Manner { waits, ..quick() }));
        let player = making.join().unwrap().unwrap();
        eventually(|| ids(&file).is_some());
        let ids = ids(&file).unwrap();
        assert!(ids.split_whitespace().all(runs));
        let owner = std::thread::spawn(move || {
            let _player = player;
            assert!(!panics);
        });
        assert_eq!(owner.join().is_err(), panics);
        eventually(|| !ids.split_whitespace().any(runs));
    }
}
