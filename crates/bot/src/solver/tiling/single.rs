//! One queue.

use minoforge_engine::{Game, Placement, Position};
use minoforge_reach::Generator;
use minoforge_rules::PieceId;
use minoforge_rules::settings::Goal;

use super::filler::{Filler, Node};
use super::supply::Supply;
use super::well::{Bits, Well, in_word};
use super::{hold_of, is_whole, kinds, suits};
use crate::solver::objective::Target;
use crate::solver::watch::{Halt, Pulse, Share, Turn};
use crate::solver::ways::shifts_shape;
use crate::solver::{Objective, Watch};

pub(in crate::solver) enum Tiled {
    /// These places would do it, but for mods and losing; and no solution has fewer pieces than this.
    Found(Vec<Placement>, usize),
    Impossible,
    Undecided,
}

/// Looks for a perfect clear with the pieces that are left, if that is what is wanted.
pub(in crate::solver) fn solve(
    game: &Game,
    target: Target,
    generator: &Generator,
    watch: &Watch<'_>,
    share: Share,
) -> Result<Tiled, Halt> {
    let (rules, board) = (game.rules(), game.board());
    let is_all_asked =
        target.objective != Objective::Win || rules.goal == Goal { perfect_clear: true, ..Goal::default() };
    let is_asked = is_all_asked || rules.goal.perfect_clear;
    if !is_asked || !rules.is_finite() || !std::sync::Arc::ptr_eq(rules, generator.rules()) {
        return Ok(Tiled::Undecided);
    }
    let pieces: Vec<_> = game.piece().map(|at| at.piece).into_iter().chain(game.queue()).collect();
    let kinds = kinds(pieces.iter().copied().chain(game.hold()));
    let shapes = || kinds.iter().flat_map(|&piece| &rules.piece(piece).states).map(|state| &state.shape);
    let sizes = || shapes().map(|shape| shape.cells().count());
    let (least, most) = (sizes().min().unwrap_or(1), sizes().max().unwrap_or(1));
    let (width, filled) = (board.width() as usize, board.count() as usize);
    let (heights, mut is_proof) = match target.lines_left(game) {
        Some(lines) => (lines as usize..=lines as usize, true),
        None => {
            let highest = (filled + most * game.pieces_left().unwrap_or(0)) / width;
            // Otherwise the field could be emptied with a row left out, or with cells lost above the grid.
            let is_solid = !board.stack().contains(&0) && shapes().all(|shape| !shape.rows().contains(&0));
            let is_low = (highest.max(board.stack().len()) as i32) + rules.most_lines() <= rules.grid.rows();
            (board.stack().len().max(1)..=highest, is_all_asked && is_solid && is_low)
        }
    };
    is_proof &= rules.is_naive() && !shifts_shape(rules) && is_whole(game, generator, *heights.end());
    for lines in heights {
        if !suits(game, lines) {
            return Ok(Tiled::Undecided);
        }
        let gaps = lines * width - filled;
        if gaps == 0 || (least == most && !gaps.is_multiple_of(least)) {
            continue;
        }
        let single = Single { game, generator, pieces: &pieces, kinds: &kinds, lines };
        watch.begin(0, gaps.div_ceil(most));
        if let Some(places) = in_word!(lines * width, single.search(&Turn::new(watch, u64::MAX), share))? {
            return Ok(Tiled::Found(places, if is_proof && least == most { gaps / least } else { 0 }));
        }
    }
    Ok(if is_proof { Tiled::Impossible } else { Tiled::Undecided })
}

/// One queue, and one number of lines.
struct Single<'a> {
    game: &'a Position,
    generator: &'a Generator,
    pieces: &'a [PieceId],
    kinds: &'a [PieceId],
    lines: usize,
}

impl Single<'_> {
    fn search<B: Bits>(&self, turn: &Turn<'_>, share: Share) -> Result<Option<Vec<Placement>>, Halt> {
        let well = Well::<B>::new(self.generator, self.kinds, self.lines);
        let (gaps, hold) = (well.gaps_of(self.game.board()), hold_of(self.game, self.game.hold()));
        let usable = self.pieces.len().min(gaps.bits.count() / well.sizes.0 + 1);
        let worker = |_| {
            let mut filler = Filler::new(&well, self.generator, share.of_one_thread().bytes);
            let tail = filler.supply.after(&self.pieces[..usable], Supply::END);
            let moves = filler.moves(Node { gaps, hold, tail }, self.game.can_hold());
            (filler, moves)
        };
        let mut workers: Vec<_> = (0..share.threads).map(worker).collect();
        for &breadth in workers[0].0.breadths(gaps) {
            let tasks = workers[0].1.len().min(breadth.saturating_mul(2));
            turn.watch.begin(tasks as u64, turn.watch.progress().pieces);
            let found = turn.first(&mut workers, tasks, |(filler, moves), task, pulse| {
                let places = follow(filler, moves[task], breadth, pulse);
                turn.watch.advance(1);
                places
            })?;
            if found.is_some() {
                return Ok(found);
            }
        }
        Ok(None)
    }
}

/// The places of a solution that begins with this move, if a pass of this breadth finds one.
fn follow<B: Bits>(
    filler: &mut Filler<'_, B>,
    first: (Placement, Node<B>),
    breadth: usize,
    pulse: Pulse<'_>,
) -> Result<Option<Vec<Placement>>, Halt> {
    let (mut places, mut moves) = (Vec::new(), vec![first]);
    loop {
        let mut fills = |way: &(Placement, Node<B>)| {
            Ok::<_, Halt>((filler.fills(way.1, 1, breadth, pulse)? != 0).then_some(*way))
        };
        let Some((at, node)) = moves.iter().find_map(|way| fills(way).transpose()).transpose()? else {
            return Ok(None);
        };
        places.push(at);
        if node.gaps.bits == B::NONE {
            return Ok(Some(places));
        }
        moves = filler.moves(node, true);
    }
}
