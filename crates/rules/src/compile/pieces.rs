//! Working out each piece's states and where it enters.

use super::Checker;
use super::slots::{follow, reading};
use crate::settings::SpinRule;
use crate::settings::{Direction, PieceSettings};
use crate::{Color, Fact, Number, Picture, Piece, PieceState, Point, Shape, limits};

/// One state's cells, each with its slot.
type Cells = Vec<(Point, u8)>;

impl Checker<'_> {
    pub(super) fn pieces(&mut self) -> Vec<Piece> {
        let all = &self.settings.pieces;
        if all.len() > limits::PIECES {
            let message = format!("{} kinds of piece is past the limit of {}", all.len(), limits::PIECES);
            self.blame(&["pieces"], message, "remove some");
            return Vec::new();
        }
        if all.is_empty() && self.report.sound(&["pieces"]) {
            self.blame(&["pieces"], "there are no pieces", "add one, such as `pieces.O.shape = \"##/##\"`");
        }
        self.kick_names();
        let built =
            all.iter().enumerate().filter_map(|(index, (name, piece))| self.piece(index, name, piece));
        let mut pieces: Vec<_> = built.collect();
        if pieces.len() == all.len() {
            self.link_turns(&mut pieces);
        }
        pieces
    }

    fn piece(&mut self, index: usize, name: &str, piece: &PieceSettings) -> Option<Piece> {
        let letter = self.letter(name, piece);
        if !["shape", "states", "pivot"].iter().all(|key| self.report.sound(&["pieces", name, key])) {
            return None;
        }
        let mut states = Vec::new();
        for cells in self.cells_about_pivot(name, piece)? {
            states.push(self.state(name, piece, &cells)?);
        }
        let first = piece.shape.as_ref().or(piece.states.iter().flatten().next())?;
        let slots = self.slots(&reading(first), letter);
        if let Some(offsets) = &piece.centre_offsets {
            if offsets.len() != states.len() {
                let message = format!("the piece has {} states", states.len());
                self.blame(&["pieces", name, "centre_offsets"], message, "give one number for each");
            }
            for (state, offset) in states.iter_mut().zip(offsets) {
                state.centre += offset * self.settings.grid.piece_scale;
            }
        }
        match states.get(piece.spawn_state as usize) {
            Some(state) => self.check_spawn(name, piece, state),
            None => {
                let fix = format!("use a state from 0 to {}", states.len() - 1);
                self.blame(&["pieces", name, "spawn_state"], "the piece has no such state", fix);
            }
        }
        let mut spawn_state = piece.spawn_state as u8;
        if self.settings.rotation.cycles
            && let Some(entering) = states.get(usize::from(spawn_state))
        {
            (states, spawn_state) = (cycled(entering, slots.len()), 0);
        }
        Some(Piece {
            name: name.to_owned(),
            letter,
            slots,
            color: piece.color.unwrap_or(Color::distinct(index)),
            states,
            spawn_state,
            spin: match piece.spin.unwrap_or(self.settings.spins.rule) {
                SpinRule::Never if self.settings.spins.stuck_minis => SpinRule::ImmobileMini,
                rule => rule,
            },
        })
    }

    fn letter(&mut self, name: &str, piece: &PieceSettings) -> char {
        let unfit = |letter: char| letter.is_whitespace() || letter.is_control();
        if !(1..=limits::NAME_LENGTH).contains(&name.chars().count())
            || name.contains(|c| unfit(c) || c == ':')
        {
            let fix = format!("use 1 to {} characters, without spaces or colons", limits::NAME_LENGTH);
            self.blame(&["pieces", name], "a piece cannot have this name", fix);
            return '?';
        }
        let mut letters = piece.letter.as_deref().unwrap_or(name).chars();
        let letter = letters.next().unwrap_or(' ');
        if unfit(letter) || "./#".contains(letter) || (piece.letter.is_some() && letters.next().is_some()) {
            let fix = "set `letter` to one character other than `.`, `/` and `#`";
            self.blame(&["pieces", name, "letter"], "boards cannot show this piece", fix);
        }
        letter
    }

    /// Each state's cells, measured from the pivot's cell.
    fn cells_about_pivot(&mut self, name: &str, piece: &PieceSettings) -> Option<Vec<Cells>> {
        let (pictures, count) = match (&piece.shape, piece.states.as_deref()) {
            (Some(shape), None) => {
                let count = piece.state_count.unwrap_or(if piece.turns_into.is_some() { 1 } else { 4 });
                (std::slice::from_ref(shape), count)
            }
            (None, Some(states)) if (1..=limits::STATES).contains(&states.len()) => (states, 1),
            (None, Some(_)) => {
                let message = format!("a piece has from 1 state to the limit of {}", limits::STATES);
                self.blame(&["pieces", name, "states"], message, "draw that many");
                return None;
            }
            _ => {
                let fix = "give it exactly one of `shape = \"##/##\"` and `states = [...]`";
                self.blame(&["pieces", name], "a piece needs either a shape or states", fix);
                return None;
            }
        };
        // In half cells, since a pivot may be a corner.
        let Point { x: px, y: py } = piece.pivot.unwrap_or_else(|| Picture::middle(pictures));
        let origin = Point::new(px.div_euclid(2), (py + 1).div_euclid(2));
        let way = if self.settings.rotation.direction == Direction::Ccw { -1 } else { 1 };
        let turn = |cells: &Cells| {
            let turned = |&(Point { x, y }, slot): &(Point, u8)| {
                (Point::new((px + way * (2 * y - py)) / 2, (py - way * (2 * x - px)) / 2), slot)
            };
            Some(cells.iter().map(turned).collect())
        };
        let (first, mut states) = (reading(&pictures[0]), Vec::new());
        for (number, drawn) in pictures.iter().map(reading).enumerate() {
            let slots = follow(&first, &drawn, number).inspect_err(|stray| {
                let message = format!("state {number} has `{stray}`, which state 0 lacks");
                self.blame(&["pieces", name, "states"], message, "draw each state with the same characters");
            });
            let cells: Cells = drawn.iter().map(|cell| cell.0).zip(slots.ok()?).collect();
            states.extend(std::iter::successors(Some(cells), turn).take(count as usize));
        }
        let about_pivot =
            |cells: Cells| cells.into_iter().map(|(cell, slot)| (cell - origin, slot)).collect();
        Some(states.into_iter().map(about_pivot).collect())
    }

    fn state(&mut self, name: &str, piece: &PieceSettings, cells: &Cells) -> Option<PieceState> {
        let scale = self.settings.grid.piece_scale.max(1);
        let block = |&(cell, slot): &(Point, u8)| {
            (0..scale * scale).map(move |i| (cell * scale + Point::new(i % scale, i / scale), slot))
        };
        let mut scaled: Cells = cells.iter().flat_map(block).collect();
        scaled.sort_by_key(|(Point { x, y }, _)| (*y, *x));
        let (places, slots): (Vec<_>, _) = scaled.into_iter().unzip();
        let Some((shape, corner)) = Shape::of(&places) else {
            let message = format!("`{name}` would be past the limit of {0} x {0} cells", limits::PIECE_BOX);
            self.blame(&["grid", "piece_scale"], message, "use a smaller scale");
            return None;
        };
        let has = |place: Point| cells.iter().any(|cell| cell.0 == place);
        let sticks_out = |&way: &Point| has(way) && !has(-way);
        let mut fronts = Point::SIDES.into_iter().filter(sticks_out);
        Some(PieceState {
            cells: shape.cells().collect(),
            shape,
            slots,
            pivot: -corner,
            centre: -corner.x,
            spawn: self.spawn_place(&shape) + piece.spawn_offset,
            front: fronts.next().filter(|_| fronts.next().is_none()),
            turns: Default::default(),
        })
    }

    fn spawn_place(&mut self, shape: &Shape) -> Point {
        let settings = self.settings;
        let facts = |fact| match fact {
            Fact::PieceWidth => shape.width().into(),
            Fact::PieceHeight => shape.height().into(),
            _ => settings.fact(fact, 0, 0),
        };
        let [x, y] = [("x", &settings.spawn.x), ("y", &settings.spawn.y)].map(|(key, formula)| {
            let value = formula.value(&facts).unwrap_or_else(|| {
                self.blame(
                    &["spawn", key],
                    "this formula divides by zero",
                    "guard the division with max() or if()",
                );
                Number::ZERO
            });
            value.floor().clamp(-10_000, 10_000) as i32
        });
        Point::new(x - x.rem_euclid(settings.shift.step.max(1)), y)
    }

    fn check_spawn(&mut self, name: &str, piece: &PieceSettings, state: &PieceState) {
        let grid = &self.settings.grid;
        let (width, height, Point { x, y }) = (state.shape.width(), state.shape.height(), state.spawn);
        if self.clashes.is_empty() && !(self.report.sound(&["grid"]) && self.report.sound(&["spawn"])) {
            return;
        }
        let across = x < 0 || x + width > grid.width;
        if !across && y >= 0 && y < grid.rows() && !(grid.ceiling && y + height > grid.rows()) {
            return;
        }
        let message = format!(
            "the piece `{name}` cannot spawn: {width} x {height} cells at ({x}, {y}) are outside the {} x {} grid",
            grid.width,
            grid.rows()
        );
        let fix = if across {
            "raise `grid.width`, shrink the piece, or change `spawn.x`"
        } else {
            "raise `grid.height` or `grid.hidden`, shrink the piece, or change `spawn.y`"
        };
        let (axis, offset) = if across { ("x", piece.spawn_offset.x) } else { ("y", piece.spawn_offset.y) };
        let drawing = ["pieces", name, if piece.shape.is_some() { "shape" } else { "states" }];
        let (by_offset, by_formula) = (["pieces", name, "spawn_offset"], ["spawn", axis]);
        let place: &[&str] = match (width > grid.width || height > grid.rows(), offset) {
            (true, _) if grid.piece_scale > 1 => &["grid", "piece_scale"],
            (true, _) => &drawing,
            (false, 0) => &by_formula,
            (false, _) => &by_offset,
        };
        let room = match (across, y < 0) {
            (true, _) => &["grid", "width"],
            (false, true) => &["grid", "height"],
            (false, false) => self.suspect(&[&["grid", "ceiling"], &["grid", "height"]], &["grid", "hidden"]),
        };
        self.clash([self.suspect(&[&by_formula, &drawing], place), room], &message, fix);
    }
}

/// One state for each way that the colours can lie, as they move on from cell to cell.
fn cycled(state: &PieceState, slots: usize) -> Vec<PieceState> {
    let moved = |by| {
        let earlier = |&slot: &u8| ((usize::from(slot) + slots - by) % slots) as u8;
        PieceState { slots: state.slots.iter().map(earlier).collect(), ..state.clone() }
    };
    (0..slots).map(moved).collect()
}

impl Picture {
    /// The default pivot of a piece drawn as these pictures, in half cells: their middle, moved down or
    /// left if that is neither a cell nor a corner.
    pub fn middle(pictures: &[Self]) -> Point {
        let [x, y] = [Self::width, Self::height].map(|side| pictures.iter().map(side).max().unwrap_or(1) - 1);
        match (x + y) % 2 {
            0 => Point::new(x, y),
            _ if x > y => Point::new(x, y - 1),
            _ => Point::new(x - 1, y),
        }
    }
}
