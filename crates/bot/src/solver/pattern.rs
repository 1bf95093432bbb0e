//! Sets of queues, written as solution-finder writes them: `T,*p4`.

use minoforge_engine::{Dealt, Queue};
use minoforge_rules::{Fault, FaultKind, Ruleset, limits, suggest};

const FIX: &str = "write pieces and choices with commas between them, such as T,[SZ],*p4";

/// Queues of one length: each part's pieces, after those of the part before.
///
/// ```
/// use minoforge_bot::solver::Pattern;
/// use minoforge_rules::Ruleset;
///
/// let rules = Ruleset::from_toml("")?;
/// let pattern = Pattern::parse("T,[SZ]p2,*", &rules)?;
/// assert_eq!((pattern.queues(), pattern.queue(7, &rules).to_string()), (14, "T Z S I".to_owned()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Pattern {
    parts: Vec<Part>,
    /// How many pieces can come at each place of a queue.
    fans: Vec<u64>,
}

/// Every order of so many different pieces from among some.
#[derive(Clone, Debug)]
struct Part {
    among: Vec<Dealt>,
    picks: usize,
}

/// A place in a pattern. Queues that come to the same one can go on in the same ways.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Cursor {
    part: usize,
    /// A bit for each of the part's pieces that has come.
    taken: u64,
}

impl Pattern {
    /// The most queues in a pattern.
    pub const QUEUES: u64 = 100_000_000;
    /// The most pieces that a part chooses among.
    pub const CHOICES: usize = 64;

    /// Reads a pattern of these rules' pieces. A plain queue is one too.
    ///
    /// # Errors
    ///
    /// If it cannot be read, names a piece that the rules lack, or is past a limit.
    pub fn parse(text: &str, rules: &Ruleset) -> Result<Self, Fault> {
        Self::read(text, rules).map_err(|fault| {
            Fault { message: format!("queue: {}", fault.message), ..fault }.of_kind(FaultKind::Notation)
        })
    }

    fn read(text: &str, rules: &Ruleset) -> Result<Self, Fault> {
        let (mut reader, mut parts, mut fans) = (Reader { rest: text, rules }, Vec::new(), Vec::new());
        while reader.skip_gaps() {
            let part = reader.part()?;
            fans.extend((0..part.picks).map(|taken| (part.among.len() - taken) as u64));
            parts.push(part);
            if fans.len() > limits::QUEUE {
                return Err(Fault::new(
                    format!("this is past the limit of {} pieces", limits::QUEUE),
                    "use fewer",
                ));
            }
        }
        let within = |queues: u64, fan| Some(queues * fan).filter(|&queues| queues <= Self::QUEUES);
        if fans.iter().try_fold(1, within).is_none() {
            let message = format!("this pattern is past the limit of {} queues", Self::QUEUES);
            return Err(Fault::new(
                message,
                "fix some of its pieces, or leave out those that cannot be needed",
            ));
        }
        if parts.is_empty() { Err(Fault::new("it has no pieces", FIX)) } else { Ok(Self { parts, fans }) }
    }

    /// How many queues it has.
    pub fn queues(&self) -> u64 {
        self.fans.iter().product()
    }

    /// One of them, by its number from 0.
    pub fn queue(&self, number: u64, rules: &Ruleset) -> Queue {
        self.beginning(number, self.fans.len()).0.iter().map(|dealt| dealt.written(rules)).collect()
    }

    pub(super) fn fans(&self) -> &[u64] {
        &self.fans
    }

    pub(super) fn pieces(&self) -> impl Iterator<Item = &Dealt> {
        self.parts.iter().flat_map(|part| &part.among)
    }

    /// The first so many pieces of a queue, and where they lead.
    pub(super) fn beginning(&self, number: u64, length: usize) -> (Vec<&Dealt>, Cursor) {
        let (mut pieces, mut cursor, mut each) = (Vec::new(), Cursor::default(), self.queues());
        for fan in &self.fans[..length] {
            each /= fan;
            if let Some((piece, next)) = self.branches(cursor).nth((number / each % fan) as usize) {
                pieces.push(piece);
                cursor = next;
            }
        }
        (pieces, cursor)
    }

    /// Each piece that can come next, in order, and where it leads.
    pub(super) fn branches(&self, Cursor { part, taken }: Cursor) -> impl Iterator<Item = (&Dealt, Cursor)> {
        self.parts.get(part).into_iter().flat_map(move |Part { among, picks }| {
            let is_last = taken.count_ones() as usize + 1 == *picks;
            let next = move |index: usize| match is_last {
                true => Cursor { part: part + 1, taken: 0 },
                false => Cursor { part, taken: taken | 1 << index },
            };
            let left = among.iter().enumerate().filter(move |(index, _)| taken >> index & 1 == 0);
            left.map(move |(index, piece)| (piece, next(index)))
        })
    }
}

