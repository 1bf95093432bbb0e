//! What a lock did, and what the ruleset pays for it.

mod rows;

use minoforge_rules::{Curve, Fact, Facts, Fault, Number, Point, Ruleset};

pub use self::rows::Rows;
use crate::Placement;

/// Whether a piece was turned into its place.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    strum::IntoStaticStr,
    strum::VariantArray,
    strum::Display,
    strum::EnumString,
)]
#[strum(serialize_all = "kebab-case", parse_err_ty = minoforge_rules::Fault, parse_err_fn = unknown_spin)]
pub enum Spin {
    /// It was not.
    #[default]
    None,
    /// A mini spin.
    Mini,
    /// A full spin.
    Full,
}

fn unknown_spin(word: &str) -> minoforge_rules::Fault {
    minoforge_rules::Fault::unknown_word(word, &Spin::ALL.map(Spin::name))
}

impl Spin {
    /// Every sort.
    pub const ALL: [Self; 3] = [Self::None, Self::Mini, Self::Full];

    /// What mods and tests call it.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// The places of one row, group, line or square that clears.
pub type Match = Vec<Point>;

/// What one step of a chain has cleared. For a whole lock, the sums over its steps, and the most colours of any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Tally {
    /// Cells that were matched and cleared; fragile ones that went with them do not count.
    pub cells: u32,
    /// Different colours among them. Under whole rows it is counted only if a formula reads it.
    pub colors: u32,
    /// The sum of `scoring.per_match`.
    pub matched: Number,
    /// Goal cells.
    pub goals: u32,
    /// Goal cells of the chain's earlier steps.
    pub earlier_goals: u32,
    /// Rows or matches that had a grey cell in them. It is counted only in a game that attacks or has plugins.
    pub garbage: u32,
}

impl Tally {
    /// What matches of these sizes count for, together.
    ///
    /// # Errors
    ///
    /// The fault of a `scoring.per_match` that has no value for one of them.
    pub fn worth(rules: &Ruleset, mut sizes: impl Iterator<Item = u32>) -> Result<Number, Box<Fault>> {
        let Some(curve) = &rules.scoring.per_match else { return Ok(Number::ZERO) };
        sizes.try_fold(Number::ZERO, |sum, size| {
            let facts = |fact| if fact == Fact::Size { size.into() } else { rules.fact(fact, 0, 0) };
            Ok(sum + curve.at(size as i32, 1, &facts)?)
        })
    }

    pub(crate) fn add(&mut self, step: Self) {
        self.cells = self.cells.saturating_add(step.cells);
        self.goals = self.goals.saturating_add(step.goals);
        self.garbage = self.garbage.saturating_add(step.garbage);
        (self.colors, self.matched) = (self.colors.max(step.colors), self.matched + step.matched);
    }
}

/// One lock, whether or not it cleared lines; or one step of its chain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Clear {
    /// The piece that locked.
    pub piece: Placement,
    /// The rows that it completed, before anything fell.
    pub rows: Rows,
    /// Lines or matches cleared, those of a chain included.
    pub lines: u32,
    /// The cells in them.
    pub tally: Tally,
    /// Further clears that falling cells made; for a step, how many came before it.
    pub chain: u32,
    /// Whether it was a spin.
    pub spin: Spin,
    /// Clears in a row before this one.
    pub combo: u32,
    /// Difficult clears in a row before this one, if this one is difficult.
    pub back_to_back: u32,
    /// Whether it emptied the field.
    pub perfect: bool,
    /// The level before it.
    pub level: i32,
    /// How the ruleset worked out its points.
    pub terms: Terms,
    /// Points paid, without drop points.
    pub points: i64,
}

/// The terms of `(base * back_to_back + combo + perfect_clear) * multiplier + chain`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Terms {
    /// The key under `[scoring]` that gave the base: `lines`, `spin` or `mini`.
    pub base_setting: &'static str,
    /// Points for the lines or the spin.
    pub base: Number,
    /// The back-to-back factor, if it applied.
    pub back_to_back: Option<Number>,
    /// The combo bonus.
    pub combo: Number,
    /// The perfect-clear bonus.
    pub perfect_clear: Number,
    /// The factor on all of them.
    pub multiplier: Number,
    /// What the chain's further clears paid.
    pub chain: i64,
}

/// The key and the curve that give a lock's base points or attack, if any does.
#[inline]
pub(crate) fn base_of<'a>(
    lines: &'a Curve,
    spin: &'a Option<Curve>,
    mini: &'a Option<Curve>,
    facts: Facts<'_>,
) -> Option<(&'static str, &'a Curve)> {
    let holds = |fact| facts(fact) != Number::ZERO;
    match (mini, spin) {
        (Some(mini), _) if holds(Fact::Mini) => Some(("mini", mini)),
        (_, Some(spin)) if holds(Fact::Spin) && !holds(Fact::Mini) => Some(("spin", spin)),
        _ => holds(Fact::Lines).then_some(("lines", lines)),
    }
}

impl Terms {
    /// Prices the clear that the facts describe.
    ///
    /// # Errors
    ///
    /// The fault of a formula that has no value for them, or a negative one.
    pub fn of(rules: &Ruleset, facts: Facts<'_>) -> Result<Self, Box<Fault>> {
        let scoring = &rules.scoring;
        let holds = |fact| facts(fact) != Number::ZERO;
        let lines = facts(Fact::Lines).floor() as i32;
        let value = |curve: &Curve| curve.at(lines, 1, facts);
        let Some((base_setting, base)) = base_of(&scoring.lines, &scoring.spin, &scoring.mini, facts) else {
            return Ok(Self { base_setting: "lines", ..Self::default() });
        };
        let bonus = |fact, curve| (lines > 0 && holds(fact)).then(|| value(curve)).transpose();
        Ok(Self {
            base_setting,
            base: value(base)?,
            back_to_back: bonus(Fact::BackToBack, &scoring.back_to_back)?,
            combo: bonus(Fact::Combo, &scoring.combo)?.unwrap_or_default(),
            perfect_clear: bonus(Fact::Perfect, &scoring.perfect_clear)?.unwrap_or_default(),
            multiplier: scoring.multiplier.at(
                facts(Fact::Level).floor() as i32,
                rules.levels.first,
                facts,
            )?,
            chain: 0,
        })
    }

    /// The points, rounded down.
    pub fn total(&self) -> i64 {
        let base = self.back_to_back.map_or(self.base, |factor| self.base * factor);
        ((base + self.combo + self.perfect_clear) * self.multiplier).floor().saturating_add(self.chain)
    }
}
