//! One search: from the offers through the pieces that can be seen, and then through several imagined futures.

use std::sync::Arc;

use minoforge_engine::{Dealt, Game, Move, Packing};

use super::judge::GLANCE;
use super::mover::{Mover, Node, Step};
use super::picks;
use super::pieces::{Piece, Pieces, imagine};
use super::plan::Plan;
use super::poll::Poll;
use crate::master::{Effort, Offer, Sight};

/// The most pieces in a plan, unless all can be seen.
const HORIZON: usize = 8;
/// How many futures are imagined, and the most that one can count against a move.
const FUTURES: usize = 5;
const MOST_REGRET: f32 = 3.0;
/// How many futures the known pieces count as.
const KNOWN_VOTE: f32 = 0.5;
/// A depth whose piece is known gets as many nodes as this many imagined ones.
const KNOWN_SHARE: usize = 2;
/// A beam is made shorter rather than narrower than this. The widest bounds the memory.
const NARROWEST: usize = 4;
const WIDEST: usize = 5000;
/// How many moves are tried on the real game for each plan that is kept, and the fewest first moves, where any are.
const TRIALS: usize = 2;
const FEWEST_TRIALS: usize = 4;

pub(super) struct Beam<'a, K: Packing> {
    game: &'a Game,
    sight: &'a Sight,
    mover: Mover<'a, K>,
    stock: &'a mut Pieces<K>,
    /// The one in hold, if any; the one in play; and those that follow.
    pieces: Vec<Arc<Piece<K>>>,
    holds: bool,
    /// The nodes that it took to make one plan's children, when that was last done.
    brood_cost: f32,
}

impl<'a, K: Packing> Beam<'a, K> {
    pub fn new(game: &'a Game, sight: &'a Sight, mover: Mover<'a, K>, stock: &'a mut Pieces<K>) -> Self {
        Self { game, sight, mover, stock, pieces: Vec::new(), holds: false, brood_cost: 1.0 }
    }

    pub fn rank(mut self, offers: &[Offer]) -> Vec<Move> {
        let game = self.game;
        let Some(in_play) = game.piece() else { return Vec::new() };
        let in_play = Dealt { piece: in_play.piece, letters: game.letters().clone() };
        let seen = game.previews().count().saturating_sub(self.sight.unseen).min(HORIZON);
        let listed: Vec<_> =
            game.held().into_iter().chain([&in_play]).chain(game.coming().take(seen)).collect();
        self.pieces = listed.iter().map(|dealt| self.ready(dealt)).collect();
        let may_hold = offers.iter().any(|offer| offer.way.hold);
        self.holds = game.rules().queue.hold && (may_hold || !game.can_hold());

        let mut poll = Poll::new(offers.len());
        let mut nodes = self.first_moves(offers, &listed, &mut poll);
        // Plans are compared only after as many moves each, and the first hold uses up a piece.
        let (known, imagined) =
            self.depths((1 + seen - usize::from(may_hold && game.held().is_none())).max(1));
        for left in (1..known).rev() {
            let shares = left as f32 + (imagined * FUTURES) as f32 / KNOWN_SHARE as f32;
            let is_tried = nodes.iter().any(|node| node.trial.is_some());
            let width = self.width(shares, is_tried);
            nodes = self.deepen(&nodes, [width, TRIALS * width], &mut poll);
        }
        let mut regrets: Vec<_> = poll.regrets().iter().map(|regret| KNOWN_VOTE * regret).collect();
        let nodes: Vec<_> = nodes.into_iter().map(|node| Node { trial: None, ..node }).collect();
        for future in (0..FUTURES).filter(|_| imagined > 0) {
            let poll = self.dream(&nodes, future, imagined, offers.len());
            for (sum, regret) in regrets.iter_mut().zip(poll.regrets()) {
                *sum += regret.min(MOST_REGRET);
            }
        }
        let mut ranked: Vec<_> = regrets.into_iter().zip(offers).collect();
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut ranked: Vec<_> = ranked.into_iter().map(|(_, offer)| offer.way).collect();
        self.mover.vet(&mut ranked);
        ranked
    }

    fn ready(&mut self, dealt: &Dealt) -> Arc<Piece<K>> {
        self.stock.get(self.game.rules(), self.mover.judge.resolver, dealt)
    }

    /// How many of the `known` pieces a plan will have, and how many imagined ones.
    fn depths(&self, known: usize) -> (usize, usize) {
        match self.sight.effort {
            Effort::Glance { .. } if self.brood_cost > GLANCE => (1, 0),
            Effort::Glance { pieces, .. } => (known.min(pieces), 0),
            Effort::Nodes(nodes) => {
                let broods = ((nodes as f32 - self.mover.judge.spent) / self.brood_cost) as usize;
                let spare = (broods / NARROWEST).saturating_sub(KNOWN_SHARE * (known - 1));
                // Matches that linger will not wait for ever, so there is no telling what lies far ahead.
                let horizon = if self.mover.judge.tariff.lingers { known + 1 } else { HORIZON };
                (known.min(1 + broods / 2), horizon.saturating_sub(known).min(spare / FUTURES))
            }
        }
    }

