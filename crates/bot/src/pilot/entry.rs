//! Getting ready for a piece that will land as it enters: which buttons to have down at that moment.

use minoforge_engine::{Button, Buttons, Fingers, Game, Input, Move, Pace, Placement, Position, Walk};

use crate::bot::serves;

/// A copy of the game a frame later, and where its piece can then go.
pub(super) struct Entry {
    buttons: Buttons,
    game: Game,
    walk: Walk,
}

impl Entry {
    /// `None` if these buttons leave no piece in play.
    pub fn after(mut game: Game, buttons: Buttons, fingers: Fingers) -> Option<Self> {
        // A formula that fails here will fail in the real game too, which reports it.
        game.step(Input { held: buttons, pressed: buttons }).ok()?;
        let walk = Walk::of(&game, Some(Pace::new(&game, fingers)))?;
        Some(Self { buttons, game, walk })
    }

    pub fn places(&self) -> impl Iterator<Item = Placement> {
        self.walk.landings().map(|landing| landing.0)
    }

    fn holds(&self) -> bool {
        self.buttons.contains(Button::Hold)
    }

    /// The fewest inputs that take the piece to this place.
    fn inputs_to(&self, target: Move) -> Option<usize> {
        let leads_there = |way: Move| way.spin >= target.spin && serves(&self.game, target.at, way.at);
        let (_, step) = self.walk.moves().find(|way| leads_there(way.0))?;
        Some(self.walk.path(step).len())
    }
}

/// The initial turn and hold that lead to the chosen move, if the next frame brings in a piece that is in the previews.
/// `choose` is given the game once it has entered, whose last preview is not yet to be seen, and the moves.
pub(crate) fn initial_buttons(
    game: &Position,
    copy: &dyn Fn() -> Game,
    fingers: Fingers,
    choose: impl FnOnce(&Game, &[Move]) -> Option<Move>,
) -> Option<Buttons> {
    game.waiting().filter(|&(_, left)| left <= 1 && game.lands_at_once()).and(game.previews().next())?;
    let turns = [Buttons::empty(), Button::Cw.into(), Button::Ccw.into(), Button::Flip.into()];
    let holding = turns.map(|turn| turn | Button::Hold);
    // An empty hold brings in the piece after, which must be in the previews too.
    let is_seen = game.hold().or(game.previews().nth(1)).is_some();
    let may_hold = game.rules().queue.hold && game.rules().queue.initial_hold && is_seen;
    let entries: Vec<_> = (turns.iter().chain(holding.iter().filter(|_| may_hold)))
        .filter_map(|&buttons| Entry::after(copy(), buttons, fingers))
        .collect();
    let mut moves: Vec<_> = entries
        .iter()
        .flat_map(|entry| entry.walk.moves().map(|way| way.0.with_hold(entry.holds())))
        .collect();
    moves.sort_unstable();
    moves.dedup();
    let choice = choose(&entries.first().filter(|entry| !entry.holds())?.game, &moves)?;
    let ways = entries.iter().filter(|entry| entry.holds() == choice.hold);
    let ways = ways.filter_map(|entry| Some((entry.inputs_to(choice)?, entry.buttons)));
    ways.min_by_key(|way| way.0).map(|way| way.1)
}
