//! Each of the engine's hooks, as a call into Lua.

use std::any::Any;
use std::marker::PhantomData;
use std::time::{Duration, Instant};

#[allow(clippy::wildcard_imports, reason = "the table of hooks may name any of the engine's types")]
use minoforge_engine::*;
use minoforge_rules::{Color, Edition, Fault, FaultKind, Kick, Number, Origin, PieceId, Turn, suggest};

use crate::Program;
use crate::api::replies::{self, Reply};
use crate::api::{Function, Spelled, ToLua, Typed, from_toml};
use crate::instance::{Instance, Moment, Tenant};
use crate::likeness::hash_reachable;
use crate::luau::{Stack, Value};
use crate::reads::{Fields, Reads};
use crate::sandbox::{Frozen, Sandbox};
use crate::saved::SavedState;

/// Reading the clock costs a good part of a short call, so after the first few only some are timed.
const TIMED: u64 = 32;

/// A running mod.
pub struct LuaMod {
    name: String,
    program: Program,
    tenant: Tenant,
    hooks: Hooks,
    /// By [`Hook`]: its cost, and the time of the last short call that was timed.
    costs: Vec<(HookCost, Duration)>,
}

struct LuaSnapshot {
    name: String,
    program: Program,
    moment: Moment,
    hooks: Hooks,
    costs: Vec<(HookCost, Duration)>,
}

impl PluginSnapshot for LuaSnapshot {
    fn restore(&self) -> Box<dyn Plugin> {
        let Self { name, program, moment, hooks, costs } = self;
        let (name, program, costs) = (name.clone(), program.clone(), costs.clone());
        Box::new(LuaMod { name, program, tenant: moment.tenant(), hooks: *hooks, costs })
    }

    fn memory(&self) -> Memory {
        let memory = self.moment.memory();
        Memory { own: memory.own + size_of::<Self>() + size_of_val(&*self.costs), ..memory }
    }
}

impl LuaMod {
    pub(crate) fn new(program: &Program, name: &str, seed: u64, params: &toml::Table) -> Result<Self, Fault> {
        let tenant = Tenant::new(&program.code, Random::new(seed, &format!("mod {name}")))
            .map_err(|fault| fault.of_kind(FaultKind::Mod))?;
        let hooks = tenant.with(|instance| {
            instance.vm.enter(|stack| {
                let values = stack.table(0);
                for param in &program.manifest().params {
                    let value = from_toml(params.get(&param.name).unwrap_or(&param.default), stack);
                    values.set(stack.text(&param.name), value);
                }
                if let Value::Table(game) = game(stack) {
                    game.set(stack.text("params"), Value::Table(values));
                }
            });
            // The start always counts, to pass on what the top level printed.
            let has = |&hook: &Hook| hook == Hook::Start || instance.hooks[hook as usize].is_some();
            Hook::ALL.iter().copied().filter(has).collect()
        });
        let unused = |&hook| {
            (
                HookCost { hook, calls: 0, time: Duration::ZERO, longest: Duration::ZERO, most_steps: 0 },
                Duration::ZERO,
            )
        };
        let costs = Hook::ALL.iter().map(unused).collect();
        Ok(Self { name: name.to_owned(), program: program.clone(), tenant, hooks, costs })
    }

