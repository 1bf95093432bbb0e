//! What the picker asks before it makes, copies, renames or deletes a game.

use std::path::{Path, PathBuf};

use eframe::egui::{Align, Button, Context, Layout, RichText, Sense, Ui, vec2};
use minoforge_library::{Deleted, Family, Fixed, Launch, Library, Naming, files};

use super::entry::{Entry, ROW_HEIGHT, highlight};
use crate::language::{say, t};
use crate::naming::NameForm;
use crate::services::Services;
use crate::theme::{self, named};

pub(super) enum Question {
    /// What a new game starts from.
    New,
    Duplicate {
        form: NameForm,
        original: Launch,
    },
    Rename(Box<Renaming>),
    /// Whether to delete a game that others need.
    Delete {
        family: Family,
        name: String,
    },
    /// The deleted games. One may be about to be erased.
    Deleted {
        erasing: Option<usize>,
    },
}

pub(super) enum Reply {
    /// Do as the question has it.
    Yes,
    StartFrom(Option<Launch>),
    Restore(usize),
    Erase(usize),
    Cancel,
}

pub(super) struct Renaming {
    pub form: NameForm,
    pub family: Family,
    /// What the picker knew it by.
    pub id: String,
    was: Naming,
    fixed: Option<Fixed>,
    moves_file: bool,
}

impl Renaming {
    pub fn new(family: Family, id: String, was: Naming) -> Self {
        let form = NameForm::new(was.clone(), files::folder_of(family.file()).to_owned());
        Self { form, fixed: family.fixed(), family, id, was, moves_file: true }
    }

    /// Whether the new name is one for another file. Some systems cannot tell cases apart.
    fn outgrows_file(&self) -> bool {
        let lower = |path: &Path| path.to_string_lossy().to_lowercase();
        self.form.naming.name != self.was.name && lower(&self.form.file()) != lower(self.family.file())
    }

    pub fn new_file(&self) -> Option<PathBuf> {
        (self.moves_file && self.fixed.is_none() && self.outgrows_file()).then(|| self.form.file())
    }

    fn show(&mut self, ui: &mut Ui, library: &Library) -> Option<usize> {
        self.form.fields(ui);
        match &self.fixed {
            None => _ = ui.checkbox(&mut self.moves_file, t("Rename its files too")),
            Some(Fixed::Link) => _ = theme::note(ui, t("Its file is a link, and keeps its name.")),
            Some(Fixed::NamedBy(file)) => _ = theme::note(ui, say!("rename-fixed", file = names(&[file]))),
        }
        let has_file = if self.new_file().is_some() {
            self.form.check_file(ui, library)
        } else {
            ui.label(RichText::new(self.family.file().display().to_string()).small().color(theme::DIM));
            true
        };
        let others = self.family.dependents();
        if self.new_file().is_some() && !others.is_empty() {
            theme::note(ui, say!("rename-followers", files = names(&others)));
        }
        self.form.answers(ui, t("Rename it"), has_file)
    }
}

fn names(files: &[&Path]) -> String {
    let names: Vec<_> =
        files.iter().map(|file| file.file_name().unwrap_or_default().to_string_lossy()).collect();
    names.join(", ")
}

impl Question {
    pub fn ask(
        &mut self,
        ctx: &Context,
        (entries, deleted): (&[Entry], &[Deleted]),
        services: &Services,
    ) -> Option<Reply> {
        let yes_or_no =
            |answer: Option<usize>| answer.map(|place| if place == 0 { Reply::Yes } else { Reply::Cancel });
        let (reply, dismissed) = match self {
            Self::New => theme::dialog(ctx, t("Start a new game"), 520.0, |ui| starts(ui, entries, services)),
            Self::Duplicate { form, .. } => theme::dialog(ctx, t("Name the copy"), 440.0, |ui| {
                theme::note(
                    ui,
                    t("The copy has its own mods and tests, and changes nothing in the original."),
                );
                yes_or_no(form.show(ui, t("Make the copy"), &services.library))
            }),
            Self::Rename(renaming) => theme::dialog(ctx, t("Rename the game"), 440.0, |ui| {
                yes_or_no(renaming.show(ui, &services.library))
            }),
            Self::Delete { family, name } => {
                theme::dialog(ctx, t("Other files need this game"), 440.0, |ui| {
                    ui.label(say!(
                        "delete-needed",
                        name = name.as_str(),
                        files = names(&family.dependents())
                    ));
                    yes_or_no(theme::answers(ui, &[t("Delete it anyway")], true))
                })
            }
            Self::Deleted { erasing } => {
                theme::dialog(ctx, t("Deleted games"), 520.0, |ui| deleted_games(ui, deleted, erasing))
            }
        };
        reply.or(dismissed.then_some(Reply::Cancel))
    }
}

fn starts(ui: &mut Ui, entries: &[Entry], services: &Services) -> Option<Reply> {
    let mut reply = None;
    ui.horizontal(|ui| {
        if theme::primary(ui, t("From nothing")).clicked() {
            reply = Some(Reply::StartFrom(None));
        }
        theme::note(ui, t("A plain field and seven pieces, all yours to change."));
    });
    theme::section(ui, t("Or from a game, which it follows in all that you leave alone:"));
    let height = (ui.ctx().content_rect().height() - 260.0).max(100.0);
    eframe::egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
        for entry in entries.iter().filter(|entry| entry.listing.loaded.is_ok()) {
            let (rect, response) =
                ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
            if ui.is_rect_visible(rect) {
                highlight(ui, rect, response.has_focus(), response.hovered());
                entry.row(ui, rect, entry.caption(services), services);
            }
            if named(response, &format!("from {}", t(&entry.name))).clicked() {
                reply = Some(Reply::StartFrom(Some(Launch::of(&entry.listing.id))));
            }
        }
    });
    ui.add_space(8.0);
    reply.or(ui.button(t("Cancel")).clicked().then_some(Reply::Cancel))
}

fn deleted_games(ui: &mut Ui, deleted: &[Deleted], erasing: &mut Option<usize>) -> Option<Reply> {
    let mut reply = None;
    let height = ui.ctx().content_rect().height() - 200.0;
    eframe::egui::ScrollArea::vertical().max_height(height).auto_shrink([false, true]).show(ui, |ui| {
        for (place, game) in deleted.iter().enumerate() {
            ui.horizontal(|ui| {
                ui.label(game.name()).on_hover_text(game.file().display().to_string());
                theme::note(ui, names(&[game.file()]));
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    if *erasing == Some(place) {
                        // Not where the first button was, so that a double click erases nothing.
                        erasing.take_if(|_| ui.button(t("No, keep it")).clicked());
                        if ui.add(Button::new(RichText::new(t("Erase for good")).color(theme::BAD))).clicked()
                        {
                            (reply, *erasing) = (Some(Reply::Erase(place)), None);
                        }
                        return;
                    }
                    if named(ui.button(t("Erase…")), &format!("erase {}", game.name())).clicked() {
                        *erasing = Some(place);
                    }
                    if named(ui.button(t("Restore")), &format!("restore {}", game.name())).clicked() {
                        reply = Some(Reply::Restore(place));
                    }
                });
            });
        }
    });
    ui.add_space(8.0);
    reply.or(ui.button(t("Done")).clicked().then_some(Reply::Cancel))
}
