//! The columns beside the field: hold, figures, previews, the goal and the keys.

use eframe::egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Sense, Ui, pos2, vec2};
use minoforge_engine::{Board, Game, Hook, Position};
use minoforge_rules::PieceId;

use super::{Scene, help};
use crate::draw::piece_in;
use crate::keys::Command;
use crate::language::{clock, grouped, say, t};
use crate::picker::best_result;
use crate::theme;

/// Cards stacked downward, sized by the column's width.
struct Column<'a> {
    ui: &'a Ui,
    painter: &'a Painter,
    free: Rect,
    /// The size of small text.
    unit: f32,
}

impl<'a> Column<'a> {
    fn new(ui: &'a Ui, painter: &'a Painter, free: Rect) -> Self {
        Self { ui, painter, free, unit: (free.width() / 10.5).clamp(10.0, 18.0).round() }
    }

    fn card(&mut self, height: f32) -> Rect {
        let card = self.free.with_max_y(self.free.top() + height + self.unit);
        self.painter.rect_filled(card, 7.0, theme::PANEL);
        self.free.min.y = card.bottom() + self.unit * 0.6;
        card.shrink2(vec2(self.unit * 0.7, self.unit * 0.5))
    }

    /// Lets a screen reader find a painted figure.
    fn announce(&self, rect: Rect, label: &str, value: &str) {
        let id = self.ui.scope_id().with((label, rect.left() as i32, rect.top() as i32));
        theme::named(self.ui.interact(rect, id, Sense::hover()), &format!("{label}: {value}"));
    }

    /// Text that is made smaller if it would not fit.
    fn text(&self, at: Pos2, anchor: Align2, text: &str, (size, width): (f32, f32), color: Color32) {
        let layout = |size: f32| {
            self.painter.layout_no_wrap(text.to_owned(), FontId::proportional(size.floor().max(7.0)), color)
        };
        let galley = Some(layout(size))
            .filter(|galley| galley.size().x <= width)
            .unwrap_or_else(|| layout(size * width / layout(size).size().x));
        self.painter
            .with_clip_rect(
                self.painter.clip_rect().intersect(self.free.with_min_y(0.0).with_max_y(f32::MAX)),
            )
            .galley(anchor.anchor_size(at, galley.size()).min, galley, color);
    }

    fn figures(&mut self, figures: &[(&str, String, Color32)]) {
        let unit = self.unit;
        let step = (unit * 3.6).min((self.free.height() - unit) / figures.len() as f32).max(unit * 2.2);
        let card = self.card(step * figures.len() as f32);
        for (index, (label, value, color)) in figures.iter().enumerate() {
            let top = card.top() + step * index as f32;
            self.announce(card.with_min_y(top).with_max_y(top + step), label, value);
            self.text(
                pos2(card.left(), top),
                Align2::LEFT_TOP,
                label,
                (unit * 0.92, card.width()),
                theme::DIM,
            );
            self.text(
                pos2(card.left(), top + unit * 1.1),
                Align2::LEFT_TOP,
                value,
                (step * 0.44, card.width()),
                *color,
            );
        }
    }

    fn pieces(
        &mut self,
        scene: &Scene<'_>,
        label: &str,
        pieces: &[Option<PieceId>],
        room: f32,
        opacity: f32,
    ) {
        let (unit, count) = (self.unit, pieces.len());
        let across = if count > 8 { 2 } else { 1 };
        let slot = (unit * 4.4).min(room / count.div_ceil(across) as f32);
        let card = self.card(unit * 1.4 + slot * count.div_ceil(across) as f32);
        self.text(card.min, Align2::LEFT_TOP, label, (unit * 0.92, card.width()), theme::DIM);
        for (index, piece) in pieces.iter().enumerate().filter_map(|(index, piece)| Some((index, (*piece)?)))
        {
            let size = vec2(card.width() / across as f32, slot);
            let rect = Rect::from_min_size(
                card.min
                    + vec2((index % across) as f32 * size.x, unit * 1.4 + (index / across) as f32 * slot),
                size,
            );
            piece_in(
                self.painter,
                scene.palette(),
                piece,
                rect.shrink(slot / 12.0),
                unit * 1.6 / scene.session.game().rules().grid.piece_scale as f32,
                opacity,
            );
        }
    }

    fn bar(&mut self, label: &str, value: &str, share: f32, color: Color32) {
        let (unit, card) = (self.unit, self.card(self.unit * 3.6));
        self.announce(card, label, value);
        self.text(card.min, Align2::LEFT_TOP, label, (unit * 0.92, card.width()), theme::DIM);
        self.text(
            card.min + vec2(0.0, unit * 1.2),
            Align2::LEFT_TOP,
            value,
            (unit * 1.15, card.width()),
            theme::TEXT,
        );
        let track = card.with_min_y(card.bottom() - unit * 0.45);
        self.painter.rect_filled(track, 3.0, theme::LINE);
        self.painter.rect_filled(
            track.with_max_x(track.left() + track.width() * share.clamp(0.0, 1.0)),
            3.0,
            color,
        );
    }
}

