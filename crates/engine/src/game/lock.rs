//! A lock: the piece joins the board, its chain runs, points are paid.

use minoforge_rules::settings::{BlockOut, LockOut};
use minoforge_rules::{Curve, Fact, Number, Point, limits};

use super::Game;
use super::chain::Clock;
use crate::field::Descent;
use crate::position::{Active, Chain, Phase, Stage, Streaks};
use crate::speeds::frames;
use crate::{Cell, Clear, Delay, DropKind, Event, Hook, Loss, PlacedCell, Placement, Spin, Wait};

impl Game {
    /// The one lock, which every way of playing comes to. While the clock runs, the delays that follow it begin.
    pub(super) fn lock(&mut self, spin: Spin, clock: Clock) {
        let Some(&active) = self.active() else { return };
        let at = active.at;
        let spin = self.ask(Hook::Spin, spin, |plugin, now, &spin| plugin.on_spin(now, at, spin));
        self.join_board(at);
        if self.outcome().is_some() {
            return;
        }
        self.now.state.phase = Phase::Waiting { wait: Wait::Entry, left: 0, entry: 0 };
        self.now.state.hangs_until = 0;
        self.now.output.steps.clear();
        let mut chain = Chain::new(active, spin, self.state.level, self.first_stage(spin));
        self.go_on(&mut chain, clock);
    }

    /// Goes on with the chain that is waiting, if there is one.
    #[inline(never)]
    pub(super) fn resume_chain(&mut self, clock: Clock) {
        if let Some(mut chain) = self.now.state.chain.take() {
            self.now.output.vanishing.clear();
            self.now.enter(Phase::Waiting { wait: Wait::Entry, left: 0, entry: 0 });
            if chain.is_of_garbage {
                self.let_garbage_fall(&mut chain, clock);
            } else {
                self.go_on(&mut chain, clock);
            }
        }
    }

    #[inline(always)]
    fn go_on(&mut self, chain: &mut Chain, clock: Clock) {
        if !matches!(chain.stage, Stage::Over) && !self.run_chain(chain, clock) {
            return;
        }
        self.now.output.vanishing.clear();
        self.now.state.score -= chain.advance;
        self.pay(&chain.active, &mut chain.clear);
        if self.attacks() {
            self.make_attack(chain);
        }
        let passes = self.passes_test(chain);
        self.count_lock(chain);
        let (active, clear) = (&chain.active, &chain.clear);
        self.now.output.last_clear = *clear;
        self.now.output.events.push(Event::Scored);
        self.tell(Hook::Lock, |plugin, now| plugin.on_lock(now, clear));
        if clear.lines > 0 {
            self.refill_garbage();
            self.tell(Hook::Clear, |plugin, now| plugin.on_clear(now, clear));
        }
        self.check_goals(Some(clear), passes);
        self.check_lock_out(active);
        if !self.state.exchange.is_idle() && self.exchange_after_lock(clear.lines > 0, clock == Clock::Runs) {
            let how = self.rules.grid.collapse;
            let stage = if how.chains() { Stage::Fall(how, Descent::FirstRow) } else { Stage::Seek };
            let chain = Chain::new(*active, Spin::None, self.state.level, stage);
            return self.let_garbage_fall(&mut Chain { is_of_garbage: true, ..chain }, clock);
        }
        self.end_lock(active, clock);
    }

    /// What garbage clears as it falls is paid by the ruleset and attacks, but is no lock: it counts no piece, and
    /// leaves the streaks alone.
    #[cold]
    fn let_garbage_fall(&mut self, chain: &mut Chain, clock: Clock) {
        if !self.run_chain(chain, clock) {
            return;
        }
        self.now.output.vanishing.clear();
        let clear = chain.clear;
        if clear.lines > 0 {
            self.now.state.score -= chain.advance;
            self.now.set_score(self.state.score + clear.points);
            self.now.output.events.push(Event::Windfall(clear.points));
            self.make_attack(chain);
            self.release_attack();
            let passes = self.passes_test(chain);
            self.now.set_lines(self.state.lines + i64::from(clear.lines));
            self.now.state.cells += i64::from(clear.tally.cells);
            self.reach_level(self.level_at(self.progress()));
            self.check_goals(Some(&clear), passes);
        }
        self.check_stack();
        self.end_lock(&chain.active, clock);
    }

    #[inline(always)]
    fn end_lock(&mut self, active: &Active, clock: Clock) {
        self.check_spill();
        if clock == Clock::Runs && self.outcome().is_none() {
            self.begin_delays(active);
        }
    }

