//! Going back in long games under a costly mod: `cargo bench --no-default-features -p minoforge --bench rewind`.

#![expect(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

use std::sync::Arc;
use std::time::Instant;

use minoforge::engine::Random;
use minoforge::{Bot, Entry, Launch, Library, Pilot, ReplayFile, Rulebook, Session, Setup, Strategy};

const HOUR: u64 = 60 * 60 * 60;
const TRIES: usize = 300;

/// Reads all 200 cells on each frame, and keeps what it finds in a local.
const SCANNER: &str = "local most = 0
return { on_frame = function(game)
  local count = 0
  for y = 0, 19 do for x = 0, 9 do if game:cell(x, y) then count += 1 end end end
  most = math.max(most, count)
end }";

fn milliseconds<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let started = Instant::now();
    let made = work();
    (started.elapsed().as_secs_f64() * 1e3, made)
}

fn median_and_worst(mut times: Vec<f64>) -> String {
    times.sort_by(f64::total_cmp);
    format!("median {:.1} ms, worst {:.1} ms", times[times.len() / 2], times[times.len() - 1])
}

/// A bot's game, at ten inputs a second.
fn played(rulebook: &Arc<Rulebook>, frames: u64) -> Session {
    let mut session = Session::new(rulebook.clone(), Setup::default()).unwrap();
    let mut pilot = Pilot::new(Bot::new(Strategy::Bcts, rulebook.rules.clone()), 6);
    for _ in 0..frames {
        session.apply(Entry::Frame(pilot.input(session.game()))).unwrap();
    }
    assert_eq!(session.game().outcome(), None);
    session
}

fn main() {
    let (library, mut launch, folder) =
        (Library::default(), Launch::of("guideline"), tempfile::tempdir().unwrap());
    launch.set("levels.every", "false").unwrap();
    let rulebook =
        Arc::new(Rulebook::clone(&library.load(&launch).unwrap()).with_lua("scanner.lua", SCANNER).unwrap());
    let path = folder.path().join("long.replay");
    for hours in [1, 10] {
        let mut session = played(&rulebook, hours * HOUR);
        println!(
            "{hours} h, {} pieces: {:.1} MB of snapshots",
            session.game().pieces(),
            session.snapshot_bytes() as f64 / 1e6
        );

        let undo = |_| milliseconds(|| session.seek(session.before_last_piece()).unwrap()).0;
        println!("  {TRIES} undos in a row: {}", median_and_worst((0..TRIES).map(undo).collect()));

        session.seek(hours * HOUR).unwrap();
        let (restart, _) = milliseconds(|| {
            ReplayFile::write(&library.record(&session, &launch, &path), &path).unwrap();
            drop(session);
            Session::new(rulebook.clone(), Setup::default()).unwrap()
        });
        let (open, (replay, _)) = milliseconds(|| {
            let replay = ReplayFile::read(&path).unwrap().replay;
            let session = Session::open(replay.journal(replay.rulebook().unwrap()).unwrap()).unwrap();
            (replay, session)
        });
        let (check, mut session) = milliseconds(|| replay.verify().unwrap());
        println!(
            "  saving it and restarting: {restart:.0} ms; opening its replay: {open:.0} ms; checking it: {check:.0} ms"
        );

        let mut random = Random::new(0, "moments");
        let jump_and_step = |_| {
            let moment = 1 + random.below(hours * HOUR);
            [moment, moment - 1].map(|moment| milliseconds(|| session.seek(moment).unwrap()).0).into()
        };
        let (jumps, steps) = (0..TRIES).map(jump_and_step).collect::<Vec<(f64, f64)>>().into_iter().unzip();
        println!(
            "  a jump to anywhere: {}; a step back there: {}",
            median_and_worst(jumps),
            median_and_worst(steps)
        );
    }
}
