//! What the names in a mod stand for, as far as its text tells.

use std::collections::BTreeMap;

use minoforge_lua::{Record, api};

use super::buffer::is_word;
use super::entry::{Entry, has_type};
use super::outline::{Word, back, hook_opened_at, open_blocks, table_name, words};

/// A table whose keys are known.
#[derive(Clone, Copy)]
pub enum Owner {
    Mod,
    Game,
    Params,
    State,
    Record(&'static Record),
}

impl Owner {
    fn of_type(annotation: &str) -> Option<Self> {
        let record =
            || api().records.iter().find(|record| has_type(annotation, record.name)).map(Self::Record);
        has_type(annotation, "Game").then_some(Self::Game).or_else(record)
    }

    pub fn entries(self) -> Vec<Entry> {
        match self {
            Self::Mod => Entry::hooks().collect(),
            Self::Game => Entry::of_game().collect(),
            Self::Record(record) => {
                record.fields.iter().map(|field| Entry::Field(record.name, field)).collect()
            }
            Self::Params | Self::State => Vec::new(),
        }
    }

    fn entry(self, name: &str) -> Option<Entry> {
        self.entries().into_iter().find(|entry| entry.name() == name)
    }

    fn inner(self, name: &str) -> Option<Self> {
        match (self, name) {
            (Self::Game, "params") => Some(Self::Params),
            (Self::Game, "state") => Some(Self::State),
            (Self::Mod, _) => None,
            _ => Self::of_type(self.entry(name)?.result()?),
        }
    }
}

/// The code before a place, and its variables there.
pub struct Scope<'a> {
    pub words: Vec<Word<'a>>,
    variables: BTreeMap<&'a str, Owner>,
}

impl<'a> Scope<'a> {
    /// The latest word on a name wins: a hook's parameter, a `---@param`, or a `local`.
    pub fn at(text: &'a str, place: usize) -> Self {
        let variables = [("game", Owner::Game), (table_name(&words(text), text), Owner::Mod)].into();
        let mut scope = Self { words: words(&text[..place]), variables };
        for index in 0..scope.words.len() {
            let words = &scope.words;
            let gap = &text[index.checked_sub(1).map_or(0, |last| words[last].end())..words[index].at];
            let mut found: Vec<_> = (gap.split("---@param ").skip(1))
                .filter_map(|line| line.lines().next()?.split_once(' '))
                .map(|(name, rest)| {
                    (name.trim_end_matches('?'), rest.split(' ').next().and_then(Owner::of_type))
                })
                .collect();
            if let Some(hook) = hook_opened_at(words, index) {
                let names =
                    words[index..].iter().take_while(|word| word.text != ")").filter(|word| word.is_name);
                let types = hook.parameters.iter().map(|parameter| Owner::of_type(&parameter.1));
                found.extend(names.map(|word| word.text).zip([Some(Owner::Game)].into_iter().chain(types)));
            } else if words[index].text == "=" && back(words, index, 2) == "local" {
                let pairs = words[index + 1..].chunks(2);
                let links =
                    pairs.take_while(|pair| pair.len() == 2 && [".", ":"].contains(&pair[1].text)).count();
                let name = back(words, index, 1);
                if !matches!(scope.variables.get(name), Some(Owner::Mod)) {
                    found.push((name, scope.owner(index + 1 + 2 * links)));
                }
            }
            for (name, owner) in found {
                match owner {
                    Some(owner) => scope.variables.insert(name, owner),
                    None => scope.variables.remove(name),
                };
            }
        }
        scope
    }

    /// The table that a chain such as `clear.piece` gives, by the index of its last word.
    pub fn owner(&self, last: usize) -> Option<Owner> {
        let is_link = |index: &usize| {
            [".", ":"].contains(&back(&self.words, *index, 1))
                && !["", "."].contains(&back(&self.words, *index, 2))
        };
        self.words.get(last)?;
        let first = std::iter::successors(Some(last), |index| is_link(index).then(|| index - 2)).last()?;
        let mut names = self.words[first..=last].iter().step_by(2).map(|word| word.text);
        let root = *self.variables.get(names.next()?)?;
        names.try_fold(root, Owner::inner)
    }

