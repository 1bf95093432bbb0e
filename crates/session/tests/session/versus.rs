//! Two games against each other.

use std::collections::BTreeMap;
use std::sync::Arc;

use minoforge_engine::{Action, Button, Buttons, Event, Game, Input, Random, Setup};
use minoforge_fixtures::{any_entry, any_rules, cases, extending, load, played, random_setup, with_mod};
use minoforge_session::{
    Bout, Entry, Interruption, Match, MatchReplay, Observation, Recording, Replay, Round, RoundReplay,
    Rulebook, Seat, Session, Verdict,
};
use proptest::collection::vec;
use proptest::prelude::*;

/// Each hard drop of its one piece clears a row, and sends one.
fn narrow(more: &str) -> Arc<Rulebook> {
    load(&format!("grid.width = 4\npieces.I.shape = '####'\nattack.lines = 1\n{more}")).unwrap()
}

fn round_of(rulebooks: [Arc<Rulebook>; 2]) -> Round {
    let setups = Match::setups(&rulebooks, 0);
    Round::new(rulebooks, setups).unwrap()
}

fn step(round: &mut Round, drops: [bool; 2]) {
    let input =
        |seat: Seat, _: &Game| if drops[seat.index()] { Input::tap(Button::Hard) } else { Input::default() };
    round.step(input, |_, _| {}).unwrap();
}

fn seen(round: &Round) -> [Observation; 2] {
    Seat::BOTH.map(|seat| Observation::of(round.game(seat)))
}

fn stored(round: &Round) -> RoundReplay {
    let replay = MatchReplay::new(
        ["a".into(), "b".into()],
        None,
        vec![RoundReplay::of(round, |_, side| Replay::of(side))],
    );
    match Recording::from_bytes(&replay.unwrap().to_bytes().unwrap()).unwrap() {
        Recording::Match(replay) => replay.rounds()[0].clone(),
        Recording::Game(_) => panic!("a match was read as one game"),
    }
}

/// These rules, with so much attack that a random game has some.
fn warlike(rulebook: &Rulebook) -> Arc<Rulebook> {
    with_mod(
        rulebook,
        "return { on_lock = function(game) if game.pieces % 3 == 0 then game:send(2) end end }",
    )
}

fn random_input(random: &mut Random) -> Input {
    let held = Buttons::from_iter(random.pick(&Button::ALL).copied());
    Input { held, pressed: held }
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn swapping_the_seats_swaps_the_games(seed: u64, first in any_rules(), second in any_rules()) {
        let rulebooks = [warlike(&first.0), warlike(&second.0)];
        let play = |order: [usize; 2]| {
            let mut hands = order.map(|player| Random::new(seed, &player.to_string()));
            let mut bout = Bout([0, 1].map(|seat| {
                let rulebook = &rulebooks[order[seat]];
                rulebook.start(&random_setup(&mut hands[seat], &rulebook.rules)).unwrap()
            }));
            for _ in 0..300 {
                bout.step(|seat, _| random_input(&mut hands[seat.index()]), |_, _| {}).unwrap();
            }
            bout.0.map(|game| game.state().clone())
        };
        let ([left, right], swapped) = (play([0, 1]), play([1, 0]));
        prop_assert!([right, left] == swapped);
    }

    #[test]
    fn a_round_with_edits_replays_and_is_the_same_at_a_tick_however_it_is_reached(
        seed: u64, rules in any_rules(), other in any_rules(), edited in any_rules(), ticks in vec(0..200_usize, 4),
    ) {
        let (mut round, mut random) = (round_of([warlike(&rules.0), warlike(&other.0)]), Random::new(seed, "test"));
        let mut states = vec![seen(&round)];
        while round.verdict().is_none() && states.len() < 200 {
            if states.len() == ticks[0] {
                round.change_rules(Seat::Right, warlike(&edited.0)).unwrap();
            }
            round.step(|_, _| random_input(&mut random), |_, _| {}).unwrap();
            states.push(seen(&round));
        }
        let (verdict, mut again) = (round.verdict(), stored(&round).verify().unwrap());
        prop_assert_eq!((seen(&again), again.verdict(), again.tick()), (seen(&round), verdict, round.tick()));
        for round in [&mut round, &mut again] {
            for &tick in &ticks {
                round.seek(tick as u64).unwrap();
                prop_assert_eq!(&seen(round), &states[tick.min(states.len() - 1)]);
                let seat = *random.pick(&Seat::BOTH).unwrap();
                let found = round.tick_at(seat, round.side(seat).moment());
                prop_assert!(found >= round.tick() && states[found as usize][seat.index()] == seen(round)[seat.index()]);
            }
        }
    }

    #[test]
    fn all_garbage_and_attack_is_accounted_for(seed: u64, rules in any_rules(), entries in vec(any_entry(), 0..300)) {
        let (rulebook, mut random) = (warlike(&rules.0), Random::new(seed, "test"));
        let mut session = Session::new(rulebook.clone(), random_setup(&mut random, &rulebook.rules)).unwrap();
        let [mut arrived, mut cancelled, mut made, mut sent] = [0; 4];
        let mut left_of = BTreeMap::<_, i64>::new();
        for entry in entries {
            session.apply(entry).unwrap();
            let game = session.game();
            for event in game.events() {
                match *event {
                    Event::Arrived(amount) => arrived += i64::from(amount),
                    Event::Cancelled(amount) => cancelled += i64::from(amount),
                    Event::Attacked(amount) => made += i64::from(amount),
                    Event::Sent(packet) => sent += i64::from(packet.amount),
                    Event::WorkedOutAttack(ref attack) => *left_of.entry(attack.id).or_default() += attack.total(),
                    Event::PluginAttacked { id, amount } => *left_of.entry(id).or_default() += i64::from(amount),
                    Event::Released { id, cancelled, sent } => *left_of.entry(id).or_default() -= i64::from(cancelled + sent),
                    _ => {}
                }
            }
            prop_assert!(left_of.iter().all(|(&id, &left)| left == game.saved_of(id)), "{left_of:?}");
            prop_assert_eq!((game.attack(), game.sent(), made), (made, sent, sent + cancelled + game.saved_attack()));
            let kept = cancelled + game.garbage_landed() + game.incoming();
            prop_assert!(kept == arrived || (kept < arrived && rulebook.rules.incoming.backlog.is_some()));
        }
    }
}

