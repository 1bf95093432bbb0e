//! It plays for what mods pay, and obeys what they forbid.

use minoforge_engine::{Game, Outcome};
use minoforge_fixtures::{extending, with_mod};

use crate::{master, placed, played, start};

fn modded(text: &str) -> Game {
    start(
        &with_mod(
            &extending("guideline", "levels.every = false"),
            &format!("local mod = {{}}\n{text}\nreturn mod"),
        ),
        0,
    )
}

#[test]
fn it_makes_the_only_clear_that_is_paid() {
    for lines in 1..=4 {
        let text =
            format!("function mod.on_score(game, clear) return clear.lines == {lines} and 1000 or 0 end");
        let game = placed(modded(&text), 20_000, 150);
        // 150 pieces are 60 lines.
        assert!(game.score() >= 1000 * 40 / lines, "{lines}: {}", game.score());
    }
}

#[test]
fn it_earns_a_prize_that_no_clear_brings() {
    let text = "function mod.on_score(game, clear) return clear.piece.name == 'O' and clear.piece.x == 0 and 5000 or 0 end";
    let game = placed(modded(text), 160_000, 70);
    assert!(game.score() >= 8 * 5000, "{}", game.score());
}

#[test]
fn it_avoids_what_a_mod_kills_for() {
    let text =
        "function mod.on_clear(game, clear) if clear.lines == 2 or clear.lines == 4 then game:lose() end end";
    for game in [placed(modded(text), 10_000, 100), played(modded(text), "master:10000", 100)] {
        assert!(game.outcome().is_none() && game.lines() > 25, "{} lines", game.lines());
    }
}

#[test]
fn it_seeks_the_win_that_a_mod_gives() {
    let text = "function mod.on_clear(game, clear) if clear.lines == 3 and clear.piece.name == 'J' then game:win() end end";
    assert_eq!(placed(modded(text), 20_000, 40).outcome(), Some(Outcome::Won));
}

#[test]
fn it_makes_no_move_that_a_mod_forbids() {
    let text = "
        function mod.on_try_turn(game, to) if to.name == 'T' or to.name == 'I' then return false end end
        function mod.on_lock(game, clear)
          assert(clear.piece.state == 0 or (clear.piece.name ~= 'T' and clear.piece.name ~= 'I'))
        end";
    for game in [placed(modded(text), 60_000, 60), played(modded(text), "master:60000", 60)] {
        assert!(game.outcome().is_none() && game.lines() > 12, "{} lines", game.lines());
    }
}

#[test]
fn it_plans_without_the_buttons_that_a_mod_takes_away() {
    let text = "function mod.on_buttons(game, held) held.cw, held.ccw = false, false; return held end";
    let game = played(modded(text), "master:20000", 45);
    assert!(game.outcome().is_none() && game.lines() >= 5, "{} lines", game.lines());
}

#[test]
fn it_does_not_steer_round_a_fault_in_a_mod() {
    let (mut game, mut bot) =
        (modded("function mod.on_clear(game, clear) error('broken') end"), master(5_000));
    let failure = (0..40).find_map(|_| bot.place(&mut game).err());
    assert!(failure.unwrap().to_string().contains("broken"));
}

#[test]
fn its_trials_leave_no_trace_in_a_mod() {
    let text = "local locks = 0\nfunction mod.on_lock(game) locks += 1; game.score = locks end";
    assert_eq!(placed(modded(text), 5_000, 20).score(), 20);
}
