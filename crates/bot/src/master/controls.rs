//! From a search's choice to the buttons of each frame.

use minoforge_engine::{Button, Fingers, Game, Input, Move, Pace};

use super::Search;
use super::ways::{self, copy_of};
use crate::Hands;
use crate::pilot::initial_buttons;

/// How many of the best moves are tried, when the hands cannot make the first.
const CHOICES: usize = 8;

/// What sets one player that uses the search apart from another.
pub(crate) trait Mind {
    /// Whether it ever holds.
    fn holds(&self) -> bool;

    /// Whether it turns and holds a piece as it enters, where that lands at once.
    fn acts_on_entry(&self) -> bool;

    /// Asked on each frame on which a piece waits for a choice.
    fn has_decided(&mut self, game: &Game) -> bool;

    /// How fast it is with this piece.
    fn fingers(&self, game: &Game) -> Fingers;

    /// The moves that it would make, the likeliest first. `pace` and `unseen` are as in [`super::Sight`].
    fn rank(&self, search: &mut Search, game: &Game, ways: &[Move], pace: Pace, unseen: usize) -> Vec<Move>;
}

pub(crate) struct Controls {
    pub search: Search,
    hands: Hands,
    /// The move that was chosen as the piece entered, and how many pieces had locked.
    intent: Option<(Move, i64)>,
    /// How many had locked at the last try to fill the hold.
    blind_hold: Option<i64>,
}

impl Controls {
    pub fn new(search: Search) -> Self {
        Self { search, hands: Hands::new(1), intent: None, blind_hold: None }
    }

    /// With no preview, no plan can begin with the first hold. But a piece in hold is a choice from then on.
    pub fn fills_hold(&mut self, game: &Game) -> bool {
        let is_blind =
            game.piece().is_some() && game.can_hold() && game.hold().or(game.previews().next()).is_none();
        is_blind && self.blind_hold.replace(game.pieces()) != Some(game.pieces())
    }

    /// The buttons for the next frame.
    pub fn input(&mut self, mind: &mut impl Mind, game: &Game) -> Input {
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
        let fingers = mind.fingers(game);
        let initial = initial_buttons(game, &|| copy_of(game), fingers, |entered, ways| {
            let ways: Vec<_> = ways.iter().copied().filter(|way| mind.holds() || !way.hold).collect();
            let ranked = mind.rank(&mut self.search, entered, &ways, Pace::new(entered, fingers), 1);
            self.intent = ranked.first().map(|way| (way.with_hold(false), entered.pieces()));
            ranked.first().copied()
        });
        initial.map_or(input, |buttons| Input { held: buttons, pressed: buttons })
    }

    fn set_out(&mut self, mind: &impl Mind, game: &Game) {
        let fingers = mind.fingers(game);
        self.hands.set_fingers(fingers);
        let intent = self.intent.take().filter(|intent| intent.1 == game.pieces());
        if intent.is_some_and(|(way, _)| self.hands.aim(game, way).is_some()) {
            return;
        }
        let ways = ways::open(&self.search.follow(game).0, game, Some(fingers)).into_iter().map(|way| way.0);
        let ways: Vec<_> = ways.filter(|way| mind.holds() || !way.hold).collect();
        let ranked = mind.rank(&mut self.search, game, &ways, Pace::new(game, fingers), 0);
        // A move that loses its spin is another move, which is ranked by itself.
        let mut spoiled = None;
        for &way in ranked.iter().take(CHOICES) {
            match self.hands.aim(game, way) {
                Some(spin) if spin >= way.spin => return,
                Some(spin) => spoiled = spoiled.or(Some(way.with_spin(spin))),
                None => {}
            }
        }
        if spoiled.is_none_or(|way| self.hands.aim(game, way).is_none()) {
            self.hands.drop_piece(game);
        }
    }
}
