//! Rules that are valid one by one, but together leave nothing to play.

use super::Checker;
use crate::settings::{BlockOut, HardDrop, LockWhen, SoftDrop};
use crate::{Edition, Number, Piece, PieceState};

impl Checker<'_> {
    pub(super) fn dead_ends(&mut self, pieces: &[Piece]) {
        // A game that was recorded has shown how it plays.
        if self.draft.edition != Edition::Current {
            return;
        }
        let entering: Vec<_> =
            pieces.iter().map(|piece| &piece.states[usize::from(piece.spawn_state)]).collect();
        self.never_steers(&entering);
        self.never_lines_up(pieces);
        // A mod can move, drop or spare the piece in its own way.
        if self.draft.mods.is_empty() {
            self.never_locks();
            self.over_at_once(&entering);
        }
    }

    fn dead_end(&mut self, paths: [&[&str]; 2], message: &str, fix: &str) {
        let overridden = |path: &&[&str]| {
            self.draft.overrides.iter().any(|source| source.is(&self.written(path).origin.source))
        };
        if !paths.iter().any(overridden) {
            self.clash(paths, message, fix);
        }
    }

    fn never_steers(&mut self, entering: &[&PieceState]) {
        let settings = self.settings;
        let lowest = entering.iter().map(|state| state.spawn.y).min().unwrap_or(i32::MAX);
        if settings.drop.straight && lowest - i32::from(settings.spawn.fall) < settings.grid.height {
            self.clash(
                [&["drop", "straight"], &["spawn", if lowest < settings.grid.height { "y" } else { "fall" }]],
                "a piece enters inside the visible rows, where it can never be moved",
                "let pieces enter above the field, with `spawn.y = \"height + 3\"` and `grid.hidden = 8`",
            );
        }
    }

    /// Large cells that shift by their own width must all start on the same columns.
    fn never_lines_up(&mut self, pieces: &[Piece]) {
        let step = self.settings.shift.step;
        let is_astray = |piece: &&Piece| piece.states[usize::from(piece.spawn_state)].spawn.x % step != 0;
        if let Some(piece) = pieces.iter().find(is_astray).filter(|_| step == self.settings.grid.piece_scale)
        {
            self.clash(
                [&["pieces", &piece.name, "spawn_offset"], &["shift", "step"]],
                &format!("`{}` could never line up with the other pieces", piece.name),
                &format!("move it by a multiple of {step} columns"),
            );
        }
    }

    fn never_locks(&mut self) {
        let (settings, start) = (self.settings, self.settings.start_level());
        let (drop, gravity) = (&settings.drop, &settings.timing.gravity);
        let key: &[&str] = match (drop.hard, drop.soft, settings.lock.when) {
            (HardDrop::Lock, ..) | (_, SoftDrop::Steps, _) => return,
            (HardDrop::Off, SoftDrop::Off, _) => &["drop", "hard"],
            (.., LockWhen::Blocked) => &["lock", "when"],
            (.., LockWhen::Delay) => return,
        };
        let later = gravity.starts(settings.levels.first).into_iter();
        let mut levels = later.filter(|level| (start..=settings.last_level()).contains(level)).chain([start]);
        if levels.any(|level| settings.at_level(gravity, level, start) == Ok(Number::MAX)) {
            self.dead_end(
                [&["timing", "gravity"], key],
                "no piece can ever lock",
                "give pieces some gravity, or set `drop.hard = \"lock\"`",
            );
        }
    }

    fn over_at_once(&mut self, entering: &[&PieceState]) {
        let settings = self.settings;
        if settings.goal.level.is_some_and(|goal| goal <= settings.start_level()) {
            let start = if settings.levels.start.is_some() { "start" } else { "first" };
            self.dead_end(
                [&["goal", "level"], &["levels", start]],
                "the game would be won by its first piece",
                "set a goal above the starting level",
            );
        }
        if settings.top_out.block_out != BlockOut::Spawn {
            return;
        }
        let rows = settings.garbage.rows.min(settings.garbage.total.unwrap_or(i32::MAX));
        let blocked = |filled: &dyn Fn(i32, i32) -> bool| {
            entering.iter().any(|state| {
                let crate::Point { x, y } = state.spawn;
                (y..=y + settings.spawn.lift)
                    .all(|y| state.shape.cells().any(|cell| filled(x + cell.x, y + cell.y)))
            })
        };
        let cause: &[&str] = if blocked(&|_, y| y < rows) {
            &["garbage", "rows"]
        } else if blocked(&|x, y| settings.grid.board.letter(x, y - rows) != crate::Picture::EMPTY) {
            &["grid", "board"]
        } else {
            let (count, filled) = settings.fill_at(settings.start_level()).unwrap_or_default();
            if rows > 0 && count > 0 && blocked(&|_, y| y < rows + filled) {
                self.dead_end(
                    [&["garbage", "rows"], &["fill", "rows"]],
                    "the garbage would lift the random field to where pieces enter",
                    "use fewer rows of either",
                );
            }
            return;
        };
        self.dead_end(
            [cause, self.suspect(&[&["grid", "height"]], &["spawn", "y"])],
            "the game would be lost as its first piece enters",
            "leave the place where pieces enter free",
        );
    }
}
