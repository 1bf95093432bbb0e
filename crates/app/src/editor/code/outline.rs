//! The shape of Lua code, which may be half written.

use minoforge_lua::api;
use minoforge_lua::lexer::{self, Token};

/// A token that is not a comment.
#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub text: &'a str,
    pub at: usize,
    pub is_name: bool,
}

impl Word<'_> {
    pub fn end(self) -> usize {
        self.at + self.text.len()
    }
}

pub fn words(text: &str) -> Vec<Word<'_>> {
    let code = lexer::tokens(text).into_iter().filter(|token| token.0 != Token::Comment);
    code.map(|(token, span)| Word { at: span.start, text: &text[span], is_name: token == Token::Word })
        .collect()
}

/// The text of the word so many places before another; empty if there is none.
pub fn back<'a>(words: &[Word<'a>], index: usize, places: usize) -> &'a str {
    index.checked_sub(places).map_or("", |index| words[index].text)
}

/// The blocks and brackets that are still open after these words, the innermost last, each by its word's index.
pub fn open_blocks(words: &[Word<'_>]) -> Vec<usize> {
    let mut open: Vec<usize> = Vec::new();
    // Luau's `if` expressions have no `end`. These still await their `else`.
    let (mut expressions, mut after_else_of_one) = (0, false);
    for (index, word) in words.iter().enumerate() {
        let before = back(words, index, 1);
        let follows_else = std::mem::take(&mut after_else_of_one);
        match word.text {
            "if" if expressions > 0
                || follows_else
                || ["return", "and", "or", "not"].contains(&before)
                || (before.len() == 1 && "=(,{[+-*/%.<>".contains(before)) =>
            {
                expressions += 1;
            }
            "elseif" if expressions > 0 => {}
            "else" if expressions > 0 => (expressions, after_else_of_one) = (expressions - 1, true),
            "if" | "function" | "do" | "repeat" | "{" | "(" | "[" => open.push(index),
            "else" | "elseif" => {
                open.pop();
                open.push(index);
            }
            "end" | "until" | "}" | ")" | "]" => _ = open.pop(),
            _ => {}
        }
    }
    open
}

/// The hook whose parameters the bracket at this index opens: `function mod.on_x(` or `on_x = function(`.
pub fn hook_opened_at(words: &[Word<'_>], index: usize) -> Option<&'static minoforge_lua::Function> {
    let back = |places| back(words, index, places);
    let name = match [back(4), back(2), back(1), back(0)] {
        [_, "=", "function", "("] => back(3),
        ["function", ".", name, "("] => name,
        _ => return None,
    };
    api().hooks.iter().find(|hook| hook.name == name)
}

/// The index of a hook's name where the code defines it, as a function or by another's name.
pub fn definition(words: &[Word<'_>], hook: &str) -> Option<usize> {
    let text = |index: usize| words.get(index).map_or("", |word| word.text);
    let is_assigned =
        |index| text(index + 1) == "=" && text(index + 2) != "=" && back(words, index, 1) != "local";
    let is_opened = |index| index + 1 < words.len() && hook_opened_at(words, index + 1).is_some();
    (0..words.len()).find(|&index| text(index) == hook && (is_assigned(index) || is_opened(index)))
}

/// The index of the `return` that gives the mod's table.
pub fn last_return(words: &[Word<'_>], text: &str) -> Option<usize> {
    let returns = (0..words.len()).rev().filter(|&index| words[index].text == "return");
    // One at the margin counts even after a block that is yet to be closed.
    let at_margin = |&index: &usize| words[index].at == 0 || text[..words[index].at].ends_with('\n');
    returns
        .clone()
        .find(at_margin)
        .or_else(|| returns.take(64).find(|&index| open_blocks(&words[..index]).is_empty()))
}

/// What the code calls the mod's table.
pub fn table_name<'a>(words: &[Word<'a>], text: &str) -> &'a str {
    let returned = last_return(words, text).and_then(|index| words.get(index + 1));
    returned.filter(|word| word.is_name).map_or("mod", |word| word.text)
}
