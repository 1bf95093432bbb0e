//! One search: from the offers through the pieces that can be seen, and then through several imagined futures.

use std::sync::Arc;

use minoforge_engine::{Dealt, Field, Game, Move, Packing, Placement, Position, Random, Resolved};
use rustc_hash::{FxHashMap, FxHashSet};

use super::judge::{Judge, Verdict};
use super::pieces::{Piece, Pieces, imagine};
use super::plan::{Ledger, Plan, Worth};
use super::poll::Poll;
use crate::master::trial::Trial;
use crate::master::{Effort, Offer, Sight};

/// The most pieces in a plan.
const HORIZON: usize = 8;
/// How many futures are imagined.
const FUTURES: usize = 5;
/// The most that one future can count against a move.
const MOST_REGRET: f32 = 3.0;
/// How many futures the known pieces count as.
const KNOWN_VOTE: f32 = 0.5;
/// A beam is made shorter rather than narrower than this. The widest bounds the memory.
const NARROWEST: usize = 4;
const WIDEST: usize = 5000;
/// A depth whose piece is known gets as many nodes as this many imagined ones.
const KNOWN_SHARE: f32 = 2.0;
/// One plan in so many is kept for what it is sure of. So there is always one that sets its chain off.
const WARY: usize = 8;
/// The fewest first moves that are tried on the real game, where any are.
const FEWEST_TRIALS: usize = 4;

/// A plan, and where it has led.
#[derive(Clone)]
struct Node<K: Packing> {
    plan: Plan,
    field: Field<K>,
    verdict: Verdict,
    worth: Worth,
    /// The real game after its last move, if that has been tried.
    trial: Option<Box<Trial>>,
}

/// One move on from a node. Most are not kept, so it has no field.
struct Child<K: Packing> {
    parent: usize,
    /// The plan once it has taken up its piece.
    taken: Plan,
    piece: Arc<Piece<K>>,
    way: Move,
    /// Whether `way` is only a state and a column to drop from.
    is_drop: bool,
    plan: Plan,
    verdict: Verdict,
    worth: Worth,
    digest: u64,
}

pub(super) struct Beam<'a, K: Packing> {
    game: &'a Game,
    sight: &'a Sight,
    judge: Judge<'a, K>,
    ledger: Ledger,
    stock: &'a mut Pieces<K>,
    /// The one in hold, if any; the one in play; and those that follow.
    pieces: Vec<Arc<Piece<K>>>,
    holds: bool,
    /// The nodes that it took to make one plan's children, when that was last done; and that one trial counts as.
    brood_cost: f32,
    trial_cost: f32,
    /// The fields of the depth in hand.
    verdicts: FxHashMap<u64, Verdict>,
}

impl<'a, K: Packing> Beam<'a, K> {
    pub fn new(game: &'a Game, sight: &'a Sight, judge: Judge<'a, K>, stock: &'a mut Pieces<K>) -> Self {
        let (ledger, trial_cost, verdicts) =
            (Ledger::new(game, sight), Trial::cost(game) as f32, FxHashMap::default());
        Self {
            game,
            sight,
            judge,
            ledger,
            stock,
            pieces: Vec::new(),
            holds: false,
            brood_cost: 0.0,
            trial_cost,
            verdicts,
        }
    }

    pub fn rank(mut self, offers: &[Offer]) -> Vec<Move> {
        let game = self.game;
        let Some(in_play) = game.piece() else { return Vec::new() };
        let seen = game.previews().count().saturating_sub(self.sight.unseen).min(HORIZON);
        let in_play = Dealt { piece: in_play.piece, letters: game.letters().clone() };
        let listed: Vec<_> =
            game.held().into_iter().chain([&in_play]).chain(game.coming().take(seen)).collect();
        for dealt in &listed {
            self.add_piece(dealt);
        }
        let may_hold = offers.iter().any(|offer| offer.way.hold);
        self.holds = game.rules().queue.hold && (may_hold || !game.can_hold());
        let known = (1 + seen - usize::from(may_hold && game.held().is_none())).max(1);

        let mut poll = Poll::new(offers.len());
        let mut nodes = self.first_moves(offers, &listed, &mut poll);
        let (known, imagined) = self.depths(known);
        for left in (1..known).rev() {
            let shares = left as f32 + (imagined * FUTURES) as f32 / KNOWN_SHARE;
            let width = self.width(shares, nodes.iter().any(|node| node.trial.is_some()));
            nodes = self.deepen(narrowed(nodes, width), width * 2, &mut poll);
        }
        let mut regrets: Vec<_> = poll.regrets().iter().map(|&regret| (0.0, regret)).collect();
        if imagined > 0 && !nodes.is_empty() {
            for future in 0..FUTURES {
                let poll = self.dream(&nodes, future, imagined, offers.len());
                for (sum, regret) in regrets.iter_mut().zip(poll.regrets()) {
                    sum.0 += regret.min(MOST_REGRET);
                }
            }
        }
        let mut ranked: Vec<_> =
            regrets.into_iter().map(|(dreamt, known)| dreamt + KNOWN_VOTE * known).zip(offers).collect();
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut ranked: Vec<_> = ranked.into_iter().map(|(_, offer)| offer.way).collect();
        if self.judge.tariff.lingers {
            self.vet(&mut ranked);
        }
        ranked
    }

