//! The picked ruleset: a look at it, its options and its mods.

use std::sync::Arc;

use eframe::egui::{Button, DragValue, RichText, ScrollArea, Sense, Ui, vec2};
use minoforge_bot::{Bot, Strategy};
use minoforge_engine::{Game, Setup};
use minoforge_library::{Launch, Record, Rulebook};
use minoforge_rules::{Faults, LaunchOption, OptionValues, Ruleset, Source};

use crate::draw::{FieldView, Palette, piece_in};
use crate::language::{clock, grouped, t, tf, title};
use crate::preferences::Choice;
use crate::services::Services;
use crate::theme::{self, named};

pub(super) struct Details {
    pub choice: Choice,
    pub launch: Launch,
    options: Vec<LaunchOption>,
    /// Each mod on offer, and its description.
    mods: Vec<(String, String)>,
    /// The rules, their fingerprint, and a game a few pieces in.
    loaded: Result<(Arc<Rulebook>, String, Game), Faults>,
}

impl Details {
    pub fn new(choice: &Choice, extra: &Launch, services: &Services) -> Self {
        let library = &services.library;
        let mut launch = Launch { ruleset: choice.ruleset.clone(), ..extra.clone() };
        launch.overrides.options.extend(choice.options.clone());
        let own = library.draft(&launch).ok();
        launch.add_mods(&choice.mods);
        // Mods that built-in games are made with are not for adding to others.
        let parts_of_games: Vec<_> = minoforge_library::builtin::games()
            .iter()
            .filter_map(|name| minoforge_library::builtin::ruleset(name))
            .collect();
        let is_free = |name: &String| {
            !parts_of_games.iter().any(|game| game.text.contains(&format!("mods = [\"{name}\"]")))
        };
        let describe = |name: String| {
            let script =
                library.mod_source(&Source::new("", ""), &name).and_then(|source| library.compile(&source));
            (name, script.map_or_else(|fault| fault.message, |script| script.manifest().description.clone()))
        };
        let loaded = library.load(&launch).and_then(|rulebook| {
            let mut game = Game::new(rulebook.rules.clone(), &Setup::default(), Vec::new())
                .map_err(|error| error.into_fault())?;
            let mut bot = Bot::new(Strategy::Dellacherie, rulebook.rules.clone());
            (0..6).for_each(|_| _ = bot.place(&mut game));
            Ok((rulebook.clone(), rulebook.fingerprint(), game))
        });
        let mods = library.mod_names().into_iter().filter(is_free).map(describe).collect();
        Self {
            choice: choice.clone(),
            launch,
            options: own.map(|draft| draft.options).unwrap_or_default(),
            mods,
            loaded,
        }
    }

    /// Returns whether to play.
    pub fn show(&self, ui: &mut Ui, name: &str, choice: &mut Choice, services: &Services) -> bool {
        ui.label(RichText::new(t(name)).size(30.0));
        let mut play = false;
        ui.horizontal_top(|ui| {
            let palette = self.loaded.as_ref().ok().map(|(rulebook, ..)| Palette {
                rules: &rulebook.rules,
                color_blind: services.preferences.color_blind,
            });
            if let (Some(palette), Ok((.., game))) = (palette, &self.loaded) {
                let (grid, (room, _)) = (
                    &palette.rules.grid,
                    ui.allocate_exact_size(
                        vec2(ui.available_width() * 0.36, ui.available_height()),
                        Sense::hover(),
                    ),
                );
                let view = FieldView::fit(
                    room.shrink(3.0),
                    (grid.width, grid.height),
                    FieldView::headroom(palette.rules),
                    ui.pixels_per_point(),
                );
                let lift = (room.top() + 10.0 + FieldView::headroom(palette.rules) as f32 * view.cell
                    - view.rect.top())
                .min(0.0)
                .round();
                view.moved(vec2(0.0, lift)).still(ui.painter(), palette, game.board(), None, game.piece());
                ui.add_space(14.0);
            }
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                ui.vertical(|ui| {
                    match (&self.loaded, palette) {
                        (Ok((_, fingerprint, _)), Some(palette)) => {
                            summary(ui, palette, services.records.get(fingerprint))
                        }
                        (loaded, _) => {
                            loaded.as_ref().err().into_iter().for_each(|faults| theme::faults(ui, faults))
                        }
                    }
                    ui.add_space(8.0);
                    let label = if self.loaded.is_ok() { t("Play") } else { t("Mend it in the editor") };
                    play = ui
                        .add_sized(
                            [180.0, 38.0],
                            Button::new(RichText::new(label).size(18.0).color(theme::BACKDROP))
                                .fill(theme::ACCENT),
                        )
                        .clicked();
                    if !self.options.is_empty() {
                        theme::section(ui, t("Options"));
                        option_widgets(ui, &self.options, &mut choice.options);
                    }
                    self.mod_switches(ui, &mut choice.mods);
                });
            });
        });
        play
    }

    fn mod_switches(&self, ui: &mut Ui, chosen: &mut Vec<String>) {
        theme::section(ui, t("Mods"));
        chosen.retain(|name| self.mods.iter().any(|offered| offered.0 == *name));
        for (name, description) in &self.mods {
            ui.horizontal(|ui| {
                let mut on = chosen.contains(name);
                if ui.checkbox(&mut on, name).changed() {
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
    theme::note(
        ui,
        tf(
            "{} × {} field, {} kinds of piece",
            &[&rules.grid.width, &rules.grid.height, &rules.pieces().len()],
        ),
    );
    piece_gallery(ui, palette);
    match record.and_then(|record| best_result(record, rules)) {
        Some(best) => ui.label(RichText::new(tf("Best: {}", &[&best])).color(theme::ACCENT)),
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

/// The time in a race, and otherwise the score.
pub fn best_result(record: &Record, rules: &Ruleset) -> Option<String> {
    let is_race =
        rules.goal.garbage || (rules.goal.lines.is_some() && rules.last_level() == rules.start_level());
    let time = record
        .frames
        .filter(|_| is_race)
        .map(|frames| clock(frames as f64 / rules.timing.tick_rate.to_f64()));
    time.or(record.score.filter(|_| !is_race).map(grouped))
}

/// Returns whether a pick changed.
pub fn option_widgets(ui: &mut Ui, options: &[LaunchOption], picks: &mut Vec<(String, String)>) -> bool {
    let before = picks.clone();
    picks.retain(|pick| options.iter().any(|option| option.name == pick.0));
    for option in options {
        let mut chosen = option.chosen.clone();
        ui.horizontal_wrapped(|ui| {
            ui.label(title(&option.name)).on_hover_text(t(&option.description));
            match &option.values {
                OptionValues::Choices(choices) => choices
                    .iter()
                    .for_each(|choice| _ = ui.selectable_value(&mut chosen, choice.clone(), title(choice))),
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
