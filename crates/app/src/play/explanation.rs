//! Why one lock paid what it did.

use minoforge_engine::{Clear, Event, Game, Spin};
use minoforge_rules::{Curve, Fact, Number, Ruleset};

use super::effects::{clear_name, counts_matches};
use crate::language::{grouped, say, t};

/// How many steps of one chain are explained.
const STEPS: usize = 40;

/// What a term leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// A dotted key.
    Setting(String),
    /// A mod's file name.
    Mod(String),
}

pub type Term = (String, Option<Link>);

/// One lock, explained.
pub struct Explanation {
    /// Which piece of the game it was.
    pub number: i64,
    pub terms: Vec<Term>,
    pub points: i64,
    /// The steps of its chain. Empty for a clear of rows that set off nothing more.
    pub steps: Vec<ExplainedStep>,
    /// How many more steps it had.
    pub further_steps: usize,
    /// Whether the rules have been edited since.
    pub is_outdated: bool,
}

/// One step of a chain, explained.
pub struct ExplainedStep {
    pub cleared: String,
    /// What the formulas read.
    pub facts: String,
    pub terms: Vec<Term>,
    pub points: i64,
}

impl Explanation {
    /// The lock that has just been scored. `gained` is all that the score has risen by since the one before.
    pub(super) fn of_last_lock(game: &Game, gained: i64) -> Self {
        let (clear, rules, steps) = (game.last_clear(), game.rules(), &game.output().steps[..]);
        // The next piece may have locked on the same frame, and then the steps are its own.
        let are_its_own = steps.iter().map(|step| step.lines).sum::<u32>() == clear.lines;
        let says_more = steps.len() > usize::from(rules.clears_whole_rows());
        let steps = if are_its_own && says_more { steps } else { &[] };
        let before = Before { pieces: game.pieces() - 1, lines: game.lines() - i64::from(clear.lines) };
        let mut lock = Self::of_steps(steps, rules, before);
        if steps.is_empty() {
            lock.terms = terms(clear, rules);
        }
        for event in game.events() {
            if let Event::Repriced { plugin, by } = event {
                lock.terms.push(term_of_mod(game, *plugin, *by));
            }
        }
        if gained != clear.points {
            let rest = format!("{:+}", gained - clear.points);
            lock.terms.push(if rules.scoring.max == Some(game.score()) {
                scoring(say!("term-drops-and-limit", points = &rest), "max")
            } else if game.plugins().is_empty() {
                scoring(say!("term-drops", points = &rest), "_drop")
            } else {
                scoring(say!("term-drops-and-mods", points = &rest), "_drop")
            });
        }
        Self { points: gained, ..lock }
    }

    /// The steps so far of a chain that has yet to end.
    pub fn of_running_chain(game: &Game) -> Option<Self> {
        let steps = &game.output().steps;
        (game.is_scoring() && !steps.is_empty()).then(|| {
            let mut lock =
                Self::of_steps(steps, game.rules(), Before { pieces: game.pieces(), lines: game.lines() });
            lock.terms.push(("+ …".to_owned(), None));
            lock
        })
    }

    fn of_steps(steps: &[Clear], rules: &Ruleset, before: Before) -> Self {
        let (told, further) = steps.split_at(steps.len().min(STEPS));
        let sum = |steps: &[Clear]| steps.iter().fold(0_i64, |sum, step| sum.saturating_add(step.points));
        let paid = told.iter().map(|step| step.points).chain((!further.is_empty()).then(|| sum(further)));
        let paid = paid.map(grouped).collect::<Vec<_>>().join(" + ");
        let explain = |step: &Clear| ExplainedStep {
            cleared: cleared(step, rules),
            facts: facts(step, rules, before),
            terms: terms(step, rules),
            points: step.points,
        };
        Self {
            number: before.pieces + 1,
            terms: vec![(say!("term-steps", count = steps.len(), paid), None)],
            points: sum(steps),
            steps: told.iter().map(explain).collect(),
            further_steps: further.len(),
            is_outdated: false,
        }
    }
}

/// The game's counts before a lock.
#[derive(Clone, Copy)]
pub(super) struct Before {
    pub pieces: i64,
    pub lines: i64,
}

/// What the mod at this place in the list added or took away.
pub(super) fn term_of_mod(game: &Game, plugin: usize, by: i64) -> Term {
    let name = game.plugins()[plugin].name();
    (format!("; {name} {by:+}"), Some(Link::Mod(name.to_owned())))
}

fn scoring(text: String, key: &str) -> Term {
    (text, Some(Link::Setting(format!("scoring.{key}"))))
}

