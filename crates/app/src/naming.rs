//! Asking for a game's name and description.

use std::path::PathBuf;

use eframe::egui::text::CCursorRange;
use eframe::egui::{Key, RichText, TextEdit, Ui};
use minoforge_library::{Library, Naming, Taken};

use crate::language::t;
use crate::theme::{self, named};

pub struct NameForm {
    pub naming: Naming,
    /// The folder that the game's file is to be in.
    folder: PathBuf,
    /// Whether the name has had the focus, with all of it selected to be typed over.
    has_begun: bool,
}

impl NameForm {
    pub fn new(naming: Naming, folder: PathBuf) -> Self {
        Self { naming, folder, has_begun: false }
    }

    /// For a new file among the user's rulesets. The name gets a number if it is taken, so that Enter is enough.
    pub fn for_new_file(naming: Naming, library: &Library) -> Self {
        let usual = naming.name.clone();
        let mut form = Self::new(naming, library.folder("rulesets"));
        for number in 2..1000 {
            if library.taken(&form.file()).is_none() {
                break;
            }
            form.naming.name = format!("{usual} {number}");
        }
        form
    }

    pub fn file(&self) -> PathBuf {
        self.naming.file_in(&self.folder)
    }

    pub fn fields(&mut self, ui: &mut Ui) {
        ui.label(t("Name"));
        let mut name = TextEdit::singleline(&mut self.naming.name).desired_width(f32::INFINITY).show(ui);
        let field = named(eframe::egui::Response::clone(&name.response), "ruleset name");
        if !self.has_begun {
            self.has_begun = field.has_focus();
            field.request_focus();
            name.state.cursor.set_char_range(Some(CCursorRange::select_all(&name.galley)));
            name.state.store(ui.ctx(), field.id);
        }
        ui.label(t("Description"));
        let description = TextEdit::singleline(&mut self.naming.description)
            .hint_text(t("One line, for the list of games"))
            .desired_width(f32::INFINITY);
        named(ui.add(description), "ruleset description");
    }

    /// Says which file the name makes, or why it cannot. Returns whether it can.
    pub fn check_file(&self, ui: &mut Ui, library: &Library) -> bool {
        let file = self.file();
        let taken = library.taken(&file);
        ui.label(match taken {
            Some(Taken::File) => RichText::new(t("A ruleset of that name exists.")).color(theme::BAD),
            Some(Taken::BuiltIn) => RichText::new(t("A built-in game has that name.")).color(theme::BAD),
            None => RichText::new(file.display().to_string()).small().color(theme::DIM),
        });
        taken.is_none()
    }

    /// The main button and Cancel, as [`theme::answers`] gives them. Enter in a field is the main one.
    pub fn answers(&self, ui: &mut Ui, label: &str, has_file: bool) -> Option<usize> {
        let is_valid = has_file && !self.naming.name.trim().is_empty();
        let entered = is_valid && self.has_begun && ui.input(|input| input.key_pressed(Key::Enter));
        theme::answers(ui, &[label], is_valid).or(entered.then_some(0))
    }

    /// The whole form, for a game that gets a new file.
    pub fn show(&mut self, ui: &mut Ui, label: &str, library: &Library) -> Option<usize> {
        self.fields(ui);
        let is_free = self.check_file(ui, library);
        self.answers(ui, label, is_free)
    }
}
