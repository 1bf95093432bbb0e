//! What the window says of games whose rules are a mod's.

use eframe::egui::{Color32, Event, Key, vec2};

use crate::{BARS, GUIDELINE, Window};

#[track_caller]
fn assert_help(mut window: Window, said: &[&str], unsaid: &[&str]) {
    window.tap(Key::F1);
    for text in said {
        assert!(window.shows(text), "{text}");
    }
    for text in unsaid {
        assert!(!window.shows(text), "{text}");
    }
}

#[test]
fn the_help_has_the_rules_of_the_built_in_mods() {
    let games: [(&str, &[&str], &[&str]); 7] = [
        (
            "bombliss",
            &["Empty the field", "A big bomb", "1 of the 100 points"],
            &["no goal", "A full row clears"],
        ),
        ("lumines", &["pays 40, or 160", "A gem", "There is no goal"], &["Cells in a match"]),
        ("squares", &["Gold: a square", "silver square pays 5 more"], &[]),
        ("zone", &["Every 8 lines charge"], &[]),
        ("death", &["must survive", "the time that the piece took"], &["soft_frames"]),
        ("shirase", &["more than 148 s"], &[]),
        ("tgm3", &["REGRET"], &[]),
    ];
    for (game, said, unsaid) in games {
        assert_help(Window::open(game), said, &[unsaid, &["may change", "{"]].concat());
    }
}

#[test]
fn a_sentence_about_a_parameter_that_is_off_is_left_out() {
    let window = Window::editing("extends = 'bombliss'\nparams.blast = { purse = 0, every = 3 }");
    assert_help(window, &["One piece in 3"], &["Each piece costs", "spent all"]);
}

#[test]
fn the_help_warns_where_a_mod_may_overrule_it() {
    for hook in ["on_match = function() end", "on_score = function() end", "on_lose = function() end"] {
        assert_help(Window::with_mod(BARS, hook), &["The mod mod may change this", "There is no goal"], &[]);
    }
    let winner = Window::with_mod(BARS, "on_lock = function(game) game:win() end");
    assert_help(winner, &["The mod mod may change this"], &["There is no goal"]);
    let watcher = Window::with_mod(BARS, "description = 'Only looks.', on_lock = function() end");
    assert_help(watcher, &["mod: Only looks."], &["may change this"]);
}

#[test]
fn badly_stated_rules_are_a_fault() {
    for (stated, fault) in
        [("winning = 'Go.'", "winning: expected a list"), ("replaces = { 'keys' }", "keys")]
    {
        let mut window = Window::with_mod(BARS, &format!("how_to_play = {{ {stated} }}"));
        // A ruleset with a fault opens at its source, so the first press has closed the editor.
        window.tap(Key::F2);
        assert!(window.shows("how_to_play: ") && window.shows(fault), "{stated}");
    }
}

#[test]
fn where_only_wins_rank_a_lost_or_abandoned_game_sets_no_record() {
    let mut window = Window::with_mod(
        &format!("{BARS}[goal]\nlines = 2"),
        "only_wins_rank = true, on_turn = function(game) game:lose() end",
    );
    window.tap(Key::Space);
    window.tap(Key::R);
    window.tap(Key::Space);
    window.tap(Key::X);
    assert!(window.shows("Game over") && !window.shows("A new best!") && !window.shows("Best"));
    window.tap(Key::R);
    window.tap(Key::Space);
    window.tap(Key::Space);
    assert!(window.shows("A new best!") && window.shows("Best: 20"));
}

#[test]
fn running_out_of_points_is_no_best() {
    let mut window = Window::editing("extends = 'bombliss'\nparams.blast.purse = 1\ndrop.hard = 'lock'");
    window.tap(Key::Space);
    window.until(|window| window.shows("Game over"));
    assert!(window.shows("Out of points") && !window.shows("A new best!"));
}

#[test]
fn a_mark_on_a_cell_of_its_own_colour_has_a_dark_line() {
    let rules = format!("{GUIDELINE}grid.board = 'w.........'\ncells.w.color = '#ffffff'");
    let mut window = Window::with_mod(&rules, "on_turn = function(game) game:mark(0, 0, '#ffffff') end");
    assert!(!window.paints(Color32::BLACK));
    window.tap(Key::X);
    assert!(window.paints(Color32::BLACK));
}

#[test]
fn the_end_of_a_game_shows_no_held_speed_and_no_row_twice() {
    let mut window = Window::with_mod(
        BARS,
        "on_gravity = function() return 'never' end,
         on_turn = function(game) game.grade = 'M' game:result('Grade (level)', 'M (1)') game:lose() end",
    );
    window.tap(Key::X);
    assert!(window.shows("Speed: –") && window.shows("M (1)"));
    // Once each, beside the field. The score is also the headline, and the graph's tab and axis.
    assert_eq!(["Grade", "Level", "Score"].map(|label| window.writes(label)), [1, 1, 4]);
}

#[test]
fn points_in_a_message_are_called_out_as_a_clears_are() {
    let mut window = Window::with_mod(BARS, "on_turn = function(game) game:message('+4900') end");
    window.tap(Key::X);
    assert_eq!(window.writes("+4,900"), 1);
}

#[test]
fn the_keys_stay_listed_when_a_mod_shows_more() {
    let mut window = Window::with_mod(
        "extends = 'zone'",
        "on_turn = function(game) game:hud('One', 1) game:hud('Two', 2) end",
    );
    window.tap(Key::F2);
    window.harness.set_size(vec2(1280.0, 720.0));
    window.frames(3);
    window.clicks(&["Hide keys", "Show keys"]);
    let listed = |window: &Window| ["Soft drop", "Hard drop", "Hold"].map(|label| window.writes(label));
    let before = listed(&window);
    window.tap(Key::X);
    assert!(window.shows("Two: 2") && window.shows("Zone: 0 / 32"));
    assert_eq!(listed(&window), before);
}

#[test]
fn the_picker_does_not_offer_a_ruleset_its_own_mod() {
    let mut window = Window::editing(&format!("mods = ['zen']\n{BARS}")).reopen("");
    window.frame([Event::Text("mine".into())]);
    window.until(|window| window.shows("1 kind of piece"));
    window.click("mods");
    window.machine.finish_jobs();
    window.frames(2);
    assert!(window.shows("Mirror") && !window.shows("You cannot lose"));
}

#[test]
fn matches_are_counted_as_a_chain_goes() {
    let mut window = Window::editing(
        "extends = 'puyo-tsu'\ngrid.board = 'rrrr..'\ndrop.hard = 'lock'\ntiming.chain_delay = '60f'",
    );
    window.tap(Key::Space);
    window.until(|window| !window.game().output().vanishing.is_empty());
    assert!(window.game().lines() == 0 && window.shows("Matches: 1"));
    window.until(|window| window.game().lines() == 1);
    assert!(window.shows("Matches: 1"));
}
