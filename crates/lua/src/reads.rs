//! Which of its arguments a hook can see, judged from its text. Building tables is most of what a call costs, so
//! what no line of the hook names is not built.
//!
//! Any doubt counts as reading everything, so a mod can never tell.

use crate::lexer::{Token, tokens};

/// The most arguments that a hook has, `game` included.
const ARGUMENTS: usize = 4;

/// The fields of one argument that may be read. Names share bits, which only makes it err toward more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fields(u64);

/// By argument.
pub(crate) type Reads = [Fields; ARGUMENTS];

pub(crate) const EVERYTHING: Reads = [Fields::ALL; ARGUMENTS];

impl Fields {
    pub const ALL: Self = Self(u64::MAX);
    pub const NONE: Self = Self(0);

    pub const fn named(name: &str) -> Self {
        let (mut hash, mut rest) = (0_u32, name.as_bytes());
        while let [byte, others @ ..] = rest {
            (hash, rest) = (hash.wrapping_mul(31).wrapping_add(*byte as u32), others);
        }
        Self(1 << (hash % 61))
    }

    #[inline]
    pub fn has(self, field: Self) -> bool {
        self.0 & field.0 != 0
    }
}

/// A file's code: each token's line and text. Strings have no text here.
pub(crate) struct Words<'a>(Vec<(usize, &'a str)>);

impl<'a> Words<'a> {
    pub fn of(text: &'a str) -> Self {
        let (mut line, mut counted) = (1, 0);
        let code = tokens(text).into_iter().filter(|token| token.0 != Token::Comment).map(|(token, span)| {
            line += text[counted..span.start].matches('\n').count();
            counted = span.start;
            (line, if token == Token::Text { "" } else { &text[span] })
        });
        Self(code.collect())
    }

    /// What the function that begins on this line reads, if that can be told.
    pub fn reads(&self, line: usize) -> Option<Reads> {
        let words = &self.0;
        let mut starts = (0..words.len()).filter(|&index| words[index] == (line, "function"));
        // A function with an attribute begins where that does.
        let start =
            starts.next().filter(|_| starts.next().is_none() && words.iter().all(|word| word.1 != "@"))?;
        let rest: Vec<_> = words[start + 1..].iter().map(|word| word.1).collect();
        let (head, body) = rest.split_at(rest.iter().position(|&word| word == ")")?);
        let (name, parameters) = head.split_at(head.iter().position(|&word| word == "(")?);
        // A method has a hidden first parameter, and types and `...` are not worth reading.
        let parameters: Vec<_> = parameters[1..].iter().filter(|&&word| word != ",").collect();
        if name.contains(&":") || !parameters.iter().all(|word| is_name(word)) {
            return None;
        }
        let body = &body[..length_of_body(body)];
        Some(std::array::from_fn(|index| {
            parameters.get(index).map_or(Fields::NONE, |name| fields_of(name, body))
        }))
    }
}

/// Up to the function's `end`, or beyond: an `if` expression has no `end` of its own.
fn length_of_body(words: &[&str]) -> usize {
    let mut depth = 1;
    let closes = |word: &&str| {
        depth += i32::from(matches!(*word, "function" | "do" | "if" | "repeat"))
            - i32::from(matches!(*word, "end" | "until"));
        depth == 0
    };
    words.iter().position(closes).unwrap_or(words.len())
}

/// Only `name.field` keeps the table from going anywhere else.
fn fields_of(name: &str, body: &[&str]) -> Fields {
    let uses = (0..body.len()).filter(|&index| body[index] == name).map(|index| match body[index + 1..] {
        [".", field, ..] if is_name(field) => Fields::named(field),
        _ => Fields::ALL,
    });
    Fields(uses.fold(0, |all, fields| all | fields.0))
}

fn is_name(word: &str) -> bool {
    word.starts_with(|letter: char| letter.is_ascii_alphabetic() || letter == '_')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn second(text: &str) -> Fields {
        Words::of(text).reads(1).unwrap_or(EVERYTHING)[1]
    }

    #[test]
    fn only_the_fields_that_are_named_are_read() {
        assert_eq!(
            second("function mod.f(game, c) if c.lines then return 'c' end end\nprint(c)"),
            Fields::named("lines")
        );
        assert_eq!(second("f = function(game) -- c\nreturn c end"), Fields::NONE);
    }

    #[test]
    fn any_doubt_reads_everything() {
        let doubtful = [
            "function f(_, c) return c end",
            "function f(_, c) return c['lines'] end",
            "function f(_, c) return c..x end",
            "function f(_, c) return `{c}` end",
            "function f(_, c) repeat local a = if x then 1 else 2 until a g(c) end",
            "function f(_, c) for _ = 1, 2 do end while x do end local g = function() end g(c) end",
            "function f(_, c) return 1e3..c, 0x10..c end",
            "function f(...) end",
            "function f(_, c: (number) -> ()) end",
            "function mod:f(c) end",
            "function f() end function g(_, c) return c end",
            "function f() end @native\nfunction g(_, c) return c end",
        ];
        for text in doubtful {
            assert_eq!(second(text), Fields::ALL, "{text}");
        }
    }
}
