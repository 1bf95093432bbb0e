//! Damaged texts are accepted or refused, and never panic.

use minoforge_fixtures::survives;
use minoforge_library::Library;
use minoforge_rules::Source;
use minoforge_testing::suite::Suite;

#[test]
fn test_files() {
    let text = "ruleset = 'guideline'\n[[test]]\nname = 'x'\nset = { grid.width = 4 }\nboard = '#..#'\ninputs = 'show place'\n\
                shows = [{ score = 0 }]\nexpect = { piece = { cells = [[1, 2]] }, board = '####', events = ['no spin'] }\n";
    survives(&[text.to_owned()], 1500, |text| {
        let suite = Suite::parse(&Source::new("a.test.toml", text));
        suite
            .run(&Library::default())
            .iter()
            .flat_map(|verdict| verdict.as_ref().err())
            .for_each(|failure| drop(failure.to_string()));
        suite.faults.to_string().is_empty()
    });
}
