//! The window as a whole: which screen is up, and where its input goes.

mod pads;

use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

use eframe::egui::{Context, Event, Key, RawInput, Ui, ViewportCommand};
use minoforge_engine::Game;
use minoforge_library::files::{self, FileKind};
use minoforge_library::{Document, Launch, Library, Recorded, Recovery, import};
use minoforge_rules::{Fault, Faults, limits};
use minoforge_session::{Round, Seat};

use self::pads::PadRouting;
use crate::audio::Music;
use crate::editor::Moment;
use crate::gamepad::{Gamepads, PadEvent};
use crate::keys::{self, Keyboard, Layout, Repeats};
use crate::language::{say, t};
use crate::picker::Picker;
use crate::preferences::{Choice, Failures, SettingsDialog};
use crate::replays::{Browser, Exit, MatchViewer, Viewer};
use crate::services::Services;
use crate::share::{self, Sharing};
use crate::workbench::Workbench;
use crate::{signals, theme};

/// The whole window.
pub struct App {
    services: Services,
    screen: Screen,
    settings: Option<SettingsDialog>,
    sharing: Sharing,
    keyboard: Keyboard,
    repeats: Repeats,
    focused: bool,
    layout: Layout,
    gamepads: Gamepads,
    pads: PadRouting,
}

enum Screen {
    Picker(Box<Picker>),
    Workbench(Box<Workbench>),
    Replays(Box<Browser>),
    Viewer(Box<Viewer>),
    MatchViewer(Box<MatchViewer>),
    /// The work is kept, and the window is going.
    Closed,
}

impl Screen {
    /// What `launch` names: a replay, another program's rule, or a game.
    fn of(ctx: &Context, launch: &Launch, services: &mut Services) -> Result<Self, Faults> {
        let path = Path::new(&launch.ruleset);
        let workbench = match FileKind::of(path) {
            Some(FileKind::Replay) => {
                return Ok(match Recorded::read(path)? {
                    Recorded::Game(file) => Self::Viewer(Viewer::of_replay(ctx, file.replay)?.into()),
                    Recorded::Match(file) => Self::MatchViewer(MatchViewer::new(ctx, file.replay).into()),
                });
            }
            Some(FileKind::Rul) => {
                let source = services.library.read(path, path, limits::RULESET_BYTES)?;
                let text = import::nullpomino(&source, &services.library)?.text;
                Workbench::new(Document::unsaved(launch, text, &services.library)?, services)?
                    .showing_source()
            }
            _ => Workbench::new(open(launch, services)?, services)?,
        };
        Ok(Self::Workbench(workbench.into()))
    }
}

/// What a screen asks of the window.
pub enum Request {
    Picker,
    Play(Launch),
    /// The same, with the editor open.
    Edit(Launch),
    /// A new game in the editor, which extends this one or nothing.
    New(Option<Launch>),
    Versus(Launch),
    Recover(Box<Recovery>),
    /// Play on from the moment of the replay that is shown.
    TakeOver,
    /// Open a new ruleset, with one stage that begins at this moment.
    MakePuzzle(Box<Moment>),
    Replays,
    /// A ruleset, a replay, a mod or another program's rule.
    Open(PathBuf),
    Share(share::Ask),
    Settings,
    Quit,
}

impl From<Exit> for Request {
    fn from(exit: Exit) -> Self {
        match exit {
            Exit::Close => Self::Replays,
            Exit::TakeOver => Self::TakeOver,
            Exit::MakePuzzle(moment) => Self::MakePuzzle(moment),
        }
    }
}

