//! A small pack as one line of text, for a chat.

use std::collections::BTreeMap;
use std::io::{Read, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use minoforge_rules::Fault;
use serde::{Deserialize, Serialize};

use super::{Pack, VERSION, check_version, fault, past_limit};
use crate::files::FileKind;

const MARK: &str = "minoforge:";
/// The most places in one text that are read as a line.
const TRIES: usize = 4;

#[derive(Serialize, Deserialize)]
struct Texts {
    ruleset: String,
    files: BTreeMap<String, String>,
}

impl Pack {
    /// The most characters in a line.
    pub const LINE: usize = 8000;

    /// `minoforge:VERSION/LENGTH/LETTERS`, unless that is too long. Replays are not text, and are left out.
    pub fn to_line(&self) -> Option<String> {
        let text =
            |(name, bytes): (&String, &Vec<u8>)| Some((name.clone(), str::from_utf8(bytes).ok()?.to_owned()));
        let files = self.files.iter().filter(|file| FileKind::of(file.0) != Some(FileKind::Replay));
        let texts = Texts { ruleset: self.ruleset.clone(), files: files.map(text).collect::<Option<_>>()? };
        let mut packed = ZlibEncoder::new(Vec::new(), Compression::best());
        packed.write_all(&serde_json::to_vec(&texts).ok()?).ok()?;
        let letters = STANDARD_NO_PAD.encode(packed.finish().ok()?);
        // Chats take a number between colons for an emoji.
        Some(format!("{MARK}{VERSION}/{}/{letters}", letters.len())).filter(|line| line.len() <= Self::LINE)
    }

    /// Reads the line in a text, whatever a chat has put around it or broken it with. `None` if there is none.
    pub fn from_line(text: &str) -> Option<Result<Self, Fault>> {
        let kept: String =
            text.chars().filter(|&letter| letter.is_ascii_alphanumeric() || "+/:".contains(letter)).collect();
        // The words around it may name the program too.
        let starts = kept.match_indices(MARK).map(|(start, _)| &kept[start + MARK.len()..]);
        let is_line =
            |rest: &&str| rest.split_once('/').is_some_and(|(version, _)| version.parse::<u32>().is_ok());
        starts.filter(is_line).take(TRIES).map(Self::from_letters).reduce(Result::or)
    }

    fn from_letters(line: &str) -> Result<Self, Fault> {
        const FIX: &str = "copy the whole line again, or ask for the game as a file";
        let changed = || fault("this line has been cut short or changed on its way", FIX);
        let (version, rest) = line.split_once('/').ok_or_else(changed)?;
        check_version(version.parse().map_err(|_| changed())?)?;
        let (length, letters) = rest.split_once('/').ok_or_else(changed)?;
        let length: usize = length.parse().map_err(|_| changed())?;
        // Deflate grows at most a thousandfold, so this bounds what is unpacked too.
        if length > Self::LINE {
            return Err(past_limit(format_args!("{} characters in a line", Self::LINE)));
        }
        let cut = || {
            fault(
                format!("this line has been cut short: it has {} of its {length} letters", letters.len()),
                FIX,
            )
        };
        let packed = STANDARD_NO_PAD.decode(letters.get(..length).ok_or_else(cut)?).map_err(|_| changed())?;
        let mut json = Vec::new();
        ZlibDecoder::new(&packed[..]).read_to_end(&mut json).map_err(|_| changed())?;
        let Texts { ruleset, files } = serde_json::from_slice(&json).map_err(|_| changed())?;
        Self::new(ruleset, files.into_iter().map(|(name, text)| (name, text.into_bytes())).collect())
    }
}
