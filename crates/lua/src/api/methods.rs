//! The methods of `game`.

use minoforge_engine::{Cell, Gauge, Loss, Mark, Match, Outcome, Placement, Position, Rank, Rows, Spin};
use minoforge_rules::settings::Collapse;
use minoforge_rules::{Change, Color, Picture, PieceId, Point, limits, schema};

use super::Function;
use super::game::with_game;
use super::records::filled;
use super::values::{
    Amount, Best, Checked, Effect, FromLua, LABEL, LINE, MarkStyle, ToLua, Typed, Words, told,
};
use crate::luau::{Native, Slot, Stack, Value};
use crate::sandbox::Sandbox;

/// Labels beside the field, and likewise rows of results.
const LABELS: usize = 16;
/// Rows and columns in a table.
const TABLE: (usize, usize) = (12, 4);
/// The steps that changing a setting counts as, since all the rules are checked again.
const SETTING_STEPS: u64 = 25_000;
/// The longest note, in seconds.
const NOTE: f64 = 10.0;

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
    /// Gives all that is known of the cell there; nil if it is empty or outside.
    fn cell_info(x: i32, y: i32) -> Option<Cell> {
        game.board().cell(x, y)
    }
    /// Gives the cell there a character to show, which moves with it; nil takes it away.
    fn set_glyph(x: i32, y: i32, glyph: Option<char>) {
        check_place(game, x, y)?;
        game.set_glyph(x, y, glyph);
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
    /// Gives the rows or matches that the ruleset would clear now, each as a list of its places.
    fn matches() -> Vec<Match> {
        sweep(stack, game, 4)?;
        let matches = game.board().matches(game.rules());
        let places = matches.iter().map(Vec::len).sum::<usize>();
        if places > limits::MATCHED_PLACES {
            return Err(format!("the matches are past the limit of {} places", limits::MATCHED_PLACES));
        }
        Sandbox::spend(stack, places as u64)?;
        matches
    }
    /// Clears these places as a match would, and gives how many cells that was. Unclearable cells stay, fragile ones
    /// beside them go, and the last goal wins. Nothing falls, and nothing is paid or counted.
    fn clear(places: Vec<Point>) -> u32 {
        sweep(stack, game, 4)?;
        Sandbox::output(stack)?;
        game.clear_cells(places)
    }
    /// Lets loose cells fall at once, by default as the ruleset's do. Nothing clears, and `"naive"` moves nothing.
    fn collapse(how: Option<Collapse>) {
        sweep(stack, game, 8)?;
        game.collapse(how.unwrap_or(game.rules().grid.collapse));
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
    /// Sends what the ruleset's attack table makes of so many lines and points, as `send` does. For a mod that clears
    /// cells by itself; in a game with no table it does nothing.
    fn send_clear(lines: i32, points: Option<i64>) {
        Sandbox::output(stack)?;
        game.send_clear(u32::try_from(lines).map_err(|_| format!("expected 0 lines or more, got {lines}"))?, points.unwrap_or(0));
    }
    /// Makes an attack apart from any lock, rounded down. It cancels what is incoming, and leaves, at the end of this frame.
    fn send(amount: u32) {
        Sandbox::output(stack)?;
        game.send(amount);
    }
    /// Raises one row that has these letters, cut or padded with `.` to fit.
    fn push_row(letters: Picture) {
        if letters.height() != 1 {
            return Err(format!("expected one row, got {}", letters.height()));
        }
        sweep(stack, game, 1)?;
        game.push_row(|x| filled(Some(letters.letter(x, 0))));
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
    /// Puts this piece in place of the one in play, and says whether it fitted. It keeps its timers, and counts as
    /// this spin until it moves.
    fn replace_piece(piece: Placement, spin: Option<Spin>) -> bool {
        Sandbox::output(stack)?;
        game.replace_piece(piece, spin.unwrap_or_default())
    }
    /// Changes a setting, such as `"look.ghost"`; nil gives it the ruleset's value again. It takes effect before the
    /// next piece enters, or else at the end of this frame or its chain. Pieces, kicks, kinds of cell and the starting field
    /// cannot change.
    fn set(key: String, value: Option<toml::Value>) {
        let faults = |faults: minoforge_rules::Faults| faults.0.into_iter().next().map_or_else(String::new, told);
        if game.set_setting(&key, value).map_err(faults)? {
            Sandbox::spend(stack, SETTING_STEPS)?;
        }
    }
    /// Gives a setting as it is written; nil if it is not given.
    fn get(key: String) -> Option<toml::Value> {
        if schema::root().at(&key.split('.').collect::<Vec<_>>()).is_none() {
            Change::check_key(&key).map_err(told)?;
        }
        let value = game.setting(&key);
        Sandbox::spend(stack, value.as_ref().map_or(0, |value| value.to_string().len() as u64))?;
        value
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
        check_room(game.hud(), &label.0, value.is_some())?;
        game.set_hud(&label.0, value.map(|value| value.0));
    }
    /// Shows a bar beside the field, which is full when `value` is `full`. Tests see it as `3/10`.
    fn bar(label: Words<LABEL>, value: Amount, full: Amount, color: Option<Color>) {
        if full.0 <= 0.into() {
            return Err(format!("expected a bar that is full above 0, got {}", full.0));
        }
        show(game, &label.0, Gauge::Bar { value: value.0, full: full.0, color })?;
    }
    /// Shows a number of frames as a time beside the field. Tests see it as `1:02.50`.
    fn timer(label: Words<LABEL>, frames: i64) {
        show(game, &label.0, Gauge::Timer(frames))?;
    }
    /// Gives a number of frames as a timer shows it.
    fn clock(frames: i64) -> String {
        game.clock(frames)
    }
    /// Shows up to 12 rows of up to 4 values beside the field. Tests see them as `a b; c d`.
    fn table(label: Words<LABEL>, rows: Table) {
        show(game, &label.0, Gauge::Table(rows.0))?;
    }
    /// Adds a row to the results; nil removes it.
    fn result(label: Words<LABEL>, value: Option<Words<LABEL>>) {
        check_room(&game.output().results, &label.0, value.is_some())?;
        game.set_result(&label.0, value.map(|value| value.0));
    }
    /// Has records rank this game by a value, the highest unless you say; with nil, the game sets no such record. If
    /// the results have a row with this label, the record shows that.
    fn rank_by(label: Words<LABEL>, value: Option<Amount>, best: Option<Best>) {
        let lowest_wins = best == Some(Best::Lowest);
        game.set_rank(value.map(|value| Rank { label: label.0, value: value.0, lowest_wins }));
    }
    /// Shows text over the field for a moment.
    fn message(text: Words<LINE>) {
        Sandbox::output(stack)?;
        game.message(text.0);
    }
    /// Outlines or covers a place, over the piece too, and up to 16 rows above the field. A nil colour removes the mark.
    fn mark(x: i32, y: i32, color: Option<Color>, style: Option<MarkStyle>) {
        if !game.can_mark(x, y) {
            check_place(game, x, y)?;
        }
        game.mark(Point { x, y }, color.map(|color| Mark { color, solid: style == Some(MarkStyle::Solid) }));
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
    /// Plays a note by its MIDI number, 60 being middle C: by default for 10 frames, and for 10 seconds at most.
    fn note(pitch: i32, frames: Option<i32>) {
        let pitch = u8::try_from(pitch).ok().filter(|&pitch| pitch < 128).ok_or(format!("expected a pitch from 0 to 127, got {pitch}"))?;
        let (frames, most) = (frames.unwrap_or(10), (NOTE * game.rules().timing.tick_rate.to_f64()) as i32);
        if !(1..=most).contains(&frames) {
            return Err(format!("expected 1 to {most} frames, got {frames}"));
        }
        Sandbox::output(stack)?;
        game.note(pitch, frames);
    }
}

struct Table(Vec<Vec<String>>);

impl Typed for Table {
    fn annotation() -> String {
        "(string|number)[][]".to_owned()
    }
}

impl FromLua for Table {
    fn from_lua(value: Value<'_>, game: &Position) -> Checked<Self> {
        let is_longer =
            |value: Value<'_>, most| matches!(value, Value::Table(table) if table.length() > most);
        let too_large =
            || Err(format!("this table is past the limit of {} rows of {} values", TABLE.0, TABLE.1));
        let row = |row| match is_longer(row, TABLE.1) {
            true => too_large(),
            false => super::list(row, |value| Ok(Words::<LABEL>::from_lua(value, game)?.0)),
        };
        if is_longer(value, TABLE.0) {
            too_large().map(|_| Self(Vec::new()))
        } else {
            super::list(value, row).map(Self)
        }
    }
}

fn check_room(rows: &[(String, String)], label: &str, is_shown: bool) -> Checked<()> {
    if is_shown && rows.len() >= LABELS && rows.iter().all(|row| row.0 != label) {
        return Err(format!("past the limit of {LABELS} labels"));
    }
    Ok(())
}

fn show(game: &mut Position, label: &str, gauge: Gauge) -> Checked<()> {
    check_room(game.hud(), label, true).map(|()| game.set_gauge(label, gauge))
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
