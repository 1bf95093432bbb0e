//! Shading a field that stands still or has lost.

use std::collections::BTreeSet;

use eframe::egui::{Mesh, Rect, Ui};
use minoforge_rules::Point;

use super::Scene;
use crate::draw::FieldView;
use crate::theme;

impl Scene<'_> {
    /// Darkens the field, and each cell that is drawn above it.
    pub fn dim(&self, ui: &Ui, field: Rect) {
        let (game, shade) = (self.session.game(), theme::BACKDROP.gamma_multiply(0.6));
        let (rules, mut mesh) = (game.rules(), Mesh::default());
        let (width, height) = (rules.grid.width, rules.grid.height);
        let view = FieldView::fit(field.expand(0.01), (width, height), 0, ui.pixels_per_point());
        let headroom = self.headroom();
        let places = (height..height + headroom).flat_map(|y| (0..width).map(move |x| Point { x, y }));
        let pieces = [game.piece(), game.ghost().filter(|_| rules.look.ghost)].into_iter().flatten();
        let is_stack_seen = rules.look.visible_for.is_none() || game.outcome().is_some();
        let above: BTreeSet<_> = (places.filter(|at| is_stack_seen && game.board().has(at.x, at.y)))
            .chain(pieces.flat_map(|at| at.cells(rules)))
            .chain(game.marks().keys().copied())
            .filter(|at| at.y >= height)
            .collect();
        for at in above {
            mesh.add_colored_rect(view.at(at.x, at.y), shade);
        }
        mesh.add_colored_rect(field, shade);
        ui.painter().add(mesh);
    }
}