    /// A mod that holds matches back pays later, so a trial can tell only whether it punishes a move. Puts first the best
    /// that it does not.
    fn vet(&self, ranked: &mut [Move]) {
        let (before, aim) = (Trial::of(self.game), self.judge.tariff.aim);
        let is_safe = |after: &Position| {
            after.outcome().is_none_or(|end| end.loss().is_none())
                && aim.earned(after) >= aim.earned(self.game)
        };
        let passes = |&way: &Move| {
            before.after(way, false).ok().flatten().is_none_or(|after| is_safe(after.position()))
        };
        if let Some(place) = ranked.iter().position(passes) {
            ranked[..=place].rotate_right(1);
        }
    }

    fn add_piece(&mut self, dealt: &Dealt) {
        self.pieces.push(self.stock.get(self.game.rules(), self.judge.resolver, dealt));
    }

    /// How many of the `known` pieces a plan will have, and how many imagined ones.
    fn depths(&self, known: usize) -> (usize, usize) {
        match self.sight.effort {
            Effort::Glance { pieces, .. } => (known.min(pieces), 0),
            Effort::Nodes(nodes) => {
                let broods = ((nodes as f32 - self.judge.spent) / self.brood_cost) as usize;
                let spare = (broods / NARROWEST).saturating_sub(KNOWN_SHARE as usize * (known - 1));
                (known.min(1 + broods / 2), HORIZON.saturating_sub(known).min(spare / FUTURES))
            }
        }
    }

    /// How many plans to go on with, if the nodes that are left must do for this many such depths.
    fn width(&self, shares: f32, has_trials: bool) -> usize {
        let width = match self.sight.effort {
            Effort::Glance { plans, .. } => plans,
            Effort::Nodes(nodes) => {
                let each = self.brood_cost + if has_trials { 2.0 * self.trial_cost } else { 0.0 };
                ((nodes as f32 - self.judge.spent) / shares / each) as usize
            }
        };
        width.clamp(1, WIDEST)
    }

    fn first_moves(&mut self, offers: &[Offer], listed: &[&Dealt], poll: &mut Poll) -> Vec<Node<K>> {
        let (game, in_play) = (self.game, u8::from(self.game.held().is_some()));
        let field = self.judge.resolver.field(game.board());
        self.notice_lingering(game);
        let is_unforeseen = !self.judge.tariff.lingers && (Trial::is_modded(game) || game.incoming() > 0);
        let root = [Node {
            plan: Plan::start(game, 0, 0.0),
            verdict: Verdict { worth: 0.0, ripe: 0.0, promise: 0.0, reach: 0..0, is_lost: false },
            field,
            worth: Worth::default(),
            trial: is_unforeseen.then(|| Trial::of(game).into()),
        }];
        let mut children = Vec::new();
        for (first, &Offer { way, bias }) in (0..).zip(offers) {
            let mut plan = Plan::start(game, first, bias);
            (plan.next, plan.hold) = (in_play, game.held().map(|_| 0));
            let (taken, piece) = take(plan, way.hold);
            // A turn or a mod may make it another piece than was dealt, and a hold may bring one that is not seen.
            let letters = listed.get(usize::from(piece)).map(|dealt| dealt.letters.clone());
            let dealt = Dealt { piece: way.at.piece, letters: letters.unwrap_or_default() };
            let piece = self.stock.get(game.rules(), self.judge.resolver, &dealt);
            children.push(self.child(&root, 0, (taken, &piece), way, false));
        }
        self.brood_cost = self.judge.spent.max(1.0);
        // A mod may pay for anything, so a full search tries every first move.
        let trials = match self.sight.effort {
            Effort::Nodes(nodes) => (nodes as f32 / 2.0 / self.trial_cost) as usize,
            Effort::Glance { plans, .. } => plans,
        };
        children.sort_by(|a, b| b.worth.hoped.total_cmp(&a.worth.hoped));
        let (mut nodes, mut survives) = (Vec::new(), false);
        for child in &children {
            if is_unforeseen && survives && nodes.len() >= trials.max(FEWEST_TRIALS) {
                // It is never preferred to one that has been tried.
                let worst =
                    nodes.iter().map(|node: &Node<K>| node.worth.hoped).filter(|&worth| !Plan::loses(worth));
                poll.note(child.plan.first, worst.fold(child.worth.hoped, f32::min) - MOST_REGRET);
            } else if let Some(node) = self.grow(&root[0], child) {
                survives |= !Plan::loses(node.worth.hoped);
                poll.note(node.plan.first, node.worth.hoped);
                nodes.push(node);
            }
        }
        poll.close();
        nodes
    }

