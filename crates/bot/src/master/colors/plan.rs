//! A plan so far, apart from its field; and what each move adds to it.

use minoforge_engine::{Game, Packing, Position, Resolved};
use minoforge_rules::settings::Approach;

use super::judge::{Judge, Verdict};
use crate::master::{Aim, Sight};

/// What losing costs, and what a win that is sought earns. Each shrinks by `SOONER` for every piece before it.
const END: f32 = 50_000.0;
const SOONER: f32 = 500.0;
/// What a bias of 1 is worth.
const BIAS: f32 = 0.5;
/// An attack that would fill a whole field is taken to win a round. It is worth this much more than its pay, less a
/// share for each piece before it.
const KNOCKOUT: f32 = 8.0;
const KNOCKOUT_DECAY: f32 = 0.15;
/// A row of garbage that has yet to land.
const THREAT: f32 = -2.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Plan {
    /// Which of the offers it began with.
    pub first: u32,
    /// Places in the search's list of pieces: of the next to be played, and of the one in hold.
    next: u8,
    pub hold: Option<u8>,
    pub is_over: bool,
    moves: u8,
    /// What its clears have paid, in units.
    paid: f32,
    /// What else its moves are worth.
    earned: f32,
    incoming: f32,
}

/// What a plan is worth with its field.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Worth {
    pub hoped: f32,
    /// Without the chain that it has yet to set off.
    pub sure: f32,
}

/// How garbage bears on the plans of one search.
pub(super) struct Ledger {
    /// The garbage in a row, and in an attack that is taken to win.
    row: f32,
    knockout: Option<f32>,
    cancels: bool,
}

impl Plan {
    /// The list of pieces begins with the one in hold, if there is one.
    pub fn start(game: &Position) -> Self {
        let (hold, incoming) = (game.held().map(|_| 0), game.incoming() as f32);
        Self {
            first: 0,
            next: hold.is_some().into(),
            hold,
            is_over: false,
            moves: 0,
            paid: 0.0,
            earned: 0.0,
            incoming,
        }
    }

    /// As it sets out with one of the offers.
    pub fn begin(self, first: u32, bias: f32) -> Self {
        Self { first, earned: BIAS * bias.clamp(-1000.0, 1000.0), ..self }
    }

    /// The plan once it has taken up its next piece, or put that in hold; and the place of the piece that it then has.
    #[inline]
    pub fn take(self, holds: bool) -> (Self, usize) {
        let next = self.next + 1;
        let (taken, place) = match self.hold {
            _ if !holds => (Self { next, ..self }, self.next),
            Some(held) => (Self { next, hold: Some(self.next), ..self }, held),
            None => (Self { next: next + 1, hold: Some(self.next), ..self }, next),
        };
        (taken, place.into())
    }

    fn end(&mut self, sign: f32) {
        if !std::mem::replace(&mut self.is_over, true) {
            self.earned += sign * (END - SOONER * f32::from(self.moves));
        }
    }

    /// Whether a worth is that of a plan which has lost.
    pub fn loses(worth: f32) -> bool {
        worth < -END / 2.0
    }

    /// Counts the field that it has come to. Pay counts by its root: where chains are worth building, that grows about
    /// evenly with their steps, and so keeps in scale with the lie of the field.
    #[inline]
    pub fn arrive(&mut self, verdict: &Verdict, ledger: &Ledger, pay: f32) -> Worth {
        if verdict.is_lost {
            self.end(-1.0);
        }
        let rest = self.earned + verdict.worth + THREAT * self.incoming / ledger.row;
        let with = |units: f32| rest + pay * units.abs().sqrt().copysign(units);
        let paid = self.paid + verdict.ripe;
        Worth { hoped: with(paid + verdict.promise), sure: with(paid) }
    }
}

impl Ledger {
    pub fn new(game: &Game, sight: &Sight) -> Self {
        let rules = game.rules();
        let row = if rules.incoming.from == Approach::Above { rules.grid.width as f32 } else { 1.0 };
        let knockout = sight.is_opposed(game).then_some(row * rules.grid.height as f32);
        Self { row, knockout, cancels: rules.incoming.cancel }
    }

    /// The rows by which a plan's field will soon stand higher.
    #[inline]
    pub fn lift(&self, plan: &Plan) -> i32 {
        (plan.incoming / self.row + 0.5).min(1000.0) as i32
    }

    /// The plan after a lock, by the tariff.
    #[inline]
    pub fn lock<K: Packing>(
        &self,
        judge: &mut Judge<'_, K>,
        mut plan: Plan,
        chain: &Resolved,
        wins: bool,
    ) -> Plan {
        if chain.steps > 0 {
            let pay = judge.tariff.pay(chain);
            let attack = if self.knockout.is_some() { judge.tariff.attack(chain) } else { 0.0 };
            self.credit(judge, &mut plan, chain, [pay, attack]);
            if wins {
                plan.end(1.0);
            }
        }
        Plan { moves: plan.moves + 1, ..plan }
    }

    /// The plan after a lock, by what the real game did.
    pub fn observe<K: Packing>(
        &self,
        judge: &Judge<'_, K>,
        mut plan: Plan,
        chain: &Resolved,
        [before, after]: [&Position; 2],
    ) -> Plan {
        let aim = judge.tariff.aim;
        let pay = if aim == Aim::Dig { 0 } else { aim.earned(after) - aim.earned(before) };
        self.credit(
            judge,
            &mut plan,
            chain,
            [pay, after.attack() - before.attack()].map(|amount| amount as f32),
        );
        match after.outcome() {
            Some(outcome) if outcome.loss().is_some() => plan.end(-1.0),
            Some(_) if aim.seeks_win(after.rules()) => plan.end(1.0),
            _ => {}
        }
        Plan { moves: plan.moves + 1, incoming: after.incoming() as f32, ..plan }
    }

    #[inline]
    fn credit<K: Packing>(
        &self,
        judge: &Judge<'_, K>,
        plan: &mut Plan,
        chain: &Resolved,
        [pay, attack]: [f32; 2],
    ) {
        let (taste, moves) = (&judge.taste, f32::from(plan.moves));
        let kept = if pay > 0.0 { (1.0 - taste.impatience * moves).clamp(0.25, 1.0) } else { 1.0 };
        plan.paid += kept * judge.tariff.units(pay);
        plan.earned +=
            taste.step * chain.steps as f32 + taste.goal * taste.impatience * moves * chain.goals as f32;
        let cancelled = if self.cancels { attack.min(plan.incoming) } else { 0.0 };
        plan.incoming -= cancelled;
        if self.knockout.is_some_and(|knockout| attack - cancelled >= knockout) {
            plan.earned += KNOCKOUT * (1.0 - KNOCKOUT_DECAY * moves).max(0.0);
        }
    }
}
