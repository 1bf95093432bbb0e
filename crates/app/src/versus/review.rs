//! What the end of a match shows of how each side played.

use eframe::egui::{Context, Ui};
use minoforge_session::Seat;

use super::Versus;
use crate::language::t;
use crate::play::results::{Reviews, figures};
use crate::theme;

impl Versus {
    /// Begins the review once the match is over, and forgets it when another begins.
    pub(super) fn follow_review(&mut self, ctx: &Context) {
        if !self.is_over() {
            return self.reviews = Reviews::default();
        }
        let journals = |seat| self.contest.rounds().map(|round| round.side(seat).journal().clone()).collect();
        self.reviews.begin(ctx, || Seat::BOTH.map(journals).into());
    }

    /// Labels, with a value for each side. There are none until the review has ended.
    pub(super) fn review_rows(&self, ctx: &Context) -> Vec<(String, [String; 2])> {
        let Some(Ok([left, right])) = self.reviews.get(ctx) else { return Vec::new() };
        [figures::keys([left, right]), figures::clears([left, right])].concat()
    }

    /// Says that the review is still running, or why it failed.
    pub(super) fn review_remark(&self, ui: &mut Ui) {
        match self.reviews.get(ui.ctx()) {
            Some(Ok(_)) => {}
            Some(Err(fault)) => theme::faults(ui, &fault.clone().into()),
            None => _ = theme::note(ui, t("Going over the game…")),
        }
    }
}
