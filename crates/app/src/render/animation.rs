//! A GIF whose frames hold only what has changed.

use gif::{Encoder, Frame, Repeat};
use minoforge_rules::Fault;
use rayon::prelude::*;

use super::canvas::Run;
use super::colors::{Colors, UNCHANGED};
use super::triangle::Rgb;
use super::{Halt, proceed, unencodable};
use crate::language::{say, t};

/// Hundredths of a second a frame. Browsers slow a GIF with shorter ones down.
const DELAY: u16 = 2;
/// The most memory that the changes may take while they wait for their palette.
const BYTES: usize = 256 << 20;
/// How many frames are compressed side by side.
const BATCH: usize = 32;

pub(super) struct Animation {
    size: [usize; 2],
    /// What changes, and for how long it then stays.
    frames: Vec<(Box<[Run]>, u16)>,
    bytes_left: usize,
}

impl Animation {
    /// The seconds from one frame to the next.
    pub const STEP: f64 = DELAY as f64 / 100.0;

    pub fn new(size: [usize; 2]) -> Self {
        Self { size, frames: Vec::new(), bytes_left: BYTES }
    }

    /// Adds a step. If nothing changes in it, the last frame stays for longer.
    pub fn push(&mut self, changes: Vec<Run>) -> Result<(), Fault> {
        self.bytes_left = self.bytes_left.checked_sub(size_of_val(&changes[..])).ok_or_else(|| {
            let message = say!("gif-too-large", most = BYTES >> 20);
            Fault::new(message, t("choose a shorter stretch or a smaller size"))
        })?;
        match self.frames.last_mut() {
            Some((_, delay)) if changes.is_empty() => *delay += DELAY,
            _ => self.frames.push((changes.into(), DELAY)),
        }
        Ok(())
    }

    /// Each run's colour, with the time that its pixels stay for in all. Text then counts for more than a passing effect.
    fn exposures(&self) -> impl Iterator<Item = (Rgb, u64)> {
        let mut before_end = 0;
        let runs = self.frames.iter().rev().flat_map(move |(runs, delay)| {
            before_end += u32::from(*delay);
            runs.iter().map(move |run| (run, before_end))
        });
        // For each pixel, how long before the end it is next painted over.
        let mut covered = vec![0; self.size[0] * self.size[1]];
        runs.map(move |(run, painted)| {
            let start = usize::from(run.y) * self.size[0] + usize::from(run.x);
            let pixels = covered[start..][..run.length.into()].iter_mut();
            (run.color, pixels.map(|covered| u64::from(painted - std::mem::replace(covered, painted))).sum())
        })
    }

    pub fn encode(&self, goes_on: &dyn Fn(f32) -> bool) -> Result<Vec<u8>, Halt> {
        let colors = Colors::of(self.exposures());
        let [width, height] = self.size.map(|pixels| pixels as u16);
        let mut encoder = Encoder::new(Vec::new(), width, height, colors.palette()).map_err(unencodable)?;
        encoder.set_repeat(Repeat::Infinite).map_err(unencodable)?;
        for (number, batch) in self.frames.chunks(BATCH).enumerate() {
            proceed(goes_on((number * BATCH) as f32 / self.frames.len() as f32))?;
            let frames: Vec<_> =
                batch.par_iter().map(|(runs, delay)| compressed(runs, *delay, &colors)).collect();
            for frame in frames {
                encoder.write_lzw_pre_encoded_frame(&frame).map_err(unencodable)?;
            }
        }
        Ok(encoder.into_inner().map_err(unencodable)?)
    }
}

/// The smallest rectangle around the runs, of which there is at least one.
fn compressed(runs: &[Run], delay: u16, colors: &Colors) -> Frame<'static> {
    let [left, top, right, bottom] =
        runs.iter().fold([u16::MAX, u16::MAX, 0, 0], |[left, top, right, bottom], run| {
            [left.min(run.x), top.min(run.y), right.max(run.x + u16::from(run.length)), bottom.max(run.y + 1)]
        });
    let (width, height) = (right - left, bottom - top);
    let mut pixels = vec![UNCHANGED; usize::from(width) * usize::from(height)];
    for run in runs {
        let start = usize::from(run.y - top) * usize::from(width) + usize::from(run.x - left);
        pixels[start..][..run.length.into()].fill(colors.index(run.color));
    }
    let transparent = Some(UNCHANGED);
    let mut frame =
        Frame { delay, transparent, left, top, width, height, buffer: pixels.into(), ..Frame::default() };
    frame.make_lzw_pre_encoded();
    frame.buffer.to_mut().shrink_to_fit();
    frame
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn changes_past_the_limit_are_refused_and_stillness_costs_nothing() {
        let run = Run { x: 0, y: 0, length: 1, color: [0; 3] };
        let mut animation = Animation { bytes_left: 2 * size_of::<Run>(), ..Animation::new([1, 1]) };
        for changes in [vec![run], vec![], vec![], vec![run], vec![]] {
            animation.push(changes).unwrap();
        }
        assert_eq!(animation.frames.iter().map(|frame| frame.1).collect::<Vec<_>>(), [6, 4]);
        assert!(animation.push(vec![run]).unwrap_err().message.contains("past the limit"));
    }
}
