//! The Tests tab: this ruleset's tests, run again after each edit, and new ones made from play.

use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;

use eframe::egui::{Button, Context, DragValue, RichText, TextEdit, Ui};
use minoforge_library::{Library, Session, files};
use minoforge_rules::{Fault, Faults, edit, limits};
use minoforge_testing::Run;
use minoforge_testing::suite::{Case, Check, Failure, Scenario, Suite, test_text};

use super::practice::Practice;
use super::{Asks, Document};
use crate::job::Job;
use crate::language::{t, tf};
use crate::play::{Play, last_pieces};
use crate::replays::Viewer;
use crate::services::Services;
use crate::theme::{self, named};

#[derive(Clone, Default)]
struct Results {
    verdicts: Vec<(Case, Result<(), Failure>)>,
    faults: Faults,
}

#[derive(Default)]
pub(super) struct TestsTab {
    /// The run in progress.
    job: Option<Job<Results>>,
    /// The revision that the latest run was started for.
    revision: Option<u64>,
    results: Results,
    name: String,
    /// How many pieces beyond the last a saved test has.
    more_pieces: usize,
}

/// The tests of the ruleset at `path`: those in its folder, or in a `tests` folder there or beside that.
fn run(path: &Path, library: &Library, stop: &std::sync::atomic::AtomicBool) -> Results {
    let folder = files::folder_of(path);
    let beside = folder
        .read_dir()
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
        .filter(|path| path.extension().is_some_and(|ending| ending == "toml" || ending == "replay"));
    let folders = [folder.join("tests"), folder.with_file_name("tests")]
        .into_iter()
        .filter(|folder| folder.is_dir() && !path.starts_with(folder));
    let mut suite = Suite::find(&beside.chain(folders).collect::<Vec<_>>(), library);
    suite
        .cases
        .retain(|case| library.source(&case.launch).is_ok_and(|source| source.path.as_deref() == Some(path)));
    suite.faults.0.retain(|fault| {
        fault.origin.as_ref().is_some_and(|origin| origin.source.path.as_ref() == Some(&own_tests(path)))
    });
    let rulebooks = suite.rulebooks(library);
    let judged = suite.cases.into_iter().zip(rulebooks).take_while(|_| !stop.load(Ordering::Relaxed));
    Results {
        verdicts: judged.map(|(case, rulebook)| (case.clone(), case.judge(rulebook))).collect(),
        faults: suite.faults,
    }
}

fn own_tests(ruleset: &Path) -> PathBuf {
    ruleset.with_extension("test.toml")
}

impl TestsTab {
    /// Collects a finished run, and starts another if the rules have changed since.
    pub fn follow(&mut self, ctx: &Context, document: &Document) {
        if let Some(job) = self.job.take_if(|job| job.result().is_some()) {
            self.results = job.result().cloned().unwrap_or_default();
        }
        if self.job.is_none()
            && document.has_file()
            && self.revision.replace(document.revision) != Some(document.revision)
        {
            let (path, library) = (document.path().to_owned(), document.library().clone());
            self.job = Some(Job::start(ctx, move |stop| run(&path, &library, stop)));
        }
    }

    pub fn failing(&self) -> usize {
        self.results.verdicts.iter().filter(|verdict| verdict.1.is_err()).count()
            + self.results.faults.0.len()
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        document: &Document,
        (play, practice): (&Play, &Practice),
        services: &mut Services,
        asks: &mut Asks,
    ) {
        if !document.has_file() {
            theme::note(ui, t("Tests are kept beside a ruleset's file, so save the ruleset first."));
            asks.save |= ui.button(t("Save the ruleset")).clicked();
            return;
        }
        named(
            ui.add(
                TextEdit::singleline(&mut self.name)
                    .hint_text(t("A new test's name"))
                    .desired_width(f32::INFINITY),
            ),
            "test name",
        );
        let mut scenario = None;
        ui.horizontal_wrapped(|ui| {
            let mut pieces = self.more_pieces + 1;
            if ui
                .add_enabled(play.game().pieces() > 0, Button::new(t("Save the last pieces as a test")))
                .clicked()
            {
                scenario = services
                    .attempt(last_pieces(play, pieces))
                    .map(|scenario| (scenario, &["score", "lines", "board"][..]));
            }
            ui.add(DragValue::new(&mut pieces).range(1..=20).speed(0.1));
            self.more_pieces = pieces - 1;
            if ui
                .add_enabled(practice.scenario().is_some(), Button::new(t("Save the practice board's turn")))
                .clicked()
            {
                scenario = practice.scenario().map(|scenario| (scenario, &["piece"][..]));
            }
        });
        if let Some((scenario, keys)) = scenario {
            let name = Some(std::mem::take(&mut self.name))
                .filter(|name| !name.is_empty())
                .unwrap_or_else(|| tf("Test {}", &[&(self.results.verdicts.len() + 1)]));
            services.attempt(append(document, &name, &scenario, keys));
            self.revision = None;
        }
        ui.separator();
        self.list(ui, document, services, asks);
    }

