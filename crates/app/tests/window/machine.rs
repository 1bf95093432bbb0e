//! A computer whose speed the test decides.

use std::cell::{Cell, RefCell};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use minoforge_app::Machine;

/// Background work ends only when the test lets it, and games take no time unless the test says so.
pub struct Staged {
    now: Cell<Instant>,
    /// What each frame of a game seems to take, since the window reads the clock after each.
    pub frame_cost: Cell<Duration>,
    /// The folders that the desktop was asked to show.
    pub folders: RefCell<Vec<PathBuf>>,
    jobs: RefCell<Vec<Box<dyn FnOnce() + Send>>>,
}

impl Staged {
    pub fn new() -> Self {
        Self {
            now: Instant::now().into(),
            frame_cost: Cell::default(),
            folders: RefCell::default(),
            jobs: RefCell::default(),
        }
    }

    pub fn finish_jobs(&self) {
        for job in self.jobs.take() {
            job();
        }
    }
}

impl Machine for Staged {
    fn now(&self) -> Instant {
        self.now.replace(self.now.get() + self.frame_cost.get())
    }

    fn spawn(&self, work: Box<dyn FnOnce() + Send>) {
        self.jobs.borrow_mut().push(work);
    }

    fn open_folder(&self, folder: &Path) -> std::io::Result<()> {
        self.folders.borrow_mut().push(folder.to_owned());
        Ok(())
    }
}
