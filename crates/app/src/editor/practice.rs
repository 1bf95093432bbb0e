//! A board with gravity off, which shows each test of a turn, what blocked it, and the one that won.

use std::sync::Arc;

use eframe::egui::{
    Align2, FontId, Painter, Panel, PointerButton, Rect, RichText, ScrollArea, Sense, Stroke, Ui, vec2,
};
use minoforge_engine::{
    Action, Board, Button, Buttons, Cell, KickTrial, Leeway, Letters, Placement, Setup, Start, Verdict,
};
use minoforge_rules::settings::{KickCondition, Lean};
use minoforge_rules::{Kick, Picture, PieceId, Point, Ruleset, Turn};
use minoforge_session::{Rulebook, Scenario, Script, Word};

use super::swatches;
use crate::draw::{FieldView, Palette, Tiles, brush};
use crate::language::{say, t, title};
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
    /// The turn before it, if that was pressed at the same place.
    earlier: Option<Turn>,
    /// The buttons whose keys are down, and those that are ticked as held.
    down: Buttons,
    ticked: Buttons,
    /// Those that were held for the last turn.
    held: Buttons,
    turn_is_new: bool,
}

impl Practice {
    fn board(&self, rules: &Ruleset) -> Board {
        Board::drawn(&self.picture, rules)
    }

    /// The turn that the last press tried, and its tests as far as the one that won. There is no clock here, so a
    /// second press is never too late.
    fn attempt(&self, rules: &Ruleset, held: Buttons) -> Option<(Turn, Vec<KickTrial>)> {
        let ((from, pressed), board) = (self.turn?, self.board(rules));
        let leeway = Leeway { may_rise: rules.rotation.upward_kicks != Some(0), held };
        let is_refused = |turn| turn != Turn::Flip && from.kicked(rules, &board, turn, leeway).is_none();
        let is_second = rules.rotation.second_press.is_some() && self.earlier.is_some_and(is_refused);
        let turn = if is_second && is_refused(pressed) { Turn::Flip } else { pressed };
        let turned =
            from.turned(rules, turn).filter(|_| pressed != Turn::Flip || rules.rotation.half_turns)?;
        let mut trials: Vec<_> = from.trials(rules, &board, turned, leeway).collect();
        trials.truncate(trials.iter().position(is_free).map_or(trials.len(), |winner| winner + 1));
        Some((turn, trials))
    }

    fn winner(&self, rules: &Ruleset, held: Buttons) -> Option<Placement> {
        self.attempt(rules, held)?.1.pop().filter(is_free).map(|trial| trial.to)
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
        if let Some((from, _)) = self.turn {
            self.piece = self.winner(rules, self.held).filter(|to| to.piece == from.piece).unwrap_or(from);
        }
    }

    pub(super) fn set_state(&mut self, state: u8, rules: &Ruleset) {
        let at = Placement { state, ..self.piece };
        (self.piece, self.turn) =
            (Placement { x: at.x.min(rules.grid.width - at.shape(rules).width()).max(0), ..at }, None);
    }

    /// The state and button of a turn that has just been made.
    pub(super) fn take_turn(&mut self) -> Option<(u8, Turn)> {
        let (from, _) = self.turn.filter(|_| std::mem::take(&mut self.turn_is_new))?;
        Some((from.state, self.attempt(&self.rulebook.as_ref()?.rules, self.held)?.0))
    }

    pub fn release(&mut self, button: Button) {
        self.down -= button;
    }

    pub fn press(&mut self, button: Button) {
        let Some(rules) = self.rulebook.as_ref().map(|rulebook| rulebook.rules.clone()) else { return };
        let (board, at) = (self.board(&rules), self.piece);
        if let Some(turn) = Turn::ALL.into_iter().find(|&turn| Button::from(turn) == button) {
            self.earlier = self.turn.filter(|last| last.0 == at).map(|last| last.1);
            (self.turn, self.turn_is_new, self.held) = (Some((at, turn)), true, self.down | self.ticked);
            return self.retry(&rules);
        }
        self.down |= button;
        let to = match button {
            Button::Left => at.moved(-1, 0),
            Button::Right => at.moved(1, 0),
            Button::Soft => at.moved(0, -1),
            Button::Hard => at.landed(&rules, &board),
            _ => at.moved(0, 1),
        };
        (self.piece, self.turn) =
            (if to.fits(&rules, &board) && to.y < rows(&rules) { to } else { at }, None);
    }

    /// The last turn, as a game. A script's turns hold no button, so one that needed that has none.
    pub(super) fn scenario(&self) -> Option<Scenario> {
        let (rules, (from, turn)) = (&self.rulebook.as_ref()?.rules, self.turn?);
        if self.winner(rules, self.held) != self.winner(rules, Buttons::default()) {
            return None;
        }
        let start = Some(Start::lettered(from, &Letters::sample(rules, from.piece), rules));
        let setup = Setup { board: Some(self.board(rules).picture().into()), start, ..Setup::default() };
        let is_second = self.attempt(rules, self.held).is_some_and(|attempt| attempt.0 != turn);
        let mut script = Script::default();
        for press in self.earlier.filter(|_| is_second).into_iter().chain([turn]) {
            script.push(Word::Act(Action::from(press)), 1);
        }
        Some(Scenario { setup, script })
    }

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
            for turn in Turn::ALL.into_iter().filter(|&turn| turn != Turn::Flip || rules.rotation.half_turns)
            {
                let button = Button::from(turn);
                if named(ui.button(t(button.facts().label)), &format!("practise {turn}")).clicked() {
                    self.press(button);
                }
            }
            if ui.button(t("Clear the board")).clicked() {
                (self.picture, self.turn) = (Picture::default(), None);
            }
        });
        ui.horizontal_wrapped(|ui| {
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

fn is_free(trial: &KickTrial) -> bool {
    trial.verdict == Verdict::Free
}

fn has_kick(rules: &Ruleset, wanted: impl Fn(&Kick) -> bool) -> bool {
    rules.kicks.values().flat_map(|table| table.values().flatten()).any(wanted)
}

/// The rows shown: the visible ones, and a few more if kicks are tried otherwise up there.
fn rows(rules: &Ruleset) -> i32 {
    let differs = has_kick(rules, |kick| kick.when == KickCondition::Visible);
    rules.grid.height + if differs { rules.grid.hidden.min(2) } else { 0 }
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
