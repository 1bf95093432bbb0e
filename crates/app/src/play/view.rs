//! Drawing a game: the field in the middle, with a column on each side.

use eframe::egui::{Painter, Rect, Ui, vec2};
use minoforge_engine::Move;
use minoforge_library::Record;
use minoforge_session::Session;

use super::side::Flanks;
use super::{Effects, meter};
use crate::draw::{FieldView, Palette, backdrop};
use crate::keys::Controls;
use crate::services::Services;

/// What the field's frame takes on each side.
pub(super) const FRAME: f32 = 6.0;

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

    pub fn palette(&self) -> Palette<'_> {
        Palette::of(self.session.rulebook(), self.services)
            .under(self.session.game().rules())
            .at_level(self.session.game().level())
    }

    /// The rows above the field that are in view.
    pub(super) fn headroom(&self) -> i32 {
        let game = self.session.game();
        FieldView::headroom(game.rules()).max(self.effects.marked_rows(game))
    }

    /// Paints all that is behind a game or a match: as far as `ui` may paint, which is to the edges of its panel.
    pub fn backdrop(&self, ui: &Ui) {
        backdrop(ui.painter(), ui.clip_rect(), self.palette());
    }

    /// Draws the field as large as fits, with its flashes.
    pub fn field_in(&self, painter: &Painter, room: Rect) -> FieldView {
        let rules = self.session.game().rules();
        let headroom = self.headroom();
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
        self.backdrop(ui);
        let (room, painter) = (ui.available_rect_before_wrap(), ui.painter());
        let side = (room.height() * 0.23).clamp(92.0, 240.0).min(room.width() * 0.22).floor();
        let view = self.field_in(painter, room.shrink2(vec2(side + FRAME, FRAME)));
        let flanks = Flanks::around(&view, view.rect.expand(FRAME), side, room);
        self.flanks(ui, &flanks, Self::figures_alone);
        if self.session.game().incoming() > 0 {
            meter::show(ui, painter, self.session.game(), &view, (side / 16.0).round());
        }
        view.rect
    }
}
