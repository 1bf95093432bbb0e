//! A ruleset's stages, as a player picks among them.

use eframe::egui::{Button, RichText, TextWrapMode, Ui};
use minoforge_library::{Records, Stages};
use minoforge_rules::{Draft, LaunchOption};

use crate::language::{say, t, title};
use crate::theme::{self, named};

/// A name such as `first-kick` is a key, to be shown as a heading. Any other is shown as it was typed.
pub fn stage_title(name: &str) -> String {
    let is_key = !name.contains(|letter: char| letter == ' ' || letter.is_uppercase());
    if is_key { title(name) } else { t(name).to_owned() }
}

/// The launch options, without the one that picks a stage.
pub fn besides_stage(draft: &Draft) -> &[LaunchOption] {
    &draft.options[draft.stages.len().min(1)..]
}

pub fn progress(stages: &Stages, records: &Records) -> String {
    let all = stages.names().len();
    say!("stages-solved", solved = (0..all).filter(|&place| stages.is_solved(place, records)).count(), all)
}

/// A button for each stage, with a tick if it is solved. Returns the name of the one that was clicked.
pub fn stage_buttons(
    ui: &mut Ui,
    stages: &Stages,
    chosen: Option<&str>,
    records: &Records,
) -> Option<String> {
    let mut clicked = None;
    for (place, name) in stages.names().iter().enumerate() {
        let (text, is_solved) =
            (format!("{}. {}", place + 1, stage_title(name)), stages.is_solved(place, records));
        let text =
            if is_solved { RichText::new(text + " ✓").color(theme::GOOD) } else { RichText::new(text) };
        let button = ui.add(Button::new(text).selected(chosen == Some(name)).wrap_mode(TextWrapMode::Extend));
        if named(button, &format!("play {name}{}", if is_solved { " ✓" } else { "" })).clicked() {
            clicked = Some(name.clone());
        }
    }
    clicked
}
