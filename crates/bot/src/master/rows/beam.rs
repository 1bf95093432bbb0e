//! One search: from the offers, depth by depth, to the odds of the first piece that is not known.

use std::cmp::Reverse;

use minoforge_engine::columns::{self, row_bit, rows_from};
use minoforge_engine::{Game, Move, Placement, Position};
use minoforge_reach::lanes::Column;
use minoforge_rules::PieceId;
use minoforge_rules::settings::{Approach, BlockOut, LockOut};

use super::lanes::Breeder;
use super::picks::Picks;
use super::plan::{Impact, Plan};
use super::taste::UNIT;
use super::{Branch, Node, ROWS, Scene, is_hindered};
use crate::master::trial::Trial;
use crate::master::{Effort, Offer, is_tuck};

/// How many children get a second look, for each that is kept.
const SECOND_LOOKS: usize = 2;
/// What a second look counts as, in nodes.
const LOOK_COST: f32 = 5.0;
/// The odds of the next piece get as many nodes as this many depths.
const GUESS_SHARE: f32 = 1.5;
/// The most plans that are kept, which bounds the memory.
const WIDEST: usize = 20_000;
/// The fewest first moves that are tried on the real game, where any are.
const FEWEST_TRIALS: usize = 5;
/// In units, how far a trial may be from the tariff and be no surprise.
const TOLERANCE: f32 = 0.5;
/// In units, what a bias of 1 is worth.
const BIAS: f32 = 5.0;

pub(super) struct Beam<'a, 'b> {
    scene: Scene<'a>,
    breeder: &'b mut dyn Breeder,
    game: &'b Game,
    /// The piece in play, and those that can be seen after it.
    queue: Vec<PieceId>,
    holds: bool,
    /// Whether every move of a plan is tried on the real game, and not just the first.
    is_unforeseen: bool,
    /// Whether a trial has come out otherwise than the lanes foresaw.
    is_surprised: bool,
    /// The nodes that are left, and what one child and one trial count as.
    budget: f32,
    child_cost: f32,
    trial_cost: f32,
}

/// A node, and how it came about.
struct Child {
    node: Node,
    branch: Branch,
    way: Move,
    is_tuck: bool,
}

impl<'a, 'b> Beam<'a, 'b> {
    /// `is_wary` says whether the mods have lately done what their tariff does not tell.
    pub fn new(
        scene: Scene<'a>,
        breeder: &'b mut dyn Breeder,
        game: &'b Game,
        queue: Vec<PieceId>,
        is_wary: bool,
    ) -> Self {
        let is_modded = Trial::is_modded(game);
        // A mod that steers, and yet leaves every spot open, must be asked about each tuck and spin.
        let is_open = |piece| !is_hindered(scene.allowed, piece);
        let may_refuse = !scene.allowed.is_empty() && game.rules().piece_ids().all(is_open);
        let is_unforeseen = (is_modded && (is_wary || may_refuse)) || !game.rules().is_naive();
        Self {
            budget: if let Effort::Nodes(nodes) = scene.sight.effort { nodes as f32 } else { 0.0 },
            child_cost: scene.width as f32 / 10.0 * (0.5 + 0.5 * scene.spinners.len() as f32),
            trial_cost: if is_modded || is_unforeseen { Trial::cost(game) as f32 } else { 0.0 },
            holds: false,
            scene,
            breeder,
            game,
            queue,
            is_unforeseen,
            is_surprised: false,
        }
    }

    /// The moves, the best first; and whether a trial was a surprise.
    pub fn rank(mut self, offers: &[Offer]) -> (Vec<Move>, bool) {
        let game = self.game;
        self.holds =
            game.rules().queue.hold && (!game.can_hold() || offers.iter().any(|offer| offer.way.hold));
        let known = (self.queue.len() - usize::from(self.holds && game.hold().is_none())).max(1);
        let depth = if let Effort::Glance { pieces, .. } = self.scene.sight.effort {
            known.min(pieces)
        } else {
            known
        };

        let (mut nodes, mut order) = self.first_moves(offers, self.width(depth - 1));
        // The first moves of each depth's plans go before those that were dropped sooner.
        let mut note = |nodes: &[Node]| order.splice(..0, nodes.iter().map(|node| node.plan.first)).count();
        for left in (0..depth.saturating_sub(1)).rev() {
            let longer = self.deepen(&nodes, left);
            if longer.is_empty() {
                break;
            }
            nodes = longer;
            note(&nodes);
        }
        if self.guess(&mut nodes) {
            note(&nodes);
        }
        let mut is_listed = vec![false; offers.len()];
        order.retain(|&first| !std::mem::replace(&mut is_listed[first as usize], true));
        (order.into_iter().map(|first| offers[first as usize].way).collect(), self.is_surprised)
    }

