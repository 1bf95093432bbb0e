//! The Tests tab: this ruleset's tests, run again after each edit; changes to them; and the gaps between them.

mod comparison;
mod coverage;
mod editing;
mod generating;
mod list;
mod marks;
mod orders;
mod running;
mod saving;
mod search;
mod view;

use std::collections::VecDeque;

use eframe::egui::Context;
pub(super) use marks::mark_if_untested;
use minoforge_rules::{Fault, Faults};
use minoforge_testing::suite::Case;
pub(super) use saving::TestFile;

use self::coverage::{Coverage, Ground};
use self::editing::Editing;
use self::generating::Generating;
use self::list::List;
use self::orders::{Order, Receipt};
use self::running::Results;
use super::Document;
use crate::job::Job;
use crate::language::t;
use crate::replays::{Remark, Viewer};
use crate::services::Services;

#[derive(Default)]
pub(super) struct TestsTab {
    /// The run in progress.
    job: Option<Job<Results>>,
    /// The revision that the latest run was started for.
    revision: Option<u64>,
    results: Results,
    /// Whether any run has ended.
    has_run: bool,
    /// The test that was last opened in the viewer.
    opened: Option<Case>,
    /// The test being saved. It tells whether the test ends as the player's game did.
    saving: Option<Job<Result<bool, Faults>>>,
    name: String,
    /// How many pieces beyond the last a saved test has.
    more_pieces: i64,
    list: List,
    editing: Option<Editing>,
    /// The changes that the user has asked for. Each waits for the results to be up to date.
    orders: VecDeque<Order>,
    /// Whether the first of them has been refused once, perhaps for a change on disk that was not yet heard of.
    is_retrying: bool,
    /// The latest is shown, and is the one to undo.
    receipts: Vec<Receipt>,
    generating: Generating,
    coverage: Coverage,
    shows_coverage: bool,
}

impl TestsTab {
    /// Collects finished work, and runs the tests again if the rules have changed. The viewer follows the list.
    pub fn follow(
        &mut self,
        ctx: &Context,
        document: &Document,
        is_listed: bool,
        viewer: &mut Option<Viewer>,
        services: &mut Services,
    ) {
        if let Some(saved) = self.saving.as_ref().and_then(Job::result).cloned() {
            (self.saving, self.revision) = (None, None);
            if services.attempt(saved) == Some(false) {
                services.tell(Fault::new(
                    t("The test is saved, but it does not end on the board that your game did."),
                    t("A test starts from a bare position, without what mods, garbage and earlier rules had built up."),
                ));
            }
        }
        if let Some(receipt) = self.generating.follow(ctx) {
            self.receipts.push(receipt);
            self.revision = None;
        }
        let finished = self
            .job
            .as_ref()
            .and_then(|job| if is_listed { job.result_between_clicks(ctx) } else { job.result() });
        if let Some(results) = finished.cloned() {
            (self.results, self.job, self.has_run) = (results, None, true);
            *viewer = viewer.take().and_then(|old| self.reopen(old));
        }
        if self.is_up_to_date(document) {
            self.carry_out_an_order(document, services);
        }
        if self.job.is_none()
            && document.has_file()
            && self.revision.replace(document.revision) != Some(document.revision)
        {
            let (path, library) = (document.path().to_owned(), document.library().clone());
            self.job = Some(Job::start(ctx, move |stop| running::run(&path, &library, stop)));
            if let Some(viewer) = viewer {
                viewer.remark = Remark::Retesting;
            }
        }
        let ground = ground(&self.results, self.is_up_to_date(document), document);
        self.coverage.follow(ctx, ground, document.library());
    }

    fn is_up_to_date(&self, document: &Document) -> bool {
        self.job.is_none() && self.saving.is_none() && self.revision == Some(document.revision)
    }

    fn carry_out_an_order(&mut self, document: &Document, services: &mut Services) {
        let Some(order) = self.orders.pop_front() else { return };
        self.revision = None;
        let is_last_try = std::mem::take(&mut self.is_retrying);
        match order.carry_out(&self.results, document.library()) {
            Ok(receipt) => {
                self.receipts.push(receipt);
                match order {
                    Order::Rewrite(..) => self.editing = None,
                    Order::Rename(old, name) => {
                        let is_renamed = |opened: &&mut Case| {
                            opened.name == old.name && opened.origin.source.is(&old.origin.source)
                        };
                        if let Some(opened) = self.opened.as_mut().filter(is_renamed) {
                            opened.name = name;
                        }
                    }
                    Order::Accept(_) | Order::Delete(_) => {}
                }
            }
            Err(faults) if is_last_try => services.tell(faults),
            Err(_) => {
                self.orders.push_front(order);
                self.is_retrying = true;
            }
        }
    }

    /// The same test as it was last judged, unless it is gone.
    fn reopen(&self, mut old: Viewer) -> Option<Viewer> {
        let verdict = self.results.find(self.opened.as_ref()?)?;
        Some(match verdict.viewer() {
            Ok(viewer) => viewer.in_place_of(&old),
            Err(faults) => {
                old.remark = Remark::Wrong(format!(
                    "{}\n{faults}",
                    t("The test cannot start, so this is its last game.")
                ));
                old
            }
        })
    }

    /// Whether something that the user has asked for is yet to be written.
    pub fn is_saving(&self) -> bool {
        self.saving.is_some() || !self.orders.is_empty()
    }

    pub fn failing(&self) -> usize {
        self.results.failing()
    }
}

/// While the text has a fault, the results are those of the last good rules.
fn ground<'a>(results: &'a Results, is_up_to_date: bool, document: &Document) -> Ground<'a> {
    match is_up_to_date {
        _ if !document.faults.0.is_empty() || !document.has_file() => Ground::Unfit,
        false => Ground::Unknown,
        true if results.failing() > 0 || results.is_empty() => Ground::Unfit,
        true => Ground::Passing(results),
    }
}
