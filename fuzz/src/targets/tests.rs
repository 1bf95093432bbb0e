//! Test files. A test that has been blessed passes, and one that is renamed or removed leaves the others.

use minoforge_library::Library;
use minoforge_rules::Source;
use minoforge_testing::suite::{Case, Failure, Suite, bless};

use crate::checks::{accepted, is_short};

fn suite(text: &str) -> Suite {
    Suite::parse(&Source::new("a.test.toml", text))
}

pub fn run(input: &[u8]) {
    let text = &*String::from_utf8_lossy(input);
    let Suite { cases, faults, .. } = suite(text);
    let (Some(()), Some(case)) = (accepted(faults.or(())), cases.first()) else { return };
    let same_cases = |text: &str, count: usize| {
        let new = suite(text);
        assert!(new.faults.0.is_empty() && new.cases.len() == count, "{}\nin:\n{text}", new.faults);
        new.cases
    };
    assert_eq!(same_cases(&case.renamed("new").unwrap(), cases.len())[0].name, "new");
    if let Some(less) = case.removed().unwrap() {
        same_cases(&less, cases.len() - 1);
    }
    accepted(case.rewritten(case.text()));
    let library = Library::default();
    case.command(&library);
    if !is_short(&case.script) {
        return;
    }

    let rulebook = library.load(&case.launch);
    let judge = |case: &Case| case.judge(rulebook.clone());
    let Err(failure) = judge(case) else { return };
    assert!(!failure.to_string().is_empty());
    failure.comparisons(10);
    if let Failure::Mismatches(misses) = &failure
        && let Some(rewrites) = misses.iter().map(|miss| miss.blessed.as_ref()).collect::<Option<Vec<_>>>()
    {
        let blessed = bless(text, rewrites).unwrap();
        if let Err(failure) = judge(&same_cases(&blessed, cases.len())[0]) {
            panic!("it is blessed, and still fails: {failure}\nin:\n{blessed}");
        }
    }
}
