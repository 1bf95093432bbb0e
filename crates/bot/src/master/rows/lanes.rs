//! Making and judging every child of many boards, one board a lane.

use fearless_simd::Simd;
use fearless_simd::prelude::*;
use minoforge_engine::Spin;
use minoforge_reach::lanes::{Column, lanes_in};
use minoforge_reach::{Flood, Rests};
use minoforge_rules::PieceId;

use super::picks::{Pick, Picks, Place};
use super::plan::Impact;
use super::slots::{Appraiser, Proof};
use super::{Branch, Node, ROWS, Scene, is_hindered};

/// What waits beside a child's columns: its branch, place, standing, stance and digest.
const NOTES: usize = 5;

/// The part of the search that is compiled for each instruction set.
pub(super) trait Breeder: Send {
    /// Offers each place of this piece on the boards of these branches.
    fn breed(&mut self, scene: &mut Scene<'_>, piece: PieceId, branches: &[(u32, Branch)], picks: &mut Picks);

    /// Gives each node its value, counting only the slots that can be reached.
    fn appraise(&mut self, scene: &mut Scene<'_>, nodes: &mut [Node]);
}

pub(super) struct Lanes<S: Simd> {
    simd: S,
    flood: Flood<S, u32>,
    appraiser: Appraiser<S>,
    parents: Vec<S::u32s>,
    rests: Vec<Rests<S::u32s>>,
    steered: Vec<S::u32s>,
    child: Vec<S::u32s>,
    /// Children that wait until they fill a register: two registers' room for each column, and for each note.
    waiting: Vec<u32>,
    count: usize,
}

impl<S: Simd> Breeder for Lanes<S> {
    fn breed(
        &mut self,
        scene: &mut Scene<'_>,
        piece: PieceId,
        branches: &[(u32, Branch)],
        picks: &mut Picks,
    ) {
        // One height for all, so that no board's places depend on which others share its register.
        let highest = scene.generator.table(piece).highest_stack_for_spins::<u32>();
        let (low, tall): (Vec<&(u32, Branch)>, Vec<_>) =
            branches.iter().partition(|branch| branch.1.top <= highest);
        let top = low.iter().map(|branch| branch.1.top).max();
        for group in low.chunks(Self::LEN) {
            // A flood gives up on all its lanes if kicks climb out of one, and that must not touch the others.
            if self.breed_group(scene, piece, group, top, picks).is_none() {
                for alone in group.chunks(1) {
                    self.breed_group(scene, piece, alone, top, picks)
                        .or_else(|| self.breed_group(scene, piece, alone, None, picks));
                }
            }
        }
        for group in tall.chunks(Self::LEN) {
            self.breed_group(scene, piece, group, None, picks);
        }
        self.judge_waiting(scene, picks);
    }

    fn appraise(&mut self, scene: &mut Scene<'_>, nodes: &mut [Node]) {
        let proof = Proof::Reach(nodes.iter().map(|node| scene.top(node.board)).max().unwrap_or(0));
        for group in nodes.chunks_mut(Self::LEN) {
            if self.appraise_group(scene, group, proof).is_none() {
                for alone in group.chunks_mut(1) {
                    self.appraise_group(scene, alone, proof)
                        .or_else(|| self.appraise_group(scene, alone, Proof::Reach(i32::MAX)));
                }
            }
        }
    }
}

impl<S: Simd> Lanes<S> {
    const LEN: usize = S::u32s::LEN;

    pub fn new(simd: S, width: usize) -> Self {
        let blank = vec![u32::all(simd, 0); width];
        Self {
            simd,
            flood: Flood::default(),
            appraiser: Appraiser::new(simd, width),
            parents: blank.clone(),
            rests: Vec::new(),
            steered: Vec::new(),
            child: blank,
            waiting: vec![0; (width + NOTES) * 2 * Self::LEN],
            count: 0,
        }
    }

    /// Lanes that are left over repeat the first board, so that they change nothing.
    #[inline(always)]
    fn load(&mut self, scene: &Scene<'_>, boards: impl Iterator<Item = usize>) {
        for (lane, board) in boards.enumerate() {
            for (lanes, &column) in self.parents.iter_mut().zip(scene.columns(board)) {
                if lane == 0 {
                    *lanes = u32::all(self.simd, u32::narrow(column).into());
                }
                lanes[lane] = u32::narrow(column);
            }
        }
    }

    /// `None` if a flood gives up.
    #[inline(never)]
    fn appraise_group(&mut self, scene: &mut Scene<'_>, nodes: &mut [Node], proof: Proof) -> Option<()> {
        let simd = self.simd;
        simd.vectorize(
            #[inline(always)]
            || {
                self.load(scene, nodes.iter().map(|node| node.board));
                let stance =
                    S::u32s::from_fn(simd, |lane| nodes.get(lane).map_or(0, |node| node.plan.stance()));
                let judging = (&scene.judge, &scene.spinners[..]);
                let values = self.appraiser.appraise(simd, judging, (&self.parents, stance), proof)?;
                for (node, &value) in nodes.iter_mut().zip(values.as_slice()) {
                    node.value = value.wrapping_add_signed(scene.ledger.standing(&node.plan));
                }
                Some(())
            },
        )
    }

    /// Fills `rests` by a flood, on boards no taller than `top`; or else, or where gravity or a mod rules that out, by steering.
    /// `None` if the flood gives up.
    #[inline(always)]
    fn find_rests(&mut self, scene: &Scene<'_>, piece: PieceId, top: Option<i32>) -> Option<()> {
        let (simd, none, table) = (self.simd, u32::all(self.simd, 0), scene.generator.table(piece));
        let forms = &scene.forms[piece.index()];
        let pace = scene.sight.pace.as_ref().filter(|pace| {
            !pace.roams() && forms.iter().any(|form| form.lowest_row(pace) < top.unwrap_or(ROWS) + scene.base)
        });
        self.rests.clear();
        if let Some(top) = top.filter(|_| pace.is_none() && !is_hindered(scene.allowed, piece)) {
            self.rests.extend_from_slice(self.flood.spins(simd, table, &self.parents, top)?);
        } else {
            self.steered.clear();
            self.steered.resize(table.spots().len(), none);
            for form in forms {
                form.steer(simd, &self.parents, (pace, scene.base), &mut self.steered);
            }
            self.rests.extend(self.steered.iter().map(|&plain| Rests { plain, mini: none, full: none }));
        }
        Some(())
    }

    #[inline(never)]
    fn breed_group(
        &mut self,
        scene: &mut Scene<'_>,
        piece: PieceId,
        group: &[&(u32, Branch)],
        top: Option<i32>,
        picks: &mut Picks,
    ) -> Option<()> {
        self.simd.vectorize(
            #[inline(always)]
            || self.breed_inline(scene, piece, group, top, picks),
        )
    }

    #[inline(always)]
    fn breed_inline(
        &mut self,
        scene: &mut Scene<'_>,
        piece: PieceId,
        group: &[&(u32, Branch)],
        top: Option<i32>,
        picks: &mut Picks,
    ) -> Option<()> {
        let (simd, none) = (self.simd, u32::all(self.simd, 0));
        self.load(scene, group.iter().map(|branch| branch.1.board));
        self.find_rests(scene, piece, top)?;
        // What each branch comes to if its piece clears nothing.
        let (mut quiet, mut used) = ([none; NOTES], none);
        for (lane, (index, branch)) in group.iter().enumerate() {
            let plan = scene.ledger.lock(&branch.plan, piece, Impact::default());
            (quiet[0][lane], quiet[2][lane], used[lane]) =
                (*index, scene.ledger.standing(&plan) as u32, u32::MAX);
            (quiet[3][lane], quiet[4][lane]) = (plan.stance(), plan.digest());
        }
        let (forms, tuck) = (scene.forms, u32::all(simd, scene.ledger.tuck() as u64));
        for form in &forms[piece.index()] {
            // The word's top row stays empty.
            let room = used & u32::all(simd, u64::MAX << form.height);
            for (x, spot) in form.spots.clone().enumerate() {
                if !scene.allows(piece, spot) {
                    continue;
                }
                let (Rests { plain, mini, full }, time) = (self.rests[spot], scene.time_to(form, x));
                let sorts = if scene.sight.spins {
                    [plain & !mini & !full, mini & !full, full]
                } else {
                    [plain, none, none]
                };
                for (spin, rows) in Spin::ALL.into_iter().zip(sorts) {
                    let mut rows = rows & room;
                    while u32::any(simd, rows) {
                        let row = u32::highest(simd, rows);
                        rows ^= row;
                        let (mut covered, live) = (none, row.simd_ne(none));
                        for &(dx, dy) in &form.cells {
                            covered |= row >> dy & (none - self.parents[x + dx]);
                        }
                        self.child.copy_from_slice(&self.parents);
                        form.lay::<S>(&mut self.child, x, row);
                        let cleared = live.select(u32::full_rows(simd, &self.child), none);
                        u32::remove_rows(simd, &mut self.child, cleared);

                        let mut notes = quiet;
                        let priced = if spin == Spin::None { cleared.simd_ne(none) } else { live };
                        for lane in lanes_in(priced.to_bitmask()) {
                            let branch = &group[lane].1;
                            let perfect =
                                branch.plan.base == 0 && self.child.iter().all(|column| column[lane] == 0);
                            let plan = scene.ledger.lock(
                                &branch.plan,
                                piece,
                                Impact { rows: cleared[lane], spin, perfect },
                            );
                            notes[2][lane] = scene.ledger.standing(&plan) as u32;
                            (notes[3][lane], notes[4][lane]) = (plan.stance(), plan.digest());
                        }
                        let (is_tuck, y) =
                            (covered.simd_ne(none), (!(row | (row - u32::all(simd, 1)))).count_ones());
                        notes[1] = u32::all(simd, Place::of(spot, spin).0.into())
                            | y << Place::ROW_SHIFT
                            | is_tuck.select(u32::all(simd, Place::TUCK.into()), none);
                        notes[2] += u32::all(simd, time as u64) + is_tuck.select(tuck, none);

                        let words = self.child.iter().chain(&notes);
                        for (waiting, word) in self.waiting.chunks_exact_mut(2 * Self::LEN).zip(words) {
                            word.compress(live).store_slice(&mut waiting[self.count..][..Self::LEN]);
                        }
                        self.count += live.to_bitmask().count_ones() as usize;
                        if self.count >= Self::LEN {
                            self.judge_waiting(scene, picks);
                        }
                    }
                }
            }
        }
        Some(())
    }

    /// Judges a register's worth of the children that wait, or all if there are fewer.
    #[inline(never)]
    fn judge_waiting(&mut self, scene: &Scene<'_>, picks: &mut Picks) {
        let (simd, count) = (self.simd, self.count.min(Self::LEN));
        if count == 0 {
            return;
        }
        simd.vectorize(
            #[inline(always)]
            || {
                let mut notes = [u32::all(simd, 0); NOTES];
                let words = self.child.iter_mut().chain(&mut notes);
                for (waiting, word) in self.waiting.chunks_exact_mut(2 * Self::LEN).zip(words) {
                    *word = S::u32s::from_slice(simd, &waiting[..Self::LEN]);
                    S::u32s::from_slice(simd, &waiting[Self::LEN..]).store_slice(&mut waiting[..Self::LEN]);
                }
                self.count -= count;
                let [branches, places, standings, stance, mut digests] = notes;
                let judging = (&scene.judge, &scene.spinners[..]);
                let boards = self.appraiser.appraise(simd, judging, (&self.child, stance), Proof::Shape);
                let values = standings + boards.expect("it needs no flood");
                let passing = values.simd_ge(u32::all(simd, picks.bar().into())).to_bitmask()
                    & u64::MAX >> (64 - count);
                if passing != 0 {
                    for &column in &self.child {
                        digests = (digests ^ column ^ column >> 16) * u32::all(simd, 0x9e37_79b1);
                        digests ^= digests >> 15;
                    }
                }
                for lane in lanes_in(passing) {
                    let (value, digest, branch, place) =
                        (values[lane], digests[lane], branches[lane], Place(places[lane]));
                    picks.offer(Pick { value, digest, branch, place });
                }
            },
        );
    }
}
