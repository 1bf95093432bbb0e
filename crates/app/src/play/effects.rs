//! Flashes and call-outs for what happens in a game.

use eframe::egui::text::LayoutJob;
use eframe::egui::{Align, Align2, Color32, FontId, Painter, Rect, Vec2, pos2, vec2};
use minoforge_engine::{Cell, Clear, Event, Position, Rows, Spin};
use minoforge_rules::settings::{ClearBy, LevelsBy};
use minoforge_rules::{Point, Ruleset};

use super::sounds;
use crate::audio::{Audio, Sound};
use crate::draw::FieldView;
use crate::language::{grouped, say, t};
use crate::theme;

const FLASH: f64 = 0.22;
const CALL_OUT: f64 = 1.4;
/// The seconds within which attacks add up to one call-out.
const SPIKE: f64 = 1.4;

/// Each with the time at which it began.
#[derive(Default)]
pub struct Effects {
    /// Which piece of the game has locked.
    lock: Option<(i64, f64)>,
    clear: Option<(Rows, f64)>,
    /// The cells that mods have cleared outside a chain, which the game does not wait for.
    swept: Vec<(Point, Cell, f64)>,
    call_outs: Vec<(String, Color32, f64)>,
    shake: Option<f64>,
    flash: Option<f64>,
    /// The most rows above the field that marks have needed. They are kept, so that the field does not jump about.
    marked_rows: i32,
    audience: Audience,
    /// The attack of the latest run of attacks, how much of it has cancelled, and when it last grew.
    spike: Option<(u64, u64, f64)>,
}

/// Whom a game is shown to.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Audience {
    #[default]
    Alone,
    /// Its player, in a match, where attack counts and points do not.
    Player,
    /// Anyone else, who hears only its clears.
    Onlooker,
}

/// Whether what the engine counts as lines are matches to the player.
pub fn counts_matches(rules: &Ruleset) -> bool {
    rules.clear.by != ClearBy::Rows
}

/// What players call a lock: "T-spin double".
pub fn clear_name(clear: &Clear, rules: &Ruleset) -> String {
    let lines = match clear.lines {
        0 => String::new(),
        count if counts_matches(rules) => say!("matches", count),
        1 => t("Single").to_owned(),
        2 => t("Double").to_owned(),
        3 => t("Triple").to_owned(),
        lines => say!("lines", count = lines),
    };
    let piece = &rules.piece(clear.piece.piece).name;
    match clear.spin {
        Spin::None => lines,
        Spin::Mini => say!("mini-spin", piece, lines = lines.to_lowercase()).trim().to_owned(),
        Spin::Full => say!("spin", piece, lines = lines.to_lowercase()).trim().to_owned(),
    }
}

impl Effects {
    /// For one side of a match.
    pub fn in_match(is_a_persons: bool) -> Self {
        Self { audience: if is_a_persons { Audience::Player } else { Audience::Onlooker }, ..Self::default() }
    }

    /// Reacts to the latest step.
    pub fn watch(&mut self, game: &Position, audio: &Audio, now: f64) {
        for sound in sounds::of_step(game) {
            if self.audience != Audience::Onlooker || matches!(sound, Sound::Clear(..) | Sound::Chain(_)) {
                audio.play(sound);
            }
        }
        self.swept.retain(|swept| now - swept.2 < FLASH);
        self.marked_rows = self.marked_rows(game);
        if self.audience != Audience::Alone {
            self.watch_exchange(game, audio, now);
        }
        let (events, steps) = (game.events(), &game.output().steps);
        let is_scored = events.contains(&Event::Scored);
        let cleared = events.iter().rposition(|event| matches!(event, Event::Cleared { .. }));
        for (index, event) in events.iter().enumerate() {
            match event {
                Event::Locked { .. } => {
                    let is_counted = events[index..].contains(&Event::Scored);
                    self.lock = Some((game.pieces() + i64::from(!is_counted), now));
                }
                Event::Cleared { .. } if cleared == Some(index) => {
                    self.call_outs.clear();
                    let step = steps.last().unwrap_or(game.last_clear());
                    self.clear = game.output().vanishing.is_empty().then_some((step.rows, now));
                    if !is_scored {
                        self.call_clear(step, game.rules(), now);
                    }
                }
                Event::Scored if cleared.is_some() || steps.is_empty() => {
                    self.call_clear(game.last_clear(), game.rules(), now);
                }
                // Each step has had its call-out.
                Event::Scored
                    if self.audience == Audience::Alone
                        && steps.last().is_some_and(|step| step.points != game.last_clear().points) =>
                {
                    let points = signed(game.last_clear().points);
                    self.call(say!("chain-total", points), theme::ACCENT, now);
                }
                Event::Level(level) if game.rules().levels.by != LevelsBy::Counter => {
                    self.call(say!("level", level), theme::GOOD, now);
                }
                Event::Swept(cells) => self.swept.extend(cells.iter().map(|&(at, cell)| (at, cell, now))),
                Event::Message(text) => match text.strip_prefix('+').map(str::parse) {
                    Some(Ok(points)) => self.call(signed(points), theme::TEXT, now),
                    _ => self.call(t(text).to_owned(), theme::COOL, now),
                },
                Event::Effect(name) if name == "flash" => self.flash = Some(now),
                Event::Effect(name) if name == "boom" || name == "shake" => self.shake = Some(now),
                _ => {}
            }
        }
    }

