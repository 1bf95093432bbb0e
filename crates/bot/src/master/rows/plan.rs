//! A plan so far, apart from its board; and what each move adds to it.

use minoforge_engine::{Game, Position, Spin};
use minoforge_reach::Generator;
use minoforge_rules::settings::{CellTrait, Lands, SoftDrop};
use minoforge_rules::{Picture, PieceId};

use super::ROWS;
use super::tariff::{Lock, Tariff};
use super::taste::{Taste, UNIT};
use crate::master::{Aim, Sight};

/// What losing costs, and what a win that is sought earns. Each shrinks by `SOONER` for every piece before it.
const END: i32 = 1 << 26;
const SOONER: i32 = 1 << 19;
/// In units, a row of garbage or a goal cell that is dug out.
const DUG: f32 = 2.0;
/// The most garbage that is told apart.
const FLOOD: i32 = 60;
/// The most frames that one wait counts as.
const LONGEST_WAIT: f64 = 600.0;
pub(super) const COMBO_SHIFT: u32 = 16;

#[derive(Clone, Copy, Debug)]
pub(super) struct Plan {
    /// By its moves so far.
    pub earned: i32,
    /// Which of the offers it began with.
    pub first: u32,
    pub hold: Option<PieceId>,
    /// How many pieces of the queue, which starts with the one in play, it has used.
    pub used: u8,
    pub combo: u8,
    pub streak: u8,
    pub is_over: bool,
    /// The field's row at which its board begins. Garbage that lands goes below that, since its holes are not known.
    pub base: i32,
    pub incoming: i32,
    pub lines: i32,
    /// The rows of its board that are to be dug out, as a column.
    pub marked: u32,
}

/// What a lock did to a board.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Impact {
    /// As a column.
    pub rows: u32,
    pub spin: Spin,
    pub perfect: bool,
}

/// One piece's spins.
#[derive(Clone, Debug, Default)]
pub(super) struct Spinner {
    /// By lines, the units that a mini and a full spin gain over the lines that they use up.
    pub gains: Vec<[f32; 2]>,
    pub best: f32,
}

/// The prices and tastes of one search.
pub(super) struct Ledger<'a> {
    pub tariff: &'a mut Tariff,
    pub taste: Taste,
    pub greed: f32,
    /// By piece. One whose spins are not worth building for has none.
    pub spinners: Vec<Spinner>,
    /// What a frame is worth.
    pub frame: f32,
    /// By piece: having it in hold, and using it for no spin.
    holding: Vec<i32>,
    wasting: Vec<i32>,
    /// By clears in a row, what they add to the next.
    combos: Vec<Option<i32>>,
    /// The frames of a hold, of a clear, and of a descent to the stack.
    frames: [f32; 3],
    lands_on_clears: bool,
    lines_left: Option<i64>,
}

impl Plan {
    pub fn start(game: &Position, base: i32) -> Self {
        let (hold, first) = (game.hold(), 0);
        let blank = Self {
            earned: 0,
            first,
            hold,
            used: 0,
            combo: 0,
            streak: 0,
            is_over: false,
            base,
            incoming: 0,
            lines: 0,
            marked: 0,
        };
        blank.as_in(game)
    }

    /// With the streaks and the garbage that a real game has.
    pub fn as_in(self, game: &Position) -> Self {
        let (combo, streak) = Lock::runs(game.clears_in_a_row(), game.difficult_in_a_row());
        let (rules, mut marked) = (game.rules(), 0);
        if rules.goal.garbage || rules.cell_kinds().any(CellTrait::Goal) {
            for (_, y, cell) in game.board().cells().filter(|cell| (0..ROWS).contains(&(cell.1 - self.base)))
            {
                let is_marked = cell.letter == Picture::GREY && rules.goal.garbage
                    || rules.cell_kinds().of(cell.letter).is(CellTrait::Goal);
                marked |= u32::from(is_marked) << (ROWS - 1 - (y - self.base));
            }
        }
        Self { combo, streak, incoming: game.incoming().min(FLOOD.into()) as i32, marked, ..self }
    }

    /// The rows by which its board will soon stand higher in the field than it is drawn.
    #[inline]
    pub fn lift(&self) -> u32 {
        (self.base + self.incoming) as u32
    }

    /// What its board is judged with: the lift, and above [`COMBO_SHIFT`] the combo.
    #[inline]
    pub fn stance(&self) -> u32 {
        self.lift() | u32::from(self.combo) << COMBO_SHIFT
    }

    /// Differs for plans that would go on differently from one board.
    #[inline]
    pub fn digest(&self) -> u32 {
        let hold = self.hold.map_or(0, |piece| piece.index() as u32 + 1);
        let parts = [
            hold,
            self.used.into(),
            self.combo.into(),
            self.streak.into(),
            self.base as u32,
            self.incoming as u32,
        ];
        parts.into_iter().fold(0, |digest, part| (digest ^ part).wrapping_mul(0x9e37_79b1).rotate_left(13))
    }

