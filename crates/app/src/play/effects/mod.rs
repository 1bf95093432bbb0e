//! What is seen and heard of a game besides its state. Effects only watch, so none can change how it plays.

mod call_outs;
mod danger;
mod debris;
mod lettering;
mod names;
mod nudge;
mod trails;
mod witness;

use eframe::egui::{Color32, Painter, Vec2};
use minoforge_engine::{Cell, Clear, DropKind, Event, Position, Spin, Wait};
use minoforge_rules::{Point, Ruleset};
pub use names::{clear_name, counts_matches};

use self::call_outs::CallOuts;
use self::danger::Danger;
use self::debris::Debris;
use self::nudge::Nudges;
use self::trails::Trails;
use self::witness::{Cells, Sight, Witness};
use super::{countdown, sounds};
use crate::audio::{Audio, Sound};
use crate::draw::{FieldView, Ink, Palette};
use crate::theme;

const FLASH: f64 = 0.22;
/// Flashes that follow each other sooner than this are not safe to watch.
const SAFE_GAP: f64 = 0.35;
/// The seconds before the end of a chain's pause at which its cells burst.
const BURSTS_BEFORE: f64 = 0.12;
/// The colour of all that tells of a spin.
const SPIN: Color32 = Color32::from_rgb(0xd9, 0x9b, 0xff);

/// Each time in it is that at which something began.
#[derive(Default)]
pub struct Effects {
    audience: Audience,
    witness: Witness,
    call_outs: CallOuts,
    danger: Danger,
    debris: Debris,
    nudges: Nudges,
    trails: Trails,
    lock: Option<LockFlash>,
    /// The cells that a chain pauses for, and the force with which they will burst.
    fuse: Option<Fuse>,
    /// The cells that mods have cleared outside a chain, which the game does not wait for.
    swept: Vec<(Point, Cell, f64)>,
    flash: Option<f64>,
    go: Option<f64>,
    /// The most rows above the field that marks have needed. They are kept, so that the field does not jump about.
    marked_rows: i32,
    /// Whether the field was last painted with movement. The call-outs beside it do the same.
    has_motion: std::cell::Cell<bool>,
}

/// A clear whose cells have yet to burst.
struct Fuse {
    cells: Cells,
    force: f32,
    is_perfect: bool,
}

#[derive(Clone, Copy)]
struct LockFlash {
    /// Which piece of the game it is.
    number: i64,
    strength: f32,
    start: f64,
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

impl Effects {
    /// The seconds after a step by which all on the field has come to rest. Call-outs last longer.
    pub const SETTLED: f64 = debris::LONGEST;

    /// For one side of a match.
    pub fn in_match(is_a_persons: bool) -> Self {
        Self { audience: if is_a_persons { Audience::Player } else { Audience::Onlooker }, ..Self::default() }
    }

    /// Takes in a game as it stands, so that the very next step can be shown whole.
    pub fn meet(&mut self, game: &Position) {
        self.witness.remember(game);
    }

    /// A countdown has run out.
    pub fn go(&mut self, now: f64) {
        self.go = Some(now);
    }

    /// Reacts to the latest step.
    pub fn watch(&mut self, game: &Position, audio: &Audio, now: f64) {
        let has_landed =
            game.events().iter().any(|event| matches!(event, Event::Garbage { .. } | Event::Showered { .. }));
        let thud = (has_landed && self.audience == Audience::Player).then_some(Sound::Boom);
        let alarm = self.danger.watch(game, now).then_some(Sound::Danger);
        for sound in sounds::of_step(game).into_iter().chain(thud).chain(alarm) {
            if self.audience != Audience::Onlooker || matches!(sound, Sound::Clear(..) | Sound::Chain(_)) {
                audio.play(sound);
            }
        }
        if thud.is_some() {
            self.nudges.push(Vec2::UP, 0.3, now);
        }
        self.marked_rows = self.marked_rows(game);
        self.call_outs.watch(game, self.audience == Audience::Alone, now);
        self.watch_field(game, now);
        self.witness.remember(game);
    }

