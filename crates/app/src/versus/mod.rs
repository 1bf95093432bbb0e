//! A match being played: how it is set up, edited and kept.

mod hands;
mod lineup;
mod overlay;
mod review;
mod rounds;
mod scene;
mod setup;
mod source;
mod stepping;

use std::sync::Arc;

pub use lineup::Lineup;
use minoforge_bot::Variety;
use minoforge_engine::Game;
use minoforge_library::{Document, Launch, plays_alike_in_matches};
use minoforge_rules::{Fault, Faults};
use minoforge_session::{Match, MatchReplay, Replay, Round, Rulebook, Seat, Session, SideFault};
pub use overlay::Ask;
pub use scene::{Scoreboard, show_match};

use self::hands::Side;
use self::lineup::Kind;
use self::rounds::Phase;
use self::setup::Card;
use self::source::RulesSource;
use crate::editor::Beside;
use crate::language::t;
use crate::play::{InPlay, Pacer, Status, Stepping, is_same, without_mods};
use crate::services::Services;

pub struct Versus {
    contest: Match,
    /// While it is `Ready`, the set-up card is shown.
    pub status: Status,
    phase: Phase,
    lineup: Lineup,
    /// What the players were called as it started.
    names: [String; 2],
    sources: [RulesSource; 2],
    /// The rules as last edited. The games have others while these fail to start.
    edited: [Arc<Rulebook>; 2],
    sides: [Side; 2],
    variety: Variety,
    card: Card,
    pacer: Pacer,
    stepping: Option<Stepping>,
    /// The pads, in the order in which they were first pressed.
    pads: Vec<usize>,
    /// Whether its rules are a replay's, and so no choice of the user's.
    is_from_replay: bool,
    /// The round and the tick at which it was last recorded.
    kept: (usize, u64),
    reviews: crate::play::results::Reviews,
}

/// Whether a match is what the ruleset is mainly for.
pub fn is_made_for_matches(rulebook: &Rulebook) -> bool {
    rulebook.rules.group == "Versus" && rulebook.is_versus() && !rulebook.rules.is_finite()
}

pub fn side_name(seat: Seat) -> &'static str {
    match seat {
        Seat::Left => t("Left side"),
        Seat::Right => t("Right side"),
    }
}

/// A new match. If a mod fails at the start, it is held without mods.
fn open(rulebooks: &[Arc<Rulebook>; 2], seed: u64) -> Result<(Match, Status), Fault> {
    Ok(match Match::new(rulebooks.clone(), seed, 1) {
        Ok(contest) => (contest, Status::Ready),
        Err(failure) => {
            let bare = rulebooks.each_ref().map(|rulebook| without_mods(rulebook));
            (Match::new(bare, seed, 1)?, Status::Failed(failure.into()))
        }
    })
}

impl Versus {
    /// A match that waits at its set-up card, as that was last left.
    pub fn new(document: &Document, services: &mut Services) -> Result<Self, Fault> {
        let lineup = services.preferences.lineup.for_ruleset(document.launch().ruleset);
        let (contest, _) = open(&Seat::BOTH.map(|_| document.rulebook.clone()), services.fresh_seed())?;
        let mut versus = Self::of(contest, lineup, [RulesSource::Document, RulesSource::Document]);
        versus.renew(document, services, versus.seed());
        Ok(versus)
    }

    /// Plays on from a moment of another match. The document is to hold the rules of `seat`.
    pub fn taken_over(mut contest: Match, seat: Seat, services: &Services) -> Self {
        contest.round_mut().forget_ahead();
        let mut lineup = Lineup { first_to: Some(contest.first_to()), ..services.preferences.lineup.clone() };
        if lineup.lone_person() == Some(seat.other()) {
            lineup.entrants.reverse();
        }
        if !lineup.entrant(seat).is_person() {
            lineup.entrants[seat.index()].kind = Kind::Keyboard;
        }
        let rulebook = |seat| contest.round().side(seat).rulebook();
        let sources = Seat::BOTH.map(|side| {
            if is_same(rulebook(side), rulebook(seat)) {
                RulesSource::Document
            } else {
                RulesSource::Apart(rulebook(side).clone(), Launch::default())
            }
        });
        Self { is_from_replay: true, ..Self::of(contest, lineup, sources) }
    }

