//! The Pieces tab: painting cells, and each piece's own settings.

use eframe::egui::{Align2, Button, FontId, Rect, Response, Sense, Stroke, StrokeKind, Ui, vec2};
use minoforge_engine::Placement;
use minoforge_rules::schema;
use minoforge_rules::{Color, Node, Picture, limits};
use toml::Value;

use super::document::change;
use super::form::Form;
use super::{Document, Jump, widgets};
use crate::draw::{FieldView, Palette, Tiles, paint_grid, piece_in};
use crate::language::{t, tf};
use crate::services::Services;
use crate::theme::{self, named};

#[derive(Default)]
pub(super) struct PiecesTab {
    state: usize,
    /// The piece on the canvas and where its pictures' corner is, so that trimming them moves nothing on screen.
    corner: (String, (i32, i32)),
}

/// A piece's cells as its settings give them.
#[derive(Clone)]
struct Drawing {
    pictures: Vec<Picture>,
    listed: bool,
    /// In half cells, if it is given.
    pivot: Option<(i32, i32)>,
}

impl Drawing {
    fn of(piece: &Node) -> Self {
        let listed = piece.get("states");
        let pictures = listed
            .or(piece.get("shape"))
            .into_iter()
            .flat_map(Node::items)
            .map(|node| Picture::parse(node.text().unwrap_or_default()).unwrap_or_default());
        let half = |index: &str| Some((piece.at(&["pivot", index])?.number()?.to_f64() * 2.0) as i32);
        let pictures = Some(pictures.collect::<Vec<_>>())
            .filter(|all| !all.is_empty())
            .unwrap_or(vec![Picture::default()]);
        Self { pictures, listed: listed.is_some(), pivot: half("0").zip(half("1")) }
    }

    fn size(&self) -> (i32, i32) {
        self.pictures
            .iter()
            .fold((1, 1), |size, picture| (size.0.max(picture.width()), size.1.max(picture.height())))
    }

    fn framed(&self, size: (i32, i32), by: (i32, i32)) -> Self {
        let pivot = self.pivot.map(|(x, y)| (x + 2 * by.0, y + 2 * by.1));
        Self {
            pictures: self.pictures.iter().map(|picture| picture.framed(size, by)).collect(),
            pivot,
            listed: self.listed,
        }
    }

    /// In its tightest frame, and where that frame's corner was.
    fn trimmed(&self) -> (Self, (i32, i32)) {
        let cells = || self.pictures.iter().flat_map(Picture::cells);
        let corner =
            (cells().map(|cell| cell.0).min().unwrap_or(1), cells().map(|cell| cell.1).min().unwrap_or(1));
        let size = cells()
            .fold((1, 1), |size, (x, y, _)| (size.0.max(x - corner.0 + 1), size.1.max(y - corner.1 + 1)));
        (self.framed(size, (-corner.0, -corner.1)), corner)
    }

    fn write(&self, document: &mut Document, name: &str) {
        let texts: Vec<_> = self.pictures.iter().map(Picture::to_string).collect();
        let (key, cells) =
            if self.listed { ("states", texts.into()) } else { ("shape", texts[0].clone().into()) };
        let pivot = self
            .pivot
            .map(|(x, y)| [x, y].map(|half| widgets::decimal_value(f64::from(half) / 2.0)).to_vec().into());
        let mut changes =
            vec![change(&["pieces", name, key], Some(cells)), change(&["pieces", name, "pivot"], pivot)];
        // New cells displace these inherited settings, so they are written out again.
        changes.extend(["state_count", "spawn_state"].map(|key| {
            change(&["pieces", name, key], document.value(&["pieces", name, key]).map(Node::to_toml))
        }));
        document.edit(&format!("piece {name}"), changes);
    }
}

/// A row of pieces to choose one from.
pub(super) fn chooser(ui: &mut Ui, document: &Document, chosen: &mut String, services: &Services) {
    let palette = Palette { rules: &document.rulebook.rules, color_blind: services.preferences.color_blind };
    ui.horizontal_wrapped(|ui| {
        for (name, _) in document.value(&["pieces"]).into_iter().flat_map(Node::entries) {
            let (rect, response) = tile(ui, name == chosen, name, &format!("piece {name}"));
            palette
                .rules
                .piece_named(name)
                .into_iter()
                .for_each(|piece| piece_in(ui.painter(), palette, piece, rect, 10.0, 1.0));
            if response.clicked() {
                chosen.clone_from(name);
            }
        }
    });
}

