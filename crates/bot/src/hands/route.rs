//! Finding the buttons for a move, by trying them frame by frame in copies of the game.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet, VecDeque};

use minoforge_engine::{Button, Game, Move, Pace, Placement, Position, Spin};
use minoforge_rules::settings::{HardDrop, SoftDrop};

use crate::bot::serves;
use crate::master::{copy_of, is_steered, is_tuck, opens_ways};
use crate::tempo::Tempo;

/// Frames that a button is held, or gravity awaited, with nothing coming of it.
const PATIENCE: usize = 600;
/// Positions that one search goes on from. A usual field has about a third as many in all.
const MOST_POSITIONS: usize = 6000;

/// The frames that it counts as to stop a fall on one exact row. That is a last resort, so most searches never
/// look at the rows between the entry and the stack.
const CARE: i64 = 240;
/// The frames of a descent that count as one. Every way to one place descends as far, and a search that shunned it would
/// first try all that can be done in the air.
const DESCENT: i64 = 32;
/// The rows above the stack within which one row is told from another.
const MARGIN: i32 = 4;

/// The frames that bring a piece above its place. Plugins are heeded only if one has a say in its movement.
#[derive(Debug)]
pub(super) struct Route {
    frames: VecDeque<Frame>,
    /// Where the piece will lock if it is dropped after them.
    end: Placement,
    spin: Spin,
}

#[derive(Clone, Copy, Debug)]
struct Frame {
    /// Where the piece is before it.
    from: Placement,
    button: Option<Button>,
    fresh: bool,
}

/// One thing that a hand does.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stroke {
    Tap(Button),
    /// Keeps a direction down until the piece has shifted again.
    Repeat(Button),
    /// Has this button down, or none, until the piece has fallen a row, and is near the stack.
    Lower(Option<Button>),
    /// The same until it has landed.
    Sink(Option<Button>),
}

impl Stroke {
    fn descends(&self) -> bool {
        matches!(self, Self::Lower(_) | Self::Sink(_) | Self::Tap(Button::Hard | Button::Soft))
    }
}

/// The game after some strokes.
struct Trial {
    game: Game,
    tempo: Tempo,
    /// Those of the last stroke.
    frames: Vec<Frame>,
}

impl Route {
    /// A quick way to the move's cells: with its spin if there is one, or else with the best spin.
    pub fn find(game: &Game, tempo: Tempo, wanted: Move) -> Option<Self> {
        let plain = Self::find_in(&Position::clone(game).into(), tempo, wanted);
        if !is_steered(game, true) {
            return plain;
        }
        // Copies of plugins are dear, and most leave most routes alone.
        if plain.is_none() && !opens_ways(game) {
            return None;
        }
        let usual = plain.filter(|route| route.spin == wanted.spin || !opens_ways(game));
        usual.and_then(|route| route.replayed(game, tempo)).or_else(|| Self::find_in(game, tempo, wanted))
    }

    /// The same buttons with the plugins, if they lead to the same end.
    fn replayed(self, game: &Game, tempo: Tempo) -> Option<Self> {
        let mut trial = Trial { game: copy_of(game), tempo, frames: Vec::new() };
        let is_in_play = |trial: &Trial| trial.game.pieces() == game.pieces();
        // Once a plugin has changed the stack, the move is chosen anew.
        let is_changed =
            |trial: &Trial| is_in_play(trial) && trial.game.board().stack() != game.board().stack();
        for frame in &self.frames {
            if !is_changed(&trial) {
                is_in_play(&trial).then(|| trial.play(frame.button, frame.fresh))??;
            }
        }
        let holds = is_changed(&trial) || ending(&trial.game, game.pieces()) == Some((self.end, self.spin));
        holds.then(|| Self { frames: trial.frames.into(), ..self })
    }

    fn find_in(game: &Game, tempo: Tempo, wanted: Move) -> Option<Self> {
        // Most places need only turns and shifts, and every descent that is tried takes many frames to play.
        let strokes = strokes(game, tempo);
        let descents = strokes.iter().position(Stroke::descends).unwrap_or(strokes.len());
        if wanted.spin == Spin::None && !is_tuck(game, wanted) {
            let direct = Self::search(game, tempo, wanted, &strokes[..descents]);
            if direct.as_ref().is_some_and(|route| route.spin == Spin::None) {
                return direct;
            }
        }
        Self::search(game, tempo, wanted, &strokes)
    }

