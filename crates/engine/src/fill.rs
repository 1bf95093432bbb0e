//! Scattering cells over the field that a game starts on.

use minoforge_rules::{Fault, FaultKind, Point, Ruleset};

use crate::{Board, Cell, Random};

/// Matches are broken up and their cells placed again, this many times at most.
const ROUNDS: u32 = 200;

/// Adds the cells of `[fill]` to a board.
pub(crate) fn fill(board: &mut Board, rules: &Ruleset, level: i32, seed: u64) -> Result<(), Box<Fault>> {
    let (count, rows) = rules.fill_at(level)?;
    if count == 0 {
        return Ok(());
    }
    let (mut random, letters) = (Random::new(seed, "fill"), &rules.fill.letters);
    let falls = rules.grid.falls_at_lock();
    let mut scattered = Board::new(&rules.grid);
    for _ in 0..ROUNDS {
        let mut places: Vec<_> = (0..rows * board.width())
            .map(|index| Point::new(index % board.width(), index / board.width()))
            .collect();
        let mut used: Vec<_> = letters.iter().map(|&letter| (0, letter)).collect();
        for (_, _, cell) in scattered.cells() {
            // A letter that is written twice has two counts.
            if let Some(least) = used.iter_mut().filter(|entry| entry.1 == cell.letter).min() {
                least.0 += 1;
            }
        }
        let mut missing = count - scattered.count();
        while missing > 0 && !places.is_empty() {
            let Point { x, mut y } = places.swap_remove(random.below(places.len() as u64) as usize);
            // Where cells fall at each lock, they start at rest.
            while falls && y > 0 && !board.has(x, y) && !board.has(x, y - 1) {
                y -= 1;
            }
            let class = |letter| rules.cell_kinds().of(letter).class;
            let is_apart = |letter| {
                let near = rules
                    .fill
                    .apart
                    .into_iter()
                    .flat_map(|far| Point::SIDES.map(|way| Point { x, y } + way * far));
                near.filter_map(|at| board.cell(at.x, at.y)).all(|other| class(other.letter) != class(letter))
            };
            let first = random.below(used.len() as u64) as usize;
            used.rotate_left(first);
            let rarest = used.iter_mut().filter(|entry| is_apart(entry.1)).min_by_key(|entry| entry.0);
            if let Some((times, letter)) = rarest.filter(|_| !board.has(x, y)) {
                let cell = Some(Cell::lettered(*letter, rules));
                board.set(x, y, cell);
                scattered.set(x, y, cell);
                (*times, missing) = (*times + 1, missing - 1);
            }
        }
        let mut spoilt: Vec<Point> = Vec::new();
        for found in board.matches(rules) {
            let own: Vec<_> = found.into_iter().filter(|at| scattered.has(at.x, at.y)).collect();
            spoilt.extend(random.pick(&own));
        }
        if missing == 0 && spoilt.is_empty() {
            return Ok(());
        }
        // With no place left for a cell, taking some others away may open one.
        let all: Vec<_> = scattered.cells().map(|(x, y, _)| Point { x, y }).collect();
        spoilt.extend((0..2 * missing.min(all.len() as i32)).filter_map(|_| random.pick(&all)));
        for Point { x, y } in spoilt {
            for y in y..if falls { rows } else { y + 1 } {
                if scattered.has(x, y) {
                    board.set(x, y, None);
                    scattered.set(x, y, None);
                }
            }
        }
    }
    let message = format!("fill.count: no way was found to put {count} cells in {rows} rows without a match");
    let fault = Fault::new(message, "use fewer cells, or more rows or letters").of_kind(FaultKind::Setting);
    Err(Fault { setting: vec!["fill".to_owned(), "count".to_owned()], ..fault }.into())
}
