//! Choosing a ruleset's options.

use eframe::egui::{DragValue, Ui};
use minoforge_rules::{LaunchOption, OptionValues, Stage};

use crate::language::{t, title};
use crate::theme::named;

/// The range from which a number also has buttons that go by tens.
const LONG_RANGE: i32 = 100;

/// Returns whether a pick changed.
pub fn option_widgets(ui: &mut Ui, options: &[LaunchOption], picks: &mut Vec<(String, String)>) -> bool {
    let before = picks.clone();
    picks.retain(|pick| pick.0 == Stage::OPTION || options.iter().any(|option| option.name == pick.0));
    for option in options {
        option_row(ui, option, picks);
    }
    *picks != before
}

pub(super) fn option_row(ui: &mut Ui, option: &LaunchOption, picks: &mut Vec<(String, String)>) {
    let mut chosen = option.chosen.clone();
    ui.horizontal_wrapped(|ui| {
        ui.label(title(&option.name)).on_hover_text(t(&option.description));
        match &option.values {
            OptionValues::Choices(choices) => {
                for choice in choices {
                    ui.selectable_value(&mut chosen, choice.clone(), title(choice));
                }
            }
            OptionValues::Range(range) => {
                let mut number = chosen.parse().unwrap_or(*range.start());
                let mut changed =
                    named(ui.add(DragValue::new(&mut number).range(range.clone()).speed(0.1)), &option.name)
                        .changed();
                let steps = [("−10", -10), ("−", -1), ("+", 1), ("+10", 10)];
                let is_long = range.end().saturating_sub(*range.start()) >= LONG_RANGE;
                // At the range's end a button stays enabled, or the keyboard would lose its place.
                for (sign, step) in if is_long { &steps[..] } else { &steps[1..3] } {
                    if ui.button(*sign).clicked() {
                        (number, changed) = ((number + step).clamp(*range.start(), *range.end()), true);
                    }
                }
                chosen = if changed { number.to_string() } else { option.chosen.clone() };
            }
        }
    });
    if chosen != option.chosen {
        picks.retain(|pick| pick.0 != option.name);
        picks.push((option.name.clone(), chosen));
    }
}
