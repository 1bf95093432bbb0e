//! Playing a whole piece at a time.

use std::collections::VecDeque;

use minoforge_rules::{Fault, FaultKind};
use rustc_hash::FxHashSet;

use super::chain::Clock;
use super::{Game, Snapshot};
use crate::position::Phase;
use crate::walk::Walk;
use crate::{Action, Done, Hook, Placement, PluginError, Spin};

/// Where a piece is to lock, and how it gets there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Move {
    /// Whether the piece in play is put aside first, so that `at` is for the one that enters then.
    pub hold: bool,
    /// The resting place. Another state of the piece that has the same cells and letters serves as well.
    pub at: Placement,
    /// The spin that the rules see in its last movement.
    pub spin: Spin,
}

impl Move {
    /// The piece in play comes to rest here, with no spin.
    pub fn to(at: Placement) -> Self {
        Self { hold: false, at, spin: Spin::None }
    }

    /// The same move with this spin.
    #[must_use]
    pub fn with_spin(self, spin: Spin) -> Self {
        Self { spin, ..self }
    }

    /// The same move after a hold, or without one.
    #[must_use]
    pub fn with_hold(self, hold: bool) -> Self {
        Self { hold, ..self }
    }
}

/// Why a [`Move`] was not played. Unless its case says otherwise, the game is as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// The game is over, or between pieces.
    #[error("there is no piece in play")]
    NoPiece,
    /// The rules have no hold, or it has been used for this piece.
    #[error("the piece in play cannot be put aside")]
    NoHold,
    /// The rules have no such piece or state.
    #[error("the rules have no such piece or state")]
    NoSuchState,
    /// No shifts, turns and falls bring the piece to rest there with that spin.
    #[error("the piece cannot come to rest there with that spin")]
    Unreachable,
    /// A plugin that has no snapshots turned the piece from its way. The moves made until then stand.
    #[error("a plugin turned the piece from its way, and cannot be taken back")]
    Strayed,
    /// A plugin or a formula failed, and the game has stopped.
    #[error(transparent)]
    Failed(#[from] PluginError),
}

impl Game {
    /// Takes the piece to its place by the game's own shifts, turns and falls, locks it, and brings in the next.
    /// No time passes. Plugins are asked about each movement, and [`crate::Position::events`] lists them all.
    ///
    /// ```
    /// use minoforge_engine::{Game, Move, PlayError, Setup};
    /// use minoforge_rules::Ruleset;
    ///
    /// let mut game = Game::new(Ruleset::from_toml("")?.into(), &Setup::default(), Vec::new())?;
    /// let floor = game.ghost().unwrap().moved(-2, 0);
    /// assert_eq!(game.play(Move::to(floor.moved(0, 5))), Err(PlayError::Unreachable));
    /// game.play(Move::to(floor))?;
    /// assert_eq!(game.last_clear().piece, floor);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the move is illegal, or a plugin or a formula fails.
    pub fn play(&mut self, wanted: Move) -> Result<(), PlayError> {
        self.play_by_actions(wanted).map(drop)
    }

    /// Like [`Self::play`], and gives the actions that it made.
    ///
    /// # Errors
    ///
    /// As for [`Self::play`].
    pub fn play_by_actions(&mut self, wanted: Move) -> Result<Vec<Action>, PlayError> {
        self.health()?;
        self.piece().ok_or(PlayError::NoPiece)?;
        let piece = self.rules.pieces().get(wanted.at.piece.index());
        piece
            .and_then(|piece| piece.states.get(usize::from(wanted.at.state)))
            .ok_or(PlayError::NoSuchState)?;
        if wanted.hold && !self.can_hold() {
            return Err(PlayError::NoHold);
        }
        let before = self.snapshot();
        if before.is_err() {
            // With no way back, the ruleset alone must allow the move before any of it is made.
            Self::from(self.now.clone()).play(wanted)?;
        }
        let way = match (self.follow_rules(wanted)?, before) {
            (Some(way), _) => way,
            (None, Err(_)) => return Err(PlayError::Strayed),
            (None, Ok(before)) => {
                self.restore(&before);
                let found = if self.is_steered() { Self::try_every_way(&before, wanted)? } else { None };
                let (game, way) = found.ok_or(PlayError::Unreachable)?;
                *self = game;
                way
            }
        };
        self.make(Action::Place)?;
        Ok(wanted.hold.then_some(Action::Hold).into_iter().chain(way).chain([Action::Place]).collect())
    }

    /// Plays a move that is known to be legal, such as one from the move generator. The piece is put straight in its
    /// place, so plugins are not asked about the way there.
    ///
    /// # Errors
    ///
    /// The failure of a plugin or a formula.
    ///
    /// # Panics
    ///
    /// If the rules have no such piece or state.
    #[inline]
    pub fn play_unchecked(&mut self, Move { hold, at, spin }: Move) -> Done {
        self.now.output.events.clear();
        if hold {
            self.make(Action::Hold)?;
        }
        let Phase::Falling(active) = &mut self.now.state.phase else { return self.health() };
        (active.at, active.landing) = (at, at.y);
        self.lock(spin, Clock::Stands);
        self.spawn_next();
        self.settle()
    }

