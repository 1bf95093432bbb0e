//! The Balance tab.

use eframe::egui::Key;
use egui_kittest::kittest::{NodeT, Queryable};

use crate::Window;

/// Every game is lost within a few dozen pieces.
const SMALL: &str = "levels.every = 1\n[grid]\nwidth = 6\nheight = 5\n";
const LETHAL: &str =
    "return { on_lock = function(game) game.score += 5000 if game.pieces == 2 then game:lose() end end }";

impl Window {
    /// With few games, which are yet to be played.
    pub fn open_balance(&mut self) {
        self.clicks(&["Balance tab", "balance games", "10 games each"]);
    }

    #[track_caller]
    pub fn until_played(&mut self) {
        self.until(|window| window.shows("on the same seeds"));
    }

    fn edit_source(&mut self, text: &str) {
        self.click("Source tab");
        self.type_in("source", text);
        self.click("Balance tab");
    }

    fn label_with(&self, part: &str) -> String {
        self.harness.get_by_label_contains(part).accesskit_node().label().unwrap()
    }
}

fn played() -> Window {
    let mut window = Window::editing(SMALL);
    window.write("rulesets/lethal.lua", LETHAL);
    window.open_balance();
    window.until_played();
    window
}

#[test]
fn the_verdict_leads_and_the_baseline_is_not_played_again() {
    let mut window = played();
    assert!(window.shows("No change: these rules are the same") && window.shows("Casual players last about"));
    window.edit_source(&format!("mods = 'lethal.lua'\n{SMALL}"));
    assert!(window.shows("Playing… 40 of 80 games") && window.shows("Too early to tell"));
    window.until_played();
    let top = |part| window.harness.query_all_by_label_contains(part).next().unwrap().rect().top();
    let order =
        ["Harder: casual players last", "Games not lost, % / ", "Games lost", "Score", "watch Edited 0"]
            .map(top);
    assert!(order.is_sorted(), "{order:?}");
    assert!(window.shows("(2 pieces on average, against "));
}

#[test]
fn an_edit_that_no_bot_sees_is_not_judged() {
    let mut window = played();
    window.edit_source(&format!("look.visible_for = '0f'\n{SMALL}"));
    assert!(window.shows("The bots cannot judge this: a person may notice the change to look.visible_for"));
}

#[test]
fn the_baseline_can_be_the_parent_or_any_ruleset() {
    let mut window = played();
    window.clicks(&["balance baseline", "The parent"]);
    assert!(window.shows("it has no parent") && window.shows("Casual players last about"));
    window.write("rulesets/small.toml", SMALL);
    window.write("rulesets/deadly.toml", &format!("mods = 'lethal.lua'\n{SMALL}"));
    window.edit_source("extends = 'small.toml'\nscoring.multiplier = 10");
    window.until_played();
    assert!(window.shows("Scoring only: ") && window.shows("Dashed: Parent"));
    window.clicks(&["balance baseline", "Another ruleset", "baseline ruleset", "deadly.toml"]);
    window.until_played();
    assert!(window.shows("Easier: "));
    window.type_in("baseline name", "nonesuch");
    assert!(window.shows("there is no ruleset `nonesuch`") && !window.shows("Easier: "));
}

#[test]
fn a_sweep_is_plotted_and_each_value_has_its_verdict() {
    let mut window = played();
    window.clicks(&["balance players", "bcts", "balance baseline", "A sweep"]);
    assert!(window.shows("grid.height = 3") && window.shows("grid.height = 8"));
    window.type_in("sweep values", "2, 7, 0");
    window.until_played();
    assert!(
        window.shows("Easier: the bot bcts lasts") && window.shows("grid.height = 0 could not be played")
    );
    let plot = window.rect("Pieces lasted / grid.height");
    window.drag(&[plot.lerp_inside([0.2, 0.5])]);
    assert!(window.shows("The bot bcts lasts about") && !window.shows("Easier"));
    window.click("sweep setting");
    window.click("sweep search");
    window.frame([eframe::egui::Event::Text("queue.ho".to_owned())]);
    window.frames(3);
    window.click("queue.hold");
    assert!(window.shows("queue.hold = true"));
}

#[test]
fn a_click_shows_the_very_game_and_an_edit_leaves_it_on_show() {
    let mut window = played();
    window.edit_source(&format!("name = 'Other'\n{SMALL}"));
    window.click("expert figures");
    let label = window.label_with("watch Saved 3:");
    window.press(&label);
    window.until(|window| window.shows("Expert, Saved, seed 3"));
    window.click("Undo");
    window.until(|window| window.game().outcome().is_some());
    let game = window.game();
    let told = format!("Lost: {} pieces, level {}, ", game.pieces(), game.level());
    assert!(game.seed() == 3 && label.contains(&told), "{label}");
}

#[test]
fn a_model_of_the_users_plays_once_its_file_is_sound() {
    let mut window = played();
    window.clicks(&["balance players", "Another…"]);
    let path = window.path("aunt.toml").display().to_string();
    window.type_in("other bot", &path);
    assert!(window.shows("aunt.toml") && window.shows("Casual players"));
    window.write("aunt.toml", include_str!("../../../bot/people/beginner.toml"));
    window.click("Let it play");
    window.until(|window| window.shows("Aunt players last about"));
}

#[test]
fn a_mod_that_fails_in_a_game_is_reported_with_its_seed() {
    let mut window = played();
    window.write("rulesets/bad.lua", "return { on_lock = function(game) assert(game.pieces < 2) end }");
    window.edit_source(&format!("mods = 'bad.lua'\n{SMALL}"));
    window.until(|window| window.shows("Your rules could not be played"));
    assert!(window.shows("in the game of seed 0") && !window.shows("Playing…"));
}

#[test]
fn the_verdict_is_in_the_windows_language() {
    let window = Window::editing(SMALL);
    window.write("settings.json", r#"{"version": 1, "data": {"language": "zh-CN"}}"#);
    window.write("rulesets/lethal.lua", LETHAL);
    let mut window = window.reopen("mine");
    window.tap(Key::F2);
    window.open_balance();
    window.edit_source(&format!("mods = 'lethal.lua'\n{SMALL}"));
    window.until(|window| window.shows("更难：休闲玩家能坚持的长度减少了"));
}
