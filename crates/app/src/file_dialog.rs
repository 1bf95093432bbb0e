//! Choosing a file or a folder inside the window, since a desktop may have no dialog of its own.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use eframe::egui::{Button, Context, Key, RichText, ScrollArea, TextEdit, Ui};
use minoforge_library::files::FileKind;

use crate::language::{say, t};
use crate::theme::{self, named};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    File,
    Folder,
}

pub struct FileDialog {
    wanted: Wanted,
    typed: String,
    /// The folder that is listed, and its entries or why there are none.
    listing: (PathBuf, Result<Vec<Item>, String>),
    complaint: Option<String>,
}

/// Folders sort first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Item {
    is_file: bool,
    name: String,
    path: PathBuf,
}

pub enum Answer {
    Chosen(PathBuf),
    Cancelled,
}

/// A path as people paste it: perhaps in quotes, from `~`, or as a file's address.
fn understood(typed: &str) -> PathBuf {
    let typed = typed.trim().trim_matches(['"', '\'']);
    let typed = Path::new(typed.strip_prefix("file://").unwrap_or(typed));
    match (typed.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => typed.to_owned(),
    }
}

fn list(folder: &Path, wanted: Wanted) -> std::io::Result<Vec<Item>> {
    let mut items = Vec::new();
    for entry in folder.read_dir()? {
        let entry = entry?;
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
        let opens = matches!(
            FileKind::of(&path),
            Some(FileKind::Ruleset | FileKind::Pack | FileKind::Replay | FileKind::Rul)
        );
        if !name.starts_with('.') && (path.is_dir() || (opens && wanted == Wanted::File)) {
            items.push(Item { is_file: !path.is_dir(), name, path });
        }
    }
    items.sort();
    let up =
        folder.parent().map(|path| Item { is_file: false, name: "..".to_owned(), path: path.to_owned() });
    Ok(up.into_iter().chain(items).collect())
}

impl FileDialog {
    pub fn new(wanted: Wanted, start: &Path) -> Self {
        let mut dialog =
            Self { wanted, typed: String::new(), listing: (PathBuf::new(), Ok(Vec::new())), complaint: None };
        dialog.enter(start);
        dialog
    }

    fn enter(&mut self, folder: &Path) {
        self.browse(folder);
        self.typed = self.shown_folder();
    }

    fn shown_folder(&self) -> String {
        format!("{}{MAIN_SEPARATOR}", self.listing.0.to_string_lossy().trim_end_matches(MAIN_SEPARATOR))
    }

    fn browse(&mut self, folder: &Path) {
        let folder = std::path::absolute(folder).unwrap_or_else(|_| folder.to_owned());
        let items = list(&folder, self.wanted).map_err(|error| format!("{}: {error}", folder.display()));
        (self.listing, self.complaint) = ((folder, items), None);
    }

    /// Returns the answer, once there is one.
    pub fn show(&mut self, ctx: &Context) -> Option<Answer> {
        let heading = if self.wanted == Wanted::File { t("Which file?") } else { t("Which folder?") };
        let (answer, dismissed) = theme::dialog(ctx, heading, 560.0, |ui| {
            let field = TextEdit::singleline(&mut self.typed).desired_width(f32::INFINITY);
            let field = named(ui.add(field), "path");
            let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            if ui.memory(|memory| memory.focused().is_none()) && !field.lost_focus() {
                field.request_focus();
            }
            // A whole path that is typed or pasted after the folder takes its place.
            let rest = self.typed.strip_prefix(&self.shown_folder()).filter(|_| field.changed());
            if let Some(whole) = rest.filter(|rest| understood(rest).has_root()) {
                self.typed = whole.to_owned();
            }
            if field.changed() && understood(&self.typed).is_dir() {
                self.browse(&understood(&self.typed));
            }
            let clicked = self.items(ui);
            if let Some(complaint) = &self.complaint {
                ui.colored_label(theme::BAD, complaint);
            }
            ui.horizontal(|ui| self.buttons(ui, entered)).inner.or(clicked.map(Answer::Chosen))
        });
        answer.or(dismissed.then_some(Answer::Cancelled))
    }

    /// Returns the file that was clicked.
    fn items(&mut self, ui: &mut Ui) -> Option<PathBuf> {
        let (height, mut clicked) = ((ui.ctx().content_rect().height() - 240.0).min(320.0), None);
        let area = ScrollArea::vertical().id_salt(&self.listing.0).min_scrolled_height(height);
        match &self.listing.1 {
            Ok(items) => {
                area.max_height(height).auto_shrink(false).show_rows(ui, 24.0, items.len(), |ui, rows| {
                    for item in &items[rows] {
                        let text = if item.is_file {
                            RichText::new(&item.name)
                        } else {
                            RichText::new(format!("{}{MAIN_SEPARATOR}", item.name)).color(theme::COOL)
                        };
                        if ui.add(Button::new(text).frame_when_inactive(false).truncate()).clicked() {
                            clicked = Some(item.path.clone());
                        }
                    }
                });
            }
            Err(why) => _ = ui.colored_label(theme::BAD, why),
        }
        if let Some(folder) = clicked.take_if(|path| path.is_dir()) {
            self.enter(&folder);
        }
        clicked
    }

    fn buttons(&mut self, ui: &mut Ui, entered: bool) -> Option<Answer> {
        let label = if self.wanted == Wanted::File { t("Open") } else { t("Use this folder") };
        if theme::primary(ui, label).clicked() || entered {
            let path = self.listing.0.join(understood(&self.typed));
            match (self.wanted, path.is_dir()) {
                (Wanted::File, true) => self.enter(&path),
                (Wanted::File, false) if path.exists() => return Some(Answer::Chosen(path)),
                (Wanted::Folder, true) => return Some(Answer::Chosen(path)),
                (Wanted::File, false) => {
                    self.complaint = Some(say!("no-file", path = path.display().to_string()))
                }
                (Wanted::Folder, false) => {
                    self.complaint = Some(say!("no-folder", path = path.display().to_string()))
                }
            }
        }
        if ui.button(t("Use the desktop's dialog")).clicked() {
            let dialog = rfd::FileDialog::new().set_directory(&self.listing.0);
            let chosen = if self.wanted == Wanted::File { dialog.pick_file() } else { dialog.pick_folder() };
            if chosen.is_some() {
                return chosen.map(Answer::Chosen);
            }
            self.complaint =
                Some(t("Nothing was chosen there, or this desktop has no such dialog.").to_owned());
        }
        ui.button(t("Cancel")).clicked().then_some(Answer::Cancelled)
    }
}
