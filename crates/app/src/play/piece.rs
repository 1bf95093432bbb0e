//! Drawing the piece in play.

use eframe::egui::{Color32, Painter, Rect, vec2};
use minoforge_engine::{Letters, Move, Placement, Position};

use super::Scene;
use crate::draw::{FieldView, Tiles};
use crate::theme;

/// How far toward white a piece goes before it locks.
const LIGHT: f32 = 0.6;
/// The height of the lock delay's bar.
const BAR: f32 = 4.0;

impl Scene<'_> {
    /// The piece in play, over the effects, its ghost and the hint.
    pub(super) fn piece(&self, painter: &Painter, view: &FieldView) {
        let (game, palette) = (self.session.game(), self.palette());
        let motion = !self.services.preferences.reduced_motion;
        self.effects.paint_under_piece(painter, view, (&**game, palette), motion);
        let (Some(at), rules) = (game.piece(), palette.rules) else { return };
        let mut tiles = Tiles::new(painter, rules);
        if let Some(ghost) = game.ghost().filter(|_| rules.look.ghost) {
            for cell in ghost.lettered(rules, game.letters()) {
                tiles.ghost(view.at(cell.x, cell.y), palette.placed(at.piece, cell));
            }
        }
        tiles.paint(painter);

        let mut tiles = Tiles::new(painter, rules);
        if let Some(hint) = self.hint {
            for cell in hint.at.lettered(rules, &letters_after(game, hint)) {
                let rect = view.at(cell.x, cell.y).shrink(view.cell / 4.0);
                tiles.cell(rect, palette.placed(hint.at.piece, cell), 0.9);
            }
        }
        tiles.paint(painter);

        let mut tiles = Tiles::new(painter, rules);
        view.lettered(&mut tiles, palette, (at, game.letters()), 1.0);
        tiles.paint(painter);
        if let (rested @ 1.., delay) = game.lock_timer() {
            self.lock_delay(painter, view, at, (rested as f32 / delay.max(1) as f32).min(1.0), motion);
        }
    }

    /// The piece fills with light from below as its delay is spent, and a bar under the field runs out. Without
    /// movement it pales evenly.
    fn lock_delay(&self, painter: &Painter, view: &FieldView, at: Placement, spent: f32, motion: bool) {
        let (game, palette) = (self.session.game(), self.palette());
        let bounds =
            at.cells(palette.rules).fold(Rect::NOTHING, |all, cell| all.union(view.at(cell.x, cell.y)));
        let (share, light) = if motion { (spent, LIGHT) } else { (1.0, LIGHT * spent) };
        let filled = painter.with_clip_rect(bounds.with_min_y(bounds.bottom() - bounds.height() * share));
        let mut tiles = Tiles::new(&filled, palette.rules);
        for cell in at.lettered(palette.rules, game.letters()) {
            let ink = palette.placed(at.piece, cell);
            // A piece that is pale already darkens instead.
            let toward = if ink.color.intensity() > 0.85 { Color32::BLACK } else { Color32::WHITE };
            let mut shaded = ink;
            shaded.color = ink.color.lerp_to_gamma(toward, light);
            tiles.cell(view.at(cell.x, cell.y), shaded, 1.0);
        }
        tiles.paint(&filled);
        if motion {
            let track = Rect::from_min_size(view.rect.left_bottom(), vec2(view.rect.width(), BAR));
            let bar = track.shrink2(vec2(track.width() * spent / 2.0, 0.0));
            painter.rect_filled(track, 0.0, theme::CARD);
            painter.rect_filled(bar, 0.0, if spent < 0.7 { theme::TEXT } else { theme::ACCENT });
        }
    }
}

/// The letters of the piece that a move places.
fn letters_after(game: &Position, choice: Move) -> Letters {
    let other = game.held().or(game.coming().next()).filter(|_| choice.hold);
    other.map_or(game.letters(), |dealt| &dealt.letters).clone()
}
