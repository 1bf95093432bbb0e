//! Between Lua's values and the engine's, with errors that say what was expected.

use std::str::FromStr;

use minoforge_engine::{
    Dealt, Delay, DropKind, EFFECTS, Falling, Letters, Loss, Outcome, Position, Rows, Spin, Wait,
};
use minoforge_rules::settings::Collapse;
use minoforge_rules::{Color, Edition, Fault, Number, Picture, PieceId, Turn, limits, suggest};
use strum::VariantArray;

use crate::luau::{Stack, Value};
use crate::reads::Fields;

/// The most entries in a list that a mod hands over.
const LIST: usize = 4096;
/// The most characters in a message or a printed line.
pub(crate) const LINE: usize = 1000;

/// The most in a label or a value.
pub(super) const LABEL: usize = 60;

/// What was expected, and what came instead.
pub(crate) type Checked<T> = Result<T, String>;

/// A type that crosses into Lua or out of it.
pub(crate) trait Typed {
    /// What the Lua language server calls it.
    fn annotation() -> String;
}

pub(crate) trait ToLua: Typed {
    fn to_lua<'s>(&self, stack: &'s Stack<'_>, game: &Position) -> Value<'s>;

    /// The same, for a reader of only these fields.
    #[inline]
    fn fields_to_lua<'s>(&self, stack: &'s Stack<'_>, game: &Position, _: Fields) -> Value<'s> {
        self.to_lua(stack, game)
    }
}

pub(crate) trait FromLua: Sized + Typed {
    /// What a mod may write for it, where that is more than it is given.
    fn accepted() -> String {
        Self::annotation()
    }

