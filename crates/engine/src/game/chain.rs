//! From a lock to rest: cells clear and fall, step by step, until no more do.

use minoforge_rules::settings::{CellTrait, ClearBy, Collapse};
use minoforge_rules::{Edition, Fault, FaultKind, Picture, Point, limits};

use super::Game;
use crate::field::Descent;
use crate::position::{Chain, Phase, Stage};
use crate::{Clear, Event, Falling, Hook, Match, Rows, Spin, Tally, Terms, Tint, Wait};

/// A plugin may name rows for ever. No field has more real steps of them than this.
const ROW_STEPS: u32 = (limits::HEIGHT + limits::HIDDEN_ROWS) as u32;
/// The places that a chain with no delays goes over in one frame; the rest waits for the next.
const PLACES_A_FRAME: i32 = 1 << 16;

/// Whether a lock's chain takes its time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Clock {
    Runs,
    Stands,
}

/// What a step has taken off the board.
struct Taken {
    lines: u32,
    rows: Rows,
    tally: Tally,
    /// The colour of each match, where attack is coloured.
    tint: Tint,
    /// What is to come next.
    then: Stage,
}

impl Game {
    /// How a lock's chain begins. Most locks of a game of rows have none, and are told so at a glance.
    #[inline]
    pub(super) fn first_stage(&self, spin: Spin) -> Stage {
        let grid = &self.rules.grid;
        let is_asked = self.plugins.has(Hook::Rows) || self.plugins.has(Hook::Match);
        if grid.falls_at_lock() {
            Stage::Fall(grid.collapse, Descent::FirstRow)
        } else if is_asked
            || spin != Spin::None
            || !self.rules.clears_whole_rows()
            || self.state.board.may_have_full_row()
        {
            Stage::Seek
        } else {
            Stage::Over
        }
    }

    /// Goes on with a chain until it must wait. Returns whether it has ended instead.
    #[inline]
    pub(super) fn run_chain(&mut self, chain: &mut Chain, clock: Clock) -> bool {
        let mut places = 0;
        loop {
            let timed = clock == Clock::Runs && self.outcome().is_none();
            let mut pause = match std::mem::replace(&mut chain.stage, Stage::Seek) {
                Stage::Over => return true,
                Stage::Seek => self.clear_step(chain, timed),
                Stage::Close(gaps) => {
                    self.now.state.board.collapse(&self.now.rules, Collapse::Naive, &gaps);
                    0
                }
                Stage::Fall(how, descent) => {
                    let pause = if timed && chain.is_seen { self.speeds.collapse_delay } else { 0 };
                    let descent = if pause == 0 { Descent::Whole } else { descent };
                    let moved = self.now.state.board.fall(&self.now.rules, how, descent);
                    if moved && pause > 0 {
                        chain.stage = Stage::Fall(how, Descent::NextRow);
                    }
                    if moved { pause } else { 0 }
                }
            };
            if chain.stage == Stage::Over && pause == 0 {
                return true;
            }
            places += self.state.board.width() * self.state.board.stack().len() as i32;
            if places > PLACES_A_FRAME && self.rules.edition() != Edition::First {
                pause = pause.max(1);
            }
            if timed && pause > 0 && self.outcome().is_none() {
                self.pause_chain(chain, pause);
                return false;
            }
        }
    }

    /// The points so far are shown meanwhile. The lock takes them back, and pays in full, once the chain ends.
    #[cold]
    fn pause_chain(&mut self, chain: &mut Chain, frames: i32) {
        let before = self.state.score - chain.advance;
        self.now.set_score(before + chain.clear.points);
        chain.advance = self.state.score - before;
        self.now.state.phase = Phase::Waiting { wait: Wait::Chain, left: frames, entry: 0 };
        self.now.state.chain = Some(Box::new(chain.clone()));
    }

