//! Marking the settings that no test covers, on their own rows.
//!
//! A mark is painted and takes no room, since the marks all go with the first step of a drag.

use std::sync::Arc;

use eframe::egui::{Align2, Context, FontId, Id, Pos2, Rect, Sense, Ui, Vec2, vec2};
use minoforge_rules::dotted;

use super::coverage::{Gaps, spell_out};
use crate::language::t;
use crate::theme::{self, named};

const SIDE: f32 = 13.0;

fn id() -> Id {
    Id::unique("untested settings")
}

/// Tells this frame's rows, in whichever tab they are, what to mark.
pub(super) fn publish(ctx: &Context, gaps: Option<Arc<Gaps>>) {
    ctx.data_mut(|data| _ = data.insert_temp(id(), gaps));
}

/// Marks the right end of a setting's label, if a change at or under its path fails no test.
pub fn mark_if_untested(ui: &mut Ui, path: &[&str], label: Rect) {
    let Some(gaps) = ui.data(|data| data.get_temp::<Option<Arc<Gaps>>>(id())).flatten() else { return };
    let changes: Vec<_> = (gaps.settings.iter().flat_map(|setting| &setting.1))
        .filter(|mutant| mutant.path.get(..path.len()).is_some_and(|start| start == path))
        .collect();
    if changes.is_empty() {
        return;
    }
    let (center, name) = (label.right_center() - vec2(4.0, 0.0), format!("untested {}", dotted(path)));
    paint(ui, center);
    let response = ui.interact(
        Rect::from_center_size(center, Vec2::splat(SIDE)),
        ui.scope_id().with(&name),
        Sense::hover(),
    );
    named(response, &name).on_hover_ui(|ui| {
        ui.label(t("No test notices these changes"));
        spell_out(ui, &changes);
    });
}

/// The mark by itself, for a legend.
pub(super) fn sample(ui: &mut Ui) {
    let center = ui.allocate_exact_size(Vec2::splat(SIDE), Sense::hover()).0.center();
    paint(ui, center);
}

fn paint(ui: &Ui, center: Pos2) {
    ui.painter().circle_filled(center, SIDE / 2.0, theme::COOL);
    ui.painter().text(center, Align2::CENTER_CENTER, "?", FontId::proportional(11.0), theme::BACKDROP);
}
