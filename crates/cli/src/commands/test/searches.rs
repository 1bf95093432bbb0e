//! `minoforge test --mutate` and `--generate`

use std::path::Path;

use minoforge_library::files::FileKind;
use minoforge_library::{Launch, Library, files};
use minoforge_rules::printable;
use minoforge_testing::search::{self, Mutant, Untried};
use minoforge_testing::suite::Suite;
use serde_json::{Value, json};

use super::{RED, list_skipped, skipped_json};
use crate::Out;
use crate::failure::{Failure, Outcome};

pub(super) fn mutate(suite: &Suite, json: bool, library: &Library, out: Out<'_>) -> Outcome {
    let report = search::mutate(suite, library)?;
    let (caught, missed) = (report.caught, report.missed.len());
    if json {
        let entry = |mutant: &Mutant| json!({ "file": mutant.origin.source.name, "line": mutant.origin.line(), "setting": mutant.setting(), "from": mutant.from, "to": mutant.to });
        let [missed, harmless] =
            [&report.missed, &report.harmless].map(|mutants| mutants.iter().map(entry).collect::<Vec<_>>());
        let (untried, skipped) = (untried_json(&report.untried), skipped_json(suite));
        let all = json!({ "caught": caught, "missed": missed, "harmless": harmless, "untried": untried, "skipped": skipped });
        writeln!(out, "{all}")?;
        return Failure::when(!report.missed.is_empty());
    }
    list_skipped(suite, out)?;
    for mutant in &report.missed {
        writeln!(out, "{RED}MISSED{RED:#} {mutant}")?;
    }
    for mutant in report.harmless.iter().filter(|mutant| mutant.origin.source.path.is_some()) {
        writeln!(out, "no effect found {mutant}")?;
    }
    list_untried(&report.untried, out)?;
    // Rounded down, so that a miss never shows as 100%.
    match (1000 * caught).checked_div(caught + missed).map(|thousandths| thousandths as f64 / 10.0) {
        Some(share) => writeln!(
            out,
            "The tests notice {caught} of the {} changes that alter play ({share:.1}%).",
            caught + missed
        )?,
        None => writeln!(out, "No change that alters play was found, so there is nothing to notice.")?,
    }
    writeln!(out, "No game was found that {} other changes alter.", report.harmless.len())?;
    Failure::when(missed > 0)
}

pub(super) fn generate(ruleset: &Path, json: bool, library: &Library, out: Out<'_>) -> Outcome {
    let launch = Launch::of(ruleset.to_string_lossy());
    let named = library.named(&launch)?;
    let (game, tests) =
        (files::outer(Path::new(&named.game.name)), named.file_stem() + FileKind::Test.ending());
    let (name, path) = match named.game.path {
        Some(_) => (
            named.respelt(&game.file_name().unwrap_or_default().to_string_lossy()),
            game.with_file_name(tests),
        ),
        None => (library.name_from(&launch, Path::new(&tests))?, tests.into()),
    };
    if path.exists() {
        return Err(files::unwritable(&path, &std::io::ErrorKind::AlreadyExists.into()).into());
    }
    let generated = search::generate(&launch, library)?;
    let text = generated.file(&name);
    files::create(&path, text.as_bytes()).map_err(|error| files::unwritable(&path, &error))?;
    let (tests, caught, mutants) = (generated.tests.len(), generated.caught, generated.mutants);
    if json {
        let untried = untried_json(&generated.untried);
        let all = json!({ "file": path.to_string_lossy(), "tests": tests, "caught": caught, "mutants": mutants, "untried": untried });
        return Ok(writeln!(out, "{all}")?);
    }
    list_untried(&generated.untried, out)?;
    Ok(writeln!(
        out,
        "Wrote {tests} tests to {}. They notice {caught} changes to the rules; no game was found that {} others alter.",
        printable(&path.to_string_lossy()),
        mutants - caught
    )?)
}

fn untried_json(untried: &[Untried]) -> Vec<Value> {
    let entry = |one: &Untried| json!({ "file": one.origin.source.name, "line": one.origin.line(), "reason": one.reason });
    untried.iter().map(entry).collect()
}

/// Names those in the user's own files, and counts the rest.
fn list_untried(untried: &[Untried], out: Out<'_>) -> std::io::Result<()> {
    let (own, built_in): (Vec<_>, Vec<_>) = untried.iter().partition(|one| one.origin.source.path.is_some());
    for one in own {
        writeln!(out, "not tried {}: {}", one.origin, printable(&one.reason))?;
    }
    if !built_in.is_empty() {
        writeln!(out, "{} values in built-in files were not tried; --json lists them.", built_in.len())?;
    }
    Ok(())
}
