//! Colours as rulesets write them.

use std::fmt;

/// Red, green and blue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Color(pub [u8; 3]);

impl Color {
    /// The colour of `#` cells.
    pub const GREY: Self = Self([0x80, 0x84, 0x8e]);

    /// The letters that have a colour without being given one: red, green, blue, yellow, purple, orange, cyan, white.
    pub const USUAL: [(char, Self); 8] = [
        ('r', Self([0xef, 0x3b, 0x4a])),
        ('g', Self([0x42, 0xc0, 0x4c])),
        ('b', Self([0x3f, 0x7b, 0xf0])),
        ('y', Self([0xf7, 0xd3, 0x08])),
        ('p', Self([0xb5, 0x58, 0xd6])),
        ('o', Self([0xef, 0x8a, 0x21])),
        ('c', Self([0x31, 0xc7, 0xef])),
        ('w', Self([0xe8, 0xea, 0xf0])),
    ];

    /// The colour that a letter has without being given one.
    pub fn usual(letter: char) -> Option<Self> {
        Self::USUAL.iter().find(|usual| usual.0 == letter).map(|usual| usual.1)
    }

    /// Reads `#rrggbb` or `#rgb`.
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.trim().strip_prefix('#')?.chars().map(|digit| Some(digit.to_digit(16)? as u8));
        match digits.collect::<Option<Vec<_>>>()?[..] {
            [r, g, b] => Some(Self([r * 17, g * 17, b * 17])),
            [r, r2, g, g2, b, b2] => Some(Self([r * 16 + r2, g * 16 + g2, b * 16 + b2])),
            _ => None,
        }
    }

    /// A colour for the `index`th piece, far round the colour wheel from its neighbours.
    pub fn distinct(index: usize) -> Self {
        let hue = index * 137 % 360;
        let channel = |offset: usize| {
            let distance = ((hue + offset) % 360).abs_diff(180).clamp(60, 120) - 60;
            (80 + distance * 155 / 60) as u8
        };
        Self([channel(0), channel(240), channel(120)])
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [r, g, b] = self.0;
        write!(f, "#{r:02x}{g:02x}{b:02x}")
    }
}
