//! A text and its selection, in bytes.

use std::ops::Range;

use eframe::egui::text::{CCursor, CCursorRange};

pub struct Buffer {
    pub text: String,
    /// The end of the selection that stays put.
    pub anchor: usize,
    pub caret: usize,
}

impl Buffer {
    pub fn new(text: String, cursors: CCursorRange) -> Self {
        let (anchor, caret) = (byte_at(&text, cursors.secondary), byte_at(&text, cursors.primary));
        Self { text, anchor, caret }
    }

    pub fn cursors(&self) -> CCursorRange {
        CCursorRange::two(cursor_at(&self.text, self.anchor), cursor_at(&self.text, self.caret))
    }

    pub fn selection(&self) -> Range<usize> {
        self.anchor.min(self.caret)..self.anchor.max(self.caret)
    }

    pub fn select(&mut self, span: Range<usize>) {
        (self.anchor, self.caret) = (span.start, span.end);
    }

    /// The selection keeps to its words.
    pub fn replace(&mut self, span: Range<usize>, new: &str) {
        for end in [&mut self.anchor, &mut self.caret].into_iter().filter(|end| **end >= span.start) {
            *end = span.start + new.len() + end.saturating_sub(span.end);
        }
        self.text.replace_range(span, new);
    }

    /// Writes two texts in place of a span, and leaves the caret between them.
    pub fn write(&mut self, span: Range<usize>, before: &str, after: &str) {
        let caret = span.start + before.len();
        self.text.replace_range(span, &format!("{before}{after}"));
        self.select(caret..caret);
    }

    /// The caret's line, as far as the caret.
    pub fn line_before(&self) -> &str {
        &self.text[line_start(&self.text, self.caret)..self.caret]
    }

    pub fn line_after(&self) -> &str {
        self.text[self.caret..].split('\n').next().unwrap_or_default()
    }

    /// A text in which `|` marks the caret, or two of them the selection.
    #[cfg(test)]
    pub fn marked(text: &str) -> Self {
        let text_without = text.replace('|', "");
        let (anchor, last) = (text.find('|').unwrap(), text.rfind('|').unwrap());
        Self { text: text_without, anchor, caret: last - usize::from(last != anchor) }
    }

    #[cfg(test)]
    pub fn with_marks(&self) -> String {
        let (mut text, Range { start, end }) = (self.text.clone(), self.selection());
        text.insert(end, '|');
        text.insert_str(start, if start == end { "" } else { "|" });
        text
    }
}

pub fn byte_at(text: &str, cursor: CCursor) -> usize {
    text.char_indices().nth(cursor.index.0).map_or(text.len(), |found| found.0)
}

pub fn cursor_at(text: &str, byte: usize) -> CCursor {
    CCursor::new(text[..byte].chars().count())
}

pub fn line_start(text: &str, at: usize) -> usize {
    text[..at].rfind('\n').map_or(0, |end| end + 1)
}

/// The white space that begins the line on which a place is.
pub fn indent_at(text: &str, at: usize) -> &str {
    let line = &text[line_start(text, at)..];
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

pub fn is_word(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}
