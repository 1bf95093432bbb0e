//! Drawing cells, pieces and fields.

mod cells;
mod field;
mod paint_grid;

pub use cells::{Palette, Tiles};
pub use field::{FieldView, piece_in};
pub use paint_grid::{Canvas, Face, brush, paint_faces};
