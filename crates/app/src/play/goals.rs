//! How far a game is toward its goals.

use std::sync::{Arc, Weak};

use eframe::egui::{Context, Id};
use minoforge_engine::{Position, Setup, Wait};
use minoforge_rules::settings::{CellTrait, LevelsBy};
use minoforge_session::{Rulebook, Session};

use super::side::{lines_so_far, seconds, uncounted_steps};
use super::{ClearTest, counts_matches, help};
use crate::language::{clock, grouped, say, t};

pub(super) struct Goal {
    pub name: &'static str,
    pub progress: String,
    pub bar: Option<Bar>,
}

/// How full a goal's bar is, from 0 to 1.
#[derive(Clone, Copy)]
pub(super) enum Bar {
    /// It fills toward the win.
    Done(f32),
    /// It empties as something is used up.
    Left(f32),
}

impl Goal {
    fn new(name: &'static str, progress: String, bar: Bar) -> Self {
        Self { name, progress, bar: Some(bar) }
    }

    fn counted(name: &'static str, done: i64, all: i64) -> Self {
        Self::new(name, format!("{} / {}", grouped(done), grouped(all)), Bar::Done(share(done, all)))
    }
}

fn share(part: i64, whole: i64) -> f32 {
    (part as f32 / whole.max(1) as f32).clamp(0.0, 1.0)
}

pub(super) fn goals(ctx: &Context, session: &Session) -> Vec<Goal> {
    let (game, setup) = (session.game(), session.journal().setup());
    let goal = &game.rules().goal;
    let lines = if counts_matches(game.rules()) { t("Goal: matches") } else { t("Goal: lines") };
    let all = [
        pieces_left(game, setup),
        goal.lines.map(|all| Goal::counted(lines, lines_so_far(game), all)),
        goal.score.map(|all| Goal::counted(t("Goal: score"), game.score(), all)),
        goal.pieces.map(|all| Goal::counted(t("Goal: pieces"), pieces_so_far(game), all)),
        goal.level.map(|level| level_to_reach(game, level)),
        time_left(game),
        goal.garbage.then(|| garbage_left(game, garbage_at_start(ctx, session))),
        goal.perfect_clear.then(|| perfect_clear(game)),
        clear_test(game),
        goal_cells(game),
        next_level(game),
    ];
    all.into_iter().flatten().collect()
}

/// The pieces locked, counting one whose chain is still under way.
fn pieces_so_far(game: &Position) -> i64 {
    game.pieces() + i64::from(uncounted_steps(game).next().is_some())
}

fn cells_so_far(game: &Position) -> i64 {
    game.cells_cleared() + uncounted_steps(game).map(|step| i64::from(step.tally.cells)).sum::<i64>()
}

fn pieces_left(game: &Position, setup: &Setup) -> Option<Goal> {
    let left = game.pieces_left()? as i64;
    let all = left + pieces_so_far(game) - setup.pieces;
    Some(Goal::new(t("Pieces left"), left.to_string(), Bar::Left(share(left, all))))
}

/// How much of what ends this level has been done, and how much that is in all.
fn within_level(game: &Position) -> Option<(i64, i64)> {
    let end_of = |level| game.rules().threshold(level, game.start_level());
    let to = end_of(game.level())?;
    let from = (game.level() > game.start_level()).then(|| end_of(game.level() - 1)).flatten().unwrap_or(0);
    let done = match game.rules().levels.by {
        LevelsBy::Lines => lines_so_far(game),
        LevelsBy::Cells => cells_so_far(game),
        _ => game.progress(),
    };
    Some((done - from, to - from))
}

/// The goal of reaching a level. Its bar also moves with the progress inside a level.
fn level_to_reach(game: &Position, level: i32) -> Goal {
    let part = within_level(game).map_or(0.0, |(done, all)| share(done, all));
    let done =
        ((game.level() - game.start_level()) as f32 + part) / (level - game.start_level()).max(1) as f32;
    let bar = Bar::Done(if game.level() >= level { 1.0 } else { done.clamp(0.0, 1.0) });
    Goal { bar: Some(bar), ..Goal::counted(t("Goal: level"), game.level().into(), level.into()) }
}

