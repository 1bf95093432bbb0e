//! The Rust half of the sandbox's standard library; `sandbox.lua` is the other.

use std::rc::Rc;

use minoforge_engine::Random;
use mlua::{Error, Lua, LuaString, Table, Value};

use crate::budget::Overrun;
use crate::script::file_name;
use crate::vm::{Shared, error_text, load};

/// The longest line that the console or a message keeps, in characters.
pub(crate) const LINE: usize = 1000;

type Function = fn(f64) -> f64;

/// The platform's own versions may differ in the last bit.
const PORTABLE_MATH: [(&str, Function); 12] = [
    ("sin", libm::sin),
    ("cos", libm::cos),
    ("tan", libm::tan),
    ("asin", libm::asin),
    ("acos", libm::acos),
    ("atan", libm::atan),
    ("sinh", libm::sinh),
    ("cosh", libm::cosh),
    ("tanh", libm::tanh),
    ("exp", libm::exp),
    ("log10", libm::log10),
    ("log", libm::log),
];

pub(crate) fn natives(lua: &Lua, shared: &Rc<Shared>) -> mlua::Result<Table> {
    let math: Table = lua.globals().get("math")?;
    for (name, function) in PORTABLE_MATH {
        math.set(name, lua.create_function(move |_, x: f64| Ok(function(x)))?)?;
    }
    math.set("pow", lua.create_function(|_, (x, y): (f64, f64)| Ok(libm::pow(x, y)))?)?;
    math.set("atan2", lua.create_function(|_, (y, x): (f64, f64)| Ok(libm::atan2(y, x)))?)?;

    let natives = lua.create_table()?;
    macro_rules! native {
        ($name:literal, |$lua:pat_param, $shared:ident, $arguments:tt: $type:ty| $body:expr) => {{
            let $shared = shared.clone();
            natives.set($name, lua.create_function(move |$lua, $arguments: $type| $body)?)?;
        }};
    }
    native!("fraction", |_, shared, (): ()| Ok(
        (shared.random.borrow_mut().bits() >> 11) as f64 / (1_u64 << 53) as f64
    ));
    native!("reseed", |_, shared, seed: f64| {
        shared.random.replace(Random::new(seed.to_bits(), "mod"));
        Ok(())
    });
    native!("spend", |lua, shared, steps: f64| shared.enforce(lua, shared.budget.spend(steps as u64)));
    native!("print", |lua, shared, line: LuaString| {
        shared.enforce(lua, shared.budget.output())?;
        let bytes = line.as_bytes();
        shared
            .printed
            .borrow_mut()
            .push(String::from_utf8_lossy(&bytes[..bytes.len().min(4 * LINE)]).chars().take(LINE).collect());
        Ok(())
    });
    native!("record", |lua, shared, error: Value| {
        shared.record(lua, &error);
        Ok(())
    });
    native!("vet", |lua, shared, error: Value| {
        let text = error_text(&error);
        shared.enforce(lua, Overrun::behind(&text).map_or(Ok(()), Err))?;
        if error.is_error() { lua.pack(text) } else { Ok(error) }
    });
    native!("chunk", |lua, shared, name: Option<String>| {
        let file = match name {
            None => &shared.code.files[0],
            Some(name) => {
                let refuse = |why: &str| Error::runtime(format!("cannot require `{name}`: {why}"));
                let path = file_name(&name)
                    .ok_or_else(|| refuse("only files in the mod's own folder can be required"))?;
                let why = shared
                    .code
                    .missing
                    .get(&path)
                    .map_or("write the name out, as in require(\"helper\")", String::as_str);
                shared.code.files.iter().find(|file| file.name == path).ok_or_else(|| refuse(why))?
            }
        };
        Ok((load(lua, &file.name, &file.bytecode)?, file.name.clone()))
    });
    Ok(natives)
}
