//! The `game` that every hook is given.

use std::rc::Rc;

use minoforge_engine::{EFFECTS, Loss, Outcome, Position};
use minoforge_rules::{Picture, limits, suggest};
use mlua::{Error, Lua, LuaString, MultiValue, Table, Value};

use crate::library::LINE;
use crate::values::{self, Checked, optional, whole};
use crate::vm::Shared;

/// What `game` has to read.
pub const FIELDS: [&str; 19] = [
    "score",
    "lines",
    "level",
    "hold",
    "queue",
    "grade",
    "state",
    "params",
    "frame",
    "pieces",
    "width",
    "height",
    "rows",
    "start_level",
    "tick_rate",
    "status",
    "piece",
    "piece_names",
    "buttons",
];
/// Those of the [`FIELDS`] that can be assigned to come first.
const WRITABLE: usize = 7;

/// What `game` has to call.
pub const METHODS: [&str; 19] = [
    "cell",
    "set_cell",
    "board",
    "set_board",
    "column_height",
    "push_garbage",
    "states",
    "cells",
    "pivot",
    "fits",
    "landed",
    "win",
    "lose",
    "hud",
    "message",
    "mark",
    "clear_marks",
    "effect",
    "remove_rows",
];

const HUD_ENTRIES: usize = 16;
const LABEL: usize = 60;

pub(crate) fn natives(lua: &Lua, shared: &Rc<Shared>) -> mlua::Result<Table> {
    let methods = lua.create_table()?;
    let game = methods.to_pointer();
    for name in METHODS {
        let shared = shared.clone();
        let method = lua.create_function(move |lua, mut arguments: MultiValue| {
            // `game:cell(...)` and `game.cell(...)` both work.
            arguments.pop_front_if(|first| first.to_pointer() == game);
            with_game(&shared, name, |game| call(&Call { lua, shared: &shared, arguments }, game, name))
        })?;
        methods.set(name, method)?;
    }
    let (reader, writer) = (shared.clone(), shared.clone());
    let get = lua.create_function(move |lua, (_, key): (Value, LuaString)| {
        let key = key.to_str()?;
        with_game(&reader, &key, |game| get(lua, game, &key))
    })?;
    let set =
        lua.create_function(move |_, (table, key, value): (Table, String, Value)| match key.as_str() {
            "state" => table.raw_set("state", value),
            _ => with_game(&writer, &key, |game| set(game, &key, &value)),
        })?;
    lua.create_table_from([
        ("methods", Value::Table(methods)),
        ("get", Value::Function(get)),
        ("set", Value::Function(set)),
    ])
}

/// A mod's mistake, or the VM's own failure.
enum Refusal {
    Mistake(String),
    Lua(Error),
}

impl From<String> for Refusal {
    fn from(why: String) -> Self {
        Self::Mistake(why)
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::Lua(error)
    }
}

fn with_game<T>(
    shared: &Shared,
    name: &str,
    act: impl FnOnce(&mut Position) -> Result<T, Refusal>,
) -> mlua::Result<T> {
    let mut lent = shared.position.try_borrow_mut().map_err(Error::runtime)?;
    act(lent.as_mut().ok_or_else(|| Error::runtime("there is no game yet"))?).map_err(|refusal| match refusal
    {
        Refusal::Mistake(why) => Error::runtime(format!("game.{name}: {why}")),
        Refusal::Lua(error) => error,
    })
}

fn get(lua: &Lua, game: &Position, key: &str) -> Result<Value, Refusal> {
    let rules = game.rules();
    let name = |id| rules.piece(id).name.as_str();
    Ok(match key {
        "score" => Value::Number(game.score() as f64),
        "lines" => Value::Number(game.lines() as f64),
        "frame" => Value::Number(game.frame() as f64),
        "pieces" => Value::Number(game.pieces() as f64),
        "level" => Value::Number(game.level().into()),
        "start_level" => Value::Number(game.start_level().into()),
        "width" => Value::Number(rules.grid.width.into()),
        "height" => Value::Number(rules.grid.height.into()),
        "rows" => Value::Number(rules.grid.rows().into()),
        "tick_rate" => Value::Number(rules.timing.tick_rate.to_f64()),
        "status" => lua.pack(game.status())?,
        "grade" => lua.pack(game.grade())?,
        "hold" => lua.pack(game.hold().map(name))?,
        "queue" => Value::Table(lua.create_sequence_from(game.queue().map(name))?),
        "piece_names" => Value::Table(lua.create_sequence_from(rules.piece_ids().map(name))?),
        "piece" => lua.pack(game.piece().map(|at| values::piece_table(lua, at, game)).transpose()?)?,
        "buttons" => Value::Table(values::buttons_table(lua, game.buttons())?),
        "state" => Value::Nil,
        _ => {
            return Err(
                format!("there is no such field; {}", suggest(key, FIELDS.iter().chain(&METHODS))).into()
            );
        }
    })
}

fn set(game: &mut Position, key: &str, value: &Value) -> Result<(), Refusal> {
    let rules = game.rules().clone();
    let piece = |value: &Value| values::piece_id(value, &rules);
    match key {
        "score" => game.set_score(values::points(value)?),
        "lines" => game.set_lines(values::points(value)?),
        "level" => game.set_level(whole(value)?),
        "hold" => game.set_hold(optional(value, piece)?),
        "queue" => game.set_queue(values::list(value, piece)?),
        "grade" => game.set_grade(optional(value, |value| values::text(value, LABEL))?),
        _ => {
            return Err(format!(
                "only {} can be set; keep your own data in game.state",
                FIELDS[..WRITABLE].join(", ")
            )
            .into());
        }
    }
    Ok(())
}

