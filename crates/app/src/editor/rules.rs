//! The Rules tab: every setting, by group or by search, and the parts that a game is made of.

use eframe::egui::{CollapsingHeader, Panel, RichText, ScrollArea, TextEdit, Ui, vec2};
use minoforge_engine::Position;
use minoforge_library::builtin;
use minoforge_rules::dotted;
use minoforge_rules::schema::{self, Field, Kind};

use super::form::{Form, changed_in_play};
use super::{Document, Jump, clearing, widgets};
use crate::language::{t, title};
use crate::play::Link;
use crate::theme::{self, named};

#[derive(Default)]
pub(super) struct RulesTab {
    pub search: String,
}

/// Each group's heading and the top-level keys in it. Any other key goes in the last.
fn groups() -> [(&'static str, &'static [&'static str]); 11] {
    [
        (t("The field"), &["grid", "garbage"]),
        (t("Colours and kinds of cell"), &["cells", "palette", "fill", "clear"]),
        (t("Points"), &["scoring", "spins"]),
        (t("Attack and versus"), &["attack", "incoming", "versus"]),
        (t("Levels"), &["levels"]),
        (t("Speed and locking"), &["timing", "lock"]),
        (t("Moving and turning"), &["rotation", "shift", "drop"]),
        (t("Which pieces come"), &["queue", "randomizer", "spawn"]),
        (t("Winning and losing"), &["goal", "top_out"]),
        (t("Name and look"), &["name", "description", "group", "look"]),
        (t("How the file is put together"), &[]),
    ]
}

impl RulesTab {
    pub fn show(&mut self, ui: &mut Ui, mut form: Form<'_>) -> Option<Jump> {
        ui.horizontal(|ui| {
            let search = TextEdit::singleline(&mut self.search)
                .hint_text(t("Search every setting"))
                .margin(vec2(8.0, 4.0));
            named(ui.add(search.desired_width(ui.available_width() - 44.0)), "search settings");
            if named(ui.button("×"), "clear search").clicked() {
                self.search.clear();
            }
        });
        ScrollArea::vertical().id_salt(&self.search).auto_shrink(false).show(ui, |ui| {
            if self.search.trim().is_empty() {
                parts(ui, form.document);
                grouped(ui, &mut form);
            } else {
                found(ui, &mut form, &self.search.to_lowercase());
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

fn grouped(ui: &mut Ui, form: &mut Form<'_>) {
    let (groups, rules) = (groups(), form.document.rulebook.rules.clone());
    CollapsingHeader::new(RichText::new(t("What clears")).size(16.0))
        .id_salt("clearing")
        .default_open(true)
        .show(ui, |ui| clearing::show(ui, form));
    for (index, (heading, keys)) in groups.iter().enumerate() {
        CollapsingHeader::new(RichText::new(*heading).size(16.0))
            .id_salt(index)
            .default_open(index == 0)
            .show(ui, |ui| {
                let all = schema::root().fields().iter();
                let mut fields: Vec<_> = all
                    .filter(|field| {
                        keys.contains(&field.key)
                            || (keys.is_empty() && groups.iter().all(|group| !group.1.contains(&field.key)))
                    })
                    .collect();
                fields.sort_by_key(|field| keys.iter().position(|key| *key == field.key));
                for (place, field) in fields.into_iter().enumerate() {
                    let Kind::Section(inner) = &field.kind else {
                        form.row(ui, &[field.key], field);
                        continue;
                    };
                    if place > 0 {
                        theme::section(ui, &section_title(field.key));
                    }
                    let rest = inner.iter().filter(|leaf| !clearing::shows(&rules, [field.key, leaf.key]));
                    form.fields(ui, &[field.key], &rest.collect::<Vec<_>>());
                }
            });
    }
}

fn section_title(key: &str) -> String {
    match key {
        "clear" => t("What clears").to_owned(),
        "incoming" => t("Incoming garbage").to_owned(),
        "fill" => t("A random field").to_owned(),
        _ => title(key),
    }
}

fn found(ui: &mut Ui, form: &mut Form<'_>, search: &str) {
    let leaves = schema::root().fields().iter().flat_map(|field| match &field.kind {
        Kind::Section(inner) => inner.iter().map(|leaf| (vec![field.key, leaf.key], leaf)).collect(),
        _ => vec![(vec![field.key], field)],
    });
    let matches = |(path, field): &(Vec<&str>, &Field)| {
        let inner = field.kind.get("*").map_or(&[][..], Kind::fields).iter().map(|inner| title(inner.key));
        let words: Vec<_> = path
            .iter()
            .map(|key| title(key))
            .chain([super::form::label(path), dotted(path), t(&field.explanation).to_owned()])
            .chain(inner)
            .collect();
        let text = words.join(" ").to_lowercase();
        search.split([' ', '.']).all(|word| text.contains(word))
    };
    let mut found: Vec<_> = leaves.filter(matches).collect();
    found.sort_by_key(|(path, _)| {
        (dotted(path) != search, !path.iter().any(|key| title(key).to_lowercase().contains(search)))
    });
    if found.is_empty() {
        theme::note(ui, t("Nothing matches."));
    }
    for run in found.chunk_by(|a, b| a.0[0] == b.0[0]) {
        theme::section(ui, &section_title(run[0].0[0]));
        for (path, field) in run {
            form.row(ui, path, field);
        }
    }
}

const NO_ATTACK: &str = "parts/attack/none";
const ATTACK_SECTIONS: &[&str] = &["attack", "incoming"];

/// The parts that make any game a versus game.
pub fn attack_parts() -> Vec<String> {
    builtin::parts()
        .into_iter()
        .filter(|part| part.starts_with("parts/attack/") && part != NO_ATTACK)
        .collect()
}

pub fn use_attack_part(document: &mut Document, part: &str) {
    let rivals = [attack_parts(), vec![NO_ATTACK.to_owned()]].concat();
    document.use_part(Some(part), &rivals, ATTACK_SECTIONS);
}

pub fn part_name(part: &str) -> String {
    theme::file_name(part).to_owned()
}

/// Each sort of part: its heading, its folder, and the file's own settings that would hide it.
fn sorts() -> [(&'static str, &'static str, &'static [&'static str]); 6] {
    [
        (t("Pieces"), "pieces", &["pieces"]),
        (t("Rotation system"), "rotation", &["rotation", "kicks", "pieces.*.kicks"]),
        (t("Randomizer"), "randomizer", &["randomizer"]),
        (t("Scoring curve"), "scoring", &["scoring"]),
        (t("Attack rules"), "attack", ATTACK_SECTIONS),
        (t("Mode"), "", &["goal"]),
    ]
}

fn parts(ui: &mut Ui, document: &mut Document) {
    let all = builtin::parts();
    let label = |part: &str| {
        if part.is_empty() { t("As inherited").to_owned() } else { part_name(part) }
    };
    eframe::egui::Grid::new("parts").min_col_width(128.0).show(ui, |ui| {
        for (heading, folder, hides) in sorts() {
            let in_folder = |part: &&String| {
                part.rsplit_once('/').is_some_and(|(own, name)| {
                    own.trim_start_matches("parts").trim_start_matches('/') == folder
                        && !["founding", "puzzle"].contains(&name)
                })
            };
            let parts: Vec<_> = all.iter().filter(in_folder).cloned().collect();
            let (current, own) = (
                document.part_among(&parts),
                document.texts_at(&["extends"]).iter().any(|name| parts.contains(name)),
            );
            let changed = hides.iter().take(2).any(|key| document.own_value(&[key]).is_some());
            ui.label(if own {
                RichText::new(format!("● {heading}")).color(theme::ACCENT)
            } else {
                heading.into()
            });
            ui.spacing_mut().combo_width = 170.0;
            let options = [&[String::new()], &parts[..]].concat();
            if let Some(part) = widgets::pick(
                ui,
                &format!("{folder} part"),
                &label(current.map_or("", String::as_str)),
                &options,
                label,
            ) {
                document.use_part(Some(part.as_str()).filter(|part| !part.is_empty()), &parts, hides);
            }
            ui.label(
                RichText::new(if changed { t("with your changes") } else { "" }).small().color(theme::DIM),
            );
            ui.end_row();
        }
    });
    ui.separator();
}
