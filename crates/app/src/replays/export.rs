//! The panel under a replay that saves a picture of the moment, or a GIF of a stretch.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use eframe::egui::{Button, Context, DragValue, Label, Panel, ProgressBar, RichText, Ui};
use minoforge_library::files;

use crate::file_dialog::{Answer, FileDialog, Wanted};
use crate::job::Job;
use crate::language::{clock, say, t};
use crate::machine::show_in_folder;
use crate::render::{BadStretch, Footage, Halt, LONGEST_GIF, Look, Shot, Size, parse_time, render};
use crate::services::{Services, time_stamp};
use crate::theme::{self, named};

/// The seconds that a stretch has at first.
const USUAL: f64 = 10.0;

#[derive(Default)]
pub(super) struct Export {
    is_open: bool,
    /// Made when the panel first opens.
    choice: Option<Framing>,
    folder_dialog: Option<FileDialog>,
    /// The latest, under way or done. Leaving the viewer drops it, which stops it.
    saving: Option<Saving>,
}

struct Framing {
    footage: Arc<Footage>,
    stretch: Range<f64>,
    size: Size,
}

struct Saving {
    /// It gives the file, and its length.
    job: Job<Result<(PathBuf, usize), Halt>>,
    percent: Arc<AtomicU32>,
}

fn folder(services: &Services) -> PathBuf {
    services.preferences.pictures_folder.clone().unwrap_or_else(|| services.library.folder("pictures"))
}

impl Export {
    /// What opens and closes the panel.
    pub fn button(&mut self, ui: &mut Ui, is_enabled: bool) {
        let button = Button::new(t("Picture or GIF…")).selected(self.is_open);
        self.is_open ^= ui.add_enabled(is_enabled, button).clicked();
    }

    /// Comes before the viewer's controls, so that Escape closes the dialog rather than the viewer.
    pub fn show_dialog(&mut self, ctx: &Context, services: &mut Services) {
        let Some(answer) = self.folder_dialog.as_mut().and_then(|dialog| dialog.show(ctx)) else { return };
        if let Answer::Chosen(folder) = answer {
            services.preferences.pictures_folder = Some(folder);
            services.save_preferences();
        }
        self.folder_dialog = None;
    }

    /// The viewer is at the place `at` of `end`.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        (at, end): (u64, u64),
        services: &mut Services,
        film: impl FnOnce() -> Footage,
    ) {
        if !self.is_open {
            return;
        }
        // A game may be found to end sooner than its journal.
        let known = self.choice.take().filter(|choice| choice.footage.timeline.end() == end);
        let mut choice = known.unwrap_or_else(|| Framing::around(film(), at));
        Panel::bottom("replay export").frame(theme::panel(theme::PANEL, 10)).show(ui, |ui| {
            ui.horizontal_wrapped(|ui| choice.show(ui, at));
            ui.horizontal(|ui| self.buttons(ui, &choice, at, services));
            ui.horizontal(|ui| self.status(ui, &choice, services));
        });
        self.choice = Some(choice);
    }

    fn is_busy(&self) -> bool {
        self.saving.as_ref().is_some_and(|saving| saving.job.result().is_none())
    }

    fn buttons(&mut self, ui: &mut Ui, choice: &Framing, at: u64, services: &Services) {
        let shots =
            [(t("Save this moment"), Some(Shot::of_place(at))), (t("Save the GIF"), choice.gif().ok())];
        for (label, shot) in shots {
            let clicked = ui.add_enabled(shot.is_some() && !self.is_busy(), Button::new(label)).clicked();
            if let Some(shot) = shot.filter(|_| clicked) {
                self.saving = Some(Saving::start(ui.ctx(), choice, shot, services));
            }
        }
        let folder = folder(services);
        if ui.button(t("Change the folder…")).clicked() {
            let existing = folder.ancestors().find(|folder| folder.is_dir()).unwrap_or(".".as_ref());
            self.folder_dialog = Some(FileDialog::new(Wanted::Folder, existing));
        }
        ui.add(Label::new(RichText::new(folder.display().to_string()).color(theme::DIM)).truncate());
    }

    fn status(&mut self, ui: &mut Ui, choice: &Framing, services: &mut Services) {
        match (self.saving.as_ref().map(|saving| (saving.job.result(), &saving.percent)), choice.gif()) {
            (Some((None, percent)), _) => {
                let share = percent.load(Ordering::Relaxed) as f32 / 100.0;
                if ui.button(t("Stop saving")).clicked() {
                    self.saving = None;
                }
                named(
                    ui.add(ProgressBar::new(share).desired_width(260.0).show_percentage()),
                    "export progress",
                );
                ui.ctx().request_repaint_after_secs(0.1);
                return;
            }
            (Some((Some(Err(Halt::Failed(faults))), _)), _) => {
                ui.vertical(|ui| theme::faults(ui, faults));
                return;
            }
            (Some((Some(Ok((path, bytes))), _)), _) => {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                let saved = say!("picture-saved", name, kilobytes = bytes.div_ceil(1000));
                ui.colored_label(theme::GOOD, saved);
                if ui.button(t("Show in folder")).clicked() {
                    services.attempt(show_in_folder(path));
                }
            }
            (_, Ok(_)) => {
                _ = theme::note(ui, t("Move through the replay to mark where the GIF starts and ends."))
            }
            (_, Err(_)) => {}
        }
        let complaint = choice.gif().err().map(|why| match why {
            BadStretch::Empty => t("A GIF must start before it ends.").to_owned(),
            BadStretch::TooLong => say!("gif-too-long", seconds = LONGEST_GIF as u32),
        });
        if let Some(complaint) = complaint {
            ui.colored_label(theme::BAD, complaint);
        }
    }
}

