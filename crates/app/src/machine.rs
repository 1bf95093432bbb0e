//! The clock and the threads: all that makes the window behave otherwise on a slower computer.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Instant;

/// The computer that a window runs on. A test stands in for it, to choose what is slow and what ends first.
pub trait Machine {
    /// The time, for measuring how long work has taken.
    fn now(&self) -> Instant;

    /// Has the work done without waiting for it.
    fn spawn(&self, work: Box<dyn FnOnce() + Send>);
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
