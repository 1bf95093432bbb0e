//! A lock: the piece joins the board, rows clear, points are paid.

use minoforge_rules::settings::{BlockOut, LockOut};
use minoforge_rules::{Curve, Fact, Number, Point, limits};

use super::Game;
use crate::position::{Active, Phase, Streaks};
use crate::speeds::frames;
use crate::{
    Cell, Clear, Delay, DropKind, Event, Falling, Hook, Loss, PlacedCell, Placement, Rows, Spin, Terms, Wait,
};

impl Game {
    /// Locks the piece and starts the delays that follow.
    pub(super) fn lock_and_wait(&mut self) {
        let Some(&active) = self.active() else { return };
        self.lock(self.spin());
        if self.outcome().is_some() {
            return;
        }
        let (now, timing) = (&self.now, &self.now.rules.timing);
        let facts = |fact| {
            if fact == Fact::Level {
                now.state.level.into()
            } else {
                now.fact(fact, &active, &now.output.last_clear)
            }
        };
        let time = |curve: &Curve| curve.at(now.state.level, now.rules.levels.first, &facts).map(frames);
        let phase = if now.output.last_clear.lines == 0 {
            let entry = time(&timing.entry_delay);
            let entry = self.now.or_stop(entry);
            Phase::Waiting { wait: Wait::Entry, left: self.ask_delay(Delay::Entry, entry), entry: 0 }
        } else {
            let delays =
                [&timing.clear_delay, timing.after_clear_delay.as_ref().unwrap_or(&timing.entry_delay)];
            let [clear, entry] = delays.map(time).map(|delay| self.now.or_stop(delay));
            Phase::Waiting {
                wait: Wait::Clear,
                left: self.ask_delay(Delay::Clear, clear),
                entry: self.ask_delay(Delay::Entry, entry),
            }
        };
        self.now.enter(phase);
        self.end_waits();
    }

    /// The one lock, which every way of playing comes to.
    pub(super) fn lock(&mut self, spin: Spin) {
        let Some(&active) = self.active() else { return };
        let at = active.at;
        let spin = self.ask(Hook::Spin, spin, |plugin, now, &spin| plugin.on_spin(now, at, spin));
        self.join_board(at);
        if self.outcome().is_some() {
            return;
        }
        self.now.state.phase = Phase::Waiting { wait: Wait::Entry, left: 0, entry: 0 };
        self.now.state.hangs_until = 0;
        let mut clear = Clear { piece: at, spin, level: self.state.level, ..Clear::default() };
        self.clear_rows(&active, &mut clear);
        self.pay(&active, &mut clear);
        self.count_lock(&active, &clear);
        self.now.output.last_clear = clear;
        self.tell(Hook::Lock, |plugin, now| plugin.on_lock(now, &clear));
        if clear.lines > 0 {
            self.refill_garbage();
            self.tell(Hook::Clear, |plugin, now| plugin.on_clear(now, &clear));
        }
        self.check_goals(clear.lines > 0);
        self.check_lock_out(&active);
        self.check_spill();
    }

    fn join_board(&mut self, at: Placement) {
        let own = self.now.state.board.cell_of(at.piece, &self.now.rules, self.now.state.frame);
        let letter = own.letter;
        let chosen = self.plugins.has(Hook::Place).then(|| {
            let cells: Vec<PlacedCell> = at.cells(&self.rules).map(|Point { x, y }| (x, y, letter)).collect();
            self.ask(Hook::Place, cells, |plugin, now, cells| plugin.on_place(now, at, cells))
        });
        if self.rules.top_out.block_out == BlockOut::Lock {
            let on_stack = |cells: &Vec<PlacedCell>| {
                cells.iter().any(|&(x, y, _)| self.state.board.cell(x, y).is_some())
            };
            if chosen.as_ref().map_or_else(|| !at.fits(&self.rules, &self.state.board), on_stack) {
                self.lose(Loss::BlockOut);
            }
        }
        if self.outcome().is_some() {
            return;
        }
        let now = &mut self.now;
        let mut added = 0;
        let mut put = |x, y, cell| {
            added += i32::from(now.state.board.contains(x, y) && now.state.board.cell(x, y).is_none());
            now.state.board.set(x, y, Some(cell));
        };
        match chosen {
            None => {
                for Point { x, y } in at.cells(&now.rules) {
                    put(x, y, own);
                }
            }
            Some(cells) => {
                for (x, y, other) in cells {
                    let piece = if other == letter { own.piece } else { now.rules.piece_lettered(other) };
                    put(x, y, Cell { letter: other, piece, ..own });
                }
            }
        }
        now.output.events.push(Event::Locked { cells: added });
    }

