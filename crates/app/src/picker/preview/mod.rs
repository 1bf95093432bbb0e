//! The picked game, as a bot plays it.

mod opening;
mod reel;

use std::sync::{Arc, Mutex, PoisonError};

use eframe::egui::{Align, Context, Layout, Rect, Role, Sense, Ui, UiBuilder, WidgetInfo};
use minoforge_engine::Board;
use minoforge_rules::Fault;
use minoforge_session::{Rulebook, Session};
pub(super) use opening::opening;

use self::reel::Reel;
use crate::audio::Audio;
use crate::draw::{FieldView, Palette};
use crate::job::Job;
use crate::language::{say, t};
use crate::play::{Effects, Pacer, Scene};
use crate::preferences::Preferences;
use crate::services::Services;
use crate::theme;

/// The seconds without any input after which a preview stops.
const IDLE: f64 = 20.0;
/// The seconds for which a game's end is shown, before another begins.
const LINGER: f64 = 1.5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Motion {
    Moving,
    Still,
}

/// Whether anyone is likely to be watching.
#[derive(Default)]
pub(super) struct Attention {
    last_input: Option<f64>,
}

impl Attention {
    pub fn motion(&mut self, ctx: &Context, is_covered: bool, preferences: &Preferences) -> Motion {
        let (now, focused) = (ctx.time(), ctx.input(|input| input.focused));
        self.last_input.take_if(|_| ctx.input(|input| !input.raw.events.is_empty()));
        let is_watched = now - *self.last_input.get_or_insert(now) < IDLE && focused && !is_covered;
        if is_watched && !preferences.reduced_motion { Motion::Moving } else { Motion::Still }
    }
}

/// What a job brings: a reel, and the session to show if it begins a game.
type Delivery = Result<(Option<Session>, Reel), Fault>;

enum Feed {
    Awaited(Job<Mutex<Option<Delivery>>>),
    Reel(Box<Reel>),
    /// The game ended at this time.
    Over(f64),
    Failed(Fault),
}

pub(super) struct Preview {
    rulebook: Arc<Rulebook>,
    is_match: bool,
    seed: u64,
    shown: Option<Session>,
    feed: Feed,
    pacer: Pacer,
    effects: Effects,
    /// It has no device.
    unheard: Audio,
}

fn begin(ctx: &Context, rulebook: Arc<Rulebook>, seed: u64, is_match: bool) -> Feed {
    Feed::Awaited(Job::start(ctx, move |stop| {
        Some(Reel::first(&rulebook, seed, is_match, stop).map(|(shown, reel)| (Some(shown), reel))).into()
    }))
}

impl Preview {
    pub fn start(ctx: &Context, rulebook: Arc<Rulebook>, is_match: bool) -> Self {
        let (feed, (pacer, effects, unheard)) =
            (begin(ctx, rulebook.clone(), 0, is_match), Default::default());
        Self { rulebook, is_match, seed: 0, shown: None, feed, pacer, effects, unheard }
    }

    fn receive(&mut self) {
        let Feed::Awaited(job) = &self.feed else { return };
        match job.result().and_then(|slot| slot.lock().unwrap_or_else(PoisonError::into_inner).take()) {
            Some(Ok((first, reel))) => {
                if first.is_some() {
                    (self.shown, self.effects) = (first, Effects::default());
                }
                self.feed = Feed::Reel(reel.into());
            }
            Some(Err(fault)) => self.feed = Feed::Failed(fault),
            None => {}
        }
    }

