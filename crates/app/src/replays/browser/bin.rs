//! Deleting replays, taking that back, and erasing them for good. What returns a `bool` says whether files have moved.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use eframe::egui::{Context, Key, Label, RichText, ScrollArea, Ui};
use minoforge_library::DeletedReplay;
use minoforge_rules::{Fault, Faults};

use super::list::List;
use super::moving::{Chore, Done, Moving};
use super::row::Row;
use crate::language::{grouped, say, t};
use crate::services::Services;
use crate::theme;

#[derive(Clone, Default)]
pub struct Bin {
    /// How many deleted replays are kept, from this window or any other.
    pub count: usize,
    /// The files of each deletion that can be undone, the latest last.
    deletions: Vec<Vec<DeletedReplay>>,
    question: Option<Question>,
    moving: Option<Moving>,
}

#[derive(Clone)]
enum Question {
    /// Whether to delete these files, although the replays with those captions are among the best.
    Delete { paths: Vec<Arc<Path>>, best: Vec<String> },
    /// Whether to erase these. Any that another window deletes meanwhile are spared.
    Erase(Vec<DeletedReplay>),
}

impl Bin {
    pub fn is_asking(&self) -> bool {
        self.question.is_some() || self.moving.is_some()
    }

    pub fn delete_selected(&mut self, list: &mut List, services: &mut Services) -> bool {
        let paths: Vec<_> = list.selected().map(|row| row.file.path.clone()).collect();
        let best: Vec<_> = list.selected().filter(|row| row.is_best).map(Row::caption).collect();
        if best.is_empty() {
            return !paths.is_empty() && self.start(paths, Chore::Delete, list, services);
        }
        self.question = Some(Question::Delete { paths, best });
        false
    }

    pub fn undo(&mut self, list: &mut List, services: &mut Services) -> bool {
        let Some(deleted) = self.deletions.pop() else { return false };
        self.count = self.count.saturating_sub(deleted.len());
        self.start(deleted, Chore::Restore, list, services)
    }

    fn start<T>(
        &mut self,
        files: Vec<T>,
        chore: fn(T) -> Chore,
        list: &mut List,
        services: &mut Services,
    ) -> bool {
        self.go_on(Moving::new(files.into_iter().map(chore).collect()), list, services)
    }

    fn go_on(&mut self, mut moving: Moving, list: &mut List, services: &mut Services) -> bool {
        if moving.go_on(&services.library) {
            self.moving = Some(moving);
            return false;
        }
        self.finish(moving.done, list, services);
        true
    }

    fn finish(&mut self, done: Done, list: &mut List, services: &mut Services) {
        if done.gone > 0 {
            services.tell(Fault::new(say!("replays-gone", count = done.gone), ""));
        }
        if !done.faults.is_empty() {
            services.tell(Faults(done.faults));
        }
        let (paths, deleted): (HashSet<_>, Vec<_>) = done.deleted.into_iter().unzip();
        list.remove(&paths);
        list.expect_restored(done.restored);
        self.keep_for_undo(deleted);
    }

    fn keep_for_undo(&mut self, deleted: Vec<DeletedReplay>) {
        self.count += deleted.len();
        if !deleted.is_empty() {
            self.deletions.push(deleted);
        }
    }

    /// Its part of the bar under the table.
    pub fn show(&mut self, ui: &mut Ui, list: &mut List, services: &mut Services) -> bool {
        let mut has_moved = false;
        if let Some(count) = self.deletions.last().map(Vec::len) {
            ui.label(say!("replays-deleted", count, total = grouped(count as i64)));
            has_moved =
                theme::primary(ui, t("Undo")).on_hover_text("Ctrl+Z").clicked() && self.undo(list, services);
            ui.separator();
        }
        if self.count == 0 {
            return has_moved;
        }
        let kept = say!("replays-kept", count = self.count, total = grouped(self.count as i64));
        ui.label(RichText::new(kept).color(theme::DIM)).on_hover_text(t(
            "Deleted replays stay in the data folder, under deleted/replays, until you erase them.",
        ));
        let (restores, erases) = (ui.button(t("Restore all")).clicked(), ui.button(t("Erase…")).clicked());
        ui.separator();
        if (restores || erases)
            && let Some(deleted) = services.attempt(services.library.deleted_replays())
        {
            if restores || deleted.is_empty() {
                (self.count, self.deletions) = (0, Vec::new());
                return self.start(deleted, Chore::Restore, list, services);
            }
            self.question = Some(Question::Erase(deleted));
        }
        has_moved
    }

    /// Shows the question, if there is one, or how far the moving of many files has got.
    pub fn ask(&mut self, ctx: &Context, list: &mut List, services: &mut Services) -> bool {
        if let Some(mut moving) = self.moving.take() {
            if !moving.show(ctx) {
                return self.go_on(moving, list, services);
            }
            self.keep_for_undo(moving.unrestored());
            self.finish(moving.done, list, services);
            return true;
        }
        let Some(question) = &self.question else { return false };
        let (answer, dismissed) = question.show(ctx);
        match self.question.take_if(|_| answer.is_some() || dismissed).filter(|_| answer == Some(0)) {
            Some(Question::Delete { paths, .. }) => self.start(paths, Chore::Delete, list, services),
            Some(Question::Erase(deleted)) => {
                (self.count, self.deletions) = (0, Vec::new());
                self.start(deleted, Chore::Erase, list, services)
            }
            None => false,
        }
    }
}

impl Question {
    fn show(&self, ctx: &Context) -> (Option<usize>, bool) {
        match self {
            Self::Delete { paths, best } => {
                let heading =
                    say!("replays-delete", count = paths.len(), total = grouped(paths.len() as i64));
                theme::dialog(ctx, &heading, 440.0, |ui| {
                    ui.label(say!("replays-of-best", count = best.len()));
                    ScrollArea::vertical().max_height(160.0).show_rows(ui, 18.0, best.len(), |ui, lines| {
                        for caption in &best[lines] {
                            ui.add(
                                Label::new(RichText::new(format!("★ {caption}")).color(theme::ACCENT))
                                    .truncate(),
                            );
                        }
                    });
                    let is_unfocused = ui.memory(|memory| memory.focused().is_none());
                    let agrees = is_unfocused && ui.input(|input| input.key_pressed(Key::Enter));
                    theme::answers(ui, &[t("Delete anyway")], true).or(agrees.then_some(0))
                })
            }
            Self::Erase(deleted) => theme::dialog(ctx, t("Erase the deleted replays?"), 440.0, |ui| {
                ui.label(say!("replays-erase", count = deleted.len(), total = grouped(deleted.len() as i64)));
                theme::answers(ui, &[t("Erase for good")], true)
            }),
        }
    }
}
