//! Drawing pieces as the ruleset's randomizer says.

use minoforge_rules::settings::{MEMORY, RandomizerKind};
use minoforge_rules::{PieceId, Ruleset};

use crate::Random;

/// A randomizer in progress.
#[derive(Clone, Debug)]
pub struct Dealer {
    random: Random,
    dealt: usize,
    /// Oldest first; trimmed now and then to the last [`MEMORY`].
    recent: Vec<PieceId>,
    /// How many of each piece the bag or pool holds.
    stock: Vec<u32>,
    /// When each piece was last dealt from the pool.
    last_dealt: Vec<usize>,
}

impl Dealer {
    /// A randomizer at its start.
    pub fn new(rules: &Ruleset, seed: u64) -> Self {
        Self::starting(rules, Random::new(seed, "pieces"), 0)
    }

    fn starting(rules: &Ruleset, random: Random, dealt: usize) -> Self {
        let mut recent = Vec::with_capacity(2 * MEMORY + rules.dealing().history.len());
        recent.extend(&rules.dealing().history);
        let pieces = rules.pieces().len();
        let mut dealer = Self { random, dealt, recent, stock: vec![0; pieces], last_dealt: vec![0; pieces] };
        dealer.refill(rules);
        dealer
    }

    /// Goes on under other rules, with a fresh bag and history.
    pub(crate) fn change_rules(&mut self, rules: &Ruleset) {
        *self = Self::starting(rules, self.random.clone(), self.dealt);
    }

    /// The next piece.
    #[inline]
    pub fn deal(&mut self, rules: &Ruleset) -> PieceId {
        let dealing = rules.dealing();
        let piece = match (self.dealt.checked_sub(dealing.opening.len()), rules.randomizer.kind) {
            (None, _) => dealing.opening[self.dealt],
            (Some(drawn), RandomizerKind::Sequence) => dealing.sequence[drawn % dealing.sequence.len()],
            (Some(0), _) => self.first(rules),
            (_, RandomizerKind::Bag) => self.take_from_bag(rules),
            (_, RandomizerKind::Random) => self.roll(rules),
            (_, RandomizerKind::Pool) => self.take_from_pool(rules),
        };
        self.dealt += 1;
        if self.recent.len() >= 2 * MEMORY {
            self.recent.drain(..self.recent.len() - MEMORY);
        }
        self.recent.push(piece);
        piece
    }

    fn first(&mut self, rules: &Ruleset) -> PieceId {
        let barred = &rules.dealing().not_first;
        let allowed = rules
            .piece_ids()
            .zip(&self.stock)
            .map(|(id, &count)| if barred.contains(&id) { 0 } else { count });
        let piece =
            draw(&mut self.random, allowed).or_else(|| draw(&mut self.random, self.stock.iter().copied()));
        let piece = piece.unwrap_or_default();
        if rules.randomizer.kind == RandomizerKind::Bag {
            self.stock[piece.index()] -= 1;
        }
        piece
    }

    fn take_from_bag(&mut self, rules: &Ruleset) -> PieceId {
        if self.stock.iter().all(|&count| count == 0) {
            self.refill(rules);
        }
        let piece = draw(&mut self.random, self.stock.iter().copied()).unwrap_or_default();
        self.stock[piece.index()] -= 1;
        piece
    }

    fn roll(&mut self, rules: &Ruleset) -> PieceId {
        let dealing = rules.dealing();
        let after = dealing.after.iter().find(|(key, _)| self.recent.ends_with(key));
        let weights = after.map_or(&dealing.weights, |(_, weights)| weights);
        let mut rolls = rules.randomizer.rolls;
        loop {
            let piece = draw(&mut self.random, weights.iter().copied()).unwrap_or_default();
            rolls -= 1;
            if rolls == 0 || !self.shuns(rules, piece) {
                return piece;
            }
        }
    }

    fn take_from_pool(&mut self, rules: &Ruleset) -> PieceId {
        let mut rolls = rules.randomizer.rolls;
        loop {
            let piece = draw(&mut self.random, self.stock.iter().copied()).unwrap_or_default();
            rolls -= 1;
            let stands = rolls == 0 || !self.shuns(rules, piece);
            if stands {
                self.last_dealt[piece.index()] = self.dealt;
            }
            let dealable = rules.piece_ids().filter(|id| rules.dealing().weights[id.index()] > 0);
            let longest_waiting = dealable.min_by_key(|id| self.last_dealt[id.index()]).unwrap_or(piece);
            self.stock[piece.index()] -= 1;
            self.stock[longest_waiting.index()] += 1;
            if stands {
                return piece;
            }
        }
    }

    fn shuns(&self, rules: &Ruleset, piece: PieceId) -> bool {
        self.recent.iter().rev().take(rules.randomizer.memory as usize).any(|&recent| recent == piece)
            || rules
                .dealing()
                .avoid
                .iter()
                .any(|(key, avoided)| self.recent.ends_with(key) && avoided.contains(&piece))
    }

    fn refill(&mut self, rules: &Ruleset) {
        for (count, weight) in self.stock.iter_mut().zip(&rules.dealing().weights) {
            *count = weight * rules.randomizer.copies as u32;
        }
    }
}

/// A piece drawn by weight; `None` if every weight is 0.
#[inline]
fn draw(random: &mut Random, weights: impl Iterator<Item = u32> + Clone) -> Option<PieceId> {
    let total = weights.clone().map(u64::from).sum();
    let ticket = random.below(total);
    // Counting, rather than stopping at the winner, leaves no branch to mispredict.
    let (passed, _) = weights.fold((0_u32, 0), |(passed, sum), weight| {
        let sum = sum + u64::from(weight);
        (passed + u32::from(sum <= ticket), sum)
    });
    (total > 0).then_some(PieceId(passed as u8))
}