    fn from_lua(value: Value<'_>, game: &Position) -> Checked<Self>;
}

/// Declares how a type is annotated, given to Lua, and read from it.
macro_rules! convert {
    ($(
        $type:ty: $annotation:literal
        $(, to |$me:pat_param, $stack:pat_param, $to_game:pat_param| $to:expr)?
        $(, from $($accepted:literal)? |$value:ident, $from_game:pat_param| $from:expr)?;
    )*) => {$(
        impl Typed for $type {
            fn annotation() -> String {
                $annotation.to_owned()
            }
        }
        $(impl ToLua for $type {
            #[inline]
            fn to_lua<'s>(&self, $stack: &'s Stack<'_>, $to_game: &Position) -> Value<'s> {
                let $me = self;
                $to
            }
        })?
        $(impl FromLua for $type {
            $(fn accepted() -> String {
                $accepted.to_owned()
            })?

            #[inline]
            fn from_lua($value: Value<'_>, $from_game: &Position) -> Checked<Self> {
                $from
            }
        })?
    )*};
}
pub(super) use convert;

convert! {
    (): "nil", to |(), _, _| Value::Nil;
    bool: "boolean", to |&flag, _, _| Value::Boolean(flag), from |value, _| flag(value);
    i32: "integer", to |&number, _, _| Value::Number(number.into()), from |value, _| whole(value);
    u32: "integer", to |&number, _, _| Value::Number(number.into()), from "number" |value, _| match number(value) {
        Ok(amount) if (0.0..=limits::PACKET.into()).contains(&amount) => Ok(amount as u32),
        _ => expected(&format!("an amount of garbage from 0 to {}", limits::PACKET), value),
    };
    f64: "number", to |&number, _, _| Value::Number(number);
    i64: "integer", to |&number, _, _| Value::Number(number as f64),
        from "number" |value, _| Ok((number(value)?.floor() as i64).clamp(-limits::SCORE, limits::SCORE));
    Number: "number", to |&number, _, _| Value::Number(if number == Number::MAX { f64::INFINITY } else { number.to_f64() }), from "number|\"never\"" |value, _| {
        match (value, number(value).map(Number::from_f64)) {
            (_, Ok(Some(frames))) if frames >= Number::ZERO => Ok(frames),
            (Value::Text(word), _) if word.bytes() == b"never" => Ok(Number::MAX),
            (Value::Number(f64::INFINITY), _) => Ok(Number::MAX),
            _ => expected("the frames that a row takes, 0 or more, or \"never\"", value),
        }
    };
    Amount: "number", from |value, _| Ok(Amount(Number::from_f64(number(value)?).unwrap_or_default()));
    String: "string", to |text, stack, _| stack.text(text), from |value, _| text(value, LINE);
    str: "string", to |text, stack, _| stack.text(text);
    Spelled<'_>: "string", to |Spelled(piece, letters), stack, game| stack.text(letters.spelled(game.rules().piece(*piece)));
    Dealt: "string", from |value, game| match value {
        Value::Text(name) if name.bytes().contains(&b':') => Dealt::parse(&text(value, LINE)?, game.rules()).map_err(told),
        _ => piece_id(value, game).map(Dealt::from),
    };
    toml::Value: "any", to |value, stack, _| from_toml(value, stack), from "boolean|number|string|table" |value, _| to_toml(value, 0, &std::cell::Cell::new(0));
    Collapse: r#""naive"|"sticky"|"cascade"|"cells"|"none""#, from |value, _| one_of(value, Collapse::ALL, Collapse::name);
    Best: r#""highest"|"lowest""#, from |value, _| one_of(value, Best::VARIANTS, Into::into);
    MarkStyle: r#""outline"|"solid""#, from |value, _| one_of(value, MarkStyle::VARIANTS, Into::into);
    char: "string", to |letter, stack, _| stack.text(letter.encode_utf8(&mut [0; 4])), from |value, _| letter(value);
    Color: "string", from |value, _| color(value);
    PieceId: "string", to |&id, stack, game| stack.text(&game.rules().piece(id).name), from |value, game| piece_id(value, game);
    Picture: "string", from |value, _| {
        Picture::from_str(&text(value, 4 * (limits::WIDTH * limits::HEIGHT) as usize)?)
            .map_err(told)
    };
    Rows: "integer[]", to |rows, stack, game| sequence(stack, game, rows.len() as usize, rows.iter()), from |value, game| {
        let row = |value: Value<'_>| match whole(value) {
            Ok(y) if game.board().contains(0, y) => Ok(y),
            _ => expected(&format!("rows from 0 to {}", game.board().height() - 1), value),
        };
        Ok(list(value, row)?.into_iter().collect())
    };
    Spin: "Spin", to |&spin, stack, _| if spin == Spin::None { Value::Boolean(false) } else { stack.text(spin.name()) },
        from |value, _| match value {
            Value::Boolean(false) => Ok(Spin::None),
            _ => one_of(value, Spin::VARIANTS, Spin::name),
        };
    Turn: "Turn", to |turn, stack, _| stack.text(turn.name());
    Loss: "Loss", to |loss, stack, _| stack.text(loss.name());
    Delay: "Delay", to |delay, stack, _| stack.text(delay.name());
    Wait: "Wait", to |wait, stack, _| stack.text(wait.name());
    DropKind: "Drop", to |kind, stack, _| stack.text(kind.name());
    Outcome: r#""won"|"lost""#, to |outcome, stack, _| stack.text(if outcome.loss().is_some() { "lost" } else { "won" });
    Status: r#""playing"|"won"|"lost""#, to |status, stack, _| stack.text(status.0);
    Falling: "Collapse", to |&how, stack, _| stack.text(falling_name(how)), from |value, _| one_of(value, &fallings(), falling_name);
    Effect: "Effect", from |value, _| one_of(value, &EFFECTS, |name| name).map(Effect);
}

pub(super) struct Status(pub &'static str);
pub(super) struct Effect(pub &'static str);
/// Any finite number.
pub(super) struct Amount(pub Number);
/// A piece's letters, as one string.
pub(crate) struct Spelled<'a>(pub PieceId, pub &'a Letters);

#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Best {
    Highest,
    Lowest,
}

#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(super) enum MarkStyle {
    Outline,
    Solid,
}

/// A fault, as a mod's mistake.
pub(crate) fn told(fault: Fault) -> String {
    format!("{}; {}", fault.message, fault.fix)
}

