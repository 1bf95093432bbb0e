//! Everything that can be learnt about a ruleset without playing it.

use minoforge_engine::Setup;
use minoforge_rules::schema::{self, Kind};
use minoforge_rules::{Draft, Fault, Faults, Idle, Origin, dotted};
use rayon::prelude::*;

use crate::{Launch, Library};

/// Each choice reads the texts again. With more bytes than this, faults are told without waiting for the other choices'.
const LARGE: usize = 128 << 10;

impl Library {
    /// Loads a ruleset and starts a game, under each value of each of its options. Gives a note for each setting
    /// that the user has written and that has no effect under any of them.
    ///
    /// # Errors
    ///
    /// Every fault found.
    pub fn inspect(&self, launch: &Launch) -> Result<Faults, Faults> {
        let draft = self.draft(launch)?;
        let (mut idle, mut faults) = match self.try_out(&draft, launch) {
            Ok(idle) => (idle, Faults::default()),
            Err(faults) => (Vec::new(), faults),
        };
        let texts = draft.parents.iter().cloned().chain([self.source(launch)?]);
        let is_large = texts.map(|source| source.text.len()).sum::<usize>() > LARGE;
        // A wrong pick would be wrong under every other option too.
        let goes_on = draft.option_faults.0.is_empty() && (faults.0.is_empty() || !is_large);
        for option in draft.options.iter().filter(|_| goes_on) {
            let try_value = |value: String| {
                let variant = launch.with_option(&option.name, &value);
                (value, self.draft(&variant).map(|draft| self.try_out(&draft, &variant)))
            };
            for (value, tried) in option.values.samples().into_par_iter().map(try_value).collect::<Vec<_>>() {
                match tried? {
                    Ok(also) => idle.retain(|one| also.iter().any(|other| other.setting == one.setting)),
                    // A line that is at fault already would only be blamed again in other words.
                    Err(more) => {
                        let known: Vec<_> = faults.0.iter().map(|fault| fault.origin.clone()).collect();
                        for fault in more.0.into_iter().filter(|fault| !known.contains(&fault.origin)) {
                            let message =
                                format!("{} (when the option `{}` is {value})", fault.message, option.name);
                            faults.push(Fault { message, ..fault });
                        }
                    }
                }
            }
        }
        let note = |Idle { setting, why }| {
            // Elsewhere `false` takes a setting away, which is the right thing to do with an idle one.
            let is_switch = matches!(schema::root().at(&setting), Some(Kind::Switch));
            let node = draft
                .root
                .at(&setting)
                .filter(|node| node.origin.source.path.is_some() && (!node.is_false() || is_switch))?;
            let message = format!("`{}` has no effect. {why}", dotted(&setting));
            Some(Fault { setting, ..Fault::new(message, "") }.at(&node.origin))
        };
        faults.or(Faults(idle.into_iter().filter_map(note).collect()))
    }

    /// Starting a game also runs the mods' first hooks.
    fn try_out(&self, draft: &Draft, launch: &Launch) -> Result<Vec<Idle>, Faults> {
        let rulebook = self.bind(draft, launch)?;
        // With no overrides, binding has made the same check.
        if !launch.overrides.layers.is_empty() {
            draft.check_for_play()?;
        }
        // A built-in file is sound by itself, so the blame is for the line that put it in this company.
        let blame = |suspect: Option<&Origin>| {
            let own = suspect.filter(|origin| origin.source.path.is_some());
            own.or(draft.extends.as_ref()).or(suspect).unwrap_or(&draft.root.origin).clone()
        };
        let game = rulebook.start(&Setup::default()).map_err(|error| {
            let fault = error.into_fault();
            let origin = blame(draft.root.at(&fault.setting).map(|node| &node.origin));
            fault.at(&origin)
        })?;
        if game.outcome().is_some() {
            let fault = Fault::new(
                format!("the game is {} as soon as it starts", game.status()),
                "leave room for the first piece, and look at what the mods do at the start",
            );
            return Err(fault.at(&blame(draft.mods.last().map(|last| &last.1))).into());
        }
        Ok(rulebook.rules.idle())
    }
}
