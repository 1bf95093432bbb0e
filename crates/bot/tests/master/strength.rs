//! It plays for what the rules reward.

use std::sync::Mutex;
use std::sync::atomic::AtomicBool;

use minoforge_bot::{Entrant, Manner, Tournament};
use minoforge_engine::{Outcome, Spin};
use minoforge_fixtures::extending;
use minoforge_library::builtin;
use minoforge_rules::settings::ClearBy;
use minoforge_session::{Round, Seat, Verdict};

use crate::{master, placed, played, start};

#[test]
fn it_attacks_in_duel_and_scores_in_guideline() {
    let duel = placed(start(&extending("duel", ""), 0), 10_000, 300);
    assert!(duel.attack() > 270, "{}", duel.attack());
    let guideline = placed(start(&extending("guideline", "levels.every = false"), 0), 10_000, 300);
    assert!(guideline.score() > 200 * 300, "{}", guideline.score());
}

#[test]
fn it_spins_whichever_piece_is_paid_for_it() {
    let rulebook = extending("guideline", "pieces.T.spin = 'none'\npieces.S.spin = 'immobile'");
    let (mut game, mut bot, mut spins) = (start(&rulebook, 0), master(10_000), 0);
    for _ in 0..140 {
        bot.place(&mut game).unwrap();
        spins += i32::from(game.last_clear().spin == Spin::Full && game.last_clear().lines > 0);
    }
    assert!(spins >= 10, "{spins} spins with 20 pieces that can");
}

#[test]
fn it_reaches_goals_soon() {
    for (name, most) in [("sprint", 106), ("dig", 120)] {
        let game = played(start(&extending(name, ""), 0), "master:5000", most);
        assert_eq!(game.outcome(), Some(Outcome::Won), "{name}");
    }
}

#[test]
fn it_clears_lines_in_every_shipped_game_of_rows() {
    for name in builtin::games() {
        let rulebook = extending(&name, "");
        if rulebook.rules.clear.by == ClearBy::Rows {
            let game = played(start(&rulebook, 0), "master:3000", 70);
            assert!(game.lines() >= 3 && game.outcome().is_none_or(|end| end == Outcome::Won), "{name}");
        }
    }
}

#[test]
fn it_beats_the_default_bot() {
    let entrant = |bot: &str| Entrant {
        contender: bot.parse().unwrap(),
        rulebook: extending("duel", ""),
        manner: Manner::default(),
    };
    let (entrants, winners) = ([entrant("lookahead"), entrant("master:5000")], Mutex::new(Vec::new()));
    let report = |_, round: &Round, _| {
        winners.lock().unwrap().push(round.verdict());
    };
    Tournament { entrants, seed: 0, max_pieces: 2000 }.run_each(4, &AtomicBool::new(false), &report).unwrap();
    assert_eq!(winners.into_inner().unwrap(), [Some(Verdict::Win(Seat::Right)); 4]);
}
