//! Fitting text to a width.

use std::sync::Arc;

use eframe::egui::text::{LayoutJob, TextFormat};
use eframe::egui::{Color32, FontId, Galley, Painter};

/// Text is never made smaller than this to fit a width.
const LEGIBLE: f32 = 9.0;
/// A line's height, for its size.
pub(super) const LEADING: f32 = 1.25;

/// Text that is too wide goes on to more lines if it may have them, and is otherwise made smaller. What is still too
/// much is cut.
pub(in crate::play) fn fitted(
    painter: &Painter,
    text: &str,
    (size, width): (f32, f32),
    lines: usize,
    color: Color32,
) -> Arc<Galley> {
    // Whole sizes keep the font's atlas small.
    let size = size.round();
    let whole = painter.layout_no_wrap(text.to_owned(), FontId::proportional(size), color);
    if whole.size().x <= width && whole.rows.len() == 1 {
        return whole;
    }
    let shrunk = (size * width * 0.98 / whole.size().x).floor().max(LEGIBLE).min(size);
    let is_nearly_short = shrunk >= size * 0.85 && whole.size().x * shrunk / size <= width;
    let (size, lines) = if lines == 1 || is_nearly_short { (shrunk, 1) } else { (size, lines) };
    let mut format = TextFormat::simple(FontId::proportional(size), color);
    format.line_height = (lines > 1).then_some((size * LEADING).round());
    let mut job = LayoutJob::single_section(text.to_owned(), format);
    (job.wrap.max_width, job.wrap.max_rows, job.wrap.break_anywhere) = (width.max(1.0), lines, lines == 1);
    painter.layout_job(job)
}