    fn notice_lingering(&mut self, game: &Position) {
        if Trial::is_modded(self.game) && game.pieces() > 0 && game.piece().is_some() {
            self.judge.tariff.lingers |= !game.board().matches(game.rules()).is_empty();
        }
    }

    /// Goes on from these plans through one imagined future.
    fn dream(&mut self, nodes: &[Node<K>], future: usize, depths: usize, offers: usize) -> Poll {
        let listed = self.pieces.len();
        for place in listed..listed + depths {
            let count = self.game.pieces() as u64 + place as u64;
            let mut luck = Random::new(Random::new(count << 8 | future as u64, "").bits(), "imagined");
            self.add_piece(&imagine(self.game.rules(), &mut luck));
        }
        let shares = |left| (left + depths * (FUTURES - 1 - future)) as f32;
        let untried = |node: &Node<K>| Node {
            trial: None,
            field: node.field.clone(),
            verdict: node.verdict.clone(),
            ..*node
        };
        let (mut poll, mut nodes) = (Poll::new(offers), nodes.iter().map(untried).collect());
        for left in (1..=depths).rev() {
            let width = self.width(shares(left), false);
            nodes = self.deepen(narrowed(nodes, width), if left > 1 { width } else { 0 }, &mut poll);
        }
        self.pieces.truncate(listed);
        poll
    }

    /// The best `width` plans that are one move longer.
    fn deepen(&mut self, parents: Vec<Node<K>>, width: usize, poll: &mut Poll) -> Vec<Node<K>> {
        let (before, mut children) = (self.judge.spent, Vec::new());
        self.verdicts.clear();
        for (index, parent) in parents.iter().enumerate().filter(|parent| !parent.1.plan.is_over) {
            let may_swap = self.holds && parent.plan.hold.is_some();
            for holds in [false].into_iter().chain(may_swap.then_some(true)) {
                let (taken, reach) = (take(parent.plan, holds), &parent.verdict.reach);
                let Some(piece) = self.pieces.get(usize::from(taken.1)).cloned() else { continue };
                for &(at, _) in
                    piece.drops.iter().filter(|(at, end)| reach.start <= at.x && *end <= reach.end)
                {
                    children.push(self.child(
                        &parents,
                        index,
                        (taken.0, &piece),
                        Move::to(at).with_hold(holds),
                        true,
                    ));
                }
            }
        }
        if !children.is_empty() {
            self.brood_cost = (self.judge.spent - before) / parents.len() as f32;
        }
        let is_tried = parents.iter().any(|parent| parent.trial.is_some());
        for child in children.iter().filter(|_| !is_tried) {
            poll.note(child.plan.first, child.worth.hoped);
        }
        let mut met = FxHashSet::default();
        let is_new = |index: usize| met.insert((children[index].digest, children[index].plan.hold));
        let chosen = best(children.iter().map(|child| child.worth), width, is_new);
        let grown = chosen.into_iter().map(|index| &children[index]);
        let mut nodes: Vec<_> = grown.filter_map(|child| self.grow(&parents[child.parent], child)).collect();
        nodes.extend(parents.into_iter().filter(|parent| parent.plan.is_over));
        for node in &nodes {
            poll.note(node.plan.first, node.worth.hoped);
        }
        poll.close();
        nodes
    }

    #[inline]
    fn play(&mut self, field: &mut Field<K>, piece: &Piece<K>, at: Placement, is_drop: bool) -> Resolved {
        let ready = &piece.ready;
        if is_drop { self.judge.drop(field, ready, at) } else { self.judge.lock(field, ready, at) }
    }

