//! A curve's points, which can be added, dragged and removed.

use eframe::egui::{Sense, Ui};
use egui_plot::{AxisHints, Line, Plot, PlotBounds, PlotPoint, Points};

use super::samples::{Sample, Samples};
use super::written::Written;
use crate::theme::{self, named};

/// A drag in progress.
#[derive(Clone, Copy)]
pub(super) struct Drag {
    index: usize,
    /// The plot's height and width hold still meanwhile.
    top: f64,
    pub up_to: i32,
}

fn point(sample: &Sample) -> Option<[f64; 2]> {
    sample.value.as_ref().ok().map(|&value| [sample.place.into(), value])
}

/// Returns the curve, if the user has changed it.
pub(super) fn show(
    ui: &mut Ui,
    key: &str,
    [across, up]: [&str; 2],
    samples: &Samples,
    drag: &mut Option<Drag>,
) -> Option<Written> {
    let all = &samples.points;
    let highest = all.iter().filter_map(point).fold(1.0, |top, point| point[1].max(top));
    let top = drag.map_or(highest * 1.25, |drag| drag.top);
    let (left, right) = (all.first()?.place, all.last()?.place);
    let margin = (f64::from(right - left) / 30.0).max(0.3);
    let plot = Plot::new(key)
        .height(230.0)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .show_x(false)
        .show_y(false)
        .sense(Sense::click_and_drag())
        .custom_y_axes(vec![AxisHints::new_y().label(up).min_thickness(44.0).label_spacing(10.0..=14.0)])
        .custom_x_axes(vec![AxisHints::new_x().label(across).label_spacing(24.0..=32.0).formatter(
            |mark, _| if mark.value.fract() == 0.0 { mark.value.to_string() } else { String::new() },
        )]);
    let shown = plot.show(ui, |plot| {
        plot.set_plot_bounds(PlotBounds::from_min_max(
            [f64::from(left) - margin, -top / 25.0],
            [f64::from(right) + margin, top],
        ));
        for run in all.split(|sample| sample.value.is_err()) {
            let points: Vec<_> = run.iter().filter_map(point).collect();
            plot.line(Line::new("", points).color(theme::COOL).width(2.0));
        }
        for (is_free, color) in [(true, theme::ACCENT), (false, theme::DIM)] {
            // The file's own entries stand out from the values that follow from them.
            let radius = (120.0 / all.len() as f32).clamp(1.0, 5.0);
            for (is_entry, radius) in [(true, radius.max(3.0)), (false, radius * 0.55)] {
                let is_such = |sample: &&Sample| {
                    sample.is_free == is_free
                        && samples.written.entries.contains_key(&sample.place) == is_entry
                };
                let points: Vec<_> = all.iter().filter(is_such).filter_map(point).collect();
                plot.points(Points::new("", points).color(color).radius(radius));
            }
        }
    });
    let nearest = |at| {
        let PlotPoint { x, .. } = shown.transform.value_from_position(at);
        (x.round() as i32).clamp(left, right).abs_diff(left) as usize
    };
    let mut response = named(shown.response, "plot");
    if let Some(sample) = response
        .hover_pos()
        .map(|at| &all[drag.map_or_else(|| nearest(at), |drag| drag.index).min(all.len() - 1)])
    {
        let unit = if samples.frame.is_some() { " ms" } else { "" };
        let value =
            sample.value.clone().map_or_else(|why| why, |value| format!("{}{unit}", samples.rounded(value)));
        response = response.on_hover_text_at_pointer(format!("{}: {value}", sample.place));
    }
    if let Some(pressed) = ui.input(|input| input.pointer.press_origin()).filter(|_| response.drag_started())
    {
        *drag = Some(Drag { index: nearest(pressed), top, up_to: right });
    }
    let can_move = |sample: &Sample| sample.is_free && sample.value.is_ok();
    *drag = drag.filter(|drag| response.dragged() && all.get(drag.index).is_some_and(can_move));
    let pointer = response.interact_pointer_pos()?;
    let (index, value) = (nearest(pointer), shown.transform.value_from_position(pointer).y.clamp(0.0, top));
    // To a round figure, of about a pixel.
    let step = 10_f64.powf((top / 100.0).log10().floor()).max(if samples.is_factor { 0.01 } else { 1.0 });
    let value = samples.rounded((value / step).round() * step);
    match *drag {
        Some(drag) => Some(samples.with(drag.index, value)),
        None if response.secondary_clicked() => samples.without_point(index),
        None => (response.clicked() && all[index].is_free).then(|| samples.with_point(index, value)),
    }
}
