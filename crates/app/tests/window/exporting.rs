//! The replay viewers save pictures and GIFs.

use std::io::Cursor;
use std::path::PathBuf;

use eframe::egui::Key;

use crate::Window;

const GREEN: [u8; 3] = [0x12, 0xc4, 0x56];
const RULES: &str =
    "queue.previews = 0\ntiming.gravity = '100s'\npieces.I = { shape = '####', color = '#12c456' }\n";

/// Paused at the start of a game in which two bars are dropped a second apart, with the panel open.
fn exporting() -> Window {
    let mut window = Window::editing(RULES);
    for _ in 0..2 {
        window.frames(60);
        window.tap(Key::Space);
    }
    window.frames(30);
    window.clicks(&["‹ Rulesets", "Replays"]);
    window.until(|window| window.shows("Watch"));
    window.click("Watch");
    window.until(|window| !window.shows("Checking that it plays"));
    window.clicks(&["‹‹ Piece", "Picture or GIF…", "360"]);
    window
}

impl Window {
    fn files_in(&self, folder: &str) -> Vec<PathBuf> {
        self.path(folder).read_dir().into_iter().flatten().map(|entry| entry.unwrap().path()).collect()
    }

    /// Clicks a button, and takes the one file that it makes.
    fn exported(&mut self, button: &str, folder: &str) -> Cursor<Vec<u8>> {
        self.click(button);
        self.until(|window| window.shows("Saved "));
        let [path] = &self.files_in(folder)[..] else { panic!("{:?}", self.files_in(folder)) };
        assert!(self.shows(path.file_name().unwrap().to_str().unwrap()));
        let bytes = std::fs::read(path).unwrap();
        std::fs::remove_file(path).unwrap();
        Cursor::new(bytes)
    }

    /// The width and the pixels of a picture of the moment.
    pub fn picture_in(&mut self, folder: &str) -> (u32, Vec<[u8; 3]>) {
        let mut reader = png::Decoder::new(self.exported("Save this moment", folder)).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        (reader.next_frame(&mut bytes).unwrap().width, bytes.as_chunks().0.to_vec())
    }

    /// The height of the GIF, and its length in hundredths of a second.
    pub fn saved_gif(&mut self) -> (u16, u16) {
        let mut decoder = gif::Decoder::new(self.exported("Save the GIF", "pictures")).unwrap();
        let length = std::iter::from_fn(|| Some(decoder.read_next_frame().unwrap()?.delay)).sum();
        (decoder.height(), length)
    }
}

#[test]
fn a_picture_is_of_the_moment_on_show() {
    let mut window = exporting();
    let green =
        |window: &mut Window| window.picture_in("pictures").1.iter().filter(|&&pixel| pixel == GREEN).count();
    let one_bar = green(&mut window);
    window.clicks(&["Piece ››"; 2]);
    assert!(one_bar > 0 && window.game().pieces() == 2);
    assert_eq!(green(&mut window), 3 * one_bar);
}

#[test]
fn a_stretch_is_marked_by_moving_or_typed() {
    let mut window = exporting();
    window.clicks(&["Piece ››", "Start here"]);
    let from = window.game().frame();
    window.clicks(&["Piece ››", "End here"]);
    let frames = (window.game().frame() - from) as f64;
    assert_eq!(window.saved_gif(), (360, 2 * (frames * 50.0 / 60.0).round() as u16));
    window.type_in("gif from", "0:00.5");
    window.type_in("gif until", "0.8");
    window.click("480");
    assert_eq!(window.saved_gif(), (480, 30));

    window.click("Start here");
    window.click("Save the GIF");
    assert!(window.shows("A GIF must start before it ends.") && !window.shows("Stop saving"));
}

#[test]
fn the_replay_plays_on_meanwhile_and_stopping_or_leaving_writes_nothing() {
    let mut window = exporting();
    window.clicks(&["Save the GIF", "Play"]);
    assert!(window.shows("export progress") && window.game().frame() > 0);
    window.click("Stop saving");
    assert!(!window.shows("export progress"));
    window.clicks(&["Save this moment", "‹ Back"]);
    window.machine.finish_jobs();
    assert_eq!(window.files_in("pictures"), [] as [PathBuf; 0]);
}

#[test]
fn a_failure_to_write_is_shown_and_another_folder_is_chosen_and_kept() {
    let mut window = exporting();
    window.write("pictures", "a file is in the way");
    window.click("Save this moment");
    window.until(|window| !window.shows("Stop saving"));
    assert!(window.shows("cannot write") && !window.shows("Saved "));
    std::fs::create_dir(window.path("elsewhere")).unwrap();
    window.click("Change the folder…");
    window.tap(Key::Escape);
    window.click("Change the folder…");
    window.type_in("path", window.path("elsewhere").to_str().unwrap());
    assert!(window.picture_in("elsewhere").1.contains(&GREEN));
    window.click("Show in folder");
    assert!(window.machine.folders.borrow()[0].ends_with("elsewhere"));
    assert!(window.read("settings.json").contains("elsewhere"));
}
