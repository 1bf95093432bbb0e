//! Choosing a placement: one piece deep, or a beam through the previews.

use std::sync::Arc;

use fearless_simd::Simd;
use fearless_simd::prelude::*;
use minoforge_engine::columns::{self, height, row_bit};
use minoforge_engine::{Board, Move, Placement, Position};
use minoforge_reach::lanes::Column;
use minoforge_reach::{Flood, Generator, MoveTable};
use minoforge_rules::PieceId;

use crate::Strategy;
use crate::features::{Ground, Judge, Places};
use crate::shortlist::{Shortlist, Verdict};
use crate::strategy::Weights;

/// Pieces in a plan, and plans kept at each depth.
const DEPTH: usize = 4;
const BEAM: usize = 8;

/// A planner, whatever its instruction set.
pub(crate) trait Plans: Send {
    fn choose(&mut self, game: &Position, scope: Scope<'_>) -> Option<Move>;
}

/// What narrows a choice.
#[derive(Clone, Copy, Default)]
pub(crate) struct Scope<'a> {
    /// The places open to the piece in play, where they are not all that it could reach.
    pub only: Option<&'a [Placement]>,
    /// The same for the piece that a hold would bring.
    pub after_hold: Option<&'a [Placement]>,
    /// How many of the previews, from the last, the player cannot see yet.
    pub unseen: usize,
}

impl Scope<'_> {
    pub fn previews(&self, game: &Position) -> usize {
        game.previews().count().saturating_sub(self.unseen)
    }
}

pub(crate) struct Planner<S: Simd> {
    simd: S,
    strategy: Strategy,
    generator: Arc<Generator>,
    tallest: i32,
    words: (Tools<S, u16>, Tools<S, u32>, Tools<S, u64>),
    /// By board, then by spot.
    rows: Vec<u64>,
    shortlist: Shortlist,
}

struct Tools<S: Simd, W: Column> {
    /// By piece.
    judges: Vec<Option<Judge<S, W>>>,
    flood: Flood<S, W>,
    columns: Vec<W::Lanes<S>>,
}

/// A plan so far.
#[derive(Clone)]
struct Plan {
    columns: Vec<u64>,
    /// Kept only where the columns cannot follow a clear.
    board: Option<Board>,
    hold: Option<PieceId>,
    /// How many pieces of the queue, which starts with the one in play, it has used.
    used: usize,
    reward: i32,
    first: Option<Move>,
}

/// One way to go on with a plan.
#[derive(Clone, Copy)]
struct Branch {
    plan: usize,
    piece: PieceId,
    holds: bool,
}

/// A board to judge a piece on, with its plan's reward and its branch's number.
#[derive(Clone, Copy)]
struct Stem<'a> {
    columns: &'a [u64],
    board: Option<&'a Board>,
    reward: i32,
    branch: usize,
}

impl Plan {
    fn stem(&self, branch: usize) -> Stem<'_> {
        Stem { columns: &self.columns, board: self.board.as_ref(), reward: self.reward, branch }
    }
}

/// The part of the field that the planner sees: at most 64 rows, from `base` up.
#[derive(Clone, Copy)]
struct View {
    base: i32,
    /// The rows above `base` in which a piece is safe.
    limit: i32,
}

impl<S: Simd> Plans for Planner<S> {
    fn choose(&mut self, game: &Position, scope: Scope<'_>) -> Option<Move> {
        self.simd.vectorize(
            #[inline(always)]
            || self.choose_inline(game, scope),
        )
    }
}

impl<S: Simd> Planner<S> {
    pub fn new(simd: S, strategy: Strategy, generator: Arc<Generator>) -> Self {
        let (pieces, tallest) = (generator.rules().pieces().len(), generator.rules().most_lines());
        let words = (Tools::new(pieces), Tools::new(pieces), Tools::new(pieces));
        Self { simd, strategy, generator, tallest, words, rows: Vec::new(), shortlist: Shortlist::default() }
    }

    #[inline(always)]
    fn choose_inline(&mut self, game: &Position, scope: Scope<'_>) -> Option<Move> {
        let (rules, board, piece) = (game.rules(), game.board(), game.piece()?.piece);
        let weights = self.strategy.weights(game);
        let depth =
            if self.strategy == Strategy::Lookahead { DEPTH.min(40 / self.tallest as usize) } else { 1 };
        let base = (board.stack().len() as i32 + depth as i32 * self.tallest - 63).max(0);
        let view = View { base, limit: rules.grid.height - rules.top_out.margin - base };
        let cropped = (base > 0).then(|| board.columns_from(base));
        let columns = cropped.as_deref().unwrap_or(board.columns());
        let board = (!rules.is_naive()).then_some(board);
        if depth > 1 {
            return self.search(
                game,
                scope,
                Plan {
                    columns: columns.to_vec(),
                    board: board.cloned(),
                    hold: game.hold(),
                    used: 0,
                    reward: 0,
                    first: None,
                },
                (view, depth, &weights),
            );
        }
        self.shortlist.restart(1);
        self.judge_first(game, scope.only, Stem { columns, board, reward: 0, branch: 0 }, view, &weights);
        let (best, _) = self.shortlist.entries().first()?;
        Some(Move::to(self.generator.table(piece).spots()[best.spot].moved(0, best.y + base)))
    }

