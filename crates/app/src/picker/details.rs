//! The picked game: its preview, and how it is to be played.

use eframe::egui::{Button, Context, RichText, ScrollArea, Ui, vec2};
use minoforge_library::{Launch, Library};
use minoforge_rules::{Draft, LaunchOption, Stage};

use super::choice::{Choice, Way, toggle};
use super::entry::Entry;
use super::loaded::Loaded;
use super::modes::Modes;
use super::mods::Mods;
use super::options::option_row;
use super::preview::{Motion, Preview};
use super::summary;
use crate::app::Request;
use crate::draw::Palette;
use crate::job::Job;
use crate::language::t;
use crate::services::Services;
use crate::stages::{progress, stage_buttons};
use crate::theme::{self, named};

pub(super) struct Details {
    /// What it shows, or will once `loading` is done.
    pub choice: Choice,
    /// What a mode is put after, since a file may be called `GAME+MODE`.
    exact_name: String,
    /// What the command line lays over whichever ruleset is picked.
    extra: Launch,
    /// The game with nothing chosen.
    draft: Option<Draft>,
    plain: Loaded,
    modes: Modes,
    loaded: Loaded,
    loading: Option<Job<Loaded>>,
    preview: Option<Preview>,
}

/// An option or a mode may have mods that the plain game lacks.
fn brings_mods(launch: &Launch, library: &Library) -> bool {
    library.draft(launch).is_ok_and(|draft| !draft.mods.is_empty())
}

impl Details {
    pub fn new(
        ctx: &Context,
        entry: &Entry,
        choice: &Choice,
        extra: &Launch,
        services: &mut Services,
    ) -> Self {
        let draft = services.library.draft(&Launch::of(&entry.listing.id)).ok();
        let plain = Loaded::of(draft.as_ref(), entry.listing.loaded.clone());
        let game = draft.as_ref().zip(entry.listing.loaded.as_ref().ok());
        let mut details = Self {
            choice: choice.clone(),
            exact_name: entry.listing.exact_name(),
            extra: extra.clone(),
            modes: game
                .map(|(draft, rulebook)| Modes::of(draft, rulebook, &services.library))
                .unwrap_or_default(),
            draft,
            loaded: plain.clone(),
            plain,
            loading: None,
            preview: None,
        };
        details.load(ctx, services);
        details
    }

    /// Keeps up with a change of mode, options or mods.
    pub fn follow(&mut self, ctx: &Context, choice: &Choice, services: &mut Services) {
        if self.choice != *choice {
            self.choice = choice.clone();
            self.load(ctx, services);
        }
        if let Some(loaded) = self.loading.as_ref().and_then(|job| job.result_between_clicks(ctx)).cloned() {
            self.take(ctx, loaded, services);
        }
    }

    /// Loading runs mods, so where there are any it is done on another thread.
    fn load(&mut self, ctx: &Context, services: &mut Services) {
        let (launch, mods) = (self.launch_without_mods(), self.choice.mods.clone());
        let adds_mods = !mods.is_empty() || !launch.overrides.layers.is_empty();
        let has_stages = self.draft.as_ref().is_some_and(|draft| !draft.stages.is_empty());
        if launch.ruleset == self.choice.ruleset
            && launch.overrides.options.is_empty()
            && !adds_mods
            && !has_stages
        {
            self.take(ctx, self.plain.clone(), services);
        } else if !adds_mods && self.plain.own_mods.is_empty() && !brings_mods(&launch, &services.library) {
            self.take(ctx, Loaded::load(launch, &mods, &services.library, &services.records), services);
        } else {
            let (library, records) = (services.library.clone(), services.records.clone());
            self.loading = Some(Job::start(ctx, move |_| Loaded::load(launch, &mods, &library, &records)));
            self.preview = None;
        }
    }

    fn take(&mut self, ctx: &Context, loaded: Loaded, services: &mut Services) {
        self.preview = loaded.rules.as_ref().ok().map(|(rulebook, _)| {
            services.adopt_records(rulebook);
            Preview::start(ctx, rulebook.clone(), self.is_match())
        });
        (self.loaded, self.loading) = (loaded, None);
    }

    fn is_match(&self) -> bool {
        self.modes.way(&self.choice) == Way::Versus
    }

    fn launch_without_mods(&self) -> Launch {
        let in_mode = self.modes.mode(&self.choice).map(|mode| mode.of(&self.exact_name));
        let ruleset = in_mode.unwrap_or_else(|| self.choice.ruleset.clone());
        let mut launch = Launch { ruleset, ..self.extra.clone() };
        launch.overrides.options.extend(self.choice.options.clone());
        launch
    }

    pub fn launch(&self) -> Launch {
        let mut launch = self.launch_without_mods();
        launch.add_mods(&self.choice.mods);
        if let Some((_, stage)) = self.loaded.stages.as_ref().filter(|_| !launch.picks_stage()) {
            launch.pick_stage(Some(stage));
        }
        launch
    }

    /// What Enter asks for. A game that can be played becomes the most recent.
    pub fn play(&self, services: &mut Services) -> Request {
        services.preferences.last_choice = self.choice_to_remember();
        if self.loaded.rules.is_err() {
            return Request::Play(self.launch());
        }
        services.preferences.picker.note_started(self.choice_to_remember());
        if self.is_match() { Request::Versus(self.launch()) } else { Request::Play(self.launch()) }
    }

