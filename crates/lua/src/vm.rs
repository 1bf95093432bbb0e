//! One mod's VM: starting it, calling into it, and saying where it went wrong.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::{Arc, LazyLock};

use minoforge_engine::{Position, Random};
use minoforge_rules::{Fault, Origin};
use mlua::chunk::ChunkMode;
use mlua::{Function, IntoLuaMulti, Lua, LuaOptions, StdLib, Table, Value, VmState};

use crate::budget::{Budget, MEMORY, Overrun};
use crate::guard::LINES_PER_FILE;
use crate::script::{Code, compiler};
use crate::{api, library};

const OWN_CHUNK: &str = "minoforge";

pub(crate) struct Vm {
    pub lua: Lua,
    pub shared: Rc<Shared>,
    /// The table that the mod returned.
    pub table: Table,
    /// What `hooks.lua` returned.
    pub runtime: Table,
    last_return: Table,
}

/// What the VM's Rust functions share with the plugin.
pub(crate) struct Shared {
    pub code: Arc<Code>,
    pub budget: Budget,
    pub random: RefCell<Random>,
    /// The game, swapped in for the length of each call.
    pub position: RefCell<Option<Position>>,
    pub printed: RefCell<Vec<String>>,
    /// Set once a budget runs out, and never cleared: every later step fails, so `pcall` cannot go on.
    fatal: RefCell<Option<Fault>>,
    /// The latest error that reached the top of a call.
    raised: RefCell<Option<Fault>>,
}

impl Vm {
    /// Starts a sandbox and runs the mod's top level in it.
    pub fn new(code: &Arc<Code>, name: &str, seed: u64) -> Result<Self, Fault> {
        let shared = Rc::new(Shared {
            code: code.clone(),
            budget: Budget::default(),
            random: Random::new(seed, &format!("mod {name}")).into(),
            position: None.into(),
            printed: Vec::new().into(),
            fatal: None.into(),
            raised: None.into(),
        });
        let mut vm = Self::boot(&shared).map_err(|error| shared.failure(&error))?;
        let run = vm.runtime.get("run_main").map_err(|error| shared.failure(&error))?;
        match vm.call(&run, ())? {
            Value::Table(table) => vm.table = table,
            _ => {
                let source = &code.files[0].source;
                let fault = Fault::new(
                    "a mod must return its table of hooks",
                    "start it with `local mod = {}` and end it with `return mod`",
                );
                return Err(fault.at(&Origin::of_line(source, source.text.trim_end().lines().count())));
            }
        }
        Ok(vm)
    }

    fn boot(shared: &Rc<Shared>) -> mlua::Result<Self> {
        static BYTECODE: LazyLock<[Vec<u8>; 2]> = LazyLock::new(|| {
            [include_str!("sandbox.lua"), include_str!("hooks.lua")]
                .map(|text| compiler().compile(text).unwrap_or_default())
        });
        let libraries =
            StdLib::TABLE | StdLib::STRING | StdLib::MATH | StdLib::BIT | StdLib::UTF8 | StdLib::COROUTINE;
        let lua = Lua::new_with(libraries, LuaOptions::default())?;
        let sandbox: Table = load(&lua, OWN_CHUNK, &BYTECODE[0])?.call(library::natives(&lua, shared)?)?;
        let runtime = load(&lua, OWN_CHUNK, &BYTECODE[1])?.call((&sandbox, api::natives(&lua, shared)?))?;
        lua.set_memory_limit(MEMORY)?;
        let watcher = shared.clone();
        lua.set_interrupt(move |lua| {
            watcher.enforce(lua, watcher.budget.step(lua.used_memory())).map(|()| VmState::Continue)
        });
        Ok(Self {
            table: lua.create_table()?,
            last_return: sandbox.get("last_return")?,
            runtime,
            shared: shared.clone(),
            lua,
        })
    }

    /// Calls a function of `hooks.lua`, each of which returns what `xpcall` does.
    #[inline]
    pub fn call(&self, function: &Function, arguments: impl IntoLuaMulti) -> Result<Value, Fault> {
        self.shared.budget.renew();
        match function.call::<(bool, Value)>(arguments) {
            Ok((true, value)) if self.shared.fatal.borrow().is_none() => Ok(value),
            Ok((_, value)) => Err(self.shared.failure(&mlua::Error::runtime(error_text(&value)))),
            Err(error) => Err(self.shared.failure(&error)),
        }
    }

