//! What happens in a frame: shifting, falling and locking.

use crate::Quantity::{Count, Time, TimePerRow};
use crate::schema::declare::{section, words};
use crate::schema::readers::{Decimal, Optional, Order, Switch, Whole, by_level, of};
use crate::{Curve, Fact, Number};

section! {
    /// `[timing]`
    Timing {
        /// The time that a row of falling takes, or a speed such as `"20G"`. Or `"never"`.
        gravity "Gravity": Curve = by_level(TimePerRow, Fact::OF_LEVEL),
        /// The time from a lock to the next piece.
        entry_delay "Entry delay": Curve = by_level(Time, Fact::OF_DELAY),
        /// The pause for a clear, before the entry delay.
        clear_delay "Clear delay": Curve = by_level(Time, Fact::OF_DELAY),
        /// The pause at each step of a chain, while its cells vanish. Rows that set off nothing more have none.
        chain_delay "Chain step delay": Curve = by_level(Time, Fact::OF_SPEED),
        /// The time that a row of falling takes for the cells of a chain.
        collapse_delay "Chain fall speed": Curve = by_level(Time, Fact::OF_SPEED),
        ; rare:
        /// The entry delay after a clear; `entry_delay` if not given.
        after_clear_delay "Entry after a clear": Option<Curve> = Optional(by_level(Time, Fact::OF_DELAY)),
        /// How long the first piece hangs before it falls. A soft drop ends the wait.
        first_wait "First piece waits": Curve = by_level(Time, Fact::OF_SPEED),
        /// What a piece does on the frame that it enters.
        spawn_frame "On its first frame": SpawnFrame = of::<SpawnFrame>(),
        /// The order of a frame's steps. Hold comes before them, and the lock after.
        order "Order in a frame": Vec<Step> = Order(of::<Step>()),
        /// Frames a second.
        tick_rate "Frame rate": Number = Decimal(1, 1000),
    }
}

words! {
    /// A step of the frame.
    Step {
        /// Moving sideways.
        Shift = "shift",
        /// Turning.
        Turn = "turn",
        /// Gravity and drops.
        Fall = "fall",
    }
}

words! {
    /// What a piece does on the frame that it enters.
    SpawnFrame {
        /// Nothing.
        Rests = "rests",
        /// Gravity of a row a frame or more applies.
        Falls = "falls",
        /// After an entry delay, it plays a whole frame.
        Plays = "plays",
    }
}

section! {
    /// `[shift]`
    Shift {
        /// DAS: the time from a press to the first repeat.
        das "Repeat delay (DAS)": Curve = by_level(Time, Fact::OF_SPEED),
        /// ARR: the time between repeats. 0 goes to the wall at once.
        arr "Repeat rate (ARR)": Curve = by_level(Time, Fact::OF_SPEED),
        /// Whether players may use their own DAS, ARR and soft-drop speed.
        player_handling "Players' own handling": bool = Switch,
        ; rare:
        /// Which way the piece goes when left and right are both held.
        both "Left and right held": BothHeld = of::<BothHeld>(),
        /// Whether DAS charges during the entry delay.
        charge_in_entry "DAS in entry delay": bool = Switch,
        /// Whether DAS charges during the clear delay.
        charge_in_clear "DAS in clear delay": bool = Switch,
        /// Whether a blocked shift charges DAS fully.
        wall_charge "DAS charges at walls": bool = Switch,
        /// Whether the charge outlasts the button's release.
        keep_charge "DAS stays charged": bool = Switch,
        /// Whether a piece that goes to the wall at once drops into the gaps on its way, when gravity or a held
        /// soft drop is instant too: 20G, or the field's height in a frame.
        instant_falls "Falls on the way": bool = Switch,
        /// Columns moved by one shift.
        step "Columns a shift": i32 = Whole(1, 8),
    }
}

