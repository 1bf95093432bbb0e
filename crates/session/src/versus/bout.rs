//! Stepping two games together, and passing their packets across.

use minoforge_engine::{Done, Event, Game, Input, Outcome, Packet, PluginError};
use minoforge_rules::Number;

use super::{Seat, SideFault, Verdict};
use crate::{Entry, Session};

/// What a [`Bout`] plays on: a bare [`Game`], or a [`Session`] that keeps its journal.
pub trait Side {
    /// The game.
    fn game(&self) -> &Game;

    /// Does one thing in it.
    ///
    /// # Errors
    ///
    /// The failure of a plugin or a formula.
    fn apply(&mut self, entry: Entry) -> Done;
}

impl Side for Game {
    #[inline]
    fn game(&self) -> &Game {
        self
    }

    #[inline]
    fn apply(&mut self, entry: Entry) -> Done {
        entry.play(self)
    }
}

impl Side for Session {
    #[inline]
    fn game(&self) -> &Game {
        self.game()
    }

    #[inline]
    fn apply(&mut self, entry: Entry) -> Done {
        self.apply(entry)
    }
}

/// Two games that attack each other, left and right. Between steps no packet is on the wire, so it has no state
/// but theirs.
#[derive(Debug)]
pub struct Bout<S = Game>(pub [S; 2]);

impl<S: Side> Bout<S> {
    /// One player's game.
    #[inline]
    pub fn game(&self, seat: Seat) -> &Game {
        self.0[seat.index()].game()
    }

    /// How it has come out, once either game has ended.
    #[inline]
    pub fn verdict(&self) -> Option<Verdict> {
        let standing = |seat| {
            self.game(seat).outcome().map_or(0, |outcome| if outcome == Outcome::Won { 1 } else { -1 })
        };
        match Seat::BOTH.map(standing) {
            [0, 0] => None,
            [left, right] if left == right => Some(Verdict::Draw),
            [left, right] => Some(Verdict::Win(if left > right { Seat::Left } else { Seat::Right })),
        }
    }

    /// Steps a second: the higher of the two tick rates.
    pub fn tick_rate(&self) -> Number {
        let [left, right] = self.rates();
        left.max(right)
    }

    #[inline]
    fn rates(&self) -> [Number; 2] {
        Seat::BOTH.map(|seat| self.game(seat).rules().timing.tick_rate)
    }

    /// Which games have a frame in the next step. One with a lower tick rate sits some out, and so keeps real time.
    #[inline]
    pub(super) fn due(&self) -> [bool; 2] {
        let rates = self.rates();
        if rates[0] == rates[1] { [true; 2] } else { self.due_at(rates) }
    }

    fn due_at(&self, rates: [Number; 2]) -> [bool; 2] {
        let fast = if rates[0] > rates[1] { Seat::Left } else { Seat::Right };
        let share = rates[fast.other().index()].checked_div(rates[fast.index()]).unwrap_or_default();
        let (frame, slow_frames) = (self.game(fast).frame(), |frames: i64| (share * frames.into()).floor());
        Seat::BOTH.map(|seat| seat == fast || slow_frames(frame + 1) > slow_frames(frame))
    }

    /// Plays a frame of both games, and then hands each what the other sent. Once there is a verdict it does nothing.
    ///
    /// `input` is asked for the buttons of each game that has a frame, before either moves. `seen` is shown a game
    /// after each thing that is done in it, while its events are fresh.
    ///
    /// # Errors
    ///
    /// The failure of a plugin or a formula.
    #[inline]
    pub fn step(
        &mut self,
        mut input: impl FnMut(Seat, &Game) -> Input,
        mut seen: impl FnMut(Seat, &Game),
    ) -> Result<(), SideFault> {
        if self.0[0].game().outcome().is_some() || self.0[1].game().outcome().is_some() {
            return Ok(());
        }
        let due = self.due();
        let left = due[0].then(|| input(Seat::Left, self.game(Seat::Left)));
        let right = due[1].then(|| input(Seat::Right, self.game(Seat::Right)));
        if let Some(input) = left {
            self.apply(Seat::Left, Entry::Frame(input), &mut seen)?;
        }
        if let Some(input) = right {
            self.apply(Seat::Right, Entry::Frame(input), &mut seen)?;
        }
        if self.has_sent(Seat::Left) || self.has_sent(Seat::Right) {
            self.deliver(due, &mut seen)
        } else {
            Ok(())
        }
    }

    #[inline(always)]
    fn apply(
        &mut self,
        seat: Seat,
        entry: Entry,
        seen: &mut impl FnMut(Seat, &Game),
    ) -> Result<(), SideFault> {
        self.0[seat.index()].apply(entry).map_err(|PluginError(fault)| SideFault { seat, fault })?;
        seen(seat, self.game(seat));
        Ok(())
    }

    #[inline]
    fn has_sent(&self, seat: Seat) -> bool {
        self.game(seat).events().iter().any(|event| matches!(event, Event::Sent(_)))
    }

    #[cold]
    fn deliver(&mut self, due: [bool; 2], seen: &mut impl FnMut(Seat, &Game)) -> Result<(), SideFault> {
        for (seat, packet) in self.mail(due) {
            self.apply(seat, Entry::Garbage(packet), seen)?;
        }
        Ok(())
    }

    /// The packets of the frames just played, each with the seat that it goes to. None goes once a game has ended.
    pub(super) fn mail(&self, due: [bool; 2]) -> Vec<(Seat, Packet)> {
        let sent = |seat: Seat| -> Vec<_> {
            let events =
                self.game(seat).events().iter().filter(|_| due[seat.index()] && self.verdict().is_none());
            events
                .filter_map(|event| if let Event::Sent(packet) = event { Some(*packet) } else { None })
                .collect()
        };
        let mut sent = Seat::BOTH.map(sent);
        if Seat::BOTH.iter().all(|&seat| self.game(seat).rules().versus.crossing_cancels) {
            let total =
                |packets: &Vec<Packet>| packets.iter().map(|packet| u64::from(packet.amount)).sum::<u64>();
            let crossed = total(&sent[0]).min(total(&sent[1]));
            for packets in &mut sent {
                let mut left = crossed;
                for packet in packets {
                    let taken = left.min(packet.amount.into());
                    (left, packet.amount) = (left - taken, packet.amount - taken as u32);
                }
            }
        }
        let addressed = |(seat, packets): (Seat, Vec<Packet>)| {
            packets.into_iter().map(move |packet| (seat.other(), packet))
        };
        Seat::BOTH.into_iter().zip(sent).flat_map(addressed).filter(|(_, packet)| packet.amount > 0).collect()
    }
}
