//! Drawing a game as one side of a match, in half the room.

use eframe::egui::text::{LayoutJob, TextFormat};
use eframe::egui::{Align, Color32, FontId, Painter, Rect, Ui, pos2, vec2};
use minoforge_rules::settings::Leaves;

use super::column::{Column, FIGURE};
use super::{Rates, Scene, meter};
use crate::keys::Command;
use crate::language::{grouped, say, t};
use crate::theme;

/// The room under the field for what is incoming.
const FOOT: f32 = 22.0;
/// A column that is narrower than this has short labels, and no list of keys.
const ROOMY: f32 = 96.0;

impl Scene<'_> {
    /// Returns the field's rectangle.
    pub fn show_seated(&self, ui: &Ui, room: Rect) -> Rect {
        let (game, painter) = (self.session.game(), ui.painter_at(room.expand(6.0)));
        let side = (room.height() * 0.2).min(room.width() * 0.19).min(190.0);
        let (gap, gauge) = (side / 14.0 + 2.0, (side / 8.0).clamp(10.0, 20.0).round());
        let left = side + gap + gauge + 3.0;
        let view = self.field_in(
            &painter,
            Rect::from_min_max(room.min + vec2(left, 3.0), room.max - vec2(side + gap, FOOT)),
        );
        meter::show(ui, &painter, game, &view, gauge);

        let is_short = view.rect.height() < 0.55 * room.height();
        let rows = if is_short {
            room.shrink2(vec2(0.0, room.height() * 0.2)).y_range()
        } else {
            view.rect.y_range()
        };
        let column = |left: f32| Rect::from_x_y_ranges(left..=left + side, rows);
        self.seated_left_column(ui, &painter, column(view.rect.left() - left));
        self.right_column(ui, &painter, column(view.rect.right() + gap), side >= ROOMY);

        let is_saved = game.rules().attack.leaves == Leaves::AfterCombo && game.saved_attack() > 0;
        let saved = is_saved.then(|| (say!("attack-saved", count = game.saved_attack()), theme::COOL));
        let foot = Rect::from_center_size(
            pos2(view.rect.center().x, view.rect.bottom() + 4.0),
            vec2(room.width() - 12.0, 0.0),
        );
        let parts = meter::forecast(game).into_iter().chain(saved).map(|(text, color)| (text + "   ", color));
        paragraph(&painter, foot, 14.0, parts);
        if let Some(controls) = self.controls.as_ref().filter(|_| side < ROOMY) {
            // A line may break only between one button and the next.
            let unbroken = |text: &str| text.replace(' ', "\u{a0}");
            let keys = controls.buttons().map(Command::Game).flat_map(|command| {
                [
                    (unbroken(controls.label(command)) + "\u{a0}", theme::DIM),
                    (unbroken(&controls.describe(command)) + "    ", theme::TEXT),
                ]
            });
            let top = rows.max.max(foot.top()) + FOOT + 4.0;
            paragraph(&painter, foot.with_min_y(top), 12.0, keys);
        }
        view.rect
    }

    /// Hold at the top and the figures at the foot, with the call-outs between them.
    fn seated_left_column(&self, ui: &Ui, painter: &Painter, room: Rect) {
        let (game, mut column) = (self.session.game(), Column::new(ui, painter, room));
        self.hold(&mut column, room);
        let (rates, is_roomy) = (Rates::of([&**game]), room.width() >= ROOMY);
        let figures = [
            (t("Attack"), grouped(game.attack()), theme::ACCENT),
            (t("Sent"), grouped(game.sent()), theme::TEXT),
            (if is_roomy { t("Attack a minute") } else { "APM" }, rates.attack_a_minute(), theme::TEXT),
            (if is_roomy { t("Pieces a second") } else { "PPS" }, rates.pieces_a_second(), theme::TEXT),
        ];
        let top =
            (room.bottom() - column.unit * (FIGURE * figures.len() as f32 + 1.0)).max(column.free.top());
        self.effects.call_out_beside(painter, column.free.with_max_y(top));
        column.free.min.y = top;
        column.figures(&figures);
    }
}

/// Centred text that hangs from the top of `room`.
fn paragraph(painter: &Painter, room: Rect, size: f32, parts: impl Iterator<Item = (String, Color32)>) {
    let mut job = LayoutJob { halign: Align::Center, ..LayoutJob::default() };
    job.wrap.max_width = room.width();
    for (text, color) in parts {
        job.append(&text, 0.0, TextFormat::simple(FontId::proportional(size), color));
    }
    painter.galley(room.center_top(), painter.layout_job(job), theme::TEXT);
}
