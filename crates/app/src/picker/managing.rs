//! Doing what the user asks with their games' files, and keeping the list and the preferences in step.

use std::path::Path;

use eframe::egui::{Context, Ui};
use minoforge_library::{Deleted, Family, Launch, Naming, files};
use minoforge_rules::Fault;

use super::actions::Action;
use super::catalog::Catalog;
use super::list::Reveal;
use super::mods::Mods;
use super::questions::{Question, Renaming, Reply};
use super::{Choice, Picker, deleted_games};
use crate::app::Request;
use crate::language::{say, t};
use crate::machine::show_in_folder;
use crate::naming::NameForm;
use crate::services::Services;
use crate::share::Ask;
use crate::theme;

/// What the picker has just done.
pub(super) enum News {
    Deleted(Deleted),
    /// A game has been restored under this file name, since its own was taken.
    RestoredAs(String),
}

impl Picker {
    /// Does something with the picked game, which `launch` names with its mode, options and mods.
    pub(super) fn act(
        &mut self,
        action: Action,
        launch: &Launch,
        services: &mut Services,
    ) -> Option<Request> {
        let entry = self.catalog.entries.iter().find(|entry| entry.listing.id == self.choice.ruleset)?;
        let (path, name) = (entry.listing.path.clone(), t(&entry.name).to_owned());
        let description = if entry.listing.loaded.is_ok() { entry.description() } else { "" }.to_owned();
        let family = || Some(services.library.family(path.as_ref()?, &services.preferences.recent_files));
        match action {
            Action::Edit => return Some(Request::Edit(launch.clone())),
            Action::NewFrom => return Some(Request::New(Some(launch.clone()))),
            Action::CopyPack => return path.map(Ask::Copy).map(Request::Share),
            Action::Share => {
                return Some(Request::Share(Ask::Share(
                    services.library.clone(),
                    self.choice.ruleset.clone(),
                )));
            }
            Action::Duplicate => {
                let naming = Naming { name: say!("copy-of", name), description };
                let (form, original) =
                    (NameForm::for_new_file(naming, &services.library), Launch::of(&self.choice.ruleset));
                self.question = Some(Question::Duplicate { form, original });
            }
            Action::Rename => {
                // Its own words, not their translation, and even if it has a fault.
                let own =
                    minoforge_library::Document::open(&Launch::of(&self.choice.ruleset), &services.library);
                let family = family()?;
                let mut was = services.attempt(own)?.own_naming();
                if was.name.is_empty() {
                    was.name = name;
                }
                if was.description.is_empty() {
                    was.description = description;
                }
                self.question =
                    Some(Question::Rename(Renaming::new(family, self.choice.ruleset.clone(), was).into()));
            }
            Action::Delete => match family()? {
                family if family.dependents().is_empty() => {
                    let deleted = self.delete(&family, &name, services);
                    services.attempt(deleted);
                }
                family => self.question = Some(Question::Delete { family, name }),
            },
            Action::ShowInFolder => _ = services.attempt(show_in_folder(&path?)),
        }
        None
    }

    /// Shows the question that is being asked, and acts on its answer. It stays up if that fails.
    pub(super) fn ask(&mut self, ctx: &Context, services: &mut Services) -> Option<Request> {
        let mut question = self.question.take()?;
        let Some(reply) = question.ask(ctx, (&self.catalog.entries, &self.deleted), services) else {
            self.question = Some(question);
            return None;
        };
        let goes_on = matches!(reply, Reply::Erase(_));
        let done = match (reply, &question) {
            (Reply::StartFrom(parent), _) => return Some(Request::New(parent)),
            (Reply::Yes, Question::Duplicate { form, original }) => {
                let copy =
                    services.library.duplicate(original, &form.naming, &services.preferences.recent_files);
                copy.map(|path| self.list_again(Some(&path), services))
            }
            (Reply::Yes, Question::Rename(renaming)) => self.rename(renaming, services),
            (Reply::Yes, Question::Delete { family, name }) => self.delete(family, name, services),
            (Reply::Restore(place), _) => self.restore(&self.deleted[place].clone(), services),
            (Reply::Erase(place), _) => self.deleted[place].erase().map(|()| {
                self.deleted.remove(place);
                self.news = None;
            }),
            (Reply::Yes | Reply::Cancel, _) => Ok(()),
        };
        if services.attempt(done).is_none() || (goes_on && !self.deleted.is_empty()) {
            self.question = Some(question);
        }
        None
    }

