//! A setting's row: its name, its widget, where its value comes from, and what it means.

mod cell_kinds;
pub(super) mod hints;
mod looks;
pub(super) mod names;
mod painted;
pub(super) mod suggestions;
mod values;
mod written;

use eframe::egui::{Align, Button, CollapsingHeader, Label, Layout, RichText, Ui, vec2};
use minoforge_engine::Position;
use minoforge_rules::schema::{self, Field, Kind};
use minoforge_rules::{Draft, Idle, Node, dotted};
use minoforge_session::Rulebook;

pub(super) use self::written::settings_in;
use super::{Document, Jump, widgets};
use crate::draw::Palette;
use crate::language::{say, t};
use crate::services::Services;
use crate::theme::{self, named};

pub(super) struct Form<'a> {
    pub document: &'a mut Document,
    pub jump: Option<Jump>,
    pub telling: Telling,
    idle: Vec<Idle>,
    services: &'a Services,
    /// The game in play, if the rows tell what its mods have changed.
    game: Option<&'a Position>,
}

/// What a row says of where its value comes from. Pointing at its label always tells.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Telling {
    /// Only what would surprise, since a page of rows would repeat the rest.
    #[default]
    Surprises,
    /// Also the parent that it is inherited from.
    Parents,
    /// What it would be without the file's own value.
    Formerly,
}

/// The value that a mod has given a setting in play, if that is not the ruleset's.
pub(super) fn changed_in_play(game: &Position, key: &str) -> Option<String> {
    let (own, now) = (game.own_rules().written(key), game.setting(key));
    (own != now).then(|| widgets::spelled(&now.unwrap_or(false.into())))
}

impl<'a> Form<'a> {
    pub fn new(document: &'a mut Document, services: &'a Services) -> Self {
        let rules = &document.rulebook.rules;
        let mut idle = rules.idle();
        // Typing a sequence is what switches to one.
        let awaits_sequence = rules.randomizer.sequence.is_empty() && !rules.is_finite();
        idle.retain(|idle| !awaits_sequence || idle.setting != ["randomizer", "sequence"]);
        Self { idle, document, jump: None, telling: Telling::default(), services, game: None }
    }

    #[must_use]
    pub fn in_play(self, game: &'a Position) -> Self {
        Self { game: (!std::sync::Arc::ptr_eq(game.own_rules(), game.rules())).then_some(game), ..self }
    }

