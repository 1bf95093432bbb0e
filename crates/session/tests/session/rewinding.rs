//! Going back restores all of a game, wherever its mods keep their state.

use std::sync::Arc;

use minoforge_engine::{
    Action, Button, Event, Game, Input, Move, Placement, PlayError, Random, Setup, State,
};
use minoforge_fixtures::{
    RulesText, any_entry, any_rules, cases, extending, load, played, random_setup, with_mod,
};
use minoforge_rules::FaultKind;
use minoforge_session::{Entry, Journal, Observation, Replay, Rulebook, Session};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};

/// Each defines `turn(game)`, whose answer depends on all earlier calls.
const KEEPERS: [&str; 9] = [
    "local count = 0 local function turn() count = count * 3 % 1009 + 1 return count end",
    "total = 0 local function turn() total = total * 5 % 1013 + 2 _G['k' .. total % 7] = total return total + (k3 or 0) end",
    "local function turn(game) game.state.n = (game.state.n or 0) * 7 % 1019 + 3 return game.state.n end",
    "local box = setmetatable({}, { __index = { n = 0 } })
     local function turn() local n = box.n * 11 % 1021 + 4 setmetatable(box, { __index = function() return n end }) return n end",
    "local turn = coroutine.wrap(function() local a, b = 1, 1 while true do a, b = b, (a + b) % 1031 coroutine.yield(a) end end)",
    "local threads = {}
     local function turn()
       table.insert(threads, coroutine.create(function(n) for step = 1, 5 do n += coroutine.yield(n * step) end end))
       local sum = 0
       for _, thread in threads do local _, n = coroutine.resume(thread, #threads) sum += tonumber(n) or 0 end
       if #threads > 6 then table.remove(threads, 1) end
       return sum
     end",
    "local function turn() return math.random(1000) end",
    // The order of a table's keys, and much garbage for the collector.
    "local seen, n = {}, 0
     local function turn()
       n += 1 seen[n * 0.5] = n seen[string.rep('x', n % 50) .. n] = n
       local order, place = 0, 0
       for key, value in seen do place += 1 order = (order * 31 + value) % 1033 if place % 9 == 0 then seen[key] = nil end end
       return order
     end",
    "string.tally = 0 local function turn() string.tally += 1 return string.tally end",
];

/// Ways in which the answer steers the game, or shows.
const USES: [&str; 6] = [
    "function mod.on_score(game, clear) return clear.points + turn(game) end",
    "function mod.on_frame(game) print(turn(game)) end",
    "function mod.on_try_move(game) return turn(game) % 4 > 0 end",
    "function mod.on_gravity(game) return turn(game) % 3 end",
    "function mod.on_lock(game) game:set_cell(turn(game) % game.width, 0, '#') end",
    "function mod.on_turn(game) print(turn(game)) end",
];

fn any_mod() -> impl Strategy<Value = String> {
    (select(&KEEPERS[..]), subsequence(&USES[..], 1..=USES.len()))
        .prop_map(|(keeper, uses)| format!("{keeper}\nlocal mod = {{}}\n{}\nreturn mod", uses.join("\n")))
}

/// With no rules, those of `guideline`.
fn modded(seed: u64, rules: Option<RulesText>, mods: &[String]) -> (Arc<Rulebook>, Setup) {
    let mut random = Random::new(seed, "rewinding");
    let plain = rules.map_or_else(|| extending("guideline", ""), |rules| rules.0);
    let setup = random_setup(&mut random, &plain.rules);
    (mods.iter().fold(plain, |rulebook, text| with_mod(&rulebook, text)), setup)
}

type Seen = (State, Observation, Vec<Event>);

fn seen(game: &Game) -> Seen {
    (game.state().clone(), Observation::of(game), game.events().to_vec())
}

fn play(game: &mut Game, entry: &Entry) -> Seen {
    entry.play(game).unwrap();
    seen(game)
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn any_snapshot_plays_on_as_the_game_did(
        seed: u64,
        rules in proptest::option::of(any_rules()),
        mods in vec(any_mod(), 1..4),
        entries in vec(any_entry(), 1..80),
        picks in vec(any::<Index>(), 1..6),
    ) {
        let (rulebook, setup) = modded(seed, rules, &mods);
        let mut untouched = rulebook.start(&setup).unwrap();
        let straight: Vec<_> = entries.iter().map(|entry| play(&mut untouched, entry)).collect();

        let (mut game, mut snapshots) = (rulebook.start(&setup).unwrap(), Vec::new());
        for (entry, expected) in entries.iter().zip(&straight) {
            snapshots.push(game.snapshot().unwrap());
            prop_assert_eq!(&play(&mut game, entry), expected);
        }
        // Each copy plays on a thread of its own, while the others do.
        std::thread::scope(|scope| {
            for from in picks.iter().map(|pick| pick.index(entries.len())) {
                let (mut copy, rest) = (snapshots[from].game(), entries.iter().zip(&straight).skip(from));
                scope.spawn(move || {
                    for (entry, expected) in rest {
                        assert_eq!(&play(&mut copy, entry), expected, "from {from}");
                    }
                });
            }
        });
    }

    #[test]
    fn any_seek_finds_the_game_as_it_was(
        seed: u64,
        rules in proptest::option::of(any_rules()),
        mods in vec(any_mod(), 1..3),
        stretches in vec((vec(any_entry(), 0..60), any_mod(), any::<Index>()), 1..4),
        picks in vec(any::<Index>(), 1..8),
        budget in select(&[0, 300_000, Session::SNAPSHOT_BYTES][..]),
    ) {
        // Slow enough for a snapshot every few frames.
        let slow = "return { on_frame = function() for _ = 1, 30000 do end end }".to_owned();
        let (rulebook, setup) = modded(seed, rules, &[&mods[..], &[slow]].concat());
        let mut session = Session::with_budget(Journal::new(rulebook.clone(), setup), budget).unwrap();
        let mut history = vec![seen(session.game())];
        for (entries, joining, back) in stretches {
            for entry in entries.into_iter().chain([Entry::Rules(with_mod(&rulebook, &joining))]) {
                session.apply(entry).unwrap();
                history.push(seen(session.game()));
            }
            for moment in picks.iter().chain([&back]).map(|pick| pick.index(history.len())) {
                session.seek(moment as u64).unwrap();
                prop_assert_eq!(&seen(session.game()), &history[moment]);
            }
            // The next stretch takes the place of what lay ahead.
            history.truncate(session.moment() as usize + 1);
        }
    }
}

#[test]
fn a_step_back_plays_only_a_little_and_snapshots_keep_to_their_budget() {
    let slow = with_mod(
        &load("timing.gravity = '9999f'").unwrap(),
        "return { on_frame = function() for _ = 1, 50000 do end end }",
    );
    let mut session = Session::with_budget(Journal::new(slow, Setup::default()), 2 << 20).unwrap();
    for _ in 0..4000 {
        session.apply(Entry::Frame(Input::default())).unwrap();
    }
    assert!(session.snapshot_bytes() < 4 << 20, "{}", session.snapshot_bytes());
    for moment in [3999, 2000] {
        session.jump_toward(moment).unwrap();
        assert!((moment - 500..=moment).contains(&session.moment()), "{} for {moment}", session.moment());
    }
}

#[test]
fn a_failed_mod_leaves_the_last_good_frame_and_a_fix_keeps_its_state() {
    let text = |fault: &str| {
        format!(
            "return {{ on_lock = function(game) game.state.locks = (game.state.locks or 0) + 1 game.score = game.state.locks {fault} end }}"
        )
    };
    let plain = load("").unwrap();
    let mut session =
        played(with_mod(&plain, &text("print('last') assert(game.pieces < 3)")), Setup::default(), "place*2")
            .session;
    let (good, drop) = (Observation::of(session.game()), Entry::Frame(Input::tap(Button::Hard)));
    let failure = session.apply(drop.clone()).unwrap_err();
    assert!(failure.0.kind == FaultKind::Mod && failure.to_string().contains("m.lua:1"), "{failure}");
    assert!(session.events_before_failure().contains(&Event::Printed("m.lua: last".into())));
    assert_eq!((Observation::of(session.game()), session.journal().end()), (good, 2));
    session.apply(Entry::Rules(with_mod(&plain, &text("")))).unwrap();
    session.apply(drop).unwrap();
    assert_eq!(session.game().score(), 3);
}

#[test]
fn a_journal_gives_any_stretch_of_its_entries() {
    let actions = [Action::Left, Action::Left, Action::Left, Action::Cw, Action::Down, Action::Down];
    let mut journal = Journal::new(load("").unwrap(), Setup::default());
    for action in actions {
        journal.push(Entry::Act(action));
    }
    for (from, to) in (0..8).flat_map(|from| (0..8).map(move |to| (from, to))) {
        let found: Vec<_> =
            journal.entries(from as u64..to as u64).map(|entry| format!("{entry:?}")).collect();
        let expected: Vec<_> =
            actions.iter().take(to).skip(from).map(|action| format!("Act({action:?})")).collect();
        assert_eq!(found, expected, "{from}..{to}");
    }
}

#[test]
fn what_only_old_snapshots_keep_alive_counts_against_the_budget() {
    // Each table is in many snapshots, and takes half a megabyte.
    let churning = "return { on_frame = function(game)
        if game.frame % 40 == 1 then kept = table.create(30000, game.frame) end
        for _ = 1, 50000 do end
    end }";
    let rulebook = with_mod(&load("timing.gravity = '9999f'").unwrap(), churning);
    let mut session = Session::with_budget(Journal::new(rulebook, Setup::default()), 8 << 20).unwrap();
    for _ in 0..2000 {
        session.apply(Entry::Frame(Input::default())).unwrap();
    }
    let tables: std::collections::BTreeSet<_> = (0..2000)
        .rev()
        .map(|moment| {
            session.jump_toward(moment).unwrap();
            session.moment().div_ceil(40)
        })
        .collect();
    assert!((3..16).contains(&tables.len()), "{} of the 50 tables are kept", tables.len());
}

