//! Perfect clears where whole rows clear and move down, so that only which places are filled counts.
//!
//! This search knows the pieces and their moves, and nothing else of the rules. The rest can only take moves away or
//! end the game, so where it finds no solution there is none. What it does find is played in the real game, unless
//! nothing else [could interfere](is_undisturbed).

mod filler;
mod single;
mod supply;
mod survey;
mod well;

use minoforge_engine::{Game, Placement, Position};
use minoforge_reach::Generator;
use minoforge_rules::settings::{BlockOut, Goal, SpawnFrame};
use minoforge_rules::{Fact, Formula, PieceId, Quantity};
use ruint::aliases::U512;

use self::filler::Hold;
pub(super) use self::single::{Tiled, solve};
pub(super) use self::survey::Survey;
use self::well::Bits;
use super::Objective;
use super::need::only_pieces_add_cells;
use super::time::stack_below_entry;
use super::ways::shifts_shape;

/// Whether a perfect clear of so many lines can be searched for here.
fn suits(game: &Position, lines: usize) -> bool {
    let rules = game.rules();
    let lies_within = (game.board().stack().len().max(1)..=rules.grid.rows() as usize).contains(&lines);
    rules.is_naive()
        && !shifts_shape(rules)
        && lies_within
        && lines <= Objective::LINES as usize
        && lines * rules.grid.width as usize <= U512::PLACES
}

/// Whether the search has every move that the game has.
fn is_whole(game: &Game, generator: &Generator, lines: usize) -> bool {
    let rules = game.rules();
    let has_just_entered = game.piece().is_some_and(|at| {
        let entry = generator.table(at.piece).entry(rules, game.board());
        // One that has only fallen from there has no move that it did not have.
        entry.is_some_and(|entry| {
            Placement { y: at.y, ..entry } == at
                && entry.landed(rules, game.board()).y <= at.y
                && at.y <= entry.y
        })
    });
    game.plugins().is_empty()
        && only_pieces_add_cells(game)
        && has_just_entered
        && (rules.top_out.block_out == BlockOut::Spawn || enters_above(game, lines))
        && stack_below_entry(generator).is_none_or(|top| lines as i32 <= top)
}

fn enters_above(game: &Position, lines: usize) -> bool {
    game.rules().piece_ids().all(|piece| Placement::spawn(game.rules(), piece).y >= lines as i32)
}

/// Whether the game has every move that the search has, and goes on until the field is empty.
fn is_undisturbed(game: &Position, lines: usize) -> bool {
    let (rules, top_out) = (game.rules(), &game.rules().top_out);
    let own_test = Formula::parse(&Objective::test_for(lines as u32), Quantity::Count, Fact::OF_CLEAR).ok();
    let ends_no_sooner = rules.goal == Goal::default()
        || (game.lines() == 0 && rules.goal == Goal { clear: own_test, ..Goal::default() });
    ends_no_sooner
        && enters_above(game, lines)
        && lines as i32 <= rules.grid.height - top_out.margin
        && top_out.cells.iter().all(|place| place.y >= lines as i32)
        && top_out.block_out != BlockOut::Unmoved
        && rules.timing.spawn_frame != SpawnFrame::Falls
}

fn kinds(pieces: impl Iterator<Item = PieceId>) -> Vec<PieceId> {
    let mut kinds: Vec<_> = pieces.collect();
    kinds.sort_unstable();
    kinds.dedup();
    kinds
}

fn hold_of(game: &Position, held: Option<PieceId>) -> Hold {
    if game.rules().queue.hold { held.map_or(Hold::Empty, Hold::Has) } else { Hold::Off }
}