    /// Reads `game.state`. Even that can take memory, and so move the next collection: all is put back after it.
    pub(crate) fn look_at_state<T>(&self, look: impl FnOnce(Value<'_>) -> T) -> T {
        self.tenant.with(|instance| {
            let before = Frozen::of(&mut instance.vm);
            let seen = instance.vm.enter(|stack| look(state(stack)));
            before.restore(&mut instance.vm);
            seen
        })
    }

    /// Calls a hook with the game lent to it, and reads what it returns.
    #[inline]
    fn call<R: Reply, const N: usize>(
        &mut self,
        hook: Hook,
        game: &mut Position,
        arguments: impl for<'s> FnOnce(&'s Stack<'_>, &Position, Reads) -> [Value<'s>; N],
        reply: R,
    ) -> Answer<R::Answer> {
        let (name, (cost, usual)) = (&self.name, &mut self.costs[hook as usize]);
        let answer = self.tenant.with(|instance| {
            let function = instance.hooks[hook as usize];
            instance.vm.enter(|stack| {
                let (core, sandbox) = (stack.core(), &stack.core().sandbox);
                let returned = function.map_or(Ok(Value::Nil), |(function, reads)| {
                    let started = (cost.calls < TIMED || cost.calls % TIMED == 0).then(Instant::now);
                    let arguments = arguments(stack, game, reads);
                    let returned =
                        Sandbox::call(stack, stack.anchored(function), &arguments, Some(game), started);
                    let time = sandbox.elapsed().unwrap_or(*usual);
                    if started.is_some() && !sandbox.was_checked() {
                        *usual = time;
                    }
                    (cost.calls, cost.time) = (cost.calls + 1, cost.time + time);
                    (cost.longest, cost.most_steps) =
                        (cost.longest.max(time), cost.most_steps.max(core.steps.get()));
                    returned
                });
                for line in std::mem::take(&mut sandbox.state.borrow_mut().printed) {
                    game.print(format!("{name}: {line}"));
                }
                match returned? {
                    Value::Nil => Ok(None),
                    value => reply.read(value, game).map(Some).map_err(|why| {
                        Fault::new(
                            format!("wrong return value: {why}"),
                            "return nothing to keep the ruleset's answer",
                        )
                        .at(&Sandbox::last_return(stack))
                    }),
                }
            })
        });
        // Looking costs as much as several calls, so it is done ever less often.
        let looks = cost.calls.is_power_of_two() && self.program.code.edition != Edition::First;
        let answer =
            match (looks && answer.is_ok()).then(|| self.tenant.with(Instance::changed_hook)).flatten() {
                Some(changed) => Err(Fault::new(
                    format!("`{}` was changed after the mod had loaded, which has no effect", changed.name()),
                    "define each hook once, at the top level, and let it decide whether to act",
                )
                .at(&Origin::of_line(&self.program.code.files[0].source, 1))),
                None => answer,
            };
        answer.map_err(|fault| {
            Fault { message: format!("{name}, in {}: {}", hook.name(), fault.message), ..fault }
                .of_kind(FaultKind::Mod)
                .into()
        })
    }
}

#[inline]
fn game<'s>(stack: &'s Stack<'_>) -> Value<'s> {
    stack.core().sandbox.bindings.get().map_or(Value::Nil, |bindings| stack.anchored(bindings.game))
}

fn state<'s>(stack: &'s Stack<'_>) -> Value<'s> {
    if let Value::Table(game) = game(stack) { game.get(stack.text("state")) } else { Value::Nil }
}

/// Fills in what an entry of the table leaves out, and then makes its `binding` or its `description`.
macro_rules! hook {
    ($make:ident $head:tt [$($argument:ident: $type:ty),*] $answer:tt { $(replies $reply:tt)? }) => {
        hook!($make $head [$($argument: $type),*] $answer { sees($($argument: $type = $argument),*) $(replies $reply)? })
    };
    ($make:ident $head:tt $arguments:tt [] { sees $sees:tt }) => {
        hook!(@$make $head $sees replies::Nothing, replies::Nothing, |answer: Answer<()>| answer.map(drop))
    };
    ($make:ident $head:tt $arguments:tt [$answer:ty] { sees $sees:tt }) => {
        hook!(@$make $head $sees replies::Plain<$answer>, replies::Plain::<$answer>(PhantomData), |answer| answer)
    };
    ($make:ident $head:tt $arguments:tt $answer:tt { sees $sees:tt replies($reply:ident $context:tt) }) => {
        hook!(@$make $head $sees replies::$reply, replies::$reply $context, |answer| answer)
    };
    (@binding [$me:ident $game:ident $hook:ident] ($($name:ident: $type:ty = $value:expr),*) $reply_type:ty, $reply:expr, $finish:expr) => {{
        let finish = $finish;
        finish($me.call(
            Hook::$hook,
            $game,
            #[allow(unused_variables, unused_mut, reason = "some hooks have no arguments")]
            |stack, position, reads| {
                let mut reads = reads.into_iter().skip(1);
                [game(stack) $(, match reads.next().unwrap_or(Fields::ALL) {
                    Fields::NONE => Value::Nil,
                    fields => <$type as ToLua>::fields_to_lua(&$value, stack, position, fields),
                })*]
            },
            $reply,
        ))
    }};
    (@description [$method:ident $($doc:literal)+] ($($name:ident: $type:ty = $value:expr),*) $reply_type:ty, $reply:expr, $finish:expr) => {
        Function::new(
            stringify!($method),
            &[$($doc),+],
            vec![$((stringify!($name), <$type>::annotation())),*],
            <$reply_type>::annotation(),
        )
    };
}