words! {
    /// What left and right together do.
    BothHeld {
        /// The newer press wins.
        Newer = "newer",
        /// The older press wins.
        Older = "older",
        /// Left wins.
        Left = "left",
        /// Right wins.
        Right = "right",
        /// The piece stays.
        Neither = "neither",
    }
}

section! {
    /// `[drop]`
    Drops {
        /// What the hard-drop button does.
        hard "Hard drop": HardDrop = of::<HardDrop>(),
        /// What the soft-drop button does.
        soft "Soft drop": SoftDrop = of::<SoftDrop>(),
        /// The time that a row of soft drop takes.
        soft_speed "Soft drop speed": Curve = by_level(TimePerRow, Fact::OF_SPEED),
        ; rare:
        /// Whether soft-dropping a landed piece locks it without waiting for the lock delay.
        soft_locks "Soft drop locks": bool = Switch,
        /// The time from the press to the first step.
        soft_delay "Soft drop delay": Curve = by_level(Time, Fact::OF_SPEED),
        /// An extra pause after the first step, so that a tap moves one row.
        soft_pause "Pause after a tap": Curve = by_level(Time, Fact::OF_SPEED),
        /// What gravity does during a soft drop.
        soft_gravity "Gravity in soft drop": SoftGravity = of::<SoftGravity>(),
        /// What happens when a direction is held too.
        soft_with_shift "Soft drop and shift": SoftWithShift = of::<SoftWithShift>(),
        /// Whether soft drop must be pressed again for each new piece: true, false, or a test such as
        /// `"level >= 900"`.
        soft_fresh "New press each piece": Curve = by_level(Count, Fact::OF_LEVEL),
        /// Whether pieces can be shifted and turned only above the visible rows, and so fall straight.
        straight "Falls straight down": bool = Switch,
    }
}

words! {
    /// What the hard-drop button does.
    HardDrop {
        /// Drops the piece to the stack and locks it.
        Lock = "lock",
        /// Drops it without locking.
        Sonic = "sonic",
        /// Nothing.
        Off = "off",
    }
}

words! {
    /// What the soft-drop button does.
    SoftDrop {
        /// Moves the piece down while held.
        Steps = "steps",
        /// Drops it to the stack without locking.
        Sonic = "sonic",
        /// Nothing.
        Off = "off",
    }
}

words! {
    /// What gravity does during a soft drop.
    SoftGravity {
        /// The faster of the two applies, and each soft step restarts gravity's timer.
        Restarts = "restarts",
        /// Both move the piece.
        Adds = "adds",
        /// Its timer stands still.
        Pauses = "pauses",
    }
}

words! {
    /// What soft drop and a direction together do.
    SoftWithShift {
        /// Both act.
        Both = "both",
        /// Only the shift acts.
        Shift = "shift",
        /// Neither acts, and the soft drop needs a new press.
        Neither = "neither",
    }
}

section! {
    /// `[lock]`
    Lock {
        /// What locks a landed piece.
        when "Locks on": LockWhen = of::<LockWhen>(),
        /// How long a landed piece may rest before it locks. The frame on which it lands counts too.
        delay "Lock delay": Curve = by_level(Time, Fact::OF_SPEED),
        /// What restarts the delay.
        reset "Delay restarts on": LockReset = of::<LockReset>(),
        /// How many shifts and turns can restart the lock delay. The count starts again each time the piece
        /// reaches a new lowest row.
        resets "Most restarts": i32 = Whole(0, 10_000),
        ; rare:
        /// Whether a piece with no resets left locks as soon as it lands.
        spent_locks "Locks once spent": bool = Switch,
    }
}

words! {
    /// What locks a landed piece.
    LockWhen {
        /// The lock delay runs out.
        Delay = "delay",
        /// A step of gravity or soft drop is blocked.
        Blocked = "blocked",
    }
}

words! {
    /// What restarts the lock delay.
    LockReset {
        /// Falling a row.
        Step = "step",
        /// Reaching a new lowest row, and a limited number of shifts and turns.
        Move = "move",
        /// Any movement.
        Unlimited = "unlimited",
    }
}
