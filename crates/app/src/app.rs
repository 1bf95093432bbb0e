//! The window as a whole: which screen is up, and where its input goes.

use std::path::Path;
use std::sync::mpsc::Receiver;

use eframe::egui::{Context, Event, RawInput, Ui, ViewportCommand};
use minoforge_engine::Game;
use minoforge_library::{Launch, Library, Session, files, import};
use minoforge_rules::{Fault, limits};
use minoforge_testing::replay::{self, Replay};

use crate::audio::Music;
use crate::editor::{Document, Recovery};
use crate::keys::{self, Gesture, Keyboard};
use crate::picker::Picker;
use crate::preferences::SettingsDialog;
use crate::replays::{Browser, Viewer, Wish};
use crate::services::Services;
use crate::workbench::Workbench;
use crate::{gamepad, theme};

/// The whole window.
pub struct App {
    services: Services,
    screen: Screen,
    settings: Option<SettingsDialog>,
    keyboard: Keyboard,
    focused: bool,
    gamepads: Option<Receiver<Gesture>>,
}

enum Screen {
    Picker(Box<Picker>),
    Workbench(Box<Workbench>),
    Replays(Browser),
    Viewer(Box<Viewer>),
}

/// What a screen asks of the window.
pub enum Request {
    Picker,
    Play(Launch),
    Recover(Box<Recovery>),
    /// Play on from a moment of a replay.
    TakeOver(Box<Session>),
    Replays,
    /// A ruleset, a replay, a mod or another program's rule.
    Open(std::path::PathBuf),
    Settings,
    Quit,
}

impl App {
    /// The window, without sound or gamepads. An empty ruleset name opens the picker.
    pub fn new(ctx: &Context, library: Library, launch: Launch, seed: Option<u64>) -> Self {
        theme::install(ctx);
        let mut services = Services::new(library, seed);
        let opened = (!launch.ruleset.is_empty()).then(|| {
            Document::open(&launch, &services).and_then(|document| Workbench::new(document, &services))
        });
        let screen = match opened.and_then(|opened| services.attempt(opened)) {
            Some(workbench) => Screen::Workbench(Box::new(workbench.started())),
            None => {
                let mut picker = Picker::new(&services, launch);
                picker.refresh(&mut services);
                Screen::Picker(picker.into())
            }
        };
        Self {
            services,
            screen,
            settings: None,
            keyboard: Keyboard::default(),
            focused: false,
            gamepads: None,
        }
    }

    pub(crate) fn open_devices(&mut self, ctx: &Context) {
        self.services.audio.open_device();
        self.gamepads = Some(gamepad::listen(ctx));
    }

    /// The game on screen.
    pub fn game(&self) -> Option<&Game> {
        match &self.screen {
            Screen::Workbench(workbench) => Some(workbench.game()),
            Screen::Viewer(viewer) => Some(viewer.game()),
            Screen::Picker(_) | Screen::Replays(_) => None,
        }
    }

    /// The text of the ruleset being edited.
    pub fn ruleset_text(&self) -> Option<&str> {
        if let Screen::Workbench(workbench) = &self.screen { Some(workbench.document.text()) } else { None }
    }