    pub fn lose(&mut self) {
        self.end(-1);
    }

    fn end(&mut self, sign: i32) {
        if !std::mem::replace(&mut self.is_over, true) {
            self.earned += sign * (END - SOONER * i32::from(self.used));
        }
    }

    pub fn is_lost(&self) -> bool {
        self.is_over && self.earned < 0
    }
}

impl<'a> Ledger<'a> {
    pub fn new(
        game: &Game,
        generator: &Generator,
        tariff: &'a mut Tariff,
        taste: Taste,
        sight: &Sight,
    ) -> Self {
        let (rules, greed, aim) = (game.rules(), sight.greed, tariff.aim);
        let burn = taste.burn * tariff.premium;
        let tallest = |piece| {
            rules.piece(piece).states.iter().map(|state| state.shape.height() as u8).max().unwrap_or(1)
        };
        let mut spinner = |piece: PieceId| {
            let is_dealt =
                rules.dealing().weights[piece.index()] > 0 || game.previews().any(|next| next == piece);
            if !sight.spins || taste.shaft.is_some() || !is_dealt || !generator.table(piece).can_spin() {
                return Spinner::default();
            }
            let mut gain = |lines, spin| {
                let [plain, spun] =
                    [Spin::None, spin].map(|spin| tariff.worth(Lock::usual(piece, lines, spin)));
                if spun > plain { (taste.pay * spun + burn * f32::from(lines)).max(0.0) } else { 0.0 }
            };
            let gains: Vec<_> = (0..=tallest(piece))
                .map(|lines| [gain(lines, Spin::Mini), gain(lines, Spin::Full)])
                .collect();
            // The clear of every row that a piece can span is rare, and must not set the scale.
            let usual = &gains[1..gains.len().min(3)];
            Spinner { best: usual.iter().flatten().fold(0.0, |best, &gain| gain.max(best)), gains }
        };
        let mut spinners: Vec<_> = rules.piece_ids().map(&mut spinner).collect();
        let best = spinners.iter().fold(0.0, |best, spinner| spinner.best.max(best));
        for spinner in spinners.iter_mut().filter(|spinner| spinner.best <= best / 2.0) {
            *spinner = Spinner::default();
        }
        // Where every piece spins, none is precious.
        let rarity = 1.0 / spinners.iter().filter(|spinner| spinner.best > 0.0).count().max(1).pow(2) as f32;
        let is_tall = |piece| tariff.best_lines > 1 && tallest(piece) >= tariff.best_lines;
        let holding = |piece: PieceId| {
            taste.hold_spinner * spinners[piece.index()].best * rarity
                + taste.hold_tall * f32::from(is_tall(piece))
        };
        let is_timed =
            aim == Aim::Race || aim == Aim::Dig || rules.goal.time.is_some() || sight.is_opposed(game);
        let pace = sight.pace.filter(|_| is_timed);
        let at_level = |curve| {
            rules.at_level(curve, game.speed_level(), game.start_level()).map_or(0.0, |time| time.to_f64())
        };
        let rows = f64::from((rules.grid.height - game.board().stack().len() as i32).max(0));
        let descent = match rules.drop.soft {
            SoftDrop::Steps => rows * at_level(&rules.drop.soft_speed).min(game.frames_per_row().to_f64()),
            SoftDrop::Sonic => 0.0,
            SoftDrop::Off => rows * game.frames_per_row().to_f64(),
        };
        let input = pace.map_or(0, |pace| pace.frames_for(2, 0)) as f32;
        Self {
            holding: rules.piece_ids().map(|piece| (UNIT * greed * holding(piece)) as i32).collect(),
            wasting: spinners
                .iter()
                .map(|spinner| (UNIT * greed * taste.waste * spinner.best * rarity) as i32)
                .collect(),
            combos: vec![None; usize::from(u8::MAX)],
            frame: pace.map_or(0.0, |_| UNIT * taste.second / rules.timing.tick_rate.to_f64() as f32),
            frames: [
                input,
                at_level(&rules.timing.clear_delay).min(LONGEST_WAIT) as f32,
                descent.min(LONGEST_WAIT) as f32 + input,
            ],
            lands_on_clears: rules.incoming.lands != Lands::NoClear,
            lines_left: rules.goal.lines.filter(|_| tariff.seeks_win).map(|lines| lines - game.lines()),
            tariff,
            taste,
            greed,
            spinners,
        }
    }

    /// The plan once it has taken up the `next` piece of the queue, or put that in hold.
    #[inline]
    pub fn take(&self, plan: &Plan, next: Option<PieceId>, holds: bool) -> Plan {
        let used = plan.used + 1 + u8::from(holds && plan.hold.is_none());
        let earned = plan.earned + if holds { (self.frame * self.frames[0]) as i32 } else { 0 };
        Plan { used, earned, hold: if holds { next } else { plan.hold }, ..*plan }
    }

