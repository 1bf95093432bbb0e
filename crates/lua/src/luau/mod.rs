//! Luau through its C API: the project's only `unsafe` code.
//!
//! mlua's own handles keep state on the Rust side, which would go stale when a VM's memory is put back. So here
//! a VM holds no Rust value that needs dropping, and Rust holds nothing of the VM's between calls but numbered
//! [`Anchor`]s. A VM is then just its [`heap`], and a copy of that is a whole snapshot: locals, metatables,
//! coroutines and the collector's state.
//!
//! Luau raises errors as C++ exceptions. They cross Rust frames only through `extern "C-unwind"` functions, and only
//! inside [`Stack::call`], since outside it nothing is refused memory or interrupted.
#![expect(unsafe_code, reason = "this module is the safe wrapper")]

mod heap;
mod stack;

use std::cell::{Cell, RefCell};
use std::ffi::{c_int, c_void};
use std::ptr::NonNull;

use minoforge_engine::Position;
use mlua::ffi::{self, lua_State};

use self::heap::Heap;
pub(crate) use self::heap::Image;
pub(crate) use self::stack::{Anchor, Native, Slot, Stack, Value};
use crate::sandbox::Sandbox;

/// One Luau state.
pub(crate) struct Vm {
    state: NonNull<lua_State>,
    /// Owned. Luau's callbacks reach it too, so it is never a `Box` or borrowed mutably.
    core: NonNull<Core>,
}

/// What Luau's callbacks share with the [`Vm`].
pub(crate) struct Core {
    pub sandbox: Sandbox,
    /// Loop turns, calls and returns so far.
    pub steps: Cell<u64>,
    /// The step on which [`Sandbox::check`] next runs. Taking memory from the system brings it forward.
    pub next_check: Cell<u64>,
    /// Whether memory has been refused.
    pub starved: Cell<bool>,
    /// The bytes past which memory is refused; unlimited outside a call.
    cap: Cell<usize>,
    heap: RefCell<Heap>,
    /// The game that is lent for the call in progress.
    game: RefCell<Option<NonNull<Position>>>,
}

// SAFETY: Luau has no thread-local state, the VM alone points at its core and memory, and no game is lent
// between calls.
unsafe impl Send for Vm where Sandbox: Send {}

impl Vm {
    /// A VM with the basic, coroutine, table, string, utf8, bit32 and math libraries. Its collector runs only in
    /// [`Stack::collect_garbage`], and no table is ever weak.
    pub fn new(sandbox: Sandbox) -> Self {
        let (steps, starved, heap, game) = Default::default();
        let (next_check, cap) = (u64::MAX.into(), usize::MAX.into());
        let core =
            NonNull::from(Box::leak(Box::new(Core { sandbox, steps, next_check, starved, cap, heap, game })));
        // SAFETY: `core` outlives the state, and with no cap none of these calls can fail.
        unsafe {
            let state = ffi::lua_newstate(allocate, core.as_ptr().cast());
            let callbacks = ffi::lua_callbacks(state);
            (*callbacks).userdata = core.as_ptr().cast();
            (*callbacks).interrupt = Some(interrupt);
            ffi::lua_gc(state, ffi::LUA_GCSTOP, 0);
            let libraries = [
                ffi::luaopen_base,
                ffi::luaopen_coroutine,
                ffi::luaopen_table,
                ffi::luaopen_string,
                ffi::luaopen_utf8,
                ffi::luaopen_bit32,
                ffi::luaopen_math,
            ];
            for open in libraries {
                open(state);
            }
            // The collector knows a weak table by a key that is this very string object. Respelt, it stays in the
            // hash bucket of its old spelling, so no string that a mod makes can turn out to be it.
            ffi::lua_pushliteral(state, c"__mode");
            ffi::lua_tostring(state, -1)
                .cast_mut()
                .copy_from(RESPELT_MODE.as_ptr().cast(), RESPELT_MODE.len());
            ffi::lua_settop(state, 0);
            ffi::lua_pushcfunction(state, stack::trampoline::<crate::sandbox::Record>);
            Self { state: NonNull::new_unchecked(state), core }
        }
    }

    pub fn core(&self) -> &Core {
        // SAFETY: the core lives as long as `self`, and is only ever shared.
        unsafe { self.core.as_ref() }
    }

    /// Works with the VM's values, none of which outlives `work`.
    #[inline]
    pub fn enter<T>(&mut self, work: impl FnOnce(&mut Stack<'_>) -> T) -> T {
        assert!(!self.is_busy(), "the mod's VM has panicked");
        // SAFETY: `&mut self` makes this the only stack in use. The error handler stays at its bottom.
        unsafe {
            let result = work(&mut Stack::of(self.state.as_ptr()));
            ffi::lua_settop(self.state.as_ptr(), stack::HANDLER);
            result
        }
    }

    /// The memory that it has taken from the system.
    pub fn bytes(&self) -> usize {
        self.core().heap.borrow().bytes()
    }

    /// Whether a call is in progress, or was cut short by a panic.
    pub fn is_busy(&self) -> bool {
        self.core().cap.get() != usize::MAX
    }

    /// A copy of its memory.
    pub fn image(&mut self) -> Image {
        // SAFETY: `&mut self` means that Luau is not running.
        unsafe { self.core().heap.borrow().image() }
    }

    /// Puts its memory back as it was.
    ///
    /// # Panics
    ///
    /// If the image is another VM's.
    pub fn restore(&mut self, image: &Image) {
        // SAFETY: Luau is not running, and Rust holds no pointer into it but the state's, which never moves.
        unsafe { self.core().heap.borrow_mut().restore(image, self.state.as_ptr().addr()) }
    }
}

impl Drop for Vm {
    fn drop(&mut self) {
        // SAFETY: the core came from a box. The state owns nothing but the heap's blocks, so it needs no closing.
        drop(unsafe { Box::from_raw(self.core.as_ptr()) });
    }
}

/// As long as `__mode`, and in another bucket of any string table.
pub(crate) const RESPELT_MODE: &[u8; 6] = b"__none";

unsafe extern "C" fn allocate(
    core: *mut c_void,
    old: *mut c_void,
    old_size: usize,
    size: usize,
) -> *mut c_void {
    // SAFETY: this is the pointer that the state was made with.
    let core = unsafe { &*core.cast::<Core>() };
    let mut heap = core.heap.borrow_mut();
    let mut new = std::ptr::null_mut();
    if size > 0 {
        core.next_check.set(0);
        if size > old_size && heap.bytes().saturating_add(size) > core.cap.get() {
            core.starved.set(true);
            return new;
        }
        new = heap.take(size).cast();
        if !old.is_null() {
            // SAFETY: two live blocks, each at least this long.
            unsafe { new.copy_from_nonoverlapping(old, old_size.min(size)) };
        }
    }
    if !old.is_null() {
        heap.give_back(old.addr());
    }
    new
}

unsafe extern "C-unwind" fn interrupt(state: *mut lua_State, collector: c_int) {
    // SAFETY: Luau calls this with the running thread, at a point where it may collect garbage or raise an error.
    unsafe {
        let stack = Stack::of(state);
        let (core, step) = (stack.core(), stack.core().steps.get() + 1);
        core.steps.set(step);
        if step >= core.next_check.get() && collector < 0 && Sandbox::check(&stack).is_err() {
            ffi::lua_pushliteral(state, c"the mod has been stopped");
            ffi::lua_error(state);
        }
    }
}
