//! What the balance lab makes of edits whose effect is known.

#![expect(clippy::unwrap_used, reason = "a test fails by panicking")]

use std::sync::{Arc, Mutex};

use minoforge_bot::lab::{
    Call, Change, Doubt, Experiment, Fare, Measure, Played, Results, Statement, Verdict, Who,
};
use minoforge_bot::{Contender, Ending, GameReport};
use minoforge_session::{Rulebook, Session};

/// A small field, on which games are lost soon.
const SMALL: &str = "grid = { width = 6, height = 6 }\n";
/// The usual one, on which the bot never loses.
const ROOMY: &str = "";

fn rules(text: &str) -> Arc<Rulebook> {
    Rulebook::from_toml(text).unwrap().into()
}

fn modded(text: &str, fields: &str) -> Arc<Rulebook> {
    Rulebook::from_toml(text).unwrap().with_lua("m.lua", &format!("return {{ {fields} }}")).unwrap().into()
}

fn experiment(bot: &str, variants: &[Arc<Rulebook>]) -> Experiment {
    let panel = Experiment::panel_named(bot).unwrap();
    Experiment { seeds: 0..16, max_pieces: 150, ..Experiment::new(variants.to_vec(), panel) }
}

fn played(results: &Results) -> Vec<Played> {
    let games = Mutex::new(Vec::new());
    results.agenda().run(&false.into(), &|game| games.lock().unwrap().push(game)).unwrap();
    games.into_inner().unwrap()
}

fn run(experiment: Experiment) -> Results {
    let mut results = Results::new(experiment);
    results.extend(played(&results));
    results
}

fn verdict(before: Arc<Rulebook>, after: Arc<Rulebook>) -> Verdict {
    run(experiment("bcts", &[before, after])).verdict(1)
}

#[track_caller]
fn lead(verdict: &Verdict, call: Call, measure: Measure) -> &Change {
    match &verdict.statements[0] {
        Statement::Change(change) if (verdict.call, change.measure) == (Some(call), measure) => change,
        _ => panic!("{verdict:#?}"),
    }
}

#[track_caller]
fn says(verdict: &Verdict, call: Call, statement: Statement) {
    assert!(verdict.call == Some(call) && verdict.statements.contains(&statement), "{verdict:#?}");
}

#[test]
fn a_lethal_mod_is_harder_whatever_it_pays() {
    let lethal = "on_lock = function(game) game.score += 5000 if game.pieces == 30 then game:lose() end end";
    let harder = verdict(rules(ROOMY), modded(ROOMY, lethal));
    let change = lead(&harder, Call::Harder, Measure::Survival);
    assert_eq!((change.means, change.is_understated), ([150.0, 30.0], true));
    assert!(matches!(&harder.statements[1], Statement::Change(Change { measure: Measure::Score, .. })));
    lead(&verdict(modded(ROOMY, lethal), rules(ROOMY)), Call::Easier, Measure::Survival);
}

#[test]
fn a_handful_of_games_is_not_taken_to_show_that_pay_is_the_same() {
    let variants = [rules(ROOMY), rules(&format!("{ROOMY}scoring.lines = 5000"))];
    let results = run(Experiment { seeds: 0..5, ..experiment("bcts", &variants) });
    says(&results.verdict(1), Call::Scoring, Statement::TooFew(5));
}

#[test]
fn a_race_goes_by_finishing_and_then_by_time() {
    let race = |more: &str| rules(&format!("goal.lines = 12\n{more}"));
    lead(&verdict(race(""), race("grid.height = 3")), Call::Harder, Measure::Finishing);
    lead(&verdict(race(""), race("grid.width = 14")), Call::Harder, Measure::Time);
    // A shorter game is no worse survival.
    lead(&verdict(race(""), rules("goal.lines = 6")), Call::Easier, Measure::Time);
}

#[test]
fn a_race_that_gravity_hurries_on_is_no_easier() {
    let race = |gravity| {
        rules(&format!(
            "goal.lines = 8\ndrop = {{ hard = 'off', soft = 'off' }}\ntiming.gravity = '{gravity}'"
        ))
    };
    says(&verdict(race("40f"), race("20f")), Call::Different, Statement::ByPace);
}

