//! Input scripts: `left*3 cw +soft wait:10 place`.

use std::fmt;
use std::str::FromStr;

use minoforge_engine::{Action, Button, Buttons, Keypad};
use minoforge_rules::{Fault, FaultKind, suggest};

use crate::Entry;

/// The most frames in one script: over 19 days at 60 a second.
const FRAMES: u64 = 100_000_000;
/// The most words, repeats counted.
const WORDS: u64 = 10_000_000;
const SHOWS: u64 = 100_000;

/// One word of a script.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Word {
    /// A move that takes no time.
    Act(Action),
    /// A press, or with `false` a release.
    Button(Button, bool),
    /// One frame; its count is the `N` of `wait:N`.
    Wait,
    /// Print the state.
    Show,
}

/// Words, each with how many times it repeats. In text they are split by white space, and `#` starts a comment.
///
/// ```
/// let script: minoforge_session::Script = "LEFT left wait:2 wait:3 # and no more".parse()?;
/// assert_eq!(script.to_string(), "left*2 wait:5");
/// # Ok::<(), minoforge_rules::Fault>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Script(pub Vec<(Word, u64)>);

impl FromStr for Script {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        Self::read(text).map_err(|fault| fault.of_kind(FaultKind::Notation))
    }
}

impl Script {
    /// The most bytes in a file of inputs.
    pub const FILE_BYTES: u64 = 64 << 20;

    fn read(text: &str) -> Result<Self, Fault> {
        let mut script = Self::default();
        let mut totals = [0_u64; 3];
        for typed in
            text.lines().flat_map(|line| line.split('#').next().unwrap_or_default().split_whitespace())
        {
            let (word, times) = parse_word(typed)?;
            let (total, limit, what) = match word {
                Word::Wait => (&mut totals[0], FRAMES, "frames"),
                Word::Show => (&mut totals[1], SHOWS, "shows"),
                _ => (&mut totals[2], WORDS, "words"),
            };
            *total = total.saturating_add(times);
            if *total > limit {
                return Err(Fault::new(
                    format!("inputs: `{typed}` is past the limit of {limit} {what} in a script"),
                    "use fewer",
                ));
            }
            script.push(word, times);
        }
        Ok(script)
    }

    /// Adds a word, joining it to the last if they are the same.
    pub fn push(&mut self, word: Word, times: u64) {
        match self.0.last_mut() {
            Some(last) if last.0 == word => last.1 += times,
            _ if times > 0 => self.0.push((word, times)),
            _ => {}
        }
    }

    /// The script that makes these frames and moves, from no buttons held. Other entries are left out.
    pub fn of<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> Self {
        let (mut script, mut held) = (Self::default(), Buttons::default());
        for entry in entries {
            match entry {
                Entry::Act(action) => script.push(Word::Act(*action), 1),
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

    /// What the script does, in order; `None` stands for a `show`.
    pub fn entries(&self) -> impl Iterator<Item = Option<Entry>> {
        let mut keypad = Keypad::default();
        let words = self.0.iter().flat_map(|&(word, times)| std::iter::repeat_n(word, times as usize));
        words.filter_map(move |word| match word {
            Word::Act(action) => Some(Some(Entry::Act(action))),
            Word::Wait => Some(Some(Entry::Frame(keypad.frame()))),
            Word::Show => Some(None),
            Word::Button(button, down) => {
                keypad.set(button, down);
                None
            }
        })
    }

    /// How many times it shows the state.
    pub fn shows(&self) -> u64 {
        self.0.iter().filter(|word| word.0 == Word::Show).map(|word| word.1).sum()
    }
}

fn parse_word(typed: &str) -> Result<(Word, u64), Fault> {
    let number = |digits: &str| {
        let whole = !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit());
        let fault = || {
            Fault::new(
                format!("inputs: `{typed}` needs a whole number"),
                "write it as in `wait:30` or `left*3`",
            )
        };
        whole.then(|| digits.parse().unwrap_or(u64::MAX)).ok_or_else(fault)
    };
    let lower = typed.to_ascii_lowercase();
    let (name, times) = lower
        .split_once('*')
        .map_or(Ok((lower.as_str(), 1)), |(name, times)| number(times).map(|times| (name, times)))?;
    if let Some(frames) = name.strip_prefix("wait:") {
        return Ok((Word::Wait, number(frames)?.saturating_mul(times)));
    }
    let word = match name.split_at_checked(1) {
        Some((sign @ ("+" | "-"), button)) => {
            button.parse().ok().map(|button| Word::Button(button, sign == "+"))
        }
        _ if name == "show" => Some(Word::Show),
        _ => name.parse().ok().map(Word::Act),
    };
    word.map(|word| (word, times)).ok_or_else(|| {
        let buttons = Button::ALL
            .into_iter()
            .flat_map(|button| ["+", "-"].map(|sign| format!("{sign}{}", button.name())));
        let known = Action::ALL
            .iter()
            .map(|action| action.name())
            .chain(["wait:N", "show"])
            .map(str::to_owned)
            .chain(buttons);
        Fault::new(format!("inputs: there is no word `{typed}`"), suggest(name, known))
    })
}

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, &(word, times)) in self.0.iter().enumerate() {
            f.write_str(if index == 0 { "" } else { " " })?;
            match word {
                Word::Act(action) => f.write_str(action.name())?,
                Word::Button(button, down) => write!(f, "{}{}", if down { '+' } else { '-' }, button.name())?,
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
