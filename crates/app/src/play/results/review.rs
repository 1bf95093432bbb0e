//! Playing a journal again, for the figures that a game does not keep. So they are right after any undo or edit.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use eframe::egui::Context;
use minoforge_bot::{Finesse, FinesseJudge};
use minoforge_engine::{Clear, Event, Game, Spin};
use minoforge_rules::{Fault, Ruleset};
use minoforge_session::{Entry, Journal, Session};

use crate::job::Job;
use crate::play::{counts_matches, seconds};

/// What one player did, in a game or in the rounds of a match.
#[derive(Default)]
pub struct Review {
    /// How often each was made, with one of them and its rules to name it by.
    pub(super) clears: BTreeMap<Kind, (u32, Clear, Arc<Ruleset>)>,
    pub(super) perfect_clears: u32,
    pub(super) longest_combo: u32,
    pub(super) longest_back_to_back: u32,
    /// In steps, where whole rows clear.
    pub(super) longest_cascade: u32,
    pub(super) pieces: i64,
    pub(super) keys: usize,
    pub(super) finesse: Finesse,
    /// The last game's start, each of its locks, and its end.
    pub(super) course: Vec<Sample>,
}

/// A kind of clear, in the order in which they are listed.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    Lines(u32),
    /// With its steps.
    Chain(u32),
    Spin {
        piece: String,
        spin: Spin,
        lines: u32,
    },
}

#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub seconds: f64,
    pub pieces: i64,
    pub score: i64,
    pub height: usize,
}

impl Sample {
    fn of(game: &Game) -> Self {
        let height = game.board().stack().len();
        Self { seconds: seconds(game), pieces: game.pieces(), score: game.score(), height }
    }
}

impl Review {
    /// Once asked to stop, it returns what it has.
    fn of(journals: Vec<Journal>, stop: &AtomicBool) -> Result<Self, Fault> {
        let (mut review, mut judge) = (Self::default(), FinesseJudge::default());
        for journal in journals {
            let mut session = Session::with_budget(journal, 0).map_err(|error| error.into_fault())?;
            review.course = vec![Sample::of(session.game())];
            judge.begin_game();
            while let Some(entry) = session.journal().entry(session.moment()).cloned()
                && session.game().outcome().is_none()
                && !stop.load(Ordering::Relaxed)
            {
                judge.before(session.game(), &entry);
                session.advance().map_err(|error| *error.0)?;
                match entry {
                    _ if !entry.has_events() => continue,
                    Entry::Frame(input) => review.keys += input.pressed.len(),
                    Entry::Act(_) | Entry::Drop(_) => review.keys += 1,
                    _ => {}
                }
                judge.after(session.game());
                if session.game().events().contains(&Event::Scored) {
                    review.count_lock(session.game());
                }
            }
            review.pieces += session.game().pieces();
            review.course.push(Sample::of(session.game()));
        }
        Ok(Self { finesse: judge.finesse(), ..review })
    }

    fn count_lock(&mut self, game: &Game) {
        self.course.push(Sample::of(game));
        let (clear, rules) = (game.last_clear(), game.rules());
        let kind = match (clear.lines, clear.spin) {
            (0, Spin::None) => return,
            (1.., _) if counts_matches(rules) => Kind::Chain(clear.chain + 1),
            (lines, Spin::None) => Kind::Lines(lines),
            (lines, spin) => Kind::Spin { piece: rules.piece(clear.piece.piece).name.clone(), spin, lines },
        };
        self.clears.entry(kind).or_insert_with(|| (0, *clear, rules.clone())).0 += 1;
        if clear.lines == 0 {
            return;
        }
        self.perfect_clears += u32::from(clear.perfect);
        self.longest_combo = self.longest_combo.max(clear.combo);
        // The engine counts it in every game, but it means something only where it pays or sends.
        if game.attacks() || clear.terms.back_to_back.is_some_and(|factor| factor > 1.into()) {
            self.longest_back_to_back = self.longest_back_to_back.max(clear.back_to_back);
        }
        if clear.chain > 0 && !counts_matches(rules) {
            self.longest_cascade = self.longest_cascade.max(clear.chain + 1);
        }
    }
}

/// The reviews of a game's players, which begin when they are first wanted.
#[derive(Default)]
pub struct Reviews(Option<Job<Result<Vec<Review>, Fault>>>);

impl Reviews {
    /// `players` gives each one's journals.
    pub fn begin(&mut self, ctx: &Context, players: impl FnOnce() -> Vec<Vec<Journal>>) {
        self.0.get_or_insert_with(|| {
            let players = players();
            Job::start(ctx, |stop| players.into_iter().map(|journals| Review::of(journals, stop)).collect())
        });
    }

    pub fn get(&self, ctx: &Context) -> Option<Result<&[Review], &Fault>> {
        self.0.as_ref()?.result_between_clicks(ctx).map(Result::as_deref)
    }
}
