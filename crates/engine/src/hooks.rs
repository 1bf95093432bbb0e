//! Every hook, declared once.
//!
//! This table yields the [`crate::Plugin`] trait and, in the Lua crate, each hook's binding, annotation and
//! line of the manual. A new hook is an entry here and a call of `ask` or `tell` where it happens.

/// Hands the table of hooks to a macro. An entry is:
///
/// ```text
/// Variant: method(arguments) -> Answer { sees(what a script is given) replies(how its reply is read) }
/// ```
///
/// A hook that only watches has no answer. Without `sees`, a script is given the arguments; without `replies`,
/// it replies with an `Answer`.
#[doc(hidden)]
#[macro_export]
macro_rules! with_hooks {
    ($consumer:ident) => {
        $consumer! {
            /// The piece that enters the queue. Not asked about the pieces of the game's own starting queue.
            Deal: on_deal(name: PieceId) -> PieceId {}
            /// The letters of a piece that has just been dealt: one for each cell, in reading order of its state 0.
            /// Not asked where the game's own starting queue gives them.
            Letters: on_letters(piece: PieceId, letters: &Letters) -> Letters {
                sees(name: PieceId = piece, letters: Spelled<'_> = Spelled(piece, letters))
                replies(Spelling(piece))
            }
            /// What enters the field, and where. Asked for pieces from hold too, but not for a given starting piece.
            /// A place outside the field is an error; one on the stack is a block-out.
            Spawn: on_spawn(piece: Placement) -> Placement { replies(Entrance(piece)) }
            /// The buttons that are held on this frame.
            Buttons: on_buttons(held: Buttons) -> Buttons {}
            /// Whether this frame is skipped: it is counted, and nothing else happens.
            Skip: on_skip(skip: bool) -> bool {}
            /// Whether a shift to a free place happens.
            TryMove: on_try_move(to: Placement, allowed: bool) -> bool {}
            /// The kicks to try from where the plain turn puts the piece. With none, the turn is refused.
            TryTurn: on_try_turn(attempt: TurnAttempt, kicks: &[Kick]) -> Vec<Kick> {
                sees(to: Placement = attempt.plain, turn: Turn = attempt.turn, kicks: &[Kick] = kicks)
                replies(Kicks(kicks))
            }
            /// The frames that a row of falling takes; 0 is instant, and `"never"` is never, which comes to you as `math.huge`. Asked on each frame with a piece in play.
            Gravity: on_gravity(frames: Number) -> Number {}
            /// A delay, in frames, rounded up. `"entry"` and `"clear"` are asked at a lock; `"lock"`, `"das"` and
            /// `"arr"` as a piece enters or the level changes.
            Delay: on_delay(delay: Delay, frames: i32) -> i32 { replies(Frames()) }
            /// Whether the clear or entry delay goes on past this frame.
            Wait: on_wait(delay: Wait, goes_on: bool) -> bool {}
            /// Whether the locking piece was a spin.
            Spin: on_spin(piece: Placement, spin: Spin) -> Spin {}
            /// The cells that the locking piece leaves.
            Place: on_place(piece: Placement, cells: &[PlacedCell]) -> Vec<PlacedCell> { replies(Cells(piece, cells)) }
            /// The rows that clear, after each lock and each fall of a chain.
            Rows: on_rows(rows: Rows) -> Rows {}
            /// What clears: each row or match as a list of its places. Asked after `on_rows`, and again after each
            /// fall until nothing clears. Each counts as one line.
            Match: on_match(matches: &[Match]) -> Vec<Match> { replies(Matches()) }
            /// What falls once the rows or matches have cleared. With `"manual"`, you change the cells yourself.
            Collapse: on_collapse(rows: Rows, how: Falling) -> Falling {}
            /// The lock's points, rounded down; a negative number is a penalty. Asked at every lock, with the answer
            /// so far in `clear.points`.
            Score: on_score(clear: &Clear) -> i64 {}
            /// The points of a drop.
            DropScore: on_drop_score(drop: DropScore, points: i64) -> i64 {
                sees(points: i64 = points, kind: DropKind = drop.kind, rows: i32 = drop.rows)
            }
            /// The packets that the lock sends, in order, before any cancelling; one number is one packet. Asked at every
            /// lock. The ruleset's own have been multiplied by `multiplier`.
            Attack: on_attack(clear: &Clear, packets: &[u32], multiplier: Number) -> Vec<u32> { replies(Packets()) }
            /// The most incoming garbage that a packet of this `amount` cancels as it leaves. What is cancelled comes
            /// off the packet, as far as it goes.
            Cancel: on_cancel(amount: u32, cancels: u32) -> u32 {}
            /// How much of an opponent's packet arrives, rounded down. Asked after `incoming.multiplier`.
            Incoming: on_incoming(amount: u32) -> u32 {}
            /// The column of the hole in a row of an opponent's garbage that is about to rise.
            Hole: on_hole(x: i32) -> i32 { replies(Column()) }
            /// The level, after each lock and whenever else it would change.
            Level: on_level(level: i32) -> i32 {}
            /// Whether the game is won, after each lock and when time runs out.
            Win: on_win(won: bool) -> bool {}
            /// Whether a top-out loses the game.
            Lose: on_lose(reason: Loss, lost: bool) -> bool {}
            /// Before the first piece is dealt, or when the mod is switched on.
            Start: on_start() {}
            /// At the end of each frame that is not skipped.
            Frame: on_frame() {}
            /// When one of the buttons that mods declare is pressed.
            Press: on_press(button: &str) {}
            /// After a shift or a fall.
            Move: on_move(piece: Placement, dx: i32, dy: i32) {}
            /// After a turn. To a script, kick 1 is the first test.
            Turn: on_turn(turn: Turn, kick: KickTrial) {
                sees(piece: Placement = kick.to, turn: Turn = turn, kick: i32 = kick.index as i32 + 1)
            }
            /// After a piece is put aside, before the next one enters.
            Hold: on_hold(name: PieceId) {}
            /// After each step of a chain, the first included, with what that step alone has cleared and paid.
            Step: on_step(step: &Clear) {}
            /// After a lock is scored.
            Lock: on_lock(clear: &Clear) {}
            /// After `on_lock`, if lines cleared.
            Clear: on_clear(clear: &Clear) {}
            /// After the level changes.
            LevelChange: on_level_change(level: i32, previous: i32) {}
            /// Once, when the game is won or lost.
            End: on_end(outcome: Outcome) { sees(status: Outcome = outcome, reason: Option<Loss> = outcome.loss()) }
        }
    };
}

/// What the method of a hook with this answer returns.
#[doc(hidden)]
#[macro_export]
macro_rules! hook_result {
    () => { $crate::Done };
    ($answer:ty) => { $crate::Answer<$answer> };
}
