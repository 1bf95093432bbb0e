//! `minoforge diff`

use minoforge_library::Library;
use minoforge_rules::{edit, printable};
use minoforge_testing::search;
use serde_json::json;

use crate::Out;
use crate::arguments::Overrides;
use crate::failure::{Failure, Outcome};

#[derive(clap::Args)]
#[command(
    after_help = "The output is a test file that passes under A and fails under B. --mod, --set and --option change B.\n\n\
                        Example:\n  minoforge diff guideline wide.toml > changes.test.toml"
)]
pub struct Arguments {
    /// The first ruleset
    a: String,
    /// The second ruleset
    b: String,
    #[command(flatten)]
    overrides: Overrides,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn diff(arguments: &Arguments, library: &Library, out: Out<'_>) -> Outcome {
    let Arguments { a, b, .. } = arguments;
    let sides = [Overrides::default().load(a, library)?, arguments.overrides.load(b, library)?];
    let diff = search::diff(sides.each_ref().map(|(launch, rulebook)| (launch, &**rulebook)), library)?;
    let tests: Vec<_> = diff.witnesses.iter().map(|witness| witness.test(b)).collect();
    if arguments.json {
        writeln!(
            out,
            "{}",
            json!({ "settings": diff.settings, "tests": tests, "untestable": diff.untestable, "games_tried": diff.tried })
        )?;
    } else {
        let heading = if diff.settings.is_empty() {
            "No setting differs between"
        } else {
            "Settings that differ between"
        };
        writeln!(out, "# {heading} {} and {}", printable(a), printable(b))?;
        for setting in &diff.settings {
            let [from, to] =
                setting.values.each_ref().map(|value| printable(value.as_deref().unwrap_or("(not given)")));
            writeln!(out, "#   {}: {from} -> {to}", printable(&setting.key))?;
        }
        for difference in &diff.untestable {
            writeln!(out, "# {}", printable(difference))?;
        }
        if tests.is_empty() && diff.untestable.is_empty() {
            writeln!(out, "# No difference in play was found in {} games.", diff.tried)?;
        } else if !tests.is_empty() {
            write!(out, "\nruleset = {}\n\n{}", edit::spell(&a.as_str().into()), tests.join("\n"))?;
        }
    }
    Failure::when(!tests.is_empty() || !diff.untestable.is_empty() || !diff.settings.is_empty())
}
