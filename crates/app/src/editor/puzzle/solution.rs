//! Stepping through a solution, and taking it elsewhere.

use eframe::egui::{self, RichText, Ui};
use minoforge_bot::solver::Solution;
use minoforge_engine::{Button, Setup};
use minoforge_library::Document;
use minoforge_rules::{Faults, Picture};
use minoforge_session::{Run, Scenario};

use super::board;
use crate::draw::{Palette, Tiles};
use crate::editor::tests::TestFile;
use crate::language::{say, t};
use crate::play::clear_name;
use crate::services::Services;
use crate::theme::{self, named};

#[derive(Default)]
pub(super) struct Walkthrough {
    /// The step on show; one past the last is the board that is left. With none, the board is being painted.
    step: Option<usize>,
    /// The document's revision that the rest is about.
    revision: u64,
    /// What became of the last thing that was asked for.
    receipt: String,
    wishes_to_save: bool,
}

impl Walkthrough {
    pub fn is_open(&self) -> bool {
        self.step.is_some()
    }

    pub fn take_wish_to_save(&mut self) -> bool {
        std::mem::take(&mut self.wishes_to_save)
    }

    pub fn follow(&mut self, document: &Document) {
        if self.revision != document.revision {
            *self = Self { revision: document.revision, ..Self::default() };
        }
    }

    pub fn press(&mut self, button: Button, solution: &Solution) {
        match button {
            Button::Left => self.step = self.step.and_then(|step| step.checked_sub(1)),
            Button::Right => self.step = Some(self.step.map_or(0, |step| step + 1).min(solution.steps.len())),
            _ => {}
        }
    }

    pub fn controls(
        &mut self,
        ui: &mut Ui,
        solution: &Solution,
        document: &Document,
        services: &mut Services,
    ) {
        ui.horizontal_wrapped(|ui| {
            let steps = [
                (t("‹ Step"), Button::Left, self.is_open()),
                (t("Step ›"), Button::Right, self.step != Some(solution.steps.len())),
            ];
            for (label, button, can) in steps {
                if ui.add_enabled(can, egui::Button::new(label)).clicked() {
                    self.press(button, solution);
                }
            }
            if ui.add_enabled(self.is_open(), egui::Button::new(t("Back to painting"))).clicked() {
                self.step = None;
            }
        });
        ui.horizontal_wrapped(|ui| self.exports(ui, solution, document, services));
        if !self.receipt.is_empty() {
            ui.colored_label(theme::COOL, &self.receipt);
        }
        for (index, step) in solution.steps.iter().enumerate() {
            let (rules, clear) = (step.after.rules(), step.after.last_clear());
            let chain = (clear.chain > 0).then(|| say!("chain", count = clear.chain + 1));
            let words = [
                format!("{}.", index + 1),
                if step.way.hold { t("Hold").to_owned() + " →" } else { String::new() },
                rules.piece(step.way.at.piece).name.clone(),
                chain.unwrap_or_else(|| clear_name(clear, rules)),
            ];
            let text = words.into_iter().filter(|word| !word.is_empty()).collect::<Vec<_>>().join("  ");
            let row = ui.add(egui::Button::selectable(self.step == Some(index), text).wrap());
            if named(row, &format!("step {}", index + 1)).clicked() {
                self.step = Some(index);
            }
        }
    }

    fn exports(&mut self, ui: &mut Ui, solution: &Solution, document: &Document, services: &mut Services) {
        if ui.button(t("Copy as a script")).clicked() {
            ui.ctx().copy_text(solution.script().to_string());
            self.receipt = t("Copied.").to_owned();
        }
        if ui.button(t("Copy as a fumen")).clicked() {
            self.receipt = match Picture::pages_to_fumen(&solution.pages()) {
                Some(fumen) => {
                    ui.ctx().copy_text(fumen);
                    t("Copied.").to_owned()
                }
                None => t("A fumen cannot hold a field of this size.").to_owned(),
            };
        }
        if ui.button(t("Save as a replay")).clicked()
            && let Some(run) = services.attempt(played(solution, document))
            && services
                .save_replay(|library, path| {
                    library
                        .record(&run.session, &document.launch(), path)
                        .played_by(minoforge_session::Player::Bot)
                        .to_bytes()
                })
                .is_some()
        {
            self.receipt = t("It is among your replays.").to_owned();
        }
        if !ui.button(t("Save as a test")).clicked() {
            return;
        }
        if !document.has_file() {
            self.receipt = t("Tests are kept beside a ruleset's file, so save the ruleset first.").to_owned();
            self.wishes_to_save = true;
            return;
        }
        let (file, scenario) =
            (TestFile::of(document), Scenario { setup: Setup::default(), script: solution.script() });
        let name =
            say!("stage-is-solved", name = document.stage().map_or_else(|| document.title(), str::to_owned));
        if let Some(saved) = services.attempt(file.append(&name, &scenario, &["status", "board"])) {
            self.receipt =
                say!("test-saved-in", file = theme::file_name(&saved.file.to_string_lossy()).to_owned());
        }
    }

    /// A click on the board takes one step more, and from the end goes back to painting.
    pub fn show(&mut self, ui: &mut Ui, solution: &Solution, palette: Palette<'_>) {
        let (index, Some(last)) = (self.step.unwrap_or(0), solution.steps.last()) else {
            self.step = None;
            return;
        };
        let step = solution.steps.get(index);
        let position = step.map_or(&last.after, |step| &step.before);
        let (rules, palette) = (position.rules(), palette.under(position.rules()));
        let tops = solution.steps.iter().map(|step| step.way.at.y + step.way.at.shape(rules).height());
        let (view, response) = board::field(ui, rules, tops.max().unwrap_or(0), "solution board");
        view.still(ui.painter(), palette, position.board(), None);
        board::skyline(ui, &view, rules);
        if let Some(step) = step {
            let mut tiles = Tiles::new(ui.painter(), rules);
            view.lettered(&mut tiles, palette, (step.way.at, &step.letters), 1.0);
            for cell in step.way.at.cells(rules) {
                tiles.outline(view.at(cell.x, cell.y), theme::TEXT);
            }
            tiles.paint(ui.painter());
        }
        let caption = match step {
            Some(step) if step.way.hold => {
                say!("step-after-hold", number = index + 1, all = solution.steps.len())
            }
            Some(_) => say!("step-of", number = index + 1, all = solution.steps.len()),
            None => t("Solved!").to_owned(),
        };
        let place = view.rect.shrink(8.0).with_max_y(view.rect.top() + 40.0);
        ui.put(place, egui::Label::new(RichText::new(caption).size(16.0).color(theme::ACCENT)));
        if response.clicked() {
            self.step = step.map(|_| index + 1);
        }
    }
}

fn played(solution: &Solution, document: &Document) -> Result<Run, Faults> {
    let mut run =
        Run::new(document.rulebook.clone(), Setup::default()).map_err(|error| error.into_fault())?;
    run.play(&solution.script(), &mut |_| {}).map_err(|error| *error.0)?;
    Ok(run)
}
