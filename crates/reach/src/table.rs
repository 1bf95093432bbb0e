//! One piece's moves, laid out for floods.
//!
//! A flood keeps a *plane* for each state and each shape: one word of rows for each column. Planes lie end to end with
//! margins in which nothing fits, so a kick is the same step from every column, and needs no test for the walls.

use std::ops::Range;

use minoforge_engine::{Board, Placement};
use minoforge_rules::settings::KickCondition;
use minoforge_rules::{PieceId, Point, Ruleset};
use rustc_hash::FxHashMap;

use crate::lanes::Column;
use crate::spins::SpinTest;
use crate::turns::{StateTurn, columns_of, connected_states, distinct_turns};

/// A limit on upward kicks up to this is followed exactly, with a copy of the states for each count used.
const COUNTED_RISES: i32 = 3;

/// The columns that a flood turns at a time, in as many registers.
pub(crate) const CHUNK: usize = 10;

/// One piece's table.
pub struct MoveTable {
    spots: Vec<Placement>,
    /// Each run of spots that share a shape, with its cells.
    pub(crate) shapes: Vec<ShapeRun>,
    /// The one that it enters in comes first.
    pub(crate) states: Vec<State>,
    pub(crate) gates: Vec<Gate>,
    /// A plane's length, which is whole chunks, and that of the margin before and after each.
    pub(crate) span: usize,
    pub(crate) margin: usize,
    pub(crate) step: usize,
    pub(crate) spawn: Placement,
    pub(crate) falls_at_spawn: bool,
    pub(crate) straight: bool,
    pub(crate) ceiling: Option<i32>,
    /// The farthest that a turn lifts the piece.
    pub(crate) rise: i32,
    /// The farthest that a turn or a fall lowers it.
    dip: i32,
    /// The rows that a word needs above the stack: to hold the piece there, and so that no turn reaches both into the
    /// stack and out of the word.
    headroom: i32,
    /// The tallest stack that leaves the piece free to reach every state and column above it.
    open_sky: i32,
    /// The tallest stack that a word of 16, 32 and 64 rows serves.
    highest_stacks: [i32; 3],
    highest_for_spins: [i32; 3],
    exact: bool,
    can_spin: bool,
    usual_entry: Placement,
    /// Whether two of its states have the same shape, so that a spot does not say which the piece is in.
    pub(crate) has_twins: bool,
}

pub(crate) struct ShapeRun {
    pub spots: Range<usize>,
    pub cells: Vec<(usize, u32)>,
    /// The same four at a time, the last repeated to fill up.
    pub fours: Vec<[(usize, u32); 4]>,
    pub height: i32,
    /// Where its plane begins.
    pub fits: usize,
    /// Where those of the states that have this shape begin.
    pub planes: Vec<usize>,
}

pub(crate) struct State {
    /// The piece in column 0 and row 0.
    pub at: Placement,
    /// Those of its shape: one for each column in which it is between the walls.
    pub spots: Range<usize>,
    shape: usize,
    /// Where its plane begins, and that of its shape.
    pub plane: usize,
    pub fits: usize,
    pub turns: Vec<StateTurn>,
    /// What makes a turn that ends in it a spin, if anything does.
    pub spin: Option<SpinTest>,
}

/// A sweep that is not always tried. It has a plane of its own, in which its target fits only where it is.
pub(crate) struct Gate {
    pub state: usize,
    pub turn: usize,
    pub sweep: usize,
}

impl MoveTable {
    pub(crate) fn new(rules: &Ruleset, piece: PieceId) -> Self {
        let spawn = Placement::spawn(rules, piece);
        let states = connected_states(rules, Placement { x: 0, y: 0, ..spawn });
        let counted = rules.rotation.upward_kicks.filter(|&limit| limit <= COUNTED_RISES);
        let layers = counted.map_or(1, |limit| limit as usize + 1);
        let kicks = states.iter().flat_map(|&state| {
            distinct_turns(rules, state).filter_map(move |turn| state.turned(rules, turn)).flat_map(|to| to.1)
        });
        let mut table = Self {
            spots: Vec::new(),
            shapes: Vec::new(),
            states: Vec::new(),
            gates: Vec::new(),
            span: 0,
            margin: 0,
            step: rules.shift.step as usize,
            spawn,
            falls_at_spawn: rules.spawn.fall,
            straight: rules.drop.straight,
            usual_entry: spawn.entered(rules, &Board::new(&rules.grid)).unwrap_or(spawn),
            has_twins: false,
            can_spin: false,
            ceiling: rules.grid.ceiling.then(|| rules.grid.rows()),
            rise: 0,
            dip: 1,
            headroom: 0,
            open_sky: -1,
            highest_stacks: [-1; 3],
            highest_for_spins: [-1; 3],
            exact: rules.rotation.upward_kicks == counted
                && rules.spawn.lift == 0
                && rules.rotation.second_press.is_none()
                && { kicks }.all(|kick| kick.when != KickCondition::Visible || kick.held.is_some()),
        };
        for (layer, &at) in (0..layers).flat_map(|layer| states.iter().map(move |state| (layer, state))) {
            let state_of = |to: Placement, rises: bool| {
                let index =
                    states.iter().position(|state| (state.piece, state.state) == (to.piece, to.state))?;
                let layer = layer + usize::from(rises && counted.is_some());
                (layer < layers).then_some(layer * states.len() + index)
            };
            let shape = table.add_shape(rules, at);
            table.states.push(State {
                at,
                spots: table.shapes[shape].spots.clone(),
                shape,
                plane: 0,
                fits: 0,
                turns: distinct_turns(rules, at)
                    .filter_map(|turn| StateTurn::new(rules, at, turn, state_of))
                    .collect(),
                spin: SpinTest::of(rules, at),
            });
        }
        table.has_twins = table.shapes.len() < states.len();
        table.can_spin = !table.straight && table.states.iter().any(|state| state.spin.is_some());
        table.lay_out();
        table.find_limits(rules);
        table
    }

