//! The set-up card: who plays, by which rules, and for how long.

use eframe::egui::{Button, Context, DragValue, RichText, TextEdit, Ui};
use minoforge_bot::Contender;
use minoforge_library::{Document, Launch};
use minoforge_rules::{Fault, Faults, LaunchOption, limits};
use minoforge_session::Seat;

use super::lineup::{Entrant, Kind, RightRules, Strength};
use super::scene::color_of;
use super::source::with_options;
use super::{Versus, side_name};
use crate::editor::{attack_parts, part_name, use_attack_part, widgets};
use crate::gamepad::Gamepads;
use crate::job::Job;
use crate::keys::Command;
use crate::language::{say, t};
use crate::picker::option_widgets;
use crate::play::overlay::heading;
use crate::services::Services;
use crate::theme::{self, named};

#[derive(Default)]
pub(super) struct Card {
    /// What is wrong with the rules chosen.
    pub faults: Faults,
    /// Why each side's bot would not play.
    pub refusals: [Option<Fault>; 2],
    /// The versus games, by their ids and names, once they are asked for.
    games: Option<Job<Vec<(String, String)>>>,
    /// Whether another ruleset was asked for before those had loaded.
    awaits_games: bool,
    /// The options of the right side's rules, once they are asked for.
    options: Option<Vec<LaunchOption>>,
}

impl Card {
    pub fn forget_rules(&mut self) {
        *self = Self { games: self.games.take(), ..Self::default() };
    }

    fn games(&mut self, ctx: &Context, services: &Services) -> Option<&[(String, String)]> {
        let job = self.games.get_or_insert_with(|| {
            let named = |listing: minoforge_library::Listing| {
                let rulebook = listing.loaded.ok().filter(|rulebook| rulebook.is_versus())?;
                let name =
                    if listing.path.is_some() { theme::file_name(&listing.id) } else { &rulebook.rules.name };
                Some((listing.id.clone(), name.to_owned()))
            };
            let library = services.library.clone();
            Job::start(ctx, move |_| library.catalog().into_iter().filter_map(named).collect())
        });
        job.result_between_clicks(ctx).map(Vec::as_slice)
    }
}

impl Versus {
    pub(super) fn set_up(&mut self, ui: &mut Ui, document: &mut Document, services: &mut Services) {
        let before = self.lineup.clone();
        heading(ui, t("Versus"), theme::TEXT, false);
        ui.columns_const(|[left, right]| {
            for (seat, column) in Seat::BOTH.into_iter().zip([left, right]) {
                column.vertical(|ui| self.side(ui, seat, services));
            }
        });
        ui.separator();
        self.length(ui);
        if !self.is_from_replay {
            self.right_rules(ui, document, services);
        }
        if !document.rulebook.is_versus() {
            ui.colored_label(theme::ACCENT, t("This game has no attack rules. Add some to play a match:"));
            ui.horizontal_wrapped(|ui| {
                for part in attack_parts() {
                    if ui.button(part_name(&part)).clicked() {
                        use_attack_part(document, &part);
                    }
                }
            });
        } else if let Some(fault) = self.edited.iter().find_map(|rulebook| rulebook.check_versus().err()) {
            theme::faults(ui, &fault.into());
        }
        theme::faults(ui, &self.card.faults);
        if self.lineup == before {
            return;
        }
        self.card.refusals = Default::default();
        self.follow_length();
        if self.lineup.right_rules != before.right_rules {
            self.renew(document, services, self.seed());
        }
        if !self.is_from_replay {
            services.preferences.lineup = self.lineup.clone();
        }
    }

    fn side(&mut self, ui: &mut Ui, seat: Seat, services: &Services) {
        ui.label(RichText::new(side_name(seat)).size(16.0).color(color_of(seat)));
        let entrant = &mut self.lineup.entrants[seat.index()];
        kinds(ui, seat, &mut entrant.kind);
        // Of one height for all kinds, so that a choice moves no other control.
        ui.allocate_ui(eframe::egui::vec2(ui.available_width(), 104.0), |ui| {
            ui.set_min_height(104.0);
            let entrant = &mut self.lineup.entrants[seat.index()];
            match entrant.kind {
                Kind::Keyboard => self.keys(ui, seat, services),
                Kind::Pad => {
                    _ = theme::note(ui, t("With two pads, the first that is pressed plays on the left."))
                }
                Kind::Bot => {
                    ui.add_enabled_ui(entrant.model().is_none(), |ui| strength(ui, seat, entrant));
                    let model = TextEdit::singleline(&mut entrant.model)
                        .hint_text(t("Or the file of your own player model"));
                    named(
                        ui.add(model.desired_width(ui.available_width() - 12.0)),
                        &format!("{} model", seat.name()),
                    );
                }
                Kind::Program => {
                    let command =
                        TextEdit::singleline(&mut entrant.command).hint_text(t("The command that starts it"));
                    named(
                        ui.add(command.desired_width(ui.available_width() - 12.0)),
                        &format!("{} command", seat.name()),
                    );
                    theme::note(ui, t("Any program that speaks TBP, the common protocol of bots."));
                    strength(ui, seat, entrant);
                }
            }
        });
        if let Some(fault) = &self.card.refusals[seat.index()] {
            theme::faults(ui, &fault.clone().into());
        }
    }

