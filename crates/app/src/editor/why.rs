//! The Why tab: each lock's points, term by term, and each step of its chain.

use eframe::egui::{Frame, RichText, Ui};

use super::Jump;
use crate::language::{grouped, say, t};
use crate::play::{Explanation, Play, Term};
use crate::theme;

pub(super) fn show(ui: &mut Ui, play: &Play) -> Option<Jump> {
    theme::note(
        ui,
        t("Each lock is explained here, the newest first. Click a term to go to what decides it."),
    );
    let (log, mut jump, mut outdated) = (&play.log, None, false);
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
    for (text, link) in terms {
        match link {
            Some(link) if ui.link(text).clicked() => *jump = Some(Jump::Link(link.clone())),
            Some(_) => {}
            None => _ = ui.label(RichText::new(text).color(theme::DIM)),
        }
    }
    ui.label(RichText::new(format!("= {}", grouped(points))).color(theme::ACCENT));
}
