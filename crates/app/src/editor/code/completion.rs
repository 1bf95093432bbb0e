//! What could be typed at the caret.

use std::collections::BTreeSet;
use std::ops::Range;

use minoforge_lua::lexer::{self, Token};
use minoforge_lua::{Function, api};

use super::buffer::{Buffer, indent_at, is_word, line_start};
use super::entry::{Entry, has_type};
use super::meaning::{Owner, Scope};
use super::outline::{back, definition, last_return, open_blocks, table_name, words};
use super::skeleton;

pub struct Offer {
    pub name: String,
    pub entry: Option<Entry>,
    /// What it replaces, and what it writes before and after the caret.
    span: Range<usize>,
    before: String,
    after: String,
}

impl Offer {
    fn plain(name: &str, span: Range<usize>) -> Self {
        Self { name: name.to_owned(), entry: None, span, before: name.to_owned(), after: String::new() }
    }

    /// Whether the text already reads so.
    pub fn is_typed(&self, buffer: &Buffer) -> bool {
        self.after.is_empty() && buffer.text[self.span.clone()] == self.before
    }

    pub fn accept(&self, buffer: &mut Buffer) {
        let line = line_start(&buffer.text, self.span.start);
        let above = words(&buffer.text[..line]);
        let is_past_the_end = open_blocks(&above).is_empty() && last_return(&above, &buffer.text).is_some();
        match self.entry {
            // Nothing may follow the mod's `return`, so the hook goes before it.
            Some(Entry::Hook(hook)) if is_past_the_end && !self.after.is_empty() => {
                buffer.write(line..self.span.end, "", "");
                skeleton::insert(buffer, hook);
            }
            _ => buffer.write(self.span.clone(), &self.before, &self.after),
        }
    }
}

/// Those that have the letters before the caret, the best first.
pub fn offers(buffer: &Buffer) -> Vec<Offer> {
    let (text, caret) = (buffer.text.as_str(), buffer.caret);
    let start = text[..caret].trim_end_matches(is_word).len();
    let mut typed = start..caret;
    let span = start..text.len() - text[caret..].trim_start_matches(is_word).len();
    let mut offers = match lexer::tokens(&text[..caret]).pop().filter(|token| token.1.end == caret) {
        Some((Token::Comment | Token::Number, _)) => Vec::new(),
        Some((Token::Text, quoted)) => {
            typed = quoted.start + 1..caret;
            arguments(text, quoted)
        }
        _ => names(buffer, span),
    };
    let typed = text[typed].to_lowercase();
    // One letter is in too many names to say anything, unless it begins them.
    offers.retain(|offer| {
        let name = offer.name.to_lowercase();
        name.starts_with(&typed) || (typed.len() > 1 && name.contains(&typed))
    });
    offers.sort_by_key(|offer| (offer.name != typed, !offer.name.starts_with(&typed)));
    offers
}

/// The words that a method's argument can be, in a string that is still open.
fn arguments(text: &str, quoted: Range<usize>) -> Vec<Offer> {
    let (quote, inside) = text[quoted.clone()].split_at(1);
    let call =
        Scope::at(text, quoted.start).call().filter(|_| "\"'".contains(quote) && !inside.contains(quote));
    let Some((_, sort)) = call.and_then(|(entry, index)| entry.parameters().get(index).copied()) else {
        return Vec::new();
    };
    let alias = api().aliases.iter().find(|alias| has_type(sort, alias.0));
    let rest = text[quoted.end..].trim_start_matches(is_word);
    let end = rest.strip_prefix(quote).map_or(quoted.end, |rest| text.len() - rest.len());
    let choices = alias.map_or(sort, |alias| &alias.1).split('"').skip(1).step_by(2);
    choices
        .map(|word| Offer { before: format!("{word}{quote}"), ..Offer::plain(word, quoted.start + 1..end) })
        .collect()
}

