//! Pressing real buttons, at a player's pace, to put each piece where the bot wants it.

mod entry;

use std::collections::VecDeque;

use minoforge_engine::{Action, Button, Game, Input, Move, Pace, Placement, Position, Walk};
use minoforge_rules::settings::{ClearBy, HardDrop, SoftDrop};

use self::entry::Entry;
pub(crate) use self::entry::initial_buttons;
use crate::Bot;
use crate::bot::{PLANS, same_column, serves};
use crate::planner::Scope;
use crate::tempo::{Tempo, drop_button};

/// A bot with hands.
pub struct Pilot {
    bot: Bot,
    tempo: Tempo,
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
        Self { bot, tempo: Tempo::new(pace), plan: None, attempts: (-1, 0) }
    }

    pub(crate) fn bot(&mut self) -> &mut Bot {
        &mut self.bot
    }

    /// The buttons for the next frame.
    pub fn input(&mut self, game: &Position) -> Input {
        let (button, fresh) =
            self.button(game).map_or((None, false), |(button, fresh)| (Some(button), fresh));
        let choose = |entered: &Game, ways: &[Move]| {
            let [own, held] = [false, true]
                .map(|holds| Vec::from_iter(ways.iter().filter(|way| way.hold == holds).map(|way| way.at)));
            let may_hold = game.rules().queue.hold && game.rules().queue.initial_hold;
            self.bot.choose_in(
                entered,
                Scope { only: Some(&own), after_hold: may_hold.then_some(&held), unseen: 1 },
            )
        };
        if let Some(buttons) = initial_buttons(game, &|| game.clone().into(), self.tempo.fingers(), choose) {
            self.tempo.frame(None, false);
            return Input { held: buttons, pressed: buttons };
        }
        self.tempo.frame(button, fresh)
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
        if !self.tempo.is_ready(game) {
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
            None => drop_button(game)?,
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
        let held = self.tempo.held()?;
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
        let (rules, pace) = (game.rules(), Pace::new(game, self.tempo.fingers()));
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
                Entry::after(game.clone().into(), Button::Hold.into(), self.tempo.fingers())
                    .iter()
                    .flat_map(Entry::places)
                    .collect()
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