pub fn seconds(game: &Position) -> f64 {
    game.frame() as f64 / game.rules().timing.tick_rate.to_f64()
}

pub fn pieces_a_second(game: &Position) -> String {
    if game.frame() == 0 { "–".to_owned() } else { format!("{:.2}", game.pieces() as f64 / seconds(game)) }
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
            _ if rows < 1e-6 => say!("rows-a-second", rows = 0),
            // With two figures, however slow.
            _ => say!(
                "rows-a-second",
                rows = format!("{rows:.*}", (1.0 - (rows * 1.005).log10().floor()).max(1.0) as usize)
            ),
        }
}

/// Each goal's name, progress and share done.
fn goals(game: &Position) -> Vec<(&'static str, String, f32)> {
    let (rules, goal) = (game.rules(), &game.rules().goal);
    let counted = [
        (t("Goal: lines"), goal.lines, game.lines(), 0),
        (t("Goal: score"), goal.score, game.score(), 0),
        (t("Goal: pieces"), goal.pieces, game.pieces(), 0),
        (t("Goal: level"), goal.level.map(i64::from), game.level().into(), game.start_level().into()),
    ];
    let counts = counted.into_iter().filter_map(|(name, target, done, start)| {
        let share = (done - start) as f32 / (target? - start).max(1) as f32;
        Some((name, format!("{} / {}", grouped(done), grouped(target?)), share))
    });
    let time = help::time_goal(rules).map(|total| {
        (t("Time left"), clock((total - seconds(game)).max(0.0)), (seconds(game) / total) as f32)
    });
    let garbage = goal.garbage.then(|| {
        let board = Board::drawn(&rules.grid.board, rules);
        let drawn = (0..rules.grid.board.height()).filter(|&y| board.has_garbage(y)).count() as i32;
        let total = (drawn + rules.garbage.total.unwrap_or(rules.garbage.rows)).max(1);
        (t("Garbage left"), game.garbage_left().to_string(), 1.0 - game.garbage_left() as f32 / total as f32)
    });
    counts.chain(time).chain(garbage).collect()
}

impl Scene<'_> {
    pub(super) fn left_column(&self, ui: &Ui, painter: &Painter, room: Rect) {
        let (game, mut column) = (self.session.game(), Column::new(ui, painter, room));
        let rules = game.rules();
        if rules.queue.hold {
            column.pieces(
                self,
                t("Hold"),
                &[game.hold()],
                room.height() / 6.0,
                if game.can_hold() { 1.0 } else { 0.4 },
            );
        }
        let figures = [
            (t("Score"), Some(grouped(game.score())), theme::ACCENT),
            (t("Best"), self.record.and_then(|record| best_result(record, rules)), theme::TEXT),
            (t("Grade"), game.grade().map(str::to_owned), theme::GOOD),
            (t("Level"), Some(game.level().to_string()), theme::TEXT),
            (t("Lines"), Some(game.lines().to_string()), theme::TEXT),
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

    pub(super) fn right_column(&self, ui: &Ui, painter: &Painter, room: Rect) {
        let (game, mut column) = (self.session.game(), Column::new(ui, painter, room));
        let goals = goals(game);
        let for_more_goals = goals.len().saturating_sub(1) as f32 * column.unit * 2.6;
        let previews: Vec<_> = game.previews().map(Some).collect();
        if !previews.is_empty() {
            column.pieces(
                self,
                t("Next"),
                &previews,
                (room.height() * if game.hud().is_empty() { 0.48 } else { 0.4 } - for_more_goals)
                    .max(room.height() * 0.15),
                1.0,
            );
        }
        for (label, value, share) in goals {
            column.bar(label, &value, share, theme::GOOD);
        }
        if !game.hud().is_empty() {
            column.figures(
                &game
                    .hud()
                    .iter()
                    .map(|(label, value)| (t(label), t(value).to_owned(), theme::COOL))
                    .collect::<Vec<_>>(),
            );
        }
        let (unit, step) = (column.unit, column.unit * 1.5);
        let commands: Vec<_> = help::buttons(game.rules())
            .into_iter()
            .map(Command::Game)
            .chain([Command::Pause, Command::Help])
            .collect();
        let fitting = ((column.free.height() - unit) / step) as usize;
        if self.with_keys && fitting >= 3 {
            let card = column.card(step * commands.len().min(fitting) as f32);
            for (index, &command) in commands.iter().take(fitting).enumerate() {
                let (y, size) = (card.top() + step * (index as f32 + 0.5), (unit * 0.92, card.width() / 2.0));
                column.text(pos2(card.left(), y), Align2::LEFT_CENTER, command.label(), size, theme::DIM);
                column.text(
                    pos2(card.right(), y),
                    Align2::RIGHT_CENTER,
                    &self.services.preferences.keys.describe(command),
                    size,
                    theme::TEXT,
                );
            }
        }
    }
}
