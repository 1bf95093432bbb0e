//! A bout with both journals, which can go to any moment of it.

use std::sync::Arc;

use minoforge_engine::{Game, Handling, Input, PluginError, Setup};
use minoforge_rules::{Fault, FaultKind, Number};
use serde::{Deserialize, Serialize};

use super::{Bout, Seat, SideFault, Verdict};
use crate::{Entry, Journal, Rulebook, Session};

/// What has ended a round while both its games went on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Interruption {
    /// A player gave up, or an outside bot failed. The other wins.
    Forfeit {
        /// Who.
        seat: Seat,
        /// Why, as a sentence.
        why: String,
    },
    /// Both did on one frame, the left and the right for these reasons. It is drawn.
    #[serde(rename = "both-forfeit")]
    BothForfeit([String; 2]),
    /// It had gone on too long, and is drawn.
    Stopped,
}

impl Interruption {
    /// Each player who forfeited, and why.
    pub fn forfeits(&self) -> Vec<(Seat, &str)> {
        match self {
            Self::Forfeit { seat, why } => vec![(*seat, why)],
            Self::BothForfeit([left, right]) => vec![(Seat::Left, left), (Seat::Right, right)],
            Self::Stopped => Vec::new(),
        }
    }
}

/// One round of a match, which remembers how it came about. A *tick* is a count of its steps: 0 is the start.
///
/// When a step fails, the round is left just before it, and can play on.
#[derive(Debug)]
pub struct Round {
    bout: Bout<Session>,
    tick: u64,
    /// The furthest tick that has been played.
    played: u64,
    /// Each tick that was not just one frame of each game, and both sessions' moments after it.
    marks: Vec<(u64, [u64; 2])>,
    /// The tick and the side of each edit. A journal alone cannot place one among steps that its game sat out.
    edits: Vec<(u64, Seat)>,
    /// How many of those led here.
    edits_made: usize,
    /// It comes at the end of both journals.
    interruption: Option<Interruption>,
}

impl Round {
    /// Starts both games. [`crate::Match::setups`] gives the usual setups.
    ///
    /// # Errors
    ///
    /// If a setup does not suit its rules, or a mod fails as it starts.
    pub fn new(rulebooks: [Arc<Rulebook>; 2], setups: [Setup; 2]) -> Result<Self, SideFault> {
        Self::with_budget(rulebooks, setups, Session::SNAPSHOT_BYTES)
    }

    /// The same, with this much memory for each game's snapshots; see [`Session::with_budget`].
    ///
    /// # Errors
    ///
    /// As for [`Self::new`].
    pub fn with_budget(
        rulebooks: [Arc<Rulebook>; 2],
        setups: [Setup; 2],
        snapshot_bytes: usize,
    ) -> Result<Self, SideFault> {
        let [left, right] = Seat::BOTH.map(|seat| {
            let journal = Journal::new(rulebooks[seat.index()].clone(), setups[seat.index()].clone());
            Session::with_budget(journal, snapshot_bytes)
                .map_err(|error| SideFault { seat, fault: error.into_fault().into() })
        });
        Ok(Self::of([left?, right?], Vec::new(), None))
    }

    /// Both sessions must be at their starts.
    pub(crate) fn of(
        sides: [Session; 2],
        edits: Vec<(u64, Seat)>,
        interruption: Option<Interruption>,
    ) -> Self {
        Self {
            bout: Bout(sides),
            tick: 0,
            played: 0,
            marks: vec![(0, [0; 2])],
            edits,
            edits_made: 0,
            interruption,
        }
    }

    pub(crate) fn edits(&self) -> &[(u64, Seat)] {
        &self.edits[..self.edits_made]
    }

    #[inline]
    fn is_behind(&self) -> bool {
        self.tick < self.played || self.edits_made < self.edits.len()
    }

    /// One player's session.
    pub fn side(&self, seat: Seat) -> &Session {
        &self.bout.0[seat.index()]
    }

    /// One player's game.
    #[inline]
    pub fn game(&self, seat: Seat) -> &Game {
        self.bout.game(seat)
    }

    /// How many steps led here.
    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// The furthest tick that has been played, and not replaced since. A verified replay has been played to its end.
    pub fn last_tick(&self) -> u64 {
        self.played
    }

    /// Steps a second.
    pub fn tick_rate(&self) -> Number {
        self.bout.tick_rate()
    }

