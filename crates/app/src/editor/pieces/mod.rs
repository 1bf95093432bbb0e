//! The Pieces tab: painting cells, and each piece's own settings.

mod actions;
mod colors;
mod drawing;
mod states;

use eframe::egui::{Stroke, Ui, vec2};
use minoforge_rules::{Color, Node, Picture, limits, schema};
use toml::Value;

use self::actions::actions;
use self::drawing::Drawing;
use super::chooser::chooser;
use super::form::Form;
use super::{Document, Jump, widgets};
use crate::draw::{PaintGrid, Palette};
use crate::language::{say, t};
use crate::services::Services;
use crate::theme;

#[derive(Default)]
pub(super) struct PiecesTab {
    state: usize,
    /// The piece on the canvas and where its pictures' corner is, so that trimming them moves nothing on screen.
    corner: (String, (i32, i32)),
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
        let rulebook = document.rulebook.clone();
        let palette = Palette::of(&rulebook, services);
        let letter = colors::brushes(ui, palette, name, &drawing);
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(200.0);
                self.canvas(ui, document, name, &drawing, palette, letter);
            });
            ui.vertical(|ui| {
                if let Some(edited) = states::show(ui, palette, name, &drawing, &mut self.state) {
                    edited.trimmed().0.write(document, name);
                    self.corner.0.clear();
                }
            });
        });
        ui.separator();

        let letter = palette.rules.piece_named(name).map(|id| palette.rules.piece(id).letter);
        if let Some(letter) = letter.filter(|&letter| palette.letter_color(letter).is_some()) {
            ui.colored_label(theme::ACCENT, say!("letter-coloured-by-mod", letter = letter.to_string()));
        }
        if palette.rules.piece_named(name).is_some_and(|id| palette.level_color(id).is_some()) {
            let inherits =
                document.inherited_value(&["look", "palettes"]).is_some_and(|all| !all.items().is_empty());
            let is_listed = document.own_value(&["look", "own_colors"]).is_some();
            theme::note(
                ui,
                if inherits && !is_listed {
                    t("The look's palettes colour this piece, until you give it a colour here.")
                } else {
                    t("The look's palettes colour this piece, unless `look.own_colors` names it.")
                },
            );
        }
        let mut form = Form::new(document, services);
        let fields = schema::root().at(&["pieces", "*"])?.fields();
        let rules = form.document.rulebook.rules.clone();
        for field in fields.iter().filter(|field| ["color", "weight", "kicks"].contains(&field.key)) {
            let path = ["pieces", name.as_str(), field.key];
            form.labelled(ui, &path, t(field.label), t(&field.explanation), |form, ui| {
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
                if let Some(value) = changed {
                    form.document.set(&path, value);
                }
            });
        }
        form.fields(
            ui,
            &["pieces", name],
            &fields.iter().filter(|field| field.rare || field.key == "pivot").collect::<Vec<_>>(),
        );
        form.jump
    }

    fn canvas(
        &mut self,
        ui: &mut Ui,
        document: &mut Document,
        name: &str,
        drawing: &Drawing,
        palette: Palette<'_>,
        letter: char,
    ) {
        let (limit, size) = (limits::PIECE_BOX as i32, drawing.size());
        let side = (size.0.max(size.1) + 2).clamp(7, limit);
        if self.corner.0 != name
            || (!ui.input(|input| input.pointer.any_down())
                && (self.corner.1.0 + size.0 > side || self.corner.1.1 + size.1 > side))
        {
            self.corner = (name.to_owned(), ((side - size.0) / 2, (side - size.1) / 2));
        }
        let (corner, rules) = (self.corner.1, palette.rules);
        let mut canvas = drawing.framed((side, side), corner);
        let (picture, face) = (&canvas.pictures[self.state], &|drawn| colors::face(palette, name, drawn));
        let (view, response, painted) =
            PaintGrid { rules, picture, size: (side, side), letter, face }.show(ui, "piece canvas");

        let middle = Picture::middle(&drawing.pictures);
        let pivot = canvas.pivot.unwrap_or((middle.x + 2 * corner.0, middle.y + 2 * corner.1));
        let mark = view.at(0, 0).center() + vec2(pivot.0 as f32, -pivot.1 as f32) * view.cell / 2.0;
        // A ring, so that the cell's digit shows through it.
        for stroke in [Stroke::new(4.0, theme::BACKDROP), Stroke::new(2.0, theme::TEXT)] {
            ui.painter().circle_stroke(mark, view.cell * 0.42 - stroke.width / 2.0, stroke);
        }
        let pointed = response.interact_pointer_pos().filter(|_| response.secondary_clicked()).map(|at| {
            // The nearest cell middle or corner: on the diagonals, they form a plain grid.
            let half = (at - view.at(0, 0).center()) * 2.0 / view.cell;
            let (along, across) =
                (((half.x - half.y) / 2.0).round() as i32, ((half.x + half.y) / 2.0).round() as i32);
            (along + across, along - across)
        });
        if painted.is_some() || pointed.is_some() {
            canvas.pivot = pointed.or(canvas.pivot);
            if let Some(picture) = painted {
                canvas.repaint(self.state, picture, rules, name);
            }
            let (trimmed, corner) = canvas.trimmed();
            self.corner.1 = corner;
            trimmed.write(document, name);
        }
        theme::note(ui, t("Click or drag to paint cells. Right-click to set the pivot."));
    }
}
