//! The table of a game's best results.

use minoforge_engine::{Action, Game, Input, Setup};
use minoforge_library::{Measure, Played, Record};
use minoforge_rules::Ruleset;

const BARS: &str = "grid.width = 4\npieces.I.shape = '####'\nscoring.lines = [10]\n";

fn game(more: &str, waits: usize, drops: i64) -> Game {
    let rules = Ruleset::from_toml(&format!("{BARS}{more}")).unwrap();
    let mut game = Game::new(rules.into(), &Setup::default(), Vec::new()).unwrap();
    (0..waits).try_for_each(|_| game.step(Input::default())).unwrap();
    (0..drops).try_for_each(|_| game.act(Action::Place)).unwrap();
    game
}

fn played(id: i64) -> Played {
    Played::new(id.to_string(), id, Some(format!("{id}.replay")))
}

/// Each result, and the date of its game.
fn table(record: &Record, more: &str) -> Vec<(i64, Option<i64>)> {
    let table = record.table(game(more, 0, 0).rules()).into_iter();
    let figure = |result| match result {
        Measure::Score(figure) | Measure::Frames(figure) => figure,
        Measure::Rank(ranked) => ranked.value as i64,
    };
    table.map(|best| (figure(best.result), best.game.map(|game| game.date))).collect()
}

#[test]
fn the_ten_best_are_kept_and_the_earlier_of_equals_leads() {
    let mut record = Record::default();
    for (id, drops) in (0..).zip([3, 12, 1, 5, 5, 7, 2, 9, 4, 8, 6, 0, 3]) {
        assert_eq!(record.enter(&game("", 0, drops), played(id)), id < 2);
    }
    let (scores, dates): (Vec<_>, Vec<_>) = table(&record, "").into_iter().unzip();
    assert_eq!(scores, [120, 90, 80, 70, 60, 50, 50, 40, 30, 30]);
    assert_eq!(dates, [1, 7, 9, 5, 10, 3, 4, 8, 0, 12].map(Some));
    assert_eq!(record.replays().count(), 10);
}

#[test]
fn a_race_lists_only_wins_by_their_time() {
    let (race, mut record) = ("goal.lines = 2\nlevels.max = 1", Record::default());
    for (id, (waits, drops)) in (0..).zip([(9, 2), (1, 1), (4, 2)]) {
        record.enter(&game(race, waits, drops), played(id));
    }
    assert_eq!(table(&record, race), [(4, Some(2)), (9, Some(0))]);
}

#[test]
fn a_game_that_is_kept_again_is_listed_once() {
    let mut record = Record::default();
    record.enter(&game("", 0, 1), played(1));
    let earlier = record.clone();
    record.enter(&game("", 0, 2), Played::new("1".into(), 5, Some("later.replay".into())));
    record.absorb(&earlier);
    assert_eq!(table(&record, ""), [(20, Some(5))]);
    assert_eq!(record.replays().collect::<Vec<_>>(), ["later.replay"]);
}

#[test]
fn an_old_best_stays_listed_when_it_is_beaten_or_merged() {
    let old: Record = serde_json::from_str(r#"{"name": "Old", "score": 25, "frames": null}"#).unwrap();
    assert_eq!(table(&old, ""), [(25, None)]);
    let (mut beaten, mut other) = (old.clone(), Record::default());
    beaten.enter(&game("", 0, 3), played(1));
    assert_eq!(table(&beaten, ""), [(30, Some(1)), (25, None)]);
    other.enter(&game("", 0, 4), played(2));
    for from in [&old, &beaten, &beaten, &other.clone()] {
        other.absorb(from);
    }
    let stored: Record = serde_json::from_str(&serde_json::to_string(&other).unwrap()).unwrap();
    assert_eq!(table(&stored, ""), [(40, Some(2)), (30, Some(1)), (25, None)]);
}

#[test]
fn a_replays_name_cannot_lead_out_of_its_folder() {
    let name = |name: &str| Played::new(String::new(), 0, Some(name.into())).replay().is_some();
    assert!(name("2027-01-04_22-00-00-000.replay"));
    for bad in ["../a.replay", "/a.replay", "..\\a.replay", "c:a.replay", "sub/a.replay", "..", "", "a.toml"]
    {
        assert!(!name(bad), "{bad}");
    }
}
