//! What a document is to those that it is shared with.

use std::path::Path;

use super::Document;
use crate::{Mode, files};

impl Document {
    /// What [`Self::library`] packs it by, unsaved edits included. A built-in or a pack that has none is itself.
    pub fn name_to_pack(&self) -> String {
        let untouched =
            self.builtin.clone().filter(|name| self.is_untouched() && Mode::split(name).is_none());
        untouched.unwrap_or_else(|| self.path.to_string_lossy().into_owned())
    }

    /// The pack that was opened, until the edits over it have a file.
    pub fn pack(&self) -> Option<&Path> {
        self.builtin.as_deref().map(Path::new).filter(|path| files::is_pack(path))
    }
}
