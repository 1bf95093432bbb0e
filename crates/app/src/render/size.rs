//! How large a picture is.

use std::ops::RangeInclusive;
use std::str::FromStr;

const WIDTHS: RangeInclusive<u16> = 160..=4320;
const HEIGHTS: RangeInclusive<u16> = 160..=2160;

/// In pixels. It is read from `HEIGHT` or `WIDTHxHEIGHT`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// With none, the picture is as wide as the game needs.
    pub(super) width: Option<u16>,
    pub(super) height: u16,
}

impl Size {
    /// The usual size of a GIF.
    pub const MEDIUM: Self = Self::high(480);
    /// The usual size of a PNG.
    pub const LARGE: Self = Self::high(720);
    pub(crate) const OFFERED: [Self; 4] = [Self::high(360), Self::MEDIUM, Self::LARGE, Self::high(1080)];

    const fn high(height: u16) -> Self {
        Self { width: None, height }
    }

    pub(crate) fn height(self) -> u16 {
        self.height
    }

    /// Scenes are laid out for a window of an ordinary height, and scaled to any other.
    pub(super) fn pixels_per_point(self) -> f32 {
        let height = f32::from(self.height);
        height / height.clamp(480.0, 720.0)
    }
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let side = |text: &str, range: RangeInclusive<u16>| {
            text.trim().parse().ok().filter(|pixels| range.contains(pixels))
        };
        let size = match text.split_once(['x', 'X', '×']) {
            Some((width, height)) => (side(width, WIDTHS).zip(side(height, HEIGHTS)))
                .map(|(width, height)| Self { width: Some(width), height }),
            None => side(text, HEIGHTS).map(Self::high),
        };
        size.ok_or_else(|| {
            let [heights, widths] = [HEIGHTS, WIDTHS].map(|all| format!("{} to {}", all.start(), all.end()));
            format!("write a height of {heights} pixels, or WIDTHxHEIGHT with a width of {widths}")
        })
    }
}
