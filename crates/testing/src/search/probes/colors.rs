//! The colours that probes are drawn in. A probe names its pieces' letters, so that it does not depend on the deal.

use indexmap::IndexSet;
use minoforge_engine::Letters;
use minoforge_rules::{Piece, Ruleset, Slot};

/// The letters that pieces come in; never empty.
pub(in crate::search) fn colors(rules: &Ruleset) -> Vec<char> {
    let of_piece = |piece: &Piece| -> Vec<char> {
        let letters = |slot: &Slot| match slot {
            Slot::Drawn(letter) => vec![*letter],
            Slot::Dealt | Slot::As(_) => rules.palette.letters.clone(),
        };
        piece.slots.iter().flat_map(letters).collect()
    };
    rules.pieces().iter().flat_map(of_piece).collect::<IndexSet<_>>().into_iter().collect()
}

/// The piece's letters, if any are dealt. `deal` gives the one for a slot.
pub(super) fn painted(piece: &Piece, deal: impl FnMut(usize) -> char) -> Option<String> {
    let letters = Letters::dealt(piece, deal);
    (!letters.are_drawn()).then(|| letters.spelled(piece))
}

/// The palette's letters, round and round, which makes few matches and shows where each cell goes.
pub(super) fn in_turn(rules: &Ruleset, skipped: usize) -> impl FnMut(usize) -> char + use<> {
    let palette: IndexSet<char> = rules.palette.letters.iter().copied().collect();
    let mut letters = Vec::from_iter(palette).into_iter().cycle().skip(skipped);
    move |_| letters.next().unwrap_or_default()
}

/// A piece as a queue names it.
pub(super) fn written(piece: &Piece, deal: impl FnMut(usize) -> char) -> String {
    painted(piece, deal).map_or_else(|| piece.name.clone(), |letters| format!("{}:{letters}", piece.name))
}