fn time_left(game: &Position) -> Option<Goal> {
    let total = help::time_goal(game.rules())?;
    let left = (total - seconds(game)).max(0.0);
    Some(Goal::new(
        t("Time left"),
        clock(left),
        Bar::Left(if left > 0.0 { (left / total) as f32 } else { 0.0 }),
    ))
}

/// The rows to dig when a game under these rules and mods begins, if one can. It is found by beginning one, once.
fn garbage_at_start(ctx: &Context, session: &Session) -> Option<i32> {
    type Known = (Weak<Rulebook>, Setup, Option<i32>);
    let (rulebook, setup) = (session.rulebook(), session.journal().setup());
    let id = Id::unique(("garbage at the start", Arc::as_ptr(rulebook) as usize, setup.seed));
    if let Some((_, _, rows)) = ctx.data(|data| data.get_temp::<Known>(id)).filter(|known| known.1 == *setup)
    {
        return rows;
    }
    let rows = Session::new(rulebook.clone(), setup.clone()).ok().map(|start| start.game().garbage_left());
    // The weak pointer keeps any other rulebook from having this address.
    ctx.data_mut(|data| _ = data.insert_temp::<Known>(id, (Arc::downgrade(rulebook), setup.clone(), rows)));
    rows
}

fn garbage_left(game: &Position, at_start: Option<i32>) -> Goal {
    let left = game.garbage_left();
    let bar = at_start.map(|all| Bar::Done(share((all - left).into(), all.into())));
    Goal { name: t("Garbage left"), progress: left.to_string(), bar }
}

/// Where pieces never run out, the cells that have gone say nothing of how near it is.
fn perfect_clear(game: &Position) -> Goal {
    let (left, cleared) = (game.board().count(), cells_so_far(game));
    let bar = game.rules().is_finite().then(|| Bar::Done(share(cleared, cleared + i64::from(left))));
    Goal { name: t("Goal: perfect clear"), progress: say!("cells-left", cells = left), bar }
}

fn clear_test(game: &Position) -> Option<Goal> {
    let all_or_nothing = |name, progress| Goal { name, progress, bar: None };
    Some(match ClearTest::of(game.rules())? {
        ClearTest::AtOnce(count) if counts_matches(game.rules()) => {
            all_or_nothing(t("Goal: at once"), say!("matches", count))
        }
        ClearTest::AtOnce(count) => all_or_nothing(t("Goal: at once"), say!("lines", count)),
        ClearTest::Spin(count) => all_or_nothing(t("Goal: spin"), say!("lines", count)),
        ClearTest::Chain(steps) => {
            let clear = game.last_clear();
            let done = match game.waiting() {
                Some((Wait::Chain, _)) => game.output().steps.len() as i64,
                _ => i64::from(clear.chain) + i64::from(clear.lines > 0),
            };
            Goal::counted(t("Goal: chain"), done, steps)
        }
        ClearTest::Combo(clears) => {
            let done = i64::from(game.clears_in_a_row()) + pieces_so_far(game) - game.pieces();
            Goal::counted(t("Goal: clears in a row"), done, clears)
        }
        // No bar could say more of it than the sentence over the field does.
        ClearTest::Other(_) => return None,
    })
}

fn goal_cells(game: &Position) -> Option<Goal> {
    let left = i64::from(game.rules().cell_kinds().any(CellTrait::Goal).then(|| game.goals_left())?);
    let cleared = i64::from(game.output().goals_cleared);
    let all = cleared + left;
    (all > 0).then(|| Goal::new(t("Goal cells left"), grouped(left), Bar::Done(share(cleared, all))))
}

/// Cells are the one thing that levels go by and that no figure counts.
fn next_level(game: &Position) -> Option<Goal> {
    let (done, all) = (game.rules().levels.by == LevelsBy::Cells).then(|| within_level(game))??;
    Some(Goal::new(t("Cells to next level"), grouped((all - done).max(0)), Bar::Done(share(done, all))))
}
