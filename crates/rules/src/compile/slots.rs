//! Following each cell of a piece through its states, so that it keeps its colour as the piece turns.

use super::Checker;
use crate::{Picture, Point, Shape, Slot};

/// One state's cells, each with the character that is drawn there.
pub(super) type Drawn = Vec<(Point, char)>;

/// A picture's cells in reading order.
pub(super) fn reading(picture: &Picture) -> Drawn {
    let mut cells: Drawn = picture.cells().map(|(x, y, letter)| (Point { x, y }, letter)).collect();
    cells.sort_by_key(|(Point { x, y }, _)| (-y, *x));
    cells
}

fn is_dealt(drawn: char) -> bool {
    drawn == Picture::GREY || ('1'..='9').contains(&drawn)
}

impl Checker<'_> {
    pub(super) fn slots(&self, first: &Drawn, own: char) -> Vec<Slot> {
        let slot = |(index, &(_, drawn)): (usize, &(Point, char))| match drawn {
            _ if !is_dealt(drawn) => Slot::Drawn(drawn),
            _ if self.settings.palette.letters.is_empty() => Slot::Drawn(own),
            Picture::GREY => Slot::Dealt,
            _ => first[..index]
                .iter()
                .position(|cell| cell.1 == drawn)
                .map_or(Slot::Dealt, |same| Slot::As(same as u8)),
        };
        first.iter().enumerate().map(slot).collect()
    }
}

/// For each cell of the state with this number, the cell of state 0 that it is. The characters decide; among equal
/// ones, turning state 0 onto it does, or else reading order. An error is a character that state 0 lacks.
pub(super) fn follow(first: &Drawn, state: &Drawn, number: usize) -> Result<Vec<u8>, char> {
    let from_corner = |cells: Vec<Point>| {
        let corner = Shape::of(&cells).map_or(Point::ZERO, |shape| shape.1);
        cells.into_iter().map(|cell| cell - corner).collect::<Vec<_>>()
    };
    let places = from_corner(state.iter().map(|cell| cell.0).collect());
    let by_turning = (number..number + 4).find_map(|turns| {
        let turn = |cell: &(Point, char)| (0..turns % 4).fold(cell.0, |at, _| Point::new(at.y, -at.x));
        let turned = from_corner(first.iter().map(turn).collect());
        let found = |(place, cell): (&Point, &(Point, char))| {
            turned.iter().position(|other| other == place).filter(|&slot| first[slot].1 == cell.1)
        };
        places
            .iter()
            .zip(state)
            .map(found)
            .collect::<Option<Vec<_>>>()
            .filter(|slots| slots.len() == first.len())
    });
    let by_reading = |(index, &(_, drawn)): (usize, &(Point, char))| {
        let same: Vec<_> = (0..first.len()).filter(|&slot| first[slot].1 == drawn).collect();
        let earlier = state[..index].iter().filter(|cell| cell.1 == drawn).count();
        earlier.checked_rem(same.len()).map(|place| same[place]).ok_or(drawn)
    };
    let slots = by_turning.map_or_else(|| state.iter().enumerate().map(by_reading).collect(), Ok)?;
    Ok(slots.into_iter().map(|slot| slot as u8).collect())
}
