//! A game in small: its own board in play, beside two of its pieces.

use std::cell::OnceCell;
use std::sync::Arc;

use eframe::egui::{Painter, Rect, Vec2, vec2};
use minoforge_engine::{Board, Position};
use minoforge_session::Rulebook;

use super::preview::opening;
use crate::draw::{FieldView, Palette, piece_in};
use crate::job::Job;
use crate::services::Services;

pub(super) const SIZE: Vec2 = vec2(64.0, 40.0);
const PIECES_WIDTH: f32 = 22.0;

/// Its game is played only once it is in view. A fault leaves it empty, and the preview tells of that.
#[derive(Default)]
pub(super) struct Icon(OnceCell<Job<Option<Position>>>);

impl Icon {
    pub fn paint(&self, painter: &Painter, room: Rect, rulebook: &Arc<Rulebook>, services: &Services) {
        let job = self.0.get_or_init(|| {
            let rulebook = rulebook.clone();
            Job::start(painter.ctx(), move |stop| {
                Some(Position::clone(opening(&rulebook, 0, stop).ok()?.game()))
            })
        });
        let game = job.result().and_then(Option::as_ref);
        let palette = Palette::of(rulebook, services);
        let palette = game.map_or(palette, |game| palette.under(game.rules()));
        let (field, pieces) = room.split_left_right_at_x(room.right() - PIECES_WIDTH);
        let (grid, field) = (&palette.rules.grid, field.shrink2(vec2(3.0, 0.0)));
        FieldView::fit(field, (grid.width, grid.height), 0, painter.pixels_per_point()).still(
            painter,
            palette,
            game.map_or(&Board::new(grid), Position::board),
            None,
        );
        // The last, since those that a game adds come after those that it inherits; and one by the game's name, to
        // tell it from others with the same pieces.
        let mut ids: Vec<_> = palette.rules.piece_ids().collect();
        if let [others @ .., _] = &mut ids[..] {
            let by_name: usize = palette.rules.name.bytes().map(usize::from).sum();
            others.rotate_left(by_name % others.len().max(1));
        }
        let (upper, lower) = pieces.split_top_bottom_at_fraction(0.5);
        let rooms = if ids.len() == 1 { [pieces; 2] } else { [lower, upper] };
        for (&piece, room) in ids.iter().rev().zip(rooms) {
            piece_in(painter, palette, piece, room.shrink(1.0), 7.0, 1.0);
        }
    }
}
