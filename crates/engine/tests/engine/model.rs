//! The rules of matching and falling, cell by cell and with no thought of speed, to hold the engine against.

use std::collections::{BTreeMap, BTreeSet};

use minoforge_engine::PlacedCell;
use minoforge_rules::settings::{CellTrait, ClearBy, Collapse};
use minoforge_rules::{Picture, Point, Ruleset};

type Places = BTreeSet<Point>;

const DOWN: Point = Point::new(0, -1);

pub struct Model<'a> {
    rules: &'a Ruleset,
    /// Each cell's letter, and the number of what it falls with under `cascade`.
    cells: BTreeMap<Point, (char, usize)>,
    parts: usize,
}

/// The sizes of one step's matches, sorted; its cells, its colours and its goals.
pub type Step = (Vec<usize>, usize, usize, usize);

impl<'a> Model<'a> {
    pub fn new(rules: &'a Ruleset, board: &Picture) -> Self {
        let cells = board.cells().map(|(x, y, letter)| (Point { x, y }, (letter, 0))).collect();
        Self { rules, cells, parts: 0 }
    }

    pub fn picture(&self) -> Picture {
        let height = self.cells.keys().map(|at| at.y + 1).max().unwrap_or(0);
        Picture::draw(self.rules.grid.width, height, |x, y| {
            self.cells.get(&Point { x, y }).map_or('.', |cell| cell.0)
        })
    }

    fn is(&self, at: Point, quality: CellTrait) -> bool {
        self.cells.get(&at).is_some_and(|cell| self.rules.cell_kinds().of(cell.0).is(quality))
    }

    fn class(&self, at: Point) -> Option<u16> {
        Some(self.rules.cell_kinds().of(self.cells.get(&at)?.0).class)
    }

    fn takes_part(&self, at: Point) -> bool {
        self.rules.clear.hidden || at.y < self.rules.grid.height
    }

    fn color(&self, at: Point) -> Option<u16> {
        self.class(at).filter(|_| self.takes_part(at) && !self.is(at, CellTrait::Unmatchable))
    }

    fn spread(&self, from: Point, ways: &[Point], joins: impl Fn(Point, Point) -> bool) -> Places {
        let (mut found, mut next) = (Places::from([from]), vec![from]);
        while let Some(at) = next.pop() {
            let beside = ways
                .iter()
                .map(|&way| at + way)
                .filter(|&other| self.cells.contains_key(&other) && joins(at, other));
            next.extend(beside.filter(|&other| found.insert(other)));
        }
        found
    }

    fn matches(&self) -> BTreeSet<Places> {
        let (clear, mut all) = (&self.rules.clear, BTreeSet::new());
        let mut seen: [Places; 4] = Default::default();
        for &at in self.cells.keys().filter(|&&at| self.color(at).is_some()) {
            let same = |_, other| self.color(other) == self.color(at);
            let lines =
                [(1, 0), (0, 1), (1, 1), (1, -1)].map(|way| vec![Point::from(way), -Point::from(way)]);
            let ways = match clear.by {
                ClearBy::Groups => &[Point::SIDES.to_vec()][..],
                ClearBy::Lines => &lines[..2],
                ClearBy::Diagonals => &lines,
                ClearBy::Rows => {
                    let row: Places = (0..self.rules.grid.width).map(|x| Point { x, ..at }).collect();
                    all.extend(Some(row).filter(|row| row.iter().all(|&at| self.color(at).is_some())));
                    continue;
                }
                ClearBy::Squares => {
                    let square: Places = (0..clear.size.pow(2))
                        .map(|i| at + Point::new(i % clear.size, i / clear.size))
                        .collect();
                    all.extend(Some(square).filter(|square| square.iter().all(|&other| same(at, other))));
                    continue;
                }
            };
            for (ways, seen) in ways.iter().zip(&mut seen).filter(|(_, seen)| !seen.contains(&at)) {
                let joined = self.spread(at, ways, same);
                seen.extend(&joined);
                all.extend(Some(joined).filter(|joined| joined.len() >= clear.size as usize));
            }
        }
        all.retain(|places| places.iter().any(|&at| !self.is(at, CellTrait::Unclearable)));
        all
    }

