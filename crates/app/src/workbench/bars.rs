//! The bar above the game.

use eframe::egui::{Align, Button, Color32, Label, Layout, RichText, TextStyle, Ui, vec2};
use minoforge_library::Outside;
use minoforge_rules::LaunchOption;
use minoforge_session::{Observation, Seat};

use super::{Workbench, aids};
use crate::app::Request;
use crate::keys::Command;
use crate::language::{say, t};
use crate::picker::option_widgets;
use crate::play::{Play, Status};
use crate::services::Services;
use crate::share;
use crate::stages::besides_stage;
use crate::theme;
use crate::versus::Ask;

/// What the buttons leave for the game's name, at least.
const TITLE: f32 = 90.0;
/// What they leave in its place while the button that compares clashing changes is shown.
const CLASH: f32 = 230.0;

/// One thing at the right of the bar.
enum Item {
    /// A button, and whether it is switched on.
    Command(Command, bool),
    /// The switch for the list of keys and the on-screen buttons, and whether they are shown.
    Keys(bool),
    Versus,
    Remark(String),
}

impl Item {
    fn label(&self) -> &str {
        match self {
            Self::Command(command, _) => command.label(),
            Self::Keys(false) => t("Show keys"),
            Self::Keys(true) => t("Hide keys"),
            Self::Versus => t("Versus"),
            Self::Remark(text) => text,
        }
    }
}

/// What a button with this label takes of a row.
fn width_of(ui: &Ui, label: &str) -> f32 {
    let text =
        ui.painter().layout_no_wrap(label.to_owned(), TextStyle::Button.resolve(ui.style()), theme::DIM);
    text.size().x + 2.0 * ui.spacing().button_padding.x + ui.spacing().item_spacing.x
}

