//! Where the piece in play should go: by the solver where pieces run out, and otherwise by the bot.

use std::time::Duration;

use eframe::egui::Context;
use minoforge_bot::solver::{Doubt, Finding, Objective, Puzzle, Watch};
use minoforge_bot::{Bot, Strategy};
use minoforge_engine::{Event, Game, Move, Spin};
use minoforge_rules::Fault;
use minoforge_session::Session;

use crate::job::Job;
use crate::language::{say, t};

/// How long the solver looks.
const PATIENCE: Duration = Duration::from_secs(20);

#[derive(Default)]
pub(super) struct Hint {
    bot: Option<Box<Bot>>,
    /// Nothing until the position has been thought about.
    thought: Option<Thought>,
}

enum Thought {
    Bot(Option<Move>),
    Solver(Job<Result<Finding, Fault>>),
}

/// Why the solver has no answer.
pub fn doubt_in_words(doubt: &Doubt) -> &'static str {
    match doubt {
        Doubt::Stopped => t("Unknown, because the search was stopped."),
        Doubt::OutOfTime => t("Unknown, because the search ran out of time."),
        Doubt::TimeMatters => t("Unknown, because no moves win by themselves, but timing might."),
        Doubt::TooManyWays => t("Unknown, because there are too many ways to try."),
    }
}

/// What to say of a solution that outruns gravity.
pub fn out_of_reach() -> &'static str {
    t("No player could make these moves, at this gravity and with these buttons.")
}

impl Hint {
    pub fn choice(&self) -> Option<Move> {
        match self.thought.as_ref()? {
            Thought::Bot(choice) => *choice,
            Thought::Solver(job) => match job.result()? {
                Ok(Finding::Solved(solution)) => solution.steps.first().map(|step| step.way),
                _ => None,
            },
        }
    }

    pub fn forget(&mut self) {
        self.thought = None;
    }

    /// Forgets a suggestion that the latest step has put out of date.
    pub fn watch(&mut self, game: &Game) {
        let outdates = |event: &Event| {
            matches!(
                event,
                Event::Spawned(_) | Event::Replaced(_) | Event::Garbage { .. } | Event::Redrawn { .. }
            )
        };
        if game.events().iter().any(outdates) || (game.rules().is_finite() && game.piece().is_none()) {
            self.forget();
        }
    }

    pub fn think(&mut self, ctx: &Context, session: &Session) {
        let game = session.game();
        if self.thought.is_some() {
            return;
        }
        if !game.rules().is_finite() {
            let bot =
                self.bot.get_or_insert_with(|| Bot::new(Strategy::default(), game.rules().clone()).into());
            self.thought = Some(Thought::Bot(bot.choose(game, None)));
        } else if game.piece().is_some() && game.outcome().is_none() {
            let puzzle = Puzzle::at(session, Objective::of(session.rulebook()));
            let job = Job::start(ctx, move |stop| puzzle.solve(&Watch::new(stop, Some(PATIENCE))));
            self.thought = Some(Thought::Solver(job));
        }
    }

    /// What the field cannot show of it.
    pub fn remarks(&self, game: &Game) -> Vec<String> {
        let choice = self.choice().filter(|_| game.piece().is_some());
        let mut remarks = Vec::new();
        remarks
            .extend(choice.filter(|choice| choice.hold).map(|_| t("The hint is to hold first.").to_owned()));
        let Some(Thought::Solver(job)) = &self.thought else {
            let is_blind = !game.plugins().is_empty() && !game.rules().is_finite();
            remarks.extend(is_blind.then(|| t("Hints do not know what the mods do.").to_owned()));
            return remarks;
        };
        let spins = choice.filter(|choice| choice.spin != Spin::None);
        remarks.extend(spins.map(|_| t("Turn the piece into its place last.").to_owned()));
        remarks.push(match job.result() {
            None => t("Looking for a solution…").to_owned(),
            Some(Ok(Finding::Solved(solution))) if solution.outruns_gravity => out_of_reach().to_owned(),
            Some(Ok(Finding::Solved(solution))) => say!("hint-pieces", pieces = solution.steps.len()),
            Some(Ok(Finding::Unsolvable)) if game.pieces() == 0 => {
                t("There is no solution from here. Undo, or try again.").to_owned()
            }
            Some(Ok(Finding::Unsolvable)) => t("There is no solution from here. Undo a piece.").to_owned(),
            Some(Ok(Finding::Unknown(doubt))) => say!("hint-none", why = doubt_in_words(doubt)),
            Some(Err(fault)) => say!("hint-none", why = crate::language::fault_text(&fault.message)),
        });
        remarks
    }
}
