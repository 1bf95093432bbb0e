//! Drawing the piece in play.

use eframe::egui::Painter;
use minoforge_engine::{Letters, Move, Position};

use super::Scene;
use crate::draw::{FieldView, Tiles};

impl Scene<'_> {
    /// The piece in play, over its ghost and the hint.
    pub(super) fn piece(&self, painter: &Painter, view: &FieldView) {
        let (game, palette) = (self.session.game(), self.palette());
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

        let (mut tiles, (rested, delay)) = (Tiles::new(painter, rules), game.lock_timer());
        let opacity = 1.0 - 0.4 * (rested as f32 / delay.max(1) as f32).min(1.0);
        view.lettered(&mut tiles, palette, (at, game.letters()), opacity);
        tiles.paint(painter);
    }
}

/// The letters of the piece that a move places.
fn letters_after(game: &Position, choice: Move) -> Letters {
    let other = game.held().or(game.coming().next()).filter(|_| choice.hold);
    other.map_or(game.letters(), |dealt| &dealt.letters).clone()
}
