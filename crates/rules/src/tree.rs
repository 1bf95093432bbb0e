//! A TOML tree in which every value remembers where it was written, through any merge.

use std::ops::Range;
use std::sync::Arc;

use indexmap::IndexMap;
use toml::de::{DeTable, DeValue};
use toml_parser::lexer::TokenKind;

use crate::{Fault, FaultKind, Faults, Mend, Number, Origin, Source, limits};

/// A value and its place.
#[derive(Clone, Debug)]
pub struct Node {
    /// The value.
    pub value: Value,
    /// Where the value was written.
    pub origin: Origin,
    key_span: Range<usize>,
}

/// What TOML can hold. Dates are kept as text.
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "TOML's own types")]
pub enum Value {
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(String),
    List(Vec<Node>),
    Table(IndexMap<String, Node>),
}

impl Node {
    /// Parses a document, recovering what it can after each syntax error.
    pub fn parse(source: &Arc<Source>, faults: &mut Faults) -> Self {
        let is_too_dense = is_too_dense(&source.text);
        if is_too_dense {
            let message =
                format!("this file is past the limit of {} dots and opening brackets", limits::NESTINGS);
            faults.push(
                Fault::new(message, "make it smaller").at(&Origin { source: source.clone(), span: 0..0 }),
            );
        }
        let (table, errors) = DeTable::parse_recoverable(if is_too_dense { "" } else { &source.text });
        let mut last_start = 0;
        for (index, error) in errors.iter().enumerate() {
            let span = error.span().unwrap_or_default();
            // One slip makes several errors on its line, and only the first helps.
            let same_line = source.text.get(last_start..span.start).is_some_and(|gap| !gap.contains('\n'));
            last_start = span.start;
            if index == 0 || !same_line {
                let origin = Origin { source: source.clone(), span };
                faults.push(
                    Fault::new(error.message(), syntax_fix(error.message(), &origin))
                        .of_kind(FaultKind::Toml)
                        .mended_by(Mend::Quotes)
                        .at(&origin),
                );
            }
        }
        Self::convert(DeValue::Table(table.into_inner()), 0..0, 0..0, source, faults)
    }

