//! The match rule in one place: what clears, how many, in which colours, and what then falls.

use std::str::FromStr;

use eframe::egui::{Align2, FontId, Sense, StrokeKind, Ui, vec2};
use minoforge_library::change;
use minoforge_rules::settings::{ClearBy, Collapse};
use minoforge_rules::{Color, Picture, Ruleset, schema};

use super::Document;
use super::form::Form;
use crate::draw::{FieldView, Tiles};
use crate::language::t;
use crate::theme::{self, named};

/// What decides a match, besides `clear.by`.
const OF_MATCHES: [[&str; 2]; 5] = [
    ["clear", "size"],
    ["palette", "letters"],
    ["grid", "collapse"],
    ["grid", "collapse_at_lock"],
    ["rotation", "cycles"],
];

/// Whether this setting is shown here, and so not in its own group.
pub(super) fn shows(rules: &Ruleset, path: [&str; 2]) -> bool {
    path == ["clear", "by"] || (rules.clear.by != ClearBy::Rows && OF_MATCHES.contains(&path))
}

pub(super) fn show(ui: &mut Ui, form: &mut Form<'_>) {
    let (rules, path) = (form.document.rulebook.rules.clone(), ["clear", "by"]);
    let chosen = form.document.texts_at(&path).concat();
    // A row above may have made the page wider than what is seen of it.
    let room = ui.available_width().min(ui.clip_rect().right() - ui.cursor().left());
    let width = ((room - 4.0 * ui.spacing().item_spacing.x) / 5.0).floor().min(110.0);
    // At the end of the heading above, since the cards have no label.
    let heading = ui.cursor().with_max_x(ui.cursor().left() + room - 4.0).with_max_y(ui.cursor().top());
    super::tests::mark_if_untested(ui, &path, heading.with_min_y(heading.top() - 32.0));
    ui.horizontal(|ui| {
        for &by in ClearBy::ALL {
            if card(ui, &rules, by, by.name() == chosen, width) && by.name() != chosen {
                choose(form.document, by);
            }
        }
    });
    let hint = if rules.clear.by == ClearBy::Rows { t("Pick another to make a matching game.") } else { "" };
    form.remarks(ui, &path, "", hint);
    for path in OF_MATCHES.into_iter().filter(|&path| shows(&rules, path)) {
        let fields = schema::root().get(path[0]).map_or(&[][..], schema::Kind::fields);
        for field in fields.iter().filter(|field| field.key == path[1]) {
            form.row(ui, &path, field);
        }
    }
}

/// Sets the rule, and with it what a game needs for that rule to be playable.
fn choose(document: &mut Document, by: ClearBy) {
    let rules = document.rulebook.rules.clone();
    let mut changes = vec![change(&["clear", "by"], Some(by.name().into()))];
    // A square's size is its side, so one rule's size seldom suits the other.
    if by == ClearBy::Squares {
        changes.push(change(&["clear", "size"], Some(2.into())));
    } else if rules.clear.by == ClearBy::Squares {
        changes.push(change(&["clear", "size"], Some(4.into())));
    }
    if rules.clear.by == ClearBy::Rows {
        // Pieces of one colour would match as they land.
        if !rules.has_letters() && rules.palette.letters.is_empty() {
            changes.push(change(&["palette", "letters"], Some("rgby".into())));
        }
        if rules.grid.collapse == Collapse::Naive {
            changes.push(change(&["grid", "collapse"], Some(Collapse::Cells.name().into())));
            changes.push(change(&["grid", "collapse_at_lock"], Some(true.into())));
        }
    }
    document.edit("clear.by", changes);
}

/// A corner of a field, in which the capitals are about to clear.
fn example(by: ClearBy) -> &'static str {
    match by {
        ClearBy::Rows => "...../b..y./RGGBY/y.rrb",
        ClearBy::Groups => "...../.R.b./gRRy./ybRgb",
        ClearBy::Lines => "...../y..b./RRRRg/bgyby",
        ClearBy::Diagonals => "...R./..Rb./.Rgy./Rbygb",
        ClearBy::Squares => "...../.RRb./gRRy./ybggb",
    }
}

/// Returns whether it was clicked.
fn card(ui: &mut Ui, rules: &Ruleset, by: ClearBy, selected: bool, width: f32) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(width, 72.0), Sense::click());
    let (painter, fill) = (ui.painter_at(rect), if response.hovered() { theme::LINE } else { theme::CARD });
    painter.rect(rect, 5.0, fill, (f32::from(selected), theme::ACCENT), StrokeKind::Inside);
    let view =
        FieldView::fit(rect.shrink(5.0).with_max_y(rect.bottom() - 20.0), (5, 4), 0, ui.pixels_per_point());
    let mut tiles = Tiles::new(&painter, rules);
    for (x, y, letter) in Picture::from_str(example(by)).unwrap_or_default().cells() {
        let color = Color::usual(letter.to_ascii_lowercase()).unwrap_or(Color::GREY);
        tiles.cell(view.at(x, y), color.into(), if letter.is_uppercase() { 1.0 } else { 0.25 });
    }
    tiles.paint(&painter);
    let color = if selected { theme::ACCENT } else { theme::DIM };
    let needed = painter.layout_no_wrap(name(by).to_owned(), FontId::proportional(12.0), color).size().x;
    let font = FontId::proportional((12.0 * (width - 4.0) / needed).floor().clamp(8.0, 12.0));
    painter.text(rect.center_bottom() - vec2(0.0, 2.0), Align2::CENTER_BOTTOM, name(by), font, color);
    named(response, &format!("clear.by {}", by.name())).clicked()
}

/// The setting's own words would be translated as counts of rows.
fn name(by: ClearBy) -> &'static str {
    match by {
        ClearBy::Rows => t("Full rows"),
        ClearBy::Groups => t("Groups"),
        ClearBy::Lines => t("In a line"),
        ClearBy::Diagonals => t("Diagonals too"),
        ClearBy::Squares => t("Squares"),
    }
}
