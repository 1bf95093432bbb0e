//! What a folder holds, and a name that it does not hold yet.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use minoforge_rules::Fault;

/// Everything in a folder, in no order. A folder that is not there is empty.
pub(crate) fn list(folder: &Path) -> Result<Vec<PathBuf>, Fault> {
    match folder.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect()) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        listed => listed.map_err(|error| {
            let message = format!("cannot read the folder {}: {error}", folder.display());
            Fault::new(message, "check that it is a folder, and its permissions")
        }),
    }
}

/// The first of `name`, `name-2`, `name-3` and so on that is free.
pub(crate) fn first_free(name: &str, is_free: impl Fn(&str) -> bool) -> String {
    let numbered = (2..).map(|number: u64| format!("{name}-{number}"));
    [name.to_owned()].into_iter().chain(numbered).find(|name| is_free(name)).unwrap_or_default()
}
