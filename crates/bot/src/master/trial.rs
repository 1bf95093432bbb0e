//! Trying moves on the real game.

use minoforge_engine::{Action, Game, Hook, Hooks, Move, PluginError, Position, Snapshot, Walk};

use super::copy_of;
use crate::bot::serves;

/// What one trial counts as, in nodes: by itself, for each plugin, and for this many steps of a mod's slowest hook.
const NODES: (u32, u32, u64) = (80, 1000, 4);

/// A copy of a game that knows no more of the future than its player does.
#[derive(Clone)]
pub(super) struct Trial(Snapshot);

/// The hooks through which a plugin can change what a move earns or leaves.
fn deciding() -> Hooks {
    let timing = Hook::Buttons | Hook::Skip | Hook::Gravity | Hook::Delay | Hook::Wait | Hook::DropScore;
    let watching = Hook::Start | Hook::Frame | Hook::Press | Hook::End;
    !(timing | watching | Hook::Deal | Hook::Letters | Hook::Incoming | Hook::Hole)
}

impl Trial {
    /// The copy has the plugins if any has a say in a move, and they can be copied.
    pub fn of(game: &Game) -> Self {
        let mut copy = if Self::is_modded(game) { copy_of(game) } else { Position::clone(game).into() };
        let seed = copy.pieces() as u64;
        copy.reshuffle(seed);
        Self::keep(&copy)
    }

    pub fn keep(copy: &Game) -> Self {
        Self(copy.snapshot().expect("it came from a snapshot, or has no plugins"))
    }

    /// Whether a plugin may change what a move earns or leaves, so that only a trial can tell.
    pub fn is_modded(game: &Game) -> bool {
        !game.hooks().is_disjoint(deciding())
    }

    /// The nodes that one trial in this game counts as.
    pub fn cost(game: &Game) -> u32 {
        let (own, each, steps_a_node) = NODES;
        let plugins = game.plugins().iter().filter(|_| Self::is_modded(game)).map(|plugin| {
            let steps = plugin.costs().iter().map(|cost| cost.most_steps).max().unwrap_or(0);
            each + (steps / steps_a_node).min(1 << 20) as u32
        });
        own + plugins.sum::<u32>()
    }

    pub fn position(&self) -> &Position {
        self.0.position()
    }

    pub fn game(&self) -> Game {
        self.0.game()
    }

    /// The game after a move; `None` if it is `checked` and a plugin forbids the ruleset's way there.
    ///
    /// A plugin's failure must not count against the move, or the bot would steer round a mod's faults and hide them.
    pub fn play(&self, way: Move, checked: bool) -> Result<Option<Game>, PluginError> {
        let mut game = self.game();
        if checked && game.is_steered() {
            return Ok(follow(&mut game, way)?.then_some(game));
        }
        game.play_unchecked(way)?;
        Ok(Some(game))
    }
}

/// Makes the move by the ruleset's shortest way. Returns false, part of the way there, if a plugin turns the piece aside.
fn follow(game: &mut Game, way: Move) -> Result<bool, PluginError> {
    if way.hold {
        game.act(Action::Hold)?;
    }
    let Some(found) = Walk::of(game, None) else { return Ok(false) };
    let Some((_, step)) = found.moves().find(|(end, _)| end.spin == way.spin && serves(game, way.at, end.at))
    else {
        return Ok(false);
    };
    for (action, to) in found.path(step) {
        game.act(action)?;
        if game.piece() != Some(to) {
            return Ok(false);
        }
    }
    game.act(Action::Place).map(|()| true)
}