    /// Judges the piece in play, whose places must be exact.
    #[inline(always)]
    fn judge_first(
        &mut self,
        game: &Position,
        only: Option<&[Placement]>,
        stem: Stem<'_>,
        view: View,
        weights: &Weights,
    ) {
        let Some(piece) = game.piece().map(|at| at.piece) else { return };
        let (table, top) = (self.generator.table(piece), game.board().stack().len() as i32);
        if only.is_none() && view.base == 0 && table.is_exact() && top <= table.highest_stack::<u64>() {
            let only_drops = only_drops(table, stem.columns, top);
            if only_drops || self.flood(piece, &[stem], top) {
                return self.judge(piece, stem, (!only_drops).then_some(0), view, weights);
            }
        }
        let all = only.is_none().then(|| self.generator.placements(game.board(), piece));
        self.judge_among(piece, only.or(all.as_deref()).unwrap_or_default(), stem, view, weights);
    }

    #[inline(always)]
    fn judge_among(
        &mut self,
        piece: PieceId,
        places: &[Placement],
        stem: Stem<'_>,
        view: View,
        weights: &Weights,
    ) {
        let table = self.generator.table(piece);
        self.rows.clear();
        self.rows.resize(table.spots().len(), 0);
        for &at in places {
            if let Some(spot) = table.spot_of(self.generator.rules(), at) {
                self.rows[spot] |= row_bit(at.y - view.base);
            }
        }
        self.judge(piece, stem, Some(0), view, weights);
    }

