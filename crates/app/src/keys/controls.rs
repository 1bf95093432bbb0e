//! One game's commands, as its help and its on-screen buttons list them.

use eframe::egui::Key;
use minoforge_engine::{Button, OwnButton, Position};
use minoforge_rules::Ruleset;
use minoforge_session::Seat;

use super::bindings::describe;
use super::{Bindings, Command, Control, Hands};
use crate::language::t;

/// The commands of one game, with their keys and the names that they have in it.
pub struct Controls<'a> {
    pub all: Vec<Control>,
    own: &'a [OwnButton],
    rules: Option<&'a Ruleset>,
}

impl<'a> Controls<'a> {
    pub fn of(game: &'a Position, bindings: &Bindings) -> Self {
        Self { rules: Some(game.rules()), ..Self::new(game.own_buttons(), bindings) }
    }

    /// Those of any game with these buttons of mods.
    pub fn new(own: &'a [OwnButton], bindings: &Bindings) -> Self {
        Self { all: bindings.controls(Hands::One(own)), own, rules: None }
    }

    /// Those of both players at one keyboard.
    pub fn shared(own: [&[OwnButton]; 2], bindings: &Bindings) -> Self {
        Self { all: bindings.controls(Hands::Two(own)), own: &[], rules: None }
    }

    /// Those of one of two players at the keyboard, as if that one were alone.
    pub fn seated(own: [&'a [OwnButton]; 2], seat: Seat, bindings: &Bindings) -> Self {
        let of_seat = |control: Control| match control.command {
            Command::Side(side, button) => {
                (side == seat).then_some(Control { command: Command::Game(button), ..control })
            }
            _ => Some(control),
        };
        let all = bindings.controls(Hands::Two(own)).into_iter().filter_map(of_seat).collect();
        Self { all, own: own[seat.index()], rules: None }
    }

    /// The same in a match under these rules.
    #[must_use]
    pub fn in_match(mut self, rules: &'a Ruleset) -> Self {
        self.all.retain(|control| control.command.is_for_matches());
        Self { rules: Some(rules), ..self }
    }

    /// Whether it does something of its own in this game.
    pub fn works(&self, command: Command) -> bool {
        match (command, self.rules) {
            (Command::Game(button), Some(rules)) => command.is_own() || (button.facts().works)(rules),
            _ => true,
        }
    }

    /// The buttons that work.
    pub fn buttons(&self) -> impl Iterator<Item = Button> {
        self.all.iter().filter_map(|control| match control.command {
            Command::Game(button) if self.works(control.command) => Some(button),
            _ => None,
        })
    }

    fn own(&self, button: Button) -> Option<&'a OwnButton> {
        self.own.get(button.own_index()?)
    }

    /// What scripts call it.
    pub fn name(&self, button: Button) -> &'a str {
        self.own(button).map_or(button.name(), |own| &own.name)
    }

    pub fn label(&self, command: Command) -> &'a str {
        let cycles = self.rules.is_some_and(|rules| rules.rotation.cycles);
        match command {
            Command::Game(Button::Cw) if cycles => t("Cycle"),
            Command::Game(Button::Ccw) if cycles => t("Cycle back"),
            Command::Game(Button::Flip) if cycles => t("Cycle twice"),
            Command::Game(button) => self.own(button).map_or(command.label(), |own| t(&own.label)),
            _ => command.label(),
        }
    }

    pub fn describe(&self, command: Command) -> String {
        let control = self.all.iter().find(|control| control.command == command);
        control.map(|control| describe(&control.keys)).unwrap_or_default()
    }

    pub fn command(&self, key: Key) -> Option<Command> {
        self.all.iter().find(|control| control.keys.contains(&key)).map(|control| control.command)
    }
}
