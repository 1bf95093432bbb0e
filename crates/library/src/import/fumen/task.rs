//! What a page asks of a player. A fumen states no goal, so it is told from what the pages show.

use minoforge_rules::{FumenPage, Mino, Picture, Point, limits};

use super::diagram;
use super::quiz::{Caption, Quiz};

/// The most pieces that a stage takes from the pages: three bags, which hold the longest openers.
const LONGEST: usize = 21;

pub(super) struct Task {
    pub board: Picture,
    /// With no pieces, the randomizer deals.
    pub queue: Quiz,
    pub goal: Goal,
}

#[derive(Clone, Copy)]
pub(super) enum Goal {
    PerfectClear,
    Spin { lines: i32 },
    Lines(i32),
    Pieces(usize),
}

impl Task {
    /// That of the first of these pages.
    pub fn of(pages: &[FumenPage], caption: &Caption) -> Self {
        let board = pages[0].board.clone();
        let mut shown = played(pages);
        if let Some(quiz) = caption.quiz() {
            let mut left = quiz.clone();
            shown.truncate(shown.iter().take_while(|piece| left.play(piece.letter)).count());
            let queue = Quiz::new(quiz.held, quiz.pieces.iter().copied().take(limits::QUEUE));
            let goal = match achieved(&board, &shown) {
                Some((goal, _)) => goal,
                None if shown.len() < (queue.count() - 1).max(1) && fills_rows(&board, &queue) => {
                    Goal::PerfectClear
                }
                None => Goal::Pieces(queue.count()),
            };
            Self { board, queue, goal }
        } else if !shown.is_empty() {
            let (goal, count) = achieved(&board, &shown).unwrap_or((Goal::Pieces(shown.len()), shown.len()));
            Self { board, queue: Quiz::new(None, shown[..count].iter().map(|piece| piece.letter)), goal }
        } else if let Some((board, pieces)) = diagram::take_apart(&board, &caption.words) {
            Self { board, queue: Quiz::new(None, pieces), goal: Goal::PerfectClear }
        } else {
            let goal = if board.height() == 0 { Goal::PerfectClear } else { Goal::Lines(board.height()) };
            Self { board, queue: Quiz::default(), goal }
        }
    }
}

/// The pieces that lock from the first page on, until the field changes in a way that play would not change it.
/// If there are none, the last piece that is only shown at rest, as in a diagram of a spin.
fn played(pages: &[FumenPage]) -> Vec<Mino> {
    let (mut board, mut locked, mut resting) = (pages[0].board.clone(), Vec::new(), None);
    for page in pages {
        if page.board != board || locked.len() == LONGEST {
            break;
        }
        match page.piece {
            Some(piece) if page.locks => {
                locked.push(piece);
                if !rests(piece, &board) {
                    // The fumen goes on from a place where no game leaves a piece.
                    break;
                }
                board = piece.drawn_on(&board).without_full_rows().trimmed();
            }
            Some(piece) if rests(piece, &board) => resting = Some(piece),
            _ => {}
        }
    }
    if locked.is_empty() { Vec::from_iter(resting) } else { locked }
}

/// What these pieces do, and how many it takes: the first perfect clear, or else all up to the last clear.
fn achieved(board: &Picture, pieces: &[Mino]) -> Option<(Goal, usize)> {
    let (mut board, mut total, mut best) = (board.clone(), 0, None);
    for (count, &piece) in (1..).zip(pieces) {
        if !rests(piece, &board) {
            break;
        }
        let drawn = piece.drawn_on(&board);
        let after = drawn.clone().without_full_rows();
        let lines = drawn.height() - after.height();
        total += lines;
        if after.cells().next().is_none() {
            return Some((Goal::PerfectClear, count));
        } else if lines > 0 {
            // Full rows that were drawn in go with it, and no spin was meant to clear those.
            let is_spin = is_spun_in(piece, &board) && board.clone().without_full_rows() == board;
            best = Some((if is_spin { Goal::Spin { lines } } else { Goal::Lines(total) }, count));
        }
        board = after.trimmed();
    }
    best
}

/// Whether the pieces, or all but one that stays in hold, are just enough to make every row of the board full.
fn fills_rows(board: &Picture, quiz: &Quiz) -> bool {
    (quiz.count() - 1..=quiz.count()).filter(|&pieces| pieces > 0).any(|pieces| {
        let cells = (board.cells().count() + 4 * pieces) as i32;
        cells % FumenPage::WIDTH == 0 && cells / FumenPage::WIDTH >= board.height()
    })
}

fn is_blocked(at: Point, board: &Picture) -> bool {
    at.y < 0 || !(0..FumenPage::WIDTH).contains(&at.x) || board.letter(at.x, at.y) != Picture::EMPTY
}

fn fits(piece: Mino, board: &Picture) -> bool {
    !piece.cells.iter().any(|&at| is_blocked(at, board))
}

pub(super) fn rests(piece: Mino, board: &Picture) -> bool {
    fits(piece, board) && !fits(piece.moved(Point::DOWN), board)
}

/// Whether nothing is above it.
pub(super) fn can_drop(piece: Mino, board: &Picture) -> bool {
    (1..board.height()).all(|rows| fits(piece.moved(Point::UP * rows), board))
}

/// A T with three corners filled, which can only have got there by a turn.
fn is_spun_in(piece: Mino, board: &Picture) -> bool {
    let corners = [(-1, -1), (-1, 1), (1, -1), (1, 1)].map(|corner| piece.cells[0] + corner.into());
    piece.letter == 'T'
        && corners.iter().filter(|&&at| is_blocked(at, board)).count() >= 3
        && Point::SIDES.iter().all(|&side| !fits(piece.moved(side), board))
}