    fn watch_exchange(&mut self, game: &Position, audio: &Audio, now: f64) {
        for event in game.events() {
            let (made, cancelled) = match *event {
                Event::Attacked(amount) => (amount, 0),
                Event::Cancelled(amount) => (0, amount),
                _ => continue,
            };
            // What is cancelled belongs to the attack before it, however long that waited to leave.
            let so_far = self.spike.filter(|spike| made == 0 || now - spike.2 < SPIKE).unwrap_or_default();
            self.spike = Some((so_far.0 + u64::from(made), so_far.1 + u64::from(cancelled), now));
        }
        let has_landed =
            game.events().iter().any(|event| matches!(event, Event::Garbage { .. } | Event::Showered { .. }));
        if has_landed && self.audience == Audience::Player {
            audio.play(Sound::Boom);
        }
    }

    /// Calls out a whole lock, or one step of its chain.
    fn call_clear(&mut self, clear: &Clear, rules: &Ruleset, now: f64) {
        let pays = |term: minoforge_rules::Number| term > 0.into();
        let is_alone = self.audience == Audience::Alone;
        let calls = [
            (clear.chain > 0, say!("chain", count = clear.chain + 1), theme::ACCENT),
            (clear.lines > 1 || clear.spin != Spin::None, clear_name(clear, rules), theme::ACCENT),
            (
                if is_alone {
                    clear.terms.back_to_back.is_some_and(|factor| factor > 1.into())
                } else {
                    clear.back_to_back > 0
                },
                t("Back to back").to_owned(),
                theme::COOL,
            ),
            (
                if is_alone { pays(clear.terms.combo) } else { clear.combo > 0 && !counts_matches(rules) },
                say!("combo", count = clear.combo),
                theme::COOL,
            ),
            (clear.perfect, t("Perfect clear").to_owned(), theme::GOOD),
            (is_alone && clear.points != 0 && clear.lines > 0, signed(clear.points), theme::TEXT),
        ];
        for (_, text, color) in calls.into_iter().filter(|call| call.0) {
            self.call(text, color, now);
        }
    }

    /// The rows above the field to leave for marks.
    pub(super) fn marked_rows(&self, game: &Position) -> i32 {
        game.marks().keys().map(|at| at.y + 1 - game.rules().grid.height).fold(self.marked_rows, i32::max)
    }

    /// The cells that mods have just cleared, each with the share of its size that is left.
    pub(super) fn swept(&self, now: f64) -> impl Iterator<Item = (Point, Cell, f32)> {
        self.swept
            .iter()
            .filter_map(move |&(at, cell, start)| Some((at, cell, remaining(start, now, FLASH)?)))
    }

    /// The piece that has just locked, by its number, and how brightly it still glows.
    pub(super) fn lock_glow(&self, now: f64) -> Option<(i64, f32)> {
        self.lock.and_then(|(number, start)| Some((number, 0.45 * remaining(start, now, FLASH)?)))
    }

    fn call(&mut self, text: String, color: Color32, now: f64) {
        self.call_outs.retain(|call| now - call.2 < CALL_OUT);
        self.call_outs.drain(..self.call_outs.len().saturating_sub(5));
        self.call_outs.push((text, color, now));
    }

    /// How far the field is shaken.
    pub(super) fn jolt(&self, now: f64) -> Vec2 {
        let left = self.shake.and_then(|start| remaining(start, now, FLASH)).unwrap_or(0.0);
        (vec2((now * 90.0).sin() as f32, (now * 70.0).cos() as f32) * 5.0 * left).round()
    }

