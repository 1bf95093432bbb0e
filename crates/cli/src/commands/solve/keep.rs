//! Saving a solution as a replay or a test.

use minoforge_bot::solver::Solution;
use minoforge_library::{Library, ReplayFile, files};
use minoforge_rules::edit;
use minoforge_session::{Player, Run, Scenario};
use minoforge_testing::suite::{launch_lines, test_text};

use super::{Arguments, Question};
use crate::failure::Outcome;

pub(super) fn save(
    question: &Question,
    solution: &Solution,
    arguments: &Arguments,
    library: &Library,
) -> Outcome {
    let scenario = Scenario { setup: question.setup.clone(), script: solution.script() };
    let mut run = Run::new(question.rulebook.clone(), scenario.setup.clone())?;
    run.play(&scenario.script, &mut |_| {})?;
    if let Some(path) = &arguments.record {
        ReplayFile::write(
            &library.record(&run.session, &question.launch, path).played_by(Player::Bot),
            path,
        )?;
    }
    if let Some(path) = &arguments.test {
        let options = &question.launch.overrides.options;
        let test =
            test_text("the solution", options, &scenario, &run.observe(), &["status", "lines", "board"]);
        let ruleset = edit::spell(&library.name_from(&question.launch, path)?.into());
        let launched = launch_lines(&question.launch, &question.rulebook, path);
        let text = format!("ruleset = {ruleset}\n{launched}\n{test}");
        files::create(path, text.as_bytes()).map_err(|error| files::unwritable(path, &error))?;
    }
    Ok(())
}