    fn convert(
        value: DeValue<'_>,
        span: Range<usize>,
        key_span: Range<usize>,
        source: &Arc<Source>,
        faults: &mut Faults,
    ) -> Self {
        let origin = Origin { source: source.clone(), span };
        let mut child = |value: toml::Spanned<DeValue<'_>>, key_span| {
            let span = value.span();
            Self::convert(value.into_inner(), span, key_span, source, faults)
        };
        let value = match value {
            DeValue::Boolean(flag) => Value::Bool(flag),
            DeValue::String(text) => Value::Text(text.into_owned()),
            DeValue::Datetime(date) => Value::Text(date.to_string()),
            DeValue::Float(float) => {
                let number = float.as_str().parse().unwrap_or(f64::NAN);
                // TOML refuses it, so no edit could be made to its file.
                if number.is_infinite() && !float.as_str().contains("inf") {
                    faults.push(
                        Fault::new("this number is too large to hold", "use a smaller one").at(&origin),
                    );
                }
                Value::Float(number)
            }
            DeValue::Array(items) => {
                Value::List(items.into_iter().map(|item| child(item, key_span.clone())).collect())
            }
            DeValue::Table(table) => Value::Table(
                table
                    .into_iter()
                    .map(|(key, item)| (key.get_ref().to_string(), child(item, key.span())))
                    .collect(),
            ),
            DeValue::Integer(int) => {
                Value::Int(i64::from_str_radix(int.as_str(), int.radix()).unwrap_or_else(|_| {
                    faults.push(
                        Fault::new("this is not a whole number that fits 64 bits", "use a smaller one")
                            .at(&origin),
                    );
                    1
                }))
            }
        };
        Self { value, origin, key_span }
    }

    /// A plain value, every part of it said to be written at `origin`.
    pub fn from_toml(value: &toml::Value, origin: &Origin) -> Self {
        let child = |value| Self::from_toml(value, origin);
        let value = match value {
            toml::Value::Boolean(flag) => Value::Bool(*flag),
            toml::Value::Integer(int) => Value::Int(*int),
            toml::Value::Float(float) => Value::Float(*float),
            toml::Value::String(text) => Value::Text(text.clone()),
            toml::Value::Datetime(date) => Value::Text(date.to_string()),
            toml::Value::Array(items) => Value::List(items.iter().map(child).collect()),
            toml::Value::Table(table) => {
                Value::Table(table.iter().map(|(k, v)| (k.clone(), child(v))).collect())
            }
        };
        Self { value, origin: origin.clone(), key_span: origin.span.clone() }
    }

    /// The value without its places.
    pub fn to_toml(&self) -> toml::Value {
        match &self.value {
            Value::Bool(flag) => (*flag).into(),
            Value::Int(int) => (*int).into(),
            Value::Float(float) => (*float).into(),
            Value::Text(text) => text.clone().into(),
            Value::List(items) => toml::Value::Array(items.iter().map(Self::to_toml).collect()),
            Value::Table(table) => {
                toml::Value::Table(table.iter().map(|(k, v)| (k.clone(), v.to_toml())).collect())
            }
        }
    }

    /// Another value in this one's place.
    #[must_use]
    pub fn with(&self, value: Value) -> Self {
        Self { value, origin: self.origin.clone(), key_span: self.key_span.clone() }
    }

    /// This value inside one table for each key of a path such as `grid.width`. Each table has the value's place.
    #[must_use]
    pub fn under(&self, path: &str) -> Self {
        let nest = |inner, key: &str| self.with(Value::Table([(key.to_owned(), inner)].into()));
        path.rsplit('.').fold(self.clone(), nest)
    }

    /// Where the value's key was written.
    pub fn key_origin(&self) -> Origin {
        Origin { source: self.origin.source.clone(), span: self.key_span.clone() }
    }

    /// The bytes from its start to the end of the last value in it. A table's own origin is only its heading.
    pub fn extent(&self) -> std::ops::Range<usize> {
        let items = if let Value::List(items) = &self.value { &items[..] } else { &[] };
        let inner = self.entries().map(|entry| entry.1).chain(items).map(Self::extent);
        inner.fold(self.origin.span.clone(), |all, one| all.start.min(one.start)..all.end.max(one.end))
    }

    /// A table's entry, or a list's item by its index.
    pub fn get(&self, key: &str) -> Option<&Self> {
        match &self.value {
            Value::Table(table) => table.get(key),
            Value::List(items) => items.get(key.parse::<usize>().ok()?),
            _ => None,
        }
    }

    /// The value at the end of a path of keys.
    pub fn at(&self, path: &[impl AsRef<str>]) -> Option<&Self> {
        path.iter().try_fold(self, |node, key| node.get(key.as_ref()))
    }

    /// Like [`Self::at`], to change it.
    pub fn at_mut(&mut self, path: &[impl AsRef<str>]) -> Option<&mut Self> {
        path.iter().try_fold(self, |node, key| match &mut node.value {
            Value::Table(table) => table.get_mut(key.as_ref()),
            Value::List(items) => items.get_mut(key.as_ref().parse::<usize>().ok()?),
            _ => None,
        })
    }

    /// A table's entries; none for any other value.
    pub fn entries(&self) -> impl Iterator<Item = (&String, &Self)> {
        self.table().into_iter().flatten()
    }

    /// A list's items, or the value alone.
    pub fn items(&self) -> &[Self] {
        match &self.value {
            Value::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    /// The table, if it is one.
    pub fn table(&self) -> Option<&IndexMap<String, Self>> {
        if let Value::Table(table) = &self.value { Some(table) } else { None }
    }

    pub(crate) fn table_mut(&mut self) -> Option<&mut IndexMap<String, Self>> {
        if let Value::Table(table) = &mut self.value { Some(table) } else { None }
    }

    /// The text, if it is text.
    pub fn text(&self) -> Option<&str> {
        if let Value::Text(text) = &self.value { Some(text) } else { None }
    }

    /// The number, if it is a finite one.
    pub fn number(&self) -> Option<Number> {
        match self.value {
            Value::Int(int) => Some(int.into()),
            Value::Float(float) => Number::from_f64(float),
            _ => None,
        }
    }

    /// Whether it is `false`, which stands for "none".
    pub fn is_false(&self) -> bool {
        matches!(self.value, Value::Bool(false))
    }

    /// The value as a message quotes it.
    pub fn quoted(&self) -> String {
        match &self.value {
            Value::List(_) => "a list".to_owned(),
            Value::Table(_) => "a table".to_owned(),
            Value::Text(text) if text.chars().nth(60).is_some() => "this text".to_owned(),
            Value::Text(text) => format!("{text:?}"),
            _ => self.to_toml().to_string(),
        }
    }
}

/// Keys joined as TOML writes them: `pieces.T.shape`.
pub fn dotted(path: &[impl AsRef<str>]) -> String {
    let keys: Vec<_> = path.iter().map(|key| toml_edit::Key::new(key.as_ref()).to_string()).collect();
    keys.join(".")
}

/// Two bytes can open a table, which takes hundreds in memory.
fn is_too_dense(text: &str) -> bool {
    let opens = [TokenKind::Dot, TokenKind::LeftCurlyBracket, TokenKind::LeftSquareBracket];
    let mut nestings = toml_parser::Source::new(text).lex().filter(|token| opens.contains(&token.kind()));
    text.len() > limits::NESTINGS && nestings.nth(limits::NESTINGS).is_some()
}

fn syntax_fix(message: &str, origin: &Origin) -> &'static str {
    let line = Origin::of_line(&origin.source, origin.line());
    if message.contains("duplicate") {
        "keep only one of the two"
    } else if line.text().trim_start().starts_with("```") {
        "remove this line, which only marks code in a chat or a page"
    } else if line
        .text()
        .contains(['“', '”', '‘', '’', '，', '＝', '【', '】', '［', '］', '\u{3000}', '\u{a0}'])
    {
        "this line has typographic or full-width punctuation; TOML needs plain \" , = [ ] and spaces"
    } else if line
        .text()
        .split('=')
        .next()
        .is_some_and(|key| !key.is_ascii() && !key.contains(['"', '\'', '#']))
    {
        "put a name that is not plain ASCII in double quotes, as in [pieces.\"方\"]"
    } else if message.contains("escape") {
        "put text that has a backslash in single quotes"
    } else {
        "write `key = value`, with text, times and formulas in straight double quotes, and close every bracket"
    }
}