struct Call<'a> {
    lua: &'a Lua,
    shared: &'a Shared,
    arguments: MultiValue,
}

impl Call<'_> {
    fn argument<T>(&self, index: usize, read: impl FnOnce(&Value) -> Checked<T>) -> Checked<T> {
        read(self.arguments.get(index).unwrap_or(&Value::Nil))
            .map_err(|why| format!("argument {}: {why}", index + 1))
    }

    fn place(&self, game: &Position) -> Checked<(i32, i32)> {
        let (x, y, board) = (self.argument(0, whole)?, self.argument(1, whole)?, game.board());
        let outside = || {
            format!(
                "({x}, {y}) is outside the field, which runs from (0, 0) to ({}, {})",
                board.width() - 1,
                board.height() - 1
            )
        };
        board.contains(x, y).then_some((x, y)).ok_or_else(outside)
    }

    /// Charges for work that grows with the board.
    fn sweep(&self, game: &Position, times: i32) -> mlua::Result<()> {
        let cells = game.board().width() * game.board().height();
        self.shared.enforce(self.lua, self.shared.budget.spend((cells as u64 / 16 + 16) * times as u64))
    }

    fn output(&self) -> mlua::Result<()> {
        self.shared.enforce(self.lua, self.shared.budget.output())
    }
}

fn call(call: &Call<'_>, game: &mut Position, name: &str) -> Result<Value, Refusal> {
    let (lua, rules) = (call.lua, game.rules().clone());
    let piece = || call.argument(0, |value| values::placement(value, None, &rules));
    Ok(match name {
        "cell" => lua.pack(
            game.board().cell(call.argument(0, whole)?, call.argument(1, whole)?).map(|cell| cell.letter),
        )?,
        "column_height" => {
            let (x, stack) = (call.argument(0, whole)?, game.board().stack());
            lua.pack(
                (0..stack.len() as i32).rfind(|&y| game.board().cell(x, y).is_some()).map_or(0, |y| y + 1),
            )?
        }
        "board" => {
            call.sweep(game, 1)?;
            lua.pack(game.board().picture().to_string())?
        }
        "states" => {
            lua.pack(rules.piece(call.argument(0, |value| values::piece_id(value, &rules))?).states.len())?
        }
        "cells" => Value::Table(values::points_table(lua, piece()?.cells(&rules))?),
        "pivot" => Value::Table(values::point_table(lua, piece()?.pivot(&rules))?),
        "fits" => Value::Boolean(piece()?.fits(&rules, game.board())),
        "landed" => {
            let landed = Some(piece()?)
                .filter(|at| at.fits(&rules, game.board()))
                .map(|at| at.landed(&rules, game.board()));
            lua.pack(landed.map(|at| values::piece_table(lua, at, game)).transpose()?)?
        }
        _ => {
            change(call, game, name)?;
            Value::Nil
        }
    })
}

fn change(call: &Call<'_>, game: &mut Position, name: &str) -> Result<(), Refusal> {
    let text = |index, length| call.argument(index, |value| values::text(value, length));
    match name {
        "set_cell" => {
            let (x, y) = call.place(game)?;
            game.set_cell(x, y, call.argument(2, values::cell)?);
        }
        "set_board" => {
            let text = text(0, 4 * (limits::WIDTH * limits::HEIGHT) as usize)?;
            call.sweep(game, 4)?;
            game.set_board(
                &Picture::parse(&text).map_err(|fault| format!("{}; {}", fault.message, fault.fix))?,
            );
        }
        "remove_rows" => {
            call.sweep(game, 1)?;
            game.remove_rows(call.argument(0, |value| values::rows(value, game))?);
        }
        "push_garbage" => {
            let rows = call
                .argument(0, |value| optional(value, whole))?
                .unwrap_or(1)
                .clamp(0, game.board().height() + 1);
            let hole = call.argument(1, |value| optional(value, whole))?;
            if let Some(hole) = hole.filter(|&x| !game.board().contains(x, 0)) {
                return Err(
                    format!("expected a hole from 0 to {}, got {hole}", game.board().width() - 1).into()
                );
            }
            call.sweep(game, rows)?;
            (0..rows).for_each(|_| game.push_garbage(hole));
        }
        "win" => game.end(Outcome::Won),
        "lose" => game.end(Outcome::Lost(Loss::Plugin)),
        "hud" => {
            game.set_hud(
                &text(0, LABEL)?,
                call.argument(1, |value| optional(value, |value| values::text(value, LABEL)))?,
            );
            if game.hud().len() > HUD_ENTRIES {
                game.set_hud(&text(0, LABEL)?, None);
                return Err(format!("past the limit of {HUD_ENTRIES} labels").into());
            }
        }
        "mark" => {
            let (x, y) = call.place(game)?;
            game.set_mark(x, y, call.argument(2, |value| optional(value, values::color))?);
        }
        "clear_marks" => game.clear_marks(),
        "message" => {
            call.output()?;
            game.message(text(0, LINE)?);
        }
        "effect" => {
            call.output()?;
            game.effect(call.argument(0, |value| values::one_of(value, &EFFECTS, |name| name))?.to_owned());
        }
        _ => return Err("there is no such method".to_owned().into()),
    }
    Ok(())
}
