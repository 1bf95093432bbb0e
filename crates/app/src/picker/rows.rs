//! Drawing the list: the groups at a glance, and then each heading and row.

use eframe::egui::style::ScrollAnimation;
use eframe::egui::{
    Align2, Button, FontId, Rect, Response, RichText, Role, Sense, Shape, Stroke, TextWrapMode, Ui,
    WidgetInfo, vec2,
};

use super::Picker;
use super::choice::{Choice, Way, toggle};
use super::entry::{Caption, Entry, ROW_HEIGHT, highlight};
use super::group::Group;
use super::list::{Item, Line, Reveal};
use crate::language::{say, t, title};
use crate::services::Services;
use crate::theme::{self, named};

const HEADING_HEIGHT: f32 = 26.0;
const STAR_WIDTH: f32 = 26.0;

impl Picker {
    /// A button for each group. They take no focus, since the arrow keys do the same.
    pub(super) fn groups(&mut self, ui: &mut Ui, lines: &[Line], services: &mut Services) {
        let mut clicked = None;
        ui.horizontal_wrapped(|ui| {
            let spacing = ui.spacing_mut();
            (spacing.item_spacing, spacing.button_padding) = (vec2(4.0, 4.0), vec2(7.0, 1.0));
            for Line { group, .. } in lines.iter().filter(|line| line.is_heading()) {
                let button = Button::new(RichText::new(group.heading()).small())
                    .selected(self.list.cursor.as_ref().is_some_and(|cursor| cursor.group == *group))
                    .corner_radius(12)
                    .wrap_mode(TextWrapMode::Extend)
                    .sense(Sense::CLICK);
                if named(ui.add(button), &format!("go to {}", group.heading())).clicked() {
                    clicked = Some(group);
                }
            }
        });
        if let Some(group) = clicked {
            let marks = &mut services.preferences.picker;
            marks.folded.retain(|key| key != group.key());
            self.list.jump_to(group, &self.list.lines(&self.catalog.entries, marks), &mut self.choice);
        }
    }

    /// Returns whether a game was double-clicked.
    pub(super) fn rows(&mut self, ui: &mut Ui, lines: &[Line], services: &mut Services) -> bool {
        if lines.is_empty() {
            theme::note(ui, t("Nothing matches."));
        }
        ui.spacing_mut().item_spacing.y = 2.0;
        let (cursor, reveal, mut play) = (self.list.cursor.clone(), self.list.reveal.take(), false);
        for line in lines {
            let height = if line.is_heading() { HEADING_HEIGHT } else { ROW_HEIGHT };
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
            let key =
                if let Item::Game(_, choice) = &line.item { format!("{choice:?}") } else { String::new() };
            let response = ui.interact(rect, ui.scope_id().with((line.group.key(), key)), Sense::CLICK);
            let is_picked = cursor.as_ref().is_some_and(|cursor| cursor.is(line));
            let heads_it =
                line.is_heading() && cursor.as_ref().is_some_and(|cursor| cursor.group == line.group);
            if let Some(reveal) = reveal.filter(|&to| if to == Reveal::Group { heads_it } else { is_picked })
            {
                let margin = if reveal == Reveal::Group { 0.0 } else { 36.0 };
                ui.scroll_to_rect_animation(
                    rect.expand2(vec2(0.0, margin)),
                    reveal.align(),
                    ScrollAnimation::none(),
                );
            }
            highlight(ui, rect, is_picked, response.contains_pointer());
            match &line.item {
                &Item::Heading { games, is_folded } => heading(ui, &response, &line.group, games, is_folded),
                Item::Game(place, choice) => {
                    game(
                        ui,
                        &response,
                        &self.catalog.entries[*place],
                        (&line.group, choice),
                        is_picked,
                        services,
                    );
                    play |= response.double_clicked();
                }
            }
            if response.clicked() {
                self.list.go_to(line, &mut self.choice);
                if line.is_heading() {
                    self.list.fold_or_unfold(&line.group, &mut services.preferences.picker);
                }
            }
        }
        play
    }
}

fn heading(ui: &Ui, response: &Response, group: &Group, games: usize, is_folded: bool) {
    let label = || format!("{} {}", if is_folded { "unfold" } else { "fold" }, group.heading());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, label()));
    let (painter, at) = (ui.painter(), response.rect.left_center() + vec2(12.0, 0.0));
    let arrow = [vec2(-4.5, -2.5), vec2(4.5, -2.5), vec2(0.0, 3.5)];
    let arrow = arrow.map(|corner| at + if is_folded { corner.rot90() } else { corner });
    painter.add(Shape::convex_polygon(arrow.into(), theme::ACCENT, Stroke::NONE));
    let font = FontId::proportional;
    let text =
        painter.text(at + vec2(12.0, 0.0), Align2::LEFT_CENTER, group.heading(), font(14.0), theme::ACCENT);
    let end = response.rect.right_center() - vec2(8.0, 0.0);
    let count = painter.text(end, Align2::RIGHT_CENTER, games, font(12.0), theme::DIM);
    painter.hline(text.right() + 8.0..=count.left() - 8.0, at.y, (1.0, theme::LINE));
}

fn game(
    ui: &mut Ui,
    response: &Response,
    entry: &Entry,
    (group, choice): (&Group, &Choice),
    is_picked: bool,
    services: &mut Services,
) {
    let caption = if *group == Group::Recent { as_started(entry, choice) } else { entry.caption(services) };
    let label = if *group == entry.group {
        caption.title.clone()
    } else {
        format!("{} {}", group.key(), caption.title)
    };
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_picked, &label));
    if !ui.is_rect_visible(response.rect) {
        return;
    }
    let (row, corner) = response.rect.split_left_right_at_x(response.rect.right() - STAR_WIDTH);
    entry.row(ui, row, caption, services);
    let favourites = &mut services.preferences.picker.favourites;
    let is_favourite = favourites.contains(&entry.listing.id);
    if is_favourite || is_picked || response.contains_pointer() {
        let star = named(star(ui, corner, response, is_favourite), &format!("star {label}"));
        if star.clicked() {
            toggle(favourites, &entry.listing.id);
        }
    }
}

fn star(ui: &Ui, room: Rect, row: &Response, is_lit: bool) -> Response {
    let response = ui.interact(room, row.id.with("star"), Sense::CLICK);
    let color = match (is_lit, response.hovered()) {
        (true, _) => theme::ACCENT,
        (false, true) => theme::TEXT,
        (false, false) => theme::DIM.gamma_multiply(0.5),
    };
    ui.painter().text(room.center(), Align2::CENTER_CENTER, "★", FontId::proportional(16.0), color);
    response
}

/// A recent game, with its mode, options and mods.
fn as_started(entry: &Entry, choice: &Choice) -> Caption {
    let game = t(&entry.name);
    let options = choice.options.iter().map(|(name, value)| format!("{} {}", title(name), title(value)));
    let attack = choice.attack.iter().map(|name| crate::language::part_name(&format!("parts/attack/{name}")));
    let parts = attack.chain(choice.mods.iter().map(|name| crate::language::mod_label(name).to_owned()));
    let extras: Vec<_> = options.chain(parts).collect();
    let mode = choice.mode.filter(|&way| way != Way::AsItIs);
    let usual = mode.map_or(entry.description(), |way| way.description());
    Caption {
        title: mode.map_or_else(|| game.to_owned(), |way| say!("game-in-mode", game, mode = way.label())),
        below: if extras.is_empty() { usual.to_owned() } else { extras.join(" · ") },
        best: None,
    }
}
