//! The warning that the stack is near to losing the game.

use std::f64::consts::TAU;

use eframe::egui::{Color32, Mesh, Painter, StrokeKind};
use minoforge_engine::{Placement, Position, Wait};
use minoforge_rules::Point;
use minoforge_rules::settings::{Approach, CellTrait, LockOut};

use crate::draw::FieldView;

const RED: Color32 = Color32::from_rgb(0xf2, 0x3d, 0x4f);
/// The rows by which the stack must leave the warning behind before it sounds again.
const RELIEF: i32 = 2;
/// The seconds from one beat of the field's frame to the next.
const BEAT: f64 = 1.0;

#[derive(Default)]
pub(super) struct Danger {
    /// The spare rows as they last were outside a chain, in which cells are in mid-air.
    settled: Option<i32>,
    has_sounded: bool,
    /// When the game last moved. The beat goes by this, and so stands still when the game does.
    time: f64,
}

impl Danger {
    /// Returns whether the alarm is to sound.
    pub fn watch(&mut self, game: &Position, now: f64) -> bool {
        (self.settled, self.time) = (self.spare_rows(game), now);
        let is_near = self.settled.is_some_and(|spare| spare <= warned_rows(game));
        let sounds = is_near && !self.has_sounded;
        self.has_sounded = is_near || (self.has_sounded && self.settled.is_some());
        sounds
    }

    fn spare_rows(&self, game: &Position) -> Option<i32> {
        if game.outcome().is_some() || game.rules().look.visible_for.is_some() {
            None
        } else if matches!(game.waiting(), Some((Wait::Chain, _))) {
            self.settled
        } else {
            spare_rows(game, warned_rows(game) + RELIEF)
        }
    }

    pub fn paint(&self, painter: &Painter, view: &FieldView, game: &Position, motion: bool) {
        let warned = warned_rows(game);
        let Some(spare) = self.spare_rows(game).filter(|&spare| spare <= warned) else { return };
        let nearness = 1.0 - spare as f32 / (warned + 1) as f32;
        let mut glow = Mesh::default();
        let depth = view.rect.top() + view.rect.height() * (0.15 + 0.2 * nearness);
        for (y, color) in
            [(view.rect.top(), RED.gamma_multiply(0.12 + 0.2 * nearness)), (depth, Color32::TRANSPARENT)]
        {
            glow.colored_vertex((view.rect.left(), y).into(), color);
            glow.colored_vertex((view.rect.right(), y).into(), color);
        }
        glow.add_triangle(0, 1, 2);
        glow.add_triangle(1, 2, 3);
        painter.add(glow);
        let beat = if motion { 0.8 + 0.2 * (self.time / BEAT * TAU).cos() as f32 } else { 1.0 };
        let stroke = (2.0 + nearness.round(), RED.gamma_multiply(beat));
        painter.rect_stroke(view.rect, 2.0, stroke, StrokeKind::Outside);
    }
}

/// The most spare rows at which the warning shows.
fn warned_rows(game: &Position) -> i32 {
    (game.rules().grid.height / 5).clamp(1, 8)
}

/// The fewest free rows under any place that loses, once all incoming garbage has landed; if that is `most` or less.
fn spare_rows(game: &Position, most: i32) -> Option<i32> {
    let (rules, board) = (game.rules(), game.board());
    let incoming = game.incoming().min(1 << 20) as u32;
    let rise = match rules.incoming.from {
        Approach::Below => incoming,
        Approach::Above => incoming.div_ceil(board.width() as u32),
    } as i32;
    let top = board.stack().len() as i32;
    if top + rise == 0 {
        return None;
    }
    let is_stack = |x: i32, y: i32| {
        let kind = board.cell(x, y).map(|cell| rules.cell_kinds().of(cell.letter));
        // Walls stand as high as they like.
        kind.is_some_and(|kind| !(kind.is(CellTrait::Fixed) && kind.is(CellTrait::Unclearable)))
    };
    // Cells up to row `highest` count.
    let spare_under = |place: Point, highest: i32| {
        let lowest = (place.y - rise - most - 1).max(0);
        let height = (lowest..top.min(highest + 1)).rfind(|&y| is_stack(place.x, y)).map_or(0, |y| y + 1);
        (place.y - rise - height).max(0)
    };
    let entries = rules.piece_ids().flat_map(|piece| Placement::spawn(rules, piece).cells(rules));
    let places = entries.chain(rules.top_out.cells.iter().copied()).map(|place| spare_under(place, place.y));
    let lines = [
        (rules.top_out.lock_out != LockOut::Never).then_some(rules.grid.height - rules.top_out.margin),
        (rules.top_out.spill && rise > 0).then_some(board.height()),
    ];
    let line = lines.into_iter().flatten().min();
    let columns = (0..board.width()).filter_map(|x| Some(spare_under(Point { x, y: line? }, top)));
    places.chain(columns).min().filter(|&spare| spare <= most)
}

#[cfg(test)]
mod tests {
    use minoforge_engine::{Packet, Setup};
    use minoforge_library::{Launch, Library};

    use super::*;

    fn game(name: &str, row: &str, rows: usize) -> minoforge_engine::Game {
        let setup = Setup { board: Some(vec![row; rows].join("/").parse().unwrap()), ..Setup::default() };
        Library::default().load(&Launch::of(name)).unwrap().start(&setup).unwrap()
    }

    #[test]
    fn only_the_places_that_lose_count() {
        let spare = |name, row, rows| spare_rows(&game(name, row, rows), 4);
        assert_eq!([15, 16, 18].map(|rows| spare("guideline", "#.........", rows)), [None, Some(4), Some(2)]);
        assert_eq!(["#.....", "..#..."].map(|row| spare("puyo-tsu", row, 10)), [None, Some(1)]);
    }

    #[test]
    fn incoming_garbage_counts_and_the_alarm_sounds_once() {
        let (mut game, mut danger) = (game("duel", "#########.", 10), Danger::default());
        let sounded = [5, 1, 1, 9].map(|amount| {
            game.receive(Packet::of(amount)).unwrap();
            danger.watch(&game, 0.0)
        });
        assert_eq!(sounded, [false, true, false, false]);
    }
}
