//! How soon a player can press the next button.

use minoforge_engine::{Button, Buttons, Fingers, Input, Pace, Position};
use minoforge_rules::settings::{HardDrop, SoftDrop};

/// One finger, which makes an input every so many frames, or sooner where a landed piece would lock first.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tempo {
    fingers: Fingers,
    /// Frames from the next one until an input may be made.
    rest: i32,
    held: Option<Button>,
}

impl Tempo {
    pub fn new(fingers: impl Into<Fingers>) -> Self {
        let mut tempo = Self { fingers: 1.into(), rest: 0, held: None };
        tempo.set_fingers(fingers.into());
        tempo
    }

    pub fn fingers(self) -> Fingers {
        self.fingers
    }

    pub fn set_fingers(&mut self, fingers: Fingers) {
        self.fingers = Fingers { between: fingers.between.max(1), ..fingers };
        self.rest = self.rest.min(self.fingers.between - 1);
    }

    /// The button that was down on the last frame.
    pub fn held(self) -> Option<Button> {
        self.held
    }

    /// Whether a button may be pressed on the next frame.
    #[inline]
    pub fn is_ready(self, game: &Position) -> bool {
        self.rest <= 0
            || (game.ghost() == game.piece()
                && self.fingers.between - self.rest >= Pace::new(game, self.fingers).hurried())
    }

    /// A frame with this button down. It is pressed if it was not down before, or if it must be `fresh`.
    #[inline]
    pub fn frame(&mut self, button: Option<Button>, fresh: bool) -> Input {
        let pressed = button.filter(|_| fresh || button != self.held);
        self.rest = if pressed.is_some() { self.fingers.between - 1 } else { (self.rest - 1).max(0) };
        self.held = button;
        Input { held: Buttons::from_iter(button), pressed: Buttons::from_iter(pressed) }
    }
}

/// The button that takes the piece in play toward its lock, if one does.
pub(crate) fn drop_button(game: &Position) -> Option<Button> {
    let (drop, landed) = (&game.rules().drop, game.ghost() == game.piece());
    match (drop.hard, drop.soft, landed) {
        (HardDrop::Lock, ..) | (HardDrop::Sonic, _, false) => Some(Button::Hard),
        (_, SoftDrop::Steps, _) | (_, SoftDrop::Sonic, false) => Some(Button::Soft),
        _ => None,
    }
}
