//! Standing in front of Luau's own library functions, to charge for their work and to settle what C leaves to the
//! processor: a number that does not fit an integer, and the sign of a NaN.

use std::ffi::CStr;

use minoforge_rules::Edition;

use self::Cost::{Entries, Format, Free, Move, Pack, Pattern, Raise, Shift, Sort, Split, Text};
use super::{Sandbox, tells_of_overflow};
use crate::luau::{Stack, Value};

/// The longest text that can be searched.
const SEARCHED: usize = 64 << 10;
/// Work that is too little to count by the step.
const CHEAP_PATTERN: usize = 32;
/// Work worth a look at the clock.
const HEAVY: u64 = 4096;
const I64: f64 = 9_223_372_036_854_775_808.0;

/// What a function is charged for beforehand. Its results are charged for afterwards.
#[derive(Clone, Copy)]
enum Cost {
    Free,
    /// Reading all of its first argument.
    Text,
    Entries,
    /// Moving the entries after a position.
    Shift,
    Move,
    Sort,
    Pattern,
    Split,
    Format,
    Pack,
    Raise,
}

/// Library, function, cost, and a letter for each argument: `i` if C takes it as an int, `u` as 32 bits. A `*`
/// repeats the letter before it.
const GUARDED: [(&str, &CStr, Cost, &str); 48] = [
    ("_G", c"assert", Raise, ""),
    ("_G", c"error", Raise, "-i"),
    ("_G", c"select", Free, "i"),
    ("_G", c"tonumber", Text, "-i"),
    ("_G", c"unpack", Free, "-ii"),
    ("bit32", c"arshift", Free, "ui"),
    ("bit32", c"band", Free, "u*"),
    ("bit32", c"bnot", Free, "u"),
    ("bit32", c"bor", Free, "u*"),
    ("bit32", c"btest", Free, "u*"),
    ("bit32", c"bxor", Free, "u*"),
    ("bit32", c"byteswap", Free, "u"),
    ("bit32", c"countlz", Free, "u"),
    ("bit32", c"countrz", Free, "u"),
    ("bit32", c"extract", Free, "uii"),
    ("bit32", c"lrotate", Free, "ui"),
    ("bit32", c"lshift", Free, "ui"),
    ("bit32", c"replace", Free, "uuii"),
    ("bit32", c"rrotate", Free, "ui"),
    ("bit32", c"rshift", Free, "ui"),
    ("math", c"ldexp", Free, "-i"),
    ("string", c"byte", Free, "-ii"),
    ("string", c"char", Free, "i*"),
    ("string", c"find", Pattern, "--i"),
    ("string", c"format", Format, ""),
    ("string", c"gmatch", Pattern, ""),
    ("string", c"gsub", Pattern, "---i"),
    ("string", c"match", Pattern, "--i"),
    ("string", c"pack", Pack, ""),
    ("string", c"packsize", Text, ""),
    ("string", c"rep", Free, "-i"),
    ("string", c"split", Split, ""),
    ("string", c"sub", Free, "-ii"),
    ("string", c"unpack", Text, "--i"),
    ("table", c"clear", Entries, ""),
    ("table", c"concat", Entries, "--ii"),
    ("table", c"create", Free, "i"),
    ("table", c"find", Entries, "--i"),
    ("table", c"insert", Shift, ""),
    ("table", c"maxn", Entries, ""),
    ("table", c"move", Move, "-iii"),
    ("table", c"remove", Shift, "-i"),
    ("table", c"sort", Sort, ""),
    ("table", c"unpack", Free, "-ii"),
    ("utf8", c"char", Free, "i*"),
    ("utf8", c"codepoint", Free, "-ii"),
    ("utf8", c"len", Text, "-ii"),
    ("utf8", c"offset", Text, "-ii"),
];

pub(super) fn guard(stack: &Stack<'_>) {
    for (number, (library, name, ..)) in GUARDED.iter().enumerate() {
        if let Value::Table(library) = stack.globals().get(stack.text(library)) {
            let key = stack.text(name.to_bytes());
            library.set(key, stack.guarded(library.get(key), name, number));
        }
    }
}

