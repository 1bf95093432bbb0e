//! Input at a limit is taken, and input past it is refused by name.

use crate::Desk;

#[test]
fn lists_have_a_limit() {
    let desk = Desk::new();
    for (key, entry) in [("attack.combo", "1,"), ("look.tiles", "'#',"), ("top_out.cells", "[0, 19],")] {
        desk.write("a.toml", format!("{key} = [{}]", entry.repeat(10_000)));
        desk.run("check a.toml").says(0, &[]);
        desk.write("a.toml", format!("{key} = [{}]", entry.repeat(10_001)));
        desk.run("check a.toml").says(1, &[key, "10001 entries is past the limit of 10000"]);
    }
}

#[test]
fn a_large_ruleset_with_a_fault_is_refused_before_its_other_stages_are_read() {
    let text = "grid.widht = 8\n[stages.a]\n[stages.b]\ngrid.height = 0\n";
    let desk =
        Desk::with(&[("small.toml", text), ("large.toml", &format!("{text}#{}", "x".repeat(128 << 10)))]);
    desk.run("check small.toml").says(1, &["2 faults"]);
    desk.run("check large.toml").says(1, &["widht", "1 fault"]);
    desk.write("large.toml", desk.read("large.toml").replace("widht", "width"));
    desk.run("check large.toml").says(1, &["grid.height"]);
}

#[test]
fn words_in_a_group_count_even_where_they_are_not_repeated() {
    let desk = Desk::new();
    let run =
        |inputs: &str| desk.run(&format!("run guideline --set goal.pieces=1 --inputs 'place {inputs}'"));
    run("(left right)*1000000 left").says(0, &["won"]);
    run("(left right)*1000000 (left)").says(2, &["`left` is past the limit of 2000000 words"]);
}

#[test]
fn a_simulation_has_a_limit_over_all_its_batches() {
    let desk = Desk::new();
    let values: Vec<_> = (0..=100).map(|value| value.to_string()).collect();
    desk.run(&format!("simulate guideline --sweep scoring.multiplier={}", values.join(",")))
        .says(2, &["101 values is past the limit of 100"]);
    desk.run("simulate guideline --games 250001 --bot people --versus marathon")
        .says(2, &["2000008 games", "limit of 2000000"]);
}

#[test]
#[cfg(feature = "window")]
fn a_language_file_has_a_limit_of_lines() {
    let desk = Desk::new();
    for (lines, status, said) in [(50_000, 0, "Translated: 0"), (50_001, 1, "limit of 50000 lines")] {
        desk.write("home/languages/de.ftl", "\n".repeat(lines));
        desk.run("new language de --lacking").says(status, &[said]);
    }
}

#[test]
fn a_file_of_countless_tiny_tables_is_refused_unread() {
    let desk = Desk::with(&[("a.toml", &format!("a = [{}]", "{a.a.a.a=1},".repeat(125_000)))]);
    desk.run("check a.toml").says(1, &["a.toml:1", "limit of 500000 dots and opening brackets"]);
    desk.write("a.toml", format!("# {}", ".".repeat(500_001)));
    desk.run("check a.toml").says(0, &[]);
}

#[test]
fn a_number_past_what_toml_holds_is_a_fault_of_its_file() {
    let test = "ruleset = 'guideline'\n[[test]]\nexpect.score = 0\n[[test]]\nset.goal.lines = 1e999\nexpect.score = 0";
    Desk::with(&[("a.test.toml", test)]).run("test").says(1, &["a.test.toml:5", "too large to hold"]);
}
