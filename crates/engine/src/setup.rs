//! How a game begins.

use std::collections::BTreeMap;

use minoforge_rules::{Fault, FaultKind, Picture, PieceId, Point, Ruleset, limits};
use serde::{Deserialize, Serialize};

use crate::{Board, Dealt, Layout, Letters, Placement, PluginError, Queue, Start};

/// A game's starting point, written as users write it, so that it can be tried under any ruleset.
///
/// ```
/// use minoforge_engine::{Action, Game, Setup};
/// use minoforge_rules::Ruleset;
///
/// let setup = Setup { board: Some("######....".parse()?), start: Some("I:0:6,3".parse()?), ..Setup::default() };
/// let mut game = Game::new(Ruleset::from_toml("")?.into(), &setup, Vec::new())?;
/// game.act(Action::Place)?;
/// assert!(game.last_clear().perfect);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    /// The seed of every random stream.
    pub seed: u64,
    /// The locked cells, instead of the ruleset's own board and garbage.
    pub board: Option<Layout>,
    /// Pieces, dealt before the randomizer takes over. Any at all stand in for the ruleset's `queue.pieces` and
    /// `queue.held`.
    pub queue: Queue,
    /// The piece in play.
    pub start: Option<Start>,
    /// The score.
    pub score: i64,
    /// The lines cleared.
    pub lines: i64,
    /// The level; if not given, the one that the score and lines have earned.
    pub level: Option<i32>,
    /// The piece in hold: its name, and perhaps its letters, as in a queue.
    pub hold: Option<String>,
    /// The frames played.
    #[serde(skip_serializing_if = "is_default")]
    pub frame: i64,
    /// The pieces locked.
    #[serde(skip_serializing_if = "is_default")]
    pub pieces: i64,
    /// What mods find in their `game.state`, over what they put there as they start.
    #[serde(skip_serializing_if = "is_default")]
    pub state: ModStates,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Values for mods' states, under each mod's file name without `.lua`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ModStates(pub BTreeMap<String, toml::Table>);

impl ModStates {
    /// Lays values over those that a mod has so far. Tables are merged, key by key.
    pub fn add(&mut self, name: &str, values: toml::Table) {
        fn merge(under: &mut toml::Table, over: toml::Table) {
            for (key, value) in over {
                match (under.get_mut(&key), value) {
                    (Some(toml::Value::Table(under)), toml::Value::Table(over)) => merge(under, over),
                    (_, value) => _ = under.insert(key, value),
                }
            }
        }
        merge(self.0.entry(name.to_owned()).or_default(), values);
    }
}

/// A mod refuses a state that holds NaN, the one value that is not equal to itself.
impl Eq for ModStates {}

/// Why a game could not begin.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// The setup does not suit the rules. [`Fault::setting`] names the field.
    #[error("{0}")]
    Setup(Box<Fault>),
    /// A plugin failed.
    #[error(transparent)]
    Plugin(#[from] PluginError),
}

impl StartError {
    /// What went wrong.
    pub fn into_fault(self) -> Fault {
        let (Self::Setup(fault) | Self::Plugin(PluginError(fault))) = self;
        *fault
    }
}

pub(crate) fn refuse(field: &str, message: impl std::fmt::Display, fix: impl Into<String>) -> StartError {
    StartError::Setup(Box::new(Fault {
        kind: FaultKind::Setup,
        setting: vec![field.to_owned()],
        ..Fault::new(format!("{field}: {message}"), fix)
    }))
}

impl Queue {
    /// The pieces that it names.
    ///
    /// # Errors
    ///
    /// If the rules lack one.
    pub fn pieces(&self, rules: &Ruleset) -> Result<Vec<PieceId>, StartError> {
        self.names().iter().map(|name| Ok(parse("queue", name, rules)?.piece)).collect()
    }

    pub(crate) fn dealt(&self, rules: &Ruleset, other_letters: &[char]) -> Result<Vec<Dealt>, StartError> {
        self.names().iter().map(|name| piece("queue", name, rules, other_letters)).collect()
    }
}

