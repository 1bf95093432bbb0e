//! The Why tab: each lock's points, term by term.

use eframe::egui::{RichText, Ui};

use super::Jump;
use crate::language::{grouped, t};
use crate::play::Log;
use crate::theme;

const SHOWN: usize = 40;

pub(super) fn show(ui: &mut Ui, log: &Log) -> Option<Jump> {
    theme::note(
        ui,
        t("Each lock is explained here, the newest first. Click a term to go to what decides it."),
    );
    let mut jump = None;
    for lock in log.locks.iter().rev().take(SHOWN) {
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
    jump
}
