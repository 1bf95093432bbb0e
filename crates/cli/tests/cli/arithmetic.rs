//! A mod's arithmetic is the same on whichever machine runs these tests.

use crate::{Desk, repository};

/// It was recorded on Linux on x86-64, with the files beside it.
#[test]
fn a_replay_that_hangs_on_the_last_bit_of_every_calculation_verifies() {
    let replay = repository().join("crates/cli/tests/arithmetic/arithmetic.replay");
    Desk::new().args(&["replay", replay.to_str().unwrap()]).says(0, &["plays as recorded"]);
}
