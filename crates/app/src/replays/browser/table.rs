//! Drawing the headings, and the rows that are in view.

use std::path::Path;
use std::sync::Arc;

use eframe::egui::text::{LayoutJob, TextFormat, TextWrapping};
use eframe::egui::{
    Align, Align2, Button, Checkbox, CursorIcon, FontId, Id, Rangef, Rect, Response, RichText, ScrollArea,
    Sense, Ui, UiBuilder, pos2, vec2,
};

use super::columns::{Cell, Column, Line};
use super::list::List;
use super::row::Row;
use super::selection::{Pick, Selection};
use super::thumbnails::Thumbnails;
use crate::language::t;
use crate::services::Services;
use crate::theme::{self, named};

const ROW: f32 = 50.0;
const HEADINGS: f32 = 26.0;
const TICK: f32 = 32.0;
const PICTURE: f32 = 56.0;
const BUTTON: f32 = 68.0;
/// Between a cell's edge and its text.
const PADDING: f32 = 6.0;
/// The rows beyond each end of the view whose pictures are made ready.
const MARGIN: usize = 6;

/// How far it is scrolled.
#[derive(Clone, Copy, Default)]
pub struct Table {
    offset: f32,
    height: f32,
    /// Whether egui's scroll area stands at `offset`, as it does until that is set here.
    is_settled: bool,
    follows_cursor: bool,
}

enum Click {
    Pick(Pick),
    Watch,
}

impl Table {
    /// The same, for when it is next shown.
    pub fn resumed(&self) -> Self {
        Self { is_settled: false, ..*self }
    }

    pub fn go_to_top(&mut self) {
        (self.offset, self.is_settled) = (0.0, false);
    }

    pub fn follow_cursor(&mut self) {
        self.follows_cursor = true;
    }

    pub fn first_line(&self) -> usize {
        (self.offset / ROW).round() as usize
    }

    pub fn page(&self) -> usize {
        ((self.height / ROW) as usize).max(1)
    }

    /// The rows in view, and a few around them.
    pub fn near<'a>(&self, list: &'a List) -> Vec<&'a Row> {
        let lines = self.first_line().saturating_sub(MARGIN)..self.first_line() + self.page() + MARGIN;
        lines.filter_map(|line| list.row(line)).collect()
    }

    /// Returns the replay that is to be watched.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        list: &mut List,
        thumbnails: &Thumbnails,
        services: &Services,
    ) -> Option<Arc<Path>> {
        ui.spacing_mut().item_spacing.y = 0.0;
        let width = ui.available_width() - ui.spacing().scroll.allocated_width();
        let (top, _) = ui.allocate_exact_size(vec2(width, HEADINGS), Sense::hover());
        let columns = Column::lay_out(Rangef::new(top.left() + TICK + PICTURE, top.right() - BUTTON));
        headings(ui, top, &columns, list);
        if list.arrange() {
            self.go_to_top();
        }

        self.height = ui.available_height();
        if let Some(line) = std::mem::take(&mut self.follows_cursor).then(|| list.cursor()).flatten() {
            let top = line as f32 * ROW;
            (self.offset, self.is_settled) = (self.offset.max(top + ROW - self.height).min(top), false);
        }
        let mut area = ScrollArea::vertical().id_salt("replays").auto_shrink(false);
        if !std::mem::replace(&mut self.is_settled, true) {
            let furthest = list.shown().len() as f32 * ROW - self.height;
            area = area.vertical_scroll_offset(self.offset.min(furthest).max(0.0));
        }
        let mut clicked = None;
        let scrolled = area.show_rows(ui, ROW, list.shown().len(), |ui, lines| {
            for (line, row) in lines.filter_map(|line| Some((line, list.row(line)?))) {
                let (rect, _) = ui.allocate_exact_size(vec2(width, ROW), Sense::hover());
                let ui =
                    &mut ui.new_child(UiBuilder::new().scope_id(Id::unique(&row.file.path)).max_rect(rect));
                let is_selected = list.selection.has(&row.file.path);
                let response = backdrop(ui, rect, line, is_selected);
                let picture = Rect::from_min_size(rect.min + vec2(TICK, 0.0), vec2(PICTURE, ROW));
                thumbnails.show(ui, picture, (row, &response), services);
                cells(ui, &response, &columns, row);
                if let Some(click) = controls(ui, &response, row, is_selected) {
                    clicked = Some((line, row.file.path.clone(), click));
                }
            }
        });
        self.offset = scrolled.state.clamped_offset().y;
        let (line, path, click) = clicked?;
        list.pick(line, if let Click::Pick(pick) = click { pick } else { Pick::Only });
        ui.ctx().request_repaint();
        matches!(click, Click::Watch).then_some(path)
    }
}