impl Workbench {
    pub(super) fn top_bar(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Request> {
        let row = ui.horizontal(|ui| {
            // Its buttons stand out only under the pointer, so as not to draw the eye from the game.
            let quiet = &mut ui.visuals_mut().widgets.inactive;
            (quiet.weak_bg_fill, quiet.fg_stroke.color) = (Color32::TRANSPARENT, theme::DIM);
            ui.spacing_mut().item_spacing.x = 2.0;
            if ui.button(t("‹ Rulesets")).clicked() {
                self.leave(Request::Picker);
            }
            let request = ui.menu_button(t("Game"), |ui| self.game_menu(ui, services)).inner.flatten();
            if !self.options().is_empty() {
                self.options_menu(ui, services);
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                self.items_that_fit(ui, services);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| self.title(ui));
            });
            request
        });
        row.inner
    }

    /// From the right, in groups that stay together.
    fn items(&self, services: &Services) -> Vec<Vec<Item>> {
        let (alone, one) = (self.playing.alone(), |command, on| vec![Item::Command(command, on)]);
        let has_bot = alone.is_some_and(Play::has_bot);
        let pace = || {
            let seconds = format!("{:.2}", f32::from(services.preferences.bot_pace) / 1000.0);
            let [faster, slower] = [Command::Faster, Command::Slower].map(|it| Item::Command(it, false));
            vec![faster, Item::Remark(say!("bot-pace", seconds)), slower]
        };
        let offers_match = alone.is_some_and(|play| !play.is_puzzle()) && self.game().attacks();
        let groups = [
            Some(one(Command::Editor, self.editor_open)),
            Some(one(Command::Help, false)),
            Some(vec![Item::Keys(aids::any_shown(&services.preferences))]),
            Some(one(Command::Pause, *self.playing.status() == Status::Paused)),
            alone.map(|_| one(Command::Bot, has_bot)),
            has_bot.then(pace),
            offers_match.then(|| vec![Item::Versus]),
        ];
        groups.into_iter().flatten().collect()
    }

    /// Those that have no room go into a menu.
    fn items_that_fit(&mut self, ui: &mut Ui, services: &mut Services) {
        let mut shown = self.items(services);
        let has_clash =
            self.document.is_dirty() && matches!(self.document.outside(), Some(Outside::Clashing));
        let room = ui.available_width() - if has_clash { CLASH } else { TITLE };
        let (mut hidden, more) = (Vec::new(), t("More"));
        loop {
            let labels = shown.iter().flatten().map(Item::label).chain((!hidden.is_empty()).then_some(more));
            if labels.map(|label| width_of(ui, label)).sum::<f32>() <= room {
                break;
            }
            let Some(group) = shown.pop() else { break };
            hidden.extend(group.into_iter().rev());
        }
        for item in shown.iter().flatten() {
            self.item(ui, item, services);
        }
        if !hidden.is_empty() {
            ui.menu_button(more, |ui| {
                for item in &hidden {
                    self.item(ui, item, services);
                }
            });
        }
    }

    fn item(&mut self, ui: &mut Ui, item: &Item, services: &mut Services) {
        let button = Button::new(item.label());
        match *item {
            Item::Command(command, on) => {
                let response = ui.add(button.selected(on));
                if response.on_hover_text(services.preferences.keys.describe(command)).clicked() {
                    self.grant(ui.ctx(), Ask::Command(command), services);
                }
            }
            Item::Keys(_) => self.aids_switch(ui, button, &mut services.preferences),
            Item::Versus => {
                if ui.add(button).clicked() {
                    self.grant(ui.ctx(), Ask::SetUp, services);
                }
            }
            Item::Remark(ref text) => _ = ui.colored_label(theme::DIM, text),
        }
    }

    fn game_menu(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Request> {
        let (mut ask, hint) = (None, self.playing.alone().map(Play::has_hint));
        self.item(ui, &Item::Command(Command::Restart, false), services);
        if let Some(has_hint) = hint {
            self.item(ui, &Item::Command(Command::UndoPiece, false), services);
            self.item(ui, &Item::Command(Command::Hint, has_hint), services);
        } else if ui.button(t("Play alone")).clicked() {
            ask = Some(Ask::PlayAlone);
        }
        if ui.button(t("Set up a match")).clicked() {
            ask = Some(Ask::SetUp);
        }
        if hint.is_some() || self.viewer.is_some() {
            ask = ask.or(ui.button(t("Make a puzzle from here")).clicked().then_some(Ask::MakePuzzle(None)));
        } else {
            let labels = [t("Make a puzzle from the left side"), t("Make a puzzle from the right side")];
            for (seat, label) in Seat::BOTH.into_iter().zip(labels) {
                ask = ask.or(ui.button(label).clicked().then_some(Ask::MakePuzzle(Some(seat))));
            }
        }
        self.copy_buttons(ui);
        let share = self.share_buttons(ui);
        if let Some(ask) = ask {
            self.grant(ui.ctx(), ask, services);
        }
        ui.button(t("Settings")).clicked().then_some(Request::Settings).or(share)
    }

    /// The game's name and what is amiss, in the room that the buttons have left.
    fn title(&mut self, ui: &mut Ui) {
        ui.shrink_clip_rect(ui.max_rect().expand2(vec2(0.0, 4.0)));
        ui.spacing_mut().item_spacing.x = 10.0;
        ui.add_space(10.0);
        let outside = self.document.outside().filter(|_| self.document.is_dirty());
        let is_merged = matches!(outside, Some(Outside::Merged));
        if matches!(outside, Some(Outside::Clashing)) {
            let words = RichText::new(t("Changed elsewhere too: compare")).color(theme::BAD);
            if ui.add(Button::new(words).fill(theme::CARD).truncate()).clicked() {
                self.show_difference(false);
            }
        }
        let mut write = |words: RichText| ui.add(Label::new(words).truncate());
        write(RichText::new(crate::picker::game_title(&self.document.title())).size(16.0).color(theme::TEXT));
        if is_merged {
            write(RichText::new(t("Merged with another program's changes")).color(theme::DIM));
        }
        if !self.editor_open && !self.document.faults.0.is_empty() {
            let warning = if self.document.has_loaded() {
                t("The edited rules have a fault; the last good ones are in play.")
            } else {
                t("These rules have a fault, so the default ones are in play.")
            };
            write(RichText::new(warning).color(theme::BAD));
        }
    }

    /// A game's stages have a menu of their own.
    fn options(&self) -> &[LaunchOption] {
        let draft = &self.document.draft;
        if self.playing.alone().is_some() { besides_stage(draft) } else { &draft.options }
    }

    fn options_menu(&mut self, ui: &mut Ui, services: &mut Services) {
        use eframe::egui::containers::menu::{MenuButton, MenuConfig};
        MenuButton::new(t("Options"))
            .config(MenuConfig::new().close_behavior(eframe::egui::PopupCloseBehavior::CloseOnClickOutside))
            .ui(ui, |ui| {
                ui.set_min_width(260.0);
                let mut picks = self.document.options().to_vec();
                if option_widgets(ui, self.options(), &mut picks) {
                    self.playing.keep(&self.document, services);
                    self.document.set_options(picks);
                    self.restart(services);
                }
                theme::note(ui, t("Changing an option restarts the game."));
            });
    }

    fn share_buttons(&mut self, ui: &mut Ui) -> Option<Request> {
        if let Some(pack) = self.document.pack()
            && ui.button(t("Copy to my games")).clicked()
        {
            self.leave(Request::Share(share::Ask::Copy(pack.to_owned())));
        }
        let ask = || share::Ask::Share(self.document.library().clone(), self.document.name_to_pack());
        ui.button(t("Share")).clicked().then(ask).map(Request::Share)
    }

    fn copy_buttons(&self, ui: &mut Ui) {
        let game = self.game();
        if ui.button(t("Copy the field as text")).clicked() {
            ui.ctx().copy_text(Observation::of(game).display(game.board().width()).to_string());
        }
        let fumen = game.board().picture().to_fumen();
        let button = ui.add_enabled(fumen.is_some(), Button::new(t("Copy the field as fumen")));
        if button.on_disabled_hover_text(t("A fumen cannot hold a field of this size.")).clicked()
            && let Some(fumen) = fumen
        {
            ui.ctx().copy_text(fumen);
        }
    }
}