    /// Clears what there is to clear, and prices it. Returns the pause that follows.
    #[inline]
    fn clear_step(&mut self, chain: &mut Chain, timed: bool) -> i32 {
        let Some(Taken { lines, rows, tally, tint, then }) = self.take_step(chain, timed) else {
            if chain.clear.lines == 0 && chain.clear.spin != Spin::None {
                chain.clear.terms = self.price(chain, &chain.clear);
                chain.clear.points = chain.clear.terms.total().min(limits::SCORE);
            }
            chain.stage = Stage::Over;
            return 0;
        };
        let (perfect, is_first) = (self.state.board.is_clear(&self.rules), chain.clear.lines == 0);
        let mut step = Clear { lines, rows, tally, perfect, ..chain.clear };
        chain.tint.extend(tint.letters());
        if is_first && !chain.is_of_garbage {
            let scoring = &self.rules.scoring;
            chain.is_difficult = step.spin != Spin::None
                || lines as i32 >= scoring.difficult_lines
                || (perfect && scoring.difficult_perfect);
            step.combo = self.state.streaks.clears;
            step.back_to_back = if chain.is_difficult { self.state.streaks.difficult } else { 0 };
        } else if !is_first {
            (step.spin, step.combo, step.back_to_back, step.chain) = (Spin::None, 0, 0, step.chain + 1);
            step.tally.earlier_goals = chain.clear.tally.goals;
        }
        step.terms = self.price(chain, &step);
        step.points = step.terms.total().min(limits::SCORE);
        let whole = &mut chain.clear;
        if is_first {
            *whole = step;
        } else {
            (whole.lines, whole.chain, whole.perfect) =
                (whole.lines.saturating_add(lines), step.chain, perfect);
            whole.tally.add(tally);
            whole.terms.chain = whole.terms.chain.saturating_add(step.terms.total());
            whole.points = whole.terms.total().min(limits::SCORE);
            self.now.output.events.push(Event::Chained(step.chain));
        }
        if is_first && then == Stage::Over && self.rules.clears_whole_rows() {
            chain.is_seen = false;
        } else if !chain.is_of_garbage {
            self.now.output.steps.push(step);
        }
        chain.stage = then;
        self.tell(Hook::Step, |plugin, now| plugin.on_step(now, &step));
        if timed && is_first && chain.stage != Stage::Over {
            chain.is_seen = self.is_worth_seeing(chain);
        }
        if timed && (chain.is_seen || !is_first) { self.speeds.chain_delay } else { 0 }
    }

    /// Rows that set off nothing more take no time of their own, as under the naive collapse.
    fn is_worth_seeing(&self, chain: &Chain) -> bool {
        if self.rules.clear.by != ClearBy::Rows || self.plugins.has(Hook::Match) {
            return true;
        }
        let mut board = self.state.board.clone();
        match &chain.stage {
            Stage::Close(gaps) => board.collapse(&self.rules, Collapse::Naive, gaps),
            Stage::Fall(how, _) => board.collapse(&self.rules, *how, &[]),
            Stage::Seek | Stage::Over => {}
        }
        !board.matches(&self.rules).is_empty()
    }

    fn price(&mut self, chain: &Chain, step: &Clear) -> Terms {
        let terms = Terms::of(&self.rules, &|fact| self.fact(fact, &chain.active, step));
        self.now.or_stop(terms)
    }

    /// Asks what clears now, and takes it off the board.
    #[inline]
    fn take_step(&mut self, chain: &Chain, timed: bool) -> Option<Taken> {
        if self.rules.clears_whole_rows() && !self.plugins.has(Hook::Match) {
            let rows = self.ask_rows(chain, self.state.board.full_rows());
            return (!rows.is_empty()).then(|| self.take_rows(rows, timed));
        }
        self.take_any(chain, timed)
    }

    #[inline]
    fn ask_rows(&mut self, chain: &Chain, rows: Rows) -> Rows {
        if chain.clear.chain >= ROW_STEPS && self.rules.clears_whole_rows() {
            return Rows::default();
        }
        self.ask(Hook::Rows, rows, |plugin, now, &rows| plugin.on_rows(now, rows))
    }

    fn ask_collapse(&mut self, rows: Rows) -> Falling {
        let how = Falling::By(self.rules.grid.collapse);
        self.ask(Hook::Collapse, how, |plugin, now, &how| plugin.on_collapse(now, rows, how))
    }

    fn take_rows(&mut self, rows: Rows, timed: bool) -> Taken {
        let (mut cells, mut then) = (0, Stage::Over);
        let garbage = if self.counts_garbage() {
            rows.iter().filter(|&y| self.state.board.has_garbage(y)).count()
        } else {
            0
        };
        if let Falling::By(how) = self.ask_collapse(rows) {
            let stack = self.state.board.stack();
            cells = rows.iter().filter_map(|y| stack.get(y as usize)).map(|row| row.count_ones()).sum();
            if how.chains() && timed {
                let places: Vec<_> = rows.iter().flat_map(|y| self.row(y)).collect();
                self.now.show_vanishing(&places);
            }
            if how.chains() {
                then = Stage::Fall(how, Descent::FirstRow);
            }
            self.now.state.board.clear_rows(rows, how);
        }
        self.now.output.events.push(Event::Cleared { lines: rows.len(), cells: cells as i32 });
        let tally = Tally { cells, garbage: garbage as u32, ..Tally::default() };
        Taken { lines: rows.len(), rows, tally, tint: Tint::default(), then }
    }

