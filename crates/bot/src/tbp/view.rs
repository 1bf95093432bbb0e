//! A game as the protocol tells of it.

use minoforge_engine::{Game, Hook, Spin};
use minoforge_rules::Point;
use minoforge_rules::settings::RandomizerKind;
use serde::Serialize;

use super::fit::Fit;
use super::message::Suggestion;
use super::pieces::Kind;

pub(super) const WIDTH: usize = 10;
pub(super) const ROWS: usize = 40;

/// All that a bot knows: the body of a `start`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(super) struct View {
    hold: Option<Kind>,
    /// The piece in play, if there is one, and the previews.
    queue: Vec<Kind>,
    combo: u32,
    back_to_back: bool,
    /// Bottom row first.
    board: Vec<[Option<Cell>; WIDTH]>,
    pub randomizer: Randomizer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
enum Cell {
    #[serde(rename = "G")]
    Garbage,
    #[serde(untagged)]
    Of(Kind),
}

/// How the pieces after the queue come.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(super) enum Randomizer {
    Uniform,
    SevenBag {
        /// Those left, in the order of [`Kind::ALL`]; all seven between two bags.
        bag_state: Vec<Kind>,
    },
    Unknown,
}

impl View {
    pub fn of(game: &Game, fit: &Fit) -> Self {
        let in_play = game.piece().map(|at| fit.kind(at.piece));
        let queue: Vec<_> = in_play.into_iter().chain(game.previews().map(|piece| fit.kind(piece))).collect();
        let mut board = vec![[None; WIDTH]; ROWS];
        for (x, y, cell) in game.board().cells() {
            board[y as usize][x as usize] =
                Some(cell.piece.map_or(Cell::Garbage, |piece| Cell::Of(fit.kind(piece))));
        }
        // The protocol cannot say that hold has been used. With its like in hold, a bot can only place the piece in play.
        let hold = in_play.filter(|_| !game.can_hold()).or(game.hold().map(|piece| fit.kind(piece)));
        let randomizer =
            Randomizer::of(game, fit, &queue[usize::from(in_play.is_some() && !game.can_hold())..]);
        Self {
            hold,
            queue,
            combo: game.clears_in_a_row(),
            back_to_back: game.difficult_in_a_row() > 0,
            board,
            randomizer,
        }
    }

    /// Whether the queue has run out, so that there is nothing to think about.
    pub fn has_no_piece(&self) -> bool {
        self.queue.is_empty()
    }

    /// Whether placing this piece takes a hold; `None` if it cannot be placed now.
    pub fn holds_for(&self, kind: Kind) -> Option<bool> {
        let other = self.hold.or(self.queue.get(1).copied());
        if self.queue.first() == Some(&kind) { Some(false) } else { (other == Some(kind)).then_some(true) }
    }

    /// Becomes what a bot makes of a legal move.
    pub fn play(&mut self, Suggestion { location, spin }: Suggestion) {
        if self.holds_for(location.kind) == Some(true) && self.hold.replace(self.queue[0]).is_none() {
            self.queue.remove(0);
        }
        self.queue.remove(0);
        for Point { x, y } in location.cells() {
            if let Some(row) = self.board.get_mut(y as usize) {
                row[x as usize] = Some(Cell::Of(location.kind));
            }
        }
        self.board.retain(|row| row.contains(&None));
        let lines = ROWS - self.board.len();
        self.board.resize(ROWS, [None; WIDTH]);
        self.combo = if lines > 0 { self.combo.saturating_add(1) } else { 0 };
        if lines > 0 {
            self.back_to_back = lines == 4 || spin != Spin::None;
        }
    }

    /// The pieces that have come into sight, if that is all that has happened between this view and a later one.
    pub fn news<'a>(&self, later: &'a Self) -> Option<&'a [Kind]> {
        let pieces = later.queue.strip_prefix(&self.queue[..])?;
        let randomizer = pieces.iter().try_fold(self.randomizer.clone(), Randomizer::after)?;
        let is_alike =
            (self.hold, self.combo, self.back_to_back) == (later.hold, later.combo, later.back_to_back);
        (is_alike && self.board == later.board && randomizer == later.randomizer).then_some(pieces)
    }
}

impl Randomizer {
    /// What is true of the game, and tells nothing that a player could not have counted. `queue` was dealt last.
    fn of(game: &Game, fit: &Fit, queue: &[Kind]) -> Self {
        let (rules, dealing) = (game.rules(), game.rules().dealing());
        let weight = |kind| -> u32 {
            rules.piece_ids().filter(|&id| fit.kind(id) == kind).map(|id| dealing.weights[id.index()]).sum()
        };
        let weights = Kind::ALL.map(weight);
        let has_unseen = game.queue().count() > game.previews().count();
        if has_unseen || game.hooks().contains(Hook::Deal) || weights.iter().any(|&each| each != weights[0]) {
            return Self::Unknown;
        }
        let forgets = rules.randomizer.memory == 0 && dealing.after.is_empty() && dealing.avoid.is_empty();
        match (rules.randomizer.kind, game.bag()) {
            (RandomizerKind::Random, _) if forgets && dealing.opening.is_empty() => Self::Uniform,
            (_, Some(bag)) if weights[0] == 1 && rules.randomizer.copies == 1 => {
                let is_left =
                    |&kind: &Kind| rules.piece_ids().any(|id| fit.kind(id) == kind && bag[id.index()] > 0);
                let left: Vec<_> = Kind::ALL.into_iter().filter(is_left).collect();
                if came_from_bags(queue, &left) { Self::bag(left) } else { Self::Unknown }
            }
            _ => Self::Unknown,
        }
    }

    fn bag(left: Vec<Kind>) -> Self {
        Self::SevenBag { bag_state: if left.is_empty() { Kind::ALL.into() } else { left } }
    }

    /// `None` if it could not have dealt that.
    fn after(self, &dealt: &Kind) -> Option<Self> {
        let Self::SevenBag { bag_state: mut left } = self else { return Some(self) };
        left.remove(left.iter().position(|&kind| kind == dealt)?);
        Some(Self::bag(left))
    }

    pub fn name(&self) -> &'static str {
        self.into()
    }
}

/// Whether bags could have dealt this queue and left these. A bot works back through it, so one from a setup or an
/// opening would mislead it.
fn came_from_bags(queue: &[Kind], left: &[Kind]) -> bool {
    let backwards: Vec<_> = left.iter().chain(queue.iter().rev()).collect();
    backwards
        .chunks(Kind::ALL.len())
        .all(|bag| (1..bag.len()).all(|index| !bag[..index].contains(&bag[index])))
}