    /// The table whose key would be written at this index, after a `.` or a `:`.
    pub fn owner_before(&self, index: usize) -> Option<Owner> {
        [".", ":"].contains(&back(&self.words, index, 1)).then(|| self.owner(index.checked_sub(2)?))?
    }

    fn entry(&self, index: usize) -> Option<Entry> {
        self.owner_before(index)?.entry(self.words.get(index)?.text)
    }

    /// The method whose arguments, or the hook whose parameters, are being written, and which of them.
    pub fn call(&self) -> Option<(Entry, usize)> {
        let words = &self.words;
        let open = open_blocks(words);
        let mut brackets = open.iter().enumerate().rev().take_while(|(_, index)| !words[**index].is_name);
        brackets.find_map(|(depth, &index)| {
            let called =
                || self.entry(index.checked_sub(1)?).filter(|entry| matches!(entry, Entry::Method(_)));
            let entry = hook_opened_at(words, index).map(Entry::Hook).or_else(called)?;
            let end = open.get(depth + 1).copied().unwrap_or(words.len());
            let is_own_comma =
                |&at: &usize| words[at].text == "," && open_blocks(&words[index + 1..at]).is_empty();
            Some((entry, (index..end).filter(is_own_comma).count()))
        })
    }

    /// The hook in whose body the place is.
    fn hook(&self) -> Option<Entry> {
        let functions =
            open_blocks(&self.words).into_iter().rev().filter(|&index| self.words[index].text == "function");
        let brackets =
            functions.flat_map(|index| [index + 1, index + 4]).filter(|&index| index < self.words.len());
        brackets.into_iter().find_map(|index| hook_opened_at(&self.words, index)).map(Entry::Hook)
    }
}

/// What to show the signature of: the name at the caret, or else the call around it, or else the hook.
pub fn subject(text: &str, caret: usize) -> Option<(Entry, Option<usize>)> {
    let end = text.len() - text[caret..].trim_start_matches(is_word).len();
    let scope = Scope::at(text, end);
    let last = scope.words.len().checked_sub(1).filter(|&last| scope.words[last].end() == end);
    let named = last.and_then(|last| scope.entry(last).or_else(|| Owner::Mod.entry(scope.words[last].text)));
    match (named, scope.call()) {
        (Some(entry), _) => Some((entry, None)),
        (None, Some((entry, argument))) => Some((entry, Some(argument))),
        (None, None) => Some((scope.hook()?, None)),
    }
}

#[cfg(test)]
mod tests {
    use super::super::buffer::Buffer;
    use super::*;

    #[test]
    fn the_subject_is_the_name_or_the_call_or_the_hook() {
        for (marked, expected) in [
            ("game:set_cell(math.min(1, 2), f({ 1, 2|", Some(("game:set_cell", Some(1)))),
            ("game:hud('a,b', game.sc|ore)", Some(("game.score", None))),
            ("return { on_lock = function(g, c) x = 'a' .. c.piece.wi|dth", Some(("Piece.width", None))),
            ("function mod.on_score(game, |", Some(("on_score", Some(1)))),
            ("function mod.on_score(game)\n if a then\n|", Some(("on_score", None))),
            ("function mod.on_score(game) end\n|", None),
            ("---@param at Piece\nlocal function f(at) return at.x|", Some(("Piece.x", None))),
            ("local p = game.piece\nlocal q = p.name|", Some(("Piece.name", None))),
            ("local p = game.piece\nlocal p = 1\nq = p.name|", None),
        ] {
            let buffer = Buffer::marked(marked);
            let found =
                subject(&buffer.text, buffer.caret).map(|(entry, argument)| (entry.full_name(), argument));
            assert_eq!(found, expected.map(|(name, argument)| (name.to_owned(), argument)), "{marked}");
        }
    }
}
