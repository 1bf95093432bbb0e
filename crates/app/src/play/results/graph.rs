//! The game over time.

use eframe::egui::{Color32, Ui};
use egui_plot::Line;

use super::review::Sample;
use crate::editor::balance::plots::titled;
use crate::language::{clock, decimal, t};
use crate::theme;

/// No more points are drawn, however long the game.
const POINTS: usize = 200;
/// The fewest pieces that a pace is taken over.
const STRETCH: usize = 8;
/// A longer game is plotted in minutes.
const BRIEF_SECONDS: f64 = 240.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Graph {
    #[default]
    Score,
    Pace,
    Height,
}

impl Graph {
    /// Its name, the title of its axis, and its colour.
    fn look(self) -> (&'static str, &'static str, Color32) {
        match self {
            Self::Score => (t("Score"), t("Score"), theme::ACCENT),
            Self::Pace => (t("Pace"), t("Pieces a second"), theme::COOL),
            Self::Height => (t("Stack height"), t("Stack height in rows"), theme::GOOD),
        }
    }

    pub fn tabs(&mut self, ui: &mut Ui) {
        ui.horizontal_wrapped(|ui| {
            for graph in [Self::Score, Self::Pace, Self::Height] {
                ui.selectable_value(self, graph, graph.look().0);
            }
        });
    }

    /// Seconds and values. Where a point stands for several locks, it has the highest stack of them.
    fn points(self, course: &[Sample]) -> Vec<[f64; 2]> {
        let step = course.len().div_ceil(POINTS).max(1);
        let point = |last: usize| {
            let now = course[last];
            let value = match self {
                Self::Score => now.score as f64,
                Self::Pace => {
                    let then = course[last.saturating_sub(STRETCH.max(2 * step))];
                    let seconds = Some(now.seconds - then.seconds).filter(|&seconds| seconds > 0.0)?;
                    (100.0 * (now.pieces - then.pieces) as f64 / seconds).round() / 100.0
                }
                Self::Height => {
                    course[last.saturating_sub(step - 1)..=last].iter().map(|lock| lock.height).max()? as f64
                }
            };
            Some([now.seconds, value])
        };
        let Some(end) = course.len().checked_sub(1) else { return Vec::new() };
        (0..end).step_by(step).chain([end]).filter_map(point).collect()
    }

    pub fn show(self, ui: &mut Ui, course: &[Sample]) {
        let ((_, up, color), points) = (self.look(), self.points(course));
        let is_brief = course.last().is_none_or(|end| end.seconds < BRIEF_SECONDS);
        let (across, unit) = if is_brief { (t("Seconds played"), 1.0) } else { (t("Minutes played"), 60.0) };
        let height = (ui.ctx().content_rect().height() * 0.36).clamp(150.0, 280.0);
        let plot = titled(ui, ("results graph", self), across, up).height(height);
        let shown = plot.include_x(0.0).include_y(0.0).include_y(1.0).show(ui, |plot| {
            let scaled: Vec<_> = points.iter().map(|&[seconds, value]| [seconds / unit, value]).collect();
            plot.line(Line::new("", scaled).color(color).width(2.0).fill(0.0).allow_band(false));
            plot.pointer_coordinate()
        });
        let response = theme::named(shown.response, &format!("{up} / {across}"));
        let nearest = shown.inner.filter(|_| response.hovered()).and_then(|pointer| {
            let distance = |point: &[f64; 2]| (point[0] - pointer.x * unit).abs();
            points.iter().min_by(|one, other| distance(one).total_cmp(&distance(other)))
        });
        if let Some(&[seconds, value]) = nearest {
            response.on_hover_text_at_pointer(format!("{}\n{up}: {}", clock(seconds), decimal(value)));
        }
    }
}