    /// What the picker opens on next time. A stage is left out, since by then another may be the first unsolved.
    pub fn choice_to_remember(&self) -> Choice {
        let mut choice = self.choice.clone();
        choice.options.retain(|pick| self.loaded.stages.is_none() || pick.0 != Stage::OPTION);
        Choice { mode: Some(self.modes.way(&choice)), attack: self.modes.attack(&choice).cloned(), ..choice }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        choice: &mut Choice,
        (mods, motion): (&Mods, Motion),
        services: &mut Services,
    ) -> Option<Request> {
        let row = ui.horizontal_top(|ui| {
            if let Ok((rulebook, _)) = &self.loaded.rules {
                let (_, room) = ui.allocate_space(vec2(ui.available_width() * 0.36, ui.available_height()));
                Preview::show(self.preview.as_mut(), ui, room, rulebook, motion, services);
                ui.add_space(14.0);
            }
            let column = ScrollArea::vertical().id_salt(&self.choice.ruleset).auto_shrink(false);
            column.show(ui, |ui| ui.vertical(|ui| self.column(ui, choice, mods, services)).inner).inner
        });
        row.inner
    }

    fn column(
        &self,
        ui: &mut Ui,
        choice: &mut Choice,
        mods: &Mods,
        services: &mut Services,
    ) -> Option<Request> {
        let mut request = ui.horizontal_wrapped(|ui| self.buttons(ui, services)).inner;
        ui.add_space(4.0);
        match &self.loaded.rules {
            Ok((rulebook, _)) => {
                // As high as two lines, so that choosing a mode does not move the buttons under the pointer.
                ui.scope(|ui| {
                    ui.set_min_height(48.0);
                    ui.label(RichText::new(t(&rulebook.rules.description)).size(16.0));
                });
            }
            Err(faults) => _ = ui.scope(|ui| theme::faults(ui, faults)),
        }
        let way = self.modes.buttons(ui, choice);
        self.modes.attack_buttons(ui, choice);
        self.stages(ui, choice, services);
        self.options(ui, choice);
        if let Some(way) = way {
            // The next mode may have an option of the same name.
            choice.options.retain(|pick| self.is_the_games_own(&pick.0));
            choice.mode = Some(way);
        }
        mods.show(ui, &self.loaded.own_mods, &mut choice.mods, &services.library);
        if let Ok((rulebook, key_of_records)) = &self.loaded.rules {
            if !self.is_match() && self.loading.is_none() {
                request = summary::results(ui, key_of_records, &rulebook.rules, services).or(request);
            }
            summary::field_and_pieces(ui, Palette::of(rulebook, services));
        }
        request
    }

    fn buttons(&self, ui: &mut Ui, services: &mut Services) -> Option<Request> {
        let label = if self.loaded.rules.is_ok() { t("Play") } else { t("Mend it in the editor") };
        let play = Button::new(RichText::new(label).size(18.0).color(theme::BACKDROP)).fill(theme::ACCENT);
        let width = (ui.available_width() - 46.0).clamp(60.0, 180.0);
        let request = ui.add_sized([width, 38.0], play).clicked().then(|| self.play(services));
        let favourites = &mut services.preferences.picker.favourites;
        let is_favourite = favourites.contains(&self.choice.ruleset);
        let star = RichText::new("★").size(18.0).color(if is_favourite { theme::ACCENT } else { theme::DIM });
        let hint = if is_favourite { t("Remove from favourites") } else { t("Add to favourites") };
        if named(ui.add_sized([38.0, 38.0], Button::new(star)), hint).on_hover_text(hint).clicked() {
            toggle(favourites, &self.choice.ruleset);
        }
        request
    }

    fn is_the_games_own(&self, option: &str) -> bool {
        self.modes.mode(&self.choice).is_none() || self.plain.options.iter().any(|own| own.name == option)
    }

    /// The mode's own come first, under its buttons.
    fn options(&self, ui: &mut Ui, choice: &mut Choice) {
        let options = &self.loaded.options;
        if self.loading.is_none() {
            // The game may have lost an option, or a choice, since it was picked.
            let is_in_force = |(name, value): &(String, String)| {
                options.iter().any(|option| option.name == *name && option.chosen.eq_ignore_ascii_case(value))
            };
            let is_stage = |name: &str| self.loaded.stages.is_some() && name == Stage::OPTION;
            choice.options.retain(|pick| is_stage(&pick.0) || is_in_force(pick));
        }
        let mut row = |ui: &mut Ui, option: &LaunchOption| {
            let pick = choice.options.iter().find(|pick| pick.0 == option.name);
            let chosen = pick.map_or(&option.chosen, |pick| &pick.1).clone();
            option_row(ui, &LaunchOption { chosen, ..option.clone() }, &mut choice.options);
        };
        let (own, of_mode): (Vec<_>, Vec<_>) =
            options.iter().partition(|option| self.is_the_games_own(&option.name));
        for option in of_mode {
            row(ui, option);
        }
        self.modes.notes(ui, &self.choice);
        if !own.is_empty() {
            theme::section(ui, t("Options"));
        }
        for option in own {
            row(ui, option);
        }
    }

    fn stages(&self, ui: &mut Ui, choice: &mut Choice, services: &Services) {
        let Some((stages, chosen)) = &self.loaded.stages else { return };
        theme::section(ui, &progress(stages, &services.records));
        let list = ui.horizontal_wrapped(|ui| stage_buttons(ui, stages, Some(chosen), &services.records));
        if let Some(name) = list.inner {
            // Another stage may be of another game, with other options.
            choice.options.retain(|pick| pick.0 != Stage::OPTION && self.is_shared(pick, &name, services));
            choice.options.push((Stage::OPTION.to_owned(), name));
        }
    }

    /// Whether this stage has the option too, and the choice.
    fn is_shared(&self, pick: &(String, String), stage: &str, services: &Services) -> bool {
        let mut launch = self.launch();
        launch.overrides.options = vec![pick.clone()];
        launch.pick_stage(Some(stage));
        services.library.draft(&launch).is_ok_and(|draft| draft.option_faults.0.is_empty())
    }
}
