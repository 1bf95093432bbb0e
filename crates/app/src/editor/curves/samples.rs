//! A curve as the game plays it: its value at every place.

use minoforge_rules::schema::{Axis, Kind};
use minoforge_rules::settings::LevelsBy;
use minoforge_rules::{Curve, Draft, Fact, Node, Number, Quantity, Ruleset};
use minoforge_session::Rulebook;
use toml::Value;

use super::written::{Form, Written};
use crate::editor::widgets;
use crate::language::t;

/// Levels shown at first of a curve that has no end.
const LEVELS: i32 = 20;
/// A time of this many frames never passes.
const NEVER: f64 = 1e12;

pub(super) struct Sample {
    pub place: i32,
    /// Times are in milliseconds. Where there is no value, why not.
    pub value: Result<f64, String>,
    /// Whether a number can stand here without changing what the plot does not show.
    pub is_free: bool,
}

pub(super) struct Samples {
    pub points: Vec<Sample>,
    pub written: Written,
    /// Milliseconds a frame, if they are times.
    pub frame: Option<f64>,
    /// What the formulas read besides the place, and the values that were taken for it.
    pub assumed: Vec<(Fact, String)>,
    /// The last place that a game can reach.
    pub last: i32,
    pub by_level: bool,
    /// Whether each value must be above the one before.
    rises: bool,
}

/// The setting as it is in force. Levels that go by `every` are written as the thresholds that this makes.
fn in_force(rulebook: &Rulebook, path: [&str; 2]) -> Option<Value> {
    let given = |key: &str| rulebook.settings.get(path[0])?.get(key).cloned();
    let levels = &rulebook.rules.levels;
    if path[1] == "thresholds" && levels.thresholds.is_none() {
        let every = widgets::spelled(&levels.every.as_ref().and(given("every"))?);
        return Some(format!("({every}) * (level + 1 - {})", levels.first).into());
    }
    given(path[1])
}

/// A fact of the plainest lock to which the curve applies.
fn fact(rules: &Ruleset, key: &str, (level, lines): (i32, i32), fact: Fact) -> Number {
    match (fact, key) {
        (Fact::Lines | Fact::ComboLines, _) => lines.into(),
        (Fact::Combo, "combo")
        | (Fact::BackToBack, "back_to_back")
        | (Fact::Perfect, "perfect_clear")
        | (Fact::Spin, "spin" | "mini")
        | (Fact::Mini, "mini") => Number::ONE,
        _ => rules.fact(fact, level, rules.start_level()),
    }
}

impl Samples {
    /// With no `up_to`, it goes far enough to show every entry.
    pub fn of(rulebook: &Rulebook, path: [&str; 2], kind: &Kind, up_to: Option<i32>) -> Option<Self> {
        let Kind::Curve(formula, axis) = kind.required() else { return None };
        let (rules, value) = (&*rulebook.rules, in_force(rulebook, path)?);
        let curve = kind.curve(&Node::from_toml(&value, &Draft::defaults().origin))?;
        let (by_level, rises, start) = (*axis == Axis::Level, path[1] == "thresholds", rules.start_level());
        let (first, last) = match axis {
            Axis::Level => (rules.levels.first, rules.last_level() - i32::from(rises)),
            Axis::Lines => (1, rules.most_lines()),
            Axis::Size => (rules.least_cells(), rules.least_cells() + 8),
        };
        // A spin may pay without clearing a line.
        let lowest = if ["spin", "mini"].contains(&path[1]) { 0 } else { first };
        let last_entry = curve.starts(first).last().copied().unwrap_or(first);
        let usual = (first + LEVELS - 1).max(last_entry.max(start) + 1).min(last).max(last_entry);
        let is_time =
            if rises { rules.levels.by == LevelsBy::Time } else { formula.quantity != Quantity::Count };
        let frame = is_time.then(|| 1000.0 / rules.timing.tick_rate.to_f64());

        let moment =
            |place| if by_level { (place, i32::from(path[1] != "entry_delay")) } else { (start, place) };
        let along: &[Fact] =
            if by_level { &[Fact::Level, Fact::Gravity, Fact::LockDelay] } else { &[Fact::Lines] };
        let fixed = [Fact::Width, Fact::Height, Fact::TickRate];
        let others =
            Fact::ALL.iter().copied().filter(|other| !along.contains(other) && !fixed.contains(other));
        let assumed: Vec<_> = others
            .filter(|&other| curve.reads(other))
            .map(|other| match other {
                Fact::NewLevel => (other, Fact::Level.name().to_owned()),
                Fact::ComboLines => (other, Fact::Lines.name().to_owned()),
                _ => (other, fact(rules, path[1], moment(first), other).to_string()),
            })
            .collect();
        let amount = |curve: &Curve, place| {
            if rises {
                let threshold = rules.threshold(place, start).map(|threshold| threshold as f64);
                return threshold.ok_or_else(|| t("This level never ends.").to_owned());
            }
            let amount = curve.at(place, first, &|read| fact(rules, path[1], moment(place), read));
            match amount.map_err(|fault| fault.message)? {
                time if is_time && time.to_f64() >= NEVER => Err(t("This takes for ever.").to_owned()),
                // A delay ends on a whole frame.
                time if formula.quantity == Quantity::Time => Ok(time.ceil() as f64),
                amount => Ok(amount.to_f64()),
            }
        };
        let sample = |place| Sample {
            place,
            value: amount(&curve, place).map(|amount| amount * frame.unwrap_or(1.0)),
            is_free: curve.formula_at(place, first).is_none_or(|formula| {
                assumed.iter().all(|&(other, _)| other == Fact::StartLevel || !formula.reads(other))
            }),
        };
        let points = (lowest..=up_to.unwrap_or(usual).max(lowest)).map(sample).collect();
        Some(Self {
            points,
            written: Written::of(&value, first, lowest),
            frame,
            assumed,
            last,
            by_level,
            rises,
        })
    }

    /// The curve with this value at one point, and its old values at every other.
    pub fn with(&self, index: usize, mut value: f64) -> Written {
        let neighbour = |index: usize| self.points.get(index)?.value.as_ref().ok().copied();
        if self.rises {
            let gap = self.frame.unwrap_or(1.0);
            value = value.min(neighbour(index + 1).map_or(f64::MAX, |next| next - gap));
            value = value.max(index.checked_sub(1).and_then(neighbour).unwrap_or(0.0) + gap);
        }
        let place = self.points[index].place;
        // A mod or a chain may clear more lines than any piece, and only a list's last entry is meant to cover those.
        let goes_on = place < self.last || (!self.by_level && self.written.form != Form::List);
        self.written.clone().with(place, self.spelled(value), goes_on)
    }

    /// A value as the file should have it.
    pub fn spelled(&self, value: f64) -> Value {
        let is_whole = |number: f64| (number - number.round()).abs() < 1e-9;
        match self.frame {
            Some(frame) if is_whole(value / frame) && !is_whole(value) => {
                format!("{}f", (value / frame).round()).into()
            }
            Some(_) => format!("{}ms", widgets::decimal_value(value)).into(),
            None => widgets::decimal_value(value),
        }
    }
}
