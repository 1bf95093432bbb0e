//! Setting call-outs in the room that there is.

use std::sync::Arc;

use eframe::egui::emath::easing::cubic_out;
use eframe::egui::text::LayoutJob;
use eframe::egui::{Align, Color32, FontId, Galley, Order, Painter, Rect, pos2, vec2};

use crate::theme;

/// The seconds for which a line shows, with its entrance and its fading.
pub(super) const SHOWN: f64 = 1.6;
const ENTRANCE: f64 = 0.16;
const FADING: f64 = 0.2;
/// The points that a line slides in by.
const SLIDE: f32 = 18.0;
const SMALLEST: f32 = 10.0;
/// Between the words and the ends of their plate.
const PADDING: f32 = 6.0;
/// The width of the coloured edge toward the field.
const EDGE: f32 = 3.0;

pub(super) struct Line {
    pub text: String,
    pub color: Color32,
    /// As a multiple of the usual size.
    pub size: f32,
    pub start: f64,
}

/// Each line is on a dark plate of its own, so that it can be read on any backdrop.
pub(super) fn paint(painter: &Painter, room: Rect, lines: &[&Line], motion: bool) {
    if lines.is_empty() {
        return;
    }
    let (ctx, room) = (painter.ctx(), clear_of_cards(painter, room));
    let (painter, mut top) = (painter.with_clip_rect(room), room.top());
    for (line, galley) in lines.iter().zip(fitted(&painter, room, lines)) {
        let size = vec2(galley.size().x + 2.0 * PADDING + EDGE, galley.size().y);
        if top + size.y > room.bottom() {
            break;
        }
        let age = ctx.time() - line.start;
        let (mut entered, mut left, mut still_for) = (1.0, 1.0, SHOWN - age);
        if motion {
            entered = cubic_out((age / ENTRANCE).clamp(0.0, 1.0) as f32);
            left = ((SHOWN - age) / FADING).min(1.0) as f32;
            still_for = if age < ENTRANCE { 0.0 } else { still_for - FADING };
        }
        ctx.request_repaint_after_secs(still_for.max(0.0) as f32);
        let opacity = (0.4 + 0.6 * entered) * left;
        let slide = SLIDE.min(room.width() - size.x).max(0.0) * (1.0 - entered);
        let plate = Rect::from_min_size(pos2(room.right() - slide.round() - size.x, top), size);
        let color = line.color.lerp_to_gamma(Color32::WHITE, 1.0 - entered).gamma_multiply(opacity);
        painter.rect_filled(plate, 0.0, theme::PANEL.gamma_multiply(0.9 * opacity));
        painter.rect_filled(plate.with_min_x(plate.right() - EDGE), 0.0, color);
        painter.galley(pos2(plate.right() - EDGE - PADDING, top), galley, color);
        top += size.y;
    }
}

/// The part of `room` above any card that lies over it.
fn clear_of_cards(painter: &Painter, room: Rect) -> Rect {
    painter.ctx().memory(|memory| {
        let layers = memory.areas().visible_layer_ids().into_iter();
        let cards = layers.filter(|layer| layer.order == Order::Middle && *layer != painter.layer_id());
        let cards = cards.filter_map(|layer| memory.area_rect(layer.id)).filter(|card| card.intersects(room));
        room.with_max_y(cards.map(|card| card.top()).fold(room.bottom(), f32::min))
    })
}

/// The lines at their own sizes, or as much smaller as the room needs.
fn fitted(painter: &Painter, room: Rect, lines: &[&Line]) -> Vec<Arc<Galley>> {
    let width = (room.width() - 2.0 * PADDING - EDGE).max(SMALLEST);
    let layout = |text: &str, size: f32, width: f32| {
        // Whole sizes, so that the font's atlas does not fill.
        let font = FontId::proportional(size.floor().max(SMALLEST));
        let job = LayoutJob::simple(text.to_owned(), font, Color32::PLACEHOLDER, width);
        painter.layout_job(LayoutJob { halign: Align::Max, ..job })
    };
    let set = |usual: f32| -> Vec<_> {
        let one = |line: &&Line| {
            let size = usual * line.size;
            let share = |text: &str| 0.98 * width / layout(text, size, f32::INFINITY).size().x.max(1.0);
            // Several words are better wrapped than made much smaller.
            let share = match share(&line.text) {
                whole @ 0.75.. => whole,
                _ => line.text.split(' ').map(share).fold(1.0, f32::min),
            };
            layout(&line.text, size * share.clamp(0.6, 1.0), width)
        };
        lines.iter().map(one).collect()
    };
    let mut usual = (room.width() / 7.0).clamp(13.0, 22.0);
    loop {
        let galleys = set(usual);
        if usual <= SMALLEST || galleys.iter().map(|galley| galley.size().y).sum::<f32>() <= room.height() {
            return galleys;
        }
        usual *= 0.85;
    }
}
