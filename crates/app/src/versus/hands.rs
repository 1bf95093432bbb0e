//! Whose buttons reach which side of a match.

use minoforge_bot::Variety;
use minoforge_engine::{Button, Game, Handling, Keypad, Random};
use minoforge_rules::Fault;
use minoforge_session::Seat;

use super::lineup::Kind;
use super::rounds::Phase;
use super::{Versus, side_name};
use crate::keys::{Bindings, Command, Controls, Gesture};
use crate::language::{say, t};
use crate::play::help::Subject;
use crate::play::{Countdown, Driver, Effects, Log, has_button};
use crate::services::Services;

/// What the window keeps for one side.
#[derive(Default)]
pub(super) struct Side {
    pub log: Log,
    pub effects: Effects,
    pub keypad: Keypad,
    pub bot: Option<Driver>,
    /// The handling that its game has, if that is known.
    pub handling: Option<Handling>,
}

impl Side {
    /// Keeps only what is held.
    pub fn forget_taps(&mut self) {
        while self.keypad.has_press() {
            self.keypad.frame();
        }
    }

    pub fn watch(&mut self, game: &Game, services: &Services, now: f64) {
        self.effects.watch(game, &services.audio, now);
        self.log.watch(game);
    }
}

impl Versus {
    /// Sets a side's bot, if it has one, to play this round.
    pub(super) fn seat_player(&mut self, seat: Seat) -> Result<(), Fault> {
        let first_hand = Seat::BOTH[Random::new(self.seed(), "first hand").below(2) as usize];
        self.variety = Variety::new(self.seed(), first_hand);
        let (entrant, side) = (self.lineup.entrant(seat), &mut self.sides[seat.index()]);
        (side.bot, side.effects) = (None, Effects::in_match(entrant.is_person()));
        if let Some(contender) = entrant.contender() {
            let (game, opening) = (self.contest.round().game(seat), Some(self.variety.opening(seat)));
            side.bot = Some(Driver::new(contender?, game, entrant.strength.pace(), opening)?);
        }
        Ok(())
    }

    pub(super) fn dismiss_bots(&mut self) {
        for side in &mut self.sides {
            side.bot = None;
        }
    }

    /// A button of one side, or with none, of whoever has the usual keys.
    pub fn press(&mut self, seat: Option<Seat>, button: Button, down: bool) {
        let Some(seat) = seat.or(self.lineup.seat_of_keys()) else { return };
        let is_playing = self.is_live() && self.phase == Phase::Playing;
        let counts = is_playing || Countdown::carries(button);
        if !down || (counts && has_button(self.round().game(seat), button)) {
            let side = &mut self.sides[seat.index()];
            side.keypad.set(button, down);
            if !is_playing {
                side.forget_taps();
            }
        }
    }

    /// Pads take their sides in the order in which they are first pressed.
    pub fn greet_pad(&mut self, pad: usize) {
        if !self.pads.contains(&pad) {
            self.pads.push(pad);
        }
    }

    /// What a pad's gesture means in this match.
    pub fn of_pad(&self, pad: usize, gesture: Gesture) -> Option<Gesture> {
        let seat =
            self.pads.iter().position(|&known| known == pad).and_then(|place| self.lineup.seat_of_pad(place));
        Some(match gesture {
            Gesture::Press(Command::Game(button)) => Gesture::Press(Command::Side(seat?, button)),
            Gesture::Release(Command::Game(button)) => Gesture::Release(Command::Side(seat?, button)),
            other => other,
        })
    }

    /// Whether one player's slip could restart another's match.
    pub fn is_between_people(&self) -> bool {
        self.lineup.entrants.iter().all(|entrant| entrant.is_person())
    }

    /// Whether one person plays, whom the on-screen buttons can serve.
    pub fn has_lone_person(&self) -> bool {
        self.lineup.lone_person().is_some()
    }

    /// All that the keyboard does.
    pub fn keyboard(&self, bindings: &Bindings) -> Controls<'_> {
        if self.lineup.shares_keyboard() {
            Controls::shared(Seat::BOTH.map(|seat| self.round().game(seat).own_buttons()), bindings)
        } else {
            Controls::of(self.game(), bindings)
        }
    }

    /// The keys of one side, if it has any.
    pub(super) fn controls(&self, seat: Seat, bindings: &Bindings) -> Option<Controls<'_>> {
        let own = Seat::BOTH.map(|seat| self.round().game(seat).own_buttons());
        let controls = match self.lineup.entrant(seat).kind {
            Kind::Keyboard if self.lineup.shares_keyboard() => Controls::seated(own, seat, bindings),
            Kind::Keyboard => Controls::new(own[seat.index()], bindings),
            Kind::Pad | Kind::Bot | Kind::Program => return None,
        };
        Some(controls.in_match(self.round().game(seat).rules()))
    }

    pub fn help(&self, bindings: &Bindings) -> Subject<'_> {
        let heading = |seat| {
            if self.lineup.shares_keyboard() {
                say!("keys-of", side = side_name(seat))
            } else {
                t("Keys").to_owned()
            }
        };
        let keys =
            Seat::BOTH.into_iter().filter_map(|seat| Some((heading(seat), self.controls(seat, bindings)?)));
        Subject { session: self.round().side(self.main_seat()), keys: keys.collect(), is_match: true }
    }
}