impl App {
    /// The window, without sound or gamepads. An empty ruleset name opens the picker.
    pub fn new(ctx: &Context, library: Library, launch: Launch, seed: Option<u64>) -> Self {
        theme::install(ctx);
        let mut services = Services::new(library, seed);
        let opened = (!launch.ruleset.is_empty()).then(|| Screen::of(ctx, &launch, &mut services));
        let screen = match opened.and_then(|opened| services.attempt(opened)) {
            Some(Screen::Workbench(workbench)) if FileKind::of(&launch.ruleset) != Some(FileKind::Rul) => {
                Screen::Workbench(workbench.started().into())
            }
            Some(screen) => screen,
            None => {
                let mut picker = Picker::new(&mut services, launch);
                picker.refresh(&mut services);
                Screen::Picker(picker.into())
            }
        };
        Self {
            services,
            screen,
            settings: None,
            sharing: Sharing::default(),
            keyboard: Keyboard::default(),
            repeats: Repeats::default(),
            focused: false,
            layout: Layout::default(),
            gamepads: Gamepads::default(),
            pads: PadRouting::default(),
        }
    }

    pub(crate) fn open_devices(&mut self, ctx: &Context) {
        self.services.audio.open_device();
        self.layout.listen(ctx);
        self.gamepads.listen(ctx);
        if let Err(error) = signals::listen(ctx) {
            self.services.tell(Fault::new(
                format!("cannot listen for signals: {error}"),
                "end the program by closing its window",
            ));
        }
    }

    /// Takes the events of pads, each with a number for its pad, as the driver's are taken.
    pub fn pad_sender(&self) -> Sender<(usize, PadEvent)> {
        self.gamepads.sender()
    }

    /// The game on screen.
    pub fn game(&self) -> Option<&Game> {
        match &self.screen {
            Screen::Workbench(workbench) => Some(workbench.game()),
            Screen::Viewer(viewer) => Some(viewer.game()),
            Screen::MatchViewer(viewer) => viewer.round().map(|round| round.game(Seat::Left)),
            Screen::Picker(_) | Screen::Replays(_) | Screen::Closed => None,
        }
    }

    /// The round of the match on screen.
    pub fn round(&self) -> Option<&Round> {
        match &self.screen {
            Screen::Workbench(workbench) => workbench.round(),
            Screen::MatchViewer(viewer) => viewer.round(),
            _ => None,
        }
    }

    /// The text of the ruleset being edited.
    pub fn ruleset_text(&self) -> Option<&str> {
        if let Screen::Workbench(workbench) = &self.screen { Some(workbench.document.text()) } else { None }
    }

    /// Whether the music is playing.
    pub fn plays_music(&self) -> bool {
        self.services.audio.with(|mixer| mixer.music == Music::Playing)
    }

