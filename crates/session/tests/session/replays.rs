//! Stored replays play, and damaged ones are refused.

use std::path::Path;

use minoforge_engine::Setup;
use minoforge_fixtures::{forged, played, users_files};
use minoforge_session::Replay;
use serde_json::json;

const INPUTS: &str = "+left wait:20 -left +hard wait:1 -hard wait:9 right*3 place +hard wait:1 wait:100";

/// A sound replay, with an option and two mods.
fn recorded() -> Vec<u8> {
    let (library, mut launch) = users_files(&[
        ("rules.toml", "extends = 'guideline'\nmods = ['m.lua']"),
        (
            "m.lua",
            "local tip = require('tip') return { on_score = function(_, clear) return clear.points + math.random(tip) end }",
        ),
        ("tip.lua", "return 1000"),
    ]);
    launch.add_mods(&["zen".to_owned()]);
    launch.overrides.options.push(("level".to_owned(), "2".to_owned()));
    let setup = Setup { seed: 5, queue: "I I O".into(), ..Setup::default() };
    let run = played(library.load(&launch).unwrap(), setup, INPUTS);
    assert_eq!(run.observe().lines, 1);
    let bytes = library.record(&run.session, &launch, "game.replay".as_ref()).to_bytes().unwrap();
    assert_eq!(verdict(&bytes), Ok(()));
    bytes
}

fn verdict(bytes: &[u8]) -> Result<(), String> {
    let replay = Replay::from_bytes(bytes).map_err(|fault| fault.to_string())?;
    replay.verify().map(drop).map_err(|error| error.to_string())
}

#[test]
fn damage_is_found() {
    let bytes = recorded();
    let mut flipped = bytes.clone();
    flipped[bytes.len() / 2] ^= 1;
    for damaged in [&bytes[..bytes.len() - 9], &flipped, b"hello", b""] {
        let fault = Replay::from_bytes(damaged).unwrap_err();
        assert!(fault.message.contains("damaged"), "{fault}");
    }
}

#[test]
fn a_replay_that_no_game_could_have_made_is_refused() {
    let bytes = recorded();
    let forgeries = [
        ("/end/piece/cells/0/1", json!(20_000_000), "outside any field"),
        ("/end/piece/cells/0/1", json!(-1), "outside any field"),
        ("/end/board", json!([".".repeat(100_000)]), "outside any field"),
        ("/changes", json!([{ "at": 1_000_000, "handling": {} }]), "after its end"),
        ("/fingerprints", json!([]), "does not play as recorded"),
    ];
    for (place, value, message) in forgeries {
        let refusal = verdict(&forged(&bytes, place, value)).expect_err(place);
        assert!(refusal.contains(message), "{place}: {refusal}");
    }
}

/// Never record these again: users hold files like them. Those named `then-` lean on what the first release did
/// and today's does not.
#[test]
fn stored_replays_still_play() {
    for (version, count) in [("version-1", 39), ("version-2", 4)] {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(version);
        let paths: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
        assert_eq!(paths.len(), count);
        for path in paths {
            assert_eq!(verdict(&std::fs::read(&path).unwrap()), Ok(()), "{}", path.display());
        }
    }
}
