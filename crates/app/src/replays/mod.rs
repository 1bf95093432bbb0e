//! Browsing and watching replays.

mod browser;
mod viewer;

pub use browser::Browser;
pub use viewer::{Exit, Remark, Viewer};
