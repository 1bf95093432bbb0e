//! Which pieces come, and how many the player sees and keeps.

use indexmap::IndexMap;

use crate::schema::declare::{section, words};
use crate::schema::readers::{Map, Optional, Queue, Switch, Text, Whole, of};

/// The most pieces that a randomizer remembers.
pub const MEMORY: usize = 32;

section! {
    /// `[randomizer]`
    Randomizer {
        /// How pieces are drawn.
        kind "Pieces come by": RandomizerKind = of::<RandomizerKind>(),
        /// How many of each piece a bag or pool holds, times the piece's weight.
        copies "Copies in a bag": i32 = Whole(1, 100),
        /// How many recent pieces a `random` or `pool` draw tries not to repeat.
        memory "Recent pieces shunned": i32 = Whole(0, MEMORY as i32),
        /// The most draws for one piece. The last is kept even if `memory` or `avoid` is against it. If not
        /// given, the randomizer draws until it has a piece that they allow.
        rolls "Most draws": Option<i32> = Optional(Whole(1, 100)),
        /// What a `sequence` deals, over and over; every piece in turn if empty.
        sequence "Fixed sequence": Vec<String> = Queue,
        ; rare:
        /// Pieces dealt before the first draw.
        opening "Opening pieces": Vec<String> = Queue,
        /// Pieces that are never the first drawn.
        not_first "Never first": Vec<String> = Queue,
        /// The recent pieces at the start, oldest first.
        history "Starting history": Vec<String> = Queue,
        /// For each piece, a number that its own weight is multiplied by. A piece that is left out gets the
        /// average of those listed.
        weights "Piece weights": IndexMap<String, i32> = Map(Whole(0, 1000)),
        /// Other `weights` for a `random` draw that follows certain pieces. Each key lists the latest pieces,
        /// oldest first.
        after "Weights after a piece": IndexMap<String, IndexMap<String, i32>> = Map(Map(Whole(0, 1000))),
        /// Pieces that should not follow certain others, and cause another draw if they do. Each key lists
        /// the latest pieces, oldest first.
        avoid "Avoid after a piece": IndexMap<String, Vec<String>> = Map(Queue),
    }
}

words! {
    /// How pieces are drawn.
    RandomizerKind {
        /// Each piece by its weight.
        Random = "random",
        /// Everything in a bag is dealt before it is refilled.
        Bag = "bag",
        /// From a pool in which each piece drawn is replaced by the one that has waited longest.
        Pool = "pool",
        /// A fixed order.
        Sequence = "sequence",
    }
}

section! {
    /// `[queue]`
    QueueSettings {
        /// How many coming pieces are shown.
        previews "Next pieces shown": i32 = Whole(0, 32),
        /// Whether a piece can be put aside, once between locks.
        hold "Allow hold": bool = Switch,
        /// The only pieces that come, in order, such as `"T I O"` or `"P:rg P:bb"`. The held piece follows the last,
        /// and then the game is lost. If not given, the randomizer deals for ever.
        pieces "The only pieces": Option<Vec<String>> = Optional(Queue),
        ; rare:
        /// The piece that is in hold at the start.
        held "Held piece": Option<String> = Optional(Text),
        /// Whether the hold button, held as a piece enters, puts it aside at once.
        initial_hold "Hold on entry (IHS)": bool = Switch,
    }
}