    /// What it costs to make every child of one plan with one piece.
    fn brood_cost(&self) -> f32 {
        let forms = self.scene.forms.iter().flatten().map(|form| form.spots.len()).sum::<usize>();
        1.1 * self.child_cost * forms as f32 / self.scene.forms.len() as f32
    }

    /// How many plans to keep now, with this many depths to come.
    fn width(&self, depths_left: usize) -> usize {
        if let Effort::Glance { plans, .. } = self.scene.sight.effort {
            return plans.clamp(1, WIDEST);
        }
        let looks = SECOND_LOOKS as f32
            * (LOOK_COST * self.child_cost + if self.is_unforeseen { self.trial_cost } else { 0.0 });
        let each = self.brood_cost() * if self.holds { 2.0 } else { 1.0 } + looks;
        let shares = depths_left as f32 + if depths_left == 0 { 3.0 * GUESS_SHARE } else { GUESS_SHARE };
        ((self.budget / shares / each) as usize).clamp(1, WIDEST)
    }

    /// The best of the offers' nodes, and all the offers in order.
    fn first_moves(&mut self, offers: &[Offer], width: usize) -> (Vec<Node>, Vec<u32>) {
        let (game, rules) = (self.game, self.game.rules());
        let plan = Plan::start(game, self.scene.base);
        let board = self.store(game, plan.base);
        let top = game.board().stack().len() as i64 + game.incoming() + i64::from(rules.most_lines());
        let may_end = top >= i64::from(rules.grid.height - rules.top_out.margin - rules.most_lines())
            || !rules.top_out.cells.is_empty()
            || self.scene.ledger.tariff.aim == crate::Aim::Dig;
        let trial = (self.trial_cost > 0.0 || may_end).then(|| Trial::of(game).into());
        let mut children = Vec::new();
        for (first, &Offer { way, bias }) in (0..).zip(offers) {
            let earned = (UNIT * BIAS * bias.clamp(-1000.0, 1000.0)) as i32;
            let mut plan =
                self.scene.ledger.take(&Plan { first, earned, ..plan }, Some(self.queue[0]), way.hold);
            let spot = self.scene.generator.table(way.at.piece).spot_of(rules, way.at);
            let mut forms = self.scene.forms[way.at.piece.index()].iter();
            let form = spot.and_then(|spot| forms.find(|form| form.spots.contains(&spot)));
            plan.earned += form.map_or(0, |form| self.scene.time_to(form, way.at.x as usize));
            let branch = Branch { node: 0, plan, board, top: 0, piece: way.at.piece, holds: way.hold };
            children.push(self.child(branch, way, is_tuck(game, way)));
        }
        let root = [Node { plan, board, value: 0, trial }];
        // A mod may pay for anything, so a full search tries every first move that half its nodes allow.
        let trials = match self.scene.sight.effort {
            Effort::Nodes(_) => (self.budget / 2.0 / self.trial_cost) as usize,
            Effort::Glance { .. } => width,
        };
        let trials = trials.max(FEWEST_TRIALS);
        let (mut nodes, untried) = self.second_look(children, &root, trials, false);
        let order = nodes.iter().chain(&untried).map(|node| node.plan.first).collect();
        nodes.truncate(width);
        (nodes, order)
    }

    fn deepen(&mut self, nodes: &[Node], depths_left: usize) -> Vec<Node> {
        let mut branches = Vec::new();
        for (index, node) in nodes.iter().enumerate() {
            let Some(&next) = self.queue.get(usize::from(node.plan.used)) else { continue };
            branches.push(self.branch(index, node, next, None));
            let other = node.plan.hold.or(self.queue.get(usize::from(node.plan.used) + 1).copied());
            let other = other.filter(|&other| self.holds && other != next);
            branches.extend(other.map(|other| self.branch(index, node, other, Some(Some(next)))));
        }
        self.budget -= self.brood_cost() * branches.len() as f32;
        let width = self.width(depths_left);
        let mut picks = Picks::best(SECOND_LOOKS * width);
        self.breed(&branches, &mut picks);
        let mut children = Vec::new();
        for pick in picks.into_best() {
            let (mut branch, place) = (branches[pick.branch as usize], pick.place);
            let at = self.scene.generator.table(branch.piece).spots()[place.spot()];
            let form =
                self.scene.forms[branch.piece.index()].iter().find(|form| form.spots.contains(&place.spot()));
            branch.plan.earned += form.map_or(0, |form| self.scene.time_to(form, at.x as usize));
            let way = Move::to(at.moved(0, place.row() + branch.plan.base));
            children.push(self.child(
                branch,
                way.with_spin(place.spin()).with_hold(branch.holds),
                place.is_tuck(),
            ));
        }
        let trials = if self.is_unforeseen { children.len() } else { 0 };
        let (tried, untried) = self.second_look(children, nodes, trials, true);
        let mut longer = if self.is_unforeseen { tried } else { untried };
        longer.truncate(width);
        longer
    }

