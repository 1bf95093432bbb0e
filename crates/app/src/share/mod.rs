//! Giving a game to a friend, and taking one from them.

mod giving;
mod taking;

use std::path::PathBuf;

use eframe::egui::{Context, Event, Label, RichText, ScrollArea, Ui};
use minoforge_library::{Library, Pack};
use minoforge_rules::Faults;

use self::giving::Giving;
use self::taking::Taking;
use crate::services::Services;
use crate::theme;

/// What a screen asks for.
pub enum Ask {
    /// This ruleset, as this library has it.
    Share(Library, String),
    /// A game as a line, of which this much has been pasted.
    Paste(String),
    /// Make this pack's game one of the user's own.
    Copy(PathBuf),
}

/// Whichever of the dialogs is open, over any screen.
#[derive(Default)]
pub struct Sharing(Option<Dialog>);

enum Dialog {
    Giving(Box<Giving>),
    Taking(Taking),
}

impl Sharing {
    pub fn is_open(&self) -> bool {
        self.0.is_some()
    }

    /// Returns the new ruleset, if a game has been copied.
    pub fn grant(&mut self, ctx: &Context, ask: Ask, services: &Services) -> Result<Option<PathBuf>, Faults> {
        self.0 = Some(match ask {
            Ask::Share(library, ruleset) => Dialog::Giving(Giving::start(ctx, library, ruleset).into()),
            Ask::Paste(text) => Dialog::Taking(Taking::of(text)),
            Ask::Copy(pack) => return services.library.copy_to_own(&pack).map(Some),
        });
        Ok(None)
    }

    /// Takes a pasted game before the box that has the focus does.
    pub fn catch_paste(&mut self, ctx: &Context) {
        let is_game =
            |event: &mut Event| matches!(event, Event::Paste(text) if Pack::from_line(text).is_some());
        if let Some(Event::Paste(text)) = ctx.input_mut(|input| input.events.extract_if(.., is_game).next()) {
            self.0 = Some(Dialog::Taking(Taking::of(text)));
        }
    }

    /// Returns the new ruleset, if a game has been copied.
    pub fn show(&mut self, ctx: &Context, services: &Services) -> Option<PathBuf> {
        let (copy, is_closed) = match self.0.as_mut()? {
            Dialog::Giving(giving) => (None, giving.show(ctx)),
            Dialog::Taking(taking) => taking.show(ctx, &services.library),
        };
        self.0.take_if(|_| is_closed || copy.is_some());
        copy
    }
}

/// A pack's files, and then any remarks on them.
fn contents(ui: &mut Ui, pack: &Pack, notes: &[String]) {
    theme::card().show(ui, |ui| {
        ScrollArea::vertical().id_salt("contents").max_height(84.0).auto_shrink([false, true]).show(
            ui,
            |ui| {
                let names = pack.names().collect::<Vec<_>>().join(",  ");
                ui.add(Label::new(RichText::new(names).small()).wrap());
                for note in notes {
                    ui.add(Label::new(RichText::new(note).small().color(theme::ACCENT)).wrap());
                }
            },
        );
    });
}