    /// What it costs to bring a piece under an overhang.
    #[inline]
    pub fn tuck(&self) -> i32 {
        (self.frame * self.frames[2]) as i32
    }

    /// The plan after a lock, by the tariff.
    #[inline]
    pub fn lock(&mut self, plan: &Plan, piece: PieceId, Impact { rows, spin, perfect }: Impact) -> Plan {
        let (mut plan, lines) = (*plan, rows.count_ones() as u8);
        let mut pay = 0.0;
        if lines > 0 || spin != Spin::None {
            let price = self.tariff.price(Lock {
                piece,
                lines,
                spin,
                perfect,
                combo: plan.combo,
                streak: plan.streak,
            });
            pay = self.tariff.worth_of(price, lines) + DUG * (rows & plan.marked).count_ones() as f32;
            if price.is_fatal() {
                plan.lose();
            }
            plan.incoming = (plan.incoming - price.attack).max(0);
            if lines > 0 {
                let streak = if price.is_difficult { u32::from(plan.streak) + 1 } else { 0 };
                (plan.combo, plan.streak) = Lock::runs(u32::from(plan.combo) + 1, streak);
            }
        }
        if plan.marked != 0 {
            let mut marked = [u64::from(plan.marked) << ROWS];
            minoforge_engine::columns::remove_rows(&mut marked, u64::from(rows) << ROWS);
            plan.marked = (marked[0] >> ROWS) as u32;
        }
        if lines == 0 {
            plan.combo = 0;
        }
        if lines == 0 || self.lands_on_clears {
            (plan.base, plan.incoming) = (plan.base + plan.incoming, 0);
        }
        self.credit(&mut plan, piece, pay, (lines.into(), spin));
        if self.lines_left.is_some_and(|left| i64::from(plan.lines) >= left) {
            plan.end(1);
        }
        plan
    }

    /// The plan after a lock, by what the real game did.
    pub fn observe(
        &mut self,
        plan: &Plan,
        piece: PieceId,
        [before, after]: [&Position; 2],
        risen: i32,
    ) -> Plan {
        let mut plan = Plan { base: plan.base + risen, ..*plan }.as_in(after);
        let (aim, lines) = (self.tariff.aim, (after.lines() - before.lines()).clamp(0, ROWS.into()) as i32);
        let earned = aim.earned(after) - aim.earned(before);
        let pay = if aim == Aim::Dig {
            DUG * earned.clamp(-100, 100) as f32
        } else {
            self.tariff.units(earned, lines)
        };
        self.credit(&mut plan, piece, pay, (lines, after.last_clear().spin));
        match after.outcome() {
            Some(outcome) if outcome.loss().is_some() => plan.lose(),
            Some(_) if self.tariff.seeks_win => plan.end(1),
            _ => {}
        }
        plan
    }

    #[inline]
    fn credit(&self, plan: &mut Plan, piece: PieceId, pay: f32, (lines, spin): (i32, Spin)) {
        let Taste { pay: eagerness, burn, impatience, .. } = self.taste;
        let gain = eagerness * pay + burn * self.tariff.premium * lines as f32;
        let kept = if gain > 0.0 { (1.0 - impatience * f32::from(plan.used)).max(0.5) } else { 1.0 };
        let pause = if lines > 0 { self.frame * self.frames[1] } else { 0.0 };
        let is_wasted = spin == Spin::None || lines == 0;
        plan.earned += (UNIT * self.greed * gain * kept + pause) as i32
            + if is_wasted { self.wasting[piece.index()] } else { 0 };
        plan.lines += lines;
    }

    /// What a plan is worth, but for its board.
    #[inline]
    pub fn standing(&mut self, plan: &Plan) -> i32 {
        let streak = if plan.streak > 0 { self.taste.streak * self.tariff.streak * self.greed } else { 0.0 };
        let rest = (UNIT * (streak + self.taste.garbage * plan.lift() as f32)) as i32;
        plan.earned + rest + self.holding(plan.hold) + if plan.combo > 0 { self.combo(plan.combo) } else { 0 }
    }

    #[inline]
    pub fn holding(&self, piece: Option<PieceId>) -> i32 {
        piece.map_or(0, |piece| self.holding[piece.index()])
    }

    fn combo(&mut self, combo: u8) -> i32 {
        *self.combos[usize::from(combo)].get_or_insert_with(|| {
            let single = Lock::usual(PieceId(0), 1, Spin::None);
            let gain = self.tariff.worth(Lock { combo, ..single }) - self.tariff.worth(single);
            (UNIT * self.greed * self.taste.combo * gain) as i32
        })
    }
}
