//! Options and their choices, made without typing TOML.

use eframe::egui::{Event, Key};

use crate::{GUIDELINE, Window};

impl Window {
    fn with_options(text: &str) -> Self {
        let mut window = Self::editing(text);
        window.click("edit options");
        window
    }

    fn change_in(&mut self, choice: &str, search: &str) {
        self.click(&format!("change a setting in {choice}"));
        self.frame([Event::Text(search.to_owned())]);
        self.tap(Key::Enter);
        self.frames(3);
    }

    /// An heir of a file that has an option.
    fn inheriting() -> Self {
        let window = Self::editing("");
        let option = "[options.size]\ndefault = 'wide'\nchoices.slim = {}\nchoices.wide = { grid = { width = 12, height = 9 } }\n";
        window.write("rulesets/base.toml", option);
        window.write("rulesets/mine.toml", "extends = \"base.toml\"\n");
        let mut window = window.reopen("mine");
        window.tap(Key::F2);
        window.click("edit options");
        window
    }
}

#[test]
fn an_option_is_built_with_widgets_and_saved_as_sections() {
    let mut window = Window::with_options(GUIDELINE);
    window.type_in("new option", "pace");
    window.type_in("options.pace.description", "How fast it is.");
    window.change_in("options.pace.choices.on", "gravity");
    window.type_in("options.pace.choices.on.timing.gravity", "20G");
    assert_eq!(window.game().frames_per_row().to_f64(), 0.05);
    window.change_in("options.pace.choices.on", "allow hold");
    window.click("options.pace.choices.on.queue.hold");
    assert!(!window.rules().queue.hold);
    window.type_in("name of options.pace.choices.off", "calm");
    window.type_in("name of options.pace.choices.on", "wild");
    window.type_in("name of options.pace", "speed");
    assert!(!window.rules().queue.hold, "the choice stays in play under its new names");
    window.type_in("new choice of speed", "brisk");
    window.click("Save");
    let saved = "extends = \"guideline\"\n\n[options.speed]\ndefault = \"calm\"\ndescription = \"How fast it is.\"\n\n\
                 [options.speed.choices.calm]\n\n[options.speed.choices.wild]\ntiming.gravity = \"20G\"\nqueue.hold = false\n\n\
                 [options.speed.choices.brisk]\n";
    assert_eq!(window.read("rulesets/mine.toml"), saved);
    window.click("play options.speed.choices.calm");
    assert!(window.rules().queue.hold);
}

#[test]
fn settings_choices_and_options_are_removed() {
    let option = "[options.a]\ndefault = \"x\"\nchoices.x = {}\nchoices.y = { grid.width = 8 } # slim\n";
    let mut window = Window::with_options(&format!("{GUIDELINE}\n{option}"));
    window.click("reset options.a.choices.y.grid.width");
    assert!(window.text().contains("choices.y = {") && !window.text().contains("width"), "{}", window.text());
    window.clicks(&["remove options.a.choices.x", "remove options.a.choices.y"]);
    assert!(window.text().contains("default = \"y\"\nchoices.y"), "the last choice stays: {}", window.text());
    window.click("remove options.a");
    assert!(!window.text().contains("options") && !window.shows("The last good rules"));
}

#[test]
fn a_name_that_is_taken_is_refused() {
    let text = "[options.a]\nchoices.x = { grid.width = 8 }\nchoices.y = {}\n";
    let mut window = Window::with_options(text);
    window.type_in("name of options.a.choices.y", "X");
    assert!(window.text() == text && window.shows("Another has that name"));
}

#[test]
fn a_number_option_sets_the_setting_that_is_picked() {
    let mut window = Window::with_options("");
    window.click("new option");
    window.frame([Event::Text("size".to_owned())]);
    window.clicks(&["Add with a number", "options.size.sets", "Field width"]);
    window.type_in("options.size.min", "6");
    assert_eq!(window.text(), "[options.size]\nsets = \"grid.width\"\nmin = 6\nmax = 10\n");
}

#[test]
fn an_inherited_choice_is_listed_and_keeps_its_other_settings_when_edited() {
    let mut window = Window::inheriting();
    assert!(window.shows("(From base.toml.)"));
    window.type_in("options.size.choices.wide.grid.width", "14");
    assert_eq!((window.rules().grid.width, window.rules().grid.height), (14, 9));
    assert!(window.text().ends_with("[options.size.choices.wide]\ngrid.width = 14\ngrid.height = 9\n"));
}

#[test]
fn inherited_choices_and_options_are_removed_and_brought_back() {
    let mut window = Window::inheriting();
    window.click("remove options.size.choices.wide");
    assert!(window.rules().grid.width == 10 && !window.shows("The last good rules"), "{}", window.text());
    window.clicks(&["remove options.size", "Bring back size"]);
    assert_eq!((window.rules().grid.width, window.text().trim()), (12, "extends = \"base.toml\""));
}

#[test]
fn a_choice_tunes_a_mod() {
    let mut window = Window::with_mod(
        &format!("{}\n[options.a]\nchoices.x = {{}}\n", crate::BARS),
        "params = { prize = { default = 1 } }, on_score = function(game) return game.params.prize end",
    );
    window.click("edit options");
    window.change_in("options.a.choices.x", "prize");
    window.type_in("options.a.choices.x.params.mod.prize", "7");
    assert_eq!(window.pay(), 7);
}
