//! Chains under random rules: the game against a plain model, a search's field, and itself with the clock running.

use std::collections::BTreeMap;
use std::sync::Arc;

use minoforge_engine::{
    Action, Button, ByColumn, ByRow, Dealt, Event, Game, Input, Packing, Placement, Position, Resolver,
    Setup, Wait,
};
use minoforge_fixtures::{BoardText, RulesText, any_colored_rules, extending, for_all, with_board};
use minoforge_rules::settings::{ClearBy, Collapse};
use minoforge_rules::{Draft, Number, Picture, Ruleset};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::model::Model;

type Case = ((RulesText, BoardText), u64, Vec<(u8, u8)>);

fn any_case() -> impl Strategy<Value = Case> {
    (with_board(any_colored_rules(), 70), any::<u64>(), vec(any::<(u8, u8)>(), 1..25))
}

/// The game, without what comes between two locks, and with these settings.
fn start(((rules, board), seed, _): &Case, more: &str) -> Game {
    let mut settings = rules.0.settings.clone();
    settings.retain(|key, _| !["garbage", "goal", "levels", "top_out"].contains(&key));
    for (section, values) in more.parse::<toml::Table>().unwrap() {
        settings[&section].as_table_mut().unwrap().extend(values.as_table().unwrap().clone());
    }
    let rules = Draft::of_settings(&settings, "test").check().unwrap();
    Game::new(
        Arc::new(rules),
        &Setup { seed: *seed, board: Some(board.0.clone()), ..Setup::default() },
        Vec::new(),
    )
    .unwrap()
}

/// Where two random numbers drop the piece in play.
fn aim(game: &Position, (state, x): (u8, u8)) -> Option<Placement> {
    let (at, rules) = (game.piece()?, game.rules());
    let at = Placement { state: (usize::from(state) % rules.piece(at.piece).states.len()) as u8, ..at };
    let columns = rules.grid.width - at.shape(rules).width() + 1;
    let x = i32::from(x).checked_rem(columns).filter(|_| columns > 0)?;
    Some(Placement { x, y: game.board().height(), ..at }.landed(rules, game.board()))
}

#[test]
fn the_game_clears_and_falls_as_a_plain_model_does() {
    let chains = for_all(1200, any_case(), |case| {
        let mut game = start(&case, "");
        let rules = game.rules().clone();
        let (mut model, mut chains) = (Model::new(&rules, &game.board().picture()), 0);
        for &numbers in &case.2 {
            let Some(at) = aim(&game, numbers) else { break };
            let expected = model.lock(at.lettered(&rules, game.letters()));
            game.drop_from_above(at.state, at.x).unwrap();
            assert_eq!(game.board().picture().to_string(), model.picture().to_string());
            let steps = game.output().steps.iter().map(|step| {
                (
                    step.lines as usize,
                    step.tally.matched,
                    [step.tally.cells, step.tally.colors, step.tally.goals].map(|count| count as usize),
                )
            });
            let modelled = expected.iter().map(|(sizes, cells, colors, goals)| {
                let squares = sizes.iter().map(|size| (size * size) as i64).sum::<i64>();
                (sizes.len(), Number::from(squares).checked_div(2.into()).unwrap(), [*cells, *colors, *goals])
            });
            if rules.scoring.per_match.is_some() {
                assert_eq!(steps.collect::<Vec<_>>(), modelled.collect::<Vec<_>>());
            }
            chains += usize::from(expected.len() > 1);
        }
        ((rules.clear.by.name(), rules.grid.collapse.name()), chains)
    });
    let mut by_rule = BTreeMap::new();
    for (rule, count) in chains {
        *by_rule.entry(rule).or_insert(0) += count;
    }
    let chains = |word: &str| {
        by_rule
            .iter()
            .filter(|(rule, _)| [rule.0, rule.1].contains(&word))
            .map(|entry| entry.1)
            .sum::<usize>()
    };
    let falls = Collapse::ALL.iter().filter(|how| **how != Collapse::Nothing).map(|how| how.name());
    for word in ClearBy::ALL.iter().map(|by| by.name()).chain(falls) {
        assert!(chains(word) > 2, "too few chains under `{word}`: {by_rule:?}");
    }
}