/// A small button with room for a picture.
fn tile(ui: &mut Ui, selected: bool, caption: &str, name: &str) -> (Rect, Response) {
    let (rect, response) = ui.allocate_exact_size(vec2(52.0, 56.0), Sense::click());
    ui.painter().rect(
        rect,
        5.0,
        if response.hovered() { theme::LINE } else { theme::CARD },
        (f32::from(selected), theme::ACCENT),
        StrokeKind::Inside,
    );
    ui.painter_at(rect).text(
        rect.center_bottom(),
        Align2::CENTER_BOTTOM,
        caption,
        FontId::proportional(12.0),
        theme::DIM,
    );
    (rect.shrink(4.0).with_max_y(rect.bottom() - 16.0), named(response, name))
}

impl PiecesTab {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        document: &mut Document,
        name: &mut String,
        services: &Services,
    ) -> Option<Jump> {
        chooser(ui, document, name, services);
        ui.horizontal_wrapped(|ui| actions(ui, document, name));
        let drawing = Drawing::of(document.value(&["pieces", name])?);
        self.state = self.state.min(drawing.pictures.len() - 1);
        ui.separator();
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(200.0);
                self.canvas(ui, document, name, &drawing);
            });
            ui.vertical(|ui| self.states(ui, document, name, &drawing, services));
        });
        ui.separator();

        let mut form = Form::new(document);
        let fields = schema::root().at(&["pieces", "*"])?.fields();
        let rules = form.document.rulebook.rules.clone();
        for field in fields.iter().filter(|field| ["color", "weight", "kicks"].contains(&field.key)) {
            let path = ["pieces", name.as_str(), field.key];
            form.labelled(
                ui,
                &path,
                &crate::language::title(field.key),
                t(&field.explanation),
                |form, ui| {
                    // These always have a value, so they are shown with it rather than behind a switch.
                    let unsaid: Value = match field.key {
                        "color" => rules
                            .piece_named(name)
                            .map_or(Color::GREY, |id| rules.piece(id).color)
                            .to_string()
                            .into(),
                        "weight" => 1.into(),
                        _ => rules.rotation.kicks.clone().into(),
                    };
                    let node = form
                        .document
                        .value(&path)
                        .cloned()
                        .unwrap_or_else(|| Node::from_toml(&unsaid, &form.document.draft.root.origin));
                    let tables: Vec<_> = ["auto", "none"]
                        .map(str::to_owned)
                        .into_iter()
                        .chain(rules.kicks.keys().cloned())
                        .collect();
                    let changed = match field.key {
                        "kicks" => widgets::pick(
                            ui,
                            &minoforge_rules::dotted(&path),
                            node.text().unwrap_or_default(),
                            &tables,
                            str::to_owned,
                        )
                        .map(|table| table.clone().into()),
                        _ => widgets::plain(
                            ui,
                            &minoforge_rules::dotted(&path),
                            field.kind.required(),
                            Some(&node),
                        ),
                    };
                    changed.into_iter().for_each(|value| form.document.set(&path, value));
                },
            );
        }
        form.fields(
            ui,
            &["pieces", name],
            &fields.iter().filter(|field| field.rare || field.key == "pivot").collect::<Vec<_>>(),
        );
        form.jump
    }

    fn canvas(&mut self, ui: &mut Ui, document: &mut Document, name: &str, drawing: &Drawing) {
        let (limit, size) = (limits::PIECE_BOX as i32, drawing.size());
        let side = (size.0.max(size.1) + 2).clamp(7, limit);
        if self.corner.0 != name
            || (!ui.input(|input| input.pointer.any_down())
                && (self.corner.1.0 + size.0 > side || self.corner.1.1 + size.1 > side))
        {
            self.corner = (name.to_owned(), ((side - size.0) / 2, (side - size.1) / 2));
        }
        let (corner, rules) = (self.corner.1, document.rulebook.rules.clone());
        let mut canvas = drawing.framed((side, side), corner);
        let color = rules.piece_named(name).map_or(Color::GREY, |id| rules.piece(id).color);
        let (view, response, painted) =
            paint_grid(ui, "piece canvas", &canvas.pictures[self.state], (side, side), (&rules, color));

        let middle = Picture::middle(&drawing.pictures);
        let pivot = canvas.pivot.unwrap_or((middle.0 + 2 * corner.0, middle.1 + 2 * corner.1));
        let mark = view.at(0, 0).center() + vec2(pivot.0 as f32, -pivot.1 as f32) * view.cell / 2.0;
        ui.painter().circle(mark, view.cell / 6.0, theme::TEXT, Stroke::new(2.0, theme::BACKDROP));
        let pointed = response.interact_pointer_pos().filter(|_| response.secondary_clicked()).map(|at| {
            // The nearest cell middle or corner: on the diagonals, they form a plain grid.
            let half = (at - view.at(0, 0).center()) * 2.0 / view.cell;
            let (along, across) =
                (((half.x - half.y) / 2.0).round() as i32, ((half.x + half.y) / 2.0).round() as i32);
            (along + across, along - across)
        });
        if painted.is_some() || pointed.is_some() {
            canvas.pivot = pointed.or(canvas.pivot);
            painted.into_iter().for_each(|picture| canvas.pictures[self.state] = picture);
            let (trimmed, corner) = canvas.trimmed();
            self.corner.1 = corner;
            trimmed.write(document, name);
        }
        theme::note(ui, t("Click or drag to paint cells. Right-click to set the pivot."));
    }

    fn states(
        &mut self,
        ui: &mut Ui,
        document: &mut Document,
        name: &str,
        drawing: &Drawing,
        services: &Services,
    ) {
        let rules = document.rulebook.rules.clone();
        let (palette, piece) = (
            Palette { rules: &rules, color_blind: services.preferences.color_blind },
            rules.piece_named(name),
        );
        let states: Vec<_> = piece
            .into_iter()
            .flat_map(|piece| {
                (0..rules.piece(piece).states.len()).map(move |state| Placement {
                    piece,
                    state: state as u8,
                    x: 0,
                    y: 0,
                })
            })
            .collect();
        // Each state with its pivot's cell at one place.
        let reach = states
            .iter()
            .flat_map(|at| {
                at.cells(&rules)
                    .map(|(x, y)| (x - at.pivot(&rules).0).abs().max((y - at.pivot(&rules).1).abs()))
            })
            .max()
            .unwrap_or(0);
        let aligned = |at: &Placement| at.moved(reach - at.pivot(&rules).0, reach - at.pivot(&rules).1);
        ui.horizontal_wrapped(|ui| {
            for (index, at) in states.iter().enumerate() {
                let (rect, response) =
                    tile(ui, index == self.state, &index.to_string(), &format!("state {index}"));
                let mut tiles = Tiles::new(ui.painter(), &rules);
                FieldView::fit(rect, (2 * reach + 1, 2 * reach + 1), 0, ui.pixels_per_point()).piece(
                    &mut tiles,
                    palette,
                    aligned(at),
                    1.0,
                );
                tiles.paint(ui.painter());
                self.state = if response.clicked() && drawing.listed { index } else { self.state };
            }
        });
        let mut edited = drawing.clone();
        if ui.radio(!drawing.listed, t("Other states are derived by turning")).clicked() && drawing.listed {
            edited = Drawing { pictures: drawing.pictures[..1].to_vec(), listed: false, pivot: None };
        } else if ui.radio(drawing.listed, t("Each state is drawn")).clicked()
            && !drawing.listed
            && !states.is_empty()
        {
            let scale = rules.grid.piece_scale;
            let side = 2 * reach / scale + 2;
            let draw = |at: &Placement| {
                Picture::draw(side, side, |x, y| {
                    if aligned(at).cells(&rules).any(|cell| (cell.0 / scale, cell.1 / scale) == (x, y)) {
                        '#'
                    } else {
                        '.'
                    }
                })
            };
            let mut pictures: Vec<_> = states.iter().map(draw).collect();
            if rules.rotation.direction == minoforge_rules::settings::Direction::Ccw {
                pictures[1..].reverse();
            }
            edited =
                Drawing { pictures, listed: true, pivot: Some((2 * (reach / scale), 2 * (reach / scale))) };
        } else if drawing.listed {
            ui.horizontal(|ui| {
                if ui.button(t("Add a state")).clicked() {
                    edited.pictures.insert(self.state + 1, drawing.pictures[self.state].clone());
                    self.state += 1;
                }
                if ui.add_enabled(drawing.pictures.len() > 1, Button::new(t("Remove this state"))).clicked() {
                    edited.pictures.remove(self.state);
                }
            });
        }
        if edited.listed != drawing.listed || edited.pictures != drawing.pictures {
            edited.trimmed().0.write(document, name);
            self.corner.0.clear();
        }
    }
}

