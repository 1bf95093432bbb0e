//! Whole stages as text, to add, move, rename and remove with their comments.

use std::ops::Range;

use minoforge_rules::{Fault, dotted, edit};
use toml::{Table, Value};
use toml_parser::parser::{Event, EventKind, parse_document};

/// A ruleset's text, cut into its stages and what lies between them.
pub(super) struct Sections(Vec<Part>);

struct Part {
    /// The stage whose headings, keys and comments these are.
    stage: Option<String>,
    text: String,
}

/// A heading with the comments directly above it, down to the end of its last key's line.
struct Section {
    lines: Range<usize>,
    keys: Vec<(String, Range<usize>)>,
    /// Where the heading's own line ends.
    body: usize,
}

impl Section {
    fn stage(&self) -> Option<&(String, Range<usize>)> {
        self.keys.get(1).filter(|_| self.keys[0].0 == "stages")
    }
}

fn outline(text: &str) -> Vec<Section> {
    let source = toml_parser::Source::new(text);
    let mut events: Vec<Event> = Vec::new();
    parse_document(&source.lex().into_vec(), &mut events, &mut ());
    let line_end = |at: usize| text[at..].find('\n').map_or(text.len(), |rest| at + rest + 1);
    let (mut sections, mut end, mut in_heading) = (Vec::<Section>::new(), 0, false);
    for event in events {
        let span = event.span().start()..event.span().end();
        match event.kind() {
            EventKind::Comment | EventKind::Newline | EventKind::Whitespace => continue,
            EventKind::StdTableOpen | EventKind::ArrayTableOpen => {
                let start = text[..span.start].rfind('\n').map_or(0, |at| at + 1);
                // `#:schema` is a directive about the whole file.
                let is_own = |line: &&str| line.trim_start().starts_with('#') && !line.starts_with("#:");
                let above = text[end.min(start)..start].split_inclusive('\n').rev().take_while(is_own);
                let lines = start - above.map(str::len).sum::<usize>()..start;
                sections.push(Section { lines, keys: Vec::new(), body: line_end(span.end) });
                in_heading = true;
            }
            EventKind::StdTableClose | EventKind::ArrayTableClose => in_heading = false,
            EventKind::SimpleKey if in_heading => {
                if let (Some(section), Some(raw)) = (sections.last_mut(), source.get(event)) {
                    let mut key = String::new();
                    raw.decode_key(&mut key, &mut ());
                    section.keys.push((key, span.clone()));
                }
            }
            _ => {}
        }
        end = line_end(span.end);
        if let Some(section) = sections.last_mut() {
            section.lines.end = end;
        }
    }
    sections
}

fn stages_in(text: &str) -> Result<Table, Fault> {
    let mut root: Table = text
        .parse()
        .map_err(|error: toml::de::Error| Fault::new(error.message(), "mend the TOML text first"))?;
    Ok(if let Some(Value::Table(stages)) = root.remove("stages") { stages } else { Table::new() })
}

fn line(path: &[impl AsRef<str>], value: &Value) -> String {
    format!("{} = {}\n", dotted(path), edit::spell(value))
}

/// A stage under one heading, with dotted keys.
pub(super) fn spelled(name: &str, settings: &Table) -> String {
    let mut text = format!("[{}]\n", dotted(&["stages", name]));
    for (key, value) in settings {
        match value.as_table().filter(|table| !table.is_empty()) {
            Some(table) => text.extend(table.iter().map(|(inner, value)| line(&[key, inner], value))),
            None => text += &line(&[key], value),
        }
    }
    text
}

/// One stage's text under another name.
pub(super) fn renamed(stage: &str, name: &str) -> String {
    let mut text = stage.to_owned();
    for (_, span) in outline(stage).iter().rev().filter_map(Section::stage) {
        text.replace_range(span.clone(), &dotted(&[name]));
    }
    text
}

/// Like [`edit::set`], but what is new to a stage goes under the stage's own heading rather than one more.
pub(super) fn set(text: &str, path: &[String], value: &Value) -> Result<String, Fault> {
    let (name, inner) = match path {
        [stages, name, inner @ ..] if stages == "stages" && !inner.is_empty() => (name, inner),
        _ => return edit::set(text, path, value),
    };
    let stages = stages_in(text)?;
    if !stages.contains_key(name) {
        let mut sections = Sections::of(text)?;
        sections.insert(None, name, spelled(name, &Table::new()) + &line(inner, value));
        return sections.finish();
    }
    let is_own =
        |section: &Section| section.keys.len() == 2 && section.stage().is_some_and(|key| key.0 == *name);
    match outline(text).into_iter().find(is_own).filter(|_| stages[name].get(&inner[0]).is_none()) {
        Some(section) => {
            let (before, after) =
                text.split_at(if inner == ["description"] { section.body } else { section.lines.end });
            Ok([before, if before.ends_with('\n') { "" } else { "\n" }, &line(inner, value), after].concat())
        }
        None => edit::set(text, path, value),
    }
}

