//! The row of things to do with the picked game, other than playing it.

use eframe::egui::Ui;
use minoforge_library::Listing;
use minoforge_library::files::{self, FileKind};

use crate::language::t;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Action {
    Edit,
    CopyPack,
    Share,
    NewFrom,
    Duplicate,
    Rename,
    Delete,
    ShowInFolder,
}

impl Action {
    const ALL: [Self; 8] = [
        Self::Edit,
        Self::CopyPack,
        Self::NewFrom,
        Self::Duplicate,
        Self::Rename,
        Self::Delete,
        Self::Share,
        Self::ShowInFolder,
    ];

    fn label(self) -> &'static str {
        match self {
            Self::Edit => t("Edit"),
            Self::CopyPack => t("Copy to my games"),
            Self::Share => t("Share"),
            Self::NewFrom => t("New from this"),
            Self::Duplicate => t("Duplicate"),
            Self::Rename => t("Rename"),
            Self::Delete => t("Delete"),
            Self::ShowInFolder => t("Show in folder"),
        }
    }

    fn suits(self, listing: &Listing) -> bool {
        // A folder that cannot be read is listed too, and has no kind.
        let kind = listing.path.as_ref().and_then(FileKind::of);
        match self {
            Self::Edit => true,
            Self::CopyPack => listing.loaded.is_ok() && listing.path.as_deref().is_some_and(files::is_pack),
            Self::Share => listing.loaded.is_ok(),
            Self::NewFrom => listing.loaded.is_ok(),
            Self::Duplicate => listing.path.is_none() || kind == Some(FileKind::Ruleset),
            Self::Rename => kind == Some(FileKind::Ruleset),
            Self::Delete => kind.is_some(),
            Self::ShowInFolder => listing.path.is_some(),
        }
    }
}

/// Returns the one that was clicked.
pub(super) fn buttons(ui: &mut Ui, listing: &Listing) -> Option<Action> {
    let mut clicked = None;
    for action in Action::ALL.into_iter().filter(|action| action.suits(listing)) {
        if ui.button(action.label()).clicked() {
            clicked = Some(action);
        }
    }
    clicked
}
