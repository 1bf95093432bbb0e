//! Calling a game's plugins in order, and stopping at the first failure.

use std::sync::Arc;

use minoforge_rules::suggest;

use super::Game;
use crate::setup::refuse;
use crate::{
    Answer, Done, Hook, Hooks, ModStates, OwnButton, Plugin, PluginError, PluginSnapshot, Position,
    StartError,
};

/// One place in a new list of plugins.
pub enum PluginSlot {
    /// The plugin that had this place in the old list, undisturbed.
    Kept(usize),
    /// A new plugin. If one of the same name is leaving, it carries on from that one.
    New(Box<dyn Plugin>),
}

/// A game's plugins, or with `P` a snapshot of each.
#[derive(Clone)]
pub(super) struct Plugins<P = Box<dyn Plugin>> {
    list: Vec<P>,
    /// For each, the hooks that it is not known to lack.
    listening: Vec<Hooks>,
    /// All of those together; none after a failure.
    hooks: Hooks,
    failure: Option<PluginError>,
}

impl<P> Plugins<P> {
    pub fn list(&self) -> &[P] {
        &self.list
    }

    fn with<Q>(&self, list: Vec<Q>) -> Plugins<Q> {
        Plugins { list, listening: self.listening.clone(), hooks: self.hooks, failure: self.failure.clone() }
    }
}

impl Plugins<Arc<dyn PluginSnapshot>> {
    pub fn restore(&self) -> Plugins {
        self.with(self.list.iter().map(|snapshot| snapshot.restore()).collect())
    }
}

impl Plugins {
    pub fn reseed(&mut self, seed: u64) {
        for plugin in &mut self.list {
            plugin.reseed(seed);
        }
    }

    pub fn new(list: Vec<Box<dyn Plugin>>) -> Self {
        let listening: Vec<_> = list
            .iter()
            .map(|plugin| if plugin.forwards_to_script() { plugin.hooks() } else { Hooks::all() })
            .collect();
        Self { hooks: listening.iter().copied().flatten().collect(), list, listening, failure: None }
    }

    /// An error is the name of a plugin that has no snapshot.
    pub fn snapshot(&self) -> Result<Plugins<Arc<dyn PluginSnapshot>>, String> {
        let each = self
            .list
            .iter()
            .map(|plugin| plugin.snapshot().map(Arc::from).ok_or_else(|| plugin.name().to_owned()));
        Ok(self.with(each.collect::<Result<_, _>>()?))
    }

    #[inline]
    pub fn has(&self, hook: Hook) -> bool {
        self.hooks.contains(hook)
    }

    #[inline]
    pub fn is_idle(&self) -> bool {
        self.list.is_empty()
    }

    #[inline]
    pub fn health(&self) -> Done {
        self.failure.as_ref().map_or(Ok(()), |failure| Err(failure.clone()))
    }

    pub fn declare_buttons(&self, now: &mut Position) -> Done {
        let buttons = OwnButton::gather(self.list.iter().flat_map(|plugin| plugin.buttons()))?;
        now.own_buttons = (!buttons.is_empty()).then(|| buttons.into());
        Ok(())
    }

    /// Hands each plugin the state that a setup gives it, under its name without an ending.
    pub fn set_states(&mut self, states: &ModStates) -> Result<(), StartError> {
        let short = |plugin: &dyn Plugin| plugin.name().trim_end_matches(".lua").to_owned();
        for (name, state) in &states.0 {
            let names: Vec<_> = self.list.iter().map(|plugin| short(&**plugin)).collect();
            let Some(index) = names.iter().position(|known| known == name) else {
                let fix =
                    if names.is_empty() { "list it in `mods`".to_owned() } else { suggest(name, &names) };
                return Err(refuse("state", format!("no mod called `{name}` is switched on"), fix));
            };
            self.list[index].set_state(state)?;
        }
        Ok(())
    }