impl Framing {
    /// The stretch starts at this place, or earlier if it would be cut short.
    fn around(footage: Footage, place: u64) -> Self {
        let end = (footage.timeline.time_of(place) + USUAL).min(footage.seconds());
        Self { footage: footage.into(), stretch: (end - USUAL).max(0.0)..end, size: Size::MEDIUM }
    }

    fn gif(&self) -> Result<Shot, BadStretch> {
        Shot::gif(&self.footage, self.stretch.clone())
    }

    fn show(&mut self, ui: &mut Ui, at: u64) {
        let (now, length) = (self.footage.timeline.time_of(at), self.footage.seconds());
        let ends = [
            (t("GIF from"), "gif from", t("Start here"), &mut self.stretch.start),
            (t("until"), "gif until", t("End here"), &mut self.stretch.end),
        ];
        for (label, name, here, time) in ends {
            ui.label(label);
            let field = DragValue::new(time).range(0.0..=length).speed(0.05);
            named(ui.add(field.custom_formatter(|time, _| clock(time)).custom_parser(parse_time)), name);
            if ui.button(here).on_hover_text(clock(now)).clicked() {
                *time = now;
            }
            ui.add_space(8.0);
        }
        ui.label(t("Height in pixels"));
        for size in Size::OFFERED {
            ui.selectable_value(&mut self.size, size, size.height().to_string());
        }
    }
}

impl Saving {
    fn start(ctx: &Context, choice: &Framing, shot: Shot, services: &Services) -> Self {
        let path = folder(services).join(format!("{}.{}", time_stamp(), shot.extension()));
        let (footage, size, look) = (choice.footage.clone(), choice.size, Look(services.preferences.clone()));
        let percent = Arc::new(AtomicU32::new(0));
        let progress = percent.clone();
        let job = Job::start(ctx, move |stop| {
            let goes_on = |share: f32| {
                progress.store((100.0 * share) as u32, Ordering::Relaxed);
                !stop.load(Ordering::Relaxed)
            };
            let bytes = render(&footage, &shot, size, &look, &goes_on)?.bytes;
            files::write_bytes(&path, &bytes).map_err(|error| files::unwritable(&path, &error))?;
            Ok((path, bytes.len()))
        });
        Self { job, percent }
    }
}
