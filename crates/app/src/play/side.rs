//! The columns beside the field: hold, figures, previews, the goal and the keys.

use eframe::egui::{Painter, Rect, Ui};
use minoforge_engine::{Game, Gauge, Hook, Position, Wait};
use minoforge_library::Record;

use super::column::{Column, FIGURE, MARGINS, ROW};
use super::goals::goals;
use super::{Scene, counts_matches};
use crate::keys::{Command, Controls};
use crate::language::{clock, decimal, grouped, say, t};
use crate::picker::{best_result, ranked_result};
use crate::theme;

/// A label and its value.
type HudRow = (String, String);

pub fn seconds(game: &Position) -> f64 {
    game.frame() as f64 / game.rules().timing.tick_rate.to_f64()
}

pub fn pieces_a_second(game: &Position) -> String {
    Rates::of([game]).pieces_a_second()
}

/// What one player has done in some games, taken together.
#[derive(Default)]
pub struct Rates {
    pub attack: i64,
    pub sent: i64,
    pieces: i64,
    seconds: f64,
}

impl Rates {
    pub fn of<'a>(games: impl IntoIterator<Item = &'a Position>) -> Self {
        games.into_iter().fold(Self::default(), |sum, game| Self {
            attack: sum.attack + game.attack(),
            sent: sum.sent + game.sent(),
            pieces: sum.pieces + game.pieces(),
            seconds: sum.seconds + seconds(game),
        })
    }

    pub fn pieces_a_second(&self) -> String {
        self.over_time(self.pieces as f64, 2)
    }

    pub fn attack_a_minute(&self) -> String {
        self.over_time(60.0 * self.attack as f64, 1)
    }

    fn over_time(&self, amount: f64, decimals: usize) -> String {
        if self.seconds == 0.0 { "–".to_owned() } else { format!("{:.decimals$}", amount / self.seconds) }
    }
}

fn speed(game: &Game) -> String {
    let frames = game.frames_per_row().to_f64();
    let rows = game.rules().timing.tick_rate.to_f64() / frames;
    // A mod may skip any of the frames.
    let at_most = if game.hooks().contains(Hook::Skip) && !game.awaits_gravity() { "≤ " } else { "" };
    at_most.to_owned()
        + &match frames {
            _ if game.awaits_gravity() => "–".to_owned(),
            ..=0.0 => "∞".to_owned(),
            ..1.0 => format!("{:.1} G", 1.0 / frames),
            // A mod held the last piece still, which says nothing of the game.
            _ if rows < 1e-6 && game.outcome().is_some() => "–".to_owned(),
            _ if rows < 1e-6 => say!("rows-a-second", rows = 0),
            // With two figures, however slow.
            _ => say!(
                "rows-a-second",
                rows = format!("{rows:.*}", (1.0 - (rows * 1.005).log10().floor()).max(1.0) as usize)
            ),
        }
}

/// The lines or the matches cleared, with their name.
pub fn cleared(game: &Position) -> (&'static str, String) {
    (if counts_matches(game.rules()) { t("Matches") } else { t("Lines") }, lines_so_far(game).to_string())
}

/// With those of a chain that is under way, which the game pays step by step but counts at its end.
pub fn lines_so_far(game: &Position) -> i64 {
    let steps = game.output().steps.iter().filter(|_| matches!(game.waiting(), Some((Wait::Chain, _))));
    game.lines() + steps.map(|step| i64::from(step.lines)).sum::<i64>()
}

/// The record that this game is up against, with its name.
pub fn best(record: &Record, game: &Position) -> Option<(String, String)> {
    let ranked = match &game.output().rank {
        Some(rank) => Some(record.ranks.iter().find(|best| best.label == rank.label)?),
        None => record.ranks.first(),
    };
    Some(match ranked {
        Some(ranked) => (say!("best", result = t(&ranked.label)), ranked_result(ranked)),
        None => (t("Best").to_owned(), best_result(record, game.rules())?),
    })
}

/// What mods show, in their order, as cards. Plain values and timers that follow each other share one.
fn hud_cards(game: &Position) -> Vec<(&[HudRow], Option<&Gauge>)> {
    let gauge = |row: &HudRow| {
        game.output().gauges.get(&row.0).filter(|gauge| matches!(gauge, Gauge::Bar { .. } | Gauge::Table(_)))
    };
    let cards = game.hud().chunk_by(|one, next| gauge(one).is_none() && gauge(next).is_none());
    cards.map(|rows| (rows, gauge(&rows[0]))).collect()
}

/// In a column's units.
fn hud_height(game: &Position) -> f32 {
    let contents = hud_cards(game).into_iter().map(|card| match card {
        (_, Some(Gauge::Table(rows))) => ROW * (rows.len() + 1) as f32,
        (rows, _) => FIGURE * rows.len() as f32,
    });
    contents.map(|height| height + MARGINS).sum()
}

