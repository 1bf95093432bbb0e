//! From merged settings to flat tables, finding the rules that cannot work.

mod curves;
mod dealing;
mod pieces;
mod turns;

use crate::schema::declare::Report;
use crate::schema::readers::Declared;
use crate::settings::Settings;
use crate::{Fault, Faults, Node, Picture, Ruleset};

/// The settings being checked, and what has been found wrong.
struct Checker<'a> {
    root: &'a Node,
    settings: &'a Settings,
    report: Report,
}

/// Unless the draft is `whole`, each value is checked alone, since what it would clash with may be missing.
pub(crate) fn ruleset(root: &Node, whole: bool, mut faults: Faults) -> Result<Ruleset, Faults> {
    let mut report = Report::default();
    let settings = Settings::read(root, &mut report)?;
    if !whole {
        let lines: Vec<_> =
            faults.0.iter().take(100).filter_map(|fault| Some(fault.origin.as_ref()?.to_string())).collect();
        let fresh =
            |fault: &Fault| fault.origin.as_ref().is_none_or(|origin| !lines.contains(&origin.to_string()));
        report.faults.0.into_iter().take(100).filter(fresh).for_each(|fault| faults.push(fault));
        return faults.or(()).and_then(|()| ruleset(root, true, Faults::default()));
    }
    let mut checker = Checker { root, settings: &settings, report };
    let pieces = checker.pieces();
    let dealing = checker.dealing();
    checker.curves(
        pieces.iter().flat_map(|piece| &piece.states).map(|state| state.shape.height()).max().unwrap_or(1),
    );
    checker.field();
    faults.append(checker.report.faults);
    faults.or(Ruleset { settings, pieces, dealing })
}

impl Checker<'_> {
    fn blame(&mut self, path: &[&str], message: impl Into<String>, fix: impl Into<String>) {
        self.report.blame(self.root, path, Fault::new(message, fix));
    }

    fn field(&mut self) {
        let Settings { grid, garbage, top_out, levels, .. } = self.settings;
        if !self.report.sound(&["grid"]) {
            return;
        }
        if garbage.rows >= grid.height {
            self.blame(
                &["garbage", "rows"],
                "the garbage fills the field",
                format!("use fewer than {} rows", grid.height),
            );
        }
        if top_out.margin >= grid.height {
            self.blame(
                &["top_out", "margin"],
                "every lock would lose",
                format!("use fewer than {} rows", grid.height),
            );
        }
        self.board(&["grid", "board"], &grid.board);
        for (index, board) in levels.boards.iter().enumerate() {
            self.board(&["levels", "boards", &index.to_string()], board);
        }
    }

    fn board(&mut self, path: &[&str], board: &Picture) {
        if board.width() > crate::limits::WIDTH || board.height() > crate::limits::HEIGHT {
            let limit = format!("{} x {}", crate::limits::WIDTH, crate::limits::HEIGHT);
            self.blame(path, format!("this board is past the limit of {limit}"), "draw a smaller one");
        }
    }
}
