//! Games of colours and chains.

use eframe::egui::{Color32, FontFamily, Key};
use minoforge_engine::Wait;
use minoforge_library::{Library, builtin};

use crate::Window;

const RED: Color32 = Color32::from_rgb(0xef, 0x3b, 0x4a);
const GREEN: Color32 = Color32::from_rgb(0x42, 0xc0, 0x4c);

/// Every piece is red over red, and the first sets off a chain of two: 40 points, then 320.
const CHAIN: &str = "extends = 'puyo-tsu'
grid.board = '..g.../..r.../..rg../.bggb.'
pieces.P.shape = 'r/r'
spawn.x = 1
drop.hard = 'lock'
look.cells = 'bevelled'
";

impl Window {
    /// In the chain that the first piece sets off, with its four reds vanishing.
    fn in_a_chain() -> Self {
        let mut window = Self::editing(CHAIN);
        window.tap(Key::Space);
        window.until(|window| !window.game().output().vanishing.is_empty());
        window
    }
}

#[test]
fn a_piece_has_its_own_letters_in_play_in_the_ghost_the_previews_and_hold() {
    let rules = "extends = 'puyo-tsu'\npalette.letters = 'r'\npieces.P.shape = 'g/#'\nqueue.hold = true\noptions.colors = false\nlook.cells = 'bevelled'";
    let mut window = Window::editing(rules);
    // The editor has colours of its own.
    window.tap(Key::F2);
    assert_eq!([RED, GREEN].map(|color| window.cells_of(color)), [3, 3]);
    assert!([RED, GREEN].iter().all(|color| window.paints(color.gamma_multiply(0.14))), "the ghost");
    window.tap(Key::C);
    assert!([RED, GREEN].iter().all(|color| window.paints(color.gamma_multiply(0.4))), "the piece in hold");
    window.tap(Key::H);
    assert!([RED, GREEN].iter().all(|color| window.paints(color.gamma_multiply(0.9))), "the hint");
}

#[test]
fn the_picker_shows_a_games_colours() {
    let mut window = Window::open("");
    window.frame([eframe::egui::Event::Text("dr-mario".into())]);
    window.until(|window| window.writes("☣") > 0);
    assert!(window.paints(RED));
}

#[test]
fn viruses_have_their_glyph_and_are_counted() {
    let window = Window::open("dr-mario");
    assert_eq!(window.writes("☣"), 4);
    assert!(window.shows("Goal cells left: 4") && window.shows("Matches: 0") && !window.shows("Lines: "));
}

#[test]
fn the_bundled_fonts_have_the_glyphs_of_the_built_in_games_and_translations() {
    let mut wanted = "★●◆■▲♥♦♣♠✖⚡❄☀☠♪←↖↗↘↙∞≤".to_owned();
    for rulebook in Library::default().catalog().into_iter().map(|listing| listing.loaded.unwrap()) {
        wanted.extend(rulebook.rules.cell_kinds().all().iter().filter_map(|kind| kind.glyph));
        wanted
            .extend(rulebook.mods.iter().flat_map(|one| &one.program.manifest().glyphs).map(|glyph| glyph.1));
    }
    let words = [include_str!("../../assets/languages/zh-CN.ftl"), builtin::translations("zh-CN")].concat();
    wanted.extend(words.chars().filter(|letter| !letter.is_ascii()));
    let window = Window::open("");
    window.harness.ctx.fonts_mut(|fonts| {
        let bundled = fonts.characters(&FontFamily::Proportional);
        wanted.retain(|glyph| !bundled.contains_key(&glyph));
    });
    assert_eq!(wanted, "");
}

