//! Expected values from other people's programs. They are not in the repository, so these tests run only
//! when asked: `MINOFORGE_CASES=FOLDER cargo test -- --ignored outside_cases`.

use std::path::PathBuf;

use serde_json::Value;

use crate::Desk;

fn cases() -> PathBuf {
    std::env::var_os("MINOFORGE_CASES").expect("MINOFORGE_CASES names the folder of cases").into()
}

fn files(folder: &str, ending: &str) -> Vec<PathBuf> {
    let all = cases().join(folder).read_dir().unwrap().map(|entry| entry.unwrap().path());
    let found: Vec<_> = all.filter(|path| path.extension().is_some_and(|found| found == ending)).collect();
    assert!(!found.is_empty());
    found
}

fn json(path: PathBuf) -> Value {
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

fn text(value: &Value) -> String {
    match value {
        Value::Array(rows) => rows.iter().map(text).collect::<Vec<_>>().join("/"),
        _ => value.as_str().unwrap().to_owned(),
    }
}

#[test]
#[ignore = "needs MINOFORGE_CASES"]
fn srs_turns() {
    let (desk, cases) = (Desk::new(), json(cases().join("srs-rotation.json")));
    assert!(cases.as_array().unwrap().len() >= 126);
    for case in cases.as_array().unwrap() {
        let state = desk.state(&format!(
            "guideline --board '{}' --start {} --inputs {}",
            text(&case["board"]),
            case["start"],
            case["turn"]
        ));
        assert_eq!(state["piece"]["cells"], case["cells"], "{case}");
    }
}

#[test]
#[ignore = "needs MINOFORGE_CASES"]
fn perft_counts() {
    let desk = Desk::new();
    for case in json(cases().join("perft.json")).as_array().unwrap() {
        let queue: Vec<_> = case["queue"].as_str().unwrap().split(' ').collect();
        for (depth, count) in (1..).zip(case["counts"].as_array().unwrap()) {
            let line = format!(
                "perft srs-perft --json --board '{}' --queue '{}'",
                text(&case["board"]),
                queue[..depth].join(" ")
            );
            assert_eq!(desk.run(&line).states()[0]["nodes"], *count, "{line}");
        }
    }
}

/// The inputs, with a `show` after each of these frames.
fn with_shows(inputs: &str, frames: &[u64]) -> String {
    let (mut now, mut words) = (0, Vec::new());
    for word in inputs.split_whitespace() {
        let Some(wait) = word.strip_prefix("wait:") else {
            words.push(word.to_owned());
            continue;
        };
        let (start, end) = (now, now + wait.parse::<u64>().unwrap());
        for &frame in frames.iter().filter(|&&frame| start < frame && frame <= end) {
            words.push(format!("wait:{} show", frame - std::mem::replace(&mut now, frame)));
        }
        words.push(format!("wait:{}", end - std::mem::replace(&mut now, end)));
    }
    words.join(" ")
}

#[test]
#[ignore = "needs MINOFORGE_CASES"]
fn nes_traces() {
    let desk = Desk::new();
    for path in [files("nes/generated", "json"), files("nes/movies", "json")].concat() {
        let trace = json(path.clone());
        let checkpoints = trace["checkpoints"].as_array().unwrap();
        let frames: Vec<_> = checkpoints.iter().map(|point| point["frame"].as_u64().unwrap()).collect();
        desk.write("inputs", with_shows(&text(&trace["inputs"]), &frames));
        let (level, phase, queue) = (&trace["level"], &trace["clock_phase"], &trace["queue"]);
        let states = desk.run(&format!("run nes-exact --json --option level={level} --option clock_phase={phase} --queue {queue} --inputs-file inputs")).states();
        assert_eq!(states.len(), checkpoints.len() + 1);
        for (expected, mut state) in checkpoints.iter().zip(states) {
            state["cells"] = state["piece"]["cells"].clone();
            // A trace's last checkpoint is a few frames after its loss, where the game's clock has stopped.
            assert!(state["frame"] == expected["frame"] || state["status"] == "lost");
            for key in ["status", "score", "lines", "level", "cells"] {
                assert_eq!(
                    state[key],
                    expected[key],
                    "{key} on frame {} of {}",
                    expected["frame"],
                    path.display()
                );
            }
            let grey = |board| text(board).replace(char::is_alphabetic, "#");
            assert_eq!(
                grey(&state["board"]),
                grey(&expected["board"]),
                "frame {} of {}",
                expected["frame"],
                path.display()
            );
        }
    }
}

#[test]
#[ignore = "needs MINOFORGE_CASES"]
fn nullpomino_rules() {
    let (desk, mut imported) = (Desk::new(), 0);
    for path in files("nullpomino", "rul") {
        let ran = desk.args(&["import", path.to_str().unwrap()]);
        let rule = std::fs::read_to_string(&path).unwrap();
        let value = |key: &str| rule.lines().find_map(|line| line.strip_prefix(&format!("0.ruleopt.{key}=")));
        if value("style").is_some_and(|style| style != "0") {
            ran.says(1, &[value("strRuleName").unwrap(), "style"]);
            continue;
        }
        desk.write("rule.toml", &ran.says(0, &["Not carried over", "skin="]).out);
        desk.run("check rule.toml").says(0, &["ok"]);
        let state = desk.state("rule.toml --queue 'O O O O O' --inputs 'left*4 place left*2 place place right*2 place right*4 place'");
        assert_eq!(state["lines"], 2, "{}", path.display());
        imported += 1;
    }
    assert!(imported >= 30);
}

#[test]
#[ignore = "needs MINOFORGE_CASES"]
fn matching_games() {
    let desk = Desk::new();
    for (game, count) in [("puyo-tsu", 223), ("dr-mario", 133), ("columns", 66)] {
        let all = json(cases().join(format!("matching/{game}.json")));
        assert!(all.as_array().unwrap().len() >= count);
        for case in all.as_array().unwrap() {
            let option =
                case["speed"].as_str().map_or(String::new(), |speed| format!("--option speed={speed}"));
            let (board, queue) = (&case["board"], &case["queue"]);
            let inputs = text(&case["drops"]).replace(' ', " show ");
            let states = desk
                .run(&format!(
                    "run {game} --json {option} --board {board} --queue {queue} --inputs '{inputs}'"
                ))
                .states();
            let scores: Vec<_> = states.iter().map(|state| state["score"].as_i64().unwrap()).collect();
            let points: Vec<_> =
                scores.iter().zip([0].iter().chain(&scores)).map(|(after, before)| after - before).collect();
            let end = states.last().unwrap();
            let actual = [
                ("points", points.into()),
                ("status", end["status"].clone()),
                ("final", text(&end["board"]).into()),
            ];
            for (key, actual) in actual.into_iter().filter(|(key, _)| case.get(key).is_some()) {
                assert_eq!(case[key], actual as Value, "{key} of {case}");
            }
        }
    }
}

#[test]
#[ignore = "needs MINOFORGE_CASES"]
fn capsule_turns() {
    let (desk, all) = (Desk::new(), json(cases().join("matching/dr-mario-turns.json")));
    assert!(all.as_array().unwrap().len() >= 32);
    for case in all.as_array().unwrap() {
        let line =
            format!("dr-mario --board {} --start {} --inputs {}", case["board"], case["start"], case["turn"]);
        let piece = &desk.state(&line)["piece"];
        assert_eq!((&piece["cells"], &piece["letters"]), (&case["cells"], &case["letters"]), "{case}");
    }
}

/// A mod that makes each of these locks, such as `T 2 full garbage`, whatever piece it is given.
fn staging(locks: &[String]) -> String {
    let lock = |lock: &String| {
        let words: Vec<_> = lock.split(' ').collect();
        let spin = ["mini", "full"].into_iter().find(|spin| words.contains(spin)).unwrap_or("none");
        let row = if words.contains(&"garbage") { "##########" } else { "IIIIIIIIII" };
        let mut rows = vec![row; words[1].parse().unwrap()];
        if !words.contains(&"perfect") {
            rows.insert(0, "I.........");
        }
        format!("{{ '{spin}', '{}' }}", rows.join("/"))
    };
    format!(
        "local locks = {{ {} }}
        return {{
          on_spin = function(game) return locks[game.pieces + 1][1] end,
          on_place = function(game) game:set_board(locks[game.pieces + 1][2]) return {{}} end,
        }}",
        locks.iter().map(lock).collect::<Vec<_>>().join(", ")
    )
}

fn texts(list: &Value) -> Vec<String> {
    list.as_array().unwrap().iter().map(text).collect()
}

/// What a count has gained at each `show`.
fn gains(states: &[Value], key: &str) -> Vec<i64> {
    let counts: Vec<_> =
        states[..states.len() - 1].iter().map(|state| state[key].as_i64().unwrap()).collect();
    counts.iter().zip([0].iter().chain(&counts)).map(|(after, before)| after - before).collect()
}

#[test]
#[ignore = "needs MINOFORGE_CASES"]
fn attack_tables() {
    let (desk, all) = (Desk::new(), json(cases().join("attack.json")));
    for (name, game, count) in [
        ("duel", "duel", 154),
        ("league", "league", 231),
        ("league-season-1", "league --option season=1", 120),
    ] {
        assert!(all[name].as_array().unwrap().len() >= count);
        for case in all[name].as_array().unwrap() {
            let locks = texts(&case["locks"]);
            desk.write("stage.lua", staging(&locks));
            let line = format!("run {game} --json --mod stage.lua --inputs '(place show)*{}'", locks.len());
            assert_eq!(
                case["attack"],
                Value::from(gains(&desk.run(&line).states(), "attack")),
                "{name}: {case}"
            );
        }
    }
}

#[test]
#[ignore = "needs MINOFORGE_CASES"]
fn exchanges() {
    let (desk, all) = (Desk::new(), json(cases().join("attack.json")));
    assert!(all["league-exchange"].as_array().unwrap().len() >= 40);
    for case in all["league-exchange"].as_array().unwrap() {
        let (before, locks) = (case["pieces_before"].as_u64().unwrap() as usize, texts(&case["locks"]));
        desk.write("stage.lua", staging(&[vec!["O 0".to_owned(); before], locks.clone()].concat()));
        let mut inputs = format!("place*{before}");
        for index in 0..locks.len() {
            for amount in case["incoming"][index].as_array().unwrap() {
                inputs += &format!(" garbage:{amount}");
            }
            inputs += &format!(" wait:{} place show", case["wait"][index]);
        }
        let states = desk.run(&format!("run league --json --mod stage.lua --inputs '{inputs}'")).states();
        let risen =
            |state: &Value| texts(&state["events"]).iter().filter(|event| *event == "garbage").count();
        let shows = &states[..locks.len()];
        let actual: [(_, Value); 3] = [
            ("sent", gains(&states, "sent").into()),
            ("risen", shows.iter().map(risen).collect()),
            ("waiting", shows.iter().map(|state| state["incoming"].clone()).collect()),
        ];
        for (key, actual) in actual {
            assert_eq!(case[key], actual, "{key} of {case}");
        }
    }
}

#[test]
#[ignore = "needs MINOFORGE_CASES"]
fn perfect_clears() {
    let (desk, cases) = (Desk::new(), json(cases().join("perfect-clears.json")));
    assert!(cases.as_array().unwrap().len() >= 50);
    for case in cases.as_array().unwrap() {
        let kicks = if case["kicks"] == "none" { ", 'parts/rotation/no-kicks'" } else { "" };
        let drop = if case["drop"] == "hard" { "drop.straight = true\nspawn.fall = false" } else { "" };
        let rules = format!(
            "extends = ['guideline'{kicks}]\ntiming.gravity = 'never'\nqueue.hold = {}\n{drop}",
            case["hold"]
        );
        desk.write("rules.toml", rules);
        let (board, pattern, lines) = (text(&case["board"]), text(&case["pattern"]), &case["lines"]);
        let found = desk.run(&format!(
            "solve rules.toml --board '{board}' --queue '{pattern}' --perfect-clear {lines} --json"
        ));
        let found = &found.says(0, &[]).states()[0];
        assert_eq!((&found["queues"], &found["solvable"]), (&case["queues"], &case["solvable"]), "{case}");
        if let Some(inputs) = found["inputs"].as_str() {
            let queue = pattern.replace(',', " ");
            let end =
                desk.state(&format!("rules.toml --board '{board}' --queue '{queue}' --inputs '{inputs}'"));
            assert_eq!((text(&end["board"]), &end["lines"]), (String::new(), lines), "{case}");
        }
    }
}