    /// Runs and draws one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let (ctx, services) = (ui.ctx().clone(), &mut self.services);
        theme::grow_with_window(&ctx, &mut services.preferences.zoom);
        let gestures = std::mem::take(&mut self.keyboard.gestures);
        let mut dropped: Vec<_> =
            ctx.input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect());
        if let Screen::Workbench(workbench) = &mut self.screen {
            for path in dropped.extract_if(.., |path| FileKind::of(path) == Some(FileKind::Mod)) {
                workbench.add_mod(&path);
            }
        }
        if dropped.len() > 1 {
            services.tell(Fault::new(t("Only the first of those files is opened."), ""));
        }
        let dropped = dropped.into_iter().next();

        if matches!(self.screen, Screen::Picker(_)) && self.settings.is_none() {
            self.sharing.catch_paste(&ctx);
        }
        let covered = self.is_covered();
        let services = &mut self.services;
        let request = match &mut self.screen {
            Screen::Picker(picker) => picker.show(ui, services, !covered).or(dropped.map(Request::Open)),
            Screen::Replays(browser) => browser.show(ui, services).or(dropped.map(Request::Open)),
            Screen::Viewer(viewer) => {
                viewer.show(ui, services).map(Request::from).or(dropped.map(Request::Open))
            }
            Screen::MatchViewer(viewer) => {
                viewer.show(ui, services).map(Request::from).or(dropped.map(Request::Open))
            }
            Screen::Workbench(workbench) => {
                if let Some(path) = dropped {
                    workbench.leave(Request::Open(path));
                }
                workbench.show(ui, services, &gestures, covered)
            }
            Screen::Closed => None,
        };
        self.settings.take_if(|settings| !settings.show(&ctx, services, &self.gamepads));
        let request = self.sharing.show(&ctx, services).map(|copy| self.show_copy(copy)).or(request);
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
        self.show_pads(&ctx);
    }

    /// Whether one of the window's own dialogs is over the screen.
    fn is_covered(&self) -> bool {
        self.settings.is_some() || self.sharing.is_open()
    }

    fn settings_dialog(&self) -> SettingsDialog {
        let failures = Failures {
            sound: self.services.audio.failure(),
            gamepads: self.gamepads.failure().cloned(),
            layout: self.layout.failure.clone(),
        };
        SettingsDialog::new(self.game(), self.round(), failures)
    }

    /// Where to go once a game has been copied into the user's own.
    fn show_copy(&mut self, copy: PathBuf) -> Request {
        let ruleset = self.services.library.listing(copy).id;
        self.services.preferences.last_choice = Choice { ruleset: ruleset.clone(), ..Choice::default() };
        if matches!(self.screen, Screen::Picker(_)) {
            Request::Picker
        } else {
            Request::Edit(Launch::of(ruleset))
        }
    }

    fn grant(&mut self, ctx: &Context, request: Request) -> Result<(), Faults> {
        let services = &mut self.services;
        let screen = match request {
            Request::Settings => {
                self.settings = Some(self.settings_dialog());
                return Ok(());
            }
            Request::Share(ask) => {
                let Some(copy) = self.sharing.grant(ctx, ask, services)? else { return Ok(()) };
                let request = self.show_copy(copy);
                return self.grant(ctx, request);
            }
            Request::Quit => {
                ctx.send_viewport_cmd(ViewportCommand::Close);
                Screen::Closed
            }
            Request::Picker => Screen::Picker(Picker::new(services, Launch::default()).into()),
            Request::Replays => Screen::Replays(Browser::new(ctx, services).into()),
            Request::Play(launch) => {
                Screen::Workbench(Workbench::alone(open(&launch, services)?, services)?.into())
            }
            Request::Edit(launch) => {
                Screen::Workbench(Workbench::alone(open(&launch, services)?, services)?.editing().into())
            }
            Request::New(parent) => {
                let document = Document::fresh(parent.as_ref(), &services.library)?;
                Screen::Workbench(Workbench::alone(document, services)?.editing().into())
            }
            Request::Versus(launch) => {
                let document = Document::open(&launch, &services.library)?;
                Screen::Workbench(Workbench::versus(document, services)?.into())
            }
            Request::Recover(recovery) => Screen::Workbench(
                Workbench::new(Document::recover(*recovery, &services.library)?, services)?.editing().into(),
            ),
            Request::TakeOver => {
                let replays = Screen::Replays(Browser::new(ctx, services).into());
                let workbench = match std::mem::replace(&mut self.screen, replays) {
                    Screen::Viewer(viewer) => Workbench::taking_over(viewer.take_over(), services)?,
                    Screen::MatchViewer(viewer) => {
                        let Some((contest, seat)) = viewer.take_over()? else { return Ok(()) };
                        Workbench::taking_over_match(contest, seat, services)?
                    }
                    _ => return Ok(()),
                };
                Screen::Workbench(workbench.into())
            }
            Request::MakePuzzle(moment) => Screen::Workbench(Workbench::of_moment(&moment, services)?.into()),
            Request::Open(path) => Screen::of(ctx, &launch_of(&path, services)?, services)?,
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

    /// Keeps everything without asking, when there is nobody to ask.
    fn shut_down(&mut self) {
        if let Screen::Workbench(workbench) = std::mem::replace(&mut self.screen, Screen::Closed) {
            workbench.abandon(&mut self.services);
        }
        self.services.audio.with(|mixer| mixer.music = Music::Stopped);
        self.services.save_preferences();
        self.services.print_notices();
    }
}

/// A ruleset with stages opens on the first that is unsolved, unless the launch picks one.
fn open(launch: &Launch, services: &Services) -> Result<Document, Fault> {
    let mut document = Document::open(launch, &services.library)?;
    if !launch.picks_stage()
        && let Some(name) = document.stages().first_unsolved(&services.records)
    {
        document.choose_stage(name);
    }
    Ok(document)
}

/// How to open a file that the user has chosen. A ruleset is remembered for the picker.
fn launch_of(path: &Path, services: &mut Services) -> Result<Launch, Fault> {
    let (kind, canonical) = (FileKind::of(path), files::canonical(path));
    match kind {
        Some(FileKind::Replay | FileKind::Rul) => Ok(Launch::of(path.to_string_lossy())),
        Some(FileKind::Ruleset | FileKind::Pack) => {
            let recent = &mut services.preferences.recent_files;
            recent.retain(|other| *other != canonical);
            recent.insert(0, canonical.clone());
            recent.truncate(10);
            Ok(Launch::of(canonical.to_string_lossy()))
        }
        Some(FileKind::Mod) => {
            Err(Fault::new(t("a mod needs a game to join"), t("start a game, then drop the mod on it")))
        }
        Some(FileKind::Test) => Err(Fault::new(
            say!("holds-tests", path = path.display().to_string()),
            t("open their ruleset, and then its Tests tab"),
        )),
        None => Err(Fault::new(
            say!("cannot-open", path = path.display().to_string()),
            t("open a .toml ruleset, a .minoforge pack, a .replay or a .rul file"),
        )),
    }
}

impl eframe::App for App {
    /// This is all that runs while the window is covered or minimised.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        if signals::received() {
            self.shut_down();
            return ctx.send_viewport_cmd(ViewportCommand::Close);
        }
        let (hidden, closing) = ctx
            .input(|input| (input.viewport().visible() == Some(false), input.viewport().close_requested()));
        match &mut self.screen {
            Screen::Workbench(workbench) => {
                let kept = hidden && workbench.hide(&mut self.services);
                if closing && kept {
                    self.shut_down();
                } else if closing {
                    for command in [
                        ViewportCommand::CancelClose,
                        ViewportCommand::Minimized(false),
                        ViewportCommand::Focus,
                    ] {
                        ctx.send_viewport_cmd(command);
                    }
                    workbench.leave(Request::Quit);
                }
            }
            Screen::Viewer(viewer) if hidden => viewer.pause(),
            Screen::MatchViewer(viewer) if hidden => viewer.pause(),
            _ => {}
        }
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.shut_down();
    }

    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        // A new window may be told that it lacks the focus before it is first given it, which is no loss.
        let mut lost_focus = false;
        for event in &input.events {
            if let Event::WindowFocused(focused) = *event {
                lost_focus |= std::mem::replace(&mut self.focused, focused) && !focused;
            }
        }
        self.layout.follow(&input.events, &mut self.services.preferences.key_caps);
        self.repeats.sift(ctx, input);
        self.notice_other_devices(input);
        if let Some(settings) = &mut self.settings {
            settings.capture(input, &mut self.services.preferences.keys);
        }
        let is_step =
            |event: &Event| matches!(event, Event::Key { key: Key::F6 | Key::F7, pressed: true, .. });
        if input.events.iter().any(is_step) {
            ctx.memory_mut(|memory| memory.stop_text_input());
        }
        let busy = self.is_covered() || ctx.text_edit_focused() || ctx.any_popup_open();
        match &mut self.screen {
            Screen::Workbench(workbench) if lost_focus => {
                self.keyboard.release_all();
                workbench.pause();
            }
            Screen::Workbench(workbench) if !busy && workbench.takes_keys() => {
                let leaves_enter = workbench.shows_card() && ctx.memory(|memory| memory.focused().is_some());
                self.keyboard.capture(
                    input,
                    &workbench.keyboard(&self.services.preferences.keys),
                    leaves_enter,
                )
            }
            _ => self.keyboard.release_all(),
        }
        self.hear_pads(ctx, input);
        keys::use_clipboard(ctx, input);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}
