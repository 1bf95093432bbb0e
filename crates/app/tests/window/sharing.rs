//! Giving games to a friend, and taking them.

use std::sync::Arc;

use eframe::egui::{Event, Key, OutputCommand};
use egui_kittest::kittest::Queryable;
use minoforge_library::{Library, Pack};

use crate::readouts::Dropped;
use crate::{BARS, Window};

const BONUS: &str = "on_score = function(game, clear) return clear.points + 5 end";
const TEST: &str =
    "ruleset = 'mine.toml'\n[[test]]\nname = 'a bar pays'\ninputs = 'place'\nexpect.score = 15\n";

/// Editing a game with a mod and a test, in which a bar pays 15.
fn author() -> Window {
    let window = Window::with_mod(&format!("name = 'Bars'\n{BARS}"), BONUS);
    window.write("rulesets/mine.test.toml", TEST);
    window
}

fn pack_of(author: &Window) -> Pack {
    Library::at(author.path("")).pack("mine").unwrap().pack
}

impl Window {
    fn share_from_the_menu(&mut self) {
        self.clicks(&["Game", "Share"]);
        self.until(|window| window.shows("As a file") || window.shows("Mend this before"));
        self.frames(3);
    }

    pub fn copy_the_line(&mut self) -> String {
        self.harness.get_by_label("Copy the line").click_accesskit();
        self.frames(1);
        let copied =
            self.harness.output().platform_output.commands.iter().find_map(|command| match command {
                OutputCommand::CopyText(text) => Some(text.clone()),
                _ => None,
            });
        copied.unwrap()
    }

    pub fn paste_text(&mut self, text: &str) {
        self.frame([Event::Paste(text.to_owned())]);
        self.frames(4);
    }

    fn drop_pack(&mut self, name: &str) {
        let dropped = Dropped(self.path(name));
        self.harness.input_mut().dropped_files.push(Arc::new(dropped));
        self.frames(4);
    }

    /// Starts the game that is ready, and gives what its first bar pays.
    fn first_pay(&mut self) -> i64 {
        self.tap(Key::Enter);
        self.pay()
    }
}

#[test]
fn a_shared_pack_has_the_unsaved_edits_and_plays_from_an_empty_data_folder() {
    let (mut author, elsewhere) = (author(), tempfile::TempDir::new().unwrap());
    author.click("Source tab");
    let edited = author.text().replace("[10]", "[100]");
    author.type_in("source", &edited);
    author.share_from_the_menu();
    assert!(author.shows("mine.test.toml") && author.shows("mod.lua"));
    author.click("Save the pack");
    assert!(author.shows("The pack is saved.") && author.path("shared/mine.minoforge").exists());
    assert!(author.read("rulesets/mine.toml").contains("[10]"));

    let downloads = elsewhere.path().join("downloads");
    std::fs::create_dir(&downloads).unwrap();
    author.click("Choose a folder");
    author.type_in("path", downloads.to_str().unwrap());
    author.click("Save the pack");
    let mut friend = Window::at(elsewhere, "");
    friend.drop_pack("downloads/mine.minoforge");
    assert_eq!(friend.first_pay(), 105);
    assert!(!friend.path("rulesets").exists());
}

#[test]
fn a_pack_is_opened_at_launch_from_the_dialog_and_from_the_list() {
    let (pack, window) = (pack_of(&author()), Window::open(""));
    let path = window.path("far/bars.minoforge");
    pack.write(&path).unwrap();
    let mut window = window.reopen(path.to_str().unwrap());
    assert_eq!(window.pay(), 15);

    let mut window = window.reopen("");
    window.click("Open a file");
    window.type_in("path", window.path("far").to_str().unwrap());
    window.click("bars.minoforge");
    assert_eq!(window.first_pay(), 15);

    let window = Window::open("");
    pack.write(&window.path("rulesets/bars.minoforge")).unwrap();
    let mut window = window.reopen("");
    assert!(window.shows("Packs"));
    window.clicks(&["Bars", "Play"]);
    assert_eq!(window.first_pay(), 15);
}

#[test]
fn a_copy_is_editable_with_its_mod_and_tests_and_overwrites_nothing() {
    let (pack, window) = (pack_of(&author()), Window::open(""));
    window.write("rulesets/mine.toml", "# Mine already.");
    window.write("rulesets/mod.lua", "return {}");
    pack.write(&window.path("mine.minoforge")).unwrap();
    let mut window = window.reopen("");
    window.clicks(&["Bars", "Copy to my games", "Edit"]);
    assert!(window.text().contains("# as wide as the bar") && window.text().contains("mine-2.mods/mod.lua"));
    window.click("Tests tab");
    window.until(|window| window.shows("a bar pays"));

    let pack = window.path("mine.minoforge");
    let mut window = window.reopen(pack.to_str().unwrap());
    window.clicks(&["Game", "Copy to my games"]);
    assert!(window.text().contains("mine-3.mods/mod.lua") && window.shows("Source tab"));
    assert_eq!(window.first_pay(), 15);
    assert_eq!(
        [window.read("rulesets/mine.toml"), window.read("rulesets/mod.lua")],
        ["# Mine already.", "return {}"]
    );
}

#[test]
fn a_line_goes_through_a_chat_into_a_friends_picker() {
    let mut author = author();
    author.share_from_the_menu();
    let line = author.copy_the_line();
    let (start, end) = line.split_at(40);

    let mut friend = Window::open("");
    friend.paste_text(start);
    assert!(friend.shows("cut short"));
    friend.clicks(&["Copy to my games", "Cancel"]);
    assert!(!friend.path("rulesets").exists());

    friend.paste_text(&format!("Try this: \"{start}\n> {end}\" :)"));
    assert!(friend.shows("Bars"));
    friend.clicks(&["Copy to my games", "Play"]);
    assert_eq!(friend.first_pay(), 15);
    assert!(friend.read("rulesets/mine.test.toml").contains("a bar pays"));
}

#[test]
fn the_picker_shares_a_built_in_and_has_a_box_to_paste_in() {
    let mut window = Window::open("");
    window.click("Share");
    window.until(|window| window.shows("As a file"));
    window.frames(3);
    let line = window.copy_the_line();
    window.clicks(&["Close", "Paste a game"]);
    window.paste_text("hello");
    assert!(window.shows("There is no game in this text."));
    window.paste_text(&line);
    window.click("Copy to my games");
    let name = Pack::from_line(&line).unwrap().unwrap().ruleset().replace(".toml", "-2.toml");
    assert!(window.path("rulesets").join(name).exists());
}

#[test]
fn what_cannot_be_shared_or_opened_says_why() {
    let noise: String = (0..4000_u64)
        .map(|number| format!("{:x}", number.pow(3).wrapping_mul(0x9e37_79b9_7f4a_7c15)))
        .collect();
    let mut window = Window::editing(&format!("# {noise}\n{BARS}"));
    window.write("shared/mine.minoforge", "my notes");
    window.share_from_the_menu();
    assert!(window.shows("too large for a line"));
    window.click("Replace the pack");
    assert!(window.shows("is not a pack") && window.read("shared/mine.minoforge") == "my notes");

    let mut window = Window::editing("grid.width = 0");
    window.share_from_the_menu();
    assert!(window.shows("Mend this before") && !window.shows("Save the pack"));

    let mut window = Window::open("");
    window.write("far/bad.minoforge", "PK");
    window.drop_pack("far/bad.minoforge");
    assert!(window.shows("this is not a pack, or it is damaged"));
}
