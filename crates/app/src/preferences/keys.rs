//! The tab of Settings that binds keys.

use eframe::egui::{Event, RawInput, Ui};
use minoforge_engine::OwnButton;
use minoforge_session::{Round, Seat};

use super::binding_row::{Click, Row, table};
use crate::keys::{Bindings, Command, Control, Controls, Hands, key_cap};
use crate::language::{say, t};
use crate::theme::{self, named};
use crate::versus::side_name;

pub struct KeysTab {
    /// The command that the next key pressed will be bound to.
    listening: Option<Command>,
    /// The buttons of the mods in play.
    own: Vec<OwnButton>,
    /// Those on each side of a match.
    sides: [Vec<OwnButton>; 2],
    /// Whose keys are shown, if not a lone player's.
    seat: Option<Seat>,
    no_layout: Option<String>,
}

impl KeysTab {
    pub fn new(own: Vec<OwnButton>, round: Option<&Round>, no_layout: Option<String>) -> Self {
        let of_seat = |seat| round.map_or(&own[..], |round| round.game(seat).own_buttons()).to_vec();
        Self { listening: None, sides: Seat::BOTH.map(of_seat), own, seat: None, no_layout }
    }

    fn hands(&self) -> Hands<'_> {
        match self.seat {
            None => Hands::One(&self.own),
            Some(_) => Hands::Two([&self.sides[0], &self.sides[1]]),
        }
    }

    /// Returns whether it was waiting for a key.
    pub fn stop_listening(&mut self) -> bool {
        self.listening.take().is_some()
    }

    pub fn capture(&mut self, input: &mut RawInput, bindings: &mut Bindings) {
        input.events.retain(|event| match *event {
            Event::Key { key, physical_key, pressed: true, .. } if self.listening.is_some() => {
                let command = self.listening.take().map(|command| match (self.seat, command) {
                    (Some(seat), Command::Game(button)) => Command::Side(seat, button),
                    _ => command,
                });
                bindings.bind(physical_key.unwrap_or(key), command, self.hands());
                false
            }
            _ => true,
        });
    }

    pub fn show(&mut self, ui: &mut Ui, bindings: &mut Bindings) {
        if let Some(why) = &self.no_layout {
            theme::note(ui, say!("no-layout", why));
        }
        self.players(ui);
        let mut controls = match self.seat {
            None => Controls::new(&self.own, bindings),
            Some(seat) => Controls::seated([&self.sides[0], &self.sides[1]], seat, bindings),
        };
        let is_button = |control: &Control| matches!(control.command, Command::Game(_));
        controls.all.retain(|control| self.seat.is_none() || is_button(control));
        let row = |control: &Control| Row {
            label: controls.label(control.command),
            name: format!("bind {}", control.name),
            bound: control.keys.iter().copied().map(key_cap).collect(),
            prompt: (self.listening == Some(control.command)).then(|| t("Press a key")),
        };
        let rows: Vec<_> = controls.all.iter().map(row).collect();
        match table(ui, &rows, controls.all.iter().filter(|control| is_button(control)).count()) {
            Some((row, Click::Remove(index))) => {
                bindings.bind(controls.all[row].keys[index], None, self.hands())
            }
            Some((row, Click::Add)) => {
                self.listening = Some(controls.all[row].command).filter(|&it| self.listening != Some(it));
            }
            None => {}
        }
        if ui.button(t("Use the usual keys")).clicked() {
            *bindings = Bindings::default();
        }
    }

    fn players(&mut self, ui: &mut Ui) {
        ui.horizontal_wrapped(|ui| {
            let mut changed = ui.selectable_value(&mut self.seat, None, t("One player")).changed();
            ui.label(t("Two at one keyboard:"));
            for seat in Seat::BOTH {
                changed |= named(
                    ui.selectable_value(&mut self.seat, Some(seat), side_name(seat)),
                    &format!("{} keys", seat.name()),
                )
                .changed();
            }
            self.listening.take_if(|_| changed);
        });
    }
}
