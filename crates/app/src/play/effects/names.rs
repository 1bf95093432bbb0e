//! What players call a clear.

use minoforge_engine::{Clear, Spin};
use minoforge_rules::Ruleset;
use minoforge_rules::settings::ClearBy;

use crate::language::{say, t};

/// Whether what the engine counts as lines are matches to the player.
pub fn counts_matches(rules: &Ruleset) -> bool {
    rules.clear.by != ClearBy::Rows
}

/// What players call a lock: "T-spin double".
pub fn clear_name(clear: &Clear, rules: &Ruleset) -> String {
    let size = size_name(clear, rules);
    spin_name(clear, rules, &size.to_lowercase()).unwrap_or(size)
}

/// "Double", or nothing if nothing cleared.
pub(super) fn size_name(clear: &Clear, rules: &Ruleset) -> String {
    match clear.lines {
        0 => String::new(),
        count if counts_matches(rules) => say!("matches", count),
        1 => t("Single").to_owned(),
        2 => t("Double").to_owned(),
        3 => t("Triple").to_owned(),
        lines => say!("lines", count = lines),
    }
}

/// "T-spin", with `lines` after it.
pub(super) fn spin_name(clear: &Clear, rules: &Ruleset, lines: &str) -> Option<String> {
    let piece = &rules.piece(clear.piece.piece).name;
    match clear.spin {
        Spin::None => None,
        Spin::Mini => Some(say!("mini-spin", piece, lines).trim().to_owned()),
        Spin::Full => Some(say!("spin", piece, lines).trim().to_owned()),
    }
}
