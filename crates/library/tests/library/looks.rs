//! Looks: what the built-in parts give, and what a file that inherits them can change.

use std::sync::Arc;

use minoforge_library::{Launch, Library, Record, Records, adopt_records, builtin, files, record_key};
use minoforge_rules::settings::{CellStyle, Look};
use minoforge_rules::{Color, Draft, Ruleset, Shade};
use minoforge_session::Rulebook;

fn load(rules: &str) -> Arc<Rulebook> {
    let unsaved = [(files::canonical("a.toml".as_ref()), rules.to_owned())].into();
    Library { unsaved, ..Library::default() }.load(&Launch::of("a.toml")).unwrap()
}

fn look(rules: &str) -> Look {
    load(rules).rules.look.clone()
}

#[test]
fn a_part_leaves_nothing_of_the_one_before_and_keeps_the_records() {
    let parts: Vec<_> = builtin::parts().into_iter().filter(|part| part.starts_with("parts/look/")).collect();
    assert!(parts.len() >= 8);
    let key = record_key(&load("extends = 'guideline'"));
    for part in &parts {
        let alone = load(&format!("extends = ['guideline', '{part}']"));
        assert_eq!(record_key(&alone), key, "{part}");
        for before in &parts {
            let after = look(&format!("extends = ['guideline', '{before}', '{part}']"));
            assert_eq!(after, alone.rules.look, "{part} after {before}");
        }
    }
}

#[test]
fn a_colour_that_is_given_after_the_palettes_is_kept_even_by_a_replay() {
    assert!(look("extends = 'nes'").own_colors.is_empty());
    let mine = load("extends = 'nes'\npieces.T.color = '#123456'\ncells.'#'.color = '#fff'\nlook.bevel = 9");
    assert_eq!((mine.rules.look.own_colors.join(" "), mine.rules.look.bevel), ("T #".to_owned(), 9));
    assert_eq!(Draft::of_settings(&mine.settings, "replay").check().unwrap().look, mine.rules.look);
    assert!(look("extends = ['classroom', 'parts/look/handheld']").own_colors.is_empty());
    assert!(look("extends = 'nes'\npieces.T.color = '#123456'\nlook.own_colors = ''").own_colors.is_empty());
}

#[test]
fn palettes_start_over_after_the_last() {
    let look = look("[look]\npalettes = [['#100', '#200'], '#300']\nlevels_a_palette = 10");
    let reds = [0, 9, 10, 19, 20].map(|level| look.palette(level)[0]);
    assert_eq!(reds, [17, 17, 51, 51, 17].map(|red| Color([red, 0, 0])));
    assert_eq!(Ruleset::from_toml("").unwrap().look.palette(3), []);
}

#[test]
fn a_tiles_patches_cover_each_of_its_pixels_once() {
    let look = look("[look]\ncells = 'pixel'\ntiles = 'kkk/k.w/k##'");
    let mut rows = [['.'; 3]; 3];
    for patch in look.tiles[0].patches() {
        for (x, y) in patch.y.clone().flat_map(|y| patch.x.clone().map(move |x| (x as usize, y as usize))) {
            assert_eq!(std::mem::replace(&mut rows[2 - y][x], Shade::ALL[patch.shade as usize].0), '.');
        }
    }
    assert_eq!(
        (look.cells, rows.map(String::from_iter).join("/")),
        (CellStyle::Pixel, "kkk/k.w/k##".to_owned())
    );
}

#[test]
fn a_bad_look_is_refused_with_its_reason() {
    for (setting, reason) in [
        ("tiles = '#x'", "cannot contain `x`"),
        ("tiles = ['#', '..']", "blank"),
        ("tiles = '#################'", "limit of 16 x 16"),
        ("palettes = [[]]", "no colours"),
        ("palettes = [['#fff', 'red']]", "expected a colour"),
        ("backdrop_colors = [['#000', '#111', '#222']]", "limit of 2"),
        ("cells = 'rund'", "round"),
        ("levels_a_palette = 0", "limit of 1"),
    ] {
        let faults = Ruleset::from_toml(&format!("look.{setting}")).unwrap_err().to_string();
        assert!(faults.contains(reason), "{setting}: {faults}");
    }
}

/// The first release kept `game-boy`'s record under this key, and its field had this colour.
#[test]
fn an_old_record_is_adopted_with_the_old_colour_or_the_new_and_no_other() {
    let released: Vec<(String, String)> =
        serde_json::from_str(include_str!("../version-1/record-keys.json")).unwrap();
    let (rules, key) = released.iter().find(|entry| entry.0 == "extends = 'game-boy'").unwrap();
    let adopts = |more: &str| {
        let mut records = Records::from([(key.clone(), Record { score: Some(1), ..Record::default() })]);
        adopt_records(&load(&format!("{rules}\n{more}")), &mut records)
    };
    let tried = [
        "",
        "look.background = '#14210f'",
        "look.cells = 'flat'",
        "look.background = '#fff'",
        "look.bevel = 1",
    ];
    assert_eq!(tried.map(adopts), [true, true, true, false, false]);
}
