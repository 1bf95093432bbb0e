//! `minoforge match`

mod report;

use std::path::PathBuf;
use std::time::Duration;

use indicatif::ProgressBar;
use minoforge_bot::{Contender, Entrant, Manner, Simulation, Standings, Tournament};
use minoforge_library::{Launch, Library, MatchFile};
use minoforge_session::{Match, MatchReplay, Player, Round, RoundReplay, Seat};

use super::batch;
use crate::Out;
use crate::arguments::{Overrides, pair};
use crate::failure::{Failure, Outcome, remark};

const HELP: &str = "\
Examples:
  minoforge match duel lookahead dellacherie
  minoforge match league lookahead lookahead --right-set attack.multiplier=1.5
  minoforge match duel lookahead 'tbp:./cold-clear-2' --games 1 --record game.replay";

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Arguments {
    /// A built-in name or a file, with attack rules
    ruleset: String,
    /// The left player: a built-in bot, such as lookahead, or tbp:COMMAND
    #[arg(value_name = "BOT")]
    left_bot: String,
    /// The right player
    #[arg(value_name = "BOT")]
    right_bot: String,
    /// How many games to play. Each seed is played twice, once with each bot's luck
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    games: u64,
    /// The first seed; the others count up from it
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u64).range(..1 << 63))]
    seed: u64,
    /// Seconds an input
    #[arg(long, value_name = "SECONDS", default_value_t = Simulation::HUMAN_PACE, value_parser = batch::pace)]
    pace: f64,
    /// Milliseconds that an outside bot thinks about each piece
    #[arg(long, value_name = "MS", default_value_t = Manner::default().think.as_millis() as u64, value_parser = clap::value_parser!(u64).range(..=60_000))]
    think: u64,
    /// Call a game drawn once either player has locked this many pieces
    #[arg(long, value_name = "N", default_value_t = 2000, value_parser = clap::value_parser!(i64).range(1..=100_000))]
    max_pieces: i64,
    /// Threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Save the games as the rounds of one replay
    #[arg(long, value_name = "FILE", value_parser = crate::arguments::output_file)]
    record: Option<PathBuf>,
    #[command(flatten)]
    overrides: Overrides,
    #[command(flatten)]
    handicap: Handicap,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// What is laid over the right player's side alone.
#[derive(clap::Args)]
#[command(next_help_heading = "For the right player alone")]
struct Handicap {
    /// Play under this ruleset
    #[arg(long, value_name = "RULESET")]
    right: Option<String>,
    /// Add a mod
    #[arg(long, value_name = "FILE")]
    right_mod: Vec<String>,
    /// Change a setting
    #[arg(long, value_name = "KEY=TOML_VALUE", value_parser = pair)]
    right_set: Vec<(String, String)>,
    /// Choose an option
    #[arg(long, value_name = "NAME=VALUE", value_parser = pair)]
    right_option: Vec<(String, String)>,
    /// Seconds an input
    #[arg(long, value_name = "SECONDS", value_parser = batch::pace)]
    right_pace: Option<f64>,
}

impl Arguments {
    fn entrant(&self, seat: Seat, library: &Library) -> Result<(Launch, Entrant), Failure> {
        let Handicap { right, right_mod, right_set, right_option, right_pace } = &self.handicap;
        let (bot, pace, (launch, rulebook)) = match seat {
            Seat::Left => (&self.left_bot, self.pace, self.overrides.load(&self.ruleset, library)?),
            Seat::Right => {
                let overrides = self.overrides.and(right_mod, right_set, right_option);
                let rules = overrides.load(right.as_ref().unwrap_or(&self.ruleset), library);
                let rules = rules.inspect_err(|_| remark("On the right side:"))?;
                (&self.right_bot, right_pace.unwrap_or(self.pace), rules)
            }
        };
        let contender: Contender = bot.parse().map_err(Failure::usage)?;
        let manner = Manner { pace, think: Duration::from_millis(self.think), ..Manner::default() };
        Ok((launch, Entrant { contender, rulebook, manner }))
    }
}

pub fn contest(arguments: &Arguments, library: &Library, out: Out<'_>) -> Outcome {
    let Arguments { games, seed, max_pieces, .. } = *arguments;
    if arguments.record.is_some() && games > Match::ROUNDS as u64 {
        let limit = Match::ROUNDS;
        return Err(Failure::usage(format!(
            "error: --record is past the limit of {limit} games in one replay; give fewer --games"
        )));
    }
    let (left, right) = (arguments.entrant(Seat::Left, library)?, arguments.entrant(Seat::Right, library)?);
    let (launches, entrants) = ([left.0, right.0], [left.1, right.1]);
    let names = entrants.each_ref().map(|entrant| entrant.contender.name());
    let tournament = Tournament { entrants, seed, max_pieces };

    let (pool, progress) = (batch::pool(arguments.threads)?, ProgressBar::new(games));
    let (path, library) = (arguments.record.clone(), library.clone());
    let played = batch::gather(&pool, &progress, move |stop, report| {
        tournament.run_each(games, stop, &|number, round: &Round, summary| {
            let replay = path.as_ref().map(|path| {
                // Boxed, so that a million games without one stay small.
                Box::new(RoundReplay::of(round, |seat, session| {
                    library.record(session, &launches[seat.index()], path).played_by(Player::Bot)
                }))
            });
            report((number, summary, replay));
        })
    });
    progress.finish_and_clear();
    let mut played = played?;
    played.sort_unstable_by_key(|game| game.0);
    batch::remark_if_stopped();

    // Printed first, so that a file that cannot be written does not cost the results.
    let standings = Standings::of(played.iter().map(|game| &game.1));
    if arguments.json {
        report::json(&standings, &names, out)
    } else {
        report::text(&standings, &names, max_pieces, out)
    }?;
    if let Some(path) = &arguments.record {
        let rounds = played.into_iter().filter_map(|game| Some(*game.2?)).collect();
        MatchFile::write(&MatchReplay::new(names, None, rounds)?, path)?;
    }
    Ok(())
}
