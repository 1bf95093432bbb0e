//! `minoforge simulate`

mod report;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use indicatif::ProgressBar;
use minoforge_bot::{GameReport, Simulation, Strategy};
use minoforge_engine::{Setup, StartError};
use minoforge_library::Library;
use minoforge_rules::{Fault, printable};
use minoforge_session::{Mod, Rulebook};

use crate::Out;
use crate::arguments::{Overrides, pair};
use crate::failure::{Failure, Outcome, remark};

const HELP: &str = "\
Examples:
  minoforge simulate classroom --games 1000
  minoforge simulate guideline --versus wide.toml
  minoforge simulate guideline --sweep grid.width=8,10,12 --rows games.csv
  minoforge simulate research --instant --bot dellacherie --set grid.height=10";

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Arguments {
    /// A built-in name or a file
    ruleset: String,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    games: u64,
    /// The first game's seed; the others count up from it
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u64).range(..1 << 63))]
    seed: u64,
    /// Who plays
    #[arg(long, value_name = "NAME", default_value = "lookahead", value_parser = strategies())]
    bot: Strategy,
    /// Place pieces without frames, so that gravity and delays do not matter
    #[arg(long)]
    instant: bool,
    /// Seconds an input
    #[arg(long, value_name = "SECONDS", default_value_t = Simulation::HUMAN_PACE, conflicts_with = "instant", value_parser = pace)]
    pace: f64,
    /// Stop a game here [default: 2000, or 10 million for --instant with dellacherie or bcts]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(i64).range(1..))]
    max_pieces: Option<i64>,
    /// Threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Play this ruleset too, on the same seeds, and show the change
    #[arg(long, value_name = "RULESET")]
    versus: Option<String>,
    /// Play once for each value of a setting, on the same seeds
    #[arg(long, value_name = "KEY=A,B,...", value_parser = pair, conflicts_with = "versus")]
    sweep: Option<(String, String)>,
    /// Write a row a game: CSV if the name ends in .csv, otherwise JSON Lines
    #[arg(long, value_name = "FILE", value_parser = crate::arguments::output_file)]
    rows: Option<PathBuf>,
    #[command(flatten)]
    overrides: Overrides,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

fn strategies() -> impl TypedValueParser<Value = Strategy> {
    let value = |strategy: Strategy| {
        PossibleValue::new(strategy.name()).aliases((strategy == Strategy::default()).then_some("default"))
    };
    PossibleValuesParser::new(Strategy::ALL.map(value))
        .map(|name| Strategy::ALL.into_iter().find(|bot| bot.name() == name).unwrap_or_default())
}

fn pace(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|seconds| (0.0..=10.0).contains(seconds)).ok_or("write seconds from 0 to 10")
}

/// One set of rules' games.
struct Batch {
    label: String,
    games: Vec<GameReport>,
    seconds: f64,
}

/// Set by Ctrl-C.
static STOP: AtomicBool = AtomicBool::new(false);

pub fn simulate(arguments: &Arguments, library: &Library, out: Out<'_>) -> Outcome {
    let variants = variants(arguments, library)?;
    if arguments.instant {
        variants.iter().try_for_each(|(_, rulebook)| check_instant(rulebook, arguments.seed))?;
    }
    let quick = arguments.instant && arguments.bot != Strategy::Lookahead;
    let max_pieces = arguments.max_pieces.unwrap_or(if quick { 10_000_000 } else { 2000 });
    let simulation = Simulation {
        strategy: arguments.bot,
        pace: (!arguments.instant).then_some(arguments.pace),
        max_pieces,
    };
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(arguments.threads.map_or(0, usize::from))
        .build()
        .map_err(|error| Fault::new(format!("cannot start the threads: {error}"), "give fewer --threads"))?;
    // Without the handler, Ctrl-C just ends the program as usual.
    let _ = ctrlc::set_handler(|| STOP.store(true, Ordering::Relaxed));

    let progress = ProgressBar::new(arguments.games * variants.len() as u64);
    let mut batches = Vec::new();
    let has_variants = variants.len() > 1;
    for (label, rulebook) in variants {
        let (started, seeds) = (Instant::now(), arguments.seed..arguments.seed + arguments.games);
        let games = play(simulation, rulebook, seeds, &pool, &progress).inspect_err(|_| {
            progress.finish_and_clear();
            if has_variants {
                remark(format!("Under {}:", printable(&label)));
            }
        })?;
        batches.push(Batch { label, games, seconds: started.elapsed().as_secs_f64() });
        if STOP.load(Ordering::Relaxed) {
            break;
        }
    }
    progress.finish_and_clear();
    if STOP.load(Ordering::Relaxed) {
        remark("Interrupted: these are the games that had finished, so short ones are favoured.");
    }
    // Printed first, so that a file that cannot be written does not cost the results.
    if arguments.json { report::json(&batches, out) } else { report::text(&batches, max_pieces, out) }?;
    arguments.rows.as_ref().map_or(Ok(()), |path| report::rows(&batches, path))
}

