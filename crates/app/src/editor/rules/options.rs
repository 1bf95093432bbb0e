//! The launch options, own and inherited, each with its choices and the settings that those change.

use eframe::egui::containers::menu::{MenuButton, MenuConfig};
use eframe::egui::{
    Align, Button, Frame, Id, Key, Layout, PopupCloseBehavior, RichText, ScrollArea, TextEdit, Ui,
};
use minoforge_rules::schema::{self, Kind};
use minoforge_rules::{Node, dotted};
use toml::Value;

use super::groups;
use crate::editor::form::{Form, names, settings_in};
use crate::editor::{Document, widgets};
use crate::language::{say, t};
use crate::theme::{self, named};

pub(super) fn show(ui: &mut Ui, form: &mut Form<'_>) {
    theme::note(
        ui,
        t(
            "An option is a question for the player before a game, such as the difficulty. Each of its choices changes some settings.",
        ),
    );
    ui.horizontal_wrapped(|ui| {
        let captions = [t("Add with choices"), t("Add with a number")];
        match new_name(ui, "option", t("A new option's name"), &captions) {
            Some((0, name)) => form.document.add_option(&name, ["off", "on"]),
            Some((_, name)) => form.document.add_number_option(&name),
            None => {}
        }
    });
    let mut options = form.document.keys_at(&["options"]);
    // The newest is next to the box that made it.
    options.reverse();
    options.sort_by_key(|name| form.document.inherited_value(&["options", name]).is_some());
    for name in &options {
        card(ui, form, name);
    }
    removed(ui, form.document, &["options"]);
}

/// A box for a name, and buttons that take it. Returns which was pressed; Enter presses the first.
fn new_name(ui: &mut Ui, what: &str, hint: &str, captions: &[&str]) -> Option<(usize, String)> {
    let id = Id::unique(("new name", what));
    let mut name: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    // Two buttons go on a line of their own.
    let width = if captions.len() > 1 { ui.available_width() } else { 170.0 };
    let edit = ui.add(TextEdit::singleline(&mut name).id(id).hint_text(hint).desired_width(width));
    let is_entered =
        named(edit, &format!("new {what}")).lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    let is_named = !name.trim().is_empty();
    let mut pressed = (is_entered && is_named).then_some(0);
    for (index, caption) in captions.iter().enumerate() {
        if ui
            .add_enabled(is_named, Button::new(*caption))
            .on_disabled_hover_text(t("Type its name first."))
            .clicked()
        {
            pressed = Some(index);
        }
    }
    let taken = pressed.map(|index| (index, std::mem::take(&mut name).trim().to_owned()));
    ui.data_mut(|data| data.insert_temp(id, name));
    taken
}

/// The name of an option or a choice. Returns a new one once its box is left. An inherited name is only shown.
fn name(ui: &mut Ui, document: &Document, path: &[&str]) -> Option<String> {
    let old = path[path.len() - 1];
    if document.inherited_value(path).is_some() {
        let label = ui.label(old).on_hover_text(t("An inherited name cannot be changed."));
        ui.add_space((120.0 - label.rect.width()).max(0.0));
        return None;
    }
    let id = Id::unique(("name of", path));
    let mut name = ui.data_mut(|data| data.remove_temp::<String>(id)).unwrap_or_else(|| old.to_owned());
    let edit = ui.add(TextEdit::singleline(&mut name).id(id).desired_width(120.0));
    let edit = named(edit, &format!("name of {}", dotted(path))).on_hover_text(t("Type to rename it"));
    // The response has no focus while another window has it.
    if ui.memory(|memory| memory.has_focus(id)) {
        ui.data_mut(|data| data.insert_temp(id, name.clone()));
    }
    let is_kept = edit.lost_focus() && !ui.input(|input| input.key_pressed(Key::Escape));
    Some(name.trim().to_owned()).filter(|name| is_kept && !name.is_empty() && name != old)
}

/// Returns whether it was clicked.
fn remove_button(ui: &mut Ui, path: &[&str], is_enabled: bool) -> bool {
    let button = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        ui.add_enabled(is_enabled, Button::new(RichText::new(t("Remove")).small()))
    });
    named(button.inner, &format!("remove {}", dotted(path))).clicked()
}

