//! The fields of the `game` that every hook is given.

use minoforge_engine::{Buttons, Dealt, Letters, Placement, Position, Wait};
use minoforge_rules::{PieceId, suggest};

use super::values::{Checked, FromLua, LABEL, Status, ToLua, Typed, Words, text};
use super::{Field, api, name_fix};
use crate::luau::{Native, Stack, Value};

/// Declares each field: its type, how it is read, and how it is set if it can be.
macro_rules! fields {
    ($game:ident; $(
        $(#[doc = $doc:literal])+ $name:ident: $type:ty = $get:expr $(, |$value:ident: $value_type:ty| $set:expr)?;
    )*) => {
        pub(super) fn describe_fields() -> Vec<Field> {
            let mut all = vec![$(Field {
                writable: !stringify!($($value)?).is_empty(),
                ..Field::new(stringify!($name), &[$($doc),+], None $(.or(Some(<$value_type>::accepted())))?.unwrap_or_else(<$type>::annotation))
            },)*];
            all.extend(own_fields());
            all
        }

        #[inline]
        fn get<'s>(stack: &'s Stack<'_>, $game: &Position, key: &[u8]) -> Option<Value<'s>> {
            $(if key == stringify!($name).as_bytes() {
                return Some(<$type as ToLua>::to_lua(&$get, stack, $game));
            })*
            None
        }

        fn set($game: &mut Position, key: &[u8], value: Value<'_>) -> Option<Checked<()>> {
            $($(if key == stringify!($name).as_bytes() {
                return Some(<$value_type>::from_lua(value, $game).and_then(|$value| {
                    $set;
                    Ok(())
                }));
            })?)*
            None
        }
    };
}

fields! { game;
    /// Points.
    score: i64 = game.score(), |score: i64| game.set_score(score);
    /// Lines, or matches, cleared.
    lines: i64 = game.lines(), |lines: i64| game.set_lines(lines);
    /// The level. It stays between the ruleset's lowest and highest.
    level: i32 = game.level(), |level: i32| game.set_level(level);
    /// The name of the piece in hold.
    hold: Option<PieceId> = game.hold(), |piece: Option<Dealt>| game.set_held(piece);
    /// The piece in hold with any letters that it was dealt, as `"P:rg"`.
    held: Option<String> = game.held().map(|dealt| dealt.written(game.rules())), |piece: Option<Dealt>| game.set_held(piece);
    /// A copy of the coming pieces' names; assign a list to change them. Pieces of one name take the letters that such
    /// pieces had, in order: to move colours about, use `coming`.
    queue: Vec<PieceId> = game.queue().collect(), |pieces: Vec<Dealt>| game.set_queue(pieces);
    /// A copy of the coming pieces with any letters that they were dealt, as `"P:rg"`; assign a list to change them.
    coming: Vec<String> = game.coming().map(|dealt| dealt.written(game.rules())).collect(),
        |pieces: Vec<Dealt>| game.set_queue(pieces);
    /// The letters of the piece in play: one for each cell, in reading order of its state 0.
    letters: Option<String> = game.piece().map(|at| game.letters().spelled(game.rules().piece(at.piece))),
        |letters: String| set_letters(game, &letters)?;
    /// The grade.
    grade: Option<String> = game.grade().map(str::to_owned), |grade: Option<Words<LABEL>>| game.set_grade(grade.map(|grade| grade.0));
    /// Frames played.
    frame: i64 = game.frame();
    /// Pieces locked.
    pieces: i64 = game.pieces();
    /// All the attack made, before any cancelling.
    attack: i64 = game.attack();
    /// All the attack that has left for the opponent.
    sent: i64 = game.sent();
    /// The opponent's garbage that is waiting or on its way.
    incoming: i64 = game.incoming();
    /// Columns.
    width: i32 = game.rules().grid.width;
    /// Visible rows.
    height: i32 = game.rules().grid.height;
    /// Visible and hidden rows.
    rows: i32 = game.rules().grid.rows();
    /// The columns that one shift moves a piece.
    shift_step: i32 = game.rules().shift.step;
    /// The level that the game began on.
    start_level: i32 = game.start_level();
    /// The level that gravity, delays and handling go by. Change it with `game:set("levels.speed", ...)`.
    speed_level: i32 = game.speed_level();
    /// What the game is waiting for, while no piece is in play.
    waiting: Option<Wait> = game.waiting().map(|waiting| waiting.0);
    /// Frames a second.
    tick_rate: f64 = game.rules().timing.tick_rate.to_f64();
    /// Whether the game goes on, or how it ended.
    status: Status = Status(game.status());
    /// The piece in play.
    piece: Option<Placement> = game.piece();
    /// Every kind of piece.
    piece_names: Vec<PieceId> = game.rules().piece_ids().collect();
    /// The buttons held on this frame.
    buttons: Buttons = game.buttons();
}

fn set_letters(game: &mut Position, letters: &str) -> Checked<()> {
    let at = game.piece().ok_or("no piece is in play")?;
    game.set_letters(Letters::parse(letters, game.rules().piece(at.piece)).map_err(super::values::told)?);
    Ok(())
}

/// The fields that are plain entries of the table.
fn own_fields() -> [Field; 2] {
    let state = Field::new(
        "state",
        &["This mod's own table, which is kept when the mod is reloaded."],
        "table".to_owned(),
    );
    [
        Field { writable: true, ..state },
        Field::new("params", &["This mod's parameters."], "table<string, any>".to_owned()),
    ]
}

#[inline]
pub(super) fn with_game<T>(
    stack: &Stack<'_>,
    name: impl FnOnce() -> String,
    act: impl FnOnce(&mut Position) -> Checked<T>,
) -> Checked<T> {
    stack.with_game(act).ok_or("there is no game yet")?.map_err(|why| format!("game.{}: {why}", name()))
}

/// The key that `game` was indexed by.
fn key<'s>(stack: &'s Stack<'_>) -> (&'s [u8], impl Fn() -> String) {
    let key = stack.argument(2);
    (if let Value::Text(key) = key { key.bytes() } else { &[] }, move || {
        text(key, 64).unwrap_or_else(|why| why)
    })
}

