//! The first screen: choosing what to play.

mod actions;
mod catalog;
mod choice;
mod details;
mod entry;
mod footer;
mod group;
mod icon;
mod list;
mod loaded;
mod managing;
mod modes;
mod mods;
mod options;
mod preview;
mod questions;
mod rows;
mod summary;

use std::path::Path;

pub use choice::{Choice, Shortlist};
use eframe::egui::{
    Align, CentralPanel, EventFilter, Id, Key, Layout, Modifiers, Panel, Rect, RichText, ScrollArea,
    TextEdit, Ui, UiBuilder, vec2,
};
use minoforge_library::{Deleted, Launch, Recovery};
pub use modes::game_title;
pub use options::option_widgets;
pub use summary::{best_result, piece_gallery, ranked_result};

use self::catalog::Catalog;
use self::details::Details;
use self::footer::Footer;
use self::list::{List, Reveal};
use self::managing::News;
use self::mods::Mods;
use self::preview::{Attention, Motion};
use self::questions::Question;
use crate::app::Request;
use crate::file_dialog::{Answer, FileDialog, Wanted};
use crate::language::{say, t};
use crate::services::Services;
use crate::share::Ask;
use crate::theme::{self, named};

/// In a lower window the buttons of the groups would leave no room for the list.
const HEIGHT_FOR_GROUPS: f32 = 540.0;

pub struct Picker {
    catalog: Catalog,
    list: List,
    choice: Choice,
    /// What the command line lays over whichever ruleset is picked.
    extra: Launch,
    details: Option<Details>,
    mods: Mods,
    attention: Attention,
    under_list: Footer,
    under_details: Footer,
    recoveries: Vec<Recovery>,
    file_dialog: Option<FileDialog>,
    question: Option<Question>,
    deleted: Vec<Deleted>,
    news: Option<News>,
}

/// The list's keys work while the search box has the focus, and it takes the focus whenever nothing else has it.
fn search_id() -> Id {
    Id::unique("ruleset search")
}

fn deleted_games(services: &mut Services) -> Vec<Deleted> {
    services.library.clone().deleted(&mut |fault| services.tell(fault))
}

impl Picker {
    pub fn new(services: &mut Services, extra: Launch) -> Self {
        let choice = services.preferences.last_choice.clone();
        Self {
            catalog: Catalog::new(services, Path::new(&choice.ruleset)),
            list: List { reveal: Some(Reveal::Cursor), ..List::default() },
            choice,
            extra,
            details: None,
            mods: Mods::new(services),
            attention: Attention::default(),
            under_list: Footer::default(),
            under_details: Footer::default(),
            recoveries: Vec::new(),
            file_dialog: None,
            question: None,
            deleted: deleted_games(services),
            news: None,
        }
    }

    /// Looks for unsaved work, once the last screen has let go of its own.
    pub fn refresh(&mut self, services: &mut Services) {
        self.recoveries = Recovery::abandoned(&services.library.clone(), &mut |fault| services.tell(fault));
    }

    /// `active` is false while a dialog is over it.
    pub fn show(&mut self, ui: &mut Ui, services: &mut Services, active: bool) -> Option<Request> {
        if self.catalog.fill(ui.ctx(), services) {
            self.list.reveal = Some(Reveal::Cursor);
        }
        let is_covered = !active || self.file_dialog.is_some() || self.question.is_some();
        let motion = self.attention.motion(ui.ctx(), is_covered, &services.preferences);
        let (play, under_list) = Panel::left("rulesets")
            .exact_size(400.0_f32.min(ui.available_width() * 0.45))
            .resizable(false)
            .frame(theme::panel(theme::PANEL, 14))
            .show(ui, |ui| self.games(ui, !is_covered && !ui.ctx().any_popup_open(), services))
            .inner;
        let mut over_both = ui.new_child(UiBuilder::new().id_salt("over both panels"));
        over_both.set_clip_rect(ui.ctx().content_rect());
        let picked = CentralPanel::default().frame(theme::panel(theme::BACKDROP, 20)).show(ui, |ui| {
            let recovery = self.recoveries(ui);
            self.show_news(ui, services);
            self.picked(ui, play, motion, services).or(recovery)
        });
        let mut footer = std::mem::take(&mut self.under_list);
        let mut request =
            footer.show(&mut over_both, under_list, |ui| self.buttons(ui, services)).or(picked.inner);
        self.under_list = footer;
        if !is_covered {
            ring_the_focus(&over_both);
        }
        request = self.ask(ui.ctx(), services).or(request);
        if let Some(answer) = self.file_dialog.as_mut().and_then(|dialog| dialog.show(ui.ctx())) {
            self.file_dialog = None;
            if let Answer::Chosen(path) = answer {
                request = Some(Request::Open(path));
            }
        }
        request
    }

