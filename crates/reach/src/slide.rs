//! Shifts and falls, which keep a piece in one state's plane.

use fearless_simd::Simd;

use crate::lanes::Column;
use crate::table::CHUNK;

/// Takes a plane as far as shifts of one column and falls go.
#[inline(always)]
pub(crate) fn slide<S: Simd, W: Column>(simd: S, reached: &mut [W::Lanes<S>], fits: &[W::Lanes<S>]) {
    let none = W::all(simd, 0);
    let (reached, fits) = (reached.as_chunks_mut::<CHUNK>().0, fits.as_chunks::<CHUNK>().0);
    let mut index = 0;
    while index < reached.len() {
        let before = if index > 0 { reached[index - 1][CHUNK - 1] } else { none };
        let after = if index + 1 < reached.len() { reached[index + 1][0] } else { none };
        let rows = slide_chunk::<S, W>(simd, reached[index], &fits[index], [before, after]);
        reached[index] = rows;
        if index > 0 && W::any(simd, rows[0] & fits[index - 1][CHUNK - 1] & !before) {
            index -= 1;
        } else {
            index += 1;
        }
    }
}

/// The same for one chunk, between columns that have reached `before` and `after`.
#[inline(always)]
pub(crate) fn slide_chunk<S: Simd, W: Column>(
    simd: S,
    mut rows: [W::Lanes<S>; CHUNK],
    fits: &[W::Lanes<S>; CHUNK],
    [before, after]: [W::Lanes<S>; 2],
) -> [W::Lanes<S>; CHUNK] {
    loop {
        // Each column waits for the last, so both ways go at once.
        let (mut left, mut right) = (before, after);
        for x in 0..CHUNK {
            let back = CHUNK - 1 - x;
            left = fall::<S, W>(rows[x] | left & fits[x], fits[x]);
            right = fall::<S, W>(rows[back] | right & fits[back], fits[back]);
            (rows[x], rows[back]) = (left, right);
        }
        let mut open = [W::all(simd, 0); 2];
        for x in 1..CHUNK {
            open[x % 2] |= (rows[x] ^ rows[x - 1]) & fits[x] & fits[x - 1];
        }
        if !W::any(simd, open[0] | open[1]) {
            return rows;
        }
    }
}

/// [`slide`], where a shift is of several columns.
#[inline(always)]
pub(crate) fn stride<S: Simd, W: Column>(
    simd: S,
    reached: &mut [W::Lanes<S>],
    fits: &[W::Lanes<S>],
    step: usize,
) {
    loop {
        let mut news = W::all(simd, 0);
        for x in (0..reached.len()).chain((0..reached.len()).rev()) {
            let mut rows = reached[x];
            for beside in [x.wrapping_sub(step), x + step] {
                if let Some(&beside) = reached.get(beside) {
                    rows |= beside & fits[x];
                }
            }
            rows = fall::<S, W>(rows, fits[x]);
            news |= rows ^ std::mem::replace(&mut reached[x], rows);
        }
        if !W::any(simd, news) {
            return;
        }
    }
}

/// The carry runs down each stretch of free rows.
#[inline(always)]
fn fall<S: Simd, W: Column>(rows: W::Lanes<S>, fits: W::Lanes<S>) -> W::Lanes<S> {
    rows | fits & !(fits + rows)
}
