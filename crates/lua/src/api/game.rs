//! The `game` that every hook is given.

use minoforge_engine::{Buttons, Loss, Outcome, Placement, Position, Rows};
use minoforge_rules::{Color, Picture, PieceId, Point, suggest};

use super::records::filled;
use super::values::{Checked, Effect, FromLua, LINE, Status, ToLua, Typed, Words, text};
use super::{Field, Function, api};
use crate::luau::{Native, Slot, Stack, Value};
use crate::sandbox::Sandbox;

const HUD_ENTRIES: usize = 16;
const LABEL: usize = 60;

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
                return Some(<$value_type>::from_lua(value, $game).map(|$value| $set));
            })?)*
            None
        }
    };
}

fields! { game;
    /// Points.
    score: i64 = game.score(), |score: i64| game.set_score(score);
    /// Lines cleared.
    lines: i64 = game.lines(), |lines: i64| game.set_lines(lines);
    /// The level. It stays between the ruleset's lowest and highest.
    level: i32 = game.level(), |level: i32| game.set_level(level);
    /// The piece in hold.
    hold: Option<PieceId> = game.hold(), |piece: Option<PieceId>| game.set_hold(piece);
    /// A copy of the coming pieces' names; assign a list to change them.
    queue: Vec<PieceId> = game.queue().collect(), |pieces: Vec<PieceId>| game.set_queue(pieces);
    /// The grade.
    grade: Option<String> = game.grade().map(str::to_owned), |grade: Option<Words<LABEL>>| game.set_grade(grade.map(|grade| grade.0));
    /// Frames played.
    frame: i64 = game.frame();
    /// Pieces locked.
    pieces: i64 = game.pieces();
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

/// Declares each method. Its arguments are read by their types, and an `Err` is the mod's mistake.
macro_rules! methods {
    ($stack:ident, $game:ident; $(
        $(#[doc = $doc:literal])+ fn $name:ident($($argument:ident: $type:ty),*) $(-> $returns:ty)? $body:block
    )*) => {
        pub(super) fn describe_methods() -> Vec<Function> {
            vec![$(Function::new(
                stringify!($name),
                &[$($doc),+],
                vec![$((stringify!($argument), <$type>::accepted())),*],
                None $(.or(Some(<$returns>::annotation())))?,
            ),)*]
        }

        /// A table of the methods.
        pub(super) fn methods<'s>(stack: &'s Stack<'_>) -> Slot<'s> {
            let table = stack.table(0);
            $({
                struct Method;
                impl Native for Method {
                    #[inline]
                    #[allow(unused_mut, unused_variables, reason = "some methods have no arguments")]
                    fn call<'s>($stack: &'s Stack<'_>) -> Checked<Value<'s>> {
                        let mut arguments = Arguments::of($stack);
                        $(let $argument = arguments.next();)*
                        with_game($stack, || stringify!($name).to_owned(), |$game| {
                            $(let $argument: $type = read($argument, $game)?;)*
                            let result $(: $returns)? = $body;
                            Ok(result.to_lua($stack, $game))
                        })
                    }
                }
                table.set(stack.text(stringify!($name)), stack.native::<Method>());
            })*
            table
        }
    };
}

methods! { stack, game;
    /// Gives the letter there; nil if it is empty or outside.
    fn cell(x: i32, y: i32) -> Option<char> {
        game.board().cell(x, y).map(|cell| cell.letter)
    }
    /// Fills a cell. `"#"` is grey, and nil empties it.
    fn set_cell(x: i32, y: i32, letter: Option<char>) {
        check_place(game, x, y)?;
        game.set_cell(x, y, filled(letter));
    }
    /// Gives the field: rows, top first, split by `/`.
    fn board() -> String {
        sweep(stack, game, 1)?;
        game.board().picture().to_string()
    }
    /// Wipes the field, and draws as much of these rows as fits.
    fn set_board(rows: Picture) {
        sweep(stack, game, 4)?;
        game.set_board(&rows);
    }
    /// Gives one more than the column's highest filled row.
    fn column_height(x: i32) -> i32 {
        (0..game.board().stack().len() as i32).rfind(|&y| game.board().cell(x, y).is_some()).map_or(0, |y| y + 1)
    }
    /// Removes these rows. Those above move down, and no lines are counted.
    fn remove_rows(rows: Rows) {
        sweep(stack, game, 1)?;
        game.remove_rows(rows);
    }
    /// Raises grey rows: by default one, with a random hole.
    fn push_garbage(rows: Option<i32>, hole: Option<i32>) {
        if let Some(hole) = hole.filter(|&x| !game.board().contains(x, 0)) {
            return Err(format!("expected a hole from 0 to {}, got {hole}", game.board().width() - 1));
        }
        let rows = rows.unwrap_or(1).clamp(0, game.board().height() + 1);
        sweep(stack, game, rows)?;
        for _ in 0..rows {
            game.push_garbage(hole);
        }
    }
    /// Gives the piece's number of states.
    fn states(name: PieceId) -> i32 {
        game.rules().piece(name).states.len() as i32
    }
    /// Gives the places that the piece covers.
    fn cells(piece: Placement) -> Vec<Point> {
        piece.cells(game.rules()).collect()
    }
    /// Gives the cell of the piece's pivot.
    fn pivot(piece: Placement) -> Point {
        piece.pivot(game.rules())
    }
    /// Says whether the piece's place is free.
    fn fits(piece: Placement) -> bool {
        piece.fits(game.rules(), game.board())
    }
    /// Gives the piece where it falls to; nil if it does not fit.
    fn landed(piece: Placement) -> Option<Placement> {
        piece.fits(game.rules(), game.board()).then(|| piece.landed(game.rules(), game.board()))
    }
    /// Wins the game, without asking `on_win`.
    fn win() {
        game.end(Outcome::Won);
    }
    /// Loses the game, without asking `on_lose`.
    fn lose() {
        game.end(Outcome::Lost(Loss::Plugin));
    }
    /// Shows a value beside the field; nil removes it.
    fn hud(label: Words<LABEL>, value: Option<Words<LABEL>>) {
        if value.is_some() && game.hud().len() >= HUD_ENTRIES && game.hud().iter().all(|shown| shown.0 != label.0) {
            return Err(format!("past the limit of {HUD_ENTRIES} labels"));
        }
        game.set_hud(&label.0, value.map(|value| value.0));
    }
    /// Shows text over the field for a moment.
    fn message(text: Words<LINE>) {
        Sandbox::output(stack)?;
        game.message(text.0);
    }
    /// Outlines a place; a nil colour removes the mark.
    fn mark(x: i32, y: i32, color: Option<Color>) {
        check_place(game, x, y)?;
        game.set_mark(x, y, color);
    }
    /// Removes every mark.
    fn clear_marks() {
        game.clear_marks();
    }
    /// Plays a sound, or shakes or flashes the field.
    fn effect(name: Effect) {
        Sandbox::output(stack)?;
        game.effect(name.0.to_owned());
    }
}

fn check_place(game: &Position, x: i32, y: i32) -> Checked<()> {
    let (right, top) = (game.board().width() - 1, game.board().height() - 1);
    let outside = || format!("({x}, {y}) is outside the field, which runs from (0, 0) to ({right}, {top})");
    game.board().contains(x, y).then_some(()).ok_or_else(outside)
}

/// Charges for work that grows with the board.
fn sweep(stack: &Stack<'_>, game: &Position, times: i32) -> Checked<()> {
    let cells = game.board().width() * game.board().height();
    Sandbox::spend(stack, (cells as u64 / 16 + 16) * times as u64)
}

/// A method's arguments, so that `game:cell(...)` and `game.cell(...)` both work.
struct Arguments<'s, 'vm> {
    stack: &'s Stack<'vm>,
    skipped: usize,
    taken: usize,
}

impl<'s, 'vm> Arguments<'s, 'vm> {
    #[inline]
    fn of(stack: &'s Stack<'vm>) -> Self {
        let game = stack.core().sandbox.bindings.get().map(|bindings| bindings.identity);
        Self { stack, skipped: usize::from(Some(stack.argument_identity(1)) == game), taken: 0 }
    }

    /// Its number, and its value.
    #[inline]
    fn next(&mut self) -> (usize, Value<'s>) {
        self.taken += 1;
        (self.taken, self.stack.argument(self.skipped + self.taken))
    }
}

#[inline]
fn read<T: FromLua>((number, value): (usize, Value<'_>), game: &Position) -> Checked<T> {
    T::from_lua(value, game).map_err(|why| format!("argument {number}: {why}"))
}

#[inline]
fn with_game<T>(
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
                let known = api()
                    .fields
                    .iter()
                    .map(|field| field.name)
                    .chain(api().methods.iter().map(|method| method.name));
                format!("there is no such field; {}", suggest(&name(), known))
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
        let set = with_game(stack, name, |game| {
            set(game, key, value).unwrap_or_else(|| {
                let writable: Vec<_> =
                    api().fields.iter().filter(|field| field.writable).map(|field| field.name).collect();
                Err(format!("only {} can be set; keep your own data in game.state", writable.join(", ")))
            })
        });
        set.map(|()| Value::Nil)
    }
}
