//! Checking that garbage can land as the settings say.

use super::Checker;
use crate::settings::{Approach, Lands};
use crate::{CellKinds, Number, suggest};

impl Checker<'_> {
    pub(super) fn incoming(&mut self, kinds: &CellKinds) {
        let (settings, incoming) = (self.settings, &self.settings.incoming);
        if !self.report.sound(&["incoming"]) {
            return;
        }
        if incoming.from == Approach::Above && matches!(incoming.lands, Lands::Entry | Lands::AtOnce) {
            self.clash(
                [&["incoming", "lands"], &["incoming", "from"]],
                "cells from above can only fall after a lock",
                "use `lands = \"any-lock\"` or `\"no-clear\"`",
            );
        }
        if incoming.letters.is_empty() {
            self.blame(&["incoming", "letters"], "garbage needs a letter", "give one, such as \"#\"");
        } else if let Some(letter) = incoming.letters.iter().find(|&&letter| kinds.get(letter).is_none()) {
            let fix = suggest(&letter.to_string(), kinds.all().iter().map(|kind| kind.letter.to_string()));
            self.blame(&["incoming", "letters"], format!("no cell has the letter `{letter}`"), fix);
        }
        let level = settings.start_level();
        let mut chances = incoming.messiness.formulas().into_iter();
        if chances
            .any(|chance| chance.value(&|fact| settings.fact(fact, level, level)) > Some(Number::from(100)))
        {
            self.blame(&["incoming", "messiness"], "this chance is past 100 percent", "write 0 to 100");
        }
    }
}