    pub(super) fn paint(&self, painter: &Painter, view: &FieldView, now: f64, motion: bool) {
        let mut moving = motion && (self.lock_glow(now).is_some() || self.swept(now).next().is_some());
        let mut glow = |rect: Rect, strength: f32| {
            moving = true;
            painter.rect_filled(rect.intersect(view.rect), 0.0, Color32::WHITE.gamma_multiply(strength));
        };
        let left = |start| remaining(start, now, FLASH).filter(|_| motion);
        if let Some((rows, left)) = self.clear.and_then(|(rows, start)| Some((rows, left(start)?))) {
            for y in rows.iter() {
                glow(view.row(y).shrink2(vec2(0.0, view.cell * (1.0 - left) / 2.0)), 0.85 * left);
            }
        }
        if let Some(left) = self.flash.or(self.shake).and_then(left) {
            glow(view.rect, if self.flash.is_some() { 0.5 * left } else { 0.0 });
        }
        if moving {
            keep_moving(painter);
        }
    }

    /// The call-outs that still show, each with its colour and the share of its time that is left.
    fn showing(&self, now: f64) -> impl Iterator<Item = (&String, Color32, f32)> {
        self.call_outs
            .iter()
            .filter_map(move |(text, color, start)| Some((text, *color, remaining(*start, now, CALL_OUT)?)))
    }

    pub(super) fn call_out_over(&self, painter: &Painter, field: Rect, motion: bool) {
        let size = (field.width() / 11.0).clamp(14.0, 30.0);
        let mut y = field.top() + field.height() * 0.22;
        for (text, color, left) in self.showing(painter.ctx().time()) {
            let font = FontId::proportional(size);
            let galley = painter.layout(text.clone(), font, faded(color, left), field.width().max(200.0));
            let top = y - if motion { size * (1.0 - left) / 2.0 } else { 0.0 };
            let rect = Align2::CENTER_TOP.anchor_size(pos2(field.center().x, top), galley.size());
            painter.rect_filled(
                rect.expand2(vec2(8.0, 0.0)),
                6.0,
                faded(theme::BACKDROP.gamma_multiply(0.7), left),
            );
            painter.galley(rect.min, galley, color);
            y += rect.height() + 2.0;
            keep_moving(painter);
        }
    }

    /// In a match they keep off the field, and the attack comes first.
    pub(super) fn call_out_beside(&self, painter: &Painter, room: Rect) {
        let (now, size) = (painter.ctx().time(), (room.width() / 6.5).clamp(11.0, 26.0).floor());
        let mut lines = Vec::new();
        if let Some((made, cancelled, left)) = self
            .spike
            .and_then(|(made, cancelled, at)| Some((made, cancelled, remaining(at, now, CALL_OUT)?)))
        {
            lines.extend((made > 0).then(|| (format!("+{made}"), faded(theme::BAD, left), size * 2.2)));
            lines.extend((cancelled > 0).then(|| {
                (say!("attack-cancelled", count = cancelled), faded(theme::GOOD, left), size * 0.85)
            }));
        }
        lines.extend(self.showing(now).map(|(text, color, left)| (text.clone(), faded(color, left), size)));
        let mut y = room.top();
        for (text, color, size) in lines {
            let job =
                LayoutJob::simple(text, FontId::proportional(size.floor().max(11.0)), color, room.width());
            let galley = painter.layout_job(LayoutJob { halign: Align::Max, ..job });
            let top = y;
            y += galley.size().y;
            if y <= room.bottom() {
                painter.galley(pos2(room.right(), top), galley, color);
            }
            keep_moving(painter);
        }
    }
}

fn keep_moving(painter: &Painter) {
    painter.ctx().request_repaint_after_secs(1.0 / 30.0);
}

/// A call-out's colour when this share of its time is left.
fn faded(color: Color32, left: f32) -> Color32 {
    color.gamma_multiply((4.0 * left).min(1.0))
}

fn signed(points: i64) -> String {
    format!("{}{}", if points < 0 { "" } else { "+" }, grouped(points))
}

/// The share of an effect that is still to run.
fn remaining(start: f64, now: f64, length: f64) -> Option<f32> {
    Some((1.0 - (now - start) / length) as f32).filter(|left| *left > 0.0)
}