fn cleared(step: &Clear, rules: &Ruleset) -> String {
    let (count, tally) = (step.lines, step.tally);
    let parts = [
        Some(if !counts_matches(rules) { say!("lines", count) } else { say!("matches", count) }),
        Some(say!("step-cells", count = tally.cells)),
        (tally.colors > 0).then(|| say!("step-colors", count = tally.colors)),
        (tally.goals > 0).then(|| say!("step-goals", count = tally.goals)),
    ];
    say!(
        "step",
        number = step.chain + 1,
        cleared = parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    )
}

/// What the curves behind the step's terms read.
fn facts(step: &Clear, rules: &Ruleset, before: Before) -> String {
    let (scoring, terms) = (&rules.scoring, &step.terms);
    let base = match terms.base_setting {
        "spin" => scoring.spin.as_ref(),
        "mini" => scoring.mini.as_ref(),
        _ => Some(&scoring.lines),
    };
    let curves = [
        base,
        Some(&scoring.multiplier),
        terms.back_to_back.map(|_| &scoring.back_to_back),
        (terms.combo != Number::ZERO).then_some(&scoring.combo),
        (terms.perfect_clear != Number::ZERO).then_some(&scoring.perfect_clear),
    ];
    facts_read(&curves, |fact| fact_of(fact, step, rules, before))
}

/// A fact of a lock or a step, where the game keeps it.
pub(super) fn fact_of(fact: Fact, clear: &Clear, rules: &Ruleset, before: Before) -> Option<Number> {
    let tally = clear.tally;
    Some(match fact {
        Fact::Lines => clear.lines.into(),
        Fact::Chain => clear.chain.into(),
        Fact::Cells => tally.cells.into(),
        Fact::Colors => tally.colors.into(),
        Fact::Matched => tally.matched,
        Fact::Goals => tally.goals.into(),
        Fact::EarlierGoals => tally.earlier_goals.into(),
        Fact::Garbage => tally.garbage.into(),
        Fact::Points => clear.points.max(0).into(),
        Fact::Level => clear.level.into(),
        Fact::Combo => clear.combo.into(),
        Fact::BackToBack => clear.back_to_back.into(),
        Fact::Spin => (clear.spin != Spin::None).into(),
        Fact::Mini => (clear.spin == Spin::Mini).into(),
        Fact::Perfect => clear.perfect.into(),
        Fact::Pieces => before.pieces.into(),
        Fact::TotalLines => before.lines.into(),
        Fact::Width | Fact::Height | Fact::TickRate => rules.fact(fact, clear.level, clear.level),
        _ => return None,
    })
}

/// Each fact that one of the curves reads, with its value if that is known.
pub(super) fn facts_read(curves: &[Option<&Curve>], value: impl Fn(Fact) -> Option<Number>) -> String {
    let read = Fact::ALL.iter().filter(|&&fact| curves.iter().flatten().any(|curve| curve.reads(fact)));
    let told = |&fact: &Fact| {
        value(fact).map_or(fact.name().to_owned(), |value| format!("{} = {value}", fact.name()))
    };
    read.map(told).collect::<Vec<_>>().join(", ")
}

/// The equation of a lock, or of one step.
fn terms(clear: &Clear, rules: &Ruleset) -> Vec<Term> {
    let terms = &clear.terms;
    if clear.lines == 0 && terms.base == Number::ZERO {
        return vec![(say!("term-locked", piece = &rules.piece(clear.piece.piece).name), None)];
    }
    let bonuses =
        [(terms.combo, t("combo"), "combo"), (terms.perfect_clear, t("perfect clear"), "perfect_clear")];
    let bracketed = terms.multiplier != Number::ONE && bonuses.iter().any(|bonus| bonus.0 != Number::ZERO);
    let is_named = !counts_matches(rules) || clear.lines == 0;
    let name = if is_named { clear_name(clear, rules) } else { t("base points").to_owned() };
    let base = format!("{}{name} {}", if bracketed { "(" } else { "" }, terms.base);
    let mut all = vec![scoring(base, terms.base_setting)];
    if let Some(factor) = terms.back_to_back.filter(|&factor| factor != Number::ONE) {
        all.push(scoring(say!("term-back-to-back", factor = factor.to_string()), "back_to_back"));
    }
    for (points, name, key) in bonuses.iter().filter(|bonus| bonus.0 != Number::ZERO) {
        all.push(scoring(format!("+ {name} {points}"), key));
    }
    if terms.multiplier != Number::ONE {
        let is_level = rules.scoring.multiplier.reads(Fact::Level) && terms.multiplier == clear.level.into();
        let name = if is_level { t("level") } else { t("multiplier") };
        let text = format!("{}× {name} {}", if bracketed { ") " } else { "" }, terms.multiplier);
        all.push(scoring(text, "multiplier"));
    }
    if terms.chain != 0 {
        all.push(scoring(say!("term-chain", points = terms.chain), "lines"));
    }
    all
}
