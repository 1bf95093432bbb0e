//! What `check` says of settings that do nothing, or cannot work together.

use crate::Desk;

fn ruleset(text: &str) -> Desk {
    Desk::with(&[("a.toml", text)])
}

#[test]
fn check_names_each_setting_that_others_make_idle() {
    let cases = [
        ("randomizer.memory = 4", "`randomizer.memory` has no effect. Only a `random` or `pool`"),
        ("randomizer = { kind = 'random', memory = 4, rolls = 1 }", "first draw always stands"),
        ("rotation.kicks = 'none'", "Every piece has its own"),
        ("kicks.srs.0-2 = [[0, 1]]", "`kicks.srs.0-2` has no effect"),
        ("kicks.mine.cw = [[0, 1]]", "No piece uses this table"),
        ("lock = { when = 'blocked', delay = '1s' }", "`lock.delay` has no effect"),
        ("levels.stops = [5]", "not a counter"),
        ("top_out.lives = 3", "`unmoved`"),
    ];
    for (line, note) in cases {
        let desk = ruleset(&format!("extends = 'guideline'\n{line}"));
        desk.run("check a.toml").says(0, &["a.toml:2", note, "a.toml: ok"]);
        assert_eq!(desk.run("check a.toml --json").states()[0]["idle"][0]["line"], 2);
    }
    let by_option = "extends = 'guideline'\nrandomizer.memory = 4\n[options.deal]\nchoices.bag = {}\nchoices.luck.randomizer.kind = 'random'";
    assert_eq!(ruleset(by_option).run("check a.toml").out, "a.toml: ok\n");
}

#[test]
fn a_clash_is_counted_as_one_fault_and_stops_a_run_too() {
    let desk = ruleset("extends = ['guideline', 'nes']");
    let settings = ["spawn.y", "grid.hidden = 0` (from nes)"];
    desk.run("check a.toml").says(1, &["--> a.toml:1", "a.toml: 1 fault\n"]).says(1, &settings);
    desk.run("run a.toml").says(1, &settings);
}

#[test]
fn a_test_may_hold_a_piece_still_where_a_game_may_not() {
    Desk::new().run("run classroom --set timing.gravity=0G").says(0, &[]);
    Desk::new().run("check classroom --set timing.gravity=0G").says(1, &["no piece can ever lock"]);
}

#[test]
fn check_names_idle_switches_goals_out_of_reach_and_hooks_that_come_late() {
    let desk = Desk::with(&[(
        "late.lua",
        "local mod = {}\nfunction mod.on_start() function mod.on_score() return 7 end end\nreturn mod",
    )]);
    let cases = [
        ("rotation.initial_on_hold=false", "do not enter turned"),
        ("shift.charge_in_entry=false", "no entry delay"),
        ("spins.full_kick=9", "that many kick tests"),
        ("scoring.max=5 --set goal.score=10", "stops short"),
        ("levels.every=false --set goal.level=25", "never gets there"),
    ];
    for (settings, why) in cases {
        desk.run(&format!("check guideline --set {settings}")).says(0, &[why]);
    }
    desk.run("check guideline --mod late.lua").says(1, &["`on_score` was changed after"]);
}
