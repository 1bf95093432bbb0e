//! From merged settings to flat tables, finding the rules that cannot work.

mod cells;
mod clash;
mod curves;
mod dead_ends;
mod dealing;
mod pieces;
mod slots;
mod turns;
mod versus;

use crate::schema::declare::Report;
use crate::schema::readers::Declared;
use crate::settings::Settings;
use crate::{Draft, Fault, Faults, Node, Origin, Picture, Ruleset};

/// The settings being checked, and what has been found wrong.
struct Checker<'a> {
    draft: &'a Draft,
    root: &'a Node,
    settings: &'a Settings,
    report: Report,
    /// The lines at which a clash has been reported.
    clashes: Vec<Origin>,
}

/// Unless the draft is whole, each value is checked alone, since what it would clash with may be missing.
pub(crate) fn ruleset(draft: &Draft) -> Result<Ruleset, Faults> {
    let (root, mut faults, mut report) = (&draft.root, draft.faults.clone(), Report::of(draft.edition));
    faults.append(draft.option_faults.clone());
    let settings = Settings::read(root, &mut report)?;
    if !draft.whole && !faults.0.is_empty() {
        let lines: Vec<_> =
            faults.0.iter().take(100).filter_map(|fault| Some(fault.origin.as_ref()?.to_string())).collect();
        let fresh =
            |fault: &Fault| fault.origin.as_ref().is_none_or(|origin| !lines.contains(&origin.to_string()));
        for fault in report.faults.0.into_iter().take(100).filter(fresh) {
            faults.push(fault);
        }
        return Err(faults.sorted());
    }
    let mut checker = Checker { draft, root, settings: &settings, report, clashes: Vec::new() };
    let pieces = checker.pieces();
    let cell_kinds = checker.cell_kinds(&pieces);
    let dealing = checker.dealing();
    checker.queue(&pieces, &cell_kinds);
    checker.curves(
        pieces.iter().flat_map(|piece| &piece.states).map(|state| state.shape.height()).max().unwrap_or(1),
    );
    checker.field();
    checker.incoming(&cell_kinds);
    if checker.report.faults.0.is_empty() {
        checker.dead_ends(&pieces);
    }
    faults.append(checker.report.faults);
    clash::move_out_of_built_ins(faults, draft).or(Ruleset::new(draft, settings, pieces, cell_kinds, dealing))
}

impl Checker<'_> {
    fn blame(&mut self, path: &[&str], message: impl Into<String>, fix: impl Into<String>) {
        self.report.blame(self.root, path, Fault::new(message, fix));
    }

    /// Blames a setting for a name that is none of the `known` ones.
    fn blame_name(
        &mut self,
        path: &[&str],
        what: &str,
        name: &str,
        known: impl IntoIterator<Item: AsRef<str>>,
    ) {
        self.report.blame(
            self.root,
            path,
            Fault::misspelt(format!("there is no {what} `{name}`"), name, known),
        );
    }

    fn field(&mut self) {
        let Settings { grid, garbage, top_out, levels, .. } = self.settings;
        if !self.report.sound(&["grid"]) {
            return;
        }
        let fix = format!("use fewer than {} rows, or a taller field", grid.height);
        if garbage.rows >= grid.height {
            self.clash([&["garbage", "rows"], &["grid", "height"]], "the garbage fills the field", &fix);
        }
        if top_out.margin >= grid.height {
            self.clash([&["top_out", "margin"], &["grid", "height"]], "every lock would lose", &fix);
        }
        self.cells_fit();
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
