//! Drawing a game: the field in the middle, with a column on each side.

use eframe::egui::{Painter, Rect, Ui, pos2, vec2};
use minoforge_engine::Move;
use minoforge_library::Record;
use minoforge_session::Session;

use super::{Effects, meter};
use crate::draw::{FieldView, Palette};
use crate::keys::Controls;
use crate::services::Services;

/// Everything that is drawn of a game.
pub struct Scene<'a> {
    pub session: &'a Session,
    pub effects: &'a Effects,
    pub hint: Option<Move>,
    pub record: Option<&'a Record>,
    pub services: &'a Services,
    /// The keys to list.
    pub controls: Option<Controls<'a>>,
}

impl<'a> Scene<'a> {
    /// A game that is only watched.
    pub fn of(session: &'a Session, effects: &'a Effects, services: &'a Services) -> Self {
        Self { session, effects, hint: None, record: None, services, controls: None }
    }

    pub(super) fn palette(&self) -> Palette<'_> {
        Palette::of(self.session.rulebook(), self.services).under(self.session.game().rules())
    }

    /// Draws the field as large as fits, with its flashes.
    pub fn field_in(&self, painter: &Painter, room: Rect) -> FieldView {
        let rules = self.session.game().rules();
        let headroom = FieldView::headroom(rules).max(self.effects.marked_rows(self.session.game()));
        let view =
            FieldView::fit(room, (rules.grid.width, rules.grid.height), headroom, painter.pixels_per_point());
        let (now, motion) = (painter.ctx().time(), !self.services.preferences.reduced_motion);
        let shaken = if motion { view.moved(self.effects.jolt(now)) } else { view };
        self.field(painter, &shaken, headroom);
        self.effects.paint(painter, &shaken, now, motion);
        view
    }

    /// Fills the rest of `ui`. Returns the field's rectangle.
    pub fn show(&self, ui: &mut Ui) -> Rect {
        let room = ui.available_rect_before_wrap();
        let side = (room.height() * 0.21).clamp(92.0, 210.0).min(room.width() * 0.23);
        let (gap, painter) = (side / 11.0, ui.painter_at(room.expand(6.0)));
        let view = self.field_in(&painter, room.shrink2(vec2(side + gap, 3.0)));
        self.effects.call_out_over(&painter, view.rect, !self.services.preferences.reduced_motion);
        if self.session.game().incoming() > 0 {
            meter::show(ui, &painter, self.session.game(), &view, gap - 3.0);
        }

        // Beside a short field, the columns use the whole height.
        let (top, bottom) = if view.rect.height() > 0.75 * room.height() {
            (view.rect.top(), view.rect.bottom())
        } else {
            (room.top(), room.bottom())
        };
        let column = |left: f32| Rect::from_min_max(pos2(left, top), pos2(left + side, bottom));
        self.left_column(ui, &painter, column(view.rect.left() - gap - side));
        self.right_column(ui, &painter, column(view.rect.right() + gap), true);
        view.rect
    }
}
