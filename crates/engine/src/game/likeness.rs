//! Telling when two games will go on alike, although they came about differently.

use std::hash::{Hash, Hasher};

use minoforge_rules::Fact;
use minoforge_rules::settings::{Collapse, LevelsBy};

use super::Game;
use crate::position::Phase;
use crate::{Board, State};

/// What can decide whether a game is won by actions, which take no time. Games that differ only in the rest are alike.
#[derive(Clone, Copy, Debug)]
pub struct Likeness {
    letters: bool,
    /// Which cells hang together.
    groups: bool,
    /// Which piece each cell came from.
    origins: bool,
    score: bool,
    streaks: bool,
    /// What only a plugin or an opponent's garbage can bring into play.
    the_rest: bool,
}

impl Likeness {
    /// For this game and those that go on from it. `reads_origins` says whether a plugin may look at more of a locked
    /// cell than its letter.
    pub fn of(game: &Game, reads_origins: bool) -> Self {
        let (rules, goal) = (game.rules(), &game.rules().goal);
        let the_rest = !game.plugins.is_idle() || !game.state.exchange.is_idle();
        let score = the_rest || goal.score.is_some() || rules.levels.by == LevelsBy::Score;
        let reads_streaks = [Fact::Combo, Fact::ComboLines, Fact::BackToBack].into_iter().any(|fact| {
            goal.clear.as_ref().is_some_and(|test| test.reads(fact)) || rules.levels.per_clear.reads(fact)
        });
        let groups = the_rest || matches!(rules.grid.collapse, Collapse::Sticky | Collapse::Cascade);
        Self {
            letters: groups || !rules.clears_whole_rows() || goal.garbage || rules.garbage.total.is_some(),
            groups,
            origins: reads_origins,
            score,
            streaks: score || reads_streaks,
            the_rest,
        }
    }

    fn hash_board(self, board: &Board, hasher: &mut impl Hasher) {
        board.stack().hash(hasher);
        if !self.letters {
            return;
        }
        // Groups are numbered as they are met, since only their sameness counts.
        let mut groups = vec![0];
        for (_, _, cell) in board.cells() {
            cell.letter.hash(hasher);
            if self.groups {
                let known = groups.iter().rposition(|&group| group == cell.group);
                hasher.write_u32(known.unwrap_or(groups.len()) as u32);
                groups.extend(known.is_none().then_some(cell.group));
            }
            if self.origins {
                (cell.piece, cell.number, cell.glyph, cell.frame).hash(hasher);
            }
        }
    }
}

impl Game {
    /// Writes out all that `likeness` tells games apart by. Returns false if a plugin [cannot](crate::Plugin::hash_state).
    pub fn hash_future(&self, likeness: Likeness, hasher: &mut impl Hasher) -> bool {
        // Those that are left out are the same all through a search, or act only as frames pass.
        let State {
            board,
            phase,
            dealer,
            painter,
            letters,
            chain,
            changes,
            queue,
            hold,
            hold_used,
            garbage,
            exchange,
            score,
            lines,
            cells,
            pieces,
            level,
            announced_level,
            streaks,
            lives_lost,
            asked_gravity,
            asked_delays,
            grade,
            handling: _,
            buttons: _,
            das: _,
            seed: _,
            frame: _,
            hangs_until: _,
            start_level: _,
            progress_waits: _,
        } = &self.state;
        likeness.hash_board(board, hasher);
        match phase {
            Phase::Falling(active) => {
                (active.at, active.entered_pivot, self.spin()).hash(hasher);
                (self.rises_left(), self.awaits_second_press()).hash(hasher);
            }
            other => other.hash(hasher),
        }
        (letters, queue, hold, hold_used, lines, cells, pieces, level, lives_lost, garbage).hash(hasher);
        (likeness.score.then_some(score), likeness.streaks.then_some(streaks)).hash(hasher);
        if likeness.the_rest || !self.rules.is_finite() {
            (dealer, painter).hash(hasher);
        }
        if likeness.the_rest {
            (chain, changes, exchange, announced_level, asked_gravity, asked_delays, grade).hash(hasher);
        }
        self.plugins().iter().all(|plugin| plugin.hash_state(hasher))
    }
}
