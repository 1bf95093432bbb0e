//! Tunes one table of the search's weights by an evolution strategy, and prints it for its `weights.toml`.
//!
//! ```sh
//! cargo run --release -p minoforge-bot --example tune -- rows.solo duel guideline --nodes 20000 --rounds 30
//! ```
//!
//! Each round plays pairs of opposite changes on the same new seeds, and moves the weights toward the better of each
//! pair. With `--rounds 0` it only measures.

use std::collections::HashMap;
use std::error::Error;
use std::path::PathBuf;
use std::sync::Arc;

use clap::Parser;
use minoforge_bot::{Aim, Distribution, Effort, Master, Player, Search, Sight, Weights};
use minoforge_engine::{Game, Packet, Random, Setup};
use minoforge_library::{Launch, Library};
use minoforge_reach::instruction_set;
use minoforge_session::Rulebook;
use rayon::prelude::*;

type Failure = Box<dyn Error + Send + Sync>;

/// Tuning never plays a seed below this, so those are free for measuring.
const FIRST_SEED: u64 = 1 << 32;

#[derive(Parser)]
struct Arguments {
    /// The table, such as rows.solo
    table: String,
    /// The rulesets; each counts alike
    #[arg(required = true)]
    rulesets: Vec<String>,
    /// Start from the weights in this file, where it has them
    #[arg(long)]
    from: Vec<PathBuf>,
    /// Nodes a piece
    #[arg(long, default_value_t = 20_000)]
    nodes: u32,
    /// Look only this many pieces ahead instead, as a player model does
    #[arg(long)]
    glance: Option<usize>,
    /// Play with frames, at this many an input; and count what is earned a second, not a piece
    #[arg(long)]
    pace: Option<i32>,
    /// Receive this much garbage a piece, in packets of up to 7
    #[arg(long, default_value_t = 0.0)]
    garbage: f64,
    /// What a lost game costs, in pieces' worth of earnings
    #[arg(long, default_value_t = 50.0)]
    loss: f64,
    /// Pieces for each try of each ruleset; a game that ends sooner is followed by another
    #[arg(long, default_value_t = 300)]
    pieces: i64,
    /// Pairs of tries in a round
    #[arg(long, default_value_t = 16)]
    pairs: usize,
    #[arg(long, default_value_t = 20)]
    rounds: u64,
    /// The size of a change, as a share of its weight
    #[arg(long, default_value_t = 0.3)]
    spread: f64,
    /// Added to the seeds, so that a second run plays new games
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

/// What one try came to.
#[derive(Clone, Copy, Default)]
struct Tally {
    earned: f64,
    /// Pieces, or seconds.
    spent: f64,
    losses: f64,
}

impl Arguments {
    fn play(&self, rulebook: &Rulebook, weights: &Arc<Weights>, seed: u64) -> Result<Tally, Failure> {
        let (mut tally, mut pieces, mut luck) = (Tally::default(), 0, Random::new(seed, "tuning"));
        while pieces < self.pieces {
            let mut game =
                rulebook.start(&Setup { seed: FIRST_SEED + luck.below(1 << 60), ..Setup::default() })?;
            let effort =
                self.glance.map_or(Effort::Nodes(self.nodes), |pieces| Effort::Glance { pieces, plans: 4 });
            let search = Search::new(weights.clone(), instruction_set());
            let mut bot = Master::new(
                search,
                Sight { effort, has_rival: self.garbage > 0.0, ..Sight::full(0) },
                self.pace.unwrap_or(0),
            );
            let (aim, mut attacks) = (Aim::of(&game), Random::new(luck.bits(), "garbage"));
            tally.earned -= aim.earned(&game) as f64;
            while game.outcome().is_none() && pieces + game.pieces() < self.pieces {
                self.place(&mut bot, &mut game)?;
                if (attacks.below(4000) as f64) < self.garbage * 1000.0 {
                    game.receive(Packet::of(1 + attacks.below(7) as u32))?;
                }
            }
            pieces += game.pieces().max(1);
            tally.earned += aim.earned(&game) as f64;
            tally.spent += self.pace.map_or(game.pieces() as f64, |_| game.frame() as f64 / 60.0);
            tally.losses += f64::from(game.outcome().is_some_and(|outcome| outcome.loss().is_some()));
        }
        Ok(tally)
    }

    fn place(&self, bot: &mut Master, game: &mut Game) -> Result<(), Failure> {
        let pieces = game.pieces();
        while game.pieces() == pieces && game.outcome().is_none() {
            match self.pace {
                Some(_) => game.step(bot.input(game)?)?,
                None => bot.place(game)?,
            }
        }
        Ok(())
    }

