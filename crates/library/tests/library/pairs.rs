//! Every built-in game with every other game, part and mod: each pair plays, or is refused with one clear message.

use std::sync::Arc;

use minoforge_engine::{Action, Button, Game, Input, Loss, Placement, Setup, Start};
use minoforge_fixtures::users_files;
use minoforge_library::builtin;
use minoforge_rules::settings::{CellTrait, ClearBy};
use minoforge_rules::{Curve, Picture, Point, Ruleset};
use minoforge_session::Rulebook;
use rayon::prelude::*;

/// The last two can only be told by starting a game.
const REFUSALS: [&str; 5] = [
    "clashes with",
    "queue.pieces: there is no piece",
    "has the option `stage` already",
    "lost as soon as it starts",
    "no way was found to put",
];

/// The rulebook of a user's file with this text; `None` if it is refused, as it should be, at the user's line.
fn load(text: &str) -> Result<Option<Arc<Rulebook>>, String> {
    let (library, launch) = users_files(&[("pair.toml", text)]);
    match library.inspect(&launch).map_err(|faults| faults.0).as_ref().map_err(Vec::as_slice) {
        Ok(_) => Ok(Some(library.load(&launch).unwrap())),
        Err([fault])
            if fault
                .origin
                .as_ref()
                .is_some_and(|at| at.source.path == Some(launch.ruleset.clone().into()))
                && REFUSALS.iter().any(|words| fault.message.contains(words)) =>
        {
            Ok(None)
        }
        Err(faults) => Err(faults.iter().map(|fault| fault.to_string()).collect()),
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
            // A first piece may win a puzzle, by what it clears.
            return if game.outcome().is_none() || (game.status() == "won" && game.lines() > 0) {
                Ok(())
            } else {
                Err("it is over after one piece".to_owned())
            };
        }
    }
    Err("no piece locks".to_owned())
}

/// So many of the smallest rows or matches, in a colour that pieces have, with `first` in the corner. Another `first`
/// is left over, so that the game goes on.
fn clears(rules: &Ruleset, count: i32, color: char, first: char) -> Picture {
    let (wide, high) = match rules.clear.by {
        ClearBy::Rows => (rules.grid.width, rules.grid.piece_scale * count),
        ClearBy::Squares => (rules.clear.size, rules.clear.size + count - 1),
        _ => (rules.clear.size, 2 * count - 1),
    };
    let is_apart = !matches!(rules.clear.by, ClearBy::Rows | ClearBy::Squares);
    Picture::draw(rules.grid.width, high + 2, |x, y| match (x, y) {
        (0, _) if y == 0 || y == high + 1 => first,
        _ if x >= wide || y > high || (y == high && x > 0) => Picture::EMPTY,
        _ if y == high || (is_apart && y % 2 == 1) => Picture::GREY,
        _ => color,
    })
}

/// The lines and points of one lock on this field, once a mod has had time to take what it cleared.
fn earned(rulebook: &Rulebook, board: Picture) -> Result<(i64, i64), String> {
    let rules = &rulebook.rules;
    let at = Placement::spawn(rules, Default::default());
    // A mod may look for rows only where the piece has locked.
    let at = match rules.clear.by {
        ClearBy::Rows => Placement { x: rules.grid.width - at.shape(rules).width(), y: 0, ..at },
        _ => Placement { x: 0, y: board.height(), ..at },
    };
    let letter = |x, y| {
        if at.cells(rules).any(|cell| cell == Point { x, y }) { Picture::EMPTY } else { board.letter(x, y) }
    };
    let board = Picture::draw(board.width(), board.height(), letter);
    // A queue that runs out must last until then.
    let queue = rules.pieces().iter().filter(|_| rules.is_finite()).map(|piece| piece.name.clone()).collect();
    let setup =
        Setup { board: Some(board.into()), start: Some(Start::of(at, rules)), queue, ..Setup::default() };
    let mut game = start(rulebook, &setup)?;
    let before = game.score();
    game.act(Action::Place).map_err(|error| error.0.message)?;
    while (game.lines() == 0 || game.score() <= before)
        && !rulebook.mods.is_empty()
        && game.frame() < 600
        && game.outcome().is_none()
    {
        game.step(Input::default()).map_err(|error| error.0.message)?;
    }
    Ok((game.lines(), game.score() - before))
}

