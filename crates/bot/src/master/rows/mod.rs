//! Planning where rows clear: a beam of boards through the previews.
//!
//! Children are made and judged in SIMD lanes, with clears priced by a [`Tariff`]. The best get a second look, which
//! proves their slots; and where mods or the collapse may do more than the lanes foresee, they are played on the real game.

mod beam;
mod judge;
mod lanes;
mod picks;
mod plan;
mod shaft;
mod shapes;
mod slots;
mod tariff;
mod taste;

use std::sync::Arc;

use fearless_simd::dispatch;
use minoforge_engine::columns::height;
use minoforge_engine::{Game, Move, Placement, Spin};
use minoforge_reach::Generator;
use minoforge_rules::{Picture, PieceId};

use self::beam::Beam;
use self::judge::Judge;
use self::lanes::{Breeder, Lanes};
use self::plan::{Ledger, Plan};
use self::shaft::Shaft;
use self::shapes::Form;
use self::slots::Slotted;
use self::tariff::Tariff;
pub(super) use self::taste::Tastes;
use super::trial::Trial;
use super::{Aim, Effort, Foresight, Offer, Sight, Weights, ways};

/// The rows of the field that a plan's board holds.
const ROWS: i32 = 32;
/// With no more known pieces than this, even a full search must be careful. A hold is as good as two.
const FEW_PIECES: usize = 3;
/// For this many pieces after a mod has surprised it, whole plans are tried on the real game, which leaves room for few.
const WARINESS: i64 = 40;

/// A plan, and its board.
struct Node {
    plan: Plan,
    /// Where its columns begin in [`Scene::boards`].
    board: usize,
    value: u32,
    /// The real game after its last move, if that has been tried.
    trial: Option<Box<Trial>>,
}

/// One way to go on with a node: its plan once it has taken up a piece.
#[derive(Clone, Copy)]
struct Branch {
    node: usize,
    plan: Plan,
    board: usize,
    top: i32,
    piece: PieceId,
    holds: bool,
}

/// What one search goes by.
struct Scene<'a> {
    generator: &'a Generator,
    /// By piece.
    forms: &'a [Vec<Form>],
    /// By piece and spot, where mods let it go over an empty field; none if they have no say.
    allowed: &'a [Vec<bool>],
    sight: &'a Sight,
    ledger: Ledger<'a>,
    judge: Judge,
    spinners: Vec<Slotted<'a>>,
    /// The field's row at which the first board begins.
    base: i32,
    /// Every node's columns.
    boards: Vec<u64>,
    width: usize,
}

struct Rows {
    generator: Arc<Generator>,
    weights: Arc<Weights>,
    forms: Vec<Vec<Form>>,
    breeder: Box<dyn Breeder>,
    tariff: Option<Tariff>,
    allowed: Vec<Vec<bool>>,
    /// How many pieces had locked when a trial last came out otherwise than the lanes foresaw.
    last_surprise: Option<i64>,
}

pub(super) fn foresight(generator: Arc<Generator>, weights: Arc<Weights>) -> Box<dyn Foresight> {
    let rules = generator.rules();
    let width = rules.grid.width as usize;
    let breeder = dispatch!(generator.level(), simd => Box::new(Lanes::new(simd, width)) as Box<dyn Breeder>);
    let forms = rules.piece_ids().map(|piece| Form::all(rules, generator.table(piece))).collect();
    Box::new(Rows {
        generator,
        weights,
        forms,
        breeder,
        tariff: None,
        allowed: Vec::new(),
        last_surprise: None,
    })
}

