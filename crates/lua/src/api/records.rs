//! The tables that pass between the game and a mod.

use minoforge_engine::{Button, Buttons, Cell, Clear, PlacedCell, Placement, Position, Rows, Spin};
use minoforge_rules::settings::CellTrait;
use minoforge_rules::{Kick, Picture, PieceId, Point};

use super::values::{Checked, FromLua, ToLua, Typed, convert, expected, fields, fields_into};
use super::{Field, Record};
use crate::luau::{Stack, Value};
use crate::reads::Fields;

/// Declares each record: its name, its Rust type, and where each field's value comes from.
macro_rules! records {
    ($(
        $(#[doc = $doc:literal])+
        $name:ident = |$me:tt: $type:ty, $game:ident| { $($(#[doc = $help:literal])* $field:ident: $field_type:ty = $value:expr,)* }
    )*) => {
        /// Each record's place in [`describe`].
        enum Constructor { $($name,)* Buttons }

        /// Those that the game makes, with their constructors in this order, and then those that only a mod writes.
        pub(super) fn describe() -> Vec<Record> {
            let mut all = vec![$(Record {
                name: stringify!($name),
                explanation: [$($doc),+].concat().trim().to_owned(),
                fields: vec![$(Field::new(stringify!($field), &[$($help),*], <$field_type>::annotation()),)*],
            },)*];
            all.extend(written_by_mods());
            all
        }

        $(
            impl Typed for $type {
                fn annotation() -> String {
                    stringify!($name).to_owned()
                }
            }

            impl ToLua for $type {
                #[inline]
                fn to_lua<'s>(&self, stack: &'s Stack<'_>, game: &Position) -> Value<'s> {
                    self.fields_to_lua(stack, game, Fields::ALL)
                }

                #[inline]
                fn fields_to_lua<'s>(&self, stack: &'s Stack<'_>, $game: &Position, fields: Fields) -> Value<'s> {
                    let $me = *self;
                    construct(stack, Constructor::$name, &[$(
                        if fields.has(const { Fields::named(stringify!($field)) }) {
                            <$field_type as ToLua>::to_lua(&$value, stack, $game)
                        } else {
                            Value::Nil
                        }
                    ),*])
                }
            }
        )*
    };
}

records! {
    /// A place on the field, or an offset.
    Point = |point: Point, game| {
        x: i32 = point.x,
        y: i32 = point.y,
    }
    /// A cell that a piece leaves.
    Cell = |cell: PlacedCell, game| {
        x: i32 = cell.x,
        y: i32 = cell.y,
        /// The piece's own, if you leave it out.
        letter: Option<char> = Some(cell.letter),
    }
    /// A cell on the field.
    CellInfo = |cell: Cell, game| {
        letter: char = cell.letter,
        /// The letter that it matches as: its own, unless it is `like` another.
        like: char = game.rules().cell_kinds().get(cell.letter).map_or(cell.letter, |kind| kind.like),
        /// The kind of piece that it came from.
        piece: Option<PieceId> = cell.piece.filter(|_| cell.number > 0),
        /// Which piece of the game that was, from 1.
        number: Option<u32> = Some(cell.number).filter(|&number| number > 0),
        /// The frame on which it came onto the field.
        frame: u32 = cell.frame,
        /// What `game:set_glyph` has given it.
        glyph: Option<char> = cell.glyph,
        fixed: bool = is(cell, CellTrait::Fixed, game),
        unclearable: bool = is(cell, CellTrait::Unclearable, game),
        unmatchable: bool = is(cell, CellTrait::Unmatchable, game),
        fragile: bool = is(cell, CellTrait::Fragile, game),
        goal: bool = is(cell, CellTrait::Goal, game),
    }
    /// A piece at a place.
    Piece = |at: Placement, game| {
        name: PieceId = at.piece,
        /// From 0, in turn order.
        state: i32 = at.state.into(),
        /// The lowest column among its cells.
        x: i32 = at.x,
        /// The lowest row among its cells.
        y: i32 = at.y,
        width: i32 = at.shape(game.rules()).width(),
        height: i32 = at.shape(game.rules()).height(),
    }
    /// One lock, whether or not it cleared lines; or, in `on_step`, one step of its chain.
    Clear = |clear: Clear, game| {
        /// After multipliers and bonuses, without drop points.
        points: i64 = clear.points,
        /// Lines or matches. May be 0.
        lines: u32 = clear.lines,
        /// The cells that were in them.
        cells: u32 = clear.tally.cells,
        /// The most colours in one step of matches; 0 where whole rows clear.
        colors: u32 = clear.tally.colors,
        /// Goal cells cleared.
        goals: u32 = clear.tally.goals,
        /// Rows or matches that had a grey cell in them.
        garbage: u32 = clear.tally.garbage,
        /// The rows that the piece completed.
        rows: Rows = clear.rows,
        spin: Spin = clear.spin,
        /// Clears in a row before this one.
        combo: u32 = clear.combo,
        /// Difficult clears in a row before this one, if this one is difficult.
        back_to_back: u32 = clear.back_to_back,
        /// Whether it emptied the field.
        perfect: bool = clear.perfect,
        /// Further clears that falling cells made; for a step, how many came before it.
        chain: u32 = clear.chain,
        piece: Placement = clear.piece,
    }
}

fn is(cell: Cell, quality: CellTrait, game: &Position) -> bool {
    game.rules().cell_kinds().of(cell.letter).is(quality)
}

fn written_by_mods() -> [Record; 5] {
    let record = |name, explanation: &str, fields: &[(&'static str, &str, &str)]| Record {
        name,
        explanation: explanation.to_owned(),
        fields: fields
            .iter()
            .map(|&(name, annotation, help)| Field::new(name, &[help], annotation.to_owned()))
            .collect(),
    };
    [
        record(
            "Buttons",
            "True for each button that is held; those that mods declare are here too, by name.",
            &Button::ALL.map(|button| (button.name(), "boolean?", "")),
        ),
        record(
            "PieceSpec",
            "A piece that you describe. What you leave out is as it would spawn.",
            &[
                ("name", "string?", ""),
                ("state", "integer?", ""),
                ("x", "integer?", ""),
                ("y", "integer?", ""),
            ],
        ),
        record(
            "Look",
            "How one of a mod's letters is drawn.",
            &[("color", "string", ""), ("glyph", "string?", "One character.")],
        ),
        record(
            "OwnButton",
            "One of a mod's buttons.",
            &[
                ("label", "string?", "What players see it called; by default its name."),
                ("key", "string?", "Its usual key, such as `\"V\"`; by default one that is free."),
            ],
        ),
        record(
            "Param",
            "One of a mod's parameters.",
            &[
                ("default", "number|string|boolean", "Its type is the parameter's."),
                ("min", "number?", ""),
                ("max", "number?", ""),
                ("whole", "boolean?", ""),
                ("choices", "string[]?", ""),
                ("help", "string?", ""),
            ],
        ),
    ]
}

#[inline]
fn construct<'s>(stack: &'s Stack<'_>, record: Constructor, values: &[Value<'_>]) -> Value<'s> {
    let bindings = stack.core().sandbox.bindings.get();
    bindings.map_or(Value::Nil, |bindings| stack.construct(bindings.constructors[record as usize], values))
}

convert! {
    Kick: "Point", to |kick, stack, game| kick.by.to_lua(stack, game);
    Buttons: "Buttons",
        to |held, stack, game| {
            let usual = construct(stack, Constructor::Buttons, &Button::ALL.map(|button| Value::Boolean(held.contains(button))));
            for (button, own) in Button::OWN.into_iter().zip(game.own_buttons()) {
                if let Value::Table(table) = usual {
                    table.set(stack.text(&own.name), Value::Boolean(held.contains(button)));
                }
            }
            usual
        },
        from |value, game| {
            let buttons = || Button::ALL.into_iter().chain(Button::OWN);
            let mut names = buttons().map(|button| game.own_button(button).map_or(button.name(), |own| &own.name));
            let names: [_; Button::ALL.len() + Button::OWN.len()] = std::array::from_fn(|_| names.next().unwrap_or_default());
            let mut values = [Value::Nil; Button::ALL.len() + Button::OWN.len()];
            fields_into(value, &names[..Button::ALL.len() + game.own_buttons().len()], &mut values)?;
            buttons().zip(values).try_fold(Buttons::default(), |buttons, (button, held)| {
                Ok(if Option::from_lua(held, game)? == Some(true) { buttons | button } else { buttons })
            })
        };
}

impl FromLua for Point {
    fn from_lua(value: Value<'_>, game: &Position) -> Checked<Self> {
        point(value, game).map(|(x, y, _)| Self { x, y })
    }
}

impl FromLua for Placement {
    fn accepted() -> String {
        "Piece|PieceSpec".to_owned()
    }

    fn from_lua(value: Value<'_>, game: &Position) -> Checked<Self> {
        placement(value, None, game)
    }
}

/// A letter, or `nil` or `.` for an empty cell.
pub(super) fn filled(letter: Option<char>) -> Option<char> {
    letter.filter(|&letter| letter != Picture::EMPTY)
}

/// A point, and its `letter`.
pub(super) fn point<'s>(value: Value<'s>, game: &Position) -> Checked<(i32, i32, Value<'s>)> {
    let [x, y, letter] = fields(value, ["x", "y", "letter"])?;
    let read = |key, value| i32::from_lua(value, game).map_err(|why| format!("{key}: {why}"));
    Ok((read("x", x)?, read("y", y)?, letter))
}

/// A piece table. What it leaves out comes from `base`, or from where a new name or state would spawn.
#[inline]
pub(super) fn placement(value: Value<'_>, base: Option<Placement>, game: &Position) -> Checked<Placement> {
    let rules = game.rules();
    let [name, state, x, y, ..] = fields(value, ["name", "state", "x", "y", "width", "height"])?;
    let mut at = match (base, name) {
        (Some(base), Value::Nil) => base,
        _ => {
            let piece = PieceId::from_lua(name, game)?;
            base.filter(|base| base.piece == piece).unwrap_or(Placement::spawn(rules, piece))
        }
    };
    let read = |key, value| Option::<i32>::from_lua(value, game).map_err(|why| format!("{key}: {why}"));
    if let Some(number) = read("state", state)?.filter(|&state| state != i32::from(at.state)) {
        let states = rules.piece(at.piece).states.len() as i32;
        if !(0..states).contains(&number) {
            return expected(&format!("a state from 0 to {}", states - 1), state);
        }
        at = Placement::spawn_in(rules, at.piece, number as u8);
    }
    Ok(Placement { x: read("x", x)?.unwrap_or(at.x), y: read("y", y)?.unwrap_or(at.y), ..at })
}
