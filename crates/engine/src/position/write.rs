//! The changes that plugins, and the engine itself, make to a position.

use minoforge_rules::settings::Collapse;
use minoforge_rules::{Edition, Fault, Picture, Point, limits};

use super::{Phase, Position, Stage, Streaks, Turned};
use crate::speeds::Speeds;
use crate::versus::Exchange;
use crate::{Cell, Dealt, Event, Letters, Outcome, Placement, Random, Rows, Spin};

impl Position {
    /// Fills a place with the cell of this letter, or empties it. A place outside the field is ignored.
    pub fn set_cell(&mut self, x: i32, y: i32, letter: Option<char>) {
        let before = self.state.board.cell(x, y).is_some();
        self.state.board.set(x, y, letter.map(|letter| self.fresh_cell(letter)));
        self.redrawn(i32::from(self.state.board.cell(x, y).is_some()) - i32::from(before));
    }

    /// Wipes the field and fills it with as much of the picture as fits.
    pub fn set_board(&mut self, picture: &Picture) {
        let before = self.state.board.count();
        self.state.board.wipe();
        for (x, y, letter) in picture.cells() {
            self.state.board.set(x, y, Some(self.fresh_cell(letter)));
        }
        self.redrawn(self.state.board.count() - before);
    }

    /// Takes rows out and moves those above them down, without counting them as lines. Walls stay.
    pub fn remove_rows(&mut self, rows: Rows) {
        let before = self.state.board.count();
        self.lower_stack(rows);
        self.redrawn(self.state.board.count() - before);
    }

    /// Gives the cell at a place a character to show, which moves with it; or takes that away.
    pub fn set_glyph(&mut self, x: i32, y: i32, glyph: Option<char>) {
        if let Some(cell) = self.state.board.cell(x, y) {
            self.state.board.set(x, y, Some(Cell { glyph, ..cell }));
        }
    }

    /// Clears these places as a match would: unclearable cells stay, fragile ones beside them go, and the last goal
    /// wins. Nothing falls, and nothing is paid or counted. Returns how many cells were matched.
    pub fn clear_cells(&mut self, places: Vec<Point>) -> u32 {
        let ((tally, gaps), before) =
            (self.state.board.toll(&self.rules, &[places]), self.state.board.count());
        let cells: Vec<_> =
            gaps.iter().filter_map(|&at| Some((at, self.state.board.cell(at.x, at.y)?))).collect();
        self.state.board.empty_places(&gaps);
        self.redrawn(self.state.board.count() - before);
        self.output.events.push(Event::Swept(cells));
        self.output.goals_cleared = self.output.goals_cleared.saturating_add(tally.goals);
        if tally.goals > 0 && self.goals_left() == 0 {
            self.end(Outcome::Won);
        }
        tally.cells
    }

    /// Lets loose cells fall at once, and clears nothing. The naive collapse moves none.
    pub fn collapse(&mut self, how: Collapse) {
        self.state.board.collapse(&self.rules, how, &[]);
        self.redrawn(0);
    }

    pub(crate) fn fresh_cell(&self, letter: char) -> Cell {
        Cell { frame: self.state.frame as u32, ..Cell::lettered(letter, &self.rules) }
    }

    pub(crate) fn redrawn(&mut self, gained: i32) {
        match self.output.events.last_mut() {
            Some(Event::Redrawn { cells }) => *cells += gained,
            _ => self.output.events.push(Event::Redrawn { cells: gained }),
        }
        self.find_landing();
    }

    /// Raises the stack, and the piece if it must, by a grey row with a hole: at random if none is given.
    pub fn push_garbage(&mut self, hole: Option<i32>) {
        let (scale, holes) = (self.hole_width(), self.open_holes());
        let (count, supply) = (holes.len() as i32, &mut self.state.garbage);
        let hole = hole.map(|column| column / scale).unwrap_or_else(|| {
            let last = supply.hole.map(|last| holes.binary_search(&last).map_or(last, |place| place as i32));
            let place = match last {
                Some(last)
                    if count > 1 && supply.random.below(100) >= self.rules.garbage.same_hole as u64 =>
                {
                    last + 1 + supply.random.below(count as u64 - 1) as i32
                }
                Some(last) => last,
                None => supply.random.below(count as u64) as i32,
            };
            holes[place.rem_euclid(count) as usize]
        });
        supply.hole = Some(hole);
        supply.dealt = supply.dealt.saturating_add(1);
        self.push_holed_row(hole * scale, |_| Picture::GREY);
    }

