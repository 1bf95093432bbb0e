//! One file for each command.

mod batch;
pub mod check;
pub mod contest;
pub mod diff;
pub mod import;
mod language;
pub mod list;
pub mod new;
pub mod pack;
pub mod perft;
mod phrases;
pub mod render;
pub mod replay;
pub mod run;
pub mod schema;
pub mod simulate;
pub mod solve;
pub mod test;
pub mod window;
