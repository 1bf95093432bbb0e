//! An egui context with no window, which paints on a canvas.

use std::sync::Arc;

use eframe::egui::{Context, FullOutput, Pos2, RawInput, Rect, ViewportId, vec2};
use egui_system_font_provider::SystemFontProvider;

use super::Size;
use super::camera::Camera;
use super::canvas::{Canvas, Run, Textures};
use crate::theme;

pub(super) struct Studio {
    ctx: Context,
    pixels_per_point: f32,
    textures: Textures,
    pub canvas: Canvas,
}

impl Studio {
    pub fn new(size: Size, camera: &Camera<'_>) -> Self {
        let ctx = Context::default();
        theme::install(&ctx);
        // As in the window, for letters that the bundled fonts lack.
        ctx.add_font_provider(Arc::new(SystemFontProvider::new()));
        let (pixels_per_point, height) = (size.pixels_per_point(), usize::from(size.height));
        let mut studio =
            Self { ctx, pixels_per_point, textures: Textures::default(), canvas: Canvas::new([0; 2]) };
        let width = size.width.map_or_else(|| studio.width_for(camera, height), usize::from);
        Self { canvas: Canvas::new([width, height]), ..studio }
    }

    /// A match gets a wide screen, and a game room for its field and the columns beside it.
    fn width_for(&mut self, camera: &Camera<'_>, height: usize) -> usize {
        let field = self.lay_out(camera, [2 * height, height], 0.0).1;
        let height = height as f32;
        let width = field.map_or(height * 16.0 / 9.0, |field| {
            (field.width() * self.pixels_per_point + height / 2.0).clamp(0.92 * height, 2.0 * height)
        });
        // Sites that turn a GIF into a video want an even number.
        (width as usize).next_multiple_of(2)
    }

    fn lay_out(
        &mut self,
        camera: &Camera<'_>,
        [width, height]: [usize; 2],
        time: f64,
    ) -> (FullOutput, Option<Rect>) {
        let screen =
            Rect::from_min_size(Pos2::ZERO, vec2(width as f32, height as f32) / self.pixels_per_point);
        let mut input = RawInput { screen_rect: Some(screen), time: Some(time), ..RawInput::default() };
        input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point =
            Some(self.pixels_per_point);
        let mut field = None;
        let mut output = self.ctx.run_ui(input, |ui| field = camera.show(ui));
        self.textures.update(&mut output.textures_delta);
        (output, field)
    }

    /// Paints what the camera shows, with its effects as they are at this time. Returns what has changed.
    pub fn shoot(&mut self, camera: &Camera<'_>, time: f64) -> Vec<Run> {
        let output = self.lay_out(camera, self.canvas.size(), time).0;
        let meshes = self.ctx.tessellate(output.shapes, output.pixels_per_point);
        self.canvas.paint(&meshes, output.pixels_per_point, &self.textures)
    }
}
