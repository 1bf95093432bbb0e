//! Pictures and GIFs of replays, with no display: the window's own scenes, rasterised in software.

mod animation;
mod camera;
mod canvas;
mod colors;
mod footage;
mod screenshot;
mod size;
mod studio;
mod timeline;
mod triangle;

use std::ops::Range;

use minoforge_engine::PluginError;
use minoforge_library::Library;
use minoforge_rules::{Fault, Faults};
use minoforge_session::SideFault;

use self::animation::Animation;
use self::camera::Camera;
pub use self::footage::Footage;
pub use self::screenshot::screenshot;
pub use self::size::Size;
use self::studio::Studio;
pub use self::timeline::parse_time;
pub(crate) use self::timeline::{LINGER, Timeline, instant_seconds};
use crate::language::clock;
use crate::play::Effects;
use crate::preferences::Preferences;
use crate::services::Services;

/// The most seconds of play in a GIF.
pub const LONGEST_GIF: f64 = 180.0;

/// The share of a GIF's progress that is drawing; the rest is encoding.
const DRAWING: f32 = 0.7;

/// The user's language, colours and motion.
pub struct Look(pub(crate) Preferences);

impl Look {
    /// As the window's settings have it. What is wrong with those is told on standard error.
    pub fn of_user(library: &Library) -> Self {
        let mut services = Services::new(library.clone(), None);
        services.print_notices();
        Self(services.preferences)
    }
}

/// What to make of some footage.
#[derive(Clone, Debug, PartialEq)]
pub struct Shot(Subject);

#[derive(Clone, Debug, PartialEq)]
enum Subject {
    /// A place of the timeline.
    Picture(u64),
    /// A stretch, in seconds.
    Gif(Range<f64>),
}

/// Why a stretch makes no GIF.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadStretch {
    /// It does not start before it ends, or before the footage does.
    Empty,
    /// It lasts more than [`LONGEST_GIF`].
    TooLong,
}

impl Shot {
    pub(crate) fn of_place(place: u64) -> Self {
        Self(Subject::Picture(place))
    }

    /// A PNG of the footage after so many seconds, or at its end if that is sooner.
    pub fn picture(footage: &Footage, seconds: f64) -> Self {
        Self::of_place(footage.timeline.place_at(seconds))
    }

    /// A GIF of these seconds, as far as the footage lasts. One that gets to the end rests there before it loops.
    ///
    /// # Errors
    ///
    /// If that is nothing, or too much.
    pub fn gif(footage: &Footage, Range { start, end }: Range<f64>) -> Result<Self, BadStretch> {
        let length = footage.seconds();
        // Times are shown and typed in hundredths.
        let rest = if end + 0.005 >= length { LINGER } else { 0.0 };
        let end = if rest > 0.0 { length } else { end };
        if start >= end && (start, length) != (0.0, 0.0) {
            Err(BadStretch::Empty)
        } else if end - start > LONGEST_GIF + 0.005 {
            Err(BadStretch::TooLong)
        } else {
            Ok(Self(Subject::Gif(start..end + rest)))
        }
    }

    /// How its file's name ends.
    pub fn extension(&self) -> &'static str {
        match self.0 {
            Subject::Picture(_) => "png",
            Subject::Gif(_) => "gif",
        }
    }
}

/// A time as the window shows it, such as `1:23.45`.
pub fn format_time(seconds: f64) -> String {
    clock(seconds)
}

/// A file's contents.
pub struct Rendered {
    /// The PNG or the GIF.
    pub bytes: Vec<u8>,
    /// Its width and height, in pixels.
    pub size: [usize; 2],
}

/// Why nothing was rendered.
#[derive(Debug)]
pub enum Halt {
    /// The caller asked.
    Stopped,
    /// A mod or a formula failed, or a limit was passed.
    Failed(Faults),
}

impl From<Fault> for Halt {
    fn from(fault: Fault) -> Self {
        Self::Failed(fault.into())
    }
}

impl From<PluginError> for Halt {
    fn from(error: PluginError) -> Self {
        (*error.0).into()
    }
}

