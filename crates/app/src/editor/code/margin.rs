//! What is painted around the code: line numbers, faults, and what Find has found.

use std::ops::Range;

use eframe::egui::widgets::text_edit::TextEditOutput;
use eframe::egui::{Align2, FontId, Rect, StrokeKind, Ui, pos2, vec2};
use minoforge_rules::Fault;

use super::buffer::{Buffer, byte_at, cursor_at};
use crate::theme;

pub fn lines(ui: &Ui, output: &TextEditOutput, faults: &[Fault]) {
    let at_lines: Vec<_> =
        faults.iter().filter_map(|fault| Some((fault.origin.as_ref()?.line(), fault))).collect();
    for (line, row) in (1..).zip(&output.galley.rows) {
        let rect = row.rect().translate(output.galley_pos.to_vec2());
        if !ui.clip_rect().y_range().intersects(rect.y_range()) {
            continue;
        }
        let fault = at_lines.iter().find(|found| found.0 == line).map(|found| found.1);
        let color = if fault.is_some() { theme::BAD } else { theme::LINE.lerp_to_gamma(theme::DIM, 0.4) };
        let left = pos2(rect.left() - 8.0, rect.center().y);
        ui.painter().text(left, Align2::RIGHT_CENTER, line, FontId::monospace(12.0), color);
        if let Some(fault) = fault {
            let (right, font) = (rect.right_center() + vec2(14.0, 0.0), FontId::proportional(12.0));
            ui.painter().text(right, Align2::LEFT_CENTER, theme::fault_message(fault), font, theme::BAD);
        }
    }
}

/// Where a span of one line is on the screen.
pub fn rect_of(output: &TextEditOutput, text: &str, span: Range<usize>) -> Rect {
    let [start, end] = [span.start, span.end].map(|at| output.galley.pos_from_cursor(cursor_at(text, at)));
    start.union(end).translate(output.galley_pos.to_vec2())
}

pub fn matches(ui: &Ui, output: &TextEditOutput, buffer: &Buffer, found: &[Range<usize>]) {
    let [first, last] = [ui.clip_rect().min, ui.clip_rect().max]
        .map(|corner| byte_at(&buffer.text, output.galley.cursor_from_pos(corner - output.galley_pos)));
    for span in found.iter().filter(|span| span.end >= first && span.start <= last) {
        let (rect, is_chosen) = (rect_of(output, &buffer.text, span.clone()), *span == buffer.selection());
        let stroke = (f32::from(is_chosen), theme::ACCENT);
        ui.painter().rect(rect, 2.0, theme::ACCENT.gamma_multiply(0.2), stroke, StrokeKind::Outside);
    }
}
