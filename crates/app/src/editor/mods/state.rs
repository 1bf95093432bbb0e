//! Each mod's `game.state`, as a tree that follows the game.

use std::collections::BTreeMap;
use std::sync::Arc;

use eframe::egui::{Button, Label, RichText, ScrollArea, Ui};
use minoforge_lua::StateTree;
use minoforge_rules::printable;
use minoforge_session::Rulebook;

use crate::language::{say, t};
use crate::play::{InPlay, Slice};
use crate::theme::{self, named};

/// The entries that a table shows at first.
const PAGE: usize = 50;

/// A mod's file, and then the keys that lead to a table.
type Place = Vec<String>;

#[derive(Default)]
pub struct StateView {
    /// How many entries each table shows, where the user has said.
    shown: BTreeMap<Place, usize>,
    trees: Vec<(String, StateTree)>,
    /// The session's address, seed, moment and rules when the trees were read.
    read_at: Option<((usize, u64, u64), Arc<Rulebook>)>,
    /// A large state is slow to read, so it is not read again before this time.
    rests_until: f64,
}

impl StateView {
    pub fn show(&mut self, ui: &mut Ui, play: InPlay<'_>, height: f32) {
        self.follow(ui, play);
        theme::section(ui, "game.state");
        let mut asked = None;
        ScrollArea::vertical().id_salt("game.state").max_height(height).auto_shrink([false, true]).show(
            ui,
            |ui| {
                (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (0.0, 16.0);
                (ui.spacing_mut().button_padding.x, ui.spacing_mut().button_padding.y) = (0.0, 0.0);
                if self.trees.iter().all(|tree| matches!(tree.1, StateTree::Table { size: 0, .. })) {
                    theme::note(ui, t("What mods keep in game.state appears here."));
                    return;
                }
                for (name, tree) in &self.trees {
                    branch(ui, &mut vec![name.clone()], tree, &mut asked);
                }
            },
        );
        if let Some((place, entries)) = asked {
            self.shown.insert(place, entries);
            (self.read_at, self.rests_until) = (None, 0.0);
            ui.ctx().request_repaint();
        }
    }

    fn follow(&mut self, ui: &Ui, play: InPlay<'_>) {
        let (session, now) = (play.session, ui.ctx().time());
        let moment = (std::ptr::from_ref(session).addr(), session.journal().setup().seed, session.moment());
        if self.read_at.as_ref().is_some_and(|at| at.0 == moment && Arc::ptr_eq(&at.1, session.rulebook())) {
            return;
        }
        if now < self.rests_until {
            return ui.ctx().request_repaint_after_secs((self.rests_until - now) as f32);
        }
        let slice = Slice::start();
        let trees = play.game().plugins().iter().filter_map(|plugin| {
            let name = plugin.name().to_owned();
            let wanted = |keys: &[String]| {
                let chosen = self.shown.get(&[std::slice::from_ref(&name), keys].concat());
                chosen.copied().unwrap_or(if keys.is_empty() { PAGE } else { 0 })
            };
            Some((name.clone(), StateTree::of(&**plugin, &wanted)?))
        });
        self.trees = trees.collect();
        self.read_at = Some((moment, session.rulebook().clone()));
        self.rests_until = now + 10.0 * slice.used().as_secs_f64();
    }
}

/// A value's row, and those under it. `asked` hears how many entries the user wants of a table.
fn branch(ui: &mut Ui, place: &mut Place, tree: &StateTree, asked: &mut Option<(Place, usize)>) {
    let (depth, path) = (place.len() - 1, place.join(" "));
    let key = printable(&place[depth]).to_string();
    let code = |text: String, color| RichText::new(text).monospace().size(12.0).color(color);
    let row = |ui: &mut Ui, depth: usize, contents: &mut dyn FnMut(&mut Ui)| {
        ui.horizontal(|ui| {
            ui.add_space(12.0 * depth as f32);
            contents(ui);
        });
    };
    let value = match tree {
        StateTree::Plain(value) => printable(value).to_string(),
        StateTree::Cycle(outer) => {
            let keys = place[1..=*outer]
                .iter()
                .map(|key| if key.starts_with('[') { key.clone() } else { format!(".{key}") });
            format!("→ game.state{}", keys.collect::<String>())
        }
        StateTree::Table { size: 0, .. } => "{}".to_owned(),
        StateTree::Table { size, is_larger, entries } => {
            let is_open = !entries.is_empty();
            let count =
                if *is_larger { say!("entries-over", count = *size) } else { say!("entries", count = *size) };
            row(ui, depth, &mut |ui| {
                let label = code(format!("{} {key}", if is_open { "-" } else { "+" }), theme::COOL);
                if named(ui.add(Button::new(label).frame(false)), &format!("state of {path}")).clicked() {
                    *asked = Some((place.clone(), if is_open { 0 } else { PAGE }));
                }
                ui.add(Label::new(RichText::new(&count).small().color(theme::DIM)).truncate());
            });
            for (key, entry) in entries {
                place.push(key.clone());
                branch(ui, place, entry, asked);
                place.pop();
            }
            if is_open && (*is_larger || entries.len() < *size) {
                row(ui, depth + 1, &mut |ui| {
                    if named(ui.link(RichText::new(t("Show more")).small()), &format!("more of {path}"))
                        .clicked()
                    {
                        *asked = Some((place.clone(), 2 * entries.len()));
                    }
                });
            }
            return;
        }
    };
    row(ui, depth, &mut |ui| {
        _ = ui.add(Label::new(code(format!("{key} = {value}"), theme::TEXT)).truncate())
    });
}
