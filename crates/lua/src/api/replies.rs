//! Reading what a hook returns, where that takes more than its type.

use std::marker::PhantomData;

use minoforge_engine::{Letters, Match, PlacedCell, Placement, Position};
use minoforge_rules::{Kick, PieceId, Point, limits};

use super::records::{filled, placement, point};
use super::values::{Checked, FromLua, expected, list, number, or_nil, told};
use crate::luau::Value;

pub(crate) trait Reply {
    type Answer;

    /// What a hook may return, besides nothing; `None` for one that only watches.
    fn accepted() -> Option<String>;

    /// `value` is not nil.
    fn read(self, value: Value<'_>, game: &Position) -> Checked<Self::Answer>;

    /// What a hook may return.
    fn annotation() -> Option<String> {
        Self::accepted().map(or_nil)
    }
}

macro_rules! replies {
    ($($reply:ty => $answer:ty, $accepted:expr, |$me:ident, $value:ident, $game:pat_param| $read:expr;)*) => {$(
        impl Reply for $reply {
            type Answer = $answer;

            fn accepted() -> Option<String> {
                Option::<&str>::map($accepted, str::to_owned)
            }

            #[inline]
            fn read($me, $value: Value<'_>, $game: &Position) -> Checked<$answer> {
                $read
            }
        }
    )*};
}

/// The answer's own type.
pub(crate) struct Plain<T>(pub PhantomData<T>);

impl<T: FromLua> Reply for Plain<T> {
    type Answer = T;

    fn accepted() -> Option<String> {
        Some(T::accepted())
    }

    #[inline]
    fn read(self, value: Value<'_>, game: &Position) -> Checked<T> {
        T::from_lua(value, game)
    }
}

pub(crate) struct Nothing;
/// Changes to this entering piece.
pub(crate) struct Entrance(pub Placement);
/// Kicks in place of these. One that the ruleset has keeps its condition.
pub(crate) struct Kicks<'a>(pub &'a [Kick]);
/// The cells that this piece leaves.
pub(crate) struct Cells<'a>(pub Placement, pub &'a [PlacedCell]);
/// The letters of this piece.
pub(crate) struct Spelling(pub PieceId);
pub(crate) struct Matches();
pub(crate) struct Frames();
pub(crate) struct Packets();
pub(crate) struct Column();

replies! {
    Nothing => (), None, |self, value, _| expected("nothing, since this hook only watches", value);
    Entrance => Placement, Some("Piece|PieceSpec"), |self, value, game| {
        let at = placement(value, Some(self.0), game)?;
        game.check_entry(at).map(|()| at).map_err(told)
    };
    Kicks<'_> => Vec<Kick>, Some("Point[]|boolean"), |self, value, game| {
        let kick = |value| {
            let (x, y, _) = point(value, game)?;
            let by = Point::new(x.clamp(-1000, 1000), y.clamp(-1000, 1000));
            Ok(self.0.iter().copied().find(|kick| kick.by == by).unwrap_or(Kick { by, ..Kick::default() }))
        };
        match value {
            Value::Boolean(allowed) => Ok(if allowed { self.0.to_vec() } else { Vec::new() }),
            _ => list(value, kick).map_err(|why| format!("{why} (return false, or kicks such as {{ {{ x = 1, y = 0 }} }})")),
        }
    };
    Cells<'_> => Vec<PlacedCell>, Some("Cell[]"), |self, value, game| list(value, |cell| {
        let (x, y, letter) = point(cell, game)?;
        let there = self.1.iter().find(|own| (own.x, own.y) == (x, y)).filter(|_| game.rules().has_letters());
        let own = there.map_or(game.rules().piece(self.0.piece).letter, |own| own.letter);
        Ok(PlacedCell { x, y, letter: filled(Option::from_lua(letter, game)?).unwrap_or(own) })
    });
    Spelling => Letters, Some("string"), |self, value, game| {
        Letters::parse(&String::from_lua(value, game)?, game.rules().piece(self.0)).map_err(told)
    };
    Matches => Vec<Match>, Some("Point[][]"), |self, value, game| {
        let places = std::cell::Cell::new(0);
        let place = |value| {
            if places.replace(places.get() + 1) == limits::MATCHED_PLACES {
                return Err(format!("the matches are past the limit of {} places", limits::MATCHED_PLACES));
            }
            Point::from_lua(value, game)
        };
        list(value, |one| list(one, place)).map_err(|why| format!("{why} (return lists of places, such as {{ {{ {{ x = 0, y = 0 }} }} }})"))
    };
    Packets => Vec<u32>, Some("number|number[]"), |self, value, game| match value {
        Value::Table(table) if table.length() > limits::PACKETS => {
            Err(format!("this is past the limit of {} packets", limits::PACKETS))
        }
        Value::Table(_) => list(value, |amount| u32::from_lua(amount, game)),
        _ => u32::from_lua(value, game).map(|amount| vec![amount]),
    };
    Column => i32, Some("integer"), |self, value, game| match i32::from_lua(value, game) {
        Ok(x) if game.board().contains(x, 0) => Ok(x),
        _ => expected(&format!("a column from 0 to {}", game.board().width() - 1), value),
    };
    Frames => i32, Some("number"), |self, value, _| match number(value) {
        Ok(frames) if frames >= 0.0 => Ok(frames.ceil() as i32),
        _ => expected("a number of frames, 0 or more", value),
    };
}
