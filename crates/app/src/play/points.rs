//! The help's table of what clears pay.

use eframe::egui::{Grid, RichText, ScrollArea, Ui};
use minoforge_engine::{Clear, Game, Spin, Tally};
use minoforge_rules::settings::{CellTrait, ClearBy, HardDrop, SpinRule};
use minoforge_rules::{Fact, Fault, Faults, Number, Ruleset};

use super::counts_matches;
use super::mod_rules::{ModRules, Topic};
use crate::language::{grouped, say, t};
use crate::theme;

/// The most sizes of a match, and steps of a chain, that the table has.
const LISTED: u32 = 5;

/// A row of the table: how a clear differs from a plain one.
#[derive(Clone, Copy)]
pub(super) enum Sort {
    Plain,
    /// This many goal cells are among its cells.
    Goals(u32),
    /// It is this step of a chain, from 1.
    Step(u32),
    /// Two such matches at once, in this many colours.
    Pair(u32),
    Spun(Spin),
    BackToBack,
    Combo,
    Perfect,
}

impl Sort {
    fn all(rules: &Ruleset) -> impl Iterator<Item = Self> {
        let goals = (1..=3).map(Self::Goals).filter(|_| rules.cell_kinds().any(CellTrait::Goal));
        let steps = (2..=LISTED).map(Self::Step).filter(|_| rules.has_chains());
        let pairs = [1, 2].map(Self::Pair).into_iter().filter(|_| counts_matches(rules));
        let others =
            [Self::Spun(Spin::Full), Self::Spun(Spin::Mini), Self::BackToBack, Self::Combo, Self::Perfect];
        [Self::Plain].into_iter().chain(goals).chain(steps).chain(pairs).chain(others)
    }

    fn label(self) -> String {
        match self {
            Self::Goals(count) => return say!("with-goal-cells", count),
            Self::Step(count) => return say!("chain", count),
            Self::Plain => t("Plain"),
            Self::Pair(1) => t("Two at once"),
            Self::Pair(_) => t("Two, in two colours"),
            Self::Spun(Spin::Mini) => t("Mini spin"),
            Self::Spun(_) => t("Spin"),
            Self::BackToBack => t("Back to back"),
            Self::Combo => t("Second in a row"),
            Self::Perfect => t("Perfect clear"),
        }
        .to_owned()
    }

    /// Such a clear of this many rows or matches, each of this many cells; nothing if there can be none.
    fn clear(self, rules: &Ruleset, (lines, size): (u32, u32)) -> Option<Clear> {
        let mut clear = Clear::default();
        (clear.lines, clear.tally.colors) = (lines, 1);
        match self {
            Self::Plain => {}
            Self::Goals(count) if count < lines * size => clear.tally.goals = count,
            Self::Step(step) => clear.chain = step - 1,
            Self::Pair(colors) => (clear.lines, clear.tally.colors) = (2 * lines, colors),
            Self::Spun(spin) if lines as i32 <= spin_lines(rules) => clear.spin = spin,
            Self::BackToBack if lines as i32 >= rules.scoring.difficult_lines => clear.back_to_back = 1,
            Self::Combo => clear.combo = 1,
            Self::Perfect => clear.perfect = true,
            Self::Goals(_) | Self::Spun(_) | Self::BackToBack => return None,
        }
        clear.tally.cells = clear.lines * size;
        Some(clear)
    }

    /// The same, with what the next lock would pay for it.
    fn paid(self, game: &Game, column: (u32, u32)) -> Option<Result<Clear, Box<Fault>>> {
        let mut clear = self.clear(game.rules(), column)?;
        let sizes = std::iter::repeat_n(column.1, clear.lines as usize);
        Some(Tally::worth(game.rules(), sizes).and_then(|worth| {
            clear.tally.matched = worth;
            clear.points = game.quote(&clear)?.total();
            Ok(clear)
        }))
    }

    /// A whole lock that ends with such a clear: each earlier step of its chain is a plain one.
    pub fn whole_lock(self, game: &Game, column: (u32, u32)) -> Option<Result<Clear, Box<Fault>>> {
        let steps = if let Self::Step(steps) = self { steps } else { 1 };
        let mut earlier = (1..steps).filter_map(|step| Self::Step(step).paid(game, column));
        Some(self.paid(game, column)?.and_then(|last| {
            earlier.try_fold(last, |mut lock, step| {
                let step = step?;
                (lock.lines, lock.points) =
                    (lock.lines + step.lines, lock.points.saturating_add(step.points));
                lock.tally.cells += step.tally.cells;
                lock.tally.matched = lock.tally.matched + step.tally.matched;
                Ok(lock)
            })
        }))
    }
}

/// What a table says of a sort of clear in one column; nothing if there can be no such clear.
pub(super) type Quote = Option<Result<String, Box<Fault>>>;

/// The most lines that a spin can clear.
fn spin_lines(rules: &Ruleset) -> i32 {
    let spinners = rules.pieces().iter().filter(|piece| piece.spin != SpinRule::Never);
    spinners.flat_map(|piece| &piece.states).map(|state| state.shape.height()).max().unwrap_or(0)
}

/// The table's columns: how many rows or matches, and the cells in each.
pub(super) fn columns(rules: &Ruleset) -> Vec<(u32, u32)> {
    let (size, grid) = (rules.clear.size as u32, &rules.grid);
    let sizes = |most: i32| (size..=most as u32).take(LISTED as usize).map(|size| (1, size)).collect();
    match rules.clear.by {
        ClearBy::Rows => (1..=rules.most_lines() as u32).map(|lines| (lines, grid.width as u32)).collect(),
        ClearBy::Groups => sizes(grid.width * grid.rows()),
        ClearBy::Lines | ClearBy::Diagonals => sizes(grid.width.max(grid.rows())),
        ClearBy::Squares => vec![(1, size * size)],
    }
}