/// Runs before the `number`th guarded function. Returns the pattern price to go back to after it.
pub(crate) fn before(stack: &mut Stack<'_>, number: usize) -> Result<u64, String> {
    let (_, name, cost, letters) = GUARDED[number];
    let (sandbox, count) = (&stack.core().sandbox, stack.arguments());
    let outer_price = sandbox.budget.pattern_price.get();
    let (letters, repeats) = letters.strip_suffix('*').map_or((letters, false), |letters| (letters, true));
    let repeated = letters.bytes().last().filter(|_| repeats).into_iter().cycle();
    for (argument, letter) in (1..=count).zip(letters.bytes().chain(repeated)) {
        settle(stack, argument, letter)?;
    }
    let length = |stack: &Stack<'_>, argument| match stack.argument(argument) {
        Value::Text(value) | Value::Table(value) => value.length() as u64,
        _ => 0,
    };
    let position = |stack: &Stack<'_>, argument| stack.argument_as_number(argument).unwrap_or(0.0) as i64;
    let work = match cost {
        Free => 0,
        Text => length(stack, 1),
        Entries => 2 * length(stack, 1),
        Shift if count < if name == c"insert" { 3 } else { 2 } => 0,
        Shift => {
            settle(stack, 2, b'i')?;
            length(stack, 1).saturating_sub(position(stack, 2).max(0) as u64)
        }
        Move => 4 * (position(stack, 3) - position(stack, 2)).max(0) as u64,
        Sort => 4 * length(stack, 1) * u64::from(length(stack, 1).max(1).ilog2()),
        Pattern | Split => search(stack, name, cost)?,
        Format => settle_format(stack).map(|()| length(stack, 1))?,
        Pack => settle_pack(stack).map(|()| length(stack, 1))?,
        Raise => {
            let raises = name == c"error" || matches!(stack.argument(1), Value::Nil | Value::Boolean(false));
            if raises {
                sandbox.feigned_overflow.set(tells_of_overflow(stack.argument(if name == c"error" {
                    1
                } else {
                    2
                })));
            }
            0
        }
    };
    charge(stack, work + count as u64).map(|()| outer_price)
}

/// Runs after a guarded function that gave this many results, with this many bytes of text among them.
pub(crate) fn after(stack: &Stack<'_>, outer_price: u64, results: usize, bytes: usize) -> Result<(), String> {
    stack.core().sandbox.budget.pattern_price.set(outer_price);
    charge(stack, (4 * results + bytes / 2) as u64)
}

fn charge(stack: &Stack<'_>, work: u64) -> Result<(), String> {
    let (core, sandbox) = (stack.core(), &stack.core().sandbox);
    if work > HEAVY {
        core.next_check.set(0);
    }
    sandbox.budget.work(work, sandbox.code.edition).or_else(|overrun| Sandbox::enforce(stack, Err(overrun)))
}

/// Prices a search's steps, and gives the work that no step accounts for.
fn search(stack: &Stack<'_>, name: &CStr, cost: Cost) -> Result<u64, String> {
    let [text, pattern] = [1, 2].map(|argument| match stack.argument(argument) {
        Value::Text(text) => text.bytes(),
        _ => &[],
    });
    if text.len() > SEARCHED {
        return Err(format!("string.{}: this text is past the limit of 64 KiB", name.to_string_lossy()));
    }
    let told_plain = !matches!(stack.argument(4), Value::Nil | Value::Boolean(false));
    let is_plain =
        name == c"find" && (told_plain || !pattern.iter().any(|byte| b"^$*+?.([%-".contains(byte)));
    if is_plain || matches!(cost, Split) {
        // Each place is compared with the whole pattern, many bytes at a time.
        return Ok((text.len() * (8 + pattern.len() / 4) / 64) as u64);
    }
    set_pattern_price(stack, pattern_price(text, pattern));
    // A repeated set is read through for each character that it takes.
    let set =
        pattern.iter().position(|&byte| byte == b'[').zip(pattern.iter().rposition(|&byte| byte == b']'));
    let set = set.map_or(0, |(open, close)| close.saturating_sub(open));
    Ok((text.len() * (set / CHEAP_PATTERN) * CHEAP_PATTERN + text.len() / 8 + pattern.len()) as u64)
}

/// The work that one step of matching can hide: reading the pattern, a balanced stretch or a captured text.
pub(super) fn pattern_price(text: &[u8], pattern: &[u8]) -> u64 {
    let mut price = if pattern.len() > CHEAP_PATTERN { pattern.len() } else { 0 };
    for at in (0..pattern.len()).filter(|&at| pattern[at] == b'%').take(CHEAP_PATTERN) {
        price += match pattern[at + 1..] {
            [b'b', open, close, ..] => {
                let depths = text.iter().scan(0_usize, |depth, &byte| {
                    *depth = if byte == close {
                        depth.saturating_sub(1)
                    } else {
                        *depth + usize::from(byte == open)
                    };
                    Some(*depth)
                });
                depths.max().unwrap_or(0)
            }
            [b'1'..=b'9', ..] => text.len() / 64,
            _ => 0,
        };
    }
    price as u64
}

pub(super) fn set_pattern_price(stack: &Stack<'_>, price: u64) {
    stack.core().sandbox.budget.pattern_price.set(price);
    if price > 0 {
        stack.core().next_check.set(0);
    }
}

/// A NaN with the same bits everywhere. x86-64 makes its NaNs negative.
pub(super) fn plain_nan(number: f64, edition: Edition) -> f64 {
    match edition {
        _ if !number.is_nan() => number,
        Edition::First => f64::from_bits(0xfff8 << 48),
        _ => f64::from_bits(0x7ff8 << 48),
    }
}

