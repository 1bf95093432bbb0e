//! What is shown over the field when the game is not running.

use eframe::egui::{Align2, Area, Color32, Id, Order, Pos2, Rect, Response, RichText, Ui};
use minoforge_engine::{Loss, Outcome};
use minoforge_rules::{Fault, FaultKind};

use super::side::seconds;
use super::{Play, Status, percent_sought, step_buttons};
use crate::keys::Command;
use crate::language::{clock, say, t};
use crate::services::Services;
use crate::theme;
use crate::versus::Ask;

/// A card over the game, with this point of it at this place.
pub fn card<R>(
    ui: &Ui,
    id: Id,
    (pivot, at): (Align2, Pos2),
    width: f32,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    let frame =
        theme::card().fill(theme::PANEL.gamma_multiply(0.96)).stroke((1.0, theme::LINE)).inner_margin(14);
    let area = Area::new(id).order(Order::Middle).pivot(pivot).fixed_pos(at).fade_in(false);
    let sized = |ui: &mut Ui| {
        ui.set_width(width);
        contents(ui)
    };
    area.show(ui.ctx(), |ui| frame.show(ui, sized).inner).inner
}

pub fn heading(ui: &mut Ui, text: &str, color: Color32, compact: bool) {
    ui.vertical_centered(|ui| {
        ui.label(RichText::new(text).size(if compact { 19.0 } else { 26.0 }).color(color))
    });
}

pub fn wide_button(ui: &mut Ui, text: &str, is_main: bool) -> Response {
    ui.vertical_centered_justified(|ui| if is_main { theme::primary(ui, text) } else { ui.button(text) })
        .inner
}

/// How a game ended, in words and in colour.
pub(super) fn ending(outcome: Outcome) -> (&'static str, Color32) {
    match outcome {
        Outcome::Won => (t("You won!"), theme::GOOD),
        Outcome::Lost(Loss::OutOfPieces) => (t("Out of pieces"), theme::BAD),
        Outcome::Lost(_) => (t("Game over"), theme::BAD),
    }
}

/// What holds the game, and how to make it go on.
pub fn failure(ui: &mut Ui, fault: &Fault, compact: bool) {
    let (what, cure) = if fault.kind == FaultKind::Formula {
        (t("A formula failed"), t("The game waits on its last good frame. Mend the formula, and it goes on."))
    } else {
        (
            t("A mod failed"),
            t("The game waits on its last good frame. Mend the mod or switch it off, and it goes on."),
        )
    };
    heading(ui, what, theme::BAD, compact);
    theme::faults(ui, &fault.clone().into());
    theme::note(ui, cure);
}

