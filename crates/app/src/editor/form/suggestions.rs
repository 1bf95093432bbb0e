//! Giving a formula a value with the mouse: a slider for a plain amount, and formulas that games often have.

use eframe::egui::{RichText, Slider, SliderClamping, Ui};
use minoforge_rules::{Node, Quantity};
use toml::Value;

use crate::editor::widgets;
use crate::language::t;
use crate::theme::{self, named};

/// The first is what an optional setting starts from.
pub fn usual(path: &[&str], quantity: Quantity) -> &'static [&'static str] {
    match (path, quantity) {
        (["levels", "speed"], _) => &["level + pieces / 10", "1 + pieces / 10", "level", "start_level"],
        (["rotation", "second_press"], _) => &["20f", "10f", "500ms"],
        (["fill", "count"], _) => &["12", "24", "4 * level", "0"],
        (["fill", "rows"], _) => &["height / 2", "height / 4", "4"],
        (["scoring", "per_match"], _) => &["size", "size^2", "1"],
        (["scoring", "lines"], _) => &[
            "100, 300, 500, 800",
            "100 * n",
            "10 * cells * (chain + 1)",
            "10 * cells * colors * 2^min(chain, 10)",
        ],
        (["scoring", "multiplier"], _) => &["1", "level", "level * (chain + 1)"],
        (["timing", "gravity"], _) => &["1s", "500ms", "1G", "20G", "never"],
        (["timing", "collapse_delay"], _) => &["0f", "2f", "6f", "16f"],
        (["timing" | "lock", _], Quantity::Time) => &["0f", "100ms", "300ms", "500ms", "1s"],
        _ => &[],
    }
}

/// A whole amount and its unit, such as `20f`, with as much as a slider should reach.
pub fn plain_amount(text: &str) -> Option<(i64, &str, i64)> {
    let (digits, unit) =
        text.split_at(text.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(text.len()));
    let most = match unit.trim() {
        "" => 100,
        "f" | "s" => 60,
        "ms" => 1000,
        "G" | "min" => 20,
        _ => return None,
    };
    Some((digits.parse().ok()?, unit, most))
}

pub(super) fn menu(ui: &mut Ui, path: &[&str], quantity: Quantity, node: Option<&Node>) -> Option<Value> {
    let key = minoforge_rules::dotted(path);
    let text = node.map(|node| widgets::spelled(&node.to_toml())).unwrap_or_default();
    let (amount, usual) =
        (plain_amount(&text), usual(minoforge_rules::schema::split_layer(path).1, quantity));
    let menu = ui.add_enabled_ui(amount.is_some() || !usual.is_empty(), |ui| {
        ui.menu_button("…", |ui| {
            let mut chosen = None;
            for &formula in usual {
                if ui.selectable_label(formula == text, RichText::new(formula).monospace()).clicked() {
                    chosen = Some(formula.to_owned());
                }
            }
            if let Some((mut amount, unit, most)) = amount {
                let slider =
                    Slider::new(&mut amount, 0..=most).clamping(SliderClamping::Edits).show_value(false);
                if named(ui.add(slider), &format!("{key} slider")).changed() {
                    chosen = Some(format!("{amount}{unit}"));
                }
                theme::note(ui, &text);
            }
            chosen
        })
    });
    named(menu.inner.response, &format!("choose {key}")).on_hover_text(t("Choose a value"));
    menu.inner.inner.flatten().map(|text| widgets::typed(&text))
}

#[cfg(test)]
mod tests {
    use minoforge_rules::Ruleset;
    use minoforge_rules::schema::{self, Kind};

    use super::*;

    #[test]
    fn every_suggestion_is_sound() {
        let mut tried = 0;
        for section in schema::root().fields() {
            for field in section.kind.fields() {
                let (Kind::Formula(formula) | Kind::Curve(formula, _)) = field.kind.required() else {
                    continue;
                };
                let path = [section.key, field.key];
                for text in usual(&path, formula.quantity) {
                    let line = format!("{} = {}", path.join("."), widgets::typed(text));
                    assert_eq!(Ruleset::from_toml(&line).err(), None, "{line}");
                    tried += 1;
                }
            }
        }
        assert!(tried > 40);
    }
}
