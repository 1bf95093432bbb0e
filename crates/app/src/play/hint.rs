//! Where the bot would put the piece in play.

use minoforge_bot::{Bot, Strategy};
use minoforge_engine::{Event, Game, Move};

pub(super) struct Hint {
    bot: Bot,
    /// The place suggested, once the position has been thought about.
    choice: Option<Option<Move>>,
}

impl Hint {
    pub fn new(game: &Game) -> Self {
        Self { bot: Bot::new(Strategy::default(), game.rules().clone()), choice: None }
    }

    pub fn choice(&self) -> Option<Move> {
        self.choice.flatten()
    }

    pub fn forget(&mut self) {
        self.choice = None;
    }

    /// Forgets a suggestion that the latest step has put out of date.
    pub fn watch(&mut self, game: &Game) {
        let outdates = |event: &Event| {
            matches!(
                event,
                Event::Spawned(_) | Event::Replaced(_) | Event::Garbage { .. } | Event::Redrawn { .. }
            )
        };
        if game.events().iter().any(outdates) {
            self.forget();
        }
    }

    pub fn think(&mut self, game: &Game) {
        self.choice.get_or_insert_with(|| self.bot.choose(game, None));
    }
}