    /// Shows one more entry. Returns whether another is at hand.
    fn step(&mut self, ctx: &Context) -> bool {
        let Some(shown) = &mut self.shown else { return false };
        let mut reel = match std::mem::replace(&mut self.feed, Feed::Over(ctx.time())) {
            Feed::Reel(reel) => reel,
            other => {
                self.feed = other;
                return false;
            }
        };
        if let Some(entry) = reel.entries.pop_front() {
            self.feed = shown.apply(entry).map_or_else(|error| Feed::Failed(*error.0), |()| Feed::Reel(reel));
            self.effects.watch(shown.game(), &self.unheard, ctx.time());
            return true;
        }
        let Reel { end, players, fault, .. } = *reel;
        let spare = std::mem::replace(shown, end);
        let missed = shown.journal().entry(spare.moment()).cloned();
        if missed.is_some() {
            self.effects.watch(shown.game(), &self.unheard, ctx.time());
        }
        if let Some(fault) = fault {
            self.feed = Feed::Failed(fault);
        } else if shown.game().outcome().is_none() {
            self.feed = Feed::Awaited(Job::start(ctx, move |stop| {
                Some(Ok((None, Reel::next(spare, missed, players, stop)))).into()
            }));
        }
        false
    }

    fn play(&mut self, ctx: &Context) {
        match self.feed {
            Feed::Reel(_) => {
                let mut pacer = std::mem::take(&mut self.pacer);
                pacer.run(ctx, self.rulebook.rules.timing.tick_rate.to_f64(), false, || self.step(ctx));
                self.pacer = pacer;
            }
            Feed::Over(at) if ctx.time() < at + LINGER => {
                ctx.request_repaint_after_secs((at + LINGER - ctx.time()) as f32);
            }
            Feed::Over(_) => {
                self.seed += 1;
                self.feed = begin(ctx, self.rulebook.clone(), self.seed, self.is_match);
            }
            Feed::Awaited(_) | Feed::Failed(_) => {}
        }
    }

    /// Draws the empty field until there is a game to show.
    pub fn show(
        mut preview: Option<&mut Self>,
        ui: &mut Ui,
        room: Rect,
        rulebook: &Rulebook,
        motion: Motion,
        services: &Services,
    ) {
        // The child is always made, since it takes an id.
        let mut ui = ui.new_child(UiBuilder::new().max_rect(room).layout(Layout::top_down(Align::Min)));
        let (grid, headroom) = (&rulebook.rules.grid, FieldView::headroom(&rulebook.rules));
        // A squat field goes at the top, beside the buttons.
        let tallness = (grid.height + headroom) as f32 / grid.width as f32;
        let field = room.with_max_y(room.bottom().min(room.top() + room.width() * tallness)).shrink(3.0);
        if !preview.as_mut().is_some_and(|preview| preview.draw(&ui, field, motion, services)) {
            let view = FieldView::fit(field, (grid.width, grid.height), headroom, ui.pixels_per_point());
            view.still(ui.painter(), Palette::of(rulebook, services), &Board::new(grid), None);
        }
        // Over the field, where it moves no control.
        if let Some(Self { feed: Feed::Failed(fault), .. }) = preview {
            theme::card().stroke((1.0, theme::BAD)).show(&mut ui, |ui| {
                theme::note(ui, t("The bot's game ran into this:"));
                theme::faults(ui, &fault.clone().into());
            });
        }
    }

    /// Returns whether there was a game to draw.
    fn draw(&mut self, ui: &Ui, room: Rect, motion: Motion, services: &Services) -> bool {
        self.receive();
        // A puzzle is shown as it is posed, since playing it would give it away.
        let moves = motion == Motion::Moving
            && !self.rulebook.rules.is_finite()
            && !matches!(self.feed, Feed::Failed(_));
        let calm = if moves {
            self.play(ui.ctx());
            None
        } else {
            self.pacer.hold();
            self.effects = Effects::default();
            // So that nothing in the game's look goes on moving either.
            Some(Services::for_drawing(Preferences { reduced_motion: true, ..services.preferences.clone() }))
        };
        let Some(shown) = &self.shown else { return false };
        let scene = Scene::of(shown, &self.effects, calm.as_ref().unwrap_or(services));
        scene.field_in(&ui.painter_at(room.expand(6.0)), room);
        ui.interact(room, ui.scope_id().with("preview"), Sense::hover()).widget_info(|| {
            WidgetInfo::labeled(Role::Image, true, say!("preview-so-far", pieces = shown.game().pieces()))
        });
        true
    }
}
