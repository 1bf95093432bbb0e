//! What a chain earns: by the ruleset's formulas, and by what mods have been seen to make of those.

use minoforge_engine::{Clear, Game, Hook, Position, Resolved, Tally};
use minoforge_rules::settings::Collapse;
use rustc_hash::FxHashMap;

use crate::master::Aim;

/// Pieces after which prices are found again, since formulas may read the clock or the count.
const LIFE: i64 = 16;
/// The longest chain by which the unit is set, and by which chains are told to be worth building.
const YARDSTICK: u32 = 6;
/// Until a chain this short has been seen, it is hoped to pay what the ruleset does. Otherwise a mod that pays nothing
/// for one step would never be shown two.
const HOPEFUL: u32 = 3;
/// The most that one chain counts for, in units, so that no prize is worth dying for.
const RICHEST: f32 = 2500.0;
/// The share of what it has seen that it keeps, each time that it sees a chain of the same length.
const MEMORY: f32 = 0.9;

pub(super) struct Tariff {
    pub aim: Aim,
    /// Whether a mod has been seen to hold matches back while frames pass. It is taken to pay for each, in its own time.
    pub lingers: bool,
    /// How much more a long chain pays than its steps would apart, from 0 to 1.
    pub premium: f32,
    /// Whether some short chain pays better by the step than a long one, so that there is little to wait for.
    pub peaks: bool,
    /// The pay of 1 unit. No short chain pays more units than the square of its steps.
    unit: f32,
    then: Position,
    /// The plainest chain of each length, from one step.
    plain: Vec<Resolved>,
    attacks: FxHashMap<(u32, u32, u32, i64), f32>,
    /// By steps.
    seen: Vec<Option<Seen>>,
}

/// Running means, of what the ruleset would have paid and of what the real game did.
#[derive(Clone, Copy)]
struct Seen {
    quoted: f32,
    paid: f32,
}

impl Tariff {
    pub fn new(game: &Game) -> Self {
        let mut tariff = Self {
            aim: Aim::of(game),
            lingers: false,
            premium: 0.0,
            peaks: false,
            unit: 1.0,
            then: Position::clone(game),
            plain: plain_chains(game),
            attacks: FxHashMap::default(),
            seen: Vec::new(),
        };
        tariff.rescale();
        tariff
    }

    /// Catches up with the game. Returns whether the ruleset's prices may have changed.
    pub fn follow(&mut self, game: &Game) -> bool {
        let is_stale = !(0..LIFE).contains(&(game.pieces() - self.then.pieces()))
            || game.level() != self.then.level()
            || Aim::of(game) != self.aim;
        if is_stale {
            *self = Self { seen: std::mem::take(&mut self.seen), lingers: self.lingers, ..Self::new(game) };
        }
        let may_linger = game.hooks().is_superset(Hook::Match | Hook::Frame) && game.pieces() > 0;
        self.lingers = may_linger && (self.lingers || !game.board().matches(game.rules()).is_empty());
        self.rescale();
        is_stale
    }

    fn rescale(&mut self) {
        let (mut unit, mut rates) = (0.0_f32, Vec::new());
        for chain in self.plain.clone() {
            let (pay, steps) = (self.pay(&chain), chain.steps as f32);
            unit = unit.max(pay.abs() / (steps * steps));
            rates.push(pay.max(0.0) / steps);
        }
        let best = rates.iter().copied().fold(0.0, f32::max);
        self.unit = if unit > 0.0 { unit } else { 1.0 };
        self.peaks = rates.last().is_some_and(|&longest| longest < best);
        self.premium = if best > 0.0 && !self.lingers { 1.0 - rates[0] / best } else { 0.0 };
    }

    /// So much of the aim's measure, in units.
    #[inline]
    pub fn units(&self, pay: f32) -> f32 {
        (pay / self.unit).clamp(-RICHEST, RICHEST)
    }

    /// What a chain is likely to pay, in the aim's own measure. Mods are taken to treat it as they did the longest that
    /// has been seen and is no longer.
    #[inline]
    pub fn pay(&mut self, chain: &Resolved) -> f32 {
        if self.lingers {
            return chain.lines as f32;
        }
        let quoted = self.quote(chain);
        let likely = match self.seen.iter().take(chain.steps as usize + 1).skip(1).rev().flatten().next() {
            Some(seen) if seen.quoted > 0.0 => quoted * seen.paid / seen.quoted,
            Some(seen) => quoted + seen.paid,
            None => quoted,
        };
        if chain.steps <= HOPEFUL && !self.knows(chain.steps) { likely.max(quoted) } else { likely }
    }

    /// Whether the real game has shown what a chain of this length pays.
    pub fn knows(&self, steps: u32) -> bool {
        steps == 0 || self.seen.get(steps as usize).is_some_and(Option::is_some)
    }

    /// Notes what the real game paid for a chain.
    pub fn learn(&mut self, chain: &Resolved, paid: f32) {
        let (steps, quoted) = (chain.steps as usize, self.quote(chain));
        self.seen.resize(self.seen.len().max(steps + 1), None);
        let seen = self.seen[steps].get_or_insert(Seen { quoted, paid });
        seen.quoted = MEMORY * seen.quoted + (1.0 - MEMORY) * quoted;
        seen.paid = MEMORY * seen.paid + (1.0 - MEMORY) * paid;
    }

    #[inline]
    fn quote(&mut self, chain: &Resolved) -> f32 {
        match self.aim {
            Aim::Attack => self.attack(chain),
            Aim::Race => chain.lines as f32,
            Aim::Score => chain.points as f32,
            // Goal cells are counted on the field.
            Aim::Dig => 0.0,
        }
    }

    /// The attack that the ruleset makes of a chain, with no rounding.
    #[inline]
    pub fn attack(&mut self, chain: &Resolved) -> f32 {
        let key = (chain.lines, chain.steps, chain.cells, chain.points);
        *self.attacks.entry(key).or_insert_with(|| attack(&self.then, chain))
    }
}

#[cold]
fn attack(game: &Position, chain: &Resolved) -> f32 {
    let mut clear = Clear::default();
    (clear.lines, clear.chain, clear.points) = (chain.lines, chain.steps.saturating_sub(1), chain.points);
    (clear.tally.cells, clear.tally.colors) = (chain.cells, 1);
    let mut terms = game.quote_attack(&clear).unwrap_or_default();
    // What an emptied field adds to the next chain comes whichever chain that is.
    if game.last_attack().is_some_and(|attack| attack.clear.perfect) {
        terms.bonus = 0;
    }
    terms.exact().to_f64() as f32
}

/// Each step is one match of the least size. Where nothing falls, there is only the first.
fn plain_chains(game: &Position) -> Vec<Resolved> {
    let (rules, size) = (game.rules(), super::least_match(game.rules()));
    let mut step = Clear::default();
    (step.lines, step.tally.cells, step.tally.colors) = (1, size, 1);
    step.tally.matched = Tally::worth(rules, std::iter::once(size)).unwrap_or_default();
    let longest = if rules.grid.collapse == Collapse::Nothing { 1 } else { YARDSTICK };
    let mut chain = Resolved::default();
    let longer = |steps| {
        step.chain = steps - 1;
        (chain.steps, chain.lines, chain.cells) = (steps, steps, steps * size);
        chain.points = chain.points.saturating_add(game.quote(&step).map_or(0, |terms| terms.total()));
        chain
    };
    (1..=longest).map(longer).collect()
}
