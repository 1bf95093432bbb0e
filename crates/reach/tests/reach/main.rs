//! The move generator against the engine.

#![expect(clippy::unwrap_used, reason = "a test fails by panicking")]

mod moves;
mod perft;
mod spins;

use std::collections::BTreeSet;
use std::sync::Arc;

use minoforge_engine::{Board, Placement, Setup, Spin, Walk, walk};
use minoforge_fixtures::{BoardText, RulesText, any_rules, with_board};
use minoforge_reach::{Generator, instruction_sets};
use minoforge_rules::{PieceId, Ruleset};
use proptest::prelude::*;
use proptest::sample::{Index, select};

/// Rules, a board, and which of the pieces is in play.
type Case = ((RulesText, BoardText), Index);

fn any_case() -> impl Strategy<Value = Case> {
    const SHIPPED: [&str; 13] = [
        "guideline",
        "srs-plus",
        "nes",
        "tgm1",
        "shapeshifter",
        "classroom",
        "console",
        "pentomino",
        "big",
        "research",
        "puyo-tsu",
        "dr-mario",
        "columns",
    ];
    let shipped = || select(&SHIPPED[..]).prop_map(|name| format!("extends = '{name}'\n"));
    let spin_rule = select(&["corners", "immobile", "immobile-mini"][..]);
    let with_spins = (shipped(), spin_rule).prop_map(|(text, rule)| format!("{text}spins.rule = '{rule}'\n"));
    let rules = prop_oneof![
        10 => shipped().prop_map(RulesText::of),
        3 => with_spins.prop_map(RulesText::of),
        17 => any_rules(),
    ];
    (with_board(rules, 100), any::<Index>())
}

fn piece(rules: &Ruleset, which: Index) -> PieceId {
    *which.get(&rules.piece_ids().collect::<Vec<_>>())
}

fn generators(rules: &Arc<Ruleset>) -> impl Iterator<Item = (&'static str, Generator)> {
    instruction_sets().into_iter().map(|(name, level)| (name, Generator::new(rules.clone(), level)))
}

/// Random rules, all of which have spins.
fn any_rules_with_spins() -> impl Strategy<Value = RulesText> {
    let rule = select(&["corners", "corners", "immobile", "immobile-mini"][..]);
    (any_rules(), rule, any::<bool>(), 1..4).prop_map(|(rules, rule, stuck_minis, full_kick)| {
        let text = format!("{rules:?}");
        let others: Vec<_> = text.lines().filter(|line| !line.starts_with("spins.")).collect();
        let spins =
            format!("spins = {{ rule = '{rule}', stuck_minis = {stuck_minis}, full_kick = {full_kick} }}");
        RulesText::of(format!("{}\n{spins}\n", others.join("\n")))
    })
}

fn board_of(rules: &RulesText, board: BoardText) -> Board {
    rules.0.start(&Setup { board: Some(board.0), ..Setup::default() }).unwrap().board().clone()
}

/// Each spot, row and spin that the plain search finds.
fn walked(generator: &Generator, board: &Board, piece: PieceId) -> BTreeSet<(usize, i32, Spin)> {
    let (rules, table) = (generator.rules(), generator.table(piece));
    let start = Placement::spawn(rules, piece).entered(rules, board);
    let found = start.map(|start| walk(rules, board, start, rules.rotation.upward_kicks, None));
    let moves = found.iter().flat_map(Walk::moves);
    moves.map(|(way, _)| (table.spot_of(rules, way.at).unwrap(), way.at.y, way.spin)).collect()
}
