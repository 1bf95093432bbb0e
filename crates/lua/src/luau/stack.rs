//! Reading and making Lua values.
//!
//! While a [`Stack`] is borrowed it only grows, so a [`Slot`] keeps its value, and the collector leaves that alone.
//! Luau's push functions make room for themselves.

use std::ffi::{CStr, CString, c_int};
use std::marker::PhantomData;
use std::ptr::{NonNull, null_mut};

use minoforge_engine::Position;
use mlua::ffi::{self, lua_State};

use super::Core;

/// Where the main thread keeps the function that hears of each error.
pub(super) const HANDLER: c_int = 1;

/// The running thread's stack.
pub(crate) struct Stack<'vm> {
    state: *mut lua_State,
    core: &'vm Core,
}

/// A place on the stack.
#[derive(Clone, Copy)]
pub(crate) struct Slot<'s> {
    state: *mut lua_State,
    index: c_int,
    stack: PhantomData<&'s ()>,
}

#[derive(Clone, Copy)]
pub(crate) enum Value<'s> {
    Nil,
    Boolean(bool),
    Number(f64),
    Text(Slot<'s>),
    Table(Slot<'s>),
    Function(Slot<'s>),
    Other(Slot<'s>),
}

/// A value kept in the VM's registry.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Anchor(c_int);

/// A Rust function that Lua can call. It has no state of its own.
pub(crate) trait Native {
    /// An error is raised in Lua as that text.
    fn call<'s>(stack: &'s Stack<'_>) -> Result<Value<'s>, String>;
}

pub(super) unsafe extern "C-unwind" fn trampoline<N: Native>(state: *mut lua_State) -> c_int {
    // SAFETY: Luau calls this with the running thread, inside a protected call.
    let stack = unsafe { Stack::of(state) };
    match N::call(&stack) {
        Ok(value) => stack.push(value),
        // SAFETY: as above.
        Err(message) => unsafe { stack.raise(message) },
    }
    1
}

/// Runs a function of Luau's own, its first upvalue, in this very frame, so that it sees the same arguments and
/// reports errors at the same level. Its second upvalue is its number among the guarded functions.
unsafe extern "C-unwind" fn guarded(state: *mut lua_State) -> c_int {
    use crate::sandbox::library;
    // SAFETY: Luau calls this inside a protected call, and `Stack::guarded` gave it both upvalues. No slot is
    // held while the original runs, since that may rearrange the stack.
    unsafe {
        let mut stack = Stack::of(state);
        let number = ffi::lua_tonumber(state, ffi::lua_upvalueindex(2)) as usize;
        let pattern_price =
            library::before(&mut stack, number).unwrap_or_else(|message| stack.raise(message));
        let results =
            ffi::lua_tocfunction(state, ffi::lua_upvalueindex(1)).map_or(0, |original| original(state));
        let last = ffi::lua_gettop(state);
        let texts =
            (last - results + 1..=last).filter(|&index| ffi::lua_type(state, index) == ffi::LUA_TSTRING);
        let bytes = texts.map(|index| ffi::lua_objlen(state, index)).sum();
        library::after(&stack, pattern_price, results as usize, bytes)
            .unwrap_or_else(|message| stack.raise(message));
        results
    }
}

// SAFETY, for each block below: `state` is a live thread of a VM that nothing else is using; every index is of a
// slot that is still on its stack; and each function leaves what was on the stack as it was.
impl<'vm> Stack<'vm> {
    /// # Safety
    ///
    /// `state` must be the running thread of a [`super::Vm`], for as long as this is used.
    #[inline]
    pub(super) unsafe fn of(state: *mut lua_State) -> Self {
        Self { state, core: unsafe { &*(*ffi::lua_callbacks(state)).userdata.cast() } }
    }

    /// # Safety
    ///
    /// A protected call must be in progress.
    unsafe fn raise(&self, message: String) -> ! {
        self.text(&message);
        drop(message);
        unsafe { ffi::lua_error(self.state) }
    }

    #[inline]
    pub fn core(&self) -> &'vm Core {
        self.core
    }

    /// Works with the game that the call in progress was lent; `None` if there is none.
    #[inline]
    pub fn with_game<T>(&self, work: impl FnOnce(&mut Position) -> T) -> Option<T> {
        let mut lent = self.core.game.try_borrow_mut().ok()?;
        // SAFETY: `Self::call` holds the game's `&mut` for as long as it is lent, and the cell admits one user.
        Some(work(unsafe { lent.as_mut()?.as_mut() }))
    }

    /// A native's argument, from 1; nil past the last. Read them before making any value.
    #[inline]
    pub fn argument(&self, number: usize) -> Value<'_> {
        Slot { state: self.state, index: number as c_int, stack: PhantomData }.value()
    }

    /// An argument's [`Slot::identity`]; 0 for a number, a boolean or nil.
    #[inline]
    pub fn argument_identity(&self, number: usize) -> usize {
        unsafe { ffi::lua_topointer(self.state, number as c_int) }.addr()
    }

    /// How many arguments a native has, until it makes a value.
    #[inline]
    pub fn arguments(&self) -> usize {
        unsafe { ffi::lua_gettop(self.state) as usize }
    }

    /// An argument as Luau's library would take it for a number, which a string may spell.
    #[inline]
    pub fn argument_as_number(&self, number: usize) -> Option<f64> {
        let mut is_number = 0;
        let value = unsafe { ffi::lua_tonumberx(self.state, number as c_int, &raw mut is_number) };
        (is_number != 0).then_some(value)
    }

    /// Replaces an argument that is there.
    pub fn replace_argument(&mut self, number: usize, with: impl for<'s> FnOnce(&'s Self) -> Value<'s>) {
        let count = self.arguments();
        assert!((1..=count).contains(&number));
        self.push(with(self));
        unsafe {
            ffi::lua_replace(self.state, number as c_int);
            ffi::lua_settop(self.state, count as c_int);
        }
    }

    #[inline]
    fn push(&self, value: Value<'_>) {
        push(self.state, value);
    }

    #[inline]
    fn top(&self) -> Slot<'_> {
        top(self.state)
    }

    #[inline]
    pub fn text(&self, text: impl AsRef<[u8]>) -> Value<'_> {
        let bytes = text.as_ref();
        unsafe { ffi::lua_pushlstring_(self.state, bytes.as_ptr().cast(), bytes.len()) };
        Value::Text(self.top())
    }

    /// A new table, with room for a list of this length.
    #[inline]
    pub fn table(&self, length: usize) -> Slot<'_> {
        unsafe { ffi::lua_createtable(self.state, length as c_int, 0) };
        self.top()
    }

    pub fn globals(&self) -> Slot<'_> {
        unsafe { ffi::lua_pushvalue(self.state, ffi::LUA_GLOBALSINDEX) };
        self.top()
    }

    pub fn native<N: Native>(&self) -> Value<'_> {
        unsafe { ffi::lua_pushcfunction(self.state, trampoline::<N>) };
        Value::Function(self.top())
    }

    /// `original`, one of Luau's library functions that has no upvalues and never yields, behind the sandbox's checks.
    pub fn guarded(&self, original: Value<'_>, name: &CStr, number: usize) -> Value<'_> {
        self.push(original);
        self.push(Value::Number(number as f64));
        unsafe { ffi::lua_pushcclosurek(self.state, guarded, name.as_ptr(), 2, None) };
        Value::Function(self.top())
    }

    /// The function that this crate's own compiler made this bytecode for.
    pub fn load(&self, name: &str, bytecode: &crate::compiler::Bytecode) -> Result<Value<'_>, String> {
        let name = CString::new(format!("={name}")).map_err(|error| error.to_string())?;
        let bytes = bytecode.bytes();
        match unsafe { ffi::luau_load(self.state, name.as_ptr(), bytes.as_ptr().cast(), bytes.len(), 0) } {
            ffi::LUA_OK => Ok(Value::Function(self.top())),
            _ => Err(String::from_utf8_lossy(self.top().bytes()).into_owned()),
        }
    }

    /// Does work that makes many values, and then forgets them.
    pub fn scope<T>(&mut self, work: impl FnOnce(&Self) -> T) -> T {
        let before = self.top().index;
        let result = work(self);
        unsafe { ffi::lua_settop(self.state, before) };
        result
    }

    #[inline]
    pub fn anchored(&self, anchor: Anchor) -> Value<'_> {
        unsafe { ffi::lua_rawgeti_(self.state, ffi::LUA_REGISTRYINDEX, anchor.0) };
        self.top().value()
    }

    /// Lets an anchored value go. The anchor, and its copies, must not be used again.
    pub fn release(&self, anchor: Anchor) {
        unsafe { ffi::lua_unref(self.state, anchor.0) };
    }

    /// Calls a function of the sandbox's own that only builds a table. It takes no steps, so it cannot be stopped.
    #[inline]
    pub fn construct(&self, constructor: Anchor, values: &[Value<'_>]) -> Value<'_> {
        /// Luau may run out of memory, and unwind through here.
        struct Uninterrupted(*mut ffi::lua_Callbacks);
        impl Drop for Uninterrupted {
            fn drop(&mut self) {
                unsafe { (*self.0).interrupt = Some(super::interrupt) };
            }
        }
        unsafe {
            ffi::lua_rawgeti_(self.state, ffi::LUA_REGISTRYINDEX, constructor.0);
            for &value in values {
                self.push(value);
            }
            let quiet = Uninterrupted(ffi::lua_callbacks(self.state));
            (*quiet.0).interrupt = None;
            ffi::lua_call(self.state, values.len() as c_int, 1);
        }
        Value::Table(self.top())
    }

    /// Calls a function from outside Lua, with at most `cap` bytes of memory in all. Gives its first result, or
    /// its error.
    #[inline]
    pub fn call(
        &self,
        function: Value<'_>,
        arguments: &[Value<'_>],
        game: Option<&mut Position>,
        cap: usize,
    ) -> Result<Value<'_>, Value<'_>> {
        assert_eq!(self.core.cap.get(), usize::MAX, "a call is in progress");
        self.push(function);
        for &value in arguments {
            self.push(value);
        }
        self.core.game.replace(game.map(NonNull::from));
        self.core.cap.set(cap.min(usize::MAX - 1));
        let status = unsafe { ffi::lua_pcall(self.state, arguments.len() as c_int, 1, HANDLER) };
        self.core.cap.set(usize::MAX);
        self.core.game.replace(None);
        if status == ffi::LUA_OK { Ok(self.top().value()) } else { Err(self.top().value()) }
    }

    /// The bytes of every object, garbage included.
    pub fn memory(&self) -> usize {
        unsafe { ffi::lua_totalbytes(self.state, -1) }
    }

    pub fn collect_garbage(&self) {
        // Shrinking a stack or the string table takes a new block before it frees the old, and must not fail.
        let cap = self.core.cap.replace(usize::MAX);
        unsafe {
            ffi::lua_gc(self.state, ffi::LUA_GCCOLLECT, 0);
            ffi::lua_gc(self.state, ffi::LUA_GCSTOP, 0);
        }
        self.core.cap.set(cap);
    }

    /// The chunk and line of each function that is running, the innermost first.
    pub fn running(&self) -> impl Iterator<Item = (String, usize)> {
        (0..).map_while(|level| info(self.state, level)).map(|(chunk, _, line)| (chunk, line))
    }
}

#[inline]
fn push(state: *mut lua_State, value: Value<'_>) {
    unsafe {
        match value {
            Value::Nil => ffi::lua_pushnil(state),
            Value::Boolean(flag) => ffi::lua_pushboolean(state, flag.into()),
            Value::Number(number) => ffi::lua_pushnumber(state, number),
            Value::Text(slot) | Value::Table(slot) | Value::Function(slot) | Value::Other(slot) => {
                assert_eq!(slot.state, state, "the value is another thread's");
                ffi::lua_pushvalue(state, slot.index);
            }
        }
    }
}

#[inline]
fn top<'s>(state: *mut lua_State) -> Slot<'s> {
    Slot { state, index: unsafe { ffi::lua_gettop(state) }, stack: PhantomData }
}

/// A function's chunk, first line and current line: by its level, or by its place from the top if that is negative.
fn info(state: *mut lua_State, level: c_int) -> Option<(String, usize, usize)> {
    unsafe {
        let mut info: ffi::lua_Debug = std::mem::zeroed();
        (ffi::lua_getinfo(state, level, c"sl".as_ptr(), &raw mut info) != 0).then(|| {
            let chunk = CStr::from_ptr(info.source).to_string_lossy();
            let [first, current] = [info.linedefined, info.currentline].map(|line| line.max(0) as usize);
            (chunk.strip_prefix('=').unwrap_or(&chunk).to_owned(), first, current)
        })
    }
}

impl<'s> Slot<'s> {
    #[inline]
    fn kind(self) -> c_int {
        unsafe { ffi::lua_type(self.state, self.index) }
    }

    #[inline]
    fn value(self) -> Value<'s> {
        match self.kind() {
            ffi::LUA_TNUMBER => {
                Value::Number(unsafe { ffi::lua_tonumberx(self.state, self.index, null_mut()) })
            }
            ffi::LUA_TNIL | ffi::LUA_TNONE => Value::Nil,
            ffi::LUA_TBOOLEAN => Value::Boolean(unsafe { ffi::lua_toboolean(self.state, self.index) } != 0),
            ffi::LUA_TSTRING => Value::Text(self),
            ffi::LUA_TTABLE => Value::Table(self),
            ffi::LUA_TFUNCTION => Value::Function(self),
            _ => Value::Other(self),
        }
    }

    #[inline]
    fn as_table(self) -> c_int {
        assert_eq!(self.kind(), ffi::LUA_TTABLE);
        self.index
    }

    pub fn type_name(self) -> &'static str {
        unsafe { CStr::from_ptr(ffi::lua_typename(self.state, self.kind())) }.to_str().unwrap_or("value")
    }

    /// The same for two slots that hold one string, table or function.
    #[inline]
    pub fn identity(self) -> usize {
        unsafe { ffi::lua_topointer(self.state, self.index) }.addr()
    }

    /// A string's bytes; none for any other value.
    #[inline]
    pub fn bytes(self) -> &'s [u8] {
        let mut length = 0;
        if self.kind() != ffi::LUA_TSTRING {
            return &[];
        }
        unsafe {
            std::slice::from_raw_parts(
                ffi::lua_tolstring(self.state, self.index, &raw mut length).cast(),
                length,
            )
        }
    }

    /// What `#` gives, without metamethods.
    #[inline]
    pub fn length(self) -> usize {
        unsafe { ffi::lua_objlen(self.state, self.index) }
    }

    /// A table's entry, without metamethods.
    #[inline]
    pub fn get(self, key: Value<'_>) -> Value<'s> {
        push(self.state, key);
        unsafe { ffi::lua_rawget(self.state, self.as_table()) };
        top(self.state).value()
    }

    /// Whether `table.freeze` has been called on a table.
    pub fn is_frozen(self) -> bool {
        unsafe { ffi::lua_getreadonly(self.state, self.as_table()) != 0 }
    }

    /// Sets an entry of a table that is not frozen, under a key that is neither nil nor NaN.
    #[inline]
    pub fn set(self, key: Value<'_>, value: Value<'_>) {
        push(self.state, key);
        push(self.state, value);
        unsafe { ffi::lua_rawset(self.state, self.as_table()) };
    }

    /// A table's entries, in no fixed order. Each takes two places on the stack, of which there are a million.
    #[inline]
    pub fn entries(self) -> impl Iterator<Item = (Value<'s>, Value<'s>)> {
        let (table, mut next) = (self.as_table(), 0);
        std::iter::from_fn(move || {
            next = unsafe { ffi::lua_rawiter(self.state, table, next) };
            let value = (next >= 0).then(|| top(self.state))?;
            Some((Slot { index: value.index - 1, ..value }.value(), value.value()))
        })
        .fuse()
    }

    /// How many entries a table has, up to `most`. It takes no room on the stack.
    pub fn count(self, most: usize) -> usize {
        let before = top(self.state).index;
        let mut count = 0;
        for _ in self.entries().take(most) {
            count += 1;
            unsafe { ffi::lua_settop(self.state, before) };
        }
        count
    }

    /// Visits a table's entries, however many there are. `visit` may keep nothing, and make no value.
    pub fn visit(self, mut visit: impl for<'v> FnMut(Value<'v>, Value<'v>)) {
        let before = top(self.state).index;
        for (key, value) in self.entries() {
            visit(key, value);
            assert_eq!(top(self.state).index, before + 2);
            unsafe { ffi::lua_settop(self.state, before) };
        }
    }

    /// Keeps the value in the registry, without using the stack.
    pub fn anchor(self) -> Anchor {
        Anchor(unsafe { ffi::lua_ref(self.state, self.index) })
    }

    pub fn metatable(self) -> Option<Self> {
        (unsafe { ffi::lua_getmetatable(self.state, self.index) } != 0).then(|| top(self.state))
    }

    /// The values that a function has captured.
    pub fn upvalues(self) -> impl Iterator<Item = Value<'s>> {
        (1..).map_while(move |number| {
            let name = unsafe { ffi::lua_getupvalue(self.state, self.index, number) };
            (!name.is_null()).then(|| top(self.state).value())
        })
    }

    /// The line where a function begins.
    pub fn first_line(self) -> c_int {
        push(self.state, Value::Function(self));
        unsafe {
            let mut info: ffi::lua_Debug = std::mem::zeroed();
            ffi::lua_getinfo(self.state, -1, c"s".as_ptr(), &raw mut info);
            info.linedefined
        }
    }

    /// A function's chunk, and the line where it begins.
    pub fn definition(self) -> Option<(String, usize)> {
        push(self.state, Value::Function(self));
        info(self.state, -1).map(|(chunk, line, _)| (chunk, line))
    }
}
