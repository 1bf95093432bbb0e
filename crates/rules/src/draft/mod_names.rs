//! The one name that a mod goes by in `params` and `replace`, however its file is written.

use std::path::Path;

use super::Draft;
use crate::Node;

/// The name of the mod that an entry of `mods` lists.
///
/// ```
/// use minoforge_rules::mod_name;
///
/// assert_eq!(["zen", "builtin:zen", "../mine/zen.lua"].map(mod_name), ["zen"; 3]);
/// ```
pub fn mod_name(listed: &str) -> &str {
    let file = file_name(listed);
    let is_lua = |(_, ending): &(&str, &str)| ending.eq_ignore_ascii_case("lua");
    file.rsplit_once('.').filter(is_lua).map_or(file, |(name, _)| name)
}

/// Whether an entry of `mods` may be the mod of this name. `tip.v2` is `tip.v2.lua` if there is one, and else the mod
/// `tip` in a file with an odd ending.
pub fn lists_mod(listed: &str, name: &str) -> bool {
    mod_name(listed) == name || Path::new(file_name(listed)).file_stem() == Some(name.as_ref())
}

/// The name of the mod that an entry of `replace` drops, if it is of the form `mods.NAME`.
pub fn dropped_mod(replaced: &str) -> Option<&str> {
    replaced.strip_prefix("mods.").map(mod_name)
}

fn file_name(listed: &str) -> &str {
    listed.trim_start_matches("builtin:").rsplit(['/', '\\']).next().unwrap_or_default()
}

impl Draft {
    /// Forgets the mods that have this name, and their parameters.
    pub(super) fn drop_mod(&mut self, name: &str) {
        self.mods.retain(|(listed, _)| !lists_mod(listed, name));
        if let Some(params) = self.root.at_mut(&["params"]).and_then(Node::table_mut) {
            params.shift_remove(name);
        }
    }
}
