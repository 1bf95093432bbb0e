//! The meter of incoming garbage: each packet, and when it will land.

use eframe::egui::{Align2, Color32, FontId, Painter, Rect, Sense, StrokeKind, Ui, vec2};
use minoforge_engine::Position;
use minoforge_rules::settings::Approach;

use super::view::FRAME;
use crate::draw::FieldView;
use crate::language::{say, t};
use crate::theme;

/// What lands at the next chance.
const DUE: Color32 = Color32::from_rgb(0xf2, 0x3d, 0x4f);
/// What has waited long enough, but is past the cap.
const READY: Color32 = Color32::from_rgb(0xff, 0x9a, 0x3c);
const TRAVELLING: Color32 = Color32::from_rgb(0xf5, 0xe0, 0x6a);

/// What is incoming, part by part in the order that it will land, each with its colour on the meter.
pub(super) fn forecast(game: &Position) -> Vec<(String, Color32)> {
    let on_the_way = || game.arrivals().skip_while(|arrival| arrival.due <= game.frame());
    let travelling: i64 = on_the_way().map(|arrival| i64::from(arrival.packet.amount)).sum();
    let frames = on_the_way().next().map_or(0, |first| first.due - game.frame());
    let seconds =
        format!("{:.1}", (10.0 * frames as f64 / game.rules().timing.tick_rate.to_f64()).ceil() / 10.0);
    let (due, later) = (game.garbage_due(), game.incoming() - game.garbage_due() - travelling);
    let all_at_once = on_the_way().all(|arrival| arrival.due - game.frame() <= frames);
    let coming = || match all_at_once {
        true => say!("garbage-travelling", count = travelling, seconds),
        false => say!("garbage-travelling-apart", count = travelling, seconds),
    };
    let parts = [
        (due > 0).then(|| (say!("garbage-due", count = due), theme::BAD)),
        (later > 0).then(|| (say!("garbage-later", count = later), READY)),
        (travelling > 0).then(|| (coming(), TRAVELLING)),
    ];
    parts.into_iter().flatten().collect()
}

/// Draws it this wide, along the left of the field. The oldest packet is at the bottom.
pub(super) fn show(ui: &Ui, painter: &Painter, game: &Position, view: &FieldView, width: f32) {
    let right = view.rect.left() - FRAME;
    let track = view.rect.with_min_x(right - width).with_max_x(right);
    theme::plate(painter, track.expand2(vec2(0.0, FRAME)), 0);
    // Rows are shown at their own height, until there are too many.
    let usual = if game.rules().incoming.from == Approach::Below { view.cell } else { view.cell / 3.0 };
    let unit = usual.min(track.height() / game.incoming().max(1) as f32);
    let height_of = |amount: i64| track.bottom() - unit * amount as f32;
    let span = |from: i64, to: i64| {
        track.with_min_y(height_of(to) + (unit / 6.0).clamp(0.0, 3.0)).with_max_y(height_of(from))
    };
    let (due, mut below, mut is_behind) = (game.garbage_due(), 0, false);
    for arrival in game.arrivals() {
        let top = below + i64::from(arrival.packet.amount);
        let block = span(below, top);
        // None passes one that is still on its way.
        is_behind |= arrival.due > game.frame();
        if is_behind {
            let share =
                (game.frame() - arrival.arrived) as f32 / (arrival.due - arrival.arrived).max(1) as f32;
            let filled = block.with_min_y(block.bottom() - block.height() * share.clamp(0.0, 1.0));
            painter.rect_filled(filled, 2.0, TRAVELLING.gamma_multiply(0.6));
            painter.rect_stroke(block, 2.0, (1.5, TRAVELLING), StrokeKind::Inside);
        } else {
            painter.rect_filled(block, 2.0, if top <= due { DUE } else { READY });
            if below < due && due < top {
                painter.rect_filled(block.with_min_y(height_of(due)), 2.0, DUE);
            }
        }
        if block.height() >= 11.0 && width >= 8.0 && arrival.packet.amount < 100 {
            let size =
                if arrival.packet.amount < 10 { width.min(14.0) + 1.0 } else { width.min(15.0) * 0.85 };
            let color = if is_behind { theme::TEXT } else { Color32::BLACK };
            painter.text(
                block.center(),
                Align2::CENTER_CENTER,
                arrival.packet.amount,
                FontId::proportional(size.floor()),
                color,
            );
        }
        below = top;
    }
    if let Some(y) = game.garbage_cap().map(height_of).filter(|&y| y >= track.top()) {
        painter.rect_filled(
            Rect::from_x_y_ranges(track.x_range().expand(1.0), y - 1.0..=y + 1.0),
            0.0,
            theme::TEXT,
        );
    }
    let parts: Vec<_> = forecast(game).into_iter().map(|part| format!(", {}", part.0)).collect();
    let spoken = format!("{}: {}{}", t("Incoming"), game.incoming(), parts.concat());
    let id = ui.scope_id().with(("meter", track.left() as i32));
    theme::named(ui.interact(track, id, Sense::hover()), &spoken).on_hover_text(spoken);
}
