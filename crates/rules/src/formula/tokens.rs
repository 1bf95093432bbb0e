//! Splitting a formula into words, whichever keyboard typed it.

use std::fmt;

use unicode_normalization::UnicodeNormalization;

use crate::{Fault, Number, limits};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token {
    Number(Number),
    Word(String),
    Sign(&'static str),
}

/// Each spelling and its meaning, longer spellings first.
const SIGNS: &[(&[&str], &str)] = &[
    (&["**", "^"], "^"),
    (&["<=", "≤"], "<="),
    (&[">=", "≥"], ">="),
    (&["!=", "~=", "≠"], "!="),
    (&["==", "="], "=="),
    (&["*", "×", "·", "⋅", "∗", "・"], "*"),
    (&["-", "−", "–", "—"], "-"),
    (&["/", "÷", "⁄"], "/"),
    (&["+"], "+"),
    (&["%"], "%"),
    (&["<"], "<"),
    (&[">"], ">"),
    (&["("], "("),
    (&[")"], ")"),
    (&[","], ","),
];

pub(super) fn split(text: &str) -> Result<Vec<Token>, Fault> {
    if text.chars().nth(limits::FORMULA_LENGTH).is_some() {
        let message = format!("this formula is past the limit of {} characters", limits::FORMULA_LENGTH);
        return Err(Fault::new(message, "shorten it, or move the rule into a mod"));
    }
    let text = plain(text);
    let mut rest = text.trim_start();
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        let run =
            |within: fn(char) -> bool| &rest[..rest.find(|letter| !within(letter)).unwrap_or(rest.len())];
        let (token, spelling) = if first.is_ascii_digit() || first == '.' {
            let digits = run(|letter| letter.is_ascii_digit() || letter == '.' || letter == '_');
            (Token::Number(number(digits)?), digits)
        } else if first.is_alphabetic() {
            let word = run(|letter| letter.is_alphanumeric() || letter == '_');
            (Token::Word(word.to_owned()), word)
        } else {
            let mut signs = SIGNS.iter().flat_map(|(spellings, sign)| spellings.iter().map(|s| (*s, *sign)));
            let unknown =
                || Fault::new(format!("a formula cannot contain `{first}`"), "use + - * / % ^ and ( )");
            let (spelling, sign) =
                signs.find(|(spelling, _)| rest.starts_with(spelling)).ok_or_else(unknown)?;
            (Token::Sign(sign), spelling)
        };
        tokens.push(token);
        rest = rest[spelling.len()..].trim_start();
    }
    Ok(tokens)
}

fn number(digits: &str) -> Result<Number, Fault> {
    // `min(1,000, n)` must not be read as three arguments.
    if digits.starts_with('0') && digits.as_bytes().get(1).is_some_and(u8::is_ascii_digit) {
        return Err(Fault::new(
            format!("`{digits}` has a leading zero"),
            "write numbers without commas or spaces",
        ));
    }
    Number::from_decimal(&digits.replace('_', "")).ok_or_else(|| {
        Fault::new(format!("`{digits}` is not a usable number"), "write one such as 12 or 0.5")
    })
}

/// Lower case and half width. Superscripts become powers first, or `n²` would turn into `n2`.
fn plain(text: &str) -> String {
    let mut marked = String::new();
    let mut raised = false;
    for letter in text.chars().chain([' ']) {
        if raised != "⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ⁺⁻".contains(letter) {
            raised = !raised;
            marked.push_str(if raised { "^(" } else { ")" });
        }
        marked.push(letter);
    }
    marked.nfkc().collect::<String>().to_lowercase()
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Word(word) => f.write_str(word),
            Self::Sign(sign) => f.write_str(sign),
        }
    }
}
