//! The cuts and insertions that are to be made in a text.

use std::collections::{BTreeMap, HashMap};

use super::outline::{Entry, Outline, Span};

/// What becomes of an entry.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Fate {
    #[default]
    Kept,
    /// It goes, and its comments stay.
    Removed,
    /// It goes with its comments, which are written elsewhere.
    Moved,
}

#[derive(Debug, Default)]
pub(super) struct EntryPlan {
    pub fate: Fate,
    /// Comments from inside its old value, to go above it.
    pub notes: Vec<String>,
    /// New entries that follow it.
    pub after: Vec<String>,
}

#[derive(Debug, Default)]
pub(super) struct GroupPlan {
    /// New members that come first.
    pub front: Vec<String>,
    /// The members that a list keeps, in their new order.
    pub order: Option<Vec<usize>>,
}

/// A new heading and the lines under it.
pub(super) type Section = Vec<String>;

#[derive(Debug, Default)]
pub(super) struct LinePlan {
    pub sections_before: Vec<Section>,
    pub sections_after: Vec<Section>,
    /// Lines are written in the order of their ranks. Only moving `[[tables]]` changes them.
    pub rank: (usize, usize),
}

#[derive(Debug)]
pub(super) struct Plan {
    /// With a line end after its last line.
    pub text: String,
    pub newline: &'static str,
    pub outline: Outline,
    /// By where they start: where they end, and what takes their place.
    splices: BTreeMap<usize, (usize, String)>,
    pub entries: HashMap<Entry, EntryPlan>,
    pub groups: BTreeMap<usize, GroupPlan>,
    /// One for each line, and one for the end of the text.
    pub lines: Vec<LinePlan>,
    /// Keys of the root, when it had none.
    pub first_keys: Section,
}

impl Plan {
    pub fn new(text: &str) -> Self {
        let is_crlf = text.find('\n').is_some_and(|end| text[..end].ends_with('\r'));
        let newline = if is_crlf { "\r\n" } else { "\n" };
        let text =
            if text.is_empty() || text.ends_with('\n') { text.to_owned() } else { [text, newline].concat() };
        let outline = Outline::of(&text);
        let lines = (0..=outline.lines.len()).map(|line| LinePlan { rank: (line, 0), ..LinePlan::default() });
        Self {
            lines: lines.collect(),
            text,
            newline,
            outline,
            splices: BTreeMap::new(),
            entries: HashMap::new(),
            groups: BTreeMap::new(),
            first_keys: Section::new(),
        }
    }

    pub fn entry(&mut self, entry: Entry) -> &mut EntryPlan {
        if let Entry::Member { group, .. } = entry {
            self.groups.entry(group).or_default();
        }
        self.entries.entry(entry).or_default()
    }

    pub fn planned(&self, entry: Entry) -> &EntryPlan {
        static UNCHANGED: EntryPlan = EntryPlan { fate: Fate::Kept, notes: Vec::new(), after: Vec::new() };
        self.entries.get(&entry).unwrap_or(&UNCHANGED)
    }

    pub fn splice(&mut self, span: Span, new: String) {
        self.splices.insert(span.start, (span.end, new));
    }

    pub fn comments(&self, within: Span) -> impl Iterator<Item = &str> {
        self.outline.comments(&self.text, within)
    }

    /// A part of the text, with its splices made. One that lies within another is already part of it.
    pub fn spliced(&self, span: Span) -> String {
        let (mut out, mut done) = (String::new(), span.start);
        for (&start, (end, new)) in self.splices.range(span.clone()) {
            if start >= done {
                out.extend([&self.text[done..start], new]);
                done = *end;
            }
        }
        out + &self.text[done..span.end]
    }

    /// The spaces that start the line on which a position is.
    pub fn indent(&self, at: usize) -> &str {
        let line = &self.text[self.line_start(at)..at];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    pub fn line_start(&self, at: usize) -> usize {
        self.text[..at].rfind('\n').map_or(0, |end| end + 1)
    }

    pub fn finish(mut self) -> String {
        while let Some((group, plan)) = self.groups.pop_last() {
            let rewritten = self.rewrite_group(group, &plan);
            self.splice(self.outline.groups[group].span.clone(), rewritten);
        }
        self.rewrite_lines()
    }
}
