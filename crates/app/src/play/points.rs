//! The help's table of what clears pay.

use eframe::egui::{Grid, RichText, ScrollArea, Ui};
use minoforge_engine::{Game, Terms};
use minoforge_rules::settings::{LevelsBy, SpinRule};
use minoforge_rules::{Fact, Fault, Faults, Number};

use crate::language::{grouped, say, t};
use crate::theme;

/// The facts that only the way a piece is played decides.
const OF_PLAY: [Fact; 7] = [
    Fact::Row,
    Fact::SoftFrames,
    Fact::SoftRows,
    Fact::SoftSteps,
    Fact::DropRows,
    Fact::Age,
    Fact::ComboLines,
];

/// The level once the next lock has cleared these lines. A counter's is not foreseen.
fn level_after(game: &Game, lines: i32) -> i32 {
    let progress = match game.rules().levels.by {
        LevelsBy::Lines => game.lines() + i64::from(lines),
        LevelsBy::Pieces => game.pieces() + 1,
        LevelsBy::Cells | LevelsBy::Score | LevelsBy::Time | LevelsBy::Counter => return game.level(),
    };
    let ends = |level| game.rules().threshold(level, game.start_level()).is_some_and(|end| progress >= end);
    (game.level()..).find(|&level| !ends(level)).unwrap_or(game.level())
}

/// What the next lock would pay for these lines, if each fact in `holding` were 1.
fn points(game: &Game, lines: i32, holding: &[Fact]) -> Result<i64, Box<Fault>> {
    let facts = |fact| match fact {
        Fact::Lines => lines.into(),
        Fact::ComboLines => (lines + i32::from(holding.contains(&Fact::Combo))).into(),
        Fact::TotalLines => game.lines().into(),
        Fact::NewLevel => level_after(game, lines).into(),
        _ if holding.contains(&fact) => Number::ONE,
        _ => game.rules().fact(fact, game.level(), game.start_level()),
    };
    Ok(Terms::of(game.rules(), &facts)?.total())
}

pub(super) fn show(ui: &mut Ui, game: &Game) {
    let (rules, mut faults) = (game.rules(), Faults::default());
    theme::section(ui, &say!("points-at-level", level = game.level()));
    let spinners = rules.pieces().iter().filter(|piece| piece.spin != SpinRule::Never);
    let spin_lines =
        spinners.flat_map(|piece| &piece.states).map(|state| state.shape.height()).max().unwrap_or(0);
    let most = rules.most_lines();
    let sorts: [(&str, &[Fact], _); 6] = [
        (t("Plain"), &[], 1..=most),
        (t("Spin"), &[Fact::Spin], 1..=spin_lines),
        (t("Mini spin"), &[Fact::Spin, Fact::Mini], 1..=spin_lines),
        (t("Back to back"), &[Fact::BackToBack], rules.scoring.difficult_lines..=most),
        (t("Second in a row"), &[Fact::Combo], 1..=most),
        (t("Perfect clear"), &[Fact::Perfect], 1..=most),
    ];
    let rows = sorts.into_iter().filter(|(_, facts, possible)| {
        facts.is_empty()
            || possible.clone().any(|lines| points(game, lines, facts) != points(game, lines, &[]))
    });
    ScrollArea::horizontal().id_salt("points").show(ui, |ui| {
        Grid::new("points").min_col_width(44.0).min_row_height(20.0).show(ui, |ui| {
            ui.label(RichText::new(t("Lines")).color(theme::DIM));
            for lines in 1..=most {
                ui.label(RichText::new(lines.to_string()).color(theme::DIM));
            }
            ui.end_row();
            for (label, facts, possible) in rows {
                ui.label(RichText::new(label).color(theme::DIM));
                for lines in 1..=most {
                    ui.label(match points(game, lines, facts) {
                        _ if !possible.contains(&lines) => String::new(),
                        Ok(points) => grouped(points),
                        Err(fault) => {
                            faults.push(*fault);
                            "?".to_owned()
                        }
                    });
                }
                ui.end_row();
            }
        });
    });
    notes(ui, game, &mut faults);
    theme::faults(ui, &faults);
}

/// What the table leaves out.
fn notes(ui: &mut Ui, game: &Game, faults: &mut Faults) {
    let (rules, scoring) = (game.rules(), &game.rules().scoring);
    let curves =
        [&scoring.lines, &scoring.multiplier, &scoring.back_to_back, &scoring.combo, &scoring.perfect_clear];
    let reads = |&fact: &Fact| {
        curves.into_iter().chain(&scoring.spin).chain(&scoring.mini).any(|curve| curve.reads(fact))
    };
    let unforeseen =
        OF_PLAY.into_iter().chain((rules.levels.by == LevelsBy::Counter).then_some(Fact::NewLevel));
    let names: Vec<_> = unforeseen.filter(reads).map(Fact::name).collect();
    if !names.is_empty() {
        theme::note(ui, say!("points-depend-on", facts = names.join(", ")));
    }
    let at_level = |curve| rules.at_level(curve, game.level(), game.start_level());
    match (at_level(&scoring.soft_drop), at_level(&scoring.hard_drop)) {
        (Ok(soft), Ok(hard)) if soft + hard > Number::ZERO => {
            theme::note(ui, say!("drop-points", soft = soft.to_string(), hard = hard.to_string()));
        }
        (Ok(_), Ok(_)) => {}
        (Err(fault), _) | (_, Err(fault)) => faults.push(*fault),
    }
    if Fact::ALL.iter().any(|&fact| scoring.push_down.reads(fact))
        || at_level(&scoring.push_down) != Ok(Number::ZERO)
    {
        theme::note(ui, t("A lock may pay for the piece's drop as well."));
    }
    if let Some(max) = scoring.max {
        theme::note(ui, say!("score-limit", score = grouped(max)));
    }
}
