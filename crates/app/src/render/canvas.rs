//! Pixels that egui's meshes are painted on, again only where the meshes have changed.

use std::collections::BTreeMap;
use std::ops::Range;

use eframe::egui::epaint::{ClippedPrimitive, Primitive};
use eframe::egui::{ColorImage, ImageData, TextureId, TexturesDelta};
use rayon::prelude::*;

use super::triangle::{Area, Rgb, Triangle, mix};
use crate::theme;

/// The side of the squares that are painted again or left alone.
const TILE: usize = 16;

/// Pixels in a row that have all changed to one colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Run {
    pub x: u16,
    pub y: u16,
    pub length: u8,
    pub color: Rgb,
}

/// What a GPU would hold: the fonts' atlas.
#[derive(Default)]
pub(super) struct Textures {
    images: BTreeMap<TextureId, ColorImage>,
    /// How often one has been replaced, after which equal meshes may look different.
    edition: u64,
}

impl Textures {
    /// Scenes load no pictures, so there is never a texture to free.
    pub fn update(&mut self, delta: &mut TexturesDelta) {
        let changes =
            delta.set.iter().flat_map(|(id, changes)| changes.iter().map(move |change| (id, change)));
        for (id, change) in changes {
            let ImageData::Color(patch) = &change.image;
            if let Some(([left, top], image)) = change.pos.zip(self.images.get_mut(id)) {
                let width = image.width();
                let rows = image.pixels_mut().chunks_mut(width).skip(top);
                for (row, new) in rows.zip(patch.pixels().chunks(patch.width().max(1))) {
                    row[left..][..new.len()].copy_from_slice(new);
                }
            } else {
                self.images.insert(*id, ColorImage::clone(patch));
                self.edition += 1;
            }
        }
        delta.clear();
    }
}

pub(super) struct Canvas {
    size: [usize; 2],
    pixels: Vec<Rgb>,
    /// For each tile, a digest of the triangles over it. Empty until the first painting.
    digests: Vec<u64>,
    /// Room for as many as the last picture had.
    triangles: usize,
}

impl Canvas {
    pub fn new(size: [usize; 2]) -> Self {
        Self { size, pixels: vec![Rgb::default(); size[0] * size[1]], digests: Vec::new(), triangles: 0 }
    }

    pub fn size(&self) -> [usize; 2] {
        self.size
    }

    /// Replaces the picture. Returns the pixels that changed, from the top down; the first time, all of them.
    pub fn paint(
        &mut self,
        meshes: &[ClippedPrimitive],
        pixels_per_point: f32,
        textures: &Textures,
    ) -> Vec<Run> {
        let [width, height] = self.size;
        let across = width.div_ceil(TILE);
        let mut digests = vec![textures.edition; across * height.div_ceil(TILE)];
        let mut triangles = Vec::with_capacity(self.triangles);
        for ClippedPrimitive { clip_rect, primitive } in meshes {
            let Primitive::Mesh(mesh) = primitive else { continue };
            let Some(texture) = textures.images.get(&mesh.texture_id) else { continue };
            let clip =
                Area::nearest(*clip_rect * pixels_per_point).within(&Area { x: 0..width, y: 0..height });
            for corners in mesh.indices.as_chunks::<3>().0 {
                let corners = corners.map(|index| mesh.vertices[index as usize]);
                let Some(triangle) = Triangle::new(corners, pixels_per_point, &clip, texture) else {
                    continue;
                };
                let (digest, Area { x, y }) = (triangle.digest(), &triangle.bounds);
                for row in y.start / TILE..y.end.div_ceil(TILE) {
                    for tile in &mut digests[row * across..][x.start / TILE..x.end.div_ceil(TILE)] {
                        *tile = mix(*tile, digest);
                    }
                }
                triangles.push(triangle);
            }
        }
        self.triangles = triangles.len().next_power_of_two();
        let old = std::mem::replace(&mut self.digests, digests);
        let bands = self.pixels.chunks_mut(width * TILE).enumerate().filter_map(|(band, pixels)| {
            let is_stale =
                |tile: &usize| old.get(band * across + tile) != self.digests.get(band * across + tile);
            let stale: Vec<_> = (0..across).filter(is_stale).collect();
            let spans = stale.chunk_by(|tile, next| tile + 1 == *next);
            let spans: Vec<_> =
                spans.map(|tiles| tiles[0] * TILE..width.min((tiles[0] + tiles.len()) * TILE)).collect();
            (!spans.is_empty()).then_some((Band { top: band * TILE, width, pixels }, spans))
        });
        let bands = bands.collect::<Vec<_>>().into_par_iter();
        bands.flat_map_iter(|(band, spans)| band.repaint(spans, &triangles, old.is_empty())).collect()
    }

