//! Frames beside a peer engine, mods, and live edits: `cargo bench --no-default-features -p minoforge --bench speed`.
//! Each figure is the best of several turns, taken in rotation so that a busy machine slows all alike.

#![expect(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

use std::hint::black_box;
use std::time::{Duration, Instant};

use falling_tetromino_engine as peer;
use minoforge_engine::{Action, Button, Input, Setup};
use minoforge_library::{Launch, Library, builtin};
use minoforge_rules::{Draft, Source, edit};
use minoforge_session::{Entry, Rulebook, Session};

const FRAMES: u64 = 2_000_000;
const TURNS: usize = 7;

/// One piece's taps, a frame each, for each of five places across the field.
fn taps() -> Vec<Button> {
    use Button::{Cw, Hard, Left, Right};
    [
        &[Cw, Left, Left, Left, Left, Hard][..],
        &[Left, Left, Hard],
        &[Cw, Hard],
        &[Right, Right, Hard],
        &[Cw, Right, Right, Right, Right, Hard],
    ]
    .concat()
}

fn load(settings: &[(&str, &str)]) -> Rulebook {
    let mut launch = Launch::of("guideline");
    for (key, value) in settings {
        launch.set(key, value).unwrap();
    }
    Rulebook::clone(&Library::default().load(&launch).unwrap())
}

/// Plays frames, starting again after each loss.
fn our_frames(rulebook: &Rulebook, taps: &[Button]) {
    let inputs: Vec<_> = if taps.is_empty() {
        vec![Input::default()]
    } else {
        taps.iter().map(|&button| Input::tap(button)).collect()
    };
    let mut game = rulebook.start(&Setup::default()).unwrap();
    for (seed, &input) in (0..FRAMES).zip(inputs.iter().cycle()) {
        game.step(input).unwrap();
        if game.outcome().is_some() {
            game = rulebook.start(&Setup { seed, ..Setup::default() }).unwrap();
        }
    }
    black_box(game.score());
}

fn peer_frames(frames_per_row: u32, taps: &[Button]) {
    let frame = Duration::from_secs(1) / 60;
    let start = |seed| {
        let mut builder = peer::Game::builder();
        builder
            .seed(seed)
            .spawn_delay(Duration::ZERO)
            .line_clear_duration(Duration::ZERO)
            .send_notifications(false);
        builder.rotation_system(peer::MiscPceRots::Super).generate_piece_preview(5);
        builder.fall_delay_curve(peer::DelayCurve::Left(peer::DelayParameters::constant(
            (frame * frames_per_row).into(),
        )));
        builder.lock_delay_curve(Some(peer::DelayCurve::Left(peer::DelayParameters::constant(
            (frame * 30).into(),
        ))));
        builder.build()
    };
    let theirs = |button: &Button| match button {
        Button::Left => peer::Button::MoveLeft,
        Button::Right => peer::Button::MoveRight,
        Button::Cw => peer::Button::RotateRight,
        _ => peer::Button::DropHard,
    };
    let taps: Vec<_> = if taps.is_empty() { vec![None] } else { taps.iter().map(theirs).map(Some).collect() };
    let (mut game, mut now): (peer::Game, _) = (start(0), Duration::ZERO);
    for (seed, &tap) in (0..FRAMES).zip(taps.iter().cycle()) {
        now += frame;
        let mut result = game.update(now, tap.map(peer::Input::Activate));
        if let Some(button) = tap {
            result = game.update(now, Some(peer::Input::Deactivate(button)));
        }
        if result.is_err() {
            (game, now) = (start(seed), Duration::ZERO);
        }
    }
    black_box(game.state());
}

fn best<const N: usize>(works: [&dyn Fn(); N]) -> [f64; N] {
    let mut seconds = [f64::MAX; N];
    for (index, work) in works.iter().enumerate().cycle().take(N * TURNS) {
        let started = Instant::now();
        work();
        seconds[index] = seconds[index].min(started.elapsed().as_secs_f64());
    }
    seconds
}

fn frames() {
    for (title, gravity, taps) in
        [("a tap each frame, with hard drops", 60, taps()), ("1G with lock delay", 1, Vec::new())]
    {
        let rulebook = load(&[("timing.gravity", &format!("{gravity}f"))]);
        let [ours, theirs] = best([&|| our_frames(&rulebook, &taps), &|| peer_frames(gravity, &taps)])
            .map(|seconds| FRAMES as f64 / seconds / 1e6);
        println!(
            "{title}: {ours:.1}M frames/s; falling-tetromino-engine {theirs:.1}M; {:.1}x",
            ours / theirs
        );
    }
}

