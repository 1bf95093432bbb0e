//! A piece's kicks, read from the rules and written to the document.

use minoforge_library::change;
use minoforge_rules::settings::{KickCondition, Lean};
use minoforge_rules::{Kick, PieceId, Point, Ruleset, Turn};
use toml::Value;

use crate::editor::Document;

/// One turn of one piece.
pub(super) struct PieceTurn {
    pub key: String,
    pub from: u8,
    pub button: Turn,
    pub kicks: Vec<Kick>,
}

pub(super) fn turns_of(rules: &Ruleset, piece: PieceId) -> Vec<PieceTurn> {
    let mut turns: Vec<PieceTurn> = Vec::new();
    for (button, (from, state)) in Turn::ALL
        .into_iter()
        .flat_map(|button| (0..=u8::MAX).zip(&rules.piece(piece).states).map(move |state| (button, state)))
    {
        let Some(transition) = state.turn(button) else { continue };
        let (key, scale) = (format!("{from}-{}", transition.state), rules.grid.piece_scale);
        let kicks = transition
            .kicks
            .iter()
            .map(|kick| Kick { by: Point::new(kick.by.x / scale, kick.by.y / scale), ..*kick })
            .collect();
        turns.extend(turns.iter().all(|turn| turn.key != key).then_some(PieceTurn {
            key,
            from,
            button,
            kicks,
        }));
    }
    turns
}

pub(super) fn is_plain(kick: &Kick) -> bool {
    kick.when == KickCondition::Always && kick.held.is_none()
}

fn written(kicks: &[Kick]) -> Value {
    let test = |kick: &Kick| {
        let by = Value::from(vec![kick.by.x, kick.by.y]);
        if is_plain(kick) {
            return by;
        }
        let when = (kick.when != KickCondition::Always).then(|| ("when", kick.when.name().into()));
        let held = kick.held.map(|lean| ("held", lean.name().into()));
        let keys = [("by", by)].into_iter().chain(when).chain(held);
        keys.map(|(key, value)| (key.to_owned(), value)).collect::<toml::Table>().into()
    };
    kicks.iter().map(test).collect::<Vec<_>>().into()
}

pub(super) fn table_of<'a>(rules: &'a Ruleset, name: &str) -> &'a String {
    rules.pieces.get(name).and_then(|piece| piece.kicks.as_ref()).unwrap_or(&rules.rotation.kicks)
}

/// Gives a piece's turns these kicks. With `own`, or if it has no table, it first gets one to itself.
pub(super) fn write(document: &mut Document, name: &str, edited: &[(&str, &[Kick])], own: bool) {
    let rules = document.rulebook.rules.clone();
    let (mut table, mut changes) = (table_of(&rules, name).clone(), Vec::new());
    if own || !rules.kicks.contains_key(&table) {
        let names =
            (1..).map(|number| if number == 1 { name.to_owned() } else { format!("{name}-{number}") });
        table = names
            .into_iter()
            .find(|table| !rules.kicks.contains_key(table) && !["auto", "none"].contains(&table.as_str()))
            .unwrap_or_default();
        let turns = rules.piece_named(name).map(|piece| turns_of(&rules, piece)).unwrap_or_default();
        changes.push(change(&["pieces", name, "kicks"], Some(table.clone().into())));
        changes.extend(
            turns.iter().map(|turn| change(&["kicks", &table, &turn.key], Some(written(&turn.kicks)))),
        );
    }
    changes.extend(edited.iter().map(|(key, kicks)| change(&["kicks", &table, key], Some(written(kicks)))));
    document.edit("kicks", changes);
}

pub(super) fn mirrored(kicks: &[Kick]) -> Vec<Kick> {
    let other_way = |lean| match lean {
        Lean::Left => Lean::Right,
        Lean::Right => Lean::Left,
        Lean::Soft => Lean::Soft,
    };
    let mirror =
        |kick: &Kick| Kick { by: Point::new(-kick.by.x, kick.by.y), held: kick.held.map(other_way), ..*kick };
    kicks.iter().map(mirror).collect()
}
