//! The API as type annotations, for the Lua language server.

use super::{Api, Field, Function};

impl Api {
    /// The text of `minoforge.d.lua`.
    pub fn annotations(&self) -> String {
        let mut text = "---@meta\n-- The mod API, for the Lua language server. x grows right and y grows up from (0, 0).\n\n".to_owned();
        text.extend(self.aliases.iter().map(|(name, words)| format!("---@alias {name} {words}\n")));
        for record in &self.records {
            text += &format!("\n--- {}\n---@class {}\n", record.explanation, record.name);
            text.extend(record.fields.iter().map(Field::annotated));
            text += if record.name == "Buttons" { "---@field [string] boolean?\n" } else { "" };
        }
        text += "\n---@class Game\n";
        text.extend(self.fields.iter().map(Field::annotated));
        text.extend(self.methods.iter().map(|method| method.annotated("", "self")));
        text += "\n--- Sentences for the help. `{name}` stands for a parameter's value.\n---@class HowToPlay\n\
                 ---@field winning? string[]\n\
                 ---@field losing? string[]\n\
                 ---@field clearing? string[]\n\
                 ---@field points? string[]\n\
                 ---@field other? string[]\n\
                 ---@field cells? table<string, string> What the cells with these letters do.\n\
                 ---@field replaces? (\"clearing\"|\"points\")[] What the help no longer takes from the ruleset.\n";
        text += "\n--- A hook that decides gets the answer so far, and returns a new one or nothing.\n---@class Mod\n\
                 ---@field description? string\n\
                 ---@field how_to_play? HowToPlay\n\
                 ---@field only_wins_rank? boolean Whether a game must be won to set a record.\n\
                 ---@field params? table<string, Param>\n\
                 ---@field letters? table<string, string|Look> This mod's own board letters, and their colours.\n\
                 ---@field buttons? table<string, OwnButton> This mod's own buttons, by name.\n";
        text.extend(self.hooks.iter().map(|hook| hook.annotated("?", "game")));
        text
    }
}

/// A name and its type. The language server wants the mark of what may be left out on the name.
fn typed(name: &str, annotation: &str, between: &str) -> String {
    match annotation.strip_suffix('?').or(annotation.strip_suffix("|nil")) {
        Some(given) => format!("{name}?{between}{given}"),
        None => format!("{name}{between}{annotation}"),
    }
}

impl Field {
    fn annotated(&self) -> String {
        let writable = if self.writable { " Can be set." } else { "" };
        let named = if self.writable {
            format!("{} {}", self.name, self.annotation)
        } else {
            typed(self.name, &self.annotation, " ")
        };
        let line = format!("---@field {} {}{writable}", named, self.explanation);
        line.trim_end().to_owned() + "\n"
    }
}

impl Function {
    fn annotated(&self, optional: &str, first: &str) -> String {
        let parameters: String = self
            .parameters
            .iter()
            .map(|(name, annotation)| format!(", {}", typed(name, annotation, ": ")))
            .collect();
        let returns = self.returns.as_ref().map(|annotation| format!(": {annotation}")).unwrap_or_default();
        format!(
            "--- {}\n---@field {}{optional} fun({first}: Game{parameters}){returns}\n",
            self.explanation, self.name
        )
    }
}