    fn begin_delays(&mut self, active: &Active) {
        let (now, timing, level) = (&self.now, &self.now.rules.timing, self.speeds.level);
        let facts = |fact| {
            if fact == Fact::Level { level.into() } else { now.fact(fact, active, &now.output.last_clear) }
        };
        let time = |curve: &Curve| curve.at(level, now.rules.levels.first, &facts).map(frames);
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

    fn join_board(&mut self, at: Placement) {
        let state = &mut self.now.state;
        let own = state.board.cell_of(at.piece, &self.now.rules, state.pieces + 1, state.frame);
        let is_plain =
            !self.rules.has_letters() && self.state.letters.are_drawn() && !self.plugins.has(Hook::Place);
        let chosen = (!is_plain).then(|| self.cells_to_leave(at, own));
        if self.rules.top_out.block_out == BlockOut::Lock {
            let board = &self.state.board;
            let on_stack = |cells: &Vec<(Point, Cell)>| cells.iter().any(|(at, _)| board.has(at.x, at.y));
            let asked = chosen.as_ref().filter(|_| self.plugins.has(Hook::Place));
            if asked.map_or_else(|| !at.fits(&self.rules, board), on_stack) {
                self.lose(Loss::BlockOut);
            }
        }
        if self.outcome().is_some() {
            return;
        }
        let (now, mut added) = (&mut self.now, 0);
        let board = &mut now.state.board;
        match chosen {
            None => added = board.stamp(at, &now.rules, &own),
            Some(cells) => {
                for (Point { x, y }, cell) in cells {
                    added += i32::from(board.contains(x, y) && !board.has(x, y));
                    board.set(x, y, Some(cell));
                }
            }
        }
        now.output.events.push(Event::Locked { cells: added });
    }

    /// Cells that a plugin gives a letter which the piece lacks do not hang together with the rest.
    fn cells_to_leave(&mut self, at: Placement, own: Cell) -> Vec<(Point, Cell)> {
        let cells: Vec<PlacedCell> = at.lettered(&self.rules, &self.state.letters).collect();
        let mut groups: Vec<_> = cells.iter().map(|cell| (cell.letter, own.group)).collect();
        let cells = self.ask(Hook::Place, cells, |plugin, now, cells| plugin.on_place(now, at, cells));
        let leave = |cell: PlacedCell| {
            let known = groups.iter().find(|group| group.0 == cell.letter).map(|group| group.1);
            let group = known.unwrap_or_else(|| self.now.state.board.new_group());
            groups.extend(known.is_none().then_some((cell.letter, group)));
            (cell.place(), Cell { letter: cell.letter, group, ..own })
        };
        cells.into_iter().map(leave).collect()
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

    fn count_lock(&mut self, Chain { active, clear, is_difficult, .. }: &Chain) {
        let earned = self.level_earned(active, clear);
        let earned = self.now.or_stop(earned);
        let Streaks { clears, lines, difficult } = self.state.streaks;
        self.now.state.streaks = match clear.lines {
            0 => Streaks { clears: 0, lines: 0, difficult },
            _ => Streaks {
                clears: clears.saturating_add(1),
                lines: lines.saturating_add(clear.lines),
                difficult: if *is_difficult { difficult.saturating_add(1) } else { 0 },
            },
        };
        self.now.set_lines(self.state.lines + i64::from(clear.lines));
        self.now.state.cells += i64::from(clear.tally.cells);
        self.now.state.pieces += 1;
        if self.rules.levels.speed.is_some() {
            self.now.find_speeds();
        }
        self.now.state.progress_waits = false;
        self.reach_level(earned.max(self.level_at(self.progress())));
    }

    fn check_lock_out(&mut self, active: &Active) {
        let (top_out, at) = (&self.rules.top_out, active.at);
        let line = self.rules.grid.height - top_out.margin;
        let too_high = match top_out.lock_out {
            LockOut::Never | LockOut::Settled => false,
            LockOut::All => at.y >= line,
            LockOut::Any => at.y + at.shape(&self.rules).height() > line,
        };
        let unmoved = top_out.block_out == BlockOut::Unmoved && at.pivot(&self.rules) == active.entered_pivot;
        if too_high {
            self.lose(Loss::LockOut);
        } else if !self.check_stack() && unmoved {
            self.now.state.lives_lost += 1;
            if self.state.lives_lost >= self.rules.top_out.lives {
                self.lose(Loss::BlockOut);
            }
        }
    }

    /// Loses a game whose stack has come to rest where it must not. Returns whether it has.
    #[inline]
    fn check_stack(&mut self) -> bool {
        let top_out = &self.rules.top_out;
        let line = self.rules.grid.height - top_out.margin;
        if top_out.lock_out == LockOut::Settled && self.stack_reaches(line) {
            self.lose(Loss::LockOut);
        } else if top_out.cells.iter().any(|place| self.state.board.has(place.x, place.y)) {
            self.lose(Loss::BlockOut);
        } else {
            return false;
        }
        true
    }
}
