//! Whether a mode suits a game, and what of the game must give way to it.

use minoforge_engine::Hook;
use minoforge_rules::settings::{CellTrait, LevelsBy};
use minoforge_rules::{Draft, Fact, Faults, Node, Picture, Ruleset, dotted, edit};
use minoforge_session::Rulebook;

use super::options::{GameOption, Kept, Levels, Loss, ends_the_game};
use super::{Mode, matches_colors};
use crate::{Library, builtin};

/// Why a game cannot be played in a mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsuited {
    /// It has stages, a fixed queue or the puzzle part.
    Puzzle,
    /// It extends that mode's part.
    Already,
    /// A mod that it cannot do without wins or ranks the game.
    OwnEnding,
    /// Nothing removes its grey cells.
    LastingGarbage,
    /// Only goal cells pay, and they run out.
    PaysForGoals,
}

impl Unsuited {
    /// Every one.
    pub const ALL: [Self; 5] =
        [Self::Puzzle, Self::Already, Self::OwnEnding, Self::LastingGarbage, Self::PaysForGoals];

    /// As a sentence.
    pub fn reason(self) -> &'static str {
        match self {
            Self::Puzzle => "A puzzle sets its own pieces and its own goal.",
            Self::Already => "This game is in that mode already.",
            Self::OwnEnding => "The mod that decides what clears in this game also decides how it ends.",
            Self::LastingGarbage => "Garbage can never be cleared in this game.",
            Self::PaysForGoals => "This game pays for its goal cells, and ends with the last of them.",
        }
    }
}

/// What a file says besides `extends`, so that a mode's goal is the only one.
#[derive(Clone, Debug, Default)]
pub struct Fitting {
    /// The game's mods that would end or rank it in their own way, and so are left out.
    pub dropped_mods: Vec<String>,
    replaced: Vec<&'static str>,
    settings: Vec<(String, toml::Value)>,
}

impl Fitting {
    pub(super) fn text(&self, name: &str, description: &str, extends: [&str; 2]) -> String {
        let line = |key: &str, value: &toml::Value| format!("{key} = {}\n", edit::spell(value));
        let mut text = line("name", &name.into())
            + &line("description", &description.into())
            + &line("extends", &extends.to_vec().into());
        let mods = self.dropped_mods.iter().map(|name| format!("mods.{name}"));
        let replaced: Vec<_> = mods.chain(self.replaced.iter().map(|&key| key.to_owned())).collect();
        if !replaced.is_empty() {
            text += &line("replace", &replaced.into());
        }
        text.extend(self.settings.iter().map(|(key, value)| line(key, value)));
        text
    }

    fn set(&mut self, path: &[&str], value: impl Into<toml::Value>) {
        self.settings.push((dotted(path), value.into()));
    }

    /// Clearing the last goal cell would win, so they become ordinary obstacles.
    fn demote_goal_cells(&mut self, game: &Draft) {
        for (letter, kind) in game.root.get("cells").into_iter().flat_map(Node::entries) {
            let traits: Vec<_> =
                kind.get("is").into_iter().flat_map(Node::items).filter_map(Node::text).collect();
            if traits.contains(&"goal") {
                let others: Vec<_> = traits.into_iter().filter(|&word| word != "goal").collect();
                self.set(&["cells", letter, "is"], others);
            }
        }
    }

    /// A goal of lines is ranked by time where there is one level, and by score where levels rise.
    fn set_levels(&mut self, every: impl Into<toml::Value>, rules: &Ruleset) {
        if rules.levels.by != LevelsBy::Lines {
            self.set(&["levels", "by"], "lines");
        }
        self.set(&["levels", "every"], every);
    }

    /// Garbage must start at the bottom, leave room to play, and stay until it is dug.
    fn make_room_to_dig(&mut self, rules: &Ruleset, part: &Node) {
        if rules.fill_at(rules.start_level()).is_ok_and(|(count, _)| count > 0) {
            self.replaced.push("fill");
        }
        if !rules.levels.boards.is_empty() {
            self.replaced.push("levels.boards");
        }
        let rows = part.at(&["garbage", "rows"]).and_then(|rows| rows.to_toml().as_integer()).unwrap_or(0);
        let free = i64::from(rules.grid.height - rules.grid.board.height());
        // The usual ten rows are meant for a field of about twenty.
        if 9 * rows > 5 * free {
            self.set(&["garbage", "rows"], (free / 2).max(1));
            self.set(&["garbage", "total"], rows);
        }
    }

