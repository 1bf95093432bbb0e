//! From text to a script.

use minoforge_engine::{Action, Button, OwnButton, Packet, Tint};
use minoforge_rules::{Fault, limits, suggest};

use super::{Script, Word};
use crate::Aim;

/// The most frames in one script: over 19 days at 60 a second.
const FRAMES: u64 = 100_000_000;
/// The most words, repeats counted.
const WORDS: u64 = 10_000_000;
const SHOWS: u64 = 100_000;
/// The most words that groups come to as they are written out.
const UNFOLDED: u64 = 2_000_000;
const DEPTH: usize = 32;

#[derive(Default)]
struct Reader {
    script: Script,
    /// The words so far of each group that is open, innermost last.
    groups: Vec<Vec<(Word, u64)>>,
    frames: u64,
    shows: u64,
    words: u64,
    unfolded: u64,
}

pub(super) fn read(text: &str) -> Result<Script, Fault> {
    let mut reader = Reader::default();
    for typed in text.lines().flat_map(|line| line.split('#').next().unwrap_or_default().split_whitespace()) {
        // Brackets need no space around them.
        let mut rest = typed;
        while !rest.is_empty() {
            let length = if rest.starts_with('(') {
                1
            } else {
                rest.match_indices(['(', ')']).find(|at| at.0 > 0).map_or(rest.len(), |at| at.0)
            };
            reader.take(&rest[..length])?;
            rest = &rest[length..];
        }
    }
    if !reader.groups.is_empty() {
        return Err(Fault::new("inputs: a `(` is never closed", "write a group as in `(left place)*3`"));
    }
    Ok(reader.script)
}

fn past(typed: &str, limit: u64, what: &str) -> Fault {
    Fault::new(format!("inputs: `{typed}` is past the limit of {limit} {what}"), "use fewer")
}

fn number(digits: &str, typed: &str) -> Result<u64, Fault> {
    let whole = !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit());
    let fault = || {
        Fault::new(format!("inputs: `{typed}` needs a whole number"), "write it as in `wait:30` or `left*3`")
    };
    whole.then(|| digits.parse().unwrap_or(u64::MAX)).ok_or_else(fault)
}

fn packet(text: &str, typed: &str) -> Result<Packet, Fault> {
    let (amount, letters) = text.split_once(':').unwrap_or((text, ""));
    let fix = "write it as in `garbage:4`, or with colours as in `garbage:2:rb`";
    let amount = number(amount, typed).map_err(|fault| Fault { fix: fix.to_owned(), ..fault })?;
    let tint: Tint = letters.chars().collect();
    if amount > limits::PACKET.into() {
        Err(past(typed, limits::PACKET.into(), "in a packet"))
    } else if !tint.letters().eq(letters.chars()) {
        Err(past(typed, tint.letters().count() as u64, "colours in a packet"))
    } else {
        Ok(Packet::of(amount as u32).tinted(tint))
    }
}

impl Reader {
    fn take(&mut self, typed: &str) -> Result<(), Fault> {
        let lower = typed.to_ascii_lowercase();
        let (name, times) = match lower.split_once('*') {
            Some((name, times)) => (name, number(times, typed)?),
            None => (lower.as_str(), 1),
        };
        match name {
            "(" if self.groups.len() == DEPTH => {
                return Err(past(typed, DEPTH as u64, "groups inside each other"));
            }
            "(" => self.groups.push(Vec::new()),
            ")" => self.close(typed, times)?,
            _ => {
                let (word, each) = self.word(name, typed)?;
                self.count(typed, word, each.saturating_mul(times))?;
                self.unfold(typed, (!self.groups.is_empty()).into())?;
                self.add(word, each.saturating_mul(times));
            }
        }
        Ok(())
    }

    fn close(&mut self, typed: &str, times: u64) -> Result<(), Fault> {
        let group =
            self.groups.pop().ok_or_else(|| Fault::new("inputs: a `)` closes no group", "remove it"))?;
        let more = times.saturating_sub(1);
        for &(word, each) in &group {
            self.count(typed, word, each.saturating_mul(more))?;
        }
        if let [(word, each)] = group[..] {
            self.add(word, each * times);
            return Ok(());
        }
        self.unfold(typed, more.saturating_mul(group.len() as u64))?;
        for &(word, each) in group.iter().cycle().take(group.len() * times as usize) {
            self.add(word, each);
        }
        Ok(())
    }