    /// How many plans to go on with, if the nodes that are left must do for this many such depths.
    fn width(&self, shares: f32, is_tried: bool) -> usize {
        let width = match self.sight.effort {
            Effort::Glance { plans, .. } => plans.min((GLANCE / self.brood_cost) as usize),
            Effort::Nodes(nodes) => {
                let each =
                    self.brood_cost + if is_tried { TRIALS as f32 * self.mover.trial_cost } else { 0.0 };
                ((nodes as f32 - self.mover.judge.spent) / shares / each) as usize
            }
        };
        width.clamp(1, WIDEST)
    }

    fn first_moves(&mut self, offers: &[Offer], listed: &[&Dealt], poll: &mut Poll) -> Vec<Node<K>> {
        let root = self.mover.root();
        let mut take = |(first, offer): (u32, &Offer)| {
            let (taken, place) = root.plan.begin(first, offer.bias).take(offer.way.hold);
            // A turn or a mod may make it another piece than was dealt, and a hold may bring one that is not seen.
            let letters = listed.get(place).map(|dealt| dealt.letters.clone()).unwrap_or_default();
            (taken, self.ready(&Dealt { piece: offer.way.at.piece, letters }), offer.way)
        };
        let moves: Vec<_> = (0..).zip(offers).map(&mut take).collect();
        let steps = moves.iter().map(|(taken, piece, way)| Step {
            from: &root,
            taken: *taken,
            piece: &piece.ready,
            way: *way,
            is_drop: false,
        });
        let mut children: Vec<_> = steps.map(|step| self.mover.foresee(step)).collect();
        self.brood_cost = self.mover.judge.spent;
        children.sort_by(|a, b| b.worth.hoped.total_cmp(&a.worth.hoped));

        // A mod may pay for anything, so a full search tries every first move that it has the nodes for.
        let trials = match self.sight.effort {
            _ if root.trial.is_none() => usize::MAX,
            Effort::Nodes(nodes) => (nodes as f32 / 2.0 / self.mover.trial_cost) as usize,
            Effort::Glance { plans, .. } => plans,
        };
        let (mut nodes, mut worst) = (Vec::new(), None::<f32>);
        for child in &children {
            let is_spared = nodes.len() >= trials.max(FEWEST_TRIALS) && !self.mover.is_novel(child);
            if let Some(worst) = worst.filter(|_| is_spared) {
                // It is never preferred to one that has been tried and survives.
                poll.note(child.plan.first, worst.min(child.worth.hoped) - MOST_REGRET);
            } else if let Some(node) = self.mover.grow(child) {
                let worth = node.worth.hoped;
                if !Plan::loses(worth) {
                    worst = Some(worth.min(worst.unwrap_or(worth)));
                }
                poll.note(node.plan.first, worth);
                nodes.push(node);
            }
        }
        poll.close();
        nodes
    }

    /// Goes on from these plans through one imagined future.
    fn dream(&mut self, start: &[Node<K>], future: usize, depths: usize, offers: usize) -> Poll {
        let (listed, mut poll, mut nodes) = (self.pieces.len(), Poll::new(offers), None);
        for place in listed..listed + depths {
            let piece = self.ready(&imagine(self.game.rules(), future, self.game.pieces() + place as i64));
            self.pieces.push(piece);
        }
        for left in (1..=depths).rev() {
            let width = self.width((left + depths * (FUTURES - 1 - future)) as f32, false);
            let kept = if left > 1 { width } else { 0 };
            nodes = Some(self.deepen(nodes.as_deref().unwrap_or(start), [width, kept], &mut poll));
        }
        self.pieces.truncate(listed);
        poll
    }

    /// Makes every move from the best `width` of these plans, and returns the best `kept` that come of it.
    fn deepen(&mut self, nodes: &[Node<K>], [width, kept]: [usize; 2], poll: &mut Poll) -> Vec<Node<K>> {
        let parents =
            picks::best(nodes, width, |node| node.worth, |node| (node.field.digest(), node.plan.hold));
        let (over, parents): (Vec<_>, Vec<_>) = parents.into_iter().partition(|node| node.plan.is_over);
        let (before, mut children) = (self.mover.judge.spent, Vec::new());
        self.mover.forget();
        for &from in &parents {
            let may_swap = self.holds && from.plan.hold.is_some();
            for holds in [false].into_iter().chain(may_swap.then_some(true)) {
                let (taken, place) = from.plan.take(holds);
                let Some(piece) = self.pieces.get(place) else { continue };
                for at in piece.drops_within(&from.reach) {
                    let way = Move::to(at).with_hold(holds);
                    children.push(self.mover.foresee(Step {
                        from,
                        taken,
                        piece: &piece.ready,
                        way,
                        is_drop: true,
                    }));
                }
            }
        }
        if !children.is_empty() {
            self.brood_cost = (self.mover.judge.spent - before) / parents.len() as f32;
        }
        for child in children.iter().filter(|child| child.step.from.trial.is_none()) {
            poll.note(child.plan.first, child.worth.hoped);
        }
        let mut longer: Vec<_> = over.into_iter().map(Node::untried).collect();
        for child in
            picks::best(&children, kept, |child| child.worth, |child| (child.digest, child.plan.hold))
        {
            // A loss that only a trial shows says nothing of the moves that were not tried in its place.
            let is_fair = |node: &Node<K>| Plan::loses(child.worth.hoped) || !Plan::loses(node.worth.hoped);
            longer.extend(self.mover.grow(child).filter(is_fair));
        }
        for node in &longer {
            poll.note(node.plan.first, node.worth.hoped);
        }
        poll.close();
        longer
    }
}
