//! Arithmetic over the facts of a game, with units of time.

mod facts;
mod parser;
mod tokens;

use std::sync::Arc;

pub use facts::{Fact, Facts};

use crate::{Edition, Fault, FaultKind, Mend, Number, Origin, edit};

/// What a setting measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    /// A plain number.
    Count,
    /// A time, which needs a unit.
    Time,
    /// The time that a row takes, or a speed in G.
    TimePerRow,
    /// A plain number or a time.
    CountOrTime,
}

/// A compiled formula. Times come out in frames.
#[derive(Clone, Debug, Default)]
pub struct Formula {
    term: Term,
    is_time: bool,
    written: Option<Arc<Written>>,
}

/// Where a formula stands, for when it fails in play.
#[derive(Debug)]
pub(crate) struct Written {
    pub setting: Vec<String>,
    pub origin: Origin,
    pub edition: Edition,
}

impl PartialEq for Formula {
    fn eq(&self, other: &Self) -> bool {
        (&self.term, self.is_time) == (&other.term, other.is_time)
    }
}

#[derive(Clone, Debug, PartialEq)]
enum Term {
    Constant(Number),
    Fact(Fact),
    Unary(Unary, Box<Term>),
    Binary(Binary, Box<[Term; 2]>),
    If(Box<[Term; 3]>),
}

