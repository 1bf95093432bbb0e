//! What Enter, Tab and the end of a block do to the indent.

use super::buffer::{Buffer, indent_at, is_word, line_start};
use super::outline::{open_blocks, words};

const CLOSERS: [&str; 7] = ["end", "else", "elseif", "until", "}", ")", "]"];

/// One level: that of the text's first indented line, or two spaces.
pub fn unit(text: &str) -> &'static str {
    let mut indents = text.lines().filter(|line| !line.trim().is_empty()).map(|line| indent_at(line, 0));
    match indents.find(|indent| !indent.is_empty()) {
        Some("\t") => "\t",
        Some("    ") => "    ",
        _ => "  ",
    }
}

/// Where the innermost block that is open at a place begins.
fn opener(text: &str, at: usize) -> Option<usize> {
    let words = words(&text[..at]);
    open_blocks(&words).pop().map(|index| words[index].at)
}

pub fn new_line(buffer: &mut Buffer, is_lua: bool) {
    buffer.write(buffer.selection(), "", "");
    let (text, caret, before) = (&buffer.text, buffer.caret, buffer.line_before());
    let (indent, after) = (indent_at(before, 0), buffer.line_after().trim_start());
    let opener = if is_lua { opener(text, caret) } else { None };
    let opens = if is_lua {
        opener.is_some_and(|at| at >= line_start(text, caret))
    } else {
        before.trim_end().ends_with(['[', '{'])
    };
    let closes = words(after).first().is_some_and(|word| CLOSERS.contains(&word.text));
    let (head, tail) = match (opens, closes) {
        (true, true) => (format!("\n{indent}{}", unit(text)), format!("\n{indent}")),
        (true, false) => (format!("\n{indent}{}", unit(text)), String::new()),
        (false, true) => (format!("\n{}", opener.map_or(indent, |at| indent_at(text, at))), String::new()),
        (false, false) => (format!("\n{indent}"), String::new()),
    };
    // Neither line keeps the spaces at the break.
    let (left, right) = (before.len() - before.trim_end().len(), buffer.line_after().len() - after.len());
    buffer.write(caret - left..caret + right, &head, &tail);
}

/// After a letter of Lua is typed: a word that closes a block goes back to the block's indent.
pub fn realign(buffer: &mut Buffer) {
    let typed = buffer.line_before().trim_start();
    let (text, start) = (&buffer.text, buffer.caret - typed.len());
    // `end` went back, and has turned out to be the start of `ending`.
    let is_longer = typed.strip_suffix(is_word).is_some_and(|stem| ["end", "else", "until"].contains(&stem));
    let is_closer = CLOSERS.contains(&typed) || typed == "elsei";
    let is_code = || words(&text[..buffer.caret]).last().is_some_and(|word| word.at == start);
    if (is_closer || is_longer)
        && is_code()
        && let Some(opener) = opener(text, start)
    {
        let indent = format!("{}{}", indent_at(text, opener), if is_closer { "" } else { unit(text) });
        buffer.replace(line_start(text, start)..start, &indent);
    }
}

/// Tab: deepens the selected lines, or with no selection goes to the next stop.
pub fn deepen(buffer: &mut Buffer) {
    let unit = unit(&buffer.text);
    if buffer.selection().is_empty() {
        let past = buffer.line_before().chars().count() % unit.len();
        return buffer.write(buffer.selection(), &unit[past..], "");
    }
    for start in selected_lines(buffer) {
        if !buffer.text[start..].starts_with('\n') {
            buffer.replace(start..start, unit);
        }
    }
}

/// Shift+Tab: takes a level off the selected lines, or the caret's.
pub fn flatten(buffer: &mut Buffer) {
    let unit = unit(&buffer.text);
    for start in selected_lines(buffer) {
        let indent = indent_at(&buffer.text, start);
        let level = if indent.starts_with('\t') { 1 } else { indent.len().min(unit.len()) };
        buffer.replace(start..start + level, "");
    }
}

/// Where each begins, the last first. A selection that ends at the start of a line leaves that line out.
fn selected_lines(buffer: &Buffer) -> Vec<usize> {
    let span = buffer.selection();
    let later = buffer.text[span.clone()].rmatch_indices('\n').map(|(at, _)| span.start + at + 1);
    later.filter(|&start| start < span.end).chain([line_start(&buffer.text, span.start)]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(marked: &str, edit: impl Fn(&mut Buffer)) -> String {
        let mut buffer = Buffer::marked(marked);
        edit(&mut buffer);
        buffer.with_marks()
    }

    #[test]
    fn enter_deepens_only_after_what_opens_a_block() {
        for (before, expected) in [
            ("if a then -- end|", "if a then -- end\n  |"),
            ("if a then return end|", "if a then return end\n|"),
            ("x = 'function' -- do|", "x = 'function' -- do\n|"),
            ("x = if a then b else if c then d else e|", "x = if a then b else if c then d else e\n|"),
            ("t = {|}", "t = {\n  |\n}"),
            ("do\n\tf(function()|", "do\n\tf(function()\n\t\t|"),
            ("do\n  方() | end", "do\n  方()\n|end"),
            ("if a then\n  b()\nelse|", "if a then\n  b()\nelse\n  |"),
        ] {
            assert_eq!(after(before, |buffer| new_line(buffer, true)), expected);
        }
        assert_eq!(after("a = [|]", |buffer| new_line(buffer, false)), "a = [\n  |\n]");
    }

    #[test]
    fn only_a_real_end_goes_back() {
        for (before, expected) in [
            ("do\n  if a and\n      b then\n    end|", "do\n  if a and\n      b then\n  end|"),
            ("do\n  a()\nendi|", "do\n  a()\n  endi|"),
            ("do\n  s = [[\n  end|", "do\n  s = [[\n  end|"),
        ] {
            assert_eq!(after(before, realign), expected);
        }
    }
}
