//! Damaged texts are accepted or refused, and never panic.

use minoforge_fixtures::survives;
use minoforge_rules::{Fact, Formula, Quantity};

#[test]
fn formulas() {
    let texts = ["max(1f, 1s * 0.8^(level - 1))", "if(b2b and n >= 4, 3200, 2n % 7) ms", "4/256 G"]
        .map(str::to_owned);
    survives(&texts, 20_000, |text| {
        Formula::parse(text, Quantity::TimePerRow, Fact::OF_CLEAR)
            .map(|formula| formula.value(&|_| 3.into()))
            .is_ok()
    });
}