    fn palette<'b>(&self, rulebook: &'b Rulebook) -> Palette<'b> {
        Palette::of(rulebook, self.services)
    }

    /// The rows of a table, with the rare ones folded away.
    pub fn fields(&mut self, ui: &mut Ui, table: &[&str], fields: &[&Field]) {
        let mut rows = |ui: &mut Ui, rare: bool| {
            for field in fields.iter().filter(|field| field.rare == rare) {
                self.row(ui, &[table, &[field.key]].concat(), field);
            }
        };
        rows(ui, false);
        if fields.iter().any(|field| field.rare) {
            CollapsingHeader::new(RichText::new(t("Rarely changed")).small().color(theme::DIM))
                .id_salt(table)
                .show(ui, |ui| rows(ui, true));
        }
    }

    pub fn row(&mut self, ui: &mut Ui, path: &[&str], field: &Field) {
        self.labelled(ui, path, t(field.label), t(&field.explanation), |form, ui| {
            form.widget(ui, path, &field.kind)
        });
        self.parts(ui, path, field.kind.required());
        ui.add_space(4.0);
    }

    /// A row around any widget.
    pub fn labelled(
        &mut self,
        ui: &mut Ui,
        path: &[&str],
        label: &str,
        explanation: &str,
        widget: impl FnOnce(&mut Self, &mut Ui),
    ) {
        let (key, own) = (dotted(path), self.document.own_value(path).is_some());
        ui.horizontal(|ui| {
            if self.why_idle(path).is_some() {
                ui.multiply_opacity(0.45);
            }
            ui.allocate_ui_with_layout(vec2(128.0, 24.0), Layout::left_to_right(Align::Center), |ui| {
                ui.set_width(128.0);
                let text = if own {
                    RichText::new(format!("● {label}")).color(theme::ACCENT)
                } else {
                    RichText::new(label)
                };
                ui.add(Label::new(text).wrap()).on_hover_ui(|ui| _ = ui.label(self.on_hover(path)));
                super::tests::mark_if_untested(ui, path, ui.max_rect());
            });
            // Its id does not depend on the Reset button, which comes and goes in the middle of a drag.
            let room = ui.available_rect_before_wrap();
            let inner =
                eframe::egui::UiBuilder::new().id_salt(&key).max_rect(room.with_max_x(
                    room.right() - if schema::split_layer(path).0.is_empty() { 56.0 } else { 30.0 },
                ));
            ui.scope_builder(inner, |ui| widget(self, ui));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                // A choice has no value to go back to: it only stops changing the setting.
                let is_in_choice = !schema::split_layer(path).0.is_empty();
                let caption = if is_in_choice { "×" } else { t("Reset") };
                if named(
                    ui.add_visible(own || is_in_choice, Button::new(RichText::new(caption).small())),
                    &format!("reset {key}"),
                )
                .clicked()
                {
                    self.document.reset(path);
                }
            });
        });
        self.remarks(ui, path, explanation, &self.provenance(path));
    }

    fn why_idle(&self, path: &[&str]) -> Option<&'static str> {
        self.idle.iter().find(|idle| idle.setting == path).map(|idle| idle.why)
    }

    /// What its chosen word means, between two texts; then whatever keeps its value from applying.
    pub fn remarks(&self, ui: &mut Ui, path: &[&str], before: &str, after: &str) {
        let (layer, setting) = schema::split_layer(path);
        let meaning = match (
            schema::root().at(setting).map(Kind::required),
            self.document.value(path).and_then(Node::text),
        ) {
            (Some(Kind::Choice(words)), Some(chosen)) => {
                words.iter().find(|word| word.name == chosen).map_or("", |word| t(word.explanation))
            }
            _ => "",
        };
        let told: Vec<_> = [before, meaning, after].into_iter().filter(|text| !text.is_empty()).collect();
        if !told.is_empty() {
            theme::note(ui, told.join(" "));
        }

        let is_in_play = match layer {
            [_, option, _, choice] => self.document.chosen(option) == Some(choice),
            _ => true,
        };
        let fault = self.document.faults.0.iter().filter(|_| is_in_play).find(|fault| {
            fault.setting.len() >= setting.len() && fault.setting.iter().zip(setting).all(|(a, b)| a == b)
        });
        ui.scope(|ui| {
            let game = self.game.filter(|_| path.len() == 2);
            if let Some(value) = game.and_then(|game| changed_in_play(game, &dotted(path))) {
                let text = RichText::new(say!("setting-changed-by-mod", value));
                ui.add(Label::new(text.small().color(theme::ACCENT)).wrap());
            }
            if let Some(why) = self.why_idle(path) {
                let why = say!("setting-idle", why = t(why).replace('`', ""));
                ui.add(Label::new(RichText::new(why).small().color(theme::COOL)).wrap());
            }
            if let Some(fault) = fault {
                ui.add(
                    Label::new(RichText::new(theme::fault_message(fault)).small().color(theme::BAD)).wrap(),
                );
            }
        });
    }

    /// Where an inherited value comes from.
    fn parent_of(&self, path: &[&str]) -> Option<String> {
        let is_one_value = |node: &&Node| node.table().is_none() || node.origin.text().starts_with('{');
        let source = &self.document.value(path).filter(is_one_value)?.origin.source;
        let file = if source.path.is_some() { theme::file_name(&source.name) } else { &source.name };
        let is_parent = self.document.draft.parents.iter().any(|parent| parent.is(source));
        is_parent.then(|| say!("inherited-from", file))
    }

    /// The key, and where the value comes from.
    fn on_hover(&self, path: &[&str]) -> String {
        let is_default = |node: &Node| node.origin.source.is(&Draft::defaults().origin.source);
        let default =
            self.document.value(path).is_some_and(is_default).then(|| t("(The default.)").to_owned());
        [Some(dotted(path)), self.parent_of(path).or(default)]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join("\n")
    }

    fn provenance(&self, path: &[&str]) -> String {
        if self.document.stage_decides(path) {
            return t("(Of this stage alone.)").to_owned();
        }
        let (document, is_setting) = (&*self.document, !Draft::uses_up(path[0]));
        let node =
            document.value(path).filter(|node| node.table().is_none() || node.origin.text().starts_with('{'));
        let is_at = |other: &Node| {
            node.is_none_or(|node| {
                other.origin.span == node.origin.span && other.origin.source.is(&node.origin.source)
            })
        };
        let is_own_text = |node: &Node| node.origin.source.path.as_deref() == Some(document.path());
        match (document.own_value(path), self.telling) {
            (Some(own), _) if is_setting && !is_at(own) => {
                t("(A launch option overrides your value.)").to_owned()
            }
            (None, _) if is_setting && node.is_some_and(is_own_text) && path[0] != "pieces" => {
                t("(A launch option sets this.)").to_owned()
            }
            (None, Telling::Parents) => self.parent_of(path).unwrap_or_default(),
            (Some(_), Telling::Formerly) if is_setting => {
                let former = document.inherited_value(path).map(|node| widgets::spelled(&node.to_toml()));
                let former = former.filter(|value| !value.is_empty()).map(|value| {
                    match value.char_indices().nth(60) {
                        Some((end, _)) => format!("{}…", &value[..end]),
                        None => value,
                    }
                });
                former.map(|value| say!("setting-was", value)).unwrap_or_default()
            }
            _ => String::new(),
        }
    }
}
