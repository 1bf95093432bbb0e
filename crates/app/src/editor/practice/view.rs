//! Showing the practice board, and painting on it.

use eframe::egui::{
    Align2, FontId, Painter, Panel, PointerButton, Rect, RichText, ScrollArea, Sense, Stroke, Ui, vec2,
};
use minoforge_engine::{Board, Button, Cell, KickTrial, KickVerdict, Placement};
use minoforge_rules::settings::Lean;
use minoforge_rules::{Picture, Point, Turn};
use minoforge_session::Rulebook;

use super::{Practice, has_kick, is_free, rows};
use crate::draw::{FieldView, Palette, Tiles, brush};
use crate::editor::swatches;
use crate::language::{say, t, title};
use crate::services::Services;
use crate::theme::{self, named};

impl Practice {
    /// The side panel. Returns the letter on the brush.
    fn controls(&mut self, ui: &mut Ui, rulebook: &Rulebook, palette: Palette<'_>) -> char {
        let rules = palette.rules;
        ui.heading(t("Practice board"));
        theme::note(
            ui,
            t(
                "Paint cells with the mouse. Move the piece with your keys, hold being up, or drag it with the right button. Turn it to see each test.",
            ),
        );
        if !rulebook.mods.is_empty() {
            ui.colored_label(
                theme::ACCENT,
                t("Mods do not act here, so a turn may go otherwise in the game."),
            );
        }
        let face = |letter| swatches::captioned(palette, letter);
        let letter = swatches::brushes(ui, "practice brush", rules, &swatches::of_boards(rulebook), &face);
        ui.horizontal_wrapped(|ui| {
            if ui.button(t("Clear the board")).clicked() {
                (self.picture, self.turn) = (Picture::default(), None);
            }
            for &lean in Lean::ALL.iter().filter(|&&lean| has_kick(rules, |kick| kick.held == Some(lean))) {
                let (button, label) = (Button::from(lean), say!("kick-held", button = title(lean.name())));
                if named(
                    ui.checkbox(&mut self.ticked.contains(button), label),
                    &format!("hold {}", lean.name()),
                )
                .changed()
                {
                    self.ticked ^= button;
                    self.held = self.ticked;
                    self.retry(rules);
                }
            }
        });
        let Some((turn, tried)) = self.attempt(rules, self.held) else { return letter };
        if self.turn.is_some_and(|pressed| pressed.1 != turn) {
            ui.colored_label(theme::COOL, t("A second press: these are the half turn's tests."));
        } else if rules.rotation.second_press.is_some() && turn != Turn::Flip && !tried.iter().any(is_free) {
            ui.colored_label(theme::COOL, t("Refused. Press again to try a half turn."));
        }
        let board = self.board(rules);
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                for trial in &tried {
                    trial_card(ui, palette, &board, trial, tried[0].to);
                }
            })
        });
        letter
    }

    pub fn show(&mut self, ui: &mut Ui, services: &Services) {
        let Some(rulebook) = self.rulebook.clone() else { return };
        let rules = rulebook.rules.clone();
        let palette = Palette::of(&rulebook, services);
        let panel =
            Panel::right("trials").exact_size((ui.available_width() * 0.42).min(330.0)).resizable(false);
        let panel = panel.show_separator_line(false).frame(theme::panel(theme::BACKDROP, 8));
        let letter = panel.show(ui, |ui| self.controls(ui, &rulebook, palette)).inner;
        let board = self.board(&rules);

        let (room, response) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
        let view =
            FieldView::fit(room.shrink(4.0), (rules.grid.width, rows(&rules)), 0, ui.pixels_per_point());
        let response = named(
            ui.interact(view.rect, response.id.with("board"), Sense::click_and_drag()),
            "practice board",
        );
        view.still(ui.painter(), palette, &board, Some(self.piece));
        if rows(&rules) > rules.grid.height {
            ui.painter().hline(view.rect.x_range(), view.row(rules.grid.height).bottom(), (1.0, theme::DIM));
        }
        let mut tiles = Tiles::new(ui.painter(), &rules);
        for Point { x, y } in self.turn.iter().flat_map(|turn| turn.0.cells(&rules)) {
            tiles.outline(view.at(x, y), theme::TEXT.gamma_multiply(0.5));
        }
        tiles.paint(ui.painter());

        if let Some((cells, letter)) = brush(&response, &view, &self.picture, letter) {
            let (mut board, from) = (board, self.turn.map_or(self.piece, |turn| turn.0));
            for (x, y) in
                cells.into_iter().filter(|cell| from.cells(&rules).all(|own| own != Point::from(*cell)))
            {
                board.set(x, y, (letter != Picture::EMPTY).then(|| Cell::lettered(letter, &rules)));
            }
            self.picture = board.picture();
            self.retry(&rules);
        } else if let Some(at) = response
            .interact_pointer_pos()
            .filter(|_| ui.input(|input| input.pointer.button_down(PointerButton::Secondary)))
        {
            let ((x, y), pivot) = (view.cell_at(at), self.piece.pivot(&rules));
            let to = Some(self.piece.moved(x - pivot.x, y - pivot.y)).filter(|to| to.fits(&rules, &board));
            (self.piece, self.turn) = (to.unwrap_or(self.piece), None);
        }
    }
}

