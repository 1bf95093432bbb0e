//! A VM with a mod loaded, and the games that take turns in it.
//!
//! A VM's memory can only be put back at its own addresses. So copies of one running mod share a VM: whichever is
//! called moves in, and the one before waits as an image. Only alternating between copies costs anything.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use minoforge_engine::{Hook, Random};
use minoforge_rules::Fault;
use rustc_hash::FxHashMap;

use crate::luau::{Anchor, Value, Vm};
use crate::program::Code;
use crate::reads::{EVERYTHING, Reads, Words};
use crate::sandbox::{Frozen, Sandbox};

/// VMs that finished games have left, the latest last. Going back to the start costs far less than starting.
static IDLE: Mutex<VecDeque<Instance>> = Mutex::new(VecDeque::new());
/// The most VMs kept idle, and the most bytes in each.
const KEPT: (usize, usize) = (48, 1 << 20);

pub(crate) struct Instance {
    pub vm: Vm,
    /// The table that the mod returned.
    pub table: Anchor,
    /// By [`Hook`].
    pub hooks: Vec<Option<(Anchor, Reads)>>,
    /// The VM just after the mod's top level, if that is the same for every seed.
    ready: Option<Frozen>,
}

impl Instance {
    /// A hook that the mod has added, replaced or removed since it was loaded.
    pub fn changed_hook(&mut self) -> Option<Hook> {
        self.vm.enter(|stack| {
            let Value::Table(table) = stack.anchored(self.table) else { return None };
            let identity =
                |value| if let Value::Function(function) = value { function.identity() } else { 0 };
            Hook::ALL.iter().copied().find(|&hook| {
                let loaded =
                    self.hooks[hook as usize].map_or(Value::Nil, |(function, _)| stack.anchored(function));
                identity(loaded) != identity(table.get(stack.text(hook.name())))
            })
        })
    }

    fn start(code: &Arc<Code>, random: Random) -> Result<Self, Fault> {
        let (mut vm, table) = Sandbox::start(code, random)?;
        let hooks = vm.enter(|stack| {
            let Value::Table(table) = stack.anchored(table) else { return Vec::new() };
            let words: Vec<_> =
                code.files.iter().map(|file| (&file.name, Words::of(&file.source.text))).collect();
            let reads =
                |(chunk, line): (String, usize)| words.iter().find(|file| *file.0 == chunk)?.1.reads(line);
            let function = |hook: &Hook| match table.get(stack.text(hook.name())) {
                Value::Function(function) => {
                    Some((function.anchor(), function.definition().and_then(reads).unwrap_or(EVERYTHING)))
                }
                _ => None,
            };
            Hook::ALL.iter().map(function).collect()
        });
        let has_drawn = vm.core().sandbox.state.borrow().has_drawn;
        let ready = (!has_drawn && vm.bytes() <= KEPT.1).then(|| Frozen::of(&mut vm));
        Ok(Self { vm, table, hooks, ready })
    }
}

/// One VM, and the copies of a mod that share it.
struct Home {
    /// Taken only when the home is dropped.
    instance: Option<Instance>,
    /// Whose state is in the VM.
    occupant: Option<u64>,
    waiting: FxHashMap<u64, Arc<Frozen>>,
    /// How many there have been.
    tenants: u64,
}

impl Drop for Home {
    fn drop(&mut self) {
        // After a panic the VM may be in the middle of a call.
        if let Some(mut instance) = self.instance.take().filter(|instance| !instance.vm.is_busy())
            && let Some(ready) = &instance.ready
        {
            ready.restore(&mut instance.vm);
            let mut idle = lock(&IDLE);
            if idle.len() == KEPT.0 {
                idle.pop_front();
            }
            idle.push_back(instance);
        }
    }
}

/// One copy of a running mod.
pub(crate) struct Tenant {
    home: Arc<Mutex<Home>>,
    number: u64,
}

/// A running mod at one moment.
pub(crate) struct Moment {
    home: Arc<Mutex<Home>>,
    frozen: Arc<Frozen>,
}

impl Tenant {
    /// The mod as it is once its top level has run with this random stream.
    pub fn new(code: &Arc<Code>, random: Random) -> Result<Self, Fault> {
        let mut idle = lock(&IDLE);
        let place = idle.iter().rposition(|instance| Arc::ptr_eq(&instance.vm.core().sandbox.code, code));
        let found = place.and_then(|place| idle.remove(place));
        drop(idle);
        let instance = match found {
            Some(instance) => {
                instance.vm.core().sandbox.state.borrow_mut().random = random;
                instance
            }
            None => Instance::start(code, random)?,
        };
        let home =
            Home { instance: Some(instance), occupant: Some(0), waiting: FxHashMap::default(), tenants: 1 };
        Ok(Self { home: Arc::new(home.into()), number: 0 })
    }

    /// Works with the VM, holding this copy's state.
    #[inline]
    pub fn with<T>(&self, work: impl FnOnce(&mut Instance) -> T) -> T {
        let home = &mut *lock(&self.home);
        let instance = home.instance.as_mut().expect("a home has its VM until it is dropped");
        if home.occupant != Some(self.number) {
            if let Some(leaving) = home.occupant.replace(self.number) {
                home.waiting.insert(leaving, Frozen::of(&mut instance.vm).into());
            }
            home.waiting.remove(&self.number).expect("a tenant is in or waiting").restore(&mut instance.vm);
        }
        work(instance)
    }

    pub fn moment(&self) -> Moment {
        let waiting = lock(&self.home).waiting.get(&self.number).cloned();
        let frozen = waiting.unwrap_or_else(|| self.with(|instance| Frozen::of(&mut instance.vm).into()));
        Moment { home: self.home.clone(), frozen }
    }
}

impl Drop for Tenant {
    fn drop(&mut self) {
        let mut home = lock(&self.home);
        home.occupant.take_if(|occupant| *occupant == self.number);
        home.waiting.remove(&self.number);
    }
}

impl Moment {
    /// A copy of the mod that goes on from here.
    pub fn tenant(&self) -> Tenant {
        let mut home = lock(&self.home);
        let number = home.tenants;
        home.tenants += 1;
        home.waiting.insert(number, self.frozen.clone());
        Tenant { home: self.home.clone(), number }
    }

    pub fn memory(&self) -> minoforge_engine::Memory {
        self.frozen.memory()
    }
}

/// A VM that a panic has passed through refuses to run by itself.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
