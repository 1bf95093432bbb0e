//! Filling one triangle as a GPU does for egui: at pixels' centres, with premultiplied colours in gamma space.

use std::ops::Range;

use eframe::egui::epaint::Vertex;
use eframe::egui::{ColorImage, Pos2, Rect};

pub(super) type Rgb = [u8; 3];
/// Premultiplied, from 0 to 255.
type Rgba = [f32; 4];

/// Corners lie on a grid of this many steps a pixel, so that neighbours agree exactly on the edge between them.
const FINE: i64 = 256;
/// The most pixels from the origin to a corner, so that products of two distances fit.
const FAR: f32 = 1e6;

/// A rectangle of pixels.
pub(super) struct Area {
    pub x: Range<usize>,
    pub y: Range<usize>,
}

impl Area {
    pub fn nearest(Rect { min, max }: Rect) -> Self {
        let whole = |from: f32, to: f32| from.round() as usize..to.round() as usize;
        Self { x: whole(min.x, max.x), y: whole(min.y, max.y) }
    }

    pub fn within(&self, other: &Self) -> Self {
        let common = |a: &Range<usize>, b: &Range<usize>| a.start.max(b.start)..a.end.min(b.end);
        Self { x: common(&self.x, &other.x), y: common(&self.y, &other.y) }
    }

    fn is_empty(&self) -> bool {
        self.x.is_empty() || self.y.is_empty()
    }
}

pub(super) struct Triangle<'a> {
    /// In fine steps.
    corners: [[i64; 2]; 3],
    vertices: [Vertex; 3],
    texture: &'a ColorImage,
    /// The pixels that it may touch, once it is clipped.
    pub bounds: Area,
}

/// `across * x + down * y + origin` is the weight of the opposite corner at the centre of a pixel.
#[derive(Clone, Copy)]
struct Edge {
    across: i64,
    down: i64,
    origin: i64,
}

impl Edge {
    fn new([ax, ay]: [i64; 2], [bx, by]: [i64; 2]) -> Self {
        let (across, down) = (ay - by, bx - ax);
        Self {
            across: across * FINE,
            down: down * FINE,
            origin: across * (FINE / 2 - ax) + down * (FINE / 2 - ay),
        }
    }

    fn at(self, x: i64, y: i64) -> i64 {
        self.across * x + self.down * y + self.origin
    }

    /// Those of a row's pixels that are inside. One that is on the edge belongs to just one of its two sides.
    fn narrow(self, Range { start, end }: Range<i64>, y: i64) -> Range<i64> {
        let weight = self.at(0, y) - i64::from((self.across, -self.down) < (0, 0));
        match self.across {
            1.. => start.max(-weight.div_euclid(self.across))..end,
            0 if weight >= 0 => start..end,
            0 => start..start,
            _ => start..end.min(weight.div_euclid(-self.across) + 1),
        }
    }
}

impl<'a> Triangle<'a> {
    /// Nothing if it is out of sight.
    pub fn new(
        vertices: [Vertex; 3],
        pixels_per_point: f32,
        clip: &Area,
        texture: &'a ColorImage,
    ) -> Option<Self> {
        let fine = |points: f32| ((points * pixels_per_point).clamp(-FAR, FAR) * FINE as f32 + 0.5) as i64;
        let corners = vertices.map(|vertex| [fine(vertex.pos.x), fine(vertex.pos.y)]);
        let extent = |axis: usize| {
            let [a, b, c] = corners.map(|corner| corner[axis]);
            let pixel = |steps: i64| (steps / FINE).max(0) as usize;
            pixel(a.min(b).min(c) + FINE / 2 - 1)..pixel(a.max(b).max(c) + FINE / 2)
        };
        let bounds = Area { x: extent(0), y: extent(1) }.within(clip);
        (!bounds.is_empty()).then_some(Self { corners, vertices, texture, bounds })
    }

    /// Of all that decides its pixels, besides the texture.
    pub fn digest(&self) -> u64 {
        let pair = |high: u32, low: u32| u64::from(high) << 32 | u64::from(low);
        let Area { x, y } = &self.bounds;
        let mut digest = mix(mix(0, pair(x.start as u32, x.end as u32)), pair(y.start as u32, y.end as u32));
        for Vertex { pos, uv, color } in &self.vertices {
            digest = mix(digest, pair(pos.x.to_bits(), pos.y.to_bits()));
            digest = mix(digest, pair(uv.x.to_bits(), uv.y.to_bits()));
            digest = mix(digest, u32::from_le_bytes(color.to_array()).into());
        }
        digest
    }