/// A setting's value, `depth` tables in. `read` counts all that are in it, since a table may hold one many times.
fn to_toml(value: Value<'_>, depth: usize, read: &std::cell::Cell<usize>) -> Checked<toml::Value> {
    const DEPTH: usize = 4;
    let bytes = if let Value::Text(words) = value { words.bytes().len() } else { 0 };
    read.set(read.get() + 1 + bytes / 16);
    let inner = |value| to_toml(value, depth + 1, read);
    match value {
        _ if bytes > 4 * limits::FORMULA_LENGTH => expected("a shorter text", value),
        _ if read.get() > LIST || depth > DEPTH => {
            Err(format!("this value is past the limit of {LIST} entries, {DEPTH} tables deep"))
        }
        Value::Boolean(flag) => Ok(flag.into()),
        Value::Text(words) => Ok(String::from_utf8_lossy(words.bytes()).into_owned().into()),
        Value::Number(number) if number as i64 as f64 == number => Ok((number as i64).into()),
        Value::Number(_) => number(value).map(toml::Value::from),
        Value::Table(table) if table.entries().take(LIST + 1).count() == table.length() => {
            list(value, inner).map(toml::Value::Array)
        }
        Value::Table(_) => {
            let entries = named_entries(value)?.into_iter().map(|(key, entry)| Ok((key, inner(entry)?)));
            entries.collect::<Checked<_>>().map(toml::Value::Table)
        }
        _ => expected("true, false, a number, a string such as a formula, or a table", value),
    }
}

/// A date becomes its text.
pub(crate) fn from_toml<'s>(value: &toml::Value, stack: &'s Stack<'_>) -> Value<'s> {
    let table = |entries: &mut dyn Iterator<Item = (Value<'s>, &toml::Value)>| {
        let table = stack.table(0);
        for (key, entry) in entries {
            table.set(key, from_toml(entry, stack));
        }
        Value::Table(table)
    };
    match value {
        toml::Value::Boolean(flag) => Value::Boolean(*flag),
        toml::Value::Integer(number) => Value::Number(*number as f64),
        toml::Value::Float(number) => Value::Number(*number),
        toml::Value::String(text) => stack.text(text),
        toml::Value::Datetime(date) => stack.text(date.to_string()),
        toml::Value::Array(items) => {
            table(&mut (1..).map(|index| Value::Number(f64::from(index))).zip(items))
        }
        toml::Value::Table(entries) => {
            table(&mut entries.iter().map(|(key, entry)| (stack.text(key), entry)))
        }
    }
}

/// A string, or a number written out, of at most `LENGTH` characters. A longer one ends in `…`.
pub(super) struct Words<const LENGTH: usize>(pub String);

impl<const LENGTH: usize> Typed for Words<LENGTH> {
    fn annotation() -> String {
        "string|number".to_owned()
    }
}

impl<const LENGTH: usize> FromLua for Words<LENGTH> {
    fn from_lua(value: Value<'_>, game: &Position) -> Checked<Self> {
        Ok(Self(match value {
            Value::Text(text) if game.rules().edition() != Edition::First => shortened(text.bytes(), LENGTH),
            _ => text(value, LENGTH)?,
        }))
    }
}

impl<T: Typed> Typed for Option<T> {
    fn annotation() -> String {
        or_nil(T::annotation())
    }
}

pub(super) fn or_nil(annotation: String) -> String {
    if annotation.contains('|') { annotation + "|nil" } else { annotation + "?" }
}

impl<T: ToLua> ToLua for Option<T> {
    #[inline]
    fn to_lua<'s>(&self, stack: &'s Stack<'_>, game: &Position) -> Value<'s> {
        self.as_ref().map_or(Value::Nil, |value| value.to_lua(stack, game))
    }
}

impl<T: FromLua> FromLua for Option<T> {
    fn accepted() -> String {
        or_nil(T::accepted())
    }

    #[inline]
    fn from_lua(value: Value<'_>, game: &Position) -> Checked<Self> {
        if let Value::Nil = value { Ok(None) } else { T::from_lua(value, game).map(Some) }
    }
}

impl<T: Typed> Typed for Vec<T> {
    fn annotation() -> String {
        T::annotation() + "[]"
    }
}

impl<T: ToLua> ToLua for Vec<T> {
    fn to_lua<'s>(&self, stack: &'s Stack<'_>, game: &Position) -> Value<'s> {
        sequence(stack, game, self.len(), self.iter())
    }
}

impl<T: FromLua> FromLua for Vec<T> {
    fn from_lua(value: Value<'_>, game: &Position) -> Checked<Self> {
        list(value, |item| T::from_lua(item, game))
    }
}

impl<T: Typed> Typed for [T] {
    fn annotation() -> String {
        Vec::<T>::annotation()
    }
}

