//! What mods show, and the records that they rank.

use eframe::egui::{Color32, Key};

use crate::{BARS, GUIDELINE, Window};

#[test]
fn bars_timers_and_tables_are_beside_the_field() {
    let window = Window::with_mod(
        GUIDELINE,
        "on_start = function(game)
           game:bar('Heat', 2.5, 10) game:timer('Fuse', 90) game:table('Splits', { { 'one', 11 }, { 'two', 22 } })
         end",
    );
    assert!(window.shows("Heat: 2.5 / 10") && window.shows("Fuse: 0:01.50"));
    assert_eq!(["one", "11", "two", "22"].map(|text| window.writes(text)), [1; 4]);
}

#[test]
fn marks_are_over_the_piece_and_in_view_above_the_field() {
    let window = Window::with_mod(
        &format!("{GUIDELINE}queue.previews = 0\npieces.T.color = '#010203'\nrandomizer.opening = 'T'"),
        "on_start = function(game) game:mark(4, 19, '#112233', 'solid') game:mark(0, 30, '#445566', 'solid') end",
    );
    let [piece, over, above] = [[1, 2, 3], [0x11, 0x22, 0x33], [0x44, 0x55, 0x66]]
        .map(|[r, g, b]| window.corners(Color32::from_rgb(r, g, b))[0]);
    assert!(over.0 > piece.0);
    assert!(above.1.y > window.rect("Game").bottom());
}

#[test]
fn a_mods_letters_and_glyphs_are_drawn() {
    let window = Window::with_mod(
        &format!("{BARS}[queue]\npreviews = 1\n[look]\nghost = false"),
        "letters = { x = { color = '#123456', glyph = '★' } }, on_letters = function() return 'xIII' end,
         on_start = function(game) game:set_cell(0, 0, '#') game:set_glyph(0, 0, '♥') end",
    );
    assert_eq!(
        (window.cells_of(Color32::from_rgb(0x12, 0x34, 0x56)), window.writes("★"), window.writes("♥")),
        (2, 2, 1)
    );
}

#[test]
fn cells_that_a_mod_clears_shrink_away() {
    let mut window = Window::with_mod(
        &format!("{GUIDELINE}grid.board = '##........'"),
        "on_turn = function(game) game:clear({ { x = 0, y = 0 } }) end",
    );
    let lit = Color32::from_rgb(0x80, 0x84, 0x8e).lerp_to_gamma(Color32::WHITE, 0.6);
    window.tap(Key::X);
    assert_eq!((window.game().board().count(), window.cells_of(lit)), (1, 1));
    window.frames(20);
    assert_eq!(window.cells_of(lit), 0);
}

#[test]
fn the_window_follows_the_settings_that_a_mod_changes() {
    let color = Color32::from_rgb(200, 100, 50);
    let mut window = Window::with_mod(
        &BARS.replace("[scoring]", "color = '#c86432'\n[scoring]"),
        "on_lock = function(game)
           game:set('look.ghost', false) game:set('queue.previews', 3) game:set('grid.width', 12)
         end",
    );
    assert_eq!((window.cells_of(color), window.paints(color.gamma_multiply(0.14))), (8, true));
    window.tap(Key::Space);
    // The clear's shards have its colour too.
    window.frames(55);
    assert_eq!((window.cells_of(color), window.paints(color.gamma_multiply(0.14))), (16, false));
}

#[test]
fn records_rank_by_a_mods_value() {
    let mut window = Window::with_mod(
        &format!("{BARS}[goal]\nlines = 1"),
        "on_start = function(game) game.state.turns = 0 end,
         on_turn = function(game) game.state.turns += 1 end,
         on_end = function(game)
           game:result('Mood', 'calm')
           game:result('Turns', `{game.state.turns} turns`)
           game:rank_by('Turns', game.state.turns, 'lowest')
         end",
    );
    for (turns, is_best, best) in [(4, true, 4), (6, false, 4), (2, true, 2)] {
        for _ in 0..turns {
            window.tap(Key::X);
        }
        window.tap(Key::Space);
        assert!(window.shows("calm") && window.shows(&format!("{turns} turns")));
        assert_eq!(window.shows("A new best!"), is_best, "{turns}");
        assert!(window.shows(&format!("Best: Turns: {best} turns")), "{turns}");
        window.tap(Key::R);
    }
    let mut window = window.reopen("");
    window.frame([eframe::egui::Event::Text("mine".into())]);
    window.until(|window| window.shows("Best: Turns 2 turns"));
}
