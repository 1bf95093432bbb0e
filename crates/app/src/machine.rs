//! The clock, the threads and the desktop: all that makes the window behave otherwise on another computer.

use std::cell::RefCell;
use std::io;
use std::path::Path;
use std::rc::Rc;
use std::time::Instant;

use minoforge_library::files;
use minoforge_rules::Fault;

use crate::language::say;

/// The computer that a window runs on. A test stands in for it, to choose what is slow and what ends first.
pub trait Machine {
    /// The time, for measuring how long work has taken.
    fn now(&self) -> Instant;

    /// Has the work done without waiting for it.
    fn spawn(&self, work: Box<dyn FnOnce() + Send>);

    /// Brings a folder up in the desktop's file manager.
    ///
    /// # Errors
    ///
    /// If the desktop has no way to.
    fn open_folder(&self, folder: &Path) -> io::Result<()> {
        open::that_detached(folder)
    }
}

struct Real;

impl Machine for Real {
    fn now(&self) -> Instant {
        Instant::now()
    }

    fn spawn(&self, work: Box<dyn FnOnce() + Send>) {
        std::thread::spawn(work);
    }
}

thread_local! {
    static MACHINE: RefCell<Rc<dyn Machine>> = RefCell::new(Rc::new(Real));
}

/// Puts another machine under this thread's windows.
pub fn use_machine(machine: Rc<dyn Machine>) {
    MACHINE.set(machine);
}

pub(crate) fn current() -> Rc<dyn Machine> {
    MACHINE.with_borrow(Rc::clone)
}

pub(crate) fn show_in_folder(file: &Path) -> Result<(), Fault> {
    let folder = files::canonical(files::folder_of(file));
    current().open_folder(&folder).map_err(|error| {
        let fix = say!("file-is-at", path = file.display().to_string());
        Fault::new(say!("no-file-manager", why = error.to_string()), fix)
    })
}
