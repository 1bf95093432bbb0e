//! What a mod runs inside: its budgets, its library, and saying where it went wrong.

mod budget;
pub(crate) mod library;
mod natives;

use std::cell::{Cell, OnceCell, RefCell};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use minoforge_engine::{Position, Random};
use minoforge_rules::{Fault, Origin};

use self::budget::{Budget, Collector, Overrun, PEAK};
use crate::api::{self, Bindings};
use crate::compiler::Bytecode;
use crate::guard::LINES_PER_FILE;
use crate::luau::{Anchor, Native, Stack, Value, Vm};
use crate::program::Code;

const OWN_CHUNK: &str = "minoforge";
const STOPPED: &str = "the mod has been stopped";
/// The most steps between looks at the clock.
const CHECK_EVERY: usize = 256;

/// The Rust side of one VM.
pub(crate) struct Sandbox {
    pub code: Arc<Code>,
    pub state: RefCell<State>,
    pub bindings: OnceCell<Bindings>,
    /// A table whose first entry marks the last `return` that the mod ran.
    pub last_return: OnceCell<Anchor>,
    collector: Cell<Collector>,
    budget: Budget,
    /// Steps between checks: fewer for a long mod, one of whose steps can run more code.
    check_every: u64,
    /// The latest error that reached the top of a call.
    raised: RefCell<Option<Fault>>,
    /// Whether the mod itself has just raised words that Luau uses for running out of stack.
    feigned_overflow: Cell<bool>,
}

/// What a mod has outside the VM's memory.
#[derive(Clone)]
pub(crate) struct State {
    pub random: Random,
    /// Whether it has used the game's seed.
    pub has_drawn: bool,
    /// What it has printed, and the game has not yet heard.
    pub printed: Vec<String>,
    /// Set once a budget runs out, and never cleared: every later step fails, so `pcall` cannot go on.
    fatal: Option<Fault>,
}

/// A mod at one moment between calls.
pub(crate) struct Frozen {
    image: crate::luau::Image,
    state: State,
    collector: Collector,
}

impl Frozen {
    pub fn of(vm: &mut Vm) -> Self {
        let sandbox = &vm.core().sandbox;
        let (state, collector) = (sandbox.state.borrow().clone(), sandbox.collector.get());
        Self { image: vm.image(), state, collector }
    }

    /// Takes the VM that it came from back to this moment.
    pub fn restore(&self, vm: &mut Vm) {
        vm.restore(&self.image);
        vm.core().starved.set(false);
        vm.core().sandbox.state.replace(self.state.clone());
        vm.core().sandbox.collector.set(self.collector);
    }

    pub fn memory(&self) -> minoforge_engine::Memory {
        self.image.memory()
    }
}

impl Sandbox {
    /// Starts a VM and runs the mod's top level in it. Gives the table that the mod returned too.
    pub fn start(code: &Arc<Code>, random: Random) -> Result<(Vm, Anchor), Fault> {
        let length: usize = code.files.iter().map(|file| file.source.text.len()).sum();
        let (bindings, last_return, collector, budget, raised, feigned_overflow) = Default::default();
        let mut vm = Vm::new(Self {
            code: code.clone(),
            state: State { random, has_drawn: false, printed: Vec::new(), fatal: None }.into(),
            check_every: ((1 << 20) / length.max(1)).clamp(1, CHECK_EVERY) as u64,
            bindings,
            last_return,
            collector,
            budget,
            raised,
            feigned_overflow,
        });
        let run = vm.enter(|stack| Self::furnish(stack)).map_err(|why| Fault::new(why, ""))?;
        let table = vm.enter(|stack| {
            stack.core().sandbox.collector.set(Collector::after_collecting(stack));
            match Self::call(stack, stack.anchored(run), &[], None, None)? {
                Value::Table(table) => Ok(table.anchor()),
                _ => {
                    let source = &code.files[0].source;
                    let fault = Fault::new(
                        "a mod must return its table of hooks",
                        "start it with `local mod = {}` and end it with `return mod`",
                    );
                    Err(fault.at(&Origin::of_line(source, source.text.trim_end().lines().count())))
                }
            }
        })?;
        Ok((vm, table))
    }

