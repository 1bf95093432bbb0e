//! The Curves tab: a setting that varies, as a plot and a table.

use eframe::egui::{Button, DragValue, Grid, RichText, Ui};
use egui_plot::{AxisHints, Line, Plot, PlotPoint, Points};
use minoforge_rules::schema::{self, Axis, Field, Kind};
use minoforge_rules::{Curve, Fact, Node, Number, Quantity, Ruleset};
use toml::Value;

use super::form::Form;
use super::{Document, widgets};
use crate::language::{t, tf, title};
use crate::theme::{self, named};

/// Levels shown of a curve that has no end.
const LEVELS: i32 = 20;

#[derive(Default)]
pub(super) struct CurvesTab {
    /// The dotted key of the curve shown.
    pub key: String,
    /// The point being dragged, and the plot's height, which holds still meanwhile.
    dragged: Option<(usize, f64)>,
}

/// A curve's values at the places worth showing. Times are in milliseconds.
struct Samples {
    points: Vec<(i32, f64)>,
    /// Milliseconds a frame, if they are times.
    frame: Option<f64>,
}

fn curves() -> impl Iterator<Item = ([&'static str; 2], &'static Field)> {
    let all = schema::root()
        .fields()
        .iter()
        .flat_map(|section| section.kind.fields().iter().map(move |field| ([section.key, field.key], field)));
    all.filter(|(_, field)| matches!(field.kind.required(), Kind::Curve(..)))
}

impl Samples {
    fn of(rules: &Ruleset, path: [&str; 2], kind: &Kind, node: Option<&Node>) -> Option<Self> {
        let (Kind::Curve(formula, axis), curve) = (kind.required(), node.and_then(|node| kind.curve(node)))
        else {
            return None;
        };
        let (start, millisecond) = (rules.start_level(), 1000.0 / rules.timing.tick_rate.to_f64());
        let first = if *axis == Axis::Level { rules.levels.first } else { 1 };
        let places = match (&curve, axis) {
            (Some(curve @ (Curve::List(_) | Curve::Steps(_))), _) => curve.starts(first),
            (_, Axis::Lines) => (1..=rules.most_lines()).collect(),
            (_, Axis::Level) => (first..=rules.last_level().min(first + LEVELS - 1)).collect(),
        };
        if path == ["levels", "thresholds"] {
            let frame = (rules.levels.by == minoforge_rules::settings::LevelsBy::Time).then_some(millisecond);
            let points = places.into_iter().filter_map(|level| {
                Some((level, rules.threshold(level, start)? as f64 * frame.unwrap_or(1.0)))
            });
            return Some(Self { points: points.collect(), frame });
        }
        let (curve, frame) = (curve?, (formula.quantity != Quantity::Count).then_some(millisecond));
        let value = |place: i32| {
            let facts = |fact| match fact {
                Fact::Lines | Fact::ComboLines => (if *axis == Axis::Lines { place } else { 1 }).into(),
                Fact::Combo if path[1] == "combo" => Number::ONE,
                _ => rules.fact(fact, if *axis == Axis::Level { place } else { start }, start),
            };
            Some((curve.at(place, first, &facts).ok()?.to_f64() * frame.unwrap_or(1.0)).min(1e15))
        };
        Some(Self {
            points: places.into_iter().filter_map(|place| Some((place, value(place)?))).collect(),
            frame,
        })
    }

    fn written(&self, value: f64) -> Value {
        match self.frame {
            Some(frame)
                if (value / frame - (value / frame).round()).abs() < 1e-9
                    && (value - value.round()).abs() > 1e-9 =>
            {
                format!("{}f", (value / frame).round()).into()
            }
            Some(_) => format!("{}ms", widgets::decimal_value(value)).into(),
            None => widgets::decimal_value(value),
        }
    }

    /// Each entry as it is written, or for a formula each value.
    fn entries(&self, node: Option<&Node>) -> Vec<(i32, Value)> {
        let own = |index: usize, place: i32| {
            node?
                .get(&if node?.table().is_some() { place.to_string() } else { index.to_string() })
                .map(Node::to_toml)
        };
        self.points
            .iter()
            .enumerate()
            .map(|(index, &(place, value))| (place, own(index, place).unwrap_or_else(|| self.written(value))))
            .collect()
    }
}

fn curve_of(entries: Vec<(i32, Value)>, as_steps: bool) -> Value {
    if as_steps {
        toml::Table::from_iter(entries.into_iter().map(|(place, value)| (place.to_string(), value))).into()
    } else {
        Value::Array(entries.into_iter().map(|entry| entry.1).collect())
    }
}

impl CurvesTab {
    pub fn show(&mut self, ui: &mut Ui, document: &mut Document) {
        self.chooser(ui);
        let Some((path, field)) = curves().find(|curve| curve.0.join(".") == self.key) else { return };
        let (rules, node) =
            (document.rulebook.rules.clone(), document.value(&path).filter(|node| !node.is_false()).cloned());
        let mut form = Form::new(document);
        form.labelled(ui, &path, &title(field.key), t(&field.explanation), |form, ui| {
            let typed = widgets::line(
                ui,
                &self.key,
                &node.as_ref().map(|node| widgets::spelled(&node.to_toml())).unwrap_or_default(),
            );
            typed.into_iter().for_each(|text| form.document.set(&path, widgets::typed(&text)));
        });
        let Kind::Curve(formula, axis) = field.kind.required() else { return };
        let names: Vec<_> = formula.facts.iter().map(|fact| fact.name()).collect();
        theme::note(ui, tf("Type a list such as 1, 3, 5, 10, or a formula of: {}", &[&names.join(" ")]));
        let Some(samples) = Samples::of(&rules, path, &field.kind, node.as_ref())
            .filter(|samples| !samples.points.is_empty())
        else {
            return;
        };

        let (before, is_steps) =
            (samples.entries(node.as_ref()), node.as_ref().is_some_and(|node| node.table().is_some()));
        let (mut entries, mut as_steps) = (before.clone(), is_steps);
        self.plot(ui, &samples)
            .into_iter()
            .for_each(|(index, value)| entries[index].1 = samples.written(value));
        let heading = match axis {
            _ if path[1] == "thresholds" => t("Level ending"),
            Axis::Level => t("Level"),
            Axis::Lines => t("Lines"),
        };
        table(ui, heading, &samples, &mut entries, is_steps);
        ui.horizontal(|ui| {
            if ui.button(t("Add an entry")).clicked() {
                let [(_, previous), (place, last)] = [
                    samples.points[samples.points.len().saturating_sub(2)],
                    samples.points[samples.points.len() - 1],
                ];
                entries.push((
                    place + 1,
                    samples.written(if last > previous || path[1] == "thresholds" {
                        last + (last - previous).max(1.0)
                    } else {
                        last
                    }),
                ));
            }
            if ui.add_enabled(entries.len() > 1, Button::new(t("Remove the last"))).clicked() {
                entries.pop();
            }
            as_steps |= !is_steps && ui.button(t("Make it a table of steps")).clicked();
        });
        if entries != before || as_steps != is_steps {
            document.set(&path, curve_of(entries, as_steps));
        }
    }

    fn chooser(&mut self, ui: &mut Ui) {
        let main = [
            ("scoring.lines", t("Points")),
            ("timing.gravity", t("Gravity")),
            ("levels.thresholds", t("Levels")),
        ];
        if self.key.is_empty() {
            main[0].0.clone_into(&mut self.key);
        }
        ui.horizontal(|ui| {
            for (key, label) in main {
                named(ui.selectable_value(&mut self.key, key.to_owned(), label), &format!("curve {key}"));
            }
            let keys: Vec<_> = curves().map(|curve| curve.0.join(".")).collect();
            let label = |key: &str| key.split('.').map(title).collect::<Vec<_>>().join(": ");
            let shown = if main.iter().any(|entry| entry.0 == self.key) {
                t("Others").to_owned()
            } else {
                label(&self.key)
            };
            widgets::pick(ui, "other curves", &shown, &keys, label)
                .into_iter()
                .for_each(|key| self.key.clone_from(key));
        });
    }

    /// Returns the point that was dragged, and its new value.
    fn plot(&mut self, ui: &mut Ui, samples: &Samples) -> Option<(usize, f64)> {
        let points: Vec<[f64; 2]> =
            samples.points.iter().map(|&(place, value)| [place.into(), value]).collect();
        let top = self
            .dragged
            .map_or(points.iter().fold(1.0, |top, point| point[1].max(top)) * 1.25, |dragged| dragged.1);
        let (left, right) = (points[0][0], points[points.len() - 1][0]);
        let margin = ((right - left) / 30.0).max(0.3);
        let plot = Plot::new(&self.key)
            .height(210.0)
            .allow_drag(false)
            .allow_zoom(false)
            .allow_scroll(false)
            .allow_boxed_zoom(false)
            .show_x(false)
            .show_y(false);
        let plot = plot
            .sense(eframe::egui::Sense::click_and_drag())
            .custom_y_axes(vec![AxisHints::new_y().min_thickness(44.0).label_spacing(10.0..=14.0)])
            .x_axis_formatter(
                |mark, _| if mark.value.fract() == 0.0 { mark.value.to_string() } else { String::new() },
            );
        let shown = plot.show(ui, |plot| {
            plot.set_plot_bounds(egui_plot::PlotBounds::from_min_max(
                [left - margin, -top / 25.0],
                [right + margin, top],
            ));
            plot.line(Line::new("", points.clone()).color(theme::COOL).width(2.0));
            plot.points(Points::new("", points.clone()).color(theme::ACCENT).radius(5.0));
        });
        let response = named(shown.response, "plot");
        if let Some(pressed) =
            ui.input(|input| input.pointer.press_origin()).filter(|_| response.drag_started())
        {
            let distance = |index: &usize| {
                (shown.transform.position_from_point(&PlotPoint::from(points[*index])).x - pressed.x).abs()
            };
            self.dragged = (0..points.len())
                .min_by(|a, b| distance(a).total_cmp(&distance(b)))
                .map(|index| (index, top));
        }
        self.dragged = self.dragged.filter(|dragged| response.dragged() && dragged.0 < points.len());
        let value = shown.transform.value_from_position(response.interact_pointer_pos()?).y.max(0.0);
        // To a round figure, of about a pixel.
        let step = 10_f64.powf((top / 100.0).log10().floor()).max(1.0);
        Some((self.dragged?.0, (value / step).round() * step))
    }
}

fn table(ui: &mut Ui, heading: &str, samples: &Samples, entries: &mut [(i32, Value)], is_steps: bool) {
    const ACROSS: usize = 5;
    let places: Vec<i32> = entries.iter().map(|entry| entry.0).collect();
    Grid::new("curve table").min_col_width(58.0).show(ui, |ui| {
        for (row, chunk) in entries.chunks_mut(ACROSS).enumerate() {
            ui.label(RichText::new(heading).small().color(theme::DIM));
            for (index, (place, _)) in (row * ACROSS..).zip(&mut *chunk) {
                let range = index.checked_sub(1).map_or(0, |before| places[before] + 1)
                    ..=places.get(index + 1).map_or(minoforge_rules::limits::LEVEL, |next| next - 1);
                if is_steps {
                    ui.add(DragValue::new(place).range(range).speed(0.1))
                } else {
                    ui.label(RichText::new(place.to_string()).color(theme::DIM))
                };
            }
            ui.end_row();
            ui.label(
                RichText::new(if samples.frame.is_some() { "ms" } else { "" }).small().color(theme::DIM),
            );
            for (index, (place, entry)) in (row * ACROSS..).zip(chunk) {
                let mut value = samples.points[index].1;
                let drag = DragValue::new(&mut value)
                    .range(0.0..=f64::MAX)
                    .min_decimals(0)
                    .max_decimals(2)
                    .speed(1.0)
                    .update_while_editing(false);
                if named(ui.add(drag), &format!("value at {place}")).changed() {
                    *entry = samples.written(value);
                }
            }
            ui.end_row();
        }
    });
}