    fn row(&self, y: i32) -> Match {
        (0..self.state.board.width()).map(|x| Point { x, y }).collect()
    }

    #[inline(never)]
    fn take_any(&mut self, chain: &Chain, timed: bool) -> Option<Taken> {
        let (mut matches, mut rows) = (self.state.board.matches(&self.rules), Rows::default());
        if self.rules.clear.by == ClearBy::Rows {
            rows = matches.drain(..).map(|row| row[0].y).collect();
        }
        let rows = self.ask_rows(chain, rows);
        matches.extend(rows.iter().map(|y| self.row(y)));
        if self.plugins.has(Hook::Match)
            && matches.iter().map(Vec::len).sum::<usize>() > limits::MATCHED_PLACES
        {
            let limit = limits::MATCHED_PLACES;
            return self.stop_chain(
                format!("on_match: the matches are past the limit of {limit} places"),
                "use a smaller field",
            );
        }
        let mut matches =
            self.ask(Hook::Match, matches, |plugin, now, matches| plugin.on_match(now, matches));
        // Asking may have shown that no plugin has the hook.
        if self.rules.clears_whole_rows() && !self.plugins.has(Hook::Match) {
            return (!rows.is_empty()).then(|| self.take_rows(rows, timed));
        }
        let (board, kinds) = (&self.state.board, self.rules.cell_kinds());
        let goes = |at: &Point| {
            board.cell(at.x, at.y).is_some_and(|cell| !kinds.of(cell.letter).is(CellTrait::Unclearable))
        };
        matches.retain(|places| places.iter().any(goes));
        if matches.is_empty() {
            return None;
        }
        // Each step takes a cell away, so only a plugin that puts cells back, or keeps them, can go past this.
        let most = (board.width() * board.height()) as u32 + ROW_STEPS;
        if chain.clear.chain >= most {
            let message = format!("a mod has kept one chain going past the limit of {most} steps");
            return self.stop_chain(message, "let the matched cells go");
        }
        let (mut tally, gaps) = self.state.board.toll(&self.rules, &matches);
        let matched = Tally::worth(&self.rules, matches.iter().map(|places| places.len() as u32));
        tally.matched = self.now.or_stop(matched);
        self.now.output.goals_cleared = self.output.goals_cleared.saturating_add(tally.goals);
        let tint =
            if self.counts_garbage() { self.size_up_attack(&matches, &mut tally) } else { Tint::default() };

        let how = self.ask_collapse(rows);
        let (lines, before) = (matches.len() as u32, self.state.board.count());
        if how != Falling::Manual {
            self.now.show_vanishing(&gaps);
            self.now.state.board.empty_places(&gaps);
        }
        self.now.output.events.push(Event::Cleared { lines, cells: before - self.state.board.count() });
        let then = match how {
            _ if tally.goals > 0 && !self.state.board.has_any(&self.rules, CellTrait::Goal) => Stage::Over,
            Falling::By(Collapse::Naive) => Stage::Close(gaps),
            Falling::By(how) if how.chains() => Stage::Fall(how, Descent::FirstRow),
            Falling::By(_) | Falling::Manual => Stage::Seek,
        };
        Some(Taken { lines, rows, tally, tint, then })
    }

    /// Only attack and plugins can tell.
    #[inline]
    fn counts_garbage(&self) -> bool {
        self.rules.attacks() || !self.plugins.is_idle()
    }

    /// Counts the matches that have garbage in them, and gives the colours that they send.
    fn size_up_attack(&self, matches: &[Match], tally: &mut Tally) -> Tint {
        let letter = |at: &Point| self.state.board.cell(at.x, at.y).map(|cell| cell.letter);
        let has_grey = |places: &&Match| places.iter().any(|at| letter(at) == Some(Picture::GREY));
        tally.garbage = matches.iter().filter(has_grey).count() as u32;
        let color = |places: &Match| Some(self.rules.cell_kinds().get(places.iter().find_map(letter)?)?.like);
        matches.iter().filter(|_| self.rules.attack.colored).filter_map(color).collect()
    }

    #[cold]
    fn stop_chain(&mut self, message: String, fix: &str) -> Option<Taken> {
        self.now.or_stop(Err(Fault::new(message, fix).of_kind(FaultKind::Mod).into()))
    }
}