    /// Gives the VM its library and `game`. Returns the function that runs the mod's own file.
    fn furnish(stack: &Stack<'_>) -> Result<Anchor, String> {
        static SANDBOX: LazyLock<Result<Bytecode, String>> =
            LazyLock::new(|| Bytecode::of(include_str!("sandbox.lua")));
        let sandbox = &stack.core().sandbox;
        sandbox.collector.set(Collector::after_collecting(stack));
        library::guard(stack);
        let Value::Table(made) = Self::run_own(stack, &SANDBOX, &[Value::Table(natives::table(stack))])?
        else {
            return Err("the sandbox returned no table".to_owned());
        };
        let (Value::Function(run), Value::Table(last_return)) =
            (made.get(stack.text("run")), made.get(stack.text("last_return")))
        else {
            return Err("the sandbox lacks a part".to_owned());
        };
        sandbox.last_return.get_or_init(|| last_return.anchor());
        let bindings = api::bind(stack)?;
        sandbox.bindings.get_or_init(|| bindings);
        Ok(run.anchor())
    }

    /// Runs a chunk of this crate's own.
    pub fn run_own<'s>(
        stack: &'s Stack<'_>,
        chunk: &Result<Bytecode, String>,
        arguments: &[Value<'_>],
    ) -> Result<Value<'s>, String> {
        let function = stack.load(OWN_CHUNK, chunk.as_ref()?)?;
        Self::call(stack, function, arguments, None, None).map_err(|fault| fault.message)
    }

    /// Calls into the mod with fresh budgets. With no `started`, the clock is read only if the call goes on.
    #[inline]
    pub fn call<'s>(
        stack: &'s Stack<'_>,
        function: Value<'_>,
        arguments: &[Value<'_>],
        game: Option<&mut Position>,
        started: Option<Instant>,
    ) -> Result<Value<'s>, Fault> {
        let (core, sandbox) = (stack.core(), &stack.core().sandbox);
        sandbox.budget.renew(started);
        core.steps.set(0);
        // Making the arguments may have brought a collection due.
        let is_due =
            stack.memory() >= sandbox.collector.get().collect_at || sandbox.state.borrow().fatal.is_some();
        core.next_check.set(if is_due { 0 } else { sandbox.check_every });
        match stack.call(function, arguments, game, PEAK) {
            Ok(value) if !core.starved.get() && sandbox.state.borrow().fatal.is_none() => Ok(value),
            Ok(value) | Err(value) => Err(Self::failure(stack, value)),
        }
    }

    /// How long the last call took, if the clock was read in it.
    #[inline]
    pub fn elapsed(&self) -> Option<Duration> {
        self.budget.started.get().map(|started| started.elapsed())
    }

    /// Whether the last call was long enough to be checked, and so to have read the clock by itself.
    #[inline]
    pub fn was_checked(&self) -> bool {
        self.budget.checked.get()
    }

    /// Runs every so many steps, and after memory has been taken.
    #[inline(never)]
    pub fn check(stack: &Stack<'_>) -> Result<(), String> {
        let (core, sandbox) = (stack.core(), &stack.core().sandbox);
        let price = sandbox.budget.pattern_price.get();
        let last = sandbox
            .budget
            .work(price, sandbox.code.edition)
            .and_then(|()| sandbox.budget.judge(stack, &sandbox.collector));
        let steps = if price > 0 { 1 } else { sandbox.check_every };
        core.next_check.set(last.map_or(0, |last| (core.steps.get() + steps).min(last + 1)));
        Self::enforce(stack, last.map(drop))
    }

    /// Counts steps that Rust has taken on the mod's behalf.
    pub fn spend(stack: &Stack<'_>, steps: u64) -> Result<(), String> {
        stack.core().steps.set(stack.core().steps.get().saturating_add(steps));
        Self::check(stack)
    }

    /// Counts a print, message or effect.
    pub fn output(stack: &Stack<'_>) -> Result<(), String> {
        Self::enforce(stack, stack.core().sandbox.budget.output())
    }

    /// Turns an overrun into an error that the mod cannot catch.
    #[inline]
    fn enforce(stack: &Stack<'_>, spent: Result<(), Overrun>) -> Result<(), String> {
        let sandbox = &stack.core().sandbox;
        let mut state = sandbox.state.borrow_mut();
        if let (Err(overrun), None) = (spent, &state.fatal) {
            let (message, fix) = overrun.explain();
            state.fatal = Some(Fault { origin: Self::running_line(stack), ..Fault::new(message, fix) });
        }
        if state.fatal.is_none() {
            return Ok(());
        }
        stack.core().next_check.set(0);
        Err(STOPPED.to_owned())
    }

    /// Lets an error be caught, unless it tells of running out of memory or stack.
    fn vet(stack: &Stack<'_>, error: Value<'_>) -> Result<(), String> {
        let sandbox = &stack.core().sandbox;
        sandbox.budget.pattern_price.set(0);
        let overflows = !sandbox.feigned_overflow.take() && tells_of_overflow(error);
        let overrun =
            stack.core().starved.get().then_some(Overrun::Memory).or(overflows.then_some(Overrun::Stack));
        Self::enforce(stack, overrun.map_or(Ok(()), Err))
    }

    #[cold]
    fn failure(stack: &Stack<'_>, error: Value<'_>) -> Fault {
        let sandbox = &stack.core().sandbox;
        // Whatever this finds is kept as the fatal fault.
        _ = Self::enforce(stack, if stack.core().starved.get() { Err(Overrun::Memory) } else { Ok(()) });
        let fault = sandbox.state.borrow().fatal.clone().or(sandbox.raised.take());
        let fault = fault.unwrap_or_else(|| Fault::new(error_text(error), ""));
        fault.at(&Origin::of_line(&sandbox.code.files[0].source, 1))
    }

    fn running_line(stack: &Stack<'_>) -> Option<Origin> {
        stack.running().take(64).find_map(|(chunk, line)| stack.core().sandbox.origin(&chunk, line))
    }

    /// A line of one of the mod's files.
    pub fn origin(&self, chunk: &str, line: usize) -> Option<Origin> {
        let file = self.code.files.iter().find(|file| file.name == chunk)?;
        Some(Origin::of_line(&file.source, line))
    }

    /// The last `return` that the mod ran.
    pub fn last_return(stack: &Stack<'_>) -> Origin {
        let sandbox = &stack.core().sandbox;
        let mark = match sandbox.last_return.get().map(|&table| stack.anchored(table)) {
            Some(Value::Table(table)) => table.get(Value::Number(1.0)),
            _ => Value::Nil,
        };
        let mark = if let Value::Number(mark) = mark { mark as usize } else { 1 };
        let files = &sandbox.code.files;
        Origin::of_line(&files.get(mark / LINES_PER_FILE).unwrap_or(&files[0]).source, mark % LINES_PER_FILE)
    }
}