impl Default for Term {
    fn default() -> Self {
        Self::Constant(Number::ZERO)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Unary {
    Negate,
    Floor,
    Ceil,
    Round,
    Abs,
    Ln,
    /// Rows a frame into frames a row; 0G never falls.
    PerRow,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Min,
    Max,
    Less,
    AtMost,
    Equal,
    Unequal,
    And,
    Or,
}

impl Formula {
    /// Compiles `text`, which may read `facts` and must measure `quantity`.
    ///
    /// # Errors
    ///
    /// If it cannot be read, names another fact, or has the wrong unit.
    pub fn parse(text: &str, quantity: Quantity, facts: &[Fact]) -> Result<Self, Fault> {
        let is_never = quantity == Quantity::TimePerRow && text.trim().eq_ignore_ascii_case("never");
        let text = if is_never { "0G" } else { text };
        if let Some(number) =
            text.trim().strip_suffix('%').and_then(|number| Number::from_decimal(number.trim()))
        {
            let share = number.checked_div(100.into()).unwrap_or_default();
            let fix = format!("write {number} where the setting is in percent, or {share} for a factor");
            return Err(Fault::new("a number cannot end in `%`", fix));
        }
        let (term, dimension) = parser::parse(&tokens::split(text)?, facts)?;
        let zero = term == Term::default() && dimension == 0;
        let term = match (quantity, dimension) {
            (Quantity::Count | Quantity::CountOrTime, 0) => term,
            (Quantity::Time | Quantity::TimePerRow | Quantity::CountOrTime, 1) => term,
            (Quantity::Time, _) if zero => term,
            (Quantity::TimePerRow, -1) => Term::Unary(Unary::PerRow, Box::new(term)),
            (Quantity::Time | Quantity::TimePerRow, 0) => {
                let text = text.trim();
                let text = if text.parse::<f64>().is_ok() { text.to_owned() } else { format!("({text}) ") };
                let speed = if quantity == Quantity::Time { "" } else { ", or a speed such as \"20G\"" };
                let fix = format!("write \"{text}f\" for frames or \"{text}ms\" for milliseconds{speed}");
                let units = ["f", "ms", "s"].into_iter().chain((quantity != Quantity::Time).then_some("G"));
                let spelled = units.map(|unit| edit::spell(&format!("{text}{unit}").into()));
                return Err(Fault::new("a time needs a unit", fix).mended_by(Mend::Value(spelled.collect())));
            }
            (Quantity::Count, _) => {
                return Err(Fault::new(
                    "this is a plain number, not a time",
                    "remove the unit, or divide by 1f",
                ));
            }
            _ => {
                return Err(Fault::new(
                    "these units do not make a time",
                    "use one of f, ms, s and min, once",
                ));
            }
        };
        Ok(Self { term, is_time: dimension != 0, written: None })
    }

    pub(crate) fn at(self, written: Written) -> Self {
        Self { written: Some(written.into()), ..self }
    }

    /// The value, as points or a time.
    ///
    /// # Errors
    ///
    /// A fault at the formula's line, if it has no value or a negative one.
    #[inline]
    pub fn amount(&self, facts: Facts<'_>) -> Result<Number, Box<Fault>> {
        match self.value(facts) {
            Some(value) if value.terms().0 >= 0 => Ok(value),
            value => self.refuse(value, facts),
        }
    }

    #[cold]
    fn refuse(&self, value: Option<Number>, facts: Facts<'_>) -> Result<Number, Box<Fault>> {
        let (wrong, fix) = match value {
            Some(value) => (format!("is negative ({value})"), "keep it at zero or more with max(0, ...)"),
            None => ("divides by zero, or has no value,".to_owned(), "guard it with max() or if()"),
        };
        let read = Fact::ALL.iter().filter(|&&fact| self.reads(fact));
        let read: Vec<_> = read.map(|&fact| format!("{} = {}", fact.name(), facts(fact))).collect();
        let message = format!("this {wrong} when {}", read.join(" and "));
        match self.written.as_deref() {
            Some(Written { edition: Edition::First, .. }) => Ok(Number::ZERO),
            Some(Written { setting, origin, .. }) => {
                let fault = Fault::new(format!("{}: {message}", crate::dotted(setting)), fix)
                    .of_kind(FaultKind::Formula);
                Err(Fault { setting: setting.clone(), ..fault }.at(origin).into())
            }
            None => Err(Fault::new(message, fix).of_kind(FaultKind::Formula).into()),
        }
    }

    /// The value; `None` after a division by zero.
    #[inline]
    pub fn value(&self, facts: Facts<'_>) -> Option<Number> {
        self.term.value(facts)
    }

    /// Whether it can be true when only some facts are `known`. It may say so wrongly, but never denies it wrongly.
    pub fn may_hold(&self, known: &dyn Fn(Fact) -> Option<Number>) -> bool {
        self.term.settled(known) != Some(Number::ZERO)
    }

    /// Whether it was written with units.
    pub fn is_time(&self) -> bool {
        self.is_time
    }

    /// Its value, if it is a plain number.
    pub(crate) fn constant(&self) -> Option<Number> {
        if let Term::Constant(number) = self.term { Some(number) } else { None }
    }

    /// Whether its value can depend on `fact`.
    pub fn reads(&self, fact: Fact) -> bool {
        self.term.reads(fact)
    }
}

impl From<Number> for Formula {
    fn from(number: Number) -> Self {
        Self { term: Term::Constant(number), ..Self::default() }
    }
}

impl Term {
    #[inline]
    fn value(&self, facts: Facts<'_>) -> Option<Number> {
        match self {
            Self::Constant(number) => Some(*number),
            _ => self.compute(facts),
        }
    }

    fn compute(&self, facts: Facts<'_>) -> Option<Number> {
        match self {
            Self::Constant(number) => Some(*number),
            Self::Fact(fact) => Some(facts(*fact)),
            Self::Unary(op, term) => op.apply(term.value(facts)?),
            Self::Binary(op, terms) => op.apply(terms[0].value(facts)?, terms[1].value(facts)?),
            Self::If(terms) => terms[if terms[0].value(facts)? == Number::ZERO { 2 } else { 1 }].value(facts),
        }
    }

    /// The value, if the known facts settle it.
    fn settled(&self, known: &dyn Fn(Fact) -> Option<Number>) -> Option<Number> {
        match self {
            Self::Constant(number) => Some(*number),
            Self::Fact(fact) => known(*fact),
            Self::Unary(op, term) => op.apply(term.settled(known)?),
            Self::Binary(op, terms) => match (op, terms[0].settled(known), terms[1].settled(known)) {
                (_, Some(a), Some(b)) => op.apply(a, b),
                (Binary::And | Binary::Multiply, a, b) => a.or(b).filter(|&one| one == Number::ZERO),
                (Binary::Or, a, b) => a.or(b).filter(|&one| one != Number::ZERO).map(|_| Number::ONE),
                _ => None,
            },
            Self::If(terms) => {
                terms[if terms[0].settled(known)? == Number::ZERO { 2 } else { 1 }].settled(known)
            }
        }
    }

    fn reads(&self, fact: Fact) -> bool {
        match self {
            Self::Constant(_) => false,
            Self::Fact(read) => *read == fact,
            Self::Unary(_, term) => term.reads(fact),
            Self::Binary(_, terms) => terms.iter().any(|term| term.reads(fact)),
            Self::If(terms) => terms.iter().any(|term| term.reads(fact)),
        }
    }

    /// Folds constants, so that `"30f"` costs nothing in play.
    fn binary(op: Binary, left: Self, right: Self) -> Self {
        if let (Self::Constant(a), Self::Constant(b)) = (&left, &right)
            && let Some(number) = op.apply(*a, *b)
        {
            return Self::Constant(number);
        }
        Self::Binary(op, Box::new([left, right]))
    }
}

impl Unary {
    fn apply(self, a: Number) -> Option<Number> {
        Some(match self {
            Self::Negate => -a,
            Self::Floor => a.floor().into(),
            Self::Ceil => a.ceil().into(),
            Self::Round => (a + Number::ratio(1, 2)).floor().into(),
            Self::Abs => a.max(-a),
            Self::Ln => Number::from_f64(libm::log(a.to_f64()))?,
            Self::PerRow => Number::ONE.checked_div(a).unwrap_or(Number::MAX),
        })
    }
}

impl Binary {
    fn apply(self, a: Number, b: Number) -> Option<Number> {
        Some(match self {
            Self::Add => a + b,
            Self::Subtract => a - b,
            Self::Multiply => a * b,
            Self::Divide => a.checked_div(b)?,
            Self::Remainder => a - b * a.checked_div(b)?.floor().into(),
            Self::Power => a.checked_pow(b)?,
            Self::Min => a.min(b),
            Self::Max => a.max(b),
            Self::Less => (a < b).into(),
            Self::AtMost => (a <= b).into(),
            Self::Equal => (a == b).into(),
            Self::Unequal => (a != b).into(),
            Self::And => (a != Number::ZERO && b != Number::ZERO).into(),
            Self::Or => (a != Number::ZERO || b != Number::ZERO).into(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn value(text: &str, quantity: Quantity) -> Result<String, String> {
        let formula = Formula::parse(text, quantity, Fact::OF_CLEAR).map_err(|fault| fault.to_string())?;
        let facts = |fact| Number::from(if fact == Fact::TickRate { 60 } else { 3 });
        Ok(formula.value(&facts).ok_or("undefined")?.to_string())
    }

    #[test]
    fn formulas_mean_what_people_type() {
        for text in ["100*(2^N-1)", "100·(2^N−1)", "100 × (2**n − 1)", "１００＊（２＾ｎ－１）", "100(2ⁿ–1)"]
        {
            assert_eq!(value(text, Quantity::Count).unwrap(), "700", "{text}");
        }
    }

    #[test]
    fn operators_bind_as_in_mathematics() {
        let cases = [
            ("-2^2", "-4"),
            ("2^3^2", "512"),
            ("10 - 4 - 3", "3"),
            ("2n² + 1", "19"),
            ("2^-1", "0.5"),
            ("7 % 4 * 2", "6"),
            ("if(n > 2 and level >= 4, 1, 2)", "2"),
            ("max(1, 5, 2) + ceil(n / 2)", "7"),
            ("age / 1f", "3"),
            ("ln(n) + ln(1)", "1.0986"),
        ];
        for (text, expected) in cases {
            assert_eq!(value(text, Quantity::Count).unwrap(), expected, "{text}");
        }
    }

    #[test]
    fn times_come_out_in_frames() {
        let cases =
            [("500 ms", "30"), ("0.5S", "30"), ("4/256 G", "64"), ("20G", "0.05"), ("1s - 2f * n", "54")];
        for (text, expected) in cases {
            assert_eq!(value(text, Quantity::TimePerRow).unwrap(), expected, "{text}");
        }
    }

    #[test]
    fn doubtful_formulas_are_refused() {
        let deep = format!("{}1{}", "(".repeat(100), ")".repeat(100));
        let cases = [
            ("30", "needs a unit"),
            ("600 - 50ms", "mixes"),
            ("levle * 1f", "did you mean `level`"),
            ("1,5s", "unexpected `,`"),
            ("1 500ms", "unexpected `500`"),
            ("max(1,000f, 2f)", "leading zero"),
            ("1f/2n", "brackets"),
            ("(1f", "`)`"),
            ("30%", "write 30 where the setting is in percent, or 0.3"),
            ("ln(0) f", "undefined"),
            ("ln(age) f", "no logarithm"),
            (&deep, "64"),
        ];
        for (text, expected) in cases {
            let error = value(text, Quantity::Time).unwrap_err();
            assert!(error.contains(expected), "{text}: {error}");
        }
    }
}
