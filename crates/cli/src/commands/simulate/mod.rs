//! `minoforge simulate`

mod curves;
mod json;
mod rows;
mod tables;
mod words;

use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use minoforge_bot::lab::{Experiment, Results};
use minoforge_bot::{Contender, GameReport, Manner, Simulation, Strategy};
use minoforge_engine::{Setup, StartError};
use minoforge_library::Library;
use minoforge_rules::{Fault, printable};
use minoforge_session::{Mod, Rulebook};

use super::batch;
use crate::Out;
use crate::arguments::{Overrides, pair};
use crate::failure::{Failure, Outcome, remark};

/// The `--baseline` that stands for what the ruleset extends.
const PARENT: &str = "parent";
/// Every game's report is kept until the end, so this bounds the memory.
const GAMES_IN_ALL: u64 = 2_000_000;

const HELP: &str = "\
Examples:
  minoforge simulate classroom --games 1000
  minoforge simulate guideline --bot people --versus wide.toml
  minoforge simulate wide.toml --bot people --baseline parent
  minoforge simulate marathon --bot casual --mod bombs --baseline marathon
  minoforge simulate guideline --sweep grid.width=8,10,12 --rows games.csv
  minoforge simulate research --instant --bot dellacherie --set grid.height=10
  minoforge simulate duel --bot tbp:./my-bot --think 50 --games 4";

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Arguments {
    /// A built-in name or a file
    ruleset: String,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = Experiment::GAMES, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    games: u64,
    /// The first game's seed; the others count up from it
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u64).range(..1 << 63))]
    seed: u64,
    /// Who plays: people (all of beginner, casual, skilled and expert), one of them, a model's file, master,
    /// lookahead, dellacherie, bcts, or tbp:COMMAND for an outside program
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
    /// Compare with this ruleset, or with `parent`; --mod and --set do not reach it
    #[arg(long, value_name = "RULESET", conflicts_with = "versus")]
    baseline: Option<String>,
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

/// What a simulation found.
struct Findings {
    results: Results,
    /// What each variant is called.
    labels: Vec<String>,
    /// With a sweep, the first variant that is one of its values.
    sweep: Option<usize>,
    /// How long it all took.
    seconds: f64,
}

/// One player's games under one set of rules.
struct Batch<'a> {
    label: &'a str,
    /// The player's name, if there are several.
    player: Option<String>,
    /// The variant and the player.
    place: (usize, usize),
    games: &'a [GameReport],
    /// The same player's games under the baseline, unless these are they.
    baseline: Option<&'a [GameReport]>,
    /// Its part of the time.
    seconds: f64,
}

impl Findings {
    fn panel(&self) -> &[Contender] {
        &self.results.experiment().panel
    }

    /// By player, and then by variant.
    fn batches(&self) -> Vec<Batch<'_>> {
        let (results, panel) = (&self.results, self.panel());
        let places =
            (0..panel.len()).flat_map(|player| (0..self.labels.len()).map(move |variant| (variant, player)));
        let busy = |(variant, player)| results.busy(variant, player).as_secs_f64().max(f64::MIN_POSITIVE);
        let all_busy: f64 = places.clone().map(busy).sum();
        let batch = |place @ (variant, player): (usize, usize)| Batch {
            label: &self.labels[variant],
            player: (panel.len() > 1).then(|| panel[player].name()),
            place,
            games: results.games(variant, player),
            baseline: (variant > 0).then(|| results.games(0, player)),
            seconds: self.seconds * (busy(place) / all_busy),
        };
        places.map(batch).collect()
    }

    /// The variants that get a verdict: all but the baseline, or else the only one.
    fn judged(&self) -> std::ops::Range<usize> {
        usize::from(self.labels.len() > 1)..self.labels.len()
    }

    fn print(&self, out: Out<'_>) -> io::Result<()> {
        for variant in self.judged() {
            let has_heading = self.sweep.is_some() && variant > 0;
            if has_heading {
                writeln!(
                    out,
                    "{}, against {}:",
                    printable(&self.labels[variant]),
                    printable(&self.labels[0])
                )?;
            }
            for sentence in words::sentences(&self.results.verdict(variant)) {
                writeln!(out, "{}{}", if has_heading { "  " } else { "" }, printable(&sentence))?;
            }
        }
        curves::sweep(self, out)?;
        curves::survival(self, out)?;
        writeln!(out)?;
        tables::print(&self.batches(), self.results.experiment().max_pieces, out)
    }
}

