//! Outside bots at the command line. `minoforge-bot` tests the protocol itself.

use serde_json::json;

use crate::Desk;

/// Lays three squares side by side, and then suggests the third again.
const SQUARES: &str = r#"
echo '{"type":"info"}'
x=0
while read -r line; do
  case $line in
    *'"rules"'*) echo '{"type":"ready"}' ;;
    *'"suggest"'*)
      echo '{"type":"suggestion","moves":[{"location":{"type":"O","orientation":"north","x":'$x',"y":0},"spin":"none"}]}'
      [ $x = 4 ] || x=$((x + 2)) ;;
  esac
done
"#;
const ONLY_SQUARES: &str = "extends = 'duel'\nrandomizer = { kind = 'sequence', sequence = 'O' }";

fn desk() -> Desk {
    Desk::with(&[("my bot.sh", SQUARES), ("o.toml", ONLY_SQUARES)])
}

#[test]
fn a_simulation_tells_of_forfeits_with_frames_or_without() {
    let (desk, line) = (desk(), "simulate o.toml --bot \"tbp:sh 'my bot.sh'\" --think 0 --games 2");
    for more in ["", "--instant"] {
        let said = [
            "2 games, 2 forfeited; 6 pieces",
            "2 forfeited: sh (outside) suggested an illegal move",
            "6 of 6 moves",
        ];
        desk.run(&format!("{line} {more} --rows rows.csv")).says(0, &said);
        let rows = desk.read("rows.csv");
        assert!(rows.contains(",forfeit,moves,moves_made,") && rows.contains(",0,forfeited,"), "{rows}");
    }
    let all = desk.run(&format!("{line} --json")).states().remove(0);
    assert_eq!(all["endings"], json!({ "won": 0, "lost": 0, "stopped": 0, "stalled": 0, "forfeited": 2 }));
    assert_eq!((&all["forfeits"][0]["games"], &all["obedience"]["moves_made"]), (&json!(2), &json!(6)));
    desk.run(&format!("{line} --max-pieces 3")).says(0, &["2 stopped at 3 pieces"]);
}

#[test]
fn a_forfeit_loses_a_match_whose_replay_has_the_moves_and_not_the_command() {
    let desk = desk();
    let line =
        "match o.toml \"tbp:sh 'my bot.sh' --secret\" lookahead --think 0 --games 2 --record a.replay --json";
    assert_eq!(desk.run(line).states()[0]["wins"], json!([0, 2]));
    std::fs::remove_file(desk.path("my bot.sh")).unwrap();
    desk.run("replay a.replay").says(0, &["suggested an illegal move", "plays as recorded"]);
    let replay = desk.run("replay a.replay --json").states().remove(0);
    assert_eq!(
        (&replay["players"][0], &replay["rounds"][0]["sides"][0]["pieces"]),
        (&json!("sh (outside)"), &json!(3))
    );
}

#[test]
fn a_match_tells_how_many_of_an_outside_bots_moves_were_made() {
    let (desk, line) = (desk(), "match o.toml lookahead \"tbp:sh 'my bot.sh'\" --think 0 --games 2");
    desk.run(line).says(0, &["sh (outside) (right), made as the bot asked: 6 of 6 moves, 0 of 0 spins"]);
    // Each piece locks long before so slow a hand has moved it.
    let hurried = "--right-pace 10 --right-set timing.gravity=20G --right-set lock.delay=1f";
    let all = desk.run(&format!("{line} {hurried} --json")).states().remove(0);
    let obedience = &all["players"][1]["obedience"];
    assert!(obedience["moves_made"].as_u64().unwrap() < obedience["moves"].as_u64().unwrap(), "{all}");
    assert_eq!(all["players"][0].get("obedience"), None);
}

#[test]
fn unfit_rules_start_no_program_and_a_command_meets_no_shell() {
    let desk = desk();
    desk.run("simulate duel --bot 'tbp:touch started' --sweep grid.width=10,12")
        .says(2, &["grid.width=12", "12 columns"]);
    desk.run("simulate duel --games 1 --bot 'tbp:true; touch started'")
        .says(2, &["cannot start the bot `true;`"]);
    desk.run("simulate duel --games 1 --bot 'tbp:true $(touch started) > started'").says(0, &["1 forfeited"]);
    desk.run("match duel 'tbp:touch started' 'tbp:touch started' --right league").says(1, &["kicks of `I`"]);
    assert!(!desk.path("started").exists());
    desk.run("simulate duel --bot clever").says(2, &["no bot `clever`", "lookahead", "tbp:COMMAND"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_bot_and_its_children_end_however_we_are_ended() {
    use std::process::{Command, Stdio};
    use std::time::{Duration, Instant};

    let eventually = |is_so: &dyn Fn() -> bool| {
        let hung = Instant::now() + Duration::from_secs(60);
        while !is_so() {
            assert!(Instant::now() < hung);
            std::thread::sleep(Duration::from_millis(10));
        }
    };
    // One that has been killed may wait for ever to be reaped.
    let runs = |id: &str| {
        std::fs::read_to_string(format!("/proc/{id}/stat")).is_ok_and(|stat| !stat.contains(") Z "))
    };
    let stubborn = format!("trap '' HUP INT TERM\nsleep 300 &\necho $$ $! > ids\n{SQUARES}\nwait");
    // `timeout` makes a process group of its own.
    for (signal, bot) in [("-INT", "sh"), ("-TERM", "sh"), ("-KILL", "sh"), ("-KILL", "timeout 300 sh")] {
        let desk = Desk::with(&[("bot.sh", &stubborn), ("ids", "")]);
        let mut command = desk.command();
        command.args([
            "simulate",
            "duel",
            "--games",
            "1",
            "--think",
            "60000",
            "--bot",
            &format!("tbp:{bot} bot.sh"),
        ]);
        let mut running = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        eventually(&|| desk.read("ids").ends_with('\n'));
        let ids = desk.read("ids");
        assert!(ids.split_whitespace().all(runs));
        assert!(Command::new("kill").args([signal, &running.id().to_string()]).status().unwrap().success());
        assert_eq!(running.wait().unwrap().success(), signal == "-INT");
        eventually(&|| !ids.split_whitespace().any(runs));
    }
}
