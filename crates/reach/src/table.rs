//! One piece's moves as a graph whose nodes are a state in a column, with every row at once.

use std::ops::Range;

use minoforge_engine::{Board, Placement};
use minoforge_rules::settings::{KickCondition, SpinRule};
use minoforge_rules::{PieceId, Point, Ruleset, Turn};

use crate::lanes::Column;
use crate::spins::SpinTest;

/// A limit on upward kicks up to this is followed exactly, with a copy of the graph for each count used.
const COUNTED_RISES: i32 = 3;

/// One piece's table.
pub struct MoveTable {
    spots: Vec<Placement>,
    /// Each run of spots that share a shape, with its cells.
    pub(crate) shapes: Vec<ShapeRun>,
    pub(crate) nodes: Vec<Node>,
    /// The nodes of each state that fits between the walls, from the left.
    pub(crate) states: Vec<Range<usize>>,
    pub(crate) step: usize,
    pub(crate) tests: Vec<Test>,
    /// The node and row of the spawn place.
    pub(crate) spawn: (usize, i32),
    pub(crate) falls_at_spawn: bool,
    pub(crate) straight: bool,
    /// Whether any test has a condition.
    pub(crate) conditional: bool,
    /// Whether any moves the piece and leaves it in the same state.
    pub(crate) hops: bool,
    pub(crate) ceiling: Option<i32>,
    /// The farthest that a turn lifts the piece.
    pub(crate) rise: i32,
    /// The farthest that a turn or a fall lowers it.
    pub(crate) dip: i32,
    /// The tallest stack that leaves the piece free to reach every node above it.
    pub(crate) open_sky: i32,
    /// The tallest stack that a word of 16, 32 and 64 rows serves.
    highest_stacks: [i32; 3],
    exact: bool,
    usual_entry: Placement,
    /// Whether two of its states have the same shape, so that a spot does not say which the piece is in.
    pub(crate) has_twins: bool,
}

pub(crate) struct ShapeRun {
    pub spots: Range<usize>,
    pub cells: Vec<(usize, u32)>,
    pub height: i32,
}

pub(crate) struct Node {
    /// The piece at row 0.
    pub at: Placement,
    /// Whether it has an upward kick left.
    pub may_rise: bool,
    pub spot: usize,
    pub neighbours: [Option<usize>; 2],
    pub turns: Vec<NodeTurn>,
    /// What makes a turn that ends here a spin, if anything does.
    pub spin: Option<SpinTest>,
}

pub(crate) struct NodeTurn {
    pub tests: Range<usize>,
    /// The plain turn's cells in reading order, if a condition needs them: the column unless it is in a wall,
    /// the row from the node's own, and whether it is outside the pivot's column.
    pub plain_cells: Vec<(Option<usize>, i32, bool)>,
}

/// A kick that stays between the walls.
#[derive(Clone, Copy)]
pub(crate) struct Test {
    pub node: u32,
    pub spot: u32,
    pub up: u32,
    pub down: u32,
    pub when: KickCondition,
    /// Whether it makes a full spin of a mini.
    pub upgrades: bool,
    first: bool,
}

