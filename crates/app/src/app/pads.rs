//! Where a pad's presses go: to the game, to the menus, or to Settings to be bound.

use eframe::egui::{Context, Event, Key, Modifiers, RawInput};

use super::{App, Request, Screen};
use crate::gamepad::{Change, MenuCommand, Menus, PadInput, PadKind, signs};
use crate::keys::{Command, Gesture};

/// For this many seconds after a game ends, presses were still meant for it.
const AFTERMATH: f64 = 0.6;

/// What pads are for at the moment.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Purpose {
    Game,
    /// One of the editor's boards.
    Board,
    /// The card over a game that is not running.
    Card,
    /// A screen with no game to play.
    #[default]
    Screen,
    /// A dialog, a menu or a text box, over any of those.
    Dialog,
}

#[derive(Default)]
pub(super) struct PadRouting {
    purpose: Purpose,
    /// What each held input has pressed in the game.
    held: Vec<(usize, PadInput, Command)>,
    deaf_until: f64,
    menus: Menus,
}

impl App {
    fn pad_purpose(&self, ctx: &Context) -> Purpose {
        let (is_modal, has_focus) =
            ctx.memory(|memory| (memory.top_modal_layer().is_some(), memory.focused().is_some()));
        match &self.screen {
            _ if is_modal || self.is_covered() || ctx.any_popup_open() => Purpose::Dialog,
            Screen::Workbench(workbench) if workbench.takes_keys() => {
                // A pad that passes over a card's text box is still on that card.
                let is_passing = self.pads.menus.pad().is_some() && workbench.shows_card();
                if (ctx.text_edit_focused() && !is_passing) || (workbench.shows_board() && has_focus) {
                    Purpose::Dialog
                } else if workbench.shows_board() {
                    Purpose::Board
                } else if workbench.shows_card() {
                    Purpose::Card
                } else {
                    Purpose::Game
                }
            }
            _ => Purpose::Screen,
        }
    }

    /// Puts the pads away when the mouse or a key is used.
    pub(super) fn notice_other_devices(&mut self, raw: &RawInput) {
        let is_use =
            |event: &Event| matches!(event, Event::Key { pressed: true, .. } | Event::PointerButton { .. });
        if self.pads.menus.pad().is_some() && raw.events.iter().any(is_use) {
            self.pads.menus.sleep();
        }
    }

    /// Turns what the pads have done into gestures and keys. It follows the keyboard's turn, which would take those keys.
    pub(super) fn hear_pads(&mut self, ctx: &Context, raw: &mut RawInput) {
        self.follow_purpose(ctx);
        for (pad, change) in self.gamepads.poll(&self.services.preferences.pads) {
            match change {
                Change::Down(input) if raw.focused => self.pad_down(ctx, raw, pad, input),
                Change::Down(_) => {}
                Change::Up(input) => self.pad_up(pad, input),
                Change::Lost => {
                    if self.pads.menus.pad() == Some(pad) {
                        self.pads.menus.sleep();
                        drop_focus(ctx);
                    }
                    if let Screen::Workbench(workbench) = &mut self.screen {
                        workbench.pause();
                    }
                }
            }
        }
        if !raw.focused {
            self.pads.menus.stop_repeating();
        }
        self.pads.menus.go_on(ctx, raw);
    }

    fn follow_purpose(&mut self, ctx: &Context) {
        let purpose = self.pad_purpose(ctx);
        let before = std::mem::replace(&mut self.pads.purpose, purpose);
        let is_paused = matches!(&self.screen, Screen::Workbench(workbench) if workbench.is_paused());
        if before == Purpose::Game && purpose == Purpose::Card && !is_paused {
            self.pads.deaf_until = ctx.time() + AFTERMATH;
        }
        if before == Purpose::Game || purpose != Purpose::Game || self.pads.menus.pad().is_none() {
            return;
        }
        self.pads.menus.stop_repeating();
        drop_focus(ctx);
        // A direction that is held as the game goes on counts from its first frame.
        for (pad, input) in self.gamepads.held().collect::<Vec<_>>() {
            let command = self.services.preferences.pads.in_play(self.gamepads.kind(pad), input);
            if let Some(command) = command.filter(|command| command.is_carried()) {
                self.hold(pad, input, command);
            }
        }
    }

