//! What a finished game came to.

use eframe::egui::{Grid, RichText, ScrollArea, Ui};
use minoforge_library::Ranked;

use super::Play;
use super::side::{best, cleared, pieces_a_second, seconds};
use crate::language::{clock, grouped, t, title};
use crate::picker::ranked_result;
use crate::services::Services;
use crate::theme;

impl Play {
    pub(super) fn results(&self, ui: &mut Ui, services: &Services) {
        let (game, cleared) = (self.game(), cleared(self.game()));
        let usual = [
            (t("Score"), Some(grouped(game.score()))),
            (t("Grade"), game.grade().map(str::to_owned)),
            (cleared.0, Some(cleared.1)),
            (t("Level"), Some(game.level().to_string())),
            (t("Time"), Some(clock(seconds(game)))),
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
        for (label, value) in own.chain(measure.clone()) {
            match rows.iter_mut().find(|row| row.0 == label) {
                Some(row) => row.1 = value,
                None => rows.push((label, value)),
            }
        }
        let best = services.records.get(&self.key_of_records).and_then(|record| best(record, game));
        rows.extend(best.as_ref().map(|(label, value)| (label.as_str(), value.clone())));
        let height = (ui.ctx().content_rect().height() - 260.0).max(100.0);
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            Grid::new("results")
                .spacing([12.0, 5.0])
                .min_col_width(99.0)
                .max_col_width(220.0)
                .min_row_height(18.0)
                .show(ui, |ui| {
                    for (label, value) in rows {
                        let is_measure = measure.as_ref().is_some_and(|measure| measure.0 == label);
                        ui.label(RichText::new(label).color(theme::DIM));
                        ui.label(RichText::new(value).color(if is_measure {
                            theme::ACCENT
                        } else {
                            theme::TEXT
                        }));
                        ui.end_row();
                    }
                });
        });
        if self.kept.is_some_and(|kept| kept.1) {
            ui.label(RichText::new(t("A new best!")).color(theme::ACCENT));
        } else if self.assisted {
            theme::note(
                ui,
                t(
                    "A game with an edit, an undo, a step, a hint or the bot sets no record, nor does one taken over.",
                ),
            );
        }
    }
}