#[test]
fn shorter_waits_and_richer_levels_make_no_game_easier() {
    for goal in ["goal.lines = 8", "goal.time = '40s'"] {
        let waiting = |delay| rules(&format!("{goal}\ntiming.entry_delay = '{delay}'"));
        says(&verdict(waiting("1s"), waiting("0f")), Call::Different, Statement::ByPace);
    }
    let from = |level| {
        rules(&format!(
            "goal.time = '40s'\ntiming.gravity = '1s'\nscoring.multiplier = 'level'\nlevels.start = {level}"
        ))
    };
    assert_eq!(verdict(from(1), from(10)).call, Some(Call::Scoring));
}

#[test]
fn a_race_that_the_limit_cuts_short_is_not_taken_for_a_failure() {
    // The wide field needs 175 pieces for its goal, and the narrow one is often lost.
    let narrow = rules("goal.lines = 70\ngrid = { width = 6, height = 9 }");
    lead(&verdict(rules("goal.lines = 70"), narrow), Call::Harder, Measure::Survival);
}

#[test]
fn one_game_played_many_times_decides_nothing() {
    let dealt = |height| {
        rules(&format!("randomizer = {{ kind = 'sequence', sequence = 'S Z' }}\ngrid.height = {height}"))
    };
    says(&verdict(dealt(12), dealt(4)), Call::Unjudged, Statement::Doubt(Doubt::OneGame));
}

#[test]
fn a_dig_goes_by_the_pieces_that_it_takes() {
    let dig = |rows| rules(&format!("goal.garbage = true\ngarbage.rows = {rows}"));
    lead(&verdict(dig(1), dig(5)), Call::Harder, Measure::Pieces);
}

#[test]
fn a_timed_game_goes_by_its_score_unless_points_are_paid_otherwise() {
    let timed = |more: &str| rules(&format!("goal.time = '40s'\n{more}"));
    lead(&verdict(timed(""), timed("timing.entry_delay = '1s'")), Call::Harder, Measure::Score);
    let slower_but_richer = timed("timing.entry_delay = '1s'\nscoring.multiplier = 100");
    lead(&verdict(timed(""), slower_but_richer), Call::Harder, Measure::Lines);
    let longer = verdict(timed(""), rules("goal.time = '80s'"));
    assert!(
        longer.call != Some(Call::Easier)
            && longer.statements.contains(&Statement::Doubt(Doubt::OtherLength))
    );
}

#[test]
fn scoring_alone_is_told_as_such_unless_points_decide_the_game() {
    let doubling = "on_score = function(game, clear) return 2 * clear.points end";
    let timed = "goal.time = '40s'\n";
    for after in [rules(&format!("{timed}scoring.multiplier = 2")), modded(timed, doubling)] {
        assert_eq!(lead(&verdict(rules(timed), after), Call::Scoring, Measure::Score).share, Some(1.0));
    }
    let to_points = "goal.score = 1500\n";
    lead(&verdict(rules(to_points), modded(to_points, doubling)), Call::Easier, Measure::Time);
    // Only playing shows that a mod makes points lethal.
    let greed = "on_lock = function(game) if game.score > 2000 then game:lose() end end";
    let richer = verdict(modded(ROOMY, greed), modded("scoring.multiplier = 3", greed));
    lead(&richer, Call::Harder, Measure::Survival);
}

#[test]
fn what_the_bots_cannot_judge_is_said() {
    let cases = [
        (SMALL, "look.visible_for = '0f'", Doubt::Unseen(vec!["look.visible_for".into()])),
        (SMALL, "incoming.cancel = false", Doubt::Opposed(vec!["incoming.cancel".into()])),
        (SMALL, "queue.previews = 4", Doubt::Identical(16)),
        (ROOMY, "grid.width = 12", Doubt::SeldomLoses(Who::Bot("bcts".into()), 150)),
    ];
    for (before, edit, doubt) in cases {
        says(
            &verdict(rules(before), rules(&format!("{before}{edit}"))),
            Call::Unjudged,
            Statement::Doubt(doubt),
        );
    }
    let frozen = modded(SMALL, "on_skip = function() return true end");
    let stuck = run(Experiment { seeds: 0..2, ..experiment("bcts", &[rules(SMALL), frozen]) });
    says(&stuck.verdict(1), Call::Unjudged, Statement::Doubt(Doubt::Stalls(2, 4)));
}

#[test]
fn an_unseen_change_beside_a_slight_one_is_not_passed_off_as_noise() {
    let slight = "timing.entry_delay = '1f'\n";
    assert_eq!(verdict(rules(SMALL), rules(&format!("{SMALL}{slight}"))).call, Some(Call::Noise));
    let hidden = verdict(rules(SMALL), rules(&format!("{SMALL}{slight}look.visible_for = '0f'")));
    assert!(
        hidden.call == Some(Call::Unjudged)
            && matches!(hidden.statements[0], Statement::Doubt(Doubt::Unseen(_)))
    );
}

