//! Drawing pieces as the ruleset's randomizer says.

use minoforge_rules::settings::{MEMORY, RandomizerKind};
use minoforge_rules::{Edition, PieceId, Ruleset};

use crate::Random;

/// A randomizer in progress.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Dealer {
    random: Random,
    dealt: usize,
    /// Oldest first; trimmed now and then to the last [`MEMORY`].
    recent: Vec<PieceId>,
    /// How many of each piece the bag or pool holds.
    stock: Vec<u32>,
    /// The sum of the stock.
    in_bag: u64,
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
        let mut dealer =
            Self { random, dealt, recent, stock: vec![0; pieces], in_bag: 0, last_dealt: vec![0; pieces] };
        dealer.refill(rules);
        dealer
    }

    /// Goes on under other rules, with a fresh bag and history.
    pub(crate) fn change_rules(&mut self, rules: &Ruleset) {
        *self = Self::starting(rules, self.random.clone(), self.dealt);
    }

    pub(crate) fn reseed(&mut self, seed: u64) {
        self.random = Random::new(seed, "pieces");
    }

    /// How many of each piece are left in the bag, if the next piece comes from one.
    pub(crate) fn bag(&self, rules: &Ruleset) -> Option<&[u32]> {
        (rules.randomizer.kind == RandomizerKind::Bag && self.dealt >= rules.dealing().opening.len())
            .then_some(&self.stock)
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
            (_, RandomizerKind::Random) => self.roll(rules, self.weights(rules)),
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
        let kind = rules.randomizer.kind;
        let looks_back = kind != RandomizerKind::Bag && rules.edition() != Edition::First;
        let usual =
            if looks_back && kind == RandomizerKind::Random { self.weights(rules) } else { &self.stock };
        let barred = &rules.dealing().not_first;
        let mut allowed: Vec<u32> = rules
            .piece_ids()
            .zip(usual)
            .map(|(id, &count)| if barred.contains(&id) { 0 } else { count })
            .collect();
        if allowed.iter().all(|&count| count == 0) {
            allowed = usual.to_vec();
            // An empty draw takes its turn of the stream.
            self.random.bits();
        }
        let piece = if looks_back {
            self.roll(rules, &allowed)
        } else {
            draw(&mut self.random, allowed.iter().copied()).unwrap_or_default()
        };
        if kind == RandomizerKind::Bag {
            self.remove_from_bag(piece);
        }
        piece
    }

    fn take_from_bag(&mut self, rules: &Ruleset) -> PieceId {
        if self.in_bag == 0 {
            self.refill(rules);
        }
        let piece = holder(self.random.below(self.in_bag), self.stock.iter().copied());
        self.remove_from_bag(piece);
        piece
    }

    fn remove_from_bag(&mut self, piece: PieceId) {
        self.stock[piece.index()] -= 1;
        self.in_bag -= 1;
    }

    fn weights<'a>(&self, rules: &'a Ruleset) -> &'a [u32] {
        let dealing = rules.dealing();
        let after = dealing.after.iter().find(|(key, _)| self.recent.ends_with(key));
        after.map_or(&dealing.weights, |(_, weights)| weights)
    }

    #[inline]
    fn roll(&mut self, rules: &Ruleset, weights: &[u32]) -> PieceId {
        let Some(mut rolls) = rules.randomizer.rolls else {
            return draw_fresh(&mut self.random, &self.recent, rules, weights);
        };
        loop {
            let piece = draw(&mut self.random, weights.iter().copied()).unwrap_or_default();
            rolls -= 1;
            if rolls == 0 || !shuns(&self.recent, rules, rules.randomizer.memory, piece) {
                return piece;
            }
        }
    }

    fn take_from_pool(&mut self, rules: &Ruleset) -> PieceId {
        let mut rolls = rules.randomizer.rolls.unwrap_or(1);
        loop {
            let piece = match rules.randomizer.rolls {
                Some(_) => draw(&mut self.random, self.stock.iter().copied()).unwrap_or_default(),
                None => draw_fresh(&mut self.random, &self.recent, rules, &self.stock),
            };
            rolls -= 1;
            let stands = rolls == 0 || !shuns(&self.recent, rules, rules.randomizer.memory, piece);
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

    fn refill(&mut self, rules: &Ruleset) {
        for (count, weight) in self.stock.iter_mut().zip(&rules.dealing().weights) {
            *count = weight * rules.randomizer.copies as u32;
        }
        self.in_bag = self.stock.iter().copied().map(u64::from).sum();
    }
}

fn shuns(recent: &[PieceId], rules: &Ruleset, memory: i32, piece: PieceId) -> bool {
    let mut avoid = rules.dealing().avoid.iter();
    recent.iter().rev().take(memory as usize).any(|&recent| recent == piece)
        || avoid.any(|(key, avoided)| recent.ends_with(key) && avoided.contains(&piece))
}

/// One draw among the pieces that are not shunned. Where that leaves none, the oldest are forgotten first.
#[inline]
fn draw_fresh(random: &mut Random, recent: &[PieceId], rules: &Ruleset, weights: &[u32]) -> PieceId {
    let fresh = |memory| {
        let weights = rules.piece_ids().zip(weights);
        weights.map(move |(piece, &weight)| if shuns(recent, rules, memory, piece) { 0 } else { weight })
    };
    let longest = match rules.randomizer.memory {
        0 if rules.dealing().avoid.is_empty() => None,
        memory => (0..=memory).rev().find(|&memory| fresh(memory).any(|weight| weight > 0)),
    };
    match longest {
        Some(memory) => draw(random, fresh(memory)),
        None => draw(random, weights.iter().copied()),
    }
    .unwrap_or_default()
}

/// A piece drawn by weight; `None` if every weight is 0.
#[inline]
pub(crate) fn draw(random: &mut Random, weights: impl Iterator<Item = u32> + Clone) -> Option<PieceId> {
    let total = weights.clone().map(u64::from).sum();
    let piece = holder(random.below(total), weights);
    (total > 0).then_some(piece)
}

/// The piece that holds a ticket, when each has as many as its weight.
#[inline]
fn holder(ticket: u64, weights: impl Iterator<Item = u32>) -> PieceId {
    // Counting, rather than stopping at the winner, leaves no branch to mispredict.
    let (passed, _) = weights.fold((0_u32, 0), |(passed, sum), weight| {
        let sum = sum + u64::from(weight);
        (passed + u32::from(sum <= ticket), sum)
    });
    PieceId(passed as u8)
}
