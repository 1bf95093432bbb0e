//! Making a game as short and plain as it can be while it still shows the same thing.

use minoforge_engine::Setup;
use minoforge_rules::Picture;
use minoforge_session::Scenario;

/// Tries at one shrinking, which bounds its time on a very large board.
const TRIES: usize = 1500;

pub(super) fn shrink<E>(
    mut best: Scenario,
    mut holds: impl FnMut(&Scenario) -> Result<bool, E>,
) -> Result<Scenario, E> {
    let mut tries = TRIES;
    loop {
        let before = best.clone();
        for simplify in [shorter, plainer] {
            // Going on from the same place after a success saves trying the earlier ones again.
            let mut index = 0;
            while let Some(candidate) = simplify(&best, index).filter(|_| tries > 0) {
                tries -= usize::from(candidate != best);
                if candidate != best && holds(&candidate)? {
                    best = candidate;
                } else {
                    index += 1;
                }
            }
        }
        if best == before {
            return Ok(best);
        }
    }
}

/// The `index`th way to shorten the script: dropping ever less of its end, then each word's repeats.
fn shorter(scenario: &Scenario, index: usize) -> Option<Scenario> {
    let mut words = scenario.script.words.clone();
    const CUTS: usize = 8;
    match index.checked_sub(CUTS) {
        None => words.truncate(words.len() - words.len().div_ceil(2 << index)),
        Some(index) => {
            let at = words.len().checked_sub(1 + index / 3)?;
            words[at].1 = [0, words[at].1 / 2, words[at].1 - 1][index % 3];
        }
    }
    let mut script = scenario.script.with_words(Vec::new());
    for (word, times) in words {
        script.push(word, times);
    }
    Some(Scenario { script, setup: scenario.setup.clone() })
}

/// The `index`th way to simplify the start: dropping a number, the pieces, the board, a row or a cell.
fn plainer(scenario: &Scenario, index: usize) -> Option<Scenario> {
    let setup = scenario.setup.clone();
    let board = setup.board.as_ref().map(|board| board.picture().clone()).unwrap_or_default();
    let (width, height) = (board.width(), board.height());
    let redrawn =
        |picture: Picture| Setup { board: setup.board.as_ref().map(|_| picture.into()), ..setup.clone() };
    const ROWS_FROM: i32 = 7;
    let setup = match index as i32 {
        0 => Setup { board: None, ..setup },
        1 => Setup { level: None, ..setup },
        2 => Setup { seed: 0, ..setup },
        3 => Setup { score: 0, ..setup },
        4 => Setup { lines: 0, ..setup },
        5 => Setup { queue: Default::default(), ..setup },
        6 => Setup { start: None, ..setup },
        row if row - ROWS_FROM < height => redrawn(Picture::draw(width, height - 1, |x, y| {
            board.letter(x, y + i32::from(y >= row - ROWS_FROM))
        })),
        cell => {
            let (gone_x, gone_y, _) = board.cells().nth((cell - ROWS_FROM - height) as usize)?;
            redrawn(Picture::draw(width, height, |x, y| {
                if (x, y) == (gone_x, gone_y) { Picture::EMPTY } else { board.letter(x, y) }
            }))
        }
    };
    Some(Scenario { setup, script: scenario.script.clone() })
}