    /// Clears rows until nothing more falls into one, and prices each step.
    fn clear_rows(&mut self, active: &Active, clear: &mut Clear) {
        let mut chains;
        (clear.rows, chains) = self.clear_once();
        clear.lines = clear.rows.len();
        if clear.lines > 0 {
            clear.combo = self.state.streaks.clears;
            clear.perfect = self.state.board.stack().is_empty();
            clear.back_to_back = if self.is_difficult(clear) { self.state.streaks.difficult } else { 0 };
        } else if clear.spin == Spin::None {
            return;
        }
        clear.terms = self.price(active, clear);
        // The bound stops a plugin that names rows for ever.
        while chains && clear.chain < (limits::HEIGHT + limits::HIDDEN_ROWS) as u32 {
            let rows;
            (rows, chains) = self.clear_once();
            if rows.is_empty() {
                break;
            }
            clear.chain += 1;
            clear.lines += rows.len();
            clear.perfect = self.state.board.stack().is_empty();
            let step = Clear { lines: rows.len(), spin: Spin::None, combo: 0, back_to_back: 0, ..*clear };
            clear.terms.chain = clear.terms.chain.saturating_add(self.price(active, &step).total());
        }
        clear.points = clear.terms.total().min(limits::SCORE);
    }

    fn price(&mut self, active: &Active, clear: &Clear) -> Terms {
        let terms = Terms::of(&self.rules, &|fact| self.fact(fact, active, clear));
        self.now.or_stop(terms)
    }

    /// Returns the rows cleared, and whether what fell may have filled more.
    #[inline]
    fn clear_once(&mut self) -> (Rows, bool) {
        let rows = self
            .ask(Hook::Rows, self.state.board.full_rows(), |plugin, now, &rows| plugin.on_rows(now, rows));
        if rows.is_empty() {
            return (rows, false);
        }
        let how = self.ask(Hook::Collapse, Falling::By(self.rules.grid.collapse), |plugin, now, &how| {
            plugin.on_collapse(now, rows, how)
        });
        let mut cells = 0;
        if let Falling::By(collapse) = how {
            cells = rows
                .iter()
                .filter_map(|y| self.state.board.stack().get(y as usize))
                .map(|row| row.count_ones() as i32)
                .sum();
            self.now.state.board.collapse(rows, collapse);
        }
        self.now.output.events.push(Event::Cleared { lines: rows.len(), cells });
        (rows, matches!(how, Falling::By(collapse) if collapse.chains()))
    }

    fn is_difficult(&self, clear: &Clear) -> bool {
        clear.spin != Spin::None || clear.rows.len() as i32 >= self.rules.scoring.difficult_lines
    }

    fn pay(&mut self, active: &Active, clear: &mut Clear) {
        let push_down = self
            .rules
            .scoring
            .push_down
            .at(self.state.level, self.rules.levels.first, &|fact| self.fact(fact, active, clear));
        let push_down = self.now.or_stop(push_down);
        if push_down != Number::ZERO {
            self.pay_drop(DropKind::PushDown, active.soft.map_or(0, |run| run.rows), push_down.floor());
        }
        if self.plugins.has(Hook::Score) {
            self.plugins.each(Hook::Score, &mut self.now, &mut |index, plugin, now| {
                let points =
                    plugin.on_score(now, clear)?.unwrap_or(clear.points).clamp(-limits::SCORE, limits::SCORE);
                if points != clear.points {
                    now.output.events.push(Event::Repriced { plugin: index, by: points - clear.points });
                }
                clear.points = points;
                Ok(())
            });
        }
        self.now.set_score(self.state.score + clear.points);
    }

    fn count_lock(&mut self, active: &Active, clear: &Clear) {
        let earned = self.level_earned(active, clear);
        let earned = self.now.or_stop(earned);
        let Streaks { clears, lines, difficult } = self.state.streaks;
        self.now.state.streaks = match clear.lines {
            0 => Streaks { clears: 0, lines: 0, difficult },
            _ => Streaks {
                clears: clears.saturating_add(1),
                lines: lines.saturating_add(clear.lines),
                difficult: if self.is_difficult(clear) { difficult.saturating_add(1) } else { 0 },
            },
        };
        self.now.set_lines(self.state.lines + i64::from(clear.lines));
        self.now.state.pieces += 1;
        self.now.state.progress_waits = false;
        self.reach_level(earned.max(self.level_at(self.progress())));
    }

    fn check_lock_out(&mut self, active: &Active) {
        let (top_out, at) = (&self.rules.top_out, active.at);
        let line = self.rules.grid.height - top_out.margin;
        let too_high = match top_out.lock_out {
            LockOut::Never => false,
            LockOut::All => at.y >= line,
            LockOut::Any => at.y + at.shape(&self.rules).height() > line,
        };
        let unmoved = top_out.block_out == BlockOut::Unmoved && at.pivot(&self.rules) == active.entered_pivot;
        if too_high {
            self.lose(Loss::LockOut);
        } else if unmoved {
            self.now.state.lives_lost += 1;
            if self.state.lives_lost >= self.rules.top_out.lives {
                self.lose(Loss::BlockOut);
            }
        }
    }
}