    /// A hole is as wide as a piece's cell, or nothing could fill it. Holes are counted in those widths.
    pub(crate) fn hole_width(&self) -> i32 {
        if self.rules.edition() == Edition::First { 1 } else { self.rules.grid.piece_scale }
    }

    /// The holes that no wall stands in; or all, if walls stand in each.
    pub(crate) fn open_holes(&self) -> Vec<i32> {
        let scale = self.hole_width();
        let (all, floor) = (0..(self.state.board.width() / scale).max(1), self.floor());
        let open = all.clone().filter(|hole| (0..scale).all(|x| !self.has_wall(hole * scale + x, floor)));
        Some(open.collect::<Vec<_>>()).filter(|open| !open.is_empty()).unwrap_or_else(|| all.collect())
    }

    pub(crate) fn push_holed_row(&mut self, hole_column: i32, letter: impl Fn(i32) -> char) {
        let scale = self.hole_width();
        self.push_row(|x| (x / scale != hole_column / scale).then(|| letter(x)));
    }

    /// Raises the stack, and the piece if it must, by a row with these letters. Walls stay.
    pub fn push_row(&mut self, letter: impl Fn(i32) -> Option<char>) {
        let before = self.state.board.count();
        let row = (0..self.state.board.width()).map(|x| letter(x).map(|letter| self.fresh_cell(letter)));
        let row: Vec<_> = row.collect();
        self.state.garbage.spilled |= self.raise_stack(row) && self.rules.top_out.spill;
        if let Phase::Falling(active) = &mut self.state.phase
            && !active.at.fits(&self.rules, &self.state.board)
            && active.at.moved(0, 1).fits(&self.rules, &self.state.board)
        {
            active.at.y += 1;
            active.lowest += 1;
        }
        if let Some(Stage::Close(gaps)) = self.state.chain.as_mut().map(|chain| &mut chain.stage) {
            for gap in gaps {
                gap.y += 1;
            }
        }
        for (place, _) in &mut self.output.vanishing {
            place.y += 1;
        }
        self.output.events.push(Event::Garbage { cells: self.state.board.count() - before });
        self.find_landing();
    }

    #[inline]
    pub(crate) fn find_landing(&mut self) {
        if let Phase::Falling(active) = &mut self.state.phase {
            active.landing = active.at.landed(&self.rules, &self.state.board).y;
        }
    }

    /// Replaces the coming pieces. The randomizer fills the previews up again, unless the queue is one that runs out.
    ///
    /// A piece that is given no letters takes those of the next piece of its kind in the old queue. If there is none,
    /// it is dealt some.
    pub fn set_queue(&mut self, pieces: impl IntoIterator<Item = impl Into<Dealt>>) {
        let mut before = std::mem::take(&mut self.state.queue);
        before.retain(|old| !old.letters.are_drawn());
        for new in pieces {
            let new: Dealt = new.into();
            let same = before.iter().position(|old| old.piece == new.piece && new.letters.are_drawn());
            let piece = self.in_place_of(same.and_then(|place| before.remove(place)), new);
            self.state.queue.push_back(piece);
        }
    }

    /// Replaces the piece in hold. One that is given no letters keeps those of the piece that was there, if that was
    /// of its kind, and is otherwise dealt some.
    pub fn set_held(&mut self, piece: Option<Dealt>) {
        let before = self.state.hold.take();
        self.state.hold = piece.map(|piece| self.in_place_of(before, piece));
    }

    pub(crate) fn in_place_of(&mut self, before: Option<Dealt>, new: Dealt) -> Dealt {
        let kept = before.filter(|before| before.piece == new.piece && new.letters.are_drawn());
        kept.unwrap_or_else(|| self.state.painter.paint(&self.rules, new))
    }

    /// Gives the piece in play other letters.
    pub fn set_letters(&mut self, letters: Letters) {
        self.state.letters = letters;
    }