    /// `pixels` are those of `area`, row by row.
    #[inline]
    pub fn paint(&self, area: &Area, pixels: &mut [Rgb]) {
        if self.bounds.x.start < area.x.end && area.x.start < self.bounds.x.end {
            self.fill(self.bounds.within(area), area, pixels);
        }
    }

    fn fill(&self, part: Area, area: &Area, pixels: &mut [Rgb]) {
        let [a, b, c] = self.corners;
        let signed_area = (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
        if signed_area == 0 {
            return;
        }
        let edges = [(b, c), (c, a), (a, b)]
            .map(|(from, to)| if signed_area > 0 { Edge::new(from, to) } else { Edge::new(to, from) });
        let [first, second, third] = self.vertices;
        let colors = self.vertices.map(|vertex| vertex.color.to_array().map(f32::from));
        let texel = (first.uv == second.uv && first.uv == third.uv).then(|| sample(self.texture, first.uv));
        let is_one_color = first.color == second.color && first.color == third.color;
        let flat = texel.filter(|_| is_one_color).map(|texel| tinted(texel, colors[0]));
        let share = 1.0 / signed_area.abs() as f32;
        for y in part.y {
            let whole = part.x.start as i64..part.x.end as i64;
            let span = edges.iter().fold(whole, |span, edge| edge.narrow(span, y as i64));
            if span.is_empty() {
                continue;
            }
            let start = (y - area.y.start) * area.x.len() + span.start as usize - area.x.start;
            let row = &mut pixels[start..][..(span.end - span.start) as usize];
            match flat {
                Some(color) if color[3] >= 255.0 => row.fill(over(color, Rgb::default())),
                Some(color) => row.iter_mut().for_each(|pixel| *pixel = over(color, *pixel)),
                None => {
                    for (x, pixel) in span.zip(row) {
                        let weights = edges.map(|edge| edge.at(x, y as i64) as f32 * share);
                        let blend = |[a, b, c]: [f32; 3]| a * weights[0] + b * weights[1] + c * weights[2];
                        let texel = texel.unwrap_or_else(|| {
                            let uvs = self.vertices.map(|vertex| vertex.uv);
                            sample(
                                self.texture,
                                Pos2::new(blend(uvs.map(|uv| uv.x)), blend(uvs.map(|uv| uv.y))),
                            )
                        });
                        let color = std::array::from_fn(|channel| blend(colors.map(|color| color[channel])));
                        *pixel = over(tinted(texel, color), *pixel);
                    }
                }
            }
        }
    }
}

/// Takes a word into a digest. A general hasher costs more than the painting that digests save.
pub(super) fn mix(digest: u64, word: u64) -> u64 {
    let product = u128::from(digest ^ word ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}

/// Bilinear, and held within the texture's edges.
fn sample(texture: &ColorImage, uv: Pos2) -> Rgba {
    let [width, height] = texture.resolution();
    let between = |share: f32, size: usize| {
        let at = (share * size as f32 - 0.5).clamp(0.0, (size - 1) as f32);
        let (low, past) = (at as usize, at - (at as usize) as f32);
        (low, (low + 1).min(size - 1), past)
    };
    let ((left, right, across), (top, bottom, down)) = (between(uv.x, width), between(uv.y, height));
    let texel = |x: usize, y: usize| texture.pixels()[y * width + x].to_array().map(f32::from);
    // Glyphs lie on whole pixels, so this is nearly every time.
    if across.min(1.0 - across).max(down.min(1.0 - down)) < 1.0 / 512.0 {
        return texel(if across < 0.5 { left } else { right }, if down < 0.5 { top } else { bottom });
    }
    let blend = |from: Rgba, to: Rgba, by: f32| -> Rgba {
        std::array::from_fn(|channel| from[channel] + (to[channel] - from[channel]) * by)
    };
    let row = |y| blend(texel(left, y), texel(right, y), across);
    blend(row(top), row(bottom), down)
}

fn tinted(texel: Rgba, color: Rgba) -> Rgba {
    std::array::from_fn(|channel| texel[channel] * color[channel] / 255.0)
}

fn over(color: Rgba, below: Rgb) -> Rgb {
    let kept = 1.0 - color[3] / 255.0;
    std::array::from_fn(|channel| (color[channel] + f32::from(below[channel]) * kept + 0.5) as u8)
}
