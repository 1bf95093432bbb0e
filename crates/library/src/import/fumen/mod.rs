//! Turning a fumen's pages into stages.

mod diagram;
mod quiz;
mod task;

use std::collections::HashSet;

use minoforge_rules::{Fault, FumenPage, dotted, edit, limits};
use toml::{Table, Value};

use self::quiz::Caption;
use self::task::{Goal, Task};

/// Characters in a stage's name. A longer comment is its description.
const NAME_LENGTH: usize = 32;

/// A stage for each page of the fumen strings or links in a text: a name of its own, and its settings.
///
/// | The page has | Queue | Goal |
/// |---|---|---|
/// | a piece | that, and those of the pages that play on from it | what they do: a perfect clear, a last T-spin, or their lines |
/// | a quiz, `#Q=[hold](current)next` | the quiz's, as far as it has got | likewise; else a perfect clear if the count fits, or to place them all |
/// | only full rows, with whole pieces drawn in | those pieces, which are taken off the board | a perfect clear |
/// | only a board | the randomizer's | as many lines as it is high |
///
/// # Errors
///
/// If there is no fumen, if one is damaged or of an unknown version, or if there are more pages than stages can be.
pub fn fumen_stages(text: &str) -> Result<Vec<(String, Table)>, Fault> {
    let (mut stages, mut taken) = (Vec::new(), HashSet::new());
    for pages in FumenPage::all_in(text, limits::STAGES)? {
        let mut caption = Caption::default();
        for (index, page) in pages.iter().enumerate() {
            if let Some(comment) = &page.comment {
                caption = Caption::read(comment);
            }
            let name = unique(name_of(&caption.words, stages.len() + 1), &mut taken);
            let description = Some(&caption.words[..]).filter(|words| !name.starts_with(words));
            let settings = settings(&Task::of(&pages[index..], &caption), description);
            stages.push((name, settings));
            if let Some(piece) = page.piece.filter(|_| page.locks) {
                caption.play(piece.letter);
            }
        }
    }
    Ok(stages)
}

/// The text of a ruleset whose stages are [`fumen_stages`].
///
/// # Errors
///
/// As for that.
pub fn fumen(text: &str) -> Result<String, Fault> {
    let mut ruleset = "name = \"Fumen\"\ndescription = \"Imported from a fumen.\"\n\
                       extends = [\"guideline\", \"parts/puzzle\"]\n"
        .to_owned();
    for (name, settings) in fumen_stages(text)? {
        ruleset += &format!("\n[{}]\n", dotted(&["stages", &name]));
        for (section, value) in &settings {
            match value {
                Value::Table(table) => {
                    ruleset.extend(table.iter().map(|(key, value)| line(&[section, key], value)));
                }
                _ => ruleset += &line(&[section], value),
            }
        }
    }
    Ok(ruleset)
}

fn line(path: &[&str], value: &Value) -> String {
    let spelling = match value.as_str() {
        Some(rows) if path == ["grid", "board"] && rows.contains('/') => {
            format!("\"\"\"\n{}\"\"\"", rows.replace('/', "\n"))
        }
        _ => edit::spell(value),
    };
    format!("{} = {spelling}\n", dotted(path))
}

fn settings(task: &Task, description: Option<&str>) -> Table {
    let section = |key: &str, value: Value| Table::from_iter([(key.to_owned(), value)]);
    let mut stage: Table = description.map(|words| section("description", words.into())).unwrap_or_default();
    stage.insert("grid".into(), section("board", task.board.to_string().into()).into());
    if !task.queue.pieces.is_empty() {
        let names: Vec<_> = task.queue.pieces.iter().map(char::to_string).collect();
        let mut queue = section("pieces", names.join(" ").into());
        queue.extend(task.queue.held.map(|held| ("held".to_owned(), held.to_string().into())));
        stage.insert("queue".into(), queue.into());
    }
    let goal = match task.goal {
        Goal::PerfectClear => section("perfect_clear", true.into()),
        Goal::Spin { lines } => section("clear", format!("spin and n == {lines}").into()),
        Goal::Lines(lines) => section("lines", lines.into()),
        Goal::Pieces(pieces) => section("pieces", (pieces as i64).into()),
    };
    stage.insert("goal".into(), goal.into());
    stage
}

/// A name that is a number would hide the stage that has this number.
fn name_of(words: &str, number: usize) -> String {
    if words.is_empty() || words.parse::<usize>().is_ok() {
        format!("Page {number}")
    } else if words.chars().count() <= NAME_LENGTH {
        words.to_owned()
    } else {
        let start: String = words.chars().take(NAME_LENGTH).collect();
        format!("{}…", start.rsplit_once(' ').map_or(&start[..], |(whole_words, _)| whole_words))
    }
}

/// Stages are picked in any case.
fn unique(name: String, taken: &mut HashSet<String>) -> String {
    let mut free = name.clone();
    for count in 2.. {
        if taken.insert(free.to_lowercase()) {
            break;
        }
        free = format!("{name} ({count})");
    }
    free
}
