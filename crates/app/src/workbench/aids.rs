//! The aids for someone new to a game: the list of keys and the on-screen buttons, and when they fold away.

use eframe::egui::{Button, Rect, RichText, Sense, Ui, vec2};
use serde::{Deserialize, Serialize};

use super::Workbench;
use crate::keys::{Command, Controls, Gesture};
use crate::language::t;
use crate::play::Status;
use crate::preferences::Preferences;
use crate::services::Services;
use crate::theme::{self, named};
use crate::versus::Versus;

/// The height of an on-screen button.
const BUTTON: f32 = 28.0;

/// Whether an aid is on the screen. Settings files hold it as a switch, which is left out until it is first set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Option<bool>", into = "Option<bool>")]
pub enum Aid {
    #[default]
    UntilKeysAreUsed,
    Shown,
    Folded,
}

impl From<Option<bool>> for Aid {
    fn from(switch: Option<bool>) -> Self {
        switch.map_or(Self::UntilKeysAreUsed, |is_on| if is_on { Self::Shown } else { Self::Folded })
    }
}

impl From<Aid> for Option<bool> {
    fn from(aid: Aid) -> Self {
        (aid != Aid::UntilKeysAreUsed).then_some(aid.is_shown())
    }
}

impl Aid {
    pub fn is_shown(self) -> bool {
        self != Self::Folded
    }
}

pub(super) fn any_shown(preferences: &Preferences) -> bool {
    preferences.screen_buttons.is_shown() || preferences.key_list.is_shown()
}

/// The aids' checkboxes in the settings dialog.
pub fn aid_settings(ui: &mut Ui, preferences: &mut Preferences) {
    let Preferences { screen_buttons, key_list, .. } = preferences;
    for (aid, label) in [(screen_buttons, t("On-screen buttons")), (key_list, t("The list of keys"))] {
        let mut is_shown = aid.is_shown();
        if ui.checkbox(&mut is_shown, label).changed() {
            *aid = Some(is_shown).into();
        }
    }
}

/// The row of buttons under the game.
#[derive(Default)]
pub(super) struct Strip {
    /// It keeps its room after it has folded, until the next game, so that the field does not move under the player.
    has_room: bool,
    held: Option<minoforge_engine::Button>,
}

impl Workbench {
    /// A first move with the keyboard or a pad folds away each aid that the player has not chosen to keep.
    pub(super) fn fold_aids_after(&self, gesture: Gesture, preferences: &mut Preferences) {
        let is_playing = self.playing.is_live()
            || (self.playing.alone().is_some() && *self.playing.status() == Status::Ready);
        let is_move = matches!(gesture, Gesture::Press(Command::Game(_) | Command::Side(..)));
        if is_move && is_playing && !self.shows_board() {
            for aid in [&mut preferences.screen_buttons, &mut preferences.key_list] {
                if *aid == Aid::UntilKeysAreUsed {
                    *aid = Aid::Folded;
                }
            }
        }
    }

    /// Folds both aids away, or brings both back to stay.
    pub(super) fn aids_switch(&mut self, ui: &mut Ui, button: Button<'_>, preferences: &mut Preferences) {
        let is_shown = any_shown(preferences);
        let response = ui.add(button);
        if response.on_hover_text(t("The list of keys and the on-screen buttons")).clicked() {
            let aid = Some(!is_shown).into();
            (preferences.screen_buttons, preferences.key_list) = (aid, aid);
            self.strip.has_room &= self.playing.is_live();
            ui.ctx().request_repaint();
        }
    }

    /// To be called before the game's frames are run, when a new game is still at its start.
    pub(super) fn settle_strip(&mut self, preferences: &Preferences) {
        let has_one_player = self.practising() || self.playing.versus().is_none_or(Versus::has_lone_person);
        let is_kept = self.strip.has_room && self.playing.game().frame() > 0;
        self.strip.has_room = has_one_player && (preferences.screen_buttons.is_shown() || is_kept);
    }

    /// The rooms of the scene and of the strip.
    pub(super) fn split_off_strip(&self, room: Rect) -> (Rect, Option<Rect>) {
        if !self.strip.has_room {
            return (room, None);
        }
        let top = room.bottom() - BUTTON + 4.0;
        (room.with_max_y(top - 8.0), Some(room.with_min_y(top).with_max_y(top + BUTTON)))
    }

    pub(super) fn show_strip(&mut self, ui: &mut Ui, services: &mut Services) {
        if services.preferences.screen_buttons.is_shown() {
            return self.screen_buttons(ui, services);
        }
        if let Some(button) = self.strip.held.take() {
            self.react(ui.ctx(), Gesture::Release(Command::Game(button)), services);
        }
        // Where they were, the way to get them back.
        let words = RichText::new(t("Bring the keys and buttons back")).small().color(theme::DIM);
        let button = Button::new(words).fill(theme::PANEL.gamma_multiply(0.9));
        if ui.vertical_centered(|ui| ui.add(button)).inner.clicked() {
            (services.preferences.screen_buttons, services.preferences.key_list) = (Aid::Shown, Aid::Shown);
            ui.ctx().request_repaint();
        }
    }

    /// These are held like keys, so DAS and soft drop work with the mouse.
    fn screen_buttons(&mut self, ui: &mut Ui, services: &mut Services) {
        let controls = Controls::of(self.playing.game(), &services.preferences.keys);
        let buttons: Vec<_> = controls.buttons().collect();
        let width = ((ui.available_width() + 6.0) / buttons.len() as f32 - 6.0).min(92.0);
        let (mut held, mut tapped) = (None, None);
        ui.horizontal(|ui| {
            ui.spacing_mut().button_padding.x = 2.0;
            ui.add_space((ui.available_width() + 6.0 - (width + 6.0) * buttons.len() as f32) / 2.0);
            for button in buttons {
                let face = Button::new(RichText::new(controls.label(Command::Game(button))).small())
                    .fill(theme::PANEL.gamma_multiply(0.9))
                    .sense(Sense::CLICK | Sense::DRAG)
                    .truncate();
                let response = named(
                    ui.add_sized(vec2(width, BUTTON), face),
                    &format!("press {}", controls.name(button)),
                );
                held = held.or(response.is_pointer_button_down_on().then_some(button));
                tapped = tapped.or((response.clicked() && self.strip.held != Some(button)).then_some(button));
            }
        });
        if held != self.strip.held || tapped.is_some() {
            let released =
                std::mem::replace(&mut self.strip.held, held).map(Command::Game).map(Gesture::Release);
            let tap = tapped
                .map(Command::Game)
                .into_iter()
                .flat_map(|command| [Gesture::Press(command), Gesture::Release(command)]);
            for gesture in released.into_iter().chain(held.map(Command::Game).map(Gesture::Press)).chain(tap)
            {
                self.react(ui.ctx(), gesture, services);
            }
            ui.ctx().request_repaint();
        }
    }
}
