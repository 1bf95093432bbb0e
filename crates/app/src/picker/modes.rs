//! The ways in which the picked game can be played.

use eframe::egui::{Button, TextWrapMode, Ui};
use minoforge_library::{Fitting, Library, Mode, Unsuited};
use minoforge_rules::Draft;
use minoforge_session::Rulebook;

use super::choice::{Choice, Way};
use crate::editor::part_name;
use crate::language::{say, t};
use crate::theme::{self, named};
use crate::versus::is_made_for_matches;

impl Way {
    const MODES: [Self; 5] = [Self::Sprint, Self::Dig, Self::Ultra, Self::Marathon, Self::Versus];

    fn mode(self, attack: &str) -> Option<Mode> {
        Some(match self {
            Self::AsItIs => return None,
            Self::Sprint => Mode::Sprint,
            Self::Dig => Mode::Dig,
            Self::Ultra => Mode::Ultra,
            Self::Marathon => Mode::Marathon,
            Self::Versus => Mode::Versus(attack.to_owned()),
        })
    }

    pub(super) fn label(self) -> &'static str {
        self.mode("").map_or(t("As it is"), |mode| t(mode.title()))
    }

    pub(super) fn description(self) -> &'static str {
        self.mode("").map_or("", |mode| t(mode.description()))
    }
}

/// A ruleset's name in the player's language. That of a game in a mode is translated in its two halves.
pub fn game_title(name: &str) -> String {
    let in_mode = name.rsplit_once(": ").and_then(|(game, mode)| {
        let way = Way::MODES.into_iter().find(|way| way.mode("").is_some_and(|own| own.title() == mode))?;
        Some(say!("game-in-mode", game = t(game), mode = way.label()))
    });
    in_mode.unwrap_or_else(|| t(name).to_owned())
}

/// The default offers none, as for a game with a fault.
#[derive(Default)]
pub(super) struct Modes {
    fits: Vec<(Way, Result<Fitting, Unsuited>)>,
    /// The attack parts to choose from; none if the game has attack rules of its own.
    attacks: Vec<String>,
    is_for_matches: bool,
}

impl Modes {
    pub fn of(game: &Draft, rulebook: &Rulebook, library: &Library) -> Self {
        let fit = |way: Way| Some((way, way.mode("")?.fit(game, rulebook, library)));
        Self {
            fits: Way::MODES.into_iter().filter_map(fit).collect(),
            attacks: if rulebook.is_versus() { Vec::new() } else { Mode::attacks(&rulebook.rules) },
            is_for_matches: is_made_for_matches(rulebook),
        }
    }

    fn fitting(&self, way: Way) -> Option<&Fitting> {
        self.fits.iter().find(|fit| fit.0 == way)?.1.as_ref().ok()
    }

    /// The one that is chosen, unless the game has since been edited so that it does not suit.
    pub fn way(&self, choice: &Choice) -> Way {
        let wanted = choice.mode.or(self.is_for_matches.then_some(Way::Versus));
        wanted.filter(|&way| self.fitting(way).is_some()).unwrap_or(Way::AsItIs)
    }

    pub fn attack(&self, choice: &Choice) -> Option<&String> {
        let chosen = self.attacks.iter().find(|&name| choice.attack.as_ref() == Some(name));
        chosen.or(self.attacks.first()).filter(|_| self.way(choice) == Way::Versus)
    }

    /// What must be added to the game to play it so.
    pub fn mode(&self, choice: &Choice) -> Option<Mode> {
        match self.way(choice) {
            Way::Versus => Way::Versus.mode(self.attack(choice)?),
            way => way.mode(""),
        }
    }

    /// Returns the way that was clicked.
    pub fn buttons(&self, ui: &mut Ui, choice: &Choice) -> Option<Way> {
        let offered: Vec<_> = Way::MODES.into_iter().filter(|&way| self.fitting(way).is_some()).collect();
        let mut clicked = None;
        if !offered.is_empty() {
            theme::section(ui, t("Mode"));
            ui.horizontal_wrapped(|ui| {
                for way in [Way::AsItIs].into_iter().chain(offered) {
                    let button = Button::new(way.label())
                        .selected(way == self.way(choice))
                        .wrap_mode(TextWrapMode::Extend);
                    if named(ui.add(button), &format!("mode {}", way.label())).clicked() {
                        clicked = Some(way);
                    }
                }
            });
        }
        clicked.filter(|&way| way != self.way(choice))
    }

    pub fn attack_buttons(&self, ui: &mut Ui, choice: &mut Choice) {
        let Some(chosen) = self.attack(choice) else { return };
        ui.horizontal_wrapped(|ui| {
            ui.label(t("Attack rules"));
            for name in &self.attacks {
                if ui.selectable_label(name == chosen, part_name(&format!("parts/attack/{name}"))).clicked() {
                    choice.attack = Some(name.clone());
                }
            }
        });
    }

    /// What the chosen mode leaves out of the game, and why any other is not on offer.
    pub fn notes(&self, ui: &mut Ui, choice: &Choice) {
        let dropped = self.fitting(self.way(choice)).map_or(&[][..], |fitting| &fitting.dropped_mods);
        if !dropped.is_empty() {
            theme::note(ui, say!("mode-drops-mods", count = dropped.len(), mods = dropped.join(", ")));
        }
        for why in Unsuited::ALL {
            let refused = self.fits.iter().filter(|fit| fit.1.as_ref().is_err_and(|own| *own == why));
            let modes: Vec<_> = refused.map(|fit| fit.0.label()).collect();
            if !modes.is_empty() {
                theme::note(ui, say!("mode-unsuited", modes = modes.join(" / "), why = t(why.reason())));
            }
        }
    }
}
