//! Random values, written in every form that TOML has.

use minoforge_rules::{dotted, edit};
use proptest::prelude::*;
use proptest::sample::select;
use toml::{Table, Value};

pub type Path = Vec<String>;

pub fn key() -> impl Strategy<Value = String> {
    select(&["a", "b", "c", "0-1", "d.e", "方", "# f", ""][..]).prop_map(str::to_owned)
}

pub fn value() -> impl Strategy<Value = Value> {
    let texts = &["", "x", "clear 1", "clear 2", "# no, ]", "it's \"}\"", "two\n[lines] # here\n"][..];
    let plain = prop_oneof![
        (0..5_i64).prop_map(Value::from),
        any::<bool>().prop_map(Value::from),
        Just(Value::from(0.5)),
        select(texts).prop_map(Value::from),
    ];
    plain.prop_recursive(4, 24, 4, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map(Value::Array),
            table(inner.clone()),
            prop::collection::vec(table(inner), 1..4).prop_map(Value::Array),
        ]
    })
}

fn table(values: impl Strategy<Value = Value>) -> impl Strategy<Value = Value> {
    prop::collection::vec((key(), values), 0..4).prop_map(|pairs| Value::Table(pairs.into_iter().collect()))
}

#[derive(Clone, Debug)]
pub struct Document {
    pub text: String,
    pub root: Value,
    /// Each comment, and the value that it stands above or after, if any.
    pub comments: Vec<(String, Option<Path>)>,
}

pub fn document() -> impl Strategy<Value = Document> {
    (table(value()), prop::collection::vec(any::<u8>(), 0..300)).prop_map(|(root, choices)| {
        let mut writer = Writer { choices, text: String::new(), comments: Vec::new(), newline: "\n" };
        writer.newline = ["\n", "\r\n"][writer.pick(2)];
        if writer.pick(3) == 1 {
            writer.text = format!("#:schema ./schema.json{}", writer.newline);
        }
        writer.section(root.as_table().expect("a table"), &[], &[], false);
        writer.loose();
        let Writer { mut text, comments, newline, choices } = writer;
        if choices.len() % 3 == 1 {
            text.truncate(text.strip_suffix(newline).unwrap_or(&text).len());
        }
        Document { text, root, comments }
    })
}

struct Writer {
    choices: Vec<u8>,
    text: String,
    comments: Vec<(String, Option<Path>)>,
    newline: &'static str,
}

/// A table or list that is put off until after the keys of its section: its path, heading and value.
type Later<'a> = Vec<(Path, Path, &'a Value)>;

pub fn joined(path: &[String], key: impl ToString) -> Path {
    [path, &[key.to_string()]].concat()
}

impl Writer {
    fn pick(&mut self, among: usize) -> usize {
        usize::from(self.choices.pop().unwrap_or(0)) % among
    }

    fn comment(&mut self, owner: Option<&[String]>) {
        let comment = format!("# <{}>, ] }} \"", self.comments.len());
        self.text.extend([&comment, self.newline]);
        self.comments.push((comment, owner.map(<[String]>::to_vec)));
    }

    fn loose(&mut self) {
        if self.pick(4) == 1 {
            self.comment(None);
            self.text += self.newline;
        }
    }

    fn start_line(&mut self, path: &[String]) {
        self.loose();
        let indent = ["", "  ", "\t"][self.pick(3)];
        self.text += indent;
        if self.pick(2) == 1 {
            self.comment(Some(path));
            self.text += indent;
        }
    }

    fn end_line(&mut self, owner: Option<&[String]>) {
        if self.pick(2) == 1 {
            self.text += " ";
            self.comment(owner);
        } else {
            self.text += self.newline;
        }
    }

    fn keys(&mut self, keys: &[String]) {
        let quoted: Vec<_> = keys.iter().map(|key| format!("'{key}'")).collect();
        let written = if self.pick(4) == 1 { quoted.join(" . ") } else { dotted(keys) };
        self.text += &written;
    }

