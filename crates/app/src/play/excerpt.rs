//! The last few pieces of a game, as a short game of their own.

use minoforge_engine::{Action, Event, Setup};
use minoforge_rules::Fault;
use minoforge_testing::suite::Scenario;
use minoforge_testing::{Script, Word};

use super::Play;

/// The last pieces locked, as a game that starts where the first of them entered.
pub fn last_pieces(play: &Play, count: usize) -> Result<Scenario, Fault> {
    let falling = usize::from(play.game().piece().is_some());
    let (from, to) = (
        play.entrance(count + falling - 1),
        if falling == 1 { play.entrance(0) } else { play.session.length() },
    );
    let mut session = play.session.at(from).map_err(|error| error.into_fault())?;
    let (game, name) =
        (session.game(), |game: &minoforge_engine::Game, id| game.rules().piece(id).name.clone());
    let mut queue: Vec<_> = game.piece().map(|at| name(game, at.piece)).into_iter().collect();
    let setup = Setup {
        board: Some(game.board().picture().to_string()),
        hold: game.hold().map(|id| name(game, id)),
        score: game.score(),
        lines: game.lines(),
        level: Some(game.level()),
        ..Setup::default()
    };
    let entries: Vec<_> = play.session.entries().skip(from as usize).take((to - from) as usize).collect();
    for &entry in &entries {
        let had_hold = session.game().hold().is_some();
        session.apply(entry.clone()).map_err(|error| *error.0)?;
        let (game, mut from_hold) = (session.game(), false);
        for event in game.events() {
            match event {
                Event::Held(_) => from_hold = had_hold,
                Event::Spawned(piece) if !std::mem::take(&mut from_hold) => queue.push(name(game, *piece)),
                _ => {}
            }
        }
    }
    // Frames would hang on the player's own handling, so each piece is taken to its place by plain moves.
    let script = by_moves(play, from, to, &Setup { queue: queue.join(" "), ..setup.clone() })
        .unwrap_or_else(|| Script::of(entries));
    Ok(Scenario { setup: Setup { queue: queue.join(" "), ..setup }, script })
}

/// The moves that the pieces made between two moments, if playing them again leaves the same board.
fn by_moves(play: &Play, from: u64, to: u64, setup: &Setup) -> Option<Script> {
    let (mut session, mut script) = (play.session.at(from).ok()?, Script::default());
    let mut copy = play.session.rulebook().start(setup).ok()?;
    for entry in play.session.entries().skip(from as usize).take((to - from) as usize) {
        let row = session.game().piece().map(|at| at.y);
        session.apply(entry.clone()).ok()?;
        let mut moves: Vec<_> = Vec::new();
        for event in session.game().events() {
            match *event {
                Event::Shifted(columns) => {
                    moves.extend(vec![
                        if columns < 0 { Action::Left } else { Action::Right };
                        (columns.abs() / copy.rules().shift.step) as usize
                    ])
                }
                Event::Turned { turn, .. } => moves.push(turn.into()),
                Event::Held(_) => moves.push(Action::Hold),
                Event::Locked { .. } => moves.push(Action::Place),
                _ => {}
            }
        }
        let steers = moves.first().is_some_and(|first| !matches!(first, Action::Hold | Action::Place));
        let fallen = copy.piece().zip(row).filter(|_| steers).map_or(0, |(at, row)| (at.y - row).max(0));
        for action in vec![Action::Down; fallen as usize].into_iter().chain(moves) {
            copy.act(action).ok()?;
            script.push(Word::Act(action), 1);
        }
    }
    (copy.board().stack() == session.game().board().stack()).then_some(script)
}