impl Setup {
    /// `other_letters` are those that plugins declare.
    pub(crate) fn board(&self, rules: &Ruleset, other_letters: &[char]) -> Result<Option<Board>, StartError> {
        let Some(layout) = &self.board else { return Ok(None) };
        let drawn = layout.picture();
        let (width, rows) = (rules.grid.width, rules.grid.rows());
        if drawn.height() > 0 && drawn.width() != width {
            let message = format!("the rows are {} wide, but the grid is {width}", drawn.width());
            return Err(refuse("board", message, format!("draw {width} cells in each row")));
        }
        if drawn.height() > rows {
            return Err(refuse(
                "board",
                format!("{} rows do not fit the grid's {rows}", drawn.height()),
                "draw fewer",
            ));
        }
        let known = |letter| is_known(letter, rules, other_letters);
        let Some((x, y, letter)) = drawn.cells().find(|cell| !known(cell.2)) else {
            return Ok(Some(Board::drawn(drawn, rules)));
        };
        if layout.fumen.is_none() {
            let fix =
                format!("use `.` for empty, `#` for grey, or one of {}", all_letters(rules, other_letters));
            return Err(refuse("board", format!("`{letter}` at ({x}, {y}) is no piece's letter"), fix));
        }
        let grey = |letter| if letter == Picture::EMPTY || known(letter) { letter } else { Picture::GREY };
        Ok(Some(Board::drawn(&Picture::draw(width, drawn.height(), |x, y| grey(drawn.letter(x, y))), rules)))
    }

    pub(crate) fn hold(&self, rules: &Ruleset, other_letters: &[char]) -> Result<Option<Dealt>, StartError> {
        self.hold.as_ref().map(|name| piece("hold", name.trim(), rules, other_letters)).transpose()
    }

    pub(crate) fn start(
        &self,
        rules: &Ruleset,
        board: &Board,
        other_letters: &[char],
    ) -> Result<Option<(Placement, Letters)>, StartError> {
        let Some(text @ &Start { piece: ref name, state, corner: Point { x, y }, ref letters }) =
            self.start.as_ref()
        else {
            return Ok(None);
        };
        let written = letters.as_ref().map_or(name.clone(), |letters| format!("{name}:{letters}"));
        let Dealt { piece, letters } = piece("start", &written, rules, other_letters)?;
        let states = rules.piece(piece).states.len();
        if state >= states {
            return Err(refuse(
                "start",
                format!("`{name}` has no state {state}"),
                format!("use 0 to {}", states - 1),
            ));
        }
        let start = Placement { piece, state: state as u8, x, y };
        let fix = "X and Y are the lowest column and row among its cells, from (0, 0) at the bottom left";
        if y > board.height() + limits::PIECE_BOX as i32 || !board.encloses(start.shape(rules), x, y) {
            return Err(refuse("start", format!("`{text}` is outside the field"), fix));
        }
        if !start.fits(rules, board) {
            return Err(refuse("start", format!("`{text}` overlaps the board"), fix));
        }
        Ok(Some((start, letters)))
    }

    pub(crate) fn check_numbers(&self, rules: &Ruleset) -> Result<(), StartError> {
        let levels = i64::from(rules.levels.first)..=rules.levels.max.unwrap_or(limits::LEVEL).into();
        let numbers = [
            ("score", self.score, -limits::SCORE..=rules.scoring.max.unwrap_or(limits::SCORE)),
            ("lines", self.lines, 0..=limits::SCORE),
            ("pieces", self.pieces, 0..=i32::MAX.into()),
            ("frame", self.frame, 0..=i32::MAX.into()),
            ("level", self.level.unwrap_or(rules.start_level()).into(), levels),
        ];
        match numbers.into_iter().find(|(_, number, range)| !range.contains(number)) {
            Some((field, number, range)) => Err(refuse(
                field,
                format!("{number} is outside the limits"),
                format!("use {} to {}", range.start(), range.end()),
            )),
            None => Ok(()),
        }
    }
}

fn is_known(letter: char, rules: &Ruleset, other_letters: &[char]) -> bool {
    rules.cell_kinds().get(letter).is_some() || other_letters.contains(&letter)
}

/// Those of a piece that the palette always colours are left out.
fn all_letters(rules: &Ruleset, other_letters: &[char]) -> String {
    let kinds =
        rules.cell_kinds().all()[1..].iter().filter(|kind| kind.declared || rules.palette.letters.is_empty());
    kinds.map(|kind| kind.letter).chain(other_letters.iter().copied()).collect()
}

fn parse(field: &str, text: &str, rules: &Ruleset) -> Result<Dealt, StartError> {
    Dealt::parse(text, rules).map_err(|fault| refuse(field, fault.message, fault.fix))
}

fn piece(field: &str, text: &str, rules: &Ruleset, other_letters: &[char]) -> Result<Dealt, StartError> {
    let dealt = parse(field, text, rules)?;
    let letters = dealt.letters.spelled(rules.piece(dealt.piece));
    match letters.chars().find(|&letter| !is_known(letter, rules, other_letters)) {
        Some(letter) => {
            let fix = format!("use `#` for grey, or one of {}", all_letters(rules, other_letters));
            Err(refuse(field, format!("`{letter}` in `{text}` is no cell's letter"), fix))
        }
        None => Ok(dealt),
    }
}
