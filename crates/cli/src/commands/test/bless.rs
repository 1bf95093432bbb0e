//! `minoforge test --bless`

use minoforge_library::files;
use minoforge_rules::{Faults, printable};
use minoforge_testing::suite::{self, Suite};

use super::{Verdicts, place};
use crate::Out;

/// Rewrites what it can, file by file. Returns why any file was left as it was.
pub(super) fn bless(suite: &Suite, verdicts: &Verdicts, out: Out<'_>) -> std::io::Result<Faults> {
    let mut failures = Vec::new();
    for (case, verdict) in suite.cases.iter().zip(verdicts) {
        if let Err(suite::Failure::Mismatches(mismatches)) = verdict {
            failures.extend(mismatches.iter().filter(|one| one.blessed.is_some()).map(|one| (case, one)));
        }
    }
    let mut refusals = Faults::default();
    for of_file in failures.chunk_by(|a, b| a.0.origin.source.is(&b.0.origin.source)) {
        let source = &of_file[0].0.origin.source;
        let Some(path) = &source.path else { continue };
        let blessed = suite::bless(&source.text, of_file.iter().filter_map(|(_, one)| one.blessed.as_ref()));
        if let Err(fault) = blessed.and_then(|text| files::replace_text(path, &source.text, &text)) {
            refusals.push(fault);
            continue;
        }
        for of_case in of_file.chunk_by(|a, b| std::ptr::eq(a.0, b.0)) {
            let case = of_case[0].0;
            writeln!(out, "blessed {}: {}", place(case), printable(&case.name))?;
            for (_, mismatch) in of_case {
                for line in mismatch.mismatch.to_string().lines() {
                    writeln!(out, "  {line}")?;
                }
            }
        }
    }
    Ok(refusals)
}
