//! What each sort of clear earns, found by staging it in the real game.

use minoforge_engine::{Game, Move, Outcome, Placement, Spin};
use minoforge_reach::Generator;
use minoforge_rules::settings::LevelsBy;
use minoforge_rules::{Picture, PieceId, Point};
use rustc_hash::FxHashMap;

use crate::master::Aim;
use crate::master::trial::Trial;

/// Pieces after which prices are found again, since mods and formulas may change them: soon after a surprise, and otherwise.
const LIFE: (i64, i64) = (12, 50);
/// Longer runs of clears, and of difficult ones, are priced as these.
const LONGEST: (u32, u32) = (40, 8);
/// The most that one clear counts for, in units, so that no prize is worth dying for.
const RICHEST: f64 = 400.0;
const WIN: f32 = 40.0;
/// How many times the best plain clear's pay by the line a spin's may be, before it sets the unit instead.
const SPIN_LEAD: f64 = 4.0;
/// A [`Tariff::premium`] between these is stretched to the second, or the tastes would find it too small to build for.
const SLIGHT: (f64, f64) = (0.1, 2.0 / 3.0);

/// All that the price of a lock is taken to depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Lock {
    pub piece: PieceId,
    pub lines: u8,
    pub spin: Spin,
    pub perfect: bool,
    /// The clears in a row before it, and the difficult ones.
    pub combo: u8,
    pub streak: u8,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Price {
    /// In the aim's own measure.
    pub pay: i64,
    pub attack: i32,
    pub is_difficult: bool,
    /// Whether the staged game went on; and how it ended, if this sort of clear is what ended it.
    is_quiet: bool,
    pub outcome: Option<Outcome>,
}

pub(super) struct Tariff {
    pub aim: Aim,
    pub seeks_win: bool,
    /// The game in which clears are staged.
    stage: Trial,
    prices: FxHashMap<Lock, Price>,
    /// What counts as one unit, and what is left out of each line's pay since any clear would earn it.
    unit: f64,
    sure: f64,
    /// The lines of the plain clear that pays best by the line.
    pub best_lines: u8,
    /// How much better that is than the worst, from 0 to 1: how far lines are worth saving.
    pub premium: f32,
    /// In units, what back-to-back adds to the best clear, and what a perfect clear adds.
    pub streak: f32,
    pub perfect: f32,
    /// In units, what a line comes to where half go to the best plain clear, and half to the best spin of several lines.
    pub usual_rate: f32,
}

impl Price {
    pub fn is_fatal(self) -> bool {
        self.outcome.is_some_and(|outcome| outcome.loss().is_some())
    }
}

impl Lock {
    /// In the middle of a run of difficult clears.
    pub fn usual(piece: PieceId, lines: u8, spin: Spin) -> Self {
        Self { piece, lines, spin, perfect: false, combo: 0, streak: 1 }
    }

    /// Counts of clears in a row, and of difficult ones, as far as they are told apart.
    pub fn runs(clears: u32, difficult: u32) -> (u8, u8) {
        (clears.min(LONGEST.0) as u8, difficult.min(LONGEST.1) as u8)
    }
}

impl Tariff {
    pub fn new(game: &Game, generator: &Generator) -> Self {
        let (aim, stage, prices) = (Aim::of(game), Trial::of(game), FxHashMap::default());
        let mut tariff = Self {
            aim,
            seeks_win: aim.seeks_win(game.rules()),
            stage,
            prices,
            unit: 1.0,
            sure: 0.0,
            best_lines: 1,
            premium: 0.0,
            streak: 0.0,
            perfect: 0.0,
            usual_rate: 0.0,
        };
        let (rules, mut rates) = (game.rules(), Vec::new());
        for piece in rules.piece_ids() {
            let spins = &Spin::ALL[..if generator.table(piece).can_spin() { 3 } else { 1 }];
            let tallest =
                rules.piece(piece).states.iter().map(|state| state.shape.height()).max().unwrap_or(1);
            // Cells that are larger than a place clear that many rows at a time.
            let counts = (1..=tallest).filter(|lines| lines % rules.grid.piece_scale == 0);
            for (lines, &spin) in counts.flat_map(|lines| spins.iter().map(move |spin| (lines, spin))) {
                let lock = Lock::usual(piece, lines as u8, spin);
                let price = tariff.price(lock);
                rates.extend((!price.is_fatal()).then_some((price.pay as f64 / f64::from(lines), lock)));
            }
        }
        let plain = || rates.iter().filter(|rate| rate.1.spin == Spin::None);
        let best = |a: &&(f64, Lock), b: &&(f64, Lock)| a.0.total_cmp(&b.0).then(b.1.lines.cmp(&a.1.lines));
        let (Some(&(rate, lock)), Some(&(top_rate, top))) = (plain().max_by(best), rates.iter().max_by(best))
        else {
            return tariff;
        };
        let worst = plain().map(|rate| rate.0).fold(rate, f64::min);
        tariff.unit =
            [rate.max(top_rate / SPIN_LEAD), -worst, 1.0].into_iter().find(|&unit| unit > 0.0).unwrap_or(1.0);
        let lead = rate.max(top_rate / SPIN_LEAD) - worst;
        if (SLIGHT.0..SLIGHT.1).contains(&(lead / tariff.unit)) {
            (tariff.unit, tariff.sure) = (lead / SLIGHT.1, tariff.unit - lead / SLIGHT.1);
        }
        tariff.premium = (lead / tariff.unit).clamp(0.0, 1.0) as f32;
        tariff.best_lines = lock.lines;
        let spun = rates.iter().filter(|rate| rate.1.lines > 1).map(|rate| rate.0).fold(rate, f64::max);
        tariff.usual_rate = (((rate + spun) / 2.0 - tariff.sure) / tariff.unit) as f32;
        tariff.streak = tariff.worth(top) - tariff.worth(Lock { streak: 0, ..top });
        let single = Lock { lines: rules.most_lines() as u8, ..lock };
        tariff.perfect = (tariff.worth(Lock { perfect: true, ..single }) - tariff.worth(single)).max(0.0);
        tariff
    }

