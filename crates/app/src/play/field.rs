//! Drawing what is on a game's field: the stack, a chain, the piece and marks.

use eframe::egui::{Color32, FontId, Painter};
use minoforge_engine::{Cell, Wait};
use minoforge_rules::Point;
use minoforge_rules::settings::Collapse;

use super::Scene;
use crate::draw::{FieldView, Ink, Tiles};
use crate::theme;

/// The seconds at the end of a chain's pause in which its cells shrink away.
const SHRINK: f32 = 0.2;
/// The seconds from one of their flashes to the next: fewer than three a second are safe to watch.
const PULSE: f32 = 0.35;

impl Scene<'_> {
    pub(super) fn field(&self, painter: &Painter, view: &FieldView, headroom: i32) {
        let rules = self.session.game().rules();
        view.ground(painter, &rules.look);
        view.losing_places(painter, rules);
        let opacity = self.opacity(painter, view);
        self.stack(painter, view, headroom, &opacity);
        self.vanishing(painter, view, headroom);
        self.piece(painter, view);
        self.marks(painter, view, &opacity);
    }

    /// How much `look.visible_for` leaves of each cell. A formula that fails says so on the field, and hides nothing.
    fn opacity(&self, painter: &Painter, view: &FieldView) -> impl Fn(Cell) -> f32 + use<> {
        let (game, rules) = (self.session.game(), self.palette().rules);
        let time =
            |curve| rules.at_level(curve, game.level(), game.start_level()).map(|time| time.to_f64() as f32);
        let fading = rules.look.visible_for.as_ref().filter(|_| game.outcome().is_none());
        let fading = match fading.map(|visible| (time(visible), time(&rules.look.fade))) {
            Some((Ok(visible), Ok(fade))) => Some((visible, fade)),
            Some((Err(fault), _) | (_, Err(fault))) => {
                let text = painter.layout(
                    theme::fault_message(&fault),
                    FontId::proportional(12.0),
                    theme::BAD,
                    view.rect.width(),
                );
                painter.galley(view.rect.min, text, theme::BAD);
                None
            }
            None => None,
        };
        let frame = game.frame() as u32;
        move |cell: Cell| {
            fading.map_or(1.0, |(visible, fade)| {
                ((visible + fade - frame.wrapping_sub(cell.frame) as f32) / fade.max(1.0)).clamp(0.0, 1.0)
            })
        }
    }

    fn stack(&self, painter: &Painter, view: &FieldView, headroom: i32, opacity: impl Fn(Cell) -> f32) {
        let (game, palette) = (self.session.game(), self.palette());
        let rules = palette.rules;
        // The engine clears whole rows at once; during the pause, those above are drawn where they were.
        let pausing = matches!(game.waiting(), Some((Wait::Clear, _)))
            && rules.grid.collapse == Collapse::Naive
            && game.output().steps.is_empty();
        let screen_rows =
            (0..rules.grid.height + headroom).filter(|&y| !(pausing && game.last_clear().rows.contains(y)));
        let glow = self
            .effects
            .lock_glow(painter.ctx().time())
            .filter(|_| !self.services.preferences.reduced_motion);
        let (mut tiles, mut glowing) = (Tiles::of_stack(painter, rules), Tiles::new(painter, rules));
        // A large field has too many cells to look each one up.
        let mut inks = [None::<(_, Ink)>; 64];
        for (y, screen_y) in (0..game.board().stack().len() as i32).zip(screen_rows) {
            for (x, cell) in (0..rules.grid.width).filter_map(|x| Some((x, game.board().cell(x, y)?))) {
                let (opacity, looks) =
                    (opacity(cell), (cell.letter, cell.piece, cell.glyph, cell.group == 0));
                let last = &mut inks[cell.letter as usize % 64];
                last.take_if(|(known, _)| *known != looks);
                let (_, ink) = *last.get_or_insert_with(|| (looks, palette.cell(cell)));
                let ink = ink.of_group(cell.group, rules.look.join);
                if opacity > 0.0 {
                    tiles.cell(view.at(x, screen_y), ink, opacity);
                }
                if let Some((_, strength)) = glow.filter(|glow| glow.0 == i64::from(cell.number)) {
                    glowing.cell(view.at(x, screen_y), ink.flash(), strength);
                }
            }
        }
        tiles.paint(painter);
        glowing.paint(painter);
    }

    /// A chain's cells go by the game's frames, so that a pause or a replay's step holds them still.
    fn vanishing(&self, painter: &Painter, view: &FieldView, headroom: i32) {
        let (game, palette) = (self.session.game(), self.palette());
        let motion = !self.services.preferences.reduced_motion;
        let mut tiles = Tiles::new(painter, palette.rules);
        let mut vanish = |Point { x, y }, cell, light: f32, size: f32| {
            if y < palette.rules.grid.height + headroom && !game.board().has(x, y) {
                let rect = view.at(x, y).shrink(view.cell * (1.0 - size) / 2.0);
                tiles.cell(rect, palette.cell(cell).lit(light), 1.0);
            }
        };
        if let Some((Wait::Chain, frames)) = game.waiting() {
            let left = frames as f32 / game.rules().timing.tick_rate.to_f64() as f32;
            let pulse = ((left - SHRINK) / PULSE * std::f32::consts::TAU).cos();
            let (light, size) =
                if motion { (0.5 + 0.2 * pulse, (left / SHRINK).min(1.0)) } else { (0.6, 0.7) };
            for (at, cell) in self.effects.vanishing(game) {
                vanish(at, cell, light, size);
            }
        }
        for (at, cell, size) in self.effects.swept(painter.ctx().time()).filter(|_| motion) {
            vanish(at, cell, 0.6, size);
        }
        tiles.paint(painter);
    }

    fn marks(&self, painter: &Painter, view: &FieldView, opacity: impl Fn(Cell) -> f32) {
        let game = self.session.game();
        let mut tiles = Tiles::new(painter, game.rules());
        for (&Point { x, y }, mark) in game.marks() {
            if mark.solid {
                tiles.flat(view.at(x, y), theme::color(mark.color));
                continue;
            }
            // The dark line sets the mark off from a cell of its own colour, and must fade with that cell.
            let seen = game.board().cell(x, y).map_or(0.0, &opacity);
            if seen > 0.0 {
                tiles.outline(view.at(x, y).shrink(view.cell / 14.0), Color32::BLACK.gamma_multiply(seen));
            }
            tiles.outline(view.at(x, y), theme::color(mark.color).gamma_multiply(0.7 + 0.3 * seen));
        }
        tiles.paint(painter);
    }
}
