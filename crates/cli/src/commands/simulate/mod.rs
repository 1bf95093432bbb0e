//! `minoforge simulate`

mod report;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use minoforge_bot::{Contender, GameReport, Manner, Simulation, Strategy};
use minoforge_engine::{Setup, StartError};
use minoforge_library::Library;
use minoforge_rules::printable;
use minoforge_session::{Mod, Rulebook};

use super::batch;
use crate::Out;
use crate::arguments::{Overrides, pair};
use crate::failure::{Failure, Outcome, remark};

const HELP: &str = "\
Examples:
  minoforge simulate classroom --games 1000
  minoforge simulate guideline --versus wide.toml
  minoforge simulate guideline --sweep grid.width=8,10,12 --rows games.csv
  minoforge simulate research --instant --bot dellacherie --set grid.height=10
  minoforge simulate duel --bot tbp:./my-bot --think 50 --games 4";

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
    /// Who plays: lookahead, dellacherie, bcts, or tbp:COMMAND for an outside program
    #[arg(long, value_name = "NAME", default_value = "lookahead")]
    bot: String,
    /// Milliseconds that an outside bot thinks about each piece
    #[arg(long, value_name = "MS", default_value_t = Manner::default().think.as_millis() as u64, value_parser = clap::value_parser!(u64).range(..=60_000))]
    think: u64,
    /// Place pieces without frames, so that gravity and delays do not matter
    #[arg(long)]
    instant: bool,
    /// Seconds an input
    #[arg(long, value_name = "SECONDS", default_value_t = Simulation::HUMAN_PACE, conflicts_with = "instant", value_parser = batch::pace)]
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

/// One set of rules' games.
struct Batch {
    label: String,
    games: Vec<GameReport>,
    seconds: f64,
}

pub fn simulate(arguments: &Arguments, library: &Library, out: Out<'_>) -> Outcome {
    let bot: Contender = arguments.bot.parse().map_err(Failure::usage)?;
    let variants = variants(arguments, library)?;
    let has_variants = variants.len() > 1;
    let name_variant = |label: &str| {
        if has_variants {
            remark(format!("Under {}:", printable(label)));
        }
    };
    for (label, rulebook) in &variants {
        // A game that cannot start is reported when it is played, with its seed.
        if let Ok(game) = rulebook.start(&Setup { seed: arguments.seed, ..Setup::default() }) {
            bot.check(&game).inspect_err(|_| name_variant(label)).map_err(Failure::usage)?;
        }
    }
    if arguments.instant {
        variants.iter().try_for_each(|(_, rulebook)| check_instant(rulebook, arguments.seed))?;
    }
    let strategy = if let Contender::BuiltIn(strategy) = bot { strategy } else { Strategy::default() };
    let quick = arguments.instant && strategy != Strategy::Lookahead;
    let max_pieces = arguments.max_pieces.unwrap_or(if quick { 10_000_000 } else { 2000 });
    let simulation =
        Simulation { strategy, pace: (!arguments.instant).then_some(arguments.pace), max_pieces };
    let (pool, think) = (batch::pool(arguments.threads)?, Duration::from_millis(arguments.think));
    let progress = ProgressBar::new(arguments.games * variants.len() as u64);
    let mut batches = Vec::new();
    for (label, rulebook) in variants {
        let (started, seeds) = (Instant::now(), arguments.seed..arguments.seed + arguments.games);
        let bot = bot.clone();
        let played = batch::gather(&pool, &progress, move |stop, report| {
            let start = |seed| rulebook.start(&Setup { seed, ..Setup::default() });
            simulation.run_contender(&bot, think, &start, seeds, stop, report)
        });
        let mut games = played.inspect_err(|_| {
            progress.finish_and_clear();
            name_variant(&label);
        })?;
        games.sort_unstable_by_key(|game| game.seed);
        batches.push(Batch { label, games, seconds: started.elapsed().as_secs_f64() });
        if batch::is_stopped() {
            break;
        }
    }
    progress.finish_and_clear();
    batch::remark_if_stopped();
    // Printed first, so that a file that cannot be written does not cost the results.
    if arguments.json { report::json(&batches, out) } else { report::text(&batches, max_pieces, out) }?;
    arguments.rows.as_ref().map_or(Ok(()), |path| report::rows(&batches, path))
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
