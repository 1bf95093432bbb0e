//! A grid placed on the screen, on whole pixels.

use eframe::egui::{Painter, Pos2, Rect, Vec2, vec2};
use minoforge_engine::{Board, Dealt, Letters, Placement};
use minoforge_rules::{PieceId, Ruleset};

use super::{Palette, Tiles};
use crate::theme;

#[derive(Clone, Copy)]
pub struct FieldView {
    /// The visible rows.
    pub rect: Rect,
    /// A cell's side.
    pub cell: f32,
    pub(super) size: (i32, i32),
}

impl FieldView {
    /// The largest grid of this size that fits `room` with `headroom` more rows above it, centred.
    pub fn fit(room: Rect, (width, height): (i32, i32), headroom: i32, pixels_per_point: f32) -> Self {
        let pixels = ((room.width() / width as f32).min(room.height() / (height + headroom) as f32)
            * pixels_per_point)
            .max(0.1);
        let cell = if pixels >= 1.0 { pixels.floor() } else { pixels } / pixels_per_point;
        let size = vec2(width as f32, height as f32) * cell;
        let corner = room.center() - size / 2.0 + vec2(0.0, headroom as f32 * cell / 2.0);
        Self {
            rect: Rect::from_min_size((corner * pixels_per_point).round() / pixels_per_point, size),
            cell,
            size: (width, height),
        }
    }

    /// The rows above the field in which pieces enter, or that have a losing place.
    pub fn headroom(rules: &Ruleset) -> i32 {
        let tops =
            rules.piece_ids().map(|id| Placement::spawn(rules, id)).map(|at| at.y + at.shape(rules).height());
        let entering = tops.max().unwrap_or(0) - i32::from(rules.spawn.fall);
        let top = rules.top_out.cells.iter().map(|place| place.y + 1).fold(entering, i32::max);
        (top - rules.grid.height).clamp(0, 6)
    }

    #[must_use]
    pub fn moved(self, by: Vec2) -> Self {
        Self { rect: self.rect.translate(by), ..self }
    }

    pub fn at(&self, x: i32, y: i32) -> Rect {
        let corner = |x: i32, y: i32| self.rect.left_bottom() + vec2(x as f32, -y as f32) * self.cell;
        Rect::from_min_max(corner(x, y + 1), corner(x + 1, y))
    }

    pub fn row(&self, y: i32) -> Rect {
        self.at(0, y).union(self.at(self.size.0 - 1, y))
    }

    /// The cell under a point, held within the grid.
    pub fn cell_at(&self, point: Pos2) -> (i32, i32) {
        let (x, y) = ((point.x - self.rect.left()) / self.cell, (self.rect.bottom() - point.y) / self.cell);
        ((x as i32).clamp(0, self.size.0 - 1), (y as i32).clamp(0, self.size.1 - 1))
    }

    /// Crosses out the places that lose the game when they are filled.
    pub fn losing_places(&self, painter: &Painter, rules: &Ruleset) {
        let stroke = ((self.cell / 9.0).max(1.0), theme::BAD.gamma_multiply(0.6));
        for place in &rules.top_out.cells {
            let rect = self.at(place.x, place.y).shrink(self.cell / 4.0);
            painter.line_segment([rect.left_top(), rect.right_bottom()], stroke);
            painter.line_segment([rect.left_bottom(), rect.right_top()], stroke);
        }
    }

    /// A board as it stands, with nothing hidden or moving.
    pub fn still(&self, painter: &Painter, palette: Palette<'_>, board: &Board, piece: Option<Placement>) {
        self.ground(painter, &palette.rules.look);
        self.losing_places(painter, palette.rules);
        let mut tiles = Tiles::of_stack(painter, palette.rules);
        for (x, y, cell) in board.cells().filter(|cell| cell.1 < self.size.1) {
            tiles.cell(self.at(x, y), palette.cell(cell), 1.0);
        }
        tiles.paint(painter);
        if let Some(at) = piece {
            let mut tiles = Tiles::new(painter, palette.rules);
            self.piece(&mut tiles, palette, at, 1.0);
            tiles.paint(painter);
        }
    }

    /// A piece that has been dealt no letters, with some that it could have.
    pub fn piece(&self, tiles: &mut Tiles, palette: Palette<'_>, at: Placement, opacity: f32) {
        self.lettered(tiles, palette, (at, &Letters::sample(palette.rules, at.piece)), opacity);
    }

    pub fn lettered(
        &self,
        tiles: &mut Tiles,
        palette: Palette<'_>,
        (at, letters): (Placement, &Letters),
        opacity: f32,
    ) {
        for cell in at.lettered(palette.rules, letters) {
            tiles.cell(self.at(cell.x, cell.y), palette.placed(at.piece, cell), opacity);
        }
    }
}

/// As [`dealt_in`], for a kind of piece, with letters that it could have.
pub fn piece_in(
    painter: &Painter,
    palette: Palette<'_>,
    piece: PieceId,
    room: Rect,
    cell: f32,
    opacity: f32,
) {
    let dealt = Dealt { piece, letters: Letters::sample(palette.rules, piece) };
    dealt_in(painter, palette, &dealt, room, cell, opacity);
}

/// A piece as it enters, centred in `room`, with cells no larger than `cell`.
pub fn dealt_in(painter: &Painter, palette: Palette<'_>, dealt: &Dealt, room: Rect, cell: f32, opacity: f32) {
    let at = Placement { x: 0, y: 0, ..Placement::spawn(palette.rules, dealt.piece) };
    let (width, height) = (at.shape(palette.rules).width(), at.shape(palette.rules).height());
    let room = Rect::from_center_size(
        room.center(),
        room.size().min(vec2(width as f32, height as f32) * cell + Vec2::splat(0.01)),
    );
    let mut tiles = Tiles::new(painter, palette.rules);
    FieldView::fit(room, (width, height), 0, painter.pixels_per_point()).lettered(
        &mut tiles,
        palette,
        (at, &dealt.letters),
        opacity,
    );
    tiles.paint(painter);
}