    fn of(contest: Match, lineup: Lineup, sources: [RulesSource; 2]) -> Self {
        let mut versus = Self {
            edited: Seat::BOTH.map(|seat| contest.round().side(seat).rulebook().clone()),
            names: lineup.names(),
            status: Status::Ready,
            phase: Phase::COUNTDOWN,
            sides: Default::default(),
            variety: Variety::new(0, Seat::Left),
            card: Card::default(),
            pacer: Pacer::default(),
            stepping: None,
            pads: Vec::new(),
            is_from_replay: false,
            kept: (0, 0),
            reviews: Default::default(),
            contest,
            lineup,
            sources,
        };
        versus.kept = versus.place();
        versus.begin_round();
        versus
    }

    pub fn round(&self) -> &Round {
        self.contest.round()
    }

    /// The side that stands for the match, where only one can: the lone person's, or the left.
    pub fn main_seat(&self) -> Seat {
        self.lineup.seat_of_keys().unwrap_or(Seat::Left)
    }

    pub fn game(&self) -> &Game {
        self.round().game(self.main_seat())
    }

    fn seed(&self) -> u64 {
        self.round().side(Seat::Left).journal().setup().seed
    }

    /// The round in play, from 0, and its tick.
    fn place(&self) -> (usize, u64) {
        (self.contest.rounds().count() - 1, self.round().tick())
    }

    fn has_begun(&self) -> bool {
        self.place() != (0, 0) || self.round().verdict().is_some()
    }

    pub fn is_over(&self) -> bool {
        self.phase == Phase::Results
    }

    pub fn is_live(&self) -> bool {
        self.status == Status::Running && !self.is_over()
    }

    pub fn pause(&mut self) {
        if self.is_live() {
            self.status = Status::Paused;
            self.stand_still();
        }
    }

    /// Goes on after a pause, or starts from the set-up card if all is well there.
    pub fn resume(&mut self, services: &mut Services) {
        match self.status {
            Status::Paused => (self.status, self.stepping) = (Status::Running, None),
            Status::Ready if self.can_start() => {
                self.card.refusals = Seat::BOTH.map(|seat| self.seat_player(seat).err());
                if self.card.refusals.iter().all(Option::is_none) {
                    (self.status, self.names) = (Status::Running, self.lineup.names());
                    services.audio.with(crate::audio::Mixer::rewind);
                } else {
                    self.dismiss_bots();
                }
            }
            _ => {}
        }
    }

    fn can_start(&self) -> bool {
        self.card.faults.0.is_empty() && self.edited.iter().all(|rulebook| rulebook.is_versus())
    }

    /// Keeps this match, and puts another at its set-up card.
    pub fn set_up_again(&mut self, document: &Document, services: &mut Services) {
        self.keep(document, services);
        self.renew(document, services, services.fresh_seed());
    }

    fn renew(&mut self, document: &Document, services: &mut Services, seed: u64) {
        self.card.forget_rules();
        if !self.is_from_replay {
            let source = RulesSource::of(&self.lineup.right_rules, &services.library);
            self.sources[1] =
                source.map_err(|faults| self.card.faults = faults).unwrap_or(RulesSource::Document);
        }
        if let Err(faults) = self.read_rules(document) {
            self.card.faults = faults;
        }
        if let Some((contest, status)) = services.attempt(open(&self.edited, seed)) {
            (self.contest, self.status, self.kept) = (contest, status, (0, 0));
            self.sides = Default::default();
            self.follow_length();
            self.begin_round();
        }
    }

