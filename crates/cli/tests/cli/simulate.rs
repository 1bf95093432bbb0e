//! `minoforge simulate` and `perft`.

use crate::Desk;

#[test]
fn results_do_not_depend_on_the_threads_or_the_range_of_seeds() {
    let desk = Desk::new();
    let rows = |more: &str| {
        desk.run(&format!("simulate classroom --mod bombs --max-pieces 40 --rows rows.jsonl {more}"))
            .says(0, &["longest_drought"]);
        desk.read("rows.jsonl")
    };
    let all = rows("--games 6 --threads 1");
    assert_eq!(all, rows("--games 6 --threads 3"));
    assert_eq!(all, rows("--games 2") + &rows("--games 4 --seed 2"));
}

#[test]
fn a_sweep_shows_the_change_on_the_same_seeds() {
    let desk = Desk::new();
    let line = "simulate dialog --instant --bot bcts --games 5 --max-pieces 50 --sweep scoring.lines=n,3*n --json --rows rows.csv";
    let report = desk.run(line).states().remove(0);
    let lines = report["lines"]["mean"].as_f64().unwrap();
    assert_eq!((&report["games"], &report["pieces"]), (&5.into(), &250.into()));
    assert!(
        lines > 10.0
            && (report["variants"][0]["change"]["score"]["mean"].as_f64().unwrap() - 2.0 * lines).abs()
                < 1e-9
    );
    assert_eq!(desk.read("rows.csv").lines().count(), 11);
}

#[test]
fn gravity_matters_at_a_human_pace() {
    let report = |gravity: &str| {
        Desk::new()
            .run(&format!("simulate nes --games 4 --max-pieces 100 --json --set timing.gravity={gravity}"))
            .states()
            .remove(0)
    };
    assert_eq!((&report("48f")["endings"]["lost"], &report("1f")["endings"]["lost"]), (&0.into(), &4.into()));
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let desk = Desk::with(&[("=1+1.toml", "")]);
    desk.run("simulate =1+1.toml --games 1 --max-pieces 1 --rows rows.csv").says(0, &[]);
    assert!(desk.read("rows.csv").contains("\n'=1+1.toml,"));
}

#[test]
fn perft_counts_equal_cells_once() {
    // An I has 7 flat places and 10 upright; an O has 9 on top of any of them.
    assert_eq!(Desk::new().run("perft srs-perft --queue 'I O' --json").states()[0]["nodes"], 17 * 9);
}

#[test]
fn perft_can_tell_spins_apart() {
    let nodes = |board: &str, flag: &str| {
        let done = Desk::new().run(&format!("perft srs-perft --queue T --board '{board}' --json {flag}"));
        done.states()[0]["nodes"].as_u64().unwrap()
    };
    let (open, roofed) = ("..........", "##......../#...######/##.#######");
    assert_eq!([nodes(open, ""), nodes(open, "--spins")], [34, 34]);
    // These are cobra-movegen's counts too.
    assert_eq!([nodes(roofed, ""), nodes(roofed, "--spins")], [37, 38]);
}

#[test]
fn instant_play_obeys_a_mod_that_refuses_moves() {
    let stuck =
        "return { on_try_move = function() return false end, on_try_turn = function() return {} end }";
    let desk = Desk::with(&[("stuck.lua", stuck), ("watch.lua", "return { on_move = function() end }")]);
    let lines = |name: &str| {
        let line = format!("simulate guideline --instant --games 2 --max-pieces 100 --json --mod {name}");
        desk.run(&line).states()[0]["lines"]["mean"].as_f64().unwrap()
    };
    assert_eq!(lines("stuck.lua"), 0.0);
    assert!(lines("watch.lua") > 30.0);
}

#[test]
fn instant_play_refuses_what_needs_frames() {
    let desk = Desk::with(&[("late.lua", "return { on_score = function(game) return game.frame end }")]);
    for (rules, why) in [
        ("guideline --mod rising-garbage", "on_frame"),
        ("guideline --mod mirror", "on_buttons"),
        ("guideline --mod late.lua", "game.frame"),
        ("ultra", "goal.time"),
        ("guideline --versus ultra", "goal.time"),
        ("guideline --set garbage.every=5s", "garbage.every"),
        ("guideline --set levels.by=time", "levels.by"),
    ] {
        desk.run(&format!("simulate {rules} --instant --games 1 --max-pieces 5"))
            .says(2, &["no frames", why]);
    }
}

#[test]
fn a_failing_mod_stops_the_batch_and_names_the_lowest_seed() {
    // A game that begins with an I fails late, and one that begins with a T at once.
    let script = "local first; return { on_spawn = function(game, piece) first = first or piece.name\n\
                  assert(not (first == 'I' and game.pieces == 20 or first == 'T')) end }";
    let desk = Desk::with(&[("m.lua", script)]);
    let firsts: Vec<_> = (0..60)
        .map(|seed| desk.state(&format!("guideline --seed {seed}"))["piece"]["name"].clone())
        .collect();
    let late = firsts.windows(4).position(|seeds| seeds[0] == "I" && seeds.contains(&"T".into())).unwrap();
    for threads in [1, 2, 8] {
        // The rest of the batch would take hours.
        let line = format!(
            "simulate guideline --mod m.lua --seed {late} --games 1000000 --max-pieces 50 --threads {threads}"
        );
        desk.run(&line).says(1, &[&format!("seed {late}:"), "m.lua:2"]);
    }
}

