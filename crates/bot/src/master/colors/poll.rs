//! How each first move has fared in a beam.

use super::plan::Plan;

/// What a first move is taken to lose for each depth that none of its plans reached.
const DROPPED: f32 = 0.1;

#[derive(Clone)]
pub(super) struct Poll {
    /// By offer: how far its best plan fell short of the best of all, when it last had one.
    regrets: Vec<f32>,
    /// By offer, its best at the depth in hand.
    bests: Vec<f32>,
    /// The best of all, at the last depth at which any plan survived.
    lead: f32,
}

impl Poll {
    pub fn new(offers: usize) -> Self {
        Self { regrets: vec![f32::INFINITY; offers], bests: vec![f32::NEG_INFINITY; offers], lead: 0.0 }
    }

    #[inline]
    pub fn note(&mut self, first: u32, worth: f32) {
        self.bests[first as usize] = self.bests[first as usize].max(worth);
    }

    /// Ends a depth.
    pub fn close(&mut self) {
        let best = self.bests.iter().copied().fold(f32::NEG_INFINITY, f32::max);
        if !Plan::loses(best) {
            self.lead = best;
        }
        for (regret, best) in self.regrets.iter_mut().zip(&mut self.bests) {
            let best = std::mem::replace(best, f32::NEG_INFINITY);
            *regret = if best.is_finite() { self.lead - best } else { *regret + DROPPED };
        }
    }

    pub fn regrets(&self) -> &[f32] {
        &self.regrets
    }
}