    /// Runs and draws one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let (ctx, services) = (ui.ctx().clone(), &mut self.services);
        let mut gestures = std::mem::take(&mut self.keyboard.gestures);
        let focused = ctx.input(|input| input.focused);
        gestures.extend(
            self.gamepads
                .iter()
                .flat_map(Receiver::try_iter)
                .filter(|gesture| focused || matches!(gesture, Gesture::Release(_))),
        );
        let dropped = ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));

        let request = match &mut self.screen {
            Screen::Picker(picker) => {
                picker.show(ui, services, self.settings.is_none()).or(dropped.map(Request::Open))
            }
            Screen::Replays(browser) => browser.show(ui).or(dropped.map(Request::Open)),
            Screen::Viewer(viewer) => match viewer.show(ui, services) {
                Some(Wish::Close) => Some(Request::Replays),
                Some(Wish::TakeOver(session)) => Some(Request::TakeOver(session)),
                None => dropped.map(Request::Open),
            },
            Screen::Workbench(workbench) => {
                match dropped {
                    Some(path) if ending(&path) == "lua" => workbench.add_mod(&path),
                    Some(path) => workbench.leave(Request::Open(path)),
                    None => {}
                }
                if ctx.input(|input| input.viewport().close_requested()) {
                    ctx.send_viewport_cmd(ViewportCommand::CancelClose);
                    workbench.leave(Request::Quit);
                }
                workbench.show(ui, services, &gestures, self.settings.is_some())
            }
        };
        self.settings.take_if(|settings| !settings.show(&ctx, services));
        if let Some(request) = request {
            let granted = self.grant(&ctx, request);
            self.services.attempt(granted);
            ctx.request_repaint();
        }

        let services = &mut self.services;
        let [music, effects] = [services.preferences.music_volume, services.preferences.effects_volume]
            .map(|percent| f32::from(percent.min(100)) / 100.0);
        services.audio.with(|mixer| (mixer.music_volume, mixer.effects_volume) = (music, effects));
        if !ctx.egui_is_using_pointer() {
            services.save_preferences();
        }
        services.show_notices(&ctx);
    }

    fn grant(&mut self, ctx: &Context, request: Request) -> Result<(), Fault> {
        let services = &mut self.services;
        let workbench = |workbench: Workbench| Screen::Workbench(workbench.into());
        let screen = match request {
            Request::Settings => {
                self.settings = Some(SettingsDialog::default());
                return Ok(());
            }
            Request::Quit => {
                ctx.send_viewport_cmd(ViewportCommand::Close);
                Screen::Replays(Browser::default())
            }
            Request::Picker => Screen::Picker(Picker::new(services, Launch::default()).into()),
            Request::Replays => Screen::Replays(Browser::new(ctx, services)),
            Request::Play(launch) => workbench(Workbench::new(Document::open(&launch, services)?, services)?),
            Request::Recover(recovery) => {
                workbench(Workbench::new(Document::recover(*recovery, services)?, services)?.editing())
            }
            Request::TakeOver(session) => workbench(Workbench::taking_over(*session, services)?),
            Request::Open(path) => match ending(&path).as_str() {
                replay::ENDING => Screen::Viewer(Viewer::of_replay(&Replay::read(&path)?)?.into()),
                "rul" => {
                    let imported = import::nullpomino(
                        &services.library.read(&path, &path, limits::RULESET_BYTES)?,
                        &services.library,
                    )?;
                    workbench(
                        Workbench::new(Document::unsaved(&path, imported.text, services)?, services)?
                            .showing_source(),
                    )
                }
                "toml" => {
                    let (recent, path) = (&mut services.preferences.recent_files, files::canonical(&path));
                    recent.retain(|other| *other != path);
                    recent.insert(0, path.clone());
                    recent.truncate(10);
                    workbench(Workbench::new(
                        Document::open(&Launch::of(path.to_string_lossy()), services)?,
                        services,
                    )?)
                }
                "lua" => {
                    return Err(Fault::new(
                        "a mod needs a game to join",
                        "start a game, then drop the mod on it",
                    ));
                }
                _ => {
                    return Err(Fault::new(
                        format!("cannot open {}", path.display()),
                        "open a .toml ruleset, a .replay or a .rul file",
                    ));
                }
            },
        };
        if let Screen::Workbench(old) = std::mem::replace(&mut self.screen, screen) {
            old.close(&mut self.services);
        }
        if let Screen::Picker(picker) = &mut self.screen {
            picker.refresh(&mut self.services);
        }
        self.services.audio.with(|mixer| mixer.music = Music::Stopped);
        Ok(())
    }
}

fn ending(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

impl eframe::App for App {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        // A new window may be told that it lacks the focus before it is first given it, which is no loss.
        let mut lost_focus = false;
        for event in &input.events {
            if let Event::WindowFocused(focused) = *event {
                lost_focus |= std::mem::replace(&mut self.focused, focused) && !focused;
            }
        }
        if let Some(settings) = &mut self.settings {
            settings.capture(input, &mut self.services.preferences.keys);
        }
        let busy = self.settings.is_some() || ctx.text_edit_focused() || ctx.any_popup_open();
        match &mut self.screen {
            Screen::Workbench(workbench) if lost_focus => {
                self.keyboard.release_all();
                workbench.pause();
            }
            Screen::Workbench(workbench) if !busy && workbench.takes_keys() => {
                self.keyboard.capture(input, &self.services.preferences.keys)
            }
            _ => self.keyboard.release_all(),
        }
        keys::use_clipboard(ctx, input);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}
