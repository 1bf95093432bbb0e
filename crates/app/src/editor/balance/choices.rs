//! The controls: who plays, how often, and what the rules are compared with.

use eframe::egui::{ComboBox, Key, TextEdit, Ui};
use minoforge_bot::lab::Experiment;
use minoforge_bot::{Contender, Master, Strategy};
use minoforge_library::builtin;
use minoforge_library::files::FileKind;
use minoforge_rules::Fault;

use super::{sweep, words};
use crate::editor::{Document, widgets};
use crate::language::t;
use crate::services::Services;
use crate::theme::{self, named};

const GAMES: [u64; 6] = [6, 10, 20, Experiment::GAMES, 300, 1000];

/// All that the user decides of an experiment.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Plan {
    pub against: Against,
    pub panel: Vec<Contender>,
    pub games: u64,
    pub max_pieces: i64,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Against {
    Saved,
    Parent,
    /// By name or path; empty until one is chosen.
    Ruleset(String),
    /// Each of some values of one setting, against the first.
    Sweep {
        key: String,
        values: String,
    },
}

impl Against {
    fn label(&self) -> &'static str {
        match self {
            Self::Saved => t("The last save"),
            Self::Parent => t("The parent"),
            Self::Ruleset(_) => t("Another ruleset"),
            Self::Sweep { .. } => t("A sweep"),
        }
    }
}

pub(super) struct Choices {
    plan: Plan,
    /// What is in the box of a ruleset, or of a sweep's values. It counts once the box is left.
    typed: String,
    /// The rulesets on offer, as they were when the user asked for another.
    rulesets: Vec<String>,
    /// What is in the box for any other bot while that is open, and what was wrong with it.
    other_bot: Option<(String, Option<Fault>)>,
}

impl Default for Choices {
    fn default() -> Self {
        let (games, max_pieces) = (Experiment::GAMES, Experiment::MAX_PIECES);
        let plan = Plan { against: Against::Saved, panel: Contender::people(), games, max_pieces };
        Self { plan, typed: String::new(), rulesets: Vec::new(), other_bot: None }
    }
}

impl Choices {
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn show(&mut self, ui: &mut Ui, document: &Document, services: &Services) {
        ui.horizontal_wrapped(|ui| {
            ui.label(t("Against"));
            self.against(ui, document);
            ui.label(t("Players"));
            self.players(ui, &services.preferences.bot);
            ui.label(t("Games"));
            let menu = ComboBox::from_id_salt("games").width(40.0).selected_text(self.plan.games.to_string());
            let menu = menu.show_ui(ui, |ui| {
                for games in GAMES {
                    named(
                        ui.selectable_value(&mut self.plan.games, games, games.to_string()),
                        &format!("{games} games each"),
                    );
                }
            });
            named(menu.response, "balance games");
        });
        ui.push_id("against", |ui| match &mut self.plan.against {
            Against::Saved | Against::Parent => {}
            Against::Ruleset(name) => {
                ui.horizontal(|ui| {
                    let label = |name: &str| theme::file_name(name).to_owned();
                    if let Some(picked) =
                        widgets::pick(ui, "baseline ruleset", t("Choose"), &self.rulesets, label)
                    {
                        (*name, self.typed) = (picked.clone(), picked.clone());
                    }
                    line(ui, "baseline name", t("A name or a file"), &mut self.typed, name);
                });
            }
            Against::Sweep { key, values } => {
                ui.horizontal(|ui| {
                    if let Some(picked) = sweep::setting(ui, key) {
                        self.typed = sweep::suggested(document, &picked);
                        (*key, *values) = (picked, self.typed.clone());
                    }
                    line(ui, "sweep values", t("Values, with commas between them"), &mut self.typed, values);
                });
            }
        });
        ui.push_id("other bot", |ui| self.other_bot(ui));
    }

    fn against(&mut self, ui: &mut Ui, document: &Document) {
        let chosen = self.plan.against.label();
        let menu = ComboBox::from_id_salt("against").selected_text(chosen).show_ui(ui, |ui| {
            let sweep = Against::Sweep {
                key: sweep::FIRST.to_owned(),
                values: sweep::suggested(document, sweep::FIRST),
            };
            let offered = [Against::Saved, Against::Parent, Against::Ruleset(String::new()), sweep];
            offered
                .into_iter()
                .filter(|one| ui.selectable_label(one.label() == chosen, one.label()).clicked())
                .last()
        });
        named(menu.response, "balance baseline");
        let Some(against) = menu.inner.flatten().filter(|against| against.label() != chosen) else { return };
        self.typed =
            if let Against::Sweep { values, .. } = &against { values.clone() } else { String::new() };
        let own = document.library().user_files("rulesets", FileKind::Ruleset.ending());
        self.rulesets = own.iter().map(|path| path.display().to_string()).chain(builtin::games()).collect();
        self.plan.against = against;
    }

    fn players(&mut self, ui: &mut Ui, watched_bot: &str) {
        let label =
            |panel: &[Contender]| if let [one] = panel { words::player(one) } else { t("People").to_owned() };
        let menu = ComboBox::from_id_salt("players")
            .width(80.0)
            .height(400.0)
            .selected_text(label(&self.plan.panel));
        let menu = menu.show_ui(ui, |ui| {
            let bots =
                [Contender::Master(Master::NODES)].into_iter().chain(Strategy::ALL.map(Contender::BuiltIn));
            let alone = Contender::people().into_iter().chain(bots).map(|one| vec![one]);
            for panel in [Contender::people()].into_iter().chain(alone) {
                if ui.selectable_label(panel == self.plan.panel, label(&panel)).clicked() {
                    self.other_bot = None;
                    self.let_play(panel);
                }
            }
            if ui.selectable_label(false, t("Another…")).clicked() {
                self.other_bot = Some((watched_bot.to_owned(), None));
            }
        });
        named(menu.response, "balance players");
    }

    /// A program is started only once the user has asked for it here, and never while its command is being typed.
    fn other_bot(&mut self, ui: &mut Ui) {
        let Some((typed, fault)) = &mut self.other_bot else { return };
        let is_asked = ui.horizontal(|ui| {
            let is_clicked = ui.button(t("Let it play")).clicked();
            let field =
                TextEdit::singleline(typed).hint_text(t("A player model's file, or tbp: and a command"));
            let field = named(ui.add(field.desired_width(ui.available_width())), "other bot");
            is_clicked || (field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)))
        });
        let mut panel = None;
        if is_asked.inner {
            let named = Experiment::panel_named(typed.trim());
            (*fault, panel) = (named.as_ref().err().cloned(), named.ok());
        }
        if let Some(fault) = fault {
            theme::faults(ui, &fault.clone().into());
        }
        if let Some(panel) = panel {
            self.let_play(panel);
        }
    }

    /// Bots that think for long get fewer games, and shorter ones.
    fn let_play(&mut self, panel: Vec<Contender>) {
        let size = |panel: &[Contender]| match panel {
            [Contender::Outside(_)] => (6, 100),
            [Contender::Master(_)] => (20, 200),
            _ => (Experiment::GAMES, Experiment::MAX_PIECES),
        };
        if size(&panel) != size(&self.plan.panel) {
            (self.plan.games, self.plan.max_pieces) = size(&panel);
        }
        self.plan.panel = panel;
    }
}

/// A box whose text becomes `value` when the user leaves it.
fn line(ui: &mut Ui, name: &str, hint: &str, typed: &mut String, value: &mut String) {
    let field = TextEdit::singleline(typed).hint_text(hint).desired_width(ui.available_width());
    if !named(ui.add(field), name).has_focus() {
        typed.trim().clone_into(value);
    }
}