    /// How it has come out, at this tick.
    #[inline]
    pub fn verdict(&self) -> Option<Verdict> {
        self.bout.verdict().or_else(|| match self.interruption()? {
            Interruption::Forfeit { seat, .. } => Some(Verdict::Win(seat.other())),
            Interruption::BothForfeit(_) | Interruption::Stopped => Some(Verdict::Draw),
        })
    }

    /// What has ended it at this tick, if its games have not.
    #[inline]
    pub fn interruption(&self) -> Option<&Interruption> {
        self.interruption.as_ref().filter(|_| self.tick == self.played && self.bout.verdict().is_none())
    }

    /// Ends it here, unless it has ended, in place of anything that lay ahead.
    pub fn interrupt(&mut self, why: Interruption) {
        if self.verdict().is_none() {
            self.forget_ahead();
            self.interruption = Some(why);
        }
    }

    /// Ends it for the left player and the right, each if given a reason, as of one frame.
    #[inline]
    pub fn forfeit(&mut self, reasons: [Option<String>; 2]) {
        match reasons {
            [None, None] => {}
            [Some(why), None] => self.interrupt(Interruption::Forfeit { seat: Seat::Left, why }),
            [None, Some(why)] => self.interrupt(Interruption::Forfeit { seat: Seat::Right, why }),
            [Some(left), Some(right)] => self.interrupt(Interruption::BothForfeit([left, right])),
        }
    }

    /// Plays one step, in place of any that lay ahead; see [`Bout::step`].
    ///
    /// # Errors
    ///
    /// The failure of a mod or a formula.
    #[inline]
    pub fn step(
        &mut self,
        input: impl FnMut(Seat, &Game) -> Input,
        seen: impl FnMut(Seat, &Game),
    ) -> Result<(), SideFault> {
        if self.verdict().is_some() {
            return Ok(());
        }
        if self.is_behind() {
            self.forget_ahead();
        }
        let before = self.moments();
        match self.bout.step(input, seen) {
            Ok(()) => self.count_tick(),
            Err(failure) => return Err(self.take_back(before, failure)),
        }
        Ok(())
    }

    /// Edits one player's rules, in place of anything that lay ahead.
    ///
    /// # Errors
    ///
    /// The failure of a mod or a formula.
    pub fn change_rules(&mut self, seat: Seat, rulebook: Arc<Rulebook>) -> Result<(), SideFault> {
        self.edit(seat, Entry::Rules(rulebook))
    }

    /// Changes one player's handling, likewise.
    ///
    /// # Errors
    ///
    /// As for [`Self::change_rules`].
    pub fn set_handling(&mut self, seat: Seat, handling: Handling) -> Result<(), SideFault> {
        self.edit(seat, Entry::Handling(handling))
    }

    fn edit(&mut self, seat: Seat, entry: Entry) -> Result<(), SideFault> {
        self.forget_ahead();
        self.bout.0[seat.index()].apply(entry).map_err(|PluginError(fault)| SideFault { seat, fault })?;
        self.edits.push((self.tick, seat));
        self.edits_made += 1;
        Ok(())
    }

    /// Plays the next step of the journals, and shows `seen` each game as [`Bout::step`] does. Returns whether there
    /// was one.
    ///
    /// # Errors
    ///
    /// The failure of a mod or a formula; or if the journals are not those of one round.
    pub fn advance(&mut self, mut seen: impl FnMut(Seat, &Game)) -> Result<bool, SideFault> {
        let is_edit = |entry: &Entry| matches!(entry, Entry::Rules(_) | Entry::Handling(_));
        while let Some(&(_, seat)) = self.edits.get(self.edits_made).filter(|edit| edit.0 <= self.tick) {
            if !self.pass(seat, is_edit, &mut seen)? {
                return Err(self.mismatch(seat, "an edit is missing"));
            }
            self.edits_made += 1;
        }
        let Some(ahead) = Seat::BOTH.into_iter().find(|&seat| self.next_entry(seat).is_some()) else {
            return Ok(false);
        };
        if self.bout.verdict().is_some() {
            return Err(self.mismatch(ahead, "it plays on after the round is over"));
        }
        let due = self.bout.due();
        for seat in Seat::BOTH.into_iter().filter(|seat| due[seat.index()]) {
            if !self.pass(seat, |entry| matches!(entry, Entry::Frame(_)), &mut seen)? {
                return Err(self.mismatch(seat, "it has no frame here, or garbage that was never sent"));
            }
        }
        for (seat, sent) in self.bout.mail(due) {
            if !self.pass(
                seat,
                |entry| matches!(entry, Entry::Garbage(packet) if *packet == sent),
                &mut seen,
            )? {
                return Err(self.mismatch(seat, &format!("the packet of {} never arrives", sent.amount)));
            }
        }
        self.count_tick();
        Ok(true)
    }

