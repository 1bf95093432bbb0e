//! How a game looks and sounds.

use crate::schema::declare::{section, words};
use crate::schema::readers::{
    List, Notes, Optional, Paint, Paints, Pixels, Queue, Switch, Whole, by_level, of,
};
use crate::{Color, Curve, Fact, Melody, Quantity, Tile, limits};

section! {
    /// `[look]`
    Look {
        /// Whether the place where the piece will land is shown.
        ghost "Ghost piece": bool = Switch,
        /// How cells are drawn.
        cells "Cell style": CellStyle = of::<CellStyle>(),
        /// Which neighbours are drawn as one shape.
        join "Cells flow together": Join = of::<Join>(),
        /// Whether cells have faces, a different one for each colour.
        faces "Faces": bool = Switch,
        /// The pictures of pixel cells, shared out like a palette's colours. `#` is the cell's colour, `l` lighter,
        /// `d` darker, `w` white, `k` black and `.` a gap.
        tiles "Pixel tiles": Vec<Tile> = List(Pixels),
        /// A list of colours for each level, starting over after the last. They go to the pieces in order, and
        /// repeat if there are too few. Colours that are dealt take them only if there is a different one for each.
        palettes "Palettes by level": Vec<Vec<Color>> = List(Paints(limits::COLORS)),
        /// The field's colour.
        background "Field colour": Color = Paint,
        /// What marks the places of the empty field.
        grid "Grid lines": GridLines = of::<GridLines>(),
        /// The border of the field.
        frame "Field frame": Border = of::<Border>(),
        /// The colour of that border.
        frame_color "Frame colour": Color = Paint,
        /// The pattern behind the field and its cards.
        backdrop "Backdrop pattern": Backdrop = of::<Backdrop>(),
        /// For each level, the colour of the ground and that of its pattern, starting over after the last.
        backdrop_colors "Backdrop colours by level": Vec<Vec<Color>> = List(Paints(2)),
        /// How long locked cells are seen before they fade; for ever if not given.
        visible_for "Stack visible for": Option<Curve> = Optional(by_level(Quantity::Time, Fact::OF_SPEED)),
        /// Whether music plays. If no voice has notes, it is the window's usual tune.
        music "Music plays": bool = Switch,
        /// The music's beats a minute.
        tempo "Tempo": i32 = Whole(30, 400),
        /// What the music's lead sounds like.
        instrument "Instrument": Instrument = of::<Instrument>(),
        ; rare:
        /// How long locked cells take to fade away, once `visible_for` is over.
        fade "Fading time": Curve = by_level(Quantity::Time, Fact::OF_SPEED),
        /// How much lighter and darker a cell's edges are, in each colour channel.
        bevel "Cell edge shading": i32 = Whole(0, 255),
        /// The colour of a line around the locked cells; none if not given.
        outline "Stack outline": Option<Color> = Optional(Paint),
        /// How many levels each palette and each backdrop lasts.
        levels_a_palette "Levels a palette": i32 = Whole(1, limits::LEVEL),
        /// The colour that goes with the palettes for grey cells, such as garbage.
        grey "Colour of grey cells": Option<Color> = Optional(Paint),
        /// The pieces and letters that the palettes leave alone. If you inherit palettes, any that you give a
        /// colour is added for you.
        own_colors "Keep their own colours": Vec<String> = Queue,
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

impl Look {
    /// The palette this many levels above the game's lowest; empty if there are none.
    pub fn palette(&self, levels_up: i32) -> &[Color] {
        self.in_turn(&self.palettes, levels_up)
    }

    /// The backdrop's colours this many levels above the game's lowest; empty if there are none.
    pub fn backdrop_palette(&self, levels_up: i32) -> &[Color] {
        self.in_turn(&self.backdrop_colors, levels_up)
    }

    fn in_turn<'a>(&self, palettes: &'a [Vec<Color>], levels_up: i32) -> &'a [Color] {
        let turn = (levels_up.max(0) / self.levels_a_palette.max(1)) as usize;
        turn.checked_rem(palettes.len()).map_or(&[], |index| &palettes[index])
    }
}

words! {
    /// How cells are drawn.
    CellStyle {
        /// Squares with a light and a dark edge.
        Bevelled = "bevelled",
        /// Squares of one colour, with a thin gap between them.
        Flat = "flat",
        /// Polished squares, lit from above.
        Glossy = "glossy",
        /// Shiny drops.
        Round = "round",
        /// The pictures in `tiles`.
        Pixel = "pixel",
    }
}

words! {
    /// Which neighbours are drawn as one shape.
    Join {
        /// Each cell stands alone.
        Never = "never",
        /// The cells of one piece.
        Pieces = "pieces",
        /// Cells that match each other.
        Alike = "alike",
    }
}

words! {
    /// What marks the places of the empty field.
    GridLines {
        /// Lines across and upright.
        Full = "full",
        /// Lines between the columns.
        Upright = "upright",
        /// A dot at each corner.
        Dots = "dots",
        /// Every other place is tinted.
        Chequered = "chequered",
        /// The field is bare.
        None = "none",
    }
}

words! {
    /// The border of the field.
    Border {
        /// One thin line.
        Thin = "thin",
        /// Two lines, with black between them.
        Twin = "twin",
        /// A bar with a light and a dark side, like metal.
        Raised = "raised",
        /// A thick band with round corners.
        Rounded = "rounded",
        /// The field has no border.
        None = "none",
    }
}

words! {
    /// The pattern behind the field.
    Backdrop {
        /// Tilted squares adrift in a soft light.
        Drift = "drift",
        /// A wall of interlocking blocks.
        Blocks = "blocks",
        /// A brick wall.
        Bricks = "bricks",
        /// Rings and rays around the field.
        Rays = "rays",
        /// Bubbles over rolling hills.
        Bubbles = "bubbles",
        /// A chequerboard.
        Chequered = "chequered",
        /// A night sky.
        Stars = "stars",
        /// The ground's colour alone.
        None = "none",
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
