//! Writing a suite for the ruleset, as `minoforge test --generate` does.

use std::path::Path;

use eframe::egui::{Context, Ui};
use minoforge_library::files::{self, FileKind};
use minoforge_library::{Launch, Library};
use minoforge_testing::search::{self, Generated, Progress, SearchError};

use super::comparison;
use super::orders::{Receipt, first_free, shown};
use super::search::Search;
use crate::editor::Document;
use crate::language::{say, t};
use crate::theme::{self, named};

/// A suite, and the name of its file.
type Written = (Generated, String);

#[derive(Default)]
pub(super) enum Generating {
    #[default]
    Idle,
    Running(Search<Result<Written, SearchError>>),
    Failed(String),
}

impl Generating {
    pub fn start(ctx: &Context, document: &Document) -> Self {
        let (ruleset, library) = (document.path().to_owned(), document.library().clone());
        Self::Running(Search::start(ctx, move |progress| write(&ruleset, &library, progress)))
    }

    pub fn is_running(&self) -> bool {
        matches!(self, Self::Running(_))
    }

    /// Tells of the suite, once it is written.
    pub fn follow(&mut self, ctx: &Context) -> Option<Receipt> {
        let Self::Running(search) = self else { return None };
        let (next, words) = match search.job.result_between_clicks(ctx)? {
            Ok((suite, file)) => {
                let (count, caught, others) = (suite.tests.len(), suite.caught, suite.mutants - suite.caught);
                let untried = suite.untried.len();
                (Self::Idle, Some(say!("tests-generated", count, file, caught, others, untried)))
            }
            Err(error) => (Self::Failed(error.to_string()), None),
        };
        *self = next;
        Some(Receipt { words: words?, records_the_rules: true, back: None })
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let is_over = match self {
            Self::Idle => false,
            Self::Running(search) => search.show(ui, "writing tests", t("Writing tests…")),
            Self::Failed(why) => {
                ui.colored_label(theme::BAD, t("No tests were written:"));
                comparison::words(ui, why);
                named(ui.button(t("Dismiss")), "dismiss the failure").clicked()
            }
        };
        if is_over {
            *self = Self::Idle;
        }
    }
}

/// The rules are those of the file, without the options and mods of this launch, which the tests would not state.
fn write(ruleset: &Path, library: &Library, progress: &Progress) -> Result<Written, SearchError> {
    let suite = search::generate_watched(&Launch::of(ruleset.to_string_lossy()), library, progress)?;
    let stem = FileKind::bare(&shown(ruleset)).to_owned();
    let path = first_free(|number| {
        let suffix = match number {
            1 => String::new(),
            2 => "-generated".to_owned(),
            _ => format!("-generated-{}", number - 1),
        };
        ruleset.with_file_name([&stem, &suffix, FileKind::Test.ending()].concat())
    });
    let text = suite.file(&files::relative(ruleset, &path));
    files::create(&path, text.as_bytes()).map_err(|error| files::unwritable(&path, &error))?;
    Ok((suite, shown(&path)))
}