/// Offers back the inherited entries that the file has removed.
fn removed(ui: &mut Ui, document: &mut Document, table: &[&str]) {
    let own = document.own_value(table).into_iter().flat_map(Node::entries);
    let gone: Vec<_> = own.filter(|entry| entry.1.is_false()).map(|entry| entry.0.clone()).collect();
    for name in gone {
        if ui.button(say!("option-restore", name = name.as_str())).clicked() {
            document.reset(&[table, &[name.as_str()]].concat());
        }
    }
}

pub(super) fn card(ui: &mut Ui, form: &mut Form<'_>, option: &str) {
    let path = ["options", option];
    theme::card().inner_margin(6).show(ui, |ui| {
        ui.set_width(ui.available_width());
        let header = ui.horizontal(|ui| {
            let renamed = name(ui, form.document, &path);
            if let Some(node) = form.document.inherited_value(&path) {
                let from = say!("inherited-from", file = theme::file_name(&node.origin.source.name));
                ui.label(RichText::new(from).small().color(theme::DIM));
            }
            (renamed, remove_button(ui, &path, true))
        });
        form.any_row(ui, &["options", option, "description"]);
        if form.document.value(&["options", option, "sets"]).is_some_and(|sets| !sets.is_false()) {
            number(ui, form, option);
        } else {
            choices(ui, form, option);
        }
        match header.inner {
            (_, true) => form.document.remove_option(option),
            (Some(new), _) => form.document.rename_option(option, &new),
            (None, _) => {}
        }
    });
}

/// A row whose value is one of some texts.
fn picked_row(
    ui: &mut Ui,
    form: &mut Form<'_>,
    path: &[&str],
    texts: &[String],
    label: impl Fn(&str) -> String,
) {
    let given = form.document.value(path).and_then(Node::text).or(texts.first().map(String::as_str));
    let shown = label(given.unwrap_or_default());
    form.labelled(ui, path, &names::label(path), "", |form, ui| {
        if let Some(text) = widgets::pick(ui, &dotted(path), &shown, texts, label) {
            form.document.set(path, text.as_str());
        }
    });
}

fn number(ui: &mut Ui, form: &mut Form<'_>, option: &str) {
    let takes_number = |path: &Vec<String>| match schema::root().at(path).map(Kind::required) {
        Some(Kind::Whole(_) | Kind::Decimal(_)) => true,
        Some(Kind::Parameter) => present_value(form, path).is_integer(),
        _ => false,
    };
    let keys: Vec<_> =
        settable(form.document).into_iter().filter(takes_number).map(|path| path.join(".")).collect();
    let label = |key: &str| names::label(&key.split('.').collect::<Vec<_>>());
    picked_row(ui, form, &["options", option, "sets"], &keys, label);
    for end in ["min", "max"] {
        form.any_row(ui, &["options", option, end]);
    }
}

fn choices(ui: &mut Ui, form: &mut Form<'_>, option: &str) {
    let table = ["options", option, "choices"];
    let all = form.document.keys_at(&table);
    picked_row(ui, form, &["options", option, "default"], &all, str::to_owned);
    for name in &all {
        let frame = Frame::new().fill(theme::PANEL).corner_radius(6).inner_margin(6);
        frame.show(ui, |ui| choice(ui, form, option, name, all.len() > 1));
    }
    removed(ui, form.document, &table);
    ui.horizontal(|ui| {
        let what = format!("choice of {option}");
        if let Some((_, name)) = new_name(ui, &what, t("A new choice's name"), &[t("Add a choice")]) {
            form.document.add_choice(option, &name);
        }
    });
}

