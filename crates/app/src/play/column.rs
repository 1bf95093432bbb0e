//! The cards of a column beside the field.

use eframe::egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Sense, Ui, pos2, vec2};
use minoforge_engine::{Dealt, Placement};

use crate::draw::{Palette, dealt_in};
use crate::theme;

/// Heights, in a column's units.
pub(super) const FIGURE: f32 = 3.6;
pub(super) const ROW: f32 = 1.4;
/// What a card takes besides its contents.
pub(super) const MARGINS: f32 = 1.6;

/// Cards stacked downward, sized by the column's width.
pub(super) struct Column<'a> {
    ui: &'a Ui,
    painter: &'a Painter,
    pub free: Rect,
    /// The size of small text.
    pub unit: f32,
}

impl<'a> Column<'a> {
    pub fn new(ui: &'a Ui, painter: &'a Painter, free: Rect) -> Self {
        Self { ui, painter, free, unit: (free.width() / 10.5).clamp(10.0, 18.0).round() }
    }

    fn card(&mut self, height: f32) -> Rect {
        let card = self.free.with_max_y(self.free.top() + height + self.unit);
        self.painter.rect_filled(card, 7.0, theme::PANEL);
        self.free.min.y = card.bottom() + self.unit * 0.6;
        card.shrink2(vec2(self.unit * 0.7, self.unit * 0.5))
    }

    /// Lets a screen reader find a painted figure.
    fn announce(&self, rect: Rect, label: &str, value: &str) {
        let id = self.ui.scope_id().with((label, rect.left() as i32, rect.top() as i32));
        theme::named(self.ui.interact(rect, id, Sense::hover()), &format!("{label}: {value}"));
    }

    /// Text that is made smaller if it would not fit.
    fn text(&self, at: Pos2, anchor: Align2, text: &str, (size, width): (f32, f32), color: Color32) {
        let layout = |size: f32| {
            self.painter.layout_no_wrap(text.to_owned(), FontId::proportional(size.floor().max(7.0)), color)
        };
        let galley = Some(layout(size))
            .filter(|galley| galley.size().x <= width)
            .unwrap_or_else(|| layout(size * width / layout(size).size().x));
        self.painter
            .with_clip_rect(
                self.painter.clip_rect().intersect(self.free.with_min_y(0.0).with_max_y(f32::MAX)),
            )
            .galley(anchor.anchor_size(at, galley.size()).min, galley, color);
    }

    pub fn figures(&mut self, figures: &[(&str, String, Color32)]) {
        let unit = self.unit;
        let step = (unit * FIGURE).min((self.free.height() - unit) / figures.len() as f32).max(unit * 2.2);
        let card = self.card(step * figures.len() as f32);
        for (index, (label, value, color)) in figures.iter().enumerate() {
            let top = card.top() + step * index as f32;
            self.announce(card.with_min_y(top).with_max_y(top + step), label, value);
            self.text(
                pos2(card.left(), top),
                Align2::LEFT_TOP,
                label,
                (unit * 0.92, card.width()),
                theme::DIM,
            );
            self.text(
                pos2(card.left(), top + unit * 1.1),
                Align2::LEFT_TOP,
                value,
                (step * 0.44, card.width()),
                *color,
            );
        }
    }

