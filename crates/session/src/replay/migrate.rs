//! Bringing a replay of an earlier version up to date, so that it still plays as recorded.

use minoforge_rules::Edition;

use super::{Replay, VERSION};

/// Settings that version 1 lacks and whose defaults play otherwise, each with the value that it played as.
fn since_version_1() -> [(&'static str, &'static str, toml::Value); 4] {
    [
        ("shift", "instant_falls", false.into()),
        ("rotation", "initial_on_hold", false.into()),
        ("timing", "chain_delay", "0f".into()),
        ("timing", "collapse_delay", "0f".into()),
    ]
}

impl Replay {
    pub(super) fn migrated(mut self) -> Self {
        if self.version == 1 {
            let mut launched_with = toml::Table::new();
            for (section, key, value) in since_version_1() {
                // An edit may have replaced the whole section.
                let edits = self.changes.iter_mut().flat_map(|change| &mut change.settings);
                let replaced =
                    edits.filter(|(path, _)| *path == [section]).filter_map(|(_, value)| value.as_mut());
                let launched = launched_with.entry(section).or_insert(toml::Table::new().into());
                let all = replaced.chain(self.rules.get_mut(section)).chain([launched]);
                for table in all.filter_map(toml::Value::as_table_mut) {
                    table.insert(key.to_owned(), value.clone());
                }
            }
            self.provenance.set.insert(0, launched_with);
            self.edition = Edition::First;
        }
        self.version = VERSION;
        self
    }
}