#[test]
fn other_luck_is_within_the_noise_at_every_look() {
    // Only the first piece is drawn otherwise.
    let dealt =
        |opening| rules(&format!("{SMALL}randomizer = {{ kind = 'random', not_first = '{opening}' }}"));
    let mut results =
        Results::new(Experiment { seeds: 0..40, ..experiment("bcts", &[dealt("S"), dealt("Z O")]) });
    for game in played(&results) {
        assert_eq!(results.verdict(1).call, Some(Call::Early));
        results.extend([game]);
    }
    assert_eq!(results.verdict(1).call, Some(Call::Noise));
}

#[test]
fn a_game_counts_only_once_those_of_lower_seeds_have_ended() {
    let mut results = Results::new(experiment("bcts", &[rules(SMALL)]));
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let mut games = pool.install(|| played(&results));
    let slow = games.remove(3);
    results.extend(games.into_iter().rev());
    assert_eq!(results.progress(), (3, 16));
    results.extend([slow]);
    assert!(results.games(0, 0).iter().map(|game| game.seed).eq(0..16));
}

#[test]
fn the_baselines_games_serve_the_next_edit() {
    let first = run(experiment("bcts", &[rules(SMALL), rules("grid = { width = 6, height = 5 }")]));
    let next = experiment(
        "bcts",
        &[rules(&format!("name = 'Renamed'\n{SMALL}")), rules("grid = { width = 6, height = 4 }")],
    );
    let mut results = Results::new(next.clone());
    results.adopt(&first);
    let games = played(&results);
    assert_eq!(games.len(), 16);
    results.extend(games);
    assert_eq!(results.verdict(1), run(next.clone()).verdict(1));
    for unlike in
        [Experiment { max_pieces: 9, ..next.clone() }, Experiment { panel: Contender::people(), ..next }]
    {
        let mut results = Results::new(unlike);
        results.adopt(&first);
        assert_eq!(results.progress().0, 0);
    }
}

#[test]
fn rules_that_say_the_same_are_played_once() {
    let results = run(experiment("bcts", &[rules(SMALL), rules(&format!("name = 'Twin'\n{SMALL}"))]));
    assert_eq!((results.progress(), results.games(1, 0)), ((16, 16), results.games(0, 0)));
    says(&results.verdict(1), Call::Same, Statement::SameRules);
}

#[test]
fn a_game_that_is_played_again_is_the_one_reported() {
    let mirror =
        "on_buttons = function(game, held) held.left, held.right = held.right, held.left return held end";
    let results =
        run(Experiment { seeds: 5..6, max_pieces: 6, ..experiment("people", &[modded(SMALL, mirror)]) });
    for player in 0..4 {
        let report = &results.games(0, player)[0];
        let again = |report| results.experiment().play_again((0, player), report, &false.into());
        let mut session = Session::open(again(report).unwrap().unwrap()).unwrap();
        session.seek(u64::MAX).unwrap();
        let game = session.game();
        assert_eq!((game.pieces(), game.score()), (report.pieces, report.score));
        assert_eq!(
            (game.frame() as f64 / 60.0, game.outcome().is_some()),
            (report.duration, report.ending == Ending::Lost)
        );
        assert!(again(&GameReport { seed: 6, ..report.clone() }).is_err());
    }
}

#[test]
fn with_no_baseline_it_tells_how_a_player_fares() {
    let fare = |rulebook| match run(experiment("bcts", &[rulebook])).verdict(0).statements.remove(0) {
        Statement::Fares(_, fare) => fare,
        other => panic!("{other:?}"),
    };
    assert_eq!(fare(rules(ROOMY)), Fare::Outlasts { limit: 150, share: 1.0 });
    assert!(matches!(fare(rules("goal.lines = 4")), Fare::Finishes { share: 1.0, pieces: 10.0..25.0, .. }));
    assert!(matches!(fare(rules("goal.time = '20s'")), Fare::Scores { share: 1.0, points: 100.0.. }));
    let fatal =
        modded(ROOMY, "on_level_change = function(game, level) if level == 3 then game:lose() end end");
    let Fare::Lasts { losses: Some(levels), .. } = fare(fatal) else { panic!() };
    assert_eq!((levels.from, levels.to), (3, 3));
}
