//! Stepping a match, against stepping one of its games: `cargo bench --no-default-features -p minoforge --bench versus`.

#![expect(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

use std::hint::black_box;
use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use minoforge::bot::{Entrant, Manner, Tournament};
use minoforge::{Bout, Entry, Input, Journal, Launch, Library, Round, Seat, Session};

const ROUNDS: u64 = 10;
const TRIES: usize = 40;

/// The journals of some rounds between two bots.
fn played(name: &str) -> Vec<[Journal; 2]> {
    let rulebook = Library::default().load(&Launch::of(name)).unwrap();
    let entrant = Entrant { contender: "lookahead".parse().unwrap(), rulebook, manner: Manner::default() };
    let (tournament, rounds) = (
        Tournament { entrants: [entrant.clone(), entrant], seed: 0, max_pieces: 500 },
        Mutex::new(Vec::new()),
    );
    let keep = |_, round: &Round, _| {
        rounds.lock().unwrap().push(Seat::BOTH.map(|seat| round.side(seat).journal().clone()))
    };
    tournament.run_each(ROUNDS, &AtomicBool::new(false), &keep).unwrap();
    rounds.into_inner().unwrap()
}

fn inputs(journal: &Journal) -> Vec<Input> {
    journal
        .entries(..)
        .filter_map(|entry| if let Entry::Frame(input) = entry { Some(*input) } else { None })
        .collect()
}

fn seconds(work: impl FnOnce()) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64()
}

/// The seconds that one round takes: as a bare game, the mean of its two; as a bout; as a session; as a round.
fn time(journals: &[Journal; 2]) -> [f64; 4] {
    let (inputs, mut times) = (journals.each_ref().map(inputs), [0.0; 4]);
    let start = |journal: &Journal| journal.rulebook().start(journal.setup()).unwrap();
    for journal in journals {
        // With the garbage that it got, so that it is the same game.
        let (entries, mut game): (Vec<_>, _) = (journal.entries(..).cloned().collect(), start(journal));
        times[0] += seconds(|| entries.iter().try_for_each(|entry| entry.play(&mut game)).unwrap()) / 2.0;
        let mut session = Session::new(journal.rulebook().clone(), journal.setup().clone()).unwrap();
        times[2] +=
            seconds(|| entries.iter().try_for_each(|entry| session.apply(entry.clone())).unwrap()) / 2.0;
        black_box((game, session));
    }
    let (ticks, mut bout) = (0..inputs[0].len(), Bout(journals.each_ref().map(start)));
    times[1] = seconds(|| {
        ticks.clone().try_for_each(|tick| bout.step(|seat, _| inputs[seat.index()][tick], |_, _| {})).unwrap()
    });
    let rulebooks = journals.each_ref().map(|journal| journal.rulebook().clone());
    let mut round =
        Round::new(rulebooks, journals.each_ref().map(|journal| journal.setup().clone())).unwrap();
    times[3] = seconds(|| {
        ticks
            .clone()
            .try_for_each(|tick| round.step(|seat, _| inputs[seat.index()][tick], |_, _| {}))
            .unwrap()
    });
    assert_eq!(bout.game(Seat::Left).state(), round.game(Seat::Left).state());
    times
}

fn main() {
    for name in ["duel", "league", "puyo-tsu", "dr-mario", "game-boy-link"] {
        let rounds = played(name);
        let frames: usize = rounds.iter().map(|round| inputs(&round[0]).len()).sum();
        let best = |round| {
            (0..TRIES)
                .map(|_| time(round))
                .fold([f64::MAX; 4], |best, times| std::array::from_fn(|way| best[way].min(times[way])))
        };
        let bests: Vec<_> = rounds.iter().map(best).collect();
        let [game, bout, session, round] =
            std::array::from_fn(|way| bests.iter().map(|best| best[way]).sum::<f64>() * 1e9 / frames as f64);
        println!(
            "{name}: a frame {game:.1} ns, a step of a bout {bout:.1} ns: {:.2}x; with journals {session:.1} and {round:.1} ns: {:.2}x",
            bout / game,
            round / session
        );
    }
}
