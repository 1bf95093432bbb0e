//! The best few placements seen so far.

/// One placement, judged.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Verdict {
    pub spot: usize,
    pub y: i32,
    /// What making the move is worth, which a longer plan keeps.
    pub reward: i32,
    /// That, and what the board left is worth.
    pub value: i32,
}

/// Best first. Ties go to the lower branch, row and spot, so the lane width never shows in a result.
#[derive(Default)]
pub(crate) struct Shortlist {
    entries: Vec<(Verdict, usize)>,
    length: usize,
    branch: usize,
    earned: i32,
}

impl Shortlist {
    #[inline(always)]
    pub fn restart(&mut self, length: usize) {
        self.entries.clear();
        self.length = length;
    }

    /// What is offered next goes on from this branch, whose plan has `earned` so much.
    #[inline(always)]
    pub fn begin_branch(&mut self, branch: usize, earned: i32) {
        (self.branch, self.earned) = (branch, earned);
    }

    /// Each verdict, with its plan's earnings added, and its branch.
    #[inline(always)]
    pub fn entries(&self) -> &[(Verdict, usize)] {
        &self.entries
    }

    /// Offers the lanes in `live`.
    #[inline(always)]
    pub fn offer(&mut self, values: &[i32], live: u64, verdict: impl Fn(usize) -> Verdict) {
        let mut bar = self.entries.get(self.length - 1).map_or(i32::MIN, |last| last.0.value - self.earned);
        // Once the list is full, most offers have nothing for it.
        if bar > i32::MIN && values.iter().fold(i32::MIN, |best, &value| best.max(value)) < bar {
            return;
        }
        if self.length == 1 {
            for (lane, &value) in values.iter().enumerate() {
                bar = bar.max(if live as u32 & 1 << lane != 0 { value } else { i32::MIN });
            }
        }
        let mut passing = 0_u32;
        for (lane, &value) in values.iter().enumerate() {
            passing |= u32::from(value >= bar) << lane;
        }
        passing &= live as u32;
        while passing != 0 {
            let own = verdict(passing.trailing_zeros() as usize);
            passing &= passing - 1;
            let entry = (
                Verdict { reward: own.reward + self.earned, value: own.value + self.earned, ..own },
                self.branch,
            );
            let rank =
                |(verdict, branch): &(Verdict, usize)| (-verdict.value, *branch, verdict.y, verdict.spot);
            self.entries.push(entry);
            let mut place = self.entries.len() - 1;
            while place > 0 && rank(&self.entries[place - 1]) > rank(&entry) {
                self.entries.swap(place - 1, place);
                place -= 1;
            }
            self.entries.truncate(self.length);
        }
    }
}
