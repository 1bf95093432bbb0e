//! Just what the file itself gives, beside what it was.

use eframe::egui::Ui;

use super::{groups, options};
use crate::editor::Document;
use crate::editor::form::{Form, names, settings_in};
use crate::language::{say, t};
use crate::theme;

/// The settings that the file gives, in the order of their groups. An option counts as one.
pub(super) fn paths(document: &Document) -> Vec<Vec<String>> {
    let mut paths = document.own_value(&[]).map(|file| settings_in(file, &[])).unwrap_or_default();
    // One parent is where the game started from, and no change.
    paths.retain(|path| path[0] != "extends" || document.texts_at(&["extends"]).len() > 1);
    for path in paths.iter_mut().filter(|path| path[0] == "options") {
        path.truncate(2);
    }
    paths.dedup();
    paths.sort_by_key(|path| (path[0] == "options", groups::place(&path[0])));
    paths
}

pub(super) fn show(ui: &mut Ui, form: &mut Form<'_>, paths: &[Vec<String>]) {
    let parent = form.document.texts_at(&["extends"]).into_iter().next();
    match parent {
        _ if paths.is_empty() => theme::note(ui, t("You have changed nothing yet.")),
        Some(parent) => theme::note(ui, say!("changed-from", parent)),
        None => theme::note(ui, t("Everything else has its default.")),
    };
    let paths: Vec<Vec<&str>> = paths.iter().map(|path| path.iter().map(String::as_str).collect()).collect();
    for run in paths.chunk_by(|a, b| a[..a.len() - 1] == b[..b.len() - 1]) {
        let table = &run[0][..run[0].len() - 1];
        theme::section(
            ui,
            &if table.is_empty() { t("The whole game").to_owned() } else { names::full_label(table) },
        );
        for path in run {
            match path[..] {
                ["options", name] if form.document.value(path).is_some() => options::card(ui, form, name),
                _ => form.any_row(ui, path),
            }
        }
    }
}
