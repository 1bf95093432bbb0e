//! The least that a goal still needs, by which hopeless games are left unsearched.
//!
//! Each bound may hope wrongly, but never despairs wrongly. None is made where a mod or garbage can change the field.

use minoforge_engine::{Dealt, Game, Move, Position, Spin};
use minoforge_rules::settings::{CellTrait, ClearBy, Collapse, SpinRule};
use minoforge_rules::{Fact, Formula, Number, Picture, Ruleset};

use super::Objective;
use super::objective::Target;
use super::ways::shifts_shape;

/// The highest value of a fact that a goal's test is tried with.
const TRIED: u32 = 64;

/// Cells that must all go.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Marked {
    #[default]
    Nothing,
    Goals,
    Grey,
    All,
}

/// What one goal takes, at the least.
#[derive(Clone, Copy, Default)]
struct Demand {
    locks: i64,
    lines: i64,
    /// Rounds of clearing.
    steps: i64,
    marked: Marked,
    spin: bool,
}

/// What a goal's test takes of the lock that passes it.
#[derive(Clone, Copy)]
struct Test {
    demand: Demand,
    combo: i64,
}

#[derive(Clone, Copy)]
pub(super) struct Need {
    target: Target,
    test: Option<Test>,
    /// The most cells in a piece.
    largest: i64,
    /// Whether a row's cells stay together until it is filled.
    keeps_rows: bool,
}

/// The demands of one game, any of which wins.
pub(super) struct Outlook {
    demands: Vec<(Demand, Vec<bool>)>,
    /// The empty places in each row of the stack, where rows are kept.
    gaps: Option<Vec<i64>>,
    width: i64,
    largest: i64,
}

impl Test {
    fn of(test: &Formula) -> Self {
        let holds = |facts: &[Fact], value: u32| {
            test.may_hold(&|fact| facts.contains(&fact).then(|| Number::from(value)))
        };
        let least = |fact| i64::from((0..TRIED).find(|&value| holds(&[fact], value)).unwrap_or(TRIED));
        let (lines, chain) = (least(Fact::Lines), least(Fact::Chain));
        let steps = if chain > 0 { chain + 1 } else { lines.min(1) };
        let marked = if holds(&[Fact::Perfect], 0) { Marked::Nothing } else { Marked::All };
        let demand = Demand { locks: 1, lines, steps, marked, spin: !holds(&[Fact::Spin, Fact::Mini], 0) };
        Self { demand, combo: least(Fact::Combo) }
    }
}

impl Need {
    pub fn of(game: &Game, target: Target) -> Option<Self> {
        let (rules, kinds) = (game.rules(), game.rules().cell_kinds());
        let states = rules.pieces().iter().flat_map(|piece| &piece.states);
        let has_odd_cells =
            CellTrait::ALL.iter().any(|&quality| quality != CellTrait::Goal && kinds.any(quality));
        let need = Self {
            target,
            test: rules.goal.clear.as_ref().map(Test::of),
            largest: states.map(|state| state.cells.len() as i64).max().unwrap_or(1),
            keeps_rows: rules.clear.by == ClearBy::Rows
                && matches!(rules.grid.collapse, Collapse::Naive | Collapse::Nothing)
                && !has_odd_cells,
        };
        (game.plugins().is_empty() && only_pieces_add_cells(game) && !kinds.any(CellTrait::Unclearable))
            .then_some(need)
    }