    fn keys(&self, ui: &mut Ui, seat: Seat, services: &Services) {
        let Some(controls) = self.controls(seat, &services.preferences.keys) else { return };
        let commands: Vec<_> = controls.buttons().map(Command::Game).collect();
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (1.0, 18.0);
        ui.add_space(4.0);
        ui.columns_const(|[first, second]| {
            for (column, half) in [first, second].into_iter().zip(commands.chunks(commands.len().div_ceil(2)))
            {
                for &command in half {
                    column.horizontal(|ui| {
                        ui.label(RichText::new(controls.label(command)).small().color(theme::DIM));
                        ui.label(controls.describe(command));
                    });
                }
            }
        });
    }

    fn length(&mut self, ui: &mut Ui) {
        // A match that is taken over cannot be made shorter than it already is.
        let least = self.contest.wins().into_iter().max().unwrap_or(0) + u32::from(!self.contest.is_over());
        let (old, range) =
            (self.contest.first_to(), least.max(1)..=(limits::ROUNDS_TO_WIN as u32).max(least));
        let mut rounds = old;
        ui.horizontal(|ui| {
            ui.label(t("Rounds to win"));
            named(ui.add(DragValue::new(&mut rounds).range(range.clone()).speed(0.05)), "rounds to win");
            for (sign, next) in [("−", rounds.saturating_sub(1)), ("+", rounds + 1)] {
                if ui.add_enabled(range.contains(&next), Button::new(sign)).clicked() {
                    rounds = next;
                }
            }
        });
        if rounds != old {
            self.lineup.first_to = Some(rounds).filter(|&rounds| rounds != self.usual_length());
        }
    }

    fn right_rules(&mut self, ui: &mut Ui, document: &Document, services: &Services) {
        let (card, choice) = (&mut self.card, &mut self.lineup.right_rules);
        ui.horizontal_wrapped(|ui| {
            ui.label(t("The right side has"));
            ui.selectable_value(choice, RightRules::Same, t("the same rules"));
            let has_options = matches!(choice, RightRules::Options(_));
            let is_offered = has_options || !document.draft.options.is_empty();
            if is_offered && ui.selectable_label(has_options, t("other options")).clicked() && !has_options {
                *choice = RightRules::Options(document.options().to_vec());
            }
            let is_other = matches!(choice, RightRules::Other(..));
            let other = ui.selectable_label(is_other || card.awaits_games, t("another ruleset"));
            card.awaits_games |= other.clicked() && !is_other;
            if card.awaits_games
                && let Some(games) = card.games(ui.ctx(), services)
            {
                if let Some((id, _)) = games.iter().find(|game| game.0 != self.lineup.ruleset) {
                    *choice = RightRules::Other(id.clone(), Vec::new());
                }
                card.awaits_games = false;
            }
            if let RightRules::Other(chosen, _) = choice {
                let games = card.games(ui.ctx(), services).unwrap_or_default();
                let name = |id: &str| {
                    t(games.iter().find(|game| game.0 == id).map_or(id, |game| &game.1)).to_owned()
                };
                let ids: Vec<_> = games.iter().map(|game| game.0.clone()).collect();
                if let Some(id) = widgets::pick(ui, "right ruleset", &name(chosen), &ids, name) {
                    *choice = RightRules::Other(id.clone(), Vec::new());
                }
            }
        });
        if matches!(choice, RightRules::Same) {
            return;
        }
        let options = card.options.get_or_insert_with(|| match &*choice {
            RightRules::Same => Vec::new(),
            RightRules::Options(picks) => document.under_options(picks).0.options,
            // A ruleset that cannot be read is among the card's faults.
            RightRules::Other(id, picks) => services
                .library
                .draft(&with_options(Launch::of(id), picks))
                .map(|draft| draft.options)
                .unwrap_or_default(),
        });
        if let RightRules::Options(picks) | RightRules::Other(_, picks) = choice {
            option_widgets(ui, options, picks);
        }
    }
}

fn kinds(ui: &mut Ui, seat: Seat, chosen: &mut Kind) {
    let kinds = [
        (Kind::Keyboard, t("Keyboard"), "keyboard"),
        (Kind::Pad, t("Pad"), "pad"),
        (Kind::Bot, t("Bot"), "bot"),
        (Kind::Program, t("Program"), "program"),
    ];
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for (kind, label, name) in kinds {
            let button = Button::new(label).selected(*chosen == kind);
            let response = ui.add_enabled(kind != Kind::Pad || Gamepads::ARE_BUILT_IN, button);
            let response = response.on_disabled_hover_text(t("This program was built without gamepads."));
            if named(response, &format!("{} {name}", seat.name())).clicked() {
                *chosen = kind;
            }
        }
    });
}

/// For an outside program, this is only how fast its moves are pressed.
fn strength(ui: &mut Ui, seat: Seat, entrant: &mut Entrant) {
    ui.horizontal_wrapped(|ui| {
        ui.label(if entrant.kind == Kind::Bot { t("Strength") } else { t("Speed") });
        ui.spacing_mut().item_spacing.x = 2.0;
        for (number, strength) in (1..).zip(Strength::ALL) {
            let button = ui.add(Button::new(format!("{number}")).selected(entrant.strength == strength));
            if named(button, &format!("{} strength {number}", seat.name())).clicked() {
                entrant.strength = strength;
            }
        }
    });
    let pace = say!("bot-pace", seconds = format!("{:.2}", entrant.strength.pace()));
    let note = match (entrant.kind, entrant.strength.contender()) {
        (Kind::Bot, Contender::Person(_)) => {
            format!("{} · {}", entrant.strength.name(), t("has a person's limits"))
        }
        (Kind::Bot, _) => format!("{} · {pace}", entrant.strength.name()),
        _ => pace,
    };
    theme::note(ui, note);
}
