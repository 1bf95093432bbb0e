//! The keys that are bound to each command.

use std::collections::BTreeMap;

use eframe::egui::Key;
use minoforge_engine::{Button, OwnButton};
use minoforge_session::Seat;

use super::commands::COMMANDS;
use super::{Command, key_cap};
use crate::language::t;

/// The keys that a mod's button is given when the one that it asks for is taken, handiest first.
const SPARE_KEYS: &str = "VDFGSEWQTYUIOJKLNM1234567890";

/// The usual keys of two players who share the keyboard: the left one's, and the right one's.
const SHARED: [(Button, [&[Key]; 2]); Button::ALL.len()] = [
    (Button::Left, [&[Key::A], &[Key::ArrowLeft]]),
    (Button::Right, [&[Key::D], &[Key::ArrowRight]]),
    (Button::Cw, [&[Key::G], &[Key::Period]]),
    (Button::Ccw, [&[Key::F], &[Key::Comma]]),
    (Button::Flip, [&[Key::H], &[Key::Slash]]),
    (Button::Soft, [&[Key::S], &[Key::ArrowDown]]),
    (Button::Hard, [&[Key::W], &[Key::ArrowUp]]),
    (Button::Hold, [&[Key::Q], &[Key::M]]),
];

/// Their spare keys.
const SHARED_SPARE_KEYS: [&str; 2] = ["ECVTXZ12345", "LKJNOIU09876"];

