//! Files as people really type and save them.

use crate::Desk;

#[test]
fn a_lone_carriage_return_ends_a_line_and_a_save_keeps_it() {
    let test = "ruleset = 'a.toml'\r[[test]]\rinputs_file = 'inputs.txt'\rexpect.score = 7\r";
    let desk = Desk::with(&[
        ("a.toml", "# Mine\rmods = ['pay.lua']\r"),
        ("pay.lua", "-- By length.\rreturn { on_score = function() return #[[\rab\rc]] end }\r"),
        ("inputs.txt", "# Two pieces\rplace\rplace\r"),
        ("a.test.toml", test),
    ]);
    assert_eq!(desk.state("a.toml --inputs-file inputs.txt")["score"], 8);
    desk.run("test a.test.toml --bless").says(0, &["blessed"]);
    assert_eq!(desk.read("a.test.toml"), test.replace('7', "8"));
}

#[test]
fn a_fraction_is_refused_where_rows_or_cells_are_counted_unless_a_formula_gives_it() {
    let desk = Desk::new();
    for (setting, fraction) in [
        ("incoming.cap = 0.5", "0.5"),
        ("incoming.cap = { 0 = 4, 60 = '9 / 2' }", "4.5"),
        ("incoming.spacing = [1, 1.5]", "1.5"),
        ("fill.count = 0.9", "0.9"),
        ("fill.rows = 2.5", "2.5"),
    ] {
        desk.write("a.toml", format!("extends = 'duel'\n{setting}"));
        desk.run("check a.toml")
            .says(1, &["a.toml:2", &format!("expected a whole number, found {fraction}")]);
    }
    for (cap, left) in [("2.0", 3), ("'2.5 + time / 60s'", 3), ("{ 0 = 0, 30 = 8 }", 5)] {
        desk.write("a.toml", format!("extends = 'duel'\nincoming = {{ travel = 0, cap = {cap} }}"));
        assert_eq!(desk.state("a.toml --inputs 'garbage:5 place'")["incoming"], left, "{cap}");
    }
}

#[test]
fn a_player_models_parent_is_found_in_any_case_and_a_quoted_number_is_explained() {
    let desk =
        Desk::with(&[("a.toml", "extends = 'Casual '"), ("b.toml", "extends = 'casual'\ntaps = '22'")]);
    let rows = ["casual", "a.toml"].map(|bot| {
        desk.run(&format!("simulate nes --games 1 --max-pieces 5 --rows rows.csv --bot {bot}")).says(0, &[]);
        desk.read("rows.csv")
    });
    assert_eq!(rows[0], rows[1]);
    desk.run("simulate nes --bot b.toml").says(2, &["b.toml:2", "without quotes"]);
}

#[test]
#[cfg(feature = "window")]
fn a_no_break_space_in_a_language_file_is_named_where_it_does_harm() {
    let desk = Desk::with(&[(
        "home/languages/fr.ftl",
        "level = Niveau\u{a0}{ $level }\nlanguage-name\u{a0}= Français\n",
    )]);
    desk.run("new language fr --lacking").says(1, &["Translated: 1 of", "fr.ftl:2", "no-break"]);
}

#[test]
fn what_comes_with_a_paste_is_named() {
    let desk = Desk::with(&[("a.toml", "```toml\ngrid.width = 8\n```\n")]);
    desk.run("check a.toml").says(1, &["a.toml:1", "only marks code"]);
    desk.run("run guideline --inputs left×3").says(2, &["plain signs"]);
}
