//! Every built-in game with every other game, part and mod: each pair plays, or is refused with one clear message.

use std::sync::Arc;

use minoforge_engine::{Action, Button, Game, Input, Placement, Setup};
use minoforge_fixtures::users_files;
use minoforge_library::builtin;
use minoforge_rules::Picture;
use minoforge_session::Rulebook;
use rayon::prelude::*;

/// The rulebook of a user's file with this text; `None` if it is refused, as it should be, at the user's line.
fn load(text: &str) -> Result<Option<Arc<Rulebook>>, String> {
    let (library, launch) = users_files(&[("pair.toml", text)]);
    match library.inspect(&launch).map_err(|faults| faults.0).as_ref().map_err(Vec::as_slice) {
        Ok(_) => Ok(Some(library.load(&launch).unwrap())),
        Err([fault])
            if fault.origin.as_ref().unwrap().source.path == Some(launch.ruleset.clone().into())
                && fault.message.contains("clashes with") =>
        {
            Ok(None)
        }
        Err(faults) => Err(faults
            .iter()
            .map(|fault| format!("{}: {}\n", fault.origin.as_ref().unwrap(), fault.message))
            .collect()),
    }
}

fn start(rulebook: &Rulebook, setup: &Setup) -> Result<Game, String> {
    rulebook.start(setup).map_err(|error| error.into_fault().message)
}

/// With the two drop buttons held in turn.
fn pieces_lock(rulebook: &Rulebook) -> Result<(), String> {
    let mut game = start(rulebook, &Setup::default())?;
    for frame in 0..4000 {
        let tap = Input::tap([Button::Hard, Button::Soft][frame / 200 % 2]);
        let input = if frame % 200 == 0 { tap } else { Input { pressed: Default::default(), ..tap } };
        game.step(input).map_err(|error| error.0.message)?;
        if game.pieces() > 0 {
            return if game.outcome().is_none() {
                Ok(())
            } else {
                Err("it is over after one piece".to_owned())
            };
        }
    }
    Err("no piece locks".to_owned())
}

fn clears_pay(rulebook: &Rulebook) -> Result<(), String> {
    let rules = &rulebook.rules;
    let (at, scale) = (Placement::spawn(rules, Default::default()), rules.grid.piece_scale);
    let gap = |x, y| at.shape(rules).has(x, y);
    let board = Picture::draw(rules.grid.width, scale, |x, y| if gap(x, y) { '.' } else { '#' });
    let setup = Setup {
        board: Some(board.into()),
        start: Some(minoforge_engine::Start::of(Placement { x: 0, y: 0, ..at }, rules)),
        ..Setup::default()
    };
    let mut game = start(rulebook, &setup)?;
    game.act(Action::Place).map_err(|error| error.0.message)?;
    match (game.lines(), game.score()) {
        (1.., 1..) => Ok(()),
        (lines, score) => Err(format!("{lines} lines paid {score}")),
    }
}

/// The bot, pressing real buttons, keeps the game going.
fn lasts(rulebook: &Rulebook) -> Result<(), String> {
    let mut game = start(rulebook, &Setup::default())?;
    let bot = minoforge_bot::Bot::new(minoforge_bot::Strategy::Bcts, rulebook.rules.clone());
    let mut pilot = minoforge_bot::Pilot::new(bot, 1);
    let roomy = rulebook.rules.grid.width / rulebook.rules.grid.piece_scale >= 6;
    while game.pieces() < if roomy { 12 } else { 3 } {
        if game.outcome().is_some_and(|outcome| outcome.loss().is_some()) || game.frame() > 60_000 {
            return Err(format!("it is {} after {} pieces", game.status(), game.pieces()));
        } else if game.outcome().is_some() {
            break;
        }
        if game.piece().is_some_and(|at| at.x % rulebook.rules.shift.step != 0) {
            return Err("a piece is between the columns that shifts reach".to_owned());
        }
        game.step(pilot.input(&game)).map_err(|error| error.0.message)?;
    }
    Ok(())
}

/// Returns how many were refused.
fn try_all(texts: Vec<String>) -> usize {
    let verdict = |text: &String| match load(text)? {
        Some(rulebook) => pieces_lock(&rulebook).and(clears_pay(&rulebook)).and(lasts(&rulebook)).map(|()| 0),
        None => Ok::<usize, String>(1),
    };
    let verdicts: Vec<_> =
        texts.par_iter().map(|text| verdict(text).map_err(|why| format!("{text:?}: {why}"))).collect();
    let wrong: Vec<_> = verdicts.iter().filter_map(|verdict| verdict.clone().err()).collect();
    assert!(wrong.is_empty(), "{} of {}:\n{}", wrong.len(), texts.len(), wrong.join("\n"));
    verdicts.into_iter().flatten().sum()
}

fn with_each_game(others: &[String], text: impl Fn(&str, &str) -> String) -> Vec<String> {
    builtin::games()
        .iter()
        .flat_map(|game| others.iter().map(|other| text(game, other)).collect::<Vec<_>>())
        .collect()
}

#[test]
fn every_part_works_on_every_game() {
    let texts = with_each_game(&builtin::parts(), |game, part| format!("extends = ['{game}', '{part}']"));
    let count = texts.len();
    assert!(try_all(texts) < count / 10);
}

#[test]
fn every_game_works_on_every_game() {
    let texts =
        with_each_game(&builtin::games(), |first, second| format!("extends = ['{first}', '{second}']"));
    let count = texts.len();
    assert!(try_all(texts) < count / 2);
}

#[test]
fn every_mod_works_on_every_game() {
    assert_eq!(
        try_all(with_each_game(&builtin::mods(), |game, name| format!(
            "extends = '{game}'\nmods = ['{name}']"
        ))),
        0
    );
}
