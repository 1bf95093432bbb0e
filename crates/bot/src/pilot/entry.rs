//! Getting ready for a piece that will land as it enters: which buttons to have down at that moment.

use minoforge_engine::{Button, Buttons, Game, Input, Pace, Placement, Position, Walk};

use crate::Bot;
use crate::bot::serves;
use crate::planner::Scope;

/// The game a frame later, by the ruleset alone, and where its piece can then go.
pub(super) struct Entry {
    buttons: Buttons,
    game: Game,
    walk: Walk,
}

impl Entry {
    /// `None` if these buttons leave no piece in play.
    pub fn after(game: &Position, buttons: Buttons, pace: i32) -> Option<Self> {
        let mut game = Game::from(game.clone());
        // A formula that fails here will fail in the real game too, which reports it.
        game.step(Input { held: buttons, pressed: buttons }).ok()?;
        let walk = Walk::of(&game, Some(Pace::new(&game, pace)))?;
        Some(Self { buttons, game, walk })
    }

    pub fn places(&self) -> impl Iterator<Item = Placement> {
        self.walk.landings().map(|landing| landing.0)
    }

    fn holds(&self) -> bool {
        self.buttons.contains(Button::Hold)
    }

    /// The fewest inputs that take the piece to this place.
    fn inputs_to(&self, target: Placement) -> Option<usize> {
        let (_, step) = self.walk.landings().find(|landing| serves(&self.game, target, landing.0))?;
        Some(self.walk.path(step).len())
    }
}

/// The initial turn and hold that lead to the best place, if the next frame brings in a piece that is in the previews.
pub(super) fn initial_buttons(bot: &mut Bot, game: &Position, pace: i32) -> Option<Buttons> {
    game.waiting().filter(|&(_, left)| left <= 1 && game.lands_at_once()).and(game.previews().next())?;
    let turns = [Buttons::empty(), Button::Cw.into(), Button::Ccw.into(), Button::Flip.into()];
    let holding = turns.map(|turn| turn | Button::Hold);
    let may_hold = game.rules().queue.hold && game.rules().queue.initial_hold;
    let entries: Vec<_> = (turns.iter().chain(holding.iter().filter(|_| may_hold)))
        .filter_map(|&buttons| Entry::after(game, buttons, pace))
        .collect();
    let [own, held] = [false, true].map(|holds| -> Vec<_> {
        entries.iter().filter(|entry| entry.holds() == holds).flat_map(Entry::places).collect()
    });
    let scope = Scope { only: Some(&own), after_hold: may_hold.then_some(&held), unseen: 1 };
    let choice = bot.choose_in(&entries.first().filter(|entry| !entry.holds())?.game, scope)?;
    let ways = entries.iter().filter(|entry| entry.holds() == choice.hold);
    let ways = ways.filter_map(|entry| Some((entry.inputs_to(choice.at)?, entry.buttons)));
    ways.min_by_key(|way| way.0).map(|way| way.1)
}
