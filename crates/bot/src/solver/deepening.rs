//! The search that proves: every way to play one piece, then two, and so on, in the real game.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use minoforge_engine::{Game, Move, Position, Snapshot};

use super::Doubt;
use super::likeness::{Digest, Searched};
use super::need::{Need, Outlook};
use super::objective::{Standing, Target};
use super::time::stack_below_entry;
use super::watch::{Halt, Pulse, Turn};
use super::ways::{Opening, Way, Ways, weight};

/// The most pieces deep that it goes, which a thread's stack must hold.
const DEEPEST: usize = 200;

pub(super) struct Deepening<'a> {
    /// The start, and its ways once they are known, for each thread.
    workers: Vec<(Snapshot, Option<Vec<Opening>>)>,
    tree: Tree<'a>,
    /// No solution has fewer pieces.
    pub pieces: usize,
    deepest: usize,
}

struct Tree<'a> {
    ways: Ways<'a>,
    target: Target,
    need: Option<Need>,
    searched: Searched,
    stack_below_entry: Option<i32>,
    /// Whether some ways were left out, and whether a stack has reached where pieces enter.
    left_out: AtomicBool,
    crowded: AtomicBool,
}

enum End {
    /// By these ways, the last first.
    Won(Vec<Way>),
    Lost,
    /// More pieces might win.
    Deeper,
}

/// How a whole search has ended.
pub(super) enum Conclusion {
    Won(Vec<Way>),
    /// No way that it tried wins, and there is this reason to think that others might.
    Exhausted(Option<Doubt>),
}

impl<'a> Deepening<'a> {
    /// It runs on as many threads as it has `starts`.
    pub fn new(starts: Vec<Snapshot>, ways: Ways<'a>, target: Target, bytes: usize) -> Self {
        let tree = Tree {
            ways,
            target,
            need: Need::of(&starts[0].game(), target),
            searched: Searched::within(bytes),
            stack_below_entry: stack_below_entry(ways.generator),
            left_out: false.into(),
            crowded: false.into(),
        };
        let deepest = DEEPEST.min(bytes / starts.len() / (3 * weight(&starts[0])));
        Self { workers: starts.into_iter().map(|start| (start, None)).collect(), tree, pieces: 1, deepest }
    }

    /// Goes on from where its last turn ended.
    pub fn go_on(&mut self, turn: &Turn<'_>) -> Result<Conclusion, Halt> {
        let tree = &self.tree;
        tree.note_stack(self.workers[0].0.position());
        while self.pieces <= self.deepest {
            let (pieces, start) = (self.pieces, self.workers[0].0.position().clone());
            let outlook = tree.need.map(|need| need.outlook(&start, pieces));
            let is_deeper = AtomicBool::new(false);
            if outlook.as_ref().is_some_and(Outlook::is_hopeless) {
                is_deeper.store(matches!(beyond(&start, pieces), End::Deeper), Relaxed);
            } else {
                let tasks = tree.first_ways(&mut self.workers[0], turn.pulse())?.count();
                turn.watch.begin(tasks as u64, pieces);
                let won = turn.first(&mut self.workers, tasks, |worker, task, pulse| {
                    let Some((opening, end)) = tree.first_ways(worker, pulse)?.nth(task) else {
                        return Ok(None);
                    };
                    match tree.follow(opening, end, outlook.as_ref(), pieces, pulse)? {
                        End::Won(ways) => return Ok(Some(ways)),
                        End::Deeper => is_deeper.store(true, Relaxed),
                        End::Lost => {}
                    }
                    turn.watch.advance(1);
                    Ok(None)
                })?;
                if let Some(mut ways) = won {
                    ways.reverse();
                    return Ok(Conclusion::Won(ways));
                }
            }
            if !is_deeper.into_inner() {
                return Ok(Conclusion::Exhausted(self.doubt()));
            }
            self.pieces += 1;
        }
        Ok(Conclusion::Exhausted(Some(Doubt::TooManyWays)))
    }

