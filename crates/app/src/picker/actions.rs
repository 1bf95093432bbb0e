//! The row of things to do with the picked game, other than playing it.

use eframe::egui::Ui;
use minoforge_library::{Listing, files};

use crate::language::t;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Action {
    Edit,
    CopyPack,
    Share,
    ShowInFolder,
}

impl Action {
    const ALL: [Self; 4] = [Self::Edit, Self::CopyPack, Self::Share, Self::ShowInFolder];

    fn label(self) -> &'static str {
        match self {
            Self::Edit => t("Edit"),
            Self::CopyPack => t("Copy to my games"),
            Self::Share => t("Share"),
            Self::ShowInFolder => t("Show in folder"),
        }
    }

    fn suits(self, listing: &Listing) -> bool {
        match self {
            Self::Edit => true,
            Self::CopyPack => listing.loaded.is_ok() && listing.path.as_deref().is_some_and(files::is_pack),
            Self::Share => listing.loaded.is_ok(),
            Self::ShowInFolder => listing.path.is_some(),
        }
    }
}

/// Returns the one that was clicked.
pub(super) fn row(ui: &mut Ui, listing: &Listing) -> Option<Action> {
    let mut clicked = None;
    ui.horizontal_wrapped(|ui| {
        for action in Action::ALL.into_iter().filter(|action| action.suits(listing)) {
            if ui.button(action.label()).clicked() {
                clicked = Some(action);
            }
        }
    });
    clicked
}
