//! `minoforge render`

use std::path::PathBuf;

use minoforge_library::Library;

use crate::Out;
use crate::failure::{Failure, Outcome};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  minoforge render best.replay --out end.png
  minoforge render best.replay --out clutch.gif --from 1:05 --to 1:15")]
#[cfg_attr(not(feature = "window"), allow(dead_code, reason = "only the window's code can draw"))]
pub struct Arguments {
    /// The replay of a game or a match
    file: PathBuf,
    /// The file to write: a .gif of the stretch, or a .png of its end
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Where the stretch starts, in seconds or as M:SS [default: the start]
    #[arg(long, value_name = "TIME")]
    from: Option<String>,
    /// Where it ends [default: the end]
    #[arg(long, value_name = "TIME")]
    to: Option<String>,
    /// The height in pixels, or WIDTHxHEIGHT [default: 480 for a GIF, 720 for a PNG]
    #[arg(long, value_name = "PIXELS")]
    size: Option<String>,
}

#[cfg(not(feature = "window"))]
pub fn render(_: &Arguments, _: &Library, _: Out<'_>) -> Outcome {
    let why =
        "cannot render: this program was built without the `window` feature, which has the drawing code";
    Err(Failure::from(minoforge_rules::Fault::new(
        why,
        "build it with its default features; it needs no display",
    )))
}

#[cfg(feature = "window")]
pub use drawn::render;

#[cfg(feature = "window")]
mod drawn {
    use std::ops::Range;

    use indicatif::{ProgressBar, ProgressStyle};
    use minoforge_app::render::{
        self as app, BadStretch, Footage, Halt, LONGEST_GIF, Look, Shot, Size, format_time, parse_time,
    };
    use minoforge_library::{Recorded, files};

    use super::{Arguments, Failure, Library, Out, Outcome};
    use crate::commands::phrases::slip;

    impl Arguments {
        fn is_gif(&self) -> Result<bool, Failure> {
            match self.out.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
                Some("gif") => Ok(true),
                Some("png") => Ok(false),
                _ => Err(slip(
                    format!("cannot tell what {} is to be", self.out.display()),
                    "end it in .gif or .png",
                )),
            }
        }

        fn stretch(&self) -> Result<Range<f64>, Failure> {
            let time = |flag: &str, text: Option<&str>, usual: f64| {
                let Some(text) = text else { return Ok(usual) };
                let fix = "write seconds, such as 83.5, or minutes and seconds, such as 1:23.5";
                parse_time(text).ok_or_else(|| slip(format!("`{flag} {text}` is not a time"), fix))
            };
            Ok(time("--from", self.from.as_deref(), 0.0)?..time("--to", self.to.as_deref(), f64::INFINITY)?)
        }

        fn size(&self, usual: Size) -> Result<Size, Failure> {
            let Some(text) = &self.size else { return Ok(usual) };
            text.parse()
                .map_err(|fix: String| slip(format!("`--size {text}` is not a size that can be drawn"), fix))
        }
    }

    pub fn render(arguments: &Arguments, library: &Library, out: Out<'_>) -> Outcome {
        let (is_gif, stretch) = (arguments.is_gif()?, arguments.stretch()?);
        let size = arguments.size(if is_gif { Size::MEDIUM } else { Size::LARGE })?;
        let footage = Footage::checked(Recorded::read(&arguments.file)?).map_err(|(error, round)| {
            let place = round.map_or(String::new(), |number| format!(", in round {number}"));
            Failure::Faulty(format!("error: cannot render {}{place}:\n{error}", arguments.file.display()))
        })?;
        let [from, to, length] =
            [stretch.start, stretch.end.min(footage.seconds()), footage.seconds()].map(format_time);
        let refuse = |why| match why {
            BadStretch::Empty => slip(
                format!("there is nothing from {from} to {to}"),
                format!("put --from before --to, and before the replay's end at {length}"),
            ),
            BadStretch::TooLong => slip(
                format!("{from} to {to} is past a GIF's limit of {LONGEST_GIF} seconds"),
                "choose a stretch with --from and --to",
            ),
        };
        let (shot, shown) = match Shot::gif(&footage, stretch.clone()) {
            gif if is_gif => (gif.map_err(refuse)?, format!("{from} to {to}")),
            Err(BadStretch::Empty) if stretch.start > stretch.end.min(footage.seconds()) => {
                return Err(refuse(BadStretch::Empty));
            }
            _ => (Shot::picture(&footage, stretch.end), format!("at {to}")),
        };

        let style = ProgressStyle::with_template("{wide_bar} {pos}%").expect("the template is sound");
        let bar = ProgressBar::new(100).with_style(style);
        let rendered = app::render(&footage, &shot, size, &Look::of_user(library), &|share| {
            bar.set_position((100.0 * share) as u64);
            true
        });
        bar.finish_and_clear();
        let app::Rendered { bytes, size: [width, height] } = rendered.map_err(|halt| match halt {
            Halt::Failed(faults) => faults.into(),
            Halt::Stopped => Failure::Reported,
        })?;
        let path = &arguments.out;
        files::write_bytes(path, &bytes).map_err(|error| files::unwritable(path, &error))?;
        let kilobytes = bytes.len().div_ceil(1000);
        Ok(writeln!(out, "Wrote {}: {shown} of {length}, {width}x{height}, {kilobytes} kB.", path.display())?)
    }
}
