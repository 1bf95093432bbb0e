//! The Rules tab: every setting by group or by search, those that the user has changed, and the options.

mod changed;
mod groups;
mod options;
mod parts;

use eframe::egui::{Panel, ScrollArea, TextEdit, Ui, vec2};
use minoforge_engine::Position;
use minoforge_rules::{dotted, schema};
pub use parts::{attack_parts, part_name, use_attack_part};

use super::Jump;
use super::form::{Form, Telling, changed_in_play, names};
use crate::language::{say, t};
use crate::play::Link;
use crate::theme::{self, named};

#[derive(Default)]
pub(super) struct RulesTab {
    pub search: String,
    view: View,
}

/// What is listed while nothing is searched for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum View {
    #[default]
    All,
    Changed,
    Options,
}

impl RulesTab {
    pub fn open_options(&mut self) {
        *self = Self { search: String::new(), view: View::Options };
    }

    pub fn show(&mut self, ui: &mut Ui, mut form: Form<'_>) -> Option<Jump> {
        let changed = changed::paths(form.document);
        ui.horizontal(|ui| {
            let views = [
                (View::All, t("All settings").to_owned(), "all settings"),
                (View::Changed, say!("rules-changed", count = changed.len()), "changed settings"),
                (
                    View::Options,
                    say!("rules-options", count = form.document.keys_at(&["options"]).len()),
                    "edit options",
                ),
            ];
            for (view, label, name) in views {
                let is_shown = self.view == view && self.search.trim().is_empty();
                if named(ui.selectable_label(is_shown, label), name).clicked() {
                    *self = Self { search: String::new(), view };
                }
            }
        });
        ui.horizontal(|ui| {
            let search = TextEdit::singleline(&mut self.search)
                .hint_text(t("Search every setting"))
                .margin(vec2(8.0, 4.0));
            named(ui.add(search.desired_width(ui.available_width() - 44.0)), "search settings");
            if named(ui.button("×"), "clear search").clicked() {
                self.search.clear();
            }
        });
        let search = self.search.trim().to_lowercase();
        ScrollArea::vertical().id_salt((&search, self.view)).auto_shrink(false).show(ui, |ui| {
            match self.view {
                _ if !search.is_empty() => {
                    form.telling = Telling::Parents;
                    found(ui, &mut form, &search);
                }
                View::All => groups::show(ui, &mut form),
                View::Changed => {
                    form.telling = Telling::Formerly;
                    changed::show(ui, &mut form, &changed);
                }
                View::Options => options::show(ui, &mut form),
            }
        });
        form.jump
    }
}

/// Lists the settings that mods have changed in play, at the foot of the tab, where they move no widget.
pub(super) fn changed_by_mods(ui: &mut Ui, game: &Position) -> Option<Jump> {
    if std::sync::Arc::ptr_eq(game.own_rules(), game.rules()) {
        return None;
    }
    let sections = schema::root().fields().iter();
    let keys = sections
        .flat_map(|section| section.kind.fields().iter().map(|field| dotted(&[section.key, field.key])));
    let changed: Vec<_> = keys.filter_map(|key| Some((changed_in_play(game, &key)?, key))).collect();
    if changed.is_empty() {
        return None;
    }
    let mut jump = None;
    Panel::bottom("changed by mods").resizable(false).frame(theme::card()).show_separator_line(false).show(
        ui,
        |ui| {
            ui.horizontal_wrapped(|ui| {
                ui.colored_label(theme::ACCENT, t("Changed by mods in this game:"));
                for (value, key) in changed {
                    if ui.link(format!("{key} = {value}")).clicked() {
                        jump = Some(Jump::Link(Link::Setting(key)));
                    }
                }
            });
        },
    );
    jump
}

fn found(ui: &mut Ui, form: &mut Form<'_>, search: &str) {
    let mut found: Vec<_> =
        names::all().filter_map(|(path, field)| Some((names::rank(&path, search)?, path, field))).collect();
    // A whole key asks for that setting, and not for every other that mentions its words.
    if search.contains('.') && found.iter().any(|found| found.0 == 0) {
        found.retain(|found| dotted(&found.1).starts_with(search));
    }
    found.sort_by_key(|(rank, path, _)| (*rank, groups::place(path[0])));
    let sorts = parts::found(search);
    if !sorts.is_empty() {
        theme::section(ui, t("Ready-made parts"));
        parts::show(ui, form.document, &sorts);
    } else if found.is_empty() {
        theme::note(ui, t("Nothing matches."));
    }
    for run in found.chunk_by(|a, b| a.1[0] == b.1[0]) {
        theme::section(ui, &names::label(&run[0].1[..1]));
        for (_, path, field) in run {
            form.row(ui, path, field);
        }
    }
}
