//! Writing the headings and keys of a document, with the comments and blank lines between them.

use super::outline::{Entry, Span};
use super::plan::{Fate, Plan};

/// A text that grows by whole lines.
struct Page {
    text: String,
    newline: &'static str,
    owed: Owed,
}

/// Whether a blank line must come before what is written next.
#[derive(Clone, Copy, PartialEq)]
enum Owed {
    Nothing,
    /// The last comment's entry is gone, so it must not seem to be about the next.
    BeforeEntry,
    Blank,
}

impl Page {
    fn write(&mut self, lines: &str) {
        let Some(first) = lines.lines().next() else { return };
        let is_parted = self.text.lines().next_back().is_none_or(is_blank) || is_blank(first);
        if std::mem::replace(&mut self.owed, Owed::Nothing) != Owed::Nothing && !is_parted {
            self.text += self.newline;
        }
        self.text += lines;
    }

    fn line(&mut self, indent: &str, line: &str) {
        self.write(&[indent, line, self.newline].concat());
    }

    fn section(&mut self, section: &[String]) {
        self.owed = Owed::Blank;
        for line in section {
            self.line("", line);
        }
        self.owed = Owed::Blank;
    }

    fn stranded(&mut self, indent: &str, comment: &str) {
        if self.owed == Owed::BeforeEntry {
            self.owed = Owed::Nothing;
        }
        self.line(indent, comment);
        self.owed = Owed::BeforeEntry;
    }
}

fn is_blank(line: &str) -> bool {
    line.trim().is_empty()
}

impl Plan {
    /// A line's entry with the comments directly above it and the rest of its last line.
    pub(super) fn block(&self, line: usize) -> Span {
        let Some(entry) = self.outline.lines.get(line).map(|line| &line.entry) else {
            return self.text.len()..self.text.len();
        };
        let start = self.line_start(entry.start);
        // `#:schema` is a directive about the whole file.
        let is_own = |line: &&str| line.trim_start().starts_with('#') && !line.trim_start().starts_with("#:");
        let above = self.text[self.end_before(line)..start].split_inclusive('\n').rev().take_while(is_own);
        start - above.map(str::len).sum::<usize>()..self.end_before(line + 1)
    }

    /// Where the line before this one ends.
    fn end_before(&self, line: usize) -> usize {
        let Some(before) = line.checked_sub(1) else { return 0 };
        let end = self.outline.lines[before].entry.end;
        self.text[end..].find('\n').map_or(self.text.len(), |rest| end + rest + 1)
    }

    pub(super) fn rewrite_lines(&self) -> String {
        let preamble = &self.text[..self.block(0).start];
        let mut page = Page { text: preamble.to_owned(), newline: self.newline, owed: Owed::Nothing };
        if !self.first_keys.is_empty() {
            page.section(&self.first_keys);
        }
        let mut order: Vec<_> = (0..self.lines.len()).collect();
        order.sort_by_key(|&line| self.lines[line].rank);
        for line in order {
            self.write_line(line, &mut page);
        }
        page.text
    }

    fn write_line(&self, line: usize, page: &mut Page) {
        let (block, planned) = (self.block(line), self.planned(Entry::Line(line)));
        let written = self.outline.lines.get(line);
        let is_heading = written.is_some_and(|written| written.is_heading);
        let loose = if line == 0 { "" } else { &self.text[self.end_before(line)..block.start] };
        if is_heading && is_blank(loose) && (planned.fate != Fate::Kept || page.text.is_empty()) {
            // The blank line above a heading goes with it.
            if !loose.is_empty() {
                page.owed = Owed::Blank;
            }
        } else {
            page.write(loose);
        }
        for section in &self.lines[line].sections_before {
            page.section(section);
        }
        let Some(written) = written else { return };
        let (start, indent) = (self.line_start(written.entry.start), self.indent(written.entry.start));
        match planned.fate {
            Fate::Kept => {
                page.write(&self.text[block.start..start]);
                for note in &planned.notes {
                    page.line(indent, note);
                }
                page.write(&self.spliced(start..block.end));
            }
            Fate::Removed => {
                for comment in self.comments(block) {
                    page.stranded(indent, comment);
                }
            }
            Fate::Moved => {}
        }
        for new in &planned.after {
            page.line(indent, new);
        }
        for section in &self.lines[line].sections_after {
            page.section(section);
        }
    }
}
