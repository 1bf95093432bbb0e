//! Every way to play one piece in the real game.

use std::collections::VecDeque;

use minoforge_engine::{Action, Game, Hook, Likeness, Move, PluginError, Snapshot, Walk};
use minoforge_reach::Generator;
use minoforge_rules::Fact;
use minoforge_rules::settings::BlockOut;
use rustc_hash::FxHashSet;

use super::likeness::Digest;
use super::time;
use super::watch::{Halt, Pulse};

/// The most positions of one piece, mods' states included, that are explored.
const POSITIONS: usize = 20_000;

/// How one piece is played: some actions, and then a move by the ruleset's shortest way.
#[derive(Clone, Debug)]
pub(super) struct Way {
    pub lead: Vec<Action>,
    /// With none, the lead has ended the game.
    pub end: Option<Move>,
}

/// The ways that have one lead.
pub(super) struct Opening {
    lead: Vec<Action>,
    /// The game after it.
    pub game: Snapshot,
    pub ends: Vec<Option<Move>>,
}

impl Opening {
    pub fn way(&self, end: Option<Move>) -> Way {
        Way { lead: self.lead.clone(), end }
    }

    pub fn play(&self, end: Option<Move>) -> Result<Game, PluginError> {
        let mut game = self.game.game();
        end.map_or(Ok(()), |end| game.play_unchecked(end)).map(|()| game)
    }
}

/// Which ways are tried.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    /// Those of the ruleset.
    Ruleset,
    /// Those of them that gravity leaves time for.
    InTime,
    /// Those that are found by making each movement under the mods.
    Explored,
}

impl Reach {
    /// The least that leaves none out.
    pub fn of(game: &Game) -> Self {
        // `on_hold` can see where the piece was.
        if game.is_steered() || game.hooks().contains(Hook::Hold) { Self::Explored } else { Self::Ruleset }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Ways<'a> {
    pub generator: &'a Generator,
    pub reach: Reach,
    pub likeness: Likeness,
    /// What the positions of one piece may take.
    pub bytes: usize,
}

pub(super) fn keep(game: &Game) -> Snapshot {
    game.snapshot().expect("a rulebook's mods have snapshots")
}

/// What one more snapshot like this one takes.
pub(super) fn weight(snapshot: &Snapshot) -> usize {
    Snapshot::bytes_of([snapshot, snapshot]) - Snapshot::bytes_of([snapshot])
}

impl Ways<'_> {
    /// The ways, and whether they are all.
    pub fn of(&self, game: &Game, pulse: Pulse<'_>) -> Result<(Vec<Opening>, bool), Halt> {
        if self.reach == Reach::Explored {
            return self.explore(game, pulse);
        }
        let mut openings = vec![self.opening(Vec::new(), game)];
        for lead in holds(game) {
            let mut held = openings[0].game.game();
            lead.iter().try_for_each(|&action| held.act(action))?;
            openings.push(self.opening(lead, &held));
        }
        Ok((openings, true))
    }

    fn opening(&self, lead: Vec<Action>, game: &Game) -> Opening {
        let rules = game.rules();
        // The generator gives one move for each set of cells, whatever state the piece is in.
        let tells_states = !game.plugins().is_empty()
            || rules.top_out.block_out == BlockOut::Unmoved
            || rules.reads_of_clear(Fact::Row);
        let mut moves: Vec<_> = match tells_states || !std::sync::Arc::ptr_eq(rules, self.generator.rules()) {
            true => Walk::of(game, None).iter().flat_map(Walk::moves).map(|way| way.0).collect(),
            false => self.generator.moves_of_piece(game, None),
        };
        if self.reach == Reach::InTime {
            time::keep_in_time(game, &mut moves);
        }
        // Low places first: they are likelier to win.
        moves.sort_by_key(|way| way.at.y);
        let ends = if game.piece().is_some() { moves.into_iter().map(Some).collect() } else { vec![None] };
        Opening { lead, game: keep(game), ends }
    }

    /// Two positions are one only if the mods' states are alike too, since a mod may count the movements.
    fn explore(&self, game: &Game, pulse: Pulse<'_>) -> Result<(Vec<Opening>, bool), Halt> {
        let start = keep(game);
        let most = POSITIONS.min(self.bytes / weight(&start));
        let highest = game.board().height() + Walk::HEADROOM;
        let (mut openings, mut seen, mut is_all) = (Vec::new(), FxHashSet::default(), true);
        let mut frontier = VecDeque::from([(start, Vec::new())]);
        while let Some((from, lead)) = frontier.pop_front() {
            let position = from.position();
            let flips = position.rules().rotation.half_turns.then_some(Action::Flip);
            let actions = [Action::Left, Action::Right, Action::Cw, Action::Ccw, Action::Sink, Action::Down];
            let actions = actions.into_iter().chain(flips).chain(position.can_hold().then_some(Action::Hold));
            for action in actions.filter(|_| position.piece().is_some_and(|at| at.y <= highest)) {
                pulse.beat()?;
                let mut next = from.game();
                next.act(action)?;
                if next.state() == position.state() && !asks_mods(&next, action) {
                    continue;
                }
                let digest = Digest::of(&next, self.likeness);
                let place = digest.is_none().then(|| (next.piece(), next.spin(), next.can_hold()));
                is_all &= digest.is_some() && seen.len() < most;
                if seen.len() < most && seen.insert((digest, place)) {
                    frontier.push_back((keep(&next), [&lead[..], &[action]].concat()));
                }
            }
            if position.piece() == position.ghost() {
                let end = position.piece().map(|at| Move::to(at).with_spin(position.spin()));
                openings.push(Opening { lead, game: from, ends: vec![end] });
            }
        }
        Ok((openings, is_all))
    }
}

/// The ways to put the piece aside: as it is, and as each other piece that it can turn into.
fn holds(game: &Game) -> Vec<Vec<Action>> {
    let Some(start) = game.piece().filter(|_| game.can_hold()) else { return Vec::new() };
    let (mut leads, mut kinds) = (vec![vec![Action::Hold]], vec![start.piece]);
    if let Some(found) = shifts_shape(game.rules()).then(|| Walk::of(game, None)).flatten() {
        for (at, step) in found.landings() {
            if !kinds.contains(&at.piece) {
                kinds.push(at.piece);
                leads.push(found.path(step).into_iter().map(|step| step.0).chain([Action::Hold]).collect());
            }
        }
    }
    leads
}

/// Whether any piece turns into another.
pub(super) fn shifts_shape(rules: &minoforge_rules::Ruleset) -> bool {
    let settings: &minoforge_rules::settings::Settings = rules;
    settings.pieces.values().any(|piece| piece.turns_into.is_some())
}

/// Whether a mod may have heard of an action that has changed nothing.
fn asks_mods(game: &Game, action: Action) -> bool {
    match action {
        Action::Left | Action::Right => game.hooks().contains(Hook::TryMove),
        Action::Down | Action::Sink => false,
        _ => true,
    }
}