    fn demands(&self, game: &Position) -> Vec<Demand> {
        let (rules, any) = (game.rules(), Demand { locks: 1, ..Demand::default() });
        let clearing = |marked, lines: i64| Demand { lines, steps: lines.min(1), marked, ..any };
        if self.target.objective != Objective::Win {
            return vec![clearing(Marked::All, self.target.lines_left(game).unwrap_or(1))];
        }
        let test = self.test.map(|Test { demand, combo }| {
            let clears = if combo > 0 { (combo - i64::from(game.clears_in_a_row())).max(0) + 1 } else { 0 };
            Demand { locks: clears.max(1), steps: demand.steps.max(clears), ..demand }
        });
        let goals = [
            rules.goal.lines.map(|lines| clearing(Marked::Nothing, (lines - game.lines()).max(0))),
            rules.goal.pieces.map(|pieces| Demand { locks: pieces - game.pieces(), ..any }),
            (rules.goal.score.is_some() || rules.goal.level.is_some()).then_some(any),
            rules.goal.garbage.then(|| clearing(Marked::Grey, 1)),
            rules.goal.perfect_clear.then(|| clearing(Marked::All, 1)),
            rules.cell_kinds().any(CellTrait::Goal).then(|| clearing(Marked::Goals, 1)),
            test,
        ];
        goals.into_iter().flatten().collect()
    }

    /// The demands that so many more pieces might meet.
    pub fn outlook(&self, game: &Position, pieces: usize) -> Outlook {
        let (board, width) = (game.board(), i64::from(game.board().width()));
        let gaps = self
            .keeps_rows
            .then(|| board.stack().iter().map(|row| width - i64::from(row.count_ones())).collect());
        let mut outlook = Outlook { demands: Vec::new(), gaps, width, largest: self.largest };
        let supply = supply(game, pieces);
        for mut demand in self.demands(game) {
            demand.lines = demand.lines.max(demand.steps);
            let mut rows = vec![false; board.stack().len()];
            if matches!(demand.marked, Marked::Goals | Marked::Grey) {
                for (_, y, cell) in board.cells() {
                    rows[y as usize] |= demand.marked.has(cell.letter, game.rules());
                }
            }
            let cells = pieces as i64 * self.largest;
            let may_spin = |dealt: &Dealt| game.rules().piece(dealt.piece).spin != SpinRule::Never;
            let has_cells = match &outlook.gaps {
                Some(gaps) => outlook.cells_for(demand, &rows, gaps) <= cells,
                None if game.rules().clear.by == ClearBy::Rows => {
                    demand.lines * width <= i64::from(board.count()) + cells
                }
                None => supply.as_ref().is_none_or(|supply| has_colors(game, demand, supply)),
            };
            let has_spin = !demand.spin || supply.as_ref().is_none_or(|supply| supply.iter().any(may_spin));
            if demand.locks <= pieces as i64 && has_cells && has_spin {
                outlook.demands.push((demand, rows));
            }
        }
        outlook
    }
}

impl Outlook {
    pub fn is_hopeless(&self) -> bool {
        self.demands.is_empty()
    }

    /// The fewest cells that would meet a demand; 0 where that cannot be told.
    pub fn cells_wanted(&self) -> i64 {
        let Some(gaps) = &self.gaps else { return 0 };
        self.demands.iter().map(|(demand, rows)| self.cells_for(*demand, rows, gaps)).min().unwrap_or(0)
    }

    /// Whether a demand might be met by this move and so many `more` pieces. It is far cheaper than making the move.
    pub fn allows(&self, way: Move, more: usize, rules: &Ruleset) -> bool {
        let gaps = self.gaps.as_ref().map(|gaps| {
            let shape = way.at.shape(rules);
            let mut after = Vec::with_capacity(gaps.len() + shape.rows().len());
            after.extend(gaps);
            after.resize(gaps.len().max((way.at.y + shape.height()) as usize), self.width);
            for (gaps, row) in after[way.at.y as usize..].iter_mut().zip(shape.rows()) {
                *gaps = (*gaps - i64::from(row.count_ones())).max(0);
            }
            // Cells above the grid are lost.
            after.truncate(rules.grid.rows() as usize);
            after
        });
        self.demands.iter().any(|(demand, rows)| {
            (more > 0 || !demand.spin || way.spin != Spin::None)
                && gaps
                    .as_ref()
                    .is_none_or(|gaps| self.cells_for(*demand, rows, gaps) <= more as i64 * self.largest)
        })
    }