fn choice(ui: &mut Ui, form: &mut Form<'_>, option: &str, choice: &str, has_others: bool) {
    let path = ["options", option, "choices", choice];
    ui.set_width(ui.available_width());
    let header = ui.horizontal(|ui| {
        let renamed = name(ui, form.document, &path);
        let radio = ui.radio(form.document.chosen(option) == Some(choice), t("In play"));
        if named(radio, &format!("play {}", dotted(&path))).clicked() {
            form.document.pick(option, choice);
        }
        (renamed, remove_button(ui, &path, has_others))
    });
    let given = form.document.value(&path).map(|layer| settings_in(layer, &[])).unwrap_or_default();
    for setting in &given {
        form.any_row(ui, &within(&path, setting));
    }
    if let Some(setting) = setting_menu(ui, form.document, &path, &given) {
        form.document.set(&within(&path, &setting), present_value(form, &setting));
    }
    match header.inner {
        (_, true) => form.document.remove_choice(option, choice),
        (Some(new), _) => form.document.rename_choice(option, choice, &new),
        (None, _) => {}
    }
}

fn within<'a>(table: &[&'a str], setting: &'a [String]) -> Vec<&'a str> {
    table.iter().copied().chain(setting.iter().map(String::as_str)).collect()
}

/// What an option can change: the sections' settings, the mods' parameters, and which mods and parts there are.
fn settable(document: &Document) -> Vec<Vec<String>> {
    let declared = names::all()
        .map(|setting| setting.0)
        .filter(|path| path.len() == 2 || ["mods", "extends"].contains(&path[0]));
    let mut paths: Vec<Vec<String>> =
        declared.map(|path| path.into_iter().map(str::to_owned).collect()).collect();
    for one in &document.rulebook.mods {
        let params = one.program.manifest().params.iter();
        paths.extend(params.map(|param| vec!["params".to_owned(), one.name(), param.name.clone()]));
    }
    paths.sort_by_cached_key(|path| groups::place(&path[0]));
    paths
}

/// What a setting starts as in a choice: what it is now, so that adding it changes nothing.
fn present_value(form: &Form<'_>, setting: &[String]) -> Value {
    let (path, document) = (within(&[], setting), &*form.document);
    let param = |owner: &str, name: &str| {
        let owner = document.rulebook.mods.iter().find(|one| one.name() == owner)?;
        owner
            .program
            .manifest()
            .params
            .iter()
            .find(|param| param.name == name)
            .map(|param| param.default.clone())
    };
    let given = match path[..] {
        // A choice's own are added to the ruleset's.
        ["mods" | "extends"] => None,
        ["params", owner, name] => document.value(&path).map(Node::to_toml).or_else(|| param(owner, name)),
        _ => document.value(&path).map(Node::to_toml),
    };
    given.unwrap_or_else(|| match schema::root().at(&path) {
        Some(Kind::Optional(_)) | None => false.into(),
        Some(kind) => widgets::starter(kind),
    })
}

/// Returns the setting that was picked, of those that the choice does not give yet.
fn setting_menu(
    ui: &mut Ui,
    document: &Document,
    choice: &[&str],
    given: &[Vec<String>],
) -> Option<Vec<String>> {
    let id = Id::unique(("setting to change", choice));
    let config = MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let (button, menu) = MenuButton::new(t("Change a setting…")).config(config).ui(ui, |ui| {
        ui.set_width(320.0);
        let mut search: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
        let edit = TextEdit::singleline(&mut search).id(id).hint_text(t("Search every setting"));
        named(ui.add(edit.desired_width(f32::INFINITY)), "setting to change").request_focus();
        let wanted = search.trim().to_lowercase();
        let ranked = |path: Vec<String>| Some((names::rank(&within(&[], &path), &wanted)?, path));
        let mut found: Vec<_> =
            settable(document).into_iter().filter(|path| !given.contains(path)).filter_map(ranked).collect();
        found.sort_by_key(|found| found.0);
        let is_entered = ui.input(|input| input.key_pressed(Key::Enter));
        let mut picked = found.first().filter(|_| is_entered).map(|found| found.1.clone());
        ScrollArea::vertical().max_height(240.0).min_scrolled_height(240.0).show(ui, |ui| {
            for (_, path) in found {
                if ui.button(names::full_label(&within(&[], &path))).on_hover_text(dotted(&path)).clicked() {
                    picked = Some(path);
                }
            }
        });
        if picked.is_some() {
            search.clear();
            ui.close();
        }
        ui.data_mut(|data| data.insert_temp(id, search));
        picked
    });
    named(button, &format!("change a setting in {}", dotted(choice)));
    menu?.inner
}
