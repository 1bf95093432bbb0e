//! The first screen: choosing what to play.

mod actions;
mod details;
mod icon;
mod managing;
mod preview;
mod questions;

use std::path::Path;

pub use details::{best_result, option_widgets, piece_gallery, ranked_result};
use eframe::egui::{
    Align, CentralPanel, FontId, Key, Layout, Modifiers, Panel, Rect, RichText, Role, ScrollArea, Sense,
    TextEdit, Ui, WidgetInfo, pos2, vec2,
};
use minoforge_library::{Deleted, Launch, Library, Listing, Recovery, Stages, files, record_key};

use self::details::Details;
use self::icon::Icon;
use self::managing::News;
use self::questions::Question;
use crate::app::Request;
use crate::file_dialog::{Answer, FileDialog, Wanted};
use crate::language::{say, t};
use crate::preferences::Choice;
use crate::services::Services;
use crate::share::Ask;
use crate::theme::{self, named};

/// Their own group tells them from the copies that are made of them.
const PACKS: &str = "Packs";

pub struct Picker {
    /// By group.
    entries: Vec<Entry>,
    search: String,
    choice: Choice,
    /// What the command line lays over whichever ruleset is picked.
    extra: Launch,
    details: Option<Details>,
    recoveries: Vec<Recovery>,
    file_dialog: Option<FileDialog>,
    question: Option<Question>,
    deleted: Vec<Deleted>,
    news: Option<News>,
    reveal: bool,
}

struct Entry {
    listing: Listing,
    group: String,
    name: String,
    key_of_records: String,
    /// That of a ruleset with stages. The listing's rules have their first stage's.
    of_stages: Option<String>,
    icon: Icon,
}

impl Entry {
    fn new(listing: Listing, library: &Library) -> Self {
        let rulebook = listing.loaded.as_ref().ok();
        let puzzle = rulebook.filter(|rulebook| rulebook.rules.is_finite());
        let stages = puzzle.and_then(|_| Stages::of(&Launch::of(&listing.id), library).ok());
        let name = rulebook.map(|rulebook| rulebook.rules.name.clone()).filter(|name| !name.is_empty());
        let group = rulebook.filter(|_| listing.path.is_none()).map(|rulebook| rulebook.rules.group.clone());
        Self {
            group: if listing.path.as_deref().is_some_and(files::is_pack) {
                PACKS.to_owned()
            } else {
                group.unwrap_or_default()
            },
            name: name.unwrap_or_else(|| theme::file_name(&listing.id).to_owned()),
            key_of_records: rulebook.map(|rulebook| record_key(rulebook)).unwrap_or_default(),
            of_stages: stages
                .filter(|stages| !stages.names().is_empty())
                .and_then(|stages| stages.description()),
            listing,
            icon: Icon::default(),
        }
    }

    fn description(&self) -> &str {
        self.listing.loaded.as_ref().map_or_else(
            |faults| faults.0.first().map_or("", |fault| &fault.message),
            |rulebook| t(self.of_stages.as_ref().unwrap_or(&rulebook.rules.description)),
        )
    }
}

impl Picker {
    pub fn new(services: &mut Services, extra: Launch) -> Self {
        let mut catalog = services.library.catalog();
        for path in services.preferences.recent_files.iter().filter(|path| path.exists()) {
            if !catalog
                .iter()
                .any(|listing| listing.path.as_ref().is_some_and(|own| files::canonical(own) == *path))
            {
                catalog.push(services.library.listing(path.clone()));
            }
        }
        for rulebook in catalog.iter().filter_map(|listing| listing.loaded.as_ref().ok()) {
            services.adopt_records(rulebook);
        }
        let mut entries: Vec<_> =
            catalog.into_iter().map(|listing| Entry::new(listing, &services.library)).collect();
        let rank = |group: &str| {
            [
                "",
                PACKS,
                "Modern",
                "Versus",
                "Modes",
                "Puzzles",
                "Founding games",
                "Classics",
                "Matching",
                "Variants",
            ]
            .iter()
            .position(|known| *known == group)
            .unwrap_or(usize::MAX)
        };
        entries.sort_by_cached_key(|entry| (rank(&entry.group), entry.group.clone()));
        let choice = services.preferences.last_choice.clone();
        Self {
            entries,
            search: String::new(),
            choice,
            extra,
            details: None,
            recoveries: Vec::new(),
            file_dialog: None,
            question: None,
            deleted: services.library.clone().deleted(&mut |fault| services.tell(fault)),
            news: None,
            reveal: true,
        }
    }

