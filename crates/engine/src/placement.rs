//! A piece at a place, and where it can go from there.

use minoforge_rules::settings::{KickCondition, SpinRule};
use minoforge_rules::{Kick, PieceId, Point, Ruleset, Shape, Turn};

use crate::{Board, Buttons, Spin};

/// A piece in one state. `x` and `y` are the lowest column and row among its cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Placement {
    /// The kind of piece.
    pub piece: PieceId,
    /// Its state.
    pub state: u8,
    /// Its leftmost column.
    pub x: i32,
    /// Its lowest row.
    pub y: i32,
}

/// One kick test, tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KickTrial {
    /// Its place in the list, from 0.
    pub index: usize,
    /// How far it moves the piece.
    pub by: Point,
    /// Where the piece would be.
    pub to: Placement,
    /// What came of it.
    pub verdict: KickVerdict,
}

/// What decides which kicks a turn may use, besides the field. A `bool` gives one with no button held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leeway {
    /// Whether the piece may still kick upward.
    pub may_rise: bool,
    /// The buttons that are held.
    pub held: Buttons,
}

impl From<bool> for Leeway {
    #[inline]
    fn from(may_rise: bool) -> Self {
        Self { may_rise, held: Buttons::empty() }
    }
}

/// What came of a kick test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KickVerdict {
    /// The place is free.
    Free,
    /// Something is in the way.
    Blocked,
    /// Its condition does not hold.
    Skipped,
}

impl Placement {
    /// Where a piece enters, in its usual state.
    #[inline]
    pub fn spawn(rules: &Ruleset, piece: PieceId) -> Self {
        Self::spawn_in(rules, piece, rules.piece(piece).spawn_state)
    }

    /// Where a piece enters in this state.
    #[inline]
    pub fn spawn_in(rules: &Ruleset, piece: PieceId, state: u8) -> Self {
        let Point { x, y } = rules.state(piece, state).spawn;
        Self { piece, state, x, y }
    }

    /// Its shape.
    #[inline]
    pub fn shape(self, rules: &Ruleset) -> &Shape {
        &rules.state(self.piece, self.state).shape
    }

    /// The lower left corner of its shape.
    #[inline]
    pub fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    /// Its cells on the field.
    #[inline]
    pub fn cells(self, rules: &Ruleset) -> impl Iterator<Item = Point> {
        rules.state(self.piece, self.state).cells.iter().map(move |&cell| self.corner() + cell)
    }

    /// Whether both have the same cells, whatever their states.
    #[inline]
    pub fn covers_same(self, other: Self, rules: &Ruleset) -> bool {
        (self.x, self.y) == (other.x, other.y) && self.shape(rules) == other.shape(rules)
    }

    /// The cell of its pivot.
    #[inline]
    pub fn pivot(self, rules: &Ruleset) -> Point {
        self.corner() + rules.state(self.piece, self.state).pivot
    }

    /// The column that off-centre kick tests go by.
    #[inline]
    pub fn centre(self, rules: &Ruleset) -> i32 {
        self.x + rules.state(self.piece, self.state).centre
    }

    /// The same piece, moved.
    #[must_use]
    #[inline]
    pub fn moved(self, dx: i32, dy: i32) -> Self {
        Self { x: self.x + dx, y: self.y + dy, ..self }
    }

    /// Whether nothing is in its way.
    #[inline]
    pub fn fits(self, rules: &Ruleset, board: &Board) -> bool {
        board.fits(self.shape(rules), self.x, self.y)
    }

    /// Where a piece put here ends up as it enters: lifted if it is blocked, then a row down if the rules
    /// say so. `None` if it has no room.
    #[inline]
    pub fn entered(self, rules: &Ruleset, board: &Board) -> Option<Self> {
        let free = (0..=rules.spawn.lift).map(|rows| self.moved(0, rows)).find(|at| at.fits(rules, board))?;
        Some(
            Some(free.moved(0, -1))
                .filter(|below| rules.spawn.fall && below.fits(rules, board))
                .unwrap_or(free),
        )
    }

    /// Whether the rules let a shift or turn go from here to there, whatever is in the way.
    #[inline]
    pub fn may_steer(self, to: Self, rules: &Ruleset) -> bool {
        !rules.drop.straight || self.y.min(to.y) >= rules.grid.height
    }

    /// Where one shift takes it, if it can go.
    #[inline]
    pub fn shifted(self, rules: &Ruleset, board: &Board, direction: i32) -> Option<Self> {
        Some(self.moved(direction * rules.shift.step, 0))
            .filter(|&to| self.may_steer(to, rules) && to.fits(rules, board))
    }

    /// Where it stops if it falls straight down.
    #[must_use]
    #[inline]
    pub fn landed(self, rules: &Ruleset, board: &Board) -> Self {
        Self { y: board.landing(self.shape(rules), self.x, self.y), ..self }
    }

