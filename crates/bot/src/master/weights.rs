//! What the search values. The figures are in `weights.toml`, and `examples/tune.rs` finds them.

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use super::{colors, rows};

/// All the weights of a [`crate::Search`]. As TOML, each set of them is a table of numbers.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Weights {
    pub(super) rows: rows::Tastes,
    pub(super) colors: colors::Tastes,
}

impl Weights {
    /// The tuned ones.
    pub fn built_in() -> Arc<Self> {
        static TUNED: LazyLock<Arc<Weights>> = LazyLock::new(|| {
            let text = concat!(include_str!("rows/weights.toml"), include_str!("colors/weights.toml"));
            Arc::new(toml::from_str(text).expect("every search's test reads them"))
        });
        TUNED.clone()
    }
}
