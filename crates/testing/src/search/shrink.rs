//! Making a game as short and plain as it can be while it still shows the same thing.

use minoforge_engine::{Action, Setup};
use minoforge_rules::Picture;
use minoforge_session::{Aim, Rulebook, Scenario, Word};

use super::observe::play;

/// Tries at one shrinking, which bounds its time on a very large board.
const TRIES: usize = 1500;

/// `rulebook` is only asked where pieces go.
pub(super) fn shrink<E>(
    mut best: Scenario,
    rulebook: &Rulebook,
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
            break;
        }
    }
    // From the end, so that a change moves none of the words that are still to be tried.
    for place in (0..best.script.words.len()).rev() {
        if let Some(candidate) = dropped(&best, place, rulebook)
            && holds(&candidate)?
        {
            best = candidate;
        }
    }
    Ok(best)
}

/// With one `drop:` for the `place` at this word and the moves before it, if there are several.
fn dropped(scenario: &Scenario, place: usize, rulebook: &Rulebook) -> Option<Scenario> {
    let words = &scenario.script.words;
    let &(_, times) = words.get(place).filter(|word| word.0 == Word::Act(Action::Place))?;
    let is_move = |word: &&(Word, u64)| matches!(word.0, Word::Act(action) if !matches!(action, Action::Place | Action::Hold));
    let moves = Some(words[..place].iter().rev().take_while(is_move).count()).filter(|&moves| moves > 1)?;
    let with = |words| Scenario { setup: scenario.setup.clone(), script: scenario.script.with_words(words) };
    // A game that fails before this word is left as it is.
    let at = play(rulebook, &with(words[..place].to_vec())).ok()??.piece()?;
    let drop = (Word::Drop(Aim { state: at.state, x: at.x.try_into().ok()? }), 1);
    let others = (times > 1).then_some((words[place].0, times - 1));
    Some(with([&words[..place - moves], &[drop], others.as_slice(), &words[place + 1..]].concat()))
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
    const ROWS_FROM: i32 = 9;
    let setup = match index as i32 {
        0 => Setup { board: None, ..setup },
        1 => Setup { level: None, ..setup },
        2 => Setup { seed: 0, ..setup },
        3 => Setup { score: 0, ..setup },
        4 => Setup { lines: 0, ..setup },
        5 => Setup { queue: Default::default(), ..setup },
        6 => Setup { start: None, ..setup },
        7 => Setup { pieces: 0, ..setup },
        8 => Setup { frame: 0, ..setup },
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
