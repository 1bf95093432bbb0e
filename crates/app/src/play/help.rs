//! How to play, worked out from the rules in force.

use eframe::egui::{Context, Grid, RichText, Ui};
use minoforge_engine::Game;
use minoforge_rules::Ruleset;
use minoforge_rules::settings::{BlockOut, CellTrait, LevelsBy, LockOut};
use minoforge_session::Session;

use super::mod_rules::{ModRules, Topic};
use super::{ClearTest, clearing, counts_matches, points, sending};
use crate::draw::Palette;
use crate::keys::{Command, Controls};
use crate::language::{clock, grouped, name_of_mod, say, t};
use crate::picker::piece_gallery;
use crate::services::Services;
use crate::theme;

/// In seconds.
pub(super) fn time_goal(rules: &Ruleset) -> Option<f64> {
    Some(
        rules.goal.time.as_ref()?.value(&|fact| rules.fact(fact, 0, 0))?.to_f64()
            / rules.timing.tick_rate.to_f64(),
    )
}

/// What the help is about.
pub struct Subject<'a> {
    pub session: &'a Session,
    /// Each set of keys, with its heading.
    pub keys: Vec<(String, Controls<'a>)>,
    pub is_match: bool,
}

/// Returns whether it stays open.
pub fn show(ctx: &Context, Subject { session, keys, is_match }: Subject<'_>, services: &Services) -> bool {
    let (game, rules) = (session.game(), session.game().rules());
    let (closed, dismissed) = theme::dialog(ctx, t("How to play"), 820.0, |ui| {
        theme::dialog_body(ui, |ui| {
            ui.label(t(&rules.description));
            let mods = ModRules(&session.rulebook().mods);
            let names: Vec<_> = mods.silent().map(name_of_mod).collect();
            if !names.is_empty() {
                ui.colored_label(theme::ACCENT, say!("rules-without-mods", mods = names.join(", ")));
            }
            for one in mods.silent().filter(|one| !one.program.manifest().description.is_empty()) {
                ui.label(format!("{}: {}", name_of_mod(one), t(&one.program.manifest().description)));
            }
            for line in mods.on(Topic::Other) {
                ui.label(line);
            }
            let palette = Palette::of(session.rulebook(), services).under(rules);
            // A column stretches its lines to its width, unless it is given a layout of its own.
            ui.columns_const(|[left, right]| {
                left.vertical(|ui| {
                    paragraphs(ui, t("Winning"), winning(game, mods, is_match));
                    paragraphs(ui, t("Losing"), losing(rules).into_iter().chain(mods.on(Topic::Losing)));
                    for (heading, keys) in &keys {
                        controls(ui, heading, keys);
                    }
                });
                right.vertical(|ui| {
                    theme::section(ui, t("Pieces"));
                    piece_gallery(ui, palette);
                    clearing::show(ui, palette, mods);
                    if is_match || session.rulebook().is_versus() {
                        sending::show(ui, game, mods);
                    }
                    points::show(ui, game, mods);
                    paragraphs(ui, t("Levels"), [levels(game)]);
                });
            });
        });
        theme::primary(ui, t("Done")).clicked()
    });
    let key_closes = services
        .preferences
        .keys
        .keys(Command::Help)
        .into_iter()
        .any(|key| ctx.input(|input| input.key_pressed(key)));
    !(closed || dismissed || key_closes)
}

pub(super) fn paragraphs(ui: &mut Ui, heading: &str, lines: impl IntoIterator<Item = String>) {
    theme::section(ui, heading);
    for line in lines {
        ui.label(line);
    }
}

fn controls(ui: &mut Ui, heading: &str, controls: &Controls<'_>) {
    theme::section(ui, heading);
    Grid::new(("controls", heading)).min_col_width(130.0).min_row_height(20.0).show(ui, |ui| {
        for command in controls.all.iter().map(|control| control.command).filter(|&one| controls.works(one)) {
            ui.label(RichText::new(controls.label(command)).color(theme::DIM));
            ui.label(controls.describe(command));
            ui.end_row();
        }
    });
}