pub(super) fn show(ui: &mut Ui, game: &Game, mods: ModRules<'_>) {
    let mut faults = Faults::default();
    theme::section(ui, &say!("points-at-level", level = game.level()));
    if !mods.replace_points() {
        let points = |sort: Sort, column| Some(sort.paid(game, column)?.map(|clear| grouped(clear.points)));
        table(ui, "points", game.rules(), points, &mut faults);
        table_notes(ui, game.rules());
    }
    for line in mods.on(Topic::Points) {
        ui.label(line);
    }
    notes(ui, game, &mut faults);
    theme::faults(ui, &faults);
}

pub(super) fn table(
    ui: &mut Ui,
    id: &str,
    rules: &Ruleset,
    quote: impl Fn(Sort, (u32, u32)) -> Quote,
    faults: &mut Faults,
) {
    let (columns, by_size) = (columns(rules), counts_matches(rules));
    let row = |sort: Sort| columns.iter().map(|&column| quote(sort, column)).collect::<Vec<_>>();
    let is_news = |sort: Sort| {
        let like = match sort {
            Sort::Plain => return true,
            Sort::Pair(2) => Sort::Pair(1),
            _ => Sort::Plain,
        };
        row(sort).into_iter().zip(row(like)).any(|(own, usual)| own.is_some() && own != usual)
    };
    ScrollArea::horizontal().id_salt(id).show(ui, |ui| {
        Grid::new(id).spacing([10.0, 3.0]).min_col_width(40.0).min_row_height(20.0).show(ui, |ui| {
            let heading = if by_size { t("Cells in a match") } else { t("Lines") };
            ui.label(RichText::new(heading).color(theme::DIM));
            for &(lines, size) in &columns {
                ui.label(RichText::new(if by_size { size } else { lines }.to_string()).color(theme::DIM));
            }
            ui.end_row();
            for sort in Sort::all(rules).filter(|&sort| is_news(sort)) {
                ui.label(RichText::new(sort.label()).color(theme::DIM));
                for quote in row(sort) {
                    ui.label(told(quote, faults));
                }
                ui.end_row();
            }
        });
    });
}

pub(super) fn told(quote: Quote, faults: &mut Faults) -> String {
    quote.unwrap_or(Ok(String::new())).unwrap_or_else(|fault| {
        faults.push(*fault);
        "?".to_owned()
    })
}

fn table_notes(ui: &mut Ui, rules: &Ruleset) {
    if rules.has_chains() {
        theme::note(ui, t("Each step of a chain is paid by itself."));
    }
    let names = unforeseen(rules);
    if !names.is_empty() {
        theme::note(ui, say!("points-depend-on", facts = names.join(", ")));
    }
}

/// What the points depend on that only the way a piece is played decides.
fn unforeseen(rules: &Ruleset) -> Vec<&'static str> {
    let scoring = &rules.scoring;
    let curves =
        [&scoring.lines, &scoring.multiplier, &scoring.back_to_back, &scoring.combo, &scoring.perfect_clear];
    let reads = |fact: Fact| {
        curves.into_iter().chain(&scoring.spin).chain(&scoring.mini).any(|curve| curve.reads(fact))
    };
    let of_play = [
        (reads(Fact::Row), t("the height of the lock")),
        (
            [Fact::SoftFrames, Fact::SoftRows, Fact::SoftSteps].into_iter().any(reads),
            t("the length of the soft drop"),
        ),
        (reads(Fact::DropRows), t("the length of the hard drop")),
        (reads(Fact::Age), t("the time that the piece took")),
        (reads(Fact::ComboLines), t("the lines of the combo so far")),
        (reads(Fact::EarlierGoals), t("the goal cells of the chain so far")),
        (reads(Fact::Colors) && !counts_matches(rules), t("the number of colours")),
    ];
    of_play.into_iter().filter_map(|(is_read, words)| is_read.then_some(words)).collect()
}

/// What else pays, and the limit.
fn notes(ui: &mut Ui, game: &Game, faults: &mut Faults) {
    let (rules, scoring) = (game.rules(), &game.rules().scoring);
    let at_level = |curve| rules.at_level(curve, game.level(), game.start_level());
    match (at_level(&scoring.soft_drop), at_level(&scoring.hard_drop)) {
        (Ok(soft), Ok(_)) if soft > Number::ZERO && rules.drop.hard == HardDrop::Off => {
            theme::note(ui, say!("soft-drop-points", soft = soft.to_string()));
        }
        (Ok(soft), Ok(hard)) if soft + hard > Number::ZERO => {
            theme::note(ui, say!("drop-points", soft = soft.to_string(), hard = hard.to_string()));
        }
        (Ok(_), Ok(_)) => {}
        (Err(fault), _) | (_, Err(fault)) => faults.push(*fault),
    }
    if Fact::ALL.iter().any(|&fact| scoring.push_down.reads(fact))
        || at_level(&scoring.push_down) != Ok(Number::ZERO)
    {
        theme::note(ui, t("A lock may pay for the piece's drop as well."));
    }
    if let Some(max) = scoring.max {
        theme::note(ui, say!("score-limit", score = grouped(max)));
    }
}
