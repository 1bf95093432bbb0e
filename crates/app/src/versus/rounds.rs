//! A match's clock: each round's countdown, its frames and its end.

use std::cell::RefCell;

use eframe::egui::Context;
use minoforge_engine::{Game, Handling, Input};
use minoforge_library::Document;
use minoforge_session::{Seat, SideFault, Verdict};

use super::Versus;
use crate::audio::Sound;
use crate::play::Countdown;
use crate::services::Services;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    Countdown(Countdown),
    Playing,
    /// The round's verdict shows for this many more of a countdown's beats.
    Verdict(u32),
    Results,
}

impl Phase {
    pub const COUNTDOWN: Self = Self::Countdown(Countdown::FULL);
    const VERDICT: Self = Self::Verdict(100);
}

impl Versus {
    pub(super) fn begin_round(&mut self) {
        let (number, tick) = self.place();
        self.phase = if self.round().verdict().is_some() { Phase::VERDICT } else { Phase::COUNTDOWN };
        for (seat, side) in Seat::BOTH.into_iter().zip(&mut self.sides) {
            side.log.begin_round(self.contest.round().game(seat), number);
            side.forget_taps();
            side.handling = (tick == 0).then(Handling::default);
        }
    }

    /// Runs what is due. With `held`, the match stands still for now.
    pub fn tick(&mut self, ctx: &Context, document: &Document, services: &mut Services, held: bool) {
        if self.is_live() && !held {
            let is_playing = self.phase == Phase::Playing;
            let rate = if is_playing { self.round().tick_rate().to_f64() } else { Countdown::BEATS_A_SECOND };
            let (mut pacer, now) = (std::mem::take(&mut self.pacer), ctx.time());
            pacer.run(ctx, rate, self.has_press(), || {
                if let Err(failure) = self.beat(services, now) {
                    self.fail(failure);
                }
                self.is_live() && is_playing == (self.phase == Phase::Playing)
            });
            self.pacer = pacer;
            if self.has_press() {
                ctx.request_repaint();
            }
        } else if self.stepping.is_some() && !held {
            self.step_on(services, ctx.time());
            ctx.request_repaint();
        } else {
            self.stand_still();
        }
        if self.contest.is_over() {
            self.keep(document, services);
        }
        self.set_music(services, held);
    }

    pub fn set_music(&self, services: &Services, held: bool) {
        self.status.set_music(
            services,
            self.game(),
            self.contest.is_over(),
            held || self.phase != Phase::Playing,
        );
    }

    fn has_press(&self) -> bool {
        self.phase == Phase::Playing
            && self.sides.iter().any(|side| side.bot.is_none() && side.keypad.has_press())
    }

    pub(super) fn stand_still(&mut self) {
        self.pacer.hold();
        for bot in self.sides.iter_mut().filter_map(|side| side.bot.as_mut()) {
            bot.rest();
        }
    }

    pub(super) fn beat(&mut self, services: &Services, now: f64) -> Result<(), SideFault> {
        match self.phase {
            Phase::Countdown(countdown) => match countdown.beat(&services.audio) {
                Some(rest) => self.phase = Phase::Countdown(rest),
                None => self.go(now),
            },
            Phase::Playing => self.step(services, now)?,
            Phase::Verdict(left @ 1..) => self.phase = Phase::Verdict(left - 1),
            Phase::Verdict(0) if !self.contest.is_over() => {
                self.contest.next_round()?;
                self.begin_round();
                let failures = Seat::BOTH.map(|seat| self.seat_player(seat).err().map(|fault| fault.message));
                self.contest.round_mut().forfeit(failures);
            }
            Phase::Verdict(0) | Phase::Results => self.phase = Phase::Results,
        }
        if let Some(verdict) =
            self.round().verdict().filter(|_| matches!(self.phase, Phase::Countdown(_) | Phase::Playing))
        {
            self.phase = Phase::VERDICT;
            self.dismiss_bots();
            // A game that ends by itself has made its own sound.
            if matches!(verdict, Verdict::Win(seat) if self.lineup.lone_person() == Some(seat) && self.round().game(seat).outcome().is_none())
            {
                services.audio.play(Sound::Win);
            }
        }
        Ok(())
    }

    fn go(&mut self, now: f64) {
        self.phase = Phase::Playing;
        for side in &mut self.sides {
            side.keypad = Countdown::first_keypad(side.keypad.down());
            side.effects.go(now);
        }
    }

    fn step(&mut self, services: &Services, now: f64) -> Result<(), SideFault> {
        for (seat, side) in Seat::BOTH.into_iter().zip(&mut self.sides) {
            let wanted = if side.bot.is_none() { services.preferences.handling } else { Handling::default() };
            if side.handling != Some(wanted) {
                self.contest.round_mut().set_handling(seat, wanted)?;
                side.handling = Some(wanted);
            }
        }
        if self.sides.iter().all(|side| side.bot.is_some()) {
            self.variety.compare(self.contest.round());
        }
        let (sides, mut forfeits) = (RefCell::new(&mut self.sides), [None, None]);
        let input = |seat: Seat, game: &Game| {
            let side = &mut sides.borrow_mut()[seat.index()];
            if self.variety.lets_pass(seat) {
                return Input::default();
            }
            let Some(bot) = &mut side.bot else {
                return side.keypad.frame_in_order(&game.rules().timing.order);
            };
            bot.input(game, self.lineup.entrant(seat).strength.pace()).unwrap_or_else(|why| {
                forfeits[seat.index()] = Some(why.0);
                Input::default()
            })
        };
        let seen = |seat: Seat, game: &Game| sides.borrow_mut()[seat.index()].watch(game, services, now);
        let stepped = self.contest.round_mut().step(input, seen);
        if stepped.is_err() {
            // One side may have had a frame that is now taken back.
            let round = self.place().0;
            for (seat, side) in Seat::BOTH.into_iter().zip(&mut self.sides) {
                side.log.go_back_to(self.contest.round().game(seat), round);
            }
        } else {
            self.contest.round_mut().forfeit(forfeits);
        }
        stepped
    }
}
