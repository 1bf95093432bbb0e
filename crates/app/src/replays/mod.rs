//! Browsing and watching replays.

mod browser;
mod export;
mod match_viewer;
mod tape;
mod transport;
mod viewer;

pub use browser::Browser;
pub use match_viewer::MatchViewer;
pub use transport::Exit;
pub use viewer::{Remark, Viewer};
