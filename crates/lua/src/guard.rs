//! A pass over a mod's source that routes what no library function can intercept through the sandbox.
//!
//! Text is only inserted within lines, so line numbers hold.

use std::sync::Arc;

use minoforge_rules::{Fault, Origin, Source};

use crate::lexer::{Token, tokens};

/// `__each` orders a `for ... in`; `__pow` makes `^` portable; `__at` records the last `return` run.
const HELPERS: [&str; 3] = ["__each", "__pow", "__at"];

/// What `__at` holds for line 0 of the file after this one.
pub(crate) const LINES_PER_FILE: usize = 1_000_000;

/// The guarded text of the mod's `index`th file, which has already compiled as it stands.
pub(crate) fn rewrite(source: &Arc<Source>, index: usize) -> Result<String, Fault> {
    let text = &source.text;
    let mut guarded = format!("local {} = ...; ", HELPERS.join(", "));
    let (mut copied, mut line, mut depth) = (0, 1, 0_usize);
    // The bracket depth of each `in` whose `do` is still to come.
    let mut loops = Vec::new();
    for (token, span) in tokens(text) {
        let word = &text[span.clone()];
        let refuse = |message: &str, fix| {
            Err(Fault::new(message, fix).at(&Origin { source: source.clone(), span: span.clone() }))
        };
        guarded += &text[copied..span.start];
        line += text[copied..span.end].matches('\n').count();
        copied = span.end;
        match (token, word) {
            (Token::Word, _) if HELPERS.contains(&word) => {
                return refuse("this name is reserved", "choose another");
            }
            (Token::Word, "__mode") | (Token::Text, "\"__mode\"" | "'__mode'") => {
                return refuse(
                    "weak tables are not available, since games must replay exactly",
                    "use an ordinary table",
                );
            }
            (Token::Sign, "^") if text[span.end..].starts_with('=') => {
                return refuse("`^=` is not available", "write `a = a ^ b`");
            }
            (Token::Sign, "^") => guarded += "^__pow",
            (Token::Word, "return") => guarded += &format!(" __at[1]={} ", index * LINES_PER_FILE + line),
            (Token::Word, "do") if loops.pop_if(|opened| *opened == depth).is_some() => guarded += ") ",
            (Token::Sign, "(" | "[" | "{") => depth += 1,
            (Token::Sign, ")" | "]" | "}") => depth = depth.saturating_sub(1),
            _ => {}
        }
        guarded += word;
        if (token, word) == (Token::Word, "in") {
            loops.push(depth);
            guarded += " __each(";
        }
    }
    Ok(guarded)
}

/// The names in `require("name")` and `require "name"`.
pub(crate) fn required(text: &str) -> Vec<&str> {
    let code = tokens(text)
        .into_iter()
        .filter(|(token, span)| *token != Token::Comment && &text[span.clone()] != "(");
    let code: Vec<_> = code.map(|(token, span)| (token, &text[span])).collect();
    let calls =
        code.windows(2).filter(|pair| pair[0] == (Token::Word, "require") && pair[1].0 == Token::Text);
    calls.map(|pair| pair[1].1.trim_matches(['"', '\''])).collect()
}

/// A fix for a line that does not compile, if it is written in another Lua.
pub(crate) fn dialect_fix(line: &str) -> Option<&'static str> {
    let code = tokens(line)
        .into_iter()
        .map(|(token, span)| if matches!(token, Token::Text | Token::Comment) { "0" } else { &line[span] });
    let code: Vec<_> = code.collect();
    let has = |signs: &[&str]| code.windows(signs.len()).any(|window| window == signs);
    Some(if has(&["goto"]) || code.starts_with(&[":", ":"]) {
        "mods are Luau, which has no `goto` or labels: use `continue`, `break` or a function"
    } else if has(&["<", "const", ">"]) || has(&["<", "close", ">"]) {
        "mods are Luau, which has no <const> or <close>: remove it"
    } else if has(&["&"])
        || has(&["|"])
        || has(&["<", "<"])
        || has(&[">", ">"])
        || (has(&["~"]) && !has(&["~", "="]))
    {
        "mods are Luau, which has no bitwise operators: use bit32.band, bor, bxor, bnot, lshift and rshift"
    } else if !code.concat().is_ascii() {
        "outside strings and comments, Lua needs plain ASCII letters, quotes and brackets"
    } else {
        return None;
    })
}
