//! Pressing a route's buttons in a copy of the game, under its own gravity, DAS and lock delay.

use minoforge_engine::{Action, Button, Clear, Event, Game, Input, Position};
use minoforge_rules::settings::HardDrop;

use super::routes::Press;

/// Nobody is expected to hold a button for more seconds than this.
const PATIENCE: f64 = 5.0;

fn sideways(direction: i32) -> Button {
    if direction < 0 { Button::Left } else { Button::Right }
}

/// `Some` if the route makes this lock, with `pace` frames from each press to the next. A mod that fails in the copy
/// shows only that the route is no good.
pub(super) fn rehearse(mut game: Game, route: &[Press], pace: i64, lock: &Clear) -> Option<()> {
    let (rules, letters) = (game.rules().clone(), game.letters().clone());
    let patience = (PATIENCE * rules.timing.tick_rate.to_f64()) as i64;
    for (index, &press) in route.iter().enumerate() {
        let button = match press {
            Press::Tap(direction) | Press::Slide(direction) => sideways(direction),
            Press::Turn(turn) => turn.into(),
            Press::Sink if rules.drop.hard == HardDrop::Sonic => Button::Hard,
            Press::Sink => Button::Soft,
        };
        let began = game.frame();
        step(&mut game, Input::tap(button))?;
        while is_under_way(press, &game) {
            (game.frame() - began < patience).then_some(())?;
            step(&mut game, Input { held: button.into(), ..Input::default() })?;
        }
        while index + 1 < route.len() && game.frame() - began < pace.min(patience) {
            step(&mut game, Input::default())?;
        }
    }
    game.act(Action::Place).ok()?;
    let made = game.events().contains(&Event::Scored).then(|| game.last_clear())?;
    (made.piece.is_alike(lock.piece, &rules, &letters) && made.spin >= lock.spin).then_some(())
}

/// `None` if the piece is gone.
fn step(game: &mut Game, input: Input) -> Option<()> {
    game.step(input).ok()?;
    let has_locked = game.events().iter().any(|event| matches!(event, Event::Locked { .. }));
    (!has_locked && game.piece().is_some()).then_some(())
}

fn is_under_way(press: Press, game: &Position) -> bool {
    match press {
        Press::Slide(direction) => {
            game.piece().and_then(|at| at.shifted(game.rules(), game.board(), direction)).is_some()
        }
        Press::Sink => game.piece() != game.ghost(),
        Press::Tap(_) | Press::Turn(_) => false,
    }
}
