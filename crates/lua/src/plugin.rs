//! Each hook of the engine's, as a call into Lua.

use std::any::Any;
use std::sync::Arc;

use minoforge_engine::{
    Answer, Buttons, Clear, Delay, Done, DropScore, Falling, Hook, Hooks, KickTrial, Loss, Outcome,
    PlacedCell, Placement, Plugin, Position, Random, Rows, Spin, TurnAttempt, Wait,
};
use minoforge_rules::settings::Collapse;
use minoforge_rules::{Color, Fault, Kick, Number, PieceId, Ruleset, Turn};
use mlua::{Function, IntoLuaMulti, Lua, Table, Value, Variadic};

use crate::Script;
use crate::saved::SavedState;
use crate::values::{self, Checked, flag, piece_values, whole};
use crate::vm::Vm;

/// A running mod.
pub struct LuaMod {
    name: String,
    script: Script,
    vm: Vm,
    game: Table,
    /// By [`Hook`].
    functions: Vec<Option<Function>>,
    hooks: Hooks,
    /// The rules whose piece names the VM has, since passing a string costs more than the rest of a call.
    named: Option<Arc<Ruleset>>,
}

impl LuaMod {
    pub(crate) fn new(script: &Script, name: &str, seed: u64, params: &toml::Table) -> Result<Self, Fault> {
        let vm = Vm::new(&script.code, name, seed)?;
        let broken = |error: mlua::Error| Fault::new(format!("{name}: {error}"), "").at(&vm.last_return());
        let game: Table = vm.runtime.get("game").map_err(broken)?;
        let values = script.manifest().params.iter().map(|param| {
            let value = match params.get(&param.name).unwrap_or(&param.default) {
                toml::Value::Boolean(flag) => Value::Boolean(*flag),
                toml::Value::Integer(number) => Value::Number(*number as f64),
                toml::Value::Float(number) => Value::Number(*number),
                other => vm.lua.pack(other.as_str()).unwrap_or_default(),
            };
            (param.name.as_str(), value)
        });
        vm.lua.create_table_from(values).and_then(|values| game.raw_set("params", values)).map_err(broken)?;
        let adapt = vm.runtime.get("adapt").map_err(broken)?;
        let adapted = |hook: &Hook| match vm.table.raw_get(hook.name()) {
            Ok(Value::Function(function)) => {
                Ok(vm.call(&adapt, (hook.name(), function))?.as_function().cloned())
            }
            _ => Ok(None),
        };
        let functions = Hook::ALL.iter().map(adapted).collect::<Result<Vec<_>, Fault>>()?;
        // The start always counts, to pass on what the top level printed.
        let hooks = Hook::ALL
            .iter()
            .copied()
            .filter(|&hook| hook == Hook::Start || functions[hook as usize].is_some())
            .collect();
        Ok(Self { name: name.to_owned(), script: script.clone(), vm, game, functions, hooks, named: None })
    }

    /// Calls a hook with the game lent to it, and reads what it returns.
    #[inline]
    fn ask<A: IntoLuaMulti, T>(
        &mut self,
        hook: Hook,
        game: &mut Position,
        arguments: impl FnOnce(&Lua) -> mlua::Result<A>,
        read: impl FnOnce(&Value, &Position) -> Checked<T>,
    ) -> Answer<T> {
        if self.named.as_ref().is_none_or(|named| !Arc::ptr_eq(named, game.rules())) {
            let rename = self.vm.runtime.get("rename").map_err(|error| Fault::new(error.to_string(), ""))?;
            self.vm.call(
                &rename,
                game.rules().pieces().iter().map(|piece| piece.name.as_str()).collect::<Vec<_>>(),
            )?;
            self.named = Some(game.rules().clone());
        }
        let (vm, shared) = (&self.vm, &self.vm.shared);
        let swap = |game: &mut Position| {
            let mut lent = shared.position.borrow_mut();
            std::mem::swap(lent.get_or_insert_with(|| Position::empty(game.rules().clone(), 0)), game);
        };
        let mistake = |why: String| Fault::new(why, "").at(&vm.last_return());
        let returned = self.functions[hook as usize].as_ref().map_or(Ok(Value::Nil), |function| {
            let arguments = arguments(&vm.lua).map_err(|error| mistake(error.to_string()))?;
            swap(game);
            let returned = vm.call(function, arguments);
            swap(game);
            returned
        });
        shared.printed.borrow_mut().drain(..).for_each(|line| game.print(format!("{}: {line}", self.name)));
        let answer = returned.and_then(|value| {
            values::optional(&value, |value| read(value, game)).map_err(|why| Fault {
                fix: "return nothing to keep the ruleset's answer".to_owned(),
                ..mistake(format!("wrong return value: {why}"))
            })
        });
        answer.map_err(|fault| {
            Fault { message: format!("{}, in {}: {}", self.name, hook.name(), fault.message), ..fault }.into()
        })
    }

