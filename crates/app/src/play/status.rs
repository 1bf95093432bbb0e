//! Whether a game or a match runs.

use minoforge_engine::Game;
use minoforge_rules::Fault;

use crate::audio::Music;
use crate::services::Services;

#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    /// Waiting for any key.
    Ready,
    Running,
    Paused,
    /// Held on the last good frame until the mod or the formula is mended.
    Failed(Fault),
}

impl Status {
    /// With `held`, the game stands still for now.
    pub fn set_music(&self, services: &Services, game: &Game, is_over: bool, held: bool) {
        let music = match (is_over, self) {
            (true, _) | (_, Self::Ready) => Music::Stopped,
            (false, Self::Running) if !held => Music::Playing,
            _ => Music::Paused,
        };
        services.audio.with(|mixer| {
            mixer.music = music;
            mixer.band.follow(&game.rules().look);
        });
    }
}
