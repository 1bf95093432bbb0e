//! What a game shows that no test can expect.

use std::collections::BTreeMap;

use minoforge_engine::{Event, Game, Gauge, Mark};
use minoforge_rules::Point;

/// How things are drawn, played and ranked, beside the values that tests see.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Looks {
    marks: BTreeMap<Point, Mark>,
    glyphs: Vec<(i32, i32, char)>,
    gauges: BTreeMap<String, Gauge>,
    /// The label that records rank by, and whether the lowest wins.
    ranking: Option<(String, bool)>,
    note_lengths: Vec<i32>,
}

impl Looks {
    /// The frames of each note in the game's last step.
    pub fn notes(game: &Game) -> impl Iterator<Item = i32> {
        game.events()
            .iter()
            .filter_map(|event| if let Event::Note { frames, .. } = event { Some(*frames) } else { None })
    }

    pub fn of(game: &Game, note_lengths: Vec<i32>) -> Self {
        let output = game.output();
        let has_glyphs = !game.plugins().is_empty()
            || game.rules().cell_kinds().all().iter().any(|kind| kind.glyph.is_some());
        let cells = has_glyphs.then(|| game.board().cells()).into_iter().flatten();
        Self {
            marks: output.marks.clone(),
            glyphs: cells
                .filter_map(|(x, y, cell)| Some((x, y, cell.glyph.or(game.letter_glyph(cell.letter))?)))
                .collect(),
            gauges: output.gauges.clone(),
            ranking: output.rank.as_ref().map(|rank| (rank.label.clone(), rank.lowest_wins)),
            note_lengths,
        }
    }

    /// What differs, in words.
    pub fn differences(&self, other: &Self) -> impl Iterator<Item = &'static str> + use<> {
        let all = [
            (self.marks != other.marks, "The styles or colours of marks"),
            (self.glyphs != other.glyphs, "The glyphs on cells"),
            (self.gauges != other.gauges, "The bars, timers or tables"),
            (self.ranking != other.ranking, "The ways that records are ranked"),
            (self.note_lengths != other.note_lengths, "The lengths of notes"),
        ];
        all.into_iter().filter_map(|(differs, what)| differs.then_some(what))
    }
}