    /// The left panel. Returns whether the picked game is to be played, and the room for the buttons under the list.
    fn games(&mut self, ui: &mut Ui, takes_keys: bool, services: &mut Services) -> (bool, Rect) {
        let (focus, typed) = (ui.memory(|memory| memory.focused()), self.list.search.clone());
        let marks = &mut services.preferences.picker;
        let lines = self.list.lines(&self.catalog.entries, marks);
        self.list.settle(&lines, &self.catalog.entries, &mut self.choice);
        let mut play = takes_keys
            && focus.is_none_or(|id| id == search_id())
            && self.list.take_keys(ui.ctx(), &lines, &mut self.choice, marks);
        if takes_keys
            && focus == Some(search_id())
            && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape))
        {
            self.list.search.clear();
        }
        ui.horizontal(|ui| {
            ui.label(RichText::new("Minoforge").size(28.0).color(theme::ACCENT));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if theme::primary(ui, t("New game")).clicked() {
                    self.question = Some(Question::New);
                }
            });
        });
        let search = TextEdit::singleline(&mut self.list.search)
            .id(search_id())
            .event_filter(EventFilter {
                horizontal_arrows: true,
                vertical_arrows: true,
                escape: true,
                tab: false,
            })
            .hint_text(t("Type to search, ↑ ↓ to choose, Enter to play"));
        let search = named(ui.add(search.desired_width(f32::INFINITY).margin(vec2(8.0, 5.0))), "search");
        if takes_keys && focus.is_none() && ui.memory(|memory| memory.focused().is_none()) {
            search.request_focus();
        }
        let lines = self.list.lines(&self.catalog.entries, marks);
        if self.list.search != typed {
            self.list.follow_search(&lines, &mut self.choice);
        }
        self.list.settle(&lines, &self.catalog.entries, &mut self.choice);
        if ui.ctx().content_rect().height() >= HEIGHT_FOR_GROUPS {
            self.groups(ui, &lines, services);
        }
        let lines = self.list.lines(&self.catalog.entries, &services.preferences.picker);
        let (mut above, footer) = self.under_list.split(ui);
        ScrollArea::vertical()
            .auto_shrink(false)
            .show(&mut above, |ui| play |= self.rows(ui, &lines, services));
        (play, footer)
    }

    /// The right panel.
    fn picked(
        &mut self,
        ui: &mut Ui,
        play: bool,
        motion: Motion,
        services: &mut Services,
    ) -> Option<Request> {
        let entry = self.catalog.entries.iter().find(|entry| entry.listing.id == self.choice.ruleset)?;
        self.details.take_if(|details| details.choice.ruleset != self.choice.ruleset);
        let details = self
            .details
            .get_or_insert_with(|| Details::new(ui.ctx(), entry, &self.choice, &self.extra, services));
        details.follow(ui.ctx(), &self.choice, services);
        ui.label(RichText::new(t(&entry.name)).size(30.0));
        let (mut above, footer) = self.under_details.split(ui);
        let request = details.show(&mut above, &mut self.choice, (&self.mods, motion), services);
        if details.choice != self.choice {
            details.follow(ui.ctx(), &self.choice, services);
            ui.ctx().request_repaint();
        }
        let request = request.or_else(|| play.then(|| details.play(services)));
        let Some(action) = self.under_details.show(ui, footer, |ui| actions::buttons(ui, &entry.listing))
        else {
            return request;
        };
        let (launch, choice) = (details.launch(), details.choice_to_remember());
        self.act(action, &launch, services).inspect(|_| services.preferences.last_choice = choice)
    }

    fn buttons(&mut self, ui: &mut Ui, services: &Services) -> Option<Request> {
        if ui.button(t("Open a file")).clicked() {
            let last = services.preferences.recent_files.first().and_then(|file| file.parent());
            let start = last.filter(|folder| folder.is_dir()).unwrap_or(Path::new("."));
            self.file_dialog = Some(FileDialog::new(Wanted::File, start));
        }
        let paste = ui.button(t("Paste a game")).clicked().then(|| Request::Share(Ask::Paste(String::new())));
        if !self.deleted.is_empty() && ui.button(t("Deleted games")).clicked() {
            self.question = Some(Question::Deleted { erasing: None });
        }
        let (replays, settings) = (ui.button(t("Replays")).clicked(), ui.button(t("Settings")).clicked());
        replays.then_some(Request::Replays).or(settings.then_some(Request::Settings)).or(paste)
    }

    fn recoveries(&mut self, ui: &mut Ui) -> Option<Request> {
        let name = self.recoveries.first()?.name();
        let (restore, discard) = theme::card()
            .stroke((1.0, theme::ACCENT))
            .show(ui, |ui| {
                ui.horizontal_wrapped(|ui| {
                    ui.label(say!("changes-kept", name));
                    (theme::primary(ui, t("Restore")).clicked(), ui.button(t("Discard")).clicked())
                })
                .inner
            })
            .inner;
        if discard {
            self.recoveries.remove(0).discard();
        }
        restore.then(|| Request::Recover(self.recoveries.remove(0).into()))
    }
}

/// A plain mark on the control that Enter would press. The list has its cursor instead.
fn ring_the_focus(ui: &Ui) {
    let focus = ui.memory(|memory| memory.focused()).filter(|&id| id != search_id());
    if let Some(control) =
        focus.and_then(|id| ui.ctx().read_response(id)).filter(|control| control.interact_rect.is_positive())
    {
        theme::focus_ring(ui.painter(), control.interact_rect);
    }
}