    /// Judges a piece that is yet to come on each board. Where no flood serves, straight drops are guess enough.
    #[inline(always)]
    fn judge_boards(&mut self, piece: PieceId, boards: &[Stem<'_>], view: View, weights: &Weights) {
        let table = self.generator.table(piece);
        let mut all = 0;
        for board in boards {
            all |= board.columns.iter().fold(0, |all, column| all | column);
        }
        let (top, spots) = (height(all), table.spots().len());
        let (plain, roofed): (Vec<Stem<'_>>, Vec<_>) =
            boards.iter().partition(|board| view.base > 0 || only_drops(table, board.columns, top));
        let flooded = !roofed.is_empty() && self.flood(piece, &roofed, top);
        for (index, &board) in roofed.iter().chain(&plain).enumerate() {
            self.judge(
                piece,
                board,
                (flooded && index < roofed.len()).then_some(index * spots),
                view,
                weights,
            );
        }
    }

    /// Fills `self.rows` with each board's resting places, in the narrowest word that serves. False if none does.
    #[inline(always)]
    fn flood(&mut self, piece: PieceId, boards: &[Stem<'_>], top: i32) -> bool {
        let (simd, table, rows) = (self.simd, self.generator.table(piece), &mut self.rows);
        self.words.0.flood(simd, table, boards, top, rows)
            || self.words.1.flood(simd, table, boards, top, rows)
            || self.words.2.flood(simd, table, boards, top, rows)
    }

    /// `rows` is where the board's places start in `self.rows`; with none, the piece is dropped straight.
    #[inline(always)]
    fn judge(
        &mut self,
        piece: PieceId,
        Stem { columns, board, reward, branch }: Stem<'_>,
        rows: Option<usize>,
        view: View,
        weights: &Weights,
    ) {
        let (simd, generator) = (self.simd, &*self.generator);
        let places = rows.map_or(Places::Drops, |start| {
            Places::Rows(&self.rows[start..][..generator.table(piece).spots().len()])
        });
        self.shortlist.begin_branch(branch, reward);
        let board = Ground {
            columns,
            base: view.base,
            limit: view.limit,
            board: board.map(|board| (board, &**generator.rules())),
        };
        match height(columns.iter().fold(0, |all, column| all | column)) + self.tallest {
            ..16 => self.words.0.judge(simd, generator, piece).judge(
                simd,
                board,
                places,
                weights,
                &mut self.shortlist,
            ),
            16..32 => self.words.1.judge(simd, generator, piece).judge(
                simd,
                board,
                places,
                weights,
                &mut self.shortlist,
            ),
            _ => self.words.2.judge(simd, generator, piece).judge(
                simd,
                board,
                places,
                weights,
                &mut self.shortlist,
            ),
        }
    }

    #[inline(always)]
    fn search(
        &mut self,
        game: &Position,
        scope: Scope<'_>,
        root: Plan,
        (view, depth, weights): (View, usize, &Weights),
    ) -> Option<Move> {
        let queue: Vec<PieceId> = game
            .piece()
            .map(|at| at.piece)
            .into_iter()
            .chain(game.previews().take(scope.previews(game)))
            .collect();
        let mut plans = vec![root];
        for ply in 0..depth.min(queue.len()) {
            let may_hold = if ply == 0 { game.can_hold() } else { game.rules().queue.hold };
            let mut branches = Vec::new();
            for (index, plan) in plans.iter().enumerate() {
                let Some(&next) = queue.get(plan.used) else { continue };
                let other = plan
                    .hold
                    .or(queue.get(plan.used + 1).copied())
                    .filter(|&other| may_hold && other != next);
                branches.push(Branch { plan: index, piece: next, holds: false });
                branches.extend(other.map(|piece| Branch { plan: index, piece, holds: true }));
            }
            self.shortlist.restart(BEAM);
            let mut judged = 0;
            if ply == 0 {
                self.judge_first(game, scope.only, plans[0].stem(0), view, weights);
                judged = 1;
                if let Some((places, held)) = scope.after_hold.zip(branches.get(1)) {
                    self.judge_among(held.piece, places, plans[0].stem(1), view, weights);
                    judged = 2;
                }
            }
            let mut waiting: Vec<usize> = (judged..branches.len()).collect();
            waiting.sort_by_key(|&index| branches[index].piece);
            for same in waiting.chunk_by(|&a, &b| branches[a].piece == branches[b].piece) {
                let boards: Vec<_> =
                    same.iter().map(|&index| plans[branches[index].plan].stem(index)).collect();
                self.judge_boards(branches[same[0]].piece, &boards, view, weights);
            }
            if self.shortlist.entries().is_empty() {
                break;
            }
            let extend = |&(verdict, branch): &(Verdict, usize)| {
                self.extend(&plans[branches[branch].plan], branches[branch], verdict, &queue, view)
            };
            plans = self.shortlist.entries().iter().map(extend).collect();
        }
        plans[0].first
    }

    fn extend(&self, plan: &Plan, branch: Branch, verdict: Verdict, queue: &[PieceId], view: View) -> Plan {
        let at = self.generator.table(branch.piece).spots()[verdict.spot].moved(0, verdict.y);
        let (rules, mut columns, mut board) =
            (self.generator.rules(), plan.columns.clone(), plan.board.clone());
        match &mut board {
            Some(board) => {
                board.lock(at.moved(0, view.base), rules);
                columns =
                    if view.base > 0 { board.columns_from(view.base) } else { board.columns().to_vec() };
            }
            None => columns::lock(&mut columns, at, rules),
        }
        Plan {
            columns,
            board,
            hold: if branch.holds { Some(queue[plan.used]) } else { plan.hold },
            used: plan.used + 1 + usize::from(branch.holds && plan.hold.is_none()),
            reward: verdict.reward,
            first: plan.first.or(Some(Move::to(at.moved(0, view.base)).with_hold(branch.holds))),
        }
    }
}

/// Whether the piece's places are exactly those straight down from the sky, so that no flood is needed.
#[inline(always)]
fn only_drops(table: &MoveTable, columns: &[u64], top: i32) -> bool {
    let holes = || columns.iter().fold(0, |holes, &column| holes | column.wrapping_neg() & !column);
    table.only_drops(top) || (table.is_free_above(top) && holes() == 0)
}

impl<S: Simd, W: Column> Tools<S, W> {
    fn new(pieces: usize) -> Self {
        Self { judges: (0..pieces).map(|_| None).collect(), flood: Flood::default(), columns: Vec::new() }
    }

    #[inline(always)]
    fn judge(&mut self, simd: S, generator: &Generator, piece: PieceId) -> &mut Judge<S, W> {
        self.judges[piece.index()]
            .get_or_insert_with(|| Judge::new(simd, generator.rules(), generator.table(piece)))
    }

    /// Fills `rows` with each board's resting places. False if this word cannot hold the search.
    #[inline(always)]
    fn flood(
        &mut self,
        simd: S,
        table: &MoveTable,
        boards: &[Stem<'_>],
        top: i32,
        rows: &mut Vec<u64>,
    ) -> bool {
        if top > table.highest_stack::<W>() {
            return false;
        }
        rows.clear();
        for boards in boards.chunks(W::Lanes::<S>::LEN) {
            self.columns.clear();
            for &column in boards[0].columns {
                self.columns.push(W::splat(simd, column));
            }
            for (lane, board) in boards.iter().enumerate().skip(1) {
                for (lanes, &column) in self.columns.iter_mut().zip(board.columns) {
                    lanes[lane] = W::narrow(column);
                }
            }
            let Some(rests) = self.flood.run(simd, table, &self.columns, top) else { return false };
            for lane in 0..boards.len() {
                let start = rows.len();
                rows.resize(start + rests.len(), 0);
                for (rows, rests) in rows[start..].iter_mut().zip(rests) {
                    *rows = rests[lane].widen();
                }
            }
        }
        true
    }
}