impl MoveTable {
    pub(crate) fn new(rules: &Ruleset, piece: PieceId) -> Self {
        let spawn = Placement::spawn(rules, piece);
        let states = connected_states(rules, Placement { x: 0, y: 0, ..spawn });
        let columns = |state: &Placement| (rules.grid.width - state.shape(rules).width() + 1).max(0) as usize;
        let counted = rules.rotation.upward_kicks.filter(|&limit| limit <= COUNTED_RISES);
        let layers = counted.map_or(1, |limit| limit as usize + 1);
        let mut table = Self {
            spots: Vec::new(),
            shapes: Vec::new(),
            nodes: Vec::new(),
            states: Vec::new(),
            step: rules.shift.step as usize,
            tests: Vec::new(),
            spawn: (spawn.x as usize, spawn.y),
            falls_at_spawn: rules.spawn.fall,
            straight: rules.drop.straight,
            conditional: false,
            hops: false,
            usual_entry: spawn.entered(rules, &Board::new(&rules.grid)).unwrap_or(spawn),
            has_twins: false,
            ceiling: rules.grid.ceiling.then(|| rules.grid.rows()),
            rise: 0,
            dip: 1,
            open_sky: -1,
            highest_stacks: [-1; 3],
            exact: rules.rotation.upward_kicks == counted
                && rules.spawn.lift == 0
                && rules.rotation.second_press.is_none(),
        };
        let mut first_nodes = Vec::new();
        for (layer, state) in (0..layers).flat_map(|layer| states.iter().map(move |state| (layer, state))) {
            let may_rise = counted.is_none() || layer + 1 < layers;
            let shape = state.shape(rules);
            let first_spot = table.spot_of(rules, *state).unwrap_or_else(|| {
                let first = table.spots.len();
                table.spots.extend((0..columns(state)).map(|x| state.moved(x as i32, 0)));
                let cells = shape.cells().map(|Point { x, y }| (x as usize, y as u32)).collect();
                table.shapes.push(ShapeRun {
                    spots: first..table.spots.len(),
                    cells,
                    height: shape.height(),
                });
                first
            });
            let (first, count, step) = (table.nodes.len(), columns(state), rules.shift.step as usize);
            first_nodes.push(first);
            table.states.extend((count > 0).then_some(first..first + count));
            table.nodes.extend((0..count).map(|x| {
                let neighbours =
                    [x.checked_sub(step), Some(x + step).filter(|&x| x < count)].map(|x| Some(first + x?));
                Node {
                    at: state.moved(x as i32, 0),
                    may_rise,
                    spot: first_spot + x,
                    neighbours,
                    turns: Vec::new(),
                    spin: SpinTest::of(rules, state.moved(x as i32, 0)),
                }
            }));
        }
        let node_of = |at: Placement, layer: usize| {
            let index = states.iter().position(|state| (state.piece, state.state) == (at.piece, at.state))?;
            usize::try_from(at.x)
                .ok()
                .filter(|&x| x < columns(&states[index]))
                .and_then(|x| Some(first_nodes.get(layer * states.len() + index)? + x))
        };
        let starts = || states.iter().flat_map(|state| (0..columns(state)).map(|x| state.moved(x as i32, 0)));
        for (node, (layer, from)) in
            (0..layers).flat_map(|layer| starts().map(move |from| (layer, from))).enumerate()
        {
            for turn in distinct_turns(rules, from) {
                table.add_turn(rules, node, from, turn, &|at, rises| {
                    node_of(at, layer + usize::from(rises && counted.is_some()))
                });
            }
        }
        table.conditional = table.tests.iter().any(|test| test.when != KickCondition::Always);
        table.has_twins = table.shapes.len() < states.len();
        table.find_limits(rules);
        table
    }

    fn add_turn(
        &mut self,
        rules: &Ruleset,
        node: usize,
        from: Placement,
        turn: Turn,
        node_of: &dyn Fn(Placement, bool) -> Option<usize>,
    ) {
        let Some((plain, kicks)) = from.turned(rules, turn) else { return };
        let start = self.tests.len();
        for (index, kick) in kicks.iter().enumerate() {
            let to = plain.moved(kick.by.x, kick.by.y);
            let when = match kick.when {
                // No button is held while time stands still.
                _ if kick.held.is_some() => continue,
                KickCondition::Visible => {
                    self.exact = false;
                    KickCondition::Always
                }
                KickCondition::Wall if node_of(plain, false).is_some() => continue,
                KickCondition::Wall => KickCondition::Always,
                when => when,
            };
            let Some(target) = node_of(to, kick.by.y > 0) else { continue };
            (self.rise, self.dip) = (self.rise.max(to.y), self.dip.max(-to.y).max(-plain.y));
            self.hops |= (to.piece, to.state) == (from.piece, from.state) && to != from;
            let (node, spot, up, down) =
                (target as u32, self.nodes[target].spot as u32, to.y.max(0) as u32, (-to.y).max(0) as u32);
            self.tests.push(Test {
                node,
                spot,
                up,
                down,
                when,
                upgrades: turn != Turn::Flip && rules.spins.full_kick == Some(index as i32 + 1),
                first: index == 0 && when == KickCondition::Always,
            });
        }
        let mut plain_cells = Vec::new();
        if kicks
            .iter()
            .any(|kick| matches!(kick.when, KickCondition::FirstOffCentre | KickCondition::AnyOffCentre))
        {
            let (mut cells, centre): (Vec<_>, _) = (plain.cells(rules).collect(), plain.centre(rules));
            cells.sort_by_key(|&Point { x, y }| (-y, x));
            let column = |x: i32| (0..rules.grid.width).contains(&x).then_some(x as usize);
            plain_cells.extend(cells.into_iter().map(|Point { x, y }| {
                (column(x), y, !(centre..centre + rules.grid.piece_scale).contains(&x))
            }));
        }
        self.nodes[node].turns.push(NodeTurn { tests: start..self.tests.len(), plain_cells });
    }

