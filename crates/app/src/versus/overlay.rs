//! A match on the screen, with what is shown over it while it does not run.

use eframe::egui::{Align2, Id, RichText, ScrollArea, Sense, Ui, vec2};
use minoforge_library::Document;
use minoforge_session::{Interruption, Seat};

use super::rounds::Phase;
use super::scene::color_of;
use super::{Scoreboard, Versus, show_match};
use crate::keys::Command;
use crate::language::{grouped, say, t};
use crate::play::overlay::{card, failure, heading, wide_button};
use crate::play::{Rates, Scene, Status, step_buttons};
use crate::services::Services;
use crate::theme::{self, named};

/// What the buttons of a match or a game ask of the workbench.
#[derive(Clone, Copy)]
pub enum Ask {
    Command(Command),
    /// Leave this match for the set-up card of another.
    SetUp,
    PlayAlone,
    NextStage,
    /// The replay of what has just ended.
    Watch,
    /// From the game on show, or from this side of the match.
    MakePuzzle(Option<Seat>),
}

impl Versus {
    /// A `compact` overlay leaves the fields in view, for editing.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        document: &mut Document,
        services: &mut Services,
        compact: bool,
    ) -> Option<Ask> {
        self.follow_review(ui.ctx());
        let room = ui.available_rect_before_wrap();
        let names = if self.status == Status::Ready { &self.lineup.names() } else { &self.names };
        let board = Scoreboard {
            names,
            wins: self.contest.wins(),
            first_to: Some(self.contest.first_to()),
            round: (self.round(), self.place().0),
        };
        let scenes = Seat::BOTH.map(|seat| Scene {
            controls: self.controls(seat, &services.preferences.keys),
            ..Scene::of(self.round().side(seat), &self.sides[seat.index()].effects, services)
        });
        let fields = show_match(ui, &board, scenes);
        if self.is_live() {
            if let Phase::Countdown(countdown) = self.phase {
                for field in fields {
                    countdown.show(ui, field, !services.preferences.reduced_motion);
                }
            }
            if let Some(warning) = self.pacer.warning(self.edited.iter().any(|rules| !rules.mods.is_empty()))
            {
                theme::sign(ui, fields[1], warning);
            }
            return None;
        }
        let is_out_of_the_way = compact && self.status == Status::Paused;
        if !is_out_of_the_way {
            ui.painter().rect_filled(ui.clip_rect(), 0.0, theme::BACKDROP.gamma_multiply(0.55));
        }
        // The set-up card hangs from a fixed place, so that no choice on it moves its controls.
        let drop = ((ui.ctx().content_rect().height() - 440.0) / 2.5).max(0.0);
        let place = match self.status {
            Status::Ready => (Align2::CENTER_TOP, room.center_top() + vec2(0.0, drop)),
            _ if is_out_of_the_way => (Align2::CENTER_BOTTOM, room.center_bottom()),
            _ => (Align2::CENTER_CENTER, room.center()),
        };
        let width: f32 = match self.status {
            Status::Ready => 600.0,
            Status::Paused => 210.0,
            Status::Running => 460.0,
            Status::Failed(_) => 380.0,
        };
        let id = Id::unique(("match overlay", std::mem::discriminant(&self.status)));
        card(ui, id, place, width.min(room.width() - 30.0), |ui| {
            let height = (room.height() - 130.0).max(80.0);
            let body = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
            let main = match self.status.clone() {
                Status::Ready => {
                    body.show(ui, |ui| self.set_up(ui, document, services));
                    return self.start_buttons(ui);
                }
                Status::Paused => {
                    heading(ui, t("Paused"), theme::TEXT, compact);
                    Some((t("Resume"), Command::Pause))
                }
                Status::Failed(fault) => {
                    failure(ui, &fault, compact);
                    None
                }
                Status::Running => {
                    // Of one height, so that the review's rows do not move the buttons when they come.
                    let height = (room.height() - 150.0).clamp(80.0, 440.0);
                    let body = body.max_height(height).min_scrolled_height(height).auto_shrink(false);
                    body.show(ui, |ui| self.results(ui));
                    Some((t("Rematch"), Command::Restart))
                }
            };
            let asked = main.and_then(|(text, command)| {
                let button =
                    wide_button(ui, text, true).on_hover_text(services.preferences.keys.describe(command));
                button.clicked().then_some(Ask::Command(command))
            });
            if self.is_over() && wide_button(ui, t("Watch the replay"), false).clicked() {
                return Some(Ask::Watch);
            }
            if is_out_of_the_way && let Some(step) = step_buttons(ui, self.game(), services) {
                return Some(Ask::Command(step));
            }
            // Rules that cannot start would only fail again, so the way out is to change them.
            let is_stuck = main.is_none() && !self.has_begun();
            if is_stuck && !self.is_from_replay && self.edited_seat().is_some() {
                if wide_button(ui, t("Give both sides the same rules"), false).clicked() {
                    self.lineup.right_rules = Default::default();
                    return Some(Ask::SetUp);
                }
            } else if !is_stuck
                && !is_out_of_the_way
                && wide_button(ui, t("Set up another match"), false).clicked()
            {
                return Some(Ask::SetUp);
            }
            asked
        })
    }

    fn start_buttons(&self, ui: &mut Ui) -> Option<Ask> {
        ui.add_space(8.0);
        ui.columns_const(|[left, right]| {
            let label = if self.has_begun() { t("Play on (Enter)") } else { t("Start (Enter)") };
            let start = left.add_enabled_ui(self.can_start(), |ui| wide_button(ui, label, true)).inner;
            let alone = wide_button(right, t("Play alone"), false).clicked().then_some(Ask::PlayAlone);
            start.clicked().then_some(Ask::Command(Command::Pause)).or(alone)
        })
    }

    fn results(&self, ui: &mut Ui) {
        let (text, color) = match (self.contest.winner(), self.lineup.lone_person()) {
            (None, _) => (t("Draw").to_owned(), theme::TEXT),
            (Some(winner), Some(person)) if winner == person => (t("You won!").to_owned(), theme::GOOD),
            (Some(winner), _) if self.names[0] == self.names[1] => {
                (say!("wins", name = super::side_name(winner)), color_of(winner))
            }
            (Some(winner), _) => (say!("wins", name = &self.names[winner.index()]), color_of(winner)),
        };
        heading(ui, &text, color, false);
        ui.add_space(6.0);
        let rates = Seat::BOTH.map(|seat| Rates::of(self.contest.rounds().map(|round| &**round.game(seat))));
        let rows = [
            ("", self.names.clone()),
            (t("Rounds"), self.contest.wins().map(|wins| wins.to_string())),
            (t("Attack"), rates.each_ref().map(|rates| grouped(rates.attack))),
            (t("Sent"), rates.each_ref().map(|rates| grouped(rates.sent))),
            (t("Attack a minute"), rates.each_ref().map(Rates::attack_a_minute)),
            (t("Pieces a second"), rates.each_ref().map(Rates::pieces_a_second)),
        ];
        let reviewed = self.review_rows(ui.ctx());
        for (label, values) in rows.into_iter().chain(reviewed.iter().map(|row| (&*row.0, row.1.clone()))) {
            ui.columns_const(|[left, middle, right]| {
                let spoken = format!("{label}: {} – {}", values[0], values[1]);
                let row = middle.vertical_centered(|ui| ui.colored_label(theme::DIM, label)).response;
                named(middle.interact(row.rect, row.id.with("row"), Sense::hover()), &spoken);
                for (seat, column) in Seat::BOTH.into_iter().zip([left, right]) {
                    let color = if label.is_empty() { color_of(seat) } else { theme::TEXT };
                    column.vertical_centered(|ui| {
                        ui.label(RichText::new(&values[seat.index()]).size(16.0).color(color))
                    });
                }
            });
        }
        self.review_remark(ui);
        for (index, round) in self.contest.rounds().enumerate() {
            for (seat, why) in round.interruption().into_iter().flat_map(Interruption::forfeits) {
                let text = say!("forfeited", name = &self.names[seat.index()], number = index + 1, why);
                ui.label(RichText::new(text).small().color(theme::BAD));
            }
        }
        ui.add_space(6.0);
    }
}
