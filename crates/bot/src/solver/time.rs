//! Where time comes into a search whose moves take none.

use minoforge_engine::{Game, Hook, Move, Pace, Position, Spin, Walk};
use minoforge_reach::Generator;
use minoforge_rules::settings::{HardDrop, InitialTurn, LevelsBy, SoftDrop, SpawnFrame};
use minoforge_rules::{Curve, Fact, Number, Ruleset};
use minoforge_session::Rulebook;

use super::Objective;
use crate::bot::serves;
use crate::master::is_tuck;

/// The frames between the inputs of the quickest player: one down, and one up.
pub(super) const PACE: i32 = 2;

/// Whether frames could win a game that actions cannot, so that trying every action proves nothing.
pub(super) fn matters(rulebook: &Rulebook, game: &Game, objective: Objective) -> bool {
    let (rules, goal) = (game.rules(), &game.rules().goal);
    let timed_hooks =
        Hook::Frame | Hook::Buttons | Hook::Skip | Hook::Press | Hook::Gravity | Hook::Wait | Hook::DropScore;
    let mods_name = |words: &[&str]| rulebook.mods.iter().any(|one| words.iter().any(|word| one.names(word)));
    let of_frames = [Fact::SoftFrames, Fact::SoftRows, Fact::SoftSteps, Fact::DropRows, Fact::Age];
    let pays = |curve: &Curve| curve.formulas().into_iter().any(|formula| formula.may_hold(&|_| None));
    let points_vary = of_frames.iter().any(|&fact| rules.clear_curves().any(|curve| curve.reads(fact)));
    let score_varies = points_vary || pays(&rules.scoring.soft_drop) || pays(&rules.scoring.hard_drop);
    let level_varies = rules.levels.by == LevelsBy::Time
        || (rules.levels.by == LevelsBy::Score && score_varies)
        || of_frames.iter().any(|&fact| rules.levels.per_clear.reads(fact));
    let tests = |facts: &[Fact]| goal.clear.iter().any(|test| facts.iter().any(|&fact| test.reads(fact)));
    let of_level = [Fact::Level, Fact::NewLevel, Fact::Gravity, Fact::LockDelay];
    let goal_varies = goal.time.is_some()
        || (goal.score.is_some() && (score_varies || level_varies))
        || (level_varies && (goal.level.is_some() || tests(&of_level)))
        || tests(&of_frames);
    (objective == Objective::Win && goal_varies)
        || !game.hooks().is_disjoint(timed_hooks)
        || mods_name(&["frame", "buttons", "waiting", "set"])
        || (score_varies && mods_name(&["score"]))
        || (points_vary && mods_name(&["points", "on_score", "attack", "sent", "on_attack"]))
        || (level_varies
            && (mods_name(&["level", "speed_level", "on_level", "on_level_change", "score", "points"])
                || !rules.levels.boards.is_empty()))
        || rules.garbage.every.is_some()
        || game.incoming() > 0
        || rules.kicks.values().flat_map(|table| table.values().flatten()).any(|kick| kick.held.is_some())
        || (acts_at_entry(rules)
            && (!game.buttons().is_empty() || rules.timing.spawn_frame == SpawnFrame::Falls))
}

fn acts_at_entry(rules: &Ruleset) -> bool {
    rules.rotation.initial != InitialTurn::Off || (rules.queue.hold && rules.queue.initial_hold)
}

/// The tallest stack on which turning or holding a piece as it enters gains nothing; `None` if the rules allow neither.
pub(super) fn stack_below_entry(generator: &Generator) -> Option<i32> {
    let rules = generator.rules();
    let states = || rules.pieces().iter().flat_map(|piece| &piece.states);
    acts_at_entry(rules).then(|| {
        let is_free = |top: &i32| rules.piece_ids().all(|piece| generator.table(piece).is_free_above(*top));
        let below = states().map(|state| state.spawn.y - rules.most_lines()).min().unwrap_or(0);
        (0..rules.grid.rows()).take_while(is_free).last().unwrap_or(-1).max(below)
    })
}

/// Keeps the moves that a player could make, with this game's gravity and buttons.
pub(super) fn keep_in_time(game: &Position, moves: &mut Vec<Move>) {
    let drop = &game.rules().drop;
    if game.frames_per_row() < PACE.into() {
        let found = Walk::of(game, Some(Pace::new(game, PACE)));
        let paced = || found.iter().flat_map(Walk::moves).map(|way| way.0);
        moves.retain(|way| paced().any(|other| other.spin == way.spin && serves(game, way.at, other.at)));
    } else if game.frames_per_row() == Number::MAX
        && drop.soft == SoftDrop::Off
        && drop.hard != HardDrop::Sonic
    {
        moves.retain(|&way| way.spin == Spin::None && !is_tuck(game, way));
    }
}
