//! The Why tab: each lock's points, term by term.

use eframe::egui::{RichText, Ui};

use super::Jump;
use crate::language::{grouped, say, t};
use crate::play::Log;
use crate::theme;

pub(super) fn show(ui: &mut Ui, log: &Log) -> Option<Jump> {
    theme::note(
        ui,
        t("Each lock is explained here, the newest first. Click a term to go to what decides it."),
    );
    let mut jump = None;
    let mut outdated = false;
    for lock in log.locks.iter().rev() {
        if lock.is_outdated && !std::mem::replace(&mut outdated, true) {
            theme::section(ui, t("Under earlier rules"));
        }
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.label(RichText::new(format!("#{}", lock.number)).small().color(theme::DIM));
            for (text, link) in &lock.terms {
                match link {
                    Some(link) => {
                        jump = ui.link(text).clicked().then(|| Jump::Link(link.clone())).or(jump.take())
                    }
                    None => _ = ui.label(RichText::new(text).color(theme::DIM)),
                }
            }
            ui.label(RichText::new(format!("= {}", grouped(lock.points))).color(theme::ACCENT));
        });
    }
    if let Some(first) = log.locks.front().filter(|first| first.number > 1) {
        theme::note(ui, say!("locks-not-listed", first = first.number));
    }
    jump
}
