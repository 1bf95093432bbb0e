//! New stages, each of which must play as a puzzle whatever the game.

use std::sync::Arc;

use minoforge_engine::{Action, Dealt, Letters, Setup};
use minoforge_rules::schema::{self, Kind};
use minoforge_rules::{Draft, Fault, Faults, Node, Picture, PieceId, Stage, edit, limits};
use minoforge_session::Rulebook;
use toml::{Table, Value};

use super::Document;
use super::sections::{self, Sections};
use super::stages::{forget, free_name, overlay};

/// The part that gives a player time to think.
const UNHURRIED: &str = "parts/puzzle";
/// What would add to a painted board or to its pieces, or win without its goal.
const INTRUDERS: [&str; 5] = ["goal", "fill.count", "garbage", "levels.boards", "queue.held"];
/// What makes one puzzle differ from another of the same game, in the order in which it is written.
const OF_A_PUZZLE: [&str; 5] = ["description", "grid.board", "queue.pieces", "queue.held", "goal"];
const MOST_PREVIEWS: usize = 32;

/// A board as a file has it, with a line for each row.
pub fn board_value(board: &Picture) -> Value {
    board.clone().trimmed().lines().into_iter().map(|row| row + "\n").collect::<String>().into()
}

/// The previews that show a queue of this length, less the piece in play.
pub fn previews_for(pieces: usize) -> i32 {
    pieces.saturating_sub(1).min(MOST_PREVIEWS) as i32
}

fn setting(key: &str, value: impl Into<Value>) -> Table {
    let nest = |value, key: &str| Value::Table(Table::from_iter([(key.to_owned(), value)]));
    key.rsplit('.').fold(value.into(), nest).as_table().cloned().unwrap_or_default()
}

fn value_in(root: &Node, key: &str) -> Option<Value> {
    root.at(&key.split('.').collect::<Vec<_>>()).map(Node::to_toml)
}

/// The settings that would make `had` into `wanted`, apart from those that give time to think.
fn differences(wanted: &Node, had: &Node, kind: &Kind) -> Table {
    let gone = had
        .entries()
        .filter(|entry| wanted.get(entry.0).is_none() && entry.1.origin.source.name != UNHURRIED);
    let mut all: Table = gone.map(|entry| (entry.0.clone(), false.into())).collect();
    for (key, node) in wanted.entries() {
        let value = match (had.get(key), kind.get(key)) {
            (Some(old), Some(inner @ (Kind::Section(_) | Kind::Map(_)))) => {
                Some(differences(node, old, inner)).filter(|inner| !inner.is_empty()).map(Value::from)
            }
            (Some(old), _) if old.origin.source.name == UNHURRIED || old.to_toml() == node.to_toml() => None,
            _ => Some(node.to_toml()),
        };
        all.extend(value.map(|value| (key.clone(), value)));
    }
    all
}

/// The text to which stages are being added.
struct Trial<'a> {
    document: &'a Document,
    text: String,
    name: String,
}

impl Trial<'_> {
    /// The rules of one more stage with these settings, and perhaps another choice of an option.
    fn with(
        &self,
        settings: &Table,
        pick: Option<(String, String)>,
    ) -> (Draft, Result<Arc<Rulebook>, Faults>) {
        let text = format!("{}\n{}", self.text, sections::spelled(&self.name, settings));
        let stage = (Stage::OPTION.to_owned(), self.name.clone());
        let picks: Vec<_> = self.document.options().iter().cloned().chain([stage]).chain(pick).collect();
        self.document.recipe().with_text(text).under(&picks)
    }

    /// Makes `game` one in which nothing hurries the player or disturbs the board, under any option.
    fn calm(&self, game: &mut Table) -> Result<Arc<Rulebook>, Faults> {
        let never = Some(Value::from("never"));
        let (draft, bound) = self.with(game, None);
        if value_in(&draft.root, "timing.gravity") != never {
            overlay(game, setting("extends", vec![UNHURRIED]));
            // That part takes the options away, so the stage itself says what the chosen ones did.
            let without = self.with(game, None).0;
            overlay(game, differences(&draft.root, &without.root, schema::root()));
            forget(game, &["levels", "thresholds"]);
            let mut mods: Vec<_> = draft.mods.iter().map(|entry| entry.0.clone()).collect();
            mods.retain(|name| without.mods.iter().all(|entry| entry.0 != *name));
            if !mods.is_empty() {
                overlay(game, setting("mods", mods));
            }
        }
        let draft = self.with(game, None).0;
        let options = draft.options.iter().filter(|option| option.name != Stage::OPTION);
        let picks = options.flat_map(|option| {
            option.values.samples().into_iter().map(|choice| (option.name.clone(), choice))
        });
        let roots: Vec<_> = picks.map(Some).chain([None]).map(|pick| self.with(game, pick).0.root).collect();
        let varies = |key: &str, from: &Option<Value>| roots.iter().any(|root| value_in(root, key) != *from);
        if varies("timing.gravity", &never) {
            overlay(game, setting("timing.gravity", "never"));
        }
        let intruders: Vec<_> =
            INTRUDERS.into_iter().filter(|key| varies(key, &value_in(Draft::defaults(), key))).collect();
        if !intruders.is_empty() {
            overlay(game, setting("replace", intruders));
        }
        bound
    }

    /// Switches off the mods that would lay out a position of their own in place of this puzzle's, or after it.
    fn drop_dealers(&self, game: &mut Table, puzzle: &Table) {
        let mut settings = game.clone();
        overlay(&mut settings, puzzle.clone());
        // A fault is shown once the stage is in force.
        let Ok(rulebook) = self.with(&settings, None).1 else { return };
        let last_piece = Setup {
            board: Some(Picture::default().into()),
            queue: [rulebook.rules.pieces()[0].name.clone()].into_iter().collect(),
            ..Setup::default()
        };
        // How it begins, and whether it ends with its pieces.
        let start = |mods| {
            let rulebook = Rulebook { mods, ..(*rulebook).clone() };
            let (game, mut ending) =
                (rulebook.start(&Setup::default()).ok()?, rulebook.start(&last_piece).ok()?);
            ending.act(Action::Place).ok()?;
            let pieces: Vec<_> = game.piece().map(|at| at.piece).into_iter().chain(game.queue()).collect();
            Some((game.board().picture(), pieces, game.hold(), ending.outcome().is_some()))
        };
        for one in &rulebook.mods {
            if start(vec![one.clone()]).is_some_and(|with| Some(with) != start(Vec::new())) {
                overlay(game, setting("replace", vec![format!("mods.{}", one.name())]));
            }
        }
    }
}