    #[inline]
    fn tell<A: IntoLuaMulti>(
        &mut self,
        hook: Hook,
        game: &mut Position,
        arguments: impl FnOnce(&Lua) -> mlua::Result<A>,
    ) -> Done {
        let refuse = |value: &Value, _: &Position| {
            values::expected::<()>("nothing, since this hook only watches", value)
        };
        self.ask(hook, game, arguments, refuse).map(drop)
    }
}

fn spin_value(lua: &Lua, spin: Spin) -> mlua::Result<Value> {
    if spin == Spin::None { Ok(Value::Boolean(false)) } else { lua.pack(spin.name()) }
}

#[inline]
fn clear_values(lua: &Lua, clear: &Clear, rules: &Ruleset) -> mlua::Result<impl IntoLuaMulti + use<>> {
    let Clear { lines, combo, back_to_back, perfect, chain, .. } = *clear;
    let (id, state, x, y, width, height) = piece_values(clear.piece, rules);
    let (spin, rows) = (spin_value(lua, clear.spin)?, Variadic::from_iter(clear.rows.iter()));
    Ok((
        clear.points as f64,
        lines,
        spin,
        combo,
        back_to_back,
        perfect,
        chain,
        id,
        state,
        x,
        y,
        width,
        height,
        rows,
    ))
}

fn falling_name(how: Falling) -> &'static str {
    if let Falling::By(collapse) = how { collapse.name() } else { "manual" }
}

impl Plugin for LuaMod {
    fn name(&self) -> &str {
        &self.name
    }

    #[inline]
    fn hooks(&self) -> Hooks {
        self.hooks
    }

    fn letters(&self) -> &[(char, Color)] {
        &self.script.manifest().letters
    }

    fn save(&self) -> Option<Box<dyn Any>> {
        Some(Box::new((
            SavedState::of(&self.game.raw_get("state").ok()?),
            self.vm.shared.random.borrow().clone(),
        )))
    }

    fn resume(&mut self, saved: &dyn Any) -> Done {
        let Some((state, random)) = saved.downcast_ref::<(SavedState, Random)>() else { return Ok(()) };
        self.vm.shared.random.replace(random.clone());
        let restored = state.restore(&self.vm.lua).and_then(|state| self.game.raw_set("state", state));
        restored.map_err(|error| {
            Fault::new(format!("{}: cannot carry game.state over: {error}", self.name), "restart the game")
                .into()
        })
    }

    fn on_deal(&mut self, game: &mut Position, piece: PieceId) -> Answer<PieceId> {
        let rules = game.rules().clone();
        self.ask(
            Hook::Deal,
            game,
            |_| Ok(rules.piece(piece).name.as_str()),
            |value, _| values::piece_id(value, &rules),
        )
    }

    fn on_spawn(&mut self, game: &mut Position, piece: Placement) -> Answer<Placement> {
        let rules = game.rules().clone();
        self.ask(
            Hook::Spawn,
            game,
            |_| Ok((Value::Nil, Value::Nil, piece_values(piece, &rules))),
            |value, game| {
                let at = values::placement(value, Some(piece), &rules)?;
                game.check_entry(at).map(|()| at).map_err(|fault| format!("{}; {}", fault.message, fault.fix))
            },
        )
    }

