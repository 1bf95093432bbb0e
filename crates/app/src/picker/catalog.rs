//! Loading the games of the list. Where there are many, most are loaded in the background.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use eframe::egui::Context;
use minoforge_library::{Library, Records, adopt_records, files};
use minoforge_session::Rulebook;
use rayon::prelude::*;

use super::entry::Entry;
use crate::job::Job;
use crate::services::Services;

/// How many of the user's games are loaded before the list is first drawn.
const AT_ONCE: usize = 24;

pub(super) struct Catalog {
    /// By group.
    pub entries: Vec<Entry>,
    rest: Rest,
}

/// The games that are not yet among the entries.
enum Rest {
    None,
    Waiting,
    Loading(Job<Mutex<Listed>>),
}

#[derive(Default)]
struct Listed {
    entries: Vec<Entry>,
    /// The games whose records are still under an earlier release's key.
    to_adopt: Vec<Arc<Rulebook>>,
}

impl Listed {
    fn load(library: &Library, own: Vec<PathBuf>, recent: &[PathBuf], mut records: Records) -> Self {
        let mut listings = library.catalog_with(own);
        let listed: Vec<_> =
            listings.iter().filter_map(|listing| listing.path.as_deref()).map(files::canonical).collect();
        let elsewhere = recent.iter().filter(|path| path.exists() && !listed.contains(path));
        listings.extend(elsewhere.map(|path| library.listing(path.clone())));
        let rulebooks = listings.iter().filter_map(|listing| listing.loaded.as_ref().ok());
        let to_adopt =
            rulebooks.filter(|rulebook| !records.is_empty() && adopt_records(rulebook, &mut records));
        let to_adopt = to_adopt.cloned().collect();
        let mut entries: Vec<_> =
            listings.into_par_iter().map(|listing| Entry::new(listing, library)).collect();
        entries.sort_by_cached_key(|entry| entry.group.rank());
        Self { entries, to_adopt }
    }

    fn adopted(self, services: &mut Services) -> Vec<Entry> {
        for rulebook in &self.to_adopt {
            services.adopt_records(rulebook);
        }
        self.entries
    }
}

impl Catalog {
    /// The game that is to be picked, by its name or its file, is never left for later.
    pub fn new(services: &mut Services, picked: &Path) -> Self {
        let mut own = services.library.own_games();
        let all = own.len();
        let mut places = 0..;
        let is_picked = |path: &Path| [picked.file_name(), picked.file_stem()].contains(&path.file_stem());
        own.retain(|path| places.next() < Some(AT_ONCE) || is_picked(path));
        let rest = if own.len() < all { Rest::Waiting } else { Rest::None };
        let recent = &services.preferences.recent_files;
        let listed = Listed::load(&services.library, own, recent, services.records.clone());
        Self { entries: listed.adopted(services), rest }
    }

    /// Sees to the rest. Returns whether they have just been added.
    pub fn fill(&mut self, ctx: &Context, services: &mut Services) -> bool {
        match &self.rest {
            Rest::None => {}
            Rest::Waiting => {
                let (library, records) = (services.library.clone(), services.records.clone());
                let recent = services.preferences.recent_files.clone();
                self.rest = Rest::Loading(Job::start(ctx, move |_| {
                    Listed::load(&library, library.own_games(), &recent, records).into()
                }));
            }
            Rest::Loading(job) => {
                let Some(all) = job.result_between_clicks(ctx) else { return false };
                let all = std::mem::take(&mut *all.lock().unwrap_or_else(PoisonError::into_inner));
                // Those that are there already keep their icons.
                let mut shown: HashMap<_, _> =
                    self.entries.drain(..).map(|entry| (entry.listing.id.clone(), entry)).collect();
                let kept = |entry: Entry| shown.remove(&entry.listing.id).unwrap_or(entry);
                (self.entries, self.rest) =
                    (all.adopted(services).into_iter().map(kept).collect(), Rest::None);
                return true;
            }
        }
        false
    }
}
