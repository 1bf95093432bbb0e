//! The pixel art of one cell.

use std::sync::Arc;

use crate::{Fault, Picture, limits};

/// What a pixel makes of its cell's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shade {
    /// The colour itself.
    Own,
    /// Lighter by `look.bevel`.
    Light,
    /// Darker by `look.bevel`.
    Dark,
    /// Nearly white.
    White,
    /// Nearly black.
    Black,
}

impl Shade {
    /// Each with the character that draws it.
    pub const ALL: [(char, Self); 5] =
        [('#', Self::Own), ('l', Self::Light), ('d', Self::Dark), ('w', Self::White), ('k', Self::Black)];

    /// The one that this character draws.
    pub fn of(letter: char) -> Option<Self> {
        Self::ALL.iter().find(|entry| entry.0 == letter).map(|entry| entry.1)
    }
}

/// A rectangle of pixels in one shade.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Patch {
    /// Its columns.
    pub x: std::ops::Range<i32>,
    /// Its rows, from the bottom.
    pub y: std::ops::Range<i32>,
    /// Its shade.
    pub shade: Shade,
}

/// A picture that is stretched over a cell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tile {
    size: (i32, i32),
    patches: Arc<[Patch]>,
}

impl Tile {
    /// Reads a picture of [`Shade`]s, in which `.` lets the field show through.
    ///
    /// # Errors
    ///
    /// If it is blank or too large, or has another character.
    pub fn new(picture: &Picture) -> Result<Self, Fault> {
        const FIX: &str = "draw with `#` for the cell's colour, `l` lighter, `d` darker, `w` white, `k` black and `.` for a gap";
        let (width, height, limit) = (picture.width(), picture.height(), limits::TILE);
        if width > limit || height > limit {
            let message = format!("a {width} x {height} tile is past the limit of {limit} x {limit}");
            return Err(Fault::new(message, "draw it with fewer pixels"));
        }
        let mut patches = Vec::new();
        let mut covered = [[false; limits::TILE as usize]; limits::TILE as usize];
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let letter = picture.letter(x, y);
            if letter == Picture::EMPTY || covered[y as usize][x as usize] {
                continue;
            }
            let shade = Shade::of(letter)
                .ok_or_else(|| Fault::new(format!("a tile cannot contain `{letter}`"), FIX))?;
            let is_free = |x: i32, y: i32| picture.letter(x, y) == letter && !covered[y as usize][x as usize];
            let right = (x..width).find(|&x| !is_free(x, y)).unwrap_or(width);
            let top = (y..height).find(|&y| !(x..right).all(|x| is_free(x, y))).unwrap_or(height);
            for row in &mut covered[y as usize..top as usize] {
                row[x as usize..right as usize].fill(true);
            }
            patches.push(Patch { x: x..right, y: y..top, shade });
        }
        if patches.is_empty() {
            return Err(Fault::new("this tile is blank", FIX));
        }
        Ok(Self { size: (width, height), patches: patches.into() })
    }

    /// Its width and height in pixels.
    pub fn size(&self) -> (i32, i32) {
        self.size
    }

    /// Its pixels as few rectangles, none of which overlap.
    pub fn patches(&self) -> &[Patch] {
        &self.patches
    }
}
