//! The player's settings.

mod dialog;

use std::path::PathBuf;

pub use dialog::SettingsDialog;
use minoforge_engine::Handling;
use serde::{Deserialize, Serialize};

use crate::keys::Bindings;
use crate::language::Language;
pub use crate::picker::Choice;
use crate::picker::Shortlist;
use crate::versus::Lineup;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub language: Language,
    pub keys: Bindings,
    pub handling: Handling,
    /// In percent.
    pub music_volume: u8,
    pub effects_volume: u8,
    pub color_blind: bool,
    pub reduced_motion: bool,
    /// Whether a game counts down before it starts.
    pub countdown: bool,
    pub screen_buttons: bool,
    /// Milliseconds an input.
    pub bot_pace: u16,
    /// The bot that plays a game when it is switched on, as the user typed it. Empty for the usual one.
    pub bot: String,
    /// The last match that was set up.
    pub lineup: Lineup,
    pub records_folder: Option<PathBuf>,
    /// Where the replay viewers save pictures and GIFs, if not in the data folder.
    pub pictures_folder: Option<PathBuf>,
    pub last_choice: Choice,
    pub picker: Shortlist,
    /// Rulesets opened from outside the data folder, newest first.
    pub recent_files: Vec<PathBuf>,
    /// Mods that the editor has saved where the library does not look.
    pub written_mods: Vec<PathBuf>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            language: Language::System,
            keys: Bindings::default(),
            handling: Handling::default(),
            music_volume: 40,
            effects_volume: 70,
            color_blind: false,
            reduced_motion: false,
            countdown: true,
            screen_buttons: true,
            bot_pace: 200,
            bot: String::new(),
            lineup: Lineup::default(),
            records_folder: None,
            pictures_folder: None,
            last_choice: Choice::default(),
            picker: Shortlist::default(),
            recent_files: Vec::new(),
            written_mods: Vec::new(),
        }
    }
}
