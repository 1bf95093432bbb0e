//! Perfect clears where whole rows clear and move down, so that only which places are filled counts.
//!
//! This search knows the pieces and their moves, and nothing else of the rules. The rest can only take moves away or
//! end the game, so where it finds no solution there is none. What it does find is played in the real game, unless
//! nothing else [could interfere](is_undisturbed).

mod filler;
mod supply;
mod well;

use minoforge_engine::{Game, Placement, Position};
use minoforge_reach::Generator;
use minoforge_rules::settings::{BlockOut, Goal, SpawnFrame};
use minoforge_rules::{Fact, Formula, PieceId, Quantity};
use ruint::aliases::U512;

use self::filler::{Filler, Hold, Node, Queues, all};
use self::supply::Supply;
use self::well::{Bits, Well};
use super::need::only_pieces_add_cells;
use super::objective::Target;
use super::time::stack_below_entry;
use super::watch::{Halt, Pulse, Share, Turn};
use super::ways::shifts_shape;
use super::{Objective, Pattern, Watch};

/// Calls a function with the narrowest word that holds so many places.
macro_rules! in_word {
    ($places:expr, $($function:ident).+($($argument:expr),*)) => {
        match $places {
            places if places <= u64::PLACES => $($function).+::<u64>($($argument),*),
            places if places <= u128::PLACES => $($function).+::<u128>($($argument),*),
            _ => $($function).+::<U512>($($argument),*),
        }
    };
}

pub(super) enum Tiled {
    /// These places would do it, but for mods and losing; and no solution has fewer pieces than this.
    Found(Vec<Placement>, usize),
    Impossible,
    Undecided,
}

/// Whether a perfect clear of so many lines can be searched for here.
fn suits(game: &Position, lines: usize) -> bool {
    let rules = game.rules();
    let lies_within = (game.board().stack().len().max(1)..=rules.grid.rows() as usize).contains(&lines);
    rules.is_naive()
        && !shifts_shape(rules)
        && lies_within
        && lines <= Objective::LINES as usize
        && lines * rules.grid.width as usize <= U512::PLACES
}

/// Whether the search has every move that the game has.
fn is_whole(game: &Game, generator: &Generator, lines: usize) -> bool {
    let rules = game.rules();
    let has_just_entered = game.piece().is_some_and(|at| {
        let entry = generator.table(at.piece).entry(rules, game.board());
        // One that has only fallen from there has no move that it did not have.
        entry.is_some_and(|entry| {
            Placement { y: at.y, ..entry } == at
                && entry.landed(rules, game.board()).y <= at.y
                && at.y <= entry.y
        })
    });
    game.plugins().is_empty()
        && only_pieces_add_cells(game)
        && has_just_entered
        && (rules.top_out.block_out == BlockOut::Spawn || enters_above(game, lines))
        && stack_below_entry(generator).is_none_or(|top| lines as i32 <= top)
}

fn enters_above(game: &Position, lines: usize) -> bool {
    game.rules().piece_ids().all(|piece| Placement::spawn(game.rules(), piece).y >= lines as i32)
}

/// Whether the game has every move that the search has, and goes on until the field is empty.
fn is_undisturbed(game: &Position, lines: usize) -> bool {
    let (rules, top_out) = (game.rules(), &game.rules().top_out);
    let own_test = Formula::parse(&Objective::test_for(lines as u32), Quantity::Count, Fact::OF_CLEAR).ok();
    let ends_no_sooner = rules.goal == Goal::default()
        || (game.lines() == 0 && rules.goal == Goal { clear: own_test, ..Goal::default() });
    ends_no_sooner
        && enters_above(game, lines)
        && lines as i32 <= rules.grid.height - top_out.margin
        && top_out.cells.iter().all(|place| place.y >= lines as i32)
        && top_out.block_out != BlockOut::Unmoved
        && rules.timing.spawn_frame != SpawnFrame::Falls
}

fn kinds(pieces: impl Iterator<Item = PieceId>) -> Vec<PieceId> {
    let mut kinds: Vec<_> = pieces.collect();
    kinds.sort_unstable();
    kinds.dedup();
    kinds
}

fn hold_of(game: &Position, held: Option<PieceId>) -> Hold {
    if game.rules().queue.hold { held.map_or(Hold::Empty, Hold::Has) } else { Hold::Off }
}

/// Looks for a perfect clear with the pieces that are left, if that is what is wanted.
pub(super) fn solve(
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

/// A whole pattern, in a game that this search can answer for by itself.
pub(super) struct Survey<'a> {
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
