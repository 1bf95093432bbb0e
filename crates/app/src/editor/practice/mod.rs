//! A board with gravity off, which shows each test of a turn, what blocked it, and the one that won.

mod view;

use std::sync::Arc;

use minoforge_engine::{
    Action, Board, Button, Buttons, KickTrial, KickVerdict, Leeway, Letters, Placement, Setup, Start,
};
use minoforge_rules::settings::KickCondition;
use minoforge_rules::{Kick, Picture, PieceId, Ruleset, Turn};
use minoforge_session::{Rulebook, Scenario, Script, Word};

#[derive(Default)]
pub struct Practice {
    picture: Picture,
    /// The rules that `piece` is a place under.
    rulebook: Option<Arc<Rulebook>>,
    piece: Placement,
    /// The last turn, and where it was made from. Its tests are tried afresh whenever the rules or board change.
    turn: Option<(Placement, Turn)>,
    /// The turn before it, if that was pressed at the same place.
    earlier: Option<Turn>,
    /// The buttons whose keys are down, and those that are ticked as held.
    down: Buttons,
    ticked: Buttons,
    /// Those that were held for the last turn.
    held: Buttons,
    turn_is_new: bool,
}

impl Practice {
    fn board(&self, rules: &Ruleset) -> Board {
        Board::drawn(&self.picture, rules)
    }

    /// The turn that the last press tried, and its tests as far as the one that won. There is no clock here, so a
    /// second press is never too late.
    fn attempt(&self, rules: &Ruleset, held: Buttons) -> Option<(Turn, Vec<KickTrial>)> {
        let ((from, pressed), board) = (self.turn?, self.board(rules));
        let leeway = Leeway { may_rise: rules.rotation.upward_kicks != Some(0), held };
        let is_refused = |turn| turn != Turn::Flip && from.kicked(rules, &board, turn, leeway).is_none();
        let is_second = rules.rotation.second_press.is_some() && self.earlier.is_some_and(is_refused);
        let turn = if is_second && is_refused(pressed) { Turn::Flip } else { pressed };
        let turned =
            from.turned(rules, turn).filter(|_| pressed != Turn::Flip || rules.rotation.half_turns)?;
        let mut trials: Vec<_> = from.trials(rules, &board, turned, leeway).collect();
        trials.truncate(trials.iter().position(is_free).map_or(trials.len(), |winner| winner + 1));
        Some((turn, trials))
    }

    fn winner(&self, rules: &Ruleset, held: Buttons) -> Option<Placement> {
        self.attempt(rules, held)?.1.pop().filter(is_free).map(|trial| trial.to)
    }

    /// Keeps to these rules and this piece.
    pub fn follow(&mut self, rulebook: &Arc<Rulebook>, piece: PieceId) {
        let (before, rules) = (self.rulebook.replace(rulebook.clone()), &rulebook.rules);
        if before.as_ref().is_some_and(|before| Arc::ptr_eq(before, rulebook)) && self.piece.piece == piece {
            return;
        }
        let exists = |at: Placement| {
            at.piece == piece
                && usize::from(at.state) < rules.piece(piece).states.len()
                && self.board(rules).encloses(at.shape(rules), at.x, at.y)
        };
        (self.piece, self.turn) = match self.turn.filter(|turn| exists(turn.0)) {
            Some(turn) => (turn.0, Some(turn)),
            None if before.is_some() && exists(self.piece) => (self.piece, None),
            None => (
                Placement {
                    y: (rules.grid.height / 4).min(Placement::spawn(rules, piece).y),
                    ..Placement::spawn(rules, piece)
                },
                None,
            ),
        };
        self.retry(rules);
    }

    fn retry(&mut self, rules: &Ruleset) {
        if let Some((from, _)) = self.turn {
            self.piece = self.winner(rules, self.held).filter(|to| to.piece == from.piece).unwrap_or(from);
        }
    }

    pub fn set_state(&mut self, state: u8, rules: &Ruleset) {
        let at = Placement { state, ..self.piece };
        (self.piece, self.turn) =
            (Placement { x: at.x.min(rules.grid.width - at.shape(rules).width()).max(0), ..at }, None);
    }

    /// The state and button of a turn that has just been made.
    pub fn take_turn(&mut self) -> Option<(u8, Turn)> {
        let (from, _) = self.turn.filter(|_| std::mem::take(&mut self.turn_is_new))?;
        Some((from.state, self.attempt(&self.rulebook.as_ref()?.rules, self.held)?.0))
    }

    pub fn release(&mut self, button: Button) {
        self.down -= button;
    }

    pub fn press(&mut self, button: Button) {
        let Some(rules) = self.rulebook.as_ref().map(|rulebook| rulebook.rules.clone()) else { return };
        let (board, at) = (self.board(&rules), self.piece);
        if let Some(turn) = Turn::ALL.into_iter().find(|&turn| Button::from(turn) == button) {
            self.earlier = self.turn.filter(|last| last.0 == at).map(|last| last.1);
            (self.turn, self.turn_is_new, self.held) = (Some((at, turn)), true, self.down | self.ticked);
            return self.retry(&rules);
        }
        self.down |= button;
        let to = match button {
            Button::Left => at.moved(-1, 0),
            Button::Right => at.moved(1, 0),
            Button::Soft => at.moved(0, -1),
            Button::Hard => at.landed(&rules, &board),
            _ => at.moved(0, 1),
        };
        (self.piece, self.turn) =
            (if to.fits(&rules, &board) && to.y < rows(&rules) { to } else { at }, None);
    }

    /// The last turn, as a game. A script's turns hold no button, so one that needed that has none.
    pub fn scenario(&self) -> Option<Scenario> {
        let (rules, (from, turn)) = (&self.rulebook.as_ref()?.rules, self.turn?);
        if self.winner(rules, self.held) != self.winner(rules, Buttons::default()) {
            return None;
        }
        let start = Some(Start::lettered(from, &Letters::sample(rules, from.piece), rules));
        let setup = Setup { board: Some(self.board(rules).picture().into()), start, ..Setup::default() };
        let is_second = self.attempt(rules, self.held).is_some_and(|attempt| attempt.0 != turn);
        let mut script = Script::default();
        for press in self.earlier.filter(|_| is_second).into_iter().chain([turn]) {
            script.push(Word::Act(Action::from(press)), 1);
        }
        Some(Scenario { setup, script })
    }
}

fn is_free(trial: &KickTrial) -> bool {
    trial.verdict == KickVerdict::Free
}

fn has_kick(rules: &Ruleset, wanted: impl Fn(&Kick) -> bool) -> bool {
    rules.kicks.values().flat_map(|table| table.values().flatten()).any(wanted)
}

/// The rows shown: the visible ones, and a few more if kicks are tried otherwise up there.
fn rows(rules: &Ruleset) -> i32 {
    let differs = has_kick(rules, |kick| kick.when == KickCondition::Visible);
    rules.grid.height + if differs { rules.grid.hidden.min(2) } else { 0 }
}