impl Document {
    /// Adds a stage for each name and settings, and puts the first in force. They are of the ruleset's own game, or
    /// with `like_this` of that of the stage in force. A file that was one puzzle keeps it, as a stage called `first`.
    ///
    /// # Errors
    ///
    /// The faults of the game that they would be stages of. Nothing is changed then.
    pub fn add_puzzles(
        &mut self,
        puzzles: Vec<(String, Table)>,
        like_this: bool,
        first: &str,
    ) -> Result<(), Faults> {
        let mut taken: Vec<_> = self.draft.stages.iter().map(|stage| stage.name.clone()).collect();
        let mut sections = Sections::of(&self.without_rival_option()?)?;
        if taken.is_empty() && self.own.at(&["queue", "pieces"]).is_some() && !self.is_from_replay() {
            sections.insert(None, first, sections::spelled(first, &Table::new()));
            taken.push(first.to_owned());
        }
        if taken.len() + puzzles.len() > limits::STAGES {
            let message = format!("this is past the limit of {} stages", limits::STAGES);
            return Err(Fault::new(message, "split them among several rulesets").into());
        }
        let trial = Trial { document: self, text: sections.finish()?, name: free_name("new", &taken) };
        let stage = self.draft.stage().filter(|_| like_this);
        let mut game = stage.map(|(_, stage)| self.flattened(stage)).unwrap_or_default();
        for key in OF_A_PUZZLE {
            forget(&mut game, &key.split('.').collect::<Vec<_>>());
        }
        let rules = trial.calm(&mut game)?.rules.clone();

        let (mut sections, count) = (Sections::of(&trial.text)?, taken.len());
        for (index, (wanted, given)) in puzzles.into_iter().enumerate() {
            let mut puzzle = setting("grid.board", "");
            let piece =
                Dealt { piece: PieceId::default(), letters: Letters::sample(&rules, PieceId::default()) };
            overlay(&mut puzzle, setting("queue.pieces", piece.written(&rules)));
            overlay(&mut puzzle, given);
            let text =
                |section: &str, key: &str| puzzle[section][key].as_str().unwrap_or_default().to_owned();
            let (board, pieces) = (text("grid", "board"), text("queue", "pieces"));
            overlay(&mut puzzle, setting("grid.board", board_value(&board.parse()?)));
            let previews = previews_for(pieces.split_whitespace().count());
            if previews > rules.queue.previews {
                overlay(&mut puzzle, setting("queue.previews", previews));
            }
            if puzzle["queue"].get("held").is_some() && !rules.queue.hold {
                overlay(&mut puzzle, setting("queue.hold", true));
            }
            if index == 0 {
                trial.drop_dealers(&mut game, &puzzle);
            }
            let mut settings = game.clone();
            overlay(&mut settings, puzzle);
            let name = free_name(&wanted, &taken);
            sections.insert(None, &name, sections::spelled(&name, &in_order(settings)));
            taken.push(name);
        }
        let text = sections.finish()?;
        self.replace_stages("add stages", text, taken.get(count).map(String::as_str));
        Ok(())
    }

    fn is_from_replay(&self) -> bool {
        self.keeper.untouched.as_ref() == Some(&self.state)
    }

    /// The text without an inherited option that has the name by which stages are picked.
    fn without_rival_option(&self) -> Result<String, Fault> {
        let path = ["options", Stage::OPTION];
        if !self.draft.stages.is_empty()
            || self.draft.options.iter().all(|option| option.name != Stage::OPTION)
        {
            Ok(self.text().to_owned())
        } else if self.own.at(&path).is_some() {
            Err(Fault::new(
                "stages are picked by the option `stage`, and this file has one",
                "give it another name",
            ))
        } else {
            edit::set(self.text(), &path, &false.into())
        }
    }
}

fn in_order(settings: Table) -> Table {
    let first = ["description", "extends", "replace", "grid", "queue", "goal"];
    let mut entries: Vec<_> = settings.into_iter().collect();
    entries.sort_by_key(|(key, _)| first.iter().position(|known| known == key).unwrap_or(first.len()));
    entries.into_iter().collect()
}
