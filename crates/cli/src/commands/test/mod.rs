//! `minoforge test`

mod bless;
mod searches;

use std::collections::HashSet;
use std::io;
use std::path::PathBuf;

use anstyle::{AnsiColor, Style};
use minoforge_library::{Library, files};
use minoforge_rules::{Fault, Faults, printable};
use minoforge_testing::suite::{self, Case, Check, Suite};
use serde_json::{Value, json};

use crate::Out;
use crate::failure::{Failure, Outcome, faults_json};

const RED: Style = AnsiColor::Red.on_default().bold();

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  minoforge test\n  minoforge test tests --filter spin\n  minoforge test --generate wide.toml"
)]
pub struct Arguments {
    /// Test files, replays, packs, or folders of tests; the current folder by default
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Run only the tests whose name contains this
    #[arg(long, value_name = "TEXT")]
    filter: Option<String>,
    /// Rewrite failing expectations to match what happens now
    #[arg(long, group = "mode")]
    bless: bool,
    /// Change each rule value in turn, and list those that no test notices
    #[arg(long, group = "mode")]
    mutate: bool,
    /// Write NAME.test.toml beside each ruleset that PATH names
    #[arg(long, group = "mode", requires = "paths")]
    generate: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

type Verdicts = Vec<Result<(), suite::Failure>>;

pub fn test(arguments: &Arguments, library: &Library, out: Out<'_>) -> Outcome {
    if arguments.generate {
        return arguments
            .paths
            .iter()
            .try_for_each(|path| searches::generate(path, arguments.json, library, out));
    }
    let is_packed = |path: &&PathBuf| files::is_pack(path) || files::pack_of(path).is_some();
    if let Some(pack) = arguments.paths.iter().find(is_packed).filter(|_| arguments.bless) {
        let fault = files::sealed(pack);
        return Err(Fault { message: format!("cannot bless: {}", fault.message), ..fault }.into());
    }
    let mut suite = find(arguments, library);
    let mut verdicts = suite.run(library);
    // These are no failures of their own: the tests that were not blessed still fail.
    let mut refusals = Faults::default();
    if arguments.bless {
        let mut quiet = std::io::stderr();
        refusals = bless::bless(&suite, &verdicts, if arguments.json { &mut quiet } else { out })?;
        suite = find(arguments, library);
        verdicts = suite.run(library);
    }
    let failed = verdicts.iter().filter(|verdict| verdict.is_err()).count() + suite.faults.0.len();
    suite.faults.append(refusals);
    if !arguments.json {
        for case in &suite.cases {
            for note in notes(case, library) {
                writeln!(out, "note {}: {note}", printable(&case.origin.source.name))?;
            }
        }
    }
    if arguments.mutate && failed == 0 {
        return searches::mutate(&suite, arguments.json, library, out);
    }
    let passed = verdicts.iter().filter(|verdict| verdict.is_ok()).count();
    if arguments.json {
        let tests: Vec<_> = suite
            .cases
            .iter()
            .zip(&verdicts)
            .map(|(case, verdict)| test_json(case, verdict, library))
            .collect();
        writeln!(
            out,
            "{}",
            json!({ "passed": passed, "failed": failed, "tests": tests, "faults": faults_json(&suite.faults), "skipped": skipped_json(&suite) })
        )?;
        return Failure::when(failed > 0);
    }
    list_skipped(&suite, out)?;
    let mut told = HashSet::new();
    for (case, failure) in
        suite.cases.iter().zip(&verdicts).filter_map(|(case, verdict)| Some((case, verdict.as_ref().err()?)))
    {
        writeln!(out, "{RED}FAIL{RED:#} {}: {}", place(case), printable(&case.name))?;
        // A faulty ruleset fails all its tests in the same words.
        let text = failure.to_string();
        let repeated = matches!(failure, suite::Failure::Other(_)) && !told.insert(text.clone());
        for line in if repeated { "the same error as above" } else { &text }.lines() {
            writeln!(out, "  {line}")?;
        }
        writeln!(out, "  to reproduce: {}\n", case.command(library))?;
    }
    if !suite.faults.0.is_empty() {
        writeln!(out, "{}\n", suite.faults)?;
    }
    let skipped =
        if suite.skipped.is_empty() { String::new() } else { format!(", {} skipped", suite.skipped.len()) };
    writeln!(out, "{passed} passed, {failed} failed{skipped}")?;
    Failure::when(failed > 0)
}

fn find(arguments: &Arguments, library: &Library) -> Suite {
    let mut suite = if arguments.paths.is_empty() {
        Suite::find_here(library)
    } else {
        Suite::find(&arguments.paths, library)
    };
    if let Some(filter) = &arguments.filter {
        suite.cases.retain(|case| case.name.to_lowercase().contains(&filter.to_lowercase()));
        if suite.cases.is_empty() {
            suite
                .faults
                .push(Fault::new(format!("no test's name contains `{filter}`"), "try part of a name"));
        }
    }
    suite
}

fn test_json(case: &Case, verdict: &Result<(), suite::Failure>, library: &Library) -> Value {
    let mut test = json!({ "name": case.name, "file": case.origin.source.name, "line": case.line, "passed": verdict.is_ok() });
    if let notes @ [_, ..] = &notes(case, library)[..] {
        test["notes"] = notes.into();
    }
    if let Err(failure) = verdict {
        test["message"] = failure.to_string().into();
        test["command"] = case.command(library).into();
        if let suite::Failure::Mismatches(mismatches) = failure {
            test["mismatches"] = mismatches.iter().map(|miss| json!(miss.mismatch)).collect();
        }
    }
    test
}

/// What a verdict does not cover.
fn notes(case: &Case, library: &Library) -> Vec<String> {
    let Check::Replay(replay) = &case.check else { return Vec::new() };
    // Rules that do not load fail the test.
    library.load(&case.launch).map_or(Vec::new(), |today| replay.own_copies(&today))
}

fn place(case: &Case) -> String {
    format!("{}:{}", printable(&case.origin.source.name), case.line)
}

fn list_skipped(suite: &Suite, out: Out<'_>) -> io::Result<()> {
    for skipped in &suite.skipped {
        writeln!(out, "skipped {skipped}")?;
    }
    Ok(())
}

fn skipped_json(suite: &Suite) -> Vec<Value> {
    suite
        .skipped
        .iter()
        .map(|one| json!({ "file": one.path.to_string_lossy(), "reason": one.reason }))
        .collect()
}

impl From<minoforge_testing::search::SearchError> for Failure {
    fn from(error: minoforge_testing::search::SearchError) -> Self {
        Self::Faulty(error.to_string())
    }
}
