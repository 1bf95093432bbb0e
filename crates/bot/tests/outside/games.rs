//! Bots that keep to the protocol.

use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, mpsc};
use std::time::{Duration, Instant};

use minoforge_bot::lab::{Experiment, Results};
use minoforge_bot::{Ending, Manner, Player};
use minoforge_engine::{Button, Event, Game, Input, Packet, Spin};
use minoforge_fixtures::extending;
use minoforge_rules::Point;
use serde_json::{Value, json};

use crate::mock::{Known, Mock, READY, cells, quick, script, suggestion};
use crate::{SLOT, set_up, start};

fn good_mock() -> Mock {
    Mock::new(|known| vec![known.good_move()])
}

fn play_until(game: &mut Game, player: &mut dyn Player, mut is_done: impl FnMut(&Game) -> bool) {
    let hung = Instant::now() + Duration::from_secs(120);
    while !is_done(game) {
        assert!(game.outcome().is_none() && Instant::now() < hung, "{game:?}");
        game.step(player.input(game).unwrap()).unwrap();
    }
}

fn lock_one(game: &mut Game, player: &mut dyn Player) -> (Vec<Point>, Spin) {
    let before = game.pieces();
    play_until(game, player, |game| game.pieces() > before);
    let mut cells: Vec<_> = game.last_clear().piece.cells(game.rules()).collect();
    cells.sort();
    (cells, game.last_clear().spin)
}

fn of_type<'a>(heard: &'a [Value], kind: &str) -> Vec<&'a Value> {
    heard.iter().filter(|message| message["type"] == kind).collect()
}