fn headings(ui: &mut Ui, top: Rect, columns: &[(Column, Rangef)], list: &mut List) {
    let (count, all) = (list.selection.count(), list.shown().len());
    if named(tick(ui, top, count == all, (1..all).contains(&count)), "select all").clicked() {
        if count == all { list.selection = Selection::default() } else { list.select_all() }
    }
    for &(column, across) in columns {
        let (rect, sort) = (Rect::from_x_y_ranges(across, top.y_range()), list.query.sort);
        let response = ui.interact(rect, Id::unique(("replays heading", column as u8)), Sense::click());
        let response = named(response, column.heading()).on_hover_cursor(CursorIcon::PointingHand);
        if response.hovered() || response.has_focus() {
            ui.painter().rect_filled(rect, 4.0, theme::CARD);
        }
        let (arrow, color) = match (sort.by == column, sort.is_rising) {
            (false, _) => ("", theme::DIM),
            (true, true) => (" ↑", theme::ACCENT),
            (true, false) => (" ↓", theme::ACCENT),
        };
        write(
            ui,
            (column, across),
            rect.center().y,
            13.0,
            &vec![(format!("{}{arrow}", column.heading()), color)],
        );
        if response.clicked() {
            list.query.sort = sort.after(column);
        }
    }
    ui.painter().hline(top.x_range(), top.bottom() - 0.5, (1.0, theme::LINE));
}

fn tick(ui: &mut Ui, row: Rect, mut is_on: bool, is_partly: bool) -> Response {
    let rect = Rect::from_center_size(pos2(row.left() + TICK / 2.0 + 4.0, row.center().y), vec2(24.0, 24.0));
    ui.place(rect, Checkbox::without_text(&mut is_on).indeterminate(is_partly))
}

fn backdrop(ui: &Ui, rect: Rect, line: usize, is_selected: bool) -> Response {
    let response = ui.interact(rect, ui.scope_id().with("row"), Sense::CLICK);
    let fill = match () {
        () if is_selected => ui.visuals().selection.bg_fill.gamma_multiply(0.7),
        () if response.contains_pointer() => theme::CARD,
        () if line.is_multiple_of(2) => theme::PANEL,
        () => theme::BACKDROP,
    };
    ui.painter().rect_filled(rect, 4.0, fill);
    response
}

/// They are only painted, so the row as a whole is named with all that they say.
fn cells(ui: &Ui, response: &Response, columns: &[(Column, Rangef)], row: &Row) {
    let (rect, mut said) = (response.rect, Vec::new());
    let words = |line: &Line| line.iter().map(|run| run.0.as_str()).collect::<String>();
    for &(column, mut across) in columns {
        let Cell { main, under } = column.cell(row);
        if main.is_empty() {
            continue;
        }
        if column == Column::Game && row.summary().is_none() {
            across.max = rect.right() - BUTTON;
        }
        let (place, middle) = ((column, across), rect.center().y);
        let is_cut = if under.is_empty() {
            write(ui, place, middle, 14.0, &main)
        } else {
            write(ui, place, middle - 8.0, 14.0, &main) | write(ui, place, middle + 10.0, 11.0, &under)
        };
        let whole = format!("{} {}", words(&main), words(&under)).trim_end().to_owned();
        if is_cut && response.hover_pos().is_some_and(|at| across.contains(at.x)) {
            response.clone().on_hover_text_at_pointer(&whole);
        }
        said.push(whole);
    }
    named(response.clone(), &said.join(" | "));
}

/// Paints one line of a cell. Returns whether it had to be cut short.
fn write(ui: &Ui, (column, across): (Column, Rangef), y: f32, size: f32, line: &Line) -> bool {
    // A gap sets it off from the numbers before it, which end at their cell's edge.
    let gap = if column == Column::Player { (across.span() / 8.0).min(24.0) } else { 0.0 };
    let across = Rangef::new(across.min + PADDING + gap, across.max - PADDING);
    let mut job = LayoutJob { wrap: TextWrapping::truncate_at_width(across.span()), ..LayoutJob::default() };
    for (text, color) in line {
        let format = TextFormat::simple(FontId::proportional(size), *color);
        job.append(&text.replace('\n', " "), 0.0, TextFormat { valign: Align::Center, ..format });
    }
    let galley = ui.painter().layout_job(job);
    let (align, x) = if column.is_number() {
        (Align2::RIGHT_CENTER, across.max)
    } else {
        (Align2::LEFT_CENTER, across.min)
    };
    let is_cut = galley.elided;
    ui.painter().galley(align.anchor_size(pos2(x, y), galley.size()).min, galley, theme::TEXT);
    is_cut
}

fn controls(ui: &mut Ui, response: &Response, row: &Row, is_selected: bool) -> Option<Click> {
    let (rect, modifiers) = (response.rect, ui.input(|input| input.modifiers));
    let ticked = named(tick(ui, rect, is_selected, false), &format!("select {}", row.name())).clicked();
    let place =
        Rect::from_center_size(pos2(rect.right() - BUTTON / 2.0, rect.center().y), vec2(BUTTON - 10.0, 24.0));
    let watch = Button::new(RichText::new(t("Watch")).size(13.0)).truncate();
    if row.damage().is_none()
        && (ui.place(place, watch).clicked()
            || response.double_clicked() && modifiers.is_none() && is_selected)
    {
        return Some(Click::Watch);
    }
    let pick = match () {
        () if modifiers.shift => Pick::Stretch,
        () if modifiers.command || ticked => Pick::Toggle,
        () => Pick::Only,
    };
    (ticked || response.clicked()).then_some(Click::Pick(pick))
}
