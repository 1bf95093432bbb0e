//! Searching for short games in which two rulebooks differ: the ground of `diff`, `--mutate` and `--generate`.

mod baseline;
mod breakdown;
mod changes;
mod diff;
mod generate;
mod looks;
mod mutants;
mod mutate;
mod observe;
mod probes;
mod progress;
mod random;
mod settings;
mod shrink;

pub use breakdown::SearchError;
pub use diff::{Diff, Witness, diff};
pub use generate::{Generated, generate, generate_watched};
use minoforge_session::Scenario;
pub use mutants::{Mutant, Untried};
pub use mutate::{MutationReport, mutate, mutate_watched};
pub use progress::Progress;
pub use random::random_game;
pub use settings::SettingDiff;

/// A short game aimed at one rule.
#[derive(Clone, Debug)]
struct Probe {
    /// The sort of rule; one difference is enough to show for each.
    topic: String,
    name: String,
    scenario: Scenario,
}

impl Probe {
    /// Whether it was made at random, and so needs shrinking.
    fn is_random(&self) -> bool {
        self.topic == random::TOPIC
    }
}