fn types(heard: &[Value]) -> String {
    heard.iter().map(|message| message["type"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_whole_game_with_holds_spins_and_garbage_goes_as_the_bot_asks() {
    // In the last, garbage rises under a piece that is on its way.
    for more in ["", "queue.previews = 1", "incoming = { lands = 'at-once', travel = '10f' }"] {
        let (tell, asked) = mpsc::channel();
        let mock = Mock::new(move |known| {
            let chosen = known.good_move();
            tell.send((known.rows.clone(), known.queue.clone(), known.hold.clone(), chosen.clone())).unwrap();
            vec![chosen]
        });
        let mut game = set_up("duel", more, SLOT, "T");
        let mut player = mock.player(&game);
        let (mut chosen, mut holds, mut spins, mut rows) = (Value::Null, 0, 0, 0);
        while game.pieces() < 120 {
            let input = player.input(&game).unwrap();
            if let Some((board, queue, hold, latest)) = asked.try_iter().last() {
                let name = |piece| game.rules().piece(piece).name.clone();
                let seen = game.piece().map(|at| at.piece).into_iter().chain(game.previews());
                assert_eq!(queue, seen.map(name).collect::<Vec<_>>());
                assert!(hold == game.hold().map(name) || !game.can_hold());
                assert!((0..400).all(|at| board[at / 10][at % 10] == game.board().has(at as i32 % 10, at as i32 / 10)));
                chosen = latest;
            }
            game.step(input).unwrap();
            assert_eq!(game.outcome(), None);
            holds += game.events().iter().filter(|event| matches!(event, Event::Held(_))).count();
            rows += game.events().iter().filter(|event| matches!(event, Event::Garbage { .. })).count();
            if game.events().contains(&Event::Scored) {
                let lock = *game.last_clear();
                assert!(
                    lock.piece.cells(game.rules()).all(|cell| cells(&chosen["location"]).contains(&cell)),
                    "{more} {chosen} {game:?}"
                );
                assert!(chosen["spin"] == "none" || chosen["spin"] == lock.spin.name());
                spins += u64::from(chosen["spin"] != "none");
                if game.pieces() % 25 == 0 {
                    game.receive(Packet::of(3)).unwrap();
                }
            }
        }
        let done = player.obedience(&game).unwrap();
        assert_eq!([done.moves, done.moves_made, done.spins, done.spins_made], [120, 120, spins, spins]);
        assert!(holds > 0 && spins > 0 && rows > 0, "{holds} {spins} {rows}");
        drop(player);
        let heard = mock.heard();
        // Only garbage, and the end of the setup's queue, cost the bot its search.
        assert!((2..=2 + 2 * rows).contains(&of_type(&heard, "start").len()), "{}", types(&heard));
        assert_eq!(heard.last().unwrap()["type"], "quit");
    }
}

#[test]
fn the_first_hold_brings_two_new_pieces() {
    let mut game = set_up("duel", "randomizer = { kind = 'sequence', sequence = 'I O T' }", "", "");
    let mock = Mock::saying(vec![suggestion("O", "north", 0, 0, "none")]);
    let mut player = mock.player(&game);
    lock_one(&mut game, &mut *player);
    play_until(&mut game, &mut *player, |game| game.piece().is_some());
    // The same move again is illegal.
    player.input(&game).unwrap_err();
    drop(player);
    let heard = mock.heard();
    assert_eq!(types(&heard), "rules start suggest play new_piece new_piece suggest quit");
    assert_eq!(heard[1]["queue"], json!(["I", "O", "T", "I", "O", "T"]));
    assert_eq!(json!([heard[1]["hold"], heard[4]["piece"], heard[5]["piece"]]), json!([null, "I", "O"]));
}

#[test]
fn a_pause_stops_the_bot_and_the_new_start_has_the_streaks() {
    let (mut game, mock) = (set_up("duel", "", SLOT, "T"), good_mock());
    let mut player = mock.player(&game);
    assert_eq!(lock_one(&mut game, &mut *player).1, Spin::Full);
    player.rest();
    player.rest();
    lock_one(&mut game, &mut *player);
    drop(player);
    let heard = mock.heard();
    assert!(types(&heard).contains(" play stop "), "{}", types(&heard));
    let again = of_type(&heard, "start")[1];
    assert_eq!((&again["combo"], &again["back_to_back"]), (&json!(1), &json!(true)));
    assert_eq!(again["board"][0], json!(["G", "G", "G", "G", null, null, null, null, null, null]));
}

#[test]
fn the_randomizer_is_named_only_where_it_is_true() {
    let told = |more: &str, queue: &str| {
        let (mut game, mock) = (set_up("guideline", more, "", queue), good_mock());
        lock_one(&mut game, &mut *mock.player(&set_up("guideline", more, "", queue)));
        let heard = mock.heard();
        assert_eq!(heard[0]["randomizer"], heard[1]["randomizer"]["type"]);
        heard[1].clone()
    };
    let bag = told("", "");
    let mut all = [&bag["queue"], &bag["randomizer"]["bag_state"]]
        .map(|list| list.as_array().unwrap().clone())
        .concat();
    all.sort_by_key(Value::to_string);
    assert_eq!(json!(all), json!(["I", "J", "L", "O", "S", "T", "Z"]));
    assert_eq!(told("queue.previews = 6", "")["randomizer"]["bag_state"].as_array().unwrap().len(), 7);
    assert_eq!(told("randomizer.kind = 'random'", "")["randomizer"], json!({ "type": "uniform" }));
    let unknown = [
        ("randomizer.copies = 2", ""),
        ("randomizer = { kind = 'random', memory = 4 }", ""),
        ("randomizer.weights = { I = 2, O = 1 }", ""),
        ("randomizer.opening = 'I I'", ""),
        ("mods = 'worst-piece'", ""),
        ("", "T L J S Z O I I"),
    ];
    for (more, queue) in unknown {
        let start = told(more, queue);
        assert_eq!(start["randomizer"], json!({ "type": "unknown" }), "{more} {queue}");
        assert_eq!(start["queue"].as_array().unwrap().len(), 6);
    }
}

#[test]
fn pieces_are_known_by_their_shapes() {
    let renamed =
        "pieces = { T = false, hat = { shape = '.#./###', letter = 'H', kicks = 'srs', spin = 'corners' } }";
    let mut game = set_up("guideline", renamed, SLOT, "hat");
    let mock = Mock::saying(vec![suggestion("T", "south", 4, 1, "full")]);
    let mut player = mock.player(&game);
    assert_eq!((lock_one(&mut game, &mut *player).1, game.lines()), (Spin::Full, 2));
}

#[test]
fn the_first_legal_move_is_made_with_the_spin_asked_for_or_the_best_there_is() {
    let illegal =
        [json!("pass"), suggestion("T", "north", 4, 9, "none"), suggestion("T", "north", 4, 0, "none")];
    let cases = [
        ("", SLOT, suggestion("T", "south", 4, 1, "full"), Spin::Full),
        ("", SLOT, suggestion("T", "south", 4, 1, "none"), Spin::Full),
        ("", SLOT, suggestion("T", "south", 4, 1, "mini"), Spin::Full),
        ("pieces.T.spin = 'none'", SLOT, suggestion("T", "south", 4, 1, "full"), Spin::None),
        ("", ".#########", suggestion("T", "east", 0, 1, "mini"), Spin::Mini),
        ("", ".#########", suggestion("T", "east", 0, 1, "none"), Spin::None),
    ];
    for (more, board, wanted, spin) in cases {
        let mut game = set_up("guideline", more, board, "T");
        let mock =
            Mock::saying([&illegal[..], &[wanted.clone(), suggestion("T", "north", 8, 2, "none")]].concat());
        let mut player = mock.player(&game);
        assert_eq!(lock_one(&mut game, &mut *player), (cells(&wanted["location"]), spin), "{wanted}");
        drop(player);
        assert_eq!(of_type(&mock.heard(), "play")[0]["move"]["spin"], spin.name());
    }
}

#[test]
fn a_move_that_gravity_puts_out_of_reach_is_dropped_and_no_forfeit() {
    let wall = ["..#......."; 8].join("/");
    let mut game = set_up("guideline", "timing.gravity = '20G'\ntiming.spawn_frame = 'falls'", &wall, "O");
    let mut answers = vec![suggestion("O", "north", 0, 0, "none")];
    let mock = Mock::new(move |known: &Known| vec![answers.pop().unwrap_or_else(|| known.good_move())]);
    let mut player = mock.player(&game);
    assert_eq!(lock_one(&mut game, &mut *player).0[0], Point::new(4, 0));
    let done = player.obedience(&game).unwrap();
    assert_eq!((done.moves, done.moves_made), (1, 0));
    lock_one(&mut game, &mut *player);
    drop(player);
    let heard = mock.heard();
    assert!(types(&heard).starts_with("rules start suggest stop "), "{}", types(&heard));
    assert_eq!(of_type(&heard, "start")[1]["board"][0][4], "O");
}

#[test]
fn a_bot_that_has_nothing_yet_is_asked_again() {
    let mut times = 0;
    let mock = Mock::new(move |known| {
        times += 1;
        if times < 3 { Vec::new() } else { vec![known.good_move()] }
    });
    let mut game = start("duel", "");
    lock_one(&mut game, &mut *mock.player(&start("duel", "")));
    assert_eq!(types(&mock.heard()), "rules start suggest suggest suggest play quit");
}

#[test]
fn in_a_window_the_game_goes_on_while_the_bot_thinks_and_a_late_answer_is_not_used() {
    let ((release, released), (tell, is_asked)) = (mpsc::channel::<()>(), mpsc::channel());
    let mock = Mock::new(move |known| {
        let _ = (tell.send(()), released.recv());
        vec![known.good_move()]
    });
    let mut game = start("duel", "");
    let mut player = mock.contender.player(&game, Manner { waits: false, ..quick() }).unwrap();
    while is_asked.try_recv().is_err() {
        assert!(player.input(&game).unwrap().held.is_empty());
    }
    lock_one(&mut game, &mut *player);
    drop(release);
    // Here frames pass only when there is something to do in them, as they would at 60 a second.
    while game.pieces() < 4 {
        let input = player.input(&game).unwrap();
        if input.held.is_empty() {
            std::thread::sleep(Duration::from_millis(5));
        }
        game.step(input).unwrap();
    }
    let done = player.obedience(&game).unwrap();
    assert_eq!((done.moves, done.moves_made), (3, 3));
    drop(player);
    assert!(types(&mock.heard()).starts_with("rules start suggest stop start "));
}

#[test]
fn in_a_window_the_bot_thinks_through_the_delay_before_its_piece_enters() {
    let (mut game, folder) = (start("duel", ""), tempfile::TempDir::new().unwrap());
    game.step(Input::tap(Button::Hard)).unwrap();
    let file = folder.path().join("told");
    let bot = script(&format!("{READY}; cat > '{}'; exit", file.display()));
    let mut player = bot.player(&game, Manner { waits: false, ..quick() }).unwrap();
    let told = || serde_json::from_str::<Value>(&std::fs::read_to_string(&file).ok()?).ok();
    let hung = Instant::now() + Duration::from_secs(60);
    while told().is_none() {
        assert!(player.input(&game).is_ok() && Instant::now() < hung);
    }
    let start = told().unwrap();
    assert_eq!((&start["type"], start["queue"].as_array().unwrap().len()), (&json!("start"), 5));
}

#[test]
fn an_edit_is_followed_until_the_rules_no_longer_fit() {
    let (mut game, mock) = (start("duel", ""), good_mock());
    let mut player = mock.player(&game);
    lock_one(&mut game, &mut *player);
    game.change_rules(extending("duel", "randomizer.kind = 'random'").rules.clone(), Vec::new()).unwrap();
    lock_one(&mut game, &mut *player);
    game.change_rules(extending("duel", "grid.width = 12").rules.clone(), Vec::new()).unwrap();
    let forfeit = player.input(&game).unwrap_err();
    assert!(forfeit.0.contains("cannot play the changed rules: the field has 12 columns"), "{forfeit}");
    assert_eq!(player.input(&game), Err(forfeit));
    let heard = mock.heard();
    let named: Vec<_> = of_type(&heard, "rules").iter().map(|rules| &rules["randomizer"]).collect();
    assert_eq!(named, ["seven_bag", "uniform"]);
}

#[test]
fn it_plays_a_simulation_with_frames_or_without_and_with_mods_that_move_pieces() {
    for (pace, more) in [(None, ""), (Some(0.2), ""), (Some(0.0), "mods = ['scatter', 'o-spin', 'zen']")] {
        let (mock, played) = (good_mock(), Mutex::new(Vec::new()));
        let experiment = Experiment::new(vec![extending("duel", more)], vec![mock.contender.clone()]);
        let mut results = Results::new(Experiment {
            seeds: 0..1,
            pace,
            think: Duration::ZERO,
            max_pieces: 60,
            ..experiment
        });
        results.agenda().run(&AtomicBool::new(false), &|game| played.lock().unwrap().push(game)).unwrap();
        results.extend(played.into_inner().unwrap());
        let game = results.games(0, 0)[0].clone();
        assert_eq!(
            (game.ending, game.obedience.unwrap().moves_made),
            (Ending::Stopped, 60),
            "{pace:?} {more}"
        );
        assert!(game.lines >= 16 && (game.duration > 0.0) == pace.is_some(), "{game:?}");
        // Nothing has surprised it.
        assert_eq!(of_type(&mock.heard(), "start").len(), 1);
    }
}
