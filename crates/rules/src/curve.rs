//! Numbers that vary with the level or with the lines cleared.

use crate::{Fact, Facts, Fault, Formula, Number};

/// A constant, a list, a table of steps or a formula. Each step is itself a formula.
#[derive(Clone, Debug, PartialEq)]
pub enum Curve {
    /// One formula throughout.
    Formula(Formula),
    /// One entry for each place from the first; the last holds from there on.
    List(Vec<Formula>),
    /// Each entry holds from its key on. Keys rise.
    Steps(Vec<(i32, Formula)>),
}

impl Curve {
    /// The formula in force at `place`, where lists start at `first`. None is before the curve starts.
    #[inline]
    pub fn formula_at(&self, place: i32, first: i32) -> Option<&Formula> {
        match self {
            Self::Formula(formula) => Some(formula),
            Self::List(list) => list.get(usize::try_from(place - first).ok()?).or(list.last()),
            Self::Steps(steps) => {
                steps[..steps.partition_point(|step| step.0 <= place)].last().map(|step| &step.1)
            }
        }
    }

    /// The value at `place`; 0 before the curve starts.
    ///
    /// # Errors
    ///
    /// As [`Formula::amount`].
    #[inline]
    pub fn at(&self, place: i32, first: i32, facts: Facts<'_>) -> Result<Number, Box<Fault>> {
        self.formula_at(place, first).map_or(Ok(Number::ZERO), |formula| formula.amount(facts))
    }

    /// Every formula in it.
    pub fn formulas(&self) -> Vec<&Formula> {
        match self {
            Self::Formula(formula) => vec![formula],
            Self::List(list) => list.iter().collect(),
            Self::Steps(steps) => steps.iter().map(|step| &step.1).collect(),
        }
    }

    /// The places where an entry begins.
    pub fn starts(&self, first: i32) -> Vec<i32> {
        match self {
            Self::Steps(steps) => steps.iter().map(|step| step.0).collect(),
            _ => (first..).take(self.formulas().len()).collect(),
        }
    }

    /// Whether its value can depend on `fact`, other than by choosing an entry.
    pub fn reads(&self, fact: Fact) -> bool {
        self.formulas().iter().any(|formula| formula.reads(fact))
    }
}

impl Default for Curve {
    fn default() -> Self {
        Self::Formula(Formula::default())
    }
}
