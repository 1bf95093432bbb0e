//! Starting a mod from an example, and giving a mod its name.

use std::path::{Path, PathBuf};

use eframe::egui::{Button, Key, ScrollArea, TextEdit, Ui};
use minoforge_library::{BadModName, Document, builtin};

use crate::editor::code::focus_and_select_all;
use crate::editor::highlight;
use crate::language::{say, t};
use crate::theme::{self, named};

/// Each example's file, the name that it suggests, and what it shows.
fn examples() -> [(&'static str, &'static str, &'static str); 6] {
    [
        ("mod", "my-mod", t("Points: a bonus for low pieces")),
        ("garbage", "my-garbage", t("The field: garbage every few pieces")),
        ("button", "my-button", t("A button: remove the bottom row")),
        ("goal", "my-goal", t("A goal: win with a streak of clears")),
        ("twins", "my-twins", t("The queue: each piece comes twice")),
        ("blank", "my-mod", t("Nothing: an empty mod")),
    ]
}

/// How a form ends.
pub enum NameAnswer {
    Named(PathBuf),
    Cancelled,
}

/// The box for a mod's name, and its buttons.
pub struct ModNameForm {
    name: String,
    /// The file that is being renamed.
    pub renamed: Option<PathBuf>,
    takes_focus: bool,
}

impl ModNameForm {
    pub fn renaming(file: PathBuf) -> Self {
        let name = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Self { name, renamed: Some(file), takes_focus: true }
    }

    pub fn show(&mut self, ui: &mut Ui, document: &Document) -> Option<NameAnswer> {
        let row = ui.horizontal(|ui| {
            let edit = TextEdit::singleline(&mut self.name).hint_text(t("Name")).desired_width(170.0);
            let field = named(ui.add(edit), "mod name");
            if std::mem::take(&mut self.takes_focus) {
                focus_and_select_all(ui, field.id, &self.name);
            }
            let left_by = |key| field.lost_focus() && ui.input(|input| input.key_pressed(key));
            let (enters, escapes) = (left_by(Key::Enter), left_by(Key::Escape));
            let path = document.mod_path(&self.name, self.renamed.as_deref());
            let label = if self.renamed.is_some() { t("Rename the mod") } else { t("Create the mod") };
            let confirms = ui.add_enabled_ui(path.is_ok(), |ui| theme::primary(ui, label)).inner.clicked();
            let cancels = ui.add(Button::new(t("Cancel"))).clicked();
            self.takes_focus = enters && path.is_err();
            (path, confirms || enters, cancels || escapes)
        });
        let (path, confirms, cancels) = row.inner;
        match &path {
            Ok(path) => theme::note(ui, say!("mod-file", file = file_name(path))),
            Err(BadModName::Empty) => ui.colored_label(theme::BAD, t("A name needs a letter or a digit.")),
            Err(BadModName::FileExists) => {
                ui.colored_label(theme::BAD, t("There is a file of that name already."))
            }
            Err(BadModName::InUse) => {
                ui.colored_label(theme::BAD, t("Another of this game's mods has that name."))
            }
        };
        path.ok().filter(|_| confirms).map(NameAnswer::Named).or(cancels.then_some(NameAnswer::Cancelled))
    }
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

pub struct NewMod {
    example: usize,
    form: ModNameForm,
    /// The name that was last suggested. Any other is the user's own, and stays.
    suggested: String,
}

impl NewMod {
    pub fn new(document: &Document) -> Self {
        let suggested = free_name(document, examples()[0].1);
        Self {
            example: 0,
            form: ModNameForm { name: suggested.clone(), renamed: None, takes_focus: true },
            suggested,
        }
    }

    pub fn text(&self) -> String {
        builtin::mod_example(examples()[self.example].0).expect("each example is embedded")
    }

    pub fn show(&mut self, ui: &mut Ui, document: &Document) -> Option<NameAnswer> {
        theme::note(ui, t("Name the mod, and choose an example to start from."));
        let answer = self.form.show(ui, document);
        for (index, (_, name, label)) in examples().into_iter().enumerate() {
            if ui.radio_value(&mut self.example, index, label).changed() && self.form.name == self.suggested {
                self.suggested = free_name(document, name);
                self.form.name.clone_from(&self.suggested);
            }
        }
        theme::panel(theme::BACKDROP, 6).show(ui, |ui| {
            ScrollArea::horizontal().id_salt("example").auto_shrink([false, true]).show(ui, |ui| {
                let code = highlight::layout(self.text().trim_end(), true, &[]);
                ui.add(eframe::egui::Label::new(code).extend());
            });
        });
        answer
    }
}

fn free_name(document: &Document, name: &str) -> String {
    let mut names =
        (1..).map(|number| if number == 1 { name.to_owned() } else { format!("{name}-{number}") });
    names.find(|name| document.mod_path(name, None).is_ok()).unwrap_or_default()
}
