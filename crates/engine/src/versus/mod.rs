//! One player's side of a match: the attack that a lock makes, and the garbage that waits.

mod attack;
mod landing;
mod packet;

use std::collections::VecDeque;

use minoforge_rules::{Curve, Fact, Fault, Number, limits};

pub use self::attack::{Attack, AttackId, AttackTerms};
pub use self::packet::{Packet, Tint};
use crate::{Position, Random};

/// A packet that has arrived and has yet to land.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Arrival {
    /// What is left of it.
    pub packet: Packet,
    /// The frame on which it arrived.
    pub arrived: i64,
    /// The first frame on which it can land.
    pub due: i64,
    /// Whether some of it has landed, so that the rest keeps its hole.
    is_begun: bool,
}

/// A packet that has been made, and has yet to cancel or leave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Outgoing {
    pub packet: Packet,
    pub of: AttackId,
}

/// What passes between a game and its opponent.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Exchange {
    /// Oldest first.
    pub waiting: VecDeque<Arrival>,
    /// The attack of locks that has yet to cancel or leave.
    pub saved: Vec<Outgoing>,
    /// The same for what plugins have sent, which leaves at the end of this frame or action.
    pub urgent: Vec<Outgoing>,
    /// The fractions that rounding has left over: of attack, and of what has arrived.
    pub carried: Number,
    pub carried_in: Number,
    pub after_perfect: bool,
    pub hole: Option<i32>,
    /// For holes, columns and letters.
    pub random: Random,
    /// For rounding, so that attacking does not move the holes.
    pub luck: Random,
    pub made: i64,
    pub sent: i64,
    pub landed: i64,
}

impl Exchange {
    pub fn new(seed: u64) -> Self {
        Self {
            waiting: VecDeque::new(),
            saved: Vec::new(),
            urgent: Vec::new(),
            carried: Number::ZERO,
            carried_in: Number::ZERO,
            after_perfect: false,
            hole: None,
            random: Random::new(seed, "incoming"),
            luck: Random::new(seed, "attack"),
            made: 0,
            sent: 0,
            landed: 0,
        }
    }

    #[inline]
    pub fn is_idle(&self) -> bool {
        self.waiting.is_empty() && self.saved.is_empty()
    }

    /// Takes up to this much off the oldest packets. Returns how much that was.
    pub fn cancel(&mut self, most: u32) -> u32 {
        let mut left = most;
        while left > 0
            && let Some(oldest) = self.waiting.front_mut()
        {
            let taken = left.min(oldest.packet.amount);
            (left, oldest.packet.amount) = (left - taken, oldest.packet.amount - taken);
            self.waiting.pop_front_if(|oldest| oldest.packet.amount == 0);
        }
        most - left
    }
}

impl Position {
    /// All the attack that it has made, before any cancelling.
    pub fn attack(&self) -> i64 {
        self.state.exchange.made
    }

    /// All the attack that has left for the opponent.
    pub fn sent(&self) -> i64 {
        self.state.exchange.sent
    }

    /// The attack that it has made, and that has yet to cancel or leave.
    pub fn saved_attack(&self) -> i64 {
        self.outgoing().map(|saved| i64::from(saved.packet.amount)).sum()
    }

    /// One attack's part of that.
    pub fn saved_of(&self, id: AttackId) -> i64 {
        self.outgoing().filter(|saved| saved.of == id).map(|saved| i64::from(saved.packet.amount)).sum()
    }

    fn outgoing(&self) -> impl Iterator<Item = &Outgoing> {
        self.state.exchange.saved.iter().chain(&self.state.exchange.urgent)
    }

    /// The garbage that is waiting or on its way.
    pub fn incoming(&self) -> i64 {
        self.arrivals().map(|arrival| i64::from(arrival.packet.amount)).sum()
    }

    /// The same, packet by packet, oldest first.
    pub fn arrivals(&self) -> impl Iterator<Item = &Arrival> {
        self.state.exchange.waiting.iter()
    }

    /// All the garbage from opponents that has landed.
    pub fn garbage_landed(&self) -> i64 {
        self.state.exchange.landed
    }

    /// Makes an attack apart from any lock. It cancels and leaves at the end of this frame or action.
    pub fn send(&mut self, amount: u32) {
        let (packet, id) = (Packet::of(amount), self.next_attack_id());
        if packet.amount > 0 {
            self.output.events.push(crate::Event::PluginAttacked { id, amount: packet.amount });
            self.save_attack(Outgoing { packet, of: id }, |exchange| &mut exchange.urgent);
        }
    }

    pub(crate) fn save_attack(&mut self, new: Outgoing, among: fn(&mut Exchange) -> &mut Vec<Outgoing>) {
        let packets = among(&mut self.state.exchange);
        let is_full = packets.len() >= limits::PACKETS;
        let made = match packets.last_mut() {
            Some(last) if is_full => last.packet.absorb(new.packet),
            _ => {
                packets.push(new);
                new.packet.amount
            }
        };
        self.state.exchange.made += i64::from(made);
        self.output.events.push(crate::Event::Attacked(made));
    }

    /// What `incoming.multiplier` makes of a packet.
    pub(crate) fn convert(&mut self, amount: u32) -> u32 {
        let factor = self.by_clock(&self.rules.incoming.multiplier);
        let all = self.or_stop(factor) * amount.into() + self.state.exchange.carried_in;
        self.state.exchange.carried_in = all - all.floor().into();
        all.floor().min(limits::PACKET.into()) as u32
    }

    pub(crate) fn add_arrival(&mut self, packet: Packet) {
        let travel = self.by_clock(&self.rules.incoming.travel).map(crate::speeds::frames);
        let (arrived, due) = (self.state.frame, self.state.frame + i64::from(self.or_stop(travel)));
        let waiting = &mut self.state.exchange.waiting;
        if let Some(backlog) = self.rules.incoming.backlog {
            waiting.truncate(backlog as usize - 1);
        }
        let is_full = waiting.len() >= limits::PACKETS;
        match waiting.back_mut() {
            Some(last) if is_full => _ = last.packet.absorb(packet),
            _ => waiting.push_back(Arrival { packet, arrived, due, is_begun: false }),
        }
        self.output.events.push(crate::Event::Arrived(packet.amount));
    }

    /// The value now of a curve over time.
    fn by_clock(&self, curve: &Curve) -> Result<Number, Box<Fault>> {
        curve.at(self.rules.seconds(self.state.frame), 0, &|fact| match fact {
            Fact::Time => self.state.frame.into(),
            _ => self.rules.fact(fact, self.state.level, self.state.start_level),
        })
    }
}