impl Sections {
    /// If any stage is written in braces or by dotted keys, it gets a heading, and all go to the end in their order.
    pub fn of(text: &str) -> Result<Self, Fault> {
        let (stages, cut) = (stages_in(text)?, Self::cut(text));
        let stages: Vec<_> =
            stages.iter().filter_map(|(name, stage)| Some((name, stage.as_table()?))).collect();
        let whole = |name: &str, stage: &Table| {
            let is_all = |own: Table| own.get(name).and_then(Value::as_table) == Some(stage);
            cut.text_of(name).filter(|text| stages_in(text).is_ok_and(is_all))
        };
        if stages.iter().all(|(name, stage)| whole(name, stage).is_some()) {
            return Ok(cut);
        }
        let (mut rest, mut gathered) = (text.to_owned(), Vec::new());
        for (name, stage) in stages {
            match whole(name, stage) {
                Some(text) => gathered.push((name, text.to_owned())),
                None => {
                    rest = edit::remove(&rest, &["stages", name])?;
                    gathered.push((name, spelled(name, stage)));
                }
            }
        }
        let mut sections = Self::cut(&rest);
        for (name, text) in gathered {
            sections.remove(name);
            sections.insert(None, name, text);
        }
        Ok(sections)
    }

    fn cut(text: &str) -> Self {
        let (mut sections, mut end) = (Self(Vec::new()), 0);
        for section in outline(text) {
            let Some((name, _)) = section.stage() else { continue };
            let (gap, own) = (&text[end..section.lines.start], &text[section.lines.clone()]);
            end = section.lines.end;
            let is_next = |place: usize| place + 1 == sections.0.len() && outline(gap).is_empty();
            match sections.place(name) {
                Some(place) if is_next(place) => sections.0[place].text.extend([gap, own]),
                known => {
                    sections.0.push(Part { stage: None, text: gap.to_owned() });
                    match known {
                        Some(place) => sections.0[place].text.extend(["\n", own]),
                        None => sections.0.push(Part { stage: Some(name.clone()), text: own.to_owned() }),
                    }
                }
            }
        }
        sections.0.push(Part { stage: None, text: text[end..].to_owned() });
        sections
    }

    fn place(&self, name: &str) -> Option<usize> {
        self.0.iter().position(|part| part.stage.as_deref() == Some(name))
    }

    pub fn text_of(&self, name: &str) -> Option<&str> {
        Some(&self.0[self.place(name)?].text)
    }

    /// Adds a stage after another, or else at the end.
    pub fn insert(&mut self, after: Option<&str>, name: &str, text: String) {
        let place = after.and_then(|after| self.place(after)).map_or(self.0.len(), |place| place + 1);
        let before: String = self.0[..place].iter().map(|part| part.text.as_str()).collect();
        let breaks = before.len() - before.trim_end_matches('\n').len();
        let gap = if before.is_empty() { String::new() } else { "\n".repeat(2_usize.saturating_sub(breaks)) };
        let parts = [Part { stage: None, text: gap }, Part { stage: Some(name.to_owned()), text }];
        self.0.splice(place..place, parts);
    }

    /// Takes a stage out, with the blank line above it, and returns its text.
    pub fn remove(&mut self, name: &str) -> Option<String> {
        let place = self.place(name)?;
        let above = &mut self.0[place - 1].text;
        if above == "\n" || above.ends_with("\n\n") {
            above.pop();
        }
        Some(self.0.remove(place).text)
    }

    pub fn rename(&mut self, old: &str, new: &str) {
        if let Some(place) = self.place(old) {
            self.0[place] = Part { stage: Some(new.to_owned()), text: renamed(&self.0[place].text, new) };
        }
    }

    pub fn swap(&mut self, one: &str, other: &str) {
        if let (Some(one), Some(other)) = (self.place(one), self.place(other)) {
            self.0.swap(one, other);
        }
    }

    pub fn finish(self) -> Result<String, Fault> {
        let mut text = String::new();
        for part in self.0 {
            // The file's last line may lack its end, and be last no more.
            if !text.is_empty() && !text.ends_with('\n') && part.text.contains(|letter| letter != '\n') {
                text.push('\n');
            }
            text += &part.text;
        }
        stages_in(&text).map(|_| text).map_err(|fault| {
            Fault::new(fault.message, "write each stage under a heading of its own, as [stages.NAME]")
        })
    }
}