#[test]
fn what_is_sent_arrives_within_the_step() {
    let mut round = round_of([narrow(""), narrow("")]);
    step(&mut round, [true, false]);
    assert_eq!(seen(&round).map(|side| (side.sent, side.incoming)), [(1, 0), (0, 1)]);
}

#[test]
fn attacks_of_one_frame_cross_and_cancel_only_if_both_rulesets_say_so() {
    let crossing = "versus.crossing_cancels = true";
    let incoming = |right: &str| {
        let mut round = round_of([narrow(&format!("{crossing}\nattack.multiplier = 3")), narrow(right)]);
        step(&mut round, [true, true]);
        seen(&round).map(|side| side.incoming)
    };
    assert_eq!((incoming(crossing), incoming("")), ([0, 2], [1, 3]));
}

#[test]
fn a_goal_wins_and_reaching_it_together_is_a_draw() {
    for (drops, verdict) in [([false, true], Verdict::Win(Seat::Right)), ([true, true], Verdict::Draw)] {
        let mut round = round_of([narrow("goal.lines = 1"), narrow("goal.lines = 1")]);
        step(&mut round, drops);
        step(&mut round, drops);
        assert_eq!((round.verdict(), round.tick()), (Some(verdict), 1));
    }
}

#[test]
fn games_of_different_tick_rates_keep_real_time() {
    let mut round = round_of([narrow("timing.tick_rate = 50"), narrow("")]);
    for _ in 0..600 {
        step(&mut round, [false; 2]);
    }
    assert_eq!(seen(&round).map(|side| side.frame), [500, 600]);
}

#[test]
fn both_are_dealt_alike_unless_either_ruleset_says_not() {
    let queues =
        |more| seen(&round_of([extending("duel", ""), extending("duel", more)])).map(|side| side.queue);
    let ([left, right], [one, other]) = (queues(""), queues("versus.same_pieces = false"));
    assert!(left == right && one != other);
}

#[test]
fn a_failure_on_the_second_side_takes_back_the_first_sides_frame() {
    let failing = with_mod(&narrow(""), "return { on_lock = function() error('boom') end }");
    let mut round = round_of([narrow(""), failing]);
    step(&mut round, [true, false]);
    let before = seen(&round);
    let failure = round.step(|_, _| Input::tap(Button::Hard), |_, _| {}).unwrap_err();
    assert!(
        failure.to_string().contains("on the right side") && failure.to_string().contains("boom"),
        "{failure}"
    );
    assert_eq!(seen(&round), before);
    step(&mut round, [true, false]);
    assert_eq!(stored(&round).verify().unwrap().tick(), 2);
}

