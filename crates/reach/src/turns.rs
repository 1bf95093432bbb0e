//! A state's turns, as kicks that are tried in many columns at once.

use std::ops::Range;

use minoforge_engine::Placement;
use minoforge_rules::settings::{KickCondition, SpinRule};
use minoforge_rules::{Point, Ruleset, Turn};

/// One turn from one state.
pub(crate) struct StateTurn {
    /// In the order of trying. Those that never stay between the walls are left out.
    pub sweeps: Vec<Sweep>,
    pub volleys: Vec<Volley>,
    /// The farthest that it lifts the piece. Its sources are lifted so far first, so that each kick only lowers them.
    pub rise: u32,
    /// By column, where the piece's corner goes from row 0 before any kick.
    pub plain: Vec<Point>,
    /// That state's cells in reading order, each with whether it is outside the pivot's column.
    pub plain_cells: Vec<(Point, bool)>,
}

/// One kick, in a run of columns from which it moves the piece alike.
pub(crate) struct Sweep {
    /// The state that it leads to.
    pub to: usize,
    /// Where to read whether it succeeds from the first column: in the plane of that state's shape, or of its gate.
    pub fits: usize,
    /// How many columns to the right of its volley's leftmost it leads.
    pub slot: usize,
    /// How far below its turn's `rise` it leads.
    pub down: u32,
    /// How far the piece's corner moves.
    pub by: Point,
    /// The columns from which it is tried and stays between the walls.
    pub columns: Range<usize>,
    pub when: KickCondition,
    /// Whether more than the walls can keep it from being tried.
    pub is_gated: bool,
    /// Whether it makes a full spin of a mini.
    pub upgrades: bool,
    /// Whether it is always the first to be tried.
    pub is_first: bool,
}

/// Sweeps in a row that lead to one state and to columns near each other. What they reach is gathered in registers and
/// stored once, since a store that the next sweep reads back would hold it up.
pub(crate) struct Volley {
    pub sweeps: Range<usize>,
    /// The leftmost place that the first column leads to, in the planes of states.
    pub target: usize,
    pub upgrades: bool,
}

/// The columns that one volley can lead to from one.
pub(crate) const SLOTS: usize = 4;

/// In how many columns a state fits between the walls.
pub(crate) fn columns_of(rules: &Ruleset, state: Placement) -> usize {
    (rules.grid.width - state.shape(rules).width() + 1).max(0) as usize
}

impl StateTurn {
    /// `state_of` numbers the state that a kick leads to, given whether it is upward; `None` if it is not allowed.
    pub fn new(
        rules: &Ruleset,
        from: Placement,
        turn: Turn,
        state_of: impl Fn(Placement, bool) -> Option<usize>,
    ) -> Option<Self> {
        let (to, kicks) = from.turned(rules, turn)?;
        let plain: Vec<_> = (0..columns_of(rules, from) as i32)
            .filter_map(|x| Some(from.moved(x, 0).turned(rules, turn)?.0.corner()))
            .collect();
        let inside = 0..columns_of(rules, to) as i32;
        let mut sweeps = Vec::with_capacity(kicks.len());
        // No button is held while time stands still.
        for (index, kick) in kicks.iter().enumerate().filter(|(_, kick)| kick.held.is_none()) {
            let Some(state) = state_of(to, kick.by.y > 0) else { continue };
            let when = match kick.when {
                KickCondition::Visible | KickCondition::Wall => KickCondition::Always,
                when => when,
            };
            let way = |x: usize| {
                let is_tried = kick.when != KickCondition::Wall || !inside.contains(&plain[x].x);
                let corner = plain[x] + kick.by;
                (is_tried && inside.contains(&corner.x)).then(|| Point::new(corner.x - x as i32, corner.y))
            };
            let mut columns = 0..0;
            while columns.end < plain.len() {
                let (first, by) = (columns.end, way(columns.end));
                columns = first..(first..plain.len()).find(|&x| way(x) != by).unwrap_or(plain.len());
                let Some(by) = by else { continue };
                let between_walls = (0..plain.len() as i32).filter(|x| inside.contains(&(x + by.x)));
                sweeps.push(Sweep {
                    to: state,
                    fits: 0,
                    slot: 0,
                    down: 0,
                    by,
                    is_gated: when != KickCondition::Always || between_walls.count() != columns.len(),
                    columns: columns.clone(),
                    when,
                    upgrades: rules.piece(to.piece).spin == SpinRule::Corners
                        && turn != Turn::Flip
                        && rules.spins.full_kick == Some(index as i32 + 1),
                    is_first: index == 0 && when == KickCondition::Always,
                });
            }
        }
        let to = Placement { x: 0, y: 0, ..to };
        let centre = to.centre(rules)..to.centre(rules) + rules.grid.piece_scale;
        let mut plain_cells: Vec<_> = to.cells(rules).map(|cell| (cell, !centre.contains(&cell.x))).collect();
        plain_cells.sort_by_key(|&(Point { x, y }, _)| (-y, x));
        let rise = sweeps.iter().fold(0, |rise, sweep| rise.max(sweep.by.y)) as u32;
        Some(Self { sweeps, volleys: Vec::new(), rise, plain, plain_cells })
    }

    /// Points the sweeps at their places, given where each state's plane and its shape's begin. Kicks that upgrade a
    /// spin are kept apart from others.
    pub fn aim(&mut self, planes: &[[usize; 2]]) {
        let mut start = 0;
        while let Some(&Sweep { to, upgrades, by, .. }) = self.sweeps.get(start) {
            let (mut end, mut left, mut right) = (start, by.x, by.x);
            while let Some(next) = self.sweeps.get(end)
                && (next.to, next.upgrades) == (to, upgrades)
                && right.max(next.by.x) - left.min(next.by.x) < SLOTS as i32
            {
                (end, left, right) = (end + 1, left.min(next.by.x), right.max(next.by.x));
            }
            let [plane, fits] = planes[to];
            for sweep in &mut self.sweeps[start..end] {
                sweep.fits = fits.wrapping_add_signed(sweep.by.x as isize);
                sweep.down = (self.rise as i32 - sweep.by.y) as u32;
                sweep.slot = (sweep.by.x - left) as usize;
            }
            self.volleys.push(Volley {
                sweeps: start..end,
                target: plane.wrapping_add_signed(left as isize),
                upgrades,
            });
            start = end;
        }
    }

    /// The farthest that it lowers the piece, or looks down.
    pub fn dip(&self) -> i32 {
        self.sweeps.iter().fold(0, |dip, sweep| dip.max(-sweep.by.y).max(-self.plain[0].y))
    }
}

/// The turns from here, without one that repeats another or does nothing.
pub(crate) fn distinct_turns(rules: &Ruleset, from: Placement) -> impl Iterator<Item = Turn> {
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
pub(crate) fn connected_states(rules: &Ruleset, start: Placement) -> Vec<Placement> {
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
