//! A moment of a game, as the beginning of a new stage.

use std::sync::Arc;

use minoforge_engine::{Action, Dealt, Position};
use minoforge_library::Document;
use minoforge_rules::settings::CellTrait;
use minoforge_rules::{Fault, Faults};
use minoforge_session::{Rulebook, Session};
use toml::{Table, Value};

use super::goal::Goal;
use super::list;
use crate::language::t;

pub struct Moment {
    pub rulebook: Arc<Rulebook>,
    position: Position,
}

impl Moment {
    /// Between two pieces, it is the moment at which the next enters, with any chain over.
    pub fn of(session: &Session) -> Result<Self, Fault> {
        let mut position = Position::clone(session.game());
        if position.piece().is_none() && position.outcome().is_none() {
            let snapshot = session.game().snapshot().map_err(|error| Fault::new(error.to_string(), ""))?;
            let mut game = snapshot.game();
            game.act(Action::Place).map_err(|error| *error.0)?;
            position = Position::clone(&game);
        }
        if position.outcome().is_some() {
            return Err(Fault::new(
                t("This game is over."),
                t("Go back a piece, and make the puzzle from there."),
            ));
        }
        Ok(Self { rulebook: session.rulebook().clone(), position })
    }

    /// The document must have the rules of the moment's game.
    pub fn add_to(&self, document: &mut Document) -> Result<(), Faults> {
        let (game, rules) = (&self.position, &self.rulebook.rules);
        let in_play = game.piece().map(|at| Dealt { piece: at.piece, letters: game.letters().clone() });
        let pieces: Vec<_> = in_play.iter().chain(game.coming()).map(|dealt| dealt.written(rules)).collect();
        let held = game.held().map(|dealt| ("held", dealt.written(rules)));
        let table = |entries: Vec<(&str, String)>| {
            Value::Table(entries.into_iter().map(|(key, text)| (key.to_owned(), text.into())).collect())
        };
        let mut settings = self.goal();
        settings.insert("grid".to_owned(), table(vec![("board", game.board().picture().to_string())]));
        settings.insert(
            "queue".to_owned(),
            table([("pieces", pieces.join(" "))].into_iter().chain(held).collect()),
        );
        list::add(document, settings)
    }

    /// What is left of a puzzle's goal. Any other game's is too far off for a few pieces.
    fn goal(&self) -> Table {
        let (game, rules) = (&self.position, &self.rulebook.rules);
        let counted = [("lines", game.lines()), ("score", game.score()), ("pieces", game.pieces())];
        let own = self.rulebook.settings.get("goal").and_then(Value::as_table).filter(|_| rules.is_finite());
        let mut goal = own.cloned().unwrap_or_default();
        goal.retain(|_, value| *value != false.into());
        for (key, done) in counted {
            if let Some(Value::Integer(target)) = goal.get_mut(key) {
                *target = (*target - done).max(1);
            }
        }
        if !goal.is_empty() {
            Table::from_iter([("goal".to_owned(), goal.into())])
        } else if rules.cell_kinds().any(CellTrait::Goal) && game.goals_left() > 0 {
            Goal::Marked.settings()
        } else if rules.is_finite() {
            Goal::PerfectClear.settings()
        } else {
            Goal::Lines(1).settings()
        }
    }
}
