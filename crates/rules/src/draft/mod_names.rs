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
    Path::new(file).file_stem().and_then(|stem| stem.to_str()).unwrap_or(file)
}

/// The name of the mod that an entry of `replace` drops, if it is of the form `mods.NAME`.
pub fn dropped_mod(replaced: &str) -> Option<&str> {
    let file = file_name(replaced.strip_prefix("mods.")?);
    let is_lua = |(_, ending): &(&str, &str)| ending.eq_ignore_ascii_case("lua");
    Some(file.rsplit_once('.').filter(is_lua).map_or(file, |(name, _)| name))
}

fn file_name(listed: &str) -> &str {
    listed.trim_start_matches("builtin:").rsplit(['/', '\\']).next().unwrap_or_default()
}

impl Draft {
    /// Forgets the mods that have this name, and their parameters.
    pub(super) fn drop_mod(&mut self, name: &str) {
        self.mods.retain(|(listed, _)| mod_name(listed) != name && file_name(listed) != name);
        if let Some(params) = self.root.at_mut(&["params"]).and_then(Node::table_mut) {
            params.shift_remove(name);
        }
    }
}