fn levels(game: &Game) -> String {
    let rules = game.rules();
    let thresholds: Vec<_> =
        (game.level()..).map_while(|level| rules.threshold(level, game.start_level())).take(4).collect();
    let more = if game.level() + 4 < rules.last_level() { " …" } else { "" };
    let listed = |spell: &dyn Fn(i64) -> String| {
        thresholds.iter().map(|&threshold| spell(threshold)).collect::<Vec<_>>().join(" / ") + more
    };
    let last = thresholds.last().copied().unwrap_or_default();
    match rules.levels.by {
        LevelsBy::Counter if game.level() < rules.last_level() => match rules.levels.per_piece {
            0 if counts_matches(rules) => t("Matches raise the level.").to_owned(),
            0 => t("Clearing lines raises the level.").to_owned(),
            gain => say!("levels-by-counter", gain),
        },
        LevelsBy::Counter => t("The level stays as it is.").to_owned(),
        _ if thresholds.is_empty() => t("The level stays as it is.").to_owned(),
        LevelsBy::Lines if counts_matches(rules) => say!("levels-by-matches", list = listed(&grouped), last),
        LevelsBy::Lines => say!("levels-by-lines", list = listed(&grouped), last),
        LevelsBy::Cells => say!("levels-by-cells", list = listed(&grouped), last),
        LevelsBy::Score => say!("levels-by-score", list = listed(&grouped), last),
        LevelsBy::Pieces => say!("levels-by-pieces", list = listed(&grouped), last),
        LevelsBy::Time => say!(
            "levels-by-time",
            list = listed(&|frames| clock(frames as f64 / rules.timing.tick_rate.to_f64()))
        ),
    }
}

/// A sentence for each of the ruleset's goals.
pub fn goals_in_words(game: &Game) -> Vec<String> {
    let (rules, goal) = (game.rules(), &game.rules().goal);
    // A puzzle's game may have a kind of goal cell that its board lacks.
    let is_on_board = || !rules.is_finite() || game.goals_left() > 0 || game.output().goals_cleared > 0;
    let ways = [
        (rules.cell_kinds().any(CellTrait::Goal) && is_on_board())
            .then(|| t("Clear every goal cell. They are the round ones.").to_owned()),
        goal.lines.map(|lines| {
            if counts_matches(rules) {
                say!("goal-matches", matches = lines)
            } else {
                say!("goal-lines", lines)
            }
        }),
        goal.score.map(|score| say!("goal-score", score)),
        goal.pieces.map(|pieces| say!("goal-pieces", pieces)),
        goal.level.map(|level| say!("goal-level", level)),
        time_goal(rules).map(|seconds| say!("goal-time", time = clock(seconds))),
        goal.garbage.then(|| t("Clear every grey cell.").to_owned()),
        goal.perfect_clear.then(|| t("Empty the field.").to_owned()),
        ClearTest::of(rules).map(|test| test.sentence(rules)),
    ];
    ways.into_iter().flatten().collect()
}

fn winning(game: &Game, mods: ModRules<'_>, is_match: bool) -> Vec<String> {
    let outlast = is_match.then(|| t("Outlast your opponent.").to_owned());
    let mut ways: Vec<_> = outlast.into_iter().chain(goals_in_words(game)).collect();
    let of_mods = mods.on(Topic::Winning);
    match ways.len() {
        0 if of_mods.is_empty() => ways.push(t("There is no goal: play for the score.").to_owned()),
        0 if mods.stated_on(Topic::Winning) => {}
        0 => ways.push(t("The ruleset itself has no goal.").to_owned()),
        1 => {}
        _ => ways.push(t("Any one of these wins.").to_owned()),
    }
    ways.extend(of_mods);
    ways
}

fn losing(rules: &Ruleset) -> Vec<String> {
    let (top_out, line) = (&rules.top_out, rules.grid.height - rules.top_out.margin);
    let block_out = match top_out.block_out {
        BlockOut::Spawn => t("A new piece has no room.").to_owned(),
        BlockOut::Lock => t("A piece locks while it overlaps the stack.").to_owned(),
        BlockOut::Unmoved => say!("block-out-unmoved", count = top_out.lives),
    };
    let lock_out = match top_out.lock_out {
        LockOut::Never => None,
        LockOut::All => Some(say!("lock-out-all", rows = line)),
        LockOut::Any => Some(say!("lock-out-any", rows = line)),
        LockOut::Settled => Some(say!("lock-out-settled", rows = line)),
    };
    let garbage = rules
        .garbage
        .every
        .is_some()
        .then(|| t("Rising garbage pushes the stack out of the field.").to_owned());
    let crossed = (!top_out.cells.is_empty())
        .then(|| t("A cell is left on a crossed place once everything has settled.").to_owned());
    let run_out = rules.is_finite().then(|| t("The pieces run out.").to_owned());
    run_out.into_iter().chain([block_out]).chain(crossed).chain(lock_out).chain(garbage).collect()
}
