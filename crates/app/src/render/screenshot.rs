//! Pictures of the window itself, which the manual shows.

use eframe::egui::epaint::{ClippedPrimitive, ClippedShape, ImageDelta, Primitive};
use eframe::egui::{Context, Rect, TextureId, TextureOptions, TexturesDelta};

use super::canvas::{Canvas, Textures};
use super::colors::Colors;

/// A PNG of the part of a frame that is in `area`, at a pixel a point. It has a GIF's palette, to be small.
///
/// # Errors
///
/// If the area is empty.
pub fn screenshot(
    ctx: &Context,
    shapes: Vec<ClippedShape>,
    area: Rect,
) -> Result<Vec<u8>, png::EncodingError> {
    let (mut meshes, shift) = (ctx.tessellate(shapes, 1.0), -area.min.round().to_vec2());
    for ClippedPrimitive { clip_rect, primitive } in &mut meshes {
        *clip_rect = clip_rect.translate(shift);
        if let Primitive::Mesh(mesh) = primitive {
            mesh.translate(shift);
        }
    }
    let (mut textures, mut atlas) = (Textures::default(), TexturesDelta::default());
    atlas.push(
        TextureId::default(),
        ImageDelta::full(ctx.fonts(|fonts| fonts.image()), TextureOptions::LINEAR),
    );
    textures.update(&mut atlas);

    let [width, height] = [area.width(), area.height()].map(|side| side.round() as usize);
    let runs = Canvas::new([width, height]).paint(&meshes, 1.0, &textures);
    let colors = Colors::of(runs.iter().map(|run| (run.color, run.length.into())));
    let indices = runs.iter().flat_map(|run| std::iter::repeat_n(colors.index(run.color), run.length.into()));

    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(colors.palette());
    encoder.set_compression(png::Compression::High);
    // Filters predict shades, and only spoil runs of indices.
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&indices.collect::<Vec<_>>())?;
    writer.finish()?;
    Ok(bytes)
}