    /// The number of a state's shape, which gets its spots if it is new.
    fn add_shape(&mut self, rules: &Ruleset, state: Placement) -> usize {
        let shape = state.shape(rules);
        if let Some(twin) = self.states.iter().find(|other| other.at.shape(rules) == shape) {
            return twin.shape;
        }
        let first = self.spots.len();
        self.spots.extend((0..columns_of(rules, state)).map(|x| state.moved(x as i32, 0)));
        let cells: Vec<_> = shape.cells().map(|Point { x, y }| (x as usize, y as u32)).collect();
        let filled_up = |four: &[_]| std::array::from_fn(|index| four[index.min(four.len() - 1)]);
        self.shapes.push(ShapeRun {
            spots: first..self.spots.len(),
            fours: cells.chunks(4).map(filled_up).collect(),
            cells,
            height: shape.height(),
            fits: 0,
            planes: Vec::new(),
        });
        self.shapes.len() - 1
    }

    fn turns(&self) -> impl Iterator<Item = &StateTurn> {
        self.states.iter().flat_map(|state| &state.turns)
    }

    fn lay_out(&mut self) {
        let steps =
            self.turns().flat_map(|turn| &turn.sweeps).map(|sweep| sweep.by.x.unsigned_abs() as usize);
        self.margin = steps.fold(self.step, usize::max);
        self.span =
            self.shapes.iter().fold(1, |span, shape| shape.spots.len().max(span)).next_multiple_of(CHUNK);
        let planes: Vec<_> = (self.states.iter().enumerate())
            .map(|(index, state)| [index, state.shape].map(|plane| self.planes_length(plane)))
            .collect();
        // The copies of a state that count upward kicks share their gates.
        let (first_gate, mut gates) = (self.fits_length(), FxHashMap::default());
        for (index, (state, &[plane, fits])) in self.states.iter_mut().zip(&planes).enumerate() {
            (state.plane, state.fits, self.shapes[state.shape].fits) = (plane, fits, fits);
            self.shapes[state.shape].planes.push(plane);
            for (turn, own) in state.turns.iter_mut().enumerate() {
                own.aim(&planes);
                for (sweep, own) in own.sweeps.iter_mut().enumerate().filter(|sweep| sweep.1.is_gated) {
                    let key = (state.at, turn, own.by.x, own.by.y, own.columns.clone(), own.when as u8);
                    own.fits = *gates.entry(key).or_insert_with(|| {
                        self.gates.push(Gate { state: index, turn, sweep });
                        first_gate + (self.gates.len() - 1) * self.span
                    });
                }
            }
        }
    }

    /// The words in the planes of the shapes and the gates.
    #[inline(always)]
    pub(crate) fn fits_length(&self) -> usize {
        self.planes_length(self.shapes.len()) + self.gates.len() * self.span
    }

    /// The words in this many planes, with their margins.
    #[inline(always)]
    pub(crate) fn planes_length(&self, planes: usize) -> usize {
        self.margin + planes * (self.span + self.margin)
    }

