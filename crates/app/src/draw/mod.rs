//! Drawing cells, pieces and fields.

mod cells;
mod field;
mod paint_grid;
mod palette;

pub use cells::Tiles;
pub use field::{FieldView, dealt_in, piece_in};
pub use paint_grid::{Canvas, Face, brush, paint_faces};
pub use palette::{Ink, Palette};
