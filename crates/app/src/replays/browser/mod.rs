//! The table of recorded games.

mod bin;
mod columns;
mod filters;
mod keys;
mod list;
mod moving;
mod query;
mod reading;
mod row;
mod selection;
mod table;
mod thumbnails;

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use eframe::egui::{
    Align, Button, CentralPanel, Context, Event, Id, Layout, Margin, Panel, RichText, TextWrapMode, Ui,
};
use minoforge_library::ReplayReader;
use minoforge_rules::Faults;

use self::bin::Bin;
use self::list::List;
use self::reading::{News, Reading};
use self::table::Table;
use self::thumbnails::Thumbnails;
use crate::app::Request;
use crate::language::{grouped, say, t};
use crate::machine::show_in_folder;
use crate::services::Services;
use crate::theme;

/// The names of the files, in `replays/`, of games that are among their rules' best. They get a star, and are named
/// before they are deleted.
fn best_replays(services: &Services) -> BTreeSet<String> {
    services.records.values().flat_map(minoforge_library::Record::replays).map(str::to_owned).collect()
}

pub struct Browser {
    place: Place,
    reader: Arc<ReplayReader>,
    reading: Reading,
    thumbnails: Thumbnails,
    /// Why some replays may be missing from the list.
    faults: Faults,
}

/// All that is as it was when the user comes back from a viewer.
#[derive(Clone, Default)]
struct Place {
    list: List,
    table: Table,
    bin: Bin,
}

impl Place {
    fn id() -> Id {
        Id::unique("place among the replays")
    }
}

/// What a key or a click asks for.
enum Action {
    Leave,
    Watch(Arc<Path>),
    Delete,
    Undo,
}

impl Browser {
    pub fn new(ctx: &Context, services: &Services) -> Self {
        let place: Place = ctx.data_mut(|data| data.remove_temp(Place::id())).unwrap_or_default();
        let reader = Arc::default();
        let reading = Reading::start(ctx, services, &place.list, &reader);
        Self { place, reader, reading, thumbnails: Thumbnails::default(), faults: Faults::default() }
    }

    pub fn show(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Request> {
        let ctx = ui.ctx().clone();
        self.hear(&ctx);
        let Place { list, table, bin } = &mut self.place;
        // Before the keys, so that Escape closes a question rather than the table.
        let was_asking = bin.is_asking();
        let mut has_moved_files = bin.ask(&ctx, list, services);
        let mut action = if was_asking { None } else { keys::press(&ctx, list, table) };

        let bar = theme::panel(theme::PANEL, 0).inner_margin(Margin::symmetric(16, 8));
        Panel::bottom("replays status").frame(bar).show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
                has_moved_files |= bin.show(ui, list, services);
                ui.label(RichText::new(status(list)).color(theme::DIM));
            });
        });
        CentralPanel::default().frame(theme::panel(theme::BACKDROP, 16)).show(ui, |ui| {
            action = heading(ui, list, services).or(action.take());
            if !list.is_empty() {
                filters::show(ui, list);
            }
            if list.arrange() {
                table.go_to_top();
            }
            theme::faults(ui, &self.faults);
            if list.shown().is_empty() {
                action = nothing(ui, list).or(action.take());
            } else {
                let watched = table.show(ui, list, &self.thumbnails, services);
                action = watched.map(Action::Watch).or(action.take());
                self.thumbnails.want(&ctx, table.near(list), &self.reader);
            }
        });

        match action {
            Some(Action::Leave) => {
                ctx.data_mut(|data| data.remove::<Place>(Place::id()));
                return Some(Request::Picker);
            }
            Some(Action::Watch(path)) => {
                let place = Place { list: list.clone(), table: table.resumed(), bin: bin.clone() };
                ctx.data_mut(|data| _ = data.insert_temp(Place::id(), place));
                return Some(Request::Open(path.to_path_buf()));
            }
            Some(Action::Delete) => has_moved_files |= bin.delete_selected(list, services),
            Some(Action::Undo) => has_moved_files |= bin.undo(list, services),
            None => {}
        }
        // Another window or a file manager may have changed the folder.
        let has_come_back = ctx.input(|input| input.events.contains(&Event::WindowFocused(true)));
        if has_moved_files || has_come_back {
            self.reading = Reading::start(&ctx, services, list, &self.reader);
        }
        if has_moved_files || bin.is_asking() != was_asking {
            ctx.request_repaint();
        }
        None
    }

    /// Takes up what has been read, though not during a click, which would land on another row.
    fn hear(&mut self, ctx: &Context) {
        let (is_clicking, released) = ctx.input(|input| {
            let pointer = &input.pointer;
            (pointer.any_down() && !pointer.is_decidedly_dragging(), pointer.any_released())
        });
        if released {
            ctx.request_repaint();
        }
        if is_clicking || released {
            return;
        }
        let Place { list, table, bin } = &mut self.place;
        list.learn(self.thumbnails.hear());
        for news in self.reading.news() {
            match news {
                News::Listed { rows, deleted, faults } => {
                    (self.faults, bin.count) = (faults, deleted);
                    if list.replace(rows) {
                        table.follow_cursor();
                    }
                }
                News::Read(files) => list.learn(files),
                News::Uncached(fault) => self.faults.0.push(fault),
            }
        }
    }
}

fn heading(ui: &mut Ui, list: &List, services: &mut Services) -> Option<Action> {
    let mut action = None;
    ui.horizontal(|ui| {
        if ui.button(t("‹ Rulesets")).clicked() {
            action = Some(Action::Leave);
        }
        ui.heading(t("Replays"));
        if list.is_empty() {
            return;
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let mut button = |label| {
                let button = ui.add_enabled(list.selection.count() > 0, Button::new(label));
                button.on_disabled_hover_text(t("Select some replays first.")).clicked()
            };
            if button(t("Delete")) {
                action = Some(Action::Delete);
            }
            if button(t("Show in folder"))
                && let Some(row) = list.selected().next()
            {
                services.attempt(show_in_folder(&row.file.path));
            }
        });
    });
    ui.add_space(4.0);
    action
}

fn status(list: &List) -> String {
    let (count, total) = (list.len(), grouped(list.len() as i64));
    let mut parts = vec![match list.shown().len() {
        _ if !list.is_listed => return String::new(),
        shown if shown < count => say!("replays-shown", shown = grouped(shown as i64), count, total),
        _ => say!("replays-in-all", count, total),
    }];
    if list.selection.count() > 0 {
        parts.push(say!("replays-selected", total = grouped(list.selection.count() as i64)));
    }
    if list.unread() > 0 {
        parts.push(say!("replays-unread", total = grouped(list.unread() as i64)));
    }
    parts.join("  ·  ")
}

/// What stands in for a table with no rows.
fn nothing(ui: &mut Ui, list: &mut List) -> Option<Action> {
    ui.add_space(ui.available_height() / 4.0);
    let shown = ui.vertical_centered(|ui| {
        if !list.is_listed || list.unread() > 0 {
            ui.label(RichText::new(t("Reading the replays…")).color(theme::DIM));
        } else if list.is_empty() {
            ui.heading(t("No replays yet"));
            ui.label(RichText::new(t("Every game that you play is recorded here.")).color(theme::DIM));
            ui.add_space(8.0);
            return theme::primary(ui, t("Choose a game")).clicked();
        } else {
            ui.heading(t("No replay fits these filters"));
            ui.add_space(8.0);
            if theme::primary(ui, t("Show them all")).clicked() {
                list.query.filter = Default::default();
            }
        }
        false
    });
    shown.inner.then_some(Action::Leave)
}
