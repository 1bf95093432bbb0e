//! What holds for any rules, inputs and edits.

use minoforge_engine::{Event, Random};
use minoforge_fixtures::{any_entry, any_rules, cases, random_setup, survives};
use minoforge_session::{Entry, Observation, Replay, Script, Session};
use proptest::collection::vec;
use proptest::prelude::*;

fn cells_gained(event: &Event) -> i32 {
    match *event {
        Event::Locked { cells }
        | Event::Garbage { cells }
        | Event::Showered { cells, .. }
        | Event::Redrawn { cells } => cells,
        Event::Cleared { cells, .. } => -cells,
        _ => 0,
    }
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn random_games_with_edits_account_for_every_cell_and_replay(seed: u64, first in any_rules(), stretches in vec((vec(any_entry(), 0..120), any_rules()), 1..5)) {
        let mut random = Random::new(seed, "test");
        let rulebook = first.0;
        let mut session = Session::new(rulebook.clone(), random_setup(&mut random, &rulebook.rules)).unwrap();
        let mut follows_edit = false;
        for (stretch, next) in stretches {
            for entry in stretch.into_iter().chain([Entry::Rules(next.0)]) {
                let (before, cells) = (Observation::of(session.game()), session.game().board().count());
                session.apply(entry.clone()).unwrap();
                let (after, is_edit) = (session.game(), matches!(entry, Entry::Rules(_)));
                if is_edit {
                    prop_assert_eq!((after.status(), after.score(), after.lines()), (&*before.status, before.score, before.lines));
                }
                let gained: i32 = after.events().iter().map(cells_gained).sum();
                prop_assert!(follows_edit || cells + gained == after.board().cells().count() as i32);
                prop_assert_eq!(after.board().columns(), after.board().columns_from(0));
                follows_edit = is_edit;
            }
        }
        let again = Replay::from_bytes(&Replay::of(&session).to_bytes().unwrap()).unwrap().verify().unwrap();
        prop_assert_eq!(Observation::of(again.game()), Observation::of(session.game()));
    }

    #[test]
    fn saving_and_reloading_changes_nothing(rules in any_rules()) {
        let saved = rules.0.settings.to_string();
        let again = minoforge_rules::Draft::of_settings(&saved.parse().unwrap(), "saved").check().unwrap();
        prop_assert_eq!(&again, &*rules.0.rules);
    }
}

#[test]
fn a_damaged_script_is_refused_or_prints_as_it_was_meant() {
    survives(&["left*3 +soft wait:10 -soft show garbage:2:rB place # done".to_owned()], 20_000, |text| {
        text.parse::<Script>()
            .inspect(|script| assert_eq!(script.to_string().parse().as_ref(), Ok(script)))
            .is_ok()
    });
}
