//! Playing a script, and keeping note of what happens.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::Arc;

use minoforge_engine::{Done, Setup, StartError};

use crate::{Entry, Happening, Journal, Observation, Rulebook, Script, Session};

/// How many of the latest events an observation lists. It counts the others.
const LISTED: usize = 100_000;

/// A short game: how it begins, and what is pressed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scenario {
    /// How it begins.
    pub setup: Setup,
    /// What is pressed.
    pub script: Script,
}

/// What a script reports as it plays.
pub enum Report<'a> {
    /// The state at a `show`.
    Show(Box<Observation>),
    /// An event. Every one is reported, however long the script.
    Event(&'a Happening),
}

/// A game played from a script.
///
/// ```
/// use minoforge_engine::Setup;
/// use minoforge_session::{Rulebook, Run};
///
/// let mut run = Run::new(Rulebook::from_toml("")?.into(), Setup { queue: "I".into(), ..Setup::default() })?;
/// run.play(&"left*3 place".parse()?, &mut |_| {})?;
/// assert_eq!(run.observe().board, ["IIII......"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Run {
    /// The game.
    pub session: Session,
    latest: VecDeque<Happening>,
    omitted: u64,
}

impl Run {
    /// Starts a game.
    ///
    /// # Errors
    ///
    /// As for [`Session::new`].
    pub fn new(rulebook: Arc<Rulebook>, setup: Setup) -> Result<Self, StartError> {
        Ok(Self {
            session: Session::with_budget(Journal::new(rulebook, setup), 0)?,
            latest: VecDeque::new(),
            omitted: 0,
        })
    }

    /// Plays the script. After the game ends, only `show` has effect.
    ///
    /// # Errors
    ///
    /// The failure of a mod or a formula, after which the game is of no use. Or a fault of the kind
    /// [`minoforge_rules::FaultKind::Notation`], for a button that no mod declares or a drop that cannot be made.
    pub fn play(&mut self, script: &Script, report: &mut dyn FnMut(Report<'_>)) -> Done {
        let buttons = self.session.game().own_buttons().to_vec();
        script.check(&buttons)?;
        self.take_notes(report);
        let mut shows = script.shows();
        // Handing each entry in, rather than asking for it, is faster.
        let stopped = script.entries(&buttons).try_for_each(|entry| {
            if self.session.game().outcome().is_some() {
                return ControlFlow::Break(Ok(()));
            }
            let Some(entry) = &entry else {
                shows -= 1;
                self.show(report);
                return ControlFlow::Continue(());
            };
            let led = entry.lead_in(self.session.game()).map_or(Ok(()), |lead| self.lead_in(&lead, report));
            let applied = led.and_then(|()| self.apply(entry, report));
            if applied.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(applied) }
        });
        stopped.break_value().unwrap_or(Ok(()))?;
        for _ in 0..shows {
            self.show(report);
        }
        Ok(())
    }

    #[inline(always)]
    fn apply(&mut self, entry: &Entry, report: &mut dyn FnMut(Report<'_>)) -> Done {
        let applied = self.session.apply_or_spoil(entry);
        self.take_notes(report);
        applied
    }

    #[cold]
    fn lead_in(&mut self, entry: &Entry, report: &mut dyn FnMut(Report<'_>)) -> Done {
        self.apply(entry, report)
    }

    fn show(&mut self, report: &mut dyn FnMut(Report<'_>)) {
        report(Report::Show(self.observe().into()));
        self.latest.clear();
        self.omitted = 0;
    }

    #[inline]
    fn take_notes(&mut self, report: &mut dyn FnMut(Report<'_>)) {
        if self.session.game().events().is_empty() {
            return;
        }
        Happening::each(self.session.game(), |event| {
            report(Report::Event(&event));
            if self.latest.len() == LISTED {
                self.latest.pop_front();
                self.omitted += 1;
            }
            self.latest.push_back(event);
        });
    }

    /// The game as it is now.
    pub fn game(&self) -> &minoforge_engine::Game {
        self.session.game()
    }

    /// The state now, with the events since the last `show`.
    pub fn observe(&self) -> Observation {
        let game = self.session.game();
        Observation {
            events: self.latest.iter().map(|event| event.words(game.rules())).collect(),
            events_omitted: std::num::NonZero::new(self.omitted),
            ..Observation::of(game)
        }
    }
}