    /// The piece in play takes this state and leftmost column, falls straight from above the field, and locks as with
    /// [`Action::Place`]. Plugins are not asked about the way there.
    ///
    /// # Errors
    ///
    /// If no piece is in play, it has no such state or would be outside the walls; the game is then as it was. Or the
    /// failure of a plugin or a formula.
    pub fn drop_from_above(&mut self, state: u8, x: i32) -> Done {
        self.now.output.events.clear();
        if self.outcome().is_some() {
            return self.health();
        }
        let refuse = |why: String, fix: String| {
            PluginError::from(
                Fault::new(format!("inputs: `drop:{state},{x}`: {why}"), fix).of_kind(FaultKind::Notation),
            )
        };
        let at = self.piece().ok_or_else(|| {
            refuse("no piece is in play".to_owned(), "bring one in with `place`".to_owned())
        })?;
        let piece = self.rules.piece(at.piece);
        let shape = piece.states.get(usize::from(state)).map(|state| &state.shape).ok_or_else(|| {
            refuse(
                format!("`{}` has no state {state}", piece.name),
                format!("use 0 to {}", piece.states.len() - 1),
            )
        })?;
        let last = self.board().width() - shape.width();
        if !(0..=last).contains(&x) {
            return Err(refuse(
                format!("`{}` would be outside the walls", piece.name),
                format!("use a column from 0 to {last}"),
            ));
        }
        let y = self.board().landing(shape, x, self.board().height());
        self.play_unchecked(Move::to(Placement { state, x, y, ..at }))
    }

    /// Whether a plugin may have a say in shifts and turns, which [`Self::play_unchecked`] would pass by.
    #[inline]
    pub fn is_steered(&self) -> bool {
        !self.hooks().is_disjoint(Hook::TryMove | Hook::TryTurn | Hook::Move | Hook::Turn)
    }

    fn is_above(&self, wanted: Move) -> bool {
        self.ghost().is_some_and(|rest| rest.is_alike(wanted.at, &self.rules, self.letters()))
            && self.spin() == wanted.spin
    }

    /// Holds if asked to, and goes the way that the ruleset alone would allow. Returns the way, if it led there.
    fn follow_rules(&mut self, wanted: Move) -> Result<Option<Vec<Action>>, PluginError> {
        self.now.output.events.clear();
        if wanted.hold {
            self.make(Action::Hold)?;
        }
        let Some(found) = Walk::of(&self.now, None) else { return Ok(None) };
        let ways = found.moves().filter(|(way, _)| {
            way.spin == wanted.spin && way.at.is_alike(wanted.at, &self.rules, self.letters())
        });
        let Some((_, step)) = ways.min_by_key(|(way, _)| way.at != wanted.at) else { return Ok(None) };
        let path = found.path(step);
        for &(action, to) in &path {
            self.make(action)?;
            if self.piece() != Some(to) {
                return Ok(None);
            }
        }
        Ok(self.is_above(wanted).then(|| path.iter().map(|step| step.0).collect()))
    }

    /// Searches by making each movement in a copy of the game, since plugins may open ways as well as close them.
    fn try_every_way(start: &Snapshot, wanted: Move) -> Result<Option<(Self, Vec<Action>)>, PluginError> {
        let mut game = start.game();
        game.now.output.events.clear();
        if wanted.hold {
            game.make(Action::Hold)?;
        }
        let highest = game.board().height() + Walk::HEADROOM;
        let (mut seen, mut frontier) = (FxHashSet::default(), VecDeque::new());
        let mut note = |game: &Self, way: &[Action], frontier: &mut VecDeque<(Snapshot, Vec<Action>)>| {
            if game.piece().is_some_and(|at| {
                at.y <= highest
                    && seen.insert((at, game.rises_left(), game.spin(), game.awaits_second_press()))
            }) {
                frontier.extend(game.snapshot().map(|snapshot| (snapshot, way.to_vec())));
            }
            game.is_above(wanted)
        };
        if note(&game, &[], &mut frontier) {
            return Ok(Some((game, Vec::new())));
        }
        while let Some((from, way)) = frontier.pop_front() {
            for action in [Action::Cw, Action::Ccw, Action::Flip, Action::Left, Action::Right, Action::Down] {
                game.restore(&from);
                game.make(action)?;
                let way = [&way[..], &[action]].concat();
                if note(&game, &way, &mut frontier) {
                    return Ok(Some((game, way)));
                }
            }
        }
        Ok(None)
    }
}
