//! The widgets that edit a setting's value, chosen by its kind.

use eframe::egui::{Button, Id, RichText, TextEdit, Ui};
use minoforge_library::change;
use minoforge_rules::schema::{self, Keyword, Kind};
use minoforge_rules::settings::RandomizerKind;
use minoforge_rules::{Node, Picture, dotted};
use toml::Value;

use super::{Form, suggestions};
use crate::editor::{Jump, Tab, widgets};
use crate::language::t;
use crate::theme::named;

impl Form<'_> {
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
    pub(super) fn parts(&mut self, ui: &mut Ui, path: &[&str], kind: &Kind) {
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
