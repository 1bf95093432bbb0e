//! What is called out beside the field.

use eframe::egui::{Color32, Painter, Rect};
use minoforge_engine::{Clear, Event, Position};
use minoforge_rules::Ruleset;
use minoforge_rules::settings::LevelsBy;

use super::lettering::{self, Line, SHOWN};
use super::names::{size_name, spin_name};
use super::{Effects, SPIN, counts_matches};
use crate::language::{grouped, say, t};
use crate::theme;

/// The seconds within which attacks add up to one call-out.
const SPIKE: f64 = 1.4;
const NOTES: usize = 3;

#[derive(Default)]
pub(super) struct CallOuts {
    spike: Option<Spike>,
    /// Of the latest clear or spin.
    clear: Vec<Line>,
    /// Levels, a chain's total and what mods say.
    notes: Vec<Line>,
}

/// The latest run of attacks.
#[derive(Clone, Copy, Default)]
struct Spike {
    made: u64,
    cancelled: u64,
    grown_at: f64,
}

impl CallOuts {
    /// Points are called out to one who plays alone, and attack in a match.
    pub fn watch(&mut self, game: &Position, is_alone: bool, now: f64) {
        let (events, steps, rules) = (game.events(), &game.output().steps, game.rules());
        let has_cleared = events.iter().any(|event| matches!(event, Event::Cleared { .. }));
        let is_scored = events.contains(&Event::Scored);
        if has_cleared || (is_scored && steps.is_empty()) {
            let clear = steps.last().filter(|_| !is_scored).unwrap_or(game.last_clear());
            let lines = lines_of(clear, rules, is_alone, now);
            if has_cleared {
                self.notes.retain(|note| note.start == now);
            }
            if has_cleared || !lines.is_empty() {
                self.clear = lines;
            }
        } else if is_scored
            && is_alone
            && steps.last().is_some_and(|step| step.points != game.last_clear().points)
        {
            // Each step has had its call-out.
            self.note(say!("chain-total", points = signed(game.last_clear().points)), theme::ACCENT, now);
        }
        for event in events {
            match event {
                Event::Attacked(amount) if !is_alone => self.attack(*amount, 0, now),
                Event::Cancelled(amount) if !is_alone => self.attack(0, *amount, now),
                Event::Level(level) if rules.levels.by != LevelsBy::Counter => {
                    self.note(say!("level", level), theme::GOOD, now);
                }
                Event::Message(text) => match text.strip_prefix('+').map(str::parse) {
                    Some(Ok(points)) => self.note(signed(points), theme::TEXT, now),
                    _ => self.note(t(text).to_owned(), theme::COOL, now),
                },
                _ => {}
            }
        }
    }

    fn attack(&mut self, made: u32, cancelled: u32, now: f64) {
        // What is cancelled belongs to the attack before it, however long that waited to leave.
        let so_far = self.spike.filter(|spike| made == 0 || now - spike.grown_at < SPIKE).unwrap_or_default();
        self.spike = Some(Spike {
            made: so_far.made + u64::from(made),
            cancelled: so_far.cancelled + u64::from(cancelled),
            grown_at: now,
        });
    }

    fn note(&mut self, text: String, color: Color32, now: f64) {
        self.notes.retain(|note| now - note.start < SHOWN);
        self.notes.drain(..self.notes.len().saturating_sub(NOTES - 1));
        self.notes.push(Line { text, color, size: 0.9, start: now });
    }
}

impl Effects {
    /// Against the right edge of `room`, from its top down. The attack comes first.
    pub(in crate::play) fn call_out_beside(&self, painter: &Painter, room: Rect) {
        let CallOuts { spike, clear, notes } = &self.call_outs;
        let now = painter.ctx().time();
        let mut attack = Vec::new();
        if let Some(Spike { made, cancelled, grown_at: start }) =
            spike.filter(|spike| now - spike.grown_at < SHOWN)
        {
            let size = 2.0 + 0.06 * made.min(12) as f32;
            attack.extend((made > 0).then(|| Line {
                text: format!("+{made}"),
                color: theme::BAD,
                size,
                start,
            }));
            attack.extend((cancelled > 0).then(|| Line {
                text: say!("attack-cancelled", count = cancelled),
                color: theme::GOOD,
                size: 0.8,
                start,
            }));
        }
        let lines: Vec<_> =
            attack.iter().chain(clear).chain(notes).filter(|line| now - line.start < SHOWN).collect();
        lettering::paint(painter, room, &lines, self.has_motion.get());
    }
}

/// Of a whole lock, or one step of its chain. The greater the feat, the larger its line.
fn lines_of(clear: &Clear, rules: &Ruleset, is_alone: bool, start: f64) -> Vec<Line> {
    let (is_rows, terms) = (!counts_matches(rules), &clear.terms);
    let (is_back_to_back, is_combo) = if is_alone {
        (terms.back_to_back.is_some_and(|factor| factor > 1.into()), terms.combo > 0.into())
    } else {
        (clear.back_to_back > 0, clear.combo > 0 && is_rows)
    };
    let grown = |from: f32, by: f32, count: u32, most: u32| from + by * count.min(most) as f32;
    let spin = spin_name(clear, rules, "");
    // A plain lock may pay too, and is no feat.
    if clear.lines == 0 && spin.is_none() {
        return Vec::new();
    }
    let size = match clear.chain {
        0 => grown(if spin.is_some() { 1.4 } else { 0.95 }, 0.22, clear.lines, 4).min(1.9),
        _ => 1.0,
    };
    let size_color = if clear.chain == 0 && clear.lines >= 4 { theme::ACCENT } else { theme::TEXT };
    let back_to_back = || match clear.back_to_back {
        0 | 1 => t("Back to back").to_owned(),
        count => format!("{} ×{count}", t("Back to back")),
    };
    let lines = [
        (clear.chain > 0).then(|| {
            (say!("chain", count = clear.chain + 1), theme::ACCENT, grown(1.4, 0.12, clear.chain, 6))
        }),
        spin.map(|name| (name, SPIN, 1.15)),
        (clear.lines > u32::from(!is_rows)).then(|| (size_name(clear, rules), size_color, size)),
        clear.perfect.then(|| (t("Perfect clear").to_owned(), theme::GOOD, 1.6)),
        is_back_to_back.then(|| (back_to_back(), theme::ACCENT, 0.85)),
        is_combo
            .then(|| (say!("combo", count = clear.combo), theme::COOL, grown(0.95, 0.05, clear.combo, 10))),
        (is_alone && clear.points != 0).then(|| (signed(clear.points), theme::DIM, 0.9)),
    ];
    lines.into_iter().flatten().map(|(text, color, size)| Line { text, color, size, start }).collect()
}

fn signed(points: i64) -> String {
    format!("{}{}", if points < 0 { "" } else { "+" }, grouped(points))
}