    /// The entries of a table, some of them spread over dotted keys. With `later`, some are left for headings.
    fn entries<'a>(
        &mut self,
        table: &'a Table,
        keys: &[String],
        mut later: Option<&mut Vec<(Path, &'a Value)>>,
    ) -> Vec<(Path, &'a Value)> {
        let mut entries = Vec::new();
        for (key, value) in table {
            let keys = joined(keys, key);
            let is_tables =
                value.as_array().is_some_and(|items| !items.is_empty() && items.iter().all(Value::is_table));
            match (self.pick(4), value, later.as_deref_mut()) {
                (1, Value::Table(inner), later) if !inner.is_empty() => {
                    entries.extend(self.entries(inner, &keys, later))
                }
                (2.., _, Some(later)) if value.is_table() || is_tables => later.push((keys, value)),
                _ => entries.push((keys, value)),
            }
        }
        entries
    }

    fn section(&mut self, table: &Table, path: &[String], heading: &[String], is_item: bool) {
        let mut put_off = Vec::new();
        let entries = self.entries(table, &[], Some(&mut put_off));
        let later: Later<'_> = put_off
            .into_iter()
            .map(|(keys, value)| ([path, &keys].concat(), [heading, &keys].concat(), value))
            .collect();
        // A table may go without a heading, or have it after those of its children.
        let (is_implied, children_first) = match self.pick(3) {
            _ if is_item || path.is_empty() => (false, false),
            1 => (entries.is_empty() && !later.is_empty(), false),
            choice => (false, choice == 2 && entries.iter().all(|(keys, _)| keys.len() == 1)),
        };
        if children_first {
            self.sections(&later);
        }
        if !path.is_empty() && !is_implied {
            self.start_line(path);
            self.text += if is_item { "[[" } else { "[" };
            self.keys(heading);
            self.text += if is_item { "]]" } else { "]" };
            self.end_line(Some(path));
        }
        for (keys, value) in entries {
            let path = [path, &keys].concat();
            self.start_line(&path);
            self.entry(&keys, value, &path);
            self.end_line(Some(&path));
        }
        if !children_first {
            self.sections(&later);
        }
    }

    fn sections(&mut self, later: &Later<'_>) {
        // Lists of tables may be interleaved with each other and with tables.
        let mut turns = Vec::new();
        for (path, heading, value) in later {
            match value {
                Value::Array(items) => turns.extend(
                    items
                        .iter()
                        .enumerate()
                        .map(|(index, item)| (Some(index), joined(path, index), heading, item)),
                ),
                _ => turns.push((None, path.clone(), heading, *value)),
            }
        }
        if self.pick(2) == 1 {
            turns.sort_by_key(|turn| turn.0.unwrap_or(0));
        }
        for (index, path, heading, table) in turns {
            self.section(table.as_table().expect("a table"), &path, heading, index.is_some());
        }
    }

    fn entry(&mut self, keys: &[String], value: &Value, path: &[String]) {
        if !keys.is_empty() {
            self.keys(keys);
            let equals = [" = ", "=", "  =  "][self.pick(3)];
            self.text += equals;
        }
        let (members, brackets): (Vec<_>, _) = match value {
            Value::Array(items) => (
                items.iter().enumerate().map(|(index, item)| (vec![], joined(path, index), item)).collect(),
                ["[", "]"],
            ),
            Value::Table(table) => {
                let entries = self.entries(table, &[], None).into_iter();
                (
                    entries.map(|(keys, value)| (keys.clone(), [path, &keys].concat(), value)).collect(),
                    ["{", "}"],
                )
            }
            plain => return self.text += &edit::spell(plain),
        };
        self.text += brackets[0];
        let style = self.pick(4);
        let (is_tall, comma_first) = (style > 0, style == 3);
        if is_tall {
            self.end_line(None);
        }
        for (index, (keys, path, value)) in members.iter().enumerate() {
            let is_last = index + 1 == members.len();
            if is_tall && self.text.ends_with('\n') {
                self.start_line(path);
            }
            self.text += if comma_first && index > 0 { ", " } else { "" };
            self.entry(keys, value, path);
            if !comma_first && (!is_last || self.pick(2) == 1) {
                self.text += ", ";
            }
            if is_tall && (style != 2 || self.pick(2) == 1) {
                self.end_line(Some(path));
            }
        }
        if self.text.ends_with('\n') {
            self.loose();
        }
        self.text += brackets[1];
    }
}