#[test]
fn the_colour_blind_palette_tells_colours_apart_and_keeps_alike_ones_alike() {
    let rules = "extends = 'dr-mario'\nfill.count = 0\nqueue.previews = 0\npieces.P.states = ['rr']\npieces.P.kicks = 'none'";
    let safe = [
        [86, 180, 233],
        [0, 114, 178],
        [230, 159, 0],
        [240, 228, 66],
        [0, 158, 115],
        [204, 121, 167],
        [213, 94, 0],
    ];
    for (board, colors) in [("rR......", 1), ("rRyYbB..", 3)] {
        let window = Window::editing(&format!("{rules}\ngrid.board = '{board}'"));
        window.write("settings.json", r#"{"version": 1, "data": {"language": "en", "color_blind": true}}"#);
        let window = window.reopen("mine");
        let used = safe.iter().filter(|&&[r, g, b]| window.paints(Color32::from_rgb(r, g, b)));
        assert_eq!((used.count(), window.paints(RED)), (colors, false), "{board}");
        assert!(window.paints(Color32::from_rgb(213, 94, 0)), "red stays reddish");
    }
}

#[test]
fn the_place_that_loses_is_crossed_out() {
    let crosses = |name| Window::open(name).strokes(|color| color.r() > 2 * color.g()) / 2;
    assert_eq!(["puyo-tsu", "columns"].map(crosses), [1, 0]);
}

#[test]
fn a_chain_is_seen_and_called_out_step_by_step() {
    let mut window = Window::in_a_chain();
    assert!(window.writes("+40") == 1 && window.writes("2 chain") == 0 && window.shows("Score: 40"));
    window.until(|window| window.game().output().steps.len() == 2);
    assert_eq!(["2 chain", "+320", "+40"].map(|text| window.writes(text)), [1, 1, 0]);
    window.until(|window| window.game().pieces() == 1);
    assert_eq!(["+360 in all", "Double"].map(|text| window.writes(text)), [1, 0]);
    assert!(window.shows("Score: 360") && window.shows("Matches: 2"));
}

#[test]
fn cleared_cells_stay_in_view_for_the_chains_pause() {
    let window = Window::in_a_chain();
    window.write("settings.json", r#"{"version": 1, "data": {"language": "en", "reduced_motion": true}}"#);
    let (mut window, lit) = (window.reopen("mine"), RED.lerp_to_gamma(Color32::WHITE, 0.6));
    window.tap(Key::Space);
    window.until(|window| !window.game().output().vanishing.is_empty());
    assert_eq!(window.cells_of(lit), 4);
    window.until(|window| window.game().output().vanishing.is_empty());
    assert_eq!(window.cells_of(lit), 0);
}

#[test]
fn an_undo_during_a_chain_takes_back_its_piece() {
    let mut window = Window::in_a_chain();
    assert!(matches!(window.game().waiting(), Some((Wait::Chain, _))));
    window.tap(Key::Backspace);
    assert_eq!((window.game().score(), window.game().board().count(), window.writes("+40")), (0, 8, 0));
}

#[test]
fn a_saved_test_keeps_the_letters() {
    let mut window = Window::editing("extends = 'columns'\ndrop.hard = 'lock'");
    for pieces in 1..=2 {
        window.tap(Key::X);
        window.tap(Key::Space);
        window.until(|window| window.game().pieces() == pieces && window.game().piece().is_some());
    }
    let saved = window.save_the_last_pieces();
    assert!(saved.contains("P:") && !saved.contains("wait:"), "{saved}");
}

#[test]
fn the_help_tells_what_clears_and_what_it_pays() {
    for (game, truths) in [
        (
            "puyo-tsu",
            &[
                "4 or more cells of one colour that touch",
                "each cell falls",
                "crossed place",
                "2 chain",
                "320",
                "2,560",
            ][..],
        ),
        (
            "dr-mario",
            &["across or upright", "Never falls.", "Clear every goal cell", "With 3 goal cells", "1,400"],
        ),
        (
            "columns",
            &["or diagonal", "35 / 70 / 105 / 140 … cells", "above the lowest 13 rows", "Cycle back"],
        ),
    ] {
        let mut window = Window::open(game);
        window.tap(Key::F1);
        for truth in truths {
            assert!(window.shows(truth), "{game}: {truth}");
        }
        assert!(!window.shows("A full row"), "{game}");
    }
}

#[test]
fn the_cells_to_the_next_level_count_down() {
    let mut window = Window::editing("extends = 'columns'\ndrop.hard = 'lock'\npieces.P.shape = 'r/r/r'");
    assert!(window.shows("Cells to next level: 35"));
    window.tap(Key::Space);
    window.until(|window| window.shows("Cells to next level: 32"));
}