    /// The gaps in the rows that must go, and in as many of the fullest others as make up the lines.
    fn cells_for(&self, demand: Demand, marked: &[bool], gaps: &[i64]) -> i64 {
        let must_go = |y: usize| match demand.marked {
            Marked::All => gaps[y] < self.width,
            _ => marked.get(y) == Some(&true),
        };
        let (mut cells, mut lines) = (0, demand.lines);
        for y in (0..gaps.len()).filter(|&y| must_go(y)) {
            (cells, lines) = (cells + gaps[y], lines - 1);
        }
        let mut last = None;
        while lines > 0 {
            let others = (0..gaps.len()).filter(|&y| !must_go(y)).map(|y| (gaps[y], y));
            last = others.filter(|&row| Some(row) > last).min();
            let Some((fewest, _)) = last else { break };
            (cells, lines) = (cells + fewest, lines - 1);
        }
        cells.saturating_add(lines.max(0).saturating_mul(self.width))
    }
}

impl Marked {
    fn has(self, letter: char, rules: &Ruleset) -> bool {
        match self {
            Self::Nothing => false,
            Self::Goals => rules.cell_kinds().of(letter).is(CellTrait::Goal),
            Self::Grey => letter == Picture::GREY,
            Self::All => true,
        }
    }
}

/// Whether, mods aside, nothing but a lock puts cells on the field.
pub(super) fn only_pieces_add_cells(game: &Position) -> bool {
    let rules = game.rules();
    rules.garbage.total.is_none() && rules.levels.boards.is_empty() && game.incoming() == 0
}

/// The pieces among which the next so many are, if they are known.
fn supply(game: &Position, pieces: usize) -> Option<Vec<Dealt>> {
    let rules = game.rules();
    let coming = if rules.queue.hold && game.held().is_none() { pieces } else { pieces.saturating_sub(1) };
    let is_known = (rules.is_finite() || game.coming().count() >= coming) && !shifts_shape(rules);
    let in_play = game.piece().map(|at| Dealt { piece: at.piece, letters: game.letters().clone() });
    is_known
        .then(|| in_play.into_iter().chain(game.coming().take(coming).chain(game.held()).cloned()).collect())
}

/// Whether there are cells enough of each colour, wherever they lie.
fn has_colors(game: &Position, demand: Demand, supply: &[Dealt]) -> bool {
    let (rules, kinds) = (game.rules(), game.rules().cell_kinds());
    let mut counts = vec![0; kinds.all().len()];
    let letters = supply.iter().flat_map(|dealt| {
        let piece = rules.piece(dealt.piece);
        let most = piece.states.iter().map(|state| state.cells.len()).max().unwrap_or(0);
        // States that are drawn one by one may differ in size, so each cell is given the benefit of that.
        let uniform = piece.states.iter().all(|state| state.cells.len() == most);
        let slots =
            piece.states.iter().take(if uniform { 1 } else { usize::MAX }).flat_map(|state| &state.slots);
        slots.map(move |&slot| dealt.letters.at(piece, slot))
    });
    for letter in game.board().cells().map(|cell| cell.2.letter).chain(letters) {
        let kind = kinds.of(letter);
        counts[usize::from(kind.class)] += i64::from(!kind.is(CellTrait::Unmatchable));
    }
    let least = i64::from(rules.least_cells());
    // Only groups never share a cell.
    let matches = if rules.clear.by == ClearBy::Groups { demand.lines } else { demand.steps };
    let can_go = |letter| {
        let kind = kinds.of(letter);
        !demand.marked.has(letter, rules)
            || kind.is(CellTrait::Fragile)
            || counts[usize::from(kind.class)] >= least
    };
    counts.iter().map(|count| count / least).sum::<i64>() >= matches
        && game.board().cells().all(|cell| can_go(cell.2.letter))
}
