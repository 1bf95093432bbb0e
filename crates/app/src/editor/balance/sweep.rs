//! Sweeping a setting: choosing it and its values, and plotting what each value does.

use eframe::egui::{ComboBox, PopupCloseBehavior, RichText, Sense, TextEdit, Ui};
use egui_plot::{AxisHints, GridMark, Line, Points, VLine};
use minoforge_bot::lab::Measure;
use minoforge_rules::dotted;
use minoforge_rules::schema::{self, Kind};

use super::run::Run;
use super::{one_of, plots, words};
use crate::editor::form::suggestions::{plain_amount, usual};
use crate::editor::{Document, widgets};
use crate::language::t;
use crate::theme::{self, named};

/// The setting that a sweep starts with.
pub(super) const FIRST: &str = "grid.height";

/// Offers the settings that hold one value. Returns the one that was picked.
pub(super) fn setting(ui: &mut Ui, key: &str) -> Option<String> {
    let menu = ComboBox::from_id_salt("sweep").selected_text(key).height(360.0);
    let menu = menu.close_behavior(PopupCloseBehavior::CloseOnClickOutside).show_ui(ui, |ui| {
        let id = ui.make_persistent_id("search");
        let mut search: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
        named(ui.add(TextEdit::singleline(&mut search).hint_text(t("Find a setting"))), "sweep search");
        let mut picked = None;
        for section in schema::root().fields() {
            for field in section.kind.fields() {
                let name = dotted(&[section.key, field.key]);
                let is_plain = matches!(
                    field.kind.required(),
                    Kind::Switch
                        | Kind::Whole(_)
                        | Kind::Decimal(_)
                        | Kind::Choice(_)
                        | Kind::Formula(_)
                        | Kind::Curve(..)
                );
                if is_plain && name.contains(search.trim()) {
                    let entry = ui
                        .selectable_label(name == key, &name)
                        .on_hover_text(t(&field.explanation).replace('`', ""));
                    picked = entry.clicked().then_some(name).or(picked);
                }
            }
        }
        ui.data_mut(|data| data.insert_temp(id, search));
        picked.inspect(|_| ui.close())
    });
    named(menu.response, "sweep setting");
    menu.inner.flatten()
}

/// Values to start from: around the present one where that is a plain amount.
pub(super) fn suggested(document: &Document, key: &str) -> String {
    let path: Vec<_> = key.split('.').collect();
    let present = document.value(&path).map(|node| widgets::spelled(&node.to_toml())).unwrap_or_default();
    let around = |amount: i64| match amount {
        0..=3 => (0..5).collect::<Vec<_>>(),
        _ => (2..=6).map(|quarters| (amount * quarters + 2) / 4).collect(),
    };
    let values: Vec<String> = match (schema::root().at(&path).map(Kind::required), plain_amount(&present)) {
        (Some(Kind::Switch), _) => vec![false.to_string(), true.to_string()],
        (Some(Kind::Choice(words)), _) => words.iter().map(|word| word.name.to_owned()).collect(),
        (Some(Kind::Whole(range) | Kind::Decimal(range)), amount) => {
            let amounts = around(amount.map_or(0, |amount| amount.0)).into_iter();
            amounts.filter(|amount| range.contains(amount)).map(|amount| amount.to_string()).collect()
        }
        (_, Some((amount @ 4.., unit, _))) => {
            around(amount).into_iter().map(|amount| format!("{amount}{unit}")).collect()
        }
        (Some(Kind::Formula(formula) | Kind::Curve(formula, _)), _) => {
            let single = usual(&path, formula.quantity).iter().filter(|value| !value.contains(','));
            single.map(|&value| value.to_owned()).collect()
        }
        _ => Vec::new(),
    };
    values.join(", ")
}

/// A button for each value, in the colour of its verdict. Returns the one that was clicked.
pub(super) fn values(ui: &mut Ui, run: &Run, key: &str, chosen: usize) -> Option<usize> {
    let buttons = ui.horizontal_wrapped(|ui| {
        theme::note(ui, t("Against the first value:"));
        let is_clicked = |&variant: &usize| {
            let text = RichText::new(&run.names[variant]).color(super::color(run.verdicts[variant].call));
            named(ui.selectable_label(variant == chosen, text), &format!("{key} = {}", run.names[variant]))
                .clicked()
        };
        (0..run.names.len()).filter(is_clicked).last()
    });
    buttons.inner
}

/// Each player's mean at each value, with its 95% interval. Returns the value that was clicked.
pub(super) fn plot(
    ui: &mut Ui,
    run: &Run,
    (key, chosen): (&str, usize),
    wish: &mut Option<Measure>,
) -> Option<usize> {
    let (results, count) = (&run.results, run.names.len());
    let mut offered = results.measures();
    offered.extend((!offered.contains(&Measure::Score)).then_some(Measure::Score));
    let measure = one_of(ui, &offered, wish, words::measure);
    let scale = if measure == Measure::Finishing { 100.0 } else { 1.0 };
    // Values may be words or formulas, so they are set evenly apart.
    let name = |mark: GridMark, _: &_| run.names.get(mark.value as usize).cloned().unwrap_or_default();
    let across = AxisHints::new_x().label(RichText::new(key).small().color(theme::DIM)).formatter(name);
    let plot = plots::titled(ui, ("sweep", measure), key, words::measure(measure))
        .custom_x_axes(vec![across.label_spacing(10.0..=14.0)])
        .x_grid_spacer(|_| (0..count).map(|place| GridMark { value: place as f64, step_size: 1.0 }).collect())
        .sense(Sense::click())
        .include_x(-0.3)
        .include_x(count as f64 - 0.7)
        .include_y(0.0);
    let shown = plot.show(ui, |plot| {
        plot.vline(VLine::new("", chosen as f64).color(theme::ACCENT.gamma_multiply(0.4)));
        for player in 0..results.experiment().panel.len() {
            let (color, mut points) = (plots::color(player), Vec::new());
            for variant in 0..count {
                let spread = measure.spread(results.games(variant, player));
                let at = |value: f64| [variant as f64, scale * value];
                points.extend((!spread.is_empty()).then(|| at(spread.mean)));
                if let Some(margin) = spread.ci95 {
                    // No mean lies outside what its games span.
                    let ends =
                        [(spread.mean - margin).max(spread.min), (spread.mean + margin).min(spread.max)];
                    plot.line(Line::new("", ends.map(at).to_vec()).color(color));
                }
            }
            plot.line(Line::new("", points.clone()).color(color).width(2.0));
            plot.points(Points::new("", points).color(color).radius(3.5));
        }
        plot.pointer_coordinate()
    });
    let is_clicked = named(shown.response, &format!("{} / {key}", words::measure(measure))).clicked();
    plots::legend(ui, results, t("Means, with their 95% intervals"));
    shown.inner.filter(|_| is_clicked).map(|pointer| (pointer.x.round() as usize).min(count - 1))
}
