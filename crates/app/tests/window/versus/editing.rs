//! The editor beside a match, and what it tells of attack.

use eframe::egui::Key;
use minoforge_session::Seat::{Left, Right};

use super::{BARS, DROP};
use crate::Window;

impl Window {
    fn plot(&mut self, label: &str) {
        self.clicks(&["Curves tab", "other curves"]);
        self.press(label);
        self.tap(Key::Escape);
    }

    /// Playing alone.
    fn practising(more: &str) -> Self {
        let mut window = Self::versus(more);
        window.click("Play alone");
        window.tap(Key::Enter);
        window
    }
}

#[test]
fn an_edit_reaches_both_sides_and_why_explains_either() {
    let mut window = Window::two_people("");
    window.tap(DROP[0]);
    window.clicks(&["Curves tab", "curve attack.lines"]);
    window.type_in("value at 1", "5");
    window.tap(DROP[1]);
    assert_eq!([Left, Right].map(|seat| window.side(seat).attack()), [2, 5]);
    window.click("Why tab");
    assert!(window.shows("Under earlier rules") && window.shows("Single: 2") && window.shows("Sent 2"));
    window.click("right side");
    assert!(window.shows("Single: 5") && window.shows("Cancelled 2") && window.shows("Sent 3"));
    window.click("Single: 5");
    assert!(window.shows("attack.lines") && window.shows("Edits reach both sides."));
}

#[test]
fn a_side_with_another_ruleset_is_not_edited_but_one_with_other_options_is() {
    for (choice, width, note) in
        [("another ruleset", None, "only the left"), ("other options", Some(6), "both sides")]
    {
        let mut window = Window::versus("[options.size]\nchoices.a = {}\nchoices.b = { grid.height = 9 }");
        window.click(choice);
        if width.is_some() {
            window.click("B");
        } else {
            window.until(|window| window.shows("right ruleset"));
        }
        let before = window.side(Right).rules().grid.width;
        let mut window = window.with_two_people();
        window.type_in("search settings", "grid.width");
        window.type_in("grid.width", "6");
        assert_eq!(
            [Left, Right].map(|seat| window.side(seat).rules().grid.width),
            [6, width.unwrap_or(before)]
        );
        assert!(window.shows(note) && (window.side(Right).rules().grid.height == 9) == width.is_some());
    }
}

#[test]
fn why_tells_of_rounding_carry_and_mods_in_a_game_alone() {
    let text = format!("{BARS}attack.multiplier = 0.75\nattack.rounding = 'carry'\nattack.combo = 1\n");
    let fields = "on_attack = function(game, clear, packets) table.insert(packets, 7) return packets end,
        on_hold = function(game) game:send(4) end";
    let mut window = Window::with_mod(&text, fields);
    window.clicks(&["Play alone", "Why tab"]);
    for key in [Key::Enter, Key::Space, Key::Space, Key::C] {
        window.tap(key);
    }
    // 2 × 0.75 is 1 and a half, and (2 + 1) × 0.75 and that half is 2.75.
    assert_eq!(window.game().attack(), (1 + 7) + (2 + 7) + 4);
    let terms = [
        "+ combo 1",
        "0.75 is 2.25",
        "carried over 0.5",
        "to 2, carrying 0.75",
        "mod.lua +7",
        "+9",
        "Sent 9",
    ];
    for term in terms.into_iter().chain(["A mod's own attack", "Sent 4"]) {
        assert!(window.shows(term), "{term}");
    }
}

#[test]
fn attack_that_is_saved_up_is_settled_clear_by_clear() {
    let text = format!("{BARS}attack.leaves = 'after-combo'\nattack.combo = 1\n");
    let mut window = Window::with_mod(&text, "on_hold = function(game) game:send(4) end").with_two_people();
    window.click("Why tab");
    window.tap(DROP[0]);
    window.tap(DROP[0]);
    window.tap(Key::Q);
    assert!(window.shows("Sent 4") && window.shows("2 yet to leave") && window.shows("3 yet to leave"));
    window.tap(super::TURN[0]);
    window.tap(DROP[0]);
    assert!(window.shows("Sent 2") && window.shows("Sent 3") && window.side(Right).incoming() == 9);
}

