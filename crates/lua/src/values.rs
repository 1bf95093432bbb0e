//! Between Lua's values and the engine's, with errors that say what was expected.

use minoforge_engine::{Button, Buttons, Placement, Position, Rows};
use minoforge_rules::{Color, Picture, PieceId, Ruleset, limits, suggest};
use mlua::{Lua, Table, Value};

/// The most entries in a list that a mod hands over.
const LIST: usize = 4096;

/// What was expected, and what came instead.
pub(crate) type Checked<T> = Result<T, String>;

pub(crate) fn describe(value: &Value) -> String {
    match value {
        Value::Nil => "nil".to_owned(),
        Value::Boolean(flag) => flag.to_string(),
        Value::Integer(number) => number.to_string(),
        Value::Number(number) => number.to_string().to_lowercase(),
        Value::String(text) => format!("{:?}", text.to_string_lossy().chars().take(40).collect::<String>()),
        other => format!("a {}", other.type_name()),
    }
}

pub(crate) fn expected<T>(what: &str, value: &Value) -> Checked<T> {
    Err(format!("expected {what}, got {}", describe(value)))
}

#[inline]
pub(crate) fn number(value: &Value) -> Checked<f64> {
    match *value {
        Value::Integer(number) => Ok(number as f64),
        Value::Number(number) if number.is_finite() => Ok(number),
        _ => expected("a finite number", value),
    }
}

/// Rounded down, and held to the score's limits.
#[inline]
pub(crate) fn points(value: &Value) -> Checked<i64> {
    Ok((number(value)?.floor() as i64).clamp(-limits::SCORE, limits::SCORE))
}

pub(crate) fn whole(value: &Value) -> Checked<i32> {
    match number(value) {
        Ok(number) if number.fract() == 0.0 => Ok(number.clamp(-1e9, 1e9) as i32),
        _ => expected("a whole number", value),
    }
}

pub(crate) fn flag(value: &Value) -> Checked<bool> {
    value.as_boolean().map_or_else(|| expected("true or false", value), Ok)
}

/// A string, or a number written out; cut to `length` characters.
pub(crate) fn text(value: &Value, length: usize) -> Checked<String> {
    match value {
        Value::String(text) => {
            let bytes = text.as_bytes();
            Ok(String::from_utf8_lossy(&bytes[..bytes.len().min(4 * length)]).chars().take(length).collect())
        }
        Value::Integer(_) | Value::Number(_) => Ok(describe(value)),
        _ => expected("a string", value),
    }
}

pub(crate) fn one_of<T: Copy>(value: &Value, all: &[T], name: impl Fn(T) -> &'static str) -> Checked<T> {
    let typed = text(value, 64).unwrap_or_default();
    let found = all.iter().copied().find(|&item| name(item) == typed);
    found.map_or_else(
        || expected(&format!("one of {:?}", all.iter().map(|&item| name(item)).collect::<Vec<_>>()), value),
        Ok,
    )
}

pub(crate) fn optional<T>(value: &Value, read: impl FnOnce(&Value) -> Checked<T>) -> Checked<Option<T>> {
    if value.is_nil() { Ok(None) } else { read(value).map(Some) }
}

pub(crate) fn color(value: &Value) -> Checked<Color> {
    text(value, 16)
        .ok()
        .as_deref()
        .and_then(Color::parse)
        .map_or_else(|| expected("a colour such as \"#ff8800\"", value), Ok)
}

pub(crate) fn letter(value: &Value) -> Checked<char> {
    match text(value, 2).unwrap_or_default().chars().collect::<Vec<_>>()[..] {
        [letter] if !letter.is_whitespace() && !letter.is_control() && letter != '/' => Ok(letter),
        _ => expected("one letter", value),
    }
}

/// A letter, or `nil` or `.` for an empty cell.
pub(crate) fn cell(value: &Value) -> Checked<Option<char>> {
    Ok(optional(value, letter)?.filter(|&letter| letter != Picture::EMPTY))
}

pub(crate) fn piece_id(value: &Value, rules: &Ruleset) -> Checked<PieceId> {
    let name = value.as_string().and_then(|name| name.to_str().ok());
    name.as_ref().and_then(|name| rules.piece_named(name)).map_or_else(
        || {
            let fix =
                suggest(name.as_deref().unwrap_or_default(), rules.pieces().iter().map(|piece| &piece.name));
            expected(&format!("a piece's name ({fix})"), value)
        },
        Ok,
    )
}

/// A table's entries, sorted by key so that the first fault is always the same one.
pub(crate) fn entries(value: &Value) -> Checked<Vec<(String, Value)>> {
    let Some(table) = value.as_table() else { return expected("a table", value) };
    let name = |key: &Value| text(key, 64).unwrap_or_else(|_| describe(key));
    let mut entries: Vec<_> =
        table.pairs::<Value, Value>().flatten().take(LIST).map(|(key, value)| (name(&key), value)).collect();
    entries.sort_by(|a, b| a.0.cmp(&b.0));
    Ok(entries)
}