/// Notes an error and its line, while the stack that raised it still stands.
pub(crate) struct Record;

impl Native for Record {
    fn call<'s>(stack: &'s Stack<'_>) -> Result<Value<'s>, String> {
        let (sandbox, error) = (&stack.core().sandbox, stack.argument(1));
        if Sandbox::vet(stack, error).is_err() {
            return Ok(error);
        }
        let text = error_text(error);
        let placed = || {
            let (place, message) = text.split_once(": ")?;
            let (file, line) = place.rsplit_once(':')?;
            let origin = sandbox.origin(file, line.parse().ok()?);
            (origin.is_some() || file == OWN_CHUNK).then_some((origin, message))
        };
        let (origin, message) = placed().unwrap_or((None, &text));
        let origin = origin.or_else(|| Sandbox::running_line(stack));
        sandbox
            .raised
            .replace(Some(Fault { origin, ..Fault::new(api::shortened(message.as_bytes(), 500), "") }));
        Ok(error)
    }
}

fn tells_of_overflow(error: Value<'_>) -> bool {
    matches!(error, Value::Text(text) if text.bytes().ends_with(b"stack overflow"))
}

/// An error value in words, and never as an address.
fn error_text(error: Value<'_>) -> String {
    match error {
        Value::Text(text) => api::shortened(text.bytes(), 2000),
        other => format!("raised {} as an error", api::describe(other)),
    }
}
