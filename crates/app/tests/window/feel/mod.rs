//! The countdown, and what is drawn of drops, locks, clears and danger.

mod call_outs;
mod countdown;
mod effects;

use eframe::egui::{Color32, Mesh, Rect, Shape};

use crate::Window;

const BAR: Color32 = Color32::from_rgb(0x12, 0xc4, 0x56);

/// A bar that hardly falls, on a field that is twice as wide.
const RULES: &str = "grid.width = 8
timing.gravity = '100s'
look.ghost = false
queue.previews = 0
scoring.lines = [10, 30, 50, 80]
pieces.I = { shape = '####', color = '#12c456' }
";

impl Window {
    /// Playing [`RULES`] and `more`, with these entries of the settings.
    fn feeling(more: &str, settings: &str) -> Self {
        let home = tempfile::TempDir::new().unwrap();
        std::fs::create_dir(home.path().join("rulesets")).unwrap();
        std::fs::write(home.path().join("rulesets/mine.toml"), format!("{RULES}{more}")).unwrap();
        let settings = format!(r#"{{"version": 1, "data": {{ {settings} "language": "en" }} }}"#);
        std::fs::write(home.path().join("settings.json"), settings).unwrap();
        Self::at(home, "mine")
    }

    fn drawn(&self) -> impl Iterator<Item = &Shape> {
        self.harness.output().shapes.iter().map(|clipped| &clipped.shape)
    }

    fn drawn_meshes(&self) -> impl Iterator<Item = &Mesh> {
        self.drawn().filter_map(|shape| if let Shape::Mesh(mesh) = shape { Some(&**mesh) } else { None })
    }

    /// Where a call-out is.
    fn called(&self, text: &str) -> Option<Rect> {
        let is_it = |shape: &&Shape| matches!(shape, Shape::Text(shape) if shape.galley.text() == text);
        self.drawn().find(is_it).map(Shape::visual_bounding_rect)
    }

    /// The visible rows, by their background.
    fn field_rect(&self) -> Rect {
        let (grid, [r, g, b]) = (&self.rules().grid, self.rules().look.background.0);
        let is_it = |rect: &Rect| (rect.aspect_ratio() - grid.width as f32 / grid.height as f32).abs() < 0.01;
        let mut rects = self.drawn().filter_map(|shape| match shape {
            Shape::Rect(shape) if shape.fill == Color32::from_rgb(r, g, b) => Some(shape.rect),
            _ => None,
        });
        rects.find(is_it).unwrap()
    }
}
