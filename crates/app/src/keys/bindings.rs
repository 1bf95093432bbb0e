//! The commands, and the keys that are bound to them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use eframe::egui::Key;
use minoforge_engine::{Button, OwnButton, Position};
use minoforge_rules::Ruleset;

use crate::language::t;

/// Something that a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Game(Button),
    Pause,
    Restart,
    UndoPiece,
    Help,
    Editor,
    Bot,
    Hint,
    Slower,
    Faster,
}

/// Each command that is not a game's button, its name in the settings file, and its usual key.
const OTHERS: [(Command, &str, &[Key]); 9] = [
    (Command::Pause, "pause", &[Key::Escape, Key::P]),
    (Command::Restart, "restart", &[Key::R]),
    (Command::UndoPiece, "undo_piece", &[Key::Backspace]),
    (Command::Help, "help", &[Key::F1]),
    (Command::Editor, "editor", &[Key::F2]),
    (Command::Bot, "bot", &[Key::B]),
    (Command::Hint, "hint", &[Key::H]),
    (Command::Slower, "slower", &[Key::Minus]),
    (Command::Faster, "faster", &[Key::Equals]),
];

/// Each command, its name in the settings file, and its usual keys.
static COMMANDS: LazyLock<Vec<(Command, &str, Vec<Key>)>> = LazyLock::new(|| {
    let key = |name: &&str| Key::from_name(name).expect("a button's usual keys exist");
    let buttons = Button::ALL
        .map(|button| (Command::Game(button), button.name(), button.facts().keys.iter().map(key).collect()));
    buttons.into_iter().chain(OTHERS.map(|(command, name, keys)| (command, name, keys.to_vec()))).collect()
});

/// The keys that a mod's button is given when the one that it asks for is taken, handiest first.
const SPARE_KEYS: &str = "VDFGSEWQTYUIOJKLNM1234567890";

impl Command {
    /// Whether it is a button that a mod declares.
    pub fn is_own(self) -> bool {
        matches!(self, Self::Game(button) if button.own_index().is_some())
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Game(button) => t(button.facts().label),
            Self::Pause => t("Pause"),
            Self::Restart => t("Restart"),
            Self::UndoPiece => t("Undo a piece"),
            Self::Help => t("Help"),
            Self::Editor => t("Edit rules"),
            Self::Bot => t("Bot"),
            Self::Hint => t("Hint"),
            Self::Slower => t("Slower"),
            Self::Faster => t("Faster"),
        }
    }
}

/// The keys of the commands that the player has rebound, by name.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Bindings(BTreeMap<String, Vec<String>>);

impl Bindings {
    pub fn keys(&self, command: Command) -> Vec<Key> {
        let Some((_, name, usual)) = COMMANDS.iter().find(|entry| entry.0 == command) else {
            return Vec::new();
        };
        self.0
            .get(*name)
            .map_or(usual.to_vec(), |names| names.iter().filter_map(|name| Key::from_name(name)).collect())
    }

    /// Gives the key to this command, or to none, taking it from any other in a game with these buttons of mods.
    pub fn bind(&mut self, key: Key, to: Option<Command>, own: &[OwnButton]) {
        for Control { command, name, keys } in self.controls(own) {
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

    /// Every command of a game with these buttons of mods: its buttons first.
    fn controls(&self, own: &[OwnButton]) -> Vec<Control> {
        let usual = COMMANDS.iter().map(|&(command, name, _)| Control {
            command,
            name: name.to_owned(),
            keys: self.keys(command),
        });
        let mut all: Vec<_> = usual.collect();
        let first = Button::ALL.len();
        let of_mods = Button::OWN.into_iter().zip(own).map(|(button, own)| Control {
            command: Command::Game(button),
            name: format!("mod:{}", own.name),
            keys: Vec::new(),
        });
        all.splice(first..first, of_mods);
        let is_free = |all: &[Control], key: &Key| all.iter().all(|control| !control.keys.contains(key));
        let named = |name: &String| Key::from_name(name);
        // The player's choices go first, then the keys that mods ask for, then any that is spare.
        let mut lacking = Vec::new();
        for (index, own) in (first..).zip(own) {
            let chosen = self.0.get(&all[index].name);
            let keys = chosen.into_iter().flatten().filter_map(named).filter(|key| is_free(&all, key));
            all[index].keys = keys.collect();
            if all[index].keys.is_empty() && chosen.is_none_or(|names| !names.is_empty()) {
                lacking.push((index, own.key.as_ref().and_then(named)));
            }
        }
        for &(index, asked) in &lacking {
            all[index].keys = asked.filter(|key| is_free(&all, key)).into_iter().collect();
        }
        for (index, _) in lacking {
            if all[index].keys.is_empty() {
                let mut spare = SPARE_KEYS.chars().map(String::from).filter_map(|name| named(&name));
                all[index].keys = spare.find(|key| is_free(&all, key)).into_iter().collect();
            }
        }
        all
    }
}

/// A command, its name in the settings file, and its keys.
pub struct Control {
    pub command: Command,
    pub name: String,
    pub keys: Vec<Key>,
}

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
        Self { all: bindings.controls(own), own, rules: None }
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

fn describe(keys: &[Key]) -> String {
    keys.iter().copied().map(key_label).collect::<Vec<_>>().join(" ")
}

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
        Key::Minus | Key::Equals => key.symbol_or_name(),
        _ => key.name(),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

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
            bindings.bind(key, None, &[]);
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
    fn a_sign_means_the_key_that_types_it() {
        for sign in (' '..='~').map(String::from) {
            let key = Key::from_name(&sign).filter(|key| !SHIFTED.contains(key));
            assert_eq!(OwnButton::key_called(&sign).ok(), key.map(Key::name), "{sign}");
        }
    }
}
