//! When each step of a recording is seen, at true speed.

use minoforge_session::{Entry, Journal, Round, Rulebook, Seat};

/// The seconds for which an end stays on show.
pub const LINGER: f64 = 1.5;

/// More than sums of seconds are out by, and far less than any step.
const SLACK: f64 = 1e-6;

/// The seconds that a viewer gives to a move that takes no time, which would otherwise flash past.
pub fn instant_seconds(entry: &Entry) -> Option<f64> {
    match entry {
        Entry::Act(_) => Some(0.2),
        Entry::Drop(_) => Some(0.5),
        _ => None,
    }
}

/// Seconds, written as `83.5`, `1:23.5` or `0:01:23.5`.
pub fn parse_time(text: &str) -> Option<f64> {
    let parts: Vec<_> = text.trim().split(':').collect();
    let mut seconds = 0.0;
    for (index, part) in parts.iter().enumerate() {
        let is_written_so =
            |letter: char| letter.is_ascii_digit() || (letter == '.' && index + 1 == parts.len());
        let number: f64 = part.parse().ok().filter(|_| part.chars().all(is_written_so))?;
        if index > 2 || (index > 0 && number >= 60.0) {
            return None;
        }
        seconds = 60.0 * seconds + number;
    }
    seconds.is_finite().then_some(seconds)
}

/// A *place* is a game's moment, or a match's count of ticks with the start of each round included.
#[derive(Default)]
pub struct Timeline {
    spans: Vec<Span>,
    end: u64,
}

/// Steps of one length, from this place and time on.
struct Span {
    place: u64,
    time: f64,
    step: f64,
}

fn frame_seconds(rulebook: &Rulebook) -> f64 {
    1.0 / rulebook.rules.timing.tick_rate.to_f64()
}

impl Timeline {
    /// Of a journal's entries before the moment `end`.
    pub(super) fn of_game(journal: &Journal, end: u64) -> Self {
        let (mut timeline, mut frame) = (Self::default(), frame_seconds(journal.rulebook()));
        for entry in journal.entries(..end) {
            if let Entry::Rules(rulebook) = entry {
                frame = frame_seconds(rulebook);
            }
            let step = if matches!(entry, Entry::Frame(_)) { Some(frame) } else { instant_seconds(entry) };
            timeline.add(1, step.unwrap_or(0.0));
        }
        timeline
    }

    /// Adds a round that has been played to its end, and returns the place at which it starts.
    pub(super) fn add_round(&mut self, round: &Round) -> u64 {
        if !self.spans.is_empty() {
            self.add(1, LINGER);
        }
        let (start, mut edits) = (self.end, Vec::new());
        for seat in Seat::BOTH {
            for (moment, entry) in (0..).zip(round.side(seat).journal().entries(..)) {
                if let Entry::Rules(rulebook) = entry {
                    edits.push((round.tick_at(seat, moment), seat, frame_seconds(rulebook)));
                }
            }
        }
        edits.sort_by_key(|edit| edit.0);
        // A tick is a frame of the faster game.
        let mut frames = Seat::BOTH.map(|seat| frame_seconds(round.side(seat).journal().rulebook()));
        for (tick, seat, frame) in edits {
            self.add(start + tick - self.end, frames[0].min(frames[1]));
            frames[seat.index()] = frame;
        }
        self.add(start + round.last_tick() - self.end, frames[0].min(frames[1]));
        start
    }

    fn add(&mut self, steps: u64, step: f64) {
        if self.spans.last().is_none_or(|last| last.step != step) {
            self.spans.push(Span { place: self.end, time: self.time_of(self.end), step });
        }
        self.end += steps;
    }

    /// The last place.
    pub fn end(&self) -> u64 {
        self.end
    }

    pub fn time_of(&self, place: u64) -> f64 {
        let begun = &self.spans[..self.spans.partition_point(|span| span.place <= place)];
        begun.last().map_or(0.0, |span| span.time + (place.min(self.end) - span.place) as f64 * span.step)
    }

    /// The last place that has been reached by this time.
    pub fn place_at(&self, time: f64) -> u64 {
        let time = time + SLACK;
        let (begun, later) = self.spans.split_at(self.spans.partition_point(|span| span.time <= time));
        let Some(span) = begun.last() else { return 0 };
        // Steps of no length divide to infinity, and so are all passed.
        let steps = ((time - span.time) / span.step) as u64;
        span.place.saturating_add(steps).min(later.first().map_or(self.end, |next| next.place))
    }
}

#[cfg(test)]
mod tests {
    use minoforge_engine::{Action, Input, Setup};

    use super::*;

    fn at_rate(rate: u32) -> std::sync::Arc<Rulebook> {
        Rulebook::from_toml(&format!("timing.tick_rate = {rate}")).unwrap().into()
    }

    #[test]
    fn frames_actions_and_edits_each_take_their_own_time() {
        let (mut journal, frame) =
            (Journal::new(at_rate(10), Setup::default()), Entry::Frame(Input::default()));
        let (act, edit) = (Entry::Act(Action::Left), Entry::Rules(at_rate(2)));
        for entry in [&frame, &frame, &act, &edit, &frame, &edit] {
            journal.push(entry.clone());
        }
        let timeline = Timeline::of_game(&journal, journal.end());
        let tenths = (0..=7).map(|place| (10.0 * timeline.time_of(place)).round() as u32);
        assert_eq!(tenths.collect::<Vec<_>>(), [0, 1, 2, 4, 4, 9, 9, 9]);
        let places = [0.0, 0.1, 0.39, 0.4, 0.89, 0.9, f64::INFINITY].map(|time| timeline.place_at(time));
        assert_eq!(places, [0, 1, 2, 4, 4, 6, 6]);
    }

    #[test]
    fn a_round_goes_by_its_faster_game_and_lingers() {
        let mut round = Round::new([at_rate(10), at_rate(5)], [Setup::default(), Setup::default()]).unwrap();
        for tick in 0..14 {
            if tick == 10 {
                round.change_rules(Seat::Right, at_rate(20)).unwrap();
            }
            round.step(|_, _| Input::default(), |_, _| {}).unwrap();
        }
        let mut timeline = Timeline::default();
        assert_eq!([timeline.add_round(&round), timeline.add_round(&round)], [0, 15]);
        let hundredths = [9, 14, 15, 29].map(|place| (100.0 * timeline.time_of(place)).round() as u32);
        assert_eq!(hundredths, [90, 120, 270, 390]);
    }

    #[test]
    fn times_are_seconds_or_a_clocks() {
        let times = ["83.5", " 1:23.5", "0:01:23.5", "61:00"].map(parse_time);
        assert_eq!(times, [83.5, 83.5, 83.5, 3660.0].map(Some));
        for wrong in ["", "-1", "1:60", "1.5:00", "1:", "nan", "1e3", "0:0:0:1", "3s"] {
            assert_eq!(parse_time(wrong), None, "{wrong}");
        }
    }
}
