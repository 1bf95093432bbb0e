//! The Source tab: the ruleset and its mods as text.

use std::sync::Arc;

use eframe::egui::{Button, Panel, RichText, Ui};
use minoforge_library::files::FileKind;
use minoforge_rules::Source;

use super::Document;
use super::code::{Ask, CodeEditor, Reference};
use super::mods::{self, StateView};
use crate::language::t;
use crate::play::{InPlay, Status};
use crate::theme;

/// A Lua file, and the place among the mods of the one whose own file it is.
type ModFile = (Arc<Source>, Option<usize>);

#[derive(Default)]
pub(super) struct SourceTab {
    /// The name of the mod's file that is shown; with none, the ruleset.
    pub file: String,
    /// The mods' files as of this revision, these faults and this ruleset, since finding them reads the disk.
    files: (Option<(u64, usize, String)>, Vec<ModFile>),
    editor: CodeEditor,
    reference: Reference,
    shows_reference: bool,
    state: StateView,
}

impl SourceTab {
    /// Each mod's own file with its place among the mods, and then the files that they require.
    fn find_files(document: &Document) -> Vec<ModFile> {
        let namer = Source {
            name: document.path().display().to_string(),
            path: Some(document.path().to_owned()),
            text: String::new(),
        };
        let own = document.mod_names().into_iter().enumerate().filter_map(|(index, name)| {
            Some((document.library().mod_source(&namer, &name).ok()?, Some(index)))
        });
        let required = document
            .rulebook
            .mods
            .iter()
            .flat_map(|one| one.program.files().skip(1))
            .map(|file| (file.1.clone(), None));
        own.chain(required).collect()
    }

    pub fn show(&mut self, ui: &mut Ui, document: &mut Document, play: InPlay<'_>) {
        let mut faults = document.faults.0.clone();
        if let Status::Failed(fault) = play.status {
            faults.push(fault.clone());
        }
        let texts: usize = faults
            .iter()
            .filter_map(|fault| Some(fault.origin.as_ref()?.source.text.len() + fault.message.len()))
            .sum();
        let now = Some((document.revision, texts, document.text().to_owned()));
        if self.files.0 != now {
            self.files = (now, Self::find_files(document));
        }
        let at_fault = |source: &Source| {
            faults
                .iter()
                .filter(|fault| fault.origin.as_ref().is_some_and(|origin| origin.source.is(source)))
                .cloned()
                .collect::<Vec<_>>()
        };
        let ruleset = Source {
            name: String::new(),
            path: Some(document.path().to_owned()),
            text: document.text().to_owned(),
        };
        let is_shown =
            |source: &Source| FileKind::bare(theme::file_name(&source.name)) == FileKind::bare(&self.file);
        let shown = self.files.1.iter().find(|file| is_shown(&file.0)).cloned();
        if shown.is_none() {
            self.file.clear();
        }
        ui.horizontal_wrapped(|ui| {
            for source in [&ruleset].into_iter().chain(self.files.1.iter().map(|file| &*file.0)) {
                let name = theme::file_name(&source.name);
                let label = RichText::new(if name.is_empty() { t("Ruleset") } else { name });
                ui.selectable_value(
                    &mut self.file,
                    name.to_owned(),
                    if at_fault(source).is_empty() { label } else { label.color(theme::BAD) },
                );
            }
            ui.separator();
            if ui.button(t("Find")).on_hover_text("Ctrl+F").clicked() {
                self.editor.ask(Ask::Find);
            }
            if shown.is_some() {
                self.shows_reference ^=
                    ui.add(Button::new(t("Reference")).selected(self.shows_reference)).clicked();
            }
        });
        let source = shown.as_ref().map_or(&ruleset, |file| &file.0);
        let text =
            source.path.as_ref().and_then(|path| document.text_of(path)).unwrap_or(&source.text).to_owned();
        let lines = text.matches('\n').count();
        if let Some((source, index)) = &shown {
            // A file that a mod requires has no table of hooks.
            self.drawer(ui, play, (source.path.is_some() && index.is_some()).then_some(text.as_str()));
            if source.path.is_none()
                && index.is_some()
                && ui.button(t("This mod is built in. Make my own copy")).clicked()
            {
                let path = document.new_mod(FileKind::bare(&source.name), &source.text, *index);
                theme::file_name(&path.to_string_lossy()).clone_into(&mut self.file);
            }
        }
        if let (Some(text), Some(path)) =
            (self.editor.show(ui, source, &text, &at_fault(source)), &source.path)
        {
            // So that undo takes back a line at a time, and not all that was typed.
            if text.matches('\n').count() != lines {
                document.end_gesture();
            }
            document.set_text(path, Some(&source.text), text);
        }
    }

    /// Under a mod's code: the reference, or what the running mods hold and print.
    fn drawer(&mut self, ui: &mut Ui, play: InPlay<'_>, code: Option<&str>) {
        let room = ui.available_height();
        let (name, share) =
            if self.shows_reference { ("source reference", 0.42) } else { ("source watch", 0.2) };
        let panel = Panel::bottom(name)
            .resizable(true)
            .default_size(room * share)
            .size_range(70.0..=(room * 0.7).max(70.0));
        panel.frame(theme::panel(theme::PANEL, 0)).show(ui, |ui| {
            ui.take_available_space();
            if self.shows_reference {
                ui.add_space(6.0);
                if let Some(hook) = self.reference.show(ui, code) {
                    self.editor.ask(Ask::Hook(hook));
                }
            } else {
                ui.columns_const(|[left, right]| {
                    self.state.show(left, play, f32::INFINITY);
                    mods::console(right, play.log, f32::INFINITY);
                });
            }
        });
    }
}
