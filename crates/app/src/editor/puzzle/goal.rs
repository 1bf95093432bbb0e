//! Picking what wins a puzzle.

use std::mem::discriminant;

use eframe::egui::{Button, Ui};
use minoforge_library::{Document, change};
use minoforge_rules::settings::{CellTrait, SpinRule};
use minoforge_rules::{Node, Ruleset};
use toml::{Table, Value};

use super::board::picture;
use crate::editor::widgets;
use crate::language::{say, t};
use crate::play::{ClearTest, counts_matches};
use crate::theme::{self, named};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Goal {
    PerfectClear,
    Lines(i64),
    /// No setting, since goal cells win by themselves.
    Marked,
    Test(ClearTest),
}

/// The keys of `[goal]` that are switched on.
fn in_force(document: &Document) -> Vec<(String, Value)> {
    let all = document.value(&["goal"]).into_iter().flat_map(Node::entries);
    all.filter(|entry| !entry.1.is_false()).map(|(key, node)| (key.clone(), node.to_toml())).collect()
}

impl Goal {
    /// None if there are several, or one that the tab does not offer.
    pub fn of(document: &Document) -> Option<Self> {
        match &in_force(document)[..] {
            [] => Some(Self::Marked),
            [(key, value)] => match key.as_str() {
                "perfect_clear" => Some(Self::PerfectClear),
                "lines" => value.as_integer().map(Self::Lines),
                "clear" => Some(Self::Test(ClearTest::read(&widgets::spelled(value)))),
                _ => None,
            },
            _ => None,
        }
    }

    fn setting(&self) -> Option<(&'static str, Value)> {
        match self {
            Self::PerfectClear => Some(("perfect_clear", true.into())),
            Self::Lines(lines) => Some(("lines", (*lines).into())),
            Self::Marked => None,
            Self::Test(test) => Some(("clear", test.formula().into())),
        }
    }

    /// Those of a new stage that has this goal.
    pub fn settings(&self) -> Table {
        let section = |(key, value): (&str, Value)| Table::from_iter([(key.to_owned(), value)]).into();
        self.setting().map(|setting| ("goal".to_owned(), section(setting))).into_iter().collect()
    }

    /// Makes it the only goal.
    pub fn write(&self, document: &mut Document, gesture: &str) {
        let wanted = self.setting();
        let others = |document: &Document, value: Option<Value>| {
            let mut others = in_force(document);
            others.retain(|other| wanted.as_ref().is_none_or(|wanted| wanted.0 != other.0));
            others.iter().map(|other| change(&["goal", &other.0], value.clone())).collect::<Vec<_>>()
        };
        let own = wanted.clone().map(|(key, value)| change(&["goal", key], Some(value)));
        document.edit_stage(gesture, own.into_iter().chain(others(document, None)).collect());
        // Those that are left are inherited.
        document.edit_stage(gesture, others(document, Some(false.into())));
    }

    fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Test(one), Self::Test(other)) => discriminant(one) == discriminant(other),
            _ => discriminant(self) == discriminant(other),
        }
    }

    /// Its number, if it has one, and the least that this can be.
    fn number(&mut self) -> Option<(&mut i64, i64)> {
        match self {
            Self::Lines(lines) | Self::Test(ClearTest::AtOnce(lines)) => Some((lines, 1)),
            Self::Test(ClearTest::Spin(lines)) => Some((lines, 0)),
            Self::Test(ClearTest::Chain(count) | ClearTest::Combo(count)) => Some((count, 2)),
            _ => None,
        }
    }

    fn sentence(&self, rules: &Ruleset) -> String {
        match *self {
            Self::PerfectClear => t("Empty the field.").to_owned(),
            Self::Lines(matches) if counts_matches(rules) => say!("goal-matches", matches),
            Self::Lines(lines) => say!("goal-lines", lines),
            Self::Marked => t("Clear every goal cell. They are the round ones.").to_owned(),
            Self::Test(ref test) => test.sentence(rules),
        }
    }
}

pub(super) fn show(ui: &mut Ui, document: &mut Document) {
    let (rules, chosen) = (document.rulebook.rules.clone(), Goal::of(document));
    let offered = [
        (t("Perfect clear"), Goal::PerfectClear),
        (if counts_matches(&rules) { t("Matches") } else { t("Lines") }, Goal::Lines(1)),
        (t("In one go"), Goal::Test(ClearTest::AtOnce(2))),
        (t("Marked cells"), Goal::Marked),
        (t("Spin"), Goal::Test(ClearTest::Spin(2))),
        (t("Chain"), Goal::Test(ClearTest::Chain(2))),
        (t("Combo"), Goal::Test(ClearTest::Combo(2))),
        (t("Another test"), Goal::Test(ClearTest::Other("n >= 2".to_owned()))),
    ];
    let mut goal = chosen.clone();
    theme::section(ui, t("Goal"));
    ui.horizontal_wrapped(|ui| {
        for (label, offer) in offered {
            let is_chosen = chosen.as_ref().is_some_and(|chosen| chosen.is_like(&offer));
            let button = named(ui.add(Button::new(label).selected(is_chosen)), &format!("goal {label}"));
            if button.clicked() && !is_chosen {
                goal = Some(offer);
            }
        }
    });
    let Some(mut goal) = goal else {
        theme::note(ui, t("Its goal is set under Rules. Picking one here takes the place of that."));
        return;
    };
    ui.horizontal_wrapped(|ui| {
        if let Some((number, least)) = goal.number() {
            for (sign, name, step) in [("−", "easier goal", -1), ("+", "harder goal", 1)] {
                if named(ui.add_enabled(*number + step >= least, Button::new(sign)), name).clicked() {
                    *number += step;
                }
            }
        }
        ui.label(goal.sentence(&rules));
    });
    if Some(&goal) != chosen.as_ref() {
        goal.write(document, "goal");
    }
    if matches!(goal, Goal::Test(_)) {
        let written = document.value(&["goal", "clear"]).map(|node| widgets::spelled(&node.to_toml()));
        if let Some(typed) = widgets::line(ui, "goal test", &written.unwrap_or_default()) {
            document.edit_stage("goal", vec![change(&["goal", "clear"], Some(typed.into()))]);
        }
    }
    let has_marks = picture(document).cells().any(|cell| rules.cell_kinds().of(cell.2).is(CellTrait::Goal));
    let spins = rules.pieces().iter().any(|piece| piece.spin != SpinRule::Never);
    let remark = match goal {
        Goal::Marked if !has_marks => t("No cell is marked yet. Paint some, and click them with Mark."),
        Goal::Test(ClearTest::Spin(_)) if !spins => t("These rules know no spins."),
        Goal::Test(ClearTest::Chain(_)) if !rules.has_chains() => {
            t("Nothing falls into a chain under these rules.")
        }
        Goal::Marked => return,
        _ if has_marks => t("Clearing the marked cells wins too."),
        _ => return,
    };
    ui.colored_label(theme::COOL, remark);
}
