//! The last few pieces of a game, as a short game of their own.

use minoforge_engine::{Action, Button, Buttons, Dealt, Event, Game, Setup};
use minoforge_rules::{Fault, Number, Picture};
use minoforge_session::{Entry, Journal, Scenario, Script, Session, Word};

use super::InPlay;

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
    pub fn last_pieces(play: InPlay<'_>, count: i64) -> Self {
        let locked = play.game().pieces();
        Self {
            journal: play.session.journal().clone(),
            from: play.session.entrances().nearest(locked - count),
            to: play.session.entrances().after(locked).unwrap_or(play.session.moment()),
        }
    }

    /// A setup holds no combo or back-to-back. So where one of those pays, the excerpt goes back to where it began.
    fn start_with_its_streak(&self, session: &mut Session) -> Result<u64, Fault> {
        session.seek(0).map_err(|error| *error.0)?;
        let (mut locked_before_streak, mut from) = (0, self.from);
        for (moment, entry) in (0..).zip(self.journal.entries(0..self.to)) {
            session.advance().map_err(|error| *error.0)?;
            let (game, clear) = (session.game(), session.game().last_clear());
            if !entry.has_events() || !game.events().contains(&Event::Scored) || clear.lines == 0 {
                continue;
            }
            if clear.combo == 0 && clear.back_to_back == 0 {
                locked_before_streak = game.pieces() - 1;
            }
            let is_paid = clear.terms.combo != Number::ZERO
                || clear.terms.back_to_back.is_some_and(|factor| factor != Number::ONE);
            if moment >= self.from && is_paid {
                from = from.min(session.entrances().nearest(locked_before_streak));
            }
        }
        Ok(from)
    }

    /// A game that starts where the first piece entered, and the board on which the real one ended.
    pub fn scenario(&self) -> Result<(Scenario, Picture), Fault> {
        let mut session =
            Session::with_budget(self.journal.clone(), 0).map_err(|error| error.into_fault())?;
        let from = self.start_with_its_streak(&mut session)?;
        session.seek(from).map_err(|error| *error.0)?;
        let entries: Vec<&Entry> = self.journal.entries(from..self.to).collect();
        let game = session.game();
        let in_play = |game: &Game, piece| Dealt { piece, letters: game.letters().clone() };
        let mut queue: Vec<_> =
            game.piece().map(|at| in_play(game, at.piece).written(game.rules())).into_iter().collect();
        let mut setup = Setup {
            board: Some(game.board().picture().into()),
            hold: game.held().map(|dealt| dealt.written(game.rules())),
            score: game.score(),
            lines: game.lines(),
            level: Some(game.level()),
            pieces: if game.rules().levels.speed.is_some() { game.pieces() } else { 0 },
            ..Setup::default()
        };
        let mut moves = Vec::new();
        for &entry in &entries {
            let (had_hold, row) = (session.game().hold().is_some(), session.game().piece().map(|at| at.y));
            let next = session.game().coming().next().cloned();
            session.advance().map_err(|error| *error.0)?;
            if !entry.has_events() {
                continue;
            }
            let (game, mut from_hold) = (session.game(), false);
            for event in game.events() {
                match event {
                    Event::Held(_) => from_hold = had_hold,
                    Event::Spawned(piece) if !std::mem::take(&mut from_hold) => {
                        // As it was dealt, since mods will change its letters again.
                        let dealt = next.clone().filter(|next| next.piece == *piece);
                        queue.push(dealt.unwrap_or_else(|| in_play(game, *piece)).written(game.rules()));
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
        let board = session.game().board().picture();
        // No move stands for a mod's button.
        let presses_own =
            |entry: &&Entry| matches!(entry, Entry::Frame(input) if !input.held.is_subset(Button::USUAL));
        let script = if copy.board().picture() == board && !entries.iter().any(presses_own) {
            by_moves
        } else {
            Script::of(&without_old_presses(&entries)).named(session.game().own_buttons())
        };
        Ok((Scenario { setup, script }, board))
    }
}

/// A drop, turn or hold that was still down from the piece before would be a new press at the start of a script.
fn without_old_presses(entries: &[&Entry]) -> Vec<Entry> {
    let mut old = Buttons::all() - Button::Left - Button::Right - Button::Soft;
    let mut entries: Vec<Entry> = entries.iter().copied().cloned().collect();
    for entry in &mut entries {
        if let Entry::Frame(input) = entry {
            old &= input.held - input.pressed;
            input.held -= old;
        }
    }
    entries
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
