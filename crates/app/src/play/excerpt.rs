//! The last few pieces of a game, as a short game of their own.

use minoforge_engine::{Action, Dealt, Event, Game, Setup};
use minoforge_rules::settings::LevelsBy;
use minoforge_rules::{Fact, Fault, Picture};
use minoforge_session::{Entry, Journal, Scenario, Script, Session, Word};

use super::Play;

/// A stretch of a game. Making a scenario of it plays the game again, which is work for a job.
pub struct Excerpt {
    journal: Journal,
    from: u64,
    to: u64,
}

/// What one entry did to the piece.
struct Moves {
    /// The piece's row before it.
    row: Option<i32>,
    actions: Vec<Action>,
}

impl Excerpt {
    /// The last pieces locked.
    pub fn last_pieces(play: &Play, count: i64) -> Self {
        let locked = play.game().pieces();
        Self {
            journal: play.session.journal().clone(),
            from: play.session.entrances().nearest(locked - count),
            to: play.session.entrances().after(locked).unwrap_or(play.session.moment()),
        }
    }

    /// A game that starts where the first piece entered, and the board on which the real one ended.
    pub fn scenario(&self) -> Result<(Scenario, Picture), Fault> {
        let mut session =
            Session::with_budget(self.journal.clone(), 0).map_err(|error| error.into_fault())?;
        session.seek(self.from).map_err(|error| *error.0)?;
        let entries: Vec<&Entry> = self.journal.entries(self.from..self.to).collect();
        let (game, name) = (session.game(), |game: &Game, dealt: &Dealt| dealt.written(game.rules()));
        let mut queue: Vec<_> = in_play(game).map(|dealt| name(game, &dealt)).into_iter().collect();
        let counts_pieces = game.rules().levels.speed.is_some()
            || game.rules().levels.by == LevelsBy::Pieces
            || game.rules().clear_curves().any(|curve| curve.reads(Fact::Pieces));
        let mut setup = Setup {
            board: Some(game.board().picture().into()),
            hold: game.held().map(|dealt| name(game, dealt)),
            pieces: if counts_pieces { game.pieces() } else { 0 },
            score: game.score(),
            lines: game.lines(),
            level: Some(game.level()),
            ..Setup::default()
        };
        let mut moves = Vec::new();
        for &entry in &entries {
            let (had_hold, row) = (session.game().hold().is_some(), session.game().piece().map(|at| at.y));
            let mut coming = session.game().coming().cloned().collect::<Vec<_>>().into_iter();
            session.advance().map_err(|error| *error.0)?;
            if matches!(entry, Entry::Handling(_)) {
                continue;
            }
            let (game, mut from_hold) = (session.game(), false);
            for event in game.events() {
                match event {
                    Event::Held(_) => from_hold = had_hold,
                    Event::Spawned(piece) if !std::mem::take(&mut from_hold) => {
                        // It may be held or locked already, so the queue is the surer source of its letters.
                        let mut sources = coming.next().into_iter().chain(in_play(game));
                        let dealt = sources.find(|dealt| dealt.piece == *piece).unwrap_or((*piece).into());
                        queue.push(name(game, &dealt));
                    }
                    _ => {}
                }
            }
            moves.push(Moves { row, actions: actions(game) });
        }
        setup.queue = queue.into_iter().collect();
        // Frames would hang on the player's own handling, so each piece is taken to its place by plain moves.
        let mut copy = session.rulebook().start(&setup).map_err(|error| error.into_fault())?;
        let by_moves = repeat(&moves, &mut copy)?;
        let board = session.game().board();
        let by_frames = || Script::of(entries).named(session.game().own_buttons());
        let script = if copy.board().picture() == board.picture() { by_moves } else { by_frames() };
        Ok((Scenario { setup, script }, board.picture()))
    }
}

fn in_play(game: &Game) -> Option<Dealt> {
    game.piece().map(|at| Dealt { piece: at.piece, letters: game.letters().clone() })
}

fn actions(game: &Game) -> Vec<Action> {
    let mut actions = Vec::new();
    for event in game.events() {
        match *event {
            Event::Shifted(columns) => {
                actions.extend(vec![
                    if columns < 0 { Action::Left } else { Action::Right };
                    (columns.abs() / game.rules().shift.step) as usize
                ])
            }
            Event::Turned { turn, .. } => actions.push(turn.into()),
            Event::Held(_) => actions.push(Action::Hold),
            Event::Locked { .. } => actions.push(Action::Place),
            _ => {}
        }
    }
    actions
}

/// Makes the moves in `copy`, each on the row where it was made, and writes them down.
fn repeat(moves: &[Moves], copy: &mut Game) -> Result<Script, Fault> {
    let mut script = Script::default();
    for Moves { row, actions } in moves {
        let steers = actions.first().is_some_and(|first| !matches!(first, Action::Hold | Action::Place));
        let fallen = copy.piece().zip(*row).filter(|_| steers).map_or(0, |(at, row)| (at.y - row).max(0));
        for &action in vec![Action::Down; fallen as usize].iter().chain(actions) {
            copy.act(action).map_err(|error| *error.0)?;
            script.push(Word::Act(action), 1);
        }
    }
    Ok(script)
}
