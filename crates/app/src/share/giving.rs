//! The dialog that makes a file or a line of a game.

use std::path::PathBuf;

use eframe::egui::{Context, RichText, Ui};
use minoforge_library::files::{self, FileKind};
use minoforge_library::{Library, Packed};
use minoforge_rules::Faults;

use crate::file_dialog::{Answer, FileDialog, Wanted};
use crate::job::Job;
use crate::language::{say, t};
use crate::machine::show_in_folder;
use crate::theme;

pub(super) struct Giving {
    offer: Job<Result<Offer, Faults>>,
    state: State,
}

struct Offer {
    packed: Packed,
    /// If the game is small enough: its line, and what that lacks.
    line: Option<(String, Option<Lack>)>,
}

#[derive(Clone, Copy)]
enum Lack {
    Replays,
    Tests,
}

#[derive(Default)]
struct State {
    folder: PathBuf,
    chooser: Option<FileDialog>,
    is_saved: bool,
    is_copied: bool,
    trouble: Faults,
}

impl Offer {
    fn of(packed: Packed) -> Self {
        let has_replays = packed.pack.names().any(|name| FileKind::of(name) == Some(FileKind::Replay));
        let whole = packed.pack.to_line().map(|line| (line, has_replays.then_some(Lack::Replays)));
        Self { line: whole.or_else(|| Some((packed.without_tests.to_line()?, Some(Lack::Tests)))), packed }
    }
}

impl Giving {
    pub fn start(ctx: &Context, library: Library, ruleset: String) -> Self {
        let state = State { folder: files::canonical(&library.folder("shared")), ..State::default() };
        Self { offer: Job::start(ctx, move |_| library.pack(&ruleset).map(Offer::of)), state }
    }

    /// Returns whether it has been closed.
    pub fn show(&mut self, ctx: &Context) -> bool {
        let state = &mut self.state;
        if let Some(chooser) = &mut state.chooser {
            match chooser.show(ctx) {
                Some(Answer::Chosen(folder)) => *state = State { folder, ..State::default() },
                Some(Answer::Cancelled) => state.chooser = None,
                None => {}
            }
            return false;
        }
        let (closed, dismissed) = theme::dialog(ctx, t("Share this game"), 520.0, |ui| {
            theme::dialog_body(ui, |ui| match self.offer.result_between_clicks(ctx) {
                None => _ = ui.spinner(),
                Some(Err(faults)) => {
                    ui.label(t("Mend this before you share the game:"));
                    theme::faults(ui, faults);
                }
                Some(Ok(offer)) => {
                    state.as_file(ui, &offer.packed);
                    state.as_line(ui, offer.line.as_ref());
                }
            });
            ui.add_space(8.0);
            ui.button(t("Close")).clicked()
        });
        closed || dismissed
    }
}

impl State {
    fn as_file(&mut self, ui: &mut Ui, packed: &Packed) {
        theme::section(ui, t("As a file"));
        theme::note(
            ui,
            t(
                "A pack holds its rules, mods and tests as they are now. Your friend drops it on their window.",
            ),
        );
        super::contents(ui, &packed.pack, &packed.notes);
        let path = self.folder.join(&packed.file_name);
        ui.label(RichText::new(path.display().to_string()).small().color(theme::DIM));
        ui.horizontal_wrapped(|ui| {
            let replaces = !self.is_saved && path.exists();
            if theme::primary(ui, if replaces { t("Replace the pack") } else { t("Save the pack") }).clicked()
            {
                let written = packed.write(&path);
                self.is_saved = written.is_ok();
                self.trouble = written.err().map(Faults::from).unwrap_or_default();
            }
            if ui.button(t("Choose a folder")).clicked() {
                let start = self.folder.ancestors().find(|folder| folder.is_dir()).unwrap_or(&self.folder);
                self.chooser = Some(FileDialog::new(Wanted::Folder, start));
            }
            if self.is_saved {
                if ui.button(t("Show in folder")).clicked() {
                    self.trouble = show_in_folder(&path).err().map(Faults::from).unwrap_or_default();
                }
                ui.colored_label(theme::GOOD, t("The pack is saved."));
            }
        });
        theme::faults(ui, &self.trouble);
    }

    fn as_line(&mut self, ui: &mut Ui, line: Option<&(String, Option<Lack>)>) {
        theme::section(ui, t("As a line of text"));
        let Some((line, lack)) = line else {
            theme::note(ui, t("This game is too large for a line. Send the file."));
            return;
        };
        theme::note(ui, say!("share-line", length = line.len()));
        match lack {
            Some(Lack::Replays) => _ = theme::note(ui, t("Its replays are left out of the line.")),
            Some(Lack::Tests) => _ = theme::note(ui, t("Its tests do not fit in a line, and are left out.")),
            None => {}
        }
        ui.horizontal(|ui| {
            if ui.button(t("Copy the line")).clicked() {
                ui.ctx().copy_text(line.clone());
                self.is_copied = true;
            }
            if self.is_copied {
                ui.colored_label(theme::GOOD, t("The line is copied."));
            }
        });
    }
}
