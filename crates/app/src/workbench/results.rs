//! The results of a game, and the replays that are watched from them.

use eframe::egui::{Context, Ui};
use minoforge_engine::Game;
use minoforge_library::Recorded;
use minoforge_rules::{Fault, Faults};
use minoforge_session::Seat;

use super::{Playing, Workbench};
use crate::play::is_same;
use crate::play::results::Clicked;
use crate::replays::{Exit, MatchViewer, Remark, Viewer};
use crate::services::Services;
use crate::versus::Versus;

/// A replay that stands in for the results. It is apart from a test's viewer, which follows the tests.
pub(super) enum Watching {
    Game(Box<Viewer>),
    Match(Box<MatchViewer>),
}

impl Watching {
    fn of(ctx: &Context, recorded: Recorded) -> Result<Self, Faults> {
        Ok(match recorded {
            Recorded::Game(file) => Self::Game(Viewer::of_replay(ctx, file.replay)?.into()),
            Recorded::Match(file) => Self::Match(MatchViewer::new(ctx, file.replay).into()),
        })
    }

    pub fn game(&self) -> Option<&Game> {
        match self {
            Self::Game(viewer) => Some(viewer.game()),
            Self::Match(viewer) => viewer.round().map(|round| round.game(Seat::Left)),
        }
    }

    pub fn pause(&mut self) {
        match self {
            Self::Game(viewer) => viewer.pause(),
            Self::Match(viewer) => viewer.pause(),
        }
    }
}

impl Workbench {
    /// Opens the game or the match that has just ended. It needs no file, so it works where none could be saved.
    pub(super) fn watch(&mut self, ctx: &Context, services: &mut Services) {
        self.watching = match &self.playing {
            Playing::Alone(play) => {
                let title = crate::picker::game_title(&play.game().rules().name);
                let viewer =
                    services.attempt(Viewer::new(title, Remark::Sound, play.session.journal().clone()));
                viewer.map(|viewer| Watching::Game(viewer.played_by(play.player()).playing().into()))
            }
            Playing::Match(versus) => Some(Watching::Match(MatchViewer::new(ctx, versus.replay()).into())),
        };
    }

    /// Returns whether there were results, or a replay of theirs, to fill the middle of the window.
    pub(super) fn show_results(&mut self, ui: &mut Ui, services: &mut Services, has_next: bool) -> bool {
        if self.practising() {
            return false;
        }
        // The bar above can start another game meanwhile.
        if let Some(watching) = self.watching.take().filter(|_| self.playing.is_over()) {
            self.show_replay(ui, watching, services);
            return true;
        }
        let Playing::Alone(play) = &mut self.playing else { return false };
        if !play.has_results() {
            play.forget_results();
            return false;
        }
        match play.show_results(ui, services, has_next) {
            Some(Clicked::Ask(ask)) => self.grant(ui.ctx(), ask, services),
            Some(Clicked::Replay(path)) => {
                let recorded = Recorded::read(&path).map_err(Faults::from);
                self.watching = services.attempt(recorded.and_then(|file| Watching::of(ui.ctx(), file)));
                ui.ctx().request_repaint();
            }
            None => {}
        }
        true
    }

    fn show_replay(&mut self, ui: &mut Ui, mut watching: Watching, services: &mut Services) {
        let exit = match &mut watching {
            Watching::Game(viewer) => viewer.show(ui, services),
            Watching::Match(viewer) => viewer.show(ui, services),
        };
        let Some(exit) = exit else { return self.watching = Some(watching) };
        match exit {
            Exit::Close => {}
            Exit::TakeOver => {
                let taken = self.take_over(watching, services, ui.ctx().time());
                services.attempt(taken);
            }
            Exit::MakePuzzle(moment) => self.add_puzzle(*moment, services),
        }
        ui.ctx().request_repaint();
    }

    /// The rules may have been edited since the moment that is taken over, so it is given today's.
    fn take_over(&mut self, watching: Watching, services: &mut Services, now: f64) -> Result<(), Fault> {
        self.playing.keep(&self.document, services);
        match watching {
            Watching::Game(viewer) => {
                let mut play = viewer.take_over();
                play.stage_name = self.document.stage().map(str::to_owned);
                play.edit(&self.document.rulebook, services, now);
                self.playing = Playing::Alone(play.into());
            }
            Watching::Match(viewer) => {
                let Some((contest, chosen)) = viewer.take_over()? else { return Ok(()) };
                // Edits must go on reaching the side that has the document's rules.
                let is_edited =
                    |&seat: &Seat| is_same(contest.round().side(seat).rulebook(), &self.document.rulebook);
                let seat = [chosen, chosen.other()].into_iter().find(is_edited).unwrap_or(chosen);
                let mut versus = Versus::taken_over(contest, seat, services);
                versus.edit(&self.document, services, now);
                self.playing = Playing::Match(versus.into());
            }
        }
        Ok(())
    }
}
