//! The editor: every rule of the game in play, by widget or as text.

pub mod balance;
mod chooser;
mod clearing;
mod code;
mod curves;
mod files;
mod form;
mod highlight;
mod kicks;
mod mods;
mod pieces;
mod practice;
mod puzzle;
mod repairs;
mod rules;
mod source;
mod swatches;
mod tests;
mod watch;
mod why;
pub mod widgets;

pub use code::is_typing_elsewhere;
use eframe::egui::{
    Align, Align2, Button, Context, FontId, Id, Layout, Panel, RichText, ScrollArea, Ui, UiBuilder,
};
pub use files::Files;
pub use minoforge_library::Document;
use minoforge_session::Seat;
pub use puzzle::Moment;
pub use rules::{attack_parts, part_name, use_attack_part};

use self::form::Form;
use self::practice::Practice;
use crate::language::t;
use crate::play::{InPlay, Link};
use crate::replays::Viewer;
use crate::services::Services;
use crate::theme;
use crate::versus::side_name;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Tab {
    #[default]
    Rules,
    Pieces,
    Kicks,
    Curves,
    Mods,
    Puzzle,
    Source,
    Why,
    Tests,
    Balance,
}

#[derive(Default)]
pub struct Editor {
    pub tab: Tab,
    pub practice: Practice,
    pub puzzle: puzzle::PuzzleTab,
    /// The piece that the Pieces and Kicks tabs show.
    piece: String,
    /// The side of a match that the tabs tell of, once the user has chosen one.
    seat: Option<Seat>,
    why: why::WhyTab,
    rules: rules::RulesTab,
    pieces: pieces::PiecesTab,
    kicks: kicks::KicksTab,
    curves: curves::CurvesTab,
    mods: mods::ModsTab,
    source: source::SourceTab,
    tests: tests::TestsTab,
    balance: balance::BalanceTab,
    /// Whether the viewer was last opened on a bot's game, and so does not follow the tests.
    watches_bot: bool,
}

