//! A board with gravity off, which shows each test of a turn, what blocked it, and the one that won.

use std::sync::Arc;

use eframe::egui::{
    Align2, FontId, Painter, Panel, PointerButton, Rect, RichText, ScrollArea, Sense, Stroke, Ui, vec2,
};
use minoforge_engine::{Action, Board, Button, Cell, KickTrial, Placement, Setup, Start, Verdict};
use minoforge_rules::{Picture, PieceId, Point, Ruleset, Turn};
use minoforge_session::{Rulebook, Scenario, Script, Word};

use crate::draw::{FieldView, Palette, Tiles, brush};
use crate::language::{say, t};
use crate::services::Services;
use crate::theme::{self, named};

#[derive(Default)]
pub struct Practice {
    picture: Picture,
    /// The rules that `piece` is a place under.
    rulebook: Option<Arc<Rulebook>>,
    piece: Placement,
    /// The last turn, and where it was made from. Its tests are tried afresh whenever the rules or board change.
    turn: Option<(Placement, Turn)>,
    turn_is_new: bool,
}

impl Practice {
    fn board(&self, rules: &Ruleset) -> Board {
        Board::drawn(&self.picture, rules)
    }

    /// Keeps to these rules and this piece.
    pub(super) fn follow(&mut self, rulebook: &Arc<Rulebook>, piece: PieceId) {
        let (before, rules) = (self.rulebook.replace(rulebook.clone()), &rulebook.rules);
        if before.as_ref().is_some_and(|before| Arc::ptr_eq(before, rulebook)) && self.piece.piece == piece {
            return;
        }
        let exists = |at: Placement| {
            at.piece == piece
                && usize::from(at.state) < rules.piece(piece).states.len()
                && self.board(rules).encloses(at.shape(rules), at.x, at.y)
        };
        (self.piece, self.turn) = match self.turn.filter(|turn| exists(turn.0)) {
            Some(turn) => (turn.0, Some(turn)),
            None if before.is_some() && exists(self.piece) => (self.piece, None),
            None => (
                Placement {
                    y: (rules.grid.height / 4).min(Placement::spawn(rules, piece).y),
                    ..Placement::spawn(rules, piece)
                },
                None,
            ),
        };
        self.retry(rules);
    }

    fn retry(&mut self, rules: &Ruleset) {
        if let Some((from, turn)) = self.turn {
            self.piece = from
                .kicked(rules, &self.board(rules), turn, true)
                .map(|kick| kick.to)
                .filter(|to| to.piece == from.piece)
                .unwrap_or(from);
        }
    }

    pub(super) fn set_state(&mut self, state: u8, rules: &Ruleset) {
        let at = Placement { state, ..self.piece };
        (self.piece, self.turn) =
            (Placement { x: at.x.min(rules.grid.width - at.shape(rules).width()).max(0), ..at }, None);
    }

    /// The state and button of a turn that has just been made.
    pub(super) fn take_turn(&mut self) -> Option<(u8, Turn)> {
        self.turn.filter(|_| std::mem::take(&mut self.turn_is_new)).map(|(from, turn)| (from.state, turn))
    }

    pub fn press(&mut self, button: Button) {
        let Some(rules) = self.rulebook.as_ref().map(|rulebook| rulebook.rules.clone()) else { return };
        let (board, at) = (self.board(&rules), self.piece);
        if let Some(turn) = Turn::ALL.into_iter().find(|&turn| Button::from(turn) == button) {
            (self.turn, self.turn_is_new) = (Some((at, turn)), true);
            return self.retry(&rules);
        }
        let to = match button {
            Button::Left => at.moved(-1, 0),
            Button::Right => at.moved(1, 0),
            Button::Soft => at.moved(0, -1),
            Button::Hard => at.landed(&rules, &board),
            _ => at.moved(0, 1),
        };
        (self.piece, self.turn) =
            (if to.fits(&rules, &board) && to.y < rules.grid.height { to } else { at }, None);
    }

    /// The last turn, as a game.
    pub(super) fn scenario(&self) -> Option<Scenario> {
        let (rules, (from, turn)) = (&self.rulebook.as_ref()?.rules, self.turn?);
        let start = Some(Start::of(from, rules));
        let setup = Setup { board: Some(self.board(rules).picture().into()), start, ..Setup::default() };
        Some(Scenario { setup, script: Script::from(vec![(Word::Act(Action::from(turn)), 1)]) })
    }

    pub fn show(&mut self, ui: &mut Ui, services: &Services) {
        let Some(rulebook) = self.rulebook.clone() else { return };
        let rules = rulebook.rules.clone();
        let (palette, board) = (Palette::of(&rulebook, services), self.board(&rules));
        let trials: Vec<_> = self
            .turn
            .iter()
            .flat_map(|&(from, turn)| {
                from.turned(&rules, turn).map(|turned| from.trials(&rules, &board, turned, true))
            })
            .flatten()
            .collect();
        let tried = &trials[..trials
            .iter()
            .position(|trial| trial.verdict == Verdict::Free)
            .map_or(trials.len(), |winner| winner + 1)];
        Panel::right("trials").exact_size((ui.available_width() * 0.42).min(330.0)).resizable(false).show_separator_line(false).frame(theme::panel(theme::BACKDROP, 8)).show(ui, |ui| {
            ui.heading(t("Practice board"));
            theme::note(ui, t("Paint cells with the mouse. Move the piece with your keys, hold being up, or drag it with the right button. Turn it to see each test."));
            if !rulebook.mods.is_empty() {
                ui.colored_label(theme::ACCENT, t("Mods do not act here, so a turn may go otherwise in the game."));
            }
            if ui.button(t("Clear the board")).clicked() {
                (self.picture, self.turn) = (Picture::default(), None);
            }
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                ui.horizontal_wrapped(|ui| {
                    for trial in tried {
                        trial_card(ui, palette, &board, trial, trials[0].to);
                    }
                })
            });
        });

        let (room, response) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
        let view =
            FieldView::fit(room.shrink(4.0), (rules.grid.width, rules.grid.height), 0, ui.pixels_per_point());
        let response = named(
            ui.interact(view.rect, response.id.with("board"), Sense::click_and_drag()),
            "practice board",
        );
        view.still(ui.painter(), palette, &board, Some(self.piece));
        let mut tiles = Tiles::new(ui.painter(), &rules);
        for Point { x, y } in self.turn.iter().flat_map(|turn| turn.0.cells(&rules)) {
            tiles.outline(view.at(x, y), theme::TEXT.gamma_multiply(0.5));
        }
        tiles.paint(ui.painter());

        if let Some((cells, fills)) = brush(&response, &view, |x, y| board.cell(x, y).is_some()) {
            let (mut board, from) = (board, self.turn.map_or(self.piece, |turn| turn.0));
            for (x, y) in
                cells.into_iter().filter(|cell| from.cells(&rules).all(|own| own != Point::from(*cell)))
            {
                board.set(x, y, fills.then_some(Cell::GREY));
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
        (Verdict::Free, _) => (say!("kick-wins", number), theme::GOOD),
        (Verdict::Blocked, Some(Point { x, y })) => (say!("kick-blocked", number, x, y), theme::BAD),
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
        if trial.verdict == Verdict::Free { 1.0 } else { 0.6 },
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
