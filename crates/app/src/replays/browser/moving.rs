//! Moving or erasing replays' files a few at a time, so that thousands do not stall the window.

use std::path::Path;
use std::sync::Arc;
use std::vec;

use eframe::egui::{Context, ProgressBar};
use minoforge_library::{DeletedReplay, Library};
use minoforge_rules::Fault;

use crate::language::t;
use crate::theme;

const FILES_A_FRAME: usize = 200;

#[derive(Clone)]
pub enum Chore {
    Delete(Arc<Path>),
    Restore(DeletedReplay),
    Erase(DeletedReplay),
}

#[derive(Clone)]
pub struct Moving {
    left: vec::IntoIter<Chore>,
    all: usize,
    pub done: Done,
}

/// What has come of the chores so far.
#[derive(Clone, Default)]
pub struct Done {
    /// Each with the place that it had.
    pub deleted: Vec<(Arc<Path>, DeletedReplay)>,
    pub restored: Vec<Arc<Path>>,
    /// How many were no longer there to restore.
    pub gone: usize,
    pub faults: Vec<Fault>,
}

impl Done {
    fn add(&mut self, chore: Chore, library: &Library) -> Result<(), Fault> {
        match chore {
            Chore::Delete(path) => self.deleted.push((path.clone(), library.delete_replay(&path)?)),
            Chore::Restore(deleted) if deleted.is_kept() => self.restored.push(deleted.restore()?.into()),
            Chore::Restore(_) => self.gone += 1,
            Chore::Erase(deleted) => deleted.erase()?,
        }
        Ok(())
    }
}

impl Moving {
    pub fn new(chores: Vec<Chore>) -> Self {
        Self { all: chores.len(), left: chores.into_iter(), done: Done::default() }
    }

    /// Does one frame's share. Returns whether any are left.
    pub fn go_on(&mut self, library: &Library) -> bool {
        for chore in self.left.by_ref().take(FILES_A_FRAME) {
            if let Err(fault) = self.done.add(chore, library) {
                self.done.faults.push(fault);
            }
        }
        self.left.len() > 0
    }

    /// The files that were still to be restored.
    pub fn unrestored(&mut self) -> Vec<DeletedReplay> {
        let deleted = |chore| if let Chore::Restore(deleted) = chore { Some(deleted) } else { None };
        self.left.by_ref().filter_map(deleted).collect()
    }

    /// Returns whether the user wants it stopped.
    pub fn show(&self, ctx: &Context) -> bool {
        ctx.request_repaint();
        let (stops, dismissed) = theme::dialog(ctx, t("Replays"), 440.0, |ui| {
            let share = 1.0 - self.left.len() as f32 / self.all as f32;
            ui.add(ProgressBar::new(share).desired_height(8.0).fill(theme::ACCENT));
            ui.add_space(8.0);
            ui.button(t("Stop")).clicked()
        });
        stops || dismissed
    }
}