    /// Earnings, less the losses, for each piece or second.
    fn merit(&self, tally: Tally, mean: f64) -> f64 {
        tally.earned / tally.spent / mean - self.loss * tally.losses / self.pieces as f64
    }
}

/// Each weight in a table and those within it, by its whole key. One that is 0 is unused.
fn figures(key: &str, value: &mut toml::Value, visit: &mut impl FnMut(&str, &mut f64)) {
    match value {
        toml::Value::Float(figure) if *figure != 0.0 => visit(key, figure),
        toml::Value::Integer(whole) => visit(key, &mut (*whole as f64)),
        toml::Value::Table(table) => {
            for (inner, value) in table {
                figures(format!("{key}.{inner}").trim_start_matches('.'), value, visit);
            }
        }
        _ => {}
    }
}

fn main() -> Result<(), Failure> {
    let arguments = Arguments::parse();
    let load =
        |name: &String| Library::of_user().load(&Launch::of(name)).map_err(|faults| faults.to_string());
    let rulebooks = arguments.rulesets.iter().map(load).collect::<Result<Vec<_>, _>>()?;
    let (mut all, mut given) = (toml::Value::try_from(&*Weights::built_in())?, HashMap::new());
    for path in &arguments.from {
        let mut file = toml::from_str(&std::fs::read_to_string(path)?)?;
        figures("", &mut file, &mut |key, figure| given.extend([(key.to_owned(), *figure)]));
    }
    let (mut keys, mut centre) = (Vec::new(), Vec::new());
    figures("", &mut all, &mut |key, figure| {
        *figure = given.remove(key).unwrap_or(*figure);
        if key.starts_with(&format!("{}.", arguments.table)) {
            keys.push(key.to_owned());
            centre.push(*figure);
        }
    });
    if let Some(unknown) = given.keys().min().or(keys.is_empty().then_some(&arguments.table)) {
        return Err(format!("there is no `{unknown}` among the weights in use").into());
    }
    let with = |tried: &[f64]| -> Result<Arc<Weights>, Failure> {
        let mut all = all.clone();
        figures("", &mut all, &mut |key, figure| {
            *figure = keys.iter().position(|own| own == key).map_or(*figure, |index| tried[index]);
        });
        Ok(Arc::new(all.try_into()?))
    };
    // A weight near zero must still be able to move.
    let typical = Distribution::of(centre.iter().map(|figure| figure.abs())).median;
    let mut luck = Random::new(arguments.seed, "changes");
    for round in 0..arguments.rounds.max(1) {
        let sizes: Vec<_> =
            centre.iter().map(|figure| arguments.spread * (figure.abs() + typical / 4.0)).collect();
        let mut change =
            || sizes.iter().map(|size| if luck.below(2) == 0 { *size } else { -size }).collect::<Vec<_>>();
        let changes: Vec<_> = (0..arguments.pairs).map(|_| change()).collect();
        let signs: &[f64] = if arguments.rounds == 0 { &[0.0] } else { &[1.0, -1.0] };
        let tries: Vec<_> =
            (0..arguments.pairs).flat_map(|pair| signs.iter().map(move |&sign| (pair, sign))).collect();
        let play = |&(pair, sign): &(usize, f64)| -> Result<Vec<Tally>, Failure> {
            let figures: Vec<_> =
                centre.iter().zip(&changes[pair]).map(|(figure, change)| figure + sign * change).collect();
            let (weights, seed) = (with(&figures)?, (arguments.seed << 32) + (round << 16) + pair as u64);
            rulebooks.iter().map(|rulebook| arguments.play(rulebook, &weights, seed)).collect()
        };
        let tallies = tries.par_iter().map(play).collect::<Result<Vec<_>, _>>()?;
        let mut merits = vec![0.0; tries.len()];
        eprint!("round {round}:");
        for (index, name) in arguments.rulesets.iter().enumerate() {
            let rate = Distribution::of(tallies.iter().map(|tally| tally[index].earned / tally[index].spent));
            let losses: f64 = tallies.iter().map(|tally| tally[index].losses).sum();
            eprint!(" {name} {:.3} ± {:.3}, {losses} lost;", rate.mean, rate.ci95.unwrap_or_default());
            for (merit, tally) in merits.iter_mut().zip(&tallies) {
                *merit += arguments.merit(tally[index], rate.mean.abs().max(f64::EPSILON));
            }
        }
        eprintln!();
        if arguments.rounds == 0 {
            return Ok(());
        }
        let leads: Vec<_> = merits.chunks(2).map(|pair| pair[0] - pair[1]).collect();
        let scale =
            (leads.iter().map(|lead| lead * lead).sum::<f64>() / leads.len() as f64).sqrt().max(f64::EPSILON);
        // Steps shrink toward the end, where noise is most of what is left.
        let stride = (2.5 - 2.0 * round as f64 / arguments.rounds as f64) / leads.len() as f64;
        for (lead, change) in leads.iter().zip(&changes) {
            for (figure, change) in centre.iter_mut().zip(change) {
                *figure += stride * (lead / scale).clamp(-2.0, 2.0) * change;
            }
        }
    }
    let mut heading = "";
    for (key, figure) in keys.iter().zip(centre) {
        let (table, name) = key.rsplit_once('.').unwrap_or_default();
        if std::mem::replace(&mut heading, table) != table {
            println!("\n[{table}]");
        }
        println!("{name} = {figure:.4}");
    }
    Ok(())
}