    fn watch_field(&mut self, game: &Position, now: f64) {
        self.swept.retain(|swept| now - swept.2 < FLASH && is_known(swept.1, game.rules()));
        let events = game.events();
        let has_cleared = events.iter().any(|event| matches!(event, Event::Cleared { .. }));
        if has_cleared {
            self.burst_fuse(game, now);
            self.clear(game, now);
        }
        for event in events {
            match event {
                Event::Dropped(DropKind::Hard, rows @ 1..) if Sight::of(game).lasts(FLASH) => {
                    self.trails.add(&self.witness.landed(game), *rows, game, now);
                }
                Event::Locked { .. } if Sight::of(game).lasts(FLASH) => self.lock(game, has_cleared, now),
                Event::Swept(cells) if !cells.is_empty() => {
                    let force = (cells.len() as f32 / game.board().width() as f32 * 0.15).clamp(0.1, 0.8);
                    let seen = Sight::of(game).keep(cells.clone());
                    let room = debris::CELLS.saturating_sub(self.swept.len());
                    self.swept.extend(debris::sample(&seen, room).map(|&(at, cell)| (at, cell, now)));
                    self.burst(&seen, force, game, now);
                }
                Event::Effect(name) if name == "flash" => {
                    self.flash = self.flash.filter(|last| now - last < SAFE_GAP).or(Some(now));
                }
                Event::Effect(name) if name == "boom" || name == "shake" => self.nudges.shake(now),
                _ => {}
            }
        }
        if pause(game, Wait::Chain).is_none_or(|left| left <= BURSTS_BEFORE) {
            self.burst_fuse(game, now);
        }
    }

    fn lock(&mut self, game: &Position, has_cleared: bool, now: f64) {
        let is_counted = game.events().contains(&Event::Scored);
        // Quick locks flash the less for it.
        let rest = self.lock.map_or(1.0, |last| ((now - last.start) / SAFE_GAP).clamp(0.0, 1.0) as f32);
        let number = game.pieces() + i64::from(!is_counted);
        self.lock = Some(LockFlash { number, strength: 0.55 * rest * rest, start: now });
        let spin =
            game.output().steps.first().or(is_counted.then(|| game.last_clear())).map(|clear| clear.spin);
        if let Some(spin @ (Spin::Mini | Spin::Full)) = spin {
            let reach = if spin == Spin::Full && has_cleared { 4.5 } else { 2.8 };
            self.debris.ring(&self.witness.landed(game), reach, SPIN, now);
        }
    }

    fn clear(&mut self, game: &Position, now: f64) {
        let step = game.output().steps.last().unwrap_or(game.last_clear());
        let (cells, force) = (Sight::of(game).keep(self.witness.cleared(game)), force(step));
        let is_at_once = game.output().vanishing.is_empty();
        if is_at_once {
            self.debris.pop(&cells, step.piece.x, pause(game, Wait::Clear).unwrap_or(0.0), now);
        }
        self.fuse = Some(Fuse { cells, force, is_perfect: step.perfect });
        if is_at_once {
            self.burst_fuse(game, now);
        }
    }

    fn burst_fuse(&mut self, game: &Position, now: f64) {
        if let Some(Fuse { cells, force, is_perfect }) = self.fuse.take() {
            if is_perfect {
                self.debris.celebrate(&cells, game, now);
            }
            self.burst(&cells, force, game, now);
        }
    }

    fn burst(&mut self, cells: &[(Point, Cell)], force: f32, game: &Position, now: f64) {
        self.debris.burst(cells, force, game, now);
        self.nudges.push(Vec2::DOWN, force, now);
    }

    /// The rows above the field to leave for marks.
    pub(super) fn marked_rows(&self, game: &Position) -> i32 {
        game.marks().keys().map(|at| at.y + 1 - game.rules().grid.height).fold(self.marked_rows, i32::max)
    }