impl Play {
    /// Returns what the player clicked. A `compact` overlay leaves the field in view, for editing. `has_next` says that
    /// there is a stage to go on to.
    pub fn overlay(
        &self,
        ui: &mut Ui,
        field: Rect,
        services: &Services,
        compact: bool,
        has_next: bool,
    ) -> Option<Ask> {
        let has_steps = compact
            && self.status == Status::Paused
            && self.game().outcome().is_none()
            && !self.is_going_back();
        let signs = self.signs();
        // The card with the steps stands where the signs would.
        if !signs.is_empty() && !has_steps {
            theme::sign(ui, field, &signs.join("\n"));
        }
        if let Some(countdown) = self.countdown.filter(|_| self.is_live()) {
            countdown.show(ui, field, !services.preferences.reduced_motion);
        }
        if self.is_live() || (self.is_going_back() && !matches!(self.status, Status::Failed(_))) {
            return None;
        }
        let over = self.game().outcome().filter(|_| !self.is_going_back());
        // A puzzle's board stays in view, to think about.
        let is_brief = self.ends_briefly();
        let compact = compact || is_brief;
        let (pivot, at) = if has_steps {
            // Beside the field, so that every cell can be watched.
            (Align2::RIGHT_BOTTOM, ui.max_rect().right_bottom())
        } else if is_brief || (compact && over.is_none()) {
            let down = field.height() * if is_brief { 0.08 } else { 0.2 };
            (Align2::CENTER_TOP, field.center_top() + eframe::egui::vec2(0.0, down))
        } else {
            (Align2::CENTER_CENTER, field.center())
        };
        if !compact {
            self.scene(services).dim(ui, field);
        }
        let key = |command| services.preferences.keys.describe(command);
        let (mut clicked, mut goes_on) = (None, false);
        let width = match self.status {
            Status::Failed(_) => 340.0,
            _ if has_steps => 170.0,
            _ => 210.0,
        };
        let id = Id::unique(("overlay", std::mem::discriminant(&self.status), over.is_some(), has_steps));
        card(ui, id, (pivot, at), width, |ui| {
            let mut button = |ui: &mut Ui, text: &str, command: Command| {
                let response = wide_button(ui, text, command != Command::UndoPiece && !has_next);
                clicked = clicked.or(response.on_hover_text(key(command)).clicked().then_some(command));
            };
            match (over, &self.status) {
                (Some(outcome), _) => {
                    let (text, color) = match outcome {
                        Outcome::Won if is_brief => (t("Solved!"), theme::GOOD),
                        _ => ending(outcome),
                    };
                    heading(ui, text, color, compact);
                    if outcome == Outcome::Won {
                        ui.vertical_centered(|ui| self.solved(ui, has_next));
                    }
                    goes_on =
                        has_next && wide_button(ui, t("Next stage"), true).on_hover_text("Enter").clicked();
                    button(ui, t("Play again"), Command::Restart);
                    button(ui, t("Undo the last piece"), Command::UndoPiece);
                }
                (None, Status::Failed(fault)) => {
                    failure(ui, fault, compact);
                    // An `on_start` that was added in play has not run.
                    if self.session.moment() > 0
                        && wide_button(ui, t("Start the game again"), false).clicked()
                    {
                        clicked = Some(Command::Restart);
                    }
                }
                (None, Status::Ready) => {
                    heading(ui, t("Ready"), theme::TEXT, compact);
                    ui.vertical_centered(|ui| {
                        theme::note(ui, say!("any-key-starts", key = key(Command::Help)))
                    });
                    button(ui, t("Start"), Command::Pause);
                }
                (None, _) => {
                    heading(ui, t("Paused"), theme::TEXT, compact);
                    button(ui, t("Resume"), Command::Pause);
                    if has_steps {
                        clicked = clicked.or(step_buttons(ui, self.game(), services));
                        for sign in signs {
                            ui.label(RichText::new(sign).small().color(theme::ACCENT));
                        }
                    }
                }
            }
        });
        clicked.map(Ask::Command).or(goes_on.then_some(Ask::NextStage))
    }

    fn solved(&self, ui: &mut Ui, has_next: bool) {
        ui.label(say!("solved-in", pieces = self.game().pieces(), time = clock(seconds(self.game()))));
        if self.is_borrowed {
            theme::note(ui, t("Some of the moves were not yours, so it is not ticked off."));
        } else if self.assisted {
            theme::note(ui, t("It counts as solved. With an undo or a hint, it sets no best time."));
        } else if self.has_set_a_record() {
            ui.colored_label(theme::ACCENT, t("A new best!"));
        }
        if self.stage_name.is_some() && !has_next && !self.is_borrowed {
            ui.colored_label(theme::GOOD, t("Every stage is solved."));
        }
    }

    /// What the player should know about the game as it runs.
    fn signs(&self) -> Vec<String> {
        if let Some(to) = self.going_back_to {
            return vec![say!("going-back", percent = percent_sought(&self.session, to))];
        }
        let has_mods = !self.game().plugins().is_empty();
        let signs = [
            self.pacer.warning(has_mods).filter(|_| self.is_live()),
            (has_mods && self.bot.as_ref().is_some_and(|bot| !bot.heeds_mods()))
                .then(|| t("This bot does not know what the mods do.")),
        ];
        let hint = self.hint.iter().flat_map(|hint| hint.remarks(self.game()));
        signs.into_iter().flatten().map(str::to_owned).chain(hint).collect()
    }
}
