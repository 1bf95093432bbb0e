//! All the queues of a pattern.

use minoforge_engine::{Game, Position};
use minoforge_reach::Generator;
use minoforge_rules::PieceId;

use super::filler::{Filler, Hold, Node, Queues, all};
use super::well::{Bits, Well, in_word};
use super::{hold_of, is_undisturbed, is_whole, kinds, suits};
use crate::solver::watch::{Halt, Pulse, Share, Turn};
use crate::solver::{Objective, Pattern};

/// A whole pattern, in a game that this search can answer for by itself.
pub(in crate::solver) struct Survey<'a> {
    game: &'a Position,
    hold: Hold,
    generator: &'a Generator,
    pattern: &'a Pattern,
    kinds: Vec<PieceId>,
    lines: usize,
    /// How many of a queue's pieces could be played.
    usable: usize,
}

impl<'a> Survey<'a> {
    /// `game` has the pattern's first queue.
    pub fn of(
        game: &'a Game,
        pattern: &'a Pattern,
        objective: Objective,
        generator: &'a Generator,
    ) -> Option<Self> {
        let Objective::PerfectClear { lines: Some(lines) } = objective else { return None };
        let (rules, lines) = (game.rules(), lines as usize);
        let kinds = kinds(pattern.pieces().map(|dealt| dealt.piece).chain(game.hold()));
        let least = kinds
            .iter()
            .flat_map(|&piece| &rules.piece(piece).states)
            .map(|state| state.cells.len())
            .min()?;
        let gaps = (lines * rules.grid.width as usize)
            .checked_sub(game.board().count() as usize)
            .filter(|&gaps| gaps > 0)?;
        let usable = pattern.fans().len().min(gaps / least + usize::from(rules.queue.hold)).max(1);
        let answers = rules.is_finite()
            && suits(game, lines)
            && is_whole(game, generator, lines)
            && is_undisturbed(game, lines);
        answers.then(|| Self {
            game,
            hold: hold_of(game, game.hold()),
            generator,
            pattern,
            kinds,
            lines,
            usable,
        })
    }

    /// How many queues in a row have the same answer, since they differ only in pieces that could not be played.
    pub fn run(&self) -> u64 {
        self.pattern.fans()[self.usable..].iter().product()
    }

    /// Tells `mark` whether each run, by its number, is solvable.
    pub fn take(&self, turn: &Turn<'_>, share: Share, mark: &(dyn Fn(u64, bool) + Sync)) -> Result<(), Halt> {
        in_word!(self.lines * self.game.board().width() as usize, self.take_in(turn, share, mark))
    }

    fn take_in<B: Bits>(
        &self,
        turn: &Turn<'_>,
        share: Share,
        mark: &(dyn Fn(u64, bool) + Sync),
    ) -> Result<(), Halt> {
        let well = Well::<B>::new(self.generator, &self.kinds, self.lines);
        let (gaps, fans, run) =
            (well.gaps_of(self.game.board()), &self.pattern.fans()[..self.usable], self.run());
        let (runs, after) =
            (fans.iter().product::<u64>(), |length: usize| fans[length..].iter().product::<u64>());
        // Queues that begin alike are searched together, in batches enough to keep each thread busy.
        let largest = (runs / (4 * share.threads as u64 - 3)).clamp(1, Queues::BITS.into());
        let shared = (0..fans.len()).find(|&length| after(length) <= largest).unwrap_or(fans.len());
        let (ways, bytes) = (after(shared), share.of_one_thread().bytes);
        let mut fillers: Vec<_> =
            (0..share.threads).map(|_| Filler::new(&well, self.generator, bytes)).collect();
        let batch = |filler: &mut Filler<'_, B>, batch: usize, pulse: Pulse<'_>| {
            pulse.check()?;
            filler.make_room();
            let first = batch as u64 * ways;
            let (beginning, cursor) = self.pattern.beginning(first * run, shared);
            let rest = filler.supply.of_pattern(self.pattern, cursor, fans.len() - shared);
            let tail =
                filler.supply.after(&beginning.iter().map(|dealt| dealt.piece).collect::<Vec<_>>(), rest);
            let mut left = all(ways as u32);
            for &breadth in filler.breadths(gaps) {
                left &= !filler.fills(Node { gaps, hold: self.hold, tail }, left, breadth, pulse)?;
            }
            for way in 0..ways {
                mark(first + way, left >> way & 1 == 0);
            }
            turn.watch.advance(ways * run);
            Ok(None::<()>)
        };
        turn.first(&mut fillers, (runs / ways) as usize, batch).map(drop)
    }
}