/// Replaces a number that C cannot convert as `letter` says with one that it can: `i` an int, `u` 32 bits,
/// `l` 64 bits, `L` 64 bits with no sign, and `f` a float.
#[inline]
fn settle(stack: &mut Stack<'_>, argument: usize, letter: u8) -> Result<(), String> {
    let fitting = match letter {
        b'i' => f64::from(i32::MIN)..f64::from(i32::MAX) + 1.0,
        b'u' | b'l' => -I64..I64,
        b'L' => -I64..2.0 * I64,
        b'f' => f64::NEG_INFINITY..f64::INFINITY,
        _ => return Ok(()),
    };
    let Some(number) = stack.argument_as_number(argument).filter(|number| !fitting.contains(number)) else {
        return Ok(());
    };
    let settled = match (letter, stack.core().sandbox.code.edition) {
        (b'f', edition) => plain_nan(number, edition),
        (b'i', Edition::First) => i32::MIN.into(),
        (b'L', Edition::First) if number > 0.0 => 0.0,
        (b'l' | b'L', Edition::First) => -I64,
        // Far enough for any position, and safe to add to.
        (b'i', _) => f64::from(if number > 0.0 { 1 << 30 } else { -(1 << 30) }),
        (b'u', Edition::Current) if number.is_finite() => libm::fmod(number, 4_294_967_296.0),
        (b'u', _) => 0.0,
        _ => {
            return Err(format!(
                "bad argument #{argument}: {} does not fit a 64-bit integer",
                number.to_string().to_lowercase()
            ));
        }
    };
    stack.replace_argument(argument, |_| Value::Number(settled));
    Ok(())
}

fn first_text(stack: &Stack<'_>) -> Vec<u8> {
    if let Value::Text(text) = stack.argument(1) { text.bytes().to_vec() } else { Vec::new() }
}

/// `%d` of a number that is no 64-bit integer is written as `%.0f` would.
fn settle_format(stack: &mut Stack<'_>) -> Result<(), String> {
    let (format, mut argument) = (first_text(stack), 1);
    let (mut written, mut rest) = (Vec::new(), &format[..]);
    while let Some(start) = rest.iter().position(|&byte| byte == b'%') {
        let flags = rest[start + 1..].iter().take_while(|byte| b"-+ #0123456789.".contains(byte)).count();
        let Some((&conversion, before)) = rest.get(..start + flags + 2).and_then(<[u8]>::split_last) else {
            break;
        };
        rest = &rest[before.len() + 1..];
        argument += usize::from(conversion != b'%');
        let is_vast = stack.argument_as_number(argument).is_some_and(|number| !(-I64..I64).contains(&number));
        let letter = match conversion {
            b'd' | b'i' if is_vast && stack.core().sandbox.code.edition != Edition::First => b'F',
            b'd' | b'i' => b'l',
            b'o' | b'u' | b'x' | b'X' => b'L',
            b'c' => b'i',
            b'e' | b'E' | b'f' | b'g' | b'G' => b'f',
            _ => b'-',
        };
        let width =
            before[start..].iter().position(|&byte| byte == b'.').map_or(before.len(), |dot| start + dot);
        let is_nan = letter == b'f' && stack.argument_as_number(argument).is_some_and(f64::is_nan);
        if is_nan && stack.core().sandbox.code.edition == Edition::First {
            // Its NaN is negative, which not every C library shows. So it goes as text, which no zeros may pad.
            let spec = &before[start + 1..width];
            let digits = spec.iter().skip_while(|byte| b"-+ #0".contains(byte));
            written.extend(&before[..=start]);
            written.extend(spec.iter().find(|&&byte| byte == b'-').into_iter().chain(digits).chain(b"s"));
            let text = if conversion.is_ascii_uppercase() { "-NAN" } else { "-nan" };
            stack.replace_argument(argument, |stack| stack.text(text));
            continue;
        } else if letter == b'F' {
            written.extend([&before[..width], b".0f"].concat());
        } else {
            written.extend([before, &[conversion]].concat());
        }
        settle(stack, argument, if letter == b'F' { b'f' } else { letter })?;
    }
    written.extend(rest);
    if written != format {
        stack.replace_argument(1, |stack| stack.text(&written));
    }
    Ok(())
}

fn settle_pack(stack: &mut Stack<'_>) -> Result<(), String> {
    let format = first_text(stack);
    // The option after an `X` only aligns.
    let options = (0..format.len()).filter(|&at| at == 0 || format[at - 1] != b'X');
    let letters = options.filter_map(|at| match format[at] {
        b'b' | b'B' | b'h' | b'H' | b'l' | b'L' | b'j' | b'J' | b'T' | b'i' | b'I' => Some(b'l'),
        b'f' | b'd' | b'n' => Some(b'f'),
        b's' | b'z' | b'c' => Some(b'-'),
        _ => None,
    });
    (2..=stack.arguments()).zip(letters).try_for_each(|(argument, letter)| settle(stack, argument, letter))
}
