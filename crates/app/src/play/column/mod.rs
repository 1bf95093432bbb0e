//! Cards of figures, and how they flow down the rooms beside the field.

mod entry;
mod text;

use eframe::egui::{Painter, Rect, Ui, Vec2, vec2};

use self::entry::Laid;
pub(super) use self::entry::{Entry, Kind, Style};
pub(super) use self::text::fitted;
use crate::theme;

/// Entries that share a panel.
pub(super) type Card<'a> = Vec<Entry<'a>>;

/// The size of ordinary text in a column this wide.
pub(super) fn unit_for(width: f32) -> f32 {
    (width / 10.5).clamp(10.0, 24.0).round()
}

/// Between a panel's edge and its contents.
pub(super) fn padding(unit: f32) -> Vec2 {
    (vec2(0.7, 0.45) * unit).round()
}

/// Between one panel and the next.
pub(super) fn gap(unit: f32) -> f32 {
    (unit * 0.5).round()
}

/// Cards that have been given their places.
pub(super) struct Sheet<'a> {
    panels: Vec<Rect>,
    entries: Vec<(Rect, Laid<'a>)>,
}

impl<'a> Sheet<'a> {
    /// Fills each room from the top, in turn. A card goes on in the next room. There is none if they do not all fit.
    pub fn flow(painter: &Painter, cards: &[&'a [Entry<'a>]], rooms: &[Rect], style: Style) -> Option<Self> {
        let (mut sheet, padding) = (Self { panels: Vec::new(), entries: Vec::new() }, padding(style.unit));
        let mut rooms = rooms.iter().copied();
        let mut free = rooms.next()?;
        for card in cards {
            let mut panel: Option<Rect> = None;
            for entry in *card {
                let (rect, laid) = loop {
                    let inside = free.shrink2(padding);
                    let top = panel.map_or(inside.top(), |panel| panel.bottom() - padding.y);
                    let laid = entry.lay_out(painter, inside.width().max(1.0), style);
                    if top + laid.height <= inside.bottom() {
                        break (inside.with_min_y(top).with_max_y(top + laid.height), laid);
                    }
                    sheet.panels.extend(panel.take());
                    free = rooms.next()?;
                };
                panel = Some(free.with_max_y(rect.bottom() + padding.y));
                sheet.entries.push((rect, laid));
            }
            if let Some(panel) = panel {
                free.min.y = panel.bottom() + gap(style.unit);
                sheet.panels.push(panel);
            }
        }
        Some(sheet)
    }

    /// Moves it down to stand on this line. Returns its top.
    pub fn stand_on(&mut self, floor: f32) -> f32 {
        let drop = vec2(0.0, self.panels.last().map_or(0.0, |last| floor - last.bottom()));
        for rect in self.panels.iter_mut().chain(self.entries.iter_mut().map(|entry| &mut entry.0)) {
            *rect = rect.translate(drop);
        }
        self.panels.first().map_or(floor, Rect::top)
    }

    pub fn paint(self, ui: &Ui, painter: &Painter) {
        for panel in self.panels {
            theme::plate(painter, panel, 6);
        }
        for (rect, laid) in self.entries {
            laid.paint(ui, painter, rect);
        }
    }
}
