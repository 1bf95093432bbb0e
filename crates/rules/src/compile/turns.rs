//! Working out where each turn leads and which kicks it tries.

use super::Checker;
use crate::settings::Direction;
use crate::{Kick, Piece, PieceId, Point, Transition, Turn};

/// A piece's index and a state's.
type Place = (usize, usize);

const BUILT_IN_TABLES: [&str; 2] = ["auto", "none"];
const TURN_KEYS: [&str; 4] = ["cw", "ccw", "flip", "any"];

impl Checker<'_> {
    pub(super) fn kick_names(&mut self) {
        let settings = self.settings;
        for (table, turns) in &settings.kicks {
            if BUILT_IN_TABLES.contains(&table.as_str()) {
                self.blame(&["kicks", table], "this name is taken by a built-in table", "choose another");
            }
            for key in
                turns.keys().filter(|key| !TURN_KEYS.contains(&key.as_str()) && states_of(key).is_none())
            {
                let fix = "write two state numbers, such as `0-1`, or cw, ccw, flip or any";
                self.blame(&["kicks", table, key], format!("`{key}` is not a turn"), fix);
            }
        }
        let known = || settings.kicks.keys().map(String::as_str).chain(BUILT_IN_TABLES);
        let of_pieces = settings
            .pieces
            .iter()
            .filter_map(|(name, piece)| Some((vec!["pieces", name, "kicks"], piece.kicks.as_ref()?)));
        for (path, table) in of_pieces.chain([(vec!["rotation", "kicks"], &settings.rotation.kicks)]) {
            let found = settings.kicks.contains_key(table)
                || BUILT_IN_TABLES.contains(&table.to_lowercase().as_str());
            if self.report.sound(&path) && !found {
                self.blame_name(&path, "kick table", table, known());
            }
        }
    }

    pub(super) fn link_turns(&mut self, pieces: &mut [Piece]) {
        let all = &self.settings.pieces;
        let mut successors: Vec<usize> = (0..all.len()).collect();
        for (index, (name, piece)) in all.iter().enumerate() {
            let Some(next) = &piece.turns_into else { continue };
            match all.get_index_of(next) {
                Some(next) => successors[index] = next,
                None => self.blame_name(&["pieces", name, "turns_into"], "piece", next, all.keys()),
            }
        }
        let counts: Vec<usize> = pieces.iter().map(|piece| piece.states.len()).collect();
        let next = |(piece, state): Place| {
            if state + 1 < counts[piece] { (piece, state + 1) } else { (successors[piece], 0) }
        };
        let previous = |(piece, state): Place| {
            let before = || successors.iter().position(|&next| next == piece).unwrap_or(piece);
            if state > 0 { (piece, state - 1) } else { (before(), counts[before()] - 1) }
        };
        let rotation = &self.settings.rotation;
        let flips = rotation.half_turns || rotation.second_press.is_some();
        for from in (0..counts.len()).flat_map(|piece| (0..counts[piece]).map(move |state| (piece, state))) {
            pieces[from.0].states[from.1].turns = Turn::ALL.map(|button| {
                let (turn, to) = match (button, rotation.direction) {
                    (Turn::Flip, _) => (Turn::Flip, Some(next(next(from))).filter(|_| flips)?),
                    (Turn::Cw, Direction::Both) | (_, Direction::Cw) => (Turn::Cw, next(from)),
                    (_, Direction::Ccw) if all[from.0].shape.is_some() && !rotation.cycles => {
                        (Turn::Ccw, next(from))
                    }
                    _ => (Turn::Ccw, previous(from)),
                };
                Some(self.transition(pieces, from, to, turn))
            });
        }
    }

    fn transition(&self, pieces: &[Piece], from: Place, to: Place, turn: Turn) -> Transition {
        let settings = self.settings;
        let (old, new) = (&pieces[from.0].states[from.1], &pieces[to.0].states[to.1]);
        let offset = if from.0 == to.0 {
            old.pivot - new.pivot
        } else {
            Point::new(0, old.shape.height() - new.shape.height())
        };
        let scale = settings.grid.piece_scale.max(1);
        let name = settings.pieces[from.0].kicks.as_ref().unwrap_or(&settings.rotation.kicks);
        let keys = turn.kick_keys(from.1, to.1);
        let mut kicks = match settings.kicks.get(name) {
            _ if settings.rotation.cycles && from.0 == to.0 => vec![Kick::default()],
            Some(table) => {
                keys.iter().find_map(|key| table.get(key)).cloned().unwrap_or(vec![Kick::default()])
            }
            None if name.eq_ignore_ascii_case("auto") => {
                nudges(new.shape.width().max(new.shape.height()) / scale, turn)
            }
            None => vec![Kick::default()],
        };
        for kick in &mut kicks {
            kick.by = kick.by * scale;
        }
        Transition { way: turn, piece: PieceId(to.0 as u8), state: to.1 as u8, offset, kicks }
    }
}

/// The states in a key such as `0-1`, written without padding.
fn states_of(key: &str) -> Option<(u8, u8)> {
    let (from, to) = key.split_once('-')?;
    Some((from.parse().ok()?, to.parse().ok()?)).filter(|(from, to)| key == format!("{from}-{to}"))
}

/// The `auto` kicks: enough to get a piece of this size off a wall or the floor, nearest first, and the
/// mirror image for the opposite turn.
fn nudges(size: i32, turn: Turn) -> Vec<Kick> {
    let side = if turn == Turn::Ccw { 1 } else { -1 };
    let near =
        [(0, 0), (side, 0), (-side, 0), (0, -1), (side, -1), (-side, -1), (0, 1), (side, 1), (-side, 1)];
    let far = (2..=size / 2).flat_map(|reach| [(side * reach, 0), (-side * reach, 0), (0, reach)]);
    near.into_iter().chain(far).map(|by| Kick { by: by.into(), ..Kick::default() }).collect()
}
