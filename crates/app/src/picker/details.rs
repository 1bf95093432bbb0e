//! The picked ruleset: a look at it, its options and its mods.

use std::path::Path;
use std::sync::Arc;

use eframe::egui::containers::menu::MenuButton;
use eframe::egui::{Button, Context, DragValue, RichText, ScrollArea, Sense, Ui, vec2};
use minoforge_library::{Launch, Ranked, Record, Stages, record_key};
use minoforge_rules::{Faults, LaunchOption, OptionValues, Ruleset, Source, Stage};
use minoforge_session::Rulebook;

use super::preview::Preview;
use crate::app::Request;
use crate::draw::{Palette, piece_in};
use crate::editor::{attack_parts, part_name};
use crate::language::{clock, decimal, grouped, say, t, title};
use crate::preferences::Choice;
use crate::services::Services;
use crate::stages::{besides_stage, progress, stage_buttons};
use crate::theme::{self, named};
use crate::versus::is_made_for_matches;

pub(super) struct Details {
    pub choice: Choice,
    pub launch: Launch,
    options: Vec<LaunchOption>,
    /// If it has any: its stages, and the name of the one to play.
    stages: Option<(Stages, String)>,
    /// Each mod on offer, and its description.
    mods: Vec<(String, String)>,
    /// The rules, their key_of_records, and a game a few pieces in.
    loaded: Result<(Arc<Rulebook>, String, Preview), Faults>,
}

impl Details {
    pub fn new(ctx: &Context, choice: &Choice, extra: &Launch, services: &mut Services) -> Self {
        let library = &services.library;
        let mut launch = Launch { ruleset: choice.ruleset.clone(), ..extra.clone() };
        launch.overrides.options.extend(choice.options.clone());
        let mut plain = launch.clone();
        launch.add_mods(&choice.mods);
        let stages = Stages::of(&launch, library).ok().filter(|stages| !stages.names().is_empty());
        if let Some(stages) = stages.as_ref().filter(|_| !launch.picks_stage()) {
            for launch in [&mut launch, &mut plain] {
                launch.pick_stage(stages.first_unsolved(&services.records));
            }
        }
        let own = library.draft(&plain).ok();
        let stages = stages.zip(own.as_ref().and_then(|draft| Some(draft.stage()?.1.name.clone())));
        // Mods that built-in games are made with are not for adding to others.
        let parts_of_games: Vec<_> = minoforge_library::builtin::games()
            .iter()
            .filter_map(|name| minoforge_library::builtin::ruleset(name))
            .collect();
        let is_free = |name: &String| {
            let mut its_own = own.iter().flat_map(|draft| &draft.mods);
            !its_own.any(|(own, _)| Path::new(own).file_stem() == Path::new(name).file_stem())
                && !parts_of_games.iter().any(|game| game.text.contains(&format!("mods = [\"{name}\"]")))
        };
        let describe = |name: String| {
            let script =
                library.mod_source(&Source::new("", ""), &name).and_then(|source| library.compile(&source));
            (
                name,
                script.map_or_else(
                    |fault| theme::fault_message(&fault),
                    |script| script.manifest().description.clone(),
                ),
            )
        };
        let loaded = library
            .load(&launch)
            .map(|rulebook| (rulebook.clone(), record_key(&rulebook), Preview::start(ctx, rulebook)));
        let mods = services.offered_mods().into_iter().filter(is_free).map(describe).collect();
        if let Ok((rulebook, ..)) = &loaded {
            services.adopt_records(rulebook);
        }
        Self {
            choice: choice.clone(),
            launch,
            options: own.map(|draft| besides_stage(&draft).to_vec()).unwrap_or_default(),
            stages,
            mods,
            loaded,
        }
    }

    /// What Enter asks for.
    pub fn main_request(&self) -> Request {
        match &self.loaded {
            Ok((rulebook, ..)) if is_made_for_matches(rulebook) => Request::Versus(self.launch.clone(), None),
            _ => Request::Play(self.launch.clone()),
        }
    }

