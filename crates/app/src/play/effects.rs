//! Sounds, flashes and call-outs for what happens in a game.

use eframe::egui::{Align2, Color32, FontId, Painter, Rect, Vec2, vec2};
use minoforge_engine::{Clear, DropKind, Event, Outcome, Position, Rows, Spin};
use minoforge_rules::{Point, Ruleset};

use crate::audio::{Audio, Sound};
use crate::draw::FieldView;
use crate::language::{say, t};
use crate::theme;

const FLASH: f64 = 0.22;
const CALL_OUT: f64 = 1.4;

/// Each with the time at which it began.
#[derive(Default)]
pub struct Effects {
    lock: Option<(Vec<Point>, f64)>,
    clear: Option<(Rows, f64)>,
    call_outs: Vec<(String, Color32, f64)>,
    shake: Option<f64>,
    flash: Option<f64>,
}

/// What players call a lock: "T-spin double".
pub fn clear_name(clear: &Clear, rules: &Ruleset) -> String {
    let lines = match clear.lines {
        0 => String::new(),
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
    /// Reacts to the latest step.
    pub fn watch(&mut self, game: &Position, audio: &Audio, now: f64) {
        for event in game.events() {
            let sound = match event {
                Event::Shifted(_) => Sound::Shift,
                Event::Turned { .. } => Sound::Turn,
                Event::Blocked => Sound::Blocked,
                Event::Dropped(DropKind::Hard, _) => Sound::Drop,
                Event::Held(_) => Sound::Hold,
                Event::Locked { .. } => self.locked(game, now),
                Event::Level(level)
                    if game.rules().levels.by != minoforge_rules::settings::LevelsBy::Counter =>
                {
                    self.call(say!("level", level), theme::GOOD, now);
                    Sound::Level
                }
                Event::Ended(outcome) => {
                    if *outcome == Outcome::Won {
                        Sound::Win
                    } else {
                        Sound::Lose
                    }
                }
                Event::Message(text) => {
                    self.call(t(text).to_owned(), theme::COOL, now);
                    continue;
                }
                Event::Effect(name) => match self.named(name, now) {
                    Some(sound) => sound,
                    None => continue,
                },
                _ => continue,
            };
            audio.play(sound);
        }
    }

    fn named(&mut self, name: &str, now: f64) -> Option<Sound> {
        match name {
            "boom" | "shake" => self.shake = Some(now),
            "flash" => self.flash = Some(now),
            _ => {}
        }
        use Sound::{Blocked, Boom, Clear, Drop, Level, Lock, Lose, Turn, Win};
        let sounds = [
            ("turn", Turn),
            ("drop", Drop),
            ("lock", Lock),
            ("clear", Clear(1)),
            ("blocked", Blocked),
            ("level", Level),
            ("win", Win),
            ("lose", Lose),
            ("boom", Boom),
        ];
        sounds.into_iter().find(|sound| sound.0 == name).map(|sound| sound.1)
    }

    fn locked(&mut self, game: &Position, now: f64) -> Sound {
        let (clear, rules) = (game.last_clear(), game.rules());
        self.lock = (clear.lines == 0).then(|| (clear.piece.cells(rules).collect(), now));
        if clear.lines > 0 {
            self.clear = Some((clear.rows, now));
            self.call_outs.clear();
        }
        let pays = |term: minoforge_rules::Number| term > 0.into();
        let calls = [
            (clear.lines > 1 || clear.spin != Spin::None, clear_name(clear, rules), theme::ACCENT),
            (
                clear.terms.back_to_back.is_some_and(|factor| factor > 1.into()),
                t("Back to back").to_owned(),
                theme::COOL,
            ),
            (pays(clear.terms.combo), say!("combo", count = clear.combo), theme::COOL),
            (clear.chain > 0, say!("chain", count = clear.chain + 1), theme::COOL),
            (clear.perfect, t("Perfect clear").to_owned(), theme::GOOD),
            (clear.points != 0 && clear.lines > 0, format!("{:+}", clear.points), theme::TEXT),
        ];
        for (_, text, color) in calls.into_iter().filter(|call| call.0) {
            self.call(text, color, now);
        }
        if clear.lines > 0 { Sound::Clear(clear.lines) } else { Sound::Lock }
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
        let mut moving = false;
        let mut glow = |rect: Rect, strength: f32| {
            moving = true;
            painter.rect_filled(rect.intersect(view.rect), 0.0, Color32::WHITE.gamma_multiply(strength));
        };
        let left = |start| remaining(start, now, FLASH).filter(|_| motion);
        if let Some((cells, left)) =
            self.lock.as_ref().and_then(|(cells, start)| Some((cells, left(*start)?)))
        {
            for &Point { x, y } in cells {
                glow(view.at(x, y), 0.45 * left);
            }
        }
        if let Some((rows, left)) = self.clear.and_then(|(rows, start)| Some((rows, left(start)?))) {
            for y in rows.iter() {
                glow(view.row(y).shrink2(vec2(0.0, view.cell * (1.0 - left) / 2.0)), 0.85 * left);
            }
        }
        if let Some(left) = self.flash.or(self.shake).and_then(left) {
            glow(view.rect, if self.flash.is_some() { 0.5 * left } else { 0.0 });
        }
        let size = (view.rect.width() / 11.0).clamp(14.0, 30.0);
        let mut y = view.rect.top() + view.rect.height() * 0.22;
        for (text, color, start) in &self.call_outs {
            let Some(left) = remaining(*start, now, CALL_OUT) else { continue };
            let opacity = (4.0 * left).min(1.0);
            let galley = painter.layout(
                text.clone(),
                FontId::proportional(size),
                color.gamma_multiply(opacity),
                view.rect.width().max(200.0),
            );
            let rect = Align2::CENTER_TOP.anchor_size(
                eframe::egui::pos2(
                    view.rect.center().x,
                    y - if motion { size * (1.0 - left) / 2.0 } else { 0.0 },
                ),
                galley.size(),
            );
            painter.rect_filled(
                rect.expand2(vec2(8.0, 0.0)),
                6.0,
                theme::BACKDROP.gamma_multiply(0.7 * opacity),
            );
            painter.galley(rect.min, galley, *color);
            (moving, y) = (true, y + rect.height() + 2.0);
        }
        if moving {
            painter.ctx().request_repaint_after_secs(1.0 / 30.0);
        }
    }
}

/// The share of an effect that is still to run.
fn remaining(start: f64, now: f64, length: f64) -> Option<f32> {
    Some((1.0 - (now - start) / length) as f32).filter(|left| *left > 0.0)
}
