//! Choosing a placement: one piece deep, or a beam through the previews.

use std::sync::Arc;

use fearless_simd::Simd;
use fearless_simd::prelude::*;
use minoforge_engine::reach::lanes::{Word, height, row_bit, rows_in, without_row};
use minoforge_engine::reach::{Flood, Generator};
use minoforge_engine::{Placement, Position};
use minoforge_rules::PieceId;

use crate::features::{Judge, Places};
use crate::shortlist::{Shortlist, Verdict};
use crate::strategy::Weights;
use crate::{Choice, Strategy};

/// Pieces in a plan, and plans kept at each depth.
const DEPTH: usize = 4;
const BEAM: usize = 8;

/// A planner, whatever its instruction set.
pub(crate) trait Plans: Send {
    /// `only` gives the places open to the piece in play, where they are not all that it could reach.
    fn choose(&mut self, game: &Position, only: Option<&[Placement]>) -> Option<Choice>;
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

struct Tools<S: Simd, W: Word> {
    /// By piece.
    judges: Vec<Option<Judge<S, W>>>,
    flood: Flood<S, W>,
    columns: Vec<W::Lanes<S>>,
}

/// A plan so far.
#[derive(Clone)]
struct Plan {
    columns: Vec<u64>,
    hold: Option<PieceId>,
    /// How many pieces of the queue, which starts with the one in play, it has used.
    used: usize,
    reward: i32,
    first: Option<Choice>,
}

/// One way to go on with a plan.
#[derive(Clone, Copy)]
struct Branch {
    plan: usize,
    piece: PieceId,
    holds: bool,
}

/// The part of the field that the planner sees: at most 64 rows, from `base` up.
#[derive(Clone, Copy)]
struct View {
    base: i32,
    /// The rows above `base` in which a piece is safe.
    limit: i32,
}

impl<S: Simd> Plans for Planner<S> {
    fn choose(&mut self, game: &Position, only: Option<&[Placement]>) -> Option<Choice> {
        self.simd.vectorize(
            #[inline(always)]
            || self.choose_inline(game, only),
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
    fn choose_inline(&mut self, game: &Position, only: Option<&[Placement]>) -> Option<Choice> {
        let (rules, board, piece) = (game.rules(), game.board(), game.piece()?.piece);
        let weights = self.strategy.weights(game);
        let depth =
            if self.strategy == Strategy::Lookahead { DEPTH.min(40 / self.tallest as usize) } else { 1 };
        let base = (board.stack().len() as i32 + depth as i32 * self.tallest - 63).max(0);
        let view = View { base, limit: rules.grid.height - rules.top_out.margin - base };
        let cropped = (base > 0).then(|| board.columns_from(base));
        let columns = cropped.as_deref().unwrap_or(board.columns());
        if depth > 1 {
            return self.search(
                game,
                only,
                Plan { columns: columns.to_vec(), hold: game.hold(), used: 0, reward: 0, first: None },
                (view, depth, &weights),
            );
        }
        self.shortlist.restart(1);
        self.judge_first(game, only, columns, view, &weights);
        let (best, _) = self.shortlist.entries().first()?;
        Some(Choice {
            hold: false,
            at: self.generator.moves(piece).spots()[best.spot].moved(0, best.y + base),
        })
    }

    /// Judges the piece in play, whose places must be exact.
    #[inline(always)]
    fn judge_first(
        &mut self,
        game: &Position,
        only: Option<&[Placement]>,
        columns: &[u64],
        view: View,
        weights: &Weights,
    ) {
        let Some(piece) = game.piece().map(|at| at.piece) else { return };
        let (moves, top) = (self.generator.moves(piece), game.board().stack().len() as i32);
        if only.is_none() && view.base == 0 && moves.is_exact() && top <= moves.highest_stack::<u64>() {
            return self.judge_boards(piece, &[(columns, 0, 0)], view, weights);
        }
        let all = only.is_none().then(|| self.generator.placements(game.board(), piece));
        self.rows.clear();
        self.rows.resize(moves.spots().len(), 0);
        for &at in only.or(all.as_deref()).unwrap_or_default() {
            moves
                .spot_of(game.rules(), at)
                .into_iter()
                .for_each(|spot| self.rows[spot] |= row_bit(at.y - view.base));
        }
        self.judge(piece, (columns, 0, 0), Some(0), view, weights);
    }

    /// Judges a piece on each board, which comes with its plan's reward and its branch's number.
    #[inline(always)]
    fn judge_boards(
        &mut self,
        piece: PieceId,
        boards: &[(&[u64], i32, usize)],
        view: View,
        weights: &Weights,
    ) {
        let moves = self.generator.moves(piece);
        let top = height(boards.iter().flat_map(|board| board.0).fold(0, |all, column| all | column));
        let (simd, spots, rows) = (self.simd, moves.spots().len(), &mut self.rows);
        let flooded = view.base == 0
            && !moves.only_drops(top)
            && (self.words.0.flood(simd, moves, boards, top, rows)
                || self.words.1.flood(simd, moves, boards, top, rows)
                || self.words.2.flood(simd, moves, boards, top, rows));
        for (index, &board) in boards.iter().enumerate() {
            self.judge(piece, board, flooded.then_some(index * spots), view, weights);
        }
    }

    /// `rows` is where the board's places start in `self.rows`; with none, the piece is dropped straight.
    #[inline(always)]
    fn judge(
        &mut self,
        piece: PieceId,
        (columns, reward, branch): (&[u64], i32, usize),
        rows: Option<usize>,
        view: View,
        weights: &Weights,
    ) {
        let (simd, generator) = (self.simd, &*self.generator);
        let places = rows.map_or(Places::Drops, |start| {
            Places::Rows(&self.rows[start..][..generator.moves(piece).spots().len()])
        });
        self.shortlist.begin_branch(branch, reward);
        let board = (columns, view.limit);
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
        only: Option<&[Placement]>,
        root: Plan,
        (view, depth, weights): (View, usize, &Weights),
    ) -> Option<Choice> {
        let queue: Vec<PieceId> =
            game.piece().map(|at| at.piece).into_iter().chain(game.previews()).collect();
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
            if ply == 0 {
                self.judge_first(game, only, &plans[0].columns, view, weights);
            }
            let mut waiting: Vec<usize> = (usize::from(ply == 0)..branches.len()).collect();
            waiting.sort_by_key(|&index| branches[index].piece);
            for same in waiting.chunk_by(|&a, &b| branches[a].piece == branches[b].piece) {
                let boards: Vec<_> = same
                    .iter()
                    .map(|&index| {
                        (&plans[branches[index].plan].columns[..], plans[branches[index].plan].reward, index)
                    })
                    .collect();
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
        let at = self.generator.moves(branch.piece).spots()[verdict.spot].moved(0, verdict.y);
        let mut columns = plan.columns.clone();
        at.cells(self.generator.rules()).for_each(|(x, y)| columns[x as usize] |= row_bit(y));
        for (removed, y) in (0..).zip(rows_in(columns.iter().fold(u64::MAX, |full, column| full & column))) {
            let row = row_bit(y - removed);
            columns.iter_mut().for_each(|column| *column = without_row(*column, row, row - 1));
        }
        Plan {
            columns,
            hold: if branch.holds { Some(queue[plan.used]) } else { plan.hold },
            used: plan.used + 1 + usize::from(branch.holds && plan.hold.is_none()),
            reward: verdict.reward,
            first: plan.first.or(Some(Choice { hold: branch.holds, at: at.moved(0, view.base) })),
        }
    }
}

impl<S: Simd, W: Word> Tools<S, W> {
    fn new(pieces: usize) -> Self {
        Self { judges: (0..pieces).map(|_| None).collect(), flood: Flood::default(), columns: Vec::new() }
    }

    #[inline(always)]
    fn judge(&mut self, simd: S, generator: &Generator, piece: PieceId) -> &mut Judge<S, W> {
        self.judges[piece.index()]
            .get_or_insert_with(|| Judge::new(simd, generator.rules(), generator.moves(piece)))
    }

    /// Fills `rows` with each board's resting places. False if this word cannot hold the search.
    #[inline(always)]
    fn flood(
        &mut self,
        simd: S,
        moves: &minoforge_engine::reach::Moves,
        boards: &[(&[u64], i32, usize)],
        top: i32,
        rows: &mut Vec<u64>,
    ) -> bool {
        if top > moves.highest_stack::<W>() {
            return false;
        }
        rows.clear();
        for boards in boards.chunks(W::Lanes::<S>::LEN) {
            self.columns.clear();
            self.columns.extend(boards[0].0.iter().map(|&column| W::splat(simd, column)));
            for (lane, board) in boards.iter().enumerate().skip(1) {
                self.columns
                    .iter_mut()
                    .zip(board.0)
                    .for_each(|(lanes, &column)| lanes[lane] = W::narrow(column));
            }
            let Some(rests) = self.flood.run(simd, moves, &self.columns, top) else { return false };
            (0..boards.len()).for_each(|lane| rows.extend(rests.iter().map(|rests| rests[lane].widen())));
        }
        true
    }
}
