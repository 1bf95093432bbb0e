//! Printing what a match found.

use std::io;

use minoforge_bot::Standings;
use minoforge_rules::printable;
use minoforge_session::Seat;
use serde_json::json;

use crate::Out;
use crate::commands::phrases::{counted, obedience};

pub(super) fn json(standings: &Standings, names: &[String; 2], out: Out<'_>) -> io::Result<()> {
    let Standings { games, wins, draws, stopped, forfeits, records } = standings;
    let player = |seat: Seat| {
        let record = &records[seat.index()];
        let mut all = json!(record);
        all["bot"] = json!(names[seat.index()]);
        all["attack_a_minute"] = record.attack_a_minute().into();
        all["attack_a_piece"] = record.attack_a_piece().into();
        all["pieces_a_second"] = record.pieces_a_second().into();
        all
    };
    let forfeits: Vec<_> = forfeits
        .iter()
        .map(|(seat, why, games)| json!({ "seat": seat, "why": why, "games": games }))
        .collect();
    let all = json!({
        "games": games,
        "wins": wins,
        "draws": draws,
        "stopped": stopped,
        "win_rates": Seat::BOTH.map(|seat| standings.win_rate(seat)),
        "stronger": standings.stronger(),
        "forfeits": forfeits,
        "players": Seat::BOTH.map(player),
    });
    writeln!(out, "{all}")
}

pub(super) fn text(
    standings: &Standings,
    names: &[String; 2],
    max_pieces: i64,
    out: Out<'_>,
) -> io::Result<()> {
    let Standings { games, wins, draws, stopped, forfeits, records } = standings;
    let names = Seat::BOTH.map(|seat| format!("{} ({})", printable(&names[seat.index()]), seat.name()));
    write!(out, "{}, {draws} drawn", counted(*games, "game"))?;
    if *stopped > 0 {
        write!(out, " ({stopped} stopped at {max_pieces} pieces, or when none would lock)")?;
    }
    let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    writeln!(out, "\n{:width$}     wins  win rate (95%)   attack/min  attack/piece  pieces/s", "")?;
    for seat in Seat::BOTH {
        let (index, record) = (seat.index(), &records[seat.index()]);
        let rate = standings.win_rate(seat).map_or("?".to_owned(), |share| {
            let [rate, low, high] = [share.rate, share.low, share.high].map(|share| share * 100.0);
            format!("{rate:3.0}% ({low:.0} to {high:.0})")
        });
        writeln!(
            out,
            "{:width$}  {:7}  {rate:16} {:10.1}  {:12.2}  {:8.2}",
            names[index],
            wins[index],
            record.attack_a_minute(),
            record.attack_a_piece(),
            record.pieces_a_second()
        )?;
    }
    for (name, record) in names.iter().zip(records) {
        if let Some(line) = record.obedience.and_then(obedience) {
            writeln!(out, "{name}, {line}")?;
        }
    }
    for (seat, why, games) in forfeits {
        writeln!(out, "{} forfeited {}: {}", names[seat.index()], counted(*games, "game"), printable(why))?;
    }
    match standings.stronger() {
        Some(seat) => writeln!(out, "{} wins more often than luck would explain.", names[seat.index()]),
        None => writeln!(out, "These games do not show either to be the stronger."),
    }
}
