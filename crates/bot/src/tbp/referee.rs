//! Telling a bot's legal moves from its illegal ones, with no regard to time.

use std::cell::OnceCell;

use minoforge_engine::{Game, Move, Placement, Walk, walk};
use minoforge_rules::Shape;
use serde::Deserialize;
use serde_json::Value;

use super::fit::Fit;
use super::message::Suggestion;
use super::view::View;
use super::{Lapse, excerpt};

/// A legal move, in the bot's words and in ours.
#[derive(Clone, Copy)]
pub(super) struct Legal {
    pub asked: Suggestion,
    /// With the spin asked for if our rules see that one, or else the best that they do see.
    pub ours: Move,
}

/// The legal ones among the moves, in order; never none.
pub(super) fn legal(game: &Game, fit: &Fit, view: &View, moves: &[Value]) -> Result<Vec<Legal>, Lapse> {
    let reach = [OnceCell::new(), OnceCell::new()];
    let judge = |written: &Value| {
        let asked = Suggestion::deserialize(written).map_err(|_| "is not written as the protocol has it")?;
        let hold = view
            .holds_for(asked.location.kind)
            .ok_or("is for a piece that is neither in play nor in hold")?;
        let (shape, corner) = Shape::of(&asked.location.cells()).unwrap_or_default();
        if !game.board().fits(&shape, corner.x, corner.y) {
            return Err("is not on free cells of the field");
        }
        if game.board().fits(&shape, corner.x, corner.y - 1) {
            return Err("is in mid-air");
        }
        let reachable = reach[usize::from(hold)].get_or_init(|| reachable(game, fit, hold));
        let there =
            reachable.iter().filter(|way| way.at.corner() == corner && *way.at.shape(game.rules()) == shape);
        let ours = there.max_by_key(|way| (way.spin == asked.spin, way.spin)).ok_or("cannot be reached")?;
        Ok(Legal { asked, ours: ours.with_hold(hold) })
    };
    let verdicts: Vec<_> = moves.iter().map(judge).collect();
    match (verdicts.first(), moves.first()) {
        (Some(Err(why)), Some(first)) if verdicts.iter().all(Result::is_err) => {
            let what = if moves.len() == 1 {
                "an illegal move, which"
            } else {
                "only illegal moves, of which the first"
            };
            Err(Lapse(format!("suggested {what} {why}: {}", excerpt(&first.to_string()))))
        }
        _ => Ok(verdicts.into_iter().flatten().collect()),
    }
}

/// The moves from wherever the bot may take the piece to be: it knows nothing of how far that has fallen.
fn reachable(game: &Game, fit: &Fit, hold: bool) -> Vec<Move> {
    let (rules, board) = (game.rules(), game.board());
    let in_play = game.piece().filter(|_| !hold);
    let Some(piece) = in_play.map(|at| at.piece).or(game.hold()).or(game.previews().next()) else {
        return Vec::new();
    };
    let own_entry = Placement::spawn(rules, piece).entered(rules, board);
    let mut starts: Vec<_> = fit.entries(piece).into_iter().chain(own_entry).chain(in_play).collect();
    starts.sort_unstable();
    starts.dedup();
    starts.retain(|start| start.fits(rules, board));
    let walks: Vec<Walk> = starts.into_iter().map(|start| walk(rules, board, start, None, None)).collect();
    walks.iter().flat_map(Walk::moves).map(|way| way.0).collect()
}
