//! `master` at the controls.

use minoforge_engine::{Action, Button, Done, Game, Input, Move, Pace};

use super::ways::{self, copy_of};
use super::{Offer, Search, Sight};
use crate::pilot::initial_buttons;
use crate::{Forfeit, Hands, Player};

/// How many of its best moves are tried, when the hands cannot make the first.
const CHOICES: usize = 8;

/// The strongest built-in bot: the whole [`Search`], and [`Hands`] that make no mistakes.
pub struct Master {
    search: Search,
    sight: Sight,
    /// Frames between inputs.
    pace: i32,
    hands: Hands,
    /// The move that it chose as the piece entered, and how many pieces had locked.
    intent: Option<(Move, i64)>,
    /// How many had locked when it last tried to fill the hold.
    blind_hold: Option<i64>,
    /// See [`crate::Manner::opening`].
    opening: Option<f64>,
}

impl Master {
    /// The usual effort, which takes about 10 ms a piece.
    pub const NODES: u32 = 400_000;

    /// A bot that sees this much, and makes an input every `pace` frames where there are frames.
    pub fn new(search: Search, sight: Sight, pace: i32) -> Self {
        Self {
            search,
            sight,
            pace: pace.max(1),
            hands: Hands::new(pace),
            intent: None,
            blind_hold: None,
            opening: None,
        }
    }

    pub(crate) fn opening(self, opening: Option<f64>) -> Self {
        Self { opening, ..self }
    }

    /// Locks one piece in the best place, with no frames.
    ///
    /// # Errors
    ///
    /// The failure of a plugin or a formula.
    pub fn place(&mut self, game: &mut Game) -> Done {
        if self.fills_hold(game) {
            game.act(Action::Hold)?;
        }
        let ways = ways::open(&self.search.follow(game).0, game, None);
        let best = self.rank(game, self.sight, ways.iter().map(|way| way.0)).first().copied();
        let Some((way, path)) = ways.into_iter().find(|way| Some(way.0) == best) else {
            return game.act(Action::Place);
        };
        if !game.is_steered() {
            return game.play_unchecked(way);
        }
        let actions = way.hold.then_some(Action::Hold).into_iter().chain(path);
        actions.chain([Action::Place]).try_for_each(|action| game.act(action))
    }

    /// With no preview, no plan can begin with the first hold. But a piece in hold is a choice from then on.
    fn fills_hold(&mut self, game: &Game) -> bool {
        let is_blind =
            game.piece().is_some() && game.can_hold() && game.hold().or(game.previews().next()).is_none();
        is_blind && self.blind_hold.replace(game.pieces()) != Some(game.pieces())
    }

    fn rank(&mut self, game: &Game, sight: Sight, ways: impl Iterator<Item = Move>) -> Vec<Move> {
        let across = self.opening.filter(|_| game.pieces() == 0);
        let column = across.map(|across| (across * f64::from(game.board().width())) as i32);
        let offer = |way: Move| {
            let strays = column.is_some_and(|column| way.at.cells(game.rules()).all(|cell| cell.x != column));
            Offer { way, bias: if strays { -100.0 } else { 0.0 } }
        };
        self.search.rank(game, &sight, &ways.map(offer).collect::<Vec<_>>())
    }

    fn sight(&self, game: &Game) -> Sight {
        Sight { pace: Some(Pace::new(game, self.pace)), ..self.sight }
    }

    fn set_out(&mut self, game: &Game) {
        let intent = self.intent.take().filter(|intent| intent.1 == game.pieces());
        if intent.is_some_and(|(way, _)| self.hands.aim(game, way).is_some()) {
            return;
        }
        let ways = ways::open(&self.search.follow(game).0, game, Some(self.pace));
        let ranked = self.rank(game, self.sight(game), ways.into_iter().map(|way| way.0));
        let best = &ranked[..ranked.len().min(CHOICES)];
        // A move that loses its spin is another move, which is ranked by itself.
        let is_made = best.iter().any(|&way| self.hands.aim(game, way) >= Some(way.spin))
            || best.iter().any(|&way| self.hands.aim(game, way).is_some());
        if !is_made {
            self.hands.drop_piece(game);
        }
    }
}

impl Player for Master {
    fn input(&mut self, game: &Game) -> Result<Input, Forfeit> {
        if self.fills_hold(game) {
            return Ok(Input::tap(Button::Hold));
        }
        if game.piece().is_some() && !self.hands.are_busy(game) {
            self.set_out(game);
        }
        let input = self.hands.input(game);
        let initial = initial_buttons(game, &|| copy_of(game), self.pace, |entered, ways| {
            let sight = Sight { unseen: 1, ..self.sight(entered) };
            let best = self.rank(entered, sight, ways.iter().copied()).first().copied();
            self.intent = best.map(|way| (way.with_hold(false), entered.pieces()));
            best
        });
        Ok(initial.map_or(input, |buttons| Input { held: buttons, pressed: buttons }))
    }

    fn place(&mut self, game: &mut Game) -> Result<Done, Forfeit> {
        Ok(Self::place(self, game))
    }
}
