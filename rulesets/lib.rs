//! The built-in rulesets, embedded.

/// This folder.
pub static FILES: include_dir::Dir<'_> = include_dir::include_dir!("$CARGO_MANIFEST_DIR");
