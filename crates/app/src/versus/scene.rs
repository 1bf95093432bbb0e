//! Drawing a match: the score, and under it both games.

use eframe::egui::{Align2, Color32, FontId, Pos2, Rect, Sense, Ui, pos2, vec2};
use minoforge_session::{Interruption, Round, Seat, Verdict};

use crate::language::{clock, say, t};
use crate::play::{Scene, seconds};
use crate::theme;

const HEAD: f32 = 44.0;
/// The most rounds that are shown as dots.
const DOTS: u32 = 7;

/// How a match stands.
pub struct Scoreboard<'a> {
    pub names: &'a [String; 2],
    pub wins: [u32; 2],
    pub first_to: Option<u32>,
    /// The round on show, and its number from 0.
    pub round: (&'a Round, usize),
}

pub(super) fn color_of(seat: Seat) -> Color32 {
    match seat {
        Seat::Left => theme::COOL,
        Seat::Right => theme::ACCENT,
    }
}

/// Fills the rest of `ui`. Returns the fields' rectangles.
pub fn show_match(ui: &Ui, board: &Scoreboard<'_>, scenes: [Scene<'_>; 2]) -> [Rect; 2] {
    scenes[0].backdrop(ui);
    let room = ui.available_rect_before_wrap();
    let scale = (room.height() / 640.0).clamp(1.0, 1.5);
    // On a wide screen the two keep together.
    let room =
        Rect::from_center_size(room.center(), vec2(room.width().min(room.height() * 2.2), room.height()));
    let (head, body) = room.split_top_bottom_at_y(room.top() + (HEAD + 4.0) * scale);
    let (left, right) = body.split_left_right_at_fraction(0.5);
    let halves = [left.with_max_x(left.right() - 6.0), right.with_min_x(right.left() + 6.0)];
    // Where the fields are narrow and so short, what mods show goes under them.
    let has_mods = scenes.iter().any(|scene| !scene.session.game().plugins().is_empty());
    let drop = if has_mods { 0.0 } else { 0.3 };
    let fields = Seat::BOTH.map(|seat| scenes[seat.index()].show_seated(ui, halves[seat.index()], drop));
    // The score comes down to them.
    let spare = fields[0].top().min(fields[1].top()) - head.bottom() - 50.0 * scale;
    board.show(ui, head.translate(vec2(0.0, spare.max(0.0))), fields, scale);
    board.verdict(ui, fields, &scenes);
    fields
}

/// Painted text that a screen reader finds too.
pub(super) fn caption(
    ui: &Ui,
    (anchor, at): (Align2, Pos2),
    text: &str,
    (size, width): (f32, f32),
    color: Color32,
) -> Rect {
    let layout = |size: f32| {
        ui.painter().layout_no_wrap(text.to_owned(), FontId::proportional(size.floor().max(7.0)), color)
    };
    let galley = layout(size * (width / layout(size).size().x).min(1.0));
    let rect = anchor.anchor_size(at, galley.size());
    ui.painter().galley(rect.min, galley, color);
    theme::named(
        ui.interact(rect, ui.scope_id().with(("caption", at.x as i32, at.y as i32)), Sense::hover()),
        text,
    );
    rect
}

/// Large words across the middle of a field.
pub(super) fn banner(ui: &Ui, field: Rect, text: &str, color: Color32) -> Rect {
    let size = (field.width() / 5.5).clamp(18.0, 64.0);
    let band = Rect::from_center_size(field.center(), vec2(field.width(), size * 1.7));
    ui.painter().rect_filled(band, 0.0, theme::BACKDROP.gamma_multiply(0.88));
    caption(ui, (Align2::CENTER_CENTER, band.center()), text, (size, field.width() * 0.92), color);
    band
}

