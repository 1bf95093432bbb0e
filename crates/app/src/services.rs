//! What every screen shares: the library, preferences, records, sound and notices.

use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::path::{Path, PathBuf};

use eframe::egui::{Align2, Area, Context, Id, RichText};
use minoforge_engine::Position;
use minoforge_library::files::{self, FileKind};
use minoforge_library::{Library, Played, Records, Store, adopt_records};
use minoforge_rules::Faults;
use minoforge_session::Rulebook;
use serde_json::{Map, Value, json};

use crate::audio::Audio;
use crate::language::{self, t};
use crate::preferences::Preferences;
use crate::theme;

pub struct Services {
    pub library: Library,
    pub preferences: Preferences,
    /// As they were last saved.
    stored: Preferences,
    pub records: Records,
    pub audio: Audio,
    seed: Option<u64>,
    notices: Vec<Faults>,
}

/// The present time, as the name of a file.
pub fn time_stamp() -> String {
    jiff::ZonedDateTime::now().strftime("%Y-%m-%d_%H-%M-%S%.3f").to_string().replace('.', "-")
}

impl Services {
    pub fn new(library: Library, seed: Option<u64>) -> Self {
        let (preferences, stored, records, audio, notices) = Default::default();
        let mut services = Self { library, preferences, stored, records, audio, seed, notices };
        services.preferences = services.settings().read(&mut |fault| services.notices.push(fault.into()));
        services.stored = services.preferences.clone();
        services.attempt(language::load(&services.library).or(()));
        services.preferences.language.speak();
        services.read_records();
        services
    }

    /// Enough to draw games with, away from the window. It reads no file, and no one hears its sounds.
    pub fn for_drawing(preferences: Preferences) -> Self {
        let (library, records, audio, seed, notices) = Default::default();
        Self { library, stored: preferences.clone(), preferences, records, audio, seed, notices }
    }

    fn settings(&self) -> Store {
        Store(self.library.folder("settings.json"))
    }

    fn record_store(&self) -> Store {
        Store(
            self.preferences
                .records_folder
                .clone()
                .unwrap_or_else(|| self.library.folder(""))
                .join("records.json"),
        )
    }

    pub fn read_records(&mut self) {
        self.records = self.record_store().read(&mut |fault| self.notices.push(fault.into()));
    }

    /// Finds the results that an earlier release kept for these rules, and saves them under today's key.
    pub fn adopt_records(&mut self, rulebook: &Rulebook) {
        if !self.records.is_empty() && adopt_records(rulebook, &mut self.records) {
            let adopt = |records: &mut Records| adopt_records(rulebook, records);
            let saved = self.record_store().update(&mut |fault| self.notices.push(fault.into()), adopt);
            self.attempt(saved);
        }
    }

    /// Counts a game, and lists it if it is among the best. Returns whether it set a record.
    pub fn count_game(&mut self, key_of_records: &str, game: &Position, played: Played) -> bool {
        self.change_records(|records| {
            records.entry(key_of_records.to_owned()).or_default().enter(game, played)
        }) == Some(true)
    }

    /// Ticks a puzzle off.
    pub fn count_solved(&mut self, key_of_records: &str, game: &Position) {
        self.change_records(|records| {
            let record = records.entry(key_of_records.to_owned()).or_default();
            (record.solved, record.name) = (true, game.rules().name.clone());
        });
    }

    /// Changes the records as they are on disk, which another window may have added to, and takes those up.
    fn change_records<R>(&mut self, change: impl FnOnce(&mut Records) -> R) -> Option<R> {
        let changed = self
            .record_store()
            .update(&mut |fault| self.notices.push(fault.into()), |records: &mut Records| {
                (change(records), records.clone())
            });
        let (answer, records) = self.attempt(changed)?;
        self.records = records;
        Some(answer)
    }

    /// The seed of a new game.
    pub fn fresh_seed(&self) -> u64 {
        // Kept to 32 bits, so that a test can name it.
        self.seed.unwrap_or_else(|| RandomState::new().hash_one(0) >> 32)
    }

    /// Adds a file to the replays. `record` makes its bytes, given its path. Returns the file's name, if it was saved.
    pub fn save_replay(
        &mut self,
        record: impl FnOnce(&Library, &Path) -> std::io::Result<Vec<u8>>,
    ) -> Option<String> {
        let name = time_stamp() + FileKind::Replay.ending();
        let path = self.library.folder("replays").join(&name);
        let saved = record(&self.library, &path).and_then(|bytes| files::create(&path, &bytes));
        self.attempt(saved.map_err(|error| files::unwritable(&path, &error))).map(|()| name)
    }

    /// The replay of a game among the best, if it is still there.
    pub fn replay_of(&self, game: &Played) -> Option<PathBuf> {
        Some(self.library.folder("replays").join(game.replay()?)).filter(|path| path.is_file())
    }

    /// Moves to another folder of records, taking the best of both.
    pub fn keep_records_in(&mut self, folder: Option<PathBuf>) {
        let known = self.records.clone();
        self.preferences.records_folder = folder;
        let merged = self.record_store().update(
            &mut |fault| self.notices.push(fault.into()),
            |records: &mut Records| {
                for (key, old) in known {
                    records.entry(key).or_default().absorb(&old);
                }
            },
        );
        self.attempt(merged);
        self.read_records();
    }

    /// Saves only the preferences that changed here, so that another window's changes are kept.
    pub fn save_preferences(&mut self) {
        if self.preferences == self.stored {
            return;
        }
        let (old, new) = (json!(self.stored), json!(self.preferences));
        self.stored = self.preferences.clone();
        let changed = new
            .as_object()
            .into_iter()
            .flatten()
            .filter(|(key, value)| old[key] != **value)
            .map(|(key, value)| (key.clone(), value.clone()));
        let saved = self
            .settings()
            .update(&mut |fault| self.notices.push(fault.into()), |data: &mut Map<String, Value>| {
                data.extend(changed)
            });
        self.attempt(saved);
    }

    /// The value, or nothing after telling the user what went wrong.
    pub fn attempt<T>(&mut self, result: Result<T, impl Into<Faults>>) -> Option<T> {
        result.map_err(|faults| self.tell(faults)).ok()
    }

    pub fn tell(&mut self, faults: impl Into<Faults>) {
        self.notices.push(faults.into());
    }

    /// Tells the terminal what a closing window can no longer show.
    pub fn print_notices(&mut self) {
        for notice in self.notices.drain(..) {
            // A failure to write there has nowhere to be told.
            let _ = writeln!(std::io::stderr(), "{notice}");
        }
    }

    /// The mods that can be added to any game: by name where that finds them, and otherwise by path.
    pub fn offered_mods(&self) -> Vec<String> {
        let written = self.preferences.written_mods.iter().filter(|path| path.is_file());
        self.library.mod_names().into_iter().chain(written.map(|path| path.display().to_string())).collect()
    }

    pub fn show_notices(&mut self, ctx: &Context) {
        self.notices.dedup();
        let Some(notice) = self.notices.first().cloned() else { return };
        Area::new(Id::unique("notices"))
            .order(eframe::egui::Order::Tooltip)
            .anchor(Align2::CENTER_BOTTOM, [0.0, -16.0])
            .show(ctx, |ui| {
                theme::card().stroke((1.0, theme::BAD)).show(ui, |ui| {
                    ui.set_max_width(560.0);
                    theme::faults(ui, &notice);
                    if ui.button(RichText::new(t("Dismiss"))).clicked() {
                        self.notices.remove(0);
                    }
                });
            });
    }
}