    fn find_limits(&mut self, rules: &Ruleset) {
        let tallest = self.shapes.iter().map(|shape| shape.height).max().unwrap_or(1);
        self.rise = self.turns().map(|turn| turn.rise as i32).fold(0, i32::max);
        self.dip = self.turns().map(StateTurn::dip).fold(1, i32::max);
        self.headroom = self.turns().map(|turn| turn.rise as i32 + turn.dip()).fold(tallest.max(2), i32::max);
        let start = self.spawn.y - i32::from(self.falls_at_spawn);
        let clearance =
            (0..=start).rev().take(24).find(|&floor| self.goes_everywhere_above(floor, start)).unwrap_or(-1);
        self.open_sky = match self.ceiling {
            _ if self.straight => {
                if clearance >= rules.grid.height {
                    rules.grid.height
                } else {
                    -1
                }
            }
            Some(ceiling) => clearance.min(ceiling - self.rise - tallest) - self.dip,
            None => clearance - self.dip,
        };
        self.highest_stacks = [16, 32, 64].map(|rows| {
            let from_spawn = !self.straight && self.spawn.y + self.rise < rows - 1;
            // No shift may be a whole word.
            let room = if self.headroom.max(self.rise.max(self.dip) + tallest) < rows {
                rows - self.headroom
            } else {
                -1
            };
            if from_spawn { room } else { room.min(self.open_sky) }
        });
        self.highest_for_spins = self.highest_stacks;
        if self.states.iter().any(|state| state.spin.is_some()) {
            for (highest, rows) in self.highest_for_spins.iter_mut().zip([16, 32, 64]) {
                // From the sky, a flood leaves out turns that end on top of the tallest stack that it serves.
                if *highest <= self.open_sky {
                    *highest =
                        (*highest).min(if self.straight { self.open_sky } else { rows - self.headroom } - 1);
                }
            }
        }
    }

    /// Whether shifts, falls and unkicked turns that stay at `floor` or above lead to every state in every column.
    fn goes_everywhere_above(&self, floor: i32, start: i32) -> bool {
        let highest = |state: usize| {
            self.ceiling.map_or(start + 16, |ceiling| ceiling - self.shapes[self.states[state].shape].height)
        };
        // Falling is free, so only the highest row reached in each column matters.
        let mut best = vec![-1; self.planes_length(self.states.len())];
        let mut frontier = vec![(0, self.spawn.x as usize, start)];
        while let Some((index, x, y)) = frontier.pop() {
            let (state, y) = (&self.states[index], y.min(highest(index)));
            if y < floor || y <= best[state.plane + x] {
                continue;
            }
            for x in (x % self.step..state.spots.len()).step_by(self.step) {
                best[state.plane + x] = y;
                let firsts =
                    state.turns.iter().flat_map(|turn| turn.sweeps.iter().take_while(|sweep| sweep.is_first));
                for sweep in firsts.filter(|sweep| sweep.columns.contains(&x)) {
                    if highest(sweep.to) - sweep.by.y.max(0) >= floor {
                        frontier.push((sweep.to, x.wrapping_add_signed(sweep.by.x as isize), y + sweep.by.y));
                    }
                }
            }
        }
        self.states.iter().all(|state| best[state.plane..][..state.spots.len()].iter().all(|&y| y >= floor))
    }

    /// Each distinct shape in each column, at row 0. Results have one word of rows for each.
    #[inline]
    pub fn spots(&self) -> &[Placement] {
        &self.spots
    }

    /// The spot with the same cells as `at`, whatever its row.
    pub fn spot_of(&self, rules: &Ruleset, at: Placement) -> Option<usize> {
        let mut runs = self.shapes.iter().filter(|run| !run.spots.is_empty());
        let run = runs.find(|run| self.spots[run.spots.start].shape(rules) == at.shape(rules))?;
        run.spots.clone().nth(usize::try_from(at.x).ok()?)
    }

    /// The same cells as `at`, in the state that their spot has.
    pub(crate) fn in_spot(&self, rules: &Ruleset, at: Placement) -> Option<Placement> {
        Some(self.spots[self.spot_of(rules, at)?].moved(0, at.y))
    }

    /// The tallest stack on which a flood of this word can work; negative if none.
    #[inline]
    pub fn highest_stack<W: Column>(&self) -> i32 {
        self.highest_stacks[W::ROWS as usize / 32]
    }

    /// The same for a flood that tells spins apart: at most a row less.
    #[inline]
    pub fn highest_stack_for_spins<W: Column>(&self) -> i32 {
        self.highest_for_spins[W::ROWS as usize / 32]
    }

    /// Whether, above a stack this tall, the piece can get to every state in every column.
    #[inline]
    pub fn is_free_above(&self, top: i32) -> bool {
        top <= self.open_sky
    }

    /// Whether, on a stack this tall, the piece's places are exactly those straight down from the sky.
    #[inline]
    pub fn only_drops(&self, top: i32) -> bool {
        self.straight && self.is_free_above(top)
    }

    /// False where floods only approximate the rules, which allow many upward kicks but not any number, lift a blocked spawn,
    /// have kicks only for the visible rows, or turn at a second press.
    #[inline]
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// Whether any of its turns can be a spin.
    #[inline]
    pub fn can_spin(&self) -> bool {
        self.can_spin
    }

    /// Where the piece is once it has entered a board that is not in its way.
    #[inline]
    pub fn usual_entry(&self) -> Placement {
        self.usual_entry
    }

    /// Where the piece is once it has entered this board; `None` if it is blocked.
    #[inline]
    pub fn entry(&self, rules: &Ruleset, board: &Board) -> Option<Placement> {
        self.spawn.entered(rules, board)
    }
}
