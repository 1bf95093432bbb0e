//! The player's settings.

mod binding_row;
mod dialog;
mod general;
mod handling;
mod keys;
mod pads;

use std::path::PathBuf;

pub use dialog::{Failures, SettingsDialog};
use minoforge_engine::Handling;
use serde::{Deserialize, Serialize};

use crate::gamepad::PadSettings;
use crate::keys::{Bindings, KeyCaps};
use crate::language::Language;
pub use crate::picker::Choice;
use crate::picker::Shortlist;
use crate::theme::Zoom;
use crate::versus::Lineup;
use crate::workbench::Aid;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub language: Language,
    pub keys: Bindings,
    /// What key presses have given away of the layout, where the system cannot be asked.
    pub key_caps: KeyCaps,
    pub pads: PadSettings,
    pub handling: Handling,
    /// In percent.
    pub music_volume: u8,
    pub effects_volume: u8,
    pub color_blind: bool,
    pub reduced_motion: bool,
    /// Whether a game counts down before it starts.
    pub countdown: bool,
    pub screen_buttons: Aid,
    pub key_list: Aid,
    pub zoom: Zoom,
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
            key_caps: KeyCaps::default(),
            pads: PadSettings::default(),
            handling: Handling::default(),
            music_volume: 40,
            effects_volume: 70,
            color_blind: false,
            reduced_motion: false,
            countdown: true,
            screen_buttons: Aid::default(),
            key_list: Aid::default(),
            zoom: Zoom::default(),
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

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    #[test]
    fn no_stored_setting_is_lost_or_changed_by_reading_it() {
        let stored: Value =
            serde_json::from_str(include_str!("../../tests/second-release/settings.json")).unwrap();
        let (read, usual) =
            (json!(Preferences::deserialize(&stored["data"]).unwrap()), json!(Preferences::default()));
        for (key, value) in stored["data"].as_object().unwrap() {
            assert!(read[key] == *value && usual[key] != *value, "{key} is read as {}", read[key]);
        }
    }
}
