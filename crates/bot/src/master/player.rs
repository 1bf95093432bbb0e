//! `master` at the controls.

use minoforge_engine::{Action, Done, Fingers, Game, Input, Move};

use super::{Controls, Mind, Offer, Search, Sight, ways};
use crate::{Forfeit, Player};

/// The strongest built-in bot: the whole [`Search`], and [`crate::Hands`] that make no mistakes.
pub struct Master {
    controls: Controls,
    mind: Flawless,
}

struct Flawless {
    sight: Sight,
    fingers: Fingers,
    /// See [`crate::Manner::opening`].
    opening: Option<f64>,
}

impl Master {
    /// The usual effort, which takes about 10 ms a piece.
    pub const NODES: u32 = 200_000;

    /// A bot that sees this much, and makes an input every `pace` frames where there are frames.
    pub fn new(search: Search, sight: Sight, pace: i32) -> Self {
        let mind = Flawless { sight, fingers: pace.max(1).into(), opening: None };
        Self { controls: Controls::new(search), mind }
    }

    pub(crate) fn opening(mut self, opening: Option<f64>) -> Self {
        self.mind.opening = opening;
        self
    }

    /// Locks one piece in the best place, with no frames.
    ///
    /// # Errors
    ///
    /// The failure of a plugin or a formula.
    pub fn place(&mut self, game: &mut Game) -> Done {
        if self.controls.fills_hold(game) {
            game.act(Action::Hold)?;
        }
        let search = &mut self.controls.search;
        let ways = ways::open(&search.follow(game).0, game, None, game.is_steered());
        let offers = self.mind.offers(game, ways.iter().map(|way| way.0));
        let best = search.rank(game, &self.mind.sight, &offers).first().copied();
        let Some((way, path)) = ways.into_iter().find(|way| Some(way.0) == best) else {
            return game.act(Action::Place);
        };
        if !game.is_steered() {
            return game.play_unchecked(way);
        }
        let actions = way.hold.then_some(Action::Hold).into_iter().chain(path);
        actions.chain([Action::Place]).try_for_each(|action| game.act(action))
    }
}

impl Flawless {
    fn offers(&self, game: &Game, ways: impl Iterator<Item = Move>) -> Vec<Offer> {
        let across = self.opening.filter(|_| game.pieces() == 0);
        let column = across.map(|across| (across * f64::from(game.board().width())) as i32);
        let offer = |way: Move| {
            let strays = column.is_some_and(|column| way.at.cells(game.rules()).all(|cell| cell.x != column));
            Offer { way, bias: if strays { -100.0 } else { 0.0 } }
        };
        ways.map(offer).collect()
    }
}

impl Mind for Flawless {
    fn holds(&self) -> bool {
        true
    }

    fn acts_on_entry(&self) -> bool {
        true
    }

    fn is_thorough(&self) -> bool {
        true
    }

    fn has_decided(&mut self, _: &Game) -> bool {
        true
    }

    fn fingers(&self, _: &Game) -> Fingers {
        self.fingers
    }

    fn rank(&self, search: &mut Search, game: &Game, ways: &[Move], given: Sight) -> Vec<Move> {
        let sight = Sight { pace: given.pace, unseen: given.unseen, explores: given.explores, ..self.sight };
        search.rank(game, &sight, &self.offers(game, ways.iter().copied()))
    }
}

impl Player for Master {
    fn input(&mut self, game: &Game) -> Result<Input, Forfeit> {
        Ok(self.controls.input(&mut self.mind, game))
    }

    fn place(&mut self, game: &mut Game) -> Result<Done, Forfeit> {
        Ok(Self::place(self, game))
    }
}