    /// Whether a plugin would leave with none of its name to take over.
    pub fn loses_one(&self, slots: &[PluginSlot]) -> bool {
        let stays = |index: usize, slot: &PluginSlot| match slot {
            PluginSlot::Kept(kept) => {
                self.list.get(*kept).is_some_and(|kept| kept.name() == self.list[index].name())
            }
            PluginSlot::New(plugin) => plugin.name() == self.list[index].name(),
        };
        (0..self.list.len()).any(|index| !slots.iter().any(|slot| stays(index, slot)))
    }

    pub fn replace(&mut self, slots: Vec<PluginSlot>, now: &mut Position) {
        let health = self.health();
        let loses_one = self.loses_one(&slots);
        let mut old: Vec<_> = self.list.drain(..).map(Some).collect();
        let mut list = Vec::new();
        let mut newcomers = Vec::new();
        for slot in slots {
            match slot {
                PluginSlot::Kept(index) => list.extend(old.get_mut(index).and_then(Option::take)),
                PluginSlot::New(plugin) => {
                    newcomers.push(list.len());
                    list.push(plugin);
                }
            }
        }
        *self = Self::new(list);
        let old: Vec<_> = old.into_iter().flatten().collect();
        if loses_one {
            now.clear_display();
        }
        let health = health.and(self.declare_buttons(now));
        let joined = newcomers.into_iter().try_for_each(|index| {
            let plugin = &mut self.list[index];
            match old.iter().find(|old| old.name() == plugin.name()) {
                Some(old) => old.save().map_or(Ok(()), |saved| plugin.resume(&*saved)),
                None => plugin.on_start(now),
            }
        });
        now.defaulted = None;
        if let Err(error) = health.and(joined) {
            self.fail(error);
        }
    }

    fn fail(&mut self, error: PluginError) {
        self.failure = Some(error);
        self.hooks = Hooks::empty();
    }

    /// Kept out of line, so that a hook which no plugin has costs one test of a bit.
    #[inline(never)]
    pub fn each(
        &mut self,
        hook: Hook,
        now: &mut Position,
        call: &mut dyn FnMut(usize, &mut dyn Plugin, &mut Position) -> Done,
    ) {
        for index in 0..self.list.len() {
            if !self.listening[index].contains(hook) {
                continue;
            }
            let called = call(index, self.list[index].as_mut(), now);
            if now.defaulted.take().is_some_and(|default| default == (self.list[index].type_name(), hook)) {
                self.listening[index].remove(hook);
                self.hooks = self.listening.iter().copied().flatten().collect();
            }
            if let Err(error) = called {
                return self.fail(error);
            }
        }
    }
}

impl Game {
    /// The hooks that some plugin may have. One written in Rust may have any, until a call shows that it lacks it.
    #[inline]
    pub fn hooks(&self) -> Hooks {
        self.plugins.hooks
    }

    /// Whether a plugin has a say in gravity and has yet to be asked, so that [`Position::frames_per_row`] may not be
    /// the speed of the next frame.
    pub fn awaits_gravity(&self) -> bool {
        self.plugins.has(Hook::Gravity) && self.state.asked_gravity.is_none()
    }

    /// Passes the ruleset's answer through each plugin.
    #[inline]
    pub(super) fn ask<T>(
        &mut self,
        hook: Hook,
        mut answer: T,
        call: impl Fn(&mut dyn Plugin, &mut Position, &T) -> Answer<T>,
    ) -> T {
        if self.plugins.has(hook) {
            self.plugins.each(hook, &mut self.now, &mut |_, plugin, now| {
                if let Some(new) = call(plugin, now, &answer)? {
                    answer = new;
                }
                Ok(())
            });
        }
        answer
    }

    #[inline]
    pub(super) fn tell(&mut self, hook: Hook, call: impl Fn(&mut dyn Plugin, &mut Position) -> Done) {
        if self.plugins.has(hook) {
            self.plugins.each(hook, &mut self.now, &mut |_, plugin, now| call(plugin, now));
        }
    }
}