#[test]
fn an_entry_that_fails_leaves_those_ahead() {
    let rulebook = with_mod(&load("").unwrap(), "return { on_turn = function() error('no') end }");
    let mut session = played(rulebook, Setup::default(), "place*4").session;
    session.seek(1).unwrap();
    session.apply(Entry::Act(Action::Cw)).unwrap_err();
    session.seek(4).unwrap();
    assert_eq!(session.game().pieces(), 4);
}

#[test]
fn moves_and_frames_given_by_a_program_make_a_true_replay() {
    let mut journal = Journal::new(extending("guideline", ""), Setup::default());
    journal.push(Entry::Frame(Input { held: Button::Hard.into(), ..Input::default() }));
    let mut session = Session::open(journal).unwrap();
    session.seek(1).unwrap();
    let wanted = Move::to(session.game().ghost().unwrap().moved(0, 5));
    assert_eq!((session.play(wanted), session.moment()), (Err(PlayError::Unreachable), 1));
    let far_left = Placement { x: 0, ..session.game().piece().unwrap() }
        .landed(session.game().rules(), session.game().board());
    session.play(Move::to(far_left)).unwrap();
    let again = Replay::of(&session).verify().unwrap();
    assert_eq!((again.game().pieces(), again.game().last_clear().piece), (2, far_left));
}