impl Scoreboard<'_> {
    fn show(&self, ui: &Ui, head: Rect, fields: [Rect; 2], scale: f32) {
        let ((round, number), [left, right]) = (self.round, self.wins);
        let middle = (fields[0].right() + fields[1].left()) / 2.0;
        let width = (fields[1].left() - fields[0].right() - 12.0).clamp(40.0, 210.0 * scale);
        let at = |x: f32, down: f32| (Align2::CENTER_CENTER, pos2(x, head.top() + down * scale));
        let plate = |x: f32, width: f32| {
            let rect = Rect::from_center_size(at(x, HEAD / 2.0).1, vec2(width, HEAD * scale));
            theme::plate(ui.painter(), rect, 6);
        };
        plate(middle, width);
        caption(ui, at(middle, 14.0), &format!("{left} – {right}"), (24.0 * scale, width), theme::TEXT);
        let time = clock(seconds(round.game(Seat::Left)).floor());
        let length = self.first_to.map(|count| say!("first-to", count));
        let parts =
            [Some(say!("round", number = number + 1)), length, Some(time.trim_end_matches(".00").to_owned())];
        let parts: Vec<_> = parts.into_iter().flatten().collect();
        caption(ui, at(middle, 34.0), &parts.join(" · "), (12.0 * scale, width - 8.0), theme::DIM);
        let rules = Seat::BOTH.map(|seat| t(&round.game(seat).rules().name));
        for seat in Seat::BOTH {
            let (field, color, name) = (fields[seat.index()], color_of(seat), &self.names[seat.index()]);
            let name = if rules[0] == rules[1] {
                name.clone()
            } else {
                format!("{name} · {}", rules[seat.index()])
            };
            let dots = self.first_to.filter(|&count| count <= DOTS).unwrap_or(0);
            let (width, down) = (field.width().max(80.0), if dots > 0 { 14.0 } else { HEAD / 2.0 });
            plate(field.center().x, width + 4.0);
            caption(ui, at(field.center().x, down), &name, (17.0 * scale, width - 8.0), color);
            let step = (16.0 * scale).min(width / DOTS as f32);
            for dot in 0..dots {
                let x = field.center().x + (dot as f32 - (dots - 1) as f32 / 2.0) * step;
                let fill = if dot < self.wins[seat.index()] { color } else { Color32::TRANSPARENT };
                ui.painter().circle(pos2(x, head.top() + 33.0 * scale), 4.5 * scale, fill, (1.2, color));
            }
        }
    }

    /// How the round came out, over each field.
    fn verdict(&self, ui: &Ui, fields: [Rect; 2], scenes: &[Scene<'_>; 2]) {
        let Some(verdict) = self.round.0.verdict() else { return };
        let forfeits = self.round.0.interruption().map(Interruption::forfeits).unwrap_or_default();
        for (seat, field) in Seat::BOTH.into_iter().zip(fields) {
            let forfeit = forfeits.iter().find(|(who, _)| *who == seat).map(|&(_, why)| why);
            let (text, color) = match verdict {
                Verdict::Draw => (t("Draw"), theme::TEXT),
                Verdict::Win(winner) if winner == seat => (t("Winner"), theme::GOOD),
                Verdict::Win(_) if forfeit.is_some() => (t("Forfeit"), theme::BAD),
                Verdict::Win(_) => (t("Defeated"), theme::BAD),
            };
            if color == theme::BAD {
                scenes[seat.index()].dim(ui, field);
            }
            let band = banner(ui, field, text, color);
            if let Some(why) = forfeit {
                let galley = ui.painter().layout(
                    why.to_owned(),
                    FontId::proportional(13.0),
                    theme::TEXT,
                    field.width() - 12.0,
                );
                let below = field.with_min_y(band.bottom()).with_max_y(band.bottom() + galley.size().y + 8.0);
                let painter = ui.painter_at(field);
                painter.rect_filled(below, 0.0, theme::BACKDROP.gamma_multiply(0.88));
                painter.galley(below.min + vec2(6.0, 0.0), galley, theme::TEXT);
            }
        }
    }
}
