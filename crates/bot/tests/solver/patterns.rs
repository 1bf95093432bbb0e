//! Reading patterns, and counting their queues in wells of every size.

use minoforge_bot::solver::{Census, Objective, Pattern};
use minoforge_engine::Setup;
use minoforge_fixtures::{extending, load};

use crate::unlimited;

fn queues(text: &str, ruleset: &str) -> Result<Vec<String>, String> {
    let rules = &extending(ruleset, "").rules;
    let pattern = Pattern::parse(text, rules).map_err(|fault| fault.to_string())?;
    Ok((0..pattern.queues()).map(|number| pattern.queue(number, rules).to_string()).collect())
}

#[test]
fn patterns_are_read_as_people_write_them() {
    for text in ["T,[SZ]p2", " t , [sz]P2 ", "T [S, Z]!", "T[SZ]p2", "T，[^TIOJL]!"] {
        assert_eq!(queues(text, "guideline").unwrap(), ["T S Z", "T Z S"], "{text}");
    }
    assert_eq!(queues("TIO", "guideline").unwrap(), ["T I O"]);
    assert_eq!(queues("*p3,*", "guideline").unwrap().len(), 7 * 6 * 5 * 7);
    assert_eq!(queues("P:rg [P:bb P:yr]", "puyo-tsu").unwrap(), ["P:rg P:bb", "P:rg P:yr"]);
}

#[test]
fn a_bad_pattern_names_its_cause() {
    for (text, words) in [
        ("", "no pieces"),
        ("T,Q", "no piece `Q`"),
        ("[TI", "never closed"),
        ("[TT]p2", "listed twice"),
        ("*p8", "8 different pieces cannot be chosen from 7"),
        ("[]", "from 0"),
        ("*p0", "0 different"),
        ("T;I", "no piece `;I`"),
        ("*!,*!,*!", "past the limit of 100000000 queues"),
        (&"T".repeat(1001), "past the limit of 1000 pieces"),
        ("T:r", "4 cells"),
    ] {
        assert!(queues(text, "guideline").unwrap_err().contains(words), "{text}");
    }
}

/// Filled columns are like a wall, so the width of the field changes the words that are used, and not the count.
#[test]
fn a_well_is_counted_alike_in_a_field_of_any_width() {
    let count = |width: usize| {
        let row = format!("{}....", "#".repeat(width - 4));
        let text = format!(
            "extends = 'guideline'\ngrid.width = {width}\ngrid.board = '{row}/{row}/{row}/{row}/{row}'\nqueue.pieces = ''\nqueue.hold = false"
        );
        let (rulebook, objective) = (load(&text).unwrap(), Objective::PerfectClear { lines: Some(5) });
        let pattern = Pattern::parse("S,Z,[OJLT]p3", &rulebook.rules).unwrap();
        let census = Census::take(&rulebook, &Setup::default(), &pattern, objective, &unlimited()).unwrap();
        assert!(census.unknown().is_none());
        census.unsolvable().collect::<Vec<_>>()
    };
    let narrow = count(10);
    assert!((1..24).contains(&narrow.len()), "{narrow:?}");
    // The last is too wide for any word, and is searched in the real game.
    for width in [20, 100, 110] {
        assert_eq!(count(width), narrow, "{width}");
    }
}
