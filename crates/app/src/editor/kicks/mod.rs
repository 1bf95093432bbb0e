//! The Kicks tab: each turn's tests, numbered on a grid.

mod table;

use eframe::egui::{Align, Align2, Button, FontId, Id, Layout, RichText, Sense, Ui, vec2};
use minoforge_engine::Placement;
use minoforge_rules::schema::{self, Kind};
use minoforge_rules::settings::{KickCondition, Lean};
use minoforge_rules::{Kick, Point, limits};

use self::table::{PieceTurn, is_plain, mirrored, table_of, turns_of, write};
use super::chooser::chooser;
use super::practice::Practice;
use super::{Document, widgets};
use crate::draw::{FieldView, Palette, Tiles};
use crate::language::{say, t, title};
use crate::services::Services;
use crate::theme::{self, named};

#[derive(Default)]
pub(super) struct KicksTab {
    /// Whether the game is shown instead of the practice board.
    pub in_game: bool,
    /// The key of the turn shown, such as `0-1`.
    turn: String,
    /// The test being dragged.
    dragged: Option<usize>,
}

impl KicksTab {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        document: &mut Document,
        name: &mut String,
        practice: &mut Practice,
        services: &Services,
    ) {
        chooser(ui, document, name, services);
        let (rulebook, rules) = (document.rulebook.clone(), document.rulebook.rules.clone());
        let Some(piece) = rules.piece_named(name) else { return };
        practice.follow(&rulebook, piece);
        let turns = turns_of(&rules, piece);
        if let Some((from, button)) = practice.take_turn() {
            self.turn = rules
                .state(piece, from)
                .turn(button)
                .map_or(self.turn.clone(), |to| format!("{from}-{}", to.state));
        }
        if rules.rotation.cycles && rules.pieces[name.as_str()].turns_into.is_none() {
            theme::note(ui, t("A turn only moves the colours, so it is never refused."));
            ui.checkbox(&mut self.in_game, t("Show the game instead of the practice board"));
            return;
        }
        self.ownership(ui, document, name);
        let Some(mut turn) = turns.iter().find(|turn| turn.key == self.turn).or(turns.first()) else {
            return;
        };
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for other in &turns {
                if named(
                    ui.selectable_label(other.key == turn.key, other.key.replace('-', "→")),
                    &format!("turn {}", other.key),
                )
                .on_hover_text(other.button.name())
                .clicked()
                {
                    (turn, self.turn) = (other, other.key.clone());
                    practice.set_state(other.from, &rules);
                }
            }
        });

        let mut kicks = turn.kicks.clone();
        // The list goes under the grid where there is no room beside it.
        let layout = if ui.available_width() < 510.0 {
            Layout::top_down(Align::Min)
        } else {
            Layout::left_to_right(Align::Min)
        };
        ui.allocate_ui_with_layout(vec2(ui.available_width(), 220.0), layout, |ui| {
            let at = Placement { piece, state: turn.from, x: 0, y: 0 };
            self.grid(
                ui,
                &mut kicks,
                Palette::of(&rulebook, services),
                at.turned(&rules, turn.button).map(|turned| turned.0),
            );
            ui.vertical(|ui| list(ui, &mut kicks));
        });
        theme::note(
            ui,
            t(
                "Each number is where that test moves the pivot; the first free one wins. Drag a number to move it, or click an empty square to add one.",
            ),
        );
        if kicks != turn.kicks {
            write(document, name, &[(&turn.key, &kicks)], false);
        }
        copying(ui, document, name, turn, &turns);
        ui.checkbox(&mut self.in_game, t("Show the game instead of the practice board"));
    }

    fn ownership(&self, ui: &mut Ui, document: &mut Document, name: &str) {
        let rules = document.rulebook.rules.clone();
        let table = table_of(&rules, name);
        let others: Vec<_> = rules
            .pieces
            .keys()
            .filter(|other| *other != name && table_of(&rules, other) == table)
            .map(String::as_str)
            .collect();
        let is_table = rules.kicks.contains_key(table);
        ui.horizontal_wrapped(|ui| {
            ui.label(
                RichText::new(match (is_table, others.is_empty()) {
                    (true, false) => say!("kick-table-shared", table, pieces = others.join(" ")),
                    _ => say!("kick-table", table),
                })
                .color(theme::DIM),
            );
            if ui
                .add_visible(!is_table || !others.is_empty(), Button::new(t("Give it its own kicks")))
                .clicked()
            {
                write(document, name, &[], true);
            }
        });
    }

    fn grid(&mut self, ui: &mut Ui, kicks: &mut Vec<Kick>, palette: Palette<'_>, turned: Option<Placement>) {
        let reach = kicks.iter().map(|kick| kick.by.x.abs().max(kick.by.y.abs())).max().unwrap_or(0);
        let reach = if reach > 4 { reach } else { 4 };
        let (rect, response) = ui.allocate_exact_size(vec2(220.0, 220.0), Sense::click_and_drag());
        let (response, painter) = (named(response, "kick grid"), ui.painter_at(rect));
        let view = FieldView::fit(rect.shrink(2.0), (2 * reach + 1, 2 * reach + 1), 0, ui.pixels_per_point());
        let offset = |at| Some(view.cell_at(at)).map(|(x, y)| Point::new(x - reach, y - reach));
        let (pressed, now) = (
            ui.input(|input| input.pointer.press_origin()).and_then(offset),
            response.interact_pointer_pos().and_then(offset),
        );
        if response.drag_started() {
            self.dragged = kicks.iter().rposition(|kick| Some(kick.by) == pressed);
        }
        match (now, self.dragged.filter(|&index| index < kicks.len())) {
            (Some(by), Some(index)) => kicks[index].by = by,
            (Some(by), None)
                if response.clicked()
                    && kicks.len() < limits::KICKS
                    && kicks.iter().all(|kick| kick.by != by) =>
            {
                kicks.push(Kick { by, ..Kick::default() })
            }
            _ => {}
        }
        self.dragged = self.dragged.filter(|_| response.dragged());

        view.background(&painter, theme::BACKDROP);
        let mut tiles = Tiles::new(&painter, palette.rules);
        if let Some(at) = turned {
            let pivot = at.pivot(palette.rules);
            view.piece(&mut tiles, palette, at.moved(reach - pivot.x, reach - pivot.y), 0.3);
        }
        tiles.paint(&painter);
        let centre = |kick: &Kick| view.at(kick.by.x + reach, kick.by.y + reach).center();
        painter.line(kicks.iter().map(centre).collect(), (1.0, theme::LINE));
        for (index, kick) in kicks.iter().enumerate().rev() {
            painter.circle_filled(
                centre(kick),
                view.cell * 0.44,
                if is_plain(kick) { theme::ACCENT } else { theme::COOL },
            );
            painter.text(
                centre(kick),
                Align2::CENTER_CENTER,
                index + 1,
                FontId::proportional(view.cell * 0.6),
                theme::BACKDROP,
            );
        }
    }
}

