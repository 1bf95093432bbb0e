//! Which garbage lands now, and where.

use minoforge_rules::settings::{ClearBy, NewHole};
use minoforge_rules::{Fact, Number, Point};

use super::Packet;
use crate::{Cell, Event, Position};

/// The part of one packet that lands.
#[derive(Clone, Copy)]
pub(crate) struct Share {
    pub packet: Packet,
    /// Whether its first row gets a fresh hole.
    pub is_fresh: bool,
}

impl Position {
    /// How much of the garbage that waits would land now, if the time had come and none were cancelled.
    pub fn garbage_due(&self) -> i64 {
        // A cap that has no value stops the game when garbage lands, and is reported then.
        self.due_amounts(self.cap().unwrap_or(i64::MAX)).map(i64::from).sum()
    }

    /// The most garbage that can land at once now, if there is a limit.
    pub fn garbage_cap(&self) -> Option<i64> {
        self.cap().ok().filter(|&cap| cap < i64::MAX)
    }

    fn cap(&self) -> Result<i64, Box<minoforge_rules::Fault>> {
        self.rules.incoming.cap.as_ref().map_or(Ok(i64::MAX), |cap| self.by_clock(cap).map(Number::floor))
    }

    /// Of each of the oldest packets, how much lands. None passes one that is still on its way.
    fn due_amounts(&self, mut room: i64) -> impl Iterator<Item = u32> {
        let most = self.rules.incoming.packets.map_or(usize::MAX, |most| most as usize);
        self.arrivals().take(most).take_while(|arrival| arrival.due <= self.state.frame).map_while(
            move |arrival| {
                let amount = room.min(arrival.packet.amount.into());
                room -= amount;
                (amount > 0).then_some(amount as u32)
            },
        )
    }

    #[inline]
    pub(crate) fn has_garbage_due(&self) -> bool {
        self.state.exchange.waiting.front().is_some_and(|oldest| oldest.due <= self.state.frame)
    }

    /// Takes what lands now off the packets that wait.
    pub(crate) fn take_due(&mut self) -> Vec<Share> {
        let cap = self.cap();
        let cap = self.or_stop(cap);
        let amounts: Vec<_> = self.due_amounts(cap).collect();
        let (exchange, mut shares) = (&mut self.state.exchange, Vec::new());
        for (amount, arrival) in amounts.into_iter().zip(&mut exchange.waiting) {
            let is_fresh = match self.rules.incoming.new_hole {
                NewHole::EachPacket => !arrival.is_begun,
                NewHole::EachLanding => shares.is_empty(),
                NewHole::Never => false,
            };
            shares.push(Share { packet: Packet { amount, ..arrival.packet }, is_fresh });
            arrival.packet =
                Packet::of(arrival.packet.amount - amount).tinted(arrival.packet.tint.after(amount));
            arrival.is_begun = true;
            exchange.landed += i64::from(amount);
        }
        exchange.waiting.retain(|arrival| arrival.packet.amount > 0);
        shares
    }

    /// The column of the next row's hole.
    pub(crate) fn next_hole(&mut self, is_fresh: bool) -> i32 {
        let chance = self.by_clock(&self.rules.incoming.messiness);
        let (chances, among) = self.or_stop(chance).checked_div(100.into()).unwrap_or_default().terms();
        let (open, scale, exchange) = (self.open_holes(), self.hole_width(), &mut self.state.exchange);
        let strays = chances > 0 && exchange.random.below(among as u64) < chances as u64;
        let kept = exchange.hole.filter(|hole| !is_fresh && !strays && open.contains(hole));
        let hole = kept.or_else(|| exchange.random.pick(&open).copied());
        exchange.hole = hole;
        hole.unwrap_or_default() * scale
    }

    /// The letters of a packet's row. Where colours match, a row of one colour would be a gift.
    pub(crate) fn row_letters(&mut self, packet: Packet, index: u32) -> Vec<char> {
        let step = u32::from(self.rules.clear.by != ClearBy::Rows);
        (0..self.state.board.width() as u32).map(|x| self.garbage_letter(packet, index + x * step)).collect()
    }

    /// The letter of a packet's cell.
    fn garbage_letter(&mut self, packet: Packet, index: u32) -> char {
        let own = packet.tint.after(index).letters().next();
        let is_colour = |letter: &char| self.rules.cell_kinds().get(*letter).is_some();
        own.filter(is_colour).unwrap_or_else(|| match &self.rules.incoming.letters[..] {
            [only] => *only,
            letters => self.state.exchange.random.pick(letters).copied().unwrap_or(Cell::GREY.letter),
        })
    }

    /// Puts garbage at the top of the field, or where no cell would fall, on the stack. Cells with no room are lost.
    pub(crate) fn shower(&mut self, shares: &[Share]) {
        let (width, rows) = (self.state.board.width(), self.state.board.height());
        let total: i64 = shares.iter().map(|share| i64::from(share.packet.amount)).sum();
        let whole_rows = (total / i64::from(width)).min(rows.into()) as i32;
        let mut counts = vec![whole_rows; width as usize];
        for x in self.odd_columns((total % i64::from(width)) as i32) {
            counts[x as usize] += 1;
        }
        let bases: Vec<_> = (0..width)
            .map(|x| {
                let top = (0..rows).rfind(|&y| self.state.board.has(x, y)).map_or(0, |y| y + 1);
                let height = counts.iter().copied().max().unwrap_or(0);
                if self.rules.grid.collapse.chains() { top.max(rows - height) } else { top }
            })
            .collect();
        let places = (0..=whole_rows).flat_map(|y| (0..width).map(move |x| Point { x, y }));
        let places = places.filter(|at| at.y < counts[at.x as usize]);
        let cells =
            shares.iter().flat_map(|share| (0..share.packet.amount).map(|index| (share.packet, index)));
        let before = self.state.board.count();
        for (Point { x, y }, (packet, index)) in places.zip(cells) {
            let letter = self.garbage_letter(packet, index);
            let cell = Cell { group: self.state.board.new_group(), ..self.fresh_cell(letter) };
            self.state.board.set(x, bases[x as usize] + y, Some(cell));
        }
        self.output.events.push(Event::Showered { amount: total, cells: self.state.board.count() - before });
    }

    /// This many different columns, fewer than all.
    fn odd_columns(&mut self, count: i32) -> Vec<i32> {
        let width = self.state.board.width();
        let facts = |fact| if fact == Fact::Lines { count.into() } else { self.rules.fact(fact, 0, 0) };
        let spacing = self.rules.incoming.spacing.as_ref().filter(|_| count > 1);
        let spacing = spacing.map(|spacing| spacing.at(count, 1, &facts)).transpose();
        let (spacing, random) = (self.or_stop(spacing), &mut self.state.exchange.random);
        if let Some(spacing) = spacing {
            let spacing = spacing.floor().clamp(1, ((width - 1) / (count - 1)).into()) as i32;
            let first = random.below((width - spacing * (count - 1)) as u64) as i32;
            return (0..count).map(|index| first + index * spacing).collect();
        }
        let mut free: Vec<_> = (0..width).collect();
        (0..count).map(|_| free.swap_remove(random.below(free.len() as u64) as usize)).collect()
    }
}