/// Who is at the keyboard, with the buttons that mods have added to their games.
#[derive(Clone, Copy)]
pub enum Hands<'a> {
    One(&'a [OwnButton]),
    Two([&'a [OwnButton]; 2]),
}

/// The keys of the commands that the player has rebound, by name.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Bindings(BTreeMap<String, Vec<String>>);

impl Bindings {
    pub fn keys(&self, command: Command) -> Vec<Key> {
        let Some((_, name, usual)) = COMMANDS.iter().find(|entry| entry.0 == command) else {
            return Vec::new();
        };
        self.chosen(name, usual)
    }

    fn chosen(&self, name: &str, usual: &[Key]) -> Vec<Key> {
        self.0
            .get(name)
            .map_or(usual.to_vec(), |names| names.iter().filter_map(|name| Key::from_name(name)).collect())
    }

    /// Gives the key to this command, or to none, taking it from any other that these hands have.
    pub fn bind(&mut self, key: Key, to: Option<Command>, hands: Hands<'_>) {
        for Control { command, name, keys } in self.controls(hands) {
            // Two players' keys only hide those of the window's commands, which one player keeps.
            if matches!(hands, Hands::Two(_)) && !matches!(command, Command::Side(..)) {
                continue;
            }
            let others = keys.iter().copied().filter(|&other| other != key);
            let new: Vec<_> = others.chain((to == Some(command)).then_some(key)).collect();
            // A mod's button that the player has left alone goes on following the mod.
            if new != keys || !command.is_own() {
                self.0.insert(name, new.iter().map(|key| key.name().to_owned()).collect());
            }
        }
    }

    pub fn describe(&self, command: Command) -> String {
        describe(&self.keys(command))
    }

    /// The commands that every game has: its buttons first.
    fn usual_controls(&self, hands: Hands<'_>) -> Vec<Control> {
        let usual = COMMANDS.iter().map(|&(command, name, _)| Control {
            command,
            name: name.to_owned(),
            keys: self.keys(command),
        });
        if let Hands::One(_) = hands {
            return usual.collect();
        }
        let of_seat = |seat: Seat| {
            SHARED.map(|(button, keys)| {
                let name = format!("{}:{}", seat.name(), button.name());
                Control {
                    command: Command::Side(seat, button),
                    keys: self.chosen(&name, keys[seat.index()]),
                    name,
                }
            })
        };
        let mut all: Vec<_> = Seat::BOTH.into_iter().flat_map(of_seat).collect();
        for mut control in usual.skip(Button::ALL.len()).filter(|control| control.command.is_for_matches()) {
            control.keys.retain(|key| is_free(&all, key));
            all.push(control);
        }
        all
    }

    /// Every command that these hands have: the games' buttons first.
    pub(super) fn controls(&self, hands: Hands<'_>) -> Vec<Control> {
        let players = match hands {
            Hands::One(own) => vec![(None, own, SPARE_KEYS)],
            Hands::Two(own) => {
                Seat::BOTH.map(|seat| (Some(seat), own[seat.index()], SHARED_SPARE_KEYS[seat.index()])).into()
            }
        };
        let (mut all, mut index) = (self.usual_controls(hands), players.len() * Button::ALL.len());
        let named = |name: &String| Key::from_name(name);
        // The player's choices go first, then the keys that mods ask for, then any that is spare.
        let mut lacking = Vec::new();
        for (seat, own, spare) in players {
            for (button, own) in Button::OWN.into_iter().zip(own) {
                let (command, name) = match seat {
                    None => (Command::Game(button), format!("mod:{}", own.name)),
                    Some(seat) => (Command::Side(seat, button), format!("{}:mod:{}", seat.name(), own.name)),
                };
                let chosen = self.0.get(&name);
                let keys: Vec<_> =
                    chosen.into_iter().flatten().filter_map(named).filter(|key| is_free(&all, key)).collect();
                if keys.is_empty() && chosen.is_none_or(|names| !names.is_empty()) {
                    // The key that a mod asks for may be in the other player's half.
                    lacking.push((index, own.key.as_ref().and_then(named).filter(|_| seat.is_none()), spare));
                }
                all.insert(index, Control { command, name, keys });
                index += 1;
            }
        }
        for &(index, asked, _) in &lacking {
            all[index].keys = asked.filter(|key| is_free(&all, key)).into_iter().collect();
        }
        for (index, _, spare) in lacking {
            if all[index].keys.is_empty() {
                let mut spare = spare.chars().map(String::from).filter_map(|name| named(&name));
                all[index].keys = spare.find(|key| is_free(&all, key)).into_iter().collect();
            }
        }
        all
    }
}

fn is_free(all: &[Control], key: &Key) -> bool {
    all.iter().all(|control| !control.keys.contains(key))
}

/// A command, its name in the settings file, and its keys.
pub struct Control {
    pub command: Command,
    pub name: String,
    pub keys: Vec<Key>,
}

pub(super) fn describe(keys: &[Key]) -> String {
    keys.iter().copied().map(key_cap).collect::<Vec<_>>().join(" ")
}

/// The name of a key that goes by what it types. For one that goes by its place, see [`key_cap`].
pub fn key_label(key: Key) -> &'static str {
    match key {
        Key::ArrowLeft => "←",
        Key::ArrowRight => "→",
        Key::ArrowUp => "↑",
        Key::ArrowDown => "↓",
        Key::Escape => "Esc",
        Key::ShiftLeft => "Shift",
        Key::ControlLeft => "Ctrl",
        Key::Space => t("Space"),
        Key::Minus | Key::Equals | Key::Slash => key.symbol_or_name(),
        _ => key.name(),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::keys::Controls;

    /// The window goes by a key's place, and these signs share theirs with another.
    const SHIFTED: [Key; 6] = [
        Key::Colon,
        Key::Pipe,
        Key::Questionmark,
        Key::Exclamationmark,
        Key::OpenCurlyBracket,
        Key::CloseCurlyBracket,
    ];

    fn bindable() -> impl Iterator<Item = Key> {
        Key::ALL.iter().copied().filter(|key| !SHIFTED.contains(key))
    }

    #[test]
    fn mods_can_name_exactly_the_keys_that_the_window_binds() {
        let of_window: BTreeSet<_> = bindable().map(Key::name).collect();
        assert_eq!(OwnButton::keys().collect::<BTreeSet<_>>(), of_window);
    }

    #[test]
    fn a_button_gets_a_free_key_by_its_name_or_its_label() {
        for key in bindable() {
            let mut bindings = Bindings::default();
            bindings.bind(key, None, Hands::One(&[]));
            // The label of Minus is a typographer's sign, and that of Space is translated.
            let label = Some(key_label(key)).filter(|_| !matches!(key, Key::Minus | Key::Space));
            for word in [key.name(), &key.name().to_lowercase()].into_iter().chain(label) {
                let own = [OwnButton::new("zap", "Zap", Some(word)).unwrap()];
                let command = Controls::new(&own, &bindings).command(key);
                assert_eq!(command, Some(Command::Game(Button::OWN[0])), "{word}");
            }
        }
    }

    #[test]
    fn two_players_have_a_key_for_every_button_and_share_none() {
        let own: Vec<_> =
            (0..8).map(|index| OwnButton::new(&format!("b{index}"), "B", Some("V")).unwrap()).collect();
        let all = Controls::shared([&own, &own], &Bindings::default()).all;
        let keys: Vec<_> = all.iter().flat_map(|control| &control.keys).collect();
        assert_eq!(keys.iter().collect::<BTreeSet<_>>().len(), keys.len());
        assert!(all.len() == 2 * 16 + 6 && all.iter().all(|control| !control.keys.is_empty()));
    }

    #[test]
    fn a_sign_means_the_key_that_types_it() {
        for sign in (' '..='~').map(String::from) {
            let key = Key::from_name(&sign).filter(|key| !SHIFTED.contains(key));
            assert_eq!(OwnButton::key_called(&sign).ok(), key.map(Key::name), "{sign}");
        }
    }
}
