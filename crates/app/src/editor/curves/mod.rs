//! The Curves tab: a setting that varies, as a plot and a table.

mod assumed;
mod plot;
mod samples;
mod units;
mod written;

use eframe::egui::{Button, DragValue, Grid, RichText, Ui};
use minoforge_engine::{Handling, Hook};
use minoforge_rules::limits;
use minoforge_rules::schema::{self, Axis, Field, Kind};
use minoforge_rules::settings::ClearBy;
use minoforge_session::Rulebook;

use self::assumed::Assumed;
use self::samples::Samples;
use self::written::{Shape, Written};
use super::form::{Form, hints, names};
use super::{Document, widgets};
use crate::language::{say, t};
use crate::services::Services;
use crate::theme::{self, named};

/// The most values in the table.
const TABLED: usize = 40;

#[derive(Default)]
pub(super) struct CurvesTab {
    /// The dotted key of the curve shown.
    pub key: String,
    /// The curve whose last level shown the user has chosen, and that level.
    up_to: Option<(String, i32)>,
    /// The curve whose facts the user has varied, and how.
    assumed: (String, Assumed),
    drag: Option<plot::Drag>,
}

fn curves() -> impl Iterator<Item = ([&'static str; 2], &'static Field)> {
    let all = schema::root()
        .fields()
        .iter()
        .flat_map(|section| section.kind.fields().iter().map(move |field| ([section.key, field.key], field)));
    all.filter(|(_, field)| matches!(field.kind.required(), Kind::Curve(..)))
}

/// Says what else has a say in the curve's values.
fn overrulers(ui: &mut Ui, path: [&str; 2], rulebook: &Rulebook, handling: Handling) {
    let (hook, own) = match path {
        ["timing", "gravity"] => (Some(Hook::Gravity), None),
        ["timing", "entry_delay" | "clear_delay" | "after_clear_delay"] | ["lock", _] => {
            (Some(Hook::Delay), None)
        }
        ["shift", "das"] => (Some(Hook::Delay), handling.das_ms),
        ["shift", "arr"] => (Some(Hook::Delay), handling.arr_ms),
        ["drop", "soft_speed"] => (None, handling.soft_factor),
        ["scoring", "soft_drop" | "hard_drop" | "push_down"] => (Some(Hook::DropScore), None),
        ["scoring", _] => (Some(Hook::Score), None),
        ["attack", _] => (Some(Hook::Attack), None),
        ["incoming", "multiplier"] => (Some(Hook::Incoming), None),
        ["incoming", "messiness"] => (Some(Hook::Hole), None),
        ["levels", _] => (Some(Hook::Level), None),
        _ => (None, None),
    };
    for one in &rulebook.mods {
        if let Some(hook) = hook.filter(|&hook| one.program.manifest().hooks.contains(hook)) {
            let text = say!("curve-overruled", name = one.name(), hook = hook.name());
            ui.colored_label(theme::ACCENT, text);
        }
    }
    if own.is_some() && rulebook.rules.shift.player_handling {
        ui.colored_label(theme::ACCENT, t("Your own handling, under Settings, is played instead of this."));
    }
}

impl CurvesTab {
    pub fn show(&mut self, ui: &mut Ui, document: &mut Document, services: &Services) {
        self.chooser(ui, document.rulebook.rules.attacks());
        let Some((path, field)) = curves().find(|curve| curve.0.join(".") == self.key) else { return };
        let Kind::Curve(formula, axis) = field.kind.required() else { return };
        let node = document.value(&path).filter(|node| !node.is_false());
        let text = node.map(|node| widgets::spelled(&node.to_toml())).unwrap_or_default();
        Form::new(document, services).labelled(
            ui,
            &path,
            t(field.label),
            t(&field.explanation),
            |form, ui| {
                if let Some(typed) = widgets::line(ui, &self.key, &text) {
                    form.document.set(&path, widgets::typed(&typed));
                }
            },
        );
        let facts: Vec<_> = formula.facts.iter().map(|fact| fact.name()).collect();
        let [list, example] = hints::examples(path, formula.quantity, *axis);
        theme::note(ui, say!("curve-help", list, example, facts = facts.join(" ")));
        overrulers(ui, path, &document.rulebook, services.preferences.handling);
        if self.assumed.0 != self.key {
            self.assumed = (self.key.clone(), Assumed::default());
        }

        let chosen = self.up_to.as_ref().filter(|chosen| chosen.0 == self.key).map(|chosen| chosen.1);
        let up_to = self.drag.map(|drag| drag.up_to).or(chosen);
        let Some(samples) = Samples::of(&document.rulebook, path, &field.kind, up_to, &self.assumed.1) else {
            theme::note(ui, t("This setting is off, so there is nothing to plot."));
            return;
        };
        let heading = match axis {
            _ if path[1] == "thresholds" => t("Level ending"),
            _ if path[1] == "spacing" => t("Cells that fill no row"),
            Axis::Level if samples.first_speed.is_some() => t("Speed level"),
            Axis::Level => t("Level"),
            Axis::Lines if document.rulebook.rules.clear.by != ClearBy::Rows => t("Matches at once"),
            Axis::Lines => t("Lines"),
            Axis::Size => t("Size"),
            Axis::Combo => t("Combo"),
            Axis::Time => t("Seconds played"),
        };
        let unit = units::caption(&document.rulebook.rules, path, formula.quantity);
        let drawn = plot::show(ui, &self.key, [heading, unit], &samples, &mut self.drag);
        theme::note(ui, t("Click to add a point, drag to move one, and right-click to remove one."));
        self.reach(ui, heading, &samples);
        let typed = table(ui, heading, &samples).map(|(index, value)| samples.with(index, value));
        let mut written = typed.or(drawn).unwrap_or_else(|| samples.written.clone());
        entries(ui, &mut written, &samples, path[1] == "thresholds");
        if written != samples.written {
            document.set_in_force(&path, written.into_value());
        }
    }

    fn chooser(&mut self, ui: &mut Ui, attacks: bool) {
        let mut main = vec![
            ("scoring.lines", t("Points")),
            ("timing.gravity", t("Gravity")),
            ("levels.thresholds", t("Levels")),
        ];
        main.extend(attacks.then(|| ("attack.lines", t("Attack"))));
        if self.key.is_empty() {
            main[0].0.clone_into(&mut self.key);
        }
        ui.horizontal(|ui| {
            for &(key, label) in &main {
                named(ui.selectable_value(&mut self.key, key.to_owned(), label), &format!("curve {key}"));
            }
            let keys: Vec<_> = curves().map(|curve| curve.0.join(".")).collect();
            let label = |key: &str| names::full_label(&key.split('.').collect::<Vec<_>>());
            let shown = if main.iter().any(|entry| entry.0 == self.key) {
                t("Others").to_owned()
            } else {
                label(&self.key)
            };
            if let Some(key) = widgets::pick(ui, "other curves", &shown, &keys, label) {
                self.key.clone_from(key);
            }
        });
    }

    /// How far the plot goes, and what it takes for granted.
    fn reach(&mut self, ui: &mut Ui, heading: &str, samples: &Samples) {
        let mut up_to = samples.points[samples.points.len() - 1].place;
        ui.horizontal_wrapped(|ui| {
            ui.label(RichText::new(say!("curve-up-to", heading)).small().color(theme::DIM));
            let range = samples.points[0].place..=limits::LEVEL;
            if named(ui.add(DragValue::new(&mut up_to).range(range).speed(0.2)), "plot up to").changed() {
                self.up_to = Some((self.key.clone(), up_to));
            }
            if up_to > samples.last && samples.axis == Axis::Level {
                theme::note(ui, say!("curve-stops", level = samples.last));
            }
        });
        if samples.axis == Axis::Time {
            theme::note(ui, t("A value that you set holds from its second until the next step."));
        }
        if let Some(level) = samples.first_speed {
            theme::note(ui, say!("curve-by-speed", level));
        }
        if !samples.assumed.is_empty() {
            let facts: Vec<_> =
                samples.assumed.iter().map(|(fact, value)| format!("{} = {value}", fact.name())).collect();
            theme::note(ui, say!("curve-assumes", facts = facts.join(", ")));
            self.assumed.1.dials(ui, &samples.dials);
        }
        if samples.points.iter().any(|sample| !sample.is_free) {
            theme::note(
                ui,
                t("A grey point depends on more than the plot shows, so change it in its formula."),
            );
        }
    }
}

/// Returns the point whose value was changed, and that value.
fn table(ui: &mut Ui, heading: &str, samples: &Samples) -> Option<(usize, f64)> {
    const ACROSS: usize = 5;
    let (tabled, mut changed) = (samples.tabled().take(TABLED).collect::<Vec<_>>(), None);
    Grid::new("curve table").min_col_width(58.0).show(ui, |ui| {
        for chunk in tabled.chunks(ACROSS) {
            ui.label(RichText::new(heading).small().color(theme::DIM));
            for (_, sample) in chunk {
                ui.label(RichText::new(sample.place.to_string()).color(theme::DIM));
            }
            ui.end_row();
            ui.label(
                RichText::new(if samples.frame.is_some() { "ms" } else { "" }).small().color(theme::DIM),
            );
            for &(index, sample) in chunk {
                let old = match &sample.value {
                    Ok(old) => *old,
                    Err(why) => {
                        named(
                            ui.add(Button::new("–").frame(false)),
                            &format!("no value at {}", sample.place),
                        )
                        .on_hover_text(why);
                        continue;
                    }
                };
                let mut value = old;
                let drag = DragValue::new(&mut value)
                    .range(0.0..=f64::MAX)
                    .min_decimals(0)
                    .custom_formatter(|value, _| samples.shown(value))
                    .custom_parser(|text| samples.understood(text))
                    .speed(if samples.is_factor { 0.01 } else { 1.0 })
                    .update_while_editing(false);
                named(ui.add_enabled(sample.is_free, drag), &format!("value at {}", sample.place));
                // Leaving the box reads back the rounded figure, which is no edit.
                if samples.rounded(value) != samples.rounded(old) {
                    changed = Some((index, value));
                }
            }
            ui.end_row();
        }
    });
    if samples.tabled().count() > TABLED {
        theme::note(ui, t("Point at the plot to read the later values."));
    }
    changed
}

/// Adds and removes entries, and edits whole steps.
fn entries(ui: &mut Ui, written: &mut Written, samples: &Samples, rises: bool) {
    if written.form == Shape::Steps {
        steps(ui, written);
    }
    ui.horizontal(|ui| {
        if written.form != Shape::Formula {
            if ui.button(t("Add an entry")).clicked()
                && let Some((&place, last)) = written.entries.last_key_value()
            {
                // The same value again changes nothing, but a threshold must rise.
                let mut known = samples.points.iter().rev().filter_map(|sample| sample.value.as_ref().ok());
                let next = known
                    .next()
                    .filter(|_| rises && written.form == Shape::List)
                    .map(|last| samples.spelled(last + (last - known.next().unwrap_or(&0.0)).max(1.0)));
                written.entries.insert(place + 1, next.unwrap_or_else(|| last.clone()));
            }
            if ui.add_enabled(written.entries.len() > 1, Button::new(t("Remove the last"))).clicked() {
                written.entries.pop_last();
            }
        }
        // A list of thresholds says where the levels end, which steps cannot.
        let can_be_steps = written.form == Shape::Formula || (written.form == Shape::List && !rises);
        if can_be_steps && ui.button(t("Make it a table of steps")).clicked() {
            written.form = Shape::Steps;
        }
    });
}

fn steps(ui: &mut Ui, written: &mut Written) {
    theme::section(ui, t("Each step holds until the next"));
    let places: Vec<i32> = written.entries.keys().copied().collect();
    let edit = |(index, (mut place, value)): (usize, (i32, toml::Value))| {
        let range = index.checked_sub(1).map_or(0, |before| places[before] + 1)
            ..=places.get(index + 1).map_or(limits::LEVEL, |next| next - 1);
        let row = ui.horizontal(|ui| {
            named(
                ui.add(DragValue::new(&mut place).range(range).speed(0.1)),
                &format!("start of step {index}"),
            );
            widgets::line(ui, &format!("step {index}"), &widgets::spelled(&value))
        });
        (place, row.inner.map_or(value, |text| widgets::typed(&text)))
    };
    written.entries = std::mem::take(&mut written.entries).into_iter().enumerate().map(edit).collect();
}
