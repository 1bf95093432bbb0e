//! Playing against an opponent: what is sent, and what becomes of it.

use crate::Quantity::{Count, Time};
use crate::schema::Axis;
use crate::schema::declare::{section, words};
use crate::schema::readers::{Letters, Optional, Switch, Varying, Whole, formula, of};
use crate::{Curve, Fact, Quantity, limits};

const BY_LINES: Varying = Varying(formula(Count, Fact::OF_ATTACK), Axis::Lines);

const fn by_time(quantity: Quantity, facts: &'static [Fact]) -> Varying {
    Varying(formula(quantity, facts), Axis::Time)
}

section! {
    /// `[attack]`
    Attack {
        /// The base attack of 1, 2, 3... lines, or matches, in one lock. Giving it makes this a versus game.
        lines "Attack for lines": Option<Curve> = Optional(BY_LINES),
        /// The base attack of a spin, instead of `lines`.
        spin "Attack for spins": Option<Curve> = Optional(BY_LINES),
        /// The base attack of a mini spin, instead of `lines`.
        mini "Attack for minis": Option<Curve> = Optional(BY_LINES),
        /// Added for a difficult clear that follows another.
        back_to_back "Back-to-back attack": Curve = BY_LINES,
        /// Added for each clear of a combo. A list starts at the second clear in a row.
        combo "Combo attack": Curve = Varying(formula(Count, Fact::OF_ATTACK), Axis::Combo),
        /// A further packet for a clear that empties the field. It is multiplied and rounded by itself.
        perfect_clear "Perfect clear attack": Curve = BY_LINES,
        /// The factor on the attack, by the seconds played.
        multiplier "Attack multiplier": Curve = by_time(Count, Fact::OF_ATTACK),
        ; rare:
        /// A formula that changes the attack before the multiplier, such as `"sum * (1 + combo / 4)"`. `sum`
        /// is the base attack plus what back-to-back and the combo add.
        adjust "Adjust the sum": Curve = Varying(formula(Count, Fact::OF_SUM), Axis::Lines),
        /// Added to a clear's attack after the multiplier, and rounded down.
        bonus "Extra attack": Curve = BY_LINES,
        /// What becomes of a fraction.
        rounding "Fractions of attack": Rounding = of::<Rounding>(),
        /// When attack cancels what is incoming, and the rest leaves for the opponent.
        leaves "Attack leaves": Leaves = of::<Leaves>(),
        /// Whether what is sent has the colours of the rows or matches that cleared.
        colored "Sent in colour": bool = Switch,
    }
}

impl Attack {
    /// Every curve that is given.
    pub fn curves(&self) -> impl Iterator<Item = &Curve> {
        [&self.back_to_back, &self.combo, &self.perfect_clear, &self.multiplier, &self.adjust, &self.bonus]
            .into_iter()
            .chain([&self.lines, &self.spin, &self.mini].into_iter().flatten())
    }
}

words! {
    /// What becomes of a fraction of attack.
    Rounding {
        /// It is dropped.
        Down = "down",
        /// It counts as one.
        Up = "up",
        /// It is added to the next attack.
        Carry = "carry",
        /// It is the chance of one more.
        Chance = "chance",
    }
}

words! {
    /// When attack leaves.
    Leaves {
        /// As the lock is scored.
        AtLock = "at-lock",
        /// At the end of the clear delay.
        AfterClear = "after-clear",
        /// It is saved up until a lock clears nothing.
        AfterCombo = "after-combo",
    }
}

section! {
    /// `[incoming]`
    Incoming {
        /// Whether one's own attack cancels what is incoming, oldest first, before any is sent.
        cancel "Attack cancels it": bool = Switch,
        /// How long a packet waits before it can land, by the seconds played.
        travel "Wait before landing": Curve = by_time(Time, Fact::OF_CLOCK),
        /// When garbage that has waited lands.
        lands "Garbage lands": Lands = of::<Lands>(),
        /// The most that lands at once, by the seconds played.
        cap "Most at once": Option<Curve> = Optional(by_time(Count, Fact::OF_CLOCK)),
        /// Where it comes from, and so whether it is counted in rows or in cells.
        from "Comes from": Approach = of::<Approach>(),
        /// When a row's hole is drawn afresh, from all columns.
        new_hole "Hole moves": NewHole = of::<NewHole>(),
        /// The chance, in percent, that a row's hole is drawn afresh where `new_hole` would keep it. It can
        /// vary with the seconds played.
        messiness "Hole change chance": Curve = by_time(Count, Fact::OF_CLOCK),
        ; rare:
        /// Each packet is multiplied by this as it arrives: `"1 / 6"` turns an opponent's six cells into one
        /// row. A fraction is kept for the next packet. It can vary with the seconds played.
        multiplier "Garbage multiplier": Curve = by_time(Count, Fact::OF_CLOCK),
        /// The letters that garbage has, drawn at random, unless it was sent in colours that this game knows.
        letters "Garbage colours": Vec<char> = Letters,
        /// How many columns apart falling cells land, when there are `n` of them, too few to fill a row. If
        /// it is not given, they take random columns.
        spacing "Columns apart": Option<Curve> = Optional(Varying(formula(Count, Fact::OF_SPACING), Axis::Lines)),
        /// The most packets that land at once.
        packets "Most packets at once": Option<i32> = Optional(Whole(1, limits::PACKETS as i32)),
        /// The most packets that wait. A further one takes the place of the last.
        backlog "Most packets waiting": Option<i32> = Optional(Whole(1, limits::PACKETS as i32)),
    }
}

words! {
    /// When garbage lands.
    Lands {
        /// After a lock that clears nothing, so a combo holds it off.
        NoClear = "no-clear",
        /// After any lock, and its clear delay.
        AnyLock = "any-lock",
        /// Just before a piece enters.
        Entry = "entry",
        /// As soon as it has waited, even under a falling piece.
        AtOnce = "at-once",
    }
}

words! {
    /// Where garbage comes from.
    Approach {
        /// Rows with a hole rise from below.
        Below = "below",
        /// Cells fall from above, whole rows of them first, once the lock's chain is over.
        Above = "above",
    }
}

words! {
    /// When the hole is drawn afresh.
    NewHole {
        /// For each packet. One that lands in several parts, because of `cap`, keeps its hole.
        EachPacket = "each-packet",
        /// Each time that garbage lands.
        EachLanding = "each-landing",
        /// Never: it stays where it was first drawn.
        Never = "never",
    }
}

section! {
    /// `[versus]`
    Versus {
        /// The rounds that win a match.
        rounds "Rounds to win": i32 = Whole(1, limits::ROUNDS_TO_WIN),
        /// Whether both players are dealt from one seed. It holds if both their rulesets say so.
        same_pieces "Same pieces for both": bool = Switch,
        ; rare:
        /// Whether attacks that are sent on the same frame cancel each other. It holds if both rulesets say so.
        crossing_cancels "Crossing attacks cancel": bool = Switch,
    }
}
