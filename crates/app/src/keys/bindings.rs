//! The commands, and the keys that are bound to them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use eframe::egui::Key;
use minoforge_engine::{Button, OwnButton, Position};
use minoforge_rules::Ruleset;
use minoforge_session::Seat;

use super::key_cap;
use crate::language::t;
use crate::play::{Countdown, Step};

/// Something that a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Game(Button),
    /// The button of one of two players.
    Side(Seat, Button),
    Pause,
    Restart,
    UndoPiece,
    Help,
    Editor,
    Bot,
    Hint,
    Slower,
    Faster,
    Step(Step),
}

/// Each command that is not a game's button, its name in the settings file, and its usual key.
const OTHERS: [(Command, &str, &[Key]); 11] = [
    (Command::Pause, "pause", &[Key::Escape, Key::P]),
    (Command::Restart, "restart", &[Key::R]),
    (Command::UndoPiece, "undo_piece", &[Key::Backspace]),
    (Command::Help, "help", &[Key::F1]),
    (Command::Editor, "editor", &[Key::F2]),
    (Command::Bot, "bot", &[Key::B]),
    (Command::Hint, "hint", &[Key::H]),
    (Command::Slower, "slower", &[Key::Minus]),
    (Command::Faster, "faster", &[Key::Equals]),
    (Command::Step(Step::Frame), "step_frame", &[Key::F6]),
    (Command::Step(Step::Piece), "step_piece", &[Key::F7]),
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

impl Command {
    /// Those that one player has in every game.
    pub fn usual() -> impl Iterator<Item = Self> {
        COMMANDS.iter().map(|entry| entry.0)
    }

    /// Its name in the settings file, if it is one of [`Self::usual`].
    pub fn name(self) -> Option<&'static str> {
        COMMANDS.iter().find(|entry| entry.0 == self).map(|entry| entry.1)
    }

    /// Whether it does anything in a match.
    pub fn is_for_matches(self) -> bool {
        !matches!(self, Self::UndoPiece | Self::Bot | Self::Hint | Self::Slower | Self::Faster)
    }

    /// Whether it is a button that a mod declares.
    pub fn is_own(self) -> bool {
        matches!(self, Self::Game(button) | Self::Side(_, button) if button.own_index().is_some())
    }

    /// Whether it counts when it is held from before play goes on.
    pub fn is_carried(self) -> bool {
        matches!(self, Self::Game(button) | Self::Side(_, button) if Countdown::carries(button))
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Game(button) | Self::Side(_, button) => t(button.facts().label),
            Self::Pause => t("Pause"),
            Self::Restart => t("Restart"),
            Self::UndoPiece => t("Undo a piece"),
            Self::Help => t("Help"),
            Self::Editor => t("Edit rules"),
            Self::Bot => t("Bot"),
            Self::Hint => t("Hint"),
            Self::Slower => t("Slower"),
            Self::Faster => t("Faster"),
            Self::Step(Step::Frame) => t("One frame"),
            Self::Step(Step::Piece) => t("One piece"),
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
    fn controls(&self, hands: Hands<'_>) -> Vec<Control> {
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

fn describe(keys: &[Key]) -> String {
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