#[test]
fn one_forfeit_loses_the_round_and_two_on_a_frame_draw_it() {
    let verdict = |fail: [bool; 2]| {
        let mut round = round_of([narrow(""), narrow("")]);
        round.forfeit(fail.map(|fails| fails.then(|| "It crashed.".to_owned())));
        stored(&round).verify().unwrap().verdict()
    };
    assert_eq!(verdict([false, false]), None);
    assert_eq!(verdict([true, false]), Some(Verdict::Win(Seat::Right)));
    assert_eq!(verdict([false, true]), Some(Verdict::Win(Seat::Left)));
    assert_eq!(verdict([true, true]), Some(Verdict::Draw));
}

#[test]
fn taking_over_forgets_what_lay_ahead_and_a_forfeit_with_it() {
    let mut round = round_of([narrow(""), narrow("")]);
    for _ in 0..5 {
        step(&mut round, [true, false]);
    }
    round.interrupt(Interruption::Forfeit { seat: Seat::Left, why: "It crashed.".into() });
    let mut round = stored(&round).verify().unwrap();
    assert_eq!(round.verdict(), Some(Verdict::Win(Seat::Right)));
    round.seek(2).unwrap();
    step(&mut round, [false, true]);
    assert_eq!((round.verdict(), round.last_tick(), round.game(Seat::Right).incoming()), (None, 3, 1));
    assert_eq!(seen(&stored(&round).verify().unwrap()), seen(&round));
}

#[test]
fn two_games_that_did_not_play_each_other_are_refused() {
    let after = |drops| {
        let mut round = round_of([narrow(""), narrow("")]);
        step(&mut round, drops);
        step(&mut round, [false; 2]);
        stored(&round)
    };
    let (attack, quiet) = (after([true, false]), after([false, false]));
    let error = |left: &RoundReplay, right: &RoundReplay| {
        let sides = [left.sides[0].clone(), right.sides[1].clone()];
        RoundReplay { sides, ..left.clone() }.verify().unwrap_err().to_string()
    };
    assert!(error(&attack, &quiet).contains("the packet of 1 never arrives"));
    assert!(error(&quiet, &attack).contains("garbage that was never sent"));
    let claimed = RoundReplay { verdict: Some(Verdict::Draw), ..quiet };
    assert!(claimed.verify().unwrap_err().to_string().contains("does not end as it says"));
}

#[test]
fn a_packet_that_arrives_never_sets_off_another_before_the_next_frame() {
    let echo = with_mod(
        &narrow("incoming.cancel = false"),
        "return { on_incoming = function(game, n) game:send(n) end }",
    );
    let mut round = round_of([echo.clone(), echo]);
    step(&mut round, [true, false]);
    assert_eq!(seen(&round).map(|side| side.incoming), [0, 1]);
    step(&mut round, [false, false]);
    assert_eq!(seen(&round).map(|side| side.incoming), [1, 1]);
}

#[test]
fn a_mods_attack_leaves_by_itself_and_lets_go_of_none_that_is_saved_up() {
    let rules = with_mod(
        &narrow("attack.leaves = 'after-combo'"),
        "return { on_frame = function(game) game:send(2) end }",
    );
    let game = played(rules, Setup::default(), "place wait:1");
    assert_eq!((game.game().attack(), game.game().sent(), game.game().saved_attack()), (3, 2, 1));
}

#[test]
fn the_largest_packets_land_at_once_and_none_is_lost_past_the_most_that_wait() {
    for from in ["below", "above"] {
        let rules = load(&format!(
            "grid = {{ width = 128, height = 256 }}\nclear.by = 'groups'\nincoming = {{ from = '{from}', lands = 'any-lock' }}"
        ))
        .unwrap();
        let mut session = Session::new(rules, Setup::default()).unwrap();
        for amount in [1_000_000; 255].into_iter().chain([1; 1000]) {
            session.apply(Entry::Garbage(minoforge_engine::Packet::of(amount))).unwrap();
        }
        assert_eq!((session.game().incoming(), session.game().arrivals().count()), (255_001_000, 256));
        session.apply(Entry::Act(Action::Place)).unwrap();
        assert_eq!((session.game().status(), session.game().incoming()), ("lost", 0));
    }
}

#[test]
fn a_stored_match_with_an_edit_and_an_unfinished_round_plays_as_recorded() {
    let bytes = include_bytes!("../match-version-1/edited-in-the-window.replay");
    let Recording::Match(replay) = Recording::from_bytes(bytes).unwrap() else { panic!("it is of a match") };
    let rounds: Vec<_> = replay.rounds().iter().map(|round| round.verify().unwrap()).collect();
    let ends: Vec<_> =
        rounds.iter().map(|round| (round.verdict(), round.game(Seat::Right).attack())).collect();
    assert_eq!(ends, [(Some(Verdict::Win(Seat::Right)), 116), (None, 44)]);
    assert_eq!((replay.first_to, replay.rounds()[0].edits.len()), (Some(2), 2));
}
