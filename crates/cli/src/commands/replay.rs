//! `minoforge replay`

use std::path::PathBuf;
use std::sync::Arc;

use minoforge_bot::{RoundReport, Standings};
use minoforge_library::{Library, MatchFile, Recorded, ReplayFile};
use minoforge_rules::printable;
use minoforge_session::{Interruption, Observation, ReplayError, Rulebook, Seat, Verdict};
use serde_json::json;

use crate::Out;
use crate::arguments::Overrides;
use crate::failure::{Failure, Outcome, remark};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  minoforge replay best.replay\n  minoforge replay best.replay --ruleset wide.toml"
)]
#[command(mut_group("Overrides", |group| group.requires("ruleset")))]
pub struct Arguments {
    /// The replay of a game or a match
    file: PathBuf,
    /// Play it under these rules instead, and report the first frame that differs
    #[arg(long)]
    ruleset: Option<String>,
    #[command(flatten)]
    overrides: Overrides,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn replay(arguments: &Arguments, library: &Library, out: Out<'_>) -> Outcome {
    match Recorded::read(&arguments.file)? {
        Recorded::Game(file) => game(&file, arguments, library, out),
        Recorded::Match(file) => contest(&file, arguments, library, out),
    }
}

impl Arguments {
    /// The rules that a game is to be played under, if not its own.
    fn today(&self, file: &ReplayFile, library: &Library) -> Result<Option<Arc<Rulebook>>, Failure> {
        let Some(ruleset) = &self.ruleset else { return Ok(None) };
        let today = library.load(&file.relaunch(&self.overrides.launch(ruleset)?, library))?;
        for note in file.replay.own_copies(&today) {
            remark(format_args!("note: {note}"));
        }
        Ok(Some(today))
    }
}

fn game(file: &ReplayFile, arguments: &Arguments, library: &Library, out: Out<'_>) -> Outcome {
    let played = match arguments.today(file, library)? {
        Some(today) => file.replay.play_under(&today),
        None => file.replay.verify(),
    };
    match played {
        Ok(session) if arguments.json => {
            let mut end = json!(Observation::of(session.game()));
            end["verified"] = true.into();
            Ok(writeln!(out, "{end}")?)
        }
        Ok(session) => {
            let (end, width) = (Observation::of(session.game()), session.game().board().width());
            Ok(writeln!(out, "{}The replay plays as recorded.", end.display(width))?)
        }
        Err(error) => differs(&error, None, arguments, out),
    }
}

fn contest(file: &MatchFile, arguments: &Arguments, library: &Library, out: Out<'_>) -> Outcome {
    let (replay, mut games, mut rounds) = (&file.replay, file.games(), Vec::new());
    let mut today = || games.next().map_or(Ok(None), |game| arguments.today(&game.2, library));
    for (number, round) in (1..).zip(replay.rounds()) {
        let played = match today()?.zip(today()?) {
            Some((left, right)) => round.play_under([&left, &right]),
            None => round.verify(),
        };
        match played {
            Ok(round) => rounds
                .push((RoundReport::of(&round), Seat::BOTH.map(|seat| Observation::of(round.game(seat))))),
            Err(error) => return differs(&error, Some(number), arguments, out),
        }
    }
    let Standings { games, wins, draws, .. } = Standings::of(rounds.iter().map(|round| &round.0));
    if arguments.json {
        let round = |(report, sides): &(RoundReport, _)| json!({ "verdict": report.verdict, "interruption": report.interruption, "sides": sides });
        let rounds: Vec<_> = rounds.iter().map(round).collect();
        let players = &replay.players;
        let all = json!({ "verified": true, "players": players, "games": games, "wins": wins, "draws": draws, "rounds": rounds });
        return Ok(writeln!(out, "{all}")?);
    }
    let names =
        Seat::BOTH.map(|seat| format!("{} ({})", printable(&replay.players[seat.index()]), seat.name()));
    for (number, (report, [left, right])) in (1..).zip(&rounds) {
        let verdict = match report.verdict {
            Some(Verdict::Win(seat)) => format!("{} won", names[seat.index()]),
            Some(Verdict::Draw) => "drawn".to_owned(),
            None => "unfinished".to_owned(),
        };
        let seconds = report.records[0].duration;
        writeln!(
            out,
            "round {number}: {verdict} after {seconds:.1} s; attack {} to {}",
            left.attack, right.attack
        )?;
        for (seat, why) in report.interruption.iter().flat_map(Interruption::forfeits) {
            writeln!(out, "  {} forfeited: {}", names[seat.index()], printable(why))?;
        }
    }
    Ok(writeln!(out, "{} {}, {} {}\nThe replay plays as recorded.", names[0], wins[0], names[1], wins[1])?)
}

fn differs(error: &ReplayError, round: Option<usize>, arguments: &Arguments, out: Out<'_>) -> Outcome {
    let place = round.map_or(String::new(), |number| format!("In round {number}:\n"));
    match error {
        ReplayError::Unplayable(why) => return Err(Failure::Faulty(format!("{place}{why}"))),
        _ if arguments.json => {
            let states =
                if let ReplayError::Differs { states, .. } = error { json!(states) } else { json!([]) };
            let mut all =
                json!({ "verified": false, "frame": error.frame(), "recorded": states[0], "now": states[1] });
            if let Some(number) = round {
                all["round"] = number.into();
            }
            writeln!(out, "{all}")?;
        }
        _ => writeln!(out, "{place}{error}")?,
    }
    Err(Failure::Reported)
}