/// The smallest clear pays. A game may ask for a goal cell or one of a mod's own in it, or list 0 for one line.
fn clears_pay(rulebook: &Rulebook) -> Result<(), String> {
    let (rules, kinds) = (&rulebook.rules, rulebook.rules.cell_kinds());
    let color = rules.palette.letters.first().copied().unwrap_or(rules.pieces()[0].drawn_letter(0));
    let goals = kinds.all().iter().filter(|kind| kind.is(CellTrait::Goal)).map(|kind| kind.letter);
    let of_mods = rulebook.mods.iter().flat_map(|one| &one.program.manifest().letters).map(|letter| letter.0);
    let is_listed_free =
        matches!(&rules.scoring.lines, Curve::List(list) if list[0].value(&|_| 1.into()) == Some(0.into()));
    let mut tried = Vec::new();
    for first in [color].into_iter().chain(goals).chain(of_mods) {
        match earned(rulebook, clears(rules, if is_listed_free { 4 } else { 1 }, color, first))? {
            (1.., 1..) => return Ok(()),
            (lines, score) => tried.push(format!("with `{first}`, {lines} lines paid {score}")),
        }
    }
    Err(tried.join("; "))
}

/// A puzzle may be failed, and still play as it should.
fn has_topped_out(game: &Game) -> bool {
    game.outcome().and_then(|outcome| outcome.loss()).is_some_and(|loss| loss != Loss::OutOfPieces)
}

/// The bot, pressing real buttons, keeps the game going.
fn lasts(rulebook: &Rulebook) -> Result<(), String> {
    let mut game = start(rulebook, &Setup::default())?;
    let bot = minoforge_bot::Bot::new(minoforge_bot::Strategy::Bcts, rulebook.rules.clone());
    let mut pilot = minoforge_bot::Pilot::new(bot, 1);
    let pieces = pieces_to_last(&game);
    while game.pieces() < pieces {
        if has_topped_out(&game) || game.frame() > 60_000 {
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

/// Pieces that are dropped where they land lowest keep the game going.
fn lasts_by_levelling(rulebook: &Rulebook) -> Result<(), String> {
    let mut game = start(rulebook, &Setup::default())?;
    let pieces = pieces_to_last(&game);
    while game.pieces() < pieces && game.outcome().is_none() {
        let (rules, board, at) = (game.rules(), game.board(), game.piece().ok_or("no piece enters")?);
        let columns = (0..=board.width() - at.shape(rules).width()).step_by(rules.shift.step as usize);
        let x = columns.min_by_key(|&x| board.landing(at.shape(rules), x, board.height())).unwrap();
        game.drop_from_above(at.state, x).map_err(|error| error.0.message)?;
    }
    if has_topped_out(&game) { Err(format!("it is lost after {} pieces", game.pieces())) } else { Ok(()) }
}

/// A dozen, or as many as fill half the room that the game begins with. A narrow field gets three.
fn pieces_to_last(start: &Game) -> i64 {
    let (rules, grid) = (start.rules(), &start.rules().grid);
    let cells = rules.pieces().iter().map(|piece| piece.states[0].shape.cells().count()).max().unwrap();
    let room = (grid.width * grid.height - start.board().count()) / 2 / cells as i32;
    if grid.width / grid.piece_scale >= 6 { room.clamp(3, 12).into() } else { 3 }
}

fn plays(rulebook: &Rulebook) -> Result<(), String> {
    pieces_lock(rulebook)?;
    clears_pay(rulebook)?;
    // The bot plans without mods, and piles up matches that one holds back or moves.
    let may_mislead = rulebook.rules.clear.by != ClearBy::Rows && !rulebook.mods.is_empty();
    if may_mislead { lasts_by_levelling(rulebook) } else { lasts(rulebook) }
}

/// Returns how many were refused.
fn try_all(texts: Vec<String>) -> usize {
    let verdict = |text: &String| match load(text)? {
        Some(rulebook) => plays(&rulebook).map(|()| 0),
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
