//! Writing an empty hook where the mod's table will have it.

use minoforge_lua::Function;

use super::buffer::{Buffer, indent_at, line_start};
use super::entry::Entry;
use super::indent::unit;
use super::outline::{definition, last_return, open_blocks, table_name, words};

/// A hook from its bracket on, before and after the caret, for a line with this indent.
pub fn body(hook: &'static Function, indent: &str, text: &str) -> (String, String) {
    let names: Vec<_> = Entry::Hook(hook).parameters().iter().map(|parameter| parameter.0).collect();
    (format!("({})\n{indent}{}", names.join(", "), unit(text)), format!("\n{indent}end"))
}

/// Adds the hook, and puts the caret in it. If the mod has it already, selects its name.
pub fn insert(buffer: &mut Buffer, hook: &'static Function) {
    let (text, name) = (buffer.text.clone(), hook.name);
    let words = words(&text);
    if let Some(word) = definition(&words, name).map(|index| words[index]) {
        return buffer.select(word.at..word.end());
    }
    let returned = last_return(&words, &text);
    if let Some(open) =
        returned.map(|index| index + 1).filter(|&open| words.get(open).is_some_and(|word| word.text == "{"))
    {
        // A file ends with its `return`, so the table ends with the last brace.
        let close = (open..words.len()).rev().find(|&index| words[index].text == "}").unwrap_or(words.len());
        let (last, end) = (words[close - 1], words.get(close).map_or(text.len(), |word| word.at));
        let outer = indent_at(&text, words[open].at);
        let indent = format!("{outer}{}", unit(&text));
        let (head, tail) = body(hook, &indent, &text);
        let start = text[..end].trim_end().len();
        buffer.write(start..end, &format!("\n{indent}{name} = function{head}"), &format!("{tail},\n{outer}"));
        if !["{", ",", ";"].contains(&last.text) {
            buffer.replace(last.end()..last.end(), ",");
        }
        return;
    }
    let (table, (head, tail)) = (table_name(&words, &text), body(hook, "", &text));
    let end = returned.map_or(text.len(), |index| words[index].at);
    // A comment just above the `return` belongs to it.
    let above = text[..end]
        .split_inclusive('\n')
        .rev()
        .take_while(|line| returned.is_some() && line.starts_with("---"));
    let end = end - above.map(str::len).sum::<usize>();
    let start = text[..end].trim_end().len();
    let is_declared =
        (0..words.len()).any(|index| words[index].text == table && open_blocks(&words[..index]).is_empty());
    let mut before = if line_start(&text, start) == start { String::new() } else { "\n\n".to_owned() };
    before += if is_declared { "" } else { "---@type Mod\nlocal mod = {}\n\n" };
    let after = if returned.is_some() { "" } else { "return mod\n" };
    buffer.write(
        start..end,
        &format!("{before}function {table}.{name}{head}"),
        &format!("{tail}\n\n{after}"),
    );
}

#[cfg(test)]
mod tests {
    use minoforge_engine::Hook;
    use minoforge_lua::{Program, api};
    use minoforge_rules::Source;

    use super::*;

    #[test]
    fn every_hook_joins_a_mod_of_any_shape_once() {
        for start in [
            "",
            "local mod = {}",
            "local M = {} return M",
            "local M = {}\nlocal function f()\n  return 1\nend\nreturn M -- return mod\n",
            "return {}",
            "local function pay() end\nreturn { on_lock = pay }",
            "return { description = '}' -- a comment\n}\n",
            "return {\n\ton_lock = function() return end,\n}",
        ] {
            let mut buffer = Buffer::marked(&format!("|{start}"));
            for hook in api().hooks.iter().chain(&api().hooks) {
                insert(&mut buffer, hook);
            }
            let program = Program::alone(Source::new("m.lua", &buffer.text)).unwrap();
            assert_eq!(
                program.manifest().hooks,
                Hook::ALL.iter().copied().collect::<minoforge_engine::Hooks>()
            );
            assert_eq!(buffer.text.matches("on_lock").count(), 1);
        }
    }
}
