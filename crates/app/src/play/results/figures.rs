//! The results as labels and values.

use std::collections::BTreeMap;

use minoforge_engine::Game;
use minoforge_library::{Measure, Ranked, is_race};

use super::best::measure_in_words;
use super::review::{Kind, Review};
use crate::language::{clock, grouped, say, t, title};
use crate::picker::ranked_result;
use crate::play::side::{cleared, pieces_a_second};
use crate::play::{clear_name, seconds};

pub(super) type Row = (String, String);

/// What the game is ranked by. For a race that was not won, how far it got.
pub(super) fn headline(game: &Game) -> Row {
    let (label, value) = match Measure::of(game) {
        Some(measure) => return measure_in_words(&measure, game.rules()),
        None if is_race(game.rules()) => cleared(game),
        None => (t("Score"), grouped(game.score())),
    };
    (label.to_owned(), value)
}

/// The figures that the game keeps itself, and the rows that its mods add.
pub(super) fn of_game(game: &Game) -> Vec<Row> {
    let cleared = cleared(game);
    let usual = [
        (t("Score"), Some(grouped(game.score()))),
        (t("Grade"), game.grade().map(str::to_owned)),
        (cleared.0, Some(cleared.1)),
        (t("Level"), Some(game.level().to_string())),
        (t("Attack"), (game.attack() > 0).then(|| grouped(game.attack()))),
        (t("Time"), Some(clock(seconds(game)))),
        (t("Pieces"), Some(grouped(game.pieces()))),
        (t("Pieces a second"), Some(pieces_a_second(game))),
    ];
    let labels = usual.each_ref().map(|row| row.0);
    let mut rows: Vec<_> = usual.into_iter().filter_map(|(label, value)| Some((label, value?))).collect();
    let (ranked, own) = (Ranked::of(game), &game.output().results);
    // One such as "Grade (level)" takes the place of both.
    for (first, second) in own.iter().filter_map(|row| row.0.strip_suffix(')')?.split_once(" (")) {
        let both = [title(first), title(second)];
        if both.iter().all(|label| labels.contains(&label.as_str())) {
            rows.retain(|row| both.iter().all(|label| row.0 != label));
        }
    }
    let own = own.iter().map(|(label, value)| (t(label), t(value).to_owned()));
    let measure = ranked.as_ref().map(|ranked| (t(&ranked.label), ranked_result(ranked)));
    // A mod's row takes the place of a usual one with its label.
    for (label, value) in own.chain(measure) {
        match rows.iter_mut().find(|row| row.0 == label) {
            Some(row) => row.1 = value,
            None => rows.push((label, value)),
        }
    }
    rows.into_iter().map(|(label, value)| (label.to_owned(), value)).collect()
}

/// Each kind of clear and each streak that any of the players made, with a figure for each of them.
pub fn clears<const PLAYERS: usize>(reviews: [&Review; PLAYERS]) -> Vec<(String, [String; PLAYERS])> {
    let kinds: BTreeMap<_, _> = reviews.iter().flat_map(|review| &review.clears).collect();
    let kinds = kinds.into_iter().map(|(kind, (_, clear, rules))| {
        let name = match kind {
            Kind::Chain(steps) => say!("chain", count = *steps),
            Kind::Lines(_) | Kind::Spin { .. } => clear_name(clear, rules),
        };
        (name, reviews.map(|review| review.clears.get(kind).map_or(0, |made| made.0)))
    });
    let feats = [
        (t("Perfect clears"), reviews.map(|review| review.perfect_clears)),
        (t("Longest combo"), reviews.map(|review| review.longest_combo)),
        (t("Longest back-to-back"), reviews.map(|review| review.longest_back_to_back)),
        (t("Longest chain"), reviews.map(|review| review.longest_cascade)),
    ];
    let rows = kinds.chain(feats.map(|(label, counts)| (label.to_owned(), counts)));
    let rows = rows.filter(|row| row.1 != [0; PLAYERS]);
    rows.map(|(label, counts)| (label, counts.map(|count| grouped(count.into())))).collect()
}

/// How each of the players used the keys.
pub fn keys<const PLAYERS: usize>(reviews: [&Review; PLAYERS]) -> Vec<(String, [String; PLAYERS])> {
    let mut rows = vec![
        (t("Keys a piece").to_owned(), reviews.map(Review::keys_a_piece)),
        (t("Finesse faults").to_owned(), reviews.map(Review::faults)),
    ];
    if reviews.iter().any(|review| review.finesse.measured > 0) {
        rows.push((t("Pieces without a fault").to_owned(), reviews.map(Review::faultless)));
    }
    rows
}

impl Review {
    fn keys_a_piece(&self) -> String {
        match self.pieces {
            0 => "–".to_owned(),
            pieces => format!("{:.2}", self.keys as f64 / pieces as f64),
        }
    }

    fn faults(&self) -> String {
        match self.finesse.measured {
            0 => t("not measured").to_owned(),
            _ => grouped(self.finesse.faults.into()),
        }
    }

    /// Rounded down, so that 100% means all.
    fn faultless(&self) -> String {
        let (measured, faulty) = (u64::from(self.finesse.measured), u64::from(self.finesse.faulty));
        (100 * (measured - faulty))
            .checked_div(measured)
            .map_or("–".to_owned(), |share| format!("{share}%"))
    }

    /// Why finesse leaves some pieces out, if it does.
    pub(super) fn finesse_remark(&self) -> Option<String> {
        let count = self.pieces - i64::from(self.finesse.measured);
        if self.finesse.measured == 0 && self.finesse.left_to_mods > 0 {
            Some(t("A mod decides how pieces move, so the fewest presses are not known.").to_owned())
        } else {
            (count > 0).then(|| say!("results-unmeasured", count))
        }
    }
}
