//! A curve as the game plays it: its value at every place.

use minoforge_rules::schema::{Axis, Kind};
use minoforge_rules::settings::{ClearBy, LevelsBy};
use minoforge_rules::{Curve, Draft, Fact, Formula, Node, Number, Quantity, Ruleset, limits};
use minoforge_session::Rulebook;
use toml::Value;

use super::assumed::{Assumed, PlotPlace, dial_of};
use super::units;
use super::written::{Shape, Written};
use crate::editor::widgets;
use crate::language::t;

/// Levels shown at first of a curve that has no end.
const LEVELS: i32 = 20;
/// The least time that is shown at first, and how much of it after the last entry, in seconds.
const SECONDS: (i32, i32) = (240, 60);
/// A time of this many frames never passes.
const NEVER: f64 = 1e12;

pub(super) struct Sample {
    pub place: i32,
    /// Times are in milliseconds. Where there is no value, why not.
    pub value: Result<f64, String>,
    /// Whether a number can stand here without changing what the plot does not show.
    pub is_free: bool,
    /// Whether what holds here has the same value at every place.
    is_flat: bool,
}

pub(super) struct Samples {
    pub points: Vec<Sample>,
    pub written: Written,
    /// Milliseconds a frame, if they are times.
    pub frame: Option<f64>,
    /// What the formulas read besides the place, and the values that were taken for it.
    pub assumed: Vec<(Fact, String)>,
    /// The facts that the user can set to vary those, and their values.
    pub dials: Vec<(Fact, i32)>,
    /// The last place that a game can reach.
    pub last: i32,
    pub axis: Axis,
    /// Whether its values are factors, in which small fractions matter.
    pub is_factor: bool,
    /// The speed level that a game starts on, if the curve goes by `levels.speed`.
    pub first_speed: Option<i32>,
    /// Whether each value must be above the one before.
    rises: bool,
    /// Whether its times are those of a row, and so can be speeds.
    is_per_row: bool,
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

/// The highest speed level that a game reaches.
fn last_speed(rules: &Ruleset) -> i32 {
    let start = rules.start_level();
    let ends =
        [start, rules.last_level()].into_iter().flat_map(|level| [(level, 0), (level, i32::MAX.into())]);
    ends.filter_map(|(level, pieces)| rules.speed_level(level, start, pieces, pieces).ok())
        .max()
        .unwrap_or(start)
}

impl Samples {
    /// With no `up_to`, it goes far enough to show every entry.
    pub fn of(
        rulebook: &Rulebook,
        path: [&str; 2],
        kind: &Kind,
        up_to: Option<i32>,
        chosen: &Assumed,
    ) -> Option<Self> {
        let Kind::Curve(formula, axis) = kind.required() else { return None };
        let (rules, value) = (&*rulebook.rules, in_force(rulebook, path)?);
        let curve = kind.curve(&Node::from_toml(&value, &Draft::defaults().origin))?;
        let (rises, start) = (path[1] == "thresholds", rules.start_level());
        let is_speed = ["timing", "shift", "drop", "lock"].contains(&path[0]) && rules.levels.speed.is_some();
        let first_speed = rules.speed_level(start, start, 0, 0).ok().filter(|_| is_speed);
        let (first, last) = match axis {
            Axis::Level if is_speed => (rules.levels.first, last_speed(rules)),
            // A field is filled once, for any level that a game may be set to start on.
            Axis::Level if path[0] == "fill" => {
                (rules.levels.first, rules.levels.max.unwrap_or(limits::LEVEL))
            }
            Axis::Level => (rules.levels.first, rules.last_level() - i32::from(rises)),
            Axis::Lines if path[1] == "spacing" => (1, (rules.grid.width - 1).max(2)),
            Axis::Lines if rules.clear.by == ClearBy::Rows => (1, rules.most_lines()),
            Axis::Lines => (1, rules.most_lines().max(4)),
            Axis::Size => (1, rules.least_cells() + 8),
            Axis::Combo | Axis::Time => (axis.first(0), limits::LEVEL),
        };
        let lowest = match path[1] {
            // A spin may pay without clearing a line.
            "spin" | "mini" => 0,
            "spacing" => 2,
            _ if *axis == Axis::Size => rules.least_cells(),
            _ => first,
        };
        let last_entry = curve.starts(first).last().copied().unwrap_or(first);
        let usual = (lowest.max(first) + LEVELS - 1)
            .max(last_entry.max(first_speed.unwrap_or(start)) + 1)
            .min(last)
            .max(last_entry);
        let usual =
            if *axis == Axis::Time { (last_entry + SECONDS.1).max(SECONDS.0).min(last) } else { usual };
        let is_time =
            if rises { rules.levels.by == LevelsBy::Time } else { formula.quantity != Quantity::Count };
        let frame = is_time.then(|| 1000.0 / rules.timing.tick_rate.to_f64());

        let plain = PlotPlace { level: start, lines: 1, along: None };
        let moment = |place: i32| match axis {
            Axis::Level => PlotPlace { level: place, lines: i32::from(path[1] != "entry_delay"), ..plain },
            Axis::Lines => PlotPlace { lines: place, ..plain },
            Axis::Size => PlotPlace { lines: place, along: Some((Fact::Size, place.into())), ..plain },
            Axis::Combo => PlotPlace { along: Some((Fact::Combo, place.into())), ..plain },
            // The first frame of that second.
            Axis::Time => PlotPlace {
                along: Some((Fact::Time, (rules.timing.tick_rate * place.into()).ceil().into())),
                ..plain
            },
        };
        let along: &[Fact] = match axis {
            Axis::Level if path[0] == "fill" => &[Fact::Level, Fact::StartLevel],
            Axis::Level => &[Fact::Level, Fact::Gravity, Fact::LockDelay],
            Axis::Lines => &[Fact::Lines],
            Axis::Size => &[Fact::Size],
            Axis::Combo => &[Fact::Combo],
            Axis::Time => &[Fact::Time],
        };
        let fact = |place: i32, fact| chosen.fact(rules, path, moment(place), fact);
        let fixed = [Fact::Width, Fact::Height, Fact::TickRate];
        let others =
            Fact::ALL.iter().copied().filter(|other| !along.contains(other) && !fixed.contains(other));
        let assumed: Vec<_> = others
            .filter(|&other| curve.reads(other))
            .map(|other| match other {
                Fact::NewLevel => (other, Fact::Level.name().to_owned()),
                Fact::ComboLines => (other, Fact::Lines.name().to_owned()),
                Fact::Points if !chosen.is_chosen(other) => (other, t("what such a clear pays").to_owned()),
                Fact::Sum => (other, "lines + back_to_back + combo".to_owned()),
                Fact::Cells | Fact::Matched if matches!(axis, Axis::Lines | Axis::Size) => {
                    (other, format!("{} × n", fact(1, other)))
                }
                _ => (other, fact(first, other).to_string()),
            })
            .collect();
        let mut dials: Vec<_> = assumed.iter().filter_map(|assumed| dial_of(assumed.0)).collect();
        dials.retain(|dial| !rises && !along.contains(dial));
        let has_dial = |fact: &&Fact| dials.contains(fact);
        let dials =
            Fact::ALL.iter().filter(has_dial).map(|&dial| (dial, fact(first, dial).floor() as i32)).collect();
        let is_unadjusted =
            |curve: &Curve, place| path[1] == "adjust" && curve.formula_at(place, first).is_none();
        let amount = |curve: &Curve, place| {
            if rises {
                let threshold = rules.threshold(place, start).map(|threshold| threshold as f64);
                return threshold.ok_or_else(|| t("This level never ends.").to_owned());
            }
            if is_unadjusted(curve, place) {
                return Ok(fact(place, Fact::Sum).to_f64());
            }
            let amount = curve.at(place, first, &|read| fact(place, read));
            match amount.map_err(|fault| crate::language::fault_text(&fault.message))? {
                time if is_time && time.to_f64() >= NEVER => Err(t("This takes for ever.").to_owned()),
                // A delay ends on a whole frame.
                time if formula.quantity == Quantity::Time => Ok(time.ceil() as f64),
                // The cells must fit across the field.
                apart if path[1] == "spacing" => {
                    Ok(apart.floor().clamp(1, ((rules.grid.width - 1) / (place - 1)).max(1).into()) as f64)
                }
                whole if matches!(path, ["incoming", "cap"] | ["attack", "bonus"]) => {
                    Ok(whole.floor() as f64)
                }
                chance if path[1] == "messiness" => Ok(chance.to_f64().min(100.0)),
                amount => Ok(amount.to_f64()),
            }
        };
        let sample = |place| Sample {
            place,
            value: amount(&curve, place).map(|amount| amount * frame.unwrap_or(1.0)),
            is_flat: curve
                .formula_at(place, first)
                .is_none_or(|formula| !along.iter().any(|&fact| formula.reads(fact))),
            is_free: !is_unadjusted(&curve, place)
                && curve.formula_at(place, first).is_none_or(|formula| {
                    assumed.iter().all(|&(other, _)| other == Fact::StartLevel || !formula.reads(other))
                }),
        };
        let points = (lowest..=up_to.unwrap_or(usual).max(lowest)).map(sample).collect();
        Some(Self {
            points,
            written: Written::of(&value, first, lowest),
            frame,
            assumed,
            dials,
            last,
            axis: *axis,
            is_factor: matches!(path, ["attack" | "incoming", "multiplier"]),
            first_speed,
            rises,
            is_per_row: formula.quantity == Quantity::TimePerRow,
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
        // An option may reach higher speeds than the game in play does.
        let goes_on = place < self.last
            || self.first_speed.is_some()
            || (self.axis != Axis::Level && self.written.form != Shape::List);
        // A change for one second would be of no use, so it holds until the next step.
        self.written.clone().with(place, self.spelled(value), goes_on && self.axis != Axis::Time)
    }

    /// The curve with a new point, which holds until the next. A formula that varies takes over again at once.
    pub fn with_point(&self, index: usize, value: f64) -> Written {
        let sample = &self.points[index];
        let is_step = sample.is_flat && !self.rises;
        if is_step {
            self.written.clone().with(sample.place, self.spelled(value), false)
        } else {
            self.with(index, value)
        }
    }

    /// The curve without a point, if that can go. One step that covers the whole plot is a plain value again.
    pub fn without_point(&self, index: usize) -> Option<Written> {
        let mut written = self.written.clone().without(self.points[index].place)?;
        if written.form == Shape::Steps && written.entries.keys().eq([&self.points[0].place]) {
            written.form = Shape::Formula;
        }
        Some(written)
    }

    /// The points that the table lists, by their places among all: over time, each step and each half minute.
    pub fn tabled(&self) -> impl Iterator<Item = (usize, &Sample)> {
        let is_listed = |place: i32| {
            self.axis != Axis::Time || place % 30 == 0 || self.written.entries.contains_key(&place)
        };
        self.points.iter().enumerate().filter(move |(_, sample)| is_listed(sample.place))
    }

    /// A value as it is shown.
    pub fn rounded(&self, value: f64) -> f64 {
        let parts = if self.is_factor { 10_000.0 } else { 100.0 };
        (value * parts).round() / parts
    }

    /// A value as the table has it: a figure, or a speed where the figure would hide that.
    pub fn shown(&self, value: f64) -> String {
        let speed = self.frame.filter(|_| self.is_per_row).and_then(|frame| units::speed(value, frame));
        speed.map_or_else(|| self.rounded(value).to_string(), |speed| format!("{speed}G"))
    }

    /// What was typed in the table: a figure, or a time or speed with its own unit.
    pub fn understood(&self, text: &str) -> Option<f64> {
        text.trim().parse().ok().or_else(|| {
            let (frame, quantity) =
                (self.frame?, if self.is_per_row { Quantity::TimePerRow } else { Quantity::Time });
            let tick_rate = Number::from_f64(1000.0 / frame)?;
            let frames = Formula::parse(text, quantity, &[]).ok()?.value(&|_| tick_rate)?.to_f64();
            (frames < NEVER).then_some(frames * frame)
        })
    }

    /// A value as the file should have it.
    pub fn spelled(&self, value: f64) -> Value {
        match self.frame {
            Some(frame) => units::spelled(value, frame, self.is_per_row).into(),
            None => widgets::decimal_value(value),
        }
    }
}