/// One test on a small view of the board around `near`.
fn trial_card(ui: &mut Ui, palette: Palette<'_>, board: &Board, trial: &KickTrial, near: Placement) {
    let (rect, response) = ui.allocate_exact_size(vec2(124.0, 146.0), Sense::hover());
    let (painter, rules, number) = (ui.painter_at(rect), palette.rules, trial.index + 1);
    let blocked: Vec<_> = trial.to.cells(rules).filter(|&Point { x, y }| board.blocked(x, y)).collect();
    let (verdict, color) = match (trial.verdict, blocked.first()) {
        (KickVerdict::Free, _) => (say!("kick-wins", number), theme::GOOD),
        (KickVerdict::Blocked, Some(Point { x, y })) => (say!("kick-blocked", number, x, y), theme::BAD),
        _ => (say!("kick-not-tried", number), theme::DIM),
    };
    painter.rect(rect, 6.0, theme::PANEL, (1.0, color.gamma_multiply(0.7)), eframe::egui::StrokeKind::Inside);
    painter.text(
        rect.center_top() + vec2(0.0, 3.0),
        Align2::CENTER_TOP,
        &verdict,
        FontId::proportional(12.5),
        color,
    );
    named(response, &verdict)
        .on_hover_text(RichText::new(format!("{:+}, {:+}", trial.by.x, trial.by.y)).monospace());

    let shape = near.shape(rules);
    let side = shape.width().max(shape.height()) + 5;
    let (left, bottom) = (near.x + shape.width() / 2 - side / 2, near.y + shape.height() / 2 - side / 2);
    let view = FieldView::fit(
        rect.shrink(6.0).with_min_y(rect.top() + 26.0),
        (side, side),
        0,
        ui.pixels_per_point(),
    );
    view.background(&painter, theme::BACKDROP);
    let mut tiles = Tiles::new(&painter, rules);
    for (x, y) in (0..side * side)
        .map(|index| (index % side, index / side))
        .filter(|(x, y)| board.blocked(left + x, bottom + y))
    {
        match board.cell(left + x, bottom + y) {
            Some(cell) => tiles.cell(view.at(x, y), palette.cell(cell), 1.0),
            None => tiles.flat(view.at(x, y), theme::LINE),
        }
    }
    tiles.paint(&painter);
    let mut tiles = Tiles::new(&painter, rules);
    view.piece(
        &mut tiles,
        palette,
        trial.to.moved(-left, -bottom),
        if trial.verdict == KickVerdict::Free { 1.0 } else { 0.6 },
    );
    tiles.paint(&painter);
    for Point { x, y } in blocked {
        cross(&painter, view.at(x - left, y - bottom).shrink(1.5));
    }
}

fn cross(painter: &Painter, rect: Rect) {
    for line in [[rect.min, rect.max], [rect.left_bottom(), rect.right_top()]] {
        painter.line_segment(line, Stroke::new(2.5, eframe::egui::Color32::RED));
    }
}
