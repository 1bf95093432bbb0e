//! A Fluent file, read an entry at a time, so that each has a place and a fault spoils only its own.

use std::collections::BTreeSet;
use std::sync::Arc;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{self, Expression, InlineExpression, Pattern, PatternElement};
use minoforge_rules::{Fault, Origin, Source};

/// The parser recurses on each bracket, with no limit of its own.
const MOST_BRACKETS: usize = 100;
/// Fluent panics on finding the plural of a number past 64 bits.
const MOST_DIGITS: usize = 15;

/// A message or a term, as its file has it.
pub struct Entry {
    /// A term's begins with `-`.
    pub id: String,
    pub origin: Origin,
    /// The lines of comment just above it.
    pub comment: String,
    pub resource: Arc<FluentResource>,
    /// The arguments that it prints.
    #[cfg_attr(
        not(test),
        expect(dead_code, reason = "the test holds built-in languages to the English ones")
    )]
    pub shown: BTreeSet<String>,
    /// Those, and the ones that only choose among its forms.
    pub read: BTreeSet<String>,
}

impl Entry {
    pub fn all_in(source: &Arc<Source>) -> Vec<Result<Self, Fault>> {
        let (text, mut entries, mut comment) = (&source.text, Vec::new(), String::new());
        let goes_on = |line: &str| line.starts_with([' ', '\t', '\r', '\n', '{', '}', '[', '*', '.']);
        let lines = text.match_indices('\n').map(|(at, _)| at + 1);
        let starts = lines.filter(|&at| !goes_on(&text[at..]));
        let mut start = 0;
        for end in starts.chain([text.len()]) {
            let (whole, written) = (&text[start..end], text[start..end].trim_end());
            if written.is_empty() || (written.starts_with('#') && !written.contains('\n')) {
                comment = if whole.lines().count() == 1 { comment + written + "\n" } else { String::new() };
            } else {
                let origin = Origin { source: source.clone(), span: start..start + written.len() };
                entries.push(Self::parse(origin, std::mem::take(&mut comment)));
            }
            start = end;
        }
        entries
    }

    fn parse(origin: Origin, comment: String) -> Result<Self, Fault> {
        let text = origin.text();
        if text.matches(['{', '(']).count() > MOST_BRACKETS {
            let message = format!("this entry is past the limit of {MOST_BRACKETS} brackets");
            return Err(Fault::new(message, "simplify it").at(&origin));
        }
        let unreadable = |why: &str| {
            let fix = "write `id = text`, indent its further lines with spaces, and close every `{`";
            Fault::new(format!("this entry cannot be read: {why}"), fix)
        };
        let resource = FluentResource::try_new(text.to_owned()).map_err(|(_, errors)| {
            let (at, why) =
                errors.first().map(|error| (error.pos.start, error.to_string())).unwrap_or_default();
            let line = origin.line() + text.bytes().take(at).filter(|&byte| byte == b'\n').count();
            let rest = text.get(at..).unwrap_or_default();
            let is_odd_space = rest.starts_with(['\u{a0}', '\u{202f}', '\u{3000}']);
            let why = if is_odd_space {
                "it has a no-break or full-width space where a plain one belongs"
            } else {
                &why
            };
            unreadable(why).at(&Origin::of_line(&origin.source, line))
        })?;
        let mut uses = Uses::default();
        let (id, attributes) = match resource.entries().next() {
            Some(ast::Entry::Message(ast::Message { id, value: Some(value), attributes, .. })) => {
                uses.pattern(value);
                (id.name.to_owned(), attributes)
            }
            Some(ast::Entry::Term(term)) => {
                uses.pattern(&term.value);
                (format!("-{}", term.id.name), &term.attributes)
            }
            _ => return Err(unreadable("it has no text").at(&origin)),
        };
        for attribute in attributes {
            uses.pattern(&attribute.value);
        }
        if uses.longest_number > MOST_DIGITS {
            let message = format!("a number is past the limit of {MOST_DIGITS} digits");
            return Err(Fault::new(message, "use a smaller one").at(&origin));
        }
        Ok(Self { id, origin, comment, resource: resource.into(), shown: uses.shown, read: uses.read })
    }

    /// Nothing for a term.
    pub fn value(&self) -> Option<&Pattern<&str>> {
        match self.resource.entries().next()? {
            ast::Entry::Message(message) => message.value.as_ref(),
            _ => None,
        }
    }

    /// Its pieces in order, unless it chooses among forms or refers to another entry.
    pub fn pieces(&self) -> Option<Vec<Piece>> {
        let mut pieces = Vec::new();
        for element in &self.value()?.elements {
            let words = match element {
                PatternElement::TextElement { value } => value,
                PatternElement::Placeable { expression: Expression::Inline(inline) } => match inline {
                    InlineExpression::StringLiteral { value } => value,
                    InlineExpression::VariableReference { id } => {
                        pieces.push(Piece::Argument(id.name.to_owned()));
                        continue;
                    }
                    _ => return None,
                },
                PatternElement::Placeable { .. } => return None,
            };
            match pieces.last_mut() {
                Some(Piece::Words(before)) => before.push_str(words),
                _ => pieces.push(Piece::Words((*words).to_owned())),
            }
        }
        Some(pieces)
    }
}

/// No two `Words` follow each other.
pub enum Piece {
    Words(String),
    Argument(String),
}

#[derive(Default)]
struct Uses {
    shown: BTreeSet<String>,
    read: BTreeSet<String>,
    longest_number: usize,
}

impl Uses {
    fn pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.expression(expression);
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.inline(inline, true),
            Expression::Select { selector, variants } => {
                self.inline(selector, false);
                for form in variants {
                    self.pattern(&form.value);
                }
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&str>, is_shown: bool) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.read.insert(id.name.to_owned());
                self.shown.extend(is_shown.then(|| id.name.to_owned()));
            }
            InlineExpression::NumberLiteral { value } => {
                self.longest_number = self.longest_number.max(value.len());
            }
            InlineExpression::Placeable { expression } => self.expression(expression),
            InlineExpression::TermReference { arguments: Some(arguments), .. } => {
                for argument in &arguments.named {
                    self.inline(&argument.value, false);
                }
            }
            _ => {}
        }
    }
}

/// The entry that a translation of this text starts from.
pub fn spelled(id: &str, english: &str) -> String {
    let last = english.len().saturating_sub(1);
    let escaped = |(at, letter)| match letter {
        '{' | '}' => format!("{{ \"{letter}\" }}"),
        ' ' if at == 0 || at == last => "{ \" \" }".to_owned(),
        '\n' => "{ \"\\u000A\" }".to_owned(),
        _ => String::from(letter),
    };
    format!("{id} = {}\n", english.char_indices().map(escaped).collect::<String>())
}

pub fn commented(text: &str) -> String {
    text.lines().map(|line| format!("# {line}\n")).collect()
}
