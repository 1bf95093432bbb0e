//! The tests, with the failures first, and what can be done to each.

use eframe::egui::{Align, Button, Id, Key, Layout, RichText, TextEdit, Ui};
use minoforge_library::files::FileKind;
use minoforge_testing::suite::{Case, Check, Failure};

use super::comparison;
use super::orders::{Order, shown};
use super::running::{Results, Verdict, file_of, is_replay};
use crate::draw::Palette;
use crate::language::{say, t};
use crate::services::Services;
use crate::theme::{self, named};

/// How many tests are listed at a time.
const PAGE: usize = 100;

#[derive(Default)]
pub(super) struct List {
    /// How many pages beyond the first are listed.
    more_pages: usize,
    renaming: Option<Renaming>,
}

struct Renaming {
    case: Case,
    name: String,
    is_new: bool,
}

/// What was clicked.
pub(super) enum Pick<'a> {
    Open(&'a Verdict),
    Edit(&'a Case),
    Order(Box<Order>),
}

impl List {
    /// `can_accept` is false while the results are those of earlier rules.
    pub fn show<'a>(
        &mut self,
        ui: &mut Ui,
        results: &'a Results,
        can_accept: bool,
        services: &Services,
    ) -> Option<Pick<'a>> {
        let mut verdicts: Vec<&Verdict> = results.verdicts.iter().collect();
        verdicts.sort_by_key(|verdict| verdict.outcome.is_ok());
        let renamed = self.renaming.as_ref().and_then(|renaming| results.find(&renaming.case));
        let (listed, mut pick) = ((self.more_pages + 1) * PAGE, None);
        for &verdict in verdicts.iter().take(listed) {
            let is_renamed = renamed.is_some_and(|renamed| std::ptr::eq(renamed, verdict));
            let mut entry = |ui: &mut Ui| {
                let picked =
                    if is_renamed { self.name_box(ui) } else { self.heading(ui, verdict, can_accept) };
                for note in &verdict.notes {
                    theme::note(ui, note);
                }
                failure(ui, verdict, services);
                if let Some(why) = why_not_accepted(verdict) {
                    theme::note(ui, why);
                }
                picked
            };
            let picked = if verdict.outcome.is_ok() {
                entry(ui)
            } else {
                theme::card().inner_margin(8).show(ui, entry).inner
            };
            pick = pick.or(picked);
        }
        if verdicts.len() > listed && ui.button(say!("and-more", count = verdicts.len() - listed)).clicked() {
            self.more_pages += 1;
        }
        pick
    }

    fn heading<'a>(&mut self, ui: &mut Ui, verdict: &'a Verdict, can_accept: bool) -> Option<Pick<'a>> {
        let (case, name, mut pick) = (&verdict.case, &verdict.case.name, None);
        let action = |ui: &mut Ui, words: &str, verb: &str| {
            let button = Button::new(RichText::new(words).small().color(theme::DIM));
            named(ui.add(button.frame_when_inactive(false)), &format!("{verb} {name}")).clicked()
        };
        let row = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            if verdict.is_read_only {
                theme::note(ui, t("Read-only"))
                    .on_hover_text(say!("test-read-only", file = shown(file_of(case))));
            } else {
                if action(ui, t("Delete"), "delete") {
                    pick = Some(Pick::Order(Order::Delete(case.clone()).into()));
                }
                if action(ui, t("Rename"), "rename") {
                    self.renaming = Some(Renaming { case: case.clone(), name: own_name(case), is_new: true });
                }
                if !is_replay(case) && action(ui, t("Edit"), "edit") {
                    pick = Some(Pick::Edit(case));
                }
            }
            if verdict.can_be_accepted() {
                let button = ui.add_enabled_ui(can_accept, |ui| theme::primary(ui, t("Accept"))).inner;
                let help = t("The change is meant: make this test expect what happens now");
                if named(button, &format!("accept {name}")).on_hover_text(help).clicked() {
                    pick = Some(Pick::Order(Order::Accept(vec![verdict.as_seen()]).into()));
                }
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let (mark, color) =
                    if verdict.outcome.is_ok() { ("✓", theme::DIM) } else { ("×", theme::BAD) };
                let button = Button::new(RichText::new(format!("{mark} {name}")).color(color));
                let opened =
                    named(ui.add(button.frame_when_inactive(false).truncate()), &format!("open {name}"))
                        .on_hover_ui(|ui| {
                            ui.label(t("Click to step through it on the board"));
                            theme::note(ui, format!("{}:{}", shown(file_of(case)), case.line));
                        });
                if opened.clicked() {
                    pick = Some(Pick::Open(verdict));
                }
            });
        };
        ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), row));
        pick
    }

    /// Leaving the box gives the name, unless that is by Escape.
    fn name_box<'a>(&mut self, ui: &mut Ui) -> Option<Pick<'a>> {
        let renaming = self.renaming.as_mut()?;
        let edit = TextEdit::singleline(&mut renaming.name).id(Id::unique("new test name"));
        let response = named(ui.add(edit.desired_width(f32::INFINITY)), "new test name");
        if std::mem::take(&mut renaming.is_new) {
            response.request_focus();
            return None;
        }
        // Not `Response::has_focus`, which a look at another window would end.
        let is_left = !ui.memory(|memory| memory.has_focus(response.id));
        let Renaming { case, name, .. } = self.renaming.take_if(|_| is_left)?;
        let (name, is_given) =
            (name.trim(), response.lost_focus() && !ui.input(|input| input.key_pressed(Key::Escape)));
        (is_given && !name.is_empty() && name != own_name(&case))
            .then(|| Pick::Order(Order::Rename(case, name.to_owned()).into()))
    }
}

/// The part of a test's name that the user chooses.
fn own_name(case: &Case) -> String {
    if is_replay(case) { FileKind::bare(&shown(file_of(case))).to_owned() } else { case.name.clone() }
}

/// How the test fails, if it does.
pub(super) fn failure(ui: &mut Ui, verdict: &Verdict, services: &Services) {
    match (&verdict.outcome, &verdict.rulebook) {
        (Ok(()), _) => {}
        (Err(_), Ok(rulebook)) if !verdict.comparisons.is_empty() => {
            for one in &verdict.comparisons {
                comparison::show(ui, one, Palette::of(rulebook, services));
            }
        }
        (Err(failure), _) => comparison::words(ui, &failure.to_string()),
    }
}

fn why_not_accepted(verdict: &Verdict) -> Option<&'static str> {
    match (verdict.outcome.as_ref().err()?, &verdict.case.check) {
        (Failure::Replay(_), _) => Some(t(
            "A replay is a record of a game, so it cannot be accepted or edited. If the change is meant, delete it and record another.",
        )),
        (Failure::Mismatches(misses), _) if misses.iter().any(|miss| miss.blessed.is_none()) => {
            Some(t("Accepting cannot mend all of this, since only you know what was meant. Edit the test."))
        }
        (Failure::Other(_), Check::Error(_)) => {
            Some(t("A test that expects an error cannot be accepted. Edit it."))
        }
        _ => None,
    }
}
