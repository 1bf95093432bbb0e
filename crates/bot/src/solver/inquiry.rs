//! One puzzle, from its start to a finding: the searches take turns, and the real game has the last word.

use minoforge_engine::{Action, Game, Likeness, PluginError, Position, Snapshot};
use minoforge_reach::Generator;
use minoforge_rules::Fault;
use minoforge_session::Entry;

use super::deepening::{Conclusion, Deepening};
use super::objective::{Standing, Target};
use super::solution::Rehearsal;
use super::tiling::{self, Tiled};
use super::watch::{Halt, Share, Turn};
use super::ways::{Reach, Way, Ways, keep, weight};
use super::{Doubt, Finding, Objective, Puzzle, Solution, Watch, beam, time};
use crate::{Contender, Manner, Strategy};

/// The positions of a first turn, which take about a tenth of a second; and how many times as much a position costs
/// under mods. Each round has four times as many.
const FIRST_TURN: (u64, u64) = (50_000, 20);
/// The beam's width in each round.
const WIDTHS: [usize; 7] = [8, 24, 72, 216, 648, 1944, 5832];
/// The most pieces, and the most frames, in a guess.
const LONGEST: (usize, usize) = (5000, 500_000);
/// The nodes a piece, and the pieces, of the strongest bot, whose spins and chains the beam does not plan.
const MASTER: (u32, usize) = (30_000, 150);
/// The round whose turn is given to finding a solution that gravity leaves time for.
const IN_TIME_ROUND: usize = 2;

pub(super) struct Inquiry<'a> {
    puzzle: &'a Puzzle,
    /// The puzzle's game, and the same with a piece in play.
    given: Snapshot,
    start: Snapshot,
    target: Target,
    generator: &'a Generator,
    watch: &'a Watch<'a>,
    share: Share,
}

/// What brings in the next piece, if none is in play.
fn lead_in(game: &Position) -> Option<Action> {
    game.waiting().map(|_| Action::Place)
}

fn with_piece(mut game: Game) -> Result<Snapshot, Fault> {
    lead_in(&game).map_or(Ok(()), |action| game.act(action)).map_err(|error| *error.0)?;
    Ok(keep(&game))
}

impl<'a> Inquiry<'a> {
    pub fn new(
        puzzle: &'a Puzzle,
        game: Game,
        generator: &'a Generator,
        watch: &'a Watch<'a>,
        share: Share,
    ) -> Result<Self, Fault> {
        let (given, start) = (keep(&game), with_piece(game)?);
        let target = Target::new(puzzle.objective, start.position());
        Ok(Self { puzzle, given, start, target, generator, watch, share })
    }

    pub fn find(&self) -> Result<Finding, Fault> {
        Ok(match self.decide()? {
            Finding::Solved(solution) if solution.outruns_gravity => Finding::Solved(self.in_time(solution)),
            finding => finding,
        })
    }

    /// The same, content with any solution.
    pub fn decide(&self) -> Result<Finding, Fault> {
        match self.search() {
            Ok(finding) => Ok(finding),
            Err(Halt::Failed(fault)) => Err(*fault),
            Err(Halt::Doubt(doubt)) => Ok(Finding::Unknown(doubt)),
            Err(Halt::Spent) => Ok(Finding::Unknown(Doubt::TooManyWays)),
        }
    }