    fn search(game: &Game, tempo: Tempo, wanted: Move, strokes: &[Stroke]) -> Option<Self> {
        let mut first = Trial { game: copy_of(game), tempo, frames: Vec::new() };
        if wanted.hold {
            first = first.after(Stroke::Tap(Button::Hold)).filter(|_| game.can_hold())?;
        }
        let (pace, pieces) = (i64::from(tempo.fingers().between), game.pieces());
        // Each trial's frames, and the trial that it follows. Its game is kept only until it has been gone on from.
        let mut tried = vec![(std::mem::take(&mut first.frames), None)];
        let mut open = vec![Some(first)];
        let mut queue = BinaryHeap::from([Reverse((0, 0, 0))]);
        let (mut seen, mut best) = (HashSet::new(), None);
        while let Some(Reverse((_, index, cost))) = queue.pop().filter(|_| seen.len() < MOST_POSITIONS) {
            let Some(trial) = open[index].take() else { continue };
            let locked = trial.game.pieces() > pieces;
            // Once garbage has risen, the move is no longer the one that was meant.
            if !locked && (trial.game.board().stack() != game.board().stack() || !seen.insert(trial.key())) {
                continue;
            }
            let Some((end, spin)) = ending(&trial.game, pieces) else { continue };
            if serves(&trial.game, wanted.at, end) {
                if spin == wanted.spin || best.is_none_or(|(_, _, other)| spin > other) {
                    best = Some((index, end, spin));
                }
                if spin == wanted.spin {
                    break;
                }
            }
            for &stroke in strokes.iter().filter(|_| !locked) {
                let Some(mut next) = trial.after(stroke) else { continue };
                if next.game.pieces() == pieces && seen.contains(&next.key()) {
                    continue;
                }
                let frames = next.frames.len() as i64;
                let cost = cost
                    + match stroke {
                        Stroke::Lower(button) if button.is_none() || button != trial.tempo.held() => CARE,
                        Stroke::Sink(_) => pace + frames / DESCENT,
                        _ => frames,
                    };
                queue.push(Reverse((cost + pace * next.inputs_to(wanted.at), open.len(), cost)));
                tried.push((std::mem::take(&mut next.frames), Some(index)));
                open.push(Some(next));
            }
        }
        let (last, end, spin) = best?;
        let way: Vec<usize> = std::iter::successors(Some(last), |&index| tried[index].1).collect();
        let frames = way.into_iter().rev().flat_map(|index| tried[index].0.iter().copied()).collect();
        Some(Self { frames, end, spin })
    }

    /// No buttons at all, if garbage is about to rise under the piece before it would lock.
    pub fn until_garbage(game: &Position, tempo: Tempo) -> Option<Self> {
        let mut trial = Trial { game: game.clone().into(), tempo, frames: Vec::new() };
        while trial.game.board().stack() == game.board().stack() && trial.frames.len() < PATIENCE {
            trial.play(None, false).filter(|()| trial.game.pieces() == game.pieces())?;
        }
        let end = game.ghost().filter(|_| trial.frames.len() < PATIENCE)?;
        Some(Self { frames: trial.frames.into(), end, spin: Spin::None })
    }

    pub fn spin(&self) -> Spin {
        self.spin
    }

    /// Whether the piece is where the rest of the route takes it to be.
    pub fn starts_from(&self, game: &Position) -> bool {
        match self.frames.front() {
            Some(frame) => game.piece() == Some(frame.from),
            None => game.ghost() == Some(self.end) && game.spin() == self.spin,
        }
    }

    /// The button to have down, and whether it is a new press.
    pub fn next_frame(&mut self) -> Option<(Option<Button>, bool)> {
        self.frames.pop_front().map(|frame| (frame.button, frame.fresh))
    }
}

/// Where the piece that came after so many has locked, or would if it were dropped; and its spin.
fn ending(game: &Position, pieces: i64) -> Option<(Placement, Spin)> {
    match game.pieces() > pieces {
        true => Some((game.last_clear().piece, game.last_clear().spin)),
        false => Some((game.ghost()?, game.spin())),
    }
}