    /// The options that the mode's part declares again are the part's.
    fn trim_options(&mut self, options: &[GameOption<'_>], sections: &[&str], levels: Levels, part: &Node) {
        for option in options.iter().filter(|option| part.at(&["options", option.name]).is_none()) {
            match option.loss(&Kept { sections, levels, dropped_mods: &self.dropped_mods }) {
                Loss::Whole => self.set(&["options", option.name], false),
                Loss::Choices(choices) => {
                    for choice in choices {
                        self.set(&["options", option.name, "choices", choice], false);
                    }
                }
            }
        }
    }
}

/// Levels that only `max` or an option's default holds still would rise under another choice.
fn levels_could_rise(rules: &Ruleset, options: &[GameOption<'_>]) -> bool {
    rules.levels.every.is_some()
        || rules.levels.thresholds.is_some()
        || rules.levels.by == LevelsBy::Counter
        || options.iter().any(GameOption::sets_the_pace)
}

fn garbage_can_clear(rules: &Ruleset) -> bool {
    let is = |quality| rules.cell_kinds().of(Picture::GREY).is(quality);
    !is(CellTrait::Unclearable)
        && (!is(CellTrait::Unmatchable) || (matches_colors(rules) && is(CellTrait::Fragile)))
}

impl Mode {
    /// How to fit it to a game. No game is played to find out.
    ///
    /// # Errors
    ///
    /// If it cannot work there.
    pub fn fit(&self, game: &Draft, rulebook: &Rulebook, library: &Library) -> Result<Fitting, Unsuited> {
        let (rules, part) = (&rulebook.rules, self.part(&rulebook.rules));
        let extends =
            |part: &str| game.parents.iter().any(|parent| parent.path.is_none() && parent.name == part);
        if !game.stages.is_empty() || rules.is_finite() || extends("parts/puzzle") {
            return Err(Unsuited::Puzzle);
        }
        let mut fitting = Fitting::default();
        if matches!(self, Self::Versus(_)) {
            return if garbage_can_clear(rules) { Ok(fitting) } else { Err(Unsuited::LastingGarbage) };
        }
        let mut goal = game.root.get("goal").into_iter().flat_map(Node::entries);
        let has_its_goal = goal.any(|(_, value)| value.origin.source.name == part);
        if extends(&part) && has_its_goal {
            return Err(Unsuited::Already);
        }
        for one in rulebook.mods.iter().filter(|one| ends_the_game(one)) {
            if one.program.manifest().hooks.contains(Hook::Match) {
                return Err(Unsuited::OwnEnding);
            }
            fitting.dropped_mods.push(one.name());
        }
        let has_goal_cells = rules.cell_kinds().any(CellTrait::Goal);
        match self {
            Self::Dig if !garbage_can_clear(rules) => return Err(Unsuited::LastingGarbage),
            Self::Ultra | Self::Marathon if has_goal_cells && rules.reads_of_clear(Fact::Goals) => {
                return Err(Unsuited::PaysForGoals);
            }
            _ => {}
        }
        let part = builtin::ruleset(&part).map(|part| Node::parse(&part, &mut Faults::default()));
        let part = part.expect("each mode's part is embedded");
        fitting.demote_goal_cells(game);
        let options = GameOption::all_of(game, library);
        let (sections, levels): (&[&str], _) = match self {
            Self::Dig => (&["goal", "garbage", "fill"], Levels::Any),
            Self::Sprint => (&["goal"], Levels::Stay),
            Self::Marathon => (&["goal"], Levels::RiseFrom(rules.start_level())),
            Self::Ultra | Self::Versus(_) => (&["goal"], Levels::Any),
        };
        let has_one_level = || {
            rules.last_level() == rules.start_level()
                || options.iter().any(|option| option.hides_one_level(game, library))
        };
        match self {
            Self::Dig => fitting.make_room_to_dig(rules, &part),
            Self::Sprint if levels_could_rise(rules, &options) => fitting.set_levels(false, rules),
            Self::Marathon if has_one_level() => fitting.set_levels(10, rules),
            _ => {}
        }
        fitting.trim_options(&options, sections, levels, &part);
        Ok(fitting)
    }
}