    /// The last `return` that the mod ran.
    pub fn last_return(&self) -> Origin {
        let mark: usize = self.last_return.raw_get(1).unwrap_or(1);
        let files = &self.shared.code.files;
        Origin::of_line(&files.get(mark / LINES_PER_FILE).unwrap_or(&files[0]).source, mark % LINES_PER_FILE)
    }

    /// Where a function of the mod's was written.
    pub fn definition(&self, function: &Function) -> Option<Origin> {
        let info = function.info();
        self.shared.origin(&info.source?, info.line_defined?)
    }
}

/// Bytecode is only ever loaded from this crate's own compiler.
pub(crate) fn load(lua: &Lua, name: &str, bytecode: &[u8]) -> mlua::Result<Function> {
    lua.load(bytecode).set_name(format!("={name}")).set_mode(ChunkMode::Binary).into_function()
}

impl Shared {
    /// Turns an overrun into an error that the mod cannot catch.
    #[inline]
    pub fn enforce(&self, lua: &Lua, spent: Result<(), Overrun>) -> mlua::Result<()> {
        if spent.is_ok() && self.fatal.borrow().is_none() {
            return Ok(());
        }
        if let (Err(overrun), None) = (spent, self.fatal.clone().into_inner()) {
            let (message, fix) = overrun.explain();
            self.fatal.replace(Some(Fault { origin: self.running_line(lua), ..Fault::new(message, fix) }));
        }
        Err(mlua::Error::runtime("the mod has been stopped"))
    }

    /// Notes an error and its line, while the stack that raised it still stands.
    pub fn record(&self, lua: &Lua, error: &Value) {
        let text = error_text(error);
        if let Some(overrun) = Overrun::behind(&text) {
            let _ = self.enforce(lua, Err(overrun));
        }
        let placed = || {
            let (place, message) = text.split_once(": ")?;
            let (file, line) = place.rsplit_once(':')?;
            let origin = self.origin(file, line.parse().ok()?);
            (origin.is_some() || file == OWN_CHUNK).then_some((origin, message))
        };
        let (origin, message) = placed().unwrap_or((None, &text));
        let message: String = message.chars().take(500).collect();
        self.raised.replace(Some(Fault {
            origin: origin.or_else(|| self.running_line(lua)),
            ..Fault::new(message, "")
        }));
    }

    fn failure(&self, error: &mlua::Error) -> Fault {
        let unplaced = || {
            let text = root_cause(error);
            let (message, fix) = Overrun::behind(&text).map_or((text, ""), Overrun::explain);
            Fault::new(message, fix)
        };
        let fault = self.fatal.clone().into_inner().or(self.raised.take()).unwrap_or_else(unplaced);
        fault.at(&Origin::of_line(&self.code.files[0].source, 1))
    }

    fn running_line(&self, lua: &Lua) -> Option<Origin> {
        let frames = (0..64).map_while(|level| {
            lua.inspect_stack(level, |frame| self.origin(&frame.source().source?, frame.current_line()?))
        });
        frames.flatten().next()
    }

    fn origin(&self, chunk: &str, line: usize) -> Option<Origin> {
        let file = self.code.files.iter().find(|file| file.name == chunk.trim_start_matches('='))?;
        Some(Origin::of_line(&file.source, line))
    }
}

/// An error value in words, and never as an address.
pub(crate) fn error_text(error: &Value) -> String {
    match error {
        Value::String(text) => text.to_string_lossy(),
        Value::Error(error) => root_cause(error),
        other => format!("raised {} as an error", crate::values::describe(other)),
    }
}

fn root_cause(error: &mlua::Error) -> String {
    match error {
        mlua::Error::CallbackError { cause, .. } => root_cause(cause),
        mlua::Error::RuntimeError(message) | mlua::Error::MemoryError(message) => {
            message.split("\nstack traceback").next().unwrap_or_default().to_owned()
        }
        other => other.to_string(),
    }
}
