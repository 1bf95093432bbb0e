//! The lists of `[look]`: palettes as rows of colours, and tiles to paint on.

use std::str::FromStr;

use eframe::egui::{Color32, DragValue, Id, Mesh, Sense, StrokeKind, Ui, Vec2};
use minoforge_rules::schema::Kind;
use minoforge_rules::{Color, Draft, Node, Picture, Shade, dotted, limits};
use toml::Value;

use super::Form;
use crate::draw::{FieldView, Ink, brush};
use crate::editor::widgets;
use crate::language::{say, t};
use crate::theme::{self, named};

/// The side of a tile that is being painted.
const EASEL: f32 = 96.0;

fn values(node: &Node) -> Vec<Value> {
    node.items().iter().map(Node::to_toml).collect()
}

fn shade_name(shade: Shade) -> &'static str {
    match shade {
        Shade::Own => t("The cell's colour"),
        Shade::Light => t("A lighter shade"),
        Shade::Dark => t("A darker shade"),
        Shade::White => t("Nearly white"),
        Shade::Black => t("Nearly black"),
    }
}

impl Form<'_> {
    /// The button that lengthens a list: by a copy of its last entry, or else by what the game shows now.
    pub(super) fn add_to_look(&mut self, ui: &mut Ui, path: &[&str]) {
        if !named(ui.button(t("Add")), &dotted(path)).clicked() {
            return;
        }
        let mut items = self.document.value(path).map(values).unwrap_or_default();
        let usual = Draft::defaults().at(&path[path.len() - 2..]).and_then(|usual| values(usual).pop());
        let new = items.last().cloned().or(usual).unwrap_or_else(|| {
            let written = |ink: Ink| Color([ink.color.r(), ink.color.g(), ink.color.b()]).to_string();
            self.palette(&self.document.rulebook).sorts().into_iter().map(written).collect::<Vec<_>>().into()
        });
        items.push(new);
        self.document.set(path, items);
    }

    /// A row of colours for each level.
    pub(super) fn palettes(&mut self, ui: &mut Ui, path: &[&str], node: &Node) {
        let (key, rules) = (dotted(path), self.document.rulebook.rules.clone());
        let most = if path.ends_with(&["palettes"]) { limits::COLORS } else { 2 };
        let old: Vec<_> = node.items().iter().map(values).collect();
        let mut new = Vec::new();
        for (index, row) in node.items().iter().enumerate() {
            let (name, mut colors) = (format!("{key}.{index}"), values(row));
            ui.horizontal_wrapped(|ui| {
                (ui.spacing_mut().interact_size.x, ui.spacing_mut().item_spacing.x) = (22.0, 3.0);
                let is_removed = named(ui.small_button("×"), &format!("remove {name}")).clicked();
                let level =
                    i64::from(rules.levels.first) + index as i64 * i64::from(rules.look.levels_a_palette);
                let label = theme::note(ui, say!("look-from-level", level));
                ui.add_space((62.0 - label.rect.width()).max(0.0));
                for (place, color) in row.items().iter().enumerate() {
                    if let Some(color) =
                        widgets::plain(ui, &format!("{name}.{place}"), &Kind::Color, Some(color))
                    {
                        colors[place] = color;
                    }
                }
                if colors.len() > 1 && named(ui.small_button("−"), &format!("shorten {name}")).clicked() {
                    colors.pop();
                }
                if colors.len() < most && named(ui.small_button("+"), &format!("lengthen {name}")).clicked() {
                    colors.push(colors.last().cloned().unwrap_or_else(|| widgets::starter(&Kind::Color)));
                }
                new.extend((!is_removed).then_some(colors));
            });
        }
        if new != old {
            self.document.set(path, new);
        }
    }

    /// The brushes, and each tile in the colour of the first cell that gets it.
    pub(super) fn tiles(&mut self, ui: &mut Ui, path: &[&str], node: &Node) {
        if self.why_idle(path).is_some() {
            return;
        }
        let (key, rulebook) = (dotted(path), self.document.rulebook.clone());
        let (inks, look) = (self.palette(&rulebook).sorts(), &rulebook.rules.look);
        let letter = shade_brushes(ui, &key, |shade| inks[0].shaded(shade, look.bevel));
        let mut tiles = Vec::new();
        ui.horizontal_wrapped(|ui| {
            for (index, (item, ink)) in node.items().iter().zip(inks.iter().cycle()).enumerate() {
                let name = format!("{key}.{index}");
                let picture = item.text().and_then(|text| Picture::from_str(text).ok()).unwrap_or_default();
                let size = [picture.width(), picture.height()].map(|side| side.clamp(1, limits::TILE));
                let mut side = size[0].max(size[1]);
                ui.allocate_ui(Vec2::new(EASEL, EASEL + 30.0), |ui| {
                    ui.vertical(|ui| {
                        let (rect, response) =
                            ui.allocate_exact_size(Vec2::splat(EASEL), Sense::click_and_drag());
                        let view = FieldView::fit(rect, size.into(), 0, ui.pixels_per_point());
                        view.background(ui.painter(), theme::color(look.background));
                        let mut mesh = Mesh::default();
                        for (x, y, letter) in
                            picture.cells().filter(|cell| cell.0 < size[0] && cell.1 < size[1])
                        {
                            let color =
                                Shade::of(letter).map_or(theme::BAD, |shade| ink.shaded(shade, look.bevel));
                            mesh.add_colored_rect(view.at(x, y), color);
                        }
                        ui.painter().add(mesh);
                        let mut edited = brush(&response, &view, &picture, letter).map(|(cells, letter)| {
                            let at =
                                |x, y| if cells.contains(&(x, y)) { letter } else { picture.letter(x, y) };
                            Picture::draw(size[0], size[1], at)
                        });
                        named(response, &name);
                        ui.horizontal(|ui| {
                            let is_removed = named(ui.small_button("×"), &format!("remove {name}")).clicked();
                            let sizer =
                                DragValue::new(&mut side).range(1..=limits::TILE).update_while_editing(false);
                            if named(ui.add(sizer), &format!("{name} size"))
                                .on_hover_text(t("Pixels a side"))
                                .changed()
                            {
                                let scaled = |x, y| picture.letter(x * size[0] / side, y * size[1] / side);
                                edited = Some(Picture::draw(side, side, scaled));
                            }
                            let tile = edited.map_or_else(|| item.to_toml(), |tile| tile.to_string().into());
                            tiles.extend((!is_removed).then_some(tile));
                        });
                    });
                });
            }
        });
        if tiles != values(node) {
            self.document.set(path, tiles);
        }
    }
}

/// Returns the character of the shade in hand.
fn shade_brushes(ui: &mut Ui, key: &str, color: impl Fn(Shade) -> Color32) -> char {
    let id = Id::unique(("brush", key));
    let mut loaded = ui.data(|data| data.get_temp(id)).unwrap_or(Shade::ALL[0].0);
    ui.horizontal(|ui| {
        for (letter, shade) in Shade::ALL {
            let (rect, response) = ui.allocate_exact_size(Vec2::splat(24.0), Sense::click());
            let line = if letter == loaded { theme::ACCENT } else { theme::LINE };
            ui.painter().rect(rect, 4.0, color(shade), (2.0, line), StrokeKind::Inside);
            if named(response, &format!("{key} brush {letter}")).on_hover_text(shade_name(shade)).clicked() {
                loaded = letter;
            }
        }
    });
    ui.data_mut(|data| data.insert_temp(id, loaded));
    loaded
}
