//! The verdict of `minoforge simulate`, with its curves.

use serde_json::json;

use crate::Desk;

const SMALL: &str = "grid = { width = 6, height = 8 }\nlevels.every = 1\n";
const LETHAL: &str =
    "return { on_lock = function(game) game.score += 5000 if game.pieces == 5 then game:lose() end end }";

fn desk() -> Desk {
    let child = "extends = 'small.toml'\nmods = 'lethal.lua'";
    Desk::with(&[("small.toml", SMALL), ("lethal.lua", LETHAL), ("child.toml", child)])
}

#[test]
fn a_lethal_mod_is_called_harder_before_anything_else_is_said() {
    let ran = desk().run("simulate small.toml --versus child.toml --bot people --games 8 --max-pieces 20");
    let text =
        &ran.says(0, &["score", "% more", "Games not lost", "child.toml, expert: 8 games, 8 lost"]).out;
    let lead = text.lines().next().unwrap();
    assert!(
        lead.starts_with("Harder: ") && lead.contains("less long (5 pieces on average, against "),
        "{text}"
    );
}

#[test]
fn each_of_the_people_is_reported_as_it_would_be_alone() {
    let (desk, line) = (desk(), "simulate small.toml --games 3 --max-pieces 15 --json");
    let mut all = desk.run(&format!("{line} --bot people --rows rows.csv")).states().remove(0);
    let mut alone = desk.run(&format!("{line} --bot casual")).states().remove(0);
    assert!(all.as_object().unwrap().keys().eq(["beginner", "casual", "skilled", "expert", "verdict"]));
    assert_eq!(all["verdict"][1], alone.as_object_mut().unwrap().remove("verdict").unwrap()[0]);
    assert!(all["verdict"][1].as_str().unwrap().starts_with("Casual players "), "{all}");
    (all["casual"]["seconds"], alone["seconds"]) = (0.into(), 0.into());
    assert_eq!(all["casual"], alone);
    assert_eq!(desk.read("rows.csv").matches("\nsmall.toml,skilled,").count(), 3);
}

#[test]
fn a_baseline_is_the_parent_or_any_ruleset_and_overrides_do_not_reach_it() {
    for rules in ["child.toml --baseline parent", "small.toml --mod lethal.lua --baseline small.toml"] {
        let all = desk()
            .run(&format!("simulate {rules} --bot bcts --games 6 --max-pieces 10 --json"))
            .states()
            .remove(0);
        assert_eq!(
            (&all["comparisons"][0]["call"], &all["comparisons"][0]["sentences"]),
            (&json!("harder"), &all["verdict"])
        );
        let change =
            json!({ "bot": "bcts", "measure": "survival", "before": 10.0, "after": 5.0, "share": -0.5 });
        assert_eq!(all["comparisons"][0]["changes"][0], change);
        assert_eq!(all["variants"][0]["curves"]["pieces"], json!([[0.0, 1.0], [5.0, 0.0]]));
        assert!(
            all["verdict"][0]
                .as_str()
                .unwrap()
                .starts_with("Harder: the bot bcts lasts at least 50% less long")
        );
    }
    desk().run("simulate small.toml --baseline parent").says(1, &["has no parent"]);
    // An option reaches a baseline that has it, and is no fault in one that has not.
    let line = "simulate sprint --option lines=2 --bot bcts --games 1 --max-pieces 20 --baseline";
    desk().run(&format!("{line} parent")).says(0, &["parent: 1 game, 1 won"]);
    desk().run(&format!("{line} guideline")).says(0, &["guideline: 1 game, 1 stopped", "goals differ"]);
}

#[test]
fn a_sweep_has_a_verdict_and_a_bar_for_each_value() {
    let line = "simulate small.toml --mod lethal.lua --bot bcts --games 6 --sweep scoring.multiplier=1,2 --baseline small.toml";
    let bar = format!("scoring.multiplier=2         5.0 ± 0.0      {}\n", "█".repeat(40));
    desk().run(line).says(0, &["scoring.multiplier=2, against small.toml:\n  Harder", "Pieces lasted", &bar]);
}

#[test]
fn people_need_frames() {
    for bot in ["people", "expert"] {
        desk()
            .run(&format!("simulate small.toml --bot {bot} --instant"))
            .says(2, &["no frames", "a person's time"]);
    }
}
