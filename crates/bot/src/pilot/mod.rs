//! Pressing real buttons, at a player's pace, to put each piece where the bot wants it.

mod entry;

use std::collections::VecDeque;

use minoforge_engine::{Action, Button, Buttons, Input, Pace, Placement, Position, Walk};
use minoforge_rules::settings::{ClearBy, HardDrop, SoftDrop};

use self::entry::{Entry, initial_buttons};
use crate::Bot;
use crate::bot::{PLANS, same_column, serves};
use crate::planner::Scope;

/// A bot with hands.
pub struct Pilot {
    bot: Bot,
    /// Frames between inputs.
    pace: i32,
    /// Frames until the next input may be made.
    rest: i32,
    held: Option<Button>,
    plan: Option<Plan>,
    /// The piece being planned for, by how many have locked, and how often.
    attempts: (i64, u32),
}

struct Plan {
    /// Each move left, and where it should leave the piece.
    moves: VecDeque<(Action, Placement)>,
    /// Where the piece should be now, but for its row.
    expected: Placement,
    target: Placement,
    stack: Vec<u128>,
    repeats: bool,
    /// Whether to leave the piece to gravity, since the stack is high and a mod has yet to clear some of it.
    dawdles: bool,
}

impl Pilot {
    /// A pilot that makes one input every `pace` frames, or sooner where a landed piece would lock first.
    pub fn new(bot: Bot, pace: i32) -> Self {
        Self { bot, pace: pace.max(1), rest: 0, held: None, plan: None, attempts: (-1, 0) }
    }

    /// Changes the frames between inputs.
    pub fn set_pace(&mut self, pace: i32) {
        self.pace = pace.max(1);
        self.rest = self.rest.min(self.pace);
    }

    /// The buttons for the next frame.
    pub fn input(&mut self, game: &Position) -> Input {
        self.rest -= 1;
        let (button, fresh) =
            self.button(game).map_or((None, false), |(button, fresh)| (Some(button), fresh));
        if let Some(buttons) = initial_buttons(&mut self.bot, game, self.pace) {
            self.held = None;
            return Input { held: buttons, pressed: buttons };
        }
        let pressed = button.filter(|_| fresh || button != self.held);
        if pressed.is_some() {
            self.rest = self.pace;
        }
        self.held = button;
        Input { held: Buttons::from_iter(button), pressed: Buttons::from_iter(pressed) }
    }

    /// The button to have down, and whether it must be a new press.
    fn button(&mut self, game: &Position) -> Option<(Button, bool)> {
        let Some(at) = game.piece().filter(|_| self.attempts.0 == game.pieces()) else {
            (self.plan, self.attempts) = (None, (game.pieces(), 0));
            return None;
        };
        if let Some(held) = self.keep_holding(game, at) {
            return Some((held, false));
        }
        let hurries =
            || game.ghost() == Some(at) && self.pace - self.rest >= Pace::new(game, self.pace).hurried();
        if self.rest > 0 && !hurries() {
            return None;
        }
        if self.plan.as_ref().is_none_or(|plan| !plan.holds(game, at)) && self.replan(game, at) {
            return Some((Button::Hold, true));
        }
        let plan = self.plan.as_mut()?;
        let (drop, landed) = (&game.rules().drop, game.ghost() == Some(at));
        let soft = (drop.soft != SoftDrop::Off).then_some(Button::Soft);
        let sonic = (drop.hard == HardDrop::Sonic && !landed).then_some(Button::Hard);
        let button = match plan.moves.front().copied() {
            None if plan.dawdles => return None,
            None if drop.hard == HardDrop::Lock => Button::Hard,
            None => sonic.or(soft.filter(|_| !landed || drop.soft == SoftDrop::Steps))?,
            Some((Action::Sink, _)) => sonic.or(soft.filter(|_| !drop.soft_locks))?,
            Some((action, to)) => {
                plan.moves.pop_front();
                plan.expected = to;
                action.name().parse().ok()?
            }
        };
        Some((button, true))
    }

    /// Keeps the plan in step with the piece. Returns the button that should stay down.
    fn keep_holding(&mut self, game: &Position, at: Placement) -> Option<Button> {
        let plan = self.plan.as_mut()?;
        let landed = game.ghost() == Some(at);
        if plan.moves.pop_front_if(|next| next.0 == Action::Sink && landed).is_some() {
            return None;
        }
        let held = self.held?;
        let repeats = |next: &mut (Action, Placement)| {
            plan.repeats && matches!(held, Button::Left | Button::Right) && next.0.name() == held.name()
        };
        if let Some((_, to)) = plan.moves.pop_front_if(|next| repeats(next) && same_column(at, next.1)) {
            plan.expected = to;
        }
        let goes_on = match plan.moves.front_mut() {
            Some((Action::Sink, _)) | None => {
                held == Button::Soft && game.rules().drop.soft == SoftDrop::Steps
            }
            Some(next) => {
                repeats(next)
                    && same_column(at, plan.expected)
                    && at.shifted(game.rules(), game.board(), (next.1.x - at.x).signum()).is_some()
            }
        };
        goes_on.then_some(held)
    }

    /// Plans from where the piece is. Returns whether to hold instead.
    fn replan(&mut self, game: &Position, at: Placement) -> bool {
        let (rules, pace) = (game.rules(), Pace::new(game, self.pace));
        let mut plan = Plan {
            moves: VecDeque::new(),
            expected: at,
            target: at.landed(rules, game.board()),
            stack: game.board().stack().to_vec(),
            repeats: pace.repeats(),
            dawdles: rules.clear.by != ClearBy::Rows
                && 2 * game.board().stack().len() as i32 > rules.grid.height
                && !game.board().matches(rules).is_empty(),
        };
        self.attempts.1 += 1;
        if self.attempts.1 <= PLANS {
            let Some(found) = Walk::of(game, Some(pace)) else { return false };
            let places: Vec<_> = found.landings().map(|landing| landing.0).collect();
            let after_hold: Option<Vec<_>> = (game.lands_at_once() && game.can_hold()).then(|| {
                Entry::after(game, Button::Hold.into(), self.pace).iter().flat_map(Entry::places).collect()
            });
            let scope = Scope { only: Some(&places), after_hold: after_hold.as_deref(), unseen: 0 };
            match self.bot.choose_in(game, scope) {
                Some(choice) if choice.hold => {
                    self.plan = None;
                    return true;
                }
                choice => {
                    let wanted = |place| choice.is_some_and(|choice| serves(game, choice.at, place));
                    if let Some((target, step)) = found.landings().find(|landing| wanted(landing.0)) {
                        (plan.target, plan.moves) = (target, found.path(step).into());
                    }
                }
            }
        }
        self.plan = Some(plan);
        false
    }
}

impl Plan {
    /// Whether nothing has happened that the plan did not foresee.
    fn holds(&self, game: &Position, at: Placement) -> bool {
        same_column(at, self.expected)
            && self.stack == game.board().stack()
            && (!self.moves.is_empty() || game.ghost() == Some(self.target))
    }
}
