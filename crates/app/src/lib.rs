//! The window: pick a ruleset, play it, and edit it while you play.

mod app;
mod audio;
mod draw;
mod editor;
mod file_dialog;
mod gamepad;
mod job;
mod keys;
mod language;
mod machine;
mod naming;
mod picker;
mod play;
mod preferences;
pub mod render;
mod replays;
mod services;
mod share;
mod signals;
mod stages;
mod theme;
mod versus;
mod workbench;

pub use app::App;
use eframe::egui::ViewportBuilder;
pub use gamepad::{PadAxis, PadButton, PadEvent, PadKind};
pub use language::{Lacks, Translation};
pub use machine::{Machine, use_machine};
use minoforge_library::{Launch, Library};

/// Opens the window, in the game or replay that `launch` names or else at the picker.
/// Every game gets `seed`, if given.
///
/// # Errors
///
/// If no window can be opened.
pub fn run(library: Library, launch: Launch, seed: Option<u64>) -> Result<(), String> {
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../assets/icon.png"));
    let options = eframe::NativeOptions {
        viewport: ViewportBuilder::default()
            .with_title("Minoforge")
            .with_app_id("minoforge")
            .with_icon(icon.expect("the icon is a PNG"))
            .with_inner_size([1280.0, 720.0])
            .with_min_inner_size([640.0, 420.0]),
        // Games bind Ctrl, C, X and V, so `keys` makes the clipboard's events itself.
        clipboard_shortcuts: false,
        ..Default::default()
    };
    let create = |context: &eframe::CreationContext<'_>| {
        let mut app = App::new(&context.egui_ctx, library, launch, seed);
        app.open_devices(&context.egui_ctx);
        Ok(Box::new(app) as Box<dyn eframe::App>)
    };
    let ran = eframe::run_native("Minoforge", options, Box::new(create));
    signals::obey();
    ran.map_err(|error| error.to_string())
}