macro_rules! bindings {
    ($(
        $(#[doc = $doc:literal])+
        $hook:ident: $method:ident($($argument:ident: $type:ty),*) $(-> $answer:ty)? { $($script:tt)* }
    )*) => {
        $(fn $method(&mut self, position: &mut Position, $($argument: $type),*) -> hook_result!($($answer)?) {
            hook!(binding [self position $hook] [$($argument: $type),*] [$($answer)?] { $($script)* })
        })*
    };
}

macro_rules! descriptions {
    ($(
        $(#[doc = $doc:literal])+
        $hook:ident: $method:ident($($argument:ident: $type:ty),*) $(-> $answer:ty)? { $($script:tt)* }
    )*) => {
        vec![$(hook!(description [$method $($doc)+] [$($argument: $type),*] [$($answer)?] { $($script)* })),*]
    };
}

pub(crate) fn describe_hooks() -> Vec<Function> {
    with_hooks!(descriptions)
}

impl Plugin for LuaMod {
    fn name(&self) -> &str {
        &self.name
    }

    #[inline]
    fn hooks(&self) -> Hooks {
        self.hooks
    }

    fn forwards_to_script(&self) -> bool {
        true
    }

    fn letters(&self) -> &[(char, Color)] {
        &self.program.manifest().letters
    }

    fn glyphs(&self) -> &[(char, char)] {
        &self.program.manifest().glyphs
    }

    fn buttons(&self) -> &[OwnButton] {
        &self.program.manifest().buttons
    }

    fn set_state(&mut self, state: &toml::Table) -> Done {
        // A key may rightly be nil at the start, so only one that the mod never spells is a slip.
        let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
        let words =
            || self.program.files().flat_map(|(_, file)| file.text.split(move |letter| !is_word(letter)));
        if let Some(key) =
            state.keys().find(|key| key.chars().all(is_word) && words().all(|word| word != *key))
        {
            let nearest =
                Some(suggest(key, words())).filter(|nearest| nearest.ends_with('?')).unwrap_or_default();
            let message = format!("state: {} has no `{key}` anywhere in it", self.name);
            return Err(Fault::new(message, nearest).of_kind(FaultKind::Setup).into());
        }
        let set = self
            .tenant
            .with(|instance| instance.vm.enter(|stack| crate::saved::lay_over(stack, game(stack), state)));
        set.map_err(|why| {
            Fault::new(format!("state: {}: {why}", self.name), "").of_kind(FaultKind::Setup).into()
        })
    }

    fn costs(&self) -> Vec<HookCost> {
        self.costs.iter().map(|cost| cost.0).filter(|cost| cost.calls > 0).collect()
    }

    fn as_any(&self) -> Option<&dyn Any> {
        Some(self)
    }

    fn snapshot(&self) -> Option<Box<dyn PluginSnapshot>> {
        let Self { name, program, tenant, hooks, costs } = self;
        let (name, program, costs) = (name.clone(), program.clone(), costs.clone());
        Some(Box::new(LuaSnapshot { name, program, moment: tenant.moment(), hooks: *hooks, costs }))
    }

    fn hash_state(&self, hasher: &mut dyn std::hash::Hasher) -> bool {
        self.tenant.with(|instance| {
            instance.vm.enter(|stack| hash_reachable(stack, stack.anchored(instance.table), hasher))
        })
    }

    fn reseed(&mut self, seed: u64) {
        let random = Random::new(seed, &format!("trial of {}", self.name));
        self.tenant.with(|instance| instance.vm.core().sandbox.state.borrow_mut().random = random);
    }

    fn save(&self) -> Option<Box<dyn Any>> {
        Some(self.tenant.with(|instance| {
            let random = instance.vm.core().sandbox.state.borrow().random.clone();
            let state =
                instance.vm.enter(|stack| stack.scope(|stack| SavedState::root(state(stack))).gather(stack));
            Box::new((state, random))
        }))
    }

    fn resume(&mut self, saved: &dyn Any) -> Done {
        let Some((state, random)) = saved.downcast_ref::<(SavedState, Random)>() else { return Ok(()) };
        self.tenant.with(|instance| {
            instance.vm.core().sandbox.state.borrow_mut().random = random.clone();
            instance.vm.enter(|stack| {
                state.restore(stack, |stack, state| {
                    if let Value::Table(game) = game(stack) {
                        game.set(stack.text("state"), state);
                    }
                });
            });
        });
        Ok(())
    }

    with_hooks!(bindings);
}
