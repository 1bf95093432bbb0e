//! Damaged notations are accepted or refused, and never panic. Those that are accepted print as they were meant.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use minoforge_engine::Setup;
use minoforge_fixtures::{load, survives};
use minoforge_rules::Picture;

fn read<T: FromStr + Display + PartialEq + Debug>(text: &str) -> Option<T> {
    text.parse().ok().inspect(|value: &T| assert_eq!(value.to_string().parse().ok().as_ref(), Some(value)))
}

#[test]
fn boards_starts_and_queues() {
    let (board, rulebook) = ("..T......./#TTT##IIII", load("").unwrap());
    let fumen = board.parse::<Picture>().unwrap().to_fumen().unwrap();
    survives(&[board.to_owned(), fumen, "T:1:4,12".to_owned(), "T I O".to_owned()], 10_000, |text| {
        let setups = [
            read(text).map(|board| Setup { board: Some(board), ..Setup::default() }),
            read(text).map(|start| Setup { start: Some(start), ..Setup::default() }),
            read(text).map(|queue| Setup { queue, ..Setup::default() }),
        ];
        setups.iter().flatten().filter(|setup| rulebook.start(setup).is_ok()).count() > 0
    });
}
