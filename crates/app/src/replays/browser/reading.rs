//! Listing and reading the replays in the background, the newest first.

use std::cmp::Reverse;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use eframe::egui::Context;
use minoforge_library::{ListedReplay, ReplayReader};
use minoforge_rules::{Fault, Faults};

use super::best_replays;
use super::list::List;
use super::row::Row;
use crate::job::Job;
use crate::services::Services;

/// The least time between reports, each of which may sort the table again.
const PAUSE: Duration = Duration::from_millis(250);

pub enum News {
    /// Every file, with what the cache knows, and how many deleted ones are kept.
    Listed {
        rows: Vec<Row>,
        deleted: usize,
        faults: Faults,
    },
    Read(Vec<ListedReplay>),
    /// Why the cache could not be written.
    Uncached(Fault),
}

/// Dropping it stops the work.
pub struct Reading {
    news: Receiver<News>,
    _job: Job<()>,
}

impl Reading {
    /// What `list` knows of unchanged files is not read again.
    pub fn start(ctx: &Context, services: &Services, list: &List, reader: &Arc<ReplayReader>) -> Self {
        let (library, best, reader) = (services.library.clone(), best_replays(services), reader.clone());
        let (known, window, (sender, news)) = (list.files(), ctx.clone(), channel());
        let job = Job::start(ctx, move |stop| {
            let tell = |news| {
                if sender.send(news).is_ok() {
                    window.request_repaint();
                }
            };
            let mut index = library.replay_index(&known);
            drop(known);
            let mut rows: Vec<_> = index.replays.drain(..).map(|file| Row::new(file, &best)).collect();
            rows.sort_by_key(|row| Reverse(row.when));
            index.replays.extend(rows.iter().map(|row| row.file.clone()));
            let mut faults = index.faults.clone();
            let deleted = library.deleted_replays().map_err(|fault| faults.0.push(fault)).unwrap_or_default();
            tell(News::Listed { rows, deleted: deleted.len(), faults });

            let (mut untold, mut told_at) = (Vec::new(), Instant::now());
            let cached = index.fill(&reader, |read| {
                untold.extend(read);
                if told_at.elapsed() >= PAUSE {
                    told_at = Instant::now();
                    tell(News::Read(std::mem::take(&mut untold)));
                }
                if stop.load(Ordering::Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            });
            tell(News::Read(untold));
            if let Err(fault) = cached {
                tell(News::Uncached(fault));
            }
        });
        Self { news, _job: job }
    }

    pub fn news(&self) -> impl Iterator<Item = News> {
        self.news.try_iter()
    }
}
