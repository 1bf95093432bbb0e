//! From a search's choice to the buttons of each frame.

use minoforge_engine::{Button, Fingers, Game, Input, Move, Pace, Position};

use super::ways::{self, copy_of, is_steered, opens_ways};
use super::{Search, Sight};
use crate::Hands;
use crate::pilot::initial_buttons;

/// How many of the best moves are tried, when the hands cannot make the first.
const CHOICES: usize = 8;
/// For this many pieces after a plugin has barred a move, every way is found in copies of the game.
const WARINESS: i64 = 50;

/// What sets one player that uses the search apart from another.
pub(crate) trait Mind {
    /// Whether it ever holds.
    fn holds(&self) -> bool;

    /// Whether it turns and holds a piece as it enters, where that lands at once.
    fn acts_on_entry(&self) -> bool;

    /// Whether it seeks the ways that plugins open, and chooses again when an attack comes while it moves a piece.
    fn is_thorough(&self) -> bool;

    /// Asked on each frame on which a piece waits for a choice.
    fn has_decided(&mut self, game: &Game) -> bool;

    /// How fast it is with this piece.
    fn fingers(&self, game: &Game) -> Fingers;

    /// The moves that it would make, the likeliest first. The `pace`, `unseen` and `explores` of its sight are given.
    fn rank(&self, search: &mut Search, game: &Game, ways: &[Move], given: Sight) -> Vec<Move>;
}

pub(crate) struct Controls {
    pub search: Search,
    hands: Hands,
    /// The move that was chosen as the piece entered, and how many pieces had locked.
    intent: Option<(Move, i64)>,
    /// How many had locked at the last try to fill the hold.
    blind_hold: Option<i64>,
    /// How many had locked when a plugin last barred a move.
    last_bar: Option<i64>,
    /// The garbage that was coming on the last frame.
    incoming: i64,
}

impl Controls {
    pub fn new(search: Search) -> Self {
        Self { search, hands: Hands::new(1), intent: None, blind_hold: None, last_bar: None, incoming: 0 }
    }

    /// With no preview, no plan can begin with the first hold. But a piece in hold is a choice from then on.
    pub fn fills_hold(&mut self, game: &Game) -> bool {
        let is_blind =
            game.piece().is_some() && game.can_hold() && game.hold().or(game.previews().next()).is_none();
        is_blind && self.blind_hold.replace(game.pieces()) != Some(game.pieces())
    }

    /// The buttons for the next frame.
    pub fn input(&mut self, mind: &mut impl Mind, game: &Game) -> Input {
        if std::mem::replace(&mut self.incoming, game.incoming()) < game.incoming() && mind.is_thorough() {
            self.hands.let_go();
        }
        if game.piece().is_some() && !self.hands.are_busy(game) && mind.has_decided(game) {
            if mind.holds() && self.fills_hold(game) {
                return Input::tap(Button::Hold);
            }
            self.set_out(mind, game);
        }
        let input = self.hands.input(game);
        if game.piece().is_some() || !mind.acts_on_entry() {
            return input;
        }
        let (fingers, explores) = (mind.fingers(game), self.explores(mind, game));
        let initial = initial_buttons(game, &|| copy_of(game), fingers, |entered, ways| {
            let ways: Vec<_> = ways.iter().copied().filter(|way| mind.holds() || !way.hold).collect();
            let given =
                Sight { pace: Some(Pace::new(entered, fingers)), unseen: 1, explores, ..Sight::full(0) };
            let ranked = mind.rank(&mut self.search, entered, &ways, given);
            self.intent = ranked.first().map(|way| (way.with_hold(false), entered.pieces()));
            ranked.first().copied()
        });
        initial.map_or(input, |buttons| Input { held: buttons, pressed: buttons })
    }

    fn explores(&self, mind: &impl Mind, game: &Game) -> bool {
        let is_wary = self.last_bar.is_some_and(|then| (0..WARINESS).contains(&(game.pieces() - then)));
        (is_wary && is_steered(game, true)) || (mind.is_thorough() && opens_ways(game))
    }

    fn set_out(&mut self, mind: &impl Mind, game: &Game) {
        let fingers = mind.fingers(game);
        self.hands.set_fingers(fingers);
        let intent = self.intent.take().filter(|intent| intent.1 == game.pieces());
        if intent.is_some_and(|(way, _)| self.hands.aim(game, way).is_some()) {
            return;
        }
        let explores = self.explores(mind, game);
        let ways = ways::open(&self.search.follow(game).0, game, Some(fingers), explores);
        let ways: Vec<_> =
            ways.into_iter().map(|way| way.0).filter(|way| mind.holds() || !way.hold).collect();
        let given = Sight { pace: Some(Pace::new(game, fingers)), explores, ..Sight::full(0) };
        let ranked = mind.rank(&mut self.search, game, &ways, given);
        // A move that loses its spin is another move, which is ranked by itself.
        let mut spoiled = None;
        for &way in ranked.iter().take(CHOICES) {
            match self.hands.aim(game, way) {
                Some(spin) if spin >= way.spin => return,
                Some(spin) => spoiled = spoiled.or(Some(way.with_spin(spin))),
                None if !explores && self.is_barred(game, way) => {
                    self.last_bar = Some(game.pieces());
                    return self.set_out(mind, game);
                }
                None => {}
            }
        }
        if spoiled.is_none_or(|way| self.hands.aim(game, way).is_none()) {
            self.hands.drop_piece(game);
        }
    }

    /// Whether a move that the hands cannot make would be open without the plugins.
    fn is_barred(&self, game: &Game, way: Move) -> bool {
        is_steered(game, true) && self.hands.can_make(&Position::clone(game).into(), way)
    }
}
