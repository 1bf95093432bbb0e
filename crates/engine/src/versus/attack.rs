//! How much attack a lock makes.

use minoforge_rules::settings::Rounding;
use minoforge_rules::{Curve, Fact, Facts, Fault, Number, Ruleset, limits};

use crate::clear::base_of;
use crate::position::Active;
use crate::{Clear, Position};

/// The terms of `adjust(base + back_to_back + combo) * multiplier`, before rounding, and what is added to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct AttackTerms {
    /// The key under `[attack]` that gave the base: `lines`, `spin` or `mini`.
    pub base_setting: &'static str,
    /// The attack of the lines or the spin.
    pub base: Number,
    /// What back-to-back adds.
    pub back_to_back: Number,
    /// What the combo adds.
    pub combo: Number,
    /// Their sum, after `attack.adjust`.
    pub adjusted: Number,
    /// The factor on that, and on the perfect clear's.
    pub multiplier: Number,
    /// What is added after rounding.
    pub bonus: i64,
    /// The perfect clear's own packet, before the multiplier.
    pub perfect_clear: Number,
}

impl AttackTerms {
    /// The attack of the lock that the facts describe. Without an attack table, only the multiplier has a value.
    ///
    /// # Errors
    ///
    /// The fault of a formula that has no value for them, or a negative one.
    pub fn of(rules: &Ruleset, facts: Facts<'_>) -> Result<Self, Box<Fault>> {
        let (attack, lines) = (&rules.attack, facts(Fact::Lines).floor() as i32);
        let multiplier = || attack.multiplier.at(rules.seconds(facts(Fact::Time).floor()), 0, facts);
        let base = attack.lines.as_ref().and_then(|plain| base_of(plain, &attack.spin, &attack.mini, facts));
        let Some((base_setting, base)) = base else {
            // A multiplier that reads the facts of a clear need have no value without one.
            let multiplier = if lines == 0 { multiplier().unwrap_or(Number::ONE) } else { multiplier()? };
            return Ok(Self { base_setting: "lines", multiplier, ..Self::default() });
        };
        let added = |holds: Number, curve: &Curve, place| {
            if lines > 0 && holds != Number::ZERO { curve.at(place, 1, facts) } else { Ok(Number::ZERO) }
        };
        let (base, combo) = (base.at(lines, 1, facts)?, facts(Fact::Combo));
        let back_to_back = added(facts(Fact::BackToBack), &attack.back_to_back, lines)?;
        let combo = added(combo, &attack.combo, combo.floor().min(i32::MAX.into()) as i32)?;
        let terms = Self { base_setting, base, back_to_back, combo, ..Self::default() };
        let sum = terms.sum();
        let with_sum = |fact| if fact == Fact::Sum { sum } else { facts(fact) };
        Ok(Self {
            adjusted: attack
                .adjust
                .formula_at(lines, 1)
                .map_or(Ok(sum), |adjust| adjust.amount(&with_sum))?,
            multiplier: multiplier()?,
            bonus: added(Number::ONE, &attack.bonus, lines)?.floor(),
            perfect_clear: added(facts(Fact::Perfect), &attack.perfect_clear, lines)?,
            ..terms
        })
    }

    /// What `attack.adjust` reads as `sum`.
    pub fn sum(&self) -> Number {
        self.base + self.back_to_back + self.combo
    }

    /// All of it, with no rounding.
    pub fn exact(&self) -> Number {
        (self.adjusted + self.perfect_clear) * self.multiplier + self.bonus.into()
    }

    /// What it makes on average, since a fraction that is carried or left to chance counts for what it is.
    pub fn on_average(&self, rounding: Rounding) -> Number {
        let [main, perfect_clear] = self.unrounded().map(|exact| match rounding {
            Rounding::Down => exact.floor().into(),
            Rounding::Up => exact.ceil().into(),
            Rounding::Carry | Rounding::Chance => exact,
        });
        let most = Number::from(limits::PACKET);
        (main + self.bonus.into()).min(most) + perfect_clear.min(most)
    }