#[test]
fn the_help_tells_what_the_next_clear_sends() {
    let mut window = Window::practising("attack.perfect_clear = 30\nattack.adjust = 'sum * 21.4'");
    window.tap(Key::Space);
    assert_eq!(window.game().attack(), 72);
    window.tap(Key::F1);
    assert!(window.told("72").contains(&String::new()) && window.told("42").contains(&String::new()));
}

#[test]
fn attack_by_points_and_its_adjustment_are_plotted_as_played() {
    let text = BARS.replace("[2]", "'points / 10'") + "scoring.lines = [70]\nattack.adjust = 'sum * 3'\n";
    let mut window = Window::editing(&text);
    window.click("Play alone");
    window.tap(Key::Enter);
    window.tap(Key::Space);
    window.clicks(&["Curves tab", "curve attack.lines"]);
    assert_eq!(window.plotted(1), window.game().last_attack().unwrap().terms.base.to_f64());
    window.plot("Attack: Adjust the sum");
    assert_eq!((window.plotted(1), window.game().attack()), (21.0, 21));
}

#[test]
fn a_combos_plot_is_what_a_combo_adds() {
    let mut window = Window::practising("attack.combo = { 2 = 1, 3 = 'combo * 2' }");
    window.plot("Attack: Combo attack");
    window.type_in("value at 4", "11");
    window.tap(Key::Space);
    for (combo, added) in (1..).zip([0.0, 1.0, 6.0, 11.0, 10.0]) {
        window.tap(Key::Space);
        assert_eq!(
            (window.plotted(combo), window.game().last_attack().unwrap().terms.combo.to_f64()),
            (added, added)
        );
    }
}

#[test]
fn a_value_over_time_holds_until_the_next_step() {
    let mut window = Window::editing("extends = 'puyo-tsu'\n");
    window.plot("Attack: Attack multiplier");
    assert_eq!(
        [0, 90, 96, 256].map(|second| window.plotted(second)),
        [1.0 / 70.0, 1.0 / 70.0, 1.0 / 52.0, 1.0]
    );
    window.type_in("value at 30", "0.025");
    let multiplier = |second| window.rules().attack.multiplier.at(second, 0, &|_| 0.into()).unwrap().to_f64();
    assert_eq!([29, 30, 95, 96].map(multiplier), [1.0 / 70.0, 0.025, 0.025, 1.0 / 52.0]);
}

#[test]
fn gravity_that_rises_with_time_is_plotted_by_its_speed_level() {
    let text = "extends = 'league'\nlevels.speed = 'level + time / 1s'\n";
    let mut window = Window::editing(text).with_two_people();
    window.clicks(&["Curves tab", "curve timing.gravity"]);
    window.until(|window| window.game().speed_level() == 4);
    assert!((window.plotted(4) - window.game().frames_per_row().to_f64() * 1000.0 / 60.0).abs() < 1e-6);
}

#[test]
fn a_test_that_is_stepped_shows_its_garbage_on_the_meter() {
    let mut window = Window::practising("");
    window.write(
        "rulesets/mine.test.toml",
        "ruleset = 'mine.toml'\n[[test]]\nname = 'hit'\ninputs = 'garbage:3'\nexpect.incoming = 3\n",
    );
    window.click("Tests tab");
    window.until_noticed(|window| window.shows("1 passed"));
    window.click("open hit");
    assert!(!window.shows("Incoming: "));
    window.tap(Key::ArrowRight);
    assert_eq!(window.told("Incoming: "), ["3, 3 next"]);
}

#[test]
fn an_undo_takes_back_what_became_of_an_attack_and_what_a_mod_sent() {
    let text = format!("{BARS}attack.leaves = 'after-combo'\n");
    let mut window = Window::with_mod(&text, "on_hold = function(game) game:send(4) end");
    window.clicks(&["Play alone", "Why tab"]);
    for key in [Key::Enter, Key::Space] {
        window.tap(key);
    }
    for _ in 0..2 {
        assert!(window.shows("2 yet to leave") && !window.shows("Sent 2") && !window.shows("A mod's own"));
        for key in [Key::C, Key::ArrowUp, Key::Space] {
            window.tap(key);
        }
        assert_eq!(window.game().sent(), 2 + 4);
        assert!(window.shows("Sent 2") && window.shows("Sent 4") && !window.shows("yet to leave"));
        window.tap(Key::Backspace);
    }
}
