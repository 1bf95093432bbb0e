//! What holds for any rules, inputs and edits.

use std::path::Path;
use std::sync::Arc;

use minoforge_engine::{Button, Event, Input, Random, Setup};
use minoforge_library::{Entry, Launch, Library, Mod, Rulebook, Session};
use minoforge_rules::Source;
use minoforge_testing::Snapshot;
use minoforge_testing::replay::Replay;
use minoforge_testing::search::random_game;
use rayon::prelude::*;

use crate::random_rules::random_rules;
use crate::{extending, load, played, seeds};

fn cells_gained(event: &Event) -> i32 {
    match *event {
        Event::Locked { cells } | Event::Garbage { cells } | Event::Redrawn { cells } => cells,
        Event::Cleared { cells, .. } => -cells,
        _ => 0,
    }
}

#[test]
fn random_games_with_edits_account_for_every_cell_and_replay() {
    seeds(400).into_par_iter().for_each(|seed| {
        let mut random = Random::new(seed, "test");
        let (mut text, rulebook) = random_rules(&mut random);
        let mut session =
            Session::new(rulebook.clone(), random_game(&rulebook.rules, &mut random).setup).unwrap();
        for _ in 0..4 {
            let script = random_game(&session.game().rules().clone(), &mut random).script;
            let (next_text, next) = random_rules(&mut random);
            for entry in script.entries().flatten().chain([Entry::Rules(next)]) {
                let (before, game) = (Snapshot::of(session.game()), session.game().board().count());
                let follows_edit = matches!(session.entries().last(), Some(Entry::Rules(_)));
                session.apply(entry.clone()).unwrap();
                let after = session.game();
                if let Entry::Rules(_) = entry {
                    assert_eq!(
                        (after.status(), after.score(), after.lines()),
                        (&*before.status, before.score, before.lines),
                        "seed {seed}"
                    );
                }
                let gained: i32 = after.events().iter().map(cells_gained).sum();
                assert!(
                    follows_edit || game + gained == after.board().cells().count() as i32,
                    "seed {seed}: {entry:?}\n{text}"
                );
                assert_eq!(after.board().columns(), after.board().columns_from(0), "seed {seed}");
            }
            text = next_text;
        }
        let bytes = Replay::record(&session, &Launch::default(), &Library::default(), Path::new("x"))
            .unwrap()
            .to_bytes()
            .unwrap();
        let again = Replay::from_bytes(&bytes)
            .unwrap()
            .verify()
            .unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        assert_eq!(Snapshot::of(again.game()), Snapshot::of(session.game()), "seed {seed}");
    });
}

#[test]
fn saving_and_reloading_changes_nothing() {
    for seed in seeds(200) {
        let (text, rulebook) = random_rules(&mut Random::new(seed, "test"));
        let saved = rulebook.settings.to_string();
        let again = minoforge_rules::Draft::of_settings(&saved.parse().unwrap(), "saved").check().unwrap();
        assert_eq!(again, *rulebook.rules, "{text}");
    }
}

fn with_mod(rulebook: &Rulebook, text: &str) -> Arc<Rulebook> {
    let script = minoforge_lua::Script::alone(Source::new("m.lua", text)).unwrap();
    Arc::new(Rulebook {
        mods: vec![Mod { script, params: toml::Table::new(), added: true }],
        ..rulebook.clone()
    })
}

#[test]
fn rewinding_restores_a_mods_locals() {
    let counting =
        "local count = 0 return { on_score = function() count += math.random(9) return count end }";
    let rulebook = with_mod(&load("").unwrap(), counting);
    let mut rewound = played(rulebook.clone(), Setup::default(), "place*5").session;
    rewound.rewind(2).unwrap();
    rewound.apply(Entry::Frame(Input::tap(Button::Hard))).unwrap();
    assert_eq!(
        Snapshot::of(rewound.game()),
        Snapshot::of(played(rulebook, Setup::default(), "place*2 +hard wait:1").session.game())
    );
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
        played(with_mod(&plain, &text("assert(game.pieces < 3)")), Setup::default(), "place*2").session;
    let good = Snapshot::of(session.game());
    let drop = Entry::Frame(Input::tap(Button::Hard));
    assert!(session.try_apply(drop.clone()).unwrap_err().to_string().contains("m.lua:1"));
    assert_eq!(Snapshot::of(session.game()), good);
    session.apply(Entry::Rules(with_mod(&plain, &text("")))).unwrap();
    session.apply(drop).unwrap();
    assert_eq!(session.game().score(), 3);
}

#[test]
fn a_frame_without_mods_allocates_nothing() {
    let mut game =
        extending("guideline", "grid.width = 4\nrandomizer = { kind = 'sequence', sequence = 'I' }")
            .start(&Setup::default())
            .unwrap();
    let buttons = [Button::Cw, Button::Ccw, Button::Left, Button::Hold, Button::Soft, Button::Hard];
    let counted = allocation_counter::measure(|| {
        buttons.iter().cycle().take(600).for_each(|&button| game.step(Input::tap(button)).unwrap())
    });
    assert_eq!((counted.count_total, game.pieces() > 20), (0, true));
}
