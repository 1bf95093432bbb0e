//! A search that shares nothing with the solver: every action, in the real game.

use std::collections::HashSet;

use minoforge_engine::{Action, Game, Position, Snapshot};

/// The fewest locks after which `is_won` holds, among those that `may_lock` allows. A mod must show all its state in the HUD.
pub fn fewest_pieces(
    game: &Game,
    may_lock: &dyn Fn(&Position) -> bool,
    is_won: &dyn Fn(&Position) -> bool,
) -> Option<usize> {
    let mut layer = vec![game.snapshot().unwrap()];
    for pieces in 0.. {
        if layer.is_empty() || layer.iter().any(|game| is_won(game.position())) {
            return (!layer.is_empty()).then_some(pieces);
        }
        let mut seen = HashSet::new();
        layer = layer.iter().flat_map(|game| locks(game, may_lock)).collect();
        layer.retain(|game| seen.insert((game.position().state().clone(), game.position().hud().to_vec())));
    }
    None
}

fn locks(start: &Snapshot, may_lock: &dyn Fn(&Position) -> bool) -> Vec<Snapshot> {
    let (mut seen, mut open, mut locked) = (HashSet::new(), vec![start.clone()], Vec::new());
    while let Some(from) = open.pop() {
        let here = from.position();
        let key = (here.piece(), here.spin(), here.rises_left(), here.awaits_second_press(), here.can_hold());
        // Some kicks climb for ever.
        if here.piece().is_none_or(|at| at.y > 16)
            || !seen.insert((key, here.held().cloned(), here.hud().to_vec()))
        {
            continue;
        }
        for &action in Action::ALL {
            let mut game = from.game();
            if action != Action::Place {
                game.act(action).unwrap();
                open.push(game.snapshot().unwrap());
            } else if here.piece() == here.ghost() && may_lock(here) {
                game.act(action).unwrap();
                locked.push(game.snapshot().unwrap());
            }
        }
    }
    locked
}
