//! What a mod can see and do, declared once: [`game`]'s fields and [`methods`], the [`records`], and the engine's
//! table of hooks. Each declaration yields both its binding and its entry in [`Api`], from which the annotations,
//! the reference page and an editor's completion are made.

mod annotations;
mod game;
mod methods;
mod nearest;
mod records;
mod reference;
pub(crate) mod replies;
mod values;

use std::sync::LazyLock;

pub(crate) use self::nearest::name_fix;
pub(crate) use self::values::{
    Checked, LINE, Spelled, ToLua, Typed, color, describe, expected, fields, flag, from_toml, letter, list,
    named_entries, number, shortened, text, told,
};
use crate::compiler::Bytecode;
use crate::luau::{Anchor, Slot, Stack, Value};
use crate::sandbox::Sandbox;

/// The whole mod API, as data.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Api {
    /// The functions that a mod can define.
    pub hooks: Vec<Function>,
    /// What `game` has to read.
    pub fields: Vec<Field>,
    /// What `game` has to call.
    pub methods: Vec<Function>,
    /// The tables that pass between the game and a mod.
    pub records: Vec<Record>,
    /// The types that are one of a few words: each one's name, and its words as a type.
    pub aliases: Vec<(&'static str, String)>,
}

/// A hook or a method.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Function {
    /// Its name.
    pub name: &'static str,
    /// What it does.
    pub explanation: String,
    /// Each one's name and type, after `game`.
    pub parameters: Vec<(&'static str, String)>,
    /// The type that it returns, if it returns anything.
    pub returns: Option<String>,
}

/// A field of `game` or of a record.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Field {
    /// Its name.
    pub name: &'static str,
    /// What it holds.
    pub explanation: String,
    /// Its type, as the Lua language server writes it.
    pub annotation: String,
    /// Whether a mod can assign to it.
    pub writable: bool,
}

/// A sort of table.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Record {
    /// Its name in annotations.
    pub name: &'static str,
    /// What it stands for.
    pub explanation: String,
    /// What it holds.
    pub fields: Vec<Field>,
}

/// The mod API.
///
/// ```
/// let hook = minoforge_lua::api().hooks.iter().find(|hook| hook.name == "on_level").unwrap();
/// assert_eq!(hook.parameters, [("level", "integer".to_owned())]);
/// ```
pub fn api() -> &'static Api {
    static API: LazyLock<Api> = LazyLock::new(|| Api {
        hooks: crate::plugin::describe_hooks(),
        fields: game::describe_fields(),
        methods: methods::describe_methods(),
        records: records::describe(),
        aliases: values::aliases(),
    });
    &API
}

impl Function {
    pub(crate) fn new(
        name: &'static str,
        doc: &[&str],
        parameters: Vec<(&'static str, String)>,
        returns: Option<String>,
    ) -> Self {
        Self { name, explanation: doc.concat().trim().to_owned(), parameters, returns }
    }
}

impl Field {
    fn new(name: &'static str, doc: &[&str], annotation: String) -> Self {
        Self { name, explanation: doc.concat().trim().to_owned(), annotation, writable: false }
    }
}

/// What the API keeps in one VM.
pub(crate) struct Bindings {
    pub game: Anchor,
    /// The [`Slot::identity`] of `game`.
    identity: usize,
    /// For each of [`Api::records`], a function from its fields' values to its table.
    constructors: Vec<Anchor>,
}

/// Builds `game` and the records' constructors. Lua builds a table several times faster than its C API can.
pub(crate) fn bind(stack: &Stack<'_>) -> Result<Bindings, String> {
    static CHUNK: LazyLock<Result<Bytecode, String>> = LazyLock::new(|| {
        let constructor = |record: &Record| {
            let names: Vec<_> = record.fields.iter().map(|field| field.name).collect();
            let pairs: Vec<_> = names.iter().map(|name| format!("{name} = {name}")).collect();
            format!("function({}) return {{ {} }} end,", names.join(", "), pairs.join(", "))
        };
        Bytecode::of(&format!(
            "local game, get, set = ...
            game.state = {{}}
            setmetatable(game, {{ __index = get, __newindex = set, __metatable = false }})
            return {{ {} }}",
            api().records.iter().map(constructor).collect::<String>()
        ))
    });
    let game: Slot<'_> = methods::methods(stack);
    let arguments = [Value::Table(game), stack.native::<game::Get>(), stack.native::<game::Set>()];
    let made = Sandbox::run_own(stack, &CHUNK, &arguments)?;
    let constructors = list(made, |function| match function {
        Value::Function(function) => Ok(function.anchor()),
        other => expected("a constructor", other),
    })?;
    Ok(Bindings { game: game.anchor(), identity: game.identity(), constructors })
}