    /// Looks for unsaved work, once the last screen has let go of its own.
    pub fn refresh(&mut self, services: &mut Services) {
        self.recoveries = Recovery::abandoned(&services.library.clone(), &mut |fault| services.tell(fault));
    }

    fn matches(&self) -> Vec<usize> {
        let words: Vec<_> = self.search.to_lowercase().split_whitespace().map(str::to_owned).collect();
        let text = |entry: &Entry| {
            format!(
                "{} {} {} {} {}",
                entry.listing.id,
                entry.name,
                t(&entry.name),
                entry.description(),
                t(&entry.group)
            )
            .to_lowercase()
        };
        (0..self.entries.len())
            .filter(|&index| words.iter().all(|word| text(&self.entries[index]).contains(word)))
            .collect()
    }

    fn select(&mut self, index: usize) {
        let id = &self.entries[index].listing.id;
        if *id != self.choice.ruleset {
            self.choice = Choice { ruleset: id.clone(), ..Choice::default() };
        }
    }

    /// `active` is false while a dialog is over it.
    pub fn show(&mut self, ui: &mut Ui, services: &mut Services, active: bool) -> Option<Request> {
        let search_id = eframe::egui::Id::unique("ruleset search");
        let listening = active
            && self.file_dialog.is_none()
            && self.question.is_none()
            && !ui.ctx().any_popup_open()
            && ui.memory(|memory| memory.focused().is_none_or(|id| id == search_id));
        let pressed = |key| listening && ui.ctx().input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let (step, mut play) =
            (isize::from(pressed(Key::ArrowDown)) - isize::from(pressed(Key::ArrowUp)), pressed(Key::Enter));
        let mut request = None;

        Panel::left("rulesets")
            .exact_size(400.0_f32.min(ui.available_width() * 0.45))
            .resizable(false)
            .frame(theme::panel(theme::PANEL, 14))
            .show(ui, |ui| {
                ui.horizontal(|ui| {
                    ui.label(RichText::new("Minoforge").size(28.0).color(theme::ACCENT));
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        if theme::primary(ui, t("New game")).clicked() {
                            self.question = Some(Question::New);
                        }
                    });
                });
                let search = TextEdit::singleline(&mut self.search)
                    .id(search_id)
                    .hint_text(t("Type to search, ↑ ↓ to choose, Enter to play"));
                let search =
                    named(ui.add(search.desired_width(f32::INFINITY).margin(vec2(8.0, 5.0))), "search");
                if listening && !search.has_focus() {
                    search.request_focus();
                }
                let shown = self.matches();
                let named_so = shown
                    .iter()
                    .position(|&index| {
                        self.entries[index].listing.id.starts_with(&self.search.to_lowercase())
                    })
                    .filter(|_| search.changed());
                let place = named_so
                    .or(shown.iter().position(|&index| self.entries[index].listing.id == self.choice.ruleset))
                    .unwrap_or(0);
                if let Some(&index) =
                    shown.get(place.saturating_add_signed(step).min(shown.len().saturating_sub(1)))
                {
                    self.select(index);
                }
                self.reveal |= step != 0 || search.changed();
                play &= !shown.is_empty();
                Panel::bottom("picker buttons")
                    .frame(
                        theme::panel(theme::PANEL, 0)
                            .outer_margin(eframe::egui::Margin { top: 8, ..Default::default() }),
                    )
                    .show_separator_line(false)
                    .show(ui, |ui| {
                        ui.horizontal_wrapped(|ui| request = self.buttons(ui, services));
                    });
                ScrollArea::vertical()
                    .auto_shrink(false)
                    .show(ui, |ui| play |= self.list(ui, &shown, services));
            });
        CentralPanel::default().frame(theme::panel(theme::BACKDROP, 20)).show(ui, |ui| {
            request = request.take().or(self.recoveries(ui));
            self.show_news(ui, services);
            let Some(entry) = self.entries.iter().find(|entry| entry.listing.id == self.choice.ruleset)
            else {
                return;
            };
            let details = match self.details.take().filter(|details| details.choice == self.choice) {
                Some(details) => details,
                None => Details::new(ui.ctx(), &self.choice, &self.extra, services),
            };
            ui.label(RichText::new(t(&entry.name)).size(30.0));
            let action = actions::row(ui, &entry.listing);
            ui.add_space(4.0);
            let asked = details.show(ui, &mut self.choice, services).or(play.then(|| details.main_request()));
            if asked.is_some() && details.choice == self.choice {
                services.preferences.last_choice = details.choice_to_remember();
                request = asked;
            }
            let launch = action.map(|action| (action, details.launch.clone(), details.choice_to_remember()));
            self.details = Some(details);
            if let Some((action, launch, choice)) = launch
                && let Some(asked) = self.act(action, &launch, services)
            {
                (services.preferences.last_choice, request) = (choice, Some(asked));
            }
        });
        request = self.ask(ui.ctx(), services).or(request);
        if let Some(answer) = self.file_dialog.as_mut().and_then(|dialog| dialog.show(ui.ctx())) {
            self.file_dialog = None;
            if let Answer::Chosen(path) = answer {
                request = Some(Request::Open(path));
            }
        }
        request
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

    /// Returns whether an entry was double-clicked.
    fn list(&mut self, ui: &mut Ui, shown: &[usize], services: &Services) -> bool {
        let (mut group, mut play) = (None, false);
        if shown.is_empty() {
            theme::note(ui, t("Nothing matches."));
        }
        for &index in shown {
            let entry = &self.entries[index];
            if group.replace(entry.group.clone()).as_ref() != Some(&entry.group) {
                let heading = match entry.group.as_str() {
                    "" => t("Your rulesets"),
                    PACKS => t("Packs"),
                    group => t(group),
                };
                theme::section(ui, heading);
            }
            let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 46.0), Sense::CLICK);
            let selected = entry.listing.id == self.choice.ruleset;
            response.widget_info(|| WidgetInfo::selected(Role::Button, true, selected, t(&entry.name)));
            if selected && std::mem::take(&mut self.reveal) {
                ui.scroll_to_rect_animation(
                    rect.expand2(vec2(0.0, 36.0)),
                    None,
                    eframe::egui::style::ScrollAnimation::none(),
                );
            }
            if ui.is_rect_visible(rect) {
                row(ui, rect, entry, (selected, response.hovered()), services);
            }
            play |= response.double_clicked();
            if response.clicked() {
                self.select(index);
            }
        }
        play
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

