//! The final fields of the rows in view. Their files are read, and their rules compiled, in the background.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use eframe::egui::{Context, Rect, Response, Sense, Ui, vec2};
use minoforge_library::{FinalField, ListedReplay, ReplayReader, Stamp};

use super::row::Row;
use crate::draw::{FieldView, Palette};
use crate::job::Job;
use crate::services::Services;
use crate::theme::named;

/// Past this many, those out of view are dropped.
const KEPT: usize = 100;

/// A file with its summary, and its fields.
type Read = (ListedReplay, Vec<FinalField>);

#[derive(Default)]
pub struct Thumbnails {
    /// A damaged file has no fields.
    ready: HashMap<Arc<Path>, (Stamp, Vec<FinalField>)>,
    job: Option<Job<Vec<Read>>>,
}

impl Thumbnails {
    fn of(&self, row: &Row) -> Option<&[FinalField]> {
        self.ready.get(&row.file.path).filter(|ready| ready.0 == row.file.stamp).map(|ready| &ready.1[..])
    }

    /// Returns the files that it has read, whose rows need not then wait their turn.
    pub fn hear(&mut self) -> Vec<ListedReplay> {
        let job = self.job.take_if(|job| job.result().is_some());
        let read = job.as_ref().and_then(Job::result).into_iter().flatten();
        self.ready
            .extend(read.clone().map(|(file, fields)| (file.path.clone(), (file.stamp, fields.clone()))));
        read.map(|(file, _)| file.clone()).collect()
    }

    pub fn want(&mut self, ctx: &Context, rows: Vec<&Row>, reader: &Arc<ReplayReader>) {
        if self.ready.len() > KEPT {
            self.ready.retain(|path, _| rows.iter().any(|row| row.file.path == *path));
        }
        if self.job.is_some() {
            return;
        }
        let lacking: Vec<_> =
            rows.into_iter().filter(|row| self.of(row).is_none()).map(|row| row.file.clone()).collect();
        if lacking.is_empty() {
            return;
        }
        let reader = reader.clone();
        let read = move |file: ListedReplay| {
            let (summary, fields) = match reader.read(&file.path) {
                Ok(glance) => (Ok(glance.summary), glance.fields),
                Err(why) => (Err(why), Vec::new()),
            };
            (ListedReplay { summary: Some(summary), ..file }, fields)
        };
        self.job = Some(Job::start(ctx, move |stop| {
            lacking.into_iter().take_while(|_| !stop.load(Ordering::Relaxed)).map(read).collect()
        }));
    }

    /// Pointing at it shows it larger.
    pub fn show(&self, ui: &Ui, room: Rect, (row, response): (&Row, &Response), services: &Services) {
        let Some(fields) = self.of(row).filter(|fields| !fields.is_empty()) else { return };
        paint(ui, room.shrink2(vec2(0.0, 2.0)), fields, services);
        named(ui.interact(room, response.id.with("field"), Sense::hover()), "final field");
        if response.hover_pos().is_some_and(|at| room.contains(at)) {
            response.clone().on_hover_ui_at_pointer(|ui| {
                let (room, _) =
                    ui.allocate_exact_size(vec2(140.0 * fields.len() as f32, 246.0), Sense::hover());
                paint(ui, room, fields, services);
            });
        }
    }
}

fn paint(ui: &Ui, room: Rect, fields: &[FinalField], services: &Services) {
    let size = vec2(room.width() / fields.len() as f32, room.height());
    for (index, FinalField { rulebook, board, level }) in fields.iter().enumerate() {
        let (own, grid) =
            (Rect::from_min_size(room.min + vec2(index as f32 * size.x, 0.0), size), &rulebook.rules.grid);
        let view = FieldView::fit(own.shrink(3.0), (grid.width, grid.height), 0, ui.pixels_per_point());
        view.still(ui.painter(), Palette::of(rulebook, services).at_level(*level), board, None);
    }
}