    fn on_try_move(&mut self, game: &mut Position, to: Placement, allowed: bool) -> Answer<bool> {
        let rules = game.rules().clone();
        self.ask(
            Hook::TryMove,
            game,
            |_| Ok((allowed, Value::Nil, piece_values(to, &rules))),
            |value, _| flag(value),
        )
    }

    fn on_try_turn(
        &mut self,
        game: &mut Position,
        attempt: TurnAttempt,
        kicks: &[Kick],
    ) -> Answer<Vec<Kick>> {
        let rules = game.rules().clone();
        let arguments = |lua: &Lua| {
            Ok((
                attempt.turn.name(),
                values::points_table(lua, kicks.iter().map(|kick| kick.by))?,
                piece_values(attempt.plain, &rules),
            ))
        };
        // A kick that the ruleset has keeps its condition.
        let kick = |value: &Value| {
            let (x, y, _) = values::point(value)?;
            let by = (x.clamp(-1000, 1000), y.clamp(-1000, 1000));
            Ok(kicks.iter().copied().find(|kick| kick.by == by).unwrap_or(Kick { by, ..Kick::default() }))
        };
        self.ask(Hook::TryTurn, game, arguments, |value, _| match value {
            Value::Boolean(allowed) => Ok(if *allowed { kicks.to_vec() } else { Vec::new() }),
            _ => values::list(value, kick)
                .map_err(|why| format!("{why} (return false, or kicks such as {{ {{ x = 1, y = 0 }} }})")),
        })
    }

    fn on_buttons(&mut self, game: &mut Position, held: Buttons) -> Answer<Buttons> {
        self.ask(
            Hook::Buttons,
            game,
            |lua| values::buttons_table(lua, held),
            |value, _| values::buttons(value),
        )
    }

    fn on_skip(&mut self, game: &mut Position, skip: bool) -> Answer<bool> {
        self.ask(Hook::Skip, game, |_| Ok(skip), |value, _| flag(value))
    }

    fn on_wait(&mut self, game: &mut Position, wait: Wait, goes_on: bool) -> Answer<bool> {
        self.ask(Hook::Wait, game, |_| Ok((wait.name(), goes_on)), |value, _| flag(value))
    }

    fn on_spin(&mut self, game: &mut Position, piece: Placement, spin: Spin) -> Answer<Spin> {
        let rules = game.rules().clone();
        self.ask(
            Hook::Spin,
            game,
            |lua| Ok((spin_value(lua, spin)?, Value::Nil, piece_values(piece, &rules))),
            |value, _| match value {
                Value::Boolean(false) => Ok(Spin::None),
                _ => values::one_of(value, &Spin::ALL, Spin::name),
            },
        )
    }

    fn on_place(
        &mut self,
        game: &mut Position,
        piece: Placement,
        cells: &[PlacedCell],
    ) -> Answer<Vec<PlacedCell>> {
        let rules = game.rules().clone();
        let arguments = |lua: &Lua| {
            let table = |&(x, y, letter): &PlacedCell| {
                values::point_table(lua, (x, y)).and_then(|cell| cell.set("letter", letter).map(|()| cell))
            };
            Ok((
                cells.iter().map(table).collect::<Result<Vec<_>, _>>()?,
                Value::Nil,
                piece_values(piece, &rules),
            ))
        };
        let cell = |value: &Value| {
            let (x, y, letter) = values::point(value)?;
            Ok((x, y, values::cell(&letter)?.unwrap_or(rules.piece(piece.piece).letter)))
        };
        self.ask(Hook::Place, game, arguments, |value, _| values::list(value, cell))
    }

    fn on_rows(&mut self, game: &mut Position, rows: Rows) -> Answer<Rows> {
        self.ask(Hook::Rows, game, |lua| lua.create_sequence_from(rows.iter()), values::rows)
    }

    fn on_collapse(&mut self, game: &mut Position, rows: Rows, how: Falling) -> Answer<Falling> {
        let ways: Vec<_> = Collapse::ALL.iter().copied().map(Falling::By).chain([Falling::Manual]).collect();
        let arguments = |lua: &Lua| Ok((lua.create_sequence_from(rows.iter())?, falling_name(how)));
        self.ask(Hook::Collapse, game, arguments, |value, _| values::one_of(value, &ways, falling_name))
    }