    /// Those of the cells that a chain pauses for which the player could see.
    pub(super) fn vanishing(&self, game: &Position) -> Cells {
        Sight::of(game).keep(game.output().vanishing.clone())
    }

    /// The cells that mods have just cleared, each with the share of its size that is left.
    pub(super) fn swept(&self, now: f64) -> impl Iterator<Item = (Point, Cell, f32)> {
        self.swept
            .iter()
            .filter_map(move |&(at, cell, start)| Some((at, cell, 1.0 - progress(start, now, FLASH)?)))
    }

    /// The piece that has just locked, by its number, and how brightly it still glows.
    pub(super) fn lock_glow(&self, now: f64) -> Option<(i64, f32)> {
        let LockFlash { number, strength, start } = self.lock?;
        Some((number, strength * (1.0 - progress(start, now, FLASH)?)))
    }

    /// How far the field is moved from its place.
    pub(super) fn jolt(&self, now: f64) -> Vec2 {
        self.nudges.offset(now).unwrap_or_default().round()
    }

    /// What lies over the stack, but must never hide the piece in play.
    pub(super) fn paint_under_piece(
        &self,
        painter: &Painter,
        view: &FieldView,
        (game, palette): (&Position, Palette<'_>),
        motion: bool,
    ) {
        self.danger.paint(painter, view, game, motion);
        if motion {
            self.trails.paint(painter, view, palette);
            self.debris.paint(painter, view, palette);
        }
    }

    /// What lies over all else on the field.
    pub(super) fn paint(&self, painter: &Painter, view: &FieldView, now: f64, motion: bool) {
        self.has_motion.set(motion);
        if let Some(start) = self.go {
            countdown::paint_go(painter, view.rect, now - start, motion);
        }
        if !motion {
            return;
        }
        let flash = self.flash.and_then(|start| progress(start, now, FLASH));
        if let Some(done) = flash {
            painter.rect_filled(view.rect, 0.0, theme::TEXT.gamma_multiply(0.4 * (1.0 - done)));
        }
        let is_glowing = self.lock_glow(now).is_some() || self.swept(now).next().is_some();
        if flash.is_some() || is_glowing || self.nudges.offset(now).is_some() {
            painter.ctx().request_repaint();
        }
    }
}

/// How great a clear is, from 0 to 1.
fn force(clear: &Clear) -> f32 {
    let spin = match clear.spin {
        Spin::None => 0.0,
        Spin::Mini => 0.1,
        Spin::Full => 0.3,
    };
    let shares = [
        (clear.lines.min(5), 0.15),
        (clear.chain.min(6), 0.15),
        (clear.combo.min(10), 0.04),
        (clear.back_to_back.min(1), 0.1),
        (clear.perfect.into(), 0.5),
    ];
    shares.into_iter().fold(spin, |sum, (count, share): (u32, f32)| sum + count as f32 * share).min(1.0)
}

/// An edit may have taken away the piece that a remembered cell came from.
fn is_known(cell: Cell, rules: &Ruleset) -> bool {
    cell.piece.is_none_or(|piece| piece.index() < rules.pieces().len())
}

fn ink(palette: Palette<'_>, cell: Cell) -> Ink {
    palette.cell(if is_known(cell, palette.rules) { cell } else { Cell::GREY })
}

/// The seconds that are left of this sort of wait, if the game is in one.
fn pause(game: &Position, sort: Wait) -> Option<f64> {
    let (_, frames) = game.waiting().filter(|wait| wait.0 == sort)?;
    Some(f64::from(frames) / game.rules().timing.tick_rate.to_f64())
}

/// The share of an effect that has run, until it is over.
fn progress(start: f64, now: f64, length: f64) -> Option<f32> {
    Some(((now - start) / length).max(0.0) as f32).filter(|done| *done < 1.0)
}
