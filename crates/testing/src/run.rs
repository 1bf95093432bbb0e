//! Playing a script, and keeping note of what happens.

use std::collections::VecDeque;
use std::sync::Arc;

use minoforge_engine::{Done, Setup, StartError};
use minoforge_library::{Rulebook, Session};

use crate::{Happening, Script, Snapshot};

/// How many of the latest events a snapshot lists. It counts the others.
const LISTED: usize = 100_000;

/// What a script reports as it plays.
pub enum Output<'a> {
    /// The state at a `show`.
    Show(Box<Snapshot>),
    /// An event. Every one is reported, however long the script.
    Event(&'a Happening),
}

/// A game played from a script.
pub struct Run {
    /// The game.
    pub session: Session,
    latest: VecDeque<Happening>,
    omitted: u64,
}

impl Run {
    /// Starts a game.
    pub fn new(rulebook: Arc<Rulebook>, setup: Setup) -> Result<Self, StartError> {
        Ok(Self { session: Session::new(rulebook, setup)?, latest: VecDeque::new(), omitted: 0 })
    }

    /// Plays the script. After the game ends, only `show` has effect.
    pub fn play(&mut self, script: &Script, output: &mut dyn FnMut(Output<'_>)) -> Done {
        self.take_notes(output);
        let mut shows = script.shows();
        for entry in script.entries() {
            if self.session.game().outcome().is_some() {
                break;
            }
            if let Some(entry) = entry {
                let applied = self.session.apply(entry);
                self.take_notes(output);
                applied?;
            } else {
                shows -= 1;
                self.show(output);
            }
        }
        for _ in 0..shows {
            self.show(output);
        }
        Ok(())
    }

    fn show(&mut self, output: &mut dyn FnMut(Output<'_>)) {
        output(Output::Show(self.snapshot().into()));
        self.latest.clear();
        self.omitted = 0;
    }

    #[inline]
    fn take_notes(&mut self, output: &mut dyn FnMut(Output<'_>)) {
        Happening::each(self.session.game(), |event| {
            output(Output::Event(&event));
            if self.latest.len() == LISTED {
                self.latest.pop_front();
                self.omitted += 1;
            }
            self.latest.push_back(event);
        });
    }

    /// The state now, with the events since the last `show`.
    pub fn snapshot(&self) -> Snapshot {
        let game = self.session.game();
        Snapshot {
            events: self.latest.iter().map(|event| event.words(game.rules())).collect(),
            events_omitted: std::num::NonZero::new(self.omitted),
            ..Snapshot::of(game)
        }
    }
}
