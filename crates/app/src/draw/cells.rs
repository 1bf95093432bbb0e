//! Bevelled cells, gathered into one mesh.

use eframe::egui::{Color32, Mesh, Painter, Rect, pos2, vec2};
use minoforge_engine::Cell;
use minoforge_rules::{Color, PieceId, Ruleset};
use minoforge_session::{Mod, Rulebook};

use crate::services::Services;
use crate::theme;

/// Okabe and Ito's colours, which stay apart under the common sorts of colour blindness.
const SAFE_COLORS: [Color; 7] = [
    Color([86, 180, 233]),
    Color([0, 114, 178]),
    Color([230, 159, 0]),
    Color([240, 228, 66]),
    Color([0, 158, 115]),
    Color([204, 121, 167]),
    Color([213, 94, 0]),
];

/// Marks on a 3 x 3 grid, one bit a square. Their count shares no factor with the colours', so 70 pieces differ.
const PATTERNS: [u16; 10] = [0o020, 0o070, 0o222, 0o505, 0o272, 0o421, 0o124, 0o757, 0o707, 0o525];

/// How one cell looks.
#[derive(Clone, Copy, PartialEq)]
pub struct Ink {
    pub color: Color32,
    pattern: u16,
}

/// Chooses inks.
#[derive(Clone, Copy)]
pub struct Palette<'a> {
    pub rules: &'a Ruleset,
    mods: &'a [Mod],
    color_blind: bool,
}

impl<'a> Palette<'a> {
    pub fn of(rulebook: &'a Rulebook, services: &Services) -> Self {
        Self { rules: &rulebook.rules, mods: &rulebook.mods, color_blind: services.preferences.color_blind }
    }

    /// The colour that a mod gives this letter.
    pub fn letter_color(&self, letter: char) -> Option<Color> {
        let mut letters = self.mods.iter().flat_map(|one| &one.program.manifest().letters);
        letters.find(|entry| entry.0 == letter).map(|entry| entry.1)
    }

    /// A piece's colour for those who see colours.
    pub fn piece_color(&self, id: PieceId) -> Color {
        let piece = self.rules.piece(id);
        self.letter_color(piece.letter).unwrap_or(piece.color)
    }

    pub fn piece(&self, id: PieceId) -> Ink {
        if self.color_blind {
            return Ink {
                color: theme::color(SAFE_COLORS[id.index() % SAFE_COLORS.len()]),
                pattern: PATTERNS[id.index() % PATTERNS.len()],
            };
        }
        self.piece_color(id).into()
    }

    pub fn cell(&self, cell: Cell) -> Ink {
        let own = || self.letter_color(cell.letter).map(|color| Ink { pattern: PATTERNS[4], ..color.into() });
        let of_kind = || self.rules.cell_kinds().of(cell.letter).color.into();
        cell.colored_as(self.rules).map(|piece| self.piece(piece)).or_else(own).unwrap_or_else(of_kind)
    }
}

impl From<Color> for Ink {
    fn from(color: Color) -> Self {
        Self { color: theme::color(color), pattern: 0 }
    }
}

/// Cells waiting to be painted.
pub struct Tiles {
    mesh: Mesh,
    bevel: i32,
    /// Points a physical pixel.
    pixel: f32,
    /// The last flat tile, which an equal one beside it can lengthen.
    last: Option<(Rect, Color32)>,
}

impl Tiles {
    pub fn new(painter: &Painter, rules: &Ruleset) -> Self {
        Self {
            mesh: Mesh::default(),
            bevel: rules.look.bevel,
            pixel: 1.0 / painter.pixels_per_point(),
            last: None,
        }
    }

    pub fn flat(&mut self, rect: Rect, color: Color32) {
        match &mut self.last {
            Some((last, same)) if *same == color && last.right_top() == rect.min => last.max = rect.max,
            last => {
                if let Some((rect, color)) = last.replace((rect, color)) {
                    self.mesh.add_colored_rect(rect, color);
                }
            }
        }
    }

    pub fn cell(&mut self, rect: Rect, ink: Ink, opacity: f32) {
        let pixels = rect.width() / self.pixel;
        if pixels < 7.0 {
            return self
                .flat(rect, if opacity < 1.0 { ink.color.gamma_multiply(opacity) } else { ink.color });
        }
        let shade = |by: i32| {
            let [r, g, b, _] =
                ink.color.to_array().map(|channel| (i32::from(channel) + by).clamp(0, 255) as u8);
            Color32::from_rgb(r, g, b).gamma_multiply(opacity)
        };
        let face = rect.shrink((pixels / 8.0).round() * self.pixel);
        for (color, corner, inner) in
            [(shade(self.bevel), rect.min, face.min), (shade(-self.bevel), rect.max, face.max)]
        {
            let first = self.mesh.vertices.len() as u32;
            for at in
                [rect.left_bottom(), face.left_bottom(), corner, inner, rect.right_top(), face.right_top()]
            {
                self.mesh.colored_vertex(at, color);
            }
            for index in first..first + 4 {
                self.mesh.add_triangle(index, index + 1, index + 2);
            }
        }
        self.mesh.add_colored_rect(face, shade(0));
        let (marks, side) = (face.shrink(face.width() / 8.0), face.width() / 4.0);
        for bit in (0..9).filter(|bit| ink.pattern >> bit & 1 == 1) {
            let corner = marks.min + vec2((bit % 3) as f32, (bit / 3) as f32) * side;
            self.mesh.add_colored_rect(Rect::from_min_size(corner, vec2(side, side)), shade(-110));
        }
    }

    pub fn outline(&mut self, rect: Rect, color: Color32) {
        let inner = rect.shrink((rect.width() / self.pixel / 12.0).round().max(1.0) * self.pixel);
        let sides = [
            (rect.min, pos2(rect.max.x, inner.min.y)),
            (pos2(rect.min.x, inner.max.y), rect.max),
            (pos2(rect.min.x, inner.min.y), inner.left_bottom()),
            (inner.right_top(), pos2(rect.max.x, inner.max.y)),
        ];
        for (min, max) in sides {
            self.mesh.add_colored_rect(Rect::from_min_max(min, max), color);
        }
    }

    pub fn paint(mut self, painter: &Painter) {
        if let Some((rect, color)) = self.last {
            self.mesh.add_colored_rect(rect, color);
        }
        painter.add(self.mesh);
    }
}