/// The values of these keys in a table that has no others.
#[inline]
pub(crate) fn fields<const N: usize>(value: &Value, keys: [&str; N]) -> Checked<[Value; N]> {
    let Some(table) = value.as_table() else {
        return expected(&format!("a table with any of {}", keys.join(", ")), value);
    };
    let mut values = [const { Value::Nil }; N];
    let mut known = true;
    let _ = table.for_each(|key: Value, value: Value| {
        match key.as_string().and_then(|key| keys.iter().position(|name| key.as_bytes() == name.as_bytes())) {
            Some(index) => values[index] = value,
            None => known = false,
        }
        Ok(())
    });
    if known {
        return Ok(values);
    }
    let stray = entries(value)?
        .into_iter()
        .map(|entry| entry.0)
        .find(|key| !keys.contains(&key.as_str()))
        .unwrap_or_default();
    Err(format!("expected only {}, got the key `{stray}`; {}", keys.join(", "), suggest(&stray, keys)))
}

pub(crate) fn list<T>(value: &Value, read: impl Fn(&Value) -> Checked<T>) -> Checked<Vec<T>> {
    match value.as_table() {
        Some(table) if table.raw_len() > LIST => {
            Err(format!("this list is past the limit of {LIST} entries"))
        }
        Some(table) if table.pairs::<Value, Value>().take(LIST + 1).count() == table.raw_len() => {
            (1..=table.raw_len()).map(|index| read(&table.raw_get(index).unwrap_or(Value::Nil))).collect()
        }
        _ => expected("a list", value),
    }
}

pub(crate) fn rows(value: &Value, game: &Position) -> Checked<Rows> {
    let row = |value: &Value| match whole(value) {
        Ok(y) if game.board().contains(0, y) => Ok(y),
        _ => expected(&format!("rows from 0 to {}", game.board().height() - 1), value),
    };
    Ok(list(value, row)?.into_iter().collect())
}

pub(crate) fn point(value: &Value) -> Checked<(i32, i32, Value)> {
    let [x, y, letter] = fields(value, ["x", "y", "letter"])?;
    Ok((whole(&x).map_err(|why| format!("x: {why}"))?, whole(&y).map_err(|why| format!("y: {why}"))?, letter))
}

/// A piece table. What it leaves out comes from `base`, or from where a new name or state would spawn.
pub(crate) fn placement(value: &Value, base: Option<Placement>, rules: &Ruleset) -> Checked<Placement> {
    let [name, state, x, y, ..] = fields(value, ["name", "state", "x", "y", "width", "height"])?;
    let mut at = match base {
        Some(base) if name.is_nil() => base,
        _ => {
            let piece = piece_id(&name, rules)?;
            base.filter(|base| base.piece == piece).unwrap_or(Placement::spawn(rules, piece))
        }
    };
    let read = |key, value| optional(value, whole).map_err(|why| format!("{key}: {why}"));
    if let Some(number) = read("state", &state)?.filter(|&state| state != i32::from(at.state)) {
        let states = rules.piece(at.piece).states.len() as i32;
        if !(0..states).contains(&number) {
            return expected(&format!("a state from 0 to {}", states - 1), &state);
        }
        at = Placement::spawn_in(rules, at.piece, number as u8);
    }
    Ok(Placement { x: read("x", &x)?.unwrap_or(at.x), y: read("y", &y)?.unwrap_or(at.y), ..at })
}

pub(crate) fn buttons(value: &Value) -> Checked<Buttons> {
    let held = fields(value, Button::ALL.map(Button::name))?;
    Button::ALL.into_iter().zip(held).try_fold(Buttons::default(), |buttons, (button, held)| {
        Ok(buttons.with(button, optional(&held, flag)?.unwrap_or(false)))
    })
}

/// A piece as the plain values from which `hooks.lua` builds its table.
#[inline]
pub(crate) fn piece_values(at: Placement, rules: &Ruleset) -> (u8, u8, i32, i32, i32, i32) {
    let shape = at.shape(rules);
    (at.piece.0, at.state, at.x, at.y, shape.width(), shape.height())
}

pub(crate) fn piece_table(lua: &Lua, at: Placement, game: &Position) -> mlua::Result<Table> {
    let (_, state, x, y, width, height) = piece_values(at, game.rules());
    let values = lua.pack_multi((game.rules().piece(at.piece).name.as_str(), state, x, y, width, height))?;
    lua.create_table_from(["name", "state", "x", "y", "width", "height"].into_iter().zip(values))
}

pub(crate) fn point_table(lua: &Lua, (x, y): (i32, i32)) -> mlua::Result<Table> {
    lua.create_table_from([("x", x), ("y", y)])
}

pub(crate) fn points_table(lua: &Lua, points: impl Iterator<Item = (i32, i32)>) -> mlua::Result<Table> {
    lua.create_sequence_from(points.map(|point| point_table(lua, point)).collect::<Result<Vec<_>, _>>()?)
}

pub(crate) fn buttons_table(lua: &Lua, buttons: Buttons) -> mlua::Result<Table> {
    lua.create_table_from(Button::ALL.map(|button| (button.name(), buttons.has(button))))
}
