//! How a game looks and sounds.

use crate::schema::declare::{section, words};
use crate::schema::readers::{Notes, Optional, Paint, Switch, Whole, by_level, of};
use crate::{Color, Curve, Fact, Melody, Quantity};

section! {
    /// `[look]`
    Look {
        /// Whether the place where the piece will land is shown.
        ghost "Ghost piece": bool = Switch,
        /// The field's colour.
        background "Field colour": Color = Paint,
        /// How long locked cells are seen before they fade; for ever if not given.
        visible_for "Stack visible for": Option<Curve> = Optional(by_level(Quantity::Time, Fact::OF_SPEED)),
        /// Whether music plays. If no voice has notes, it is the window's usual tune.
        music "Music plays": bool = Switch,
        /// The music's beats a minute.
        tempo "Tempo": i32 = Whole(30, 400),
        /// What the music's lead sounds like.
        instrument "Instrument": Instrument = of::<Instrument>(),
        ; rare:
        /// How long they take to fade.
        fade "Fading time": Curve = by_level(Quantity::Time, Fact::OF_SPEED),
        /// How much lighter and darker a cell's edges are, in each colour channel.
        bevel "Cell edge shading": i32 = Whole(0, 255),
        /// How many of a voice's steps make one beat.
        steps_a_beat "Steps a beat": i32 = Whole(1, 8),
        /// The melody, one word a step: a note such as `C5` or `F#4`, `-` to hold it, or `.` to rest.
        lead "Notes of the lead": Option<Melody> = Optional(Notes(Melody::of_notes)),
        /// A quieter voice, written like the lead.
        harmony "Notes of the harmony": Option<Melody> = Optional(Notes(Melody::of_notes)),
        /// The low voice, written like the lead.
        bass "Notes of the bass": Option<Melody> = Optional(Notes(Melody::of_notes)),
        /// One word a step: `kick`, `snare`, `hat`, or `.` to rest.
        drums "Drums": Option<Melody> = Optional(Notes(Melody::of_drums)),
    }
}

words! {
    /// What a melody is played on.
    Instrument {
        /// Round and hollow.
        Square = "square",
        /// Thin and reedy.
        Pulse = "pulse",
        /// Bright and buzzing.
        Saw = "saw",
        /// Soft, like a flute.
        Triangle = "triangle",
        /// Struck, like a music box.
        Bell = "bell",
    }
}
