//! What the cards beside the field say.

use eframe::egui::Context;
use minoforge_engine::{Gauge, Position};

use super::{Rates, best, cleared, pieces_a_second, seconds, speed};
use crate::keys::Command;
use crate::language::{clock, decimal, grouped, t};
use crate::play::Scene;
use crate::play::column::{Card, Entry, Kind};
use crate::play::goals::{Bar, goals};
use crate::theme;
use minoforge_library::is_race;

/// A column that is narrower than this has short labels.
const ROOMY: f32 = 125.0;

fn rate_of_pieces(game: &Position, width: f32) -> Entry<'static> {
    Entry::new(Kind::Minor, if width >= ROOMY { t("Pieces a second") } else { "PPS" }, pieces_a_second(game))
}

impl Scene<'_> {
    /// For a column this wide. What the game is played for comes first.
    pub(in crate::play) fn figures_alone(&self, width: f32) -> Card<'_> {
        let (game, is_race) = (self.session.game(), is_race(self.session.game().rules()));
        let (score, time) = ((t("Score"), grouped(game.score())), (t("Time"), clock(seconds(game))));
        let (lead, other) = if is_race { (time, score) } else { (score, time) };
        let level = |kind| Entry::new(kind, t("Level"), game.level().to_string());
        let cleared = cleared(game);
        let figures = [
            Some(Entry::new(Kind::Lead, lead.0, lead.1).colored(theme::ACCENT)),
            game.grade().map(|it| Entry::new(Kind::Figure, t("Grade"), it.to_owned()).colored(theme::GOOD)),
            (!is_race).then(|| level(Kind::Figure)),
            Some(Entry::new(
                if game.grade().is_some() { Kind::Minor } else { Kind::Figure },
                cleared.0,
                cleared.1,
            )),
            self.record
                .and_then(|record| best(record, game))
                .map(|best| Entry::new(Kind::Minor, best.0, best.1)),
            Some(Entry::new(Kind::Minor, other.0, other.1)),
            is_race.then(|| level(Kind::Minor)),
            (game.attacks() || game.attack() > 0)
                .then(|| Entry::new(Kind::Minor, t("Attack"), grouped(game.attack()))),
            Some(Entry::new(Kind::Minor, t("Speed"), speed(game))),
            Some(rate_of_pieces(game, width)),
        ];
        figures.into_iter().flatten().collect()
    }

    /// The same for one side of a match.
    pub(in crate::play) fn figures_seated(&self, width: f32) -> Card<'_> {
        let game = self.session.game();
        let a_minute = if width >= ROOMY { t("Attack a minute") } else { "APM" };
        vec![
            Entry::new(Kind::Lead, t("Attack"), grouped(game.attack())).colored(theme::ACCENT),
            Entry::new(Kind::Minor, t("Sent"), grouped(game.sent())),
            Entry::new(Kind::Minor, a_minute, Rates::of([&**game]).attack_a_minute()),
            rate_of_pieces(game, width),
        ]
    }

    pub(super) fn goal_card(&self, ctx: &Context) -> Card<'_> {
        let entries = goals(ctx, self.session).into_iter().map(|goal| {
            let kind = match goal.bar {
                Some(Bar::Done(share)) => Kind::Bar(share, theme::GOOD),
                Some(Bar::Left(share)) => Kind::Bar(share, theme::ACCENT),
                None => Kind::Figure,
            };
            Entry::new(kind, goal.name, goal.progress)
        });
        entries.collect()
    }

    /// What mods show, in their order.
    pub(super) fn hud_card(&self) -> Card<'_> {
        let game = self.session.game();
        let entries = game.hud().iter().map(|(label, text)| match game.output().gauges.get(label) {
            Some(Gauge::Bar { value, full, color }) => {
                let (value, full) = (value.to_f64(), full.to_f64());
                let share = if full == 0.0 { 0.0 } else { (value / full) as f32 };
                let kind = Kind::Bar(share, color.map_or(theme::COOL, theme::color));
                Entry::new(kind, t(label), format!("{} / {}", decimal(value), decimal(full)))
            }
            Some(Gauge::Table(rows)) => {
                let rows = rows.iter().map(|row| row.iter().map(|text| t(text)).collect()).collect();
                Entry::new(Kind::Table(rows), t(label), text.clone()).colored(theme::COOL)
            }
            _ => Entry::new(Kind::Figure, t(label), t(text).to_owned()).colored(theme::COOL),
        });
        entries.collect()
    }

    /// The keys of mods' own buttons, which the player cannot know and so never fold away; and the usual ones.
    pub(super) fn key_cards(&self) -> [Card<'_>; 2] {
        let Some(controls) = &self.controls else { return Default::default() };
        let commands = || controls.buttons().map(Command::Game).chain([Command::Pause, Command::Help]);
        let entry = |command| Entry::new(Kind::Minor, controls.label(command), controls.describe(command));
        let is_listed = self.services.preferences.key_list.is_shown();
        [
            commands().filter(|it| it.is_own()).map(|it| entry(it).colored(theme::ACCENT)).collect(),
            commands().filter(|it| is_listed && !it.is_own()).map(entry).collect(),
        ]
    }
}