    fn search(&self) -> Result<Finding, Halt> {
        let game = self.start.game();
        let is_modded = !game.plugins().is_empty();
        let has_no_goal = self.target.objective == Objective::Win && !is_modded && !game.rules().has_goal();
        if self.target.standing(&game) != Standing::Open || has_no_goal {
            return Ok(self.rehearse(&[])?.map_or(Finding::Unsolvable, |found| solved(found, 0)));
        }
        let is_timed = time::matters(&self.puzzle.rulebook, &game, self.target.objective);
        match tiling::solve(&game, self.target, self.generator, self.watch, self.share)? {
            Tiled::Found(places, fewest) => {
                if let Some(found) = self.perform(|rehearsal| all(&places, |&at| rehearsal.place(at)))? {
                    return Ok(solved(found, if is_timed { 0 } else { fewest }));
                }
            }
            Tiled::Impossible if !is_timed => return Ok(Finding::Unsolvable),
            Tiled::Impossible => {
                return Ok(self.by_pilot()?.map_or(Finding::Unknown(Doubt::TimeMatters), Finding::Solved));
            }
            Tiled::Undecided => {}
        }
        let mut proof = self.deepening(self.starts()?, Reach::of(&game), self.share.bytes);
        // The mods may have little to do with it, and the game is searched far faster without them.
        let bare = is_modded.then(|| keep(&Position::clone(&game).into()));
        let unsteered = (Reach::of(&game) == Reach::Explored).then(|| self.start.clone());
        let mut guesses: Vec<_> = (bare.into_iter().chain(unsteered))
            .map(|start| self.deepening(vec![start], Reach::Ruleset, self.share.bytes / 4))
            .collect();
        let fewest =
            |proof: &Deepening<'_>| if is_timed || proof.doubt().is_some() { 0 } else { proof.pieces };
        let mut doubt = None;
        for round in 0.. {
            if doubt.is_none() {
                match proof.go_on(&self.turn(round, is_modded)) {
                    Ok(Conclusion::Won(ways)) => match self.rehearse(&ways)? {
                        Some(found) => {
                            return Ok(solved(found, fewest(&proof)));
                        }
                        None => doubt = Some(Doubt::TooManyWays),
                    },
                    Ok(Conclusion::Exhausted(None)) if !is_timed => return Ok(Finding::Unsolvable),
                    Ok(Conclusion::Exhausted(why)) => doubt = why.or(Some(Doubt::TimeMatters)),
                    Err(Halt::Spent) => {}
                    Err(halt) => return Err(halt),
                }
            }
            if let Some(found) = self.guess(round, &mut guesses, is_timed, doubt)? {
                return Ok(solved(found, fewest(&proof)));
            }
            if doubt == Some(Doubt::TimeMatters) || (doubt.is_some() && round + 1 >= WIDTHS.len()) {
                break;
            }
        }
        Ok(Finding::Unknown(doubt.unwrap_or(Doubt::TooManyWays)))
    }

    fn guess(
        &self,
        round: usize,
        guesses: &mut Vec<Deepening<'_>>,
        is_timed: bool,
        doubt: Option<Doubt>,
    ) -> Result<Option<Solution>, Halt> {
        let aside = self.watch.aside();
        let mut index = 0;
        while let Some(guess) = guesses.get_mut(index) {
            let most = self.positions(round, index > 0);
            // A failure here is not of the real game, and the proof will meet those that are.
            match guess.go_on(&Turn::new(&aside, most)) {
                Ok(Conclusion::Won(ways)) if let Some(found) = self.rehearse(&ways)? => {
                    return Ok(Some(found));
                }
                Err(Halt::Spent) => index += 1,
                Err(Halt::Doubt(doubt)) => return Err(Halt::Doubt(doubt)),
                _ => _ = guesses.remove(index),
            }
        }
        let pilot_round = usize::from(!is_timed && doubt.is_none());
        if round == pilot_round
            && let Some(found) = self.by_pilot()?
        {
            return Ok(Some(found));
        }
        if round == pilot_round + 1
            && let Some(found) = self.by_bot(Contender::Master(MASTER.0), MASTER.1)?
        {
            return Ok(Some(found));
        }
        let width = WIDTHS.get(round).filter(|&&width| 3 * width * weight(&self.start) <= self.share.bytes);
        let Some(&width) = width.filter(|_| doubt != Some(Doubt::TimeMatters)) else { return Ok(None) };
        let (game, ways) = (self.start.game(), self.ways(&self.start.game(), Reach::InTime));
        let turn = Turn::new(&aside, 4 * self.positions(round, !game.plugins().is_empty()));
        match beam::search(&self.start, (ways, self.target), (width, self.longest()), turn.pulse()) {
            Ok(Some(ways)) => self.rehearse(&ways),
            Err(Halt::Doubt(doubt)) => Err(Halt::Doubt(doubt)),
            Err(Halt::Failed(fault)) if Reach::of(&game) == Reach::Ruleset => Err(Halt::Failed(fault)),
            _ => Ok(None),
        }
    }

    fn by_pilot(&self) -> Result<Option<Solution>, Halt> {
        self.by_bot(Contender::BuiltIn(Strategy::default()), LONGEST.0)
    }

