//! A field as it is to be at a lock, and a game that gets there.

use std::collections::BTreeMap;

use minoforge_engine::{Board, Placement, Setup, Start};
use minoforge_rules::settings::ClearBy;
use minoforge_rules::{Picture, Point, Ruleset};

use super::colors::{colors, in_turn, painted};
use super::{starting, states};

/// Places, from (0, 0) up and to the right.
pub(super) type Figure = Vec<Point>;

/// So many places, in rows of this width.
pub(super) fn block(cells: i32, width: i32) -> Figure {
    (0..cells).map(|index| Point::new(index % width, index / width)).collect()
}

/// The smallest figure that clears, lying as flat as the field allows.
pub(super) fn least(rules: &Ruleset) -> Figure {
    let (cells, width) = (rules.least_cells(), rules.grid.width);
    block(
        cells,
        match rules.clear.by {
            ClearBy::Squares => rules.clear.size,
            ClearBy::Lines | ClearBy::Diagonals if cells > width => 1,
            _ => width,
        },
    )
}

/// The columns and rows that a figure spans.
pub(super) fn span(figure: &[Point]) -> Point {
    figure.iter().fold(Point::ZERO, |span, at| Point::new(span.x.max(at.x + 1), span.y.max(at.y + 1)))
}

/// Cells, by their places.
#[derive(Clone, Debug, Default)]
pub(super) struct Scene {
    pub cells: BTreeMap<Point, char>,
    /// The cell that the piece is to bring, if it can.
    pub last: Option<Point>,
}

impl Scene {
    pub fn of(figure: &[Point], letter: char) -> Self {
        Self::default().with(figure, Point::ZERO, letter)
    }

    /// Adds a figure, whose last cell the piece is then to bring.
    pub fn with(mut self, figure: &[Point], corner: Point, letter: char) -> Self {
        self.cells.extend(figure.iter().map(|&at| (at + corner, letter)));
        Self { last: figure.last().map(|&at| at + corner), ..self }
    }

    pub fn and(mut self, at: Point, letter: char) -> Self {
        self.cells.insert(at, letter);
        self
    }

    /// With grey under each cell that would float.
    pub fn propped(mut self) -> Self {
        for Point { x, y } in self.cells.keys().copied().collect::<Vec<_>>() {
            for y in 0..y {
                self.cells.entry(Point { x, y }).or_insert(Picture::GREY);
            }
        }
        self
    }

    pub fn picture(&self, rules: &Ruleset) -> Picture {
        let rows = self.cells.keys().map(|at| at.y + 1).max().unwrap_or(0);
        Picture::draw(rules.grid.width, rows, |x, y| {
            *self.cells.get(&Point { x, y }).unwrap_or(&Picture::EMPTY)
        })
    }

    /// The places of each row or match in it.
    pub fn matches(&self, rules: &Ruleset) -> Vec<Vec<Point>> {
        Board::drawn(&self.picture(rules), rules).matches(rules)
    }

    /// A game in which `place` makes this scene, and no other match. The piece brings the last cell, or else locks
    /// beside a scene that is whole already. `None` if there is no room.
    pub fn setup(&self, rules: &Ruleset) -> Option<Setup> {
        let (width, rows) = (rules.grid.width, rules.grid.rows());
        if self.cells.keys().any(|at| !(0..width).contains(&at.x) || at.y >= rows) {
            return None;
        }
        let board = Board::drawn(&self.picture(rules), rules);
        let shapes: Vec<_> = states(rules).into_iter().take(32).collect();
        let last = self.last.filter(|last| colors(rules).contains(&self.cells[last]));
        let bringing = last.into_iter().flat_map(|last| {
            let over = move |at: Placement| {
                at.cells(rules).map(move |cell| at.moved(last.x - cell.x, last.y - cell.y))
            };
            shapes.iter().copied().flat_map(over).map(move |at| (at, Some(last)))
        });
        let beside = (0..width).rev().flat_map(|x| shapes.iter().map(move |at| at.moved(x, 0)));
        let beside = beside
            .filter(|at| at.x + at.shape(rules).width() <= width)
            .map(|at| (at.moved(0, board.landing(at.shape(rules), at.x, rows)), None));
        let matches = board.matches(rules);
        let mut places =
            bringing.chain(beside).filter(|&(at, brought)| self.holds(rules, at, brought)).take(24);
        places.find_map(|(at, brought)| {
            (0..3).find_map(|skipped| self.locking(rules, at, brought, skipped, &matches))
        })
    }

    /// Whether the piece has room here, and each of its cells rests on something, so that none falls elsewhere.
    fn holds(&self, rules: &Ruleset, at: Placement, brought: Option<Point>) -> bool {
        let is_filled =
            |place: Point| place.y < 0 || (self.cells.contains_key(&place) && Some(place) != brought);
        let is_inside =
            |place: Point| (0..rules.grid.width).contains(&place.x) && place.y < rules.grid.rows();
        let rests = |place: Point| {
            is_filled(place + Point::DOWN) || at.cells(rules).any(|own| own == place + Point::DOWN)
        };
        at.cells(rules).all(|place| is_inside(place) && !is_filled(place) && rests(place))
    }

    /// The game with the piece here, if it then makes just these matches.
    fn locking(
        &self,
        rules: &Ruleset,
        at: Placement,
        brought: Option<Point>,
        skipped: usize,
        matches: &[Vec<Point>],
    ) -> Option<Setup> {
        let piece = rules.piece(at.piece);
        let slots = || at.cells(rules).zip(rules.state(at.piece, at.state).slots.iter().copied());
        let wanted =
            slots().find(|cell| Some(cell.0) == brought).map(|(place, slot)| (slot, self.cells[&place]));
        let mut other = in_turn(rules, skipped + 1);
        let letters = painted(piece, |slot| match wanted {
            Some((wanted, letter)) if usize::from(wanted) == slot => letter,
            _ => other(slot),
        });
        let letter = |slot: u8| {
            letters
                .as_ref()
                .and_then(|letters| letters.chars().nth(slot.into()))
                .unwrap_or(piece.drawn_letter(slot))
        };
        let (mut before, mut after) = (self.clone(), self.clone());
        before.cells.retain(|&place, _| Some(place) != brought);
        after.cells.extend(slots().map(|(place, slot)| (place, letter(slot))));
        if wanted.is_some_and(|(slot, wanted)| letter(slot) != wanted) || after.matches(rules) != matches {
            return None;
        }
        let mut start = Start::of(at, rules);
        start.letters = letters;
        Some(Setup { start: Some(start), ..starting(rules, at, Some(before.picture(rules).into())) })
    }
}