    pub fn is_stale(&self, game: &Game, is_wary: bool) -> bool {
        let (then, life) = (self.stage.position(), if is_wary { LIFE.0 } else { LIFE.1 });
        !(0..life).contains(&(game.pieces() - then.pieces()))
            || (game.level() != then.level() && game.rules().levels.by != LevelsBy::Counter)
    }

    /// So much of the aim's measure for so many lines, in units.
    #[inline]
    pub fn units(&self, pay: i64, lines: i32) -> f32 {
        ((pay as f64 - self.sure * f64::from(lines)) / self.unit).clamp(-RICHEST, RICHEST) as f32
    }

    /// What a lock pays, in units.
    pub fn worth(&mut self, lock: Lock) -> f32 {
        let price = self.price(lock);
        self.worth_of(price, lock.lines)
    }

    /// A win that is only foreseen counts as a rich clear, since the real game may ask for more.
    #[inline]
    pub fn worth_of(&self, price: Price, lines: u8) -> f32 {
        match price.outcome {
            Some(Outcome::Lost(_)) => -RICHEST as f32,
            Some(Outcome::Won) if self.seeks_win => WIN.max(self.units(price.pay, lines.into())),
            _ => self.units(price.pay, lines.into()),
        }
    }

    #[inline]
    pub fn price(&mut self, lock: Lock) -> Price {
        self.prices.get(&lock).copied().unwrap_or_else(|| self.learn(lock))
    }

    #[cold]
    fn learn(&mut self, lock: Lock) -> Price {
        // A mod that fails at such a clear is met when the bot makes one.
        let staged = self.staged(self.stage.game(), lock);
        let price =
            staged.or_else(|| self.staged(self.stage.position().clone().into(), lock)).unwrap_or_default();
        // An ending that any lock would bring comes from the staged board, and not from the clear.
        let quiet = Lock::usual(lock.piece, 0, Spin::None);
        let is_earned = price.outcome.is_some() && lock != quiet && self.price(quiet).is_quiet;
        let price = Price { outcome: price.outcome.filter(|_| is_earned), ..price };
        self.prices.insert(lock, price);
        price
    }

    /// The piece fills the last gaps of as many rows. Unless the clear is to be perfect, one cell lies below them.
    fn staged(&self, mut game: Game, lock: Lock) -> Option<Price> {
        let (rules, lines, y) = (game.rules().clone(), i32::from(lock.lines), i32::from(!lock.perfect));
        let places = (0..=u8::MAX).take(rules.piece(lock.piece).states.len());
        let places = places.map(|state| Placement { piece: lock.piece, state, x: 0, y });
        let fits = |at: &Placement| {
            at.shape(&rules).height() >= lines && at.shape(&rules).width() <= rules.grid.width
        };
        let at = places.filter(fits).min_by_key(|at| at.shape(&rules).height())?;
        let is_filled = |x, row| {
            if row < y { x == 0 } else { at.cells(&rules).all(|cell| cell != Point::new(x, row)) }
        };
        let letter = |x, row| if is_filled(x, row) { rules.piece(lock.piece).letter } else { Picture::EMPTY };
        let before = game.position_mut();
        before.set_board(&Picture::draw(rules.grid.width, y + lines, letter));
        before.set_streaks(lock.combo.into(), lock.streak.into());
        before.replace_piece(at, lock.spin).then_some(())?;
        let (earned, attack) = (self.aim.earned(&game), game.attack());
        game.play_unchecked(Move::to(at).with_spin(lock.spin)).ok()?;
        Some(Price {
            // What digging earns depends on which rows clear.
            pay: if self.aim == Aim::Dig { 0 } else { self.aim.earned(&game) - earned },
            attack: (game.attack() - attack).min(1 << 16) as i32,
            is_difficult: game.difficult_in_a_row() > 0,
            is_quiet: game.outcome().is_none(),
            outcome: game.outcome(),
        })
    }
}