    /// The main packet without its bonus, and the perfect clear's.
    fn unrounded(&self) -> [Number; 2] {
        [self.adjusted * self.multiplier, self.perfect_clear * self.multiplier]
    }
}

/// Tells one of a game's attacks from the others that made any packet. A later attack has a greater one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct AttackId(i64);

/// One lock's attack.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attack {
    /// Which attack it is.
    pub id: AttackId,
    /// The lock; or what garbage cleared as it fell.
    pub clear: Clear,
    /// Whether it is the latter.
    pub is_windfall: bool,
    /// The pieces that had been counted before it.
    pub pieces: i64,
    /// The lines that had been counted before it.
    pub lines: i64,
    /// The frame on which it was made.
    pub frame: i64,
    /// How the ruleset worked it out.
    pub terms: AttackTerms,
    /// Whether the last clear before it had emptied the field.
    pub after_perfect: bool,
    /// The fraction that was carried in from earlier attacks.
    pub carried: Number,
    /// What the ruleset made of the terms: the main packet, and the perfect clear's.
    pub rounded: [u32; 2],
    /// Each plugin that changed the total, by its place in the list, and by how much.
    pub changes: Vec<(usize, i64)>,
    /// The packets that were made in the end.
    pub packets: Vec<u32>,
}

impl Attack {
    /// The attack made.
    pub fn total(&self) -> i64 {
        self.packets.iter().copied().map(i64::from).sum()
    }
}

impl Position {
    /// The latest attack: that of the last lock which cleared or sent anything.
    pub fn last_attack(&self) -> Option<&Attack> {
        self.output.last_attack.as_deref()
    }

    /// The id that the next attack will have.
    pub fn next_attack_id(&self) -> AttackId {
        AttackId(self.state.exchange.made)
    }

    /// What the ruleset makes of a lock that has not yet been counted.
    pub(crate) fn work_out_attack(&mut self, active: &Active, clear: &Clear) -> Attack {
        self.attack_of(clear, AttackTerms::of(&self.rules, &|fact| self.fact(fact, active, clear)))
    }

    /// Sends what the ruleset makes of so many lines and points, for a plugin that clears cells by itself.
    pub fn send_clear(&mut self, lines: u32, points: i64) {
        let clear = Clear { lines, points, ..Clear::default() };
        for amount in self.attack_of(&clear, self.quote_attack(&clear)).packets {
            self.send(amount);
        }
    }

    fn attack_of(&mut self, clear: &Clear, terms: Result<AttackTerms, Box<Fault>>) -> Attack {
        let (terms, exchange) = (self.or_stop(terms), &self.state.exchange);
        let (after_perfect, carried) = (exchange.after_perfect, exchange.carried);
        let [main, perfect_clear] = terms.unrounded().map(|exact| self.round(exact));
        let rounded = [main.saturating_add(terms.bonus), perfect_clear]
            .map(|amount| amount.min(limits::PACKET.into()) as u32);
        let packets = rounded.into_iter().filter(|&amount| amount > 0).collect();
        let (clear, frame, pieces, lines) = (*clear, self.state.frame, self.state.pieces, self.state.lines);
        Attack {
            clear,
            pieces,
            lines,
            frame,
            terms,
            after_perfect,
            carried,
            rounded,
            packets,
            ..Attack::default()
        }
    }

    fn round(&mut self, exact: Number) -> i64 {
        let exchange = &mut self.state.exchange;
        match self.rules.attack.rounding {
            _ if exact == Number::ZERO => 0,
            Rounding::Down => exact.floor(),
            Rounding::Up => exact.ceil(),
            Rounding::Carry => {
                let all = exact + exchange.carried;
                exchange.carried = all - all.floor().into();
                all.floor()
            }
            Rounding::Chance => {
                let (chances, among) = (exact - exact.floor().into()).terms();
                exact.floor() + i64::from(exchange.luck.below(among as u64) < chances as u64)
            }
        }
    }
}
