//! A whole game, plugins included, as a value.

use std::fmt;
use std::sync::Arc;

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
#[derive(Clone)]
pub struct Snapshot {
    position: Position,
    plugins: Plugins<Arc<dyn PluginSnapshot>>,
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

    /// About how much memory it takes by itself.
    pub fn bytes(&self) -> usize {
        let plugins = self.plugins.list().iter().map(|plugin| plugin.memory());
        size_of::<Self>()
            + self.position.board().bytes()
            + plugins.map(|memory| memory.own + memory.shared).sum::<usize>()
    }

    /// About how much memory all these take. Snapshots of one game share most of what its mods hold.
    pub fn bytes_of<'a>(snapshots: impl IntoIterator<Item = &'a Self>) -> usize {
        let (mut bytes, mut pools) = (0, rustc_hash::FxHashSet::default());
        for snapshot in snapshots {
            bytes += size_of::<Self>() + snapshot.position.board().bytes();
            for memory in snapshot.plugins.list().iter().map(|plugin| plugin.memory()) {
                bytes += memory.own + if pools.insert(memory.pool) { memory.pool_bytes } else { 0 };
            }
        }
        bytes
    }
}

impl fmt::Debug for Snapshot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.position.summary(f.debug_struct("Snapshot"))
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.summary(f.debug_struct("Game"))
    }
}

impl Position {
    fn summary(&self, mut f: fmt::DebugStruct<'_, '_>) -> fmt::Result {
        f.field("frame", &self.frame()).field("score", &self.score()).field("piece", &self.piece());
        f.field("board", &self.board().picture().to_string()).finish_non_exhaustive()
    }
}