impl Foresight for Rows {
    fn rank(&mut self, game: &Game, sight: &Sight, offers: &[Offer]) -> Vec<Move> {
        let (rules, generator) = (game.rules(), &*self.generator);
        let is_wary = self.last_surprise.is_some_and(|then| (0..WARINESS).contains(&(game.pieces() - then)));
        let has_frames = sight.pace.is_some();
        let explores = sight.explores && ways::is_steered(game, has_frames);
        if self.tariff.take_if(|tariff| tariff.is_stale(game, is_wary)).is_some() || !explores {
            self.allowed.clear();
        }
        if explores && self.allowed.is_empty() {
            self.allowed =
                rules.piece_ids().map(|piece| allowed_spots(game, generator, piece, has_frames)).collect();
        }
        let tariff = self.tariff.get_or_insert_with(|| Tariff::new(game, generator));
        let seen = game.previews().take(game.previews().count().saturating_sub(sight.unseen));
        let queue: Vec<_> = game.piece().map(|at| at.piece).into_iter().chain(seen).collect();
        let tastes = &self.weights.rows;
        let is_near = matches!(sight.effort, Effort::Glance { .. });
        let is_short = queue.len() + 2 * usize::from(rules.queue.hold) <= FEW_PIECES;
        let is_pressed = sight.is_opposed(game) || tariff.aim == Aim::Dig || rules.garbage.every.is_some();
        let is_free = !is_near && queue.len() > FEW_PIECES && !is_pressed && !game.lands_at_once();
        let shaft = tastes.combo.shaft.filter(|_| is_free).and_then(|taste| Shaft::of(rules, tariff, taste));
        let taste = match shaft {
            Some(_) => tastes.combo,
            None if is_near => tastes.near,
            None if sight.pace.is_some_and(|pace| game.lands_at_once() && !pace.roams()) => tastes.sliding,
            None if is_short => tastes.short,
            None if is_pressed => tastes.versus,
            None => tastes.solo,
        };
        let ledger = Ledger::new(game, generator, tariff, taste, sight);
        let lowest = |pace| self.forms.iter().flatten().map(|form| form.lowest_row(pace)).min();
        let comfort = sight.pace.as_ref().filter(|pace| !pace.slides()).and_then(lowest);
        let slopes = sight.pace.is_some() && game.lands_at_once();
        let spinners = rules.piece_ids().zip(&ledger.spinners).filter(|(_, spinner)| spinner.best > 0.0);
        let spinners = spinners.filter(|&(piece, _)| !is_hindered(&self.allowed, piece));
        let slotted = |(piece, spinner): (PieceId, &plan::Spinner)| {
            Slotted::new(generator.table(piece), &self.forms[piece.index()], &spinner.gains, &ledger)
        };
        let scene = Scene {
            generator,
            forms: &self.forms,
            allowed: &self.allowed,
            sight,
            judge: Judge::new(game, &ledger, shaft, comfort.map_or(i32::MAX, |row| (row + 3).max(6)), slopes),
            spinners: spinners.map(slotted).collect(),
            ledger,
            base: base(game, offers),
            boards: Vec::new(),
            width: rules.grid.width as usize,
        };
        let (ranked, is_surprised) = Beam::new(scene, &mut *self.breeder, game, queue, is_wary).rank(offers);
        self.last_surprise = is_surprised.then_some(game.pieces()).or(self.last_surprise);
        ranked
    }
}

/// The lowest row of the part of the field that is planned in. It leaves room above the stack, if it can still show
/// the lowest place on offer.
fn base(game: &Game, offers: &[Offer]) -> i32 {
    let room = (2 * game.rules().most_lines()).min(ROWS / 2);
    let lowest = offers.iter().map(|offer| offer.way.at.y).min().unwrap_or(0);
    (game.board().stack().len() as i32 + room - ROWS).min(lowest).max(0)
}

fn allowed_spots(game: &Game, generator: &Generator, piece: PieceId, has_frames: bool) -> Vec<bool> {
    let (mut empty, table) = (ways::copy_of(game), generator.table(piece));
    empty.position_mut().set_board(&Picture::default());
    let has_entered = empty.position_mut().replace_piece(Placement::spawn(game.rules(), piece), Spin::None);
    let mut allowed = vec![!has_entered; table.spots().len()];
    for spot in
        ways::explore(&empty, has_frames).iter().filter_map(|way| table.spot_of(game.rules(), way.0.at))
    {
        allowed[spot] = true;
    }
    allowed
}

/// Whether mods keep a piece from any spot. The ruleset's tucks and spins are then not to be counted on.
fn is_hindered(allowed: &[Vec<bool>], piece: PieceId) -> bool {
    allowed.get(piece.index()).is_some_and(|allowed| allowed.contains(&false))
}

impl Scene<'_> {
    #[inline]
    fn columns(&self, board: usize) -> &[u64] {
        &self.boards[board..][..self.width]
    }

    #[inline]
    fn top(&self, board: usize) -> i32 {
        height(self.columns(board).iter().fold(0, |all, column| all | column)).min(ROWS)
    }

    #[inline]
    fn allows(&self, piece: PieceId, spot: usize) -> bool {
        self.allowed.get(piece.index()).is_none_or(|allowed| allowed[spot])
    }

    /// What the inputs that take a piece to this column cost.
    #[inline]
    fn time_to(&self, form: &Form, x: usize) -> i32 {
        self.sight.pace.as_ref().map_or(0, |pace| (self.ledger.frame * form.frames_to(x, pace) as f32) as i32)
    }
}