    fn unfold(&mut self, typed: &str, words: u64) -> Result<(), Fault> {
        self.unfolded = self.unfolded.saturating_add(words);
        if self.unfolded > UNFOLDED { Err(past(typed, UNFOLDED, "words that groups repeat")) } else { Ok(()) }
    }

    fn add(&mut self, word: Word, times: u64) {
        match self.groups.last_mut() {
            Some(group) => group.extend((times > 0).then_some((word, times))),
            None => self.script.push(word, times),
        }
    }

    fn count(&mut self, typed: &str, word: Word, times: u64) -> Result<(), Fault> {
        let (total, limit, what) = match word {
            Word::Wait => (&mut self.frames, FRAMES, "frames in a script"),
            Word::Show => (&mut self.shows, SHOWS, "shows in a script"),
            _ => (&mut self.words, WORDS, "words in a script"),
        };
        *total = total.saturating_add(times);
        if *total > limit { Err(past(typed, limit, what)) } else { Ok(()) }
    }

    fn word(&mut self, name: &str, typed: &str) -> Result<(Word, u64), Fault> {
        if let Some(frames) = name.strip_prefix("wait:") {
            return Ok((Word::Wait, number(frames, typed)?));
        }
        if name.starts_with("garbage:") {
            // Letters differ by their case.
            return Ok((Word::Garbage(packet(&typed["garbage:".len()..name.len()], typed)?), 1));
        }
        if let Some(aim) = name.strip_prefix("drop:") {
            let aim = aim
                .split_once(',')
                .and_then(|(state, x)| Some(Aim { state: state.parse().ok()?, x: x.parse().ok()? }));
            let fix =
                "write the state and the leftmost column, both from 0 and with no space, as in `drop:1,4`";
            return Ok((
                Word::Drop(aim.ok_or_else(|| Fault::new(format!("inputs: cannot read `{typed}`"), fix))?),
                1,
            ));
        }
        let word = match name.split_at_checked(1) {
            Some((sign @ ("+" | "-"), button)) => {
                self.button(button, typed)?.map(|button| Word::Button(button, sign == "+"))
            }
            _ if name == "show" => Some(Word::Show),
            _ => name.parse().ok().map(Word::Act),
        };
        word.map(|word| (word, 1)).ok_or_else(|| unknown(typed, name, &[]))
    }

    fn button(&mut self, name: &str, typed: &str) -> Result<Option<Button>, Fault> {
        let usual = name.parse::<Button>().ok();
        if usual.is_some_and(|button| button.own_index().is_none())
            || !(usual.is_some() || OwnButton::is_name(name))
        {
            return Ok(usual);
        }
        let own = &mut self.script.own;
        let index = own.iter().position(|known| known == name).unwrap_or(own.len());
        if index == own.len() {
            own.push(name.to_owned());
        }
        Button::OWN
            .get(index)
            .copied()
            .map(Some)
            .ok_or_else(|| past(typed, Button::OWN.len() as u64, "buttons of mods"))
    }
}

pub(super) fn unknown(typed: &str, name: &str, own: &[OwnButton]) -> Fault {
    let buttons = Button::ALL.map(Button::name).into_iter().chain(own.iter().map(|own| own.name.as_str()));
    let buttons = buttons.flat_map(|button| ["+", "-"].map(|sign| format!("{sign}{button}")));
    let others =
        Action::ALL.iter().map(|action| action.name()).chain(["wait:N", "drop:STATE,X", "garbage:N", "show"]);
    let fix = if typed.contains(['×', '（', '）', '：', '，']) {
        "use the plain signs `* ( ) : ,`".to_owned()
    } else {
        suggest(name, others.map(str::to_owned).chain(buttons))
    };
    Fault::new(format!("inputs: there is no word `{typed}`"), fix)
}
