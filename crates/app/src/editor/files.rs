//! Keeping a document in step with the disk while the window runs.

use eframe::egui::Context;
use minoforge_library::Document;
use minoforge_library::files::test_folders;
use minoforge_rules::Fault;

use super::watch::Watch;

/// The most seconds of editing that a crash can lose.
const RECOVERY_INTERVAL: f64 = 0.5;

#[derive(Default)]
pub struct Files {
    watch: Option<Watch>,
    recovery_written_at: Option<f64>,
}

impl Files {
    /// Reloads when another program has changed the ruleset, a parent, a mod or a test.
    pub fn follow(&mut self, ctx: &Context, document: &mut Document) -> Result<(), Fault> {
        let watch = self.watch.get_or_insert_with(|| Watch::new(ctx));
        let (is_due, sources) = (watch.is_due(ctx), document.new_sources());
        if !is_due && sources.is_none() {
            return Ok(());
        }
        let watched = watch.add(sources.into_iter().flatten(), test_folders(document.path()));
        if is_due {
            document.reload();
        }
        watched
    }

    /// Writes the unsaved work, unless that was done a moment ago.
    pub fn keep_recovery(&mut self, ctx: &Context, document: &mut Document) -> Result<(), Fault> {
        if !document.recovery_is_stale() {
            return Ok(());
        }
        if document.is_dirty()
            && self.recovery_written_at.is_some_and(|at| ctx.time() < at + RECOVERY_INTERVAL)
        {
            ctx.request_repaint_after_secs(RECOVERY_INTERVAL as f32);
            return Ok(());
        }
        self.recovery_written_at = Some(ctx.time());
        document.write_recovery()
    }
}
