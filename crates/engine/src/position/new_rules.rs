//! Carrying a game over to edited rules. An edit never clears, scores, wipes or ends a game.

use std::sync::Arc;

use minoforge_rules::{PieceId, Ruleset};

use super::{Active, Phase, Position};
use crate::{Board, Cell, Clear, Placement};

impl Position {
    /// Pieces are matched by name. Cells outside the new grid are dropped; the rest stay where they are.
    pub(crate) fn change_rules(&mut self, rules: Arc<Ruleset>) {
        let old = std::mem::replace(&mut self.rules, rules.clone());
        let renamed: Vec<_> = old.pieces().iter().map(|piece| rules.piece_named(&piece.name)).collect();
        let find = |id: PieceId| renamed[id.index()];

        let before = std::mem::replace(&mut self.state.board, Board::new(&rules.grid));
        self.state.board.next_group = before.next_group;
        for (x, y, cell) in before.cells() {
            let piece = cell.piece.and_then(find);
            let letter = match (cell.piece, piece) {
                (_, Some(piece)) => rules.piece(piece).letter,
                (Some(_), None) => Cell::GREY.letter,
                (None, None) => cell.letter,
            };
            self.state.board.set(x, y, Some(Cell { letter, piece, ..cell }));
        }
        self.output.marks.retain(|at, _| self.state.board.contains(at.x, at.y));

        let same_pieces = renamed.iter().copied().eq(rules.piece_ids().map(Some));
        if !same_pieces || old.dealing() != rules.dealing() || old.randomizer != rules.randomizer {
            self.state.dealer.change_rules(&rules);
        }
        self.state.queue = self.state.queue.iter().copied().filter_map(find).collect();
        self.state.hold = self.state.hold.and_then(find);
        (self.output.last_clear, self.state.asked_gravity) = (Clear::default(), None);

        if let Phase::Falling(active) = self.state.phase {
            let wanted = match find(active.at.piece) {
                Some(piece) => {
                    let state = usize::from(active.at.state) % rules.piece(piece).states.len();
                    Placement { piece, state: state as u8, ..active.at }
                }
                None => Placement::spawn(
                    &rules,
                    self.state.queue.pop_front().unwrap_or_else(|| self.state.dealer.deal(&rules)),
                ),
            };
            let at = self.nearest_room(wanted);
            let unmoved = at.cells(&rules).eq(active.at.cells(&old));
            let disturbed = Active { lowest: at.y, rested: 0, resets: 0, last_turn: None, ..active };
            self.state.phase = Phase::Falling(Active { at, ..if unmoved { active } else { disturbed } });
        }

        // A game that has not left its first level follows an edit of the starting level.
        let follows = self.state.level == self.state.start_level && old.start_level() != rules.start_level();
        if follows {
            self.state.start_level = rules.start_level();
        }
        self.set_level(if follows { self.state.start_level } else { self.state.level });
        self.state.announced_level = self.state.level;
        let passed = |limit: Option<i64>, progress| limit.is_some_and(|limit| progress >= limit);
        self.state.progress_waits =
            passed(self.speeds.threshold, self.progress()) || passed(self.speeds.time_goal, self.state.frame);
        self.redrawn(self.state.board.count() - before.count());
    }

    /// The free place nearest to `wanted`. With none, the piece overlaps the stack at its spawn place.
    fn nearest_room(&self, wanted: Placement) -> Placement {
        let (rules, board) = (&*self.rules, &self.state.board);
        let spawn = Placement::spawn(rules, wanted.piece);
        if wanted.y <= spawn.y + 2 && wanted.fits(rules, board) {
            return wanted;
        }
        let places =
            (0..=spawn.y).rev().flat_map(|y| (0..board.width()).map(move |x| Placement { x, y, ..wanted }));
        let distance = |place: &Placement| (place.x - wanted.x).abs() + (place.y - wanted.y).abs();
        places.filter(|place| place.fits(rules, board)).min_by_key(distance).unwrap_or(spawn)
    }
}
