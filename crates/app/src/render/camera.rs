//! Going forward through footage, and showing it as a viewer does.

use eframe::egui::{CentralPanel, Rect, Ui};
use minoforge_rules::Fault;
use minoforge_session::{Entry, Journal, MatchReplay, ReplayError, Round, Seat, Session, Verdict};

use super::footage::Filmed;
use super::{Footage, Halt, Timeline, proceed};
use crate::play::{Effects, Scene};
use crate::services::Services;
use crate::theme;
use crate::versus::{Scoreboard, show_match};

type GoesOn<'a> = &'a dyn Fn() -> bool;

pub(super) struct Camera<'a> {
    timeline: &'a Timeline,
    services: &'a Services,
    view: View<'a>,
}

enum View<'a> {
    Game(Box<(Session, Effects)>),
    Match(Box<RoundView<'a>>),
}

struct RoundView<'a> {
    replay: &'a MatchReplay,
    starts: &'a [u64],
    number: usize,
    round: Round,
    effects: [Effects; 2],
}

impl<'a> RoundView<'a> {
    fn number_at(starts: &[u64], place: u64) -> usize {
        starts.partition_point(|&start| start <= place) - 1
    }

    /// At the start of the round that holds this place.
    fn open(
        replay: &'a MatchReplay,
        starts: &'a [u64],
        place: u64,
        goes_on: GoesOn<'_>,
    ) -> Result<Self, Halt> {
        let number = Self::number_at(starts, place);
        let checked = replay.rounds()[number].verify_while(goes_on).map_err(|error| match error {
            ReplayError::Unplayable(faults) => Halt::Failed(faults),
            other => Fault::new(other.to_string(), "").into(),
        });
        let mut round = checked?.ok_or(Halt::Stopped)?;
        round.seek(0)?;
        Ok(Self { replay, starts, number, round, effects: Seat::BOTH.map(|_| Effects::in_match(false)) })
    }

    fn show(&self, ui: &Ui, services: &Services) {
        let Self { replay, number, round, effects, .. } = self;
        let verdicts = replay.rounds()[..*number].iter().map(|round| round.verdict).chain([round.verdict()]);
        let board = Scoreboard {
            names: &replay.players,
            wins: Verdict::wins(verdicts.flatten()),
            first_to: replay.first_to,
            round: (round, *number),
        };
        let scene = |seat: Seat| Scene::of(round.side(seat), &effects[seat.index()], services);
        show_match(ui, &board, Seat::BOTH.map(scene));
    }
}

impl<'a> Camera<'a> {
    /// It watches all that leads to the place, so that what is still fading there is seen.
    pub fn at(
        footage: &'a Footage,
        place: u64,
        services: &'a Services,
        goes_on: GoesOn<'_>,
    ) -> Result<Self, Halt> {
        let view = match &footage.source {
            Filmed::Game(journal) => {
                let session = Session::open(Journal::clone(journal)).map_err(|error| error.into_fault())?;
                let mut effects = Effects::default();
                effects.meet(session.game());
                View::Game((session, effects).into())
            }
            Filmed::Match(replay, starts) => {
                View::Match(RoundView::open(replay, starts, place, goes_on)?.into())
            }
        };
        let mut camera = Self { timeline: &footage.timeline, services, view };
        camera.advance(place, goes_on)?;
        Ok(camera)
    }

    pub fn advance(&mut self, place: u64, goes_on: GoesOn<'_>) -> Result<(), Halt> {
        proceed(goes_on())?;
        let (timeline, audio) = (self.timeline, &self.services.audio);
        match &mut self.view {
            View::Game(view) => {
                let (session, effects) = &mut **view;
                while session.moment() < place && session.advance()? {
                    if session.journal().entry(session.moment() - 1).is_some_and(Entry::has_events) {
                        effects.watch(session.game(), audio, timeline.time_of(session.moment()));
                    }
                    proceed(goes_on())?;
                }
            }
            View::Match(view) => {
                if RoundView::number_at(view.starts, place) != view.number {
                    **view = RoundView::open(view.replay, view.starts, place, goes_on)?;
                }
                let RoundView { starts, number, round, effects, .. } = &mut **view;
                for next in starts[*number] + round.tick() + 1..=place {
                    let now = timeline.time_of(next);
                    round.advance(|seat, game| effects[seat.index()].watch(game, audio, now))?;
                    proceed(goes_on())?;
                }
            }
        }
        Ok(())
    }

    /// Fills `ui`. Returns the field's rectangle, if there is just one.
    pub fn show(&self, ui: &mut Ui) -> Option<Rect> {
        let panel = CentralPanel::default().frame(theme::panel(theme::BACKDROP, 12));
        let shown = panel.show(ui, |ui| match &self.view {
            View::Game(view) => Some(Scene::of(&view.0, &view.1, self.services).show(ui)),
            View::Match(view) => {
                view.show(ui, self.services);
                None
            }
        });
        shown.inner
    }
}
