//! How far a game is toward its goals.

use minoforge_engine::{Board, Position};
use minoforge_rules::settings::{CellTrait, LevelsBy};

use super::side::{lines_so_far, seconds};
use super::{counts_matches, help};
use crate::language::{clock, grouped, t};

/// Each goal's name, progress and how full its bar is.
pub(super) fn goals(game: &Position) -> Vec<(&'static str, String, f32)> {
    let (rules, goal) = (game.rules(), &game.rules().goal);
    let counted = [
        (
            if counts_matches(rules) { t("Goal: matches") } else { t("Goal: lines") },
            goal.lines,
            lines_so_far(game),
            0,
        ),
        (t("Goal: score"), goal.score, game.score(), 0),
        (t("Goal: pieces"), goal.pieces, game.pieces(), 0),
        (t("Goal: level"), goal.level.map(i64::from), game.level().into(), game.start_level().into()),
    ];
    let counts = counted.into_iter().filter_map(|(name, target, done, start)| {
        let share = (done - start) as f32 / (target? - start).max(1) as f32;
        Some((name, format!("{} / {}", grouped(done), grouped(target?)), share))
    });
    let time = help::time_goal(rules).map(|total| {
        let left = (total - seconds(game)).max(0.0);
        (t("Time left"), clock(left), (left / total) as f32)
    });
    let garbage = goal.garbage.then(|| {
        let board = Board::drawn(&rules.grid.board, rules);
        let drawn = (0..rules.grid.board.height()).filter(|&y| board.has_garbage(y)).count() as i32;
        let total = (drawn + rules.garbage.total.unwrap_or(rules.garbage.rows)).max(1);
        (t("Garbage left"), game.garbage_left().to_string(), 1.0 - game.garbage_left() as f32 / total as f32)
    });
    counts.chain(time).chain(garbage).chain(goal_cells(game)).chain(next_level(game)).collect()
}

fn goal_cells(game: &Position) -> Option<(&'static str, String, f32)> {
    let left = game.rules().cell_kinds().any(CellTrait::Goal).then(|| game.goals_left())?;
    let cleared = game.output().goals_cleared as f32;
    let all = cleared + left as f32;
    (all > 0.0).then(|| (t("Goal cells left"), grouped(left.into()), cleared / all))
}

/// Cells are the one thing that levels go by and that no figure counts.
fn next_level(game: &Position) -> Option<(&'static str, String, f32)> {
    let (rules, done) = (game.rules(), game.progress());
    let end_of = |level| rules.threshold(level, game.start_level());
    let to = end_of(game.level()).filter(|_| rules.levels.by == LevelsBy::Cells)?;
    let from = (game.level() > game.start_level()).then(|| end_of(game.level() - 1)).flatten().unwrap_or(0);
    let share = (done - from) as f32 / (to - from).max(1) as f32;
    Some((t("Cells to next level"), grouped((to - done).max(0)), share))
}

#[cfg(test)]
mod tests {
    use minoforge_engine::Setup;
    use minoforge_session::{Entry, Rulebook, Session};

    #[test]
    fn the_bar_of_the_time_left_empties() {
        let rulebook = Rulebook::from_toml("pieces.I.shape = '####'\ngoal.time = '4f'").unwrap();
        let mut session = Session::new(rulebook.into(), Setup::default()).unwrap();
        assert_eq!(super::goals(session.game())[0].2, 1.0);
        session.apply(Entry::Frame(Default::default())).unwrap();
        assert_eq!(super::goals(session.game())[0].2, 0.75);
    }
}
