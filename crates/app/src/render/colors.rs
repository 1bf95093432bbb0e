//! One palette for a whole GIF, so that nothing flickers.

use std::cmp::Reverse;
use std::collections::HashMap;

use color_quant::NeuQuant;
use rayon::prelude::*;

use super::triangle::Rgb;

/// The index of a pixel that stays as it was.
pub(super) const UNCHANGED: u8 = 255;
/// The commonest colours are kept exactly: those of cells, cards and text. The other indices are for edges and fades.
const EXACT: usize = 127;
/// About how many pixels the quantiser learns from.
const SAMPLES: f64 = 30_000.0;

pub(super) struct Colors {
    palette: Vec<Rgb>,
    indices: HashMap<Rgb, u8>,
}

impl Colors {
    /// For these colours, each with how much of it is seen.
    pub fn of(seen: impl Iterator<Item = (Rgb, u64)>) -> Self {
        let mut counts = HashMap::<Rgb, u64>::new();
        for (color, amount) in seen {
            *counts.entry(color).or_default() += amount;
        }
        let mut counts: Vec<_> = counts.into_iter().collect();
        counts.sort_unstable_by_key(|&(color, count)| (Reverse(count), color));
        let all_fit = counts.len() <= UNCHANGED.into();
        let (common, rare) = counts.split_at(if all_fit { counts.len() } else { EXACT });
        let mut palette: Vec<_> = common.iter().map(|entry| entry.0).collect();
        if !all_fit {
            palette.extend(quantised(rare, usize::from(UNCHANGED) - EXACT));
        }
        let indices = counts.par_iter().map(|&(color, _)| (color, nearest(&palette, color))).collect();
        palette.resize(usize::from(UNCHANGED) + 1, Rgb::default());
        Self { palette, indices }
    }

    pub fn palette(&self) -> &[u8] {
        self.palette.as_flattened()
    }

    /// Of a colour that was seen.
    pub fn index(&self, color: Rgb) -> u8 {
        self.indices[&color]
    }
}

fn quantised(counts: &[(Rgb, u64)], colors: usize) -> Vec<Rgb> {
    // By the root of its count, so that a label that is drawn once has a say beside a clock that never stops.
    let weight = |count: u64| (count as f64).sqrt();
    let scale = SAMPLES / counts.iter().map(|entry| weight(entry.1)).sum::<f64>();
    let (mut samples, mut due) = (Vec::new(), 0.0);
    for &([red, green, blue], count) in counts {
        due += weight(count) * scale;
        samples.resize(due as usize, [red, green, blue, u8::MAX]);
    }
    NeuQuant::new(1, colors, samples.as_flattened()).color_map_rgb().as_chunks().0.to_vec()
}

fn nearest(palette: &[Rgb], color: Rgb) -> u8 {
    let distance = |other: &Rgb| {
        let apart = |channel: usize| u32::from(other[channel].abs_diff(color[channel])).pow(2);
        // The eye is keenest for green.
        3 * apart(0) + 4 * apart(1) + 2 * apart(2)
    };
    (0..=u8::MAX).zip(palette).min_by_key(|(_, other)| distance(other)).map_or(0, |(index, _)| index)
}
