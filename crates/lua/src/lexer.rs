//! Just enough of Luau's grammar to tell code from comments and strings.

use std::ops::Range;

/// What a token is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// A name or keyword.
    Word,
    /// A number.
    Number,
    /// A string, or the literal part of an interpolated one.
    Text,
    /// A comment.
    Comment,
    /// One character of anything else.
    Sign,
}

/// Splits any text, valid or not, into tokens and their bytes. White space is left out.
pub fn tokens(source: &str) -> Vec<(Token, Range<usize>)> {
    let mut found = Vec::new();
    // For each open brace, whether closing it goes back into an interpolated string.
    let mut braces = Vec::new();
    let mut at = 0;
    while let Some(first) = source[at..].chars().next() {
        let rest = &source[at..];
        let run = |within: fn(char) -> bool| rest.find(|letter| !within(letter)).unwrap_or(rest.len());
        let (token, length) = match first {
            _ if first.is_ascii_whitespace() => {
                at += 1;
                continue;
            }
            '-' if rest.starts_with("--") => (
                Token::Comment,
                long_bracket(&rest[2..]).map_or_else(|| run(|c| c != '\n' && c != '\r'), |length| length + 2),
            ),
            '"' | '\'' => (Token::Text, quoted(rest, &[first])),
            '`' | '}' if first == '`' || braces.pop() == Some(true) => {
                let length = quoted(rest, &['`', '{']);
                if length > 1 && rest[..length].ends_with('{') {
                    braces.push(true);
                }
                (Token::Text, length)
            }
            '{' => {
                braces.push(false);
                (Token::Sign, 1)
            }
            '[' => long_bracket(rest).map_or((Token::Sign, 1), |length| (Token::Text, length)),
            '0'..='9' => (Token::Number, number(rest)),
            'a'..='z' | 'A'..='Z' | '_' => (Token::Word, run(|c| c.is_ascii_alphanumeric() || c == '_')),
            _ => (Token::Sign, first.len_utf8()),
        };
        found.push((token, at..at + length));
        at += length;
    }
    found
}

/// The length of a number. As in Luau, a dot after its first letter begins something else, as in `1e3..name`.
fn number(text: &str) -> usize {
    let mut rest = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.' || c == '_');
    if let Some(exponent) = rest.strip_prefix(['e', 'E']) {
        rest = exponent.strip_prefix(['+', '-']).unwrap_or(exponent);
    }
    text.len() - rest.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_').len()
}

/// The length of a `[==[ ... ]==]` at the start of `text`.
fn long_bracket(text: &str) -> Option<usize> {
    let level = text.strip_prefix('[')?.bytes().take_while(|&byte| byte == b'=').count();
    let body = text[1 + level..].strip_prefix('[')?;
    let close = format!("]{}]", "=".repeat(level));
    Some(body.find(&close).map_or(text.len(), |end| end + 2 * close.len()))
}

/// The length of a string, from its opening character through the first of `ends` that is not escaped.
fn quoted(text: &str, ends: &[char]) -> usize {
    let mut letters = text.char_indices().skip(1);
    while let Some((at, letter)) = letters.next() {
        if text[at..].starts_with("\\u{") {
            letters.nth(1);
        } else if letter == '\\' {
            letters.next();
        } else if ends.contains(&letter) {
            return at + 1;
        }
    }
    text.len()
}