fn names(buffer: &Buffer, span: Range<usize>) -> Vec<Offer> {
    let text = buffer.text.as_str();
    let (scope, all) = (Scope::at(text, span.start), words(text));
    let (index, has_link) = (scope.words.len(), text[..span.start].ends_with(['.', ':']));
    let own =
        |names: BTreeSet<&str>| names.into_iter().map(|name| Offer::plain(name, span.clone())).collect();
    let hooks = |form: &dyn Fn(&str) -> (String, &'static str)| {
        let new = api()
            .hooks
            .iter()
            .filter(|hook| definition(&all, hook.name).is_none_or(|at| all[at].at == span.start));
        new.map(|hook| hook_offer(text, hook, span.clone(), form(hook.name))).collect()
    };
    let line = text[line_start(text, span.start)..span.start].trim_start();
    let block = open_blocks(&scope.words).pop().map(|open| scope.words[open].text);
    match scope.owner_before(index).filter(|_| has_link) {
        Some(Owner::Mod) if back(&scope.words, index, 3) == "function" => {
            hooks(&|name| (name.to_owned(), ""))
        }
        Some(Owner::Mod) if block.is_none() => hooks(&|name| (format!("{name} = function"), "")),
        Some(Owner::Mod) => Vec::new(),
        Some(Owner::Params) => {
            let keys = api()
                .records
                .iter()
                .filter(|record| record.name == "Param")
                .flat_map(|record| &record.fields);
            let declared = all.windows(4).filter(|four| {
                [four[1].text, four[2].text] == ["=", "{"] && keys.clone().any(|key| key.name == four[3].text)
            });
            own(declared.map(|four| four[0].text).filter(|name| *name != "params").collect())
        }
        Some(Owner::State) => {
            let used = all.windows(3).filter(|three| [three[0].text, three[1].text] == ["state", "."]);
            // While nothing is typed, the word after the dot is the next line's.
            let keys = used.filter(|three| {
                three[2].is_name && three[1].end() == three[2].at && three[2].at != span.start
            });
            own(keys.map(|three| three[2].text).collect())
        }
        Some(owner) => {
            let mut entries = owner.entries();
            entries.sort_by_key(|entry| matches!(entry, Entry::Method(_)) != line.ends_with(':'));
            entries.into_iter().map(|entry| member_offer(text, entry, span.clone())).collect()
        }
        None if !text[span.clone()].starts_with("on_") => Vec::new(),
        None if block == Some("{") && !has_link => hooks(&|name| (format!("{name} = function"), ",")),
        None if line == "function " => hooks(&|name| (format!("{}.{name}", table_name(&all, text)), "")),
        None if block.is_none() && line.is_empty() => {
            hooks(&|name| (format!("function {}.{name}", table_name(&all, text)), ""))
        }
        None => Vec::new(),
    }
}

/// With its parameters and its `end`, unless the line goes on with some.
fn hook_offer(
    text: &str,
    hook: &'static Function,
    span: Range<usize>,
    (lead, comma): (String, &str),
) -> Offer {
    let offer = Offer { entry: Some(Entry::Hook(hook)), ..Offer::plain(hook.name, span.clone()) };
    if text[span.end..].trim_start_matches(' ').starts_with(['(', '=']) {
        return offer;
    }
    let (head, tail) = skeleton::body(hook, indent_at(text, span.start), text);
    Offer { before: lead + &head, after: tail + comma, ..offer }
}

/// A method gets its `:` and brackets, and a field its `.`, whichever was typed.
fn member_offer(text: &str, entry: Entry, span: Range<usize>) -> Offer {
    let name = entry.name();
    let (before, after) = match entry {
        Entry::Method(_) if text[span.end..].starts_with('(') => (format!(":{name}"), ""),
        Entry::Method(method) if method.parameters.is_empty() => (format!(":{name}()"), ""),
        Entry::Method(_) => (format!(":{name}("), ")"),
        _ => (format!(".{name}"), ""),
    };
    Offer {
        entry: Some(entry),
        before,
        after: after.to_owned(),
        ..Offer::plain(name, span.start - 1..span.end)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_offer_suits_its_place() {
        for (marked, expected) in [
            ("game.garb|", "game:push_garbage(|)"),
            ("game:sco|", "game.score|"),
            ("game:ce|ls(1, 2)", "game:cell|(1, 2)"),
            ("game:effect('bo|')", "game:effect('boom'|)"),
            ("game:mark(1, 1, nil, \"|", "game:mark(1, 1, nil, \"outline\"|"),
            ("game.state.hits = 1 x = game.state.|\nend", "game.state.hits = 1 x = game.state.hits|\nend"),
            ("p = { n = { min = 1 } } x = game.params.|", "p = { n = { min = 1 } } x = game.params.n|"),
            ("on_fr|\nreturn M", "function M.on_frame(game)\n  |\nend\nreturn M"),
            ("return {\n  on_ho|\n}", "return {\n  on_hole = function(game, x)\n    |\n  end,\n}"),
            (
                "local M = {}\nreturn M\nfunction M.on_fr|",
                "local M = {}\n\nfunction M.on_frame(game)\n  |\nend\n\nreturn M\n",
            ),
            ("function mod.on_lo|ck(game)", "function mod.on_lose|(game)"),
        ] {
            let mut buffer = Buffer::marked(marked);
            offers(&buffer)[0].accept(&mut buffer);
            assert_eq!(buffer.with_marks(), expected);
        }
    }

    #[test]
    fn comments_strings_and_unknown_tables_get_none() {
        for marked in [
            "-- game.|",
            "x = 'game.|",
            "game:effect('')|",
            "x = 1.|",
            "other.game.|",
            "x = game..|",
            "方|",
            "|",
        ] {
            assert!(offers(&Buffer::marked(marked)).is_empty(), "{marked}");
        }
    }
}
