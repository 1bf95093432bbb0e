//! Resolving the names in a randomizer or a queue.

use indexmap::IndexMap;

use super::Checker;
use crate::settings::{MEMORY, RandomizerKind};
use crate::{CellKinds, Dealing, Fault, Mend, Picture, Piece, PieceId, limits, suggest};

impl Checker<'_> {
    pub(super) fn dealing(&mut self) -> Dealing {
        let randomizer = &self.settings.randomizer;
        if !(1..=limits::PIECES).contains(&self.settings.pieces.len()) {
            return Dealing::default();
        }
        let mut dealing = Dealing {
            weights: self.weights(&["randomizer", "weights"], &randomizer.weights),
            opening: self.ids(&["randomizer", "opening"], &randomizer.opening),
            sequence: self.ids(&["randomizer", "sequence"], &randomizer.sequence),
            not_first: self.ids(&["randomizer", "not_first"], &randomizer.not_first),
            history: self.ids(&["randomizer", "history"], &randomizer.history),
            ..Dealing::default()
        };
        for (key, factors) in &randomizer.after {
            let path = ["randomizer", "after", key];
            dealing.after.push((self.recent(&path, key), self.weights(&path, factors)));
        }
        dealing.after.sort_by_key(|(recent, _)| std::cmp::Reverse(recent.len()));
        for (key, names) in &randomizer.avoid {
            let path = ["randomizer", "avoid", key];
            dealing.avoid.push((self.recent(&path, key), self.ids(&path, names)));
        }
        if dealing.sequence.is_empty() {
            let dealt = (0..=u8::MAX).zip(&dealing.weights).filter(|(_, weight)| **weight > 0);
            dealing.sequence = dealt.map(|(id, _)| PieceId(id)).collect();
        } else if randomizer.kind != RandomizerKind::Sequence && self.sequence_is_newest() {
            let fault = Fault::new("this randomizer uses no sequence", "add `kind = \"sequence\"`")
                .mended_by(Mend::Beside("kind", RandomizerKind::Sequence.name()));
            self.report.blame(self.root, &["randomizer", "sequence"], fault);
        }
        dealing
    }

    pub(super) fn queue(&mut self, pieces: &[Piece], kinds: &CellKinds) {
        let queue = &self.settings.queue;
        if queue.pieces.as_ref().is_some_and(|names| names.len() > limits::QUEUE) {
            let message = format!("this is past the limit of {} pieces", limits::QUEUE);
            return self.blame(&["queue", "pieces"], message, "use fewer");
        }
        let coming = queue.pieces.iter().flatten().map(|text| ("pieces", text.as_str()));
        for (key, text) in coming.chain(queue.held.as_ref().map(|text| ("held", text.trim()))) {
            let path = ["queue", key];
            let (name, letters) =
                text.split_once(':').map_or((text, None), |(name, rest)| (name, Some(rest)));
            self.ids(&path, [name]);
            let piece = pieces.iter().find(|piece| piece.name == name).filter(|_| self.report.sound(&path));
            let Some((piece, letters)) = piece.zip(letters) else { continue };
            // A mod may declare letters of its own.
            let is_known = |letter| {
                kinds.get(letter).is_some() || (Picture::is_letter(letter) && !self.draft.mods.is_empty())
            };
            if letters.chars().count() != piece.slots.len() {
                let message = format!("`{name}` has {} cells, so it cannot be `{text}`", piece.slots.len());
                self.blame(&path, message, "give one letter for each cell, in reading order of its state 0");
            } else if let Some(letter) = letters.chars().find(|&letter| !is_known(letter)) {
                let fix =
                    suggest(&letter.to_string(), kinds.all().iter().map(|kind| kind.letter.to_string()));
                self.blame(&path, format!("`{letter}` in `{text}` is no cell's letter"), fix);
            }
        }
    }

    /// Whether the last file to touch the randomizer wrote the sequence and not the kind, and so meant it.
    fn sequence_is_newest(&self) -> bool {
        let file = |path: &[&str]| self.root.at(path).map(|node| &node.origin.source.name);
        let newest = file(&["randomizer"]);
        file(&["randomizer", "sequence"]) == newest && file(&["randomizer", "kind"]) != newest
    }

    fn ids(&mut self, path: &[&str], names: impl IntoIterator<Item = impl AsRef<str>>) -> Vec<PieceId> {
        let pieces = &self.settings.pieces;
        let mut id = |name: &str| {
            let index = pieces.get_index_of(name);
            if index.is_none() && self.report.sound(path) {
                self.blame_name(path, "piece", name, pieces.keys());
            }
            index.map(|index| PieceId(index as u8))
        };
        names.into_iter().filter_map(|name| id(name.as_ref())).collect()
    }

    fn recent(&mut self, path: &[&str], key: &str) -> Vec<PieceId> {
        if !(1..=MEMORY).contains(&key.split_whitespace().count()) {
            self.blame(
                path,
                format!("a key names from 1 to {MEMORY} recent pieces"),
                "list them oldest first",
            );
        }
        self.ids(path, key.split_whitespace())
    }

    fn weights(&mut self, path: &[&str], factors: &IndexMap<String, i32>) -> Vec<u32> {
        self.ids(path, factors.keys());
        let average = if factors.is_empty() {
            1
        } else {
            (factors.values().sum::<i32>() / factors.len() as i32).max(1)
        };
        let pieces = self.settings.pieces.iter();
        let weights: Vec<_> = pieces
            .map(|(name, piece)| (piece.weight.unwrap_or(1) * factors.get(name).unwrap_or(&average)) as u32)
            .collect();
        if weights.iter().all(|&weight| weight == 0) && self.report.sound(path) {
            let path = if factors.is_empty() { &["pieces"] } else { path };
            self.blame(path, "no piece can be dealt", "give at least one piece a weight above 0");
        }
        weights
    }
}