    fn fall(&mut self) {
        let joins = |a: Point, b: Point| match (self.rules.grid.collapse, self.cells[&a], self.cells[&b]) {
            (Collapse::Cells, ..) => false,
            (Collapse::Sticky, ..) => self.class(a) == self.class(b),
            (_, (letter, 0), other) => other == (letter, 0) && !self.rules.cell_kinds().of(letter).declared,
            (_, (_, part), (_, other)) => part == other,
        };
        let (mut bodies, mut seen) = (Vec::new(), Places::new());
        for &at in self.cells.keys() {
            if !seen.contains(&at) {
                bodies.push(self.spread(at, &Point::SIDES, joins));
                seen.extend(&bodies[bodies.len() - 1]);
            }
        }
        let mut falling: Vec<Vec<_>> = Vec::new();
        for body in bodies {
            self.parts += 1;
            let is_fixed = body.iter().any(|&at| self.is(at, CellTrait::Fixed));
            let cells =
                body.into_iter().map(|at| (at, (self.cells.remove(&at).unwrap().0, self.parts))).collect();
            if is_fixed { self.cells.extend(cells) } else { falling.push(cells) }
        }
        while !falling.is_empty() {
            let rests = |body: &mut Vec<(Point, _)>| {
                body.iter().any(|&(at, _)| at.y == 0 || self.cells.contains_key(&(at + DOWN)))
            };
            let landed: Vec<_> = falling.extract_if(.., rests).flatten().collect();
            for (at, _) in falling.iter_mut().flatten().filter(|_| landed.is_empty()) {
                *at = *at + DOWN;
            }
            self.cells.extend(landed);
        }
    }

    fn close(&mut self, gaps: &Places) {
        // From the top, so that the other gaps stay where they are.
        for gap in gaps.iter().rev() {
            for at in (gap.y + 1..self.rules.grid.rows()).map(|y| Point { y, ..*gap }) {
                if self.is(at, CellTrait::Fixed) {
                    break;
                }
                let cell = self.cells.remove(&at);
                self.cells.extend(cell.map(|cell| (at + DOWN, cell)));
            }
        }
    }

    pub fn lock(&mut self, piece: impl Iterator<Item = PlacedCell>) -> Vec<Step> {
        let grid = &self.rules.grid;
        self.parts += 1;
        self.cells.extend(
            piece.filter(|cell| cell.y < grid.rows()).map(|cell| (cell.place(), (cell.letter, self.parts))),
        );
        if grid.collapse_at_lock && grid.collapse.chains() {
            self.fall();
        }
        let mut steps = Vec::new();
        loop {
            let matches = self.matches();
            if matches.is_empty() {
                return steps;
            }
            let matched: Places = matches
                .iter()
                .flatten()
                .copied()
                .filter(|&at| !self.is(at, CellTrait::Unclearable))
                .collect();
            let beside = matched.iter().flat_map(|&at| Point::SIDES.map(|way| at + way));
            let gone: Places = beside
                .filter(|&at| self.is(at, CellTrait::Fragile) && self.takes_part(at))
                .chain(matched.clone())
                .collect();
            let colors: BTreeSet<_> = matched.iter().map(|&at| self.class(at)).collect();
            let goals = gone.iter().filter(|&&at| self.is(at, CellTrait::Goal)).count();
            let mut sizes: Vec<_> = matches.iter().map(Places::len).collect();
            sizes.sort_unstable();
            steps.push((sizes, matched.len(), colors.len(), goals));
            self.cells.retain(|at, _| !gone.contains(at));
            match grid.collapse {
                _ if goals > 0 && !self.cells.keys().any(|&at| self.is(at, CellTrait::Goal)) => return steps,
                Collapse::Naive => self.close(&gone),
                Collapse::Nothing => {}
                _ => self.fall(),
            }
        }
    }
}