    /// Goes to a tick, or to the end if that is sooner. What lies ahead is kept.
    ///
    /// # Errors
    ///
    /// As for [`Self::advance`].
    pub fn seek(&mut self, tick: u64) -> Result<(), SideFault> {
        let known = tick.min(self.played);
        self.go_to(self.moments_at(known))?;
        (self.tick, self.edits_made) = (known, self.edits.partition_point(|edit| edit.0 < known));
        while self.tick < tick && self.advance(|_, _| {})? {}
        Ok(())
    }

    /// The last tick by which this player's session had come no further than this moment. With
    /// [`Session::entrances`], that steps by pieces.
    pub fn tick_at(&self, seat: Seat, moment: u64) -> u64 {
        let after = self.marks.partition_point(|mark| mark.1[seat.index()] <= moment);
        let (tick, moments) = self.marks[after - 1];
        let last = self.marks.get(after).map_or(self.played, |next| next.0 - 1);
        tick.saturating_add(moment - moments[seat.index()]).min(last)
    }

    /// Forgets the steps that lie ahead, so that play can go on from here.
    pub fn forget_ahead(&mut self) {
        if self.tick < self.played {
            self.interruption = None;
        }
        self.played = self.tick;
        self.edits.truncate(self.edits_made);
        self.marks.truncate(self.marks.partition_point(|mark| mark.0 <= self.tick));
        for side in &mut self.bout.0 {
            side.forget_ahead();
        }
    }

    pub(super) fn forget_snapshots(&mut self) {
        for side in &mut self.bout.0 {
            side.forget_snapshots();
        }
    }

    fn next_entry(&self, seat: Seat) -> Option<&Entry> {
        self.side(seat).journal().entry(self.side(seat).moment())
    }

    /// Plays a side's next entry, if it is as expected. Returns whether it was.
    fn pass(
        &mut self,
        seat: Seat,
        expected: impl Fn(&Entry) -> bool,
        seen: &mut impl FnMut(Seat, &Game),
    ) -> Result<bool, SideFault> {
        let Some(entry) = self.next_entry(seat).filter(|entry| expected(entry)) else { return Ok(false) };
        let has_events = entry.has_events();
        self.bout.0[seat.index()].advance().map_err(|PluginError(fault)| SideFault { seat, fault })?;
        if has_events {
            seen(seat, self.game(seat));
        }
        Ok(true)
    }

    fn mismatch(&self, seat: Seat, why: &str) -> SideFault {
        let message =
            format!("the two games do not make one match after frame {}: {why}", self.game(seat).frame());
        SideFault {
            seat,
            fault: Fault::new(message, "the file is damaged, or was played under other rules for `[versus]`")
                .of_kind(FaultKind::Replay)
                .into(),
        }
    }

    #[inline]
    fn moments(&self) -> [u64; 2] {
        [self.bout.0[0].moment(), self.bout.0[1].moment()]
    }

    fn moments_at(&self, tick: u64) -> [u64; 2] {
        let (marked, moments) = self.marks[self.marks.partition_point(|mark| mark.0 <= tick) - 1];
        moments.map(|moment| moment + (tick - marked))
    }

    #[inline]
    fn count_tick(&mut self) {
        self.tick += 1;
        if self.tick > self.played {
            self.played = self.tick;
            let ((marked, then), now) = (self.marks[self.marks.len() - 1], self.moments());
            if now != then.map(|moment| moment + (self.tick - marked)) {
                self.marks.push((self.tick, now));
            }
        }
    }

    fn go_to(&mut self, moments: [u64; 2]) -> Result<(), SideFault> {
        Seat::BOTH.into_iter().try_for_each(|seat| {
            self.bout.0[seat.index()]
                .seek(moments[seat.index()])
                .map_err(|PluginError(fault)| SideFault { seat, fault })
        })
    }

    /// One game may have had its frame before the other failed.
    #[cold]
    fn take_back(&mut self, moments: [u64; 2], failure: SideFault) -> SideFault {
        let outcome = self.go_to(moments);
        self.forget_ahead();
        outcome.err().unwrap_or(failure)
    }
}
