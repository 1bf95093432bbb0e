//! What each bot values.

use minoforge_engine::{Placement, Position, Terms};
use minoforge_rules::{Fact, Number, PieceId};

/// How a bot chooses.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::Display, strum::EnumString,
)]
#[strum(serialize_all = "kebab-case", parse_err_ty = minoforge_rules::Fault, parse_err_fn = unknown_strategy)]
#[non_exhaustive]
pub enum Strategy {
    /// Looks through the previews and hold, and saves up for the clear that this ruleset pays best.
    #[default]
    Lookahead,
    /// Dellacherie's six features, one piece at a time.
    Dellacherie,
    /// Thiery and Scherrer's eight, one piece at a time.
    Bcts,
}

/// What each feature is worth, in 200ths. A landing height is counted in half rows.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Weights {
    pub landing_height: i32,
    pub eroded_cells: i32,
    pub row_transitions: i32,
    pub column_transitions: i32,
    pub holes: i32,
    pub wells: i32,
    pub hole_depth: i32,
    pub rows_with_holes: i32,
    /// For each row by which a column stands above its neighbour on the side of the `summit` column.
    pub climbs: i32,
    pub summit: usize,
    /// The rightmost columns, kept empty for a large clear. The other features take them for wall.
    pub kept_columns: usize,
    pub kept_cells: i32,
    /// By lines cleared.
    pub clears: [i32; 17],
}

const DELLACHERIE: [i32; 8] = [-100, 200, -200, -200, -800, -200, 0, 0];
const BCTS: [i32; 8] = [-1263, 1320, -1844, -3954, -2616, -2098, -322, -4808];

impl From<[i32; 8]> for Weights {
    fn from(
        [
            landing_height,
            eroded_cells,
            row_transitions,
            column_transitions,
            holes,
            wells,
            hole_depth,
            rows_with_holes,
        ]: [i32; 8],
    ) -> Self {
        Self {
            landing_height,
            eroded_cells,
            row_transitions,
            column_transitions,
            holes,
            wells,
            hole_depth,
            rows_with_holes,
            ..Self::default()
        }
    }
}

fn unknown_strategy(word: &str) -> minoforge_rules::Fault {
    minoforge_rules::Fault::unknown_word(word, &Strategy::ALL.map(Strategy::name))
}

impl Strategy {
    /// Every strategy.
    pub const ALL: [Self; 3] = [Self::Lookahead, Self::Dellacherie, Self::Bcts];

    /// What the command line calls it.
    pub fn name(self) -> &'static str {
        self.into()
    }

    #[inline]
    pub(crate) fn weights(self, game: &Position) -> Weights {
        match self {
            Self::Dellacherie => DELLACHERIE.into(),
            Self::Bcts => BCTS.into(),
            Self::Lookahead if game.frame() > 0 && game.lands_at_once() => sloping(game),
            Self::Lookahead => saving_up(game).unwrap_or(BCTS.into()),
        }
    }
}

/// Weights that keep the stack highest where pieces enter, since one that has landed can slide only downhill.
fn sloping(game: &Position) -> Weights {
    let summit = Placement::spawn(game.rules(), PieceId(0)).centre(game.rules()) as usize;
    Weights { climbs: -800, summit, ..BCTS.into() }
}

/// Weights that keep a well open, if large clears pay better by the line and the stack is low enough.
fn saving_up(game: &Position) -> Option<Weights> {
    let rules = game.rules();
    let (step, most) = (rules.shift.step, rules.most_lines().min(16));
    let safe_height = rules.grid.height - most - rules.grid.height / 5;
    let in_a_hurry = rules.goal.garbage || (game.frame() > 0 && game.frames_per_row() < 3.into());
    if rules.grid.width < 7 * step || game.board().stack().len() as i32 > safe_height || in_a_hurry {
        return None;
    }
    let per_line = |lines: i32| {
        let facts = |fact| match fact {
            Fact::Lines | Fact::ComboLines => lines.into(),
            Fact::BackToBack => Number::from(lines >= rules.scoring.difficult_lines),
            _ => rules.fact(fact, game.level(), game.start_level()),
        };
        // A clear that would stop the game is worth nothing.
        Terms::of(rules, &facts).map_or(0, |terms| terms.total()) as f64 / f64::from(lines)
    };
    let best = (1..=most).map(per_line).fold(0.0, f64::max);
    if best <= 1.15 * per_line(1) {
        return None;
    }
    let reward = |lines: usize| {
        if (1..=most).contains(&(lines as i32)) {
            (16_000.0 * (per_line(lines as i32) / best - 0.6) * lines as f64) as i32
        } else {
            0
        }
    };
    Some(Weights {
        eroded_cells: 0,
        kept_columns: step as usize,
        kept_cells: -7000,
        clears: std::array::from_fn(reward),
        ..BCTS.into()
    })
}
