//! The Rust half of the sandbox's own library; `sandbox.lua` is the other.

use minoforge_engine::Random;
use minoforge_rules::Edition;

use super::{Sandbox, library};
use crate::api::{self, LINE};
use crate::luau::{Native, Slot, Stack, Value};
use crate::program::file_name;

/// Puts natives into a table, by name.
macro_rules! natives {
    ($stack:ident, $table:ident; $($name:literal => |$inner:ident| $body:expr,)*) => {$({
        struct Function;
        impl Native for Function {
            fn call<'s>($inner: &'s Stack<'_>) -> Result<Value<'s>, String> {
                $body
            }
        }
        $table.set($stack.text($name), $stack.native::<Function>());
    })*};
}

/// What `sandbox.lua` is given. It also replaces the functions of `math` whose last bit depends on the platform.
pub(super) fn table<'s>(stack: &'s Stack<'_>) -> Slot<'s> {
    if let Value::Table(math) = stack.globals().get(stack.text("math")) {
        natives! { stack, math;
            "sin" => |stack| unary(stack, libm::sin),
            "cos" => |stack| unary(stack, libm::cos),
            "tan" => |stack| unary(stack, libm::tan),
            "asin" => |stack| unary(stack, libm::asin),
            "acos" => |stack| unary(stack, libm::acos),
            "sinh" => |stack| unary(stack, libm::sinh),
            "cosh" => |stack| unary(stack, libm::cosh),
            "tanh" => |stack| unary(stack, libm::tanh),
            "exp" => |stack| unary(stack, libm::exp),
            "log10" => |stack| unary(stack, libm::log10),
            "pow" => |stack| binary(stack, libm::pow),
            "atan2" => |stack| binary(stack, libm::atan2),
            "atan" => |stack| if is_given(stack, 2) { binary(stack, libm::atan2) } else { unary(stack, libm::atan) },
            "log" => |stack| match stack.core().sandbox.code.edition {
                _ if !is_given(stack, 2) => unary(stack, libm::log),
                Edition::First => binary(stack, rough_log),
                _ => binary(stack, log),
            },
        }
    }
    let table = stack.table(0);
    natives! { stack, table;
        "fraction" => |stack| {
            let mut state = stack.core().sandbox.state.borrow_mut();
            state.has_drawn = true;
            Ok(Value::Number((state.random.bits() >> 11) as f64 / (1_u64 << 53) as f64))
        },
        "reseed" => |stack| {
            let seed = library::plain_nan(number(stack, 1)?, stack.core().sandbox.code.edition);
            let mut state = stack.core().sandbox.state.borrow_mut();
            (state.random, state.has_drawn) = (Random::new(seed.to_bits(), "mod"), true);
            Ok(Value::Nil)
        },
        "print" => |stack| {
            let line = api::shortened(bytes(stack, 1), LINE);
            Sandbox::output(stack)?;
            stack.core().sandbox.state.borrow_mut().printed.push(line);
            Ok(Value::Nil)
        },
        "vet" => |stack| Sandbox::vet(stack, stack.argument(1)).map(|()| stack.argument(1)),
        "pattern_price" => |stack| Ok(Value::Number(library::pattern_price(bytes(stack, 1), bytes(stack, 2)) as f64)),
        "set_pattern_price" => |stack| {
            library::set_pattern_price(stack, number(stack, 1)? as u64);
            Ok(Value::Nil)
        },
        "file" => |stack| {
            let code = &stack.core().sandbox.code;
            let name = String::from_utf8_lossy(bytes(stack, 1));
            let refuse = |why: &str| format!("cannot require `{name}`: {why}");
            let path = file_name(&name).ok_or_else(|| refuse("only files in the mod's own folder can be required"))?;
            let why = code.missing.get(&path).map_or("write the name out, as in require(\"helper\")", String::as_str);
            let index = code.files.iter().position(|file| file.name == path).ok_or_else(|| refuse(why))?;
            Ok(Value::Number(index as f64))
        },
        "chunk" => |stack| {
            let file = stack.core().sandbox.code.files.get(number(stack, 1)? as usize).ok_or("there is no such file")?;
            stack.load(&file.name, &file.bytecode)
        },
    }
    table
}

fn is_given(stack: &Stack<'_>, argument: usize) -> bool {
    !matches!(stack.argument(argument), Value::Nil | Value::Boolean(false))
}

fn bytes<'s>(stack: &'s Stack<'_>, argument: usize) -> &'s [u8] {
    if let Value::Text(text) = stack.argument(argument) { text.bytes() } else { &[] }
}

fn number(stack: &Stack<'_>, argument: usize) -> Result<f64, String> {
    let wrong = || {
        format!(
            "bad argument #{argument}: expected a number, got {}",
            api::describe(stack.argument(argument))
        )
    };
    stack.argument_as_number(argument).ok_or_else(wrong)
}

fn unary<'s>(stack: &Stack<'_>, function: fn(f64) -> f64) -> Result<Value<'s>, String> {
    Ok(Value::Number(function(number(stack, 1)?)))
}

fn binary<'s>(stack: &Stack<'_>, function: fn(f64, f64) -> f64) -> Result<Value<'s>, String> {
    Ok(Value::Number(function(number(stack, 1)?, number(stack, 2)?)))
}

fn rough_log(x: f64, base: f64) -> f64 {
    if base == 10.0 { libm::log10(x) } else { libm::log(x) / libm::log(base) }
}

/// Exact for a whole power of the base, which a quotient of logarithms can miss on either side.
fn log(x: f64, base: f64) -> f64 {
    let rough = if base == 2.0 { libm::log2(x) } else { rough_log(x, base) };
    if rough.is_finite() && libm::pow(base, rough.round()) == x { rough.round() } else { rough }
}
