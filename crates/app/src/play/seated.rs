//! Drawing a game as one side of a match, in half the room.

use eframe::egui::text::{LayoutJob, TextFormat};
use eframe::egui::{Align, FontId, Painter, Pos2, Rect, Ui, pos2, vec2};
use minoforge_rules::settings::Leaves;

use super::side::Flanks;
use super::view::FRAME;
use super::{Scene, meter};
use crate::draw::FieldView;
use crate::language::say;
use crate::theme;

/// The room under the field for what is incoming.
const FOOT: f32 = 24.0;

impl Scene<'_> {
    /// `drop` is the share of any spare height that is left above the field. Returns the field's rectangle.
    pub fn show_seated(&self, ui: &Ui, room: Rect, drop: f32) -> Rect {
        let (game, painter) = (self.session.game(), ui.painter());
        let side = (room.height() * 0.22).min(room.width() * 0.21).min(220.0).floor();
        let gauge = (side / 8.0).clamp(10.0, 20.0).round();
        let above_foot = room.with_max_y(room.bottom() - FOOT);
        let most = above_foot.shrink2(vec2(side + FRAME, FRAME));
        let (most, grid) = (most.with_min_x(most.left() + gauge), &game.rules().grid);
        let trial =
            FieldView::fit(most, (grid.width, grid.height), self.headroom(), painter.pixels_per_point());
        let spare = 2.0 * (most.bottom() - trial.rect.bottom());
        let view = self.field_in(painter, most.translate(vec2(0.0, spare * (drop - 0.5))));

        let frame = view.rect.expand(FRAME);
        let mut flanks = Flanks::around(&view, frame.with_min_x(frame.left() - gauge), side, above_foot);
        flanks.keep_foot(FOOT);
        self.flanks(ui, &flanks, Self::figures_seated);
        meter::show(ui, painter, game, &view, gauge);
        self.forecast(painter, pos2(frame.center().x, frame.bottom() + 3.0), room.width() - 24.0);
        view.rect
    }

    /// The meter in numbers, hanging from this point.
    fn forecast(&self, painter: &Painter, top: Pos2, width: f32) {
        let game = self.session.game();
        let is_saved = game.rules().attack.leaves == Leaves::AfterCombo && game.saved_attack() > 0;
        let saved = is_saved.then(|| (say!("attack-saved", count = game.saved_attack()), theme::COOL));
        let mut job = LayoutJob { halign: Align::Center, ..LayoutJob::default() };
        job.wrap.max_width = width;
        for (text, color) in meter::forecast(game).into_iter().chain(saved) {
            let space = if job.is_empty() { 0.0 } else { 12.0 };
            job.append(&text, space, TextFormat::simple(FontId::proportional(14.0), color));
        }
        if !job.is_empty() {
            let galley = painter.layout_job(job);
            theme::plate(painter, galley.rect.translate(top.to_vec2()).expand2(vec2(10.0, 0.0)), 6);
            painter.galley(top, galley, theme::TEXT);
        }
    }
}