/// The bright colour that is least like any piece's.
fn unused_color(rules: &minoforge_rules::Ruleset) -> Color {
    const SHADES: [u8; 3] = [80, 160, 235];
    let candidates = (0..27).map(|index| [index % 3, index / 3 % 3, index / 9].map(|shade| SHADES[shade]));
    let distance = |a: [u8; 3], b: [u8; 3]| {
        a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>()
    };
    let nearest = |&color: &[u8; 3]| rules.pieces().iter().map(|piece| distance(color, piece.color.0)).min();
    candidates.filter(|color| color.contains(&SHADES[2])).max_by_key(nearest).map_or(Color::GREY, Color)
}

fn actions(ui: &mut Ui, document: &mut Document, name: &mut String) {
    let Some(piece) = document.value(&["pieces", name]).cloned() else { return };
    let taken = |name: &str| document.value(&["pieces", name]).is_some();
    let fresh = ('A'..='Z')
        .chain('a'..='z')
        .map(String::from)
        .chain((1..).map(|number| format!("P{number}")))
        .find(|name| !taken(name))
        .unwrap_or_default();
    let copy = |to: &str| {
        piece
            .entries()
            .map(|(key, value)| change(&["pieces", to, key], Some(value.to_toml())))
            .collect::<Vec<_>>()
    };
    let id = eframe::egui::Id::unique(("rename", &*name));
    let mut typed = ui.data(|data| data.get_temp::<String>(id)).unwrap_or_else(|| name.clone());

    let add = ui.button(t("Add a piece")).clicked();
    let (copied, mirrored, removed) =
        (ui.button(t("Copy")).clicked(), ui.button(t("Mirror")).clicked(), ui.button(t("Remove")).clicked());
    ui.label(t("Name"));
    let field =
        named(ui.add(eframe::egui::TextEdit::singleline(&mut typed).desired_width(60.0)), "piece name");
    if field.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, typed.clone()));
    } else {
        ui.data_mut(|data| data.remove::<String>(id));
    }
    let renamed =
        Some(typed.trim().to_owned()).filter(|new| field.lost_focus() && !new.is_empty() && !taken(new));
    if taken(typed.trim()) && typed.trim() != name {
        theme::note(ui, tf("There is already a piece {}.", &[&typed.trim()]));
    }

    if add || copied {
        let mut changes =
            if add { vec![change(&["pieces", &fresh, "shape"], Some("#".into()))] } else { copy(&fresh) };
        let color = unused_color(&document.rulebook.rules).to_string();
        changes.push(change(&["pieces", &fresh, "color"], Some(color.into())));
        document.edit("new piece", changes.into_iter().filter(|change| change.0[2] != "letter").collect());
        *name = fresh;
    } else if mirrored {
        let mut drawing = Drawing::of(&piece);
        let (width, height) = drawing.size();
        drawing.pictures.iter_mut().for_each(|picture| {
            *picture = Picture::draw(width, height, |x, y| picture.letter(width - 1 - x, y))
        });
        drawing.pictures[1..].reverse();
        Drawing { pivot: drawing.pivot.map(|(x, y)| (2 * (width - 1) - x, y)), ..drawing }
            .write(document, name);
    } else if removed || renamed.is_some() {
        // Whatever turned into it now turns into its new name, or into what it turned into.
        let successor = renamed
            .clone()
            .map(Value::from)
            .or(piece.get("turns_into").map(Node::to_toml))
            .unwrap_or(false.into());
        let all = document.value(&["pieces"]).into_iter().flat_map(Node::entries);
        let pointing = all.filter(|(other, piece)| {
            *other != name && piece.get("turns_into").and_then(Node::text) == Some(name)
        });
        let changes = pointing
            .map(|(other, _)| change(&["pieces", other, "turns_into"], Some(successor.clone())))
            .chain(renamed.iter().flat_map(|new| copy(new)))
            .collect();
        document.edit(&minoforge_rules::dotted(&["pieces", name]), changes);
        document.remove(&["pieces", name]);
        *name = renamed.unwrap_or_default();
    }
}
