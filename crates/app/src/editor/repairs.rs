//! The document's faults, each with a button for every fix that is known.

use eframe::egui::{Id, Ui};
use minoforge_rules::{Fault, Remedy, Repair};

use super::Document;
use crate::language::{say, t};
use crate::theme;

/// The faults that get buttons. The later ones move up as these are mended.
const MENDED: usize = 10;

pub(super) fn faults(ui: &mut Ui, document: &mut Document) {
    let (first, rest) = document.faults.0.split_at(document.faults.0.len().min(MENDED));
    let mut mended = None;
    for (index, fault) in first.iter().enumerate() {
        theme::faults(ui, &fault.clone().into());
        let is_own = fault.origin.as_ref().is_some_and(|origin| {
            origin.source.path.as_deref() == Some(document.path()) && origin.source.text == document.text()
        });
        let repairs = if is_own { remembered(ui, index, fault) } else { Vec::new() };
        if !repairs.is_empty() {
            ui.horizontal_wrapped(|ui| {
                for repair in repairs {
                    if ui.button(caption(&repair.remedy)).clicked() {
                        mended = Some(repair.text);
                    }
                }
            });
        }
    }
    theme::faults(ui, &minoforge_rules::Faults(rest.to_vec()));
    if let Some(text) = mended {
        document.replace_text(text);
    }
}

/// Finding a repair parses the text, which is too slow for every frame.
fn remembered(ui: &Ui, index: usize, fault: &Fault) -> Vec<Repair> {
    ui.data_mut(|data| {
        let known =
            data.get_temp_mut_or_default::<Option<(Fault, Vec<Repair>)>>(Id::unique(("repairs", index)));
        known.take_if(|known| known.0 != *fault);
        known.get_or_insert_with(|| (fault.clone(), fault.repairs())).1.clone()
    })
}

fn caption(remedy: &Remedy) -> String {
    match remedy {
        Remedy::Write(words) => say!("repair-write", words = words.as_str()),
        Remedy::Move(Some(section)) => say!("repair-move", section = *section),
        Remedy::Move(None) => t("Move it to the top level").to_owned(),
    }
}