    pub fn to_png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.size[0] as u32, self.size[1] as u32);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        writer.finish()?;
        Ok(bytes)
    }
}

/// A row of tiles.
struct Band<'a> {
    top: usize,
    width: usize,
    pixels: &'a mut [Rgb],
}

impl Band<'_> {
    fn repaint(self, spans: Vec<Range<usize>>, triangles: &[Triangle<'_>], is_blank: bool) -> Vec<Run> {
        let (mut runs, rows) = (Vec::<Run>::new(), self.top..self.top + self.pixels.len() / self.width);
        let is_near = |triangle: &&Triangle<'_>| {
            triangle.bounds.y.start < rows.end && rows.start < triangle.bounds.y.end
        };
        let triangles: Vec<_> = triangles.iter().filter(is_near).collect();
        for span in spans {
            let area = Area { x: span.clone(), y: rows.clone() };
            let [red, green, blue, _] = theme::BACKDROP.to_array();
            let mut fresh = vec![[red, green, blue]; span.len() * rows.len()];
            for triangle in &triangles {
                triangle.paint(&area, &mut fresh);
            }
            for ((y, old), new) in
                rows.clone().zip(self.pixels.chunks_mut(self.width)).zip(fresh.chunks(span.len()))
            {
                let changed = span.clone().zip(new).filter(|&(x, new)| is_blank || old[x] != *new);
                for (x, &color) in changed {
                    let (x, y) = (x as u16, y as u16);
                    match runs.last_mut() {
                        Some(run)
                            if (run.x + u16::from(run.length), run.y, run.color) == (x, y, color)
                                && run.length < u8::MAX =>
                        {
                            run.length += 1;
                        }
                        _ => runs.push(Run { x, y, length: 1, color }),
                    }
                }
                old[span.clone()].copy_from_slice(new);
            }
        }
        runs
    }
}

#[cfg(test)]
mod tests {
    use eframe::egui::{Color32, Mesh, Rect, pos2};

    use super::*;

    fn paint(canvas: &mut Canvas, rects: &[([f32; 4], Color32)]) -> Vec<Run> {
        let mut mesh = Mesh::default();
        for &([left, top, right, bottom], color) in rects {
            mesh.add_colored_rect(Rect::from_min_max(pos2(left, top), pos2(right, bottom)), color);
        }
        let images = [(mesh.texture_id, ColorImage::filled([1, 1], Color32::WHITE))].into();
        let meshes = [ClippedPrimitive { clip_rect: Rect::EVERYTHING, primitive: Primitive::Mesh(mesh) }];
        canvas.paint(&meshes, 1.0, &Textures { images, edition: 0 })
    }

    const GROUND: ([f32; 4], Color32) = ([-1e9, -5.0, 1e9, 99.0], Color32::BLACK);

    #[test]
    fn triangles_that_share_an_edge_paint_each_pixel_once() {
        let mut canvas = Canvas::new([40, 35]);
        paint(&mut canvas, &[GROUND, ([2.5, 2.5, 22.5, 22.5], Color32::from_white_alpha(100))]);
        let count = |color| canvas.pixels.iter().filter(|&&pixel| pixel == color).count();
        assert_eq!([[100; 3], [0; 3]].map(count), [400, 1000]);
    }

    #[test]
    fn only_what_changes_is_reported() {
        let (mut canvas, bar) =
            (Canvas::new([40, 35]), |left| ([left, 33.0, left + 20.0, 34.0], Color32::RED));
        let first = paint(&mut canvas, &[GROUND, bar(12.0)]);
        assert_eq!(first.iter().map(|run| usize::from(run.length)).sum::<usize>(), 40 * 35);
        assert_eq!(paint(&mut canvas, &[GROUND, bar(12.0)]), []);
        let moved = [(12, [0; 3]), (32, [255, 0, 0])].map(|(x, color)| Run { x, y: 33, length: 3, color });
        assert_eq!(paint(&mut canvas, &[GROUND, bar(15.0)]), moved);
        assert_eq!(
            paint(&mut canvas, &[bar(15.0), GROUND]),
            [Run { x: 15, y: 33, length: 20, color: [0; 3] }]
        );
    }
}