    /// Where a turn puts it before any kick, and the kicks to try; `None` if the rules have no such turn.
    #[inline]
    pub fn turned(self, rules: &Ruleset, turn: Turn) -> Option<(Self, &[Kick])> {
        let transition = rules.state(self.piece, self.state).turn(turn)?;
        let Point { x: dx, y: dy } = transition.offset;
        let mut to = Self { piece: transition.piece, state: transition.state, ..self.moved(dx, dy) };
        if rules.rotation.push_inside {
            to.x = to.x.min(rules.grid.width - to.shape(rules).width()).max(0);
        }
        Some((to, &transition.kicks))
    }

    /// Tries each kick of a turn to `plain`, in order. The first that is free wins.
    #[inline]
    pub fn trials<'a>(
        self,
        rules: &'a Ruleset,
        board: &'a Board,
        (plain, kicks): (Self, &'a [Kick]),
        leeway: impl Into<Leeway>,
    ) -> impl Iterator<Item = KickTrial> + 'a {
        let Leeway { may_rise, held: buttons } = leeway.into();
        kicks.iter().enumerate().map(move |(index, &Kick { by, when, held })| {
            let to = plain.moved(by.x, by.y);
            let allowed = (may_rise || by.y <= 0)
                && held.is_none_or(|lean| buttons.contains(lean.into()))
                && self.may_steer(to, rules)
                && (when == KickCondition::Always || self.meets(when, plain, rules, board));
            let verdict = match allowed {
                false => KickVerdict::Skipped,
                true if to.fits(rules, board) => KickVerdict::Free,
                true => KickVerdict::Blocked,
            };
            KickTrial { index, by, to, verdict }
        })
    }

    /// The kick that a turn would use.
    #[inline]
    pub fn kicked(
        self,
        rules: &Ruleset,
        board: &Board,
        turn: Turn,
        leeway: impl Into<Leeway>,
    ) -> Option<KickTrial> {
        self.trials(rules, board, self.turned(rules, turn)?, leeway)
            .find(|trial| trial.verdict == KickVerdict::Free)
    }

    fn meets(self, condition: KickCondition, plain: Self, rules: &Ruleset, board: &Board) -> bool {
        let mut blocked = plain.cells(rules).filter(|&Point { x, y }| board.blocked(x, y));
        let centre = plain.centre(rules);
        let off_centre = |Point { x, .. }| !(centre..centre + rules.grid.piece_scale).contains(&x);
        match condition {
            KickCondition::Always => true,
            KickCondition::Grounded => !self.moved(0, -1).fits(rules, board),
            KickCondition::Wall => plain.x < 0 || plain.x + plain.shape(rules).width() > board.width(),
            KickCondition::Touching => [-1, 1].iter().any(|&dx| !self.moved(dx, 0).fits(rules, board)),
            KickCondition::FirstOffCentre => {
                blocked.min_by_key(|&Point { x, y }| (-y, x)).is_none_or(off_centre)
            }
            KickCondition::AnyOffCentre => blocked.any(off_centre),
            KickCondition::Visible => self.y < rules.grid.height,
        }
    }

    /// What sort of spin it is to lock here straight after `turn` with its `kick`th test, from 0.
    pub fn spin(self, rules: &Ruleset, board: &Board, turn: Turn, kick: usize) -> Spin {
        let immobile =
            || [(-1, 0), (1, 0), (0, 1)].iter().all(|&(dx, dy)| !self.moved(dx, dy).fits(rules, board));
        match rules.piece(self.piece).spin {
            SpinRule::Immobile if immobile() => Spin::Full,
            SpinRule::ImmobileMini if immobile() => Spin::Mini,
            SpinRule::Corners => {
                let (Point { x, y }, scale) = (self.pivot(rules), rules.grid.piece_scale);
                let corners = [(-1, -1), (-1, 1), (1, -1), (1, 1)].into_iter();
                let mut open = corners.filter(|(dx, dy)| !board.blocked(x + dx * scale, y + dy * scale));
                let front = rules.state(self.piece, self.state).front.filter(|_| rules.spins.minis);
                let upgraded = turn != Turn::Flip && rules.spins.full_kick == Some(kick as i32 + 1);
                match (open.next(), open.next(), front) {
                    (_, Some(_), _) if rules.spins.stuck_minis && immobile() => Spin::Mini,
                    (_, Some(_), _) => Spin::None,
                    (Some((dx, dy)), _, Some(front)) if dx * front.x + dy * front.y > 0 && !upgraded => {
                        Spin::Mini
                    }
                    _ => Spin::Full,
                }
            }
            _ => Spin::None,
        }
    }
}