    /// Lets a bot play with real buttons, which is the one guess that can wait.
    fn by_bot(&self, bot: Contender, pieces: usize) -> Result<Option<Solution>, Halt> {
        let (mut game, mut entries) = (self.given.game(), Vec::new());
        let pace = f64::from(time::PACE) / game.rules().timing.tick_rate.to_f64();
        let mut player = bot.player(&game, Manner { pace, ..Manner::default() })?;
        let last = game.pieces() + pieces.min(self.longest()) as i64;
        while self.target.standing(&game) == Standing::Open
            && entries.len() < LONGEST.1
            && game.pieces() < last
        {
            self.watch.check()?;
            let Ok(input) = player.input(&game) else { return Ok(None) };
            game.step(input)?;
            entries.push(Entry::Frame(input));
        }
        if self.target.standing(&game) != Standing::Reached {
            return Ok(None);
        }
        Ok(Solution::of_entries(self.given.game(), self.target, entries)?)
    }

    /// Another solution that a player could make, if one is soon found.
    fn in_time(&self, solution: Solution) -> Solution {
        let mut search = self.deepening(vec![self.start.clone()], Reach::InTime, self.share.bytes);
        let aside = self.watch.aside();
        let most = self.positions(IN_TIME_ROUND, !self.puzzle.rulebook.mods.is_empty());
        let Ok(Conclusion::Won(ways)) = search.go_on(&Turn::new(&aside, most)) else { return solution };
        let fewest = if solution.is_shortest { solution.steps.len() } else { 0 };
        match self.rehearse(&ways) {
            Ok(Some(found)) => Solution { is_shortest: found.steps.len() <= fewest, ..found },
            _ => solution,
        }
    }

    fn rehearse(&self, ways: &[Way]) -> Result<Option<Solution>, Halt> {
        self.perform(|rehearsal| all(ways, |way| rehearsal.follow(way)))
    }

    /// Turns a plan into actions, and sees whether those win.
    fn perform(
        &self,
        plan: impl FnOnce(&mut Rehearsal) -> Result<bool, PluginError>,
    ) -> Result<Option<Solution>, Halt> {
        let mut rehearsal = Rehearsal::new(self.start.game());
        // A plan that was made without the mods may win before its end.
        plan(&mut rehearsal)?;
        let entries =
            lead_in(self.given.position()).map(Entry::Act).into_iter().chain(rehearsal.entries).collect();
        let found = Solution::of_entries(self.given.game(), self.target, entries)?;
        Ok(found.map(|found| Solution { outruns_gravity: rehearsal.outruns_gravity, ..found }))
    }

    fn starts(&self) -> Result<Vec<Snapshot>, Fault> {
        let is_shared = |thread| thread == 0 || self.puzzle.rulebook.mods.is_empty();
        let start = |thread| {
            if is_shared(thread) { Ok(self.start.clone()) } else { with_piece(self.puzzle.start()?) }
        };
        (0..self.share.threads).map(start).collect()
    }

    fn ways(&self, game: &Game, reach: Reach) -> Ways<'a> {
        let reads_origins = self.puzzle.rulebook.mods.iter().any(|one| one.names("cell_info"));
        let bytes = self.share.of_one_thread().bytes / 2;
        Ways { generator: self.generator, reach, likeness: Likeness::of(game, reads_origins), bytes }
    }

    fn deepening(&self, starts: Vec<Snapshot>, reach: Reach, bytes: usize) -> Deepening<'a> {
        let ways = self.ways(&starts[0].game(), reach);
        Deepening::new(starts, ways, self.target, bytes)
    }

    fn positions(&self, round: usize, is_modded: bool) -> u64 {
        (FIRST_TURN.0 << (2 * round.min(16))) / if is_modded { FIRST_TURN.1 } else { 1 }
    }

    fn turn(&self, round: usize, is_modded: bool) -> Turn<'a> {
        Turn::new(self.watch, self.positions(round, is_modded))
    }

    /// A solution keeps two positions for each piece.
    fn longest(&self) -> usize {
        LONGEST.0.min(self.share.bytes / (2 * weight(&self.start)))
    }
}

/// `fewest` is how many pieces any solution is known to take.
fn solved(solution: Solution, fewest: usize) -> Finding {
    Finding::Solved(Solution { is_shortest: solution.steps.len() <= fewest.max(1), ..solution })
}

fn all<T>(items: &[T], mut step: impl FnMut(&T) -> Result<bool, PluginError>) -> Result<bool, PluginError> {
    items.iter().try_fold(true, |goes_on, item| Ok(goes_on && step(item)?))
}
