//! The games under their headings, and the cursor that moves through them.

use eframe::egui::{Align, Context, Key, Modifiers};

use super::choice::{Choice, Shortlist, toggle};
use super::entry::Entry;
use super::group::Group;

const RECENT_SHOWN: usize = 4;

#[derive(Clone, PartialEq)]
pub(super) struct Line {
    pub group: Group,
    pub item: Item,
}

#[derive(Clone, PartialEq)]
pub(super) enum Item {
    Heading {
        games: usize,
        is_folded: bool,
    },
    /// An entry, by its place, and what its row picks.
    Game(usize, Choice),
}

impl Line {
    fn choice(&self) -> Option<&Choice> {
        if let Item::Game(_, choice) = &self.item { Some(choice) } else { None }
    }

    pub fn is_heading(&self) -> bool {
        self.choice().is_none()
    }

    /// Whether it is still the same line, whatever has been folded or added.
    pub fn is(&self, other: &Self) -> bool {
        self.group == other.group && self.choice() == other.choice()
    }
}

#[derive(Default)]
pub(super) struct List {
    pub search: String,
    pub cursor: Option<Line>,
    pub reveal: Option<Reveal>,
}

/// Where the list is to scroll.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reveal {
    Cursor,
    /// The cursor's heading goes to the top.
    Group,
}

impl Reveal {
    pub fn align(self) -> Option<Align> {
        (self == Self::Group).then_some(Align::Min)
    }
}

impl List {
    fn is_searching(&self) -> bool {
        !self.search.trim().is_empty()
    }

    /// A search looks into folded groups, and lists each game once.
    pub fn lines(&self, entries: &[Entry], marks: &Shortlist) -> Vec<Line> {
        let plain = |id: &str| Choice { ruleset: id.to_owned(), ..Choice::default() };
        let row = |group: Group, choice: Choice| {
            let place = entries.iter().position(|entry| entry.listing.id == choice.ruleset)?;
            Some(Line { group, item: Item::Game(place, choice) })
        };
        let mut rows = Vec::new();
        if !self.is_searching() {
            let recent = marks.recent.iter().filter_map(|choice| row(Group::Recent, choice.clone()));
            rows.extend(recent.take(RECENT_SHOWN));
            rows.extend(marks.favourites.iter().filter_map(|id| row(Group::Favourites, plain(id))));
        }
        let words = self.search.to_lowercase();
        let found =
            entries.iter().enumerate().filter(|(_, entry)| words.is_empty() || entry.has_words(&words));
        rows.extend(found.map(|(place, entry)| Line {
            group: entry.group.clone(),
            item: Item::Game(place, plain(&entry.listing.id)),
        }));
        let mut lines = Vec::new();
        for games in rows.chunk_by(|one, next| one.group == next.group) {
            let group = games[0].group.clone();
            let is_folded = !self.is_searching() && marks.folded.iter().any(|key| key == group.key());
            lines.push(Line { group, item: Item::Heading { games: games.len(), is_folded } });
            lines.extend(games.iter().filter(|_| !is_folded).cloned());
        }
        lines
    }

    /// Moves to a line, and picks its game if it has one.
    pub fn go_to(&mut self, line: &Line, choice: &mut Choice) {
        let is_there = self.cursor.as_ref().is_some_and(|cursor| cursor.is(line));
        if let Some(picked) = line.choice().filter(|picked| !is_there || picked.ruleset != choice.ruleset) {
            choice.clone_from(picked);
        }
        self.cursor = Some(line.clone());
    }

    fn place(&self, lines: &[Line]) -> Option<usize> {
        lines.iter().position(|line| self.cursor.as_ref().is_some_and(|cursor| cursor.is(line)))
    }

    /// Gives the cursor a line if it has lost its own: one of the picked game, or its folded group, or else the first.
    pub fn settle(&mut self, lines: &[Line], entries: &[Entry], choice: &mut Choice) {
        if self.place(lines).is_some() {
            return;
        }
        let of_game = |line: &&Line| line.choice().is_some_and(|own| own.ruleset == choice.ruleset);
        let entry = entries.iter().find(|entry| entry.listing.id == choice.ruleset);
        let in_its_group = |line: &&Line| entry.is_some_and(|entry| entry.group == line.group);
        let kept = (lines.iter().filter(in_its_group).find(of_game))
            .or(lines.iter().find(of_game))
            .or(lines.iter().find(in_its_group).filter(|_| !self.is_searching()));
        if kept.is_some() {
            self.cursor = kept.cloned();
        } else if let Some(first) = lines.iter().find(|line| !line.is_heading()).or(lines.first()) {
            self.go_to(first, choice);
        }
    }

    /// After typing: the game whose name begins so, if there is one.
    pub fn follow_search(&mut self, lines: &[Line], choice: &mut Choice) {
        let typed = self.search.to_lowercase();
        let begins_so = |line: &&Line| line.choice().is_some_and(|own| own.ruleset.starts_with(&typed));
        let named = lines.iter().find(begins_so).filter(|_| self.is_searching());
        self.cursor = None;
        if let Some(line) =
            named.filter(|line| line.choice().is_some_and(|own| own.ruleset != choice.ruleset))
        {
            self.go_to(line, choice);
        }
        self.reveal = Some(Reveal::Cursor);
    }

    /// Goes to a group's first game, or to its heading if it is folded.
    pub fn jump_to(&mut self, group: &Group, lines: &[Line], choice: &mut Choice) {
        if let Some(line) = lines.iter().filter(|line| line.group == *group).take(2).last() {
            self.go_to(line, choice);
            self.reveal = Some(Reveal::Group);
        }
    }

    pub fn fold_or_unfold(&self, group: &Group, marks: &mut Shortlist) {
        if !self.is_searching() {
            toggle(&mut marks.folded, group.key());
        }
    }

    /// Takes the list's keys. Returns whether they ask to play.
    pub fn take_keys(
        &mut self,
        ctx: &Context,
        lines: &[Line],
        choice: &mut Choice,
        marks: &mut Shortlist,
    ) -> bool {
        let presses = |key| ctx.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)) as isize;
        let mut jump = presses(Key::PageDown) - presses(Key::PageUp);
        // In typed words they move the caret.
        if self.search.is_empty() {
            jump += presses(Key::ArrowRight) - presses(Key::ArrowLeft);
        }
        let (step, enters) = (presses(Key::ArrowDown) - presses(Key::ArrowUp), presses(Key::Enter) > 0);
        let Some(here) = self.place(lines).map(|place| &lines[place]) else { return false };
        let onward = |stops: Vec<&Line>, is_here: &dyn Fn(&Line) -> bool, by: isize| {
            let place = stops.iter().position(|line| is_here(line))?;
            Some(stops[place.saturating_add_signed(by).min(stops.len() - 1)].clone()).filter(|_| by != 0)
        };
        let headings = lines.iter().filter(|line| line.is_heading()).collect();
        let stops = lines.iter().filter(|line| !(self.is_searching() && line.is_heading())).collect();
        if let Some(heading) = onward(headings, &|line| line.group == here.group, jump) {
            self.jump_to(&heading.group, lines, choice);
        } else if let Some(line) = onward(stops, &|line| line.is(here), step) {
            self.go_to(&line, choice);
            self.reveal = Some(Reveal::Cursor);
        }
        match self.cursor.as_ref().filter(|_| enters) {
            Some(line) if line.is_heading() => {
                self.fold_or_unfold(&line.group, marks);
                false
            }
            line => line.is_some(),
        }
    }
}
