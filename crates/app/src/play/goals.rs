//! How far a game is toward its goals.

use minoforge_engine::{Board, Outcome, Position, Wait};
use minoforge_rules::settings::{CellTrait, LevelsBy};

use super::side::{lines_so_far, seconds};
use super::{ClearTest, counts_matches, help};
use crate::language::{clock, grouped, say, t};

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
    let others = [time, garbage, perfect_clear(game), clear_test(game), goal_cells(game), next_level(game)];
    pieces_left(game).into_iter().chain(counts).chain(others.into_iter().flatten()).collect()
}

fn pieces_left(game: &Position) -> Option<(&'static str, String, f32)> {
    let (left, queue) = (game.pieces_left()?, &game.rules().queue);
    let all = queue.pieces.iter().flatten().count() + usize::from(queue.hold && queue.held.is_some());
    Some((t("Pieces left"), left.to_string(), left as f32 / all.max(left).max(1) as f32))
}

fn perfect_clear(game: &Position) -> Option<(&'static str, String, f32)> {
    let (left, cleared) =
        (game.rules().goal.perfect_clear.then(|| game.board().count())?, game.cells_cleared() as f32);
    let share = cleared / (cleared + left as f32).max(1.0);
    Some((t("Goal: perfect clear"), say!("cells-left", cells = left), share))
}

fn clear_test(game: &Position) -> Option<(&'static str, String, f32)> {
    let won = f32::from(game.outcome() == Some(Outcome::Won));
    let counted = |name, done: i64, all: i64| (name, format!("{done} / {all}"), done as f32 / all as f32);
    Some(match ClearTest::of(game.rules())? {
        ClearTest::AtOnce(count) if counts_matches(game.rules()) => {
            (t("Goal: at once"), say!("matches", count), won)
        }
        ClearTest::AtOnce(count) => (t("Goal: at once"), say!("lines", count), won),
        ClearTest::Spin(count) => (t("Goal: spin"), say!("lines", count), won),
        ClearTest::Chain(steps) => {
            let clear = game.last_clear();
            let done = match game.waiting() {
                Some((Wait::Chain, _)) => game.output().steps.len() as i64,
                _ => i64::from(clear.chain) + i64::from(clear.lines > 0),
            };
            counted(t("Goal: chain"), done, steps)
        }
        ClearTest::Combo(clears) => {
            counted(t("Goal: clears in a row"), game.clears_in_a_row().into(), clears)
        }
        // No bar could say more of it than the sentence over the field does.
        ClearTest::Other(_) => return None,
    })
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
