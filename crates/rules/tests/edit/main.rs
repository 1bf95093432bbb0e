//! Edits to TOML text keep what their author wrote.

mod documents;
mod examples;
mod properties;
mod repairs;