    fn rename(&mut self, renaming: &Renaming, services: &mut Services) -> Result<(), Fault> {
        let (old, new) = (renaming.family.file(), renaming.new_file());
        services.library.rename(&renaming.family, &renaming.form.naming, new.as_deref())?;
        let (file, preferences) = (new.as_deref().unwrap_or(old), &mut services.preferences);
        for recent in preferences.recent_files.iter_mut().filter(|recent| *recent == old) {
            file.clone_into(recent);
        }
        let picked = self.choice.clone();
        self.list_again(Some(file), services);
        self.choice = Choice { ruleset: self.choice.ruleset.clone(), ..picked };
        let preferences = &mut services.preferences;
        let named = preferences.lineup.rulesets_mut().chain(preferences.picker.rulesets_mut());
        for name in named.chain([&mut preferences.last_choice.ruleset]) {
            if Path::new(name) == old {
                *name = file.display().to_string();
            } else if *name == renaming.id {
                name.clone_from(&self.choice.ruleset);
            }
        }
        Ok(())
    }

    fn delete(&mut self, family: &Family, name: &str, services: &mut Services) -> Result<(), Fault> {
        self.news = Some(News::Deleted(services.library.delete(family, name)?));
        self.list_again(None, services);
        Ok(())
    }

    fn restore(&mut self, deleted: &Deleted, services: &mut Services) -> Result<(), Fault> {
        let file = services.library.restore(deleted)?;
        let name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
        self.news = (file != deleted.file()).then_some(News::RestoredAs(name));
        self.list_again(Some(&file), services);
        Ok(())
    }

    /// Reads the games anew, and picks the one with this file.
    pub(super) fn list_again(&mut self, pick: Option<&Path>, services: &mut Services) {
        let pick = pick.map(files::canonical);
        let is_picked = |path: &Path| Some(files::canonical(path)) == pick;
        let listed = ["rulesets", ""].map(|folder| files::canonical(&services.library.folder(folder)));
        let recent = &mut services.preferences.recent_files;
        if let Some(file) =
            pick.as_ref().filter(|file| !listed.iter().any(|own| own == files::folder_of(file)))
            && !recent.contains(file)
        {
            recent.insert(0, file.clone());
        }
        self.catalog = Catalog::new(services, pick.as_deref().unwrap_or(Path::new(&self.choice.ruleset)));
        (self.deleted, self.mods) = (deleted_games(services), Mods::new(services));
        (self.details, self.list.cursor, self.list.reveal) = (None, None, Some(Reveal::Cursor));
        if let Some(entry) =
            self.catalog.entries.iter().find(|entry| entry.listing.path.as_deref().is_some_and(is_picked))
        {
            self.list.search.clear();
            services.preferences.picker.folded.retain(|key| key != entry.group.key());
            if entry.listing.id != self.choice.ruleset {
                self.choice = Choice { ruleset: entry.listing.id.clone(), ..Choice::default() };
            }
        }
    }

    pub(super) fn show_news(&mut self, ui: &mut Ui, services: &mut Services) {
        let Some(news) = self.news.take() else { return };
        let card = theme::card().stroke((1.0, theme::ACCENT)).show(ui, |ui| {
            let row = ui.horizontal_wrapped(|ui| {
                let undo = match &news {
                    News::Deleted(game) => {
                        ui.label(say!("game-deleted", name = game.name()));
                        theme::primary(ui, t("Undo")).clicked()
                    }
                    News::RestoredAs(file) => {
                        ui.label(say!("game-restored-as", file = file.as_str()));
                        false
                    }
                };
                (undo, ui.button(t("Dismiss")).clicked())
            });
            row.inner
        });
        match (card.inner, news) {
            ((true, _), News::Deleted(game)) => {
                let restored = self.restore(&game, services);
                services.attempt(restored);
            }
            ((_, false), news) => self.news = Some(news),
            _ => {}
        }
    }
}
