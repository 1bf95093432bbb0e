//! Pages that show a perfect clear all at once: full rows, in which grey is the stack and each piece has its colour.
//! A piece that came after a clear is drawn split by the row that had gone.

use std::collections::HashSet;

use minoforge_rules::{FumenPage, Mino, Picture, Point};

use super::task::{can_drop, rests};

/// The most boards that one search goes through.
const PATIENCE: usize = 500;

/// The stack, and the pieces in an order in which they go back. An order in the comment is tried first, and then
/// one that needs no tuck or spin.
pub(super) fn take_apart(diagram: &Picture, comment: &str) -> Option<(Picture, Vec<char>)> {
    let colored = diagram.cells().filter(|cell| cell.2 != Picture::GREY).count();
    if colored == 0 || diagram.clone().without_full_rows().height() > 0 {
        return None;
    }
    let stack = Picture::draw(diagram.width(), diagram.height(), |x, y| match diagram.letter(x, y) {
        Picture::GREY => Picture::GREY,
        _ => Picture::EMPTY,
    });
    let mut words = comment.split(|gap: char| !gap.is_ascii_alphabetic());
    let order = words.find(|word| 4 * word.len() == colored);
    let ways = order.map(|order| (Some(order), true)).into_iter().chain([(None, false), (None, true)]);
    let pieces = ways.into_iter().find_map(|(order, may_tuck)| {
        let mut search = Search { diagram, order, may_tuck, tried: HashSet::new(), pieces: Vec::new() };
        search.completes(&stack).then_some(search.pieces)
    })?;
    Some((stack.without_full_rows().trimmed(), pieces))
}

struct Search<'a> {
    diagram: &'a Picture,
    order: Option<&'a str>,
    may_tuck: bool,
    tried: HashSet<String>,
    /// Those that have been put back.
    pieces: Vec<char>,
}

impl Search<'_> {
    /// `filled` is as much of the diagram as has been built, cleared rows included.
    fn completes(&mut self, filled: &Picture) -> bool {
        if filled == self.diagram {
            return true;
        } else if self.tried.len() == PATIENCE || !self.tried.insert(filled.to_string()) {
            return false;
        }
        let is_open = |&y: &i32| (0..FumenPage::WIDTH).any(|x| filled.letter(x, y) == Picture::EMPTY);
        let rows: Vec<_> = (0..filled.height()).filter(is_open).collect();
        let (board, diagram) = (filled.clone().without_full_rows(), self.diagram);
        let wanted = Picture::draw(board.width(), board.height(), |x, y| diagram.letter(x, rows[y as usize]));
        let due = self.order.and_then(|order| order.chars().nth(self.pieces.len()));
        let open = wanted.cells().filter(|&(x, y, letter)| board.letter(x, y) != letter);
        for (x, y, letter) in open.filter(|cell| due.is_none_or(|due| due == cell.2)) {
            for piece in Mino::states(letter).into_iter().map(|piece| piece.moved(Point { x, y })) {
                let is_drawn = piece.cells.iter().all(|at| wanted.letter(at.x, at.y) == letter);
                if is_drawn && rests(piece, &board) && (self.may_tuck || can_drop(piece, &board)) {
                    let cells = piece.cells.map(|at| Point::new(at.x, rows[at.y as usize]));
                    self.pieces.push(letter);
                    if self.completes(&Mino { letter, cells }.drawn_on(filled)) {
                        return true;
                    }
                    self.pieces.pop();
                }
            }
        }
        false
    }
}
