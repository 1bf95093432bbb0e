//! How to play, worked out from the rules in force.

use eframe::egui::{Context, Grid, RichText, Ui};
use minoforge_engine::{Button, Game, Terms};
use minoforge_rules::settings::{BlockOut, Direction, HardDrop, LevelsBy, LockOut, SoftDrop, SpinRule};
use minoforge_rules::{Fact, Number, Ruleset};

use crate::draw::Palette;
use crate::keys::{COMMANDS, Command};
use crate::language::{clock, grouped, t, tf};
use crate::picker::piece_gallery;
use crate::services::Services;
use crate::theme;

/// The buttons that do something of their own under these rules.
pub fn buttons(rules: &Ruleset) -> Vec<Button> {
    let works = |button: &Button| match button {
        Button::Left | Button::Right | Button::Cw => true,
        Button::Ccw => rules.rotation.direction == Direction::Both,
        Button::Flip => rules.rotation.half_turns,
        Button::Soft => rules.drop.soft != SoftDrop::Off,
        Button::Hard => rules.drop.hard != HardDrop::Off,
        Button::Hold => rules.queue.hold,
    };
    Button::ALL.into_iter().filter(works).collect()
}

/// In seconds.
pub(super) fn time_goal(rules: &Ruleset) -> Option<f64> {
    Some(
        rules.goal.time.as_ref()?.value(&|fact| rules.fact(fact, 0, 0))?.to_f64()
            / rules.timing.tick_rate.to_f64(),
    )
}