    /// `held` is what goes into hold, if anything does; it may be a piece that is not known.
    fn branch(&self, index: usize, node: &Node, piece: PieceId, held: Option<Option<PieceId>>) -> Branch {
        let (plan, top) =
            (self.scene.ledger.take(&node.plan, held.flatten(), held.is_some()), self.scene.top(node.board));
        Branch { node: index, plan, board: node.board, top, piece, holds: held.is_some() }
    }

    fn breed(&mut self, branches: &[Branch], picks: &mut Picks) {
        let mut numbered: Vec<_> = (0..).zip(branches.iter().copied()).collect();
        numbered.sort_by_key(|branch| branch.1.piece);
        for same in numbered.chunk_by(|a, b| a.1.piece == b.1.piece) {
            self.breeder.breed(&mut self.scene, same[0].1.piece, same, picks);
        }
    }

    /// Stores a board's columns from this row up.
    fn store(&mut self, game: &Position, base: i32) -> usize {
        let (start, board) = (self.scene.boards.len(), game.board());
        let cropped = (base > 0).then(|| board.columns_from(base));
        let columns = cropped.as_deref().unwrap_or(board.columns());
        self.scene.boards.extend(columns.iter().map(|column| column & !rows_from(ROWS - 1)));
        start
    }

    /// A move as the lanes foresee it.
    fn child(&mut self, mut branch: Branch, way: Move, is_tuck: bool) -> Child {
        let (rules, scene, base) = (self.game.rules(), &mut self.scene, branch.plan.base);
        let board = scene.boards.len();
        scene.boards.extend_from_within(branch.board..branch.board + scene.width);
        let stack = &mut scene.boards[board..];
        for cell in way.at.cells(rules).filter(|cell| cell.y - base < ROWS - 1) {
            stack[cell.x as usize] |= row_bit(cell.y - base);
        }
        let rows = stack.iter().fold(u64::MAX, |full, column| full & column);
        columns::remove_rows(stack, rows);
        let perfect = base == 0 && stack.iter().all(|&column| column == 0);
        branch.plan.earned += if is_tuck { scene.ledger.tuck() } else { 0 };
        let mut plan = scene.ledger.lock(
            &branch.plan,
            branch.piece,
            Impact { rows: u32::narrow(rows), spin: way.spin, perfect },
        );

        let (top_out, stack) = (&rules.top_out, &scene.boards[board..]);
        let line = rules.grid.height - top_out.margin;
        let locks_out = match top_out.lock_out {
            LockOut::All => way.at.y >= line,
            LockOut::Any => way.at.y + way.at.shape(rules).height() > line,
            LockOut::Settled => scene.top(board) + plan.base > line,
            LockOut::Never => false,
        };
        let next =
            Placement::spawn(rules, self.queue.get(usize::from(plan.used)).copied().unwrap_or(branch.piece));
        let lift = if top_out.block_out == BlockOut::Spawn { rules.spawn.lift } else { 0 };
        let is_blocked = |cell: minoforge_rules::Point| {
            cell.y + lift < plan.base
                || stack
                    .get(cell.x as usize)
                    .is_some_and(|column| column & row_bit(cell.y + lift - plan.base) != 0)
        };
        if locks_out || next.cells(rules).any(is_blocked) {
            plan.lose();
        }
        Child { node: Node { plan, board, value: 0, trial: None }, branch, way, is_tuck }
    }

    /// Judges the children exactly, and tries the best so many on the real game, or more if those all lose. Returns the
    /// ones that it tried and the rest, each best first. Children that a plugin forbids are dropped, if they are `checked`.
    fn second_look(
        &mut self,
        children: Vec<Child>,
        parents: &[Node],
        trials: usize,
        checked: bool,
    ) -> (Vec<Node>, Vec<Node>) {
        self.budget -= LOOK_COST * self.child_cost * children.len() as f32;
        let (mut nodes, origins): (Vec<_>, Vec<_>) =
            children.into_iter().map(|child| (child.node, (child.branch, child.way, child.is_tuck))).unzip();
        self.breeder.appraise(&mut self.scene, &mut nodes);
        let mut children: Vec<_> = nodes.into_iter().zip(origins).collect();
        children.sort_by_key(|child| Reverse(child.0.value));
        if trials == 0 || parents.iter().all(|parent| parent.trial.is_none()) {
            let nodes = children.into_iter().map(|child| child.0).collect();
            return if trials == 0 { (Vec::new(), nodes) } else { (nodes, Vec::new()) };
        }
        let (mut tried, mut untried, mut survives) = (Vec::new(), Vec::new(), false);
        for (mut node, (branch, way, is_tuck)) in children {
            if tried.len() >= trials && survives {
                untried.push(node);
                continue;
            }
            if let Some(before) =
                parents[branch.node].trial.as_ref().filter(|before| before.position().piece().is_some())
            {
                self.budget -= self.trial_cost;
                match before.play(way, checked && (is_tuck || way.spin != Default::default())) {
                    Ok(Some(after)) => {
                        let foreseen = std::mem::replace(&mut node, self.observe(branch, before, &after));
                        self.is_surprised |= self.differs(&foreseen, &node);
                    }
                    Ok(None) => continue,
                    // The move keeps the worth that the ruleset gives it.
                    Err(_) => {}
                }
            }
            survives |= !node.plan.is_lost();
            tried.push(node);
        }
        self.breeder.appraise(&mut self.scene, &mut tried);
        tried.sort_by_key(|node| Reverse(node.value));
        (tried, untried)
    }

