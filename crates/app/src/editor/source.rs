//! The Source tab: the ruleset and its mods as text.

use std::sync::Arc;

use eframe::egui::{Align2, FontId, Id, Panel, ScrollArea, TextBuffer, TextEdit, Ui, pos2};
use minoforge_library::files::FileKind;
use minoforge_rules::{Fault, Source};

use super::{Document, Jump, highlight, mods};
use crate::language::t;
use crate::play::{InPlay, Stage};
use crate::theme::{self, named};

const GUTTER: f32 = 34.0;

/// A Lua file, and the place among the mods of the one whose own file it is.
type ModFile = (Arc<Source>, Option<usize>);

#[derive(Default)]
pub(super) struct SourceTab {
    /// The name of the mod's file that is shown; with none, the ruleset.
    pub file: String,
    /// The mods' files as of this revision and these faults, since finding them reads the disk.
    files: (Option<(u64, usize)>, Vec<ModFile>),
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

    pub fn show(&mut self, ui: &mut Ui, document: &mut Document, play: InPlay<'_>) -> Option<Jump> {
        let mut faults = document.faults.0.clone();
        if let Stage::Failed(fault) = play.stage {
            faults.push(fault.clone());
        }
        let texts: usize = faults
            .iter()
            .filter_map(|fault| Some(fault.origin.as_ref()?.source.text.len() + fault.message.len()))
            .sum();
        if self.files.0.replace((document.revision, texts)) != Some((document.revision, texts)) {
            self.files.1 = Self::find_files(document);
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
        ui.horizontal_wrapped(|ui| {
            for source in [&ruleset].into_iter().chain(self.files.1.iter().map(|file| &*file.0)) {
                let name = theme::file_name(&source.name);
                let label = eframe::egui::RichText::new(if name.is_empty() { t("Ruleset") } else { name });
                ui.selectable_value(
                    &mut self.file,
                    name.to_owned(),
                    if at_fault(source).is_empty() { label } else { label.color(theme::BAD) },
                );
            }
        });
        let is_shown =
            |source: &Source| FileKind::bare(theme::file_name(&source.name)) == FileKind::bare(&self.file);
        let shown = self.files.1.iter().find(|file| is_shown(&file.0)).cloned();
        if let Some((source, index)) = &shown {
            Panel::bottom("source console")
                .frame(theme::panel(theme::PANEL, 0))
                .show(ui, |ui| mods::console(ui, play.log, 70.0));
            if source.path.is_none()
                && index.is_some()
                && ui.button(t("This mod is built in. Make my own copy")).clicked()
            {
                let path = document.new_mod(FileKind::bare(&source.name), &source.text, *index);
                theme::file_name(&path.to_string_lossy()).clone_into(&mut self.file);
            }
        }
        let source = shown.as_ref().map_or(&ruleset, |file| &file.0);
        let mut text =
            source.path.as_ref().and_then(|path| document.text_of(path)).unwrap_or(&source.text).to_owned();
        if code(ui, source, &mut text, &at_fault(source))
            && let Some(path) = &source.path
        {
            document.set_text(path, Some(&source.text), text);
        }
        None
    }
}

/// Returns whether the text was changed.
fn code(ui: &mut Ui, source: &Source, text: &mut String, faults: &[Fault]) -> bool {
    let origins: Vec<_> = faults.iter().filter_map(|fault| Some((fault.origin.as_ref()?, fault))).collect();
    let spans: Vec<_> = origins.iter().map(|(origin, _)| origin.span.clone()).collect();
    let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _| {
        ui.fonts_mut(|fonts| {
            fonts.layout_job(highlight::layout(
                text.as_str(),
                FileKind::of(&source.name) == Some(FileKind::Mod),
                &spans,
            ))
        })
    };
    let (room, mut read_only) = (ui.available_size(), source.text.as_str());
    let buffer: &mut dyn TextBuffer = if source.path.is_some() { text } else { &mut read_only };
    let shown = ScrollArea::both().id_salt(&source.name).auto_shrink(false).show(ui, |ui| {
        let edit = TextEdit::multiline(buffer)
            .id(Id::unique(("source", &source.name)))
            .code_editor()
            .layouter(&mut layouter);
        let margin = eframe::egui::Margin { left: GUTTER as i8 + 4, right: 4, top: 4, bottom: 4 };
        let output = edit
            .margin(margin)
            .desired_width(f32::INFINITY)
            .min_size(room - eframe::egui::vec2(14.0, 14.0))
            .show(ui);
        for (line, row) in (1..).zip(&output.galley.rows) {
            let rect = row.rect().translate(output.galley_pos.to_vec2());
            let fault = origins.iter().find(|(origin, _)| origin.line() == line).map(|found| found.1);
            if ui.clip_rect().y_range().intersects(rect.y_range()) {
                let color =
                    if fault.is_some() { theme::BAD } else { theme::LINE.lerp_to_gamma(theme::DIM, 0.4) };
                ui.painter().text(
                    pos2(rect.left() - 8.0, rect.center().y),
                    Align2::RIGHT_CENTER,
                    line,
                    FontId::monospace(12.0),
                    color,
                );
                if let Some(fault) = fault {
                    ui.painter().text(
                        rect.right_center() + eframe::egui::vec2(14.0, 0.0),
                        Align2::LEFT_CENTER,
                        &fault.message,
                        FontId::proportional(12.0),
                        theme::BAD,
                    );
                }
            }
        }
        named(output.response.response, "source").changed()
    });
    shown.inner
}