/// What is being played beside the editor.
pub enum Beside<'a> {
    Game(InPlay<'a>),
    Match {
        sides: [InPlay<'a>; 2],
        /// The one side that edits reach, if they do not reach both.
        edited: Option<Seat>,
        /// The side to tell of at first.
        usual: Seat,
    },
}

/// What the editor asks of the workbench.
#[derive(Default)]
pub struct Asks {
    pub save: bool,
    pub save_as: bool,
    pub viewer: Option<Viewer>,
}

/// Where a widget sends the user.
enum Jump {
    Tab(Tab),
    /// The curve with this dotted key.
    Curve(String),
    Link(Link),
    Options,
}

impl Editor {
    /// Whether the practice board stands in for the game.
    pub fn practising(&self) -> bool {
        self.tab == Tab::Kicks && !self.kicks.in_game
    }

    /// Whether a puzzle's board stands in for the game.
    pub fn posing(&self, document: &Document) -> bool {
        self.tab == Tab::Puzzle && !self.puzzle.in_game && document.is_parsed() && puzzle::is_puzzle(document)
    }

    pub fn is_saving_a_test(&self) -> bool {
        self.tests.is_saving()
    }

    /// Keeps the tests' results, and the test in the viewer, up to date.
    pub fn follow_tests(
        &mut self,
        ctx: &Context,
        document: &Document,
        viewer: &mut Option<Viewer>,
        services: &mut Services,
    ) {
        let viewer = if self.watches_bot { &mut None } else { viewer };
        self.tests.follow(ctx, document, self.tab == Tab::Tests, viewer, services);
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        document: &mut Document,
        beside: Beside<'_>,
        services: &mut Services,
    ) -> Asks {
        let mut asks = Asks::default();

        self.header(ui, document, &mut asks);
        self.why.is_match = matches!(beside, Beside::Match { .. });
        let play = self.side(ui, beside);
        // At the bottom, so that a fault never moves the widget under the pointer.
        if !document.faults.0.is_empty() {
            Panel::bottom("faults")
                .resizable(false)
                .frame(theme::card().stroke((1.0, theme::BAD)))
                .show_separator_line(false)
                .show(ui, |ui| {
                    theme::note(
                        ui,
                        if document.has_loaded() {
                            t("The last good rules stay in play until this is mended.")
                        } else {
                            t("These rules have a fault, so the default ones are in play.")
                        },
                    );
                    ScrollArea::vertical()
                        .max_height(130.0)
                        .min_scrolled_height(130.0)
                        .auto_shrink([false, true])
                        .show(ui, |ui| repairs::faults(ui, document));
                });
        }
        if document.value(&["pieces", &self.piece]).is_none() {
            self.piece = document.rulebook.rules.pieces()[0].name.clone();
        }
        let changed = (self.tab == Tab::Rules).then(|| rules::changed_by_mods(ui, play.game())).flatten();
        let untested = self.tests.mark_settings(ui, document, self.tab);
        // With an id of its own, so that the widgets keep theirs when the faults come and go.
        let ui = &mut ui.new_child(UiBuilder::new().scope_id(Id::unique("editor tab")));
        let jump = match self.tab {
            Tab::Source => {
                self.source.show(ui, document, play);
                None
            }
            Tab::Rules | Tab::Pieces | Tab::Kicks | Tab::Curves | Tab::Mods | Tab::Puzzle
                if !document.is_parsed() =>
            {
                ui.link(t("Mend the text under Source first.")).clicked().then_some(Jump::Tab(Tab::Source))
            }
            Tab::Rules => self.rules.show(ui, Form::new(document, services).in_play(play.game())),
            Tab::Tests => self.tests.show(ui, document, (play, &self.practice), services, &mut asks),
            tab => {
                ScrollArea::vertical()
                    .id_salt(tab)
                    .auto_shrink(false)
                    .show(ui, |ui| self.scrolling_tab(ui, document, play, services, &mut asks))
                    .inner
            }
        };
        match jump.or(changed).or(untested) {
            Some(Jump::Tab(tab)) => self.tab = tab,
            Some(Jump::Options) => self.rules.open_options(),
            Some(Jump::Curve(key)) => (self.tab, self.curves.key) = (Tab::Curves, key),
            Some(Jump::Link(Link::Setting(key))) => (self.tab, self.rules.search) = (Tab::Rules, key),
            Some(Jump::Link(Link::Mod(file))) => (self.tab, self.source.file) = (Tab::Source, file),
            None => {}
        }
        if asks.viewer.is_some() {
            self.watches_bot = self.tab == Tab::Balance;
        }
        asks
    }

    /// The game that the tab is to tell of. In a match, says whom edits reach, and offers either side.
    fn side<'a>(&mut self, ui: &mut Ui, beside: Beside<'a>) -> InPlay<'a> {
        let (sides, edited, usual) = match beside {
            Beside::Game(play) => return play,
            Beside::Match { sides, edited, usual } => (sides, edited, usual),
        };
        // The other tabs are about the edited rules, so a side with rules of its own is nothing to them.
        let fixed = edited.filter(|_| self.tab != Tab::Why);
        let mut seat = fixed.or(self.seat).unwrap_or(usual);
        ui.horizontal(|ui| {
            if fixed.is_none() && matches!(self.tab, Tab::Why | Tab::Mods | Tab::Tests | Tab::Source) {
                for side in Seat::BOTH {
                    let button = ui.selectable_value(&mut seat, side, side_name(side));
                    if theme::named(button, &format!("{} side", side.name())).clicked() {
                        self.seat = Some(side);
                    }
                }
            }
            match edited {
                None => theme::note(ui, t("Edits reach both sides.")),
                Some(Seat::Left) => ui.colored_label(theme::ACCENT, t("Edits reach only the left side.")),
                Some(Seat::Right) => ui.colored_label(theme::ACCENT, t("Edits reach only the right side.")),
            }
        });
        sides[seat.index()]
    }

    fn scrolling_tab(
        &mut self,
        ui: &mut Ui,
        document: &mut Document,
        play: InPlay<'_>,
        services: &mut Services,
        asks: &mut Asks,
    ) -> Option<Jump> {
        match self.tab {
            Tab::Pieces => return self.pieces.show(ui, document, &mut self.piece, services),
            Tab::Mods => return self.mods.show(ui, document, play, services),
            Tab::Why => return self.why.show(ui, play),
            Tab::Kicks => self.kicks.show(ui, document, &mut self.piece, &mut self.practice, services),
            Tab::Curves => self.curves.show(ui, document, services),
            Tab::Puzzle => self.puzzle.show(ui, document, services, asks),
            Tab::Balance => self.balance.show(ui, document, services, asks),
            Tab::Rules | Tab::Source | Tab::Tests => {}
        }
        None
    }

    fn header(&mut self, ui: &mut Ui, document: &mut Document, asks: &mut Asks) {
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            ui.set_max_height(24.0);
            let (dirty, (can_undo, can_redo)) = (document.is_dirty(), document.can_undo_and_redo());
            asks.save_as = ui.button(t("Save as…")).on_hover_text("Ctrl+Shift+S").clicked();
            asks.save = if dirty {
                theme::primary(ui, t("Save"))
            } else {
                ui.add_enabled(!document.has_file(), Button::new(t("Save")))
            }
            .on_hover_text("Ctrl+S")
            .clicked();
            if ui.add_enabled(can_redo, Button::new(t("Redo"))).on_hover_text("Ctrl+Y").clicked() {
                document.redo();
            }
            if ui.add_enabled(can_undo, Button::new(t("Undo"))).on_hover_text("Ctrl+Z").clicked() {
                document.undo();
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let place = if document.has_file() {
                    document.path().file_name().unwrap_or_default().to_string_lossy()
                } else {
                    t("Not saved yet").into()
                };
                let text =
                    RichText::new(format!("{place}{}", if dirty { " ●" } else { "" })).color(theme::DIM);
                ui.add(eframe::egui::Label::new(text).truncate())
                    .on_hover_text(document.path().display().to_string());
            });
        });
        let failing = self.tests.failing();
        let tests = RichText::new(t("Tests"));
        let tabs = [
            (Tab::Rules, t("Rules").into()),
            (Tab::Pieces, t("Pieces").into()),
            (Tab::Kicks, t("Kicks").into()),
            (Tab::Curves, t("Curves").into()),
            (Tab::Mods, t("Mods").into()),
            (Tab::Puzzle, t("Puzzle").into()),
            (Tab::Source, t("Source").into()),
            (Tab::Why, t("Why").into()),
            (Tab::Tests, if failing > 0 { tests.color(theme::BAD) } else { tests }),
            (Tab::Balance, t("Balance").into()),
        ];
        ui.horizontal_wrapped(|ui| {
            (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (0.0, 4.0);
            for (tab, label) in tabs {
                let button =
                    theme::named(ui.selectable_value(&mut self.tab, tab, label), &format!("{tab:?} tab"));
                // Painted on the corner, since a wider label would move the other tabs whenever a run ends.
                if tab == Tab::Tests && failing > 0 {
                    let (corner, font) = (button.rect.right_top(), FontId::proportional(11.0));
                    ui.painter().text(corner, Align2::RIGHT_CENTER, failing, font, theme::BAD);
                }
            }
        });
        ui.separator();
    }
}
