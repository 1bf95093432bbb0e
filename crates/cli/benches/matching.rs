//! Drops and chains in matching games: `cargo bench --no-default-features -p minoforge --bench matching`.

#![expect(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

use std::hint::black_box;
use std::sync::Arc;
use std::time::{Duration, Instant};

use fearless_simd::dispatch;
use minoforge_engine::{
    Button, ByColumn, ByRow, Dealt, Event, Field, Input, Packing, Random, Ready, Resolver, Setup,
};
use minoforge_library::{Launch, Library};
use minoforge_reach::instruction_sets;
use minoforge_rules::Picture;
use minoforge_session::Rulebook;

const DROPS: usize = 1 << 22;
const TURNS: usize = 7;

fn load(name: &str, settings: &[(&str, &str)]) -> Arc<Rulebook> {
    let mut launch = Launch::of(name);
    for (key, value) in settings {
        launch.set(key, value).unwrap();
    }
    Library::default().load(&launch).unwrap()
}

/// Random pieces, each dropped at a random placement, resolved and scored. The field is wiped when a column reaches
/// the top of the visible rows.
fn drops<K: Packing>(name: &str, settings: &[(&str, &str)]) {
    let game =
        load(name, settings).start(&Setup { board: Some(Default::default()), ..Setup::default() }).unwrap();
    let (rules, mut random) = (game.rules(), Random::new(1, "drops"));
    let mut resolver = Resolver::<K>::new(&game).unwrap();
    let (piece, colors) = (&rules.pieces()[0], &rules.palette.letters);
    let colorings = (0..colors.len().pow(piece.slots.len() as u32)).map(|number| {
        let letters =
            (0..piece.slots.len()).map(|slot| colors[number / colors.len().pow(slot as u32) % colors.len()]);
        resolver
            .ready(&Dealt::parse(&format!("{}:{}", piece.name, letters.collect::<String>()), rules).unwrap())
    });
    let pieces: Vec<_> = colorings.collect();
    let places = (0..).zip(&piece.states).flat_map(|(number, state)| {
        (0..=rules.grid.width - state.shape.width()).map(move |x| (number, x as u8))
    });
    let places: Vec<(u8, u8)> = places.collect();
    let load: Vec<_> = (0..DROPS)
        .map(|_| (random.below(pieces.len() as u64) as u16, *random.pick(&places).unwrap()))
        .collect();
    let (empty, top) = (resolver.field(game.board()), rules.grid.height - 1);
    let (sets, mut clears) = (instruction_sets(), 0);
    let mut best = vec![Duration::MAX; sets.len()];
    for (index, &(_, level)) in sets.iter().enumerate().cycle().take(TURNS * sets.len()) {
        let started = Instant::now();
        clears = dispatch!(level, _simd => play(&mut resolver, &empty, top, &pieces, &load));
        best[index] = best[index].min(started.elapsed());
    }
    let rates = sets
        .iter()
        .zip(best)
        .map(|(set, time)| format!("{:.1} ({})", DROPS as f64 / time.as_secs_f64() / 1e6, set.0));
    let share = 100.0 * clears as f64 / DROPS as f64;
    println!("{name} {settings:?}: {share:.1}% clear; M drops/s: {}", rates.collect::<Vec<_>>().join(", "));
}

/// Returns how many drops cleared. It is inlined into each instruction set, as a search's loop is.
#[inline(always)]
fn play<K: Packing>(
    resolver: &mut Resolver<K>,
    empty: &Field<K>,
    top: i32,
    pieces: &[Ready<K>],
    load: &[(u16, (u8, u8))],
) -> usize {
    let (mut field, mut score, mut clears) = (empty.clone(), 0, 0);
    for &(piece, (state, x)) in load {
        let resolved = resolver.drop(&mut field, &pieces[usize::from(piece)], state, x.into()).unwrap();
        (score, clears) = (score + resolved.points, clears + usize::from(resolved.steps > 0));
        if resolver.reaches(&field, top) {
            field.clone_from(empty);
        }
    }
    black_box(score);
    clears
}

/// The slowest frame of a chain on a full 128 x 256 grid of random colours, with the usual delays and with none.
fn largest(by: &str, size: &str, collapse: &str, letters: &[char]) {
    let slowest = ["4f", "0f"].map(|delay| {
        let settings = [
            ("grid", "{ width = 128, height = 256, hidden = 64 }"),
            ("spawn.y", "height + 3"),
            ("drop.hard", "lock"),
            ("clear.by", by),
            ("clear.size", size),
            ("grid.collapse", collapse),
            ("timing.chain_delay", delay),
            ("timing.collapse_delay", delay),
        ];
        let mut random = Random::new(1, "board");
        let cells: Vec<_> = (0..128 * 256).map(|_| *random.pick(letters).unwrap()).collect();
        let board = Some(Picture::draw(128, 256, |x, y| cells[(y * 128 + x) as usize]).into());
        let (rulebook, setup, mut steps) =
            (load("columns", &settings), Setup { board, ..Setup::default() }, 0);
        let turn = |_| {
            let (mut game, mut input, mut slowest) =
                (rulebook.start(&setup).unwrap(), Input::tap(Button::Hard), Duration::ZERO);
            steps = 0;
            while game.pieces() == 0 {
                let started = Instant::now();
                game.step(std::mem::take(&mut input)).unwrap();
                slowest = slowest.max(started.elapsed());
                steps += game.events().iter().filter(|event| matches!(event, Event::Cleared { .. })).count();
            }
            slowest
        };
        format!("{:.1} ms in {steps} steps", (0..3).map(turn).min().unwrap().as_secs_f64() * 1e3)
    });
    println!(
        "128 x 256, {by} of {size}, {collapse}, {} colours: slowest frame {}; with no delays {}",
        letters.len(),
        slowest[0],
        slowest[1]
    );
}

/// Runs the parts that are named after `--`, or all.
fn main() {
    let named: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let wanted = |part: &str| named.is_empty() || named.iter().any(|word| word == part);
    if wanted("peer") {
        drops::<ByColumn>("puyo-tsu", &[]);
    }
    if wanted("others") {
        drops::<ByColumn>("columns", &[]);
        drops::<ByColumn>("dr-mario", &[]);
        drops::<ByRow<[u128; 2]>>("puyo-tsu", &[("grid.width", "10"), ("grid.height", "20")]);
        drops::<ByRow>("puyo-tsu", &[]);
    }
    if wanted("largest") {
        largest("groups", "4", "cells", &['r', 'g', 'b', 'y']);
        largest("groups", "4", "sticky", &['r', 'g', 'b', 'y', 'p']);
        largest("lines-and-diagonals", "3", "cells", &['r', 'g', 'b', 'y', 'p', 'o']);
        largest("lines", "4", "cascade", &['r', 'g', 'b']);
        largest("lines", "3", "naive", &['r', 'g', 'b']);
        largest("squares", "2", "cells", &['r', 'g']);
        largest("squares", "8", "cells", &['r']);
    }
}
