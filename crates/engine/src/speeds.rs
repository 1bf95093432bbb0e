//! The ruleset's curves at one level, as whole numbers that a frame can use directly.

use minoforge_rules::settings::{Lands, LevelsBy, Step};
use minoforge_rules::{Fact, Fault, Number, Ruleset};
use serde::{Deserialize, Serialize};

use crate::State;

/// One row, in the fixed point that falling uses. Rates round up by under 2^-52 of a row, so a time that is
/// a whole number of frames falls on exactly that frame.
pub(crate) const ROW: u64 = 1 << 52;
/// Falling this many rows a frame counts as instant, however tall the field is.
pub(crate) const INSTANT_ROWS: i32 = 20;
const FASTEST: u64 = 512 * ROW;

/// The player's own feel, used where the ruleset allows it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Handling {
    /// DAS in milliseconds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub das_ms: Option<u16>,
    /// ARR in milliseconds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub arr_ms: Option<u16>,
    /// Soft drop as a multiple of gravity; 0 is instant.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub soft_factor: Option<u16>,
    /// Whether a direction that is held through a tap the other way has its DAS charge afterwards, or charges afresh.
    /// If not given, the two directions share one charge, which the tap starts again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub keep_das: Option<bool>,
}

/// Times are in frames, and rates in [`ROW`]s a frame.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Speeds {
    pub order: [Step; 3],
    /// The level that speeds go by.
    pub level: i32,
    pub chain_delay: i32,
    pub collapse_delay: i32,
    pub second_press: Option<i32>,
    pub frames_per_row: Number,
    pub gravity: u64,
    pub soft: u64,
    pub soft_delay: i32,
    pub soft_pause: i32,
    pub soft_fresh: bool,
    pub soft_points: Number,
    pub hard_points: Number,
    pub das: i32,
    pub arr: i32,
    pub keep_das: Option<bool>,
    pub lock_delay: i32,
    pub garbage_every: Option<i32>,
    /// Where this level ends.
    pub threshold: Option<i64>,
    pub time_goal: Option<i64>,
    /// Whether the speed level goes by the clock.
    pub hastens: bool,
    /// Whether that, garbage, levels or the goal do.
    pub timed: bool,
}

impl Speeds {
    pub fn new(rules: &Ruleset, state: &State) -> Result<Self, Box<Fault>> {
        let State { level, start_level, handling, .. } = *state;
        let speed_level = rules.speed_level(level, start_level, state.pieces, state.frame)?;
        let shown = |curve| rules.at_level(curve, level, start_level);
        let value = |curve| rules.at_level(curve, speed_level, start_level);
        let time = |curve| value(curve).map(frames);
        let handling = if rules.shift.player_handling { handling } else { Handling::default() };
        let own_time =
            |ms: u16| (((Number::from(i32::from(ms)) * rules.timing.tick_rate).floor() + 500) / 1000) as i32;
        let frames_per_row = value(&rules.timing.gravity)?;
        let own_soft = |factor: u16| frames_per_row.checked_div(i32::from(factor).into()).unwrap_or_default();
        let time_goal = rules
            .goal
            .time
            .as_ref()
            .and_then(|time| time.value(&|fact| rules.fact(fact, level, start_level)));
        // The window reads these for itself, but only the game can stop for them.
        for curve in rules.look.visible_for.iter().chain([&rules.look.fade]) {
            shown(curve)?;
        }
        let threshold = rules.threshold(level, start_level);
        if let Some(curve) = &rules.levels.thresholds
            && rules.levels.by != LevelsBy::Counter
            && level < rules.last_level()
        {
            shown(curve)?;
        }
        let second_press = rules
            .rotation
            .second_press
            .as_ref()
            .map(|time| time.amount(&|fact| rules.fact(fact, level, start_level)));
        let hastens = rules.levels.speed.as_ref().is_some_and(|speed| speed.reads(Fact::Time));
        Ok(Self {
            order: std::array::from_fn(|index| rules.timing.order[index]),
            level: speed_level,
            chain_delay: time(&rules.timing.chain_delay)?,
            collapse_delay: time(&rules.timing.collapse_delay)?,
            second_press: second_press.transpose()?.map(frames),
            frames_per_row,
            gravity: rate(frames_per_row),
            soft: rate(
                handling
                    .soft_factor
                    .map_or_else(|| value(&rules.drop.soft_speed), |own| Ok(own_soft(own)))?,
            ),
            soft_delay: time(&rules.drop.soft_delay)?,
            soft_pause: time(&rules.drop.soft_pause)?,
            soft_fresh: value(&rules.drop.soft_fresh)? != Number::ZERO,
            soft_points: shown(&rules.scoring.soft_drop)?,
            hard_points: shown(&rules.scoring.hard_drop)?,
            das: handling.das_ms.map_or_else(|| time(&rules.shift.das), |own| Ok(own_time(own)))?,
            arr: handling.arr_ms.map_or_else(|| time(&rules.shift.arr), |own| Ok(own_time(own)))?,
            keep_das: handling.keep_das,
            lock_delay: time(&rules.lock.delay)?,
            garbage_every: rules
                .garbage
                .every
                .as_ref()
                .map(shown)
                .transpose()?
                .map(|every| frames(every).max(1)),
            threshold,
            hastens,
            timed: hastens
                || rules.garbage.every.is_some()
                || rules.incoming.lands == Lands::AtOnce
                || rules.levels.by == LevelsBy::Time
                || time_goal.is_some(),
            time_goal: time_goal.map(Number::ceil),
        })
    }
}

/// The first whole frame at or after this time.
#[inline]
pub(crate) fn frames(time: Number) -> i32 {
    time.ceil().clamp(0, 1 << 30) as i32
}

pub(crate) fn rate(frames_per_row: Number) -> u64 {
    match frames_per_row.terms() {
        (..=0, _) => FASTEST,
        (num, den) => (den as u128 * u128::from(ROW)).div_ceil(num as u128).min(FASTEST.into()) as u64,
    }
}
