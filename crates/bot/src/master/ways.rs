//! Which moves are open to the piece in play, under gravity and under mods.

use std::collections::VecDeque;

use minoforge_engine::{Action, Button, Fingers, Game, Hook, Input, Move, Pace, Placement, Position, Walk};
use minoforge_reach::Generator;
use rustc_hash::FxHashSet;

use crate::bot::serves;

/// The most positions of one piece that are tried on the real game.
const MOST_POSITIONS: usize = 1500;

/// A move, and the actions that take the piece above its place.
pub(super) type Way = (Move, Vec<Action>);

/// A game that goes on from this one, with its plugins if they can be copied.
pub(crate) fn copy_of(game: &Game) -> Game {
    // A snapshot would clone the position twice.
    let with_plugins = (!game.plugins().is_empty()).then(|| game.snapshot().ok()).flatten();
    with_plugins.map_or_else(|| Position::clone(game).into(), |copy| copy.game())
}

/// Whether a plugin has a say in where the piece can go. One that reads the buttons has it only where there are frames.
pub(crate) fn is_steered(game: &Game, has_frames: bool) -> bool {
    game.is_steered() || (has_frames && game.hooks().contains(Hook::Buttons))
}

/// Whether a plugin may take the piece where the ruleset would not.
pub(crate) fn opens_ways(game: &Game) -> bool {
    !game.hooks().is_disjoint(Hook::TryMove | Hook::TryTurn | Hook::Turn)
}

/// Whether a move ends under an overhang.
pub(crate) fn is_tuck(game: &Position, way: Move) -> bool {
    Placement { y: game.board().height(), ..way.at }.landed(game.rules(), game.board()) != way.at
}

/// Every move, with and without hold, by these fingers or else in no time. They are the ruleset's moves, with no
/// actions, unless it [`explore`]s.
pub(super) fn open(generator: &Generator, game: &Game, fingers: Option<Fingers>, explores: bool) -> Vec<Way> {
    let mut ways = of_piece(generator, game, fingers, explores);
    if let Some(held) = after_hold(game, fingers.is_some()) {
        ways.extend(
            of_piece(generator, &held, fingers, explores)
                .into_iter()
                .map(|(way, path)| (way.with_hold(true), path)),
        );
    }
    ways
}

/// `None` if the rules or a plugin refuse the hold.
fn after_hold(game: &Game, has_frames: bool) -> Option<Game> {
    // With nothing in hold and no preview, the piece that would come is not known.
    let mut held =
        (game.can_hold() && game.hold().or(game.previews().next()).is_some()).then(|| copy_of(game))?;
    make(&mut held, Action::Hold, has_frames)?;
    (!held.can_hold() && held.pieces() == game.pieces()).then_some(held)
}

fn of_piece(generator: &Generator, game: &Game, fingers: Option<Fingers>, explores: bool) -> Vec<Way> {
    let is_leisurely = fingers.is_none_or(|fingers| game.frames_per_row() >= (2 * fingers.between).into());
    let mut in_time: Vec<Move> = match fingers.filter(|_| !is_leisurely) {
        Some(fingers) => Walk::of(game, Some(Pace::new(game, fingers)))
            .iter()
            .flat_map(Walk::moves)
            .map(|way| way.0)
            .collect(),
        None => Vec::new(),
    };
    if explores {
        let is_in_time =
            |way: &Way| is_leisurely || in_time.iter().any(|other| serves(game, way.0.at, other.at));
        return explore(game, fingers.is_some()).into_iter().filter(is_in_time).collect();
    }
    // With time to spare, a piece can be stopped on any row, which a paced walk does not try.
    if is_leisurely {
        in_time = generator.moves_of_piece(game, None);
    }
    in_time.into_iter().map(|way| (way, Vec::new())).collect()
}

/// A plugin that fails here will fail in the real game too, if that is ever played.
fn make(game: &mut Game, action: Action, has_frames: bool) -> Option<()> {
    match action.name().parse::<Button>().ok().filter(|_| has_frames && game.hooks().contains(Hook::Buttons))
    {
        Some(button) => game.step(Input::tap(button)).and_then(|()| game.step(Input::default())).ok(),
        None => game.act(action).ok(),
    }
}

/// Finds the moves by making each shift, turn and full descent in a copy of the game, since plugins may open ways as
/// well as close them. A movement at which a plugin fails counts as the ruleset has it, so that the failure is met.
pub(super) fn explore(game: &Game, has_frames: bool) -> Vec<Way> {
    let (mut seen, mut ends, mut ways) = (FxHashSet::default(), FxHashSet::default(), Vec::new());
    let (mut frontier, sky) =
        (VecDeque::from([(copy_of(game), Vec::new())]), game.board().stack().len() as i32 + 2);
    while let Some((from, path)) = frontier.pop_front().filter(|_| seen.len() < MOST_POSITIONS) {
        let Some((at, end)) = from.piece().zip(from.ghost()).filter(|_| from.pieces() == game.pieces())
        else {
            continue;
        };
        if !seen.insert((at.piece, at.state, at.x, at.y.min(sky), from.spin(), from.awaits_second_press())) {
            continue;
        }
        let way = Move::to(end).with_spin(from.spin());
        ways.extend(ends.insert(way).then(|| (way, path.clone())));
        let Ok(kept) = from.snapshot() else { continue };
        let actions = [Action::Cw, Action::Ccw, Action::Left, Action::Right].into_iter();
        let actions = actions.chain(game.rules().rotation.half_turns.then_some(Action::Flip));
        for action in actions.chain((at != end).then_some(Action::Sink)) {
            let mut next = kept.game();
            if make(&mut next, action, has_frames).is_none() {
                next = kept.position().clone().into();
                make(&mut next, action, false);
            }
            frontier.push_back((next, [&path[..], &[action]].concat()));
        }
    }
    ways
}