    /// Puts another piece in place of the one in play, or that one elsewhere. It keeps its timers, and counts as this
    /// spin until it moves. Returns false, and changes nothing, if there is none in play or the place is not free.
    pub fn replace_piece(&mut self, at: Placement, spin: Spin) -> bool {
        let is_free = at.y < self.state.board.height() + limits::PIECE_BOX as i32
            && at.fits(&self.rules, &self.state.board);
        let Some(before) = self.piece().filter(|_| is_free) else { return false };
        let before = Dealt { piece: before.piece, letters: self.state.letters.clone() };
        self.state.letters = self.in_place_of(Some(before), at.piece.into()).letters;
        if let Phase::Falling(active) = &mut self.state.phase {
            (active.at, active.lowest, active.last_turn) =
                (at, active.lowest.min(at.y), Some(Turned::As(spin)));
        }
        self.find_landing();
        self.output.events.push(Event::Replaced(at.piece));
        true
    }

    /// Sets the score, as far as its limits allow.
    #[inline]
    pub fn set_score(&mut self, score: i64) {
        // A maximum that an edit put below the score stops it rising, but takes nothing away.
        let highest = self.rules.scoring.max.unwrap_or(limits::SCORE).max(self.state.score);
        self.state.score = score.clamp(-limits::SCORE, highest);
    }

    /// Sets [`Self::clears_in_a_row`], as if each had been of one line, and [`Self::difficult_in_a_row`].
    pub fn set_streaks(&mut self, clears: u32, difficult: u32) {
        self.state.streaks = Streaks { clears, lines: clears, difficult };
    }

    /// Draws anew all the luck that a player cannot see: pieces past the previews, their letters, and garbage. A bot
    /// that tries moves in a copy of its game does this first, or it would know the future.
    pub fn reshuffle(&mut self, seed: u64) {
        let (state, fresh) = (&mut self.state, Exchange::new(seed));
        let length = state.queue.len();
        state.queue.truncate(self.rules.queue.previews as usize);
        state.dealer.reseed(seed);
        state.painter.reseed(seed);
        // A player knows how many pieces are left.
        while self.rules.is_finite() && state.queue.len() < length {
            state.queue.push_back(state.painter.paint(&self.rules, state.dealer.deal(&self.rules).into()));
        }
        state.garbage.random = Random::new(seed, "garbage");
        (state.exchange.random, state.exchange.luck) = (fresh.random, fresh.luck);
    }

    /// Sets the lines cleared.
    pub fn set_lines(&mut self, lines: i64) {
        self.state.lines = lines.clamp(0, limits::SCORE);
    }

    /// Sets the level, as far as the ruleset's lowest and highest allow.
    pub fn set_level(&mut self, level: i32) {
        self.state.level =
            level.clamp(self.rules.levels.first, self.rules.levels.max.unwrap_or(limits::LEVEL));
        self.find_speeds();
    }

    pub(crate) fn find_speeds(&mut self) {
        let speeds = Speeds::new(&self.rules, &self.state);
        self.speeds = self.or_stop(speeds);
        if let Some([lock_delay, das, arr]) =
            self.state.asked_delays.filter(|_| self.rules.edition() != Edition::First)
        {
            self.speeds = Speeds { lock_delay, das, arr, ..self.speeds };
        }
    }

    /// A formula's value. If it failed, the game stops once the step is over, and a stand-in serves till then.
    #[inline]
    pub(crate) fn or_stop<T: Default>(&mut self, value: Result<T, Box<Fault>>) -> T {
        value.unwrap_or_else(|fault| {
            self.fault.get_or_insert(fault);
            T::default()
        })
    }

    /// Ends the game, unless it has ended.
    pub fn end(&mut self, outcome: Outcome) {
        if self.outcome().is_none() {
            self.state.phase = Phase::Over(outcome);
            // The steps that have been paid for are counted too.
            if let Some(chain) = self.state.chain.take() {
                self.set_lines(self.state.lines + i64::from(chain.clear.lines));
                self.state.cells += i64::from(chain.clear.tally.cells);
            }
            self.output.vanishing.clear();
            self.output.events.push(Event::Ended(outcome));
        }
    }

    /// Changes phase, unless a plugin has ended the game.
    #[inline]
    pub(crate) fn enter(&mut self, phase: Phase) {
        if self.outcome().is_none() {
            self.state.phase = phase;
        }
    }

    /// Gives a grade in place of the ruleset's own, or stops doing so.
    pub fn set_grade(&mut self, grade: Option<String>) {
        self.state.grade = grade;
    }
}