/// Returns whether it stays open.
pub fn show(ctx: &Context, game: &Game, services: &Services) -> bool {
    let rules = game.rules();
    let (closed, dismissed) = theme::dialog(ctx, t("How to play"), 820.0, |ui| {
        theme::dialog_body(ui, |ui| {
            ui.label(t(&rules.description));
            ui.columns_const(|[left, right]| {
                controls(left, rules, services);
                theme::section(right, t("Pieces"));
                piece_gallery(right, Palette { rules, color_blind: services.preferences.color_blind });
                scoring(right, game);
                for (heading, lines) in [
                    (t("Levels"), vec![levels(game)]),
                    (t("Winning"), winning(rules)),
                    (t("Losing"), losing(rules)),
                ] {
                    theme::section(right, heading);
                    lines.into_iter().for_each(|line| {
                        _ = right.add(eframe::egui::Label::new(line).halign(eframe::egui::Align::Min))
                    });
                }
                if !game.plugins().is_empty() {
                    let names: Vec<_> = game.plugins().iter().map(|plugin| plugin.name()).collect();
                    theme::note(right, tf("Mods may change any of this: {}", &[&names.join(", ")]));
                }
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

fn controls(ui: &mut Ui, rules: &Ruleset, services: &Services) {
    theme::section(ui, t("Keys"));
    Grid::new("controls").min_col_width(130.0).min_row_height(20.0).show(ui, |ui| {
        for (command, ..) in COMMANDS
            .into_iter()
            .filter(|entry| !matches!(entry.0, Command::Game(button) if !buttons(rules).contains(&button)))
        {
            ui.label(RichText::new(command.label()).color(theme::DIM));
            ui.label(services.preferences.keys.describe(command));
            ui.end_row();
        }
    });
}

fn scoring(ui: &mut Ui, game: &Game) {
    let rules = game.rules();
    theme::section(ui, &tf("Points at level {}", &[&game.level()]));
    let points = |lines: i32, holding: &[Fact]| {
        let facts = |fact| match fact {
            Fact::Lines | Fact::ComboLines => lines.into(),
            _ if holding.contains(&fact) => Number::ONE,
            _ => rules.fact(fact, game.level(), game.start_level()),
        };
        Terms::of(rules, &facts).ok().map(|terms| terms.total())
    };
    let (spins, most) =
        (rules.pieces().iter().any(|piece| piece.spin != SpinRule::Never), rules.most_lines().min(6));
    let sorts: [(&str, &[Fact], bool); 6] = [
        (t("Plain"), &[], true),
        (t("Spin"), &[Fact::Spin], spins),
        (t("Mini spin"), &[Fact::Spin, Fact::Mini], spins),
        (t("Back to back"), &[Fact::BackToBack], true),
        (t("Second in a row"), &[Fact::Combo], true),
        (t("Perfect clear"), &[Fact::Perfect], true),
    ];
    Grid::new("points").min_col_width(44.0).min_row_height(20.0).show(ui, |ui| {
        ui.label(RichText::new(t("Lines")).color(theme::DIM));
        (1..=most).for_each(|lines| _ = ui.label(RichText::new(lines.to_string()).color(theme::DIM)));
        ui.end_row();
        for (label, facts, _) in sorts.into_iter().filter(|(_, facts, possible)| {
            *possible && (facts.is_empty() || points(most, facts) != points(most, &[]))
        }) {
            ui.label(RichText::new(label).color(theme::DIM));
            for lines in 1..=most {
                let applies = (facts != [Fact::BackToBack] || lines >= rules.scoring.difficult_lines)
                    && (!facts.contains(&Fact::Spin) || lines < most);
                ui.label(if applies {
                    points(lines, facts).map_or("?".to_owned(), grouped)
                } else {
                    String::new()
                });
            }
            ui.end_row();
        }
    });
    let [soft, hard] = [&rules.scoring.soft_drop, &rules.scoring.hard_drop]
        .map(|curve| rules.at_level(curve, game.level(), game.start_level()));
    if let (Ok(soft), Ok(hard)) = (soft, hard)
        && soft + hard > Number::ZERO
    {
        theme::note(ui, tf("Each row of soft drop pays {}, and of hard drop {}.", &[&soft, &hard]));
    }
}

fn levels(game: &Game) -> String {
    let rules = game.rules();
    let thresholds: Vec<_> =
        (game.level()..).map_while(|level| rules.threshold(level, game.start_level())).take(4).collect();
    let more = if game.level() + 4 < rules.last_level() { " …" } else { "" };
    let listed = |spell: &dyn Fn(i64) -> String| {
        thresholds.iter().map(|&threshold| spell(threshold)).collect::<Vec<_>>().join(" / ") + more
    };
    match rules.levels.by {
        LevelsBy::Counter => t("Each piece and each line raises the level.").to_owned(),
        _ if thresholds.is_empty() => t("The level stays as it is.").to_owned(),
        LevelsBy::Lines => tf("The next levels begin at {} lines.", &[&listed(&grouped)]),
        LevelsBy::Score => tf("The next levels begin at {} points.", &[&listed(&grouped)]),
        LevelsBy::Pieces => tf("The next levels begin at {} pieces.", &[&listed(&grouped)]),
        LevelsBy::Time => tf(
            "The next levels begin at {}.",
            &[&listed(&|frames| clock(frames as f64 / rules.timing.tick_rate.to_f64()))],
        ),
    }
}

fn winning(rules: &Ruleset) -> Vec<String> {
    let goal = &rules.goal;
    let ways = [
        goal.lines.map(|lines| tf("Clear {} lines.", &[&lines])),
        goal.score.map(|score| tf("Score {} points.", &[&grouped(score)])),
        goal.pieces.map(|pieces| tf("Lock {} pieces.", &[&pieces])),
        goal.level.map(|level| tf("Reach level {}.", &[&level])),
        time_goal(rules).map(|seconds| tf("Last until {}.", &[&clock(seconds)])),
        goal.garbage.then(|| t("Clear every grey cell.").to_owned()),
    ];
    Some(ways.into_iter().flatten().collect::<Vec<_>>())
        .filter(|ways| !ways.is_empty())
        .unwrap_or_else(|| vec![t("There is no goal: play for the score.").to_owned()])
}

fn losing(rules: &Ruleset) -> Vec<String> {
    let (top_out, line) = (&rules.top_out, rules.grid.height - rules.top_out.margin);
    let block_out = match top_out.block_out {
        BlockOut::Spawn => t("A new piece has no room.").to_owned(),
        BlockOut::Lock => t("A piece locks while it overlaps the stack.").to_owned(),
        BlockOut::Unmoved => tf("{} pieces lock where they entered.", &[&top_out.lives]),
    };
    let lock_out = match top_out.lock_out {
        LockOut::Never => None,
        LockOut::All => Some(tf("A piece locks wholly above the lowest {} rows.", &[&line])),
        LockOut::Any => Some(tf("A piece locks with a cell above the lowest {} rows.", &[&line])),
    };
    [block_out].into_iter().chain(lock_out).collect()
}
