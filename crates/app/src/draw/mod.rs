//! Drawing cells, pieces, fields and what is behind them.

mod backdrop;
mod cells;
mod field;
mod frame;
mod ink;
mod joins;
mod paint_grid;
mod palette;
mod round;
mod square;
mod stamps;

pub use backdrop::backdrop;
pub use cells::Tiles;
pub use field::{FieldView, dealt_in, piece_in};
pub use ink::Ink;
pub use paint_grid::{Face, PaintGrid, brush, paint_faces};
pub use palette::Palette;
