//! What a mod may do with `game`, judged from its source: the methods, their texts, and the fields that it sets.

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

    /// Whether its code names a method of this name, of `game` or of anything but the `table` library.
    pub fn may_call(&self, method: &str) -> bool {
        self.files().any(|(_, source)| may_call(&source.text, method))
    }

    /// Whether its code assigns to a field of this name, of `game` or of anything else.
    pub fn may_set(&self, field: &str) -> bool {
        self.files().any(|(_, source)| may_set(&source.text, field))
    }
}

fn code(source: &str) -> Vec<&str> {
    let code = tokens(source).into_iter().filter(|token| token.0 != Token::Comment);
    code.map(|(_, span)| &source[span]).collect()
}

/// The code before and after each `.name`, `:name` or `["name"]`.
fn members<'w>(words: &'w [&'w str], name: &str) -> impl Iterator<Item = (&'w [&'w str], &'w [&'w str])> {
    (0..words.len()).filter_map(move |at| match &words[at..] {
        [":" | ".", word, after @ ..] if *word == name => Some((&words[..at], after)),
        ["[", word, "]", after @ ..] if unquoted(word) == Some(name) => Some((&words[..at], after)),
        _ => None,
    })
}

fn may_call(source: &str, method: &str) -> bool {
    members(&code(source), method).any(|(before, _)| before.last() != Some(&"table"))
}

fn may_set(source: &str, field: &str) -> bool {
    let is_target = |word: &&&str| {
        matches!(**word, "," | ".") || word.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
    };
    members(&code(source), field).any(|(_, after)| {
        let other_targets =
            if let [",", ..] = after { after.iter().take_while(is_target).count() } else { 0 };
        match after[other_targets..] {
            ["=", next, ..] => next != "=",
            ["+" | "-" | "*" | "/" | "%" | "^", "=", ..] | ["/", "/", "=", ..] => true,
            _ => false,
        }
    })
}

fn first_arguments<'a>(source: &'a str, method: &str) -> Option<Vec<&'a str>> {
    let words = code(source);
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
    fn calls_are_found_in_code_alone() {
        for call in ["game:clear()", "g : clear {}", "pcall(game.clear, game)", "game['clear'](game)"] {
            assert!(may_call(call, "clear"), "{call}");
        }
        for other in
            ["-- game:clear()", "print('game:clear(')", "table.clear(t)", "x = clear.lines", "game.cleared"]
        {
            assert!(!may_call(other, "clear"), "{other}");
        }
    }

    #[test]
    fn every_kind_of_assignment_sets_a_field() {
        for set in
            ["g.score=1", "g.score *= 2", "g.score //= 2", "g['score'] += 1", "g.score, g.lines = 0, 0"]
        {
            assert!(may_set(set, "score"), "{set}");
        }
        for read in
            ["x = g.score == 1", "x = g.score >= 1", "f(g.score, x) y = 1", "score = 1", "-- g.score = 1"]
        {
            assert!(!may_set(read, "score"), "{read}");
        }
    }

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