    fn pad_down(&mut self, ctx: &Context, raw: &mut RawInput, pad: usize, input: PadInput) {
        let (kind, pads) = (self.gamepads.kind(pad), &mut self.services.preferences.pads);
        self.pads.menus.wake(ctx, pad);
        if self.settings.as_mut().is_some_and(|settings| settings.capture_pad(kind, input, pads)) {
            return self.pads.menus.stop_repeating();
        }
        let (in_play, in_menus) = (pads.in_play(kind, input), pads.in_menus(kind, input));
        if pads.needs_setting_up(kind) && in_play.is_none() && in_menus.is_none() {
            return self.set_up_pad(kind.clone());
        }
        if let Screen::Workbench(workbench) = &mut self.screen {
            workbench.greet_pad(pad);
        }
        let is_deaf = Menus::now(ctx, raw) < self.pads.deaf_until;
        let is_viewer = !matches!(self.screen, Screen::Picker(_) | Screen::Replays(_));
        let has_focus = ctx.memory(|memory| memory.focused().is_some());
        let can_skip = matches!(&self.screen, Screen::Workbench(workbench) if workbench.counts_down_alone());
        match (self.pads.purpose, in_play, in_menus) {
            (Purpose::Game, _, Some(MenuCommand::Accept)) if can_skip => {
                self.keyboard.gestures.push(Gesture::Other(Key::Enter));
            }
            // Nothing pauses on a board, so that button leads to the editor's controls.
            (Purpose::Board, Some(Command::Pause), _) => Menus::tap(raw, Key::Tab, Modifiers::NONE),
            (Purpose::Game | Purpose::Board, Some(command), _) => self.hold(pad, input, command),
            (Purpose::Game | Purpose::Board, None, _) => {}
            (Purpose::Card, _, Some(_)) | (Purpose::Card, Some(Command::Pause), _) if is_deaf => {}
            (Purpose::Card | Purpose::Screen, _, Some(MenuCommand::Settings)) if self.offers_settings() => {
                self.settings = Some(self.settings_dialog());
            }
            (Purpose::Card, _, Some(command @ (MenuCommand::Back | MenuCommand::Leave))) => {
                match &mut self.screen {
                    Screen::Workbench(workbench)
                        if command == MenuCommand::Leave || !workbench.is_paused() =>
                    {
                        workbench.leave(Request::Picker);
                    }
                    _ => self.hold(pad, input, Command::Pause),
                }
            }
            (Purpose::Screen, _, Some(MenuCommand::Accept)) if is_viewer && !has_focus => {
                Menus::tap(raw, Key::Space, Modifiers::NONE);
            }
            (_, _, Some(command)) => self.pads.menus.press(ctx, raw, (pad, input), command),
            (Purpose::Card, Some(Command::Pause), None) => {
                self.keyboard.gestures.push(Gesture::Other(Key::Enter))
            }
            (Purpose::Card, Some(Command::Game(_)), None) => {}
            (Purpose::Card, Some(command), None) => self.hold(pad, input, command),
            (Purpose::Screen, Some(Command::Pause), None) => {
                // The key is for the screen, and a focused control would take it.
                drop_focus(ctx);
                Menus::tap(raw, if is_viewer { Key::Space } else { Key::Enter }, Modifiers::NONE);
            }
            (_, _, None) => {}
        }
    }

    fn pad_up(&mut self, pad: usize, input: PadInput) {
        self.pads.menus.release(pad, input);
        let held = &mut self.pads.held;
        let Some(index) = held.iter().position(|held| (held.0, held.1) == (pad, input)) else { return };
        let (.., command) = held.remove(index);
        if held.iter().all(|held| (held.0, held.2) != (pad, command)) {
            self.pad_gesture(pad, Gesture::Release(command));
        }
    }

    fn hold(&mut self, pad: usize, input: PadInput, command: Command) {
        if !self.pads.held.contains(&(pad, input, command)) {
            self.pads.held.push((pad, input, command));
        }
        self.pad_gesture(pad, Gesture::Press(command));
    }

    fn pad_gesture(&mut self, pad: usize, gesture: Gesture) {
        if let Screen::Workbench(workbench) = &mut self.screen {
            self.keyboard.gestures.extend(workbench.of_pad(pad, gesture));
        }
    }

    /// Other screens would go on taking keys under the dialog.
    fn offers_settings(&self) -> bool {
        self.pads.purpose == Purpose::Card
            || (self.pads.purpose == Purpose::Screen && matches!(self.screen, Screen::Picker(_)))
    }

    fn set_up_pad(&mut self, kind: PadKind) {
        if let Screen::Workbench(workbench) = &mut self.screen {
            workbench.pause();
        }
        let mut settings = self.settings.take().unwrap_or_else(|| self.settings_dialog());
        settings.set_up_pad(kind);
        self.settings = Some(settings);
    }

    /// Draws the focus and the signs.
    pub(super) fn show_pads(&mut self, ctx: &Context) {
        let pads = &mut self.services.preferences.pads;
        let unknown = self.gamepads.kinds().find(|kind| pads.needs_setting_up(kind)).cloned();
        if let Some(kind) = unknown.filter(|_| self.settings.is_none()) {
            match signs::offer_set_up(ctx, &kind) {
                Some(true) => self.set_up_pad(kind),
                Some(false) => pads.use_usual(&kind),
                None => {}
            }
        }
        let purpose = self.pad_purpose(ctx);
        if let Some(pad) =
            self.pads.menus.pad().filter(|_| !matches!(purpose, Purpose::Game | Purpose::Board))
        {
            self.pads.menus.show(ctx);
            let commands = [
                (MenuCommand::Accept, true),
                (MenuCommand::Back, true),
                (MenuCommand::Next, true),
                (MenuCommand::Settings, self.offers_settings()),
                (MenuCommand::Leave, purpose == Purpose::Card),
            ];
            let commands: Vec<_> = commands.iter().filter(|entry| entry.1).map(|entry| entry.0).collect();
            signs::legend(ctx, &self.services.preferences.pads, self.gamepads.kind(pad), &commands);
        } else if matches!(purpose, Purpose::Card | Purpose::Screen)
            && !matches!(self.screen, Screen::Picker(_))
        {
            // The picker draws its own.
            self.pads.menus.show_keyboard_focus(ctx);
        }
        // The next frame takes up a change, such as a game that goes on under a held direction.
        if purpose != self.pads.purpose && self.pads.menus.pad().is_some() {
            ctx.request_repaint();
        }
    }
}

fn drop_focus(ctx: &Context) {
    ctx.memory_mut(|memory| memory.stop_text_input());
}
