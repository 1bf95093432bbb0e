//! Playing a game ahead of its preview, away from the window.
//!
//! There are two sessions of one game. While the window repeats a reel's entries in one, the other stands at the
//! reel's end, and then they change places. A reel ends with any entry that was slow to play, which the window
//! therefore never plays.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use minoforge_bot::Pilot;
use minoforge_engine::{Event, Game, Packet, Setup};
use minoforge_rules::Fault;
use minoforge_session::{Entry, Rulebook, Session};

use super::opening::{opening, pilot, session};

const ENTRIES: usize = 240;
/// The most that an entry may have taken, for the window to repeat it.
const QUICK: Duration = Duration::from_millis(1);
/// How long the window is kept waiting for a reel, besides one slow move.
const PATIENCE: Duration = Duration::from_millis(30);
/// Seconds an input.
const PACE: f64 = 0.11;

/// The next few seconds of a game.
pub(super) struct Reel {
    /// What leads to `end`, but for the last entry.
    pub entries: VecDeque<Entry>,
    pub end: Session,
    pub players: Players,
    /// What stopped the game at `end`.
    pub fault: Option<Fault>,
}

pub(super) struct Players {
    pilot: Pilot,
    /// In a match, the side that is not shown.
    rival: Option<(Game, Pilot)>,
    /// What the rival has sent.
    packets: VecDeque<Packet>,
}

fn sent(game: &Game) -> impl Iterator<Item = Packet> {
    game.events()
        .iter()
        .filter_map(|event| if let Event::Sent(packet) = event { Some(*packet) } else { None })
}

impl Players {
    fn next_entry(&mut self, game: &Game) -> Result<Entry, Fault> {
        if let Some(packet) = self.packets.pop_front() {
            return Ok(Entry::Garbage(packet));
        }
        if let Some((rival, pilot)) = self.rival.as_mut().filter(|rival| rival.0.outcome().is_none()) {
            rival.step(pilot.input(rival)).map_err(|error| *error.0)?;
            self.packets.extend(sent(rival));
        }
        Ok(Entry::Frame(self.pilot.input(game)))
    }

    /// Returns the entry, and whether it was quick.
    fn play(&mut self, session: &mut Session) -> Result<(Entry, bool), Fault> {
        let entry = self.next_entry(session.game())?;
        let start = Instant::now();
        session.apply(entry.clone()).map_err(|error| *error.0)?;
        let is_quick = start.elapsed() <= QUICK;
        if let Some((rival, _)) = &mut self.rival {
            for packet in sent(session.game()) {
                rival.receive(packet).map_err(|error| *error.0)?;
            }
        }
        Ok((entry, is_quick))
    }
}

impl Reel {
    /// A game at its picture, and a reel that ends there.
    pub fn first(
        rulebook: &Arc<Rulebook>,
        seed: u64,
        is_match: bool,
        stop: &AtomicBool,
    ) -> Result<(Session, Self), Fault> {
        let shown = opening(rulebook, seed, stop)?;
        let mut end = session(shown.journal().clone())?;
        while !stop.load(Ordering::Relaxed) && end.advance().map_err(|error| *error.0)? {}
        let pace = (PACE * rulebook.rules.timing.tick_rate.to_f64()).round() as i32;
        let player = || pilot(&rulebook.rules, pace.max(1));
        let rival = is_match.then(|| rulebook.start(&Setup { seed: !seed, ..Setup::default() })).transpose();
        let rival = rival.map_err(|error| error.into_fault())?.map(|game| (game, player()));
        let players = Players { pilot: player(), rival, packets: VecDeque::new() };
        Ok((shown, Self { entries: VecDeque::new(), end, players, fault: None }))
    }

    /// Plays on in the session that was last shown, which lacks only `missed`.
    pub fn next(mut end: Session, missed: Option<Entry>, mut players: Players, stop: &AtomicBool) -> Self {
        let mut fault = missed.and_then(|entry| end.apply(entry).err()).map(|error| *error.0);
        let (mut entries, start, mut is_quick) = (VecDeque::new(), Instant::now(), true);
        while is_quick
            && fault.is_none()
            && end.game().outcome().is_none()
            && entries.len() < ENTRIES
            && (entries.is_empty() || start.elapsed() < PATIENCE)
            && !stop.load(Ordering::Relaxed)
        {
            match players.play(&mut end) {
                Ok((entry, was_quick)) => {
                    entries.push_back(entry);
                    is_quick = was_quick;
                }
                Err(failure) => fault = Some(failure),
            }
        }
        entries.pop_back();
        Self { entries, end, players, fault }
    }
}