fn hud(column: &mut Column<'_>, game: &Position) {
    for (rows, gauge) in hud_cards(game) {
        let (label, text) = (t(&rows[0].0), &rows[0].1);
        match gauge {
            Some(Gauge::Bar { value, full, color }) => {
                let (value, full) = (value.to_f64(), full.to_f64());
                let share = if full == 0.0 { 0.0 } else { (value / full) as f32 };
                let text = format!("{} / {}", decimal(value), decimal(full));
                column.bar(label, &text, share, color.map_or(theme::COOL, theme::color));
            }
            Some(Gauge::Table(rows)) => {
                let rows: Vec<_> = rows.iter().map(|row| row.iter().map(|text| t(text)).collect()).collect();
                column.table((label, text), &rows, theme::COOL);
            }
            _ => {
                let figures = rows.iter().map(|(label, value)| (t(label), t(value).to_owned(), theme::COOL));
                column.figures(&figures.collect::<Vec<_>>());
            }
        }
    }
}

impl Scene<'_> {
    pub(super) fn hold(&self, column: &mut Column<'_>, room: Rect) {
        let game = self.session.game();
        if game.rules().queue.hold {
            column.pieces(
                self.palette(),
                t("Hold"),
                &[game.held()],
                room.height() / 6.0,
                if game.can_hold() { 1.0 } else { 0.4 },
            );
        }
    }

    pub(super) fn left_column(&self, ui: &Ui, painter: &Painter, room: Rect) {
        let (game, mut column) = (self.session.game(), Column::new(ui, painter, room));
        self.hold(&mut column, room);
        let cleared = cleared(game);
        let (best_of, best) = self.record.and_then(|record| best(record, game)).unzip();
        let figures = [
            (t("Score"), Some(grouped(game.score())), theme::ACCENT),
            (best_of.as_deref().unwrap_or_default(), best, theme::TEXT),
            (t("Grade"), game.grade().map(str::to_owned), theme::GOOD),
            (t("Level"), Some(game.level().to_string()), theme::TEXT),
            (cleared.0, Some(cleared.1), theme::TEXT),
            (t("Attack"), (game.attacks() || game.attack() > 0).then(|| grouped(game.attack())), theme::TEXT),
            (t("Speed"), Some(speed(game)), theme::TEXT),
            (t("Time"), Some(clock(seconds(game))), theme::TEXT),
            (t("Pieces a second"), Some(pieces_a_second(game)), theme::TEXT),
        ];
        column.figures(
            &figures
                .into_iter()
                .filter_map(|(label, value, color)| Some((label, value?, color)))
                .collect::<Vec<_>>(),
        );
    }

    pub(super) fn right_column(&self, ui: &Ui, painter: &Painter, room: Rect, with_keys: bool) {
        let (game, mut column) = (self.session.game(), Column::new(ui, painter, room));
        let (goals, controls) = (goals(game), self.controls.as_ref().filter(|_| with_keys));
        // Where a mod adds a button, the list always has room, and so for the others too.
        let keys = controls
            .filter(|_| !game.own_buttons().is_empty())
            .map_or(0.0, |controls| controls.buttons().count() as f32 * ROW + MARGINS);
        let cards = goals.len() as f32 * (FIGURE + MARGINS) + hud_height(game) + keys;
        let previews: Vec<_> = game.coming().take(game.previews().count()).map(Some).collect();
        if !previews.is_empty() {
            let spare = room.height() - (cards + ROW + MARGINS) * column.unit;
            let height =
                spare.clamp(room.height() * 0.2, room.height() * if cards > 0.0 { 0.4 } else { 0.48 });
            column.pieces(self.palette(), t("Next"), &previews, height, 1.0);
        }
        // The cards shrink together if there are too many to fit.
        column.unit = column.unit.min(column.free.height() / cards.max(1.0)).max(7.0);
        for (label, value, share) in goals {
            column.bar(label, &value, share, theme::GOOD);
        }
        hud(&mut column, game);
        if let Some(controls) = controls {
            Self::key_list(&mut column, controls);
        }
    }

    fn key_list(column: &mut Column<'_>, controls: &Controls<'_>) {
        let mut commands: Vec<_> =
            controls.buttons().map(Command::Game).chain([Command::Pause, Command::Help]).collect();
        let fitting = column.rows_left();
        if fitting < commands.len() {
            // A mod's buttons are the ones that the player cannot know.
            commands.sort_by_key(|command| !command.is_own());
            commands.truncate(fitting);
        }
        if fitting >= 3 || commands.first().is_some_and(|command| command.is_own()) {
            let rows = commands.iter().map(|&command| (controls.label(command), controls.describe(command)));
            column.list(&rows.collect::<Vec<_>>());
        }
    }
}
