//! What a curve's values measure, and how the file should spell them.

use minoforge_rules::settings::{Approach, LevelsBy};
use minoforge_rules::{Quantity, Ruleset};

use crate::editor::widgets;
use crate::language::t;

/// The caption of a plot's upright axis.
pub(super) fn caption(rules: &Ruleset, path: [&str; 2], quantity: Quantity) -> &'static str {
    match (path, quantity) {
        (_, Quantity::TimePerRow) | (["timing", "collapse_delay"], _) => t("Milliseconds a row"),
        (_, Quantity::Time) => t("Milliseconds"),
        (["levels", "thresholds"], _) => match rules.levels.by {
            LevelsBy::Lines | LevelsBy::Counter => t("Lines"),
            LevelsBy::Cells => t("Cells"),
            LevelsBy::Score => t("Points"),
            LevelsBy::Pieces => t("Pieces"),
            LevelsBy::Time => t("Milliseconds"),
        },
        (["levels", _], _) => t("Levels"),
        ([_, "multiplier"] | ["scoring", "back_to_back"], _) => t("Factor (×)"),
        (["scoring", "soft_drop" | "hard_drop"], _) => t("Points a row"),
        (["scoring", "per_match"], _) => t("Worth of a match"),
        (["scoring", _], _) => t("Points"),
        (["drop", _], _) => t("1 for yes, 0 for no"),
        (["fill", "count"], _) => t("Cells"),
        (["incoming", "messiness"], _) => t("Chance (%)"),
        (["incoming", "spacing"], _) => t("Columns apart"),
        (["attack" | "incoming", _], _) if rules.incoming.from == Approach::Above => t("Cells"),
        _ => t("Rows"),
    }
}

/// The whole speed in G that is shown as these milliseconds a row, if there is one above 1.
pub(super) fn speed(milliseconds: f64, frame: f64) -> Option<f64> {
    let is_it = |speed: &f64| (2.0..=1000.0).contains(speed) && looks_like(frame / speed, milliseconds);
    let exact = frame / milliseconds;
    // Several high speeds are shown alike. Of those, a rounded figure means the roundest.
    let steps: &[f64] = if (exact - exact.round()).abs() < 1e-6 { &[1.0] } else { &[10.0, 1.0] };
    steps.iter().map(|step| (exact / step).round() * step).find(is_it)
}

/// Whether two times are the same to the hundredth of a millisecond that the table shows.
fn looks_like(one: f64, other: f64) -> bool {
    (one * 100.0).round() == (other * 100.0).round()
}

/// A time in the unit that a designer would choose: the one in which it is whole.
pub(super) fn spelled(milliseconds: f64, frame: f64, is_per_row: bool) -> String {
    let whole = |unit: f64| {
        Some((milliseconds / unit).round()).filter(|count| looks_like(count * unit, milliseconds))
    };
    let speed = speed(milliseconds, frame).filter(|_| is_per_row);
    match (speed, whole(1000.0), whole(1.0), whole(frame)) {
        (Some(speed), ..) => format!("{speed}G"),
        (_, Some(0.0), ..) => "0f".to_owned(),
        (_, Some(seconds), ..) if seconds % 60.0 == 0.0 => format!("{} min", seconds / 60.0),
        (_, Some(seconds), ..) => format!("{seconds}s"),
        (.., None, Some(frames)) => format!("{frames}f"),
        _ => format!("{}ms", widgets::decimal_value(milliseconds)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_spelled_in_the_unit_that_makes_it_whole() {
        let frame = 1000.0 / 60.0;
        let times = [frame / 20.0, 0.83, 8.33, 16.67, frame * 7.0, 500.0, 2000.0, 120_000.0, 0.0, 12.5];
        let words = ["20G", "20G", "2G", "1f", "7f", "500ms", "2s", "2 min", "0f", "12.5ms"];
        assert_eq!(times.map(|time| spelled(time, frame, true)), words);
        assert_eq!(spelled(0.83, frame, false), "0.83ms");
    }
}