    /// Why the ways that it has tried may not be all.
    pub fn doubt(&self) -> Option<Doubt> {
        let Tree { left_out, crowded, .. } = &self.tree;
        left_out
            .load(Relaxed)
            .then_some(Doubt::TooManyWays)
            .or(crowded.load(Relaxed).then_some(Doubt::TimeMatters))
    }
}

fn each(openings: &[Opening]) -> impl Iterator<Item = (&Opening, Option<Move>)> {
    openings.iter().flat_map(|opening| opening.ends.iter().map(move |&end| (opening, end)))
}

/// The end of a game that no mod adds pieces to, and that so many cannot win.
fn beyond(game: &Position, pieces: usize) -> End {
    if game.pieces_left().is_some_and(|left| left <= pieces) { End::Lost } else { End::Deeper }
}

impl Tree<'_> {
    fn first_ways<'w>(
        &self,
        (start, known): &'w mut (Snapshot, Option<Vec<Opening>>),
        pulse: Pulse<'_>,
    ) -> Result<impl Iterator<Item = (&'w Opening, Option<Move>)> + use<'w>, Halt> {
        if known.is_none() {
            *known = Some(self.openings(&start.game(), pulse)?);
        }
        Ok(each(known.as_deref().unwrap_or_default()))
    }

    fn openings(&self, game: &Game, pulse: Pulse<'_>) -> Result<Vec<Opening>, Halt> {
        let (openings, is_all) = self.ways.of(game, pulse)?;
        if !is_all {
            self.left_out.store(true, Relaxed);
        }
        Ok(openings)
    }

    fn note_stack(&self, game: &Position) {
        if self.stack_below_entry.is_some_and(|top| game.board().stack().len() as i32 > top) {
            self.crowded.store(true, Relaxed);
        }
    }

    /// Plays one way, which is the first of so many `pieces`.
    fn follow(
        &self,
        opening: &Opening,
        end: Option<Move>,
        outlook: Option<&Outlook>,
        pieces: usize,
        pulse: Pulse<'_>,
    ) -> Result<End, Halt> {
        let from = opening.game.position();
        if let Some(end) = end {
            if !self.target.admits(from, end.at) {
                return Ok(End::Lost);
            }
            if outlook.is_some_and(|outlook| !outlook.allows(end, pieces - 1, from.rules())) {
                return Ok(beyond(from, pieces));
            }
        }
        pulse.beat()?;
        let game = Box::new(opening.play(end)?);
        self.note_stack(&game);
        let mut found = match self.target.standing(&game) {
            Standing::Reached => End::Won(Vec::new()),
            Standing::Missed => End::Lost,
            Standing::Open if pieces == 1 => End::Deeper,
            Standing::Open => self.search(&game, pieces - 1, pulse)?,
        };
        if let End::Won(ways) = &mut found {
            ways.push(opening.way(end));
        }
        Ok(found)
    }

    fn search(&self, game: &Game, pieces: usize, pulse: Pulse<'_>) -> Result<End, Halt> {
        let outlook = self.need.map(|need| need.outlook(game, pieces));
        if outlook.as_ref().is_some_and(Outlook::is_hopeless) {
            return Ok(beyond(game, pieces));
        }
        let digest = Digest::of(game, self.ways.likeness);
        match digest.map_or(0, |digest| self.searched.get(digest)) {
            Searched::EVER => return Ok(End::Lost),
            searched if usize::from(searched) >= pieces => return Ok(End::Deeper),
            _ => {}
        }
        let mut is_deeper = false;
        for (opening, end) in each(&self.openings(game, pulse)?) {
            match self.follow(opening, end, outlook.as_ref(), pieces, pulse)? {
                End::Won(ways) => return Ok(End::Won(ways)),
                End::Deeper => is_deeper = true,
                End::Lost => {}
            }
        }
        if let Some(digest) = digest {
            self.searched.note(digest, if is_deeper { pieces as u16 } else { Searched::EVER });
        }
        Ok(if is_deeper { End::Deeper } else { End::Lost })
    }
}
