//! Outside bots: programs that play over TBP, the common protocol of falling-block bots.
//!
//! The protocol has one game in mind. What it takes for granted is in this module, and nowhere else.

mod dialogue;
mod fit;
mod lapse;
mod message;
mod pieces;
mod process;
mod program;
mod referee;
mod view;
mod warden;

use minoforge_engine::{Action, Done, Game, Input, PlayError, Spin};
use minoforge_rules::{Fault, printable};
use serde::Serialize;

use self::dialogue::Dialogue;
use self::fit::Fit;
use self::lapse::{Lapse, excerpt};
use self::message::Suggestion;
use self::process::Process;
pub use self::program::Program;
use self::referee::Legal;
use self::view::View;
use crate::{Forfeit, Hands, Manner, Player};

/// How many of a bot's legal moves are tried, when there is no time for its first.
const CHOICES: usize = 4;

/// How much of what an outside bot asked for was done. Gravity can put a legal move out of reach.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Obedience {
    /// Pieces that locked after it had chosen a move for them.
    pub moves: u64,
    /// Those that locked on the cells of its first legal move.
    pub moves_made: u64,
    /// Moves for which it asked a spin.
    pub spins: u64,
    /// Those that locked on their cells with that spin.
    pub spins_made: u64,
}

impl std::ops::Add for Obedience {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            moves: self.moves + other.moves,
            moves_made: self.moves_made + other.moves_made,
            spins: self.spins + other.spins,
            spins_made: self.spins_made + other.spins_made,
        }
    }
}

/// A running program at the controls of one game.
pub(crate) struct Outsider {
    name: String,
    /// After a forfeit, the program has been ended.
    dialogue: Result<Dialogue, Forfeit>,
    fit: Fit,
    hands: Hands,
    waits: bool,
    /// Its choice for the piece in play, and how many pieces had locked before that one.
    chosen: Option<(Legal, i64)>,
    obedience: Obedience,
}

impl Outsider {
    /// Refuses a game that the protocol cannot describe.
    pub fn check(game: &Game) -> Result<(), Fault> {
        Ok(Fit::of(game).map(drop)?)
    }

    pub fn start(program: &Program, game: &Game, manner: Manner) -> Result<Self, Fault> {
        let fit = Fit::of(game)?;
        let dialogue = Ok(Dialogue::new(Process::start(program, manner.waits)?, manner.think));
        let (hands, waits) = (Hands::new(manner.frames(game)), manner.waits);
        Ok(Self {
            name: program.name(),
            dialogue,
            fit,
            hands,
            waits,
            chosen: None,
            obedience: Obedience::default(),
        })
    }

    /// Says something to the program. Its first lapse ends it.
    fn talk<T>(&mut self, say: impl FnOnce(&mut Dialogue, &Fit) -> Result<T, Lapse>) -> Result<T, Forfeit> {
        let dialogue = self.dialogue.as_mut().map_err(|forfeit| forfeit.clone())?;
        say(dialogue, &self.fit).map_err(|Lapse(what)| {
            let forfeit = Forfeit(format!("{} {what}", self.name));
            self.dialogue = Err(forfeit.clone());
            forfeit
        })
    }

    /// Takes in what has become of the last move, and any edit.
    fn follow(&mut self, game: &Game) -> Result<(), Forfeit> {
        if !self.fit.is_of(game) {
            self.chosen = None;
            self.hands.let_go();
            self.fit = self.talk(|_, _| {
                Fit::of(game).map_err(|misfit| {
                    Lapse(format!("cannot play the changed rules: {}", printable(&misfit.why)))
                })
            })?;
        }
        self.count_lock(game);
        self.talk(|_, _| Ok(()))
    }

    fn count_lock(&mut self, game: &Game) {
        let chosen = self.chosen.take_if(|&mut (_, pieces)| pieces != game.pieces());
        let Some((choice, _)) = chosen.filter(|&(_, pieces)| pieces + 1 == game.pieces()) else { return };
        let (lock, count) = (game.last_clear(), &mut self.obedience);
        let (is_there, spins) =
            (lock.piece.covers_same(choice.ours.at, game.rules()), choice.asked.spin != Spin::None);
        count.moves += 1;
        count.moves_made += u64::from(is_there);
        count.spins += u64::from(spins);
        count.spins_made += u64::from(spins && is_there && lock.spin == choice.asked.spin);
    }

    /// Its best legal moves for the piece in play; none while it is still thinking.
    fn choices(&mut self, game: &Game) -> Result<Vec<Legal>, Forfeit> {
        let waits = self.waits;
        let mut choices = self.talk(|dialogue, fit| {
            let view = View::of(game, fit);
            dialogue
                .moves(&view, waits)?
                .map_or(Ok(Vec::new()), |moves| referee::legal(game, fit, &view, &moves))
        })?;
        choices.truncate(CHOICES);
        self.chosen = choices.first().map(|&first| (first, game.pieces()));
        Ok(choices)
    }

    fn tell_of(&mut self, choice: Legal, spin: Spin) -> Result<(), Forfeit> {
        self.talk(|dialogue, _| dialogue.play(Suggestion { spin, ..choice.asked }))
    }

    /// Gives the hands a move, once the bot has one. If they miss, the next view differs from the bot's, and it starts anew.
    fn take_up_move(&mut self, game: &Game) -> Result<(), Forfeit> {
        let choices = self.choices(game)?;
        match choices.iter().find_map(|&choice| Some((choice, self.hands.aim(game, choice.ours)?))) {
            Some((choice, spin)) => self.tell_of(choice, spin)?,
            None if choices.is_empty() => {}
            None => self.hands.drop_piece(game),
        }
        Ok(())
    }
}

impl Player for Outsider {
    fn place(&mut self, game: &mut Game) -> Result<Done, Forfeit> {
        self.follow(game)?;
        let choices = if game.piece().is_some() { self.choices(game)? } else { Vec::new() };
        for choice in choices {
            match game.play(choice.ours) {
                Ok(()) => {
                    // The lock stands. A forfeit is kept, and told at the next piece.
                    let _ = self.tell_of(choice, choice.ours.spin);
                    return Ok(Ok(()));
                }
                Err(PlayError::Failed(error)) => return Ok(Err(error)),
                Err(_) => {}
            }
        }
        Ok(game.act(Action::Place))
    }

    fn input(&mut self, game: &Game) -> Result<Input, Forfeit> {
        self.follow(game)?;
        if game.outcome().is_some() {
            self.rest();
        } else if game.piece().is_none() {
            // A delay is time to think only in a game that does not wait, and once the lock's cells have vanished.
            if !self.waits && !game.is_scoring() {
                self.talk(|dialogue, fit| dialogue.think_about(&View::of(game, fit)))?;
            }
        } else if !self.hands.are_busy(game) {
            self.take_up_move(game)?;
        }
        Ok(self.hands.input(game))
    }

    fn rest(&mut self) {
        // A forfeit is kept, and told at the next input.
        let _ = self.talk(|dialogue, _| dialogue.stop());
    }

    fn obedience(&mut self, game: &Game) -> Option<Obedience> {
        if self.fit.is_of(game) {
            self.count_lock(game);
        }
        Some(self.obedience)
    }
}
