//! The sizes past which input is refused.

/// Columns in a grid.
pub const WIDTH: i32 = 128;
/// Visible rows in a grid.
pub const HEIGHT: i32 = 256;
/// Hidden rows above the visible ones.
pub const HIDDEN_ROWS: i32 = 64;
/// Kinds of piece in a ruleset.
pub const PIECES: usize = 256;
/// Kinds of cell in a ruleset, besides those of its pieces.
pub const CELL_KINDS: usize = 128;
/// The side of a square that clears.
pub const SQUARE: i32 = 8;
/// Places in all the matches that a mod is given, or gives, at once.
pub const MATCHED_PLACES: usize = 1 << 16;
/// Columns and rows in a piece's box.
pub const PIECE_BOX: usize = 16;
/// States of one piece.
pub const STATES: usize = 256;
/// Tests in one turn's kick list.
pub const KICKS: usize = 64;
/// The highest level.
pub const LEVEL: i32 = 9999;
/// The highest score: Lua and JSON both hold it exactly.
pub const SCORE: i64 = (1 << 53) - 1;
/// Bytes in a ruleset or test file.
pub const RULESET_BYTES: u64 = 4 << 20;
/// Dots and opening brackets in a ruleset or test file, outside its texts and comments.
pub const NESTINGS: usize = 500_000;
/// Entries in a list: a curve can have one for each level.
pub const LIST: usize = LEVEL as usize + 1;
/// Bytes in a Lua file.
pub const MOD_BYTES: u64 = 256 << 10;
/// Choices in one option, each of which `check` tries.
pub const CHOICES: usize = 256;
/// Stages in one ruleset.
pub const STAGES: usize = 256;
/// Pieces in a queue that runs out.
pub const QUEUE: usize = 1000;
/// Mods in one game.
pub const MODS: usize = 32;
/// Length of a chain of `extends`.
pub const EXTENDS_DEPTH: usize = 32;
/// Files applied to make one ruleset.
pub const LAYERS: usize = 256;
/// Bytes in those files together.
pub const LAYER_BYTES: usize = 8 << 20;
/// Characters in a formula.
pub const FORMULA_LENGTH: usize = 1000;
/// Nested brackets and signs in a formula.
pub const FORMULA_DEPTH: usize = 64;
/// Characters in a piece's name.
pub const NAME_LENGTH: usize = 32;
/// Rows or cells in one packet of garbage.
pub const PACKET: u32 = 1_000_000;
/// Packets that wait, or are saved up. A further one is added to the last.
pub const PACKETS: usize = 256;
/// The rounds that it takes to win a match.
pub const ROUNDS_TO_WIN: i32 = 99;
/// Steps in one voice of a tune.
pub const MELODY: usize = 4096;
/// Pixels across and up a tile.
pub const TILE: i32 = 16;
/// Colours in one palette.
pub const COLORS: usize = 256;
