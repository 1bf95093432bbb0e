//! The manual's page of buttons and events, made from their declarations.

use minoforge_engine::Button;
use serde_json::{Value, json};

use crate::{Detail, Happening, HappeningKind};

/// Every button and event, for completion in editors.
pub fn vocabulary() -> Value {
    let button = |button: Button| json!({ "word": button.name(), "help": button.facts().label });
    json!({ "buttons": Button::ALL.map(button), "events": Happening::kinds() })
}

/// The same as a page of Markdown.
pub fn reference() -> String {
    let mut page = "# Buttons and events\n\n\
        `minoforge schema --events --markdown` prints this page.\n\n\
        ## Buttons\n\n\
        A [script](testing.md#input-scripts) presses a button with `+left` and releases it with `-left`. A mod reads it\n\
        as `game.buttons.left`. A player can [choose other keys](controls.md#keys).\n\n\
        | Button | In the window | Usual keys |\n|---|---|---|\n"
        .to_owned();
    for button in Button::ALL {
        page += &format!("| `{button}` | {} | {} |\n", button.facts().label, button.facts().keys.join(", "));
    }
    page += "\nA mod's [own buttons](mods.md#buttons) are pressed by their names too.\n\n## Events\n\n\
        `minoforge run --json` lists these, and a [test](testing.md) can expect them. Those of one lock come in this order.\n\
        If its chain takes time, `spin` to `points` come once the chain has ended.\n\n\
        | Event | Meaning |\n|---|---|\n";
    for HappeningKind { word, help, details } in Happening::kinds() {
        let (mut written, mut meaning) = (word.to_owned(), help.to_owned());
        for (name, detail) in details {
            written += &format!(" {}", name.to_uppercase());
            if let Detail::OneOf(words) = detail {
                meaning += &format!(" {} is one of `{}`.", name.to_uppercase(), words.join("`, `"));
            }
        }
        page += &format!("| `{written}` | {meaning} |\n");
    }
    page
}