pub fn simulate(arguments: &Arguments, library: &Library, out: Out<'_>) -> Outcome {
    let panel = Experiment::panel_named(&arguments.bot).map_err(Failure::usage)?;
    let (labels, variants): (Vec<_>, Vec<_>) = variants(arguments, library)?.into_iter().unzip();
    let games = arguments.games * (variants.len() * panel.len()) as u64;
    if games > GAMES_IN_ALL {
        let why = format!("{games} games, for all players and rules, is past the limit of {GAMES_IN_ALL}");
        return Err(Failure::usage(Fault::new(why, "give fewer --games")));
    }
    let name_variant = |variant: usize| {
        if labels.len() > 1 {
            remark(format!("Under {}:", printable(&labels[variant])));
        }
    };
    for (variant, rulebook) in variants.iter().enumerate() {
        // A game that cannot start is reported when it is played, with its seed.
        if let Ok(game) = rulebook.start(&Setup { seed: arguments.seed, ..Setup::default() }) {
            let fit = panel.iter().try_for_each(|bot| bot.check(&game));
            fit.inspect_err(|_| name_variant(variant)).map_err(Failure::usage)?;
        }
    }
    if arguments.instant {
        if let Some(person) = panel.iter().find(|bot| matches!(bot, Contender::Person(_))) {
            let why = format!(
                "--instant plays no frames, but `{}` takes a person's time",
                printable(&person.name())
            );
            return Err(Failure::usage(Fault::new(why, "leave out --instant")));
        }
        variants.iter().try_for_each(|rulebook| check_instant(rulebook, arguments.seed))?;
    }
    let is_quick =
        arguments.instant && matches!(panel[..], [Contender::BuiltIn(bot)] if bot != Strategy::Lookahead);
    let mut results = Results::new(Experiment {
        seeds: arguments.seed..arguments.seed + arguments.games,
        pace: (!arguments.instant).then_some(arguments.pace),
        think: Duration::from_millis(arguments.think),
        max_pieces: arguments.max_pieces.unwrap_or(if is_quick {
            10_000_000
        } else {
            Experiment::MAX_PIECES
        }),
        ..Experiment::new(variants, panel)
    });
    let (pool, progress) = (batch::pool(arguments.threads)?, ProgressBar::new(results.progress().1 as u64));
    let (started, agenda) = (Instant::now(), results.agenda());
    let played =
        batch::gather_into(&pool, &progress, &mut results, move |stop, report| agenda.run(stop, report));
    let seconds = started.elapsed().as_secs_f64();
    progress.finish_and_clear();
    played.inspect_err(|mishap| name_variant(mishap.variant)).map_err(|mishap| mishap.error)?;
    if batch::is_stopped() {
        remark("Interrupted: these are the games of the first seeds, up to one that had not finished.");
    }
    let sweep = arguments.sweep.as_ref().map(|_| usize::from(arguments.baseline.is_some()));
    let findings = Findings { results, labels, sweep, seconds };
    // Printed first, so that a file that cannot be written does not cost the results.
    if arguments.json { writeln!(out, "{}", json::of(&findings)) } else { findings.print(out) }?;
    arguments.rows.as_ref().map_or(Ok(()), |path| rows::write(&findings.batches(), path))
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

/// Each set of rules with its label, the baseline first.
fn variants(arguments: &Arguments, library: &Library) -> Result<Vec<(String, Arc<Rulebook>)>, Failure> {
    let (ruleset, overrides) = (&arguments.ruleset, &arguments.overrides);
    let launch = overrides.launch(ruleset)?;
    let mut variants = Vec::new();
    if let Some((key, values)) = &arguments.sweep {
        for (value, launch) in launch.sweep(key, values).map_err(Failure::usage)? {
            variants.push((format!("{key}={value}"), library.load(&launch)?));
        }
    } else {
        for ruleset in [ruleset].into_iter().chain(&arguments.versus) {
            variants.push((ruleset.clone(), overrides.load(ruleset, library)?.1));
        }
    }
    if let Some(name) = &arguments.baseline {
        let baseline = match name.as_str() {
            PARENT => library.load_parent(&*library.source(&launch)?, &launch.overrides.options),
            _ => library.load_alike(name, &launch.overrides.options),
        };
        if variants[0].0 == *name {
            variants[0].0 += " as changed";
        }
        variants.insert(0, (name.clone(), baseline?));
    }
    Ok(variants)
}
