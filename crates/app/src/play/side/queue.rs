//! Hold and the previews, on panels that are joined to the field.

use eframe::egui::{Color32, CornerRadius, Painter, Rect, vec2};
use minoforge_engine::{Dealt, Placement};

use crate::draw::dealt_in;
use crate::language::t;
use crate::play::Scene;
use crate::play::column::{fitted, padding, unit_for};
use crate::theme;

/// The most pieces that are shown in one file.
const FILE: usize = 8;
const ROUND: u8 = 9;

/// A panel of pieces, measured.
pub(super) struct Tray<'a> {
    label: &'a str,
    pieces: Vec<Option<&'a Dealt>>,
    opacity: f32,
    corners: CornerRadius,
    pub rect: Rect,
    /// The room for all the pieces, and how many are side by side in it.
    inside: Rect,
    across: usize,
    cell: f32,
}

impl Scene<'_> {
    /// At the top of `room`, with cells no larger than `cell`.
    pub(super) fn hold(&self, room: Rect, cell: f32) -> Option<Tray<'_>> {
        let game = self.session.game();
        game.rules().queue.hold.then(|| Tray {
            opacity: if game.can_hold() { 1.0 } else { 0.4 },
            corners: CornerRadius { nw: ROUND, sw: ROUND, ..CornerRadius::ZERO },
            ..self.tray(t("Hold"), vec![game.held()], room, cell)
        })
    }

    pub(super) fn next(&self, room: Rect, cell: f32) -> Option<Tray<'_>> {
        let game = self.session.game();
        let mut pieces: Vec<_> = game.coming().take(game.previews().count()).map(Some).collect();
        (!pieces.is_empty()).then(|| {
            // As a puzzle's pieces run out, the others keep their size and the cards below their place.
            pieces.resize((game.rules().queue.previews as usize).min(self.most_previews()), None);
            self.tray(t("Next"), pieces, room, cell)
        })
    }

    fn most_previews(&self) -> usize {
        let (game, setup) = (self.session.game(), self.session.journal().setup());
        let played = (game.pieces() - setup.pieces).max(0) as usize;
        let at_first = game.pieces_left().map(|left| (left + played).saturating_sub(1));
        at_first.unwrap_or(usize::MAX).max(game.previews().count())
    }

    fn tray<'a>(&self, label: &'a str, pieces: Vec<Option<&'a Dealt>>, room: Rect, cell: f32) -> Tray<'a> {
        let (rules, unit) = (self.session.game().rules(), unit_for(room.width()));
        let across = pieces.len().div_ceil(FILE).clamp(1, 3);
        let down = pieces.len().div_ceil(across) as f32;
        let (head, margin) = ((unit * 1.9).round(), padding(unit));
        // One size of cell for all, so that a flat piece does not look larger than a tall one.
        let shapes = rules.piece_ids().map(|id| Placement::spawn(rules, id).shape(rules));
        let largest =
            shapes.fold(vec2(1.0, 1.0), |most, it| most.max(vec2(it.width() as f32, it.height() as f32)));
        let slot = largest + vec2(0.6, 0.7) * rules.grid.piece_scale as f32;
        let most = vec2(room.width() - 2.0 * margin.x, room.height() - head - margin.y);
        let cell = (most / vec2(across as f32, down) / slot).min_elem().min(cell * 0.9).max(0.1);
        let inside = Rect::from_min_size(
            room.min + vec2(margin.x, head),
            vec2(most.x, (cell * slot.y * down).round()),
        );
        let corners = CornerRadius { ne: ROUND, se: ROUND, ..CornerRadius::ZERO };
        let rect = room.with_max_y(inside.bottom() + margin.y);
        Tray { label, pieces, opacity: 1.0, corners, rect, inside, across, cell }
    }

    pub(super) fn paint_tray(&self, painter: &Painter, tray: &Tray<'_>) {
        let Tray { rect, inside, across, .. } = *tray;
        theme::plate(painter, rect, tray.corners);
        let head = rect.with_max_y(inside.top() - 3.0);
        painter.rect_filled(
            head,
            CornerRadius { sw: 0, se: 0, ..tray.corners },
            Color32::from_white_alpha(20),
        );
        let label = fitted(painter, tray.label, (unit_for(rect.width()), inside.width()), 1, theme::TEXT);
        painter.galley(head.center() - label.size() / 2.0, label, theme::TEXT);
        let size = inside.size() / vec2(across as f32, tray.pieces.len().div_ceil(across) as f32);
        for (index, piece) in tray.pieces.iter().enumerate() {
            if let Some(piece) = piece {
                let corner = inside.min + size * vec2((index % across) as f32, (index / across) as f32);
                dealt_in(
                    painter,
                    self.palette(),
                    piece,
                    Rect::from_min_size(corner, size),
                    tray.cell,
                    tray.opacity,
                );
            }
        }
    }
}
