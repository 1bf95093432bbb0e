//! One figure, bar or table of a card.

use std::borrow::Cow;
use std::sync::Arc;

use eframe::egui::{Align, Color32, Galley, Grid, Painter, Rect, Sense, Ui, Vec2, pos2, vec2};

use super::text::{LEADING, fitted};
use crate::theme;

/// A label's size, in units.
const LABEL: f32 = 0.88;
/// No label and value share a line that is shorter than this.
const NARROW: f32 = 54.0;

pub(in crate::play) struct Entry<'a> {
    label: Cow<'a, str>,
    value: String,
    /// The value's.
    color: Color32,
    kind: Kind<'a>,
}

pub(in crate::play) enum Kind<'a> {
    /// The figure that the game is played for.
    Lead,
    Figure,
    /// A figure that is never large.
    Minor,
    /// A figure over a bar that is this full.
    Bar(f32, Color32),
    /// The value is only read out.
    Table(Vec<Vec<&'a str>>),
}

/// How much room entries may take.
#[derive(Clone, Copy)]
pub(in crate::play) struct Style {
    /// The size of ordinary text.
    pub unit: f32,
    /// Whether figures are large and under their labels, rather than beside them.
    pub is_large: bool,
    /// The side that large figures keep to.
    pub align: Align,
    /// The most lines of a label or a value.
    pub lines: usize,
    /// The most rows of a table.
    pub rows: usize,
    /// Whether a small figure that has no room beside its label goes under it, rather than being cut.
    pub stacks: bool,
}

impl Style {
    pub fn large(unit: f32) -> Self {
        Self { unit, is_large: true, align: Align::Min, lines: 3, rows: usize::MAX, stacks: true }
    }

    pub fn small(unit: f32) -> Self {
        Self { is_large: false, ..Self::large(unit) }
    }

    fn row(self) -> f32 {
        (self.unit * 1.35).round()
    }
}

/// An entry at one width, in one style.
pub(super) struct Laid<'a> {
    entry: &'a Entry<'a>,
    style: Style,
    texts: Vec<(Vec2, Arc<Galley>)>,
    pub height: f32,
}

impl<'a> Entry<'a> {
    pub fn new(kind: Kind<'a>, label: impl Into<Cow<'a, str>>, value: String) -> Self {
        Self { label: label.into(), value, color: theme::TEXT, kind }
    }

    #[must_use]
    pub fn colored(self, color: Color32) -> Self {
        Self { color, ..self }
    }

    pub(super) fn lay_out(&'a self, painter: &Painter, width: f32, style: Style) -> Laid<'a> {
        let (unit, mut laid) = (style.unit, Laid { entry: self, style, texts: Vec::new(), height: 0.0 });
        let label = |width, lines| fitted(painter, &self.label, (unit * LABEL, width), lines, theme::DIM);
        let value = |size, width, lines| fitted(painter, &self.value, (size, width), lines, self.color);
        let large = match (&self.kind, style.is_large) {
            (Kind::Lead, true) => Some(2.4),
            (Kind::Lead, false) => Some(1.7),
            (Kind::Figure | Kind::Bar(..), true) => Some(1.65),
            _ => None,
        };
        if let Kind::Table(rows) = &self.kind {
            laid.line([(Align::Min, label(width, style.lines))], unit * LABEL, width);
            laid.height += style.row() * rows.len().min(style.rows) as f32;
        } else if let Some(scale) = large {
            laid.line([(style.align, label(width, style.lines))], unit * LABEL, width);
            // A sentence is no figure.
            let figure = Some(value(unit * scale, width, 1)).filter(|figure| !figure.elided);
            let (galley, size) = match figure {
                Some(figure) => (figure, unit * scale),
                None => (value(unit, width, style.lines), unit),
            };
            laid.line([(style.align, galley)], size, width);
        } else {
            let is_minor = matches!(self.kind, Kind::Minor);
            let (size, lines) = if is_minor { ((unit * 0.93).max(10.0), 1) } else { (unit, style.lines) };
            let shared = width - unit * 0.4;
            let most = (shared - label(f32::INFINITY, 1).size().x).max(shared * 0.55);
            let beside = value(size, most, 1);
            if style.stacks && (beside.elided || width < NARROW) {
                laid.line([(style.align, label(width, lines))], unit * LABEL, width);
                laid.line([(style.align, value(size, width, lines))], size, width);
            } else {
                // In steps, so that a label is not broken anew whenever a digit changes.
                let taken = ((beside.size().x * 2.0 / unit).ceil() * unit / 2.0).min(most);
                laid.line([(Align::Min, label(shared - taken, lines)), (Align::Max, beside)], unit, width);
            }
        }
        if matches!(self.kind, Kind::Bar(..)) {
            laid.height += laid.bar() + laid.margin();
        }
        laid.height += laid.margin();
        laid
    }
}

impl Laid<'_> {
    /// Adds texts side by side, under the others.
    fn line<const N: usize>(&mut self, texts: [(Align, Arc<Galley>); N], size: f32, width: f32) {
        let wrapped = texts.iter().filter(|text| text.1.rows.len() > 1).map(|text| text.1.size().y);
        let height = wrapped.fold((size * LEADING).round(), f32::max);
        for (align, galley) in texts {
            let spare = vec2(width, height) - galley.size();
            self.texts.push((vec2(spare.x * align.to_factor(), self.height + spare.y / 2.0), galley));
        }
        self.height += height;
    }

