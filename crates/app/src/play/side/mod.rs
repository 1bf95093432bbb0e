//! What is beside the field: hold, previews, figures, goals, mods' values and keys.

mod cards;
mod flanks;
mod queue;

use minoforge_engine::{Clear, Game, Hook, Position, Wait};
use minoforge_library::Record;

pub(super) use self::flanks::Flanks;
use super::counts_matches;
use crate::language::{say, t};
use crate::picker::{best_result, ranked_result};

pub fn seconds(game: &Position) -> f64 {
    game.frame() as f64 / game.rules().timing.tick_rate.to_f64()
}

pub fn pieces_a_second(game: &Position) -> String {
    Rates::of([game]).pieces_a_second()
}

/// What one player has done in some games, taken together.
#[derive(Default)]
pub struct Rates {
    pub attack: i64,
    pub sent: i64,
    pieces: i64,
    seconds: f64,
}

impl Rates {
    pub fn of<'a>(games: impl IntoIterator<Item = &'a Position>) -> Self {
        games.into_iter().fold(Self::default(), |sum, game| Self {
            attack: sum.attack + game.attack(),
            sent: sum.sent + game.sent(),
            pieces: sum.pieces + game.pieces(),
            seconds: sum.seconds + seconds(game),
        })
    }

    pub fn pieces_a_second(&self) -> String {
        self.over_time(self.pieces as f64, 2)
    }

    pub fn attack_a_minute(&self) -> String {
        self.over_time(60.0 * self.attack as f64, 1)
    }

    fn over_time(&self, amount: f64, decimals: usize) -> String {
        if self.seconds == 0.0 { "–".to_owned() } else { format!("{:.decimals$}", amount / self.seconds) }
    }
}

fn speed(game: &Game) -> String {
    let frames = game.frames_per_row().to_f64();
    let rows = game.rules().timing.tick_rate.to_f64() / frames;
    // A mod may skip any of the frames.
    let at_most = if game.hooks().contains(Hook::Skip) && !game.awaits_gravity() { "≤ " } else { "" };
    at_most.to_owned()
        + &match frames {
            _ if game.awaits_gravity() => "–".to_owned(),
            ..=0.0 => "∞".to_owned(),
            ..1.0 => format!("{:.1} G", 1.0 / frames),
            // A mod held the last piece still, which says nothing of the game.
            _ if rows < 1e-6 && game.outcome().is_some() => "–".to_owned(),
            _ if rows < 1e-6 => say!("rows-a-second", rows = 0),
            // With two figures, however slow.
            _ => say!(
                "rows-a-second",
                rows = format!("{rows:.*}", (1.0 - (rows * 1.005).log10().floor()).max(1.0) as usize)
            ),
        }
}

/// The lines or the matches cleared, with their name.
pub fn cleared(game: &Position) -> (&'static str, String) {
    (if counts_matches(game.rules()) { t("Matches") } else { t("Lines") }, lines_so_far(game).to_string())
}

/// The steps of a chain that is under way, which the game pays one by one but counts at its end.
pub fn uncounted_steps(game: &Position) -> impl Iterator<Item = &Clear> {
    game.output().steps.iter().filter(|_| matches!(game.waiting(), Some((Wait::Chain, _))))
}

/// The lines cleared, counting those of a chain that is still under way.
pub fn lines_so_far(game: &Position) -> i64 {
    game.lines() + uncounted_steps(game).map(|step| i64::from(step.lines)).sum::<i64>()
}

/// The record that this game is up against, with its name.
pub fn best(record: &Record, game: &Position) -> Option<(String, String)> {
    let ranked = match &game.output().rank {
        Some(rank) => Some(record.ranks.iter().find(|best| best.label == rank.label)?),
        None => record.ranks.first(),
    };
    Some(match ranked {
        Some(ranked) => (say!("best", result = t(&ranked.label)), ranked_result(ranked)),
        None => (t("Best").to_owned(), best_result(record, game.rules())?),
    })
}