impl<T: ToLua> ToLua for [T] {
    fn to_lua<'s>(&self, stack: &'s Stack<'_>, game: &Position) -> Value<'s> {
        sequence(stack, game, self.len(), self.iter())
    }
}

impl<T: Typed + ?Sized> Typed for &T {
    fn annotation() -> String {
        T::annotation()
    }
}

impl<T: ToLua + ?Sized> ToLua for &T {
    #[inline]
    fn to_lua<'s>(&self, stack: &'s Stack<'_>, game: &Position) -> Value<'s> {
        T::to_lua(self, stack, game)
    }

    #[inline]
    fn fields_to_lua<'s>(&self, stack: &'s Stack<'_>, game: &Position, fields: Fields) -> Value<'s> {
        T::fields_to_lua(self, stack, game, fields)
    }
}

#[inline]
fn sequence<'s>(
    stack: &'s Stack<'_>,
    game: &Position,
    length: usize,
    items: impl Iterator<Item = impl ToLua>,
) -> Value<'s> {
    let table = stack.table(length);
    for (number, item) in (1..).zip(items) {
        table.set(Value::Number(f64::from(number)), item.to_lua(stack, game));
    }
    Value::Table(table)
}

fn fallings() -> Vec<Falling> {
    Collapse::ALL.iter().copied().map(Falling::By).chain([Falling::Manual]).collect()
}

fn falling_name(how: Falling) -> &'static str {
    if let Falling::By(collapse) = how { collapse.name() } else { "manual" }
}

pub(super) fn aliases() -> Vec<(&'static str, String)> {
    fn words<T: Copy>(all: &[T], name: fn(T) -> &'static str) -> String {
        all.iter().map(|&item| format!("{:?}", name(item))).collect::<Vec<_>>().join("|")
    }
    vec![
        ("Spin", format!("false|{}", words(&Spin::VARIANTS[1..], Spin::name))),
        ("Turn", words(&Turn::ALL, Turn::name)),
        ("Drop", words(DropKind::VARIANTS, DropKind::name)),
        ("Delay", words(Delay::VARIANTS, Delay::name)),
        ("Wait", words(Wait::VARIANTS, Wait::name)),
        ("Loss", words(Loss::VARIANTS, Loss::name)),
        ("Collapse", words(&fallings(), falling_name)),
        ("Effect", words(&EFFECTS, |name| name)),
    ]
}

pub(crate) fn describe(value: Value<'_>) -> String {
    match value {
        Value::Nil => "nil".to_owned(),
        Value::Boolean(flag) => flag.to_string(),
        Value::Number(number) => number.to_string().to_lowercase(),
        Value::Text(text) => format!("{:?}", shortened(text.bytes(), 40)),
        Value::Table(other) | Value::Function(other) | Value::Other(other) => {
            format!("a {}", other.type_name())
        }
    }
}

#[cold]
pub(crate) fn expected<T>(what: &str, value: Value<'_>) -> Checked<T> {
    Err(format!("expected {what}, got {}", describe(value)))
}

#[inline]
pub(crate) fn number(value: Value<'_>) -> Checked<f64> {
    match value {
        Value::Number(number) if number.is_finite() => Ok(number),
        _ => expected("a finite number", value),
    }
}

#[inline]
fn whole(value: Value<'_>) -> Checked<i32> {
    const FAR: i32 = 1_000_000_000;
    match value {
        Value::Number(number) if f64::from(number as i32) == number => Ok((number as i32).clamp(-FAR, FAR)),
        Value::Number(number) if number.fract() == 0.0 => Ok(if number < 0.0 { -FAR } else { FAR }),
        _ => expected("a whole number", value),
    }
}

pub(crate) fn flag(value: Value<'_>) -> Checked<bool> {
    if let Value::Boolean(flag) = value { Ok(flag) } else { expected("true or false", value) }
}

fn first_characters(bytes: &[u8], length: usize) -> String {
    String::from_utf8_lossy(&bytes[..bytes.len().min(4 * length)]).chars().take(length).collect()
}

/// Text of at most `length` characters, the last of which shows if any are missing.
pub(crate) fn shortened(bytes: &[u8], length: usize) -> String {
    let text = first_characters(bytes, length + 1);
    if text.chars().count() > length { first_characters(bytes, length - 1) + "…" } else { text }
}

