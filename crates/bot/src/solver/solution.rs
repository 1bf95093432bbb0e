//! Inputs that have been seen to win, piece by piece.

use minoforge_engine::{
    Action, Event, Game, Letters, Move, Placement, PlayError, PluginError, Position, Walk,
};
use minoforge_rules::Picture;
use minoforge_session::{Entry, Script};

use super::objective::{Standing, Target};
use super::time;
use super::ways::Way;

/// A way to win.
#[derive(Clone, Debug)]
pub struct Solution {
    /// One for each piece that locks.
    pub steps: Vec<Step>,
    /// Whether it is known that none has fewer pieces.
    pub is_shortest: bool,
    /// Whether it has a move that a player could not make, under this gravity and with these buttons. It wins as a
    /// script, where moves take no time, and none that a player could make has been found.
    pub outruns_gravity: bool,
    pub(super) entries: Vec<Entry>,
}

/// One piece of a solution.
#[derive(Clone, Debug)]
pub struct Step {
    /// The game as the piece had entered, before any hold.
    pub before: Position,
    /// Where it locks.
    pub way: Move,
    /// Its letters.
    pub letters: Letters,
    /// The game once its chain has ended.
    pub after: Position,
}

impl Solution {
    /// Its inputs.
    pub fn script(&self) -> Script {
        Script::of(&self.entries)
    }

    /// Each board with its piece drawn in, and then the last board.
    pub fn pages(&self) -> Vec<Picture> {
        let page = |step: &Step| {
            let (rules, board) = (step.before.rules(), step.before.board().picture());
            let cells: Vec<_> = step.way.at.lettered(rules, &step.letters).collect();
            let top = cells.iter().map(|cell| cell.y + 1).fold(board.height(), i32::max);
            Picture::draw(rules.grid.width, top, |x, y| {
                cells
                    .iter()
                    .find(|cell| (cell.x, cell.y) == (x, y))
                    .map_or(board.letter(x, y), |cell| cell.letter)
            })
        };
        self.steps
            .iter()
            .map(page)
            .chain(self.steps.last().map(|last| last.after.board().picture()))
            .collect()
    }

    /// Plays entries in the game, as far as the target. `None` if they do not reach it.
    pub(super) fn of_entries(
        mut game: Game,
        target: Target,
        mut entries: Vec<Entry>,
    ) -> Result<Option<Self>, PluginError> {
        let (mut steps, mut before, mut played) = (Vec::new(), Position::clone(&game), 0);
        let (mut letters, mut hold) = (Letters::DRAWN, false);
        while target.standing(&game) == Standing::Open {
            let Some(entry) = entries.get(played) else { return Ok(None) };
            played += 1;
            let has_piece = game.piece().is_some();
            if has_piece {
                letters = game.letters().clone();
            }
            entry.play(&mut game)?;
            hold |= game.events().iter().any(|event| matches!(event, Event::Held(_)));
            // A search may begin in the chain of a piece that is not its own.
            if game.events().contains(&Event::Scored) && before.piece().is_some() {
                let clear = game.last_clear();
                if !target.admits(&before, clear.piece) {
                    return Ok(None);
                }
                let way = Move::to(clear.piece).with_spin(clear.spin).with_hold(std::mem::take(&mut hold));
                let before = std::mem::replace(&mut before, Position::clone(&game));
                steps.push(Step { before, way, letters: letters.clone(), after: Position::clone(&game) });
            } else if !has_piece && game.piece().is_some() {
                before = Position::clone(&game);
            }
        }
        entries.truncate(played);
        let solution = Self { steps, is_shortest: false, outruns_gravity: false, entries };
        Ok((target.standing(&game) == Standing::Reached).then_some(solution))
    }
}

/// The actions of some ways, as the real game has made them.
pub(super) struct Rehearsal {
    game: Game,
    pub entries: Vec<Entry>,
    pub outruns_gravity: bool,
    /// Whether the piece in play came out of hold because the queue had run out.
    came_from_hold: bool,
}

impl Rehearsal {
    pub fn new(game: Game) -> Self {
        Self { game, entries: Vec::new(), outruns_gravity: false, came_from_hold: false }
    }

    /// Returns whether the game allowed it.
    pub fn follow(&mut self, way: &Way) -> Result<bool, PluginError> {
        self.lead(&way.lead)?;
        way.end.map_or(Ok(true), |end| self.end(end))
    }

    /// Brings a piece of this kind to rest on these cells, holding first if another is in play.
    pub fn place(&mut self, at: Placement) -> Result<bool, PluginError> {
        let holds = self.game.piece().is_some_and(|own| own.piece != at.piece);
        self.lead(holds.then_some(Action::Hold).as_slice())?;
        let Some(found) = Walk::of(&self.game, None) else { return Ok(false) };
        let there = found.moves().map(|way| way.0).filter(|way| way.at.covers_same(at, self.game.rules()));
        there.min_by_key(|way| way.spin).map_or(Ok(false), |end| self.end(end))
    }

    fn lead(&mut self, actions: &[Action]) -> Result<(), PluginError> {
        // It does nothing here. With it, the script also wins where the randomizer follows the queue.
        let needless_hold = (self.came_from_hold && !self.game.can_hold()).then_some(Action::Hold);
        for action in needless_hold.into_iter().chain(actions.iter().copied()) {
            self.game.act(action)?;
            self.entries.push(Entry::Act(action));
        }
        Ok(())
    }

    fn end(&mut self, end: Move) -> Result<bool, PluginError> {
        let mut in_time = vec![end];
        time::keep_in_time(&self.game, &mut in_time);
        self.outruns_gravity |= in_time.is_empty();
        self.came_from_hold = self.game.pieces_left() == Some(2) && self.game.coming().next().is_none();
        match self.game.play_by_actions(end) {
            Ok(actions) => self.entries.extend(actions.into_iter().map(Entry::Act)),
            Err(PlayError::Failed(error)) => return Err(error),
            Err(_) => return Ok(false),
        }
        Ok(true)
    }
}
