//! The search box and the menus over the table.

use eframe::egui::{Button, ComboBox, Id, TextEdit, TextWrapMode, Ui, vec2};

use super::list::List;
use super::query::Filter;
use super::row::{Cast, Outcome};
use crate::language::t;
use crate::theme::{self, named};

pub fn search_id() -> Id {
    Id::unique("search replays")
}

pub fn show(ui: &mut Ui, list: &mut List) {
    let mut filter = std::mem::take(&mut list.query.filter);
    ui.horizontal(|ui| {
        ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
        let width = (ui.available_width() / 5.5).min(170.0);
        let search = TextEdit::singleline(&mut filter.text).id(search_id()).hint_text(t("Type to search"));
        named(
            ui.add(search.background_color(theme::CARD).desired_width(1.5 * width).margin(vec2(8.0, 3.0))),
            "search replays",
        );
        let games = || {
            let mut games: Vec<_> = list.games().iter().map(|game| (game.clone(), t(game))).collect();
            games.sort_by_cached_key(|game| game.1.to_lowercase());
            games
        };
        let game = filter.game.clone();
        menu(ui, ("game filter", width), (t("Every game"), game.as_deref().map(t)), &mut filter.game, games);
        let (chosen, all) = (filter.outcome.map(Outcome::name), || Outcome::ALL.map(|one| (one, one.name())));
        menu(ui, ("result filter", width), (t("Any result"), chosen), &mut filter.outcome, all);
        let (chosen, all) = (filter.cast.map(Cast::name), || Cast::ALL.map(|one| (one, one.name())));
        menu(ui, ("player filter", width), (t("Any player"), chosen), &mut filter.cast, all);
        if list.has_best() || filter.only_best {
            let star = named(ui.add(Button::new("★").selected(filter.only_best)), "only the best");
            filter.only_best ^= star.on_hover_text(t("Only those among a game's best results")).clicked();
        }
        if filter != Filter::default()
            && named(ui.button("×"), "clear the filters").on_hover_text(t("Show them all")).clicked()
        {
            filter = Filter::default();
        }
    });
    list.query.filter = filter;
    ui.add_space(4.0);
}

/// A choice of one thing, or of `any`.
fn menu<'a, T: PartialEq, Choices: IntoIterator<Item = (T, &'a str)>>(
    ui: &mut Ui,
    (name, width): (&str, f32),
    (any, chosen): (&str, Option<&str>),
    value: &mut Option<T>,
    choices: impl FnOnce() -> Choices,
) {
    ui.allocate_ui(vec2(width, ui.spacing().interact_size.y), |ui| {
        let menu = ComboBox::from_id_salt(name).width(width).height(400.0).truncate();
        let menu = menu.selected_text(chosen.unwrap_or(any)).show_ui(ui, |ui| {
            ui.selectable_value(value, None, any);
            for (choice, label) in choices() {
                ui.selectable_value(value, Some(choice), label);
            }
        });
        named(menu.response, name);
    });
}
