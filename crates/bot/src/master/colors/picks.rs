//! Which plans a beam goes on with.

use std::hash::Hash;

use rustc_hash::FxHashSet;

use super::plan::Worth;

/// One plan in so many is kept for what it is sure of. So there is always one that sets its chain off.
const WARY: usize = 8;
/// How many times the width is put in order. Few plans are alike, so that is enough.
const HEAD: usize = 3;

/// The best `width` of the plans. Of those with one `key`, only the best is kept.
pub(super) fn best<T, Key: Hash + Eq>(
    plans: &[T],
    width: usize,
    worth: impl Fn(&T) -> Worth,
    key: impl Fn(&T) -> Key,
) -> Vec<&T> {
    let (mut picks, mut met) = (Vec::new(), FxHashSet::default());
    let wary = if width > 2 { width.div_ceil(WARY) } else { 0 };
    for (is_wary, count) in [(false, width - wary), (true, width)] {
        if picks.len() == count {
            continue;
        }
        let measure = |worth: Worth| if is_wary { worth.sure } else { worth.hoped };
        let mut ranked: Vec<_> = plans.iter().map(|plan| measure(worth(plan))).enumerate().collect();
        let order = |a: &(usize, f32), b: &(usize, f32)| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0));
        if ranked.len() > HEAD * width {
            ranked.select_nth_unstable_by(HEAD * width, order);
            ranked.truncate(HEAD * width);
        }
        ranked.sort_unstable_by(order);
        let new = ranked.iter().map(|rank| &plans[rank.0]).filter(|plan| met.insert(key(plan)));
        let wanted = count - picks.len();
        picks.extend(new.take(wanted));
    }
    picks
}
