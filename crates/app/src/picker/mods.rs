//! The mods that can be added to the picked game, folded away until they are wanted.

use std::cell::OnceCell;

use eframe::egui::{CollapsingHeader, Label, RichText, Ui};
use minoforge_library::{Library, builtin};
use minoforge_rules::{Source, lists_mod, mod_name};

use super::choice::toggle;
use crate::job::Job;
use crate::language::{mod_label, say, t};
use crate::services::Services;
use crate::theme::{self, named};

pub(super) struct Mods {
    names: Vec<String>,
    /// One for each name. A mod must be run to learn its own, so that waits until they are unfolded.
    descriptions: OnceCell<Job<Vec<String>>>,
}

fn describe(name: &str, library: &Library) -> String {
    let script = library.mod_source(&Source::new("", ""), name).and_then(|source| library.compile(&source));
    script.map_or_else(|fault| theme::fault_message(&fault), |script| script.manifest().description.clone())
}

impl Mods {
    pub fn new(services: &Services) -> Self {
        // Mods that built-in games are made with are not for adding to others.
        let games: Vec<_> = builtin::games().iter().filter_map(|name| builtin::ruleset(name)).collect();
        let mut names = services.offered_mods();
        names.retain(|name| !games.iter().any(|game| game.text.contains(&format!("mods = [\"{name}\"]"))));
        Self { names, descriptions: OnceCell::new() }
    }

    /// `own` are those that the game has anyway.
    pub fn show(&self, ui: &mut Ui, own: &[String], chosen: &mut Vec<String>, library: &Library) {
        let is_free = |name: &String| own.iter().all(|own| !lists_mod(own, mod_name(name)));
        chosen.retain(|name| self.names.contains(name) && is_free(name));
        let on: Vec<_> = chosen.iter().map(|name| mod_label(name)).collect();
        let heading =
            if on.is_empty() { t("Mods").to_owned() } else { say!("mods-on", mods = on.join(", ")) };
        ui.add_space(4.0);
        let fold = CollapsingHeader::new(RichText::new(heading).color(theme::ACCENT)).id_salt("mods").show(
            ui,
            |ui| {
                let descriptions = self.descriptions.get_or_init(|| {
                    let (names, library) = (self.names.clone(), library.clone());
                    Job::start(ui.ctx(), move |_| names.iter().map(|name| describe(name, &library)).collect())
                });
                for (place, name) in self.names.iter().enumerate().filter(|(_, name)| is_free(name)) {
                    ui.horizontal(|ui| {
                        if ui.checkbox(&mut chosen.contains(name), mod_label(name)).changed() {
                            toggle(chosen, name);
                        }
                        let description = descriptions.result().map_or("", |all| t(&all[place]));
                        ui.add(Label::new(RichText::new(description).small().color(theme::DIM)).truncate());
                    });
                }
            },
        );
        named(fold.header_response, "mods");
    }
}