fn row(ui: &mut Ui, rect: Rect, entry: &Entry, (selected, hovered): (bool, bool), services: &Services) {
    let painter = ui.painter_at(rect);
    if selected || hovered {
        painter.rect(
            rect,
            6.0,
            theme::CARD,
            (f32::from(selected), theme::ACCENT),
            eframe::egui::StrokeKind::Inside,
        );
    }
    let icon = Rect::from_min_size(rect.min + vec2(4.0, 3.0), icon::SIZE);
    if let Ok(rulebook) = &entry.listing.loaded {
        entry.icon.paint(&painter, icon, rulebook, services);
    } else {
        painter.text(
            icon.center(),
            eframe::egui::Align2::CENTER_CENTER,
            "!",
            FontId::proportional(24.0),
            theme::BAD,
        );
    }
    let text = Rect::from_min_max(pos2(icon.right() + 10.0, rect.top() + 2.0), rect.max - vec2(8.0, 0.0));
    let best = services
        .records
        .get(&entry.key_of_records)
        .zip(entry.listing.loaded.as_ref().ok())
        // That would be of its first stage alone.
        .filter(|_| entry.of_stages.is_none())
        .and_then(|(record, rulebook)| best_result(record, &rulebook.rules));
    painter.text(
        text.right_top(),
        eframe::egui::Align2::RIGHT_TOP,
        best.unwrap_or_default(),
        FontId::proportional(13.0),
        theme::ACCENT,
    );
    painter.text(
        text.min,
        eframe::egui::Align2::LEFT_TOP,
        t(&entry.name),
        FontId::proportional(15.0),
        theme::TEXT,
    );
    let mut below = ui.new_child(
        eframe::egui::UiBuilder::new()
            .max_rect(text.with_min_y(text.top() + 22.0))
            .layout(Layout::top_down(Align::Min)),
    );
    let color = if entry.listing.loaded.is_ok() { theme::DIM } else { theme::BAD };
    let description = match entry.listing.loaded {
        Ok(_) => entry.description().to_owned(),
        Err(_) => crate::language::fault_text(entry.description()),
    };
    below.add(
        eframe::egui::Label::new(RichText::new(description).small().color(color))
            .truncate()
            .show_tooltip_when_elided(false),
    );
}