    fn buttons(&self, ui: &mut Ui) -> Option<Request> {
        let rulebook = self.loaded.as_ref().ok().map(|loaded| &loaded.0);
        let is_for_matches = rulebook.is_some_and(|rulebook| is_made_for_matches(rulebook));
        let label = match rulebook {
            None => t("Mend it in the editor"),
            Some(_) if is_for_matches => t("Play a match"),
            Some(_) => t("Play"),
        };
        let main = Button::new(RichText::new(label).size(18.0).color(theme::BACKDROP)).fill(theme::ACCENT);
        let mut request = ui.add_sized([180.0, 38.0], main).clicked().then(|| self.main_request());
        let other = |text: &str| Button::new(RichText::new(text).size(16.0)).min_size(vec2(130.0, 38.0));
        let versus = |part| Some(Request::Versus(self.launch.clone(), part));
        if is_for_matches {
            request = request
                .or(ui.add(other(t("Play alone"))).clicked().then(|| Request::Play(self.launch.clone())));
        } else if rulebook.is_some_and(|rulebook| rulebook.rules.is_finite()) {
            // A puzzle is for one.
        } else if rulebook.is_some_and(|rulebook| rulebook.is_versus()) {
            if ui.add(other(t("Play a match"))).clicked() {
                request = versus(None);
            }
        } else if rulebook.is_some() {
            MenuButton::from_button(other(t("Play a match…"))).ui(ui, |ui| {
                theme::note(ui, t("Add these attack rules:"));
                for part in attack_parts() {
                    if ui.button(part_name(&part)).clicked() {
                        request = versus(Some(part));
                    }
                }
            });
        }
        request
    }

    pub fn show(&self, ui: &mut Ui, choice: &mut Choice, services: &Services) -> Option<Request> {
        let mut request = None;
        ui.horizontal_top(|ui| {
            if let Ok((rulebook, _, preview)) = &self.loaded {
                preview.show(ui, Palette::of(rulebook, services));
                ui.add_space(14.0);
            }
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                ui.vertical(|ui| {
                    match &self.loaded {
                        Ok((rulebook, key_of_records, _)) => {
                            summary(
                                ui,
                                Palette::of(rulebook, services),
                                services.records.get(key_of_records),
                            );
                        }
                        Err(faults) => theme::faults(ui, faults),
                    }
                    ui.add_space(8.0);
                    request = ui.horizontal_wrapped(|ui| self.buttons(ui)).inner;
                    if let Some((stages, chosen)) = &self.stages {
                        theme::section(ui, &progress(stages, &services.records));
                        let list = ui.horizontal_wrapped(|ui| {
                            stage_buttons(ui, stages, Some(chosen), &services.records)
                        });
                        if let Some(name) = list.inner {
                            // Another stage may be of another game, with other options.
                            choice.options.retain(|pick| {
                                pick.0 != Stage::OPTION && self.is_shared(pick, &name, services)
                            });
                            choice.options.push((Stage::OPTION.to_owned(), name));
                        }
                    }
                    if !self.options.is_empty() {
                        theme::section(ui, t("Options"));
                        option_widgets(ui, &self.options, &mut choice.options);
                    }
                    self.mod_switches(ui, &mut choice.mods);
                });
            });
        });
        request
    }

    /// Whether this stage has the option too, and the choice.
    fn is_shared(&self, pick: &(String, String), stage: &str, services: &Services) -> bool {
        let mut launch = self.launch.clone();
        launch.overrides.options = vec![pick.clone()];
        launch.pick_stage(Some(stage));
        services.library.draft(&launch).is_ok_and(|draft| draft.option_faults.0.is_empty())
    }

    /// What the picker opens on next time. A stage is left out, since by then another may be the first unsolved.
    pub fn choice_to_remember(&self) -> Choice {
        let mut choice = self.choice.clone();
        choice.options.retain(|pick| self.stages.is_none() || pick.0 != Stage::OPTION);
        choice
    }

    fn mod_switches(&self, ui: &mut Ui, chosen: &mut Vec<String>) {
        theme::section(ui, t("Mods"));
        chosen.retain(|name| self.mods.iter().any(|offered| offered.0 == *name));
        for (name, description) in &self.mods {
            ui.horizontal(|ui| {
                let mut on = chosen.contains(name);
                if ui.checkbox(&mut on, crate::language::mod_name(name)).changed() {
                    chosen.retain(|other| other != name);
                    chosen.extend(on.then(|| name.clone()));
                }
                ui.add(
                    eframe::egui::Label::new(RichText::new(t(description)).small().color(theme::DIM))
                        .truncate(),
                );
            });
        }
    }
}