/// The games that end before Ctrl-C. They are played on the pool alone, so that a slow mod cannot hold up the answer.
fn play(
    simulation: Simulation,
    rulebook: Arc<Rulebook>,
    seeds: std::ops::Range<u64>,
    pool: &rayon::ThreadPool,
    progress: &ProgressBar,
) -> Result<Vec<GameReport>, StartError> {
    let ((finished, games), (done, outcome), progress) = (mpsc::channel(), mpsc::channel(), progress.clone());
    pool.spawn(move || {
        let start = |seed| rulebook.start(&Setup { seed, ..Setup::default() });
        let report = |game| progress.inc(finished.send(game).is_ok().into());
        // Nothing listens after Ctrl-C.
        let _ = done.send(simulation.run_each(&rulebook.rules, &start, seeds, &STOP, &report));
    });
    loop {
        match outcome.recv_timeout(Duration::from_millis(20)) {
            Ok(outcome) => break outcome?,
            Err(RecvTimeoutError::Timeout) if !STOP.load(Ordering::Relaxed) => {}
            Err(_) => break,
        }
    }
    let mut games: Vec<_> = games.try_iter().collect();
    games.sort_unstable_by_key(|game| game.seed);
    Ok(games)
}

/// The fields of `game` that stand still without frames.
const FIELDS_OF_FRAMES: [&str; 2] = ["frame", "buttons"];

/// Refuses, before any batch is played, rules that need frames.
fn check_instant(rulebook: &Rulebook, seed: u64) -> Result<(), StartError> {
    // A game that cannot start is reported when it is played, with its seed.
    if let Ok(game) = rulebook.start(&Setup { seed, ..Setup::default() }) {
        Simulation::check_instant(&game)?;
    }
    let reading = |one: &Mod| {
        FIELDS_OF_FRAMES.into_iter().find(|field| one.names(field)).map(|field| (one.name(), field))
    };
    match rulebook.mods.iter().find_map(reading) {
        Some((name, field)) => Err(Simulation::needs_frames(&format!("{name}.lua reads `game.{field}`"))),
        None => Ok(()),
    }
}

fn variants(arguments: &Arguments, library: &Library) -> Result<Vec<(String, Arc<Rulebook>)>, Failure> {
    let load = |ruleset: &String| arguments.overrides.load(ruleset, library);
    let Some((key, values)) = &arguments.sweep else {
        return [&arguments.ruleset]
            .into_iter()
            .chain(&arguments.versus)
            .map(|ruleset| Ok((ruleset.clone(), load(ruleset)?.1)))
            .collect();
    };
    let values: Vec<String> = match format!("[{values}]").parse() {
        Ok(toml::Value::Array(values)) => values.iter().map(minoforge_rules::edit::spell).collect(),
        _ => values.split(',').map(str::to_owned).collect(),
    };
    if values.is_empty() {
        return Err(Failure::usage("error: --sweep needs at least one value"));
    }
    let variant = |value: &String| {
        let mut launch = arguments.overrides.launch(&arguments.ruleset)?;
        launch.set(key, value).map_err(Failure::usage)?;
        Ok((format!("{key}={value}"), library.load(&launch)?))
    };
    values.iter().map(variant).collect()
}
