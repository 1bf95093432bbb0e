//! The changes that plugins, and the engine itself, make to a position.

use minoforge_rules::{Color, Edition, Fault, Picture, PieceId, limits};

use super::{Phase, Position};
use crate::speeds::Speeds;
use crate::{Cell, Event, Outcome, Rows};

impl Position {
    /// Fills a place with the cell of this letter, or empties it. A place outside the field is ignored.
    pub fn set_cell(&mut self, x: i32, y: i32, letter: Option<char>) {
        let before = self.board.cell(x, y).is_some();
        self.board.set(x, y, letter.map(|letter| self.fresh_cell(letter)));
        self.redrawn(i32::from(self.board.cell(x, y).is_some()) - i32::from(before));
    }

    /// Wipes the field and fills it with as much of the picture as fits.
    pub fn set_board(&mut self, picture: &Picture) {
        let before = self.board.count();
        self.board.wipe();
        picture.cells().for_each(|(x, y, letter)| self.board.set(x, y, Some(self.fresh_cell(letter))));
        self.redrawn(self.board.count() - before);
    }

    /// Takes rows out and moves those above them down, without counting them as lines.
    pub fn remove_rows(&mut self, rows: Rows) {
        let before = self.board.count();
        self.board.remove_rows(rows);
        self.redrawn(self.board.count() - before);
    }

    fn fresh_cell(&self, letter: char) -> Cell {
        Cell { frame: self.frame as u32, ..Cell::lettered(letter, &self.rules) }
    }

    pub(super) fn redrawn(&mut self, gained: i32) {
        match self.events.last_mut() {
            Some(Event::Redrawn { cells }) => *cells += gained,
            _ => self.events.push(Event::Redrawn { cells: gained }),
        }
        self.find_landing();
    }

    /// Raises the stack, and the piece if it must, by a grey row with a hole: at random if none is given.
    pub fn push_garbage(&mut self, hole: Option<i32>) {
        // A hole is as wide as a piece's cell, or nothing could fill it. Holes are counted in those widths.
        let scale = if self.rules.edition() == Edition::First { 1 } else { self.rules.grid.piece_scale };
        let (width, supply) = ((self.board.width() / scale).max(1), &mut self.garbage);
        let hole = hole.map(|column| column / scale).unwrap_or_else(|| match supply.hole {
            Some(last) if width > 1 && supply.random.below(100) >= self.rules.garbage.same_hole as u64 => {
                (last + 1 + supply.random.below(width as u64 - 1) as i32) % width
            }
            Some(last) => last % width,
            None => supply.random.below(width as u64) as i32,
        });
        let before = self.board.count();
        supply.hole = Some(hole);
        supply.dealt = supply.dealt.saturating_add(1);
        supply.spilled |= self.board.raise();
        let grey = Cell { frame: self.frame as u32, ..Cell::GREY };
        for x in (0..self.board.width()).filter(|&x| x / scale != hole) {
            self.board.set(x, 0, Some(grey));
        }
        if let Phase::Falling(active) = &mut self.phase
            && !active.at.fits(&self.rules, &self.board)
            && active.at.moved(0, 1).fits(&self.rules, &self.board)
        {
            active.at.y += 1;
            active.lowest += 1;
        }
        self.events.push(Event::Garbage { cells: self.board.count() - before });
        self.find_landing();
    }

    #[inline]
    pub(crate) fn find_landing(&mut self) {
        if let Phase::Falling(active) = &mut self.phase {
            active.landing = active.at.landed(&self.rules, &self.board).y;
        }
    }

    /// Replaces the coming pieces. The randomizer fills the previews up again.
    pub fn set_queue(&mut self, pieces: impl IntoIterator<Item = PieceId>) {
        self.queue.clear();
        self.queue.extend(pieces);
    }

    /// Replaces the piece in hold.
    pub fn set_hold(&mut self, piece: Option<PieceId>) {
        self.hold = piece;
    }

    /// Sets the score, as far as its limits allow.
    #[inline]
    pub fn set_score(&mut self, score: i64) {
        // A maximum that an edit put below the score stops it rising, but takes nothing away.
        let highest = self.rules.scoring.max.unwrap_or(limits::SCORE).max(self.score);
        self.score = score.clamp(-limits::SCORE, highest);
    }

    /// Sets the lines cleared.
    pub fn set_lines(&mut self, lines: i64) {
        self.lines = lines.clamp(0, limits::SCORE);
    }

    /// Sets the level, as far as the ruleset's lowest and highest allow.
    pub fn set_level(&mut self, level: i32) {
        self.level = level.clamp(self.rules.levels.first, self.rules.levels.max.unwrap_or(limits::LEVEL));
        self.find_speeds();
    }

    pub(crate) fn find_speeds(&mut self) {
        let speeds = Speeds::new(&self.rules, self.level, self.start_level, self.handling);
        self.speeds = self.or_stop(speeds);
        if let Some([lock_delay, das, arr]) =
            self.asked_delays.filter(|_| self.rules.edition() != Edition::First)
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
            self.phase = Phase::Over(outcome);
            self.events.push(Event::Ended(outcome));
        }
    }

    /// Changes phase, unless a plugin has ended the game.
    #[inline]
    pub(crate) fn enter(&mut self, phase: Phase) {
        if self.outcome().is_none() {
            self.phase = phase;
        }
    }

    /// Shows a value under a label, or removes the label.
    pub fn set_hud(&mut self, label: &str, value: Option<String>) {
        match (self.hud.iter().position(|entry| entry.0 == label), value) {
            (Some(index), Some(value)) => self.hud[index].1 = value,
            (Some(index), None) => _ = self.hud.remove(index),
            (None, value) => self.hud.extend(value.map(|value| (label.to_owned(), value))),
        }
    }

    /// Marks a place with a colour, or removes its mark.
    pub fn set_mark(&mut self, x: i32, y: i32, color: Option<Color>) {
        match color.filter(|_| self.board.contains(x, y)) {
            Some(color) => self.marks.insert((x, y), color),
            None => self.marks.remove(&(x, y)),
        };
    }

    /// Removes every mark.
    pub fn clear_marks(&mut self) {
        self.marks.clear();
    }

    /// Gives a grade in place of the ruleset's own, or stops doing so.
    pub fn set_grade(&mut self, grade: Option<String>) {
        self.grade = grade;
    }

    /// Shows the player a message.
    pub fn message(&mut self, text: String) {
        self.events.push(Event::Message(text));
    }

    /// Asks for a named effect.
    pub fn effect(&mut self, name: String) {
        self.events.push(Event::Effect(name));
    }

    /// Writes a line to the console.
    pub fn print(&mut self, line: String) {
        self.events.push(Event::Printed(line));
    }

    /// Takes down what plugins have shown.
    pub(crate) fn clear_display(&mut self) {
        self.hud.clear();
        self.marks.clear();
        self.grade = None;
    }
}