    /// Where garbage lands, the lanes do not know its holes.
    fn differs(&self, foreseen: &Node, real: &Node) -> bool {
        let is_landing = foreseen.plan.base != self.scene.base;
        let both_lose = foreseen.plan.is_lost() && real.plan.is_lost();
        (!both_lose && (foreseen.plan.earned - real.plan.earned).abs() > (UNIT * TOLERANCE) as i32)
            || (!is_landing && self.scene.columns(foreseen.board) != self.scene.columns(real.board))
    }

    fn observe(&mut self, branch: Branch, before: &Trial, after: &Game) -> Node {
        let positions = [before.position(), after];
        let landed = (positions[1].garbage_landed() - positions[0].garbage_landed()).min(ROWS.into()) as i32;
        let risen = if self.game.rules().incoming.from == Approach::Below { landed } else { 0 };
        let plan = self.scene.ledger.observe(&branch.plan, branch.piece, positions, risen);
        let board = self.store(after, plan.base);
        Node { plan, board, value: 0, trial: self.is_unforeseen.then(|| Trial::keep(after).into()) }
    }

    /// How likely each piece is to come after the queue.
    fn odds(&self) -> Vec<(PieceId, u32)> {
        let (game, weights) = (self.game, &self.game.rules().dealing().weights);
        let is_next = self.queue.len() == game.queue().count() + 1;
        let bag = game.bag().filter(|bag| is_next && bag.iter().any(|&count| count > 0));
        game.rules()
            .piece_ids()
            .zip(bag.unwrap_or(weights).iter().copied())
            .filter(|odds| odds.1 > 0)
            .collect()
    }

    /// Keeps as many of the best plans as the nodes allow, and orders them by the mean of their best children over the
    /// pieces that may come. Returns whether there were nodes enough.
    fn guess(&mut self, nodes: &mut Vec<Node>) -> bool {
        let odds = self.odds();
        let most = (self.budget / self.brood_cost() / (odds.len() + 1) as f32) as usize;
        if most.min(nodes.len()) < 2 || odds.is_empty() {
            return false;
        }
        nodes.truncate(most);
        let (mut branches, mut starts) = (Vec::new(), Vec::new());
        let known = |node: &Node| self.queue.get(usize::from(node.plan.used)).map(|&piece| vec![(piece, 1)]);
        for (index, node) in nodes.iter().enumerate() {
            starts.push(branches.len());
            let odds = known(node).unwrap_or_else(|| odds.clone());
            branches.extend(odds.iter().map(|&(piece, _)| self.branch(index, node, piece, None)));
            branches.extend(
                node.plan.hold.filter(|_| self.holds).map(|held| self.branch(index, node, held, Some(None))),
            );
        }
        let knowns: Vec<_> = nodes.iter().map(known).collect();
        let mut picks = Picks::Values(vec![0; branches.len()]);
        self.breed(&branches, &mut picks);
        let Picks::Values(values) = picks else { return false };
        for ((node, start), known) in nodes.iter_mut().zip(starts).zip(knowns) {
            let odds = known.as_deref().unwrap_or(&odds);
            let held = node.plan.hold.filter(|_| self.holds).map(|_| values[start + odds.len()]);
            let (mut sum, mut total) = (0, 0);
            for (&(piece, chances), &own) in odds.iter().zip(&values[start..]) {
                let swapped = held
                    .map_or(0, |value| value.saturating_add_signed(self.scene.ledger.holding(Some(piece))));
                sum += u64::from(own.max(swapped)) * u64::from(chances);
                total += u64::from(chances);
            }
            node.value = (sum / total) as u32;
        }
        nodes.sort_by_key(|node| Reverse(node.value));
        true
    }
}