/// Returns how many locks cleared something; `None` if the grid does not fit the packing.
fn follow<K: Packing>(case: &Case) -> Option<usize> {
    // A resolver pays no combos and no drop points.
    let mut game = start(case, "scoring = { combo = 0, back_to_back = 1, push_down = 0 }");
    let mut resolver = Resolver::<K>::new(&game)?;
    let (mut field, mut clears) = (resolver.field(game.board()), 0);
    for &numbers in &case.2 {
        let Some(at) = aim(&game, numbers) else { break };
        let piece = resolver.ready(&Dealt { piece: at.piece, letters: game.letters().clone() });
        let resolved = resolver.drop(&mut field, &piece, at.state, at.x).unwrap();
        game.drop_from_above(at.state, at.x).unwrap();
        let clear = game.last_clear();
        assert_eq!(
            (resolved.lines, resolved.cells, resolved.goals, resolved.points),
            (clear.lines, clear.tally.cells, clear.tally.goals, clear.points)
        );
        let built = resolver.field(game.board());
        assert_eq!(resolver.survey(&field), resolver.survey(&built));
        assert!(game.board().cells().all(|(x, y, _)| resolver.has(&field, (x, y).into())));
        assert_eq!(field.count() as i32, game.board().count());
        clears += usize::from(clear.lines > 0);
    }
    Some(clears)
}

#[test]
fn a_resolver_does_what_the_game_does_in_planes_of_any_length() {
    let clears = for_all(1000, any_case(), |case| {
        [follow::<ByColumn>(&case), follow::<ByRow<[u128; 6]>>(&case), follow::<ByRow>(&case)]
    });
    for plane in 0..3 {
        let clears: usize = clears.iter().filter_map(|clears| clears[plane]).sum();
        assert!(clears > 100, "only {clears} clears in planes of sort {plane}");
    }
}

#[test]
fn sparks_are_what_single_cells_dropped_on_one_column_would_do() {
    fn sparks<K: Packing>(game: &Game) -> Vec<(i32, i32, u32, u32)> {
        let (mut resolver, mut found) = (Resolver::<K>::new(game).unwrap(), Vec::new());
        resolver.sparks(&resolver.field(game.board()), 0..4, 2, |spark| {
            found.push((spark.at.x, spark.at.y, spark.cells, spark.resolved.steps));
        });
        found.sort_unstable();
        found
    }
    let rules = "grid = { width = 6, height = 8, collapse = 'cells' }\npalette.letters = 'rgb'\n\
        clear.by = 'groups'\npieces.P.shape = '##'";
    let setup = Setup { board: Some(".g..../.rg.../.rg.../brg.bb".parse().unwrap()), ..Setup::default() };
    let game = Game::new(Ruleset::from_toml(rules).unwrap().into(), &setup, Vec::new()).unwrap();
    let expected = [
        (0, 1, 1, 2), // a red, after which the greens go
        (0, 1, 2, 0), // two blues are too few
        (1, 4, 2, 0), // and so are two greens
        (2, 3, 1, 1), // a green joins both lots of them
        (3, 0, 1, 1), // a green
        (3, 0, 2, 1), // two blues
    ];
    assert_eq!(sparks::<ByColumn>(&game), expected);
    assert_eq!(sparks::<ByRow>(&game), expected);
}

