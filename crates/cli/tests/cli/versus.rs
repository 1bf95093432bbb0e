//! `minoforge match`, the replays of matches, and the searches over attack rules.

use serde_json::{Value, json};

use crate::{Desk, repository};

/// Garbage soon buries a bot on so low a field.
const SHORT: &str = "duel --set grid.height=10 --set attack.lines=[1,2,3,4] --max-pieces 300 --pace 0.05";

fn contest(desk: &Desk, arguments: &str) -> Value {
    desk.run(&format!("match --json {arguments}")).states().remove(0)
}

#[test]
fn any_number_of_threads_gives_one_result_and_swapping_seats_swaps_it() {
    let desk = Desk::new();
    let [one, two] = [1, 3]
        .map(|threads| contest(&desk, &format!("{SHORT} bcts dellacherie --games 7 --threads {threads}")));
    assert_eq!(one, two);
    assert!(one["games"] == 7 && one["draws"] != 7, "{one}");
    let swapped = contest(&desk, &format!("{SHORT} dellacherie bcts --games 7"));
    for key in ["wins", "players", "win_rates"] {
        assert_eq!(swapped[key], json!([one[key][1], one[key][0]]), "{key}");
    }
}

#[test]
fn a_bot_against_itself_wins_as_often_on_either_side() {
    let desk = Desk::new();
    for game in ["duel", "league", "puyo-tsu", "dr-mario --set attack.lines=1", "game-boy-link"] {
        let result = contest(&desk, &format!("{game} lookahead lookahead --games 4 --pace 0.05"));
        assert!(result["wins"][0] == result["wins"][1] && result["wins"][0] != 0, "{game}: {result}");
        assert!(
            result["players"][0]["sent"].as_i64() > Some(0) && result["stronger"].is_null(),
            "{game}: {result}"
        );
    }
}

#[test]
fn a_handicap_reaches_the_right_side_alone() {
    let desk = Desk::new();
    let line = format!("{SHORT} bcts bcts --games 10 --right-set attack.multiplier=5");
    assert_eq!(contest(&desk, &line)["wins"], json!([0, 10]));
    desk.run(&format!("match {line}")).says(0, &["100% (66 to 100)", "bcts (right) wins more often"]);
}

#[test]
fn a_game_that_goes_on_too_long_is_a_draw_and_says_so() {
    let result = contest(&Desk::new(), "duel bcts bcts --games 2 --max-pieces 10");
    assert_eq!([&result["draws"], &result["stopped"]], [2, 2]);
}

#[test]
fn what_cannot_be_played_is_refused_with_its_cause() {
    let desk = Desk::with(&[("m.lua", "return {\n on_incoming = function() error('boom') end }")]);
    desk.run("match guideline bcts bcts").says(1, &["no attack rules", "parts/attack/guideline"]);
    desk.run("match duel bcts bcts --right nes").says(1, &["NES", "no attack rules"]);
    desk.run("match duel bcts bcst").says(2, &["did you mean `bcts`"]);
    desk.run("match duel bcts bcts --games 201 --record a.replay").says(2, &["limit of 200"]);
    desk.run(&format!("match {SHORT} bcts bcts --right-mod m.lua"))
        .says(1, &["game 1, of seed 0", "right side", "m.lua:2"]);
    desk.run("run duel --inputs garbage:1000001").says(2, &["limit of 1000000"]);
    desk.run("check duel --set attack.adjust=sum-1").says(1, &["negative for n = 1"]);
    desk.run("match league bcts bcts --right duel --option season=1").says(2, &["right side", "season"]);
    desk.run("run duel --inputs garbage:").says(2, &["garbage:4"]);
}

#[test]
fn a_recorded_match_plays_back_and_serves_as_a_test() {
    let desk = Desk::with(&[("mine.toml", "extends = ['nes', 'parts/attack/guideline']\ngrid.height = 12")]);
    let result = contest(
        &desk,
        "mine.toml bcts lookahead --right league --games 2 --max-pieces 150 --record m.replay",
    );
    let again = desk.run("replay m.replay --json").states().remove(0);
    assert_eq!(
        [&again["verified"], &again["wins"], &again["draws"]],
        [&json!(true), &result["wins"], &result["draws"]]
    );
    desk.run("test m.replay").says(0, &["4 passed"]);
    desk.write(
        "mine.toml",
        "extends = ['nes', 'parts/attack/guideline']\ngrid.height = 12\nincoming.messiness = 100",
    );
    desk.run("test m.replay").says(1, &["left side", "first differ"]);
}

#[test]
fn the_stored_matches_play_as_recorded() {
    let desk = Desk::new();
    for (name, wins) in [("league-match", json!([1, 1])), ("dr-mario-match", json!([1, 1]))] {
        let path = repository().join(format!("tests/replays/{name}.replay"));
        assert_eq!(
            desk.args(&["replay", "--json", path.to_str().unwrap()]).states()[0]["wins"],
            wins,
            "{name}"
        );
    }
}

#[test]
fn simulate_measures_attack() {
    let attack = |game| {
        let line = format!("simulate {game} --instant --games 2 --max-pieces 200 --json");
        Desk::new().run(&line).states()[0]["attack"]["mean"].as_f64().unwrap()
    };
    assert!(attack("duel") > 40.0 && attack("guideline") == 0.0);
}

#[test]
fn diff_shows_each_rule_of_attack_and_garbage_by_a_test_that_tells_the_two_apart() {
    let changes = [
        ("duel", "attack.combo = { 2 = 1, 4 = 2, 6 = 3, 8 = 4, 12 = 5 }"),
        ("duel", "attack.leaves = 'at-lock'"),
        ("duel", "incoming.messiness = 35"),
        ("duel", "incoming.cap = { 0 = 10, 900 = 11 }"),
        ("duel", "top_out.spill = false"),
        ("league", "attack.bonus = 'spin or n >= 4'"),
        ("league", "incoming.travel = '21f'"),
        ("league", "params.surge.base = 5"),
        ("league", "params.opener.pieces = 15"),
        ("puyo-tsu", "attack.bonus = 0"),
        ("puyo-tsu", "attack.rounding = 'down'"),
        ("dr-mario", "attack.colored = false"),
        ("guideline", "incoming.cap = 3"),
    ];
    for (game, change) in changes {
        let desk = Desk::with(&[("mine.toml", &format!("extends = '{game}'\n{change}"))]);
        let suite = desk.run(&format!("diff {game} mine.toml")).says(1, &["[[test]]"]).out.clone();
        desk.write("a.test.toml", &suite);
        desk.run("test a.test.toml").says(0, &[]);
        desk.write("a.test.toml", suite.replace(&format!("ruleset = \"{game}\""), "ruleset = 'mine.toml'"));
        desk.run("test a.test.toml").says(1, &["\n0 passed"]);
    }
    let desk = Desk::with(&[("mine.toml", "extends = 'duel'\nversus.crossing_cancels = true")]);
    desk.run("diff duel mine.toml").says(1, &["The rules of a match differ"]);
}