    fn bar(&self) -> f32 {
        (self.style.unit * if self.style.is_large { 0.5 } else { 0.3 }).round()
    }

    fn margin(&self) -> f32 {
        (self.style.unit * if self.style.is_large { 0.2 } else { 0.12 }).round()
    }

    pub fn paint(self, ui: &Ui, painter: &Painter, rect: Rect) {
        let (entry, floor) = (self.entry, rect.bottom() - self.margin());
        let mut is_cut = self.texts.iter().any(|text| text.1.elided);
        match &entry.kind {
            Kind::Bar(share, color) => {
                let track = rect.with_min_y(floor - self.bar()).with_max_y(floor);
                painter.rect_filled(track, 3.0, Color32::from_white_alpha(36));
                if *share > 0.0 {
                    let end = track.left() + track.width() * share.min(1.0);
                    painter.rect_filled(track.with_max_x(end), 3.0, *color);
                }
            }
            Kind::Table(rows) => {
                let shown = &rows[..rows.len().min(self.style.rows)];
                let room = rect.with_min_y(floor - self.style.row() * shown.len() as f32);
                is_cut |= self.table(painter, room, shown);
                if shown.len() < rows.len() {
                    let dots = fitted(painter, "…", (self.style.unit, rect.width()), 1, theme::ACCENT);
                    painter.galley(pos2(rect.right() - dots.size().x / 2.0, rect.top()), dots, theme::ACCENT);
                    is_cut = true;
                }
            }
            Kind::Lead | Kind::Figure | Kind::Minor => {}
        }
        for (offset, galley) in self.texts {
            painter.galley(rect.min + offset, galley, theme::TEXT);
        }
        // This lets a screen reader find a painted figure.
        let id = ui.scope_id().with((&entry.label, rect.left() as i32, rect.top() as i32));
        let spoken = format!("{}: {}", entry.label, entry.value);
        let response = theme::named(ui.interact(rect, id, Sense::hover()), &spoken);
        if is_cut {
            response.on_hover_ui(|ui| entry.in_full(ui));
        }
    }

    /// The first column is to the left, and the others to the right. Returns whether any text was cut.
    fn table(&self, painter: &Painter, room: Rect, rows: &[Vec<&str>]) -> bool {
        let (size, step, color) = (self.style.unit * LABEL, self.style.row(), self.entry.color);
        let measure = |text: &&str| fitted(painter, text, (size, f32::INFINITY), 1, color).size().x;
        let widest = |index| rows.iter().filter_map(|row| row.get(index)).map(measure).fold(1.0, f32::max);
        let widths: Vec<_> = (0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(widest).collect();
        let gap = size / 2.0;
        let stretch = (room.width() - gap * (widths.len() as f32 - 1.0)) / widths.iter().sum::<f32>();
        let (size, mut is_cut) = ((size * stretch).floor().max(8.0).min(size), false);
        for (index, row) in rows.iter().enumerate() {
            let (mut left, y) = (room.left(), room.top() + step * (index as f32 + 0.5));
            for (index, (text, width)) in row.iter().zip(&widths).enumerate() {
                let right = left + width * stretch;
                let galley = fitted(painter, text, (size, right - left + 1.0), 1, color);
                let x = if index == 0 { left } else { right - galley.size().x };
                is_cut |= galley.elided;
                painter.galley(pos2(x, y - galley.size().y / 2.0), galley, color);
                left = right + gap;
            }
        }
        is_cut
    }
}

impl Entry<'_> {
    fn in_full(&self, ui: &mut Ui) {
        ui.colored_label(theme::DIM, &*self.label);
        let Kind::Table(rows) = &self.kind else {
            ui.label(&self.value);
            return;
        };
        Grid::new("whole table").min_row_height(16.0).show(ui, |ui| {
            for row in rows {
                for text in row {
                    ui.label(*text);
                }
                ui.end_row();
            }
        });
    }
}
