//! `minoforge test`

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anstyle::{AnsiColor, Style};
use minoforge_library::{Launch, Library, files};
use minoforge_rules::{Fault, edit, printable};
use minoforge_testing::search::{self, Mutant};
use minoforge_testing::suite::{self, Case, Suite};
use serde_json::{Value, json};

use crate::Out;
use crate::failure::{Failure, Outcome, faults_json};

const RED: Style = AnsiColor::Red.on_default().bold();

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  minoforge test\n  minoforge test tests --filter spin\n  minoforge test --generate wide.toml"
)]
pub struct Arguments {
    /// Test files, replays, or folders of them; `tests` or else the current folder by default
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
        return arguments.paths.iter().try_for_each(|path| generate(path, arguments.json, library, out));
    }
    let mut suite = find(arguments, library);
    let mut verdicts = suite.run(library);
    if arguments.bless {
        let mut quiet = std::io::stderr();
        bless(&suite, &verdicts, if arguments.json { &mut quiet } else { out })?;
        suite = find(arguments, library);
        verdicts = suite.run(library);
    }
    let failed = verdicts.iter().filter(|verdict| verdict.is_err()).count() + suite.faults.0.len();
    if arguments.mutate && failed == 0 {
        return mutate(&suite, arguments.json, library, out);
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
            json!({ "passed": passed, "failed": failed, "tests": tests, "faults": faults_json(&suite.faults) })
        )?;
        return Failure::when(failed > 0);
    }
    let mut told = Vec::new();
    for (case, failure) in
        suite.cases.iter().zip(&verdicts).filter_map(|(case, verdict)| Some((case, verdict.as_ref().err()?)))
    {
        writeln!(out, "{RED}FAIL{RED:#} {}: {}", case.origin, printable(&case.name))?;
        // A faulty ruleset fails all its tests in the same words.
        let text = failure.to_string();
        let repeated = matches!(failure, suite::Failure::Other(_)) && told.contains(&text);
        (if repeated { "the same error as above" } else { &text })
            .lines()
            .try_for_each(|line| writeln!(out, "  {line}"))?;
        writeln!(out, "  to reproduce: {}\n", case.command(library))?;
        told.push(text);
    }
    if !suite.faults.0.is_empty() {
        writeln!(out, "{}\n", suite.faults)?;
    }
    writeln!(out, "{passed} passed, {failed} failed")?;
    Failure::when(failed > 0)
}

fn find(arguments: &Arguments, library: &Library) -> Suite {
    let default = [PathBuf::from(if Path::new("tests").is_dir() { "tests" } else { "." })];
    let mut suite =
        Suite::find(if arguments.paths.is_empty() { &default } else { &arguments.paths }, library);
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
    let mut test = json!({ "name": case.name, "file": case.origin.source.name, "line": case.origin.line(), "passed": verdict.is_ok() });
    if let Err(failure) = verdict {
        test["message"] = failure.to_string().into();
        test["command"] = case.command(library).into();
        if let suite::Failure::Mismatches(mismatches) = failure {
            test["mismatches"] = json!(mismatches);
        }
    }
    test
}

fn bless(suite: &Suite, verdicts: &Verdicts, out: Out<'_>) -> Outcome {
    let mut texts = BTreeMap::new();
    for (case, verdict) in suite.cases.iter().zip(verdicts) {
        let (Err(failure @ suite::Failure::Mismatches(mismatches)), Some(path)) =
            (verdict, &case.origin.source.path)
        else {
            continue;
        };
        let text = texts.entry(path).or_insert_with(|| case.origin.source.text.clone());
        *text = suite::bless(text, case, mismatches)?;
        writeln!(out, "blessed {}: {}", case.origin, printable(&case.name))?;
        failure.to_string().lines().try_for_each(|line| writeln!(out, "  {line}"))?;
    }
    Ok(texts.into_iter().try_for_each(|(path, text)| {
        files::write_text(path, &text).map_err(|error| files::unwritable(path, &error))
    })?)
}

fn mutate(suite: &Suite, json: bool, library: &Library, out: Out<'_>) -> Outcome {
    let report = search::mutate(suite, library);
    let (caught, missed) = (report.caught, report.missed.len());
    if json {
        let entry = |mutant: &Mutant| json!({ "file": mutant.origin.source.name, "line": mutant.origin.line(), "setting": mutant.setting(), "from": mutant.from, "to": mutant.to });
        let [missed, harmless] =
            [&report.missed, &report.harmless].map(|mutants| mutants.iter().map(entry).collect::<Vec<_>>());
        writeln!(out, "{}", json!({ "caught": caught, "missed": missed, "harmless": harmless }))?;
    } else {
        report.missed.iter().try_for_each(|mutant| writeln!(out, "{RED}MISSED{RED:#} {mutant}"))?;
        let mut own = report.harmless.iter().filter(|mutant| mutant.origin.source.path.is_some());
        own.try_for_each(|mutant| writeln!(out, "no effect found {mutant}"))?;
        let share = 100.0 * caught as f64 / (caught + missed).max(1) as f64;
        writeln!(
            out,
            "The tests notice {caught} of the {} changes that alter play ({share:.1}%).",
            caught + missed
        )?;
        writeln!(out, "No game was found that {} other changes alter.", report.harmless.len())?;
    }
    Failure::when(missed > 0)
}

fn generate(ruleset: &Path, json: bool, library: &Library, out: Out<'_>) -> Outcome {
    let launch = Launch::of(ruleset.to_string_lossy());
    let source = library.source(&launch)?;
    let file = Path::new(&source.name);
    let name = if source.path.is_some() {
        file.file_name().unwrap_or_default().to_string_lossy()
    } else {
        source.name.as_str().into()
    };
    let path = if source.path.is_some() { file } else { Path::new(file.file_name().unwrap_or_default()) }
        .with_extension("test.toml");
    if path.exists() {
        return Err(files::unwritable(&path, &std::io::ErrorKind::AlreadyExists.into()).into());
    }
    let generated = search::generate(&launch, library)?;
    let text = format!(
        "# Written by `minoforge test --generate`. These record what the rules did, not what they should do.\nruleset = {}\n\n{}",
        edit::spell(&name.as_ref().into()),
        generated.tests.join("\n")
    );
    files::create(&path, text.as_bytes()).map_err(|error| files::unwritable(&path, &error))?;
    let (tests, caught, mutants) = (generated.tests.len(), generated.caught, generated.mutants);
    if json {
        return Ok(writeln!(
            out,
            "{}",
            json!({ "file": path.to_string_lossy(), "tests": tests, "caught": caught, "mutants": mutants })
        )?);
    }
    let rest = mutants - caught;
    Ok(writeln!(
        out,
        "Wrote {tests} tests to {}. They notice {caught} changes to the rules; no game was found that {rest} others alter.",
        path.display()
    )?)
}
