//! Finding what the bots cannot judge.

use minoforge_engine::Hook;
use minoforge_session::Mod;

use super::edit::Edit;
use super::{Doubt, Results, Who};
use crate::{Contender, Ending, GameReport};

/// What bots miss of an edit.
pub(super) fn of_edit(edit: &Edit<'_>, results: &Results) -> Vec<Doubt> {
    let unseen = (!edit.unseen.is_empty()).then(|| Doubt::Unseen(edit.unseen.clone()));
    let opposed = (!edit.opposed.is_empty()).then(|| Doubt::Opposed(edit.opposed.clone()));
    unseen.into_iter().chain(opposed).chain(of_mods(&edit.mods, results)).collect()
}

/// What they miss of one variant as a whole.
pub(super) fn of_rules(results: &Results, variant: usize) -> Vec<Doubt> {
    let rulebook = &results.experiment().variants[variant];
    let hidden = rulebook.rules.look.visible_for.is_some().then_some(Doubt::HiddenStack);
    hidden.into_iter().chain(of_mods(&rulebook.mods.iter().collect::<Vec<_>>(), results)).collect()
}

fn of_mods(mods: &[&Mod], results: &Results) -> Vec<Doubt> {
    let mut doubts = Vec::new();
    for one in mods {
        let manifest = one.program.manifest();
        let found = [
            (!manifest.buttons.is_empty()).then(|| Doubt::OwnButtons(one.name())),
            manifest.hooks.contains(Hook::Buttons).then(|| Doubt::Controls(one.name())),
            one.names("mark").then(|| Doubt::Marks(one.name())),
        ];
        // A mod that was edited is there twice.
        for doubt in found.into_iter().flatten() {
            doubts.extend((!doubts.contains(&doubt)).then_some(doubt));
        }
    }
    let panel = &results.experiment().panel;
    let is_blind = |&player: &usize| matches!(panel[player], Contender::BuiltIn(_) | Contender::Outside(_));
    let blind = results.players().filter(is_blind).filter(|_| !mods.is_empty());
    doubts.extend(blind.map(|player| Doubt::Unplanned(Who::of(panel, [player]))));
    doubts
}

/// What is wrong with the games of these variants.
pub(super) fn of_games(results: &Results, variants: &[usize]) -> Vec<Doubt> {
    let batches = || {
        variants
            .iter()
            .flat_map(|&variant| results.players().map(move |player| results.games(variant, player)))
    };
    let count = |ending| batches().flatten().filter(|game| game.ending == ending).count();
    let (all, stalled) = (batches().flatten().count(), count(Ending::Stalled));
    let forfeit = batches().flatten().find_map(|game| game.forfeit.as_ref());
    let is_one_game =
        |games: &[GameReport]| games.len() > 2 && games.iter().all(|game| game.course == games[0].course);
    let found = [
        (stalled > 0).then_some(Doubt::Stalls(stalled, all)),
        forfeit.map(|why| Doubt::Forfeits(count(Ending::Forfeited), all, why.to_string())),
        batches().all(is_one_game).then_some(Doubt::OneGame),
    ];
    found.into_iter().flatten().collect()
}
