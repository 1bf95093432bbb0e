//! The Why tab: each lock's points and attack, term by term, and each step of its chain.

use eframe::egui::{Frame, RichText, Ui};

use super::Jump;
use crate::language::{grouped, say, t};
use crate::play::{ExplainedAttack, Explanation, InPlay, Link, Term};
use crate::theme::{self, named};
use crate::versus::is_made_for_matches;

#[derive(Default)]
pub(super) struct WhyTab {
    pub is_match: bool,
    /// Whether it is attack that is explained, once the user has chosen.
    of_attack: Option<bool>,
}

impl WhyTab {
    pub fn show(&mut self, ui: &mut Ui, play: InPlay<'_>) -> Option<Jump> {
        if !play.game().attacks() && play.log.attacks.all.is_empty() {
            return points(ui, play);
        }
        let of_attack =
            self.of_attack.unwrap_or(self.is_match || is_made_for_matches(play.session.rulebook()));
        ui.horizontal(|ui| {
            for (choice, label, name) in
                [(true, t("Attack"), "why attack"), (false, t("Points"), "why points")]
            {
                if named(ui.selectable_label(of_attack == choice, label), name).clicked() {
                    self.of_attack = Some(choice);
                }
            }
        });
        if of_attack { attacks(ui, play, self.is_match) } else { points(ui, play) }
    }
}

fn attacks(ui: &mut Ui, play: InPlay<'_>, is_match: bool) -> Option<Jump> {
    theme::note(
        ui,
        t("Each clear's attack is explained here, the newest first. Click a term to go to what decides it."),
    );
    let (mut jump, mut outdated, mut round) = (None, false, None);
    for attack in play.log.attacks.all.iter().rev() {
        if attack.is_outdated && !std::mem::replace(&mut outdated, true) {
            theme::section(ui, t("Under earlier rules"));
        }
        if round.replace(attack.round) != round && is_match {
            theme::note(ui, say!("round", number = attack.round + 1));
        }
        let frame = if attack.total == 0 { Frame::NONE } else { theme::card() };
        frame.inner_margin(6).show(ui, |ui| {
            ui.set_width(ui.available_width());
            explain_attack(ui, attack, play.log.attacks.saved(attack, play.game()), &mut jump);
        });
    }
    jump
}

/// `saved` is how much of it has yet to cancel or leave.
fn explain_attack(ui: &mut Ui, attack: &ExplainedAttack, saved: i64, jump: &mut Option<Jump>) {
    (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (1.0, 18.0);
    ui.horizontal_wrapped(|ui| {
        ui.label(RichText::new(format!("#{}", attack.number)).small().color(theme::DIM));
        let color = if attack.total == 0 { theme::DIM } else { theme::ACCENT };
        ui.label(RichText::new(format!("+{}", grouped(attack.total))).size(16.0).color(color));
        for one in &attack.terms {
            term(ui, one, jump);
        }
    });
    if !attack.facts.is_empty() {
        ui.label(RichText::new(&attack.facts).monospace().small().color(theme::DIM));
    }
    let fates = [
        (attack.cancelled > 0)
            .then(|| (say!("attack-cancelled", count = attack.cancelled), Some("incoming.cancel"))),
        (attack.sent > 0).then(|| (say!("attack-sent", count = attack.sent), None)),
        (saved > 0).then(|| (say!("attack-saved", count = saved), Some("attack.leaves"))),
    ];
    if fates.iter().any(Option::is_some) {
        ui.horizontal_wrapped(|ui| {
            for (text, key) in fates.into_iter().flatten() {
                term(ui, &(text, key.map(|key| Link::Setting(key.to_owned()))), jump);
            }
        });
    }
}

fn points(ui: &mut Ui, play: InPlay<'_>) -> Option<Jump> {
    theme::note(
        ui,
        t("Each lock is explained here, the newest first. Click a term to go to what decides it."),
    );
    let (log, mut jump, mut outdated) = (play.log, None, false);
    let running = Explanation::of_running_chain(play.game());
    for lock in running.iter().chain(log.locks.iter().rev()) {
        if lock.is_outdated && !std::mem::replace(&mut outdated, true) {
            theme::section(ui, t("Under earlier rules"));
        }
        let frame = if lock.steps.is_empty() { Frame::NONE } else { theme::card().inner_margin(6) };
        frame.show(ui, |ui| {
            ui.set_width(ui.available_width());
            explain(ui, lock, &mut jump);
        });
    }
    if let Some(first) = log.locks.front().filter(|first| first.number > 1) {
        theme::note(ui, say!("locks-not-listed", first = first.number));
    }
    jump
}

fn explain(ui: &mut Ui, lock: &Explanation, jump: &mut Option<Jump>) {
    ui.horizontal_wrapped(|ui| {
        ui.label(RichText::new(format!("#{}", lock.number)).small().color(theme::DIM));
        equation(ui, &lock.terms, lock.points, jump);
    });
    ui.spacing_mut().item_spacing.y = 1.0;
    for step in &lock.steps {
        ui.separator();
        ui.label(&step.cleared);
        if !step.facts.is_empty() {
            ui.label(RichText::new(&step.facts).monospace().small().color(theme::DIM));
        }
        ui.horizontal_wrapped(|ui| equation(ui, &step.terms, step.points, jump));
    }
    if lock.further_steps > 0 {
        theme::note(ui, say!("and-more", count = lock.further_steps));
    }
}

fn equation(ui: &mut Ui, terms: &[Term], points: i64, jump: &mut Option<Jump>) {
    ui.spacing_mut().item_spacing.x = 4.0;
    for one in terms {
        term(ui, one, jump);
    }
    ui.label(RichText::new(format!("= {}", grouped(points))).color(theme::ACCENT));
}

fn term(ui: &mut Ui, (text, link): &Term, jump: &mut Option<Jump>) {
    match link {
        Some(link) if ui.link(text).clicked() => *jump = Some(Jump::Link(link.clone())),
        Some(_) => {}
        None => _ = ui.label(RichText::new(text).color(theme::DIM)),
    }
}
