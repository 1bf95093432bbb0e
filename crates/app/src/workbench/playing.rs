//! What the workbench runs: one game, or a match.

use eframe::egui::Context;
use minoforge_engine::Game;
use minoforge_library::Document;

use crate::editor::Beside;
use crate::keys::{Bindings, Controls};
use crate::language::t;
use crate::play::help::Subject;
use crate::play::{Play, Status, Step};
use crate::services::Services;
use crate::versus::Versus;

pub(super) enum Playing {
    Alone(Box<Play>),
    Match(Box<Versus>),
}

impl Playing {
    pub fn alone(&self) -> Option<&Play> {
        if let Self::Alone(play) = self { Some(play) } else { None }
    }

    pub fn versus(&self) -> Option<&Versus> {
        if let Self::Match(versus) = self { Some(versus) } else { None }
    }

    pub fn game(&self) -> &Game {
        match self {
            Self::Alone(play) => play.game(),
            Self::Match(versus) => versus.game(),
        }
    }

    pub fn status(&self) -> &Status {
        match self {
            Self::Alone(play) => &play.status,
            Self::Match(versus) => &versus.status,
        }
    }

    pub fn is_live(&self) -> bool {
        *self.status() == Status::Running && !self.is_over()
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Alone(play) => play.game().outcome().is_some(),
            Self::Match(versus) => versus.is_over(),
        }
    }

    pub fn pause(&mut self) {
        match self {
            Self::Alone(play) => play.pause(),
            Self::Match(versus) => versus.pause(),
        }
    }

    pub fn resume(&mut self, services: &mut Services) {
        match self {
            Self::Alone(play) => play.resume(),
            Self::Match(versus) => versus.resume(services),
        }
    }

    pub fn step(&mut self, step: Step) {
        match self {
            Self::Alone(play) => play.step(step),
            Self::Match(versus) => versus.take_step(step),
        }
    }

    /// Runs what is due, and keeps what has ended. With `held`, it stands still for now.
    pub fn tick(&mut self, ctx: &Context, document: &Document, services: &mut Services, held: bool) {
        match self {
            Self::Alone(play) => {
                play.tick(ctx, services, held);
                if play.game().outcome().is_some() && !play.is_going_back() {
                    play.keep(&document.launch(), services);
                }
            }
            Self::Match(versus) => versus.tick(ctx, document, services, held),
        }
    }

    pub fn hush(&self, services: &Services) {
        match self {
            Self::Alone(play) => play.set_music(services, true),
            Self::Match(versus) => versus.set_music(services, true),
        }
    }

    pub fn keep(&mut self, document: &Document, services: &mut Services) {
        match self {
            Self::Alone(play) => play.keep(&document.launch(), services),
            Self::Match(versus) => versus.keep(document, services),
        }
    }

    /// A game that has not begun starts afresh under the new rules, so that it still counts. So does a puzzle.
    pub fn follow_edit(&mut self, document: &Document, services: &mut Services, now: f64) {
        match self {
            Self::Match(versus) => versus.edit(document, services, now),
            Self::Alone(play) if play.session.moment() > 0 && !play.is_outdated_by(document) => {
                play.edit(&document.rulebook, services, now);
            }
            Self::Alone(play) => {
                play.keep(&document.launch(), services);
                services.adopt_records(&document.rulebook);
                let status = Some(play.status.clone()).filter(|status| !matches!(status, Status::Failed(_)));
                let seed = play.session.journal().setup().seed;
                if let Some(fresh) = services.attempt(Play::seeded(document, seed)) {
                    let old = std::mem::replace(&mut **play, fresh);
                    play.count_on_from(&old);
                    play.status =
                        status.filter(|_| play.status == Status::Ready).unwrap_or(play.status.clone());
                }
            }
        }
    }

    pub fn beside(&self) -> Beside<'_> {
        match self {
            Self::Alone(play) => Beside::Game(play.in_play()),
            Self::Match(versus) => versus.beside(),
        }
    }

    pub fn keyboard(&self, bindings: &Bindings) -> Controls<'_> {
        match self {
            Self::Alone(play) => Controls::of(play.game(), bindings),
            Self::Match(versus) => versus.keyboard(bindings),
        }
    }

    pub fn help(&self, bindings: &Bindings) -> Subject<'_> {
        match self {
            Self::Alone(play) => Subject {
                session: &play.session,
                keys: vec![(t("Keys").to_owned(), self.keyboard(bindings))],
                is_match: false,
            },
            Self::Match(versus) => versus.help(bindings),
        }
    }
}