fn list(ui: &mut Ui, kicks: &mut Vec<Kick>) {
    let test = schema::kick_test();
    let Some(Kind::Choice(conditions)) = test.get("when") else { return };
    let (mut moved, mut removed) = (None, None);
    ui.spacing_mut().item_spacing.y = 1.0;
    for (index, kick) in kicks.iter_mut().enumerate() {
        let row = ui.horizontal(|ui| {
            let handle = ui.dnd_drag_source(Id::unique(("kick", index)), index, |ui| {
                ui.label(
                    RichText::new(format!("↕{:>2} {:+},{:+}", index + 1, kick.by.x, kick.by.y)).monospace(),
                )
            });
            named(handle.response, &format!("test {}", index + 1)).on_hover_text(t("Drag to reorder"));
            ui.spacing_mut().combo_width = 80.0;
            let word = widgets::choice(ui, &format!("condition {}", index + 1), conditions, kick.when.name());
            kick.when = KickCondition::ALL
                .iter()
                .copied()
                .find(|condition| Some(condition.name()) == word)
                .unwrap_or(kick.when);
            held(ui, &format!("held {}", index + 1), &mut kick.held);
            removed = removed.or(named(ui.small_button("×"), &format!("remove test {}", index + 1))
                .clicked()
                .then_some(index));
        });
        if row.response.dnd_hover_payload::<usize>().is_some() {
            ui.painter().rect_stroke(
                row.response.rect,
                4.0,
                (1.0, theme::ACCENT),
                eframe::egui::StrokeKind::Inside,
            );
        }
        moved = moved.or(row.response.dnd_release_payload::<usize>().map(|from| (*from, index)));
    }
    if let Some((from, to)) = moved.filter(|moved| moved.0 < kicks.len()) {
        let kick = kicks.remove(from);
        kicks.insert(to, kick);
    }
    if let Some(index) = removed {
        kicks.remove(index);
    }
}