    fn list(&self, ui: &mut Ui, document: &Document, services: &mut Services, asks: &mut Asks) {
        let (failed, verdicts) = (self.failing(), &self.results.verdicts);
        let passed = verdicts.iter().filter(|verdict| verdict.1.is_ok()).count();
        ui.label(RichText::new(tf("{} passed, {} failed", &[&passed, &failed])).color(if failed > 0 {
            theme::BAD
        } else {
            theme::GOOD
        }));
        theme::faults(ui, &self.results.faults);
        let in_order = verdicts
            .iter()
            .filter(|verdict| verdict.1.is_err())
            .chain(verdicts.iter().filter(|verdict| verdict.1.is_ok()));
        for (case, verdict) in in_order.take(100) {
            let failure = verdict.as_ref().err().map(Failure::to_string).unwrap_or_default();
            let label = RichText::new(format!("{} {}", if verdict.is_ok() { "✓" } else { "×" }, case.name))
                .color(if verdict.is_ok() { theme::DIM } else { theme::BAD });
            if named(
                ui.add(Button::new(label).frame_when_inactive(false).truncate()),
                &format!("open {}", case.name),
            )
            .on_hover_text(t("Click to step through it on the board"))
            .clicked()
            {
                asks.viewer = services.attempt(
                    session_of(case, document.library())
                        .and_then(|session| Viewer::new(case.name.clone(), failure.clone(), session)),
                );
            }
            if !failure.is_empty() {
                ui.add(eframe::egui::Label::new(RichText::new(failure).monospace().small()).wrap());
            }
        }
    }
}

/// The test's game, as far as it goes under the edited rules.
fn session_of(case: &Case, library: &Library) -> Result<Session, Fault> {
    let first = |faults: Faults| faults.0.into_iter().next().unwrap_or_else(|| Fault::new("", ""));
    let rulebook = library.load(&case.launch).map_err(first)?;
    let script = if let Check::Replay(replay) = &case.check { replay.script()? } else { case.script.clone() };
    let mut run = Run::new(rulebook, case.setup.clone()).map_err(|error| error.into_fault())?;
    // A mod's failure is already the test's verdict; the steps before it can still be watched.
    let _ = run.play(&script, &mut |_| {});
    Ok(run.session)
}

fn append(document: &Document, name: &str, scenario: &Scenario, keys: &[&str]) -> Result<(), Fault> {
    let (path, library) = (own_tests(document.path()), document.library());
    let mut launch = minoforge_library::Launch::of(document.path().to_string_lossy());
    launch.overrides.options = document.options().to_vec();
    let rulebook = library.load(&launch).map_err(|faults| Fault::new(faults.to_string(), ""))?;
    let mut run = Run::new(rulebook, scenario.setup.clone()).map_err(|error| error.into_fault())?;
    run.play(&scenario.script, &mut |_| {}).map_err(|error| *error.0)?;
    let heading =
        || Ok(format!("ruleset = {}\n", edit::spell(&files::relative(document.path(), &path).into())));
    let old = if path.exists() { files::read_text(&path, limits::RULESET_BYTES) } else { heading() }?;
    let text = format!(
        "{}\n\n{}",
        old.trim_end(),
        test_text(name, document.options(), scenario, &run.snapshot(), keys)
    );
    files::write_text(&path, &text).map_err(|error| files::unwritable(&path, &error))
}
