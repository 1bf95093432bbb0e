//! A game is a value, and there is one lock.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use minoforge_engine::{Action, Button, Game, Input, Position, Random, Setup, Snapshot, State, columns};
use minoforge_fixtures::{any_rules, cases, extending, played, random_setup};
use minoforge_rules::Draft;
use minoforge_rules::settings::{BlockOut, Collapse};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

const _: () = {
    const fn is_value<T: Clone + Eq + std::hash::Hash + Send + Sync>() {}
    const fn is_send<T: Send>() {}
    const fn is_shared<T: Send + Sync>() {}
    is_value::<State>();
    is_send::<Game>();
    is_shared::<Snapshot>();
};

#[test]
fn ways_that_meet_have_one_state_whatever_they_showed() {
    let after =
        |inputs| Position::clone(played(extending("guideline", ""), Setup::default(), inputs).session.game());
    let (plain, mut roundabout) = (after("left place"), after("cw right ccw left*2 down*3 place"));
    roundabout.set_hud("Seen", Some("yes".to_owned()));
    let hasher = RandomState::new();
    assert_ne!(plain.hud(), roundabout.hud());
    assert_eq!(
        (plain.state(), hasher.hash_one(plain.state())),
        (roundabout.state(), hasher.hash_one(roundabout.state()))
    );
    for other in ["right place", "left place wait:1", "left place hold", "left place down"] {
        assert_ne!(plain.state(), after(other).state(), "{other}");
    }
}

#[test]
fn the_boards_own_lock_and_that_of_columns_equal_the_games() {
    let mut clears = [0_u32; 2];
    let counted = std::cell::RefCell::new(&mut clears);
    let steps = vec(select(&[Action::Left, Action::Right, Action::Cw, Action::Place][..]), 0..120);
    // Few random rules clear whole rows, and only those have a lock of columns.
    let collapses = prop_oneof![Just(Collapse::Naive), select(Collapse::ALL)];
    proptest!(cases(1500), |(seed: u64, rules in any_rules(), collapse in collapses, actions in steps)| {
        let mut random = Random::new(seed, "lock");
        let mut settings = rules.0.settings.clone();
        // The board's own lock is dealt no letters.
        settings["palette"]["letters"] = "".into();
        settings["grid"]["collapse"] = collapse.name().into();
        let Ok(rules) = &Draft::of_settings(&settings, "test").check().map(Arc::new) else { return Ok(()) };
        let mut game = Game::new(rules.clone(), &random_setup(&mut random, rules), Vec::new()).unwrap();
        for action in actions {
            let (mut board, rest) = (game.board().clone(), game.ghost());
            game.act(action).unwrap();
            // Garbage and a level's board come after the lock, and a piece that loses may not join the board.
            let is_only_lock = !game.events().iter().any(|event| {
                matches!(event, minoforge_engine::Event::Garbage { .. } | minoforge_engine::Event::Redrawn { .. })
            }) && (game.outcome().is_none() || rules.top_out.block_out != BlockOut::Lock);
            let Some(at) = rest.filter(|_| action == Action::Place && is_only_lock) else { continue };
            let (mut words, is_low) = (board.columns().to_vec(), board.stack().len() < 40 && at.y < 40);
            let lines = board.lock(at, rules);
            prop_assert_eq!((board.picture(), lines), (game.board().picture(), game.last_clear().lines));
            let is_naive = rules.is_naive();
            if is_naive && is_low {
                columns::lock(&mut words, at, rules);
                prop_assert_eq!(words, game.board().columns());
            }
            counted.borrow_mut()[usize::from(is_naive)] += u32::from(lines > 0);
        }
    });
    assert!(clears[0] > 100 && clears[1] > 20, "only {clears:?} locks cleared rows");
}

#[test]
fn a_frame_without_mods_allocates_nothing() {
    let mut game =
        extending("guideline", "grid.width = 4\nrandomizer = { kind = 'sequence', sequence = 'I' }")
            .start(&Setup::default())
            .unwrap();
    let buttons = [Button::Cw, Button::Ccw, Button::Left, Button::Hold, Button::Soft, Button::Hard];
    let counted = allocation_counter::measure(|| {
        for &button in buttons.iter().cycle().take(600) {
            game.step(Input::tap(button)).unwrap();
        }
    });
    assert_eq!((counted.count_total, game.pieces() > 20), (0, true));
}