    /// A move as the ruleset has it.
    fn child(
        &mut self,
        parents: &[Node<K>],
        parent: usize,
        (taken, piece): (Plan, &Arc<Piece<K>>),
        way: Move,
        is_drop: bool,
    ) -> Child<K> {
        let mut field = parents[parent].field.clone();
        let chain = self.play(&mut field, piece, way.at, is_drop);
        let mut plan = self.ledger.lock(&mut self.judge, taken, &chain, chain.goals > 0 && field.goals() > 0);
        let lift = self.ledger.lift(&plan);
        let digest = field.digest() ^ lift as u64;
        let verdict = self.verdicts.entry(digest).or_insert_with(|| self.judge.judge(&field, lift)).clone();
        let worth = plan.arrive(&verdict, &self.ledger, self.judge.taste.pay);
        Child { parent, taken, piece: piece.clone(), way, is_drop, plan, verdict, worth, digest }
    }

    /// A child's node: by the real game, if its parent has one. `None` if a plugin forbids the move.
    fn grow(&mut self, parent: &Node<K>, child: &Child<K>) -> Option<Node<K>> {
        let mut field = parent.field.clone();
        let chain = self.play(&mut field, &child.piece, child.way.at, child.is_drop);
        let foreseen =
            Node { plan: child.plan, field, verdict: child.verdict.clone(), worth: child.worth, trial: None };
        let Some(before) = parent.trial.as_ref().filter(|before| before.position().piece().is_some()) else {
            return Some(foreseen);
        };
        let (rules, board, mut way) = (self.game.rules(), before.position().board(), child.way);
        if child.is_drop {
            way.at.y = board.landing(way.at.shape(rules), way.at.x, board.height());
        }
        self.judge.spent += self.trial_cost;
        // Where a plugin fails, the move keeps the worth that the ruleset gives it.
        let Ok(after) = before.after(way, child.is_drop) else { return Some(foreseen) };
        let after = after?;
        let (positions, is_modded) = ([before.position(), after.position()], Trial::is_modded(self.game));
        self.notice_lingering(positions[1]);
        let mut plan = self.ledger.observe(&mut self.judge, child.taken, &chain, positions);
        if is_modded && chain.steps > 0 {
            let aim = self.judge.tariff.aim;
            self.judge.tariff.learn(&chain, (aim.earned(positions[1]) - aim.earned(positions[0])) as f32);
        }
        let field = self.judge.resolver.field(positions[1].board());
        let verdict = self.judge.judge(&field, self.ledger.lift(&plan));
        let worth = plan.arrive(&verdict, &self.ledger, self.judge.taste.pay);
        let goes_on =
            matches!(self.sight.effort, Effort::Nodes(_)) && (is_modded || positions[1].incoming() > 0);
        Some(Node { plan, field, verdict, worth, trial: goes_on.then(|| after.into()) })
    }
}

/// The plan once it has taken up its next piece, or put that in hold; and the piece that it then has to place.
fn take(plan: Plan, holds: bool) -> (Plan, u8) {
    let mut taken = plan;
    taken.next += 1;
    if !holds {
        return (taken, plan.next);
    }
    taken.hold = Some(plan.next);
    taken.next += u8::from(plan.hold.is_none());
    (taken, plan.hold.unwrap_or(plan.next + 1))
}

/// The places of the best `width` of these worths that `is_new` lets through.
fn best(
    worths: impl Iterator<Item = Worth>,
    width: usize,
    mut is_new: impl FnMut(usize) -> bool,
) -> Vec<usize> {
    let (mut worths, mut chosen): (Vec<_>, _) = (worths.enumerate().collect(), Vec::new());
    let wary = if width > 2 { width.div_ceil(WARY) } else { 0 };
    let by: [fn(Worth) -> f32; 2] = [|worth| worth.hoped, |worth| worth.sure];
    for (by, count) in by.into_iter().zip([width - wary, width]) {
        let order = |a: &(usize, Worth), b: &(usize, Worth)| by(b.1).total_cmp(&by(a.1)).then(a.0.cmp(&b.0));
        // Few are met twice, so only the head need be put in order.
        let head = worths.len().min(3 * width);
        if head < worths.len() {
            worths.select_nth_unstable_by(head, order);
        }
        worths[..head].sort_unstable_by(order);
        let wanted = count - chosen.len();
        chosen.extend(worths[..head].iter().map(|worth| worth.0).filter(|&index| is_new(index)).take(wanted));
    }
    chosen
}

fn narrowed<K: Packing>(nodes: Vec<Node<K>>, width: usize) -> Vec<Node<K>> {
    let mut met = FxHashSet::default();
    let chosen = best(nodes.iter().map(|node| node.worth), width, |index| {
        met.insert((nodes[index].field.digest(), nodes[index].plan.hold))
    });
    let mut nodes: Vec<_> = nodes.into_iter().map(Some).collect();
    chosen.into_iter().filter_map(|index| nodes[index].take()).collect()
}
