//! Drawing a game: the field in the middle, with a column on each side.

use eframe::egui::{FontId, Painter, Rect, Ui, pos2, vec2};
use minoforge_engine::{Cell, Placement, Wait};
use minoforge_library::Record;
use minoforge_rules::Point;
use minoforge_rules::settings::Collapse;
use minoforge_session::Session;

use super::Effects;
use crate::draw::{FieldView, Palette, Tiles};
use crate::services::Services;
use crate::theme;

/// Everything that is drawn of a game.
pub struct Scene<'a> {
    pub session: &'a Session,
    pub effects: &'a Effects,
    pub hint: Option<Placement>,
    pub record: Option<&'a Record>,
    pub services: &'a Services,
    /// Whether to list the keys.
    pub with_keys: bool,
}

impl Scene<'_> {
    pub(super) fn palette(&self) -> Palette<'_> {
        Palette::of(self.session.rulebook(), self.services)
    }

    /// Fills the rest of `ui`. Returns the field's rectangle.
    pub fn show(&self, ui: &mut Ui) -> Rect {
        let (rules, room) = (self.session.game().rules(), ui.available_rect_before_wrap());
        let side = (room.height() * 0.21).clamp(92.0, 210.0).min(room.width() * 0.23);
        let (gap, headroom) = (side / 11.0, FieldView::headroom(rules));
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

    fn field(&self, painter: &Painter, view: &FieldView, headroom: i32) {
        let (game, palette) = (self.session.game(), self.palette());
        let (rules, mut tiles) = (palette.rules, Tiles::new(painter, palette.rules));
        view.background(painter, theme::color(rules.look.background));

        // The engine clears at once; during the pause, the rows above are drawn where they were.
        let pausing =
            matches!(game.waiting(), Some((Wait::Clear, _))) && rules.grid.collapse == Collapse::Naive;
        let mut screen_rows =
            (0..rules.grid.height + headroom).filter(|&y| !(pausing && game.last_clear().rows.contains(y)));
        let time =
            |curve| rules.at_level(curve, game.level(), game.start_level()).map(|time| time.to_f64() as f32);
        let fading = rules.look.visible_for.as_ref().filter(|_| game.outcome().is_none());
        let fading = match fading.map(|visible| (time(visible), time(&rules.look.fade))) {
            Some((Ok(visible), Ok(fade))) => Some((visible, fade)),
            Some((Err(fault), _) | (_, Err(fault))) => {
                let text =
                    painter.layout(fault.message, FontId::proportional(12.0), theme::BAD, view.rect.width());
                painter.galley(view.rect.min, text, theme::BAD);
                None
            }
            None => None,
        };
        let opacity = |cell: Cell| {
            fading.map_or(1.0, |(visible, fade)| {
                ((visible + fade - (game.frame() as u32).wrapping_sub(cell.frame) as f32) / fade.max(1.0))
                    .clamp(0.0, 1.0)
            })
        };
        for (y, screen_y) in (0..game.board().stack().len() as i32).zip(&mut screen_rows) {
            for (x, cell) in (0..rules.grid.width).filter_map(|x| Some((x, game.board().cell(x, y)?))) {
                let opacity = opacity(cell);
                if opacity > 0.0 {
                    tiles.cell(view.at(x, screen_y), palette.cell(cell), opacity);
                }
            }
        }
        tiles.paint(painter);

        let mut tiles = Tiles::new(painter, rules);
        for (at, Point { x, y }) in game
            .ghost()
            .filter(|_| rules.look.ghost)
            .into_iter()
            .flat_map(|at| at.cells(rules).map(move |cell| (at, cell)))
        {
            tiles.flat(view.at(x, y), palette.piece(at.piece).color.gamma_multiply(0.14));
            tiles.outline(view.at(x, y), palette.piece(at.piece).color.gamma_multiply(0.6));
        }
        for (at, Point { x, y }) in self
            .hint
            .filter(|_| game.piece().is_some())
            .into_iter()
            .flat_map(|at| at.cells(rules).map(move |cell| (at, cell)))
        {
            tiles.cell(view.at(x, y).shrink(view.cell / 4.0), palette.piece(at.piece), 0.9);
        }
        for (&Point { x, y }, mark) in game.marks() {
            tiles.outline(view.at(x, y), theme::color(mark.color).gamma_multiply(0.7));
        }
        tiles.paint(painter);

        if let Some(at) = game.piece() {
            let (mut tiles, (rested, delay)) = (Tiles::new(painter, rules), game.lock_timer());
            view.piece(&mut tiles, palette, at, 1.0 - 0.4 * (rested as f32 / delay.max(1) as f32).min(1.0));
            tiles.paint(painter);
        }
    }
}
