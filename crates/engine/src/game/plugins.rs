//! Calling a game's plugins in order, and stopping at the first failure.

use super::Game;
use crate::{Answer, Done, Hook, Hooks, Plugin, PluginError, Position};

/// One place in a new list of plugins.
pub enum Seat {
    /// The plugin that had this place in the old list, undisturbed.
    Kept(usize),
    /// A new plugin. If one of the same name is leaving, it carries on from that one.
    New(Box<dyn Plugin>),
}

pub(super) struct Plugins {
    list: Vec<Box<dyn Plugin>>,
    /// Every hook that some plugin has; none after a failure.
    hooks: Hooks,
    failure: Option<PluginError>,
}

impl Plugins {
    pub fn new(list: Vec<Box<dyn Plugin>>) -> Self {
        let hooks = Hook::ALL
            .iter()
            .copied()
            .filter(|&hook| list.iter().any(|plugin| plugin.hooks().has(hook)))
            .collect();
        Self { list, hooks, failure: None }
    }

    pub fn list(&self) -> &[Box<dyn Plugin>] {
        &self.list
    }

    #[inline]
    pub fn has(&self, hook: Hook) -> bool {
        self.hooks.has(hook)
    }

    #[inline]
    pub fn is_idle(&self) -> bool {
        self.list.is_empty()
    }

    pub fn health(&self) -> Done {
        self.failure.clone().map_or(Ok(()), Err)
    }

    pub fn replace(&mut self, seats: Vec<Seat>, now: &mut Position) {
        let health = self.health();
        let mut old: Vec<_> = self.list.drain(..).map(Some).collect();
        let mut list = Vec::new();
        let mut newcomers = Vec::new();
        for seat in seats {
            match seat {
                Seat::Kept(index) => list.extend(old.get_mut(index).and_then(Option::take)),
                Seat::New(plugin) => {
                    newcomers.push(list.len());
                    list.push(plugin);
                }
            }
        }
        *self = Self::new(list);
        let old: Vec<_> = old.into_iter().flatten().collect();
        if old.iter().any(|old| self.list.iter().all(|new| new.name() != old.name())) {
            now.clear_display();
        }
        let joined = newcomers.into_iter().try_for_each(|index| {
            let plugin = &mut self.list[index];
            match old.iter().find(|old| old.name() == plugin.name()) {
                Some(old) => old.save().map_or(Ok(()), |saved| plugin.resume(&*saved)),
                None if plugin.hooks().has(Hook::Start) => plugin.on_start(now),
                None => Ok(()),
            }
        });
        if let Err(error) = health.and(joined) {
            self.fail(error);
        }
    }

    fn fail(&mut self, error: PluginError) {
        self.failure = Some(error);
        self.hooks = Hooks::default();
    }

    /// Kept out of line, so that a hook which no plugin has costs one test of a bit.
    #[inline(never)]
    pub fn each(&mut self, hook: Hook, call: &mut dyn FnMut(usize, &mut dyn Plugin) -> Done) {
        let mut listeners = self.list.iter_mut().enumerate().filter(|(_, plugin)| plugin.hooks().has(hook));
        if let Err(error) = listeners.try_for_each(|(index, plugin)| call(index, plugin.as_mut())) {
            self.fail(error);
        }
    }
}

impl Game {
    /// Passes the ruleset's answer through each plugin.
    #[inline]
    pub(super) fn ask<T>(
        &mut self,
        hook: Hook,
        mut answer: T,
        call: impl Fn(&mut dyn Plugin, &mut Position, &T) -> Answer<T>,
    ) -> T {
        if self.plugins.has(hook) {
            self.plugins.each(hook, &mut |_, plugin| {
                if let Some(new) = call(plugin, &mut self.now, &answer)? {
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
            self.plugins.each(hook, &mut |_, plugin| call(plugin, &mut self.now));
        }
    }
}