/// The start of a string, or a number written out.
pub(crate) fn text(value: Value<'_>, length: usize) -> Checked<String> {
    match value {
        Value::Text(text) => Ok(first_characters(text.bytes(), length)),
        Value::Number(_) => Ok(describe(value)),
        _ => expected("a string", value),
    }
}

fn one_of<T: Copy>(value: Value<'_>, all: &[T], name: impl Fn(T) -> &'static str) -> Checked<T> {
    let is_it = |&item: &T| matches!(value, Value::Text(text) if text.bytes() == name(item).as_bytes());
    let names = || all.iter().map(|&item| name(item)).collect::<Vec<_>>();
    all.iter().copied().find(is_it).map_or_else(|| expected(&format!("one of {:?}", names()), value), Ok)
}

pub(crate) fn color(value: Value<'_>) -> Checked<Color> {
    let color = text(value, 16).ok().and_then(|text| Color::parse(&text));
    color.map_or_else(|| expected("a colour such as \"#ff8800\"", value), Ok)
}

pub(crate) fn letter(value: Value<'_>) -> Checked<char> {
    match text(value, 2).map(|text| text.chars().collect::<Vec<_>>()).as_deref() {
        Ok(&[letter]) if !letter.is_whitespace() && !letter.is_control() && letter != '/' => Ok(letter),
        _ => expected("one letter", value),
    }
}

#[inline]
fn piece_id(value: Value<'_>, game: &Position) -> Checked<PieceId> {
    let rules = game.rules();
    let name = if let Value::Text(name) = value { name.bytes() } else { &[] };
    rules.piece_ids().find(|&id| rules.piece(id).name.as_bytes() == name).map_or_else(
        || {
            let fix = suggest(&first_characters(name, 64), rules.pieces().iter().map(|piece| &piece.name));
            expected(&format!("a piece's name ({fix})"), value)
        },
        Ok,
    )
}

/// A table's entries, sorted by key so that the first fault is always the same one.
pub(crate) fn named_entries(value: Value<'_>) -> Checked<Vec<(String, Value<'_>)>> {
    let Value::Table(table) = value else { return expected("a table", value) };
    let name = |key| text(key, 64).unwrap_or_else(|_| describe(key));
    let mut entries: Vec<_> = table.entries().take(LIST + 1).map(|(key, value)| (name(key), value)).collect();
    if entries.len() > LIST {
        return Err(format!("this table is past the limit of {LIST} entries"));
    }
    entries.sort_by(|a, b| a.0.cmp(&b.0));
    Ok(entries)
}

/// The values of these keys in a table that has no others.
#[inline]
pub(crate) fn fields<'s, const N: usize>(value: Value<'s>, keys: [&str; N]) -> Checked<[Value<'s>; N]> {
    let mut values = [Value::Nil; N];
    fields_into(value, &keys, &mut values).map(|()| values)
}

#[inline]
pub(super) fn fields_into<'s>(value: Value<'s>, keys: &[&str], values: &mut [Value<'s>]) -> Checked<()> {
    let Value::Table(table) = value else {
        return expected(&format!("a table with any of {}", keys.join(", ")), value);
    };
    for (key, entry) in table.entries() {
        let key = if let Value::Text(key) = key { key.bytes() } else { &[] };
        let Some(index) = keys.iter().position(|name| name.as_bytes() == key) else {
            let mut names = named_entries(value)?.into_iter().map(|entry| entry.0);
            let stray = names.find(|key| !keys.contains(&key.as_str())).unwrap_or_default();
            return Err(format!(
                "expected only {}, got the key `{stray}`; {}",
                keys.join(", "),
                suggest(&stray, keys)
            ));
        };
        values[index] = entry;
    }
    Ok(())
}

pub(crate) fn list<'s, T>(value: Value<'s>, read: impl Fn(Value<'s>) -> Checked<T>) -> Checked<Vec<T>> {
    match value {
        Value::Table(table) if table.length() > LIST => {
            Err(format!("this list is past the limit of {LIST} entries"))
        }
        Value::Table(table) if table.entries().take(LIST + 1).count() == table.length() => {
            (1..=table.length()).map(|index| read(table.get(Value::Number(index as f64)))).collect()
        }
        _ => expected("a list", value),
    }
}