    pub fn pieces(
        &mut self,
        palette: Palette<'_>,
        label: &str,
        pieces: &[Option<&Dealt>],
        room: f32,
        opacity: f32,
    ) {
        let (unit, count) = (self.unit, pieces.len());
        let across = if count > 8 { 2 } else { 1 };
        let slot = (unit * 4.4).min(room / count.div_ceil(across) as f32);
        let card = self.card(unit * 1.4 + slot * count.div_ceil(across) as f32);
        self.text(card.min, Align2::LEFT_TOP, label, (unit * 0.92, card.width()), theme::DIM);
        // One size of cell for all, so that a flat piece does not look larger than a tall one.
        let rules = palette.rules;
        let tallest = rules.piece_ids().map(|id| Placement::spawn(rules, id).shape(rules).height()).max();
        let cell =
            (unit * 1.6 / rules.grid.piece_scale as f32).min(slot * 0.83 / tallest.unwrap_or(1) as f32);
        for (index, piece) in pieces.iter().enumerate().filter_map(|(index, piece)| Some((index, (*piece)?)))
        {
            let size = vec2(card.width() / across as f32, slot);
            let rect = Rect::from_min_size(
                card.min
                    + vec2((index % across) as f32 * size.x, unit * 1.4 + (index / across) as f32 * slot),
                size,
            );
            dealt_in(self.painter, palette, piece, rect.shrink(slot / 12.0), cell, opacity);
        }
    }

    pub fn bar(&mut self, label: &str, value: &str, share: f32, color: Color32) {
        let (unit, card) = (self.unit, self.card(self.unit * FIGURE));
        self.announce(card, label, value);
        self.text(card.min, Align2::LEFT_TOP, label, (unit * 0.92, card.width()), theme::DIM);
        self.text(
            card.min + vec2(0.0, unit * 1.2),
            Align2::LEFT_TOP,
            value,
            (unit * 1.15, card.width()),
            theme::TEXT,
        );
        let track = card.with_min_y(card.bottom() - unit * 0.45);
        self.painter.rect_filled(track, 3.0, theme::LINE);
        self.painter.rect_filled(
            track.with_max_x(track.left() + track.width() * share.clamp(0.0, 1.0)),
            3.0,
            color,
        );
    }

    /// Rows of short texts: the first column to the left, and the others to the right.
    pub fn table(&mut self, (label, spoken): (&str, &str), rows: &[Vec<&str>], color: Color32) {
        let (unit, step) = (self.unit, self.unit * ROW);
        let card = self.card(step * (rows.len() + 1) as f32);
        self.announce(card, label, spoken);
        self.text(card.min, Align2::LEFT_TOP, label, (unit * 0.92, card.width()), theme::DIM);
        let measure = |text: &&str| {
            self.painter.layout_no_wrap((*text).to_owned(), FontId::proportional(unit), color).size().x
        };
        let widest = |index| rows.iter().filter_map(|row| row.get(index)).map(measure).fold(1.0, f32::max);
        let widths: Vec<_> = (0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(widest).collect();
        let gap = unit / 2.0;
        let stretch = (card.width() - gap * (widths.len() as f32 - 1.0)) / widths.iter().sum::<f32>();
        for (index, row) in rows.iter().enumerate() {
            let (mut left, y) = (card.left(), card.top() + step * (index as f32 + 1.5));
            for (index, (text, width)) in row.iter().zip(&widths).enumerate() {
                let right = left + width * stretch;
                let (x, anchor) =
                    if index == 0 { (left, Align2::LEFT_CENTER) } else { (right, Align2::RIGHT_CENTER) };
                self.text(pos2(x, y), anchor, text, (unit * stretch.min(1.0), right - left + 1.0), color);
                left = right + gap;
            }
        }
    }

    /// How many rows a list has room for.
    pub fn rows_left(&self) -> usize {
        ((self.free.height() - self.unit) / (self.unit * ROW)) as usize
    }

    /// Labels, each with a text to its right.
    pub fn list(&mut self, rows: &[(&str, String)]) {
        let (unit, step) = (self.unit, self.unit * ROW);
        let card = self.card(step * rows.len() as f32);
        for (index, (label, value)) in rows.iter().enumerate() {
            let y = card.top() + step * (index as f32 + 0.5);
            let size = |share: f32| (unit * 0.92, card.width() * share);
            self.text(pos2(card.left(), y), Align2::LEFT_CENTER, label, size(0.58), theme::DIM);
            self.text(pos2(card.right(), y), Align2::RIGHT_CENTER, value, size(0.42), theme::TEXT);
        }
    }
}
