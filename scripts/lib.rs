//! The built-in mods and their type annotations, embedded.

/// This folder.
pub static FILES: include_dir::Dir<'_> = include_dir::include_dir!("$CARGO_MANIFEST_DIR");