/// The waits are in the program's own processor time, which a loaded machine does not stretch.
#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_does_not_wait_for_a_slow_mod() {
    use std::process::{Child, Command, Stdio};
    let ends_within = |child: &mut Child, ticks: u64| loop {
        if child.try_wait().unwrap().is_some() {
            return true;
        }
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", child.id())).unwrap();
        let user_time = stat.rsplit_once(')').unwrap().1.split_whitespace().nth(11).unwrap();
        if user_time.parse::<u64>().unwrap() > ticks {
            return false;
        }
        std::thread::sleep(std::time::Duration::from_millis(10));
    };
    // Each call is within its budget, but the first lock makes thousands of them, in a chain that never runs out.
    let slow = "local function work() for i = 1, 400000 do local _ = math.sin(i) end end\n\
                return { on_collapse = work, on_rows = function() work() return { 0 } end }";
    let mods: Vec<_> = (0..16).map(|index| format!("m{index}.lua")).collect();
    let desk = Desk::with(&mods.iter().map(|name| (name.as_str(), slow)).collect::<Vec<_>>());
    desk.write("a.toml", format!("grid.collapse = 'cascade'\nmods = {mods:?}"));
    let line = "simulate a.toml --instant --threads 1 --games 1000 --json --rows rows.jsonl";
    let mut child = desk.command().args(line.split(' ')).stdout(Stdio::piped()).spawn().unwrap();
    assert!(!ends_within(&mut child, 100), "it ended by itself");
    assert!(Command::new("kill").args(["-INT", &child.id().to_string()]).status().unwrap().success());
    let obeyed = ends_within(&mut child, 1000);
    child.kill().unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(obeyed && output.status.success(), "{output:?}");
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(report["games"], desk.read("rows.jsonl").lines().count());
    assert_eq!(report["score"].is_null(), report["games"] == 0);
}

#[test]
fn a_drought_counts_the_pieces_dealt() {
    let once =
        "local dealt = 0; return { on_deal = function() dealt += 1; return dealt == 1 and 'I' or 'O' end }";
    let line = "simulate guideline --mod once.lua --instant --bot bcts --games 1 --max-pieces 20 --json";
    // After the I come nineteen more locks, and the piece in play.
    assert_eq!(Desk::with(&[("once.lua", once)]).run(line).states()[0]["longest_drought"]["max"], 20.0);
    // A bag of seven can put twelve between two of a kind, whatever is held.

    let report = Desk::new().run("simulate guideline --instant --games 20 --max-pieces 300 --json").states();
    assert_eq!(report[0]["longest_drought"]["max"], 12.0);
}

#[test]
fn perft_does_not_pass_off_a_modded_game_as_counted() {
    let desk = Desk::new();
    desk.run("perft guideline --queue T --mod zen").says(2, &["cannot run mods", "zen"]);
    desk.run("perft nes-exact --queue T").says(2, &["cannot run mods", "on_spawn"]);
    desk.run("perft tgm1 --queue T").says(0, &["without the ruleset's mods: tgm1-grand-master"]);
    desk.run("perft tgm1 --queue T --json").says(0, &["without_mods"]);
}

#[test]
fn instant_play_refuses_a_mod_that_reads_the_buttons() {
    let desk = Desk::with(&[(
        "m.lua",
        "return { on_score = function(game) return game.buttons.hard and 9 or 0 end }",
    )]);
    let ran = desk.run("simulate guideline --instant --mod m.lua --games 1");
    assert!(ran.status != 0 && ran.err.contains("`game.buttons`"), "{ran:?}");
}

#[test]
fn perft_refuses_dealt_colours_and_says_how_to_count() {
    let desk = Desk::new();
    desk.run("perft puyo-tsu --queue P").says(2, &["colours that are dealt", "--set palette.letters="]);
    assert_eq!(
        desk.run("perft puyo-tsu --queue P --set palette.letters= --json").states()[0]["nodes"],
        6 + 5
    );
    desk.run("perft puyo-tsu --queue P:rg --set palette.letters= --set cells.r={} --set cells.g={}")
        .says(2, &["`P:rg`"]);
}

#[test]
fn grades_chains_and_the_numbers_of_mods_are_reported() {
    let code = "return { on_lock = function(game)
      game.grade = '=G\\27[1m' game:hud('=a,\"b\"\\27', game.pieces) game:hud('score', 3) game:hud('Word', 'x')
      game:result('score', 50) end }";
    let desk = Desk::with(&[("m.lua", code)]);
    let line = "simulate puyo-tsu --mod m.lua --instant --games 2 --max-pieces 60";
    let text = desk.run(&format!("{line} --rows rows.csv"));
    assert!(!text.says(0, &["longest_chain", "grades", "(2)", "=a,\"b\""]).out.contains(['\u{1b}']));
    let report = desk.run(&format!("{line} --json")).states().remove(0);
    let hud = report["hud"].as_object().unwrap();
    let means: Vec<_> = hud.values().map(|spread| spread["mean"].as_f64().unwrap()).collect();
    assert_eq!(means, [60.0, 3.0, 50.0], "{hud:?}");
    assert!(
        report["score"]["mean"].as_f64() > Some(3.0) && report["longest_chain"]["min"].as_f64() >= Some(2.0),
        "{report}"
    );
    assert_eq!(report["grades"].as_object().unwrap().values().collect::<Vec<_>>(), [2]);

    let csv = desk.read("rows.csv");
    let mut table = csv::Reader::from_reader(csv.as_bytes());
    let (head, row) = (table.headers().unwrap().clone(), table.records().next().unwrap().unwrap());
    let under = |start: &str| row.get(head.iter().position(|key| key.starts_with(start)).unwrap()).unwrap();
    assert_eq!((under("hud.=a,\"b\"").parse(), under("hud.score").parse()), (Ok(60.0), Ok(3.0)));
    assert!(
        under("grade").starts_with("'=G") && under("longest_chain").parse::<u32>().unwrap() >= 2,
        "{csv}"
    );
    assert!(!csv.contains('\u{1b}'));
}
