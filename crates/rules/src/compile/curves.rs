//! Trying every formula at the levels and clears that play can reach.

use super::Checker;
use crate::schema::{self, Axis, Kind};
use crate::settings::LevelsBy;
use crate::{Curve, Fact, Formula, Number};

/// Levels are tried one by one this far from the lowest, and in strides after that.
const EVERY_LEVEL: i32 = 128;
/// Every number of lines is tried this far from the lowest level, and only the fewest and most after that.
const EVERY_CLEAR: i32 = 32;
/// The facts that count clears in a row, and how far they are tried.
const STREAKS: [Fact; 3] = [Fact::Combo, Fact::BackToBack, Fact::Chain];
const STREAK: i32 = 24;
/// The seconds at which a formula that reads the time is tried, besides 0.
const LATE: [i32; 3] = [60, 600, 3600];
/// The curves that count rows, columns or cells. What a formula gives is rounded down, but a fraction that is written
/// out is a slip: a cap of 0.5 would let no garbage land.
const WHOLE: [[&str; 2]; 4] =
    [["incoming", "cap"], ["incoming", "spacing"], ["fill", "count"], ["fill", "rows"]];

impl Checker<'_> {
    pub(super) fn curves(&mut self, most_lines: i32) {
        let bounds = [["levels", "first"], ["levels", "start"], ["levels", "max"], ["timing", "tick_rate"]];
        if !bounds.iter().all(|path| self.report.sound(path)) || !self.level_bounds() {
            return;
        }
        let (first, last) = (self.settings.levels.first, self.settings.last_level());
        let far = (first + EVERY_LEVEL..last).step_by(((last - first) / 16).max(1) as usize);
        let levels: Vec<i32> = (first..last.min(first + EVERY_LEVEL)).chain(far).chain([last]).collect();
        for section in schema::root().fields() {
            for field in section.kind.fields() {
                let path = [section.key, field.key];
                let (Kind::Curve(_, axis), Some(node)) = (field.kind.required(), self.root.at(&path)) else {
                    continue;
                };
                if let Some(curve) = field.kind.curve(node)
                    && self.report.sound(&path)
                {
                    self.curve(&path, &curve, *axis, &levels, most_lines);
                }
            }
        }
        if self.report.sound(&["levels"]) {
            self.thresholds(&levels);
        }
        let lone = [
            (["rotation", "second_press"], &self.settings.rotation.second_press),
            (["levels", "speed"], &self.settings.levels.speed),
        ];
        for (path, formula) in lone {
            let start = self.settings.start_level();
            let facts = |fact| self.settings.fact(fact, start, start);
            if formula.as_ref().is_some_and(|formula| formula.value(&facts) < Some(Number::ZERO)) {
                self.blame(&path, "this is negative, or has no value", "keep it at zero or more");
            }
        }
        let time =
            self.settings.goal.time.as_ref().map(|time| time.value(&|fact| self.settings.fact(fact, 0, 0)));
        if time.is_some_and(|frames| frames <= Some(Number::ZERO)) {
            self.blame(&["goal", "time"], "the game would end at once", "give a time above zero");
        }
    }

    fn level_bounds(&mut self) -> bool {
        let levels = &self.settings.levels;
        let start = self.settings.start_level();
        if start < levels.first {
            self.clash(
                [&["levels", "start"], &["levels", "first"]],
                &format!("the lowest level is {}", levels.first),
                "raise `start`, or lower `first`",
            );
        } else if levels.max.is_some_and(|max| max < start) {
            self.clash(
                [&["levels", "max"], &["levels", if levels.start.is_some() { "start" } else { "first" }]],
                &format!("the game starts on level {start}"),
                "raise `max`, or lower `start`",
            );
        } else {
            return true;
        }
        false
    }

    fn curve(&mut self, path: &[&str; 2], curve: &Curve, axis: Axis, levels: &[i32], most_lines: i32) {
        let settings = self.settings;
        let first = axis.first(settings.levels.first);
        if axis == Axis::Time && curve.formula_at(first, first).is_none() {
            return self.blame(path, "no step covers the start of the game", "add a step at 0");
        }
        if axis == Axis::Level && curve.formula_at(first, first).is_none() {
            return self.clash(
                [path, &["levels", "first"]],
                &format!("no step covers level {first}"),
                &format!("add a step at {first}"),
            );
        }
        let mut constants = curve.formulas().into_iter().filter_map(Formula::constant);
        if WHOLE.contains(path)
            && let Some(fraction) = constants.find(|number| number.whole().is_none())
        {
            return self.blame(path, format!("expected a whole number, found {fraction}"), "round it");
        }
        let mut levels = levels.to_vec();
        if ![Fact::Level, Fact::NewLevel, Fact::Gravity].iter().any(|&fact| curve.reads(fact)) {
            levels.truncate(1);
        }
        let mut lines = vec![if axis == Axis::Size { settings.least_cells() } else { 1 }];
        let last = settings.last_level();
        match axis {
            Axis::Level => {
                levels.extend(curve.starts(first).into_iter().filter(|level| (first..=last).contains(level)))
            }
            Axis::Lines | Axis::Size => lines.extend(curve.starts(first)),
            Axis::Combo | Axis::Time => {}
        }
        // Each entry of a curve over the combo or over time is tried where it begins.
        let mut others = vec![first];
        if matches!(axis, Axis::Combo | Axis::Time) {
            others.extend(curve.starts(first).into_iter().filter(|&place| place > first));
        }
        let late = curve.reads(Fact::Time).then_some(LATE).into_iter().flatten();
        let mut clocks: Vec<_> =
            others.iter().map(|&at| (at, if axis == Axis::Time { at } else { 0 })).collect();
        clocks.extend(late.map(|seconds| (if axis == Axis::Time { seconds } else { first }, seconds)));
        if curve.reads(Fact::Lines) {
            lines.extend(2..=most_lines);
        }
        lines.sort_unstable();
        lines.dedup();
        let (extremes, far) = ([lines[0], lines[lines.len() - 1]], levels[0] + EVERY_CLEAR);
        let clears = |level: i32| if level < far || lines.len() < 2 { &lines[..] } else { &extremes[..] };
        let streaky = STREAKS.iter().any(|&fact| curve.reads(fact));
        let streaks = (1..=if streaky { STREAK } else { 0 }).map(|streak| (levels[0], streak, clocks[0]));
        let later = clocks[1..].iter().map(|&clock| (levels[0], 0, clock));
        let moments = levels.iter().map(|&level| (level, 0, clocks[0])).chain(streaks).chain(later);
        for ((level, streak, (other, seconds)), &n) in
            moments.flat_map(|moment| clears(moment.0).iter().map(move |n| (moment, n)))
        {
            let place = match axis {
                Axis::Level => level,
                Axis::Lines | Axis::Size => n,
                Axis::Combo => other.max(streak),
                Axis::Time => other,
            };
            let Some(formula) = curve.formula_at(place, first) else { continue };
            let facts = |fact| match fact {
                Fact::Lines | Fact::Size => n.into(),
                // A clear has some of each, so a formula may divide by them.
                Fact::Cells => (n * settings.least_cells()).into(),
                Fact::Colors | Fact::Matched => Number::ONE,
                Fact::Sum => settings.plain_attack(n, level),
                Fact::Points => 100.into(),
                Fact::Time => Number::from(seconds) * settings.timing.tick_rate,
                Fact::Combo if axis == Axis::Combo => place.into(),
                Fact::ComboLines => (n + streak).into(),
                _ if streak > 0 && STREAKS.contains(&fact) => streak.into(),
                Fact::Combo if path[1] == "combo" => Number::ONE,
                Fact::BackToBack if path[1] == "back_to_back" => Number::ONE,
                _ => settings.fact(fact, level, settings.start_level()),
            };
            let place = || match axis {
                _ if streak > 0 => format!("when a streak reaches {streak}"),
                _ if seconds > 0 => format!("after {seconds} seconds"),
                Axis::Time => "at the start".to_owned(),
                Axis::Combo => format!("for combo = {place}"),
                Axis::Lines if curve.reads(Fact::Level) => format!("for n = {n} at level {level}"),
                Axis::Lines => format!("for n = {n}"),
                Axis::Size => format!("for size = {n}"),
                Axis::Level => format!("at level {level}"),
            };
            match formula.value(&facts) {
                None => {
                    let message = format!("this divides by zero, or has no value, {}", place());
                    return self.blame(path, message, "guard it with max() or if()");
                }
                // The streaks tried are not all ones that play can reach, so they may dip below zero.
                Some(value) if value < Number::ZERO && streak == 0 => {
                    let fix =
                        "keep it at zero or more with max(), or end the levels sooner with `levels.max`";
                    return self.blame(path, format!("this is negative {}", place()), fix);
                }
                Some(_) => {}
            }
        }
    }

    fn thresholds(&mut self, levels: &[i32]) {
        let settings = self.settings;
        let (key, formulas): (_, Vec<&Formula>) = match (&settings.levels.thresholds, &settings.levels.every)
        {
            (Some(_), Some(_)) => {
                return self.blame(&["levels", "every"], "`thresholds` is given too", "keep one of the two");
            }
            (Some(curve), None) => ("thresholds", curve.formulas()),
            (None, every) => ("every", every.iter().collect()),
        };
        if settings.levels.by != LevelsBy::Time && formulas.iter().any(|formula| formula.is_time()) {
            return self.clash(
                [&["levels", key], &["levels", "by"]],
                "these levels do not go by time",
                "remove the unit, or set `by = \"time\"`",
            );
        }
        let start = settings.start_level();
        if key == "every"
            && !formulas.is_empty()
            && settings.last_level() > start
            && settings.levels.by != LevelsBy::Counter
        {
            if settings.threshold(start, start).is_none_or(|threshold| threshold <= 0) {
                self.blame(&["levels", key], "must be above zero", "write `every = false` for no levels");
            }
            return;
        }
        let listed = (settings.levels.first..).take(formulas.len());
        for level in listed.chain(levels.iter().copied()).filter(|&level| level >= start) {
            if let (Some(this), Some(next)) =
                (settings.threshold(level, start), settings.threshold(level + 1, start))
                && next <= this
                && this < crate::limits::SCORE
            {
                let message = format!(
                    "out of order: level {} begins at {this}, and level {} at {next}",
                    level + 1,
                    level + 2
                );
                return self.blame(
                    &["levels", key],
                    message,
                    "make each threshold higher than the one before",
                );
            }
        }
    }
}