/// The button that a test needs held, if any.
fn held(ui: &mut Ui, name: &str, held: &mut Option<Lean>) {
    let words = [""].into_iter().chain(Lean::ALL.iter().map(|lean| lean.name()));
    let label = |word: &str| {
        if word.is_empty() { t("No button held").to_owned() } else { say!("kick-held", button = title(word)) }
    };
    let arrow = match held {
        None => t("+ key"),
        Some(Lean::Left) => "←",
        Some(Lean::Right) => "→",
        Some(Lean::Soft) => "↓",
    };
    let menu = ui.menu_button(arrow, |ui| {
        let chosen = held.map_or("", Lean::name);
        words.filter(|&word| ui.selectable_label(word == chosen, label(word)).clicked()).last()
    });
    named(menu.response, name).on_hover_text(t("A button that must be held too."));
    if let Some(word) = menu.inner.flatten() {
        *held = Lean::ALL.iter().copied().find(|lean| lean.name() == word);
    }
}

fn copying(ui: &mut Ui, document: &mut Document, name: &str, turn: &PieceTurn, turns: &[PieceTurn]) {
    let rules = document.rulebook.rules.clone();
    let keys: Vec<_> = turns.iter().map(|other| other.key.clone()).collect();
    let others: Vec<_> = rules.pieces.keys().filter(|other| *other != name).cloned().collect();
    ui.horizontal_wrapped(|ui| {
        for (id, label, mirror) in
            [("copy turn", t("Copy this turn to"), false), ("mirror turn", t("Mirror this turn to"), true)]
        {
            if let Some(key) = widgets::pick(ui, id, label, &keys, |key| key.replace('-', "→")) {
                write(
                    document,
                    name,
                    &[(key, &if mirror { mirrored(&turn.kicks) } else { turn.kicks.clone() })],
                    false,
                );
            }
        }
    });
    ui.horizontal_wrapped(|ui| {
        for (id, label, mirror) in [
            ("copy piece", t("Copy every turn to"), false),
            ("mirror piece", t("Mirror every turn to"), true),
        ] {
            let Some(other) = widgets::pick(ui, id, label, &others, str::to_owned) else { continue };
            // In a mirror, states run the other way round.
            let count = rules.piece_named(name).map_or(1, |piece| rules.piece(piece).states.len());
            let reflect = |key: &str| {
                key.split('-')
                    .map(|state| ((count - state.parse().unwrap_or(0) % count) % count).to_string())
                    .collect::<Vec<_>>()
                    .join("-")
            };
            let copies: Vec<_> = turns
                .iter()
                .map(|turn| {
                    if mirror {
                        (reflect(&turn.key), mirrored(&turn.kicks))
                    } else {
                        (turn.key.clone(), turn.kicks.clone())
                    }
                })
                .collect();
            write(
                document,
                other,
                &copies.iter().map(|(key, kicks)| (key.as_str(), &kicks[..])).collect::<Vec<_>>(),
                true,
            );
        }
    });
}
