//! What the window must know of the workbench, to tell whether a pad plays or works a card.

use super::{Playing, Workbench};
use crate::play::{Play, Status};

impl Workbench {
    /// Whether a card stands over the game, and waits for an answer.
    pub fn shows_card(&self) -> bool {
        self.playing.is_over()
            || matches!(self.playing.status(), Status::Ready | Status::Paused | Status::Failed(_))
    }

    pub fn is_paused(&self) -> bool {
        *self.playing.status() == Status::Paused && !self.playing.is_over()
    }

    /// Whether there is a countdown that may be skipped.
    pub fn counts_down_alone(&self) -> bool {
        self.playing.alone().is_some_and(Play::is_counting_down)
    }

    /// Whether one of the editor's boards stands in for the game.
    pub fn shows_board(&self) -> bool {
        self.practising() || self.posing()
    }

    /// Notes that a pad has been pressed, which in a match claims a side.
    pub fn greet_pad(&mut self, pad: usize) {
        if let Playing::Match(versus) = &mut self.playing {
            versus.greet_pad(pad);
        }
    }
}
