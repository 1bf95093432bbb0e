//! Every legal move of a position: each resting place, with each spin that it can have, with and without hold.

use std::iter::successors;

use fearless_simd::{Simd, dispatch};
use minoforge_engine::columns::{rows_from, rows_in};
use minoforge_engine::{Action, Board, Game, Move, Placement, Position, Spin, Walk};
use minoforge_rules::{Ruleset, Turn};

use crate::lanes::Column;
use crate::{Flood, Generator, MoveTable};

impl Generator {
    /// Every move that [`Game::play`] allows under the ruleset; a plugin that has a say in shifts or turns may
    /// allow more or fewer. Of those with the
    /// same piece, cells, letters and spin, there is one. Sorted.
    ///
    /// ```
    /// use minoforge_engine::{Game, Setup, Spin};
    /// use minoforge_reach::Generator;
    /// use minoforge_rules::Ruleset;
    ///
    /// let setup = Setup { board: Some("##......../#...######/##.#######".parse()?), queue: "T".into(), ..Setup::default() };
    /// let mut game = Game::new(Ruleset::from_toml("spins.rule = 'corners'")?.into(), &setup, Vec::new())?;
    /// let moves = Generator::of(game.rules().clone()).moves(&game);
    /// let spin = moves.into_iter().find(|found| found.spin == Spin::Full && found.at.state == 2).unwrap();
    /// game.play(spin)?;
    /// assert_eq!((game.last_clear().lines, game.last_clear().spin), (2, Spin::Full));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn moves(&self, game: &Game) -> Vec<Move> {
        let mut moves = self.moves_of_piece(game, None);
        if game.can_hold() {
            // Plugins have a say in what enters.
            let mut held = game.snapshot().map_or_else(|_| Position::clone(game).into(), |copy| copy.game());
            // A hold that stops the game leaves no move to make.
            if held.act(Action::Hold).is_ok() {
                moves.extend(self.moves_of_piece(&held, None).into_iter().map(|found| found.with_hold(true)));
            }
        }
        moves
    }

    /// A move that brings the piece in play to rest on these cells: one with no spin if there is one. `at` must be
    /// among the [`Self::placements`] of a piece that has just entered.
    #[inline]
    pub fn move_to(&self, game: &Position, at: Placement) -> Move {
        let (rules, board) = (game.rules(), game.board());
        let table = self.table(game.piece().map_or(at.piece, |start| start.piece));
        let top = board.stack().len() as i32;
        // Which turn and kick it was decides only the sort of a spin.
        let is_plain = || !table.has_twins && at.spin(rules, board, Turn::Cw, 0) == Spin::None;
        if table.only_drops(top) || (top <= table.open_sky && slides_from_sky(rules, board, at)) || is_plain()
        {
            return Move::to(at);
        }
        self.moves_of_piece(game, Some(at)).into_iter().min_by_key(|way| way.spin).unwrap_or(Move::to(at))
    }

    /// The [`Self::moves`] without a hold: all, or those that end on the cells of `only`.
    pub fn moves_of_piece(&self, game: &Position, only: Option<Placement>) -> Vec<Move> {
        let Some(start) = game.piece() else { return Vec::new() };
        let (rules, board, table) = (game.rules(), game.board(), self.table(start.piece));
        let is_fresh =
            Some(start) == table.entry(rules, board) && game.rises_left() == rules.rotation.upward_kicks;
        // A flood does not tell apart states that differ only in their letters, or know of buttons that are held.
        let has_letters = rules.has_letters() || !game.letters().are_drawn();
        let floods =
            is_fresh && table.is_exact() && !table.straight && !has_letters && game.buttons().is_empty();
        let reached = floods.then(|| dispatch!(self.level, simd => reached(simd, table, board))).flatten();
        // The rows from which one movement can end there.
        let (lowest, highest) = only.map_or((0, board.stack().len() as i32), |at| (at.y - table.rise, at.y));
        let rows = rows_from(lowest) & !rows_from(highest + table.dip + 1);
        let mut moves: Vec<_> = match reached {
            Some(reached) => last_movements(rules, board, table, &reached, rows)
                .chain([Move::to(start.landed(rules, board)).with_spin(game.spin())])
                .collect(),
            None => Walk::of(game, None).iter().flat_map(Walk::moves).map(|way| way.0).collect(),
        };
        moves.retain(|way| only.is_none_or(|at| way.at.covers_same(at, rules)));
        let letters = |at: Placement| {
            has_letters
                .then(|| at.lettered(rules, game.letters()).map(|cell| cell.letter).collect::<String>())
        };
        let cells = |way: &Move| {
            (way.at.piece, way.at.corner(), way.spin, way.at.shape(rules).rows(), letters(way.at))
        };
        moves.sort_unstable_by_key(|way| (cells(way), way.at.state));
        moves.dedup_by_key(|way| cells(way));
        moves.sort_unstable();
        moves
    }
}

/// Whether a piece that is free above the stack gets here by a fall, some shifts, and a fall.
#[inline]
fn slides_from_sky(rules: &Ruleset, board: &Board, at: Placement) -> bool {
    let sees_sky =
        |at: Placement| Placement { y: board.stack().len() as i32, ..at }.landed(rules, board).y <= at.y;
    let beside = |from: Placement, way| successors(Some(from), move |at| at.shifted(rules, board, way));
    let mut above = successors(Some(at), |at| Some(at.moved(0, 1)).filter(|at| at.fits(rules, board)));
    sees_sky(at) || above.any(|from| beside(from, -1).chain(beside(from, 1)).any(sees_sky))
}

/// By node, the rows at which the piece can be.
#[inline(always)]
fn reached<S: Simd>(simd: S, table: &MoveTable, board: &Board) -> Option<Vec<u64>> {
    let top = board.stack().len() as i32;
    if top > table.highest_stack::<u64>() {
        return None;
    }
    let columns: Vec<_> = board.columns().iter().map(|&column| u64::splat(simd, column)).collect();
    let mut flood = Flood::<S, u64>::default();
    flood.run(simd, table, &columns, top)?;
    Some(flood.exhaust(simd, table, &columns, top)?.iter().map(|rows| rows[0]).collect())
}

/// Each single fall, shift and turn that leaves the piece at rest.
fn last_movements<'a>(
    rules: &'a Ruleset,
    board: &'a Board,
    table: &'a MoveTable,
    reached: &'a [u64],
    from_rows: u64,
) -> impl Iterator<Item = Move> {
    let positions = table.nodes.iter().zip(reached).flat_map(move |(node, rows)| {
        rows_in(rows & from_rows).map(|y| (node.at.moved(0, y), node.may_rise))
    });
    positions.flat_map(move |(from, may_rise)| {
        let rests = move |at: &Placement| !at.moved(0, -1).fits(rules, board);
        let fall = Some(from.moved(0, -1)).filter(|to| to.fits(rules, board));
        let slides = [fall, from.shifted(rules, board, -1), from.shifted(rules, board, 1)];
        let turns = Turn::ALL.into_iter().filter_map(move |turn| {
            let kick = from.kicked(rules, board, turn, may_rise).filter(|kick| rests(&kick.to))?;
            Some(Move::to(kick.to).with_spin(kick.to.spin(rules, board, turn, kick.index)))
        });
        slides.into_iter().flatten().filter(rests).map(Move::to).chain(turns)
    })
}