#[test]
fn a_chain_that_takes_its_time_ends_as_one_that_takes_none() {
    let pauses = for_all(500, any_case(), |case| {
        let timing = "timing = { gravity = '0G', chain_delay = '3f', collapse_delay = '2f', entry_delay = '1f', spawn_frame = 'rests' }";
        let mut timed = start(
            &case,
            &format!("{timing}\ndrop.hard = 'lock'\nscoring = {{ hard_drop = 0, push_down = 0 }}"),
        );
        let mut pauses = 0;
        for &(turns, shifts) in &case.2 {
            let way = if turns < 128 { Action::Left } else { Action::Right };
            for action in [Action::Cw]
                .repeat(usize::from(turns % 4))
                .into_iter()
                .chain([way].repeat(usize::from(shifts % 4)))
            {
                timed.act(action).unwrap();
            }
            let mut instant = timed.snapshot().unwrap().game();
            instant.act(Action::Place).unwrap();
            timed.step(Input::tap(Button::Hard)).unwrap();
            while matches!(timed.waiting(), Some((Wait::Chain, _))) {
                assert!(timed.score() <= instant.score() && timed.pieces() < instant.pieces());
                timed.step(Input::default()).unwrap();
                pauses += 1;
            }
            if timed.waiting().is_some() {
                timed.act(Action::Place).unwrap();
            }
            let brief = |game: &Game| {
                (game.board().picture(), game.score(), game.lines(), game.outcome(), game.piece())
            };
            assert_eq!(brief(&timed), brief(&instant));
        }
        pauses
    });
    assert!(pauses.iter().filter(|&&pauses| pauses > 0).count() > 200);
}

#[test]
fn a_cascade_is_seen_step_by_step_but_a_clear_that_sets_off_nothing_takes_no_time() {
    let dropped = |board: &str| {
        let setup = Setup { board: Some(board.parse().unwrap()), queue: "I".into(), ..Setup::default() };
        let mut game = extending("cascade", "").start(&setup).unwrap();
        game.step(Input::tap(Button::Hard)).unwrap();
        game
    };
    assert_eq!(dropped("T........./###....###/#.########").waiting(), None);

    let mut game = dropped("T........./###....###/.#########");
    let mut seen = vec![(game.frame(), game.board().picture().to_string(), game.lines())];
    while game.waiting().is_some() {
        game.step(Input::default()).unwrap();
        let now = (game.frame(), game.board().picture().to_string(), game.lines());
        if seen.last().is_some_and(|last| (&last.1, last.2) != (&now.1, now.2)) {
            seen.push(now);
        }
    }
    // 18 frames for each step, and 2 for each row of falling.
    let expected = [
        (1, "T........./........../.#########", 0),
        (19, "T........./.#########", 0),
        (21, "T#########", 0),
        (23, "", 0),
        (41, "", 2),
    ];
    assert_eq!(seen, expected.map(|(frame, board, lines)| (frame, board.to_owned(), lines)));
}

#[test]
fn a_chain_with_no_delays_on_the_largest_grid_is_spread_over_frames() {
    let text = "grid = { width = 128, height = 256, hidden = 64 }\nspawn.y = 'height + 3'\ntiming = { chain_delay = '0f', collapse_delay = '0f' }";
    let rulebook = extending("columns", &format!("{text}\ndrop.hard = 'lock'\ntop_out.lock_out = 'never'"));
    let mut random = minoforge_engine::Random::new(1, "board");
    let letters: Vec<_> =
        (0..128 * 256).map(|_| *random.pick(&['r', 'g', 'b', 'y', 'p', 'o']).unwrap()).collect();
    let board = Picture::draw(128, 256, |x, y| letters[(y * 128 + x) as usize]);
    let mut game = rulebook.start(&Setup { board: Some(board.into()), ..Setup::default() }).unwrap();
    let (mut input, mut steps) = (Input::tap(Button::Hard), Vec::new());
    while game.pieces() == 0 {
        game.step(std::mem::take(&mut input)).unwrap();
        steps.push(game.events().iter().filter(|event| matches!(event, Event::Cleared { .. })).count());
    }
    assert!(steps.iter().sum::<usize>() > 10 && steps.iter().all(|&steps| steps <= 4), "{steps:?}");
}
