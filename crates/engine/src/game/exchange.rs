//! When attack is made, cancels and leaves, and when garbage arrives and lands.

use std::sync::Arc;

use minoforge_rules::settings::{Approach, Lands, Leaves};

use super::Game;
use crate::position::Chain;
use crate::versus::Outgoing;
use crate::{Done, Event, Hook, Packet};

impl Game {
    /// An opponent's packet arrives now. It takes no time, and nothing is ever sent in answer.
    ///
    /// ```
    /// use minoforge_engine::{Action, Game, Packet, Setup};
    /// use minoforge_rules::Ruleset;
    ///
    /// let mut game = Game::new(Ruleset::from_toml("incoming.cap = 3")?.into(), &Setup::default(), Vec::new())?;
    /// game.receive(Packet::of(5))?;
    /// game.act(Action::Place)?;
    /// assert_eq!((game.garbage_landed(), game.incoming()), (3, 2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The failure of a plugin or a formula.
    pub fn receive(&mut self, packet: Packet) -> Done {
        self.now.output.events.clear();
        if self.outcome().is_some() {
            return self.health();
        }
        let amount = self.now.convert(packet.amount);
        let amount = self.ask(Hook::Incoming, amount, |plugin, now, &amount| plugin.on_incoming(now, amount));
        if amount > 0 {
            self.now.add_arrival(Packet::of(amount).tinted(packet.tint));
            self.land_if(Lands::AtOnce);
        }
        self.settle_events()
    }

    /// Whether its locks can attack, by the ruleset's table or by a plugin's hook.
    #[inline]
    pub fn attacks(&self) -> bool {
        self.rules.attacks() || self.plugins.has(Hook::Attack)
    }

    /// Saves up the attack of a chain that has been paid for and not yet counted.
    #[inline(never)]
    pub(super) fn make_attack(&mut self, chain: &Chain) {
        let clear = &chain.clear;
        let is_plain = clear.lines == 0 && clear.spin == crate::Spin::None;
        if is_plain && !self.plugins.has(Hook::Attack) {
            return;
        }
        let mut attack = self.now.work_out_attack(&chain.active, clear);
        if self.plugins.has(Hook::Attack) {
            self.plugins.each(Hook::Attack, &mut self.now, &mut |index, plugin, now| {
                let before = attack.total();
                if let Some(packets) =
                    plugin.on_attack(now, clear, &attack.packets, attack.terms.multiplier)?
                {
                    let amounts = packets.into_iter().map(|amount| Packet::of(amount).amount);
                    attack.packets = amounts.filter(|&amount| amount > 0).collect();
                }
                attack.changes.extend((attack.total() != before).then(|| (index, attack.total() - before)));
                Ok(())
            });
        }
        // Only now, since a plugin may have made an attack of its own as it was asked.
        (attack.id, attack.is_windfall) = (self.next_attack_id(), chain.is_of_garbage);
        for &amount in &attack.packets {
            let packet = Packet::of(amount).tinted(chain.tint);
            self.now.save_attack(Outgoing { packet, of: attack.id }, |exchange| &mut exchange.saved);
        }
        if clear.lines > 0 {
            self.now.state.exchange.after_perfect = clear.perfect;
        }
        if clear.lines > 0 || !attack.packets.is_empty() {
            let attack = Arc::new(attack);
            self.now.output.events.push(Event::WorkedOutAttack(attack.clone()));
            self.now.output.last_attack = Some(attack);
        }
    }

    /// What follows a lock: attack leaves, and garbage lands. `has_pause` says that a clear delay comes first. Returns
    /// whether cells have been put above the stack, and are to fall.
    #[inline(never)]
    pub(super) fn exchange_after_lock(&mut self, has_cleared: bool, has_pause: bool) -> bool {
        let (leaves, incoming) = (self.rules.attack.leaves, &self.rules.incoming);
        let (lands, from) = (incoming.lands, incoming.from);
        let waits = has_cleared && has_pause && from == Approach::Below;
        match leaves {
            Leaves::AfterClear if waits => {}
            Leaves::AfterCombo if has_cleared => {}
            _ => self.release_attack(),
        }
        let is_time = lands == Lands::AnyLock && !waits || lands == Lands::NoClear && !has_cleared;
        is_time && self.land() && from == Approach::Above
    }

    /// The rest of that, as the clear delay ends.
    #[inline]
    pub(super) fn exchange_after_clear(&mut self) {
        if !self.state.exchange.is_idle() && self.rules.incoming.from == Approach::Below {
            if self.rules.attack.leaves == Leaves::AfterClear {
                self.release_attack();
            }
            self.land_if(Lands::AnyLock);
        }
    }

    /// The attack of locks leaves.
    #[inline(never)]
    pub(super) fn release_attack(&mut self) {
        for packet in std::mem::take(&mut self.now.state.exchange.saved) {
            self.release(packet);
        }
    }

    /// What plugins have sent leaves. Any more that they send as they are asked waits for the next frame or action.
    #[inline(never)]
    pub(super) fn release_urgent(&mut self) {
        for packet in std::mem::take(&mut self.now.state.exchange.urgent) {
            self.release(packet);
        }
    }

    /// A packet cancels what is incoming, and the rest of it is sent.
    fn release(&mut self, Outgoing { packet, of }: Outgoing) {
        let most = if self.rules.incoming.cancel { packet.amount } else { 0 };
        let most =
            self.ask(Hook::Cancel, most, |plugin, now, &most| plugin.on_cancel(now, packet.amount, most));
        let now = &mut self.now;
        let cancelled = now.state.exchange.cancel(most);
        let sent = packet.amount.saturating_sub(cancelled);
        now.state.exchange.sent += i64::from(sent);
        now.output.events.extend((cancelled > 0).then_some(Event::Cancelled(cancelled)));
        now.output.events.extend((sent > 0).then(|| Event::Sent(Packet::of(sent).tinted(packet.tint))));
        now.output.events.push(Event::Released { id: of, cancelled, sent });
    }

    /// Lands rows, if this is their time.
    #[inline]
    pub(super) fn land_if(&mut self, time: Lands) {
        if self.has_garbage_due() && self.rules.incoming.lands == time {
            self.land();
            self.check_spill();
        }
    }

    /// Returns whether any garbage landed.
    #[inline(never)]
    fn land(&mut self) -> bool {
        if !self.has_garbage_due() || self.outcome().is_some() {
            return false;
        }
        let shares = self.now.take_due();
        if shares.is_empty() {
            return false;
        }
        if self.rules.incoming.from == Approach::Above {
            self.now.shower(&shares);
            return true;
        }
        let rows = shares.iter().flat_map(|share| (0..share.packet.amount).map(move |index| (share, index)));
        // Any more would only push out rows like themselves.
        for (share, index) in rows.take(self.state.board.height() as usize + 1) {
            let hole = self.now.next_hole(share.is_fresh && index == 0);
            let hole = self.ask(Hook::Hole, hole, |plugin, now, &hole| plugin.on_hole(now, hole));
            let letters = self.now.row_letters(share.packet, index);
            self.now.push_holed_row(hole, |x| letters[x as usize]);
        }
        true
    }
}
