//! One command's row in a table of bindings, for keys and pads alike.

use eframe::egui::{Align, Label, Layout, Ui, vec2};

use crate::language::t;
use crate::theme::named;

const LABEL_WIDTH: f32 = 96.0;

pub struct Row<'a> {
    pub label: &'a str,
    /// What screen readers call the button that adds to it.
    pub name: String,
    pub bound: Vec<String>,
    /// What it says while it waits for a press.
    pub prompt: Option<&'a str>,
}

pub enum Click {
    Remove(usize),
    Add,
}

/// The rows in two columns, of which the first has `split`. Returns the row that was clicked, and how.
pub fn table(ui: &mut Ui, rows: &[Row<'_>], split: usize) -> Option<(usize, Click)> {
    let mut clicked = None;
    ui.columns_const(|columns: &mut [Ui; 2]| {
        for (ui, range) in columns.iter_mut().zip([0..split, split..rows.len()]) {
            // Not a grid, in which a row that wraps would run into the next.
            ui.spacing_mut().item_spacing.y = 2.0;
            for index in range {
                let click = ui.horizontal_top(|ui| rows[index].show(ui)).inner;
                clicked = click.map(|click| (index, click)).or(clicked.take());
            }
        }
    });
    clicked
}

impl Row<'_> {
    fn show(&self, ui: &mut Ui) -> Option<Click> {
        let size = vec2(LABEL_WIDTH, ui.spacing().interact_size.y);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(size);
            ui.add(Label::new(self.label).truncate());
        });
        let mut click = None;
        ui.horizontal_wrapped(|ui| {
            // The button that adds comes first, so that it keeps its place and the focus as the row grows.
            let add = ui.selectable_label(self.prompt.is_some(), self.prompt.unwrap_or("+"));
            if named(add, &self.name).clicked() {
                click = Some(Click::Add);
            }
            for (index, bound) in self.bound.iter().enumerate() {
                if ui.button(bound).on_hover_text(t("Click to remove")).clicked() {
                    click = Some(Click::Remove(index));
                }
            }
        });
        click
    }
}
