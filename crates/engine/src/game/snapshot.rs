//! A whole game, plugins included, as a value.

use super::Game;
use super::plugins::Plugins;
use crate::{PluginSnapshot, Position};

/// A game at one moment, with its plugins. Any number of games can go on from it, on any thread.
///
/// ```
/// use minoforge_engine::{Action, Game, Setup};
/// use minoforge_rules::Ruleset;
///
/// let mut game = Game::new(Ruleset::from_toml("")?.into(), &Setup::default(), Vec::new())?;
/// let start = game.snapshot()?;
/// game.act(Action::Place)?;
/// let elsewhere = std::thread::spawn(move || game.pieces());
/// assert_eq!((start.game().pieces(), elsewhere.join().unwrap()), (0, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Snapshot {
    position: Position,
    plugins: Plugins<Box<dyn PluginSnapshot>>,
}

/// A plugin has not written [`crate::Plugin::snapshot`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the plugin `{plugin}` cannot be snapshotted")]
#[non_exhaustive]
pub struct NoSnapshot {
    /// Its name.
    pub plugin: String,
}

impl Game {
    /// The game as it is now.
    ///
    /// # Errors
    ///
    /// If a plugin written in Rust has no snapshots. Lua mods always have.
    pub fn snapshot(&self) -> Result<Snapshot, NoSnapshot> {
        let plugins = self.plugins.snapshot().map_err(|plugin| NoSnapshot { plugin })?;
        Ok(Snapshot { position: self.now.clone(), plugins })
    }

    /// Becomes the game of the snapshot.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        *self = snapshot.game();
    }
}

impl Snapshot {
    /// A game that goes on from this moment.
    pub fn game(&self) -> Game {
        Game { now: self.position.clone(), plugins: self.plugins.restore() }
    }

    /// The position at this moment.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        let plugins: usize = self.plugins.list().iter().map(|plugin| plugin.bytes()).sum();
        size_of::<Self>() + self.position.board().bytes() + plugins
    }
}
