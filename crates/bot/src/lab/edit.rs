//! What sort of change lies between two rulebooks, as far as their texts tell.

use minoforge_engine::Hook;
use minoforge_rules::dotted;
use minoforge_rules::settings::LevelsBy;
use minoforge_session::{Mod, Rulebook};
use toml::{Table, Value};

use crate::Contender;

/// The hooks that decide nothing but points and attack.
const PAYING: [Hook; 3] = [Hook::Score, Hook::DropScore, Hook::Attack];
/// Those that decide nothing, though a mod may act on the game in them.
const WATCHING: [Hook; 10] = [
    Hook::Start,
    Hook::Frame,
    Hook::Move,
    Hook::Turn,
    Hook::Hold,
    Hook::Step,
    Hook::Lock,
    Hook::Clear,
    Hook::LevelChange,
    Hook::End,
];

#[derive(Debug, Default)]
pub(super) struct Edit<'a> {
    /// The settings that differ and that no bot perceives.
    pub unseen: Vec<String>,
    /// Those that act only in a match.
    pub opposed: Vec<String>,
    /// The mods that only one has, or that have other code or parameters.
    pub mods: Vec<&'a Mod>,
    /// Whether the same play may score otherwise.
    pub pays: bool,
    /// Whether it may attack otherwise.
    pub attacks: bool,
    /// Whether pieces may fall at another speed.
    pub falls: bool,
    /// Whether a piece may take another time to come, to fall all the way or to lock.
    pub waits: bool,
    /// Whether the same buttons may make another game. If not, mods may still act on it unasked.
    pub plays: bool,
    /// Whether either has mods, which may turn points into anything.
    has_mods: bool,
}

impl<'a> Edit<'a> {
    pub fn between(before: &'a Rulebook, after: &'a Rulebook) -> Self {
        let mut edit = Self { has_mods: before.mods.len() + after.mods.len() > 0, ..Self::default() };
        edit.compare(&mut Vec::new(), &before.play_settings(), &after.play_settings());
        let order = |of: &'a Rulebook| of.rules.pieces().iter().map(|piece| &piece.name);
        edit.plays |= !order(before).eq(order(after));
        edit.compare_mods(&before.mods, &after.mods);
        let goes_by_points =
            |of: &Rulebook| of.rules.goal.score.is_some() || of.rules.levels.by == LevelsBy::Score;
        edit.plays |= edit.pays && goes_by_points(after);
        edit
    }

    fn compare(&mut self, path: &mut Vec<String>, before: &Table, after: &Table) {
        let none = Table::new();
        for key in before.keys().chain(after.keys().filter(|key| !before.contains_key(*key))) {
            path.push(key.clone());
            match [before.get(key), after.get(key)] {
                [old, new] if old == new => {}
                [Some(Value::Table(old)), Some(Value::Table(new))] if path.len() < keys_deep(&path[0]) => {
                    self.compare(path, old, new);
                }
                [Some(Value::Table(only)), None] | [None, Some(Value::Table(only))] if path.len() == 1 => {
                    self.compare(path, only, &none);
                }
                _ => self.note(path),
            }
            path.pop();
        }
    }

    fn note(&mut self, path: &[String]) {
        match path.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["look", ..] | ["pieces" | "cells", _, "color" | "glyph"] | ["shift", "player_handling"] => {
                self.unseen.push(dotted(path));
            }
            ["incoming" | "versus", ..] => self.opposed.push(dotted(path)),
            ["scoring", ..] | ["levels", "grades"] => self.pays = true,
            ["attack", ..] => self.attacks = true,
            // The mods that they reach differ too.
            ["params", ..] => {}
            ["timing", "gravity" | "tick_rate"] | ["levels", "speed"] => {
                (self.falls, self.plays) = (true, true)
            }
            // Points often go by the level.
            ["levels", ..] => (self.falls, self.pays, self.plays) = (true, true, true),
            ["timing" | "lock", ..] | ["grid", "height"] | ["spawn", "y"] => {
                (self.waits, self.plays) = (true, true)
            }
            _ => self.plays = true,
        }
    }

    fn compare_mods(&mut self, before: &'a [Mod], after: &'a [Mod]) {
        let is_same = |a: &Mod, b: &Mod| a.program == b.program && a.params == b.params;
        if before.len() == after.len() && before.iter().zip(after).all(|(old, new)| is_same(old, new)) {
            return;
        }
        let only = |own: &'a [Mod], others: &'a [Mod]| {
            own.iter().filter(move |one| !others.iter().any(|other| is_same(one, other)))
        };
        self.mods = only(after, before).chain(only(before, after)).collect();
        if self.mods.is_empty() {
            // The same mods, in another order.
            self.mods = after.iter().collect();
        }
        for one in &self.mods {
            let hooks = one.program.manifest().hooks;
            self.pays |= hooks.contains(Hook::Score) || hooks.contains(Hook::DropScore) || one.names("score");
            self.attacks |= hooks.contains(Hook::Attack) || one.names("send");
            self.falls |= hooks.contains(Hook::Gravity) || hooks.contains(Hook::Level) || one.names("set");
            self.waits |= hooks.contains(Hook::Delay) || hooks.contains(Hook::Wait);
            self.plays |= one.names("set")
                || hooks.iter().any(|hook| !PAYING.contains(&hook) && !WATCHING.contains(&hook));
        }
    }

    /// The same, as this panel meets it: player models do miss the ghost.
    pub fn met_by(mut self, panel: &[Contender]) -> Self {
        if panel.iter().any(|player| matches!(player, Contender::Person(_))) {
            self.plays |= self.unseen.extract_if(.., |key| key == "look.ghost").count() > 0;
        }
        self
    }

    /// Whether the two say the same.
    pub fn is_none(&self) -> bool {
        self.is_imperceptible() && self.unseen.is_empty() && self.opposed.is_empty()
    }

    /// Whether nothing differs that a bot which plays alone could meet.
    pub fn is_imperceptible(&self) -> bool {
        !(self.pays || self.attacks || self.plays) && self.mods.is_empty()
    }

    /// Whether it changes what play earns, and nothing else that its text shows.
    pub fn only_rewards(&self) -> bool {
        (self.pays || self.attacks) && !self.plays
    }

    /// Whether it seems to change only rewards, but mods could make more of that.
    pub fn needs_shadow(&self) -> bool {
        self.only_rewards() && self.has_mods
    }
}

/// How many keys name a setting of this section.
fn keys_deep(section: &str) -> usize {
    if ["pieces", "cells"].contains(&section) { 3 } else { 2 }
}