/// All that is worth trying under these rules, the descents last.
fn strokes(game: &Position, tempo: Tempo) -> Vec<Stroke> {
    let rules = game.rules();
    let mut strokes = [Button::Cw, Button::Ccw, Button::Left, Button::Right].map(Stroke::Tap).to_vec();
    strokes.extend(rules.rotation.half_turns.then_some(Stroke::Tap(Button::Flip)));
    if Pace::new(game, tempo.fingers()).repeats() {
        strokes.extend([Button::Left, Button::Right].map(Stroke::Repeat));
    }
    strokes.extend((rules.drop.hard == HardDrop::Sonic).then_some(Stroke::Tap(Button::Hard)));
    match rules.drop.soft {
        SoftDrop::Steps => {
            strokes.extend([Stroke::Sink(Some(Button::Soft)), Stroke::Lower(Some(Button::Soft))])
        }
        SoftDrop::Sonic => strokes.push(Stroke::Tap(Button::Soft)),
        SoftDrop::Off => {}
    }
    // Gravity goes where a soft drop would lock the piece, or pass the row by.
    strokes.extend((rules.drop.soft == SoftDrop::Off || rules.drop.soft_locks).then_some(Stroke::Sink(None)));
    strokes.push(Stroke::Lower(None));
    strokes
}

impl Trial {
    /// What tells it from other trials. Of those that are alike, the soonest is kept.
    fn key(&self) -> (Option<Placement>, Spin, Option<Button>) {
        let goes_on = |held: &Button| matches!(held, Button::Left | Button::Right | Button::Soft);
        let at = self.game.piece().map(|at| Placement { y: at.y.min(self.sky() + 1), ..at });
        (at, self.game.spin(), self.tempo.held().filter(goes_on))
    }

    fn sky(&self) -> i32 {
        self.game.board().stack().len() as i32 + MARGIN
    }

    /// A guess at the inputs that are left.
    fn inputs_to(&self, place: Placement) -> i64 {
        let rules = self.game.rules();
        self.game.piece().map_or(0, |at| {
            i64::from((at.x - place.x).abs() / rules.shift.step)
                + i64::from(at.shape(rules) != place.shape(rules))
        })
    }

    /// `None` if the stroke cannot be made, or does nothing.
    fn after(&self, stroke: Stroke) -> Option<Self> {
        let (start, pieces) = (self.game.piece()?, self.game.pieces());
        let (button, fresh) = match stroke {
            Stroke::Tap(button) => (Some(button), true),
            Stroke::Repeat(button) if self.tempo.held() != Some(button) => return None,
            Stroke::Repeat(button) => (Some(button), false),
            Stroke::Lower(_) | Stroke::Sink(_) if self.game.ghost() == Some(start) => return None,
            Stroke::Lower(button) | Stroke::Sink(button) => (button, false),
        };
        let mut next = Self { game: copy_of(&self.game), tempo: self.tempo, frames: Vec::new() };
        if button.is_some() && (fresh || button != self.tempo.held()) {
            while !next.tempo.is_ready(&next.game) {
                next.play(None, false).filter(|()| next.game.pieces() == pieces)?;
            }
        }
        let mut still = 0;
        while still < PATIENCE {
            let before = next.game.piece();
            next.play(button, fresh)?;
            let Some(at) = next.game.piece().filter(|_| next.game.pieces() == pieces) else {
                return Some(next);
            };
            let is_done = match stroke {
                Stroke::Tap(_) => true,
                Stroke::Repeat(_) => at.x != start.x,
                Stroke::Lower(_) => at.y < start.y && at.y <= self.sky(),
                Stroke::Sink(_) => next.game.ghost() == Some(at),
            };
            if is_done {
                return Some(next);
            }
            still = if before == Some(at) { still + 1 } else { 0 };
        }
        None
    }

    fn play(&mut self, button: Option<Button>, fresh: bool) -> Option<()> {
        self.frames.push(Frame { from: self.game.piece()?, button, fresh });
        // A formula that fails here will fail in the real game too, which reports it.
        self.game.step(self.tempo.frame(button, fresh)).ok()
    }
}