pub(super) struct Get;

impl Native for Get {
    #[inline]
    fn call<'s>(stack: &'s Stack<'_>) -> Checked<Value<'s>> {
        let (key, name) = key(stack);
        with_game(stack, &name, |game| {
            get(stack, game, key).or((key == b"state").then_some(Value::Nil)).ok_or_else(|| {
                let fields = api().fields.iter().map(|field| field.name);
                let known: Vec<_> = fields.chain(api().methods.iter().map(|method| method.name)).collect();
                format!("there is no such field; {}", name_fix(&name(), &known))
            })
        })
    }
}

pub(super) struct Set;

impl Native for Set {
    fn call<'s>(stack: &'s Stack<'_>) -> Checked<Value<'s>> {
        let ((key, name), value) = (key(stack), stack.argument(3));
        if let (b"state", Value::Table(game)) = (key, stack.argument(1)) {
            game.set(stack.argument(2), value);
            return Ok(Value::Nil);
        }
        let set = with_game(stack, &name, |game| {
            set(game, key, value).unwrap_or_else(|| {
                let writable: Vec<_> =
                    api().fields.iter().filter(|field| field.writable).map(|field| field.name).collect();
                Err(match suggest(&name(), &writable) {
                    _ if api().fields.iter().any(|field| field.name == name()) => {
                        format!("only {} can be set", writable.join(", "))
                    }
                    fix if fix.ends_with('?') => format!("there is no such field; {fix}"),
                    _ => "no such field can be set; keep your own data in game.state".to_owned(),
                })
            })
        });
        set.map(|()| Value::Nil)
    }
}