struct Reader<'a> {
    rest: &'a str,
    rules: &'a Ruleset,
}

fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || [',', '，'].contains(&letter)
}

impl Reader<'_> {
    /// Returns whether anything is left.
    fn skip_gaps(&mut self) -> bool {
        self.rest = self.rest.trim_start_matches(is_gap);
        !self.rest.is_empty()
    }

    fn take(&mut self, signs: &[char]) -> bool {
        self.rest.strip_prefix(signs).map(|rest| self.rest = rest).is_some()
    }

    fn part(&mut self) -> Result<Part, Fault> {
        // A piece may have any name, so one that is written whole goes first.
        let word = self.rest.split([':', ',']).next().and_then(|word| word.split_whitespace().next());
        let among = if word.is_some_and(|word| self.rules.piece_named(word).is_some()) {
            return Ok(Part { among: vec![self.piece()?], picks: 1 });
        } else if self.take(&['*']) {
            self.dealt().collect()
        } else if self.take(&['[']) {
            self.choices()?
        } else {
            return Ok(Part { among: vec![self.piece()?], picks: 1 });
        };
        let picks = self.picks(among.len());
        if among.len() > Pattern::CHOICES {
            let message =
                format!("a choice among {} pieces is past the limit of {}", among.len(), Pattern::CHOICES);
            return Err(Fault::new(message, "list fewer, in square brackets"));
        }
        if !(1..=among.len()).contains(&picks) {
            let message = format!("{picks} different pieces cannot be chosen from {}", among.len());
            return Err(Fault::new(
                message,
                "choose from 1 to all of them; another bag is another part, as in *p7,*p4",
            ));
        }
        Ok(Part { among, picks })
    }

    fn dealt(&self) -> impl Iterator<Item = Dealt> {
        self.rules
            .piece_ids()
            .filter(|piece| self.rules.dealing().weights[piece.index()] > 0)
            .map(Dealt::from)
    }

    fn choices(&mut self) -> Result<Vec<Dealt>, Fault> {
        let (is_inverted, mut listed) = (self.take(&['^']), Vec::new());
        loop {
            if !self.skip_gaps() {
                return Err(Fault::new("a `[` is never closed", FIX));
            } else if self.take(&[']']) {
                break;
            }
            let piece = self.piece()?;
            if listed.contains(&piece) {
                let message = format!("`{}` is listed twice in one choice", piece.written(self.rules));
                return Err(Fault::new(message, "list each piece once"));
            }
            listed.push(piece);
        }
        Ok(if is_inverted { self.dealt().filter(|piece| !listed.contains(piece)).collect() } else { listed })
    }

    fn picks(&mut self, all: usize) -> usize {
        if self.take(&['!']) {
            return all;
        }
        let after = self.rest.strip_prefix(['p', 'P']).unwrap_or_default();
        let (digits, rest) = after.split_at(after.bytes().take_while(u8::is_ascii_digit).count());
        if digits.is_empty() {
            return 1;
        }
        self.rest = rest;
        digits.parse().unwrap_or(usize::MAX)
    }

    /// The longest name that the text begins with, so that names need nothing between them. Case counts only where
    /// it tells two apart.
    fn piece(&mut self) -> Result<Dealt, Fault> {
        let names = || self.rules.pieces().iter().map(|piece| &piece.name);
        let begins =
            |name: &&String| self.rest.get(..name.len()).is_some_and(|head| head.eq_ignore_ascii_case(name));
        let Some(name) = names().filter(begins).max_by_key(|name| (name.len(), self.rest.starts_with(*name)))
        else {
            let word: String =
                self.rest.chars().take_while(|&letter| !is_gap(letter)).take(limits::NAME_LENGTH).collect();
            let fix = if word.starts_with(char::is_alphanumeric) {
                suggest(&word, names())
            } else {
                FIX.to_owned()
            };
            return Err(Fault::new(format!("there is no piece `{word}`"), fix));
        };
        let after = &self.rest[name.len()..];
        let ends = |letter| is_gap(letter) || letter == ']';
        let letters = if after.starts_with(':') { after.split(ends).next().unwrap_or_default() } else { "" };
        self.rest = &after[letters.len()..];
        Dealt::parse(&format!("{name}{letters}"), self.rules)
    }
}