    /// A side whose rules have a fault keeps its last good ones.
    fn read_rules(&mut self, document: &Document) -> Result<(), Faults> {
        let mut faults = Faults::default();
        for (source, edited) in self.sources.iter().zip(&mut self.edited) {
            match source.rulebook(document) {
                Ok(rulebook) => *edited = rulebook,
                Err(more) => faults.append(more),
            }
        }
        faults.or(())
    }

    fn usual_length(&self) -> u32 {
        self.edited[self.edited_seat().unwrap_or(Seat::Left).index()].rules.versus.rounds as u32
    }

    fn follow_length(&mut self) {
        self.contest.set_first_to(self.lineup.first_to.unwrap_or(self.usual_length()));
    }

    /// The one side that edits reach, if they do not reach both.
    fn edited_seat(&self) -> Option<Seat> {
        Seat::BOTH
            .into_iter()
            .find(|seat| matches!(self.sources[seat.other().index()], RulesSource::Apart(..)))
    }

    /// Moves the match to edited rules, and resumes it if a failure had stopped it. One that has not begun starts afresh.
    pub fn edit(&mut self, document: &Document, services: &mut Services, now: f64) {
        if !self.has_begun() {
            let status = self.status.clone();
            self.renew(document, services, self.seed());
            if matches!(status, Status::Running | Status::Paused) {
                self.resume(services);
                if status == Status::Paused {
                    self.pause();
                }
            }
            return;
        }
        let before = self.edited.clone();
        services.attempt(self.read_rules(document));
        if self.contest.is_over() || before.iter().zip(&self.edited).all(|(old, new)| is_same(old, new)) {
            return;
        }
        if matches!(self.status, Status::Failed(_)) {
            self.status = Status::Running;
        }
        for seat in Seat::BOTH {
            if let Err(failure) = self.take_edit(seat, services, now) {
                return self.fail(failure);
            }
        }
        self.follow_length();
    }

    fn take_edit(&mut self, seat: Seat, services: &Services, now: f64) -> Result<(), SideFault> {
        let (side, edited) = (&mut self.sides[seat.index()], &self.edited[seat.index()]);
        let in_play = self.contest.round().side(seat).rulebook();
        if !is_same(in_play, edited) {
            if !plays_alike_in_matches(in_play, edited) {
                side.log.note_edit();
            }
            self.contest.round_mut().change_rules(seat, edited.clone())?;
            side.watch(self.contest.round().game(seat), services, now);
        }
        Ok(())
    }

    fn fail(&mut self, failure: SideFault) {
        let printed = self.contest.round().side(failure.seat).events_before_failure();
        self.sides[failure.seat.index()].log.watch_console(printed);
        self.status = Status::Failed(failure.into());
    }

    /// Saves the replay, unless that is done or nothing was played.
    pub fn keep(&mut self, document: &Document, services: &mut Services) {
        let has_locked = |round: &Round| Seat::BOTH.into_iter().any(|seat| round.game(seat).pieces() > 0);
        if self.kept == self.place() || !self.contest.rounds().any(has_locked) {
            return;
        }
        self.kept = self.place();
        let launches = self.sources.each_ref().map(|source| source.launch(document));
        services.save_replay(|library, path| {
            self.record(|seat, session| library.record(session, &launches[seat.index()], path)).to_bytes()
        });
    }

    /// A replay to watch at once. Unlike a saved one, it names no files.
    pub fn replay(&self) -> MatchReplay {
        self.record(|_, session| Replay::of(session))
    }

    fn record(&self, side: impl Fn(Seat, &Session) -> Replay) -> MatchReplay {
        MatchReplay::of(&self.contest, self.names.clone(), |seat, session| {
            side(seat, session).played_by(self.lineup.entrant(seat).player())
        })
    }

    pub fn beside(&self) -> Beside<'_> {
        let side = |seat: Seat| InPlay {
            session: self.round().side(seat),
            log: &self.sides[seat.index()].log,
            status: &self.status,
            is_going_back: false,
        };
        Beside::Match { sides: Seat::BOTH.map(side), edited: self.edited_seat(), usual: self.main_seat() }
    }
}