    fn on_score(&mut self, game: &mut Position, clear: &Clear) -> Answer<i64> {
        let rules = game.rules().clone();
        self.ask(Hook::Score, game, |lua| clear_values(lua, clear, &rules), |value, _| values::points(value))
    }

    fn on_drop_score(&mut self, game: &mut Position, drop: DropScore, points: i64) -> Answer<i64> {
        self.ask(
            Hook::DropScore,
            game,
            |_| Ok((points as f64, drop.kind.name(), drop.rows)),
            |value, _| values::points(value),
        )
    }

    fn on_level(&mut self, game: &mut Position, level: i32) -> Answer<i32> {
        self.ask(Hook::Level, game, |_| Ok(level), |value, _| whole(value))
    }

    fn on_gravity(&mut self, game: &mut Position, frames: Number) -> Answer<Number> {
        self.ask(
            Hook::Gravity,
            game,
            |_| Ok(frames.to_f64()),
            |value, _| match values::number(value).map(Number::from_f64) {
                Ok(Some(frames)) if frames >= Number::ZERO => Ok(frames),
                _ => values::expected("the frames that a row takes, 0 or more", value),
            },
        )
    }

    fn on_delay(&mut self, game: &mut Position, delay: Delay, frames: i32) -> Answer<i32> {
        self.ask(
            Hook::Delay,
            game,
            |_| Ok((delay.name(), frames)),
            |value, _| match values::number(value) {
                Ok(frames) if frames >= 0.0 => Ok(frames.ceil() as i32),
                _ => values::expected("a number of frames, 0 or more", value),
            },
        )
    }

    fn on_lose(&mut self, game: &mut Position, reason: Loss, lost: bool) -> Answer<bool> {
        self.ask(Hook::Lose, game, |_| Ok((reason.name(), lost)), |value, _| flag(value))
    }

    fn on_win(&mut self, game: &mut Position, won: bool) -> Answer<bool> {
        self.ask(Hook::Win, game, |_| Ok(won), |value, _| flag(value))
    }

    fn on_start(&mut self, game: &mut Position) -> Done {
        self.tell(Hook::Start, game, |_| Ok(()))
    }

    fn on_frame(&mut self, game: &mut Position) -> Done {
        self.tell(Hook::Frame, game, |_| Ok(()))
    }

    fn on_move(&mut self, game: &mut Position, piece: Placement, dx: i32, dy: i32) -> Done {
        let rules = game.rules().clone();
        self.tell(Hook::Move, game, |_| Ok((dx, dy, piece_values(piece, &rules))))
    }

    fn on_turn(&mut self, game: &mut Position, turn: Turn, kick: KickTrial) -> Done {
        let rules = game.rules().clone();
        self.tell(Hook::Turn, game, |_| Ok((turn.name(), kick.index + 1, piece_values(kick.to, &rules))))
    }

    fn on_hold(&mut self, game: &mut Position, piece: PieceId) -> Done {
        let rules = game.rules().clone();
        self.tell(Hook::Hold, game, |_| Ok(rules.piece(piece).name.as_str()))
    }

    fn on_lock(&mut self, game: &mut Position, clear: &Clear) -> Done {
        let rules = game.rules().clone();
        self.tell(Hook::Lock, game, |lua| clear_values(lua, clear, &rules))
    }

    fn on_clear(&mut self, game: &mut Position, clear: &Clear) -> Done {
        let rules = game.rules().clone();
        self.tell(Hook::Clear, game, |lua| clear_values(lua, clear, &rules))
    }

    fn on_level_change(&mut self, game: &mut Position, level: i32, previous: i32) -> Done {
        self.tell(Hook::LevelChange, game, |_| Ok((level, previous)))
    }

    fn on_end(&mut self, game: &mut Position, outcome: Outcome) -> Done {
        let reason = if let Outcome::Lost(reason) = outcome { Some(reason.name()) } else { None };
        let status = game.status();
        self.tell(Hook::End, game, |_| Ok((status, reason)))
    }
}
