//! The facts that a plot holds still, which the user can vary.

use std::collections::BTreeMap;

use eframe::egui::{DragValue, RichText, Ui};
use minoforge_engine::{AttackTerms, Tally, Terms};
use minoforge_rules::settings::CellTrait;
use minoforge_rules::{Fact, Number, Ruleset, limits};

use crate::theme::{self, named};

/// The values that the user has chosen, by the fact's name.
#[derive(Default)]
pub(super) struct Assumed(BTreeMap<&'static str, i32>);

/// What a place on a plot stands for.
#[derive(Clone, Copy)]
pub(super) struct PlotPlace {
    pub level: i32,
    pub lines: i32,
    /// The fact that the plot runs along, if it is neither of those, and its value.
    pub along: Option<(Fact, Number)>,
}

/// The fact whose box the user sets in order to vary this one. None if no box changes it.
pub(super) fn dial_of(fact: Fact) -> Option<Fact> {
    match fact {
        Fact::Cells | Fact::Matched => Some(Fact::Size),
        Fact::NewLevel | Fact::ComboLines | Fact::Gravity | Fact::LockDelay | Fact::Age | Fact::Sum => None,
        _ => Some(fact),
    }
}

impl Assumed {
    /// A fact as the user has set it, or else as in the plainest lock to which the curve at `path` applies.
    pub fn fact(&self, rules: &Ruleset, path: [&str; 2], moment: PlotPlace, fact: Fact) -> Number {
        let (PlotPlace { level, lines, along }, of) = (moment, |other| self.fact(rules, path, moment, other));
        if let Some((_, value)) = along.filter(|along| along.0 == fact) {
            return value;
        }
        if let Some(&chosen) = self.0.get(fact.name()) {
            return chosen.into();
        }
        let (level, start) = (self.0.get(Fact::Level.name()).copied().unwrap_or(level), rules.start_level());
        match (fact, path[1]) {
            (Fact::Lines | Fact::ComboLines, _) => {
                self.0.get(Fact::Lines.name()).copied().unwrap_or(lines).into()
            }
            (Fact::Size, _) => rules.least_cells().into(),
            (Fact::Cells, _) => of(Fact::Size) * of(Fact::Lines),
            (Fact::Matched, _) => {
                Tally::worth(rules, std::iter::once(of(Fact::Size).floor() as u32)).unwrap_or_default()
                    * of(Fact::Lines)
            }
            // A formula that fails here is told of on its own plot.
            (Fact::Points, _) => Terms::of(rules, &of).map_or(0, |terms| terms.total()).into(),
            (Fact::Sum, _) => AttackTerms::of(rules, &of).map_or(Number::ZERO, |terms| terms.sum()),
            (Fact::Goals, _) => rules.cell_kinds().any(CellTrait::Goal).into(),
            (Fact::Colors, _)
            | (Fact::Combo, "combo")
            | (Fact::BackToBack, "back_to_back")
            | (Fact::Perfect, "perfect_clear")
            | (Fact::Spin, "spin" | "mini")
            | (Fact::Mini, "mini") => Number::ONE,
            (Fact::Gravity | Fact::LockDelay, _) if ["scoring", "attack"].contains(&path[0]) => {
                let speed = rules.speed_level(level, start, of(Fact::Pieces).floor(), 0);
                rules.fact(fact, speed.unwrap_or(level), start)
            }
            // A field is filled for the level that the game starts on.
            (Fact::StartLevel, _) if path[0] == "fill" => level.into(),
            _ => rules.fact(fact, level, start),
        }
    }

    pub fn is_chosen(&self, fact: Fact) -> bool {
        self.0.contains_key(fact.name())
    }

    /// A box for each of these facts, which have these values now.
    pub fn dials(&mut self, ui: &mut Ui, dials: &[(Fact, i32)]) {
        ui.horizontal_wrapped(|ui| {
            for &(fact, mut value) in dials {
                let dial = DragValue::new(&mut value).range(0..=limits::LEVEL).speed(0.05);
                let dial = dial.prefix(RichText::new(format!("{} = ", fact.name())).color(theme::DIM));
                if named(ui.add(dial), &format!("assume {}", fact.name())).changed() {
                    self.0.insert(fact.name(), value);
                }
            }
        });
    }
}
