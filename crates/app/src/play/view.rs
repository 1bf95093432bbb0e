//! Drawing a game: the field in the middle, with a column on each side.

use eframe::egui::{Rect, Ui, pos2, vec2};
use minoforge_engine::Move;
use minoforge_library::Record;
use minoforge_session::Session;

use super::Effects;
use crate::draw::{FieldView, Palette};
use crate::services::Services;

/// Everything that is drawn of a game.
pub struct Scene<'a> {
    pub session: &'a Session,
    pub effects: &'a Effects,
    pub hint: Option<Move>,
    pub record: Option<&'a Record>,
    pub services: &'a Services,
    /// Whether to list the keys.
    pub with_keys: bool,
}

impl Scene<'_> {
    pub(super) fn palette(&self) -> Palette<'_> {
        Palette::of(self.session.rulebook(), self.services).under(self.session.game().rules())
    }

    /// Fills the rest of `ui`. Returns the field's rectangle.
    pub fn show(&self, ui: &mut Ui) -> Rect {
        let (rules, room) = (self.session.game().rules(), ui.available_rect_before_wrap());
        let side = (room.height() * 0.21).clamp(92.0, 210.0).min(room.width() * 0.23);
        let gap = side / 11.0;
        let headroom = FieldView::headroom(rules).max(self.effects.marked_rows(self.session.game()));
        let view = FieldView::fit(
            room.shrink2(vec2(side + gap, 3.0)),
            (rules.grid.width, rules.grid.height),
            headroom,
            ui.pixels_per_point(),
        );
        let (now, motion) = (ui.ctx().time(), !self.services.preferences.reduced_motion);
        let painter = ui.painter_at(room.expand(6.0));
        let shaken = if motion { view.moved(self.effects.jolt(now)) } else { view };
        self.field(&painter, &shaken, headroom);
        self.effects.paint(&painter, &shaken, now, motion);

        // Beside a short field, the columns use the whole height.
        let (top, bottom) = if view.rect.height() > 0.75 * room.height() {
            (view.rect.top(), view.rect.bottom())
        } else {
            (room.top(), room.bottom())
        };
        let column = |left: f32| Rect::from_min_max(pos2(left, top), pos2(left + side, bottom));
        self.left_column(ui, &painter, column(view.rect.left() - gap - side));
        self.right_column(ui, &painter, column(view.rect.right() + gap));
        view.rect
    }
}
