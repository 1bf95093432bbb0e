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
