//! The reference page, `docs/mod-api.md`.

use super::{Api, Field, Function};

impl Api {
    /// Every hook, field, method and type, as Markdown.
    pub fn reference(&self) -> String {
        let mut page = "# The mod API\n\nEvery hook, and everything that `game` offers. [Mods](mods.md) explains how a mod is put together.\n\
                        `minoforge schema --lua --markdown` prints this page.\n\n\
                        Places count from (0, 0) at the bottom left, and lists from 1. A `?` marks what may be nil.\n"
            .to_owned();
        let hooks = |decides: bool| self.hooks.iter().filter(move |hook| hook.returns.is_some() == decides);
        page += "\n## Hooks that decide\n\nEach gets `game`, then these arguments. Returning nothing keeps the answer so far.\n\n\
                 | Hook | Arguments | Returns | Decides |\n|---|---|---|---|\n";
        page.extend(hooks(true).map(|hook| hook.row("", true)));
        page += "\n## Hooks that watch\n\nThese must return nothing.\n\n| Hook | Arguments | Called |\n|---|---|---|\n";
        page.extend(hooks(false).map(|hook| hook.row("", false)));
        page += "\n## `game`\n\n| Field | Type | Meaning |\n|---|---|---|\n";
        page.extend(self.fields.iter().map(Field::row));
        page += "\n| Method | Arguments | Returns | Does |\n|---|---|---|---|\n";
        page.extend(self.methods.iter().map(|method| method.row("game:", true)));
        page += "\n## Words\n\n| Type | Is one of |\n|---|---|\n";
        page.extend(
            self.aliases
                .iter()
                .map(|(name, words)| format!("| `{name}` | `{}` |\n", words.replace('|', "`, `"))),
        );
        for record in &self.records {
            page += &format!(
                "\n## `{}`\n\n{}\n\n| Field | Type | Meaning |\n|---|---|---|\n",
                record.name, record.explanation
            );
            page.extend(record.fields.iter().map(Field::row));
        }
        page
    }
}

/// Code in a cell of a table.
fn code(text: &str) -> String {
    format!("`{}`", text.replace('|', "\\|"))
}

impl Field {
    fn row(&self) -> String {
        let writable = if self.writable { " Can be set." } else { "" };
        format!("| `{}` | {} | {}{writable} |\n", self.name, code(&self.annotation), self.explanation)
    }
}

impl Function {
    fn row(&self, prefix: &str, with_returns: bool) -> String {
        let parameters: Vec<_> =
            self.parameters.iter().map(|(name, annotation)| code(&format!("{name}: {annotation}"))).collect();
        let returns = if with_returns {
            format!(" {} |", self.returns.as_deref().map(code).unwrap_or_default())
        } else {
            String::new()
        };
        format!("| `{prefix}{}` | {} |{returns} {} |\n", self.name, parameters.join(", "), self.explanation)
    }
}
