//! A long search in the background, which shows how far it has come and can be stopped.

use std::sync::Arc;

use eframe::egui::{Context, ProgressBar, Ui};
use minoforge_testing::search::Progress;

use crate::job::Job;
use crate::language::t;
use crate::theme::{self, named};

/// Dropping it stops it.
pub(super) struct Search<T> {
    pub job: Job<T>,
    progress: Arc<Progress>,
}

impl<T: Send + Sync + 'static> Search<T> {
    pub fn start(ctx: &Context, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        let progress = Arc::<Progress>::default();
        let watched = progress.clone();
        Self { job: Job::start(ctx, move |_| work(&watched)), progress }
    }

    /// Returns whether the user wants it stopped.
    pub fn show(&self, ui: &mut Ui, name: &str, doing: &str) -> bool {
        ui.ctx().request_repaint_after_secs(0.2);
        let share = self.progress.share();
        ui.colored_label(theme::ACCENT, format!("{doing} {:.0}%", (100.0 * share).floor()));
        let row = ui.horizontal(|ui| {
            let stops = named(ui.button(t("Stop")), &format!("stop {name}")).clicked();
            ui.add(ProgressBar::new(share).desired_height(8.0).fill(theme::ACCENT));
            stops
        });
        row.inner
    }
}

impl<T> Drop for Search<T> {
    fn drop(&mut self) {
        self.progress.stop();
    }
}
