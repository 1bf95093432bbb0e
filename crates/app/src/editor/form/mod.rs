//! A setting's row: its name, its widget, where its value comes from, and what it means.

mod cell_kinds;
pub(super) mod hints;
mod looks;
pub(super) mod names;
mod painted;
pub(super) mod suggestions;
mod written;

use eframe::egui::{Align, Button, CollapsingHeader, Id, Label, Layout, RichText, TextEdit, Ui, vec2};
use minoforge_engine::Position;
use minoforge_library::change;
use minoforge_rules::schema::{self, Field, Keyword, Kind};
use minoforge_rules::settings::RandomizerKind;
use minoforge_rules::{Draft, Idle, Node, Picture, dotted};
use minoforge_session::Rulebook;
use toml::Value;

pub(super) use self::written::settings_in;
use super::{Document, Jump, Tab, widgets};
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

    /// Gives a setting what its widget returned, with whatever else that needs in order to apply.
    fn set(&mut self, path: &[&str], kind: &Kind, mut value: Value) {
        let (layer, setting) = schema::split_layer(path);
        if let (Kind::Queue, Value::String(names)) = (kind, &mut value) {
            *names = self.spaced(names);
        }
        let mut changes = vec![change(path, Some(value.clone()))];
        let (kind, sequence) = ([layer, &["randomizer", "kind"]].concat(), RandomizerKind::Sequence.name());
        if setting == ["randomizer", "sequence"]
            && value.as_str().is_none_or(|names| !names.trim().is_empty())
            && self.document.texts_at(&kind) != [sequence]
        {
            changes.insert(0, change(&kind, Some(sequence.into())));
        }
        self.document.edit(&dotted(path), changes);
    }

    /// Pieces' names with spaces between them, where they were typed as `TIO`.
    fn spaced(&self, names: &str) -> String {
        let is_piece = |name: &str| self.document.rulebook.rules.piece_named(name).is_some();
        let parted = |word: &str| {
            let letters: Vec<_> = word.chars().map(String::from).collect();
            let is_run = !is_piece(word) && letters.iter().all(|letter| is_piece(letter));
            if is_run { letters.join(" ") } else { word.to_owned() }
        };
        names.split_whitespace().map(parted).collect::<Vec<_>>().join(" ")
    }

    /// The part of a setting's widget that is on its row.
    pub fn widget(&mut self, ui: &mut Ui, path: &[&str], kind: &Kind) {
        let (key, node) = (dotted(path), self.document.value(path).cloned());
        let (layer, setting) = schema::split_layer(path);
        let tab = [
            ("pieces", Tab::Pieces),
            ("kicks", Tab::Kicks),
            ("mods", Tab::Mods),
            ("params", Tab::Mods),
            ("stages", Tab::Puzzle),
        ]
        .into_iter()
        .find(|entry| path == [entry.0]);
        match kind {
            _ if tab.is_some() => {
                self.jump = tab
                    .filter(|_| named(ui.button(t("Open its tab")), &key).clicked())
                    .map(|tab| Jump::Tab(tab.1))
                    .or(self.jump.take())
            }
            _ if path == ["options"] => {
                if named(ui.button(t("Open the options")), &key).clicked() {
                    self.jump = Some(Jump::Options);
                }
            }
            Kind::Optional(inner) => {
                let given = node.is_some_and(|node| !node.is_false());
                match widgets::switch(ui, &format!("{key} on"), given) {
                    Some(true) => self.document.set(path, self.starter(setting, inner)),
                    Some(false) if !layer.is_empty() => self.document.set(path, false),
                    Some(false) => self.document.remove(path),
                    None if given => self.widget(ui, path, inner),
                    None => {}
                }
            }
            Kind::List(_) if setting.starts_with(&["look"]) => self.add_to_look(ui, path),
            Kind::List(inner) => {
                if named(ui.button(t("Add")), &key).clicked() {
                    let items = node.iter().flat_map(Node::items).map(Node::to_toml);
                    self.document.set(path, items.chain([widgets::starter(inner)]).collect::<Vec<_>>());
                }
            }
            Kind::Map(_) if path == ["cells"] => self.new_cell_kind(ui),
            Kind::Map(inner) => {
                let id = Id::unique(("new entry", &key));
                let mut name: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
                named(
                    ui.add(TextEdit::singleline(&mut name).id(id).hint_text(t("Name")).desired_width(110.0)),
                    &key,
                );
                if ui.add_enabled(!name.trim().is_empty(), Button::new(t("Add"))).clicked() {
                    self.document
                        .set(&[path, &[std::mem::take(&mut name).trim()]].concat(), widgets::starter(inner));
                }
                ui.data_mut(|data| data.insert_temp(id, name));
            }
            Kind::Letters => self.letters(ui, path),
            Kind::Set(words) => self.ticks(ui, path, words),
            Kind::Section(_) | Kind::Letter => {}
            _ => {
                if matches!(kind, Kind::Curve(..))
                    && layer.is_empty()
                    && named(ui.button(RichText::new(t("Plot")).small()), &format!("plot {key}")).clicked()
                {
                    self.jump = Some(Jump::Curve(key.clone()));
                }
                if let Kind::Formula(formula) | Kind::Curve(formula, _) = kind
                    && let Some(value) = suggestions::menu(ui, path, formula.quantity, node.as_ref())
                {
                    self.document.set(path, value);
                }
                if let Some(value) = widgets::plain(ui, &key, kind, node.as_ref()) {
                    self.set(path, kind, value);
                }
            }
        }
    }

    /// A tick for each word.
    fn ticks(&mut self, ui: &mut Ui, path: &[&str], words: &[Keyword]) {
        match widgets::ticks(ui, &dotted(path), words, &self.document.texts_at(path)) {
            Some(ticked) if ticked.is_empty() => {
                self.document.reset(path);
                if !self.document.texts_at(path).is_empty() {
                    self.document.set(path, ticked);
                }
            }
            Some(ticked) => self.document.set(path, ticked),
            None => {}
        }
    }

    /// A first value that is valid where it goes.
    fn starter(&self, path: &[&str], kind: &Kind) -> Value {
        let rules = &self.document.rulebook.rules;
        match path {
            ["levels", "start"] => rules.levels.first.into(),
            ["levels", "max"] | ["goal", "level"] => (rules.start_level() + 9).into(),
            ["scoring", "max"] | ["goal", "score"] => 99_999.into(),
            ["goal", "time"] => "2 min".into(),
            ["goal", "clear"] => "n >= 2".into(),
            ["queue", "pieces" | "held"] => rules.pieces()[0].name.clone().into(),
            ["pieces", name, "turns_into"] => (*name).into(),
            ["pieces", name, "letter"] => name.chars().take(1).collect::<String>().into(),
            ["palette", "bag"] => (16 * rules.palette.letters.len().max(1) as i64).into(),
            ["look", "outline"] => "#ffffff".into(),
            ["fill", "apart"] => 2.into(),
            ["cells", key, "color"] => {
                rules.cell_kinds().of(key.chars().next().unwrap_or(Picture::GREY)).color.to_string().into()
            }
            ["cells", key, "like"] => self.likenesses(key).iter().take(1).collect::<String>().into(),
            ["cells", _, "glyph"] => "★".into(),
            ["levels", "speed"] | ["rotation", "second_press"] | ["scoring", "per_match"] => {
                suggestions::usual(path, minoforge_rules::Quantity::Count)[0].into()
            }
            _ => widgets::starter(kind),
        }
    }

    /// The part that is under its row: a board's cells, a list's items, a table's entries.
    fn parts(&mut self, ui: &mut Ui, path: &[&str], kind: &Kind) {
        if let (["cells"], Kind::Map(cell)) = (path, kind) {
            return self.cell_kinds(ui, cell.fields());
        }
        let Some(node) = self
            .document
            .value(path)
            .filter(|node| {
                !node.is_false()
                    && !["pieces", "kicks", "mods", "params", "stages", "options"]
                        .contains(&dotted(path).as_str())
            })
            .cloned()
        else {
            return;
        };
        match kind {
            Kind::Letters => self.more_letters(ui, path, &node),
            Kind::Letter => self.letter(ui, path, &node),
            Kind::Places => self.places(ui, path, &node),
            Kind::Board => {
                if let Some(board) = self.board(ui, &dotted(path), &node) {
                    self.document.set(path, board);
                }
            }
            Kind::List(_) if path.ends_with(&["look", "tiles"]) => self.tiles(ui, path, &node),
            Kind::List(inner) if matches!(**inner, Kind::List(_)) && path.contains(&"look") => {
                self.palettes(ui, path, &node);
            }
            Kind::List(inner) => {
                let mut items: Vec<_> = node.items().iter().map(|item| Some(item.to_toml())).collect();
                for (index, item) in node.items().iter().enumerate() {
                    let name = format!("{}.{index}", dotted(path));
                    ui.horizontal(|ui| {
                        let removed = named(ui.small_button("×"), &format!("remove {name}")).clicked();
                        items[index] = widgets::plain(ui, &name, inner, Some(item))
                            .or(items[index].take())
                            .filter(|_| !removed);
                    });
                    if matches!(**inner, Kind::Board) {
                        items[index] = self.board(ui, &name, item).or(items[index].take());
                    }
                }
                if !items.iter().cloned().eq(node.items().iter().map(|item| Some(item.to_toml()))) {
                    self.document.set(path, items.into_iter().flatten().collect::<Vec<_>>());
                }
            }
            Kind::Map(inner) => {
                for (name, _) in node.entries() {
                    let path = [path, &[name.as_str()]].concat();
                    ui.horizontal(|ui| {
                        if named(ui.small_button("×"), &format!("remove {}", dotted(&path))).clicked() {
                            self.document.remove(&path);
                        }
                        ui.label(name);
                        self.widget(ui, &path, inner);
                    });
                    if matches!(**inner, Kind::Map(_) | Kind::Section(_)) {
                        ui.indent(&path, |ui| self.parts(ui, &path, inner));
                    }
                }
            }
            Kind::Section(fields) => self.fields(ui, path, &fields.iter().collect::<Vec<_>>()),
            _ => {}
        }
    }
}
