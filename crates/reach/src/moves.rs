//! Every legal move of a position: each resting place, with each spin that it can have, with and without hold.

use std::iter::successors;

use fearless_simd::{Simd, dispatch};
use minoforge_engine::{Action, Board, Game, Move, Placement, Position, Spin, Walk};
use minoforge_rules::{PieceId, Ruleset, Turn};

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
        if table.only_drops(top)
            || (table.is_free_above(top) && slides_from_sky(rules, board, at))
            || is_plain()
        {
            return Move::to(at);
        }
        self.moves_of_piece(game, Some(at)).into_iter().min_by_key(|way| way.spin).unwrap_or(Move::to(at))
    }

    /// The [`Self::moves`] without a hold: all, or those that end on the cells of `only`.
    pub fn moves_of_piece(&self, game: &Position, only: Option<Placement>) -> Vec<Move> {
        let Some(start) = game.piece() else { return Vec::new() };
        let (rules, board, table) = (game.rules(), game.board(), self.table(start.piece));
        let is_fresh = Some(start) == table.entry(rules, board)
            && game.rises_left() == rules.rotation.upward_kicks
            && game.spin() == Spin::None;
        // A flood does not tell apart states that differ only in their letters, or know of buttons that are held.
        let has_letters = rules.has_letters() || !game.letters().are_drawn();
        let floods = is_fresh && !has_letters && game.buttons().is_empty();
        let flooded = floods.then(|| self.flooded_moves(board, table)).flatten();
        let mut moves = flooded
            .unwrap_or_else(|| Walk::of(game, None).iter().flat_map(Walk::moves).map(|way| way.0).collect());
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

    /// Each of the [`Self::placements`], once with each spin that it can have. Sorted.
    pub(crate) fn placements_by_spin(&self, board: &Board, piece: PieceId) -> Vec<Move> {
        let (rules, table) = (&*self.rules, self.table(piece));
        let all = self.flooded_moves(board, table).unwrap_or_else(|| {
            self.walk(board, table).iter().flat_map(Walk::moves).map(|way| way.0).collect()
        });
        let in_spot = |way: Move| Some(Move::to(table.in_spot(rules, way.at)?).with_spin(way.spin));
        let mut moves: Vec<_> = all.into_iter().filter_map(in_spot).collect();
        moves.sort_unstable();
        moves.dedup();
        moves
    }

    /// The moves of a piece that has just entered, in every state, if a flood can find them.
    fn flooded_moves(&self, board: &Board, table: &MoveTable) -> Option<Vec<Move>> {
        // A flood does not follow the turns above the field, which decide the state that a straight drop can have.
        if !table.is_exact() || table.straight {
            return None;
        }
        dispatch!(self.level, simd => flood_moves::<_, u64>(simd, table, board))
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

#[inline(always)]
fn flood_moves<S: Simd, W: Column>(simd: S, table: &MoveTable, board: &Board) -> Option<Vec<Move>> {
    let top = board.stack().len() as i32;
    if top > table.highest_stack_for_spins::<W>() {
        return None;
    }
    let columns: Vec<_> = board.columns().iter().map(|&column| W::splat(simd, column)).collect();
    Flood::<S, W>::default().moves(simd, table, &columns, top)
}
