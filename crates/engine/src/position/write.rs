//! The changes that plugins, and the engine itself, make to a position.

use minoforge_rules::{Color, Edition, Fault, Picture, PieceId, Point, limits};

use super::{Phase, Position};
use crate::speeds::Speeds;
use crate::{Cell, Event, Outcome, Rows};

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

    /// Takes rows out and moves those above them down, without counting them as lines.
    pub fn remove_rows(&mut self, rows: Rows) {
        let before = self.state.board.count();
        self.state.board.remove_rows(rows);
        self.redrawn(self.state.board.count() - before);
    }

    fn fresh_cell(&self, letter: char) -> Cell {
        Cell { frame: self.state.frame as u32, ..Cell::lettered(letter, &self.rules) }
    }

    pub(super) fn redrawn(&mut self, gained: i32) {
        match self.output.events.last_mut() {
            Some(Event::Redrawn { cells }) => *cells += gained,
            _ => self.output.events.push(Event::Redrawn { cells: gained }),
        }
        self.find_landing();
    }

    /// Raises the stack, and the piece if it must, by a grey row with a hole: at random if none is given.
    pub fn push_garbage(&mut self, hole: Option<i32>) {
        // A hole is as wide as a piece's cell, or nothing could fill it. Holes are counted in those widths.
        let scale = if self.rules.edition() == Edition::First { 1 } else { self.rules.grid.piece_scale };
        let (width, supply) = ((self.state.board.width() / scale).max(1), &mut self.state.garbage);
        let hole = hole.map(|column| column / scale).unwrap_or_else(|| match supply.hole {
            Some(last) if width > 1 && supply.random.below(100) >= self.rules.garbage.same_hole as u64 => {
                (last + 1 + supply.random.below(width as u64 - 1) as i32) % width
            }
            Some(last) => last % width,
            None => supply.random.below(width as u64) as i32,
        });
        let before = self.state.board.count();
        supply.hole = Some(hole);
        supply.dealt = supply.dealt.saturating_add(1);
        supply.spilled |= self.state.board.raise();
        let grey = Cell { frame: self.state.frame as u32, ..Cell::GREY };
        for x in (0..self.state.board.width()).filter(|&x| x / scale != hole) {
            self.state.board.set(x, 0, Some(grey));
        }
        if let Phase::Falling(active) = &mut self.state.phase
            && !active.at.fits(&self.rules, &self.state.board)
            && active.at.moved(0, 1).fits(&self.rules, &self.state.board)
        {
            active.at.y += 1;
            active.lowest += 1;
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

    /// Replaces the coming pieces. The randomizer fills the previews up again.
    pub fn set_queue(&mut self, pieces: impl IntoIterator<Item = PieceId>) {
        self.state.queue.clear();
        self.state.queue.extend(pieces);
    }

    /// Replaces the piece in hold.
    pub fn set_hold(&mut self, piece: Option<PieceId>) {
        self.state.hold = piece;
    }

    /// Sets the score, as far as its limits allow.
    #[inline]
    pub fn set_score(&mut self, score: i64) {
        // A maximum that an edit put below the score stops it rising, but takes nothing away.
        let highest = self.rules.scoring.max.unwrap_or(limits::SCORE).max(self.state.score);
        self.state.score = score.clamp(-limits::SCORE, highest);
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
        let speeds = Speeds::new(&self.rules, self.state.level, self.state.start_level, self.state.handling);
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

    /// Shows a value under a label, or removes the label.
    pub fn set_hud(&mut self, label: &str, value: Option<String>) {
        match (self.output.hud.iter().position(|entry| entry.0 == label), value) {
            (Some(index), Some(value)) => self.output.hud[index].1 = value,
            (Some(index), None) => _ = self.output.hud.remove(index),
            (None, value) => self.output.hud.extend(value.map(|value| (label.to_owned(), value))),
        }
    }

    /// Marks a place with a colour, or removes its mark.
    pub fn set_mark(&mut self, x: i32, y: i32, color: Option<Color>) {
        match color.filter(|_| self.state.board.contains(x, y)) {
            Some(color) => self.output.marks.insert(Point { x, y }, color),
            None => self.output.marks.remove(&Point { x, y }),
        };
    }

    /// Removes every mark.
    pub fn clear_marks(&mut self) {
        self.output.marks.clear();
    }

    /// Gives a grade in place of the ruleset's own, or stops doing so.
    pub fn set_grade(&mut self, grade: Option<String>) {
        self.state.grade = grade;
    }

    /// Shows the player a message.
    pub fn message(&mut self, text: String) {
        self.output.events.push(Event::Message(text));
    }

    /// Asks for a named effect.
    pub fn effect(&mut self, name: String) {
        self.output.events.push(Event::Effect(name));
    }

    /// Writes a line to the console.
    pub fn print(&mut self, line: String) {
        self.output.events.push(Event::Printed(line));
    }

    /// Takes down what plugins have shown.
    pub(crate) fn clear_display(&mut self) {
        self.output.hud.clear();
        self.output.marks.clear();
        self.state.grade = None;
    }
}
