//! Input scripts: `left*3 cw +soft wait:10 (drop:0,4 show)*2`.

mod read;

use std::fmt;
use std::str::FromStr;

use minoforge_engine::{Action, Button, Buttons, Keypad, OwnButton, Packet};
use minoforge_rules::{Fault, FaultKind};

use crate::{Aim, Entry};

/// One word of a script.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Word {
    /// A move that takes no time.
    Act(Action),
    /// A drop from above the field.
    Drop(Aim),
    /// A packet from an opponent.
    Garbage(Packet),
    /// A press, or with `false` a release.
    Button(Button, bool),
    /// One frame; its count is the `N` of `wait:N`.
    Wait,
    /// Print the state.
    Show,
}

/// Words, each with how many times it repeats. In text they are split by white space, `#` starts a comment, and
/// brackets make a group that can be repeated.
///
/// ```
/// let script: minoforge_session::Script = "LEFT left wait:2 wait:3 # and no more".parse()?;
/// assert_eq!(script.to_string(), "left*2 wait:5");
/// # Ok::<(), minoforge_rules::Fault>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Script {
    /// The words.
    pub words: Vec<(Word, u64)>,
    /// The names of the mods' buttons for which [`Button::OWN`] stand in it. One with no name is the game's button
    /// of that number.
    own: Vec<String>,
}

impl From<Vec<(Word, u64)>> for Script {
    fn from(words: Vec<(Word, u64)>) -> Self {
        Self { words, own: Vec::new() }
    }
}

impl FromStr for Script {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        read::read(text).map_err(|fault| fault.of_kind(FaultKind::Notation))
    }
}

impl Script {
    /// The most bytes in a file of inputs.
    pub const FILE_BYTES: u64 = 64 << 20;

    /// Adds a word, joining it to the last if they are the same.
    pub fn push(&mut self, word: Word, times: u64) {
        match self.words.last_mut() {
            Some(last) if last.0 == word => last.1 += times,
            _ if times > 0 => self.words.push((word, times)),
            _ => {}
        }
    }

    /// The script that makes these frames, moves and packets, from no buttons held. Other entries are left out.
    pub fn of<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> Self {
        let (mut script, mut held) = (Self::default(), Buttons::default());
        for entry in entries {
            match entry {
                Entry::Act(action) => script.push(Word::Act(*action), 1),
                Entry::Drop(aim) => script.push(Word::Drop(*aim), 1),
                Entry::Garbage(packet) => script.push(Word::Garbage(*packet), 1),
                Entry::Frame(input) => {
                    let kept = (held & input.held) - input.pressed;
                    for (buttons, down) in [(held, false), (input.held, true)] {
                        for button in buttons - kept {
                            script.push(Word::Button(button, down), 1);
                        }
                    }
                    script.push(Word::Wait, 1);
                    held = input.held;
                }
                Entry::Handling(_) | Entry::Rules(_) => {}
            }
        }
        script
    }

    /// The same, with the buttons of mods called by these names rather than by their numbers.
    #[must_use]
    pub fn named(self, own: &[OwnButton]) -> Self {
        Self { own: own.iter().map(|button| button.name.clone()).collect(), ..self }
    }

    /// The same names, with other words.
    #[must_use]
    pub fn with_words(&self, words: Vec<(Word, u64)>) -> Self {
        Self { words, own: self.own.clone() }
    }

    fn name(&self, button: Button) -> &str {
        button.own_index().and_then(|index| self.own.get(index)).map_or(button.name(), String::as_str)
    }

    /// The game's button for one of the script's, if the game has it.
    fn meant(&self, button: Button, own: &[OwnButton]) -> Option<Button> {
        let name = self.name(button);
        name.parse().ok().or_else(|| Some(Button::OWN[own.iter().position(|own| own.name == name)?]))
    }

    /// Checks that a game with these buttons of mods has each button that the script names.
    ///
    /// # Errors
    ///
    /// The first that it lacks.
    pub fn check(&self, own: &[OwnButton]) -> Result<(), Fault> {
        let mut lacking = Button::OWN.into_iter().filter(|&button| self.meant(button, own).is_none());
        let used = |button| {
            let mut presses = self.words.iter().filter_map(|word| match word.0 {
                Word::Button(used, down) if used == button => Some(down),
                _ => None,
            });
            presses.next().map(|down| format!("{}{}", if down { '+' } else { '-' }, self.name(button)))
        };
        lacking
            .find_map(used)
            .map_or(Ok(()), |typed| Err(read::unknown(&typed, &typed, own).of_kind(FaultKind::Notation)))
    }

    /// What the script does, in order, in a game with these buttons of mods; `None` stands for a `show`. A button
    /// that the game lacks does nothing, so [`Self::check`] first.
    pub fn entries(&self, own: &[OwnButton]) -> impl Iterator<Item = Option<Entry>> + use<'_> {
        let (mut keypad, meant) = (Keypad::default(), Button::OWN.map(|button| self.meant(button, own)));
        let words = self.words.iter().flat_map(|(word, times)| std::iter::repeat_n(word, *times as usize));
        words.filter_map(move |word| match *word {
            Word::Act(action) => Some(Some(Entry::Act(action))),
            Word::Drop(aim) => Some(Some(Entry::Drop(aim))),
            Word::Garbage(packet) => Some(Some(Entry::Garbage(packet))),
            Word::Wait => Some(Some(Entry::Frame(keypad.frame()))),
            Word::Show => Some(None),
            Word::Button(button, down) => {
                keypad.set(button.own_index().map_or(Some(button), |index| meant[index])?, down);
                None
            }
        })
    }

    /// How many times it shows the state.
    pub fn shows(&self) -> u64 {
        self.words.iter().filter(|word| word.0 == Word::Show).map(|word| word.1).sum()
    }
}

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, &(word, times)) in self.words.iter().enumerate() {
            f.write_str(if index == 0 { "" } else { " " })?;
            match word {
                Word::Act(action) => f.write_str(action.name())?,
                Word::Button(button, down) => {
                    write!(f, "{}{}", if down { '+' } else { '-' }, self.name(button))?
                }
                Word::Drop(Aim { state, x }) => write!(f, "drop:{state},{x}")?,
                Word::Garbage(packet) => write!(f, "garbage:{packet}")?,
                Word::Show => f.write_str("show")?,
                Word::Wait => write!(f, "wait:{times}")?,
            }
            if times > 1 && word != Word::Wait {
                write!(f, "*{times}")?;
            }
        }
        Ok(())
    }
}
