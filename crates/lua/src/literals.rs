//! The texts that a mod can pass to a method of `game`, judged from its source.

use crate::Program;
use crate::lexer::{Token, tokens};

impl Program {
    /// The first argument of each call of `game:METHOD`, or `None` if any is not plain text in quotes.
    pub fn first_arguments(&self, method: &str) -> Option<Vec<&str>> {
        let mut found = Vec::new();
        for (_, source) in self.files() {
            found.extend(first_arguments(&source.text, method)?);
        }
        Some(found)
    }
}

fn first_arguments<'a>(source: &'a str, method: &str) -> Option<Vec<&'a str>> {
    let code = tokens(source).into_iter().filter(|token| token.0 != Token::Comment);
    let words: Vec<_> = code.map(|(_, span)| &source[span]).collect();
    // The method's name in quotes may be an index into `game`, and so counts as a call that cannot be read.
    let mentions = (0..words.len()).filter(|&at| words[at].trim_matches(['"', '\'', '`']) == method);
    // A bare name, such as the library `table`, is no field of anything.
    let mentions = mentions.filter(|&at| words[at] != method || matches!(words[..at], [.., ":" | "."]));
    mentions
        .map(|at| match words[at + 1..] {
            ["(", text, "," | ")", ..] => unquoted(text),
            _ => None,
        })
        .collect()
}

fn unquoted(word: &str) -> Option<&str> {
    word.strip_prefix(['"', '\''])?.strip_suffix(['"', '\'']).filter(|text| !text.contains('\\'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn texts_are_known_only_if_every_call_spells_its_own() {
        let plain = "game:hud('A b', 1) -- game:hud(x)\ngame.hud(\"C\") local hud = {} hud.x = 1";
        assert_eq!(first_arguments(plain, "hud"), Some(vec!["A b", "C"]));
        for doubtful in [
            "game:hud(x, 1)",
            "game:hud('P' .. n, 1)",
            "game:hud(`P{n}`, 1)",
            "game:hud('\\65', 1)",
            "game:hud(7, 1)",
            "game.hud(game, 'B', 1)",
            "local show = game.hud",
            "game['hud']('B', 1)",
        ] {
            assert_eq!(first_arguments(&format!("{plain}\n{doubtful}"), "hud"), None, "{doubtful}");
        }
    }
}
