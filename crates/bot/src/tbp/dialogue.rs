//! The conversation with a bot: keeping it told of the game, and asking it for moves.

use std::time::{Duration, Instant};

use serde_json::Value;

use super::Lapse;
use super::message::{Order, Reply, Suggestion};
use super::process::Process;
use super::view::View;

/// How long a bot may take over an answer.
const SILENCE: Duration = Duration::from_secs(5);
/// The most that the time between two looks counts toward that. A longer gap is our own pause or sleep.
const GAP: Duration = Duration::from_secs(1);
/// A bot that has had no processor time yet suggests nothing. It is asked again this often, this many times.
const RETRY: (Duration, u32) = (Duration::from_millis(20), 100);
/// The longest wait between two looks at the clock.
const GLANCE: Duration = Duration::from_millis(100);

pub(super) struct Dialogue {
    process: Process,
    think: Duration,
    /// There is one question at a time, so an answer is never taken for that of a later one.
    question: Option<Question>,
    /// The randomizer of the `rules` that it was sent last.
    rules: Option<&'static str>,
    /// The game as it knows it, while it is thinking.
    told: Option<View>,
    /// When it will have thought enough about that.
    due: Instant,
    empty_answers: u32,
}

struct Question {
    awaited: Awaited,
    waited: Duration,
    looked: Instant,
}

#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
enum Awaited {
    Info,
    Ready,
    Suggestion,
}

impl Question {
    fn new(awaited: Awaited) -> Self {
        Self { awaited, waited: Duration::ZERO, looked: Instant::now() }
    }
}

impl Dialogue {
    pub fn new(process: Process, think: Duration) -> Self {
        let question = Some(Question::new(Awaited::Info));
        Self { process, think, question, rules: None, told: None, due: Instant::now(), empty_answers: 0 }
    }

    /// Lets it think about a game whose piece has yet to enter. It never waits.
    pub fn think_about(&mut self, view: &View) -> Result<(), Lapse> {
        self.listen(Duration::ZERO)?;
        self.tell(view)
    }

    /// Its moves for this game, best first, once it has thought. Unless it `waits`, `None` means not yet.
    pub fn moves(&mut self, view: &View, waits: bool) -> Result<Option<Vec<Value>>, Lapse> {
        let mut within = Duration::ZERO;
        loop {
            match self.listen(within)? {
                Some(moves) if self.told.as_ref() == Some(view) && !moves.is_empty() => {
                    self.empty_answers = 0;
                    return Ok(Some(moves));
                }
                Some(_) if self.told.as_ref() == Some(view) => self.ask_again()?,
                // An answer about a game that has since changed is of no use.
                _ => {}
            }
            self.tell(view)?;
            if self.question.is_none() && Instant::now() >= self.due {
                self.ask(&Order::Suggest, Awaited::Suggestion)?;
            }
            if !waits {
                return Ok(None);
            }
            let thinking = self.due.saturating_duration_since(Instant::now());
            within = if self.question.is_some() { GLANCE } else { thinking.min(GLANCE) };
        }
    }

    /// Tells it of a legal move as soon as that is begun, so that it thinks ahead while the move is made.
    pub fn play(&mut self, played: Suggestion) -> Result<(), Lapse> {
        let Some(told) = &mut self.told else { return Ok(()) };
        told.play(played);
        self.think_afresh();
        self.process.send(&Order::Play { played })
    }

    pub fn stop(&mut self) -> Result<(), Lapse> {
        self.told.take().map_or(Ok(()), |_| self.process.send(&Order::Stop))
    }

    fn think_afresh(&mut self) {
        self.due = Instant::now() + self.think;
    }

    fn ask(&mut self, order: &Order<'_>, awaited: Awaited) -> Result<(), Lapse> {
        self.question = Some(Question::new(awaited));
        self.process.send(order)
    }

    fn ask_again(&mut self) -> Result<(), Lapse> {
        self.empty_answers += 1;
        self.due = Instant::now() + RETRY.0;
        if self.empty_answers > RETRY.1 { Err(Lapse::new("suggested no move")) } else { Ok(()) }
    }

    /// Brings it up to date, unless it owes an answer. After a surprise, that takes a new start.
    fn tell(&mut self, view: &View) -> Result<(), Lapse> {
        if self.question.is_some() || self.told.as_ref() == Some(view) {
            return Ok(());
        }
        if let Some(told) = &self.told
            && let Some(pieces) = told.news(view)
        {
            if told.has_no_piece() {
                self.think_afresh();
            }
            self.told = Some(view.clone());
            return pieces.iter().try_for_each(|&piece| self.process.send(&Order::NewPiece { piece }));
        }
        self.stop()?;
        let randomizer = view.randomizer.name();
        if self.rules.replace(randomizer) != Some(randomizer) {
            return self.ask(&Order::Rules { randomizer }, Awaited::Ready);
        }
        self.told = Some(view.clone());
        self.think_afresh();
        self.process.send(&Order::Start(view))
    }

    /// Takes in its next message, if one comes within this time. Returns the moves of a suggestion that was asked for.
    fn listen(&mut self, within: Duration) -> Result<Option<Vec<Value>>, Lapse> {
        let reply = self.process.hear(within)?;
        let Some(question) = &mut self.question else { return Ok(None) };
        let moves = match (question.awaited, reply) {
            (Awaited::Info, Some(Reply::Info)) | (Awaited::Ready, Some(Reply::Ready)) => None,
            (Awaited::Suggestion, Some(Reply::Suggestion { moves })) => Some(moves),
            (awaited, _) => {
                question.waited += std::mem::replace(&mut question.looked, Instant::now()).elapsed().min(GAP);
                if question.waited < SILENCE {
                    return Ok(None);
                }
                return Err(Lapse(format!(
                    "was silent for {} seconds: it sent no `{awaited}`",
                    SILENCE.as_secs()
                )));
            }
        };
        self.question = None;
        self.process.has_answered();
        Ok(moves)
    }
}
