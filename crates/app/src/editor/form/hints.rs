//! Examples of what a curve can be, each of which suits its setting.

use minoforge_rules::Quantity;
use minoforge_rules::schema::Axis;

/// A list or a table of steps, and a formula, as they are typed in the setting's box.
pub fn examples(path: [&str; 2], quantity: Quantity, axis: Axis) -> [&'static str; 2] {
    match (path, quantity, axis) {
        (["timing", "gravity"], ..) => ["1s, 500ms, 1G, 20G", "1s * 0.8^level"],
        (["garbage", "every"] | ["look", "visible_for"], ..) => ["10s, 8s, 5s", "2s + 8s * 0.9^level"],
        (["shift", "arr"] | ["timing", "collapse_delay"], ..) => ["3f, 2f, 1f", "if(level < 10, 2f, 1f)"],
        (_, Quantity::TimePerRow, _) => ["3f, 2f, 1f", "gravity / 20"],
        (_, Quantity::Time, Axis::Time) => ["{ 0 = \"20f\", 60 = \"10f\" }", "if(time < 1 min, 20f, 10f)"],
        (_, Quantity::Time, _) => ["30f, 20f, 10f", "100ms + 400ms * 0.9^level"],
        (["levels", "thresholds"], ..) => ["10, 25, 50", "10 * (level + 1)"],
        (["levels", "per_clear"], ..) => ["1, 2, 4, 6", "2 * n"],
        (["drop", "soft_fresh"], ..) => ["0, 0, 1", "level >= 10"],
        (["fill", "count"], ..) => ["4, 8, 12", "min(20, 4 * level)"],
        (["fill", "rows"], ..) => ["6, 8, 10", "height / 2"],
        (["scoring", "per_match"], ..) => ["0, 0, 1, 2, 4", "size^2"],
        (["scoring", "back_to_back"], ..) => ["1.5, 1.5, 2", "1 + b2b / 4"],
        (["scoring", "combo"], ..) => ["50, 100, 150", "50 * combo"],
        (["scoring", "push_down"], ..) => ["0, 5, 10", "soft_rows"],
        (["scoring", _], _, Axis::Level) => ["1, 2, 3", "level + 1"],
        (["scoring", _], ..) => ["100, 300, 500, 800", "100 * n^2"],
        (["attack", "adjust"], ..) => ["sum, sum, sum + 1", "sum * (1 + combo / 4)"],
        (["incoming", "cap"], ..) => ["{ 0 = 8, 120 = 12 }", "8 + time / 1 min"],
        (["incoming", "messiness"], ..) => ["{ 0 = 10, 120 = 30 }", "min(50, 10 * time / 1 min)"],
        (["incoming", "spacing"], ..) => ["1, 4, 2", "width / n"],
        (.., Axis::Time) => ["{ 0 = 1, 120 = 1.5 }", "1 + time / 5 min"],
        (.., Axis::Combo) => ["0, 1, 1, 2, 3", "combo / 2"],
        _ => ["0, 1, 2, 4", "max(0, n - 1)"],
    }
}

#[cfg(test)]
mod tests {
    use minoforge_rules::schema::{self, Field, Kind};
    use minoforge_rules::{Ruleset, dotted};

    use super::*;
    use crate::editor::widgets;

    /// Every declared setting, with a name for each table whose keys the author chooses.
    fn settings(
        kind: &'static Kind,
        table: &[&'static str],
        all: &mut Vec<(Vec<&'static str>, &'static Field)>,
    ) {
        if let Kind::Map(entry) = kind {
            settings(entry, &[table, &["T"]].concat(), all);
        }
        for field in kind.fields() {
            let path = [table, &[field.key]].concat();
            settings(&field.kind, &path, all);
            all.push((path, field));
        }
    }

    fn all() -> Vec<(Vec<&'static str>, &'static Field)> {
        let mut all = Vec::new();
        settings(schema::root(), &[], &mut all);
        all
    }

    #[test]
    fn every_example_of_a_curve_is_sound_for_its_setting() {
        let mut tried = 0;
        for (path, field) in all() {
            let Kind::Curve(formula, axis) = field.kind.required() else { continue };
            for example in examples([path[0], path[1]], formula.quantity, *axis) {
                for first in [0, 1] {
                    let text =
                        format!("levels.first = {first}\n{} = {}", dotted(&path), widgets::typed(example));
                    assert_eq!(Ruleset::from_toml(&text).err(), None, "{text}");
                    tried += 1;
                }
            }
        }
        assert!(tried > 150, "{tried}");
    }

    #[test]
    fn every_example_in_an_explanation_is_sound_for_its_setting() {
        let mut tried = 0;
        for (path, field) in all() {
            for example in field.explanation.split('`').filter(|code| code.starts_with('"')) {
                let company = match path[..] {
                    ["options", ..] => "options.T.min = 1\noptions.T.max = 9",
                    _ if example.contains("P:") => "pieces.P.shape = '##'\npalette.letters = 'rgb'",
                    ["goal", "clear"] => "spins.rule = 'corners'\ngrid.collapse = 'cells'",
                    _ => "",
                };
                let text = format!("{company}\n{} = {example}", dotted(&path));
                assert_eq!(Ruleset::from_toml(&text).err(), None, "{text}");
                tried += 1;
            }
        }
        assert!(tried > 15, "{tried}");
    }
}