    fn find_limits(&mut self, rules: &Ruleset) {
        let tallest = self.shapes.iter().map(|shape| shape.height).max().unwrap_or(1);
        let start = self.spawn.1 - i32::from(self.falls_at_spawn);
        let clearance = (0..=start)
            .rev()
            .take(24)
            .find(|&floor| self.reaches_every_node_above(floor, start))
            .unwrap_or(-1);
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
            let from_spawn = !self.straight && self.spawn.1 + self.rise < rows - 1;
            // There must also be room to place the piece on top, and no shift may be a whole word.
            let room =
                if self.rise.max(self.dip) + tallest < rows { rows - self.dip.max(tallest) } else { -1 };
            if from_spawn { room } else { room.min(self.open_sky) }
        });
    }

    /// Whether shifts, falls and unkicked turns that stay at `floor` or above lead to every node.
    fn reaches_every_node_above(&self, floor: i32, start: i32) -> bool {
        let heights: Vec<i32> =
            self.shapes.iter().flat_map(|shape| shape.spots.clone().map(|_| shape.height)).collect();
        let highest =
            |node: usize| self.ceiling.map_or(start + 16, |ceiling| ceiling - heights[self.nodes[node].spot]);
        // Falling is free, so only the highest row reached at each node matters.
        let mut best = vec![-1; self.nodes.len()];
        let mut frontier = vec![(self.spawn.0, start)];
        while let Some((node, y)) = frontier.pop() {
            let y = y.min(highest(node));
            if y >= floor && y > best[node] {
                best[node] = y;
                let Node { neighbours, turns, .. } = &self.nodes[node];
                frontier.extend(neighbours.iter().flatten().map(|&next| (next, y)));
                let firsts = turns
                    .iter()
                    .filter_map(|turn| self.tests[turn.tests.clone()].first())
                    .filter(|test| test.first);
                let leads = firsts
                    .map(|test| (test.node as usize, test.up as i32, y + test.up as i32 - test.down as i32));
                frontier.extend(
                    leads.filter(|&(next, up, _)| highest(next) - up >= floor).map(|(next, _, y)| (next, y)),
                );
            }
        }
        best.iter().all(|&y| y >= floor)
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

    /// The tallest stack on which a flood of this word can work; negative if none.
    #[inline]
    pub fn highest_stack<W: Column>(&self) -> i32 {
        self.highest_stacks[W::ROWS as usize / 32]
    }

    /// Whether, on a stack this tall, the piece's places are exactly those straight down from the sky.
    #[inline]
    pub fn only_drops(&self, top: i32) -> bool {
        self.straight && top <= self.open_sky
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
        !self.straight && self.nodes.iter().any(|node| node.spin.is_some())
    }

    /// Where the piece is once it has entered a board that is not in its way.
    #[inline]
    pub fn usual_entry(&self) -> Placement {
        self.usual_entry
    }

    /// Where the piece is once it has entered this board; `None` if it is blocked.
    #[inline]
    pub fn entry(&self, rules: &Ruleset, board: &Board) -> Option<Placement> {
        self.nodes[self.spawn.0].at.moved(0, self.spawn.1).entered(rules, board)
    }
}

/// The turns from here, without one that repeats another or does nothing.
fn distinct_turns(rules: &Ruleset, from: Placement) -> impl Iterator<Item = Turn> {
    let transition = move |turn| rules.state(from.piece, from.state).turn(turn);
    // Even a turn that moves nothing can be a spin.
    let spins = rules.piece(from.piece).spin != SpinRule::Never;
    let still = rules.piece(from.piece).states.iter().all(|state| {
        let mut transitions = Turn::ALL.into_iter().filter_map(|turn| state.turn(turn));
        state.shape == *from.shape(rules)
            && transitions.all(|to| {
                to.piece == from.piece
                    && to.offset == Point::ZERO
                    && to.kicks.first() == Some(&Default::default())
            })
    });
    Turn::ALL.into_iter().filter(move |&turn| {
        (spins || !still) && (turn != Turn::Ccw || transition(turn) != transition(Turn::Cw))
    })
}

/// Every state, of this piece or another, that turns can lead to; `start` first.
fn connected_states(rules: &Ruleset, start: Placement) -> Vec<Placement> {
    let mut states = vec![start];
    let mut seen = rustc_hash::FxHashSet::from_iter([start]);
    let mut done = 0;
    while let Some(&from) = states.get(done) {
        done += 1;
        let next = distinct_turns(rules, from)
            .filter_map(|turn| from.turned(rules, turn))
            .map(|(to, _)| Placement { x: 0, y: 0, ..to });
        states.extend(next.filter(|&state| seen.insert(state)));
    }
    states
}
