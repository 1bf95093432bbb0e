//! How one cell looks.

use eframe::egui::Color32;
use minoforge_rules::settings::Join;
use minoforge_rules::{Color, Shade};

use crate::theme;

/// A cell's colour, pattern, glyph and outline.
#[derive(Clone, Copy, PartialEq)]
pub struct Ink {
    pub color: Color32,
    pub(super) pattern: u16,
    pub glyph: Option<char>,
    /// Goal cells are drawn round, so that they stand out whether or not they have a glyph.
    pub(super) is_round: bool,
    /// The place of its piece, or of its colour among those that are dealt. It picks a tile and a face.
    pub(super) sort: Option<u16>,
    /// Neighbours with the same bond are drawn as one shape. A bond of 0 joins nothing.
    pub(super) bond: u32,
}

impl Ink {
    /// The same, this share of the way to white.
    #[must_use]
    pub fn lit(self, share: f32) -> Self {
        Self { color: self.color.lerp_to_gamma(Color32::WHITE, share), ..self }
    }

    /// A white cell of the same shape, to be laid over this one.
    #[must_use]
    pub fn flash(self) -> Self {
        Self { color: Color32::WHITE, pattern: 0, glyph: None, ..self }
    }

    /// The same for a cell of another group, which [`Palette::cell`] would find more slowly.
    #[must_use]
    pub fn of_group(self, group: u32, join: Join) -> Self {
        if join == Join::Pieces && group != 0 { Self { bond: group, ..self } } else { self }
    }

    /// Its colour, with this added to each channel.
    pub(super) fn shifted(self, by: i32) -> Color32 {
        let [r, g, b, _] = self.color.to_array().map(|channel| (i32::from(channel) + by).clamp(0, 255) as u8);
        Color32::from_rgb(r, g, b)
    }

    /// The colour of one of its tile's pixels.
    pub fn shaded(self, shade: Shade, bevel: i32) -> Color32 {
        match shade {
            Shade::Own => self.color,
            Shade::Light => self.shifted(bevel),
            Shade::Dark => self.shifted(-bevel),
            Shade::White => self.lit(0.9).color,
            Shade::Black => self.color.lerp_to_gamma(Color32::BLACK, 0.72),
        }
    }
}

impl From<Color> for Ink {
    fn from(color: Color) -> Self {
        Self { color: theme::color(color), pattern: 0, glyph: None, is_round: false, sort: None, bond: 0 }
    }
}