impl From<SideFault> for Halt {
    fn from(failure: SideFault) -> Self {
        Fault::from(failure).into()
    }
}

/// Makes the shot. `goes_on` is told the share that is done, often, and answers whether to go on.
///
/// # Errors
///
/// If it is stopped, a mod or a formula fails, or too much changes for one GIF.
pub fn render(
    footage: &Footage,
    shot: &Shot,
    size: Size,
    look: &Look,
    goes_on: &dyn Fn(f32) -> bool,
) -> Result<Rendered, Halt> {
    look.0.language.speak();
    let (services, timeline) = (Services::for_drawing(look.0.clone()), &footage.timeline);
    let first = match &shot.0 {
        Subject::Picture(place) => *place,
        Subject::Gif(stretch) => timeline.place_at(stretch.start),
    };
    let mut camera = Camera::at(footage, first, &services, &|| goes_on(0.0))?;
    let mut studio = Studio::new(size, &camera);
    let bytes = match &shot.0 {
        Subject::Picture(place) => {
            studio.shoot(&camera, timeline.time_of(*place) + Effects::SETTLED);
            studio.canvas.to_png().map_err(unencodable)?
        }
        Subject::Gif(stretch) => {
            let mut animation = Animation::new(studio.canvas.size());
            let frames = ((stretch.end - stretch.start) / Animation::STEP).round().max(1.0) as u32;
            for frame in 0..frames {
                let (time, done) =
                    (stretch.start + f64::from(frame) * Animation::STEP, frame as f32 / frames as f32);
                camera.advance(timeline.place_at(time), &|| goes_on(DRAWING * done))?;
                // Effects move on every second frame only, which saves a third of a busy GIF's size.
                let time_of_effects = stretch.start + f64::from(frame | 1) * Animation::STEP;
                animation.push(studio.shoot(&camera, time_of_effects))?;
            }
            animation.encode(&|done| goes_on(DRAWING + (1.0 - DRAWING) * done))?
        }
    };
    proceed(goes_on(1.0))?;
    Ok(Rendered { bytes, size: studio.canvas.size() })
}

fn proceed(goes_on: bool) -> Result<(), Halt> {
    if goes_on { Ok(()) } else { Err(Halt::Stopped) }
}

fn unencodable(error: impl std::fmt::Display) -> Fault {
    Fault::new(format!("cannot encode the picture: {error}"), "choose a smaller size")
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use minoforge_engine::{Action, Setup};
    use minoforge_session::{Aim, Entry, Journal, Rulebook};

    use super::*;

    /// A second of moves, and then this.
    fn gif_ending_in(last: Entry, goes_on: &dyn Fn(f32) -> bool) -> Result<Rendered, Halt> {
        let mut journal = Journal::new(Rulebook::from_toml("").unwrap().into(), Setup::default());
        for entry in std::iter::repeat_n(Entry::Act(Action::Cw), 5).chain([last]) {
            journal.push(entry);
        }
        let footage = Footage::of_game(journal, 6);
        let shot = Shot::gif(&footage, 0.0..9.0).unwrap();
        render(&footage, &shot, "160".parse().unwrap(), &Look(Preferences::default()), goes_on)
    }

    #[test]
    fn a_failure_on_the_way_is_the_answer() {
        let rendered = gif_ending_in(Entry::Drop(Aim { state: 9, x: 0 }), &|_| true);
        assert!(matches!(rendered, Err(Halt::Failed(faults)) if faults.to_string().contains("no state 9")));
    }

    #[test]
    fn progress_only_grows_and_it_stops_when_asked() {
        for limit in [0.3, DRAWING, 1.0, 2.0] {
            let last = Cell::new(0.0);
            let rendered = gif_ending_in(Entry::Act(Action::Place), &|share| {
                assert!(last.get() < limit && last.replace(share) <= share);
                share < limit
            });
            assert!(last.get() >= limit.min(1.0));
            assert_eq!(matches!(rendered, Err(Halt::Stopped)), limit <= 1.0);
        }
    }
}