fn mods() {
    let few = "local mod = {}\nfunction mod.on_spawn(game, piece) return { x = 0 } end\n\
               function mod.on_score(game, clear) return clear.points * 2 end\nreturn mod";
    let whole = "local mod = {}\nfunction mod.on_spawn(game, piece) piece.x = 0 return piece end\n\
                 function mod.on_score(game, clear) last = clear return clear.points * 2 end\nreturn mod";
    hooks("a spawn and a score hook", few);
    hooks("hooks that pass on their whole tables", whole);
}

fn hooks(title: &str, text: &str) {
    const PIECES: u32 = 200_000;
    // Every piece clears a line, so the game never ends.
    let rulebook = load(&[
        ("grid.width", "4"),
        ("randomizer", "{ kind = 'sequence', sequence = 'I' }"),
        ("levels.every", "false"),
    ])
    .with_lua("both.lua", text)
    .unwrap();
    let start = || rulebook.start(&Setup::default()).unwrap();
    let place = || {
        let mut game = start();
        for _ in 0..PIECES {
            game.act(Action::Place).unwrap();
        }
        assert_eq!(game.pieces(), i64::from(PIECES));
    };
    let [placing, starting] = best([&place, &|| (0..100_u32).for_each(|_| drop(start()))]);
    println!(
        "with {title}: {:.2}M pieces/s; a game starts in {:.2} ms",
        f64::from(PIECES) / placing / 1e6,
        starting * 10.0
    );
}

/// The same loop over 200 cells, asking the game and reading a table of rows.
fn cells() {
    const FRAMES: u32 = 20_000;
    let setup = Setup { board: Some(["#####.####"; 10].join("/").parse().unwrap()), ..Setup::default() };
    let reading = |cell: &str| {
        let text = format!(
            "local rows = {{}} for y = 1, 20 do rows[y] = table.create(10, y <= 10 and '#') end\n\
             return {{ on_frame = function(game) local count = 0\n\
             for y = 0, 19 do for x = 0, 9 do if {cell} then count += 1 end end end assert(count >= 90) end }}"
        );
        load(&[("timing.gravity", "9999f")]).with_lua("reader.lua", &text).unwrap()
    };
    let play = |rulebook: &Rulebook| {
        let mut game = rulebook.start(&setup).unwrap();
        for _ in 0..FRAMES {
            game.step(Input::default()).unwrap();
        }
    };
    let [asking, indexing] = ["game:cell(x, y)", "rows[y + 1][x + 1]"].map(reading);
    let [asking, indexing] =
        best([&|| play(&asking), &|| play(&indexing)]).map(|seconds| seconds * 1e9 / f64::from(FRAMES * 200));
    println!("game:cell: {asking:.1} ns; a Lua table: {indexing:.1} ns; {:.1}x", asking / indexing);
}

/// What `test --generate` does, on all cores.
fn generating() {
    let (library, folder) = (Library::default(), tempfile::tempdir().unwrap());
    let [plain, bombs] = [("plain.toml", "[]"), ("bombs.toml", "['bombs']")].map(|(name, mods)| {
        let path = folder.path().join(name);
        std::fs::write(&path, format!("extends = 'guideline'\nmods = {mods}")).unwrap();
        Launch::of(path.to_str().unwrap())
    });
    let generate = |launch| _ = black_box(minoforge_testing::search::generate(launch, &library).unwrap());
    let [plain, bombs] = best([&|| generate(&plain), &|| generate(&bombs)]);
    println!("generating tests: {plain:.2} s; with `bombs` {bombs:.2} s; {:.1}x", bombs / plain);
}

/// From a changed value to the changed game, as the editor does it.
fn edits() {
    let library = Library::default();
    let time = |name: String| {
        let (launch, text) = (Launch::of(&name), format!("extends = \"{name}\"\n"));
        let rulebook = library.load(&launch).unwrap();
        let edit = || {
            let mut session = Session::new(rulebook.clone(), Setup::default()).unwrap();
            let edited = edit::set(&text, &["grid", "width"], &14.into()).unwrap();
            let draft = Draft::new(&Source::new("edited", edited), &library, &launch.overrides);
            session.apply(Entry::Rules(library.bind(&draft, &launch).unwrap())).unwrap();
        };
        (best([&edit])[0] * 1e3, name)
    };
    let (slowest, name) = builtin::games().into_iter().map(time).max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
    println!("an edit takes effect in at most {slowest:.2} ms ({name})");
}

/// Runs the parts that are named after `--`, or all.
fn main() {
    let named: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, part) in [
        ("frames", frames as fn()),
        ("mods", mods),
        ("cells", cells),
        ("generating", generating),
        ("edits", edits),
    ] {
        if named.is_empty() || named.iter().any(|word| word == name) {
            part();
        }
    }
}
