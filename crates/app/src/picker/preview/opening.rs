//! The first few pieces of a game, which make its picture.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use minoforge_bot::{Bot, Pilot, Strategy};
use minoforge_engine::Setup;
use minoforge_rules::{Fault, Ruleset};
use minoforge_session::{Entry, Journal, Rulebook, Session};

const PIECES: i64 = 6;
/// The most that are played to bring every kind of piece into the picture.
const MOST_PIECES: i64 = 20;
/// Where a game whose pieces lock slowly is pictured instead.
const FRAMES: i64 = 6000;

/// `pace` is in frames an input.
pub(super) fn pilot(rules: &Arc<Ruleset>, pace: i32) -> Pilot {
    Pilot::new(Bot::new(Strategy::Dellacherie, rules.clone()), pace)
}

/// A session that never goes back far, and so keeps no snapshots.
pub(super) fn session(journal: Journal) -> Result<Session, Fault> {
    Session::with_budget(journal, 0).map_err(|error| error.into_fault())
}

/// The game, mods included, after the bot has played a few pieces onto the board that it begins with.
pub fn opening(rulebook: &Arc<Rulebook>, seed: u64, stop: &AtomicBool) -> Result<Session, Fault> {
    let mut session = session(Journal::new(rulebook.clone(), Setup { seed, ..Setup::default() }))?;
    let mut pilot = pilot(&rulebook.rules, 2);
    // A puzzle is pictured as it is posed.
    let (least, most) = if rulebook.rules.is_finite() { (0, 0) } else { (PIECES, MOST_PIECES) };
    let mut unseen: Vec<_> = rulebook.rules.piece_ids().collect();
    let (mut picture, mut looked_at, mut is_final) = (0, None, false);
    let (mut cells, mut lines, has_own_board) = (0, 0, session.game().board().cells().next().is_some());
    while session.game().frame() < FRAMES && session.game().outcome().is_none() {
        if stop.load(Ordering::Relaxed) {
            return Ok(session);
        }
        let game = session.game();
        if let Some(piece) = game.piece().filter(|_| looked_at != Some(game.pieces())) {
            // A clear would take away some of the game's own board, and a high stack would hide it.
            let (board, height) = (game.board(), game.rules().grid.height);
            let is_high = game.pieces() > least && board.cells().any(|cell| 2 * cell.1 >= height);
            let has_cleared = board.cells().count() <= cells || game.lines() > lines;
            is_final |= looked_at.is_some() && ((has_own_board && has_cleared) || is_high);
            if !is_final {
                (picture, cells, lines) = (session.moment(), board.cells().count(), game.lines());
            }
            looked_at = Some(game.pieces());
            unseen.retain(|&other| other != piece.piece);
            // The first few are played in any case, to find a mod's faults.
            if game.pieces() >= most || (game.pieces() >= least && (is_final || unseen.is_empty())) {
                break;
            }
        }
        session.apply(Entry::Frame(pilot.input(game))).map_err(|error| *error.0)?;
    }
    session.seek(picture).map_err(|error| *error.0)?;
    session.forget_ahead();
    Ok(session)
}