fn summary(ui: &mut Ui, palette: Palette<'_>, record: Option<&Record>) {
    let rules = palette.rules;
    ui.label(RichText::new(t(&rules.description)).size(16.0));
    let kinds = rules.pieces().len();
    theme::note(ui, say!("field-summary", width = rules.grid.width, height = rules.grid.height, kinds));
    piece_gallery(ui, palette);
    match record.and_then(|record| best_result(record, rules)) {
        Some(best) => ui.label(RichText::new(say!("best", result = best)).color(theme::ACCENT)),
        None => theme::note(ui, t("No result yet with these options and mods.")),
    };
}

pub fn piece_gallery(ui: &mut Ui, palette: Palette<'_>) {
    ui.horizontal_wrapped(|ui| {
        for piece in palette.rules.piece_ids() {
            let (rect, response) = ui.allocate_exact_size(vec2(52.0, 44.0), Sense::hover());
            ui.painter().rect_filled(rect, 5.0, theme::CARD);
            piece_in(ui.painter(), palette, piece, rect.shrink(4.0), 11.0, 1.0);
            response.on_hover_text(&palette.rules.piece(piece).name);
        }
    });
}

/// A result by a mod's measure, without the measure's name.
pub fn ranked_result(ranked: &Ranked) -> String {
    ranked.shown.as_deref().map_or_else(|| decimal(ranked.value), |shown| t(shown).to_owned())
}

/// What a mod ranks games by, or else the time in a race, or else the score.
pub fn best_result(record: &Record, rules: &Ruleset) -> Option<String> {
    if let Some(best) = record.ranks.first() {
        return Some(format!("{} {}", t(&best.label), ranked_result(best)));
    }
    let is_race = minoforge_library::is_race(rules);
    let time = record
        .frames
        .filter(|_| is_race)
        .map(|frames| clock(frames as f64 / rules.timing.tick_rate.to_f64()));
    time.or(record.score.filter(|_| !is_race).map(grouped))
}

/// Returns whether a pick changed.
pub fn option_widgets(ui: &mut Ui, options: &[LaunchOption], picks: &mut Vec<(String, String)>) -> bool {
    let before = picks.clone();
    picks.retain(|pick| pick.0 == Stage::OPTION || options.iter().any(|option| option.name == pick.0));
    for option in options {
        let mut chosen = option.chosen.clone();
        ui.horizontal_wrapped(|ui| {
            ui.label(title(&option.name)).on_hover_text(t(&option.description));
            match &option.values {
                OptionValues::Choices(choices) => {
                    for choice in choices {
                        ui.selectable_value(&mut chosen, choice.clone(), title(choice));
                    }
                }
                OptionValues::Range(range) => {
                    let mut number = chosen.parse().unwrap_or(*range.start());
                    let mut changed = named(
                        ui.add(DragValue::new(&mut number).range(range.clone()).speed(0.1)),
                        &option.name,
                    )
                    .changed();
                    for (sign, step) in [("−", -1), ("+", 1)] {
                        if ui.add_enabled(range.contains(&(number + step)), Button::new(sign)).clicked() {
                            (number, changed) = (number + step, true);
                        }
                    }
                    chosen = if changed { number.to_string() } else { option.chosen.clone() };
                }
            }
        });
        if chosen != option.chosen {
            picks.retain(|pick| pick.0 != option.name);
            picks.push((option.name.clone(), chosen));
        }
    }
    *picks != before
}
